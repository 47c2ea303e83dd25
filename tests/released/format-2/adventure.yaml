# A Delvepress adventure. Change anything, then print it again with `delvepress render`.
# <npc-2.name> and the like are filled in when printing.
delvepress: 2
seed: released
title: There Is Always One More Spoon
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
  - pack
print: {paper: letter, ink: mono, look: whale, card_size: bridge, backs: fold, manual_duplex: same}
story:
  premise: washing-up/there-is-always-one-more-spoon
  patron:
    name: Gaiter
    pronouns: she/her
    role: Giant’s lodger
    look: Has been eating soup out of a thimble, with a leaf.
  reward: 6
  job: fetch
  hook: The giant has sworn to do the hoovering as soon as the washing-up is finished, and your village is the carpet. <patron.name> the <patron.role> offers <story.pay> to anyone who steals <prize.name>, so that it never can be. You owe <party.owed> to <party.creditor>, who would follow you up the hose.
  success: The giant counts the spoons, sighs, and goes for a lie-down. <patron.name> pays <story.pay>. The village is safe for another century.
  costly: The washing-up is never finished, but the giant has seen you, and puts down little trays of poison. <patron.name> says they are not bad on toast.
  failure: There is a long silence from the kitchen. Then, from the cupboard under the stairs, a sound of unwinding flex.
  outcome: costly
  leverage:
  - kind: secret
    room: room-2
    npc: npc-1
    text: <npc-1.secret>
  - kind: object
    room: room-4
    name: A slice of lemon
    text: Squeeze it at <boss.name>, who faints at anything fresh.
  - kind: favour
    room: room-5
    npc: npc-2
    text: Once combed <boss.name> for a wedding, and will call that in when you whistle.
  rumours:
  - text: Nobody should face <boss.name> without first searching <room-4.title>.
    truth: true
    room: room-4
  - text: <room-3.rumour>
    truth: true
    room: room-3
  - text: <room-4.lie>
    truth: false
    room: room-4
  - text: <room-2.lie>
    truth: false
    room: room-2
  - text: <room-1.rumour>
    truth: true
    room: room-1
  - text: <boss.name> cannot abide lemon.
    truth: true
    room: room-6
    entry: washing-up/there-is-always-one-more-spoon
party:
  debt: 10
  entry: core/mill-pond
  creditor: The thing in the millpond
  terms: Every morning the wet footprints stop one stair nearer your bed.
  earned: 2
  characters:
  - id: pc-1
    entry: core/cultist
    player: 1
    spare: false
    name: Thatch
    pronouns: he/him
    d66: 66
    background: Cultist
    knacks: [charm, nerve]
    hp: 5
    armour: 0
    gear:
    - Ceremonial sickle
    - High Priest’s hat, slightly chewed
    - Rubber tentacle, for processions
    - Tea urn
    gear_knacks:
    - {gear: Ceremonial sickle, knack: tinker}
    - {gear: 'High Priest’s hat, slightly chewed', knack: know}
    - {gear: 'Rubber tentacle, for processions', knack: float}
    - {gear: Tea urn, knack: float}
    blurb: When the Great Devourer came and devoured everyone, you were the only one who had read the name and stood at the back. You are now High Priest, choir and catering.
    contact: <npc-2.name> the <npc-2.role> took a leaflet once and is now your deputy.
    edges:
      background: You have edged round a real abyss, carrying tea.
      gear: You fling the rubber tentacle and its suckers take hold.
      plan: You stand at the back, near the door.
    dead: true
    died_in: room-2
    tags: [religion]
  - id: pc-2
    entry: core/beekeeper
    player: 2
    spare: false
    name: Mulch
    pronouns: she/her
    d66: 32
    background: Beekeeper
    knacks: [beasts, nerve]
    hp: 6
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
  - id: pc-3
    entry: core/rogue-necromancer
    player: 1
    spare: false
    name: Carbuncle
    pronouns: she/her
    d66: 61
    background: Rogue Necromancer
    knacks: [know, nerve]
    hp: 5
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
    contact: <npc-2.name> the <npc-2.role> said “we must have lunch” eight years ago. You have kept it free.
    edges:
      background: You breathe very little, so as to fit in.
      gear: The arm catches hold of something, then of you.
      plan: You stay close to anyone at all and agree with them.
    tags: [undead]
  - id: pc-4
    entry: core/temple-acolyte
    player: 1
    spare: true
    used: true
    name: Widgeon
    pronouns: they/them
    d66: 44
    background: Temple Acolyte
    knacks: [know, climb]
    hp: 5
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
  - id: pc-5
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
  room: room-2
  look: Rusted shut, smelling of soup. There is a funnel.
  want: To scratch a place just under the left shoulder blade.
  wanted:
    name: a long, bent knitting needle
    room: room-1
  tie: <npc-2.name> owns a long, thin, bendy knitting needle and won’t lend it.
  secret: Knows that <boss.name> shrinks back if you shout “Fetch the plunger”.
  hp: 5
  morale: 3
  reaction: hostile
  reactions:
    hostile: “Have at you! Come nearer. Left a bit. Have at you!” Topples across the only path.
    wary: “First the soup, varlet, then the tidings. Blow on it.” Kneels, over several minutes, to present the funnel.
    friendly: “I have faced that doorway since midwinter. None returneth dry.” Squeaks one finger towards it over the course of a minute.
    helpful: “Use me, friends. I am told I make a fair toboggan.” Falls flat and waits for you to get on.
  befriended: true
  tags: [confinement]
