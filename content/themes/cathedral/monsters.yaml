monsters:
  - id: church-mouse
    name: a destitute church mouse
    tier: easy
    body: rodent
    habitats: [heights, dry]
    tags: [rats]
    business:
      - showing you its pockets
      - holding up each of its children in turn
      - eyeing your bootlaces as a family meal
    lore: Poor even by the standards of the profession. It asks for nothing, but stands exactly where your foot was going, being brave.
    creature: {size: tiny, hide: soft, pace: quick, moves: climbs, mettle: timid, attack: weak nibble}
    wants: nothing, really, do not trouble
    trick: Stands where your foot is going, and shuts its eyes bravely.
    effect: topples
  - id: shusher
    name: a drowned shusher
    tier: easy
    body: ghost
    tags: [undead]
    business:
      - shushing you
      - putting a cold finger to your lips
      - waiting for you to finish gasping
    lore: Died rather than call for help during the sermon, and does not see why standards should slip for you.
    creature: {size: medium, hide: airy, pace: slow, moves: flies, mettle: firm, attack: cold finger}
    wants: a bit of hush
    trick: Shushes you so hard that you stop moving as well.
    effect: distracts
  - id: old-choirboy
    name: a seventy-year-old choirboy
    tier: easy
    body: person
    business:
      - kicking your ankles
      - holding one note until your teeth itch
      - loading a catapult with a cough sweet
    lore: His voice never broke, so he was never sent home. He has a grey beard, a tiny ruff and sixty years' practice at pinching.
    creature: {size: medium, hide: soft, pace: steady, moves: walks, mettle: timid, attack: pinch}
    wants: to be sent home
    trick: Hits the top note. You need both hands for your ears.
    effect: disarms
  - id: pious-limpet
    name: a devout limpet
    tier: easy
    body: clam
    habitats: [water, dry]
    business:
      - cleaving unto you
      - keeping a vigil on the only handhold
      - inching towards you with good news
    lore: Has not missed a service in sixty years, or left one. Dustbin-sized, it believes that whatever it sticks to is saved.
    creature: {size: small, hide: hard, pace: slow, moves: swims, mettle: fearless, attack: rasp}
    wants: to save one soul
    trick: Sticks to your back, for your own good, for ever.
    effect: slows
  - id: assorted-saint
    name: an assorted saint
    tier: easy
    body: skeletal
    tags: [undead]
    business:
      - blessing things at random
      - tripping over its third authentic leg
      - comparing your <relic-part> with its own
    lore: Assembled from every relic sold under one name. It has five hands, all genuine, and wants to lay each of them on you.
    creature: {size: medium, hide: soft, pace: steady, moves: walks, mettle: firm, attack: five hands}
    wants: to heal somebody, ill or not
    trick: Lays on hands, and keeps finding more.
    effect: holds
  - id: conger-canon
    name: a giant ordained conger
    tier: difficult
    body: serpent
    habitats: [water]
    business:
      - tightening its collar
      - looping round you for a quiet word
      - opening both sets of jaws to preach
    lore: Lived in the pulpit so long that it was simpler to ordain it. Takes a close, muscular interest in anyone who seems to be straying.
    creature: {size: large, hide: tough, pace: steady, moves: swims, mettle: firm, attack: pastoral bite}
    wants: to bring a stray back
    trick: Puts an arm round your shoulders. It is all arm.
    effect: holds
  - id: tomb-crusader
    name: a marble tomb knight
    tier: difficult
    body: knight
    business:
      - grinding slowly nearer
      - setting its stone dog on you
      - looking for something soft to lie on
    lore: After five centuries on its back it has got up to find a better mattress. It weighs two tons, and you look yielding.
    creature: {size: large, hide: hard, pace: slow, moves: walks, mettle: fearless, attack: marble sword}
    wants: a softer mattress
    trick: Lies down on you, and crosses its ankles.
    effect: holds
  - id: scapegoat
    name: a vengeful bull-sized scapegoat
    tier: difficult
    body: beast
    habitats: [heights, dry]
    business:
      - lowering its horns
      - bleating something you did when you were nine
      - bringing your sins back at a gallop
    lore: The parish loads its sins on this goat yearly and drives it off. It has thrived on them, and is now making returns.
    creature: {size: large, hide: tough, pace: quick, moves: climbs, mettle: firm, attack: horns}
    wants: to give it all back
    trick: Returns one of your sins, with forty years' growth on it.
    effect: slows
  - id: wrath
    name: the Wrath of the Twelve
    tier: awesome
    body: dragon
    business:
      - taking aim
      - arguing among its twelve heads over who smites
      - saying your full name like thunder
    lore: Sent to destroy a wicked city, it found the place already gone. It cannot go home until it has been visited upon someone.
    creature: {size: huge, hide: hard, pace: quick, moves: flies, mettle: fearless, attack: smiting}
    wants: a wicked city, or a wicked anything
    trick: Asks whether you would call yourselves a city, and does not wait.
    effect: blasts
