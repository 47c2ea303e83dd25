# A room's words. Added cards append damage, trait and monster to the text, 60 words in all.
# To use only your own scenes, put them under `entries:` beside `replace: true`.
scenes:
  - id: soaking
    title: Left to Soak
    hazard: drowning               # or falling
    difficulty: easy               # difficult or awesome
    setting: vat                   # which picture; leave it out and the words choose one
    text: You must swim a saucepan of cold grey water. Islands of <leftover> drift by. The oldest has a lighthouse.
    short: Swim a cold saucepan, between islands of <leftover>.
    damage:                        # for one black card, and for two
      - The vegetable knife is in here somewhere.
      - Everyone finds the vegetable knife. The unlucky find the grater as well.
    trait:                         # for one red card, and for two
      - Something soft touches you, and you squeal.
      - Your squeal cracks a wine glass. You are Kettle from now on.
    monster: <A monster> paddles past
    miss: Down through the layers, one dinner at a time.
    clue: A smell of last year's <leftover>
    rumour: The giant's saucepan has been soaking long enough to have tides.
    lie: The giant's saucepan only needs a quick rinse.

  - id: rack
    title: One More Will Fit
    hazard: falling
    difficulty: difficult
    setting: stack
    text: The way on is over the drying rack, nine storeys of wet plates. The giant is proud of the arrangement. All of it rests on one teaspoon.
    short: Climb nine storeys of plates that rest on one teaspoon.
    damage:
      - The forks have been put in pointing up.
      - The forks point up, and every plate you touch is chipped like a saw.
    trait:
      - You see your face in a ladle.
      - You see your face in a ladle. Your friends agree it is an improvement.
    monster: <A monster> eyes the teaspoon
    miss: The fall takes seconds. The clatter lasts until evening.
    clue: One small, thoughtful clink

  # Title, hazard, difficulty and text are all that a scene needs.
  - title: The Back of the Spoon
    hazard: drowning
    difficulty: awesome
    text: The hot tap is on full, and a spoon lies under it. The whole scalding river is now going sideways, at the only door.
