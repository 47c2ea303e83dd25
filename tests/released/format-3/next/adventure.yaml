# A Delvepress adventure. Change anything, then print it again with `delvepress render`.
# <npc-2.name> and the like are filled in when printing.
delvepress: 3
seed: quiet-sock-96
title: The Deposit Is Not Refundable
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
  - ../pack
  after: ..
  minutes: 75
print: {paper: letter, ink: mono, pictures: all, card_size: bridge, backs: fold}
story:
  premise: core/deposit
  patron:
    name: Ermine
    pronouns: he/him
    role: Retired pawnbroker
    look: Squints at everyone through a loupe, and sighs a figure.
  reward: 4
  job: deliver
  subject: the final demand, cut in stone
  previously: The business of the last teaspoon was a success, and the inquiry into it sits on Tuesday. Muddle did not survive “Who Had the Map?”, and had been carrying the biscuits. It will always be possible to pick out Thimble in a crowd. You made friends with Gargle, and there is no known way to undo it. You have got the debt down to 8 Crowns, and are becoming bores about it.
  hook: In the Giant’s Washing-Up you told Gargle, “If there’s ever anything.” There is. He owes <patron.name> the <patron.role> a favour, and you are it. Somewhere below lies <prize.name>, still not paid back, and every debt since has been its fault. <patron.name> offers <story.pay> if you carry down the final demand, which is granite, serve it on <boss.name>, and bring back the coin.
  goal: Serve the final demand, and take the coin from over the well.
  success: The demand is served. <patron.name> bites the coin, weeps, and pays you <story.pay>. For one afternoon all the debts in the world feel lighter. Yours to <party.creditor> is the first to recover.
  costly: The demand is served, and <boss.name> pays up, with money borrowed in your name. <patron.name> calls it a technical success. The reminders begin on Monday, in granite.
  failure: The demand comes back marked “Not known at this abyss”. <party.creditor> sends you a card of condolence, with the postage to pay.
  leverage:
  - kind: secret
    room: room-1
    npc: npc-1
    text: <npc-1.secret>
  - kind: favour
    room: room-2
    npc: npc-2
    text: Once stood guarantor for <boss.name>, and will come and stare when you say “Remember who signed?”
  - kind: object
    room: room-7
    name: An empty begging bowl
    text: Hold it out and ask for a loan. <boss.name> has never been on this end, and panics.
  - kind: object
    room: room-6
    name: A bailiff’s bowler hat
    text: Put it on, and start measuring the furniture. <boss.name> rushes to sit on things.
  rumours:
  - text: <room-1.lie>
    truth: false
    room: room-1
  - text: <room-2.rumour>
    truth: true
    room: room-2
  - text: <room-7.lie>
    truth: false
    room: room-7
  - text: Nobody should face <boss.name> without first searching <room-7.title>.
    truth: true
    room: room-7
  - text: <boss.name> has the money ready and is longing to settle up.
    truth: false
    entry: core/deposit
  - text: <room-4.rumour>
    truth: true
    room: room-4
