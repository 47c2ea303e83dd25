# yaml-language-server: $schema=pack.schema.json
# A room's words. The text is heard once: say the place, the danger and the way on, then joke. 45 words at most.
# To use only your own scenes, put them under `entries:` beside `replace: true`.
scenes:
  - id: soaking
    title: Left to Soak
    hazard: drowning               # or falling
    difficulty: easy               # difficult or awesome
    setting: vat                   # which picture; leave it out and the words choose one
    liquid: grey                   # only where it is not the colour of water
    props: [saucer, spoon]         # things to draw: ours, or your own
    text: A deep saucepan of cold grey water lies between you and the door. A wooden spoon leans on the rim. Islands of <leftover> drift by. The oldest has a lighthouse.
    short: A cold saucepan, with islands of <leftover>.
    ways:                          # two things in the text that can be turned to use
      - knack: float               # or climb, heave, dodge, dig-in, tinker, know, charm, beasts, nerve
        text: The smaller islands can be paddled, over the natives' objections.
        short: paddle an island    # for tight pages
      - knack: heave
        text: The spoon would reach across, once unstuck from Tuesday.
        short: the wooden spoon
        find: a splinter like an oar   # on one way: a small thing that going this way may win
    damage:                        # for one black card, and for two; a threat, read before anyone tries
      - The vegetable knife is in here somewhere.
      - The vegetable knife is in here somewhere, and so is the grater.
    insults:                       # one for each red card; it sticks to whoever misses, who acts it out
      - Something soft touched you. Keep shuddering.
      - You squeal like a kettle when warm.
    drained: The water is down to the burnt part, which is over your head.   # read if a link drains this room,
    flooded: The flood has topped it up, and drowned the smaller islands.    # or floods it
    monster: <A monster> paddles past
    second_monster: <A monster> has been left to soak
    miss: Down through the layers, one dinner at a time.
    clue: A smell of last year's <leftover>
    rumour: The islands in the giant's saucepan can be paddled.
    lie: The giant's saucepan only needs a quick rinse.

  - id: rack
    title: One More Will Fit
    hazard: falling
    difficulty: difficult
    setting: stack
    text: The way on is over the drying rack, nine storeys of wet plates with a colander on top. The giant is proud of the arrangement. All of it rests on one teaspoon.
    short: Nine storeys of wet plates, resting on one teaspoon.
    ways:
      - knack: climb
        text: Spaghetti hangs from the colander. The giant is no perfectionist.
        short: dangling spaghetti
        find: ten yards of spaghetti
      - knack: dig-in
        text: Nothing can move while somebody holds the teaspoon.
        short: hold the teaspoon
    damage:
      - The forks have been put in pointing up.
      - The forks point up, and every plate is chipped like a saw.
    insults:
      - Your head is stuck in an egg cup.
      - You daren't move, in case something clinks.
    flooded: The flood has rinsed every plate slippery again.
    dropped: <load> has landed on the rack, and steadied it.   # read if a link drops something in
    monster: <A monster> eyes the teaspoon
    second_monster: <A monster> adds a saucer
    miss: The fall takes seconds. The clatter lasts until evening.
    clue: Stacked plates, and one thoughtful clink

  # Title, hazard, difficulty and text are all that a scene needs.
  - title: The Back of the Spoon
    hazard: drowning
    difficulty: awesome
    text: The hot tap is on full, and a spoon lies under it. The whole scalding river is now going sideways, at the only door.
