# A Delvepress adventure. Change anything, then print it again with `delvepress render`.
# <npc-2.name> and the like are filled in when printing.
delvepress: 1
seed: released
title: There Is Always One More Spoon
author: A Keeper
licence: CC BY 4.0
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
print: {paper: letter, ink: mono, card_size: bridge, backs: fold, blanks: 1}
story:
  premise: washing-up/there-is-always-one-more-spoon
  patron:
    name: Gaiter
    pronouns: she/her
    role: Giant’s lodger
    look: Has been eating soup out of a thimble, with a leaf.
  reward: 6
  hook: The giant has sworn to do the hoovering as soon as the washing-up is finished, and your village is the carpet. <patron.name> the <patron.role> offers <story.pay> to anyone who steals <prize.name>, so that it never can be. You owe <party.owed> to <party.creditor>, who would follow you up the hose.
  success: The giant counts the spoons, sighs, and goes for a lie-down. <patron.name> pays <story.pay>. The village is safe for another century.
  failure: There is a long silence from the kitchen. Then, from the cupboard under the stairs, a sound of unwinding flex.
  rumours:
  - text: <room-2.rumour>
    truth: true
    room: room-2
  - text: <room-4.rumour>
    truth: true
    room: room-4
  - text: <room-1.rumour>
    truth: true
    room: room-1
  - text: <room-3.lie>
    truth: false
    room: room-3
  - text: <room-5.lie>
    truth: false
    room: room-5
  - text: <boss.name> has the teaspoon, and is using it as a mirror.
    truth: true
    room: room-6
party:
  debt: 10
  creditor: The thing in the millpond
  terms: Every morning the wet footprints stop one stair nearer your bed.
  earned: 0
  characters:
  - id: pc-1
    player: 1
    spare: false
    name: Thatch
    pronouns: he/him
    d66: 66
    background: Cultist
    hp: 5
    armour: 0
    gear:
    - Ceremonial sickle
    - High Priest’s hat, slightly chewed
    - Rubber tentacle, for processions
    - Tea urn
    blurb: When the Great Devourer came and devoured everyone, you were the only one who had read the name and stood at the back. You are now High Priest, choir and catering.
    contact: <npc-2.name> the <npc-2.role> took a leaflet once and is now your deputy.
    edges:
      background: You have edged round a real abyss, carrying tea.
      gear: You fling the rubber tentacle and its suckers take hold.
      plan: You stand at the back, near the door.
    tags: [religion]
  - id: pc-2
    player: 2
    spare: false
    name: Mulch
    pronouns: she/her
    d66: 32
    background: Beekeeper
    hp: 6
    armour: 1
    gear:
    - Smoker on a heavy chain
    - Straw hive in a black ribbon
    - Lump of beeswax
    - Padded bee suit (armour)
    blurb: Custom says the bees must be told of every death. Since you took up adventuring they have asked you to save it for the end of the week.
    contact: <npc-1.name> the <npc-1.role> confided in you. You told the bees, and the bees told everyone.
    edges:
      background: You have been stung so often that you are buoyant.
      gear: You stop your nose, ears and seams with wax.
      plan: You send scouts and go where most come back from.
    tags: [insects]
  - id: pc-3
    player: 1
    spare: false
    name: Carbuncle
    pronouns: she/her
    d66: 61
    background: Rogue Necromancer
    hp: 5
    armour: 0
    gear:
    - Staff topped with a jawbone
    - Dead arm, supportive
    - Shroud for two
    - Chess set, white’s move since spring
    blurb: The college expelled you for raising the dead just to ask how they were. You have one friend left, an arm, and you worry that you are leaning on it.
    contact: <npc-2.name> the <npc-2.role> said “we must have lunch” eight years ago. You have kept it free.
    edges:
      background: You breathe very little, so as to fit in.
      gear: The arm catches hold of something, then of you.
      plan: You stay close to anyone at all and agree with them.
    tags: [undead]
  - id: pc-4
    player: 1
    spare: true
    name: Widgeon
    pronouns: they/them
    d66: 44
    background: Temple Acolyte
    hp: 5
    armour: 0
    gear:
    - Brass candlestick
    - Pot of temple glue
    - Long feather duster
    - A god’s nose, left over
    blurb: While dusting the Twelve you knocked off all their heads, and glued them back from memory. Since then the harvest has been stormy and the war has been very fertile.
    contact: <npc-1.name> the <npc-1.role> prayed for a baby and received a fleet.
    edges:
      background: You have clung to the outside of many a god.
      gear: You hold up the nose and threaten to drop it.
      plan: You move quickly and arrange to be found elsewhere.
    tags: [religion]
  - id: pc-5
    player: 1
    spare: true
    name: Lumber
    pronouns: he/him
    d66: 33
    background: Highwayman
    hp: 6
    armour: 0
    gear:
    - Rapier
    - Vast, caped riding coat
    - Tricorn hat, watertight
    - Hedgehog
    blurb: They built a bypass. You stood in the old road for two more years, magnificently dressed, and took eightpence and a hedgehog.
    contact: <npc-2.name> the <npc-2.role> was your last customer, and only wanted directions.
    edges:
      background: You can crouch in a flooded ditch all night.
      gear: Your coat opens out like a great, shabby bat.
      plan: You order the danger to stand, in a ringing voice.
  - id: pc-6
    player: 2
    spare: true
    name: Sedge
    pronouns: they/them
    d66: 23
    background: Protagonist
    hp: 6
    armour: 1
    gear:
    - Knuckledusters
    - Raw steak, for the eye
    - Studded jerkin (armour)
    - List of insults, by height
    blurb: For a small fee you will start a fight with anyone a client names. Last month a client gave your own name, and you are too professional to leave it.
    contact: <npc-1.name> the <npc-1.role> paid you to fight yourself and wants to see some progress.
    edges:
      background: You always get up on the count of nine.
      gear: You punch a handhold into whatever is nearest.
      plan: You ask the room what it thinks it’s looking at.
  - id: pc-7
    player: 2
    spare: true
    name: Brine
    pronouns: she/her
    d66: 13
    background: Acrobat
    hp: 4
    armour: 0
    gear:
    - Ash balancing pole
    - Spangled tights
    - Bag of hand chalk
    - Coil of slack rope
    blurb: You were the top of a human pyramid. The others left one by one for better jobs, so gently that you stayed up there until the Thursday. Heights do not trouble you, as it has only ever been the ground that hurt.
    contact: <npc-2.name> the <npc-2.role> was bottom left in the pyramid, and the first to go.
    edges:
      background: You can stand on anything that has shoulders.
      gear: Your pole reaches the bottom, or the sides, or a friend.
      plan: You stack the party in order of width and climb it.
