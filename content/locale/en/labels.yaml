# The words that stand before a line.
treasure: Treasure
exits: Exits
way_out: Way out
here: Here
want: Wants
secret: Secret
reactions: Reactions
rolled: rolled
gear: Gear
contact: Contact
carries: Carries
scars: Scars
previously: Previously
patron: Patron
prize: Prize
debt: Debt
entrance: The way in
notes: Content
safety: Say first
goal: The goal
rooms: Rooms
people: People
handout: Handout
