# The handouts: what they say where the adventure has no words for them.
poster: {title: Help wanted, apply: Apply to}
demand: {title: Final demand, to: "To {names}", total: Total owing, stamp: Overdue}
map: {title: The village map}
none: it has no patron, debt, map of ours or `handouts`.
found: "{found} Hand it over when they look round."
unread: Cut off the paper below unread. It is found in play.
a_paper: A paper.
# What `<link-1.effect>` prints, by the link's kind. A room is named as `room` says.
room: "*{title}* ({number})"
effects:
  sluice: will drain {gain} into {price}
  lure: will draw whatever lurks in {gain} off to {price}
  drop: will bring something heavy, and helpful, down on {gain}
  shortcut: will take you straight down to {gain}