npcs:
- id: npc-1
  name: Gannet
  pronouns: he/him
  role: Knight stuck in armour
  room: room-4
  look: Rusted shut, smelling of soup. There is a funnel.
  want: To scratch a place just under the left shoulder blade.
  tie: <npc-2.name> owns a long, thin, bendy knitting needle and won’t lend it.
  secret: Is the squire. Was only trying it on.
  hp: 5
  morale: 3
  reaction: hostile
  reactions:
    hostile: “Have at you! Come nearer. Left a bit. Have at you!” Topples across the only path.
    wary: “Post thy tribute through the visor.” Rattles with the offerings of earlier travellers.
    friendly: “I have faced that doorway since midwinter. None returneth dry.” Squeaks one finger towards it over the course of a minute.
    helpful: “Use me, friends. I am told I make a fair toboggan.” Falls flat and waits for you to get on.
  tags: [confinement]
- id: npc-2
  name: Quill
  pronouns: he/him
  role: Lighthouse keeper
  room: room-5
  look: Oilskins, a spyglass, and fingers like walnuts.
  want: To see a ship, just once, and warn it.
  tie: <npc-1.name> has built a raft, and is too frightened of the rocks to sail.
  secret: Knows that <boss.name> faints at the smell of lemon.
  hp: 3
  morale: 6
  reaction: friendly
  reactions:
    hostile: “Shipping only.” Turns the lamp full in your faces.
    wary: “What’s your tonnage?” Holds out a hand for harbour dues.
    friendly: “Keep the fork to starboard.” Sketches the next hazard in grease.
    helpful: “You’re nearly a ship. Hold hands.” Guides you through with flags, weeping.
