"""The rules of play: a game as data, its state, its steps and its turns. Nothing here chooses."""

ONE = 1  # compiled, `1 << n` is a 32-bit shift, so masks are built from this machine word
PASS = 62  # the option that is no card: to stop, or to take no more
