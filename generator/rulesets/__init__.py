"""Rule sets: every word and number that belongs to one game, as data.

`loading` finds and checks one; a `Rulebook` applies it to an adventure, and gives plain data.
"""
