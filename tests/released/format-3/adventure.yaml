# A Delvepress adventure. Change anything, then print it again with `delvepress render`.
# <npc-2.name> and the like are filled in when printing.
delvepress: 3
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
  complexity: mixed
  danger: gentle
  avoid: [spiders]
  pack:
  - pack
  minutes: 75
  job: fetch
print: {paper: letter, ink: mono, pictures: all, card_size: bridge, backs: fold}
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
  goal: Fish <prize.name> out of the bowl, and bring it home.
  success: The giant counts the spoons, sighs, and goes for a lie-down. <patron.name> pays <story.pay>. The village is safe for another century.
  costly: The washing-up is never finished, but the giant has seen you, and puts down little trays of poison. <patron.name> says they are not bad on toast.
  failure: There is a long silence from the kitchen. Then, from the cupboard under the stairs, a sound of unwinding flex.
  outcome: costly
  leverage:
  - kind: secret
    room: room-2
    npc: npc-1
    text: <npc-1.secret>
  - kind: favour
    room: room-4
    npc: npc-2
    text: Once combed <boss.name> for a wedding, and will call that in when you whistle.
  - kind: object
    room: room-5
    name: A slice of lemon
    text: Squeeze it at <boss.name>, who faints at anything fresh.
  - kind: object
    room: room-7
    name: A bent wire coat hanger
    text: Just hold it up. <boss.name> remembers last time.
  rumours:
  - text: Nobody should face <boss.name> without first searching <room-5.title>.
    truth: true
    room: room-5
  - text: <room-7.rumour>
    truth: true
    room: room-7
  - text: <boss.name> cannot abide lemon.
    truth: true
    entry: washing-up/there-is-always-one-more-spoon
  - text: <room-1.rumour>
    truth: true
    room: room-1
  - text: <room-3.rumour>
    truth: true
    room: room-3
  - text: <room-2.lie>
    truth: false
    room: room-2