- id: npc-2
  entry: washing-up/lighthouse-keeper
  name: Quill
  pronouns: he/him
  role: Lighthouse keeper
  room: room-5
  look: Oilskins, a spyglass, and fingers like walnuts.
  want: To see a ship, just once, and warn it.
  wanted:
    name: half a walnut shell, with a sail
    room: room-1
  tie: <npc-1.name> has built a raft, and is too frightened of the rocks to sail.
  secret: He has been moving the rocks at night, to give himself a chance.
  hp: 3
  morale: 6
  reaction: friendly
  reactions:
    hostile: “Shipping only.” Turns the lamp full in your faces.
    wary: “What’s your tonnage?” Will trade directions for a turn at polishing the lamp.
    friendly: “Keep the fork to starboard.” Sketches the next hazard in grease.
    helpful: “You’re nearly a ship. Hold hands.” Guides you through with flags, weeping.
dungeon:
  name: The Giant’s Washing-Up
  landmark: ruin
  hoard: 2
  entrance: You climb a tea towel for most of the morning. From the top, crockery stretches to the horizon.
  way_out: Far above, a voice says “Right,” and pulls the plug. You come out among the nettles, very clean.
  hands:
  - [3D, 10S, 5D, 3S, 9S, 7H, 4D]
  - [7D, 10H, AD, 7C, 7S, QH, 6C]
  rooms:
  - id: room-1
    hand: 1
    scene: core/plank-of-good-family
    title: A Plank of Good Family
    hazard: falling
    difficulty: easy
    alcohol: false
    setting: plank
    props: [table, fork]
    cards: {base: 3D, raises: [], damage: [], traits: [], monsters: []}
    monsters: []
    treasures: []
    exits:
    - {to: room-2, by: tunnel, clue: <room-2.clue>}
    text: This plank was once the top table at a palace, and is now laid over a ditch. It tips off anyone who has not been announced. It is still set with eleven forks.
    short: A snobbish plank, once a palace table, over a ditch.
    ways:
    - knack: charm
      text: It believes any title, shouted from a doorway.
      short: get announced
    - knack: know
      text: Tread on the forks in the right order, from the outside in.
      short: the right forks
    miss: You put an elbow on it.
    clue: French polish, and a ditch
    rumour: The palace plank bears anyone who is announced with a title.
    checksums: 824-d1e-105-d9b-1af-af5-623-e64-087-189
  - id: room-2
    hand: 2
    scene: core/who-had-the-map
    title: Who Had the Map?
    hazard: falling
    difficulty: easy
    alcohol: false
    figurative: falling-out
    setting: quarrel
    props: [map]
    cards: {base: 7D, raises: [], damage: [], traits: [], monsters: []}
    monsters: []
    treasures: []
    exits:
    - {to: room-1, by: tunnel, clue: <room-1.clue>}
    - {to: room-3, by: ladder, clue: <room-3.clue>}
    - {to: room-4, by: stairs, clue: <room-4.clue>}
    text: A crack runs down this floor, and widens with every cross word. It closes a little in awkward silences. Nobody needs to bring up a borrowed comb, or apologise. Nobody was going to.
    short: A crack in the floor that widens when you bicker.
    ways:
    - knack: dodge
      text: Each awkward silence lasts exactly one jump.
      short: jump in the silences
    - knack: nerve
      text: An apology shuts it, provided there is no “but”.
      short: a real apology
    miss: You say “I just think it’s funny that”, and the floor goes.
    clue: A frosty silence, and cracking stone
    lie: A good frank row is what closes the crack in the floor.
    checksums: 37b-8d5-106-f74-545-d8f-88a-9fd-0d6-56c
  - id: room-3
    hand: 1
    scene: washing-up/soaking
    title: Left to Soak
    hazard: drowning
    difficulty: easy
    alcohol: false
    setting: vat
    liquid: grey
    props: [saucepan, spoon]
    cards: {base: 10S, raises: [], damage: [], traits: [4D], monsters: [3S]}
    monsters:
    - entry: core/pretender
      name: A very minor king
      penalty: 1
      body: royal
      lore: His realm has shrunk to one doormat. He lays it wherever you were about to step, then repels the invasion.
      business: planting a small flag in your lunch
    treasures:
    - entry: core/wish-refund
      name: A coin with the wish still on it
      helps: A child once wanted a pony. It arrives under you at the last second, very old.
      shape: coin
    exits:
    - {to: room-2, by: ladder, clue: <room-2.clue>}
    - {to: room-5, by: tunnel, clue: <room-5.clue>}
    text: A deep saucepan of cold grey water lies across the way. A wooden spoon leans on the rim. Islands of rice pudding drift by. The oldest has a lighthouse. Something soft is drifting up to make you squeal. A very minor king paddles past, planting a small flag in your lunch.
    short: A cold saucepan, with islands of rice pudding.
    ways:
    - knack: float
      text: The smaller islands can be paddled, over the natives’ objections.
      short: paddle an island
    - knack: heave
      text: The spoon would reach across, once unstuck from Tuesday.
      short: the wooden spoon
    miss: Down through the layers, one dinner at a time.
    clue: A smell of last year’s rice pudding
    rumour: The islands in the giant’s saucepan can be paddled.
    checksums: d11-2e7-44e-742-40f-c0a-858-cb8-233-a08
  - id: room-4
    hand: 2
    scene: core/second-hand-rainbow
    title: A Rainbow, Second Hand
    hazard: falling
    difficulty: difficult
    alcohol: false
    setting: rainbow
    props: [cloud]
    cards: {base: 7C, raises: [[10H]], damage: [], traits: [], monsters: [6C]}
    monsters:
    - entry: washing-up/an-elderly-sponge
      name: An elderly sponge
      penalty: 1
      body: blob
      lore: Has absorbed a great deal in its time, and will tell you about it if squeezed.
      business: oozing wisdom
    treasures:
    - entry: core/sky-hook
      name: A sky hook, finally in stock
      helps: Hangs on nothing at all. The apprentice who was sent for it came back aged eighty.
      shape: tool
    exits:
    - {to: room-2, by: stairs, clue: <room-2.clue>}
    - {to: room-5, by: tunnel, clue: <room-5.clue>}
    text: A used rainbow has been roped across the gorge, eighty feet up. Only the indigo is sound, if you can tell which that is. A small raincloud came with it, on a string. An elderly sponge slides down the arch, oozing wisdom.
    short: A high, worn-out rainbow. Only the indigo is sound.
    ways:
    - knack: know
      text: There is a rhyme for the order. This one is upside down.
      short: remember the rhyme
    - knack: float
      text: The raincloud lifts one, drizzling with the effort.
      short: the small raincloud
    miss: That was violet.
    clue: A faded glow, very high up
    lie: Keep to the red on the old rainbow. It wears best.
    checksums: aaf-474-0b2-2c5-b4d-65c-d48-f91-b36-912
  - id: room-5
    hand: 1
    scene: washing-up/rack
    title: One More Will Fit
    hazard: falling
    difficulty: difficult
    alcohol: false
    setting: stack
    cards: {base: 9S, raises: [[7H, 5D]], damage: [], traits: [], monsters: []}
    monsters: []
    treasures: []
    exits:
    - {to: room-3, by: tunnel, clue: <room-3.clue>}
    - {to: room-4, by: tunnel, clue: <room-4.clue>}
    - {to: room-6, by: stairs, clue: <room-6.clue>}
    text: The way on is over the drying rack, nine storeys of wet plates with a colander on top. The giant is proud of the arrangement. All of it rests on one teaspoon.
    short: Nine storeys of wet plates, resting on one teaspoon.
    ways:
    - knack: climb
      text: Spaghetti hangs from the colander. The giant is no perfectionist.
      short: dangling spaghetti
    - knack: dig-in
      text: Nothing can move while somebody holds the teaspoon.
      short: hold the teaspoon
    miss: The fall takes seconds. The clatter lasts until evening.
    clue: One small, thoughtful clink
    checksums: a0f-1a3-da5-bf0-8f3-0ff-000-000-b6a-60a
  - id: room-6
    hand: 2
    scene: washing-up/there-is-always-one-more-spoon
    title: The Bottom of the Bowl
    hazard: drowning
    difficulty: difficult
    alcohol: false
    setting: whirlpool
    cards: {base: QH, raises: [], damage: [7S], traits: [], monsters: [AD]}
    monsters:
    - id: boss
      entry: washing-up/there-is-always-one-more-spoon
      name: The Thing in the Plughole
      penalty: 3
      body: tentacled
      lore: Began as one grain of rice that would not go down. Has never forgotten it.
      business: made chiefly of hair and pleased to meet more
    treasures:
    - id: prize
      entry: washing-up/there-is-always-one-more-spoon
      name: The last teaspoon
      helps: Always turns up at the bottom, safe and sound. Be holding it.
      shape: spoon
    - entry: core/ship-in-bottle
      name: A ship in a bottle, still crewed
      helps: Pull the cork and forty tiny sailors row out to save you, singing.
      shape: bottle
    - entry: core/here-map
      name: A map with a movable YOU ARE HERE
      helps: Peel off the arrow and stick it on the far side. The glue is going.
      shape: scroll
    exits:
    - {to: room-5, by: stairs, clue: <room-5.clue>}
    text: <prize.name> circles the plughole, faster each time round. An upturned egg cup whirls after it through the suds, overtaken regularly by a pea. Everything worth grabbing has an edge on it. Below waits <boss.name>, made chiefly of hair and pleased to meet more.
    short: <prize.name>, at the brink of the plughole.
    ways:
    - knack: float
      text: The egg cup is a diving bell with eggy air.
      short: egg-cup diving bell
    - knack: tinker
      text: The pea is exactly the size of the plughole.
      short: pea as plug
    clue: A long, satisfied gurgle
    approach:
      title: Down the Tap
      hazard: falling
      text: The only way into the bowl is off the end of the tap. A drip is gathering there. The plug chain hangs a long jump away.
      short: The end of the tap, high above the bowl.
      miss: You land on the only dry thing in the sink.
      ways:
      - knack: nerve
        text: The drip leaves every minute and has room inside.
        short: ride the drip
      - knack: climb
        text: The chain is all footholds and old soap.
        short: the plug chain
    getaway:
      title: The Rubber Glove
      hazard: drowning
      text: A barn-sized yellow hand comes down, feeling about for stragglers, and the water goes over your heads. It has a loose cuff, and flinches at anything soggy.
      short: A giant rubber glove, feeling about for stragglers.
      miss: You are wrung out with the dishcloth.
      ways:
      - knack: dodge
        text: The cuff gapes as it turns. It is dry inside.
        short: into the cuff
      - knack: charm
        text: Pass for wet bread and be flung clear.
        short: pass for wet bread
    checksums: 3f4-360-1ee-7a8-000-18c-000-000-896-fc7
subtitle: A *soaking* for two players
credits: [Written for the washing-up rota.]
sections:
- title: What is in the teapot
  text: Roll **once**.
  table: [Tea, A newt, More tea, The deeds to the house]
  after: room-1
