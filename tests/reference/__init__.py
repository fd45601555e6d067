"""Slow, plain models of the contract. They share no code with the engine, so that they can judge it."""
