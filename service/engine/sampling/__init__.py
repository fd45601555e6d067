"""Simulated games: one loop deals them, takes their mulligans and counts the wins."""
