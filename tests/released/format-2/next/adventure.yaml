# A Delvepress adventure. Change anything, then print it again with `delvepress render`.
# <npc-2.name> and the like are filled in when printing.
delvepress: 2
seed: next
title: A Short Walk to the Bottom
author: A Keeper
licence: CC BY 4.0
language: en
rules: edges
theme: washing-up
players: 2
danger: gentle
recipe:
  theme: washing-up
  players: 2
  characters: 3
  npcs: 2
  length: standard
  cards_each: 7
  complexity: mixed
  danger: gentle
  avoid: [spiders]
  pack:
  - ../pack
  after: ..
print: {paper: letter, ink: mono, look: whale, card_size: bridge, backs: fold, manual_duplex: same}
story:
  premise: core/deposit
  patron:
    name: Frumenty
    pronouns: he/him
    role: Retired pawnbroker
    look: Squints at everyone through a loupe, and sighs a figure.
  reward: 1
  job: deliver
  subject: the final demand, cut in stone
  previously: The business of the last teaspoon was a success, and the inquiry into it sits on Tuesday. Thatch did not survive “Who Had the Map?”, and had been carrying the biscuits. You did right by Gannet, and will be getting the newsletter. The debt has shrunk to 9 Crowns. You take it out in the evenings and look at it.
  hook: People who want a thing done well go elsewhere. People who just want it done have heard of you. <patron.name> the <patron.role> has a suggestion. Somewhere below lies <prize.name>, still not paid back, and every debt since has been its fault. Carry down the final demand, which is granite, and serve it on <boss.name>. You get <story.pay>, and the satisfaction of seeing somebody else repossessed.
  success: The demand is served. <patron.name> bites the coin, weeps, and pays you <story.pay>. For one afternoon all the debts in the world feel lighter. Yours is the first to recover.
  costly: The demand is served, and <boss.name> pays up, with money borrowed in your name. <patron.name> calls it a technical success. The reminders begin on Monday, in granite.
  failure: The demand comes back marked “Not known at this abyss”. <party.creditor> sends you a card of condolence, with the postage to pay.
  leverage:
  - kind: secret
    room: room-1
    npc: npc-1
    text: <npc-1.secret>
  - kind: object
    room: room-4
    name: An empty begging bowl
    text: Hold it out and ask for a loan. <boss.name> has never been on this end, and panics.
  - kind: favour
    room: room-5
    npc: npc-2
    text: Once stood guarantor for <boss.name>, and will come and stare when you say “Remember who signed?”
  rumours:
  - text: <room-1.lie>
    truth: false
    room: room-1
  - text: <room-3.lie>
    truth: false
    room: room-3
  - text: <room-5.rumour>
    truth: true
    room: room-5
  - text: <room-4.rumour>
    truth: true
    room: room-4
  - text: The last well dried out centuries ago.
    truth: false
    room: room-6
    entry: core/deposit
  - text: <boss.name> has twice tried to get the cleaners into <room-4.title>. Something is there.
    truth: true
    room: room-4
