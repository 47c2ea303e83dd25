monsters:
  - id: mop
    name: a mop with opinions
    tier: easy
    body: plant
    business:
      - wringing itself nervously
      - going over the bit you have just touched
      - trying to get under your feet to clean there
    lore: Brought to life for one spill and never dismissed. It has traced all dirt to its source, and the source is people.
    creature: {size: medium, hide: tough, pace: steady, moves: walks, mettle: fearless, attack: wet end}
    wants: to get at the source of dirt
    trick: Does the floor under you, and puts up no sign.
    effect: topples

  - id: former-apprentice
    name: a once promising toad
    tier: easy
    body: toad
    habitats: [water, dry]
    business:
      - begging for a reference
      - holding up a wet thesis for you to read
      - attempting a spell that needs fingers
    lore: Transformed for five minutes as a lesson, shortly before the wizard went to lunch. It climbs on visitors' faces to ask if she is back.
    creature: {size: tiny, hide: soft, pace: steady, moves: swims, mettle: timid, attack: damp kick}
    wants: to know if she is back
    trick: Climbs on your face, to ask at close range.
    effect: blinds

  - id: half-cat
    name: the front of a cat
    tier: easy
    body: cat
    habitats: [heights, dry]
    business:
      - mewing to be finished
      - rubbing round your ankles and never quite finishing
      - glaring at something happening to its other half
    lore: It stopped halfway through a magic door to think. Both ends are in good health. This one wants to be exactly where you are stepping.
    creature: {size: tiny, hide: soft, pace: quick, moves: climbs, mettle: firm, attack: front claws}
    wants: to be let in, or out
    trick: You step round the front. The back was there.
    effect: topples

  - id: early-ghost
    name: your own premature ghost
    tier: easy
    body: ghost
    business:
      - checking the time
      - mouthing your last words along with you
      - wincing just before you do anything
    lore: Leaked back from later on, soaking wet and oddly flattened. It has nothing to do until you die, and keeps making helpful little pushing motions.
    creature: {size: medium, hide: airy, pace: steady, moves: flies, mettle: firm, attack: helpful push}
    wants: you to get on with it
    trick: Mouths your last words along with you. You have just said them.
    effect: daunts
    tags: [undead]

  - id: bookworm
    name: an overeducated bookworm
    tier: easy
    body: serpent
    habitats: [heights, dry]
    business:
      - correcting your grammar
      - reciting a chapter it had for breakfast
      - eating the ends of your sentences
    lore: Ate the library from A to M and grew as long as a bench. It knows all about drowning and falling, but never reached Rescue.
    creature: {size: medium, hide: soft, pace: slow, moves: climbs, mettle: timid, attack: paper cut}
    wants: volume two, N to Z
    trick: Corrects your scream, with references.
    effect: distracts

  - id: homunculus
    name: a homunculus in charge
    tier: difficult
    body: goblin
    business:
      - issuing tiny orders
      - wearing the wizard's hat down to its knees
      - pointing a real wand with both arms
    lore: Grown in a jar and told to mind things for a minute. It has minded them bitterly for decades, and knows one spell, Shove.
    creature: {size: small, hide: tough, pace: quick, moves: walks, mettle: fearless, attack: jar lid}
    wants: somebody to take over
    trick: Casts Shove. It has had decades to get it right.
    effect: topples

  - id: wardrobe-golem
    name: a wardrobe golem
    tier: difficult
    body: golem
    habitats: [water, dry]
    business:
      - selecting you an overcoat
      - advancing with both doors open and hangers chattering
      - trying to fold you along the wrong lines
    lore: Built to put things away. It holds nine gowns, a fox fur and two plumbers, and has noticed that you have been left out.
    creature: {size: large, hide: tough, pace: slow, moves: walks, mettle: fearless, attack: slamming door}
    wants: to put you away
    trick: Hangs you up between the plumbers, and shuts the door.
    effect: holds

  - id: hour-moth
    name: a giant clock moth
    tier: difficult
    body: bug
    habitats: [heights, dry]
    business:
      - eating your next second
      - leaving ragged holes in the next few minutes
      - laying eggs in your childhood
    lore: It feeds on time, preferring the soft moment just before you catch hold of something. Victims recall the jump and then, directly, the bottom.
    creature: {size: large, hide: soft, pace: quick, moves: flies, mettle: timid, attack: dusty wing}
    wants: a nice soft moment
    trick: Eats your next few seconds. Everyone says that you just stood there.
    effect: distracts
    tags: [insects]

  - id: hypothetical-dragon
    name: a mathematically inevitable dragon
    tier: awesome
    body: dragon
    business:
      - becoming steadily more likely
      - casting a shadow some time before it moves
      - daring you to find the flaw in it
    lore: The wizard set out to show that it could not exist, and dropped a minus sign. Every doubt you raise has already been answered, with teeth.
    creature: {size: huge, hide: hard, pace: steady, moves: flies, mettle: fearless, attack: conclusive teeth}
    wants: somebody to check the working
    trick: Proves that you have all been bitten. It follows.
    effect: blasts
