# yaml-language-server: $schema=pack.schema.json
# A link is something in one room that changes others. The party uses it there and then, or never.
links:
  - id: dishcloth
    kind: sluice                   # drains one room into another; or lure, drop, shortcut, which take more keys
    name: the giant's dishcloth
    action: Wring the dishcloth
    text: A vast dishcloth trails in one room and hangs over another. Wrung, it would move all the water. It was once white.
    for: To see the dishcloth wrung. Something in it keeps calling <their> name.   # the wants of two NPCs at odds
    against: To leave the dishcloth be. It is the only farmland for miles.
