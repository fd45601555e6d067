"""Seeded random games, many at a time.

`tally` is the one loop. It takes games from the `dealer`, whose mulligans a fixed plan or a `chooser` decides, and
verdicts from a judge: the condition itself in a `simulation`, or a simulated player for a floor.
"""
