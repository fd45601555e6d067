"""Magic's lands and ramp, played by their facts."""
