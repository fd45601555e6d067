"""A simulated player, for games that are too large to search. Best play wins at least as often."""
