"""Best play, found by trying every choice and every draw under the rules."""