party:
  debt: 8
  entry: core/mill-pond
  creditor: The thing in the millpond
  terms: Every morning the wet footprints stop one stair nearer your bed.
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
    contact: <npc-2.name> the <npc-2.role> drew you for the wanted poster, and was kind about the chin.
    edges:
      background: You have edged round a real abyss, carrying tea.
      gear: You fling the rubber tentacle and its suckers take hold.
      plan: You stand at the back, near the door.
    tags: [religion]
    scars:
    - A flat ear
    origin: 1/pc-1
  - id: pc-2
    entry: core/bombardier
    player: 1
    spare: false
    name: Candle
    pronouns: she/her
    d66: 56
    background: Bombardier
    knacks: [tinker, heave]
    hp: 6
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
    contact: <npc-2.name> the <npc-2.role> witnessed your signature for the thing in the millpond, and has felt awful since.
    edges:
      background: You walk as smoothly as anyone alive.
      gear: You climb down the fuse, having checked the end.
      plan: You go gently, so as not to wake the bombs.
    origin: 1/pc-3
  - id: pc-3
    entry: core/lumberjack
    player: 2
    spare: false
    name: Alum
    pronouns: she/her
    d66: 31
    background: Lumberjack
    knacks: [heave, float]
    hp: 4
    armour: 1
    gear:
    - Hatchet with a knitted cover
    - Log hook
    - Thick quilted shirt (armour)
    - Several sizes of flat hat
    gear_knacks:
    - {gear: Hatchet with a knitted cover, knack: tinker}
    - {gear: Log hook, knack: climb}
    - {gear: Thick quilted shirt (armour), knack: float}
    - {gear: Several sizes of flat hat, knack: dodge}
    blurb: You are too shy to shout. For years you murmured “timber” if there was a gap in the conversation, and now you have the whole forest to yourself.
    contact: <npc-2.name> the <npc-2.role> used to be a good deal taller, and blames you.
    edges:
      background: You step aside a moment before things land.
      gear: Your log hook bites into anything going past.
      plan: You quietly set off while the others are still arguing.
    checksums: 2726428a5e5d3567b8b78502d8758faba98eef3ff01cbfcfb3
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
    origin: 1/pc-4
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
    origin: 1/pc-5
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
    origin: 1/pc-6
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
    origin: 1/pc-7
npcs:
- id: npc-1
  entry: washing-up/lighthouse-keeper
  name: Gargle
  pronouns: he/him
  role: Lighthouse keeper
  room: room-1
  look: Oilskins, a spyglass, and fingers like prunes.
  want: To see somebody stand on the rug. He has worked so hard on it.
  wanted:
    link: link-1
    used: true
  secret: Knows that <boss.name> hides under the furniture if you knock three times and cough officially.
  hp: 5
  morale: 3
  reaction: helpful
  reactions:
    hostile: “Seven, we said. In the Giant’s Washing-Up. Seven o’clock.” Scrapes a plate at you, slowly, over the path.
    wary: “You’ve eaten, haven’t you? I can tell.” Talks to whoever has seconds.
    friendly: “You’re thinner than you were in the Giant’s Washing-Up. Sit.” Passes the local gossip, with the sprouts.
    helpful: “I saw you in the Giant’s Washing-Up. You’re not doing that again on an empty stomach.” Carries you across between courses.
  checksums: 088210ec2e0fcda1b5622386d2a0fc9f07fa3acab6739bf2cbd5ad4e6544f06b2
  origin: 1/npc-1
- id: npc-2
  entry: core/lighthouse-keeper-inland
  name: Ounce
  pronouns: they/them
  role: Inland lighthouse keeper
  room: room-2
  look: Oilskins, a lamp on the hat, turns round every nine seconds.
  want: To keep feet off the rug. It has just been beaten.
  wanted:
    link: link-1
    used: false
  hp: 5
  morale: 3
  reaction: hostile
  reactions:
    hostile: “Keep off! Keep off! I am a hazard to shipping!” Waits until you jump, then shines the hat in your eyes.
    wary: “Come at me like a schooner, and veer off. Then we’ll talk.” Answers in instalments, every nine seconds.
    friendly: “Next room, poor, becoming fatal. Occasionally moderate.” Gives the rest of the forecast in a wonderfully soothing voice.
    helpful: “Would you mind saying ‘Ahoy’? Oh, that’s lovely. Follow the beam.” Stops revolving for the first time, and falls over, still pointing.
  checksums: 021f60365a08821121f21fa662263224ffb2a0fc3cee33d82962225cd64c
