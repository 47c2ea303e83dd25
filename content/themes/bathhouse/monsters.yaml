monsters:
  - id: towel-swan
    name: a towel swan
    tier: easy
    body: bird
    habitats: [dry, heights]
    business:
      - hissing fluffily
      - trying to dry whatever you are holding on with
      - refolding itself into a larger swan
    lore: Folded for a guest who cancelled. It has waited on the bed ever since, and can break your arm, very softly.
  - id: soap-ends
    name: a lump of soap ends
    tier: easy
    body: blob
    business:
      - wearing one curly hair
      - lathering with excitement
      - squirting out of your grip and coming back hopefully
    lore: All the slivers too small to use, huddled together for company. It longs to be finished, and throws itself under every foot.
  - id: late-guest
    name: an overcooked guest
    tier: easy
    body: skeletal
    tags: [undead]
    business:
      - adjusting a small towel
      - asking you to shut the door
      - saying it has never felt lighter
    lore: Dozed off in the steam room and came away from the bone. Thrilled with the results. Grips your arm to recommend it.
  - id: pedicure-crab
    name: a pedicure crab
    tier: easy
    body: crab
    habitats: [water, dry]
    business:
      - tutting at your cuticles
      - unlacing your boots with quick little snips
      - asking if you are going anywhere nice this year
    lore: Trained in the capital. It will do your feet whether or not you are using them, and regards toes as a matter of taste.
  - id: cherub
    name: a peeling gilt cherub
    tier: easy
    body: winged
    business:
      - spraying you with scent
      - loudly overestimating your age
      - flying into things with a plaster clonk
    lore: Fell off the ceiling and found it could nearly fly. It aims for the heart, as it was taught, using its whole body.
  - id: masseur
    name: a marble masseur
    tier: difficult
    body: golem
    business:
      - warming its hands
      - finding a knot in your shoulder and pulling
      - asking how the pressure is and increasing it
    lore: Carved to remove tension from the human body. Long study has convinced it that the tension is kept in the skeleton.
  - id: leech
    tags: [gore]
    name: a giant consultant leech
    tier: difficult
    body: serpent
    habitats: [water]
    business:
      - recommending itself
      - taking your pulse and keeping it
      - shaking its head gravely at your colour
    lore: Has drunk so many physicians that it is entitled to practise. In its opinion you are carrying about eight pints too many.
  - id: stylist
    name: a gorgon hairdresser
    tier: difficult
    body: gorgon
    habitats: [dry, heights]
    tags: [snakes]
    business:
      - asking who did this to your fringe
      - tightening her hissing curlers
      - promising a lasting hold
    lore: Her styles never move again, nor do her clients. She only wants you to look up and tell her honestly what you think.
  - id: boiler-dragon
    name: the boiler dragon
    tier: awesome
    body: dragon
    habitats: [water, heights]
    business:
      - wheezing scented steam
      - shedding limescale in slabs
      - demanding to know who left the hot running
    lore: Hired as an egg to warm one kettle. It now fills the foundations, has never had a bath itself, and has begun to wonder why.
