monsters:
  - id: louse
    name: a bereaved whale louse
    tier: easy
    body: bug
    tags: [insects]
    business:
      - wearing seven black armbands
      - climbing you in the hope you are a whale
      - sobbing into your collar and taking small bites
    lore: Big as a footstool. Its family held the same wrinkle for ninety generations, and it will settle for anything large, slow and damp.
    creature: {size: small, hide: hard, pace: slow, moves: climbs, mettle: firm, attack: hooks}
    wants: a wrinkle to call home
    trick: Moves into the small of your back, and sends for the family.
    effect: slows
  - id: gull
    name: a hugely overfed gull
    tier: easy
    body: bird
    habitats: [heights, dry]
    business:
      - eyeing your eyes
      - being sick to make room
      - screaming as though you had started it
    tags: [vomit]
    lore: Came in through a small hole on the first day and has not fitted it since. Means to finish the whale, then you.
    creature: {size: medium, hide: soft, pace: slow, moves: walks, mettle: fearless, attack: beak}
    wants: to finish what it started
    trick: Tries to take off, and rolls over you.
    effect: topples
  - id: cabin-boy
    name: a half-digested cabin boy
    tier: easy
    body: skeletal
    tags: [undead]
    business:
      - saluting with what's left
      - swabbing wherever you mean to put your hand
      - asking if it is much further to port
    lore: Signed on at sixty, having lied about his age. Was told to swab until relieved. Everything he has cleaned is lethally slick.
    creature: {size: medium, hide: soft, pace: steady, moves: walks, mettle: firm, attack: swab}
    wants: to be relieved
    trick: Swabs under your feet, one at a time, then both.
    effect: topples
  - id: hermit
    name: a crab in a kettle
    tier: easy
    body: crab
    habitats: [water, dry]
    business:
      - whistling with rage
      - measuring your skull for its next move
      - dragging off your boot as lawful salvage
    lore: Started in a thimble and worked its way up. Now wants somewhere with two windows and a jaw, and can wait till you've finished.
    creature: {size: small, hide: hard, pace: slow, moves: swims, mettle: timid, attack: pinch}
    wants: vacant possession of your head
    trick: Comes to a boil while measuring you for curtains.
    effect: blinds
  - id: ships-cat
    name: a thrice-drowned ship's cat
    tier: easy
    body: cat
    business:
      - purring bubbles
      - washing, as it did during the other wrecks
      - eyeing your head as the last dry spot
    lore: Sole survivor of three wrecks, and the cause of two. With six lives in hand, it takes a relaxed view of yours.
    creature: {size: tiny, hide: soft, pace: quick, moves: swims, mettle: fearless, attack: claws}
    wants: a fourth wreck
    trick: Looks at you, and quietly leaves the ship.
    effect: daunts
  - id: hagfish
    name: a knot of hagfish
    tier: difficult
    body: serpent
    habitats: [water]
    business:
      - pouring slime
      - starting on your boots, to save time
      - tying your ankles in a seamanlike bowline
    lore: The sea's undertakers. They walked, or near enough, two miles up the beach to attend her, and see no harm in starting you early.
    creature: {size: small, number: 4, hide: soft, pace: steady, moves: swims, mettle: firm, attack: rasp}
    wants: to make an early start on you
    trick: They offer their condolences, by the bucket. It sets.
    effect: slows
  - id: press-gang
    name: a drowned press gang
    tier: difficult
    body: ghost
    habitats: [water, dry]
    tags: [undead]
    business:
      - feeling your arms
      - slipping a wet shilling into your mouth
      - promising you will see the world, from underneath
    lore: Their ship lies on the bottom, six hands short. Only the drowned may serve, so they help likely candidates to qualify.
    creature: {size: medium, number: 3, hide: airy, pace: steady, moves: flies, mettle: firm, attack: belaying pin}
    wants: six more hands, drowned
    trick: There is a shilling in your hand. That makes it legal.
    effect: holds
  - id: shark
    name: a shark on crutches
    tier: difficult
    body: fish
    habitats: [water, dry]
    business:
      - gaining, slowly
      - smiling the way it used to in water
      - swigging seawater from a flask and grinning
    lore: Ate its way in and the tide went out. Made the crutches from two oars, by mouth. It has never once been able to stop moving.
    creature: {size: large, hide: tough, pace: steady, moves: swims, mettle: fearless, attack: bite}
    wants: to sit down, just once
    trick: Cannot stop, and says so, just before the crutch.
    effect: topples
  - id: squid
    name: the squid that choked her
    tier: awesome
    body: tentacled
    habitats: [water]
    business:
      - weeping ink
      - wrestling you, but it isn't the same
      - showing you its scars, eight at a time
    lore: Fought her every spring for three centuries and never meant to win. It has stayed by the body, and holds on to anything that struggles.
    creature: {size: huge, hide: tough, pace: steady, moves: swims, mettle: fearless, attack: grieving arm}
    wants: one more round with her
    trick: Needs a hug. It has eight arms, and two for afterwards.
    effect: holds
