"""`castable`: could Magic's lands and ramp have been played so as to pay a cost in time? docs/mana.md has the rules.

base.py reads a deck's facts, and game.py narrows them to what some costs can tell apart. search.py tries the lines of
play in a deal; judge.py hands it the deals of a simulation, or all that listing.py lists. Lands that only tap for one
mana need no search: land_drops.py and colours.py count them.
"""
