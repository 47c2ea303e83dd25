# The words that stand before a line.
monster: Monster
treasure: Treasure
miss: On a miss, say
exits: Exits
way_out: Way out
here: Here
find: Find
leverage: Leverage
want: Wants
wanted: Would take
secret: Secret
favour: Favour
reactions: Reactions
rolled: rolled
gear: Gear
contact: Contact
carries: Carries
previously: Previously
patron: Patron
prize: Prize
debt: Debt
success: If they succeed
costly: If they succeed at a cost
failure: If they fail
entrance: The way in
notes: Content
safety: Say first