dungeon:
  name: The Giant’s Washing-Up
  hoard: 4
  entrance: You climb a tea towel for most of the morning. From the top, crockery stretches to the horizon.
  way_out: Far above, a voice says “Right,” and pulls the plug. You come out among the nettles, very clean.
  hands:
  - [3H, QC, 8H, 6H, AC, 10S, JD, 4C, KS, 5C, 2H]
  - [JH, 6D, 8D, QD, 4S, 3D, 10D, 6C, 10C, 2C, 7C]
  rooms:
  - id: room-1
    hand: 1
    scene: core/laundry-chute
    title: The Laundry Chute
    hazard: falling
    difficulty: easy
    alcohol: false
    setting: slide
    props: [basket, bloomers]
    cards: {base: 3H, raises: [], damage: [], traits: [], monsters: []}
    monsters: []
    treasures: []
    exits:
    - {to: room-2, by: ladder, clue: <room-2.clue>}
    text: The only way on is down a narrow laundry chute. There is a big soft basket at the bottom, except on washdays. Guess what day it is. A duchess’s bloomers hang by the hatch, and are not narrow.
    short: The laundry chute. The basket is out.
    ways:
    - knack: float
      text: The bloomers fill with air, and descend with great dignity.
      short: the duchess’s bloomers
      find: A duchess’s vast bloomers
    - knack: dig-in
      text: Elbows and knees out, you go down an inch at a time.
      short: wedge yourself
    miss: You shoot out flat and are neatly folded by the wall.
    clue: One sock, sliding steeply away
    lie: There is always a soft basket under the laundry chute.
    checksums: 0a7e30d9d22977238e203a21746d6446fcc4f7895e6b463ac1a124da199fa8efcb49e4b7c49c44bddf2f2ec3fcec83cf3bb4
  - id: room-2
    hand: 2
    scene: core/one-for-the-stairs
    title: One for the Stairs
    hazard: falling
    difficulty: easy
    alcohol: true
    setting: cluttered-stairs
    props: [glass, coat]
    cards: {base: 6D, raises: [], damage: [], traits: [], monsters: [10D]}
    monsters:
    - entry: core/big-sibling
      name: Your big sister
      penalty: 1
      body: person
      lore: She did this dungeon at your age, and faster. She trips you, mocks you and gets home first to tell Mum. Some people get a brother.
      text: Your big sister carries the glasses, doing your voice.
      business: doing your voice
      creature: {size: medium, hide: soft, pace: quick, moves: walks, mettle: firm, attack: dead arm}
      wants: to see you cry, and tell Mum
      trick: Takes your wrist and asks why you keep hitting yourself.
      effect: distracts
      tags: [borrowed]
    treasures:
    - entry: core/dancing-shoe
      name: One cursed dancing shoe
      helps: Treads water for ever, in waltz time. You go round in circles, but you go.
      worth: modest
      shape: boot
    exits:
    - {to: room-1, by: ladder, clue: <room-1.clue>}
    - {to: room-3, by: tunnel, clue: <room-3.clue>}
    - {to: room-4, by: stairs, clue: <room-4.clue>}
    text: The way out is down twelve steep stairs, and your host insists on one brandy for each. A brass rail runs down one side. At the bottom lies a heap of everybody’s coats, some still occupied.
    short: Twelve stairs down, with a farewell brandy on each.
    ways:
    - knack: dig-in
      text: Hug the rail and never let go. He pours regardless.
      short: hug the brass rail
    - knack: dodge
      text: One well-timed dive reaches the coats, and skips nine brandies.
      short: dive for the coats
      find: Somebody’s enormous fur coat
    miss: You decide to save time and take the last five together.
    clue: Stairs, brandy and “Must you go?”
    rumour: The coats below the hospitable stairs are deep enough to dive into.
    tags: [alcohol]
    checksums: 02cb405f470865609fc30aa120d2b20f465133ad18393196ab1a34a2843a289be33b8d5ac105e45c6286f63ac1649257208b7c56aa199fa4fa8a7945b26a3bc5ebc1eb2c4215d70c7e2ca6e64db
  - id: room-3
    hand: 1
    scene: washing-up/the-back-of-the-spoon
    title: The Back of the Spoon
    hazard: drowning
    difficulty: awesome
    alcohol: false
    cards: {base: QC, raises: [[8H, 5C]], damage: [KS], traits: [], monsters: []}
    monsters: []
    treasures:
    - entry: core/wind-up
      name: A wind-up key that fits your back
      helps: Six turns and your legs keep kicking long after you have given up.
      worth: modest
      shape: key
    - entry: core/snag-jumper
      name: A jumper that snags on everything
      helps: You have never fallen further than one sleeve before it caught on a nail.
      worth: trifling
      shape: cloth
    - entry: core/obituary
      name: Your obituary, in pencil
      helps: Read the cause of death, rub it out, and put something about a warm bed.
      worth: trifling
      shape: scroll
    exits:
    - {to: room-2, by: tunnel, clue: <room-2.clue>}
    text: The hot tap is on full, and a spoon lies under it. The whole scalding river is now going sideways, at the only door.
    injury: Everything worth grabbing has an edge on it.
    checksums: 04bfa10de912fa71745618393313e232722346ee488f15e479644ed783e683fdcb1fc5b3f98df435e3f3a
  - id: room-4
    hand: 2
    scene: core/machine-that-winds-itself
    title: The Machine That Winds Itself
    hazard: falling
    difficulty: difficult
    alcohol: false
    setting: gears
    props: [cog]
    cards: {base: JH, raises: [], damage: [], traits: [3D, QD], monsters: [4S]}
    monsters:
    - entry: core/advice-gnome
      name: An advice gnome
      penalty: 1
      body: goblin
      lore: Has never crossed, climbed or swum anything, and so has kept a completely open mind about how you ought to.
      text: An advice gnome rides the next cog, saying it wouldn’t have started from there.
      business: saying it wouldn’t have started from there
      creature: {size: small, hide: soft, pace: steady, moves: walks, mettle: timid, attack: pointing stick}
      wants: to be asked what it thinks
      trick: Asks whether you always breathe like that. Now you must do it by hand.
      effect: distracts
    treasures:
    - entry: core/limpet
      name: A limpet with a handle
      helps: Slap it on any wall and hang there. Getting it off takes flattery.
      worth: trifling
      shape: creature
    - entry: core/genie-nephew
      name: A lamp with the genie’s nephew in it
      helps: He can’t do wishes, but he’ll hold a ladder.
      worth: princely
      shape: lamp
    - entry: core/collar
      name: A collar marked IF FOUND, PLEASE RETURN
      helps: Total strangers feel compelled to fish you out and rub you with a towel.
      worth: trifling
      shape: ring
    exits:
    - {to: room-2, by: stairs, clue: <room-2.clue>}
    - {to: room-5, by: ladder, clue: <room-5.clue>}
    - {to: room-6, by: chute, clue: <room-6.clue>, secret: true, way: 1}
    text: The door is at the top of slow, house-high cogs, over a long drop. One tooth is missing. The cogs exist to wind the spring that turns the cogs. Nobody has ever asked the machine why.
    short: Huge, pointless cogs, over a long drop.
    insults:
    - You run down, and must be wound up.
    - You do things in order to do them. Explain.
    ways:
    - knack: dodge
      text: The gap in the teeth comes round like a bus.
      short: the missing tooth
    - knack: know
      text: Explain clearly why it cannot work, and it stops.
      short: disprove it
    miss: You stay on one tooth too long, and it becomes a ceiling.
    clue: Smug ticking, from a great height
    rumour: Prove that the great cogs are impossible, and they stop.
    checksums: 024f80865609fc30b271114ad16cf41c1ce1ec2d2526928f732dd8d3098f4247947ee148de14ce3e5fa2260b9569ed877fcf7fde281f5a9d21c9d32ea199fa28abaec64b1fc5b2d82b8449beed8ca386d39c8dcaf3dfb49efd1af1fd9f344bf51da
  - id: room-5
    hand: 2
    scene: core/frogspawn
    title: Nature Table
    hazard: drowning
    difficulty: easy
    alcohol: false
    setting: barrel
    liquid: green
    props: [tadpole, frog]
    cards: {base: 8D, raises: [], damage: [10C, 6C], traits: [], monsters: [2C]}
    monsters:
    - entry: core/hopeful-toad
      name: A puckering toad
      penalty: 1
      body: toad
      lore: Was never a prince. It tried the story once as a joke, and has not had to catch its own dinner since.
      text: A puckering toad sits on the lid, claiming to own castles.
      business: claiming to own castles
      creature: {size: small, hide: soft, pace: steady, moves: swims, mettle: timid, attack: flying pucker}
      wants: a kiss, then dinner
      trick: Lands on your face with its eyes shut, and waits to change.
      effect: blinds
      tags: [romance]
    treasures:
    - entry: core/barge-pole
      name: The pole people wouldn’t touch things with
      helps: Ten feet long and, naturally, in mint condition. Fends off walls, rocks and rescuers you dislike.
      worth: trifling
      shape: staff
    - entry: core/eagle-helmet
      name: A helmet shaped like a tasty rabbit
      helps: Wear it near any drop. An eagle will be along before you land.
      worth: modest
      shape: hat
    exits:
    - {to: room-4, by: ladder, clue: <room-4.clue>}
    - {to: room-6, by: stairs, clue: <room-6.clue>}
    text: You are in a huge barrel of cold frogspawn, and the way on is the tap, at the bottom. A schoolchild collected it, and then grew up. Ten thousand black dots turn to watch you. So does their mother.
    short: A deep barrel of cold frogspawn. It is watching.
    injury: A ruler comes down now and then, hard, to see if anything is alive.
    ways:
    - knack: beasts
      text: Their mother tows down anyone who admires each one.
      short: the proud mother frog
      find: A tadpole that adores you
    - knack: nerve
      text: There is air between the eggs. It must be sucked out.
      short: air between the eggs
    miss: You open your mouth, and it is exactly like school pudding.
    clue: Deep frogspawn, labelled DO NOT TUCH
    checksums: 038780785313b24183931a7162732f2e80b362403667438d7c3d709427de4a6115268d58a6459a535fb846d5656ed99774107acb27cf508332a83fdc9236895be4b1fc5c2103c33d4c687ecd9a4d5011d6e48d8959e15c5f8241fe0c2
  - id: room-6
    hand: 1
    scene: core/memorial-to-the-drowned
    title: Memorial to the Drowned
    hazard: drowning
    difficulty: easy
    alcohol: false
    setting: flotsam
    props: [wreath, fountain]
    cards: {base: 6H, raises: [], damage: [4C], traits: [], monsters: []}
    monsters: []
    treasures: []
    exits:
    - {to: room-5, by: stairs, clue: <room-5.clue>}
    - {to: room-7, by: ladder, clue: <room-7.clue>}
    - {to: room-8, by: tunnel, clue: <room-8.clue>}
    text: You must cross a deep fountain, covered in wreaths. By the far door is a very small inscription. It honours all who drowned going over to read it. Their names run right round the wall, deeply cut.
    short: A memorial to those who drowned crossing it.
    injury: Bronze wreaths lurk below, with bronze thorns.
    ways:
    - knack: climb
      text: The names make fine fingerholds, as far as the Wilkinsons.
      short: the carved names
    - knack: float
      text: The wreaths are lifebelts, delivered late.
      short: the wreaths
      find: A wreath that floats
    miss: You get close enough to read “Please do not”.
    clue: Deep water, and fresh wreaths
    checksums: 269062a38f2ab3f31c0933d18345b436722569405f9e361bd2791ae7bae683fdc9dfa29f48ba124dc6428ca227f3e78f9ed3
  - id: room-7
    hand: 2
    scene: core/hold-this-a-moment
    title: Deliveries Only
    hazard: falling
    difficulty: easy
    alcohol: false
    setting: slip
    props: [trolley, bell]
    cards: {base: 7C, raises: [], damage: [], traits: [], monsters: []}
    monsters: []
    treasures: []
    exits:
    - {to: room-6, by: ladder, clue: <room-6.clue>}
    - {to: room-8, by: tunnel, clue: <room-8.clue>}
    text: The far door opens only for deliveries, so you must carry a full fishbowl over a floor thick with hair oil. There is a bell for the porter, and a trolley with a mind of its own.
    short: A full fishbowl to deliver, across hair oil.
    ways:
    - knack: tinker
      text: The trolley only turns left, until somebody sees to it.
      short: the bad trolley
      find: A wheel that only turns left
    - knack: charm
      text: The porter comes out for anything that sounds like a tip.
      short: ring for the porter
    miss: You go down. The delivery goes up, and is caught by someone competent.
    clue: A tradesman’s bell and long skid marks
    lie: Go by the delivery entrance. You can keep both hands free.
    checksums: 046960b9220e0f0164522ce322ee9e564b9565dc8803da199fa4bfcab6a6b95e1c3ee4dc617f1800f3399fb09d
  - id: room-8
    hand: 1
    scene: core/deposit
    title: The Sinking Fund
    hazard: drowning
    difficulty: difficult
    alcohol: false
    setting: well
    props: [dial, coin]
    cards: {base: JD, raises: [], damage: [10S], traits: [2H], monsters: [AC]}
    monsters:
    - id: boss
      entry: core/deposit
      name: The Original Borrower
      penalty: 3
      body: troll
      lore: Has been avoiding one awkward conversation since the invention of money, and dug all this to do it.
      text: On the rim squats <boss.name>, asking if you could spare a little more.
      business: asking if you could spare a little more
      creature: {size: large, hide: tough, pace: steady, moves: walks, mettle: timid, attack: empty purse}
      wants: not to have the conversation
      trick: Borrows your weapon. You will have it back on Friday.
      effect: disarms
    treasures:
    - id: prize
      entry: core/deposit
      name: The first coin ever lent
      helps: Always comes back up, with interest. Hold on tight.
      shape: coin
    - entry: core/cat-lives
      name: A purse with a cat’s change in it
      helps: Two lives and a bit, left over. They taste of fish.
      worth: modest
      shape: bag
    - entry: core/stage-hook
      name: A brolly from the wings of a music hall
      helps: Whenever you are dying out there, the handle hooks your neck and hauls you offstage.
      worth: modest
      shape: umbrella
    - entry: core/message-reply
      name: A bottle with the reply already in it
      helps: It reads “Sorry to hear that. Try the handhold on your left.”
      worth: trifling
      shape: bottle
    - entry: core/retreat-bugle
      name: A bugle that only knows the retreat
      helps: Waves, mudslides and your own last three steps all go back the way they came.
      worth: modest
      shape: horn
    exits:
    - {to: room-6, by: tunnel, clue: <room-6.clue>}
    - {to: room-7, by: tunnel, clue: <room-7.clue>}
    text: The coin dangles over the middle of a churning well, and you must swim for it. Bundles of empty promises toss in the foam. A brass dial sets the rate of rise, and it’s compound.
    short: A rising well, with the first coin dangling above it.
    injury: Old wishes spin in the current, their edges filed.
    insults:
    - You pat your pockets, and promise Thursday.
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
      text: The last door is twenty feet up, because <boss.name> has sawn off the steps to discourage callers. Below it is a slope of unopened post. A basket dangles, for takeaways. A curtain twitches.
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
      text: Ten thousand years of bailiffs have arrived, and are taking away the stairs as you climb out. One carries a rule book. A wardrobe is leaving by crane, with a lot number on it.
      short: Bailiffs are repossessing the stairs as you climb.
      miss: You put your foot on Lot Ninety, which has been sold.
      ways:
      - knack: nerve
        text: Stick a lot number on your forehead and keep very still.
        short: leave with the wardrobe
      - knack: know
        text: Tools of a trade are exempt, and your trade is stairs.
        short: quote the exemption
    checksums: 00575041eb0abfe0b5f80d53210a6c183931bc981cc7524350281782ce3237f6239a073fcf340f6041d3b482d848e104a57b4b0684bcbb4cc515e4225ece863ac163d2465c5468266694216c8b96e3fb6f0517922b7e5598365683fdc8a15f8d35d94587961ab987149af719de0c9e8229fc70a124da199fa1cd2a8fe6abb62af2b1b06acb150ab1fc5b95e1ba7a0bb773beed8c3b10c671cd7498d8428da713dd138e10dfe2d5eefecdf246bf8241f8acafb1c0fb919fdc50
  links:
  - id: link-1
    entry: core/obvious-trap
    kind: shortcut
    room: room-2
    name: The obvious trap
    action: Step on the rug
    text: A rug sags over a chute, under a sign saying STAND HERE. Nobody ever has. It drops straight to the last room.
    changes:
    - room: room-8
      scene: face
      text: The rug folds, the chute roars, and you arrive before anyone has finished gloating.
      opens: true
    - room: room-6
      leverage: lost
    - room: room-7
      leverage: lost
