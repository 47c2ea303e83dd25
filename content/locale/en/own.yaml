# Why an author's own dungeon does not go on one sheet.
too_long: "it is about {over} words too long, of {total}."
longest: "The longest rooms, in words, are {rooms}."
advice: Cut some, name what can go under `leave_off`, or print the zine.
