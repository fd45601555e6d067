"""Where things are in a board's array: these, the pool, the steps that wait, and four counts for each kind."""

TURN, DROPS, SEARCHES, WAITING, POOL = 0, 1, 2, 3, 4  # the searches are the most that may yet be made
HAND, TABLE, READY, DECK, ZONES = 0, 1, 2, 3, 4  # those ready can be tapped; those in the deck are never drawn
MOST_WAITING = 64