dungeon:
  name: The Giant’s Washing-Up
  landmark: ruin
  entrance: You climb a tea towel for most of the morning. From the top, crockery stretches to the horizon.
  way_out: Far above, a voice says “Right,” and pulls the plug. You come out among the nettles, very clean.
  hands:
  - [3D, 10S, 5D, 3S, 9S, 7H, 4D]
  - [7D, 10H, AD, 7C, 7S, QH, 6C]
  rooms:
  - id: room-1
    hand: 1
    scene: core/higher-higher
    title: Higher, Higher
    hazard: falling
    difficulty: easy
    alcohol: false
    setting: swing
    cards: {base: 3D, raises: [], damage: [], traits: [], monsters: []}
    monsters: []
    treasures: []
    exits:
    - {to: room-2, by: tunnel, clue: <room-2.clue>}
    text: A child’s swing hangs over a shallow pit, moving by itself. Ride it across and jump off. It has gone over the bar before, and longs to again.
    short: Jump from a swing that wants to go over the bar.
    miss: You let go on the backswing.
    clue: A creak, a creak, a longer creak
    rumour: The old swing goes by itself, and does not know when to stop.
  - id: room-2
    hand: 2
    scene: washing-up/soaking
    title: Left to Soak
    hazard: drowning
    difficulty: easy
    alcohol: false
    setting: vat
    cards: {base: 7D, raises: [], damage: [], traits: [], monsters: []}
    monsters: []
    treasures: []
    exits:
    - {to: room-1, by: tunnel, clue: <room-1.clue>}
    - {to: room-3, by: ladder, clue: <room-3.clue>}
    - {to: room-4, by: stairs, clue: <room-4.clue>}
    text: You must swim a saucepan of cold grey water. Islands of mashed swede drift by. The oldest has a lighthouse.
    short: Swim a cold saucepan, between islands of mashed swede.
    miss: Down through the layers, one dinner at a time.
    clue: A smell of last year’s mashed swede
    rumour: The giant’s saucepan has been soaking long enough to have tides.
  - id: room-3
    hand: 1
    scene: core/laundry-chute
    title: The Laundry Chute
    hazard: falling
    difficulty: easy
    alcohol: false
    setting: slide
    cards: {base: 10S, raises: [], damage: [], traits: [4D], monsters: [3S]}
    monsters:
    - name: An elderly sponge
      penalty: 1
      body: blob
      lore: Has absorbed a great deal in its time, and will tell you about it if squeezed.
    treasures:
    - name: A bell with one long, flat note
      helps: Long and flat enough to walk on. Start running when it fades.
      shape: bell
    exits:
    - {to: room-2, by: ladder, clue: <room-2.clue>}
    - {to: room-5, by: tunnel, clue: <room-5.clue>}
    text: The only way down is the laundry chute, a short, twisting, well-starched ride. At the bottom is a big soft basket, except on washdays. Guess what day it is. You arrive inside a stranger’s combinations. An elderly sponge tumbles down behind, oozing wisdom.
    short: Ride the laundry chute. The basket is out.
    miss: You shoot out flat and are neatly folded by the wall.
    clue: One sock, crawling with static
    lie: There is always a soft basket under the laundry chute.
  - id: room-4
    hand: 2
    scene: core/chalk-ledge
    title: Drawn in Chalk
    hazard: falling
    difficulty: difficult
    alcohol: false
    setting: ledge
    cards: {base: 7C, raises: [[10H]], damage: [], traits: [], monsters: [6C]}
    monsters:
    - name: A haddock with new legs
      penalty: 1
      body: fish
      lore: First of its family to leave the sea, and far too proud to go back. It uses passers-by as a banister.
    treasures:
    - name: A wellington that is never full
      helps: Bail with it as long as you like. A distant village has started building an ark.
      shape: boot
    exits:
    - {to: room-2, by: stairs, clue: <room-2.clue>}
    - {to: room-5, by: tunnel, clue: <room-5.clue>}
    text: The builders drew a ledge on this wall, fifty feet up, to show where one should go. It is beautifully shaded. Edge along it. Your back is rubbing it out. A haddock with new legs follows with a duster, showing off its knees.
    short: Edge along a high ledge that is only drawn in chalk.
    miss: You reach the part that is only dotted.
    clue: Chalk dust, and the words “ledge here”
    rumour: The high ledge is only drawn on, and it smudges.
  - id: room-5
    hand: 1
    scene: core/maximum-load-one-ham
    title: Maximum Load One Ham
    hazard: falling
    difficulty: difficult
    alcohol: false
    setting: lift
    cards: {base: 9S, raises: [[7H, 5D]], damage: [], traits: [], monsters: []}
    monsters: []
    treasures: []
    exits:
    - {to: room-3, by: tunnel, clue: <room-3.clue>}
    - {to: room-4, by: tunnel, clue: <room-4.clue>}
    - {to: room-6, by: stairs, clue: <room-6.clue>}
    text: The only way down this ninety-foot shaft is the kitchen hoist. You lower yourself in a wicker basket, on a rope rated for one ham. Think light thoughts.
    short: Descend in a basket rated for one ham.
    miss: The rope parts strand by strand, one for each ham you are over.
    clue: A creaking pulley and cloves
    lie: The kitchen hoist once took a whole ox, and the cook.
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
      name: The Thing in the Plughole
      penalty: 3
      body: tentacled
      lore: Began as one grain of rice that would not go down. Has never forgotten it.
    treasures:
    - id: prize
      name: The last teaspoon
      helps: Always turns up at the bottom, safe and sound. Be holding it.
      shape: spoon
    - name: A ship in a bottle, still crewed
      helps: Pull the cork and forty tiny sailors row out to save you, singing.
      shape: bottle
    - name: A sword that longs to be back in a stone
      helps: Plunges into the nearest wall, and only the rightful king can shift it. Makes a lovely step.
      shape: blade
    exits:
    - {to: room-5, by: stairs, clue: <room-5.clue>}
    text: The last teaspoon circles the plughole, faster each time round. You must swim after it through the suds, overtaken regularly by a pea. Whatever you grab has an edge on it. Below waits the Thing in the Plughole, made chiefly of hair and pleased to meet more.
    short: Dive to the plughole for the last teaspoon.
    clue: A long, satisfied gurgle