party:
  debt: 9
  entry: core/mill-pond
  creditor: The thing in the millpond
  terms: Every morning the wet footprints stop one stair nearer your bed.
  earned: 0
  characters:
  - id: pc-1
    entry: core/beekeeper
    player: 2
    spare: false
    name: Mulch
    pronouns: she/her
    d66: 32
    background: Beekeeper
    knacks: [beasts, nerve]
    hp: 7
    armour: 1
    gear:
    - Smoker on a heavy chain
    - Straw hive in a black ribbon
    - Lump of beeswax
    - Padded bee suit (armour)
    gear_knacks:
    - {gear: Smoker on a heavy chain, knack: nerve}
    - {gear: Straw hive in a black ribbon, knack: beasts}
    - {gear: Lump of beeswax, knack: tinker}
    - {gear: Padded bee suit (armour), knack: dig-in}
    blurb: Custom says the bees must be told of every death. Since you took up adventuring they have asked you to save it for the end of the week.
    contact: <npc-1.name> the <npc-1.role> confided in you. You told the bees, and the bees told everyone.
    edges:
      background: You have been stung so often that you are buoyant.
      gear: You stop your nose, ears and seams with wax.
      plan: You send scouts and go where most come back from.
    tags: [insects]
  - id: pc-2
    entry: core/rogue-necromancer
    player: 1
    spare: false
    name: Carbuncle
    pronouns: she/her
    d66: 61
    background: Rogue Necromancer
    knacks: [know, nerve]
    hp: 6
    armour: 0
    gear:
    - Staff topped with a jawbone
    - Dead arm, supportive
    - Shroud for two
    - Chess set, white’s move since spring
    gear_knacks:
    - {gear: Staff topped with a jawbone, knack: know}
    - {gear: 'Dead arm, supportive', knack: climb}
    - {gear: Shroud for two, knack: nerve}
    - {gear: 'Chess set, white’s move since spring', knack: dodge}
    blurb: The college expelled you for raising the dead just to ask how they were. You have one friend left, an arm, and you worry that you are leaning on it.
    contact: <npc-2.name> the <npc-2.role> was offered the job in the Giant’s Washing-Up before you, and sends a card each week.
    edges:
      background: You breathe very little, so as to fit in.
      gear: The arm catches hold of something, then of you.
      plan: You stay close to anyone at all and agree with them.
    tags: [undead]
  - id: pc-3
    entry: core/temple-acolyte
    player: 1
    spare: false
    name: Widgeon
    pronouns: they/them
    d66: 44
    background: Temple Acolyte
    knacks: [know, climb]
    hp: 6
    armour: 0
    gear:
    - Brass candlestick
    - Pot of temple glue
    - Long feather duster
    - A god’s nose, left over
    gear_knacks:
    - {gear: Brass candlestick, knack: heave}
    - {gear: Pot of temple glue, knack: dig-in}
    - {gear: Long feather duster, knack: beasts}
    - {gear: 'A god’s nose, left over', knack: nerve}
    blurb: While dusting the Twelve you knocked off all their heads, and glued them back from memory. Since then the harvest has been stormy and the war has been very fertile.
    contact: <npc-1.name> the <npc-1.role> prayed for a baby and received a fleet.
    edges:
      background: You have clung to the outside of many a god.
      gear: You hold up the nose and threaten to drop it.
      plan: You move quickly and arrange to be found elsewhere.
    tags: [religion]
  - id: pc-4
    entry: core/highwayman
    player: 1
    spare: true
    name: Lumber
    pronouns: he/him
    d66: 33
    background: Highwayman
    knacks: [charm, beasts]
    hp: 6
    armour: 0
    gear:
    - Rapier
    - Vast, caped riding coat
    - Tricorn hat, watertight
    - Hedgehog
    gear_knacks:
    - {gear: Rapier, knack: dodge}
    - {gear: 'Vast, caped riding coat', knack: float}
    - {gear: 'Tricorn hat, watertight', knack: float}
    - {gear: Hedgehog, knack: beasts}
    blurb: They built a bypass. You stood in the old road for two more years, magnificently dressed, and took eightpence and a hedgehog.
    contact: <npc-2.name> the <npc-2.role> was your last customer, and only wanted directions.
    edges:
      background: You can crouch in a flooded ditch all night.
      gear: Your coat opens out like a great, shabby bat.
      plan: You order the danger to stand, in a ringing voice.
  - id: pc-5
    entry: core/rare-pet-kidnapper
    player: 1
    spare: true
    name: Swill
    pronouns: he/him
    d66: 26
    background: Rare Pet Kidnapper
    knacks: [beasts, dodge]
    hp: 4
    armour: 0
    gear:
    - Long-handled net, iron-rimmed
    - Parrot that knows too much
    - Bag of treats
    - Falconer’s gauntlet
    gear_knacks:
    - {gear: 'Long-handled net, iron-rimmed', knack: beasts}
    - {gear: Parrot that knows too much, knack: know}
    - {gear: Bag of treats, knack: beasts}
    - {gear: Falconer’s gauntlet, knack: nerve}
    blurb: You steal rare pets and return them for the reward. The Countess has now put up posters offering double if you keep the parrot.
    contact: <npc-2.name> the <npc-2.role> is the subject of the parrot’s longest story.
    edges:
      background: You have left many gardens by the ornamental lake.
      gear: You hold the parrot’s legs and mention the oven.
      plan: You put up a poster offering a reward for your rescue.
  - id: pc-6
    entry: core/protagonist
    player: 2
    spare: true
    name: Sedge
    pronouns: they/them
    d66: 23
    background: Protagonist
    knacks: [dodge, heave]
    hp: 6
    armour: 1
    gear:
    - Knuckledusters
    - Raw steak, for the eye
    - Studded jerkin (armour)
    - List of insults, by height
    gear_knacks:
    - {gear: Knuckledusters, knack: heave}
    - {gear: 'Raw steak, for the eye', knack: beasts}
    - {gear: Studded jerkin (armour), knack: dig-in}
    - {gear: 'List of insults, by height', knack: know}
    blurb: For a small fee you will start a fight with anyone a client names. Last month a client gave your own name, and you are too professional to leave it.
    contact: <npc-1.name> the <npc-1.role> paid you to fight yourself and wants to see some progress.
    edges:
      background: You always get up on the count of nine.
      gear: You punch a handhold into whatever is nearest.
      plan: You ask the room what it thinks it’s looking at.
  - id: pc-7
    entry: core/acrobat
    player: 2
    spare: true
    name: Brine
    pronouns: she/her
    d66: 13
    background: Acrobat
    knacks: [climb, dodge]
    hp: 4
    armour: 0
    gear:
    - Ash balancing pole
    - Spangled tights
    - Bag of hand chalk
    - Coil of slack rope
    gear_knacks:
    - {gear: Ash balancing pole, knack: dodge}
    - {gear: Spangled tights, knack: charm}
    - {gear: Bag of hand chalk, knack: dig-in}
    - {gear: Coil of slack rope, knack: climb}
    blurb: You were the top of a human pyramid. The others left one by one for better jobs, so gently that you stayed up there until the Thursday. Heights do not trouble you, as it has only ever been the ground that hurt.
    contact: <npc-2.name> the <npc-2.role> was bottom left in the pyramid, and the first to go.
    edges:
      background: You can stand on anything that has shoulders.
      gear: Your pole reaches the bottom, or the sides, or a friend.
      plan: You stack the party in order of width and climb it.
