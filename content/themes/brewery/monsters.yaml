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

  - id: escaped-yeast
    name: a runaway yeast
    tier: easy
    body: blob
    business:
      - doubling quietly
      - budding off a daughter to hold your other leg
      - blowing warm, damp bubbles in your ear
    lore: It went over the side of the bucket one warm night and has lived rough since. Anyone with jam on them is followed for miles.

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

  - id: ancestor
    name: an ancestor in full armour
    tier: difficult
    body: knight
    business:
      - roaring its pedigree
      - demanding satisfaction for something your great-aunt said
      - swinging an axe at the level of your knees
    lore: Death ended the pension but not the grudge. It has forgotten who wronged it, recalls only that they were tall, and is taking no chances.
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

  - id: kiln-wyrm
    name: the Great Kiln Wyrm
    tier: awesome
    body: dragon
    business:
      - dragging its broken chain
      - breathing out nine centuries of toast
      - uncoiling, with a noise like a falling foundry
    lore: Beaten in fair fight and put to drying barley until the debt was paid. It has just worked out that it finished eight hundred years ago.
