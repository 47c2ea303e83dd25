# A speed round: three cards each and a handful of rooms.
length: speed