campaign:
  game: 2
  scenes: [washing-up/there-is-always-one-more-spoon, core/obvious-rug, core/who-had-the-map, core/swashbucklers-chandelier, washing-up/rack, core/this-is-not-a-step, core/aunties-home-made, washing-up/soaking]
  graveyard:
  - Muddle, Beekeeper (game 1)
  due: 8
  ruin_at: 20
  letter: The footprints go back down one stair, and wait to be noticed.
  village:
  - kind: keep
    text: A week in the loft over the bakery. You rise at four, with everything else.
  - kind: weapon
    text: A pike. The fishmonger swears that it is the military kind.
  - kind: supplies
    text: The chandler’s lucky dip. Something in it has just turned over.
  - kind: specialist
    text: A stunt double. He looks like none of you, but he looks like it bravely.
  - kind: bribe
    text: A fruit basket, sent ahead, with a coin in every plum.
  graves:
  - name: Muddle
    background: Beekeeper
    game: 1
    room: Who Had the Map?
    epitaph: Went ahead to check.
  ledger:
  - {game: 1, title: There Is Always One More Spoon, outcome: costly, opening: 10, spares: 0, spent: 1, earned: 3, closing: 8, identity: 1c21486de180, record: 637a5bdaa546}
  used: [da090ead, e1d84521, a01a35cc, db4db44a, b79b0b75, c27e1378, deb73d89, d06f64d3, c1cb13b1, 7e84ef34, 1ceb3009, 5ec35824, b5e027f9, e9b32972, d49e81f9, df053b07, 46afb57b, add792d1, 6ff6e4b2, f62879c4, 87076ae6, bbaa6524, 020b619b, 653cb44f, 3ff903c8, 21787ad7, a99fa5db, 9b4c86bd, 3b30b37c, 54c8fef3, 05d0ed05, 799d109c, b94aa0ca, d1f99c26, 3aef65bc, 93fadd51, daae245f, 3a52b4a2, 2bd32b92, f13b479b, 302edb8b, 336f6dad, 3b9f12f4, 4399a16a, 58894b6d, 5b138801, 6899c9bc, 6d628608, 8083ad16, aba2b732, b4639a51, cf0726a5, e292ff53, e744c0b9, f879f822]
  cause: In the Giant’s Washing-Up you told Gargle, “If there’s ever anything.” There is. He owes <patron.name> a favour, and you are it.
