monsters:
  - id: pit-pony
    name: a resentful pit pony
    tier: easy
    body: beast
    habitats: [dry, heights]
    business:
      - leaning on you
      - going through your pockets for a mint
      - backing towards you with a thoughtful look
    lore: Twenty years in the dark, and promised a field. She has decided that you are what is standing between her and the field.
    creature: {size: medium, hide: tough, pace: steady, moves: walks, mettle: fearless, attack: back hoof}
    wants: the field that she was promised
    trick: Turns her back on you. That is the dangerous end.
    effect: topples

  - id: escaped-yeast
    name: a runaway yeast
    tier: easy
    body: blob
    business:
      - doubling quietly
      - budding off a daughter to hold your other leg
      - blowing warm, damp bubbles in your ear
    lore: It went over the side of the bucket one warm night and has lived rough since. Anyone with jam on them is followed for miles.
    creature: {size: small, hide: soft, pace: slow, moves: climbs, mettle: timid, attack: warm flop}
    wants: anything with jam on it
    trick: Gets into your trousers, and doubles in size.
    effect: slows

  - id: canary
    name: a doom-mongering canary
    tier: easy
    body: bird
    habitats: [dry, heights]
    business:
      - pretending to faint
      - lying on its back with one eye open
      - coughing in a way meant to be noticed
    lore: It learned young that keeling over clears a mine in seconds. Now it does it for pleasure, just as you commit to the jump.
    creature: {size: tiny, hide: soft, pace: quick, moves: flies, mettle: timid, attack: peck}
    wants: a really good stampede
    trick: Coughs twice, and keels over with one eye open.
    effect: daunts

  - id: weevil
    name: a prize malt weevil
    tier: easy
    body: bug
    habitats: [dry, heights]
    business:
      - wearing its rosette
      - drilling a trial hole in your boot
      - sticking its long nose into everything you do
    lore: Big as a spaniel and three times Best in Silo. It bores into sacks, ropes and wooden handles, especially those in use.
    creature: {size: small, hide: hard, pace: steady, moves: climbs, mettle: firm, attack: boring snout}
    wants: a nice bit of handle
    trick: Eats the handle of whatever you are using.
    effect: disarms
    tags: [insects]

  - id: old-hand
    name: a retired cooper
    tier: easy
    body: goblin
    business:
      - sucking his teeth
      - bellowing that it was deeper in his day
      - trying to knock a hoop down over your shoulders
    lore: Given a clock and shown the door, he came back through the wall. He sees you doing it wrong, and takes hold to demonstrate.
    creature: {size: small, hide: tough, pace: slow, moves: walks, mettle: firm, attack: mallet}
    wants: to be asked how it is done
    trick: Has a hoop over your arms, and is tapping it down.
    effect: holds

  - id: ancestor
    name: an ancestor in full armour
    tier: difficult
    body: knight
    business:
      - roaring its pedigree
      - demanding satisfaction for something your great-aunt said
      - swinging an axe at the level of your knees
    lore: Death ended the pension but not the grudge. It has forgotten who wronged it, recalls only that they were tall, and is taking no chances.
    creature: {size: medium, hide: hard, pace: slow, moves: walks, mettle: fearless, attack: heirloom axe}
    wants: an apology from somebody tall
    trick: Goes for the knees, to bring you down to a proper height.
    effect: topples
    tags: [undead]

  - id: hop-strangler
    name: a strangling hop
    tier: difficult
    body: plant
    habitats: [dry, heights]
    business:
      - twining clockwise
      - growing a foot a minute up your leg
      - shaking bitter yellow dust into your eyes
    lore: Bred for bitterness over ninety generations, with complete success. It climbs anything upright and thin, then pulls it over to see it suffer.
    creature: {size: large, hide: tough, pace: slow, moves: climbs, mettle: fearless, attack: bitter tendril}
    wants: to see something tall come down
    trick: Climbs you clockwise, and makes remarks.
    effect: holds

  - id: stamp-golem
    name: a steam-driven foreman
    tier: difficult
    body: golem
    habitats: [dry, heights]
    business:
      - blowing its own whistle
      - docking you a minute for every scream
      - shoving you along to keep the line moving
    lore: Cast in iron by the owners, to be more like what they wanted. It cannot see anyone hang on to something without calling it a break.
    creature: {size: large, hide: hard, pace: slow, moves: walks, mettle: fearless, attack: piston}
    wants: to see you back at work
    trick: Blows the whistle. You have let go before you know it.
    effect: disarms

  - id: kiln-wyrm
    name: the Great Kiln Wyrm
    tier: awesome
    body: dragon
    business:
      - dragging its broken chain
      - breathing out nine centuries of toast
      - uncoiling, with a noise like a falling foundry
    lore: Beaten in fair fight and put to drying barley until the debt was paid. It has just worked out that it finished eight hundred years ago.
    creature: {size: huge, hide: hard, pace: steady, moves: flies, mettle: firm, attack: bite}
    wants: eight hundred years of back pay
    trick: Gives everybody a light, even roast.
    effect: blasts
