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
    creature: {size: small, hide: soft, pace: steady, moves: swims, mettle: firm, attack: soft wing}
    wants: the guest who cancelled
    trick: Unfolds over your head, and rubs briskly.
    effect: blinds
  - id: soap-ends
    name: a lump of soap ends
    tier: easy
    body: blob
    business:
      - wearing one curly hair
      - lathering with excitement
      - squirting out of your grip and coming back hopefully
    lore: All the slivers too small to use, huddled together for company. It longs to be finished, and throws itself under every foot.
    creature: {size: tiny, hide: soft, pace: quick, moves: walks, mettle: fearless, attack: sting in the eye}
    wants: to be used up at last
    trick: Gets under your heel, and gives its all.
    effect: topples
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
    creature: {size: medium, hide: soft, pace: slow, moves: walks, mettle: firm, attack: hot grip}
    wants: you to try the steam room
    trick: Takes your arm, and starts on what it did for his back.
    effect: holds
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
    creature: {size: small, hide: hard, pace: steady, moves: swims, mettle: firm, attack: clippers}
    wants: ten minutes with those feet
    trick: Puts little wedges between your toes. You must not smudge them.
    effect: slows
  - id: cherub
    name: a peeling gilt cherub
    tier: easy
    body: winged
    business:
      - spraying you with scent
      - loudly overestimating your age
      - flying into things with a plaster clonk
    lore: Fell off the ceiling and found it could nearly fly. It aims for the heart, as it was taught, using its whole body.
    creature: {size: small, hide: tough, pace: steady, moves: flies, mettle: firm, attack: gilt headbutt}
    wants: to hit one heart
    trick: Hits you in the chest, and you fall briefly for the plumbing.
    effect: distracts
  - id: masseur
    name: a marble masseur
    tier: difficult
    body: golem
    business:
      - warming its hands
      - finding a knot in your shoulder and pulling
      - asking how the pressure is and increasing it
    lore: Carved to remove tension from the human body. Long study has convinced it that the tension is kept in the skeleton.
    creature: {size: large, hide: hard, pace: slow, moves: walks, mettle: fearless, attack: marble thumb}
    wants: to get at that tension
    trick: Finds the knot that was holding you up.
    effect: topples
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
    creature: {size: medium, hide: soft, pace: steady, moves: swims, mettle: firm, attack: consultation}
    wants: to take off a few pints
    trick: Says "Hm", and "Oh dear". You feel very much worse.
    effect: slows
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
    creature: {size: medium, hide: tough, pace: quick, moves: walks, mettle: firm, attack: scissors}
    wants: your honest opinion
    trick: Holds up a mirror to show you the back. She is in it.
    effect: holds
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
    creature: {size: huge, hide: hard, pace: slow, moves: walks, mettle: firm, attack: scalding snap}
    wants: a bath of its own
    trick: Somebody upstairs runs the cold tap, and it goes off.
    effect: blasts
