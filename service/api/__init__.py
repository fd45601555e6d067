"""HTTP: `routes` has a blueprint for each resource, `schemas` what they take and give."""
