"""Cards that are played.

translate.py turns a question into a `Game`, and rules/ says how one goes on. search/ tries every choice under those
rules, for best.py. floor/ has a simulated player instead, for games that are too large to search.
"""
