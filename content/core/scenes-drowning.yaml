scenes:
  - id: moat-in-retirement
    title: A Moat in Retirement
    hazard: drowning
    difficulty: easy
    setting: pool
    props: [drawbridge, chair]
    text: When its castle was pulled down, the moat was brought indoors to live out its days. It lies deep and still, guarding a chair. The drawbridge is up. Nobody has besieged it in years.
    short: A retired moat, deep and still, guarding a chair.
    ways:
      - knack: charm
        text: A proper siege, with trumpets, and it surrenders with full honours.
        short: besiege it politely
      - knack: tinker
        text: The drawbridge winch lacks only a handle and forty years' oil.
        short: the seized drawbridge
    damage:
      - The portcullis came too, and lies points up.
      - Six sieges' worth of arrows float here, all facing outwards.
    trait:
      - The pondweed is just the shape for a moustache.
      - A herald waits to record the first army ever repelled by the chair.
    monster: <A monster> occupies the chair
    second_monster: <A monster> mans the footstool
    miss: You go under, and the old moat ripples with something like pride.
    clue: Duckweed, and a very small flag
    rumour: The old moat longs to be besieged, and surrenders if asked properly.
    lie: The old moat dried up with grief when its castle went.

  - id: average-depth-three-feet
    title: Average Depth Three Feet
    hazard: drowning
    difficulty: easy
    setting: pool
    liquid: black
    props: [hat, heron]
    text: The surveyor was an honest man. Most of this black pond is one inch deep. His hat is floating over the rest. His notebook lies on the bank. A heron picks its way about.
    short: A black pond that is shallow on average.
    ways:
      - knack: know
        text: The notebook charts every step but his last.
        short: the surveyor's notebook
      - knack: beasts
        text: The heron never wets its knees, and hates being followed.
        short: follow the heron
    damage:
      - His brass dividers wait below, wide open.
      - Surveying pins bristle in the shallows. The dividers have the deep part.
    trait:
      - It's easy to scream in the one-inch part.
      - The shallowest bit needs a name. The new map will use whoever is rescued there.
    monster: <A monster> stands suspiciously ankle-deep
    second_monster: <A monster> tries on the hat
    miss: One step is a splash. The next is a hat.
    clue: A measuring tape, running out taut
    rumour: Tread where the heron treads and the black pond is an inch deep.
    lie: The black pond is three feet deep all over. It was surveyed.

  - id: teach-yourself-to-swim
    title: Teach Yourself to Swim
    hazard: drowning
    difficulty: easy
    setting: pool
    props: [tin, paintbrush]
    text: Ten swimming lessons were to be painted along the bottom of this long, deep pool. The painter got as far as Four. His empty tins are still bobbing above Breathing.
    short: A deep pool with four of its ten lessons finished.
    ways:
      - knack: know
        text: Lessons Five to Ten are there in faint pencil.
        short: the pencilled lessons
      - knack: float
        text: A paint tin under each arm, and who needs an education?
        short: empty paint tins
    damage:
      - Lesson Three is Broken Tiles.
      - Lesson Two is Hitting the Side. Lesson Three is Again. Neither can be skipped.
    trait:
      - Each lesson's "Wrong" picture looks just like you.
      - There is a space for How Not To, with a name and a red cross.
    monster: <A monster> patrols the deep end
    second_monster: <A monster> is in the slow lane
    miss: You dive to read the next lesson. It is a dropped paintbrush.
    clue: '"You Will Need Water", in cheerful paint'
    rumour: The rest of the swimming lessons are pencilled in, if you look.
    lie: Anyone can cross the long pool. Full instructions are provided.

  - id: your-reflection-wants-a-turn
    title: Your Reflection Wants a Turn
    hazard: drowning
    difficulty: easy
    setting: pool
    props: [hand]
    text: Your reflection has spent its whole life under this deep, still pool, and thinks it only fair to swap. It holds out a hopeful hand. It is vain, left-handed and half a second slow.
    short: A deep pool. Your reflection would like to swap.
    ways:
      - knack: dodge
        text: Feint left. It has never once got that right.
        short: wrong-foot your reflection
      - knack: charm
        text: Told it has the better side, it lends you its soles.
        short: flatter your reflection
    damage:
      - The surface breaks like any mirror, into shards.
      - The surface is real mirror, and has seven years of sharp edges saved up.
    trait:
      - It has never seen you this close before.
      - It is ready to resign. The stand-in, for all mirrors, is much older.
    monster: <A monster> admires the surface
    second_monster: <A monster> pulls faces in the shallows
    miss: You take the hand. One of you gets a lovely lungful of air.
    clue: Ripples of light, beckoning
    rumour: Your reflection in the still pool is slow, and falls for a feint.
    lie: Take any hand offered at the still pool. It only wants to help.

  - id: ill-wishing-well
    title: The Ill-Wishing Well
    hazard: drowning
    difficulty: easy
    setting: well
    props: [coin, sack]
    text: For centuries, neighbours have dropped pennies in here and wished each other dead. The way on is under four fathoms of cold, attentive water. A sack of pennies waits by the rim, for Monday.
    short: A deep well where neighbours wish each other dead.
    ways:
      - knack: heave
        text: Hug Monday's sack, and you're at the bottom in one breath.
        short: Monday's sack of pennies
      - knack: know
        text: It only grants spite. Wish a friend a long, dry life, nastily.
        short: word a spiteful wish
    damage:
      - Pennies still arrive, thrown very hard.
      - The water is stiff with unclaimed boils, cramps and toothaches.
    trait:
      - Several pennies whisper your name.
      - The shiniest penny is about you, and is clearing its throat in your mother's voice.
    monster: <A monster> rides the bucket
    second_monster: <A monster> hunts for change
    miss: Far overhead a penny plops, and your legs stop working.
    clue: A plop, then a spiteful chuckle
    rumour: The old well grants anything at all, if it is wished spitefully.
    lie: The old well is brimming with good wishes, and holds swimmers up.

  - id: truth-has-moved
    title: Truth Has Moved
    hazard: drowning
    difficulty: easy
    setting: well
    props: [pan]
    text: Truth used to live down this well, but left because of the damp. Her back door is through the flooded kitchen, past an upturned jam pan. The water draws back from anyone being honest.
    short: Truth's flooded kitchen, at the bottom of a well.
    ways:
      - knack: nerve
        text: Each real confession buys a yard of air. It's nine yards.
        short: confess all the way
      - knack: float
        text: The upturned jam pan holds six breaths, all damson.
        short: air in jam pan
    damage:
      - She left some remarks behind, all extremely pointed.
      - Home truths hang from every hook, edge outwards. They do say it hurts.
    trait:
      - Bubbles blown here blurt out secrets.
      - Every bubble surfaces at the village pump, and speaks in its owner's voice.
    monster: <A monster> minds the winch
    second_monster: <A monster> reads her post
    miss: You think "I can make it". That sort of thing is not allowed here.
    clue: A well, and uncollected milk bottles
    rumour: There is air under the jam pan in Truth's old kitchen.
    lie: Truth still lives down her well, and keeps it beautifully dry.

  - id: early-echo
    title: The Early Echo
    hazard: drowning
    difficulty: easy
    setting: well
    props: [brick]
    text: The echo in this deep, flooded well runs one minute early. Leaning over to look for the side tunnel, you hear yourself on the brickwork, saying "Not that one", then gargling.
    short: A deep well whose echo is already gargling.
    ways:
      - knack: climb
        text: The bricks go down nicely. You've been told which one doesn't.
        short: the forewarned brickwork
      - knack: know
        text: Resolve to shout the directions afterwards, and listen.
        short: ask your own echo
    damage:
      - You also hear a crack, and "My knee!"
      - Then come six thuds and a crunch, and somebody asking whose tooth that is.
    trait:
      - Someone down there is calling for Nanny.
      - There is a bleep, where the echo has refused something on grounds of taste.
    monster: <A monster> leans over the rim
    second_monster: <A monster> has heard it already
    miss: You make the exact noise. It is a relief to have it over.
    clue: Your own voice, gargling
    rumour: The early echo will tell you the way, if you promise to later.
    lie: The gargling in the echoing well is only somebody else.

  - id: this-seasons-colour
    title: This Season's Colour
    hazard: drowning
    difficulty: easy
    setting: vat
    liquid: purple
    props: [coat]
    text: Every uniform in the kingdom is dipped in this vast, cold vat of <scene-dye> dye. Sodden greatcoats drift about, clinging to anything warm. They have had basic training. A drying rack hangs overhead.
    short: A vat of <scene-dye> dye, full of clinging greatcoats.
    ways:
      - knack: charm
        text: Bawled at properly, the greatcoats form two ranks and a pontoon.
        short: drill the greatcoats
      - knack: climb
        text: The drying rack runs right across, dripping on your prospects.
        short: the drying rack
    damage:
      - The tailors have left the pins in.
      - The current sets steadily towards the mangle, which does buttons too.
    trait:
      - The shade would do nothing for you.
      - The dye is permanent, and sergeants shout at anything that colour.
    monster: <A monster> stirs with the paddle
    second_monster: <A monster> inspects the buttons
    miss: A greatcoat puts its arms round you and takes you down.
    clue: Wet footprints in a regrettable colour
    rumour: The greatcoats in the dye vat still obey orders.
    lie: The dye vat is empty this season. The army is wearing white.

  - id: paint-water
    title: Every Colour at Once
    hazard: drowning
    difficulty: easy
    setting: vat
    liquid: grey
    props: [paintbrush, cloud]
    text: A giant who paints sunsets rinses his brushes in this pot. All that glory has made twelve feet of cold, brownish grey. One brush leans on the rim. A leftover cloud is going soggy.
    short: Twelve feet of grey, where a giant rinses his sunsets.
    ways:
      - knack: heave
        text: The brush, shoved hard, falls across like a pine.
        short: topple the brush
      - knack: float
        text: The cloud has a few minutes left in it, and pink edges.
        short: the leftover cloud
    damage:
      - Shed bristles stand in the water like pikes.
      - The other brush is due, to be swirled and rapped smartly on the rim.
    trait:
      - The water matches your complexion exactly.
      - Any smear left here goes into tonight's sunset, and shepherds do write in.
    monster: <A monster> clings to the brush
    second_monster: <A monster> sits for a portrait
    miss: You sink through what used to be a lovely evening.
    clue: Drips of gold, pink and mud
    rumour: A spare cloud floats in the giant's paint water, and bears weight.
    lie: The giant's paint pot is full of warm sunset, and holds you up.

  - id: stock
    title: Stock
    hazard: drowning
    difficulty: easy
    setting: vat
    props: [carrot, ladle]
    text: A deep cauldron of cold water fills the room. Carrots and dumplings bob past. The recipe on the wall calls for six adventurers, and is only in chalk. The ladle obeys it strictly.
    short: A cold cauldron. The recipe calls for adventurers.
    ways:
      - knack: float
        text: The dumplings are wonderfully light. Somebody has a gift.
        short: ride a dumpling
      - knack: know
        text: Amend it to "remove adventurers and set aside".
        short: amend the recipe
    damage:
      - The recipe says "bruised", and there's a mallet.
      - The recipe says "roughly chopped", and a clockwork cleaver is winding up.
    trait:
      - A pencilled note adds "any old scraps will do".
      - A famous critic waits with a spoon. He has already written "thin, wet and bitter".
    monster: <A monster> tastes for salt
    second_monster: <A monster> is also an ingredient
    miss: You sink with a bay leaf on your forehead, imparting flavour.
    clue: Deep, cold water, smelling of dumplings
    rumour: The big cauldron does whatever its chalk recipe says. Bring chalk.
    lie: The big cauldron is for a strictly vegetable dish.

  - id: daredevils-barrel
    title: Over the Falls, Cancelled
    hazard: drowning
    difficulty: easy
    setting: barrel
    props: [window, lever]
    text: A daredevil ordered this enormous barrel for going over a waterfall, and never dared. It has filled with rain. His little window, much bolted, is at the bottom. Outside is a lever marked GO.
    short: A daredevil's rain-filled barrel, with the window at the bottom.
    ways:
      - knack: nerve
        text: The lever has never been touched. The barrel empties as it rolls.
        short: the lever marked GO
      - knack: tinker
        text: The window has forty safety catches, all very well made.
        short: forty safety catches
    damage:
      - The padding has rotted off the bolts.
      - The barrel has always wanted to roll, and is lined with bare bolts.
    trait:
      - His list of excuses includes several of yours.
      - His medal for cowardice is unclaimed. The clasp is the kind that rusts shut.
    monster: <A monster> peers through the window
    second_monster: <A monster> sells souvenirs
    miss: You find the safety harness, and it does itself up.
    clue: A huge barrel, sloshing with rain
    rumour: Pull the daredevil's lever and his barrel empties itself.
    lie: The daredevil's barrel is watertight. There's not a drop inside.

  - id: frogspawn
    title: Nature Table
    hazard: drowning
    difficulty: easy
    setting: barrel
    liquid: green
    props: [tadpole, frog]
    text: A schoolchild filled this huge barrel with pond water and frogspawn, then grew up. The way on is the tap, at the bottom. Ten thousand black dots turn to watch. So does their mother.
    short: A deep barrel of cold frogspawn. It is watching.
    ways:
      - knack: beasts
        text: Their mother tows down anyone who admires each one.
        short: the proud mother frog
      - knack: nerve
        text: There is air between the eggs. It must be sucked out.
        short: air between the eggs
    damage:
      - The child put in sharp rocks, for interest.
      - A ruler comes down now and then, hard, to see if anything is alive.
    trait:
      - The tadpoles have your stroke, but better.
      - The classroom wall chart still needs a picture of the stage before legs.
    monster: <A monster> sits on the lid
    second_monster: <A monster> pokes with a stick
    miss: You open your mouth, and it is exactly like school pudding.
    clue: "Croaking, and a label: DO NOT TUCH"
    rumour: Be nice about the frogspawn and its mother takes you to the tap.
    lie: The frogspawn all hatched and hopped off, and its barrel is dry.

  - id: dolls-house-flood
    title: Left Out in the Rain
    hazard: drowning
    difficulty: easy
    setting: flood
    props: [doll, cottage]
    text: This doll's house, enlarged, was left out all winter. The parlour is flooded and the door is painted on, but the whole front opens, on a rusty hook. The wooden father floats by, unconcerned.
    short: A flooded doll's house whose door is only paint.
    ways:
      - knack: heave
        text: One good shoulder under the hook, and the front swings wide.
        short: the rusty hook
      - knack: float
        text: Father is solid pine, and has never been so supportive.
        short: the wooden father
    damage:
      - The furniture is all held together with pins.
      - The front is sprung like a mantrap, and the furniture is all pins.
    trait:
      - The wooden father has more expression than you.
      - The family is short of a baby. The bonnet is laid out ready.
    monster: <A monster> sits stiffly at tea
    second_monster: <A monster> is wedged in the cot
    miss: You try the painted door for much too long.
    clue: Sodden wallpaper, and a wooden arm
    rumour: The whole front of the flooded doll's house lifts off one hook.
    lie: The doors in the big doll's house all open beautifully.

  - id: tooth-glass
    title: Soaking Overnight
    hazard: drowning
    difficulty: easy
    setting: vat
    props: [teeth]
    text: A giantess keeps her teeth in this deep pot of cold water. The way on is a crack at the bottom, beyond their slow, regular yawn. Her floss trails over the rim, used.
    short: A giantess's tooth pot, with the teeth in.
    ways:
      - knack: dodge
        text: The teeth gape on every snore. She snores in waltz time.
        short: between snores
      - knack: climb
        text: The floss goes right to the bottom. The lumps are footholds.
        short: used floss
    damage:
      - The teeth chatter when the water is stirred.
      - She grinds them in her sleep, even from here, and is having a bad dream.
    trait:
      - Some of her supper is loose, and wearable.
      - Whatever sticks in them will be shown, at breakfast, to all the giants.
    monster: <A monster> lolls on a molar
    second_monster: <A monster> picks at the spinach
    miss: You wedge between two back ones, where she can never reach.
    clue: Peppermint, sloshing, and a regular snore
    rumour: The giantess's teeth open every time she snores.
    lie: The giantess sleeps with her teeth in, and the pot stands empty.

  - id: souvenir-of-somewhere
    title: Souvenir of Somewhere
    hazard: drowning
    difficulty: easy
    setting: flood
    props: [sofa, snowflake]
    text: A cottage parlour, sealed under glass and full of water. The least kick starts a beautiful, blinding snow. The furniture is glued down. Under the hearthrug is a bung, stamped with a price.
    short: Inside a snow globe, where kicking starts a blizzard.
    ways:
      - knack: dig-in
        text: Grip the glued sofa, keep quite still, and the weather clears.
        short: sit out the blizzard
      - knack: tinker
        text: The bung was made for tuppence, and can be undone for less.
        short: the cheap bung
    damage:
      - The snow is chipped china.
      - Now and then something picks up the room and shakes it, furniture and all.
    trait:
      - The water sets people in winsome poses.
      - The gift shop needs a bulging face to go above the words "Missing You".
    monster: <A monster> poses by the mantelpiece
    second_monster: <A monster> wears a little scarf
    miss: Lost in a blizzard, underwater, beside a sofa.
    clue: Snow, falling slowly through water
    rumour: There's a bung under the hearthrug in the snowy glass parlour.
    lie: Kick hard in the glass parlour and you will see your way clearly.

  - id: dead-level
    title: Dead Level
    hazard: drowning
    difficulty: easy
    setting: flood
    liquid: green
    props: [spirit level, bubble]
    tags: [confinement]
    text: The builders flooded this room to use as a spirit level. Its one bubble wanders the ceiling, because nothing here is straight. They left a pile of bricks and an empty tea urn.
    short: A flooded room with one wandering bubble.
    ways:
      - knack: heave
        text: Bricks at this end send the bubble to the door.
        short: tilt it with bricks
      - knack: dodge
        text: A quick swipe of the urn bags the bubble. It tastes stewed.
        short: bag the bubble
    damage:
      - Nails stick down through the ceiling.
      - The ceiling is all nail points, so each breath is paid for with your nose.
    trait:
      - The bubble shows up any lopsided head.
      - The room announces how far off true you are. People will tilt to address you.
    monster: <A monster> hogs the bubble
    second_monster: <A monster> gives an estimate
    miss: You reach the bubble, the building settles, and off it goes.
    clue: One big bubble, glugging about
    rumour: The builders' tea urn will catch the bubble in their flooded room.
    lie: The air in the builders' flooded room stays exactly in the middle.

  - id: u-bend
    title: The U-Bend
    hazard: drowning
    difficulty: easy
    setting: pipes
    props: [spider]
    tags: [confinement, spiders]
    text: The corridor dips, fills with still water, and comes up somewhere else. Everything ever dropped down a sink is here, on one long rope of hair. The spider is on its way back.
    short: The U-bend, and everything ever dropped down a sink.
    ways:
      - knack: nerve
        text: The hair leads right through, hand over hand. It is warm.
        short: the rope of hair
      - knack: beasts
        text: The spider does this daily, and knows where the air is.
        short: follow the spider
    damage:
      - People drop a surprising number of razors.
      - The bend is lined with lost earrings, all wanting to be worn again.
    trait:
      - Some of the hair is looking for a head.
      - It is a tight fit, and the plumber tells his stories at every house.
    monster: <A monster> blocks the bend
    second_monster: <A monster> tries on lost rings
    miss: You stop to pick up a teaspoon and forget which way is up.
    clue: A slow glug and a lost earring
    rumour: The spider in the U-bend knows every pocket of air.
    lie: The U-bend has air all the way round, and wedding rings.

  - id: ferry-half-price
    title: Half Fare
    hazard: drowning
    difficulty: easy
    setting: raft
    props: [half boat]
    text: You ask for a half fare, and get half a boat. It is the front half. The deep, calm lake has not noticed yet. Somebody's back half lies abandoned in the reeds.
    short: Half a boat, and a whole lake.
    ways:
      - knack: heave
        text: Rowed hard enough, it leaves the water behind.
        short: outrow the water
      - knack: tinker
        text: The back half nearly fits. It is off a different boat.
        short: somebody's back half
    damage:
      - The saw is still in it.
      - The sawn edge is all nails, and the full-fare ferry stops for nobody.
    trait:
      - The ferryman is looking round for your grown-up.
      - Anyone rescued gets a child's ticket for life, and is lifted on to things.
    monster: <A monster> has the other oar
    second_monster: <A monster> punches the tickets
    miss: You pause for breath, and the lake gets in at the back.
    clue: Sawdust along a jetty
    rumour: There is a spare back half in the reeds by the half-fare ferry.
    lie: The half fare on the lake ferry is just as good as the full.

  - id: same-boat
    title: The Same Boat
    hazard: drowning
    difficulty: easy
    setting: boat
    props: [boat, plank]
    text: A philosopher is having every plank of this boat replaced, to see if it stays the same boat. The old planks are stacked, numbered, beside the deep pond. The new ones are late.
    short: A philosopher's boat, between planks, on a deep pond.
    ways:
      - knack: tinker
        text: The old planks make a boat too. Don't ask which.
        short: the old planks
      - knack: know
        text: Prove it is still the same boat, and it has to float.
        short: win the argument
    damage:
      - The nails, at least, are all still here.
      - The new planks are to be delivered from above, any minute, at speed.
    trait:
      - The boat has never lost an argument.
      - A textbook is going to press, and still lacks its standard example of a fool.
    monster: <A monster> sits in the bows
    second_monster: <A monster> doubts the pond
    miss: It is the same boat, and it is on the bottom.
    clue: Old planks, thoughtfully numbered
    rumour: The philosopher's old planks are numbered, and go back together.
    lie: The philosopher's boat has all new planks and has never been drier.

  - id: after-the-wolf-and-the-goat
    title: After the Wolf and the Goat
    hazard: drowning
    difficulty: easy
    setting: boat
    props: [goat, cabbage]
    text: This boat has carried a wolf, a goat and a cabbage across the deep millpond in every possible order. The goat ate the bottom. All three are waiting. The cabbage is a prize one.
    short: A millpond, and a boat that the goat has eaten.
    ways:
      - knack: dig-in
        text: The cabbage plugs the hole, while somebody sits on it hard.
        short: sit on the cabbage
      - knack: beasts
        text: The wolf swims well, and will do anything to skip another puzzle.
        short: the bored wolf
    damage:
      - The wolf left teeth in the seat.
      - Everything you can sit on or hold has been chewed to splinters.
    trait:
      - The instructions list you as the cabbage.
      - The next edition of the puzzle needs somebody who cannot be left alone with anything.
    monster: <A monster> insists on crossing too
    second_monster: <A monster> mustn't be left behind
    miss: You work out the correct order, a little below the surface.
    clue: Pondwater, and a goat chewing planks
    rumour: The cabbage just fits the hole in the millpond boat.
    lie: The millpond boat is perfectly safe if you cross in the right order.

  - id: fountain-of-middle-age
    title: The Fountain of Middle Age
    hazard: drowning
    difficulty: easy
    setting: fountain
    props: [fountain, canoe]
    text: Explorers hoping for the other fountain tend to leave quietly. Its basin is wide and deep, and makes you fancy a sit down. The stopcock needs a washer. Somebody has left a racing canoe.
    short: The Fountain of Middle Age, deep and very restful.
    ways:
      - knack: tinker
        text: One sip, and you know exactly what that stopcock needs.
        short: see to the stopcock
      - knack: float
        text: The canoe was bought in a crisis, and has been used once.
        short: the crisis canoe
    damage:
      - It is the kind of cold that finds backs.
      - The rim is just the height to take out both knees and a neck.
    trait:
      - The water carries strong views on <scene-hobby>.
      - One mouthful has people talking about <scene-hobby> until the neighbours move house.
    monster: <A monster> soaks by the spout
    second_monster: <A monster> compares ailments
    miss: You are only resting your eyes.
    clue: Splashing, and a long, comfortable sigh
    rumour: Somebody left a canoe at the wrong fountain, hardly used.
    lie: The Fountain of Youth is in there, just past the reading glasses.

  - id: memorial-to-the-drowned
    title: Memorial to the Drowned
    hazard: drowning
    difficulty: easy
    setting: flotsam
    props: [wreath, fountain]
    text: This fountain honours all who drowned crossing its basin to read the very small inscription by the door. Wreaths cover the water. The names run right round the wall, deeply cut.
    short: A memorial to those who drowned crossing it.
    ways:
      - knack: climb
        text: The names make fine fingerholds, as far as the Wilkinsons.
        short: the carved names
      - knack: float
        text: The wreaths are lifebelts, delivered late.
        short: the wreaths
    damage:
      - Bronze wreaths lurk below, with bronze thorns.
      - Bronze holly lurks below the surface, from rim to rim, in loving memory.
    trait:
      - Your name is already up, misspelt.
      - The mason is short of room, and has you pencilled in as "and friend".
    monster: <A monster> lays a wreath
    second_monster: <A monster> observes a silence
    miss: You get close enough to read "Please do not".
    clue: Wet wreaths, the top one fresh
    rumour: The wreaths on the memorial fountain are really lifebelts.
    lie: The memorial fountain is only ornamental. It has never harmed a soul.

  - id: signed-by-the-artist
    title: Signed by the Artist
    hazard: drowning
    difficulty: easy
    setting: ice
    props: [skate]
    text: A great skater signed this frozen pond, with a flourish that went all the way round. The letters are loose, and bump together now and then. She is under the full stop.
    short: A frozen pond, cut loose by a skater's signature.
    ways:
      - knack: know
        text: Her middle name is joined-up, for anyone who can read it.
        short: the joined-up middle name
      - knack: dodge
        text: The capitals touch for a moment, each time round.
        short: hop the capitals
    damage:
      - The downstrokes have edges like razors.
      - The loose letters clap together like shears, at about ankle height.
    trait:
      - The judges have only brought their twos.
      - Skid marks here tend to spell things, and the frost keeps them until spring.
    monster: <A monster> glides backwards past you
    second_monster: <A monster> wants an autograph
    miss: A capital letter tips up and posts you underneath.
    clue: Frost, and some sequins
    rumour: The skater's middle name is joined-up, and goes right across the pond.
    lie: The frozen pond is all one piece, and would bear a cart.

  - id: note-from-below
    title: A Note From Below
    hazard: drowning
    difficulty: easy
    setting: ice
    props: [seal]
    text: This frozen tarn is thin as a window. Something has been written on the underside, backwards and hurriedly, with a diagram. A fat seal is lying comfortably on one part.
    short: Thin ice, with a warning scratched underneath.
    ways:
      - knack: know
        text: Read in a mirror, the diagram shows where he should have walked.
        short: the backwards diagram
      - knack: beasts
        text: What bears the seal bears you. It moves for herring.
        short: the fat seal
    damage:
      - The hole has edges like a broken bottle.
      - Cracks whip across the ice at the lightest tread, throwing splinters like darts.
    trait:
      - The local anglers throw back anything undersized.
      - Whatever comes out of the hole is weighed, held up, and painted for the inn.
    monster: <A monster> fishes through the hole
    second_monster: <A monster> taps from underneath
    miss: From this side you can read the heading. It says "Thin".
    clue: A cold draught, and old scratching
    rumour: Wherever the seal lies, the frozen tarn is thick enough.
    lie: The frozen tarn is thickest right beside the hole.

  - id: late-for-the-sea
    title: Late for the Sea
    hazard: drowning
    difficulty: difficult
    setting: rapids
    props: [cow]
    text: This river dawdled through some meadows and is three weeks late for the sea. It is taking a short cut through here, at a roar, and looks lost. There is a cow in it.
    short: A roaring river, late for the sea.
    ways:
      - knack: charm
        text: It stops dead for anyone who sounds sure of the way.
        short: give it directions
      - knack: beasts
        text: The cow has been aboard since Tuesday, and can be steered.
        short: the passing cow
    damage:
      - The river's luggage includes a sawmill.
      - The river packed in a hurry, and has brought much of a village.
    trait:
      - The current has collected several pairs of trousers.
      - Underwear lost here reaches the coast by noon, where a new nation needs a flag.
    monster: <A monster> shoots past, then again
    second_monster: <A monster> is late too
    miss: You are now also going to the sea.
    clue: A roar, and bits of meadow
    rumour: The late river is lost, and will stop for directions.
    lie: The river in there is the same lazy one that crosses the meadows.

  - id: water-under-the-bridge
    title: Water Under the Bridge
    hazard: drowning
    difficulty: difficult
    setting: rapids
    props: [branch]
    text: Everything that people have agreed to call water under the bridge comes through here, neck deep and still furious. There is no bridge. There are some olive branches, never used, and one immovable grudge.
    short: A raging torrent of things supposedly forgiven.
    ways:
      - knack: tinker
        text: The olive branches lash into a bridge, if somebody makes the effort.
        short: unused olive branches
      - knack: dig-in
        text: Hold the grudge. Nothing has shifted it in sixty years.
        short: hold the grudge
    damage:
      - Buried hatchets tumble along in the current.
      - The current is half buried hatchets. The other half is thrown crockery.
    trait:
      - Your own worst evening is coming round the bend.
      - Everything you were ever forgiven is in there, and one splash would bring it up.
    monster: <A monster> clings to a rock
    second_monster: <A monster> is merely disappointed
    miss: An old remark about a hat takes your legs from under you.
    clue: Rushing water, muttering "It's fine"
    rumour: Hold on to the grudge in the angry river. It never moves.
    lie: Water under the bridge is calm water. All that is long forgotten.

  - id: off-a-ducks-back
    title: Off a Duck's Back
    hazard: drowning
    difficulty: difficult
    setting: waterfall
    props: [duck, feather]
    text: All the water that ever ran off a duck's back thunders down here, directly in front of the door. Greasy feathers lie in drifts. One large duck strolls through, bone dry.
    short: All the water off every duck's back, in one column.
    ways:
      - knack: beasts
        text: Worn as a hat, the duck is completely effective.
        short: wear the duck
      - knack: dig-in
        text: The feather drifts can be tunnelled. Nothing has ever got through them.
        short: tunnel the feathers
    damage:
      - Centuries of stale crusts come down like bricks.
      - Stale loaves plummet with the water, one for each head, and then the pond ice.
    trait:
      - Those who swallow this water tend to quack.
      - Nine ducklings will follow the first wet thing they see, even into court.
    monster: <A monster> paddles in the spray
    second_monster: <A monster> throws bread
    miss: It does not run off your back. It goes in at the front.
    clue: Thunder, with a faint quack in it
    rumour: Keep directly under the duck and the great waterfall cannot touch you.
    lie: The duck waterfall runs straight off you. You will hardly feel it.

  - id: say-when
    title: Say When
    hazard: drowning
    difficulty: difficult
    setting: spout
    liquid: brown
    props: [jug, crown]
    text: Long ago a servant began pouring <scene-sauce> for a king, who died before saying when. It falls thickly in front of the door. The king still sits there, crowned, behind a vast plate.
    short: A cataract of <scene-sauce>. The king never said when.
    ways:
      - knack: charm
        text: Work the king's jaw, and do the voice.
        short: ventriloquise the king
      - knack: heave
        text: The plate makes a roof, for as long as your arms do.
        short: the vast plate
    damage:
      - The lumps are the size of anvils.
      - The lumps fall like anvils, and the skin on top would take off yours.
    trait:
      - A coating might make you look almost appetising.
      - The smell never washes out, and dogs attend the weddings of those who have it.
    monster: <A monster> waits, wearing a napkin
    second_monster: <A monster> would like some more
    miss: You open your mouth to say when.
    clue: A slow, endless glopping
    rumour: The pouring stops if the dead king seems to say when.
    lie: Anyone can say "when" at the king's waterfall, in any voice.

  - id: two-sugars
    title: Two Sugars
    hazard: drowning
    difficulty: difficult
    setting: whirlpool
    liquid: brown
    props: [spoon, biscuit]
    text: A giant has just stirred his tea and been called away. It is still hot and still spinning, and the middle goes down forever. The spoon sweeps round. A biscuit waits in the saucer.
    short: A giant's tea, hot and freshly stirred.
    ways:
      - knack: dodge
        text: The spoon handle passes both rims, once a second.
        short: catch the spoon
      - knack: float
        text: The biscuit is good for about four seconds. So is any biscuit.
        short: launch the biscuit
    damage:
      - Sugar lumps hurtle round like masonry.
      - Sugar lumps hurtle round like masonry, ringing off the sides of the cup.
    trait:
      - The leaves are spelling out your future, briefly.
      - The leaves have got as far as "amounts to noth". Every fortune teller subscribes.
    monster: <A monster> circles on a biscuit
    second_monster: <A monster> takes it milky
    miss: Three quick laps, each smaller, and you join the leaves.
    clue: Steam, and a tremendous tinkling
    rumour: The giant's biscuit will carry you over his tea, if you're quick.
    lie: The giant's tea is stone cold and flat as a plate.

  - id: key-on-the-chain
    title: The Key on the Chain
    hazard: drowning
    difficulty: difficult
    setting: whirlpool
    props: [plug, key]
    text: The door key hung on a chain in a quiet lake, and somebody has pulled it. On the other end was the plug. The lake is leaving, in circles. A mooring post stands firm.
    short: A whirlpool. Somebody has pulled the lake's plug.
    ways:
      - knack: heave
        text: The plug goes back in. It is the size of a cartwheel.
        short: put the plug back
      - knack: dig-in
        text: Chained to the post, you need only outlast a lake.
        short: outlast the lake
    damage:
      - The loose plug whirls round at head height.
      - The chain is whipping round the whole lake, with the key on the end.
    trait:
      - The drain makes noises that sound like you.
      - Six villages fished this lake. They are looking for someone to make effigies of.
    monster: <A monster> spirals along behind you
    second_monster: <A monster> is going anticlockwise
    miss: You fit the hole exactly, and for a moment the lake is saved.
    clue: A rattling chain, and a huge gurgle
    rumour: Hold the mooring post long enough and the draining lake runs out.
    lie: A second tug on the chain fills the lake gently up again.

  - id: walk-of-fame
    title: Walk of Fame
    hazard: drowning
    difficulty: difficult
    setting: quicksand
    habitat: dry
    liquid: grey
    props: [hand, carpet]
    text: Heroes are invited to leave their handprints in this wet cement, twelve feet deep. Several have left only their hands, which stick up, waving. An usher with a rolled carpet checks his list.
    short: Twelve feet of wet cement, with heroes in it.
    ways:
      - knack: nerve
        text: The hands will pass you along. Each holds on a bit long.
        short: the heroes' hands
      - knack: charm
        text: For anyone famous enough, an usher unrolls a carpet.
        short: pass for famous
    damage:
      - Earlier heroes went down holding their swords up.
      - A man stands by to free people with a chisel. He is not fussy.
    trait:
      - The cement takes an excellent print of bottoms.
      - Any bottom printed here is preserved for the nation, and tourists queue to compare.
    monster: <A monster> follows with a trowel
    second_monster: <A monster> signs autographs
    miss: You make a lasting impression, six feet down.
    clue: A velvet rope and grey footprints
    rumour: The usher at the heroes' pavement has a carpet, for the famous.
    lie: The heroes' pavement set years ago. Stroll across and see the names.

  - id: bog-keeps-things
    title: The Bog Keeps Things
    hazard: drowning
    difficulty: difficult
    setting: flotsam
    liquid: black
    props: [hand]
    tags: [corpses]
    text: This thick black bog preserves whatever it swallows. Leathery people from every century lie just under the surface, shoulder to shoulder, each pointing out a different safe route.
    short: A sucking bog whose victims all point different ways.
    ways:
      - knack: know
        text: There is one direction in which nobody is pointing.
        short: where nobody points
      - knack: nerve
        text: Their faces are firm, and evenly spaced.
        short: tread on the faces
    damage:
      - The Bronze Age ones brought spears.
      - Most of them are wearing horned helmets, and the horns have kept beautifully.
    trait:
      - The dead have all kept their looks better.
      - A museum buys whatever is pulled out. The label "Peasant, Diseased" is going spare.
    monster: <A monster> squats on a tussock
    second_monster: <A monster> points a new way
    miss: You sink past several centuries, pointing.
    clue: Sucking peat, and a leathery finger
    rumour: Cross the black bog the one way that nobody in it is pointing.
    lie: The people in the black bog will point you the right way.

  - id: decorators-in
    title: Decorators In
    hazard: drowning
    difficulty: difficult
    setting: quicksand
    liquid: white
    props: [table, bucket]
    text: The decorators mixed too much paste and have gone to lunch, for good. It fills the hall, thick and chin deep. They left one wall half papered, and a trestle table face down.
    short: A hall full of wallpaper paste, chin deep.
    ways:
      - knack: climb
        text: With pasted hands and knees, the wall is a sort of floor.
        short: stick to the wall
      - knack: float
        text: The trestle table punts well, and folds without warning.
        short: punt the trestle
    damage:
      - They dropped their scissors in, open.
      - The paste takes off a layer when peeled, and is full of open scissors.
    trait:
      - Loose lengths of <scene-pattern> drift about, sticky side out.
      - The paper is <scene-pattern>, and guaranteed for life on any surface, including faces.
    monster: <A monster> sits on the trestle
    second_monster: <A monster> matches the pattern
    miss: You go under. One bubble remains, as one always does.
    clue: Paste, oozing under the door
    rumour: The decorators' paste is strong enough to walk along the wall with.
    lie: The decorators have finished the hall and cleared up after themselves.

  - id: bleeding-the-radiators
    title: A Knocking in the Pipes
    hazard: drowning
    difficulty: difficult
    setting: pipes
    props: [valve, key]
    text: "Something has been knocking in these pipes for years: all the hot water, which now roars down the only channel. It knocks twice before each gush. A tiny brass key hangs by the valve."
    short: A channel of hot, gushing radiator water.
    ways:
      - knack: tinker
        text: The tiny key drains the whole system, into a saucer.
        short: the radiator key
      - knack: charm
        text: Nobody has ever said "Who's there?" It stops to tell the joke.
        short: answer the knocking
    damage:
      - Rivets fly about like shot.
      - The joints are bulging in turn, and every rivet is aimed down the channel.
    trait:
      - The water turns people ham pink.
      - Swallow this water, and you'll knock loudly at night in every inn.
    monster: <A monster> leans on the valve
    second_monster: <A monster> hogs the warm end
    miss: You are carried off to warm a spare bedroom.
    clue: Hot pipes, knocking more urgently
    rumour: A tiny brass key will drain the knocking pipes.
    lie: The knocking in the pipes is only air. They were drained last spring.

  - id: water-clock-strikes
    title: The Water Clock Strikes
    hazard: drowning
    difficulty: difficult
    setting: pipes
    props: [clock, pendulum]
    text: The way on is the channel of an enormous water clock, which marks each hour with that many roaring floods. It is noon. The hour hand is within reach, and so is the pendulum.
    short: A water clock's channel, about to flood twelve times.
    ways:
      - knack: heave
        text: Forced on an hour, the hand leaves only one flood.
        short: force the hour hand
      - knack: dodge
        text: The pendulum crosses between floods, and does not wait.
        short: ride the pendulum
    damage:
      - A bronze hammer also marks the hour.
      - The bell hangs across the exit, and the hammer does not wait for you.
    trait:
      - The overflow is a little door, marked CUCKOO.
      - The overflow comes out above the market square, where people set their watches by screams.
    monster: <A monster> rides the float
    second_monster: <A monster> counts the strokes
    miss: You miscount, and breathe in on nine.
    clue: Drip, tock, drip, tock
    rumour: Push the water clock's hand to one and it floods only once.
    lie: The water clock stopped years ago, at a nice dry one o'clock.

  - id: wave-in-captivity
    title: A Wave in Captivity
    hazard: drowning
    difficulty: difficult
    setting: wave
    props: [beach ball]
    text: Taken from the ocean as a ripple, this wave has outgrown its room. It paces from wall to wall, twenty feet high, turning at the same spot. It has a chewed beach ball.
    short: A huge captive wave, pacing its room.
    ways:
      - knack: beasts
        text: Throw the ball. It has not had a walk in years.
        short: throw its ball
      - knack: dodge
        text: Its back is turned for a count of five.
        short: while it turns
    damage:
      - Its favourite toy is an anchor.
      - The wave has been given shingle to play with, and likes to share.
    trait:
      - The wave fetches people back, like sticks.
      - It is eyeing you as territory. The smell of low tide never comes out.
    monster: <A monster> rides the crest
    second_monster: <A monster> teases it
    miss: It is so pleased to have company that it breaks.
    clue: A boom, a pause, a boom
    rumour: The captive wave will chase its ball right to the wall.
    lie: The captive wave is just a ripple. They stay small indoors.

  - id: sealing-wax
    title: By Royal Appointment
    hazard: drowning
    difficulty: difficult
    setting: vat
    liquid: red
    props: [stamp, ribbon]
    text: The king seals his letters from this great pan of warm red wax, thick as fudge. Overhead, a seal like a millstone rises and falls, trailing ribbons. Each stamp leaves a hard patch, briefly.
    short: Deep, warm sealing wax, under the Great Seal.
    ways:
      - knack: dodge
        text: Each fresh impression bears you for a moment. Aim for the lions.
        short: hop the impressions
      - knack: climb
        text: The ribbons go up with the seal, in order of precedence.
        short: the seal's ribbons
    damage:
      - The crust at the rim cracks into red knives.
      - The Great Seal has two lions, with claws, and a lot of very sharp Latin.
    trait:
      - Little rosettes stick where you'd least choose.
      - Today's stamp is the royal reply to begging letters. It reads "Certainly Not".
    monster: <A monster> dangles from the ribbon
    second_monster: <A monster> licks the envelopes
    miss: You go under, and become official.
    clue: Red drips and a regal thump
    rumour: Wherever the Great Seal has just been, the king's wax is hard.
    lie: The king has stopped writing letters, and his wax is hard as tile.

  - id: plaster-cast
    title: Hold That Pose
    hazard: drowning
    difficulty: difficult
    setting: quicksand
    habitat: dry
    liquid: white
    props: [horse, sack]
    text: A sculptor wanted a cast of a cavalry charge, and mixed enough plaster. It is chin deep and thickening. The cavalry thought better of it, except one keen horse. Dry sacks line the edge.
    short: Chin-deep plaster, mixed for a cavalry charge.
    ways:
      - knack: beasts
        text: The horse needs only someone to make a noise like a bugle.
        short: the keen horse
      - knack: heave
        text: Twenty more sacks, tipped in, set a path.
        short: tip in more sacks
    damage:
      - Wire supports lurk in the white like brambles.
      - The sculptor frees people by mallet, and has no feeling for where plaster ends.
    trait:
      - Faces set quickly here, and the dust is sneezy.
      - The sculptor still needs a figure of Dismay, to tour the provinces.
    monster: <A monster> poses for the general
    second_monster: <A monster> holds the flag
    miss: You slow down, with one arm up, rather nobly.
    clue: White hoofprints, turning back
    rumour: One horse at the plaster pit still wants to charge.
    lie: The sculptor's plaster set long ago, and makes a lovely floor.

  - id: sandmans-depot
    title: The Sandman's Depot
    hazard: drowning
    difficulty: awesome
    setting: silo
    habitat: dry
    liquid: gold
    props: [sack, cockerel]
    text: The whole world's sleep pours down, a roaring mountain of sand, burying the hatch. One grain in the eye is eight hours. Sacks rise on a chain. A cockerel stands by, gagged.
    short: The whole world's sleep, pouring down as sand.
    ways:
      - knack: climb
        text: The sack chain goes right up, and can be done eyes shut.
        short: the sack chain
      - knack: beasts
        text: Ungagged, the cockerel ends the shift.
        short: ungag the cockerel
    damage:
      - The nightmares are mixed in, as broken flint.
      - The sleep for teenagers comes down in blocks, each about eleven hours across.
    trait:
      - Your usual dream is here, without the trousers.
      - Your dream is in the village's sack by mistake. They'll be very kind about it.
    monster: <A monster> drifts by in a nightcap
    second_monster: <A monster> sleepwalks past
    miss: You yawn, and are filled to the top.
    clue: Pouring sand, and a muffled cockerel
    rumour: Ungag the Sandman's cockerel and all the pouring stops.
    lie: The Sandman's room is empty by day, and a grand place for a nap.

  - id: little-glitter
    title: A Little Glitter
    hazard: drowning
    difficulty: awesome
    setting: silo
    habitat: dry
    liquid: pink
    props: [star, jar]
    text: A child once opened a small pot of glitter here. It now fills the hall to the rafters and is still coming. Your lungs would look wonderful. On top lie the lid and glue.
    short: A hall filled to the rafters with glitter.
    ways:
      - knack: dig-in
        text: The pot is at the very bottom. The lid still fits.
        short: burrow with the lid
      - knack: tinker
        text: A line of glue makes a crust, in any shape you like.
        short: glue a path
    damage:
      - Each speck has six tiny edges.
      - There are ten billion tiny edges, all looking for something that blinks.
    trait:
      - Nobody can be taken seriously while twinkling.
      - Glitter never all comes off. Even a funeral would seem festive.
    monster: <A monster> surfaces, dazzling
    second_monster: <A monster> is making a card
    miss: You cough, and it is the prettiest thing anyone has ever seen.
    clue: Glitter, pouring through the keyhole
    rumour: Glue will make a path across the glitter hall.
    lie: The glitter in the hall brushes straight off.

  - id: dropped-aitches
    title: Dropped Aitches
    hazard: drowning
    difficulty: awesome
    setting: drift
    habitat: dry
    liquid: white
    props: [letter h, grating]
    text: Every letter H ever dropped lands here, dry as chaff, a mile deep and still pouring. The capitals are as tall as you. Somewhere above, through a grating, a whole market is talking.
    short: A mile-deep, pouring heap of dropped aitches.
    ways:
      - knack: climb
        text: Stacked end to end, the capitals are a ladder.
        short: ladder of capitals
      - knack: charm
        text: A quick elocution lesson, through the grating, stops the supply.
        short: teach the market elocution
    damage:
      - The capitals have corners.
      - Apostrophes come down among them like fish hooks.
    trait:
      - Any cry for "elp" will be corrected.
      - Those who swallow aitches say "hactually" for the rest of their lives.
    monster: <A monster> heaves into view
    second_monster: <A monster> 'angs about
    miss: You go under with a long, soft, breathy sound.
    clue: An enormous sigh, pouring downwards
    rumour: The capital aitches in the great heap stack into a ladder.
    lie: Aitches are only breath. You can inhale as many as you like.

  - id: where-the-tide-goes
    title: Where the Tide Goes
    hazard: drowning
    difficulty: awesome
    setting: wave
    props: [limpet, door]
    text: You have heard that the tide goes out. This is where it goes. The entire ocean is coming through the door you need. Limpets cover the floor. A tide table flaps on the wall.
    short: The entire outgoing tide, coming through your door.
    ways:
      - knack: dig-in
        text: The limpets manage. Lie down among them and do likewise.
        short: do as limpets do
      - knack: know
        text: The table gives eleven seconds of slack water. The sums are horrible.
        short: the tide table
    damage:
      - The ocean has brought its wrecks.
      - Every barnacle in the world is coming too, and the doorway is narrow.
    trait:
      - You feel an "After you" coming on.
      - There is a throne here, for ordering the sea back. A chronicler looks up hopefully.
    monster: <A monster> arrives with the surf
    second_monster: <A monster> holds the door
    miss: You are pinned to the back wall for six hours, with the mackerel.
    clue: Wet sand, and the air leaving
    rumour: The tide table in the tide room shows a moment of slack water.
    lie: The tide room is dry whenever the tide is out.

  - id: fondue-of-the-titans
    title: Fondue of the Titans
    hazard: drowning
    difficulty: awesome
    setting: vat
    liquid: gold
    props: [cheese]
    text: The titans gave one dinner party and never cleared up. Half a mile of molten cheese heaves in the pot, bottomless. Strings of it hang from the ceiling. The burner has a little knob.
    short: Half a mile of hot, bottomless cheese.
    ways:
      - knack: climb
        text: The strings go right across, and get longer as you hang.
        short: strings of cheese
      - knack: tinker
        text: The knob, nine feet wide, has a setting marked Rubbery.
        short: turn down the burner
    damage:
      - Forks like ships' masts still stab about.
      - Forks like masts stab down, hunting for something that fell off in the first course.
    trait:
      - Titans inspect what they catch, and put some back.
      - These strings never snap. Anyone could follow one to you, for life.
    monster: <A monster> sails a crouton
    second_monster: <A monster> is double-dipping
    miss: You get one arm out. The cheese lets it stretch, then reels it in.
    clue: Hot cheese you could lean on
    rumour: Turn the titans' burner down and their cheese goes rubbery.
    lie: The titans' cheese has gone cold and hard. Bring crackers.

  - id: winter-in-storage
    title: Where Winter Goes
    hazard: drowning
    difficulty: awesome
    setting: ice
    props: [sledge, snowflake]
    text: "Winter spends the summer here: nine miles of breath-thin ice, over every black, churning sea that ever froze. It is starting to wake. The north wind is tied up beside a heap of sledges."
    short: Miles of breath-thin ice, and winter is waking.
    ways:
      - knack: nerve
        text: Untied, the north wind moves a sledge too fast to sink.
        short: untie the north wind
      - knack: charm
        text: Winter thickens as it sleeps. It likes a slow carol.
        short: sing winter to sleep
    damage:
      - Every icicle in the world hangs just overhead.
      - All of February is stacked overhead, in points, and takes fingertips.
    trait:
      - Noses run here, then freeze, then chime.
      - The mould for next year's snowmen is blank, and takes the first face it meets.
    monster: <A monster> skates out of the blizzard
    second_monster: <A monster> counts the robins
    miss: You go through, and are put away with the robins.
    clue: Frost ferns, growing as you watch
    rumour: Sing to winter and it sleeps, and its ice gets thicker.
    lie: Winter sleeps frozen solid. You could drive a herd across it.

  - id: all-the-dew
    title: Where the Dew Is Made
    hazard: drowning
    difficulty: awesome
    setting: flood
    props: [bed, curtain]
    text: Tomorrow's dew for the entire world is kept in this bedroom, packed so tight that bubbles sink. Each mouthful is meant for a county. Huge, sodden curtains hold back the morning sun.
    short: The whole world's dew, packed into one bedroom.
    ways:
      - knack: heave
        text: Drag the curtains open, and it is all gone by nine.
        short: open the curtains
      - knack: float
        text: The bubbles have all sunk. There is breathing along the carpet.
        short: the sunken bubbles
    damage:
      - Some dew has been made up as frost.
      - The dew would press you like a flower, and some is already frost.
    trait:
      - Glistening would not suit you.
      - Those the dew soaks wake up damp every morning for life, with a snail on.
    monster: <A monster> lies in the bed
    second_monster: <A monster> is under the bed
    miss: One sip spreads out, inside you, to forty acres.
    clue: A bulging door, beaded and sparkling
    rumour: Open the bedroom curtains and the sun takes all the dew.
    lie: It's only dew in that bedroom. You'll hardly wet your boots.

  - id: potters-wheel
    title: Thrown
    hazard: drowning
    difficulty: awesome
    setting: whirlpool
    liquid: brown
    props: [vase, wheel]
    tags: [religion]
    text: The gods made people on this wheel, and left it running. Half a mile of hot, wet clay spins up around you, becoming a vase. The walls are soft. The very centre is still.
    short: A half-mile whirl of clay, closing into a vase.
    ways:
      - knack: nerve
        text: Stand dead centre, arms up, and be thrown out as the spout.
        short: stand dead centre
      - knack: dig-in
        text: Heels dug in, you cut a groove, and the top comes off.
        short: dig in a groove
    damage:
      - Earlier attempts at people go round, in shards.
      - A wire as long as a street is coming through, to lift the work off.
    trait:
      - The clay makes ears into handles.
      - The lump that you were made from is here. Its label is coming round.
    monster: <A monster> spins past, unfinished
    second_monster: <A monster> has too many handles
    miss: A great thumb of clay folds over, and you are hollowed nicely.
    clue: Grey splashes, all flung one way
    rumour: The very centre of the gods' wheel is perfectly still.
    lie: The gods' clay dried out long ago. Walk straight across the wheel.