party:
  debt: 10
  entry: core/mill-pond
  creditor: The thing in the millpond
  terms: Every morning the wet footprints stop one stair nearer your bed.
  spent: 1
  characters:
  - id: pc-1
    entry: core/cultist
    player: 1
    spare: false
    name: Thimble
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
    tags: [religion]
    checksums: 088216ce9f77cc67cdbfa55dec165fc45a1d5ad4f7c72
    new_scars:
    - A flat ear
  - id: pc-2
    entry: core/beekeeper
    player: 2
    spare: false
    name: Muddle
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
    dead: true
    died_in: room-2
    tags: [insects]
    checksums: 28a5e456f5796ad8e38e99bfa9d99bb326fd8b8bf4693fcfb3
  - id: pc-3
    entry: core/bombardier
    player: 1
    spare: false
    name: Candle
    pronouns: she/her
    d66: 56
    background: Bombardier
    knacks: [tinker, heave]
    hp: 5
    armour: 1
    gear:
    - Brace of pistols
    - Four bombs in knitted bonnets
    - Long coil of fuse
    - Sandbag waistcoat (armour)
    gear_knacks:
    - {gear: Brace of pistols, knack: dodge}
    - {gear: Four bombs in knitted bonnets, knack: heave}
    - {gear: Long coil of fuse, knack: tinker}
    - {gear: Sandbag waistcoat (armour), knack: dig-in}
    blurb: You make bombs by hand and grow too fond of them to light them. The eldest is twelve now, and beginning to sweat.
    contact: <npc-2.name> the <npc-2.role> minded the eldest for a weekend and went grey.
    edges:
      background: You walk as smoothly as anyone alive.
      gear: You climb down the fuse, having checked the end.
      plan: You go gently, so as not to wake the bombs.
    checksums: 088211291f1d08d28a5e3e6a3522025b41496cd89f140fcfb3
  - id: pc-4
    entry: core/political-agitator
    player: 1
    spare: true
    name: Widgeon
    pronouns: they/them
    d66: 43
    background: Political Agitator
    knacks: [charm, dig-in]
    hp: 5
    armour: 1
    gear:
    - Silver-plated pitchfork
    - Speaking trumpet
    - Tailored rags, quilted (armour)
    - Hamper from home, containing your degree
    gear_knacks:
    - {gear: Silver-plated pitchfork, knack: heave}
    - {gear: Speaking trumpet, knack: charm}
    - {gear: 'Tailored rags, quilted (armour)', knack: dig-in}
    - {gear: 'Hamper from home, containing your degree', knack: know}
    blurb: You want the aristocracy swept away, and Mummy has been marvellous about it. Your degree in Leisure has never got you a job, so you feel very close to the unemployed.
    contact: <npc-1.name> the <npc-1.role> used to cut up your toast, and hates being called comrade.
    edges:
      background: People like you somehow always end up on top.
      gear: You sit in the hamper until things improve.
      plan: You call for sacrifices and offer to hold the coats.
    checksums: 055a80882124ffb28a5e3120b6d83a8220e89e6de787bebc9c
  - id: pc-5
    entry: core/highwayman
    player: 1
    spare: true
    name: Lug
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
    checksums: 0d048131db4b8964c4af4fe6966cda9d99bd5ad4ec321
  - id: pc-6
    entry: core/rat-catcher
    player: 2
    spare: true
    name: Sedge
    pronouns: they/them
    d66: 21
    background: Rat-Catcher
    knacks: [beasts, dig-in]
    hp: 6
    armour: 0
    gear:
    - Knobbed stick
    - Small fierce dog with a twitch
    - Rat, your business partner
    - Ball of trouser string
    gear_knacks:
    - {gear: Knobbed stick, knack: heave}
    - {gear: Small fierce dog with a twitch, knack: beasts}
    - {gear: 'Rat, your business partner', knack: know}
    - {gear: Ball of trouser string, knack: tinker}
    blurb: You have caught the same rat four hundred times, and split the fee with it. Your small, furious dog is not in on this and is close to a breakdown.
    contact: <npc-1.name> the <npc-1.role> has paid you nine times and is starting to recognise the rat.
    edges:
      background: You leave sinking things at just the right moment.
      gear: Tied at the ankles, your trousers hold a lot of air.
      plan: You send the rat ahead and follow if it comes back.
    tags: [rats]
    checksums: 1a32d24ffb50398531418ef5d96bf19d99bc2589dc9bd
  - id: pc-7
    entry: core/mime
    player: 2
    spare: true
    name: Brine
    pronouns: she/her
    d66: 12
    background: Mime
    knacks: [climb, charm]
    hp: 4
    armour: 0
    gear:
    - Invisible pipe wrench
    - Invisible length of hose
    - Invisible plunger
    - Invisible sandwiches, not your kind
    gear_knacks:
    - {gear: Invisible pipe wrench, knack: tinker}
    - {gear: Invisible length of hose, knack: float}
    - {gear: Invisible plunger, knack: climb}
    - {gear: 'Invisible sandwiches, not your kind', knack: dig-in}
    blurb: Everything you own is invisible. You put your pack down in a busy market two years ago and are fairly sure that the one you picked up is a plumber’s.
    contact: <npc-2.name> the <npc-2.role> once tripped over your luggage and has never been believed.
    edges:
      background: You lean on a wall that ought to be there.
      gear: You breathe through the invisible hose, once you find the end.
      plan: You explain a brilliant scheme in gestures. Any guess will do.
    checksums: 0e56b1b21a55a236ac99745417b8b7d12dfd8fcefcfb3
