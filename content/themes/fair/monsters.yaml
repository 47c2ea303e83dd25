monsters:
  - id: corn-dolly
    name: a clingy corn dolly
    tier: easy
    body: person
    habitats: [dry, heights]
    business:
      - holding your hand
      - plaiting a lock of your hair into itself
      - copying your walk a little better each time
    lore: Made to look like whoever is next. It only wants to get the details right, and keeps climbing up you to check.
    creature: {size: small, hide: soft, pace: quick, moves: climbs, mettle: firm, attack: scratch}
    wants: to get your likeness right
    trick: Bends its own arm behind its back. So do you.
    effect: distracts
  - id: wasp
    name: a tipsy wasp
    tier: easy
    body: bug
    habitats: [dry, heights]
    tags: [alcohol, insects]
    business:
      - wanting a fight
      - asking what you think you're looking at
      - declaring you its best friend, sting first
    lore: Marrow-sized and full of windfalls. It was laid off by the nest in September and would like to tell your ear about it.
    creature: {size: small, hide: soft, pace: quick, moves: flies, mettle: fearless, attack: sting}
    wants: somebody to listen
    trick: Gets into your collar to tell you that you are its best friend.
    effect: distracts
  - id: ferret
    name: a champion trouser ferret
    tier: easy
    body: rodent
    business:
      - eyeing your turn-ups
      - limbering up for the left leg
      - going for a personal best up your sleeve
    lore: Holds the county record of nine hours, in a postman. Retired now, but you know how athletes are when they see a leg.
    creature: {size: tiny, hide: soft, pace: quick, moves: climbs, mettle: fearless, attack: nip}
    wants: one last trouser leg
    trick: Goes up the left leg. The record is nine hours.
    effect: distracts
  - id: glove-puppet
    name: an escaped glove puppet
    tier: easy
    body: goblin
    habitats: [dry, heights]
    business:
      - brandishing sausages
      - asking the children whether it should push you
      - shrieking that it's behind you
    lore: The puppeteer died in the spring and the show didn't. It has a little stick, and is looking for a warm hand.
    creature: {size: tiny, hide: soft, pace: quick, moves: climbs, mettle: firm, attack: little stick}
    wants: a warm hand
    trick: Gets on to your hand, and that is the way to do it.
    effect: disarms
  - id: last-years
    name: the volunteer from last year
    tier: easy
    body: skeletal
    tags: [undead]
    business:
      - offering you the sash
      - showing you how to wave properly
      - shedding barley from between its ribs
    lore: Came up again with the potatoes, still in the paper crown. Can't rest until there's a successor, and thinks you'd be marvellous.
    creature: {size: medium, hide: soft, pace: slow, moves: walks, mettle: firm, attack: trowel}
    wants: a successor
    trick: Puts the paper crown on you. It fits, and everybody claps.
    effect: daunts
  - id: hobby-horse
    name: a man-eating hobby horse
    tier: difficult
    body: hobbyhorse
    habitats: [dry, heights]
    business:
      - clacking its jaws
      - lifting its skirts to show there's room inside
      - prancing on far too many borrowed legs
    lore: A mare's skull and a tarred sheet. Every year a lad gets underneath to work it, and every year it has two more legs.
    creature: {size: large, hide: tough, pace: quick, moves: walks, mettle: fearless, attack: clacking jaw}
    wants: two more legs
    trick: Drops the sheet over you. There are others in here, still dancing.
    effect: blinds
  - id: chip-gull
    name: a barn-sized herring gull
    tier: difficult
    body: bird
    habitats: [water, heights]
    business:
      - mistaking you for chips
      - stamping to bring you to the surface
      - swallowing a deckchair without breaking eye contact
    lore: Visitors would keep feeding it, and then it was visitors. Takes whatever you are holding, particularly if you are holding on.
    creature: {size: huge, hide: soft, pace: quick, moves: flies, mettle: timid, attack: beak}
    wants: whatever you have got
    trick: Comes from behind, and you are holding only the paper.
    effect: disarms
  - id: cake-judge
    name: a nine-foot cake hag
    tier: difficult
    body: hag
    business:
      - prodding for doneness
      - testing you with a long skewer
      - pressing your top to see if it springs back
    lore: Has judged the sponges since they were offered on a stone. Likes to see how things rise, and how they sink in the middle.
    creature: {size: large, hide: tough, pace: steady, moves: walks, mettle: firm, attack: cake fork}
    wants: to see if you spring back
    trick: Presses your middle, sighs, and writes on a little card.
    effect: daunts
  - id: chalk-giant
    name: the Chalk Giant
    tier: awesome
    body: golem
    habitats: [dry, heights]
    business:
      - raising his club
      - peeling himself off the hillside to look
      - rubbing out whatever you were about to hold
    lore: Two hundred feet tall and one inch thick. We weed him and he leaves the village be. Visitors were never part of the arrangement.
    creature: {size: huge, hide: hard, pace: slow, moves: walks, mettle: fearless, attack: enormous club}
    wants: a good weeding
    trick: Claps his hands, like two hundred feet of blackboard.
    effect: blinds