npcs:
- id: npc-1
  entry: core/knight-stuck-in-armour
  name: Gannet
  pronouns: he/him
  role: Knight stuck in armour
  room: room-1
  look: Rusted shut, smelling of soup. There is a funnel.
  want: To join the party. Has been in debt specially, since the Giant’s Washing-Up.
  wanted:
    name: a membership card, however forged
    carrier: pc-2
  tie: <npc-2.name> has been made to play you in the re-enactment, and resents the wig.
  secret: Knows that <boss.name> hides under the furniture if you knock three times and cough officially.
  hp: 5
  morale: 3
  reaction: helpful
  reactions:
    hostile: “You’ve changed since the Giant’s Washing-Up. I preferred your early work.” Heckles.
    wary: “Say the thing. The thing you said in the Giant’s Washing-Up.” Helps once you have said it with the right voice.
    friendly: “I’ve kept the puddle you left.” Shares a scrapbook, which has the next room in it.
    helpful: “I studied what you did in the Giant’s Washing-Up, so I’ve done something else.” Has it all rigged and tested.
  tags: [confinement]
- id: npc-2
  entry: core/late-messenger
  name: Hobnail
  pronouns: he/him
  role: Late messenger
  room: room-5
  look: One sandal, a stitch, an arrow through the hat.
  want: To warn the city. It fell four hundred years ago.
  wanted:
    name: the city’s doorbell
    room: room-3
  tie: <npc-1.name> has a piece of the city as a paperweight and hasn’t said.
  secret: Stopped for a pie. Just the one. It was on the way.
  hp: 3
  morale: 7
  reaction: wary
  reactions:
    hostile: “Make way! Thousands of lives depend on it!” Hurdles you at the narrowest point.
    wary: “Be the king. Just for a minute. Look surprised.” Trades fresher news for a chance to deliver the old.
    friendly: “Grave news from the next room! Let me just. Hoo. One moment.” Gasps it out a word at a time, hands on knees.
    helpful: “I could be in time for you. Couldn’t I? For once?” Arrives with a rope one second before you need it.