npcs:
- id: npc-1
  entry: washing-up/lighthouse-keeper
  name: Gargle
  pronouns: he/him
  role: Lighthouse keeper
  room: room-2
  look: Oilskins, a spyglass, and fingers like prunes.
  want: To keep the hatch clear. He is expecting a parcel back.
  wanted:
    link: link-1
    used: false
  secret: Knows that <boss.name> shrinks back if you shout “Fetch the plunger”.
  hp: 5
  morale: 3
  reaction: hostile
  reactions:
    hostile: “Shipping only.” Turns the lamp full in your faces.
    wary: “What’s your tonnage?” Will trade directions for a turn at polishing the lamp.
    friendly: “Keep the fork to starboard.” Sketches the next hazard in grease.
    helpful: “You’re nearly a ship. Hold hands.” Wades in ahead with flags, weeping.
  befriended: true
  checksums: 088210fcda1b5622a0fc2ce75347e03d829405d8b904fbd26fbf2cbd5ad4e4ef1
- id: npc-2
  entry: core/scarecrow-on-holiday
  name: Quill
  pronouns: he/him
  role: Scarecrow on holiday
  room: room-4
  look: Turnip head, straw cuffs, a loud shirt. Arms permanently out.
  want: To have a delivery sent down. It has been on his conscience since May.
  wanted:
    link: link-1
    used: true
  hp: 3
  morale: 6
  reaction: friendly
  reactions:
    hostile: “Get orf my land. Sorry, habit. Still, get orf.” Looms up suddenly just as you jump.
    wary: “Do my back, and I’ll tell you what I’ve seen.” Nods towards a bottle of creosote.
    friendly: “I’m good at watching. That bit of floor moved on Sunday.” Swings round in the draught until pointing at it.
    helpful: “Land on me. I get restuffed every autumn anyway.” Pulls out his own middle and spreads it below.
  checksums: 2b6fb32d1442dad745ae7c7bc85473855eeb3971d5ad4ed104f7679f9f1a