locked: [pc-1, pc-2, npc-1]
checksums: 014ce069ff0b8c70c5a00d82f136971b6d31ca14287472a4133be153d9f03f11c4235944700448fb492be4c84b4f133564b756fbc5ff4e616d26b1a87941d7e5df832ec870d4958d29bafda14d4a1730a9e61b2a4ab75b1c4527d5ad4e37c7ea7a7f50bffe012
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
identity: 7e4f21607743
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
  entry: core/from-memory
  title: As the village remembers it
  text: Drawn by a committee, from outside.
  foot: The pipes are right. We have had the plumber’s widow look them over.
- kind: paper
  entry: core/maintenance-log
  form: log
  found: A maintenance log, on a nail.
  title: Maintenance log
  text: To be filled in daily, by whoever is left.
  lines:
  - Mon. | Drip reported. Put a bucket under it.
  - Tues. | Bucket reported. Put a larger bucket under it.
  - Wed. | Had a look at <link-1.name>, in <link-1.where>. One go and it <link-1.effect>. Hung a sign on it.
  - Thurs. | Sign stolen. Apprentice missing. Probably unrelated.
  - Fri. | Got through <room-4.label> with both boots. Note for next time. <room-4.first_way>
  - Sat. | Found apprentice. Found rest of apprentice’s hat.
  foot: Inspected and found damp.