dungeon:
  name: The Giant’s Washing-Up
  landmark: ruin
  hoard: 2
  entrance: You climb a tea towel for most of the morning. From the top, crockery stretches to the horizon.
  way_out: Far above, a voice says “Right,” and pulls the plug. You come out among the nettles, very clean.
  hands:
  - [2S, 10C, 9S, 10H, QD, KH, 3C]
  - [9H, JC, 7S, 2C, AS, 4H, AH]
  rooms:
  - id: room-1
    hand: 2
    scene: core/tooth-glass
    title: Soaking Overnight
    hazard: drowning
    difficulty: easy
    alcohol: false
    setting: vat
    props: [teeth]
    cards: {base: 2C, raises: [], damage: [], traits: [], monsters: []}
    monsters: []
    treasures: []
    exits:
    - {to: room-2, by: ladder, clue: <room-2.clue>}
    text: A giantess keeps her teeth in this deep pot of cold water. The way on is a crack at the bottom, beyond their slow, regular yawn. Her floss trails over the rim, used.
    short: A giantess’s tooth pot, with the teeth in.
    ways:
    - knack: dodge
      text: The teeth gape on every snore. She snores in waltz time.
      short: between snores
    - knack: climb
      text: The floss goes right to the bottom. The lumps are footholds.
      short: used floss
    miss: You wedge between two back ones, where she can never reach.
    clue: Peppermint, sloshing, and a regular snore
    lie: The giantess sleeps with her teeth in, and the pot stands empty.
    checksums: 2da-795-afc-34b-b56-475-c63-dd7-233-aca
  - id: room-2
    hand: 1
    scene: core/sofa-change
    title: Down the Back of the Sofa
    hazard: drowning
    difficulty: easy
    alcohol: false
    figurative: greed
    setting: hoard
    props: [sofa, coin]
    cards: {base: 3C, raises: [], damage: [], traits: [KH], monsters: []}
    monsters: []
    treasures: []
    exits:
    - {to: room-1, by: ladder, clue: <room-1.clue>}
    - {to: room-3, by: stairs, clue: <room-3.clue>}
    - {to: room-4, by: tunnel, clue: <room-4.clue>}
    text: All the coins ever lost down sofas arrive here, in a soft heap that swallows anyone who rummages. One vast cushion leans on the wall. A long-lost hamster is doing well for himself. There is a furry mint worth fighting friends for.
    short: A heap of sofa change that swallows anyone who rummages.
    ways:
    - knack: heave
      text: The cushion, toppled, covers the temptation from wall to wall.
      short: topple the great cushion
    - knack: beasts
      text: The hamster has tunnels throughout, and no interest in money.
      short: the long-lost hamster
    miss: You are in to the shoulder, then the waist, and it was a button.
    clue: A penny, then a comb, leading in
    checksums: 25f-451-df4-ecf-aed-170-282-e5c-3e6-fbc
  - id: room-3
    hand: 1
    scene: core/chasm-to-scale
    title: A Chasm, to Scale
    hazard: falling
    difficulty: easy
    alcohol: false
    setting: chasm
    props: [vulture]
    cards: {base: 10H, raises: [], damage: [], traits: [], monsters: []}
    monsters: []
    treasures: []
    exits:
    - {to: room-2, by: stairs, clue: <room-2.clue>}
    - {to: room-5, by: ladder, clue: <room-5.clue>}
    text: The real abyss is away being deepened. This scale model is five feet wide and five deep, with a tiny crosswind, and tiny vultures on wires. It is in two halves, on castors.
    short: A five-foot scale model of an abyss.
    ways:
    - knack: heave
      text: The halves push together, to the dismay of the tiny ferryman.
      short: push it shut
    - knack: climb
      text: The north face took the tiny mountaineers nine days. Two steps.
      short: the tiny north face
    miss: You plunge for nearly half a second.
    clue: A very small wind, in an abyss
    lie: The abyss in there is just painted on. Walk straight over.
    checksums: 97d-4e5-736-63f-b51-61c-c0e-724-3ab-5bc
  - id: room-4
    hand: 2
    scene: core/teach-yourself-to-swim
    title: Teach Yourself to Swim
    hazard: drowning
    difficulty: easy
    alcohol: false
    setting: pool
    props: [tin, paintbrush]
    cards: {base: 4H, raises: [], damage: [], traits: [9H], monsters: []}
    monsters: []
    treasures: []
    exits:
    - {to: room-2, by: tunnel, clue: <room-2.clue>}
    - {to: room-5, by: ladder, clue: <room-5.clue>}
    text: Ten swimming lessons were to be painted along the bottom of this long, deep pool. The painter got as far as Four. His empty tins are still bobbing above Breathing. Each lesson’s “Wrong” picture looks just like you.
    short: A deep pool with four of its ten lessons finished.
    ways:
    - knack: know
      text: Lessons Five to Ten are there in faint pencil.
      short: the pencilled lessons
    - knack: float
      text: A paint tin under each arm, and who needs an education?
      short: empty paint tins
    miss: You dive to read the next lesson. It is a dropped paintbrush.
    clue: “You Will Need Water”, in cheerful paint
    rumour: The rest of the swimming lessons are pencilled in, if you look.
    checksums: 0e8-610-8cd-d80-85f-abd-797-7d2-986-1f8
  - id: room-5
    hand: 1
    scene: core/grandmother-made-it-herself
    title: Grandmother Made It Herself
    hazard: falling
    difficulty: difficult
    alcohol: false
    setting: span
    props: [wool, needle]
    cards: {base: QD, raises: [], damage: [9S, 2S], traits: [], monsters: [10C]}
    monsters:
    - entry: core/self-appointed-goose
      name: A self-appointed goose
      penalty: 1
      body: bird
      lore: Was once left in charge of a gate for five minutes, and has since extended its authority to everywhere.
      business: hissing at knee height
    treasures:
    - entry: core/dry-memoirs
      name: The driest memoirs ever published
      helps: Soaks up ninety gallons a chapter. By page six hundred the general is nearly born.
      shape: book
    - entry: core/rock-bottom
      name: A chip off rock bottom
      helps: Hit it, and the only way is up.
      shape: gem
    - entry: core/father-fall
      name: A misspelt scroll of Father Fall
      helps: A tired man in slippers appears below you with his arms out, saying “Go on, then.”
      shape: scroll
    exits:
    - {to: room-3, by: ladder, clue: <room-3.clue>}
    - {to: room-4, by: ladder, clue: <room-4.clue>}
    - {to: room-6, by: stairs, clue: <room-6.clue>}
    text: Grandmother knitted this bridge for you, over a sixty-foot drop, guessing at the size. Every step unravels a row. Her spare needles are stuck in the post. It has, for some reason, a sleeve. She used wire wool, for warmth, and has left most of the pins in. A self-appointed goose toys with the wool, hissing at knee height.
    short: A high knitted bridge that unravels as you go.
    ways:
    - knack: tinker
      text: Knit what comes off behind on to the front.
      short: knit as you go
    - knack: dig-in
      text: The sleeve goes right across. It is tight, and it itches.
      short: crawl through the sleeve
    miss: You find the dropped stitch, and are dropped.
    clue: Lavender, and wool unravelling downwards
    rumour: The knitted bridge has a sleeve that you can crawl through.
    checksums: b45-a3f-8b7-734-f3b-2ea-490-188-e87-01a
  - id: room-6
    hand: 2
    scene: core/deposit
    title: The Sinking Fund
    hazard: drowning
    difficulty: awesome
    alcohol: false
    setting: well
    props: [dial, coin]
    cards: {base: AS, raises: [], damage: [7S, JC], traits: [], monsters: [AH]}
    monsters:
    - id: boss
      entry: core/deposit
      name: The Original Borrower
      penalty: 3
      body: troll
      lore: Has been avoiding one awkward conversation since the invention of money, and dug all this to do it.
      business: promising to have it by Thursday
    treasures:
    - id: prize
      entry: core/deposit
      name: The first coin ever lent
      helps: Always comes back up, with interest. Hold on tight.
      shape: coin
    - entry: core/hiccups
      name: A phial of champion hiccups
      helps: Each one lifts you a foot and a half. Aim for a ledge and apologise later.
      shape: bottle
    - entry: core/teacup-storm
      name: A teacup with the storm still in it
      helps: Point it behind you and lift the saucer. Expect gales, with some sugar later.
      shape: cup
    - entry: core/cocktail
      name: A tiny paper parasol
      helps: Put it behind your ear and bob to the top of any liquid, next to a cherry.
      shape: umbrella
    - entry: core/funny-bone
      name: A funny bone from a dead comedian
      helps: Any fall becomes a pratfall. You get straight up, but must do it twice more.
      shape: bone
    - entry: washing-up/a-crumb-of-burnt-on-egg
      name: A crumb of burnt-on egg
      helps: Press it to any surface and hang on. No power on earth will shift it.
      shape: food
    exits:
    - {to: room-5, by: stairs, clue: <room-5.clue>}
    text: One thin coin dangles over all the water ever borrowed, now being repaid through the ceiling, boiling. A brass dial sets the rate, and is spinning. Old promises hurtle past. The well takes its cut from every swimmer, and uses a very real knife. On the rim squats <boss.name>, promising to have it by Thursday.
    short: A rising well, with the first coin dangling above it.
    ways:
    - knack: float
      text: The promises are completely empty, and very buoyant.
      short: empty promises
    - knack: tinker
      text: The dial goes below zero, once the seal is off.
      short: fix the rate
    miss: Under, and a little further under each time.
    clue: Dripping, and a voice counting the drips
    approach:
      title: Nobody Is In
      hazard: falling
      setting: ledge
      props: [envelope, basket]
      text: <boss.name> has sawn off the front steps to discourage callers. The door is twenty feet up, above a slope of unopened post. A curtain twitches. A basket dangles, for takeaways.
      short: A door twenty feet up, above unopened post.
      miss: You are returned to sender.
      ways:
      - knack: dig-in
        text: The oldest post has turned to peat, and takes steps well.
        short: steps in the post
      - knack: charm
        text: The basket goes up for anyone who sounds like noodles.
        short: the takeaway basket
    getaway:
      title: Everything Must Go
      hazard: falling
      setting: stairs
      props: [cupboard, book]
      text: 'Word is out: somebody is in. Ten thousand years of bailiffs are repossessing the stairs, from the bottom up. One carries a rule book. A wardrobe is leaving by crane.'
      short: Bailiffs are repossessing the stairs as you climb.
      miss: You put your foot on Lot Ninety, which has been sold.
      ways:
      - knack: nerve
        text: Stick a lot number on your forehead and keep very still.
        short: leave with the wardrobe
      - knack: know
        text: Tools of a trade are exempt, and your trade is stairs.
        short: quote the exemption
    checksums: 88c-f19-342-423-2c1-dc7-5e3-ee9-72a-564