dungeon:
  name: The Giant’s Washing-Up
  hoard: 2
  entrance: You climb a tea towel for most of the morning. From the top, crockery stretches to the horizon.
  way_out: Far above, a voice says “Right,” and pulls the plug. You come out among the nettles, very clean.
  hands:
  - [3D, 10S, 5D, 3S, 9S, 7H, 4D, 7D, 10H, AD, 7C]
  - [7S, QH, 6C, KC, 8C, 8H, KS, QC, JD, JC, 8D]
  rooms:
  - id: room-1
    hand: 2
    scene: core/obvious-rug
    title: An Obvious Rug
    hazard: falling
    difficulty: easy
    alcohol: false
    setting: trapdoor
    props: [rug, footprint]
    cards: {base: 8C, raises: [], damage: [6C], traits: [], monsters: []}
    monsters: []
    treasures: []
    exits:
    - {to: room-2, by: tunnel, clue: <room-2.clue>}
    text: A rug sags in the middle of the floor, between you and the door. It is so obviously a trapdoor that you will want to go round. The builder knew that. His own muddy footprints are still here.
    short: An obvious trapdoor. Unless that’s what the builder wanted.
    injury: The short drop ends in carpet tacks.
    ways:
    - knack: know
      text: The footprints show how he got out, after two false starts.
      short: the builder’s footprints
    - knack: nerve
      text: Straight across the middle of the rug. Nobody would.
      short: straight over the rug
      find: A very suspicious little rug
    miss: It was the other one. It would always have been the other one.
    clue: A sagging rug, and stifled giggling
    rumour: The builder left his footprints on the safe way through the rug room.
    checksums: 0b5153719a4ccc94d60352cfc6b83d702fe7cc2691a9f962f4a199fba2c1bde93beed8c92ebdff2fe0904e5858edce5f0be0f8241
  - id: room-2
    hand: 1
    scene: core/who-had-the-map
    title: Who Had the Map?
    hazard: falling
    difficulty: easy
    alcohol: false
    figurative: falling-out
    setting: quarrel
    props: [map]
    cards: {base: 7H, raises: [], damage: [], traits: [7D], monsters: []}
    monsters: []
    treasures: []
    exits:
    - {to: room-1, by: tunnel, clue: <room-1.clue>}
    - {to: room-3, by: ladder, clue: <room-3.clue>}
    - {to: room-4, by: chute, clue: <room-4.clue>, secret: true, way: 2}
    text: A crack runs across the floor between you and the door, and widens with every cross word. It closes a little in awkward silences. Nobody needs to bring up a borrowed comb, or apologise. Nobody was going to.
    short: A crack in the floor that widens when you bicker.
    insults:
    - You start with “I just think it’s funny that”.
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
    checksums: 086560f4fb1036813fb9193021cbae414c341f834781351d5e6a42a8dc0b92e61a199fb890fce276e5eb5ebd2df3be8f5a81f8241
  - id: room-3
    hand: 2
    scene: core/swashbucklers-chandelier
    title: The Swashbuckler’s Chandelier
    hazard: falling
    difficulty: difficult
    alcohol: false
    setting: swing
    props: [sword]
    cards: {base: QH, raises: [], damage: [KS, JC], traits: [JD], monsters: []}
    monsters: []
    treasures:
    - entry: core/reformed-wisp
      name: A reformed will-o’-the-wisp
      helps: Leads you along the safe path, trembling with the effort.
      worth: fine
      shape: lamp
    - entry: core/tree-ring
      name: A ring taken out of an oak
      helps: It was a very good year. Your toes put down roots in anything.
      worth: princely
      shape: ring
    exits:
    - {to: room-2, by: ladder, clue: <room-2.clue>}
    - {to: room-4, by: tunnel, clue: <room-4.clue>}
    text: You are on one high balcony, and the door is on another. Between them hangs a chandelier, by one screw, which is turning. Every duellist for a century has swung on it. Their dropped swords stick out all round the wall.
    short: A lofty hall, and a chandelier on its last screw.
    injury: The swing ends, by tradition, through a closed window.
    insults:
    - You cry “Ha!” and lunge, to make small points.
    ways:
    - knack: dodge
      text: There is one swing left in it. Let go on the “Ha!”
      short: one last swing
    - knack: climb
      text: The swords make a springy sort of staircase.
      short: swords in the wall
    miss: You are still holding the chandelier. The ceiling is not.
    clue: Tinkling, and a trickle of plaster
    rumour: The duellists’ old swords make steps round the chandelier hall.
    checksums: 051c508656148521ec2d25ec72d3ea3030e3b7e3423f361bd2647d46511e69ed8886828b99a8f472a199fab780ae9ddafb2fbcf07c206ecf38ad39c8d544bda440e9944fd697fe78a
  - id: room-4
    hand: 2
    scene: washing-up/rack
    title: One More Will Fit
    hazard: falling
    difficulty: difficult
    alcohol: false
    setting: stack
    cards: {base: QC, raises: [], damage: [], traits: [], monsters: [7S]}
    monsters:
    - entry: core/pretender
      name: A very minor king
      penalty: 1
      body: royal
      lore: His realm has shrunk to one doormat. He lays it wherever you were about to step, then repels the invasion.
      text: A very minor king eyes the teaspoon, annexing your foothold.
      business: annexing your foothold
      creature: {size: medium, hide: soft, pace: steady, moves: walks, mettle: firm, attack: small flag}
      wants: one more square foot
      trick: Annexes the ground under you, and pulls it out.
      effect: topples
    treasures:
    - entry: core/dunce
      name: A dunce’s cap of real distinction
      helps: The wearer cannot grasp gravity, however slowly it is explained.
      worth: modest
      shape: hat
    exits:
    - {to: room-3, by: tunnel, clue: <room-3.clue>}
    - {to: room-5, by: ladder, clue: <room-5.clue>}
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
    clue: Stacked plates, and one thoughtful clink
    checksums: 03878152b7183931bf3c3521a391f03ed2640e724371f43e5d456f351c5b5a5aa5d45b61bd263ac164d957419c88e73a199fa6e7ea9f52ab5b6abc71babaad73ebd97b5ef52c
  - id: room-5
    hand: 1
    scene: core/this-is-not-a-step
    title: This Is Not a Step
    hazard: falling
    difficulty: easy
    alcohol: false
    setting: ladder
    props: [ladder, mouse]
    cards: {base: 10H, raises: [], damage: [9S], traits: [], monsters: []}
    monsters: []
    treasures: []
    exits:
    - {to: room-4, by: ladder, clue: <room-4.clue>}
    text: An eight-foot ladder leads up to the hatch. Every rung is stamped THIS IS NOT A STEP, and about half are telling the truth. Mice have been nibbling those. The side rails make no claims.
    short: A ladder on which half the rungs are not steps.
    injury: One rung is a saw.
    ways:
    - knack: beasts
      text: Let the mice go first. They eat whatever isn’t a step.
      short: send the mice first
      find: A rung that’s really a breadstick
    - knack: climb
      text: The side rails can be shinned, ignoring the rungs entirely.
      short: shin the side rails
    miss: That one was a breadstick.
    clue: Snapped rungs, smelling faintly of bread
    tags: [rats]
    checksums: 194eb1e5da27eae3355d349724ab9061bd2858608853f9abd79fef8a199fb0bd5b5e3eb7ab6c687ee369ce72eeec06cfbfa3
  - id: room-6
    hand: 1
    scene: core/aunties-home-made
    title: Auntie’s Home-Made
    hazard: drowning
    difficulty: easy
    alcohol: true
    setting: barrel
    liquid: green
    props: [aspidistra, wine bottle]
    cards: {base: 3S, raises: [], damage: [], traits: [3D], monsters: [10S]}
    monsters:
    - entry: washing-up/an-elderly-sponge
      name: An elderly sponge
      penalty: 1
      body: sponge-beast
      lore: Has absorbed a great deal in its time, and will tell you about it if squeezed.
      text: An elderly sponge tops up the cask, oozing wisdom.
      business: oozing wisdom
    treasures:
    - entry: core/darning-needle
      name: A darning needle for large holes
      helps: Draws the edges of a pit together. The room looks puckered afterwards.
      worth: trifling
      shape: tool
    exits:
    - {to: room-4, by: stairs, clue: <room-4.clue>}
    - {to: room-7, by: tunnel, clue: <room-7.clue>}
    - {to: room-8, by: ladder, clue: <room-8.clue>}
    text: The hatch is at the bottom of a huge cask of Auntie’s runner bean wine. Every bottle ever accepted with a brave smile has ended up here. Auntie hovers with a glass, beside a doomed pot plant.
    short: A cask of Auntie’s runner bean wine, over the hatch.
    insults:
    - Your brave smile has stuck.
    ways:
    - knack: charm
      text: Praise it enough and Auntie bottles gallons for you to take home.
      short: flatter Auntie
      find: A bottle of Auntie’s worst
    - knack: dodge
      text: The pot plant takes a bucketful whenever she blinks.
      short: the doomed pot plant
    miss: Your throat closes in self-defence, a little too late.
    clue: A deep cask, and a dead plant
    tags: [alcohol]
    checksums: 086561a7682440028aa32a0922ce322e80b30bfc3361943e964aa8262734676e17ae7f83fdc8410b891d68e94c9557f9a2ed9db469eedf9f408aa8dab1fc5d6e48f0876fa866
  - id: room-7
    hand: 2
    scene: washing-up/soaking
    title: Left to Soak
    hazard: drowning
    difficulty: easy
    alcohol: false
    setting: vat
    liquid: grey
    props: [saucer, spoon]
    cards: {base: 8D, raises: [], damage: [], traits: [8H], monsters: [KC]}
    monsters:
    - entry: core/caber-ogre
      name: An ogre in training
      penalty: 2
      body: golem
      lore: Came fourth in the caber last year and cannot afford a tree to practise with. You are a little short, but beautifully straight.
      text: An ogre in training paddles past, marking where the last one landed.
      business: marking where the last one landed
      creature: {size: large, hide: tough, pace: slow, moves: walks, mettle: firm, attack: practice swing}
      wants: a personal best
      trick: Tosses you end over end, and paces it out.
      effect: topples
    treasures:
    - entry: core/retired-lemming
      name: A lemming who thought better of it
      helps: Rides in your pocket and talks you through edges, as one who has been there.
      worth: trifling
      shape: creature
    - entry: core/teacup-storm
      name: A teacup with the storm still in it
      helps: Point it behind you and lift the saucer. Expect gales, with some sugar later.
      worth: modest
      shape: cup
    exits:
    - {to: room-6, by: tunnel, clue: <room-6.clue>}
    - {to: room-8, by: ladder, clue: <room-8.clue>}
    text: A deep saucepan of cold grey water lies between you and the door. A wooden spoon leans on the rim. Islands of wedding cake drift by. The oldest has a lighthouse.
    short: A cold saucepan, with islands of wedding cake.
    insults:
    - Something soft touched you. Keep shuddering.
    ways:
    - knack: float
      text: The smaller islands can be paddled, over the natives’ objections.
      short: paddle an island
    - knack: heave
      text: The spoon would reach across, once unstuck from Tuesday.
      short: the wooden spoon
      find: A splinter like an oar
    miss: Down through the layers, one dinner at a time.
    clue: A smell of last year’s wedding cake
    rumour: The islands in the giant’s saucepan can be paddled.
    checksums: 013c3046e016cf4183931918e210b440a7b44d35498965a5aa6c4d5790037b9ff7e380811b483067833d183fdc90b8995f99985859b7bfa124db1fc5b2acfb6e0abd752be9d7c308ac8899d751ed7c15e1a0de9c4bedfc7ee0e1f0a9ff6ac8
  - id: room-8
    hand: 1
    scene: washing-up/there-is-always-one-more-spoon
    title: The Bottom of the Bowl
    hazard: drowning
    difficulty: easy
    alcohol: false
    setting: whirlpool
    cards: {base: 7C, raises: [], damage: [], traits: [4D, 5D], monsters: [AD]}
    monsters:
    - id: boss
      entry: washing-up/there-is-always-one-more-spoon
      name: The Thing in the Plughole
      penalty: 3
      body: tentacled
      lore: Began as one grain of rice that would not go down. Has never forgotten it.
      text: Below waits <boss.name>, made chiefly of hair and pleased to meet more.
      business: made chiefly of hair and pleased to meet more
    treasures:
    - id: prize
      entry: washing-up/there-is-always-one-more-spoon
      name: The last teaspoon
      helps: Always turns up at the bottom, safe and sound. Be holding it.
      shape: spoon
    - entry: washing-up/a-soap-bubble-with-a-door
      name: A soap bubble with a door
      helps: Seats one. Do not lean on the walls, or slam it.
      shape: bottle
    - entry: washing-up/the-finger-of-a-rubber-glove
      name: The finger of a rubber glove
      helps: Keeps you perfectly dry, apart from the inside, which has never been dry.
      shape: cloth
    - entry: washing-up/a-crumb-of-burnt-on-egg
      name: A crumb of burnt-on egg
      helps: Press it to any surface and hang on. No power on earth will shift it.
      shape: food
    exits:
    - {to: room-6, by: ladder, clue: <room-6.clue>}
    - {to: room-7, by: ladder, clue: <room-7.clue>}
    text: <prize.name> glints beside the plughole, under three fathoms of tepid gravy-water. An upturned egg cup drifts by, and then a pea.
    short: <prize.name>, at the brink of the plughole.
    insults:
    - You bit your tongue, and talk round it.
    - Something went down your neck, and is exploring.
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
      text: A barn-sized rubber glove blocks your way out, feeling about for stragglers, and the water goes over your heads. It has a loose cuff, and flinches at anything soggy.
      short: A giant rubber glove, feeling about for stragglers.
      miss: You are wrung out with the dishcloth.
      ways:
      - knack: dodge
        text: The cuff gapes as it turns. It is dry inside.
        short: into the cuff
      - knack: charm
        text: Pass for wet bread and be flung clear.
        short: pass for wet bread
    checksums: 066d1086560a8be0dc221647c1c89d204b9216d9242592b11b2ce322e0da2f73f380ef42e3048f1c4f9e4564245664a5a9d661bd272aef7768d832c083fdc886ba888748ad8c8d4638e55c8f88a9216992db2996669bcc69efe7a124da199fa4f67a5492b95e1c5f86c78f6ca1abd03abda134dd138e3f3aedbdcf1bdbf3ea9f4967f8241fc24bfe161
  links:
  - id: link-1
    entry: core/tradesmen
    kind: shortcut
    room: room-4
    name: The tradesmen’s entrance
    action: Pass as groceries
    text: A hatch marked DELIVERIES slides things straight down to the last room. It takes anything that lies still and looks like turnips.
    changes:
    - room: room-8
      scene: face
      text: You shoot out among the turnips, in the thick of things, and are not signed for.
      opens: true
    - room: room-5
      leverage: lost
    - room: room-7
      leverage: lost
    decision: used
checksums: 024730707a0c5a01369713c3615c2416127201f22240b3093c3e1034b2374b7555149d566b056fbc60a93616d26b1a86c78271809832eb93fe6958d298c399bafdaf392c4527da5f7ea7a7f0b35f6eb1fcfb3
art:
  look:
    accent: '#0b6e75'
    liquid: '#cfe6a8'
    font: script
    walls:
      around: saucer
      back: tiles
      roof: dome
    ornaments:
    - suds
    - spikes
    - tiles
    friezes:
      suds: =3 water oval 20,28 17 | 56,20 12 | 84,32 11
  site:
    outline: poly 60,170 890,170 860,560 790,640 160,640 90,560
    sheet: 950,690
    sway: 0,0
    entrance: left
    door: 130,128 130,170
    far_end: 700,672 700,640
    party: 68,150
    materials:
      hull: earth
      wall: sea
      floor: planks
      back: crockery
      roof: 0,0 1,0
      thickness: 12.0
      rounding: 8.0
    behind: "# The sink, its tap, and what sticks out of the suds.\nput saucer 330,200 1.7 -14\nput sponge-beast 480,166 1.3\n=30 line 800,160 800,60 770,30 690,30 660,60; =22 chalk 800,160 800,60 770,30 690,30 660,60\nwater box 649,64 671,170; red box 770,96 830,112\n=3 paper poly 36,156 914,156 882,570 802,662 148,662 68,570\npaper puff 30 190,160 230,128 420,140 600,130 740,136 760,160\n=3 red box 24,150 926,168\nstrew 5 bubbles 2 180,60 620,110"
    patterns:
      crockery:
        strokes: =.4 line oval 12,12 10 | 12,12 6
        size: 46,40
        stagger: 0.5
        keep: 0.5
  cover:
    size: 100,110
    title: above
    ground: tiling
    strokes: "put saucer 26,84 .4 -12\n=5 line 88,72 88,22 82,14 70,14 66,20; =3 chalk 88,72 88,22 82,14 70,14 66,20\nwater box 64,21 68,70\nput boss 48,76 .5                 # the adventure's own\npaper puff 7 8,74 14,64 36,68 60,66 84,63 92,74\npaper poly 8,74 92,74 84,104 16,104; red box 5,71 95,77\nput prize 50,101 .2\nput flail 20,40 .15 160; put hang 77,24 .14"
  drawings:
    sponge-beast: "both bold poly 38,80 34,98 24,98          # legs\nboth bold 16,56 5,48 3,34                 # arms\nwater puff 18 14,30 86,30 86,82 14,82     # the sponge\nred box 14,16 86,30                       # its scourer\ndots 1.8 22,40 78,44 74,74 24,72\neyes 7 38,46 58,46\nink box 34,62 66,74; teeth 6 34,62 66,62"
    saucer: "=3.1 paper poly 100.0,50.0 99.0,59.8 96.2,69.1 91.6,77.8 85.4,85.4 77.8,91.6 69.1,96.2 59.8,99.0 50.0,100.0 40.2,99.0 30.9,96.2 22.2,91.6 14.6,85.4 8.4,77.8 3.8,69.1 1.0,59.8 0.0,50.0 1.0,40.2 3.8,30.9 8.4,22.2 14.6,14.6 22.2,8.4 30.9,3.8 40.2,1.0 50.0,0.0 59.8,1.0 69.1,3.8 77.8,8.4 85.4,14.6 91.6,22.2 96.2,30.9 99.0,40.2 100.0,50.0\n=5.2 blood poly 89.6,50.0 88.8,57.7 86.6,65.1 82.9,72.0 78.0,78.0 72.0,82.9 65.1,86.6 57.7,88.8 50.0,89.6 42.3,88.8 34.9,86.6 28.0,82.9 22.0,78.0 17.1,72.0 13.4,65.1 11.2,57.7 10.4,50.0 11.2,42.3 13.4,34.9 17.1,28.0 22.0,22.0 28.0,17.1 34.9,13.4 42.3,11.2 50.0,10.4 57.7,11.2 65.1,13.4 72.0,17.1 78.0,22.0 82.9,28.0 86.6,34.9 88.8,42.3 89.6,50.0\n=2.1 water poly 72.9,50.0 72.5,54.5 71.2,58.8 69.1,62.7 66.2,66.2 62.7,69.1 58.8,71.2 54.5,72.5 50.0,72.9 45.5,72.5 41.2,71.2 37.3,69.1 33.8,66.2 30.9,62.7 28.8,58.8 27.5,54.5 27.1,50.0 27.5,45.5 28.8,41.2 30.9,37.3 33.8,33.8 37.3,30.9 41.2,28.8 45.5,27.5 50.0,27.1 54.5,27.5 58.8,28.8 62.7,30.9 66.2,33.8 69.1,37.3 71.2,41.2 72.5,45.5 72.9,50.0"