campaign:
  game: 2
  scenes: [washing-up/there-is-always-one-more-spoon, core/plank-of-good-family, core/who-had-the-map, washing-up/soaking, core/second-hand-rainbow, washing-up/rack]
  graveyard:
  - Thatch, Cultist (game 1)
  due: 8
  ruin_at: 20
  letter: The footprints go back down one stair, and wait to be noticed.
  village:
  - kind: keep
    text: A week’s rest cure, in which a nurse takes away anything that drips.
  - kind: weapon
    text: A halberd. Nobody knows which end, and that goes for the enemy too.
  - kind: supplies
    text: Two inflated pigs’ bladders and a pamphlet, “So You Are Plummeting”.
  - kind: specialist
    text: The village lifeguard. The village has no water, and she is desperate.
  - kind: bribe
    text: A donation to the Benevolent Fund for People Standing About in Dungeons.
  graves:
  - name: Thatch
    background: Cultist
    game: 1
    room: Who Had the Map?
    epitaph: No flowers. No refunds.
  ledger:
  - {game: 1, title: There Is Always One More Spoon, outcome: costly, opening: 10, spares: 1, earned: 2, closing: 9}
  used: [da090ead, e1d84521, a01a35cc, db4db44a, 4359a871, 1664015e, cee5c89d, b4e3bcbf, c1cb13b1, 7e84ef34, bc4771cd, f08e9bc4, b470984d, 48c48fe9, eb7cd4a3, d49e81f9, 46afb57b, add792d1, f62879c4, 21ddbe88, d4589dbd, a99fa5db, 4552145c, 1c5ab0d5, 17e523cc, 08fd4b2c, 29a07d0a, d1f99c26, 9955ce8f, 93fadd51, daae245f, 943efcb1, 2bd32b92, f13b479b, 2ee420f2, 3d8840c8, 59257d24, 5b138801, 5dc7dbfd, 63e1a6a5, 6ed03274, a12be084, a8bfea75, c1a56c5c, c244221e, cfeaa970, e744c0b9]
locked: [pc-1, pc-2, pc-3]