identity: 1c21486de180
handouts:
- kind: poster
  entry: core/persons-wanted
  title: Persons wanted
  text: Must be able to start at once, and to stop suddenly.
  lines:
  - Swimmers preferred.
  - Non-swimmers considered briefly.
  - No references will be needed afterwards.
  foot: Do not remove this notice. It is wanted again next week.
- kind: demand
  entry: core/final-demand
  title: Final demand
  text: It has come to our notice that you are alive.
  lines:
  - To the sum first lent | some of it
  - To interest on the above | most of it
  - To one rope, returned shorter | extra
  - To worry | by the night
  - To this letter | see next letter
  foot: If you have already drowned, please disregard this notice and pay at the counter.
- kind: map
  entry: core/parish-survey
  title: The parish survey
  text: Begun by three surveyors and finished by one.
  foot: Depths were measured by listening.
- kind: paper
  entry: core/safety-notice
  form: notice
  found: A safety notice, face down.
  title: For your safety
  text: The management accepts nothing.
  lines:
  - Walk, do not plummet.
  - Visitors must not meddle with <link-1.name> in <link-1.where>, as it <link-1.effect>, and somebody will have to mop.
  - The handrail is for display.
  - It is forbidden to know the following about <room-4.label>. <room-4.first_way>
  - In an emergency, form an orderly heap.
  foot: By order of the late management.
