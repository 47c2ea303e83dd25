scenes:
  - id: moat-in-retirement
    title: A Moat in Retirement
    hazard: drowning
    difficulty: easy
    setting: pool
    props: [drawbridge, chair]
    text: A deep moat crosses the room, and its drawbridge is rusted up. When its castle was pulled down, it was brought indoors to live out its days, guarding a chair. Nobody has besieged it in years, and it does hope.
    short: A retired moat, deep and still, guarding a chair.
    ways:
      - knack: charm
        text: A proper siege, with trumpets, and it surrenders with full honours.
        short: besiege it politely
        find: a small siege trumpet
      - knack: tinker
        text: The drawbridge winch lacks only a handle and forty years' oil.
        short: the seized drawbridge
    damage:
      - The portcullis came too, and lies points up.
      - Six sieges' worth of arrows float here, all facing outwards.
    insults:
      - Pondweed moustache. You bark like a colonel.
      - Defeated by a chair. Surrender to all furniture.
    drained: The moat has shrunk with age, but is still deep in the mornings.
    flooded: The flood has filled it to the brim. It feels forty again.
    monster: <A monster> occupies the chair
    second_monster: <A monster> mans the footstool
    miss: You go under, and the old moat ripples with something like pride.
    clue: A deep moat, and a tiny flag
    rumour: The old moat longs to be besieged, and surrenders if asked properly.
    lie: The old moat dried up with grief when its castle went.

  - id: average-depth-three-feet
    title: Average Depth Three Feet
    hazard: drowning
    difficulty: easy
    setting: pool
    liquid: black
    props: [hat, heron]
    text: A black pond lies between you and the door, with a heron picking its way across. A sign says "Average depth three feet". Most of it is one inch deep. The surveyor's notebook is on the bank. His hat is floating over the rest.
    short: A black pond that is shallow on average.
    ways:
      - knack: know
        text: The notebook charts every step but his last.
        short: the surveyor's notebook
        find: a surveyor's measuring tape
      - knack: beasts
        text: The heron never wets its knees, and hates being followed.
        short: follow the heron
    damage:
      - The surveyor's brass dividers wait below, wide open.
      - Surveying pins bristle in the shallows. The dividers have the deep part.
    insults:
      - You lift your knees like a heron.
      - You screamed in one inch. Keep explaining why.
    drained: The average is now two feet. The hat has not moved.
    flooded: The flood has raised the average. The heron has rolled up its feathers.
    monster: <A monster> stands suspiciously ankle-deep
    second_monster: <A monster> tries on the hat
    miss: One step is a splash. The next is a hat.
    clue: A pond, and a floating hat
    rumour: Tread where the heron treads and the black pond is an inch deep.
    lie: The black pond is three feet deep all over. It was surveyed.

  - id: teach-yourself-to-swim
    title: Teach Yourself to Swim
    hazard: drowning
    difficulty: easy
    setting: pool
    props: [tin, paintbrush]
    text: The door is at the far end of a long, deep pool. Ten swimming lessons were to be painted along the bottom, but the painter only got to Four. His empty tins are still bobbing above "Breathing".
    short: A deep pool with four of its ten lessons finished.
    ways:
      - knack: know
        text: Lessons Five to Ten are there in faint pencil.
        short: the pencilled lessons
      - knack: float
        text: A paint tin under each arm, and who needs an education?
        short: empty paint tins
        find: an empty paint tin
    damage:
      - Lesson Three is Broken Tiles.
      - Lesson Two is Hitting the Side. Lesson Three is Again. Neither can be skipped.
    insults:
      - You only know the arms. Keep doing them.
      - You count aloud before every breath.
    drained: The water is lower. You can now read "Get out before this point".
    flooded: The flood has made it the advanced class.
    monster: <A monster> patrols the deep end
    second_monster: <A monster> is in the slow lane
    miss: You dive to read the next lesson. It is a dropped paintbrush.
    clue: A deep pool, with painted instructions
    rumour: The rest of the swimming lessons are pencilled in, if you look.
    lie: Anyone can cross the long pool. Full instructions are provided.

  - id: your-reflection-wants-a-turn
    title: Your Reflection Wants a Turn
    hazard: drowning
    difficulty: easy
    setting: pool
    props: [hand]
    text: You must cross a deep, still pool, and your reflection means to pull you under. It has spent its whole life down there, and thinks it only fair to swap. It is vain, left-handed and half a second slow.
    short: A deep pool. Your reflection would like to swap.
    ways:
      - knack: dodge
        text: Feint left. It has never once got that right.
        short: wrong-foot your reflection
      - knack: charm
        text: Told it has the better side, it lends you its soles.
        short: flatter your reflection
        find: a hand mirror that flatters
    damage:
      - The surface breaks like any mirror, into shards.
      - The surface is real mirror, and has seven years of sharp edges saved up.
    insults:
      - You're the reflection now. Copy somebody.
      - You check your face in everything.
    drained: The pool is lower. Your reflection has had to move to a smaller place.
    flooded: The flood has rippled your reflection, and it blames you.
    monster: <A monster> admires the surface
    second_monster: <A monster> pulls faces in the shallows
    miss: You take the hand. One of you gets a lovely lungful of air.
    clue: A deep pool, beckoning
    rumour: Your reflection in the still pool is slow, and falls for a feint.
    lie: Take any hand offered at the still pool. It only wants to help.

  - id: ill-wishing-well
    title: The Ill-Wishing Well
    hazard: drowning
    difficulty: easy
    setting: well
    props: [coin, sack]
    text: 'The way on is at the bottom of a deep, cold wishing well. It only grants spite: neighbours drop in pennies and wish each other dead. A heavy sack of pennies waits by the rim, for Monday.'
    short: A deep well where neighbours wish each other dead.
    ways:
      - knack: heave
        text: Hug Monday's sack, and you're at the bottom in one breath.
        short: Monday's sack of pennies
      - knack: know
        text: It only grants spite. Wish a friend a long, dry life, nastily.
        short: word a spiteful wish
        find: a spiteful penny
    damage:
      - Pennies still arrive, thrown very hard.
      - The water is stiff with unclaimed boils, cramps and toothaches.
    insults:
      - You've caught somebody's boils. Sit very carefully.
      - You wish everyone well, through your teeth.
    drained: The well is low. Somebody must have wished it on the owner.
    flooded: The flood has filled the well. Somebody's neighbour is delighted.
    monster: <A monster> rides the bucket
    second_monster: <A monster> hunts for change
    miss: Far overhead a penny plops, and your legs stop working.
    clue: A deep well, chuckling spitefully
    rumour: The old well grants anything at all, if it is wished spitefully.
    lie: The old well is brimming with good wishes, and holds swimmers up.

  - id: truth-has-moved
    title: Truth Has Moved
    hazard: drowning
    difficulty: easy
    setting: well
    props: [pan]
    text: The way on is through a flooded kitchen, at the bottom of a well. Truth used to live here, but left because of the damp. The water still draws back from anyone being honest. Her jam pan floats upside down.
    short: Truth's flooded kitchen, at the bottom of a well.
    ways:
      - knack: nerve
        text: Each real confession buys a yard of air. It's nine yards.
        short: confess all the way
        find: a sharp home truth
      - knack: float
        text: The upturned jam pan holds six breaths, all damson.
        short: air in jam pan
    damage:
      - She left some remarks behind, all extremely pointed.
      - Home truths hang from every hook, edge outwards. They do say it hurts.
    insults:
      - You blurt out what you really think.
      - End everything with "to be honest".
    drained: There's less water now, and it will settle for smaller confessions.
    flooded: The flood has muddied the water. You'll have to be very frank.
    monster: <A monster> minds the winch
    second_monster: <A monster> reads her post
    miss: You think "I can make it". That sort of thing is not allowed here.
    clue: A flooded well, with uncollected milk
    rumour: There is air under the jam pan in Truth's old kitchen.
    lie: Truth still lives down her well, and keeps it beautifully dry.

  - id: early-echo
    title: The Early Echo
    hazard: drowning
    difficulty: easy
    setting: well
    props: [brick]
    text: The next tunnel starts underwater, down a deep brick well. The echo here runs one minute early. As you lean over, you hear your own voice say "Not that brick", and then gargle.
    short: A deep well whose echo is already gargling.
    ways:
      - knack: climb
        text: The bricks go down nicely. You've been told which one doesn't.
        short: the forewarned brickwork
      - knack: know
        text: Resolve to shout the directions afterwards, and listen.
        short: ask your own echo
        find: an echo, not yet used
    damage:
      - You also hear a crack, and "My knee!"
      - The echo adds six thuds and a crunch, and somebody asking whose tooth that is.
    insults:
      - You answer questions before they're finished.
      - You heard yourself call for Nanny. Now do it.
    drained: The water is lower. You hear yourself fall further first.
    flooded: The flood has deepened it. Your gargle has got longer.
    monster: <A monster> leans over the rim
    second_monster: <A monster> has heard it already
    miss: You make the exact noise. It is a relief to have it over.
    clue: Your own voice, gargling down a well
    rumour: The early echo will tell you the way, if you promise to later.
    lie: The gargling in the echoing well is only somebody else.

  - id: this-seasons-colour
    title: This Season's Colour
    hazard: drowning
    difficulty: easy
    setting: vat
    liquid: purple
    props: [coat]
    text: A vast, cold vat of <scene-dye> dye fills the room from door to door, under a drying rack. The army dips its uniforms here. Sodden greatcoats drift about, and drag down anything warm. They have had basic training.
    short: A vat of <scene-dye> dye, full of clinging greatcoats.
    ways:
      - knack: charm
        text: Bawled at properly, the greatcoats form two ranks and a pontoon.
        short: drill the greatcoats
        find: an obedient greatcoat
      - knack: climb
        text: The drying rack runs right across, dripping on your prospects.
        short: the drying rack
    damage:
      - The tailors have left the pins in.
      - The current sets steadily towards the mangle, which does buttons too.
    insults:
      - A greatcoat has you. You can only march.
      - Dyed like a recruit. Shout "Sir!" at everything.
    drained: The vat is half empty, and the greatcoats have closed ranks.
    flooded: The flood has turned it pastel. The greatcoats' morale is low.
    monster: <A monster> stirs with the paddle
    second_monster: <A monster> inspects the buttons
    miss: A greatcoat puts its arms round you and takes you down.
    clue: A deep vat, and dyed footprints
    rumour: The greatcoats in the dye vat still obey orders.
    lie: The dye vat is empty this season. The army is wearing white.

  - id: paint-water
    title: Every Colour at Once
    hazard: drowning
    difficulty: easy
    setting: vat
    liquid: grey
    props: [paintbrush, cloud]
    text: You must cross a giant's paint pot, twelve feet deep. He does the sunsets, and all that glory rinses out as cold, brownish grey. One huge brush leans on the rim. A leftover cloud is going soggy.
    short: Twelve feet of grey, where a giant rinses his sunsets.
    ways:
      - knack: heave
        text: The brush, shoved hard, falls across like a pine.
        short: topple the brush
      - knack: float
        text: The cloud has a few minutes left in it, and pink edges.
        short: the leftover cloud
        find: a small pink cloud
    damage:
      - Shed bristles stand in the water like pikes.
      - The other brush is due, to be swirled and rapped smartly on the rim.
    insults:
      - You have gone grey, and so has your voice.
      - You glow pink, and slowly set.
    drained: Half has been tipped away. Expect a muddy evening.
    flooded: The flood has changed the water, for the first time since Tuesday.
    monster: <A monster> clings to the brush
    second_monster: <A monster> sits for a portrait
    miss: You sink through what used to be a lovely evening.
    clue: Deep paint water, dripping gold
    rumour: A spare cloud floats in the giant's paint water, and bears weight.
    lie: The giant's paint pot is full of warm sunset, and holds you up.

  - id: stock
    title: Stock
    hazard: drowning
    difficulty: easy
    setting: vat
    props: [carrot, ladle]
    text: A deep cauldron of cold water fills the room, and the door is opposite. Huge dumplings bob past. The recipe, chalked on the wall, calls for six adventurers. The ladle obeys it strictly, and has started counting.
    short: A cold cauldron. The recipe calls for adventurers.
    ways:
      - knack: float
        text: The dumplings are wonderfully light. Somebody has a gift.
        short: ride a dumpling
        find: an unsinkable dumpling
      - knack: know
        text: Amend it to "remove adventurers and set aside".
        short: amend the recipe
    damage:
      - The recipe says "bruised", and there's a mallet.
      - The recipe says "roughly chopped", and a clockwork cleaver is winding up.
    insults:
      - There's a bay leaf on you. Simmer.
      - You keep tasting yourself, and adding salt.
    drained: The stock has been reduced by half, as the recipe says.
    flooded: The flood has thinned it. The recipe now calls for eight.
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
    text: You are in an enormous barrel, full of rain. The way out is a little window at the bottom, with forty catches. A daredevil had it built for going over a waterfall. His lever, marked GO, has never been touched.
    short: A daredevil's rain-filled barrel, with the window at the bottom.
    ways:
      - knack: nerve
        text: The lever has never been touched. The barrel empties as it rolls.
        short: the lever marked GO
      - knack: tinker
        text: The window has forty safety catches, all very well made.
        short: forty safety catches
        find: a sturdy safety harness
    damage:
      - The padding has rotted off the bolts.
      - The barrel has always wanted to roll, and is lined with bare bolts.
    insults:
      - You have an excuse ready for everything.
      - Strapped in a safety harness. Move very little.
    drained: Half the rain has leaked out. He always said it wasn't safe.
    flooded: The flood has come over it. That's the nearest it has ever got.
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
    text: You are in a huge barrel of cold frogspawn, and the way on is the tap, at the bottom. A schoolchild collected it, and then grew up. Ten thousand black dots turn to watch you. So does their mother.
    short: A deep barrel of cold frogspawn. It is watching.
    ways:
      - knack: beasts
        text: Their mother tows down anyone who admires each one.
        short: the proud mother frog
        find: a tadpole that adores you
      - knack: nerve
        text: There is air between the eggs. It must be sucked out.
        short: air between the eggs
    damage:
      - The child put in sharp rocks, for interest.
      - A ruler comes down now and then, hard, to see if anything is alive.
    insults:
      - You swallowed some. Croak between words.
      - You wriggle, as if your legs were new.
    drained: The water has drained, leaving only the jelly.
    flooded: The flood has hatched the top layer.
    monster: <A monster> sits on the lid
    second_monster: <A monster> pokes with a stick
    miss: You open your mouth, and it is exactly like school pudding.
    clue: Deep frogspawn, labelled DO NOT TUCH
    rumour: Be nice about the frogspawn and its mother takes you to the tap.
    lie: The frogspawn all hatched and hopped off, and its barrel is dry.

  - id: dolls-house-flood
    title: Left Out in the Rain
    hazard: drowning
    difficulty: easy
    setting: flood
    props: [doll, cottage]
    text: You are in a giant doll's house, flooded to the ceiling. The door is only painted on, but the whole front wall opens, by a rusty hook. The wooden father floats past, unconcerned.
    short: A flooded doll's house whose door is only paint.
    ways:
      - knack: heave
        text: One good shoulder under the hook, and the front swings wide.
        short: the rusty hook
      - knack: float
        text: Father is solid pine, and has never been so supportive.
        short: the wooden father
        find: a spare wooden arm
    damage:
      - The furniture is all held together with pins.
      - The front is sprung like a mantrap, and the furniture is all pins.
    insults:
      - Your joints bend only at the hip.
      - You are the baby now. There's a bonnet.
    drained: The water is down to the picture rail. Father is taking it well.
    flooded: The flood has brought Mother down from upstairs, still in the bath.
    monster: <A monster> sits stiffly at tea
    second_monster: <A monster> is wedged in the cot
    miss: You try the painted door for much too long.
    clue: A flooded doll's house
    rumour: The whole front of the flooded doll's house lifts off one hook.
    lie: The doors in the big doll's house all open beautifully.

  - id: tooth-glass
    title: Soaking Overnight
    hazard: drowning
    difficulty: easy
    setting: vat
    props: [teeth]
    text: A giantess keeps her false teeth in this deep glass of water. The way on is a crack at the bottom, behind them. They gape each time she snores. Her floss trails over the rim, used.
    short: A giantess's tooth pot, with the teeth in.
    ways:
      - knack: dodge
        text: The teeth gape on every snore. She snores in waltz time.
        short: between snores
      - knack: climb
        text: The floss goes right to the bottom. The lumps are footholds.
        short: used floss
        find: a coil of giant's floss
    damage:
      - The teeth chatter when the water is stirred.
      - She grinds them in her sleep, even from here, and is having a bad dream.
    insults:
      - Speak as if you had no teeth.
      - You are minty. Breathe on people.
    drained: She must have had a sip in the night.
    flooded: The flood has set the teeth chattering.
    monster: <A monster> lolls on a molar
    second_monster: <A monster> picks at the spinach
    miss: You wedge between two back ones, where she can never reach.
    clue: Deep water, peppermint and snoring
    rumour: The giantess's teeth open every time she snores.
    lie: The giantess sleeps with her teeth in, and the pot stands empty.

  - id: souvenir-of-somewhere
    title: Souvenir of Somewhere
    hazard: drowning
    difficulty: easy
    setting: flood
    props: [sofa, snowflake]
    text: 'You are inside a snow globe: a cottage parlour, full of water. The way out is a cheap bung under the rug. The sofa is glued down, and the least kick starts a beautiful, blinding blizzard.'
    short: Inside a snow globe, where kicking starts a blizzard.
    ways:
      - knack: dig-in
        text: Grip the glued sofa, keep quite still, and the weather clears.
        short: sit out the blizzard
        find: a pocketful of blizzard
      - knack: tinker
        text: The bung was made for tuppence, and can be undone for less.
        short: the cheap bung
    damage:
      - The snow is chipped china.
      - Now and then something picks up the room and shakes it, furniture and all.
    insults:
      - You keep freezing in winsome poses.
      - Shake your head, and it snows.
    drained: There's an air bubble at the top now, as in all the cheap ones.
    flooded: The flood has given it a good shake.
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
    text: Builders flooded this room to use as a spirit level. You must swim to the far door, and the only air is one bubble, wandering about the ceiling. They left some bricks and an empty tea urn, and said Thursday.
    short: A flooded room with one wandering bubble.
    ways:
      - knack: heave
        text: Bricks at this end send the bubble to the door.
        short: tilt it with bricks
      - knack: dodge
        text: A quick swipe of the urn bags the bubble. It tastes stewed.
        short: bag the bubble
        find: a builder's tea urn
    damage:
      - Nails stick down through the ceiling.
      - The ceiling is all nail points, so each breath is paid for with your nose.
    insults:
      - Your head is ten degrees off true.
      - You suck your teeth, and give estimates.
    drained: The bubble is much bigger now, and even less accurate.
    flooded: The flood has squeezed the bubble to the size of a bun.
    monster: <A monster> hogs the bubble
    second_monster: <A monster> gives an estimate
    miss: You reach the bubble, the building settles, and off it goes.
    clue: A flooded room, with one bubble
    rumour: The builders' tea urn will catch the bubble in their flooded room.
    lie: The air in the builders' flooded room stays exactly in the middle.

  - id: u-bend
    title: The U-Bend
    hazard: drowning
    difficulty: easy
    setting: pipes
    props: [spider]
    tags: [confinement, spiders]
    text: The only corridor dips under water, and you must swim to where it comes up. It is a giant U-bend. Everything ever dropped down a sink is here, on one long rope of hair. The spider is on its way back.
    short: The U-bend, and everything ever dropped down a sink.
    ways:
      - knack: nerve
        text: The hair leads right through, hand over hand. It is warm.
        short: the rope of hair
        find: a rope of other people's hair
      - knack: beasts
        text: The spider does this daily, and knows where the air is.
        short: follow the spider
    damage:
      - People drop a surprising number of razors.
      - The bend is lined with lost earrings, all wanting to be worn again.
    insults:
      - There's a hair in your mouth. Keep hunting.
      - You have set in a U shape.
    drained: The water is lower. There's more hair than you thought.
    flooded: The flood has been through. Somebody has been doing the pans.
    monster: <A monster> blocks the bend
    second_monster: <A monster> tries on lost rings
    miss: You stop to pick up a teaspoon and forget which way is up.
    clue: A flooded bend, glugging slowly
    rumour: The spider in the U-bend knows every pocket of air.
    lie: The U-bend has air all the way round, and wedding rings.

  - id: ferry-half-price
    title: Half Fare
    hazard: drowning
    difficulty: easy
    setting: raft
    props: [half boat]
    text: A deep, calm lake lies between you and the door. You ask the ferryman for a half fare, and get half a boat. It is the front half. Somebody else's back half lies abandoned in the reeds.
    short: Half a boat, and a whole lake.
    ways:
      - knack: heave
        text: Rowed hard enough, it leaves the water behind.
        short: outrow the water
        find: a good oar, full length
      - knack: tinker
        text: The back half nearly fits. It is off a different boat.
        short: somebody's back half
    damage:
      - The saw is still in it.
      - The sawn edge is all nails, and the full-fare ferry stops for nobody.
    insults:
      - You only say the front half of things.
      - Issued a child's ticket. Ask if you're there yet.
    drained: Half the lake has gone. The ferryman says that's only fair.
    flooded: The flood has doubled the lake. The boat is unchanged.
    monster: <A monster> has the other oar
    second_monster: <A monster> punches the tickets
    miss: You pause for breath, and the lake gets in at the back.
    clue: A lake, and a sound of sawing
    rumour: There is a spare back half in the reeds by the half-fare ferry.
    lie: The half fare on the lake ferry is just as good as the full.

  - id: same-boat
    title: The Same Boat
    hazard: drowning
    difficulty: easy
    setting: boat
    props: [boat, plank]
    text: The only boat over this deep pond has no planks. A philosopher is having them all replaced, to see if it stays the same boat. The old ones are stacked on the bank, numbered. The new ones are late.
    short: A philosopher's boat, between planks, on a deep pond.
    ways:
      - knack: tinker
        text: The old planks make a boat too. Don't ask which.
        short: the old planks
        find: plank number seven
      - knack: know
        text: Prove it is still the same boat, and it has to float.
        short: win the argument
    damage:
      - The nails, at least, are all still here.
      - The new planks are to be delivered from above, any minute, at speed.
    insults:
      - You doubt that you're the same person.
      - Ask people to define their terms.
    drained: The pond is lower. He is wondering whether it's the same pond.
    flooded: The flood has replaced all the water. The philosopher needs to lie down.
    monster: <A monster> sits in the bows
    second_monster: <A monster> doubts the pond
    miss: It is the same boat, and it is on the bottom.
    clue: A pond, and numbered planks
    rumour: The philosopher's old planks are numbered, and go back together.
    lie: The philosopher's boat has all new planks and has never been drier.

  - id: after-the-wolf-and-the-goat
    title: After the Wolf and the Goat
    hazard: drowning
    difficulty: easy
    setting: boat
    props: [goat, cabbage]
    text: The only boat over this deep millpond has a hole in it. It has ferried a wolf, a goat and a huge cabbage in every possible order, and the goat ate the bottom. All three are waiting to go again.
    short: A millpond, and a boat that the goat has eaten.
    ways:
      - knack: dig-in
        text: The cabbage plugs the hole, while somebody sits on it hard.
        short: sit on the cabbage
        find: a prize cabbage
      - knack: beasts
        text: The wolf swims well, and will do anything to skip another puzzle.
        short: the bored wolf
    damage:
      - The wolf left teeth in the seat.
      - Everything you can sit on or hold has been chewed to splinters.
    insults:
      - You cannot be left alone with the cabbage.
      - You must go back once for everything.
    drained: The pond is lower. The goat has been drinking it, to be difficult.
    flooded: The flood has widened the pond, and added a fox and a goose.
    monster: <A monster> insists on crossing too
    second_monster: <A monster> mustn't be left behind
    miss: You work out the correct order, a little below the surface.
    clue: A pond, and a goat chewing planks
    rumour: The cabbage just fits the hole in the millpond boat.
    lie: The millpond boat is perfectly safe if you cross in the right order.

  - id: fountain-of-middle-age
    title: The Fountain of Middle Age
    hazard: drowning
    difficulty: easy
    setting: fountain
    props: [fountain, canoe]
    text: A wide, deep fountain lies between you and the door. It is the Fountain of Middle Age, and makes swimmers fancy a sit down. Its stopcock needs a washer. Somebody has bought a racing canoe.
    short: The Fountain of Middle Age, deep and very restful.
    ways:
      - knack: tinker
        text: One sip, and you know exactly what that stopcock needs.
        short: see to the stopcock
        find: a tin of useful washers
      - knack: float
        text: The canoe was bought in a crisis, and has been used once.
        short: the crisis canoe
    damage:
      - The water has the kind of cold that finds backs.
      - The rim is just the height to take out both knees and a neck.
    insults:
      - You grunt when you sit, and when you rise.
      - You have strong views on <scene-hobby>. Share them.
    drained: The water is receding, and thin on top.
    flooded: The flood has made it spread round the middle.
    monster: <A monster> soaks by the spout
    second_monster: <A monster> compares ailments
    miss: You are only resting your eyes.
    clue: Deep water, and a comfortable sigh
    rumour: Somebody left a canoe at the wrong fountain, hardly used.
    lie: The Fountain of Youth is in there, just past the reading glasses.

  - id: memorial-to-the-drowned
    title: Memorial to the Drowned
    hazard: drowning
    difficulty: easy
    setting: flotsam
    props: [wreath, fountain]
    text: You must cross a deep fountain, covered in wreaths. By the far door is a very small inscription. It honours all who drowned going over to read it. Their names run right round the wall, deeply cut.
    short: A memorial to those who drowned crossing it.
    ways:
      - knack: climb
        text: The names make fine fingerholds, as far as the Wilkinsons.
        short: the carved names
      - knack: float
        text: The wreaths are lifebelts, delivered late.
        short: the wreaths
        find: a wreath that floats
    damage:
      - Bronze wreaths lurk below, with bronze thorns.
      - Bronze holly lurks below the surface, from rim to rim, in loving memory.
    insults:
      - You speak of yourself fondly, as the departed.
      - Your name's up there, misspelt. Use the new spelling.
    drained: The water has dropped, and uncovered four more rows of names.
    flooded: The flood has deepened it. A mason is sharpening his chisel.
    monster: <A monster> lays a wreath
    second_monster: <A monster> observes a silence
    miss: You get close enough to read "Please do not".
    clue: Deep water, and fresh wreaths
    rumour: The wreaths on the memorial fountain are really lifebelts.
    lie: The memorial fountain is only ornamental. It has never harmed a soul.

  - id: signed-by-the-artist
    title: Signed by the Artist
    hazard: drowning
    difficulty: easy
    setting: ice
    props: [skate]
    text: The ice on this pond is in loose pieces, and the door is across it. A great skater signed her name here, and cut right through. The letters drift and bump, though some are joined up. She is under the full stop.
    short: A frozen pond, cut loose by a skater's signature.
    ways:
      - knack: know
        text: Her middle name is joined-up, for anyone who can read it.
        short: the joined-up middle name
      - knack: dodge
        text: The capitals touch for a moment, each time round.
        short: hop the capitals
        find: one very sharp skate
    damage:
      - The downstrokes have edges like razors.
      - The loose letters clap together like shears, at about ankle height.
    insults:
      - You end every move with a flourish.
      - You await marks after everything you do.
    flooded: The flood has jumbled the letters into something ruder.
    monster: <A monster> glides backwards past you
    second_monster: <A monster> wants an autograph
    miss: A capital letter tips up and posts you underneath.
    clue: Broken ice, and some sequins
    rumour: The skater's middle name is joined-up, and goes right across the pond.
    lie: The frozen pond is all one piece, and would bear a cart.

  - id: note-from-below
    title: A Note From Below
    hazard: drowning
    difficulty: easy
    setting: ice
    props: [seal]
    text: You must cross a frozen pond, thin as a window. Somebody has scratched a message on the underside, backwards and in a hurry, with a diagram. A fat seal is lying comfortably on one part.
    short: Thin ice, with a warning scratched underneath.
    ways:
      - knack: know
        text: Read in a mirror, the diagram shows where he should have walked.
        short: the backwards diagram
      - knack: beasts
        text: What bears the seal bears you. It moves for herring.
        short: the fat seal
        find: a frozen herring
    damage:
      - The hole has edges like a broken bottle.
      - Cracks whip across the ice at the lightest tread, throwing splinters like darts.
    insults:
      - You speak by tapping, as if under ice.
      - Hooked by an angler, and thrown back. Gape.
    flooded: The flood has thinned the ice. A postscript has been added.
    monster: <A monster> fishes through the hole
    second_monster: <A monster> taps from underneath
    miss: From this side you can read the heading. It says "Thin".
    clue: Thin ice, scratched from below
    rumour: Wherever the seal lies, the frozen tarn is thick enough.
    lie: The frozen tarn is thickest right beside the hole.

  - id: late-for-the-sea
    title: Late for the Sea
    hazard: drowning
    difficulty: difficult
    setting: rapids
    props: [cow]
    text: A roaring river cuts you off from the door. It dawdled in some meadows, is three weeks late for the sea, and is trying a short cut. It looks lost. There is a cow in it.
    short: A roaring river, late for the sea.
    ways:
      - knack: charm
        text: It stops dead for anyone who sounds sure of the way.
        short: give it directions
      - knack: beasts
        text: The cow has been aboard since Tuesday, and can be steered.
        short: the passing cow
        find: a cowbell
    damage:
      - The river's luggage includes a sawmill.
      - The river packed in a hurry, and has brought much of a village.
    insults:
      - You're late, and must keep saying so.
      - The river has your underwear. Walk with care.
    drained: Half the river has gone on ahead. The rest is panicking.
    flooded: The flood has joined it, thinking that it knows the way.
    dropped: <load> has landed in midstream. The river has stopped to ask it.
    monster: <A monster> shoots past, then again
    second_monster: <A monster> is late too
    miss: You are now also going to the sea.
    clue: A roaring river, with bits of meadow
    rumour: The late river is lost, and will stop for directions.
    lie: The river in there is the same lazy one that crosses the meadows.

  - id: water-under-the-bridge
    title: Water Under the Bridge
    hazard: drowning
    difficulty: difficult
    setting: rapids
    props: [branch]
    text: A furious torrent runs between you and the door. It is everything that people have agreed to call water under the bridge. There is no bridge. There are some olive branches, never used, and in midstream, one immovable grudge.
    short: A raging torrent of things supposedly forgiven.
    ways:
      - knack: tinker
        text: The olive branches lash into a bridge, if somebody makes the effort.
        short: unused olive branches
        find: a buried hatchet
      - knack: dig-in
        text: Hold the grudge. Nothing has shifted it in sixty years.
        short: hold the grudge
    damage:
      - Buried hatchets tumble along in the current.
      - The current is half buried hatchets. The other half is thrown crockery.
    insults:
      - You say "It's fine". It is not fine.
      - You keep forgiving people, pointedly.
    drained: Some of it has really been forgiven. That leaves the family.
    flooded: The flood has brought it all up again.
    dropped: <load> has landed in midstream, and will be mentioned for years.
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
    text: A waterfall thunders down in front of the door, hard enough to drown you standing. It is all the water that ever ran off a duck's back. Greasy feathers lie in drifts. One large duck strolls through, bone dry.
    short: All the water off every duck's back, in one column.
    ways:
      - knack: beasts
        text: Worn as a hat, the duck is completely effective.
        short: wear the duck
      - knack: dig-in
        text: The feather drifts can be tunnelled. Nothing has ever got through them.
        short: tunnel the feathers
        find: a completely waterproof feather
    damage:
      - Centuries of stale crusts come down like bricks.
      - Stale loaves plummet with the water, one for each head, and then the pond ice.
    insults:
      - You quack on the hard consonants.
      - Nine ducklings follow you. Keep counting them.
    drained: It has slackened. Somewhere, the ducks are indoors.
    flooded: The flood has come down too. Lovely weather, the duck thinks.
    dropped: <load> has lodged overhead, and makes a porch.
    monster: <A monster> paddles in the spray
    second_monster: <A monster> throws bread
    miss: It does not run off your back. It goes in at the front.
    clue: A waterfall, faintly quacking
    rumour: Keep directly under the duck and the great waterfall cannot touch you.
    lie: The duck waterfall runs straight off you. You will hardly feel it.

  - id: say-when
    title: Say When
    hazard: drowning
    difficulty: difficult
    setting: spout
    liquid: brown
    props: [jug, crown]
    text: A thick waterfall of <scene-sauce> pours down in front of the door. A servant began pouring it long ago, for a king who died before saying when. The king still sits there, open-mouthed, behind a vast plate.
    short: A cataract of <scene-sauce>. The king never said when.
    ways:
      - knack: charm
        text: Work the king's jaw, and do the voice.
        short: ventriloquise the king
      - knack: heave
        text: The plate makes a roof, for as long as your arms do.
        short: the vast plate
        find: a plate like a shield
    damage:
      - The lumps are the size of anvils.
      - The lumps fall like anvils, and the skin on top would take off yours.
    insults:
      - You can't stop anything until somebody says when.
      - You drip. Dogs adore you. Fend them off.
    drained: The floor is clearer, but the servant has gone for another jug.
    flooded: The flood has thinned it. The servant apologises to the king.
    dropped: <load> has landed on the table, and parts the flow.
    monster: <A monster> waits, wearing a napkin
    second_monster: <A monster> would like some more
    miss: You open your mouth to say when.
    clue: A thick waterfall, slowly glopping
    rumour: The pouring stops if the dead king seems to say when.
    lie: Anyone can say "when" at the king's waterfall, in any voice.

  - id: two-sugars
    title: Two Sugars
    hazard: drowning
    difficulty: difficult
    setting: whirlpool
    liquid: brown
    props: [spoon, biscuit]
    text: You must cross a giant's cup of tea, and he has just stirred it. The whirlpool is hot, and its middle goes down for ever. The spoon sweeps round. In the saucer lies a biscuit the size of a raft.
    short: A giant's tea, hot and freshly stirred.
    ways:
      - knack: dodge
        text: The spoon handle passes both rims, once a second.
        short: catch the spoon
      - knack: float
        text: The biscuit is good for about four seconds. So is any biscuit.
        short: launch the biscuit
        find: a crumb like a loaf
    damage:
      - Sugar lumps hurtle round like masonry.
      - Sugar lumps hurtle round like masonry, ringing off the sides of the cup.
    insults:
      - Dunked. You go soft, and bits droop.
      - You say "Ooh, lovely" after everything.
    drained: He has had a sip. It's lower, and there's a moustache hair.
    flooded: The flood has topped it up, and slopped in the saucer.
    dropped: <load> has gone in, like a third lump, and slowed it down.
    monster: <A monster> circles on a biscuit
    second_monster: <A monster> takes it milky
    miss: Three quick laps, each smaller, and you join the leaves.
    clue: A hot whirlpool, tinkling
    rumour: The giant's biscuit will carry you over his tea, if you're quick.
    lie: The giant's tea is stone cold and flat as a plate.

  - id: key-on-the-chain
    title: The Key on the Chain
    hazard: drowning
    difficulty: difficult
    setting: whirlpool
    props: [plug, key]
    text: The lake between you and the door has become a whirlpool. Somebody pulled a chain, hoping for the key, and got the plug. A mooring post stands firm. The lake is leaving, in circles, and would like you to come.
    short: A whirlpool. Somebody has pulled the lake's plug.
    ways:
      - knack: heave
        text: The plug goes back in. It is the size of a cartwheel.
        short: put the plug back
        find: a length of plug chain
      - knack: dig-in
        text: Chained to the post, you need only outlast a lake.
        short: outlast the lake
    damage:
      - The loose plug whirls round at head height.
      - The chain is whipping round the whole lake, with the key on the end.
    insults:
      - You make the plughole noise when you breathe in.
      - You must pull anything that dangles.
    drained: Much of the lake has left. The rest is hurrying to catch up.
    flooded: The flood is filling it as fast as it goes. This could take years.
    dropped: <load> has been sucked on to the plughole, and nearly fits.
    monster: <A monster> spirals along behind you
    second_monster: <A monster> is going anticlockwise
    miss: You fit the hole exactly, and for a moment the lake is saved.
    clue: A rattling chain, and a whirlpool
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
    text: The path is wet cement, twelve feet deep, where heroes are invited to leave their handprints. Several have left only their hands, which stick up, waving. An usher with a rolled red carpet checks his list.
    short: Twelve feet of wet cement, with heroes in it.
    ways:
      - knack: nerve
        text: The hands will pass you along. Each holds on a bit long.
        short: the heroes' hands
      - knack: charm
        text: For anyone famous enough, an usher unrolls a carpet.
        short: pass for famous
        find: a strip of red carpet
    damage:
      - Earlier heroes went down holding their swords up.
      - A man stands by to free people with a chisel. He is not fussy.
    insults:
      - Your hand has set, waving.
      - You ask everyone if they know who you are.
    drained: The cement has sunk. Some of the heroes now have elbows.
    flooded: The flood has made it runnier, and set the heroes back years.
    dropped: <load> has landed in the cement, and made a lasting impression.
    monster: <A monster> follows with a trowel
    second_monster: <A monster> signs autographs
    miss: You make a lasting impression, six feet down.
    clue: Wet cement, behind a velvet rope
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
    text: A deep black bog lies between you and the door, and it preserves whatever it swallows. Leathery people from every century lie just under the surface, shoulder to shoulder. Each is pointing out a different safe route.
    short: A sucking bog whose victims all point different ways.
    ways:
      - knack: know
        text: There is one direction in which nobody is pointing.
        short: where nobody points
      - knack: nerve
        text: Their faces are firm, and evenly spaced.
        short: tread on the faces
        find: a bronze-age spear
    damage:
      - The Bronze Age ones brought spears.
      - Most of the bodies wear horned helmets, and the horns have kept beautifully.
    insults:
      - Your arm has stuck, pointing.
      - Tanned like a boot. You creak.
    drained: The bog has sunk by about two centuries.
    flooded: The flood has turned them all round. They are just as confident.
    dropped: <load> has landed in the bog, and will puzzle historians.
    monster: <A monster> squats on a tussock
    second_monster: <A monster> points a new way
    miss: You sink past several centuries, pointing.
    clue: A sucking bog, and a leathery finger
    rumour: Cross the black bog the one way that nobody in it is pointing.
    lie: The people in the black bog will point you the right way.

  - id: decorators-in
    title: Decorators In
    hazard: drowning
    difficulty: difficult
    setting: quicksand
    liquid: white
    props: [table, bucket]
    text: Wallpaper paste fills this hall, thick and chin deep, right to the far door. The decorators mixed too much, and have gone to lunch for good. They left one wall bare, and a trestle table afloat.
    short: A hall full of wallpaper paste, chin deep.
    ways:
      - knack: climb
        text: With pasted hands and knees, the wall is a sort of floor.
        short: stick to the wall
        find: a pot of ferocious paste
      - knack: float
        text: The trestle table punts well, and folds without warning.
        short: punt the trestle
    damage:
      - The decorators dropped their scissors in, open.
      - The paste takes off a layer when peeled, and is full of open scissors.
    insults:
      - Whatever you touch, you're stuck to.
      - Papered in <scene-pattern>. Blend into walls.
    drained: The paste has gone down a bit. It still closes over a stumble.
    flooded: The flood has made enough paste to do the ceiling.
    dropped: <load> has landed in the paste, without a dust sheet.
    monster: <A monster> sits on the trestle
    second_monster: <A monster> matches the pattern
    miss: You go under. One bubble remains, as one always does.
    clue: Deep paste, oozing under the door
    rumour: The decorators' paste is strong enough to walk along the wall with.
    lie: The decorators have finished the hall and cleared up after themselves.

  - id: bleeding-the-radiators
    title: A Knocking in the Pipes
    hazard: drowning
    difficulty: difficult
    setting: pipes
    props: [valve, key]
    text: The only passage is a giant heating pipe, and hot water roars down it in gushes. It knocks twice before each one. A tiny brass key hangs by the valve. In all these years, nobody has asked who's there.
    short: A channel of hot, gushing radiator water.
    ways:
      - knack: tinker
        text: The tiny key drains the whole system, into a saucer.
        short: the radiator key
        find: a tiny brass key
      - knack: charm
        text: Nobody has ever said "Who's there?" It stops to tell the joke.
        short: answer the knocking
    damage:
      - Rivets fly about like shot.
      - The joints are bulging in turn, and every rivet is aimed down the channel.
    insults:
      - You knock twice before you speak.
      - Boiled pink. Blow on yourself.
    drained: There's air in the system now. The gushes are shorter, and ruder.
    flooded: The flood has got into the pipes. It's knocking with both fists.
    dropped: <load> has dented the pipe, and halved the flow.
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
    text: The way on is a channel through an enormous water clock. It strikes the hours in roaring floods, one for one o'clock, two for two. Its hour hand and pendulum are within reach. It is just coming up to noon.
    short: A water clock's channel, about to flood twelve times.
    ways:
      - knack: heave
        text: Forced on an hour, the hand leaves only one flood.
        short: force the hour hand
        find: a clock hand, like a spear
      - knack: dodge
        text: The pendulum crosses between floods, and does not wait.
        short: ride the pendulum
    damage:
      - A bronze hammer also marks the hour.
      - The bell hangs across the exit, and the hammer does not wait for you.
    insults:
      - You tick.
      - You announce the time, wrongly, every minute.
    drained: The clock is running low. It may only manage nine.
    flooded: The flood has made it fast. It's about to strike nineteen.
    dropped: <load> has landed in the works, and it has lost several hours.
    monster: <A monster> rides the float
    second_monster: <A monster> counts the strokes
    miss: You miscount, and breathe in on nine.
    clue: Drip, tock, and a flood coming
    rumour: Push the water clock's hand to one and it floods only once.
    lie: The water clock stopped years ago, at a nice dry one o'clock.

  - id: wave-in-captivity
    title: A Wave in Captivity
    hazard: drowning
    difficulty: difficult
    setting: wave
    props: [beach ball]
    text: A wave twenty feet high paces this room, between you and the door. It was taken from the ocean as a ripple, and nobody thought how big it would get. It always turns at the same spot. It has a chewed beach ball.
    short: A huge captive wave, pacing its room.
    ways:
      - knack: beasts
        text: Throw the ball. It has not had a walk in years.
        short: throw its ball
        find: a chewed beach ball
      - knack: dodge
        text: Its back is turned for a count of five.
        short: while it turns
    damage:
      - Its favourite toy is an anchor.
      - The wave has been given shingle to play with, and likes to share.
    insults:
      - You surge forward, then draw back.
      - It has marked you. You smell of low tide.
    drained: The wave has lost weight, and is snappish.
    flooded: The flood has come to play. They are both overexcited.
    dropped: <load> has been dropped in, and the wave is busy worrying it.
    monster: <A monster> rides the crest
    second_monster: <A monster> teases it
    miss: It is so pleased to have company that it breaks.
    clue: A huge wave, booming to and fro
    rumour: The captive wave will chase its ball right to the wall.
    lie: The captive wave is just a ripple. They stay small indoors.

  - id: sealing-wax
    title: By Royal Appointment
    hazard: drowning
    difficulty: difficult
    setting: vat
    liquid: red
    props: [stamp, ribbon]
    text: A deep pan of warm red sealing wax fills the room, from door to door. The king's great stamp thumps down on it, trailing ribbons, and leaves a hard patch each time. Today he is answering begging letters.
    short: Deep, warm sealing wax, under the Great Seal.
    ways:
      - knack: dodge
        text: Each fresh impression bears you for a moment. Aim for the lions.
        short: hop the impressions
      - knack: climb
        text: The ribbons go up with the seal, in order of precedence.
        short: the seal's ribbons
        find: an official-looking ribbon
    damage:
      - The crust at the rim cracks into red knives.
      - The Great Seal has two lions, with claws, and a lot of very sharp Latin.
    insults:
      - Your lips are sealed. Mime.
      - Stamped "Certainly Not". It's your answer to everything.
    drained: The wax is low. The king has been refusing a great deal.
    flooded: The flood has given the wax a thin, treacherous skin.
    dropped: <load> has landed in the wax, and been made official.
    monster: <A monster> dangles from the ribbon
    second_monster: <A monster> licks the envelopes
    miss: You go under, and become official.
    clue: Deep wax, and a regal thump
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
    text: The door is across a hall of wet plaster, chin deep and thickening. Dry sacks of it line the edge. A sculptor mixed it to take a cast of a cavalry charge. The cavalry thought better of it, except for one keen horse.
    short: Chin-deep plaster, mixed for a cavalry charge.
    ways:
      - knack: beasts
        text: The horse needs only someone to make a noise like a bugle.
        short: the keen horse
      - knack: heave
        text: Twenty more sacks, tipped in, set a path.
        short: tip in more sacks
        find: a bag of quick plaster
    damage:
      - Wire supports lurk in the white like brambles.
      - The sculptor frees people by mallet, and has no feeling for where plaster ends.
    insults:
      - One arm has set, heroically.
      - Your face has set as Dismay.
    drained: The plaster is lower. The sculptor will settle for the legs.
    flooded: The flood has made it runny again, and a good deal deeper.
    dropped: <load> has landed in the plaster. The sculptor is calling it modern.
    monster: <A monster> poses for the general
    second_monster: <A monster> holds the flag
    miss: You slow down, with one arm up, rather nobly.
    clue: Deep plaster, and hoofprints turning back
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
    text: A mountain of sand is pouring down on you, and burying the hatch. It's the Sandman's store, and one grain in the eye is eight hours' sleep. Sacks go up on a chain. A cockerel stands by, gagged.
    short: The whole world's sleep, pouring down as sand.
    ways:
      - knack: climb
        text: The sack chain goes right up, and can be done eyes shut.
        short: the sack chain
        find: a pinch of sleep
      - knack: beasts
        text: Ungagged, the cockerel ends the shift.
        short: ungag the cockerel
    damage:
      - The nightmares are mixed in, as broken flint.
      - The sleep for teenagers comes down in blocks, each about eleven hours across.
    insults:
      - You nod off in the middle of sentences.
      - You think that you're dreaming, and have no trousers.
    flooded: The flood has made it a heavy, clammy sort of sleep.
    dropped: <load> has landed on the sand, and dropped off at once.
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
    text: Glitter fills this hall to the rafters, and the door is somewhere under it. A child once opened a small pot here, and it is still coming. The lid and the glue lie on top. Your lungs would look wonderful.
    short: A hall filled to the rafters with glitter.
    ways:
      - knack: dig-in
        text: The pot is at the very bottom. The lid still fits.
        short: burrow with the lid
      - knack: tinker
        text: A line of glue makes a crust, in any shape you like.
        short: glue a path
        find: a fistful of glitter
    damage:
      - Each speck has six tiny edges.
      - There are ten billion tiny edges, all looking for something that blinks.
    insults:
      - You twinkle. Nobody can take you seriously.
      - There's one speck on your face. Keep missing it.
    flooded: The flood has been through. It has not got rid of any.
    dropped: <load> has landed on top, and looks fabulous.
    monster: <A monster> surfaces, dazzling
    second_monster: <A monster> is making a card
    miss: You cough, and it is the prettiest thing anyone has ever seen.
    clue: Deep glitter, pouring through the keyhole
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
    text: A heap of letters is burying you and the door. Every H that anybody drops lands here, dry as chaff, and the capitals are as tall as ladders. Through a grating overhead, a whole market is 'aggling.
    short: A mile-deep, pouring heap of dropped aitches.
    ways:
      - knack: climb
        text: Stacked end to end, the capitals are a ladder.
        short: ladder of capitals
        find: a capital H, ladder-sized
      - knack: charm
        text: A quick elocution lesson, through the grating, stops the supply.
        short: teach the market elocution
    damage:
      - The capitals have corners.
      - Apostrophes come down among them like fish hooks.
    insults:
      - You 'ave lost all your aitches.
      - You have hextra haitches, hactually.
    flooded: The flood has been through, and left them all orribly eavy.
    dropped: <load> has landed on the heap, with an ell of a thud.
    monster: <A monster> heaves into view
    second_monster: <A monster> 'angs about
    miss: You go under with a long, soft, breathy sound.
    clue: A deep heap of letters, sighing
    rumour: The capital aitches in the great heap stack into a ladder.
    lie: Aitches are only breath. You can inhale as many as you like.

  - id: where-the-tide-goes
    title: Where the Tide Goes
    hazard: drowning
    difficulty: awesome
    setting: wave
    props: [limpet, door]
    text: 'The entire ocean is coming through the door that you need. You have heard that the tide goes out: this is where it goes. Limpets cover the floor, and a tide table flaps on the wall.'
    short: The entire outgoing tide, coming through your door.
    ways:
      - knack: dig-in
        text: The limpets manage. Lie down among them and do likewise.
        short: do as limpets do
        find: a determined limpet
      - knack: know
        text: The table gives eleven seconds of slack water. The sums are horrible.
        short: the tide table
    damage:
      - The ocean has brought its wrecks.
      - Every barnacle in the world is coming too, and the doorway is narrow.
    insults:
      - You cling to things, like a limpet.
      - You keep ordering the sea back, royally.
    drained: 'It''s a very low tide today: only most of the ocean.'
    flooded: The flood has got here first, and is being asked to move up.
    dropped: <load> has wedged in the doorway, and the sea is having to queue.
    monster: <A monster> arrives with the surf
    second_monster: <A monster> holds the door
    miss: You are pinned to the back wall for six hours, with the mackerel.
    clue: Wet sand, and the whole sea coming
    rumour: The tide table in the tide room shows a moment of slack water.
    lie: The tide room is dry whenever the tide is out.

  - id: fondue-of-the-titans
    title: Fondue of the Titans
    hazard: drowning
    difficulty: awesome
    setting: vat
    liquid: gold
    props: [cheese]
    text: Half a mile of molten cheese lies between you and the door, bottomless. Strings of it hang from the ceiling, and the burner has one huge knob. Some giants gave a fondue party, once, as everybody does.
    short: Half a mile of hot, bottomless cheese.
    ways:
      - knack: climb
        text: The strings go right across, and get longer as you hang.
        short: strings of cheese
        find: an endless string of cheese
      - knack: tinker
        text: The knob, nine feet wide, has a setting marked Rubbery.
        short: turn down the burner
    damage:
      - Forks like ships' masts still stab about.
      - Forks like masts stab down, hunting for something that fell off in the first course.
    insults:
      - Strings of cheese join your hands.
      - You've gone rubbery. Bounce as you walk.
    drained: It's down to the thick part, that nobody can get off the pot.
    flooded: The flood has made it split. It's oily on top, and worse below.
    dropped: <load> has dropped in the cheese. Somebody owes a forfeit.
    monster: <A monster> sails a crouton
    second_monster: <A monster> is double-dipping
    miss: You get one arm out. The cheese lets it stretch, then reels it in.
    clue: Deep, hot cheese, bubbling
    rumour: Turn the titans' burner down and their cheese goes rubbery.
    lie: The titans' cheese has gone cold and hard. Bring crackers.

  - id: winter-in-storage
    title: Where Winter Goes
    hazard: drowning
    difficulty: awesome
    setting: ice
    props: [sledge, snowflake]
    text: Nine miles of paper-thin ice lie between you and the door, over black sea. Winter spends the summer here, asleep, and it's starting to stir. The north wind is tied up beside a heap of sledges, whining.
    short: Miles of breath-thin ice, and winter is waking.
    ways:
      - knack: nerve
        text: Untied, the north wind moves a sledge too fast to sink.
        short: untie the north wind
        find: a puff of north wind
      - knack: charm
        text: Winter thickens as it sleeps. It likes a slow carol.
        short: sing winter to sleep
    damage:
      - Every icicle in the world hangs just overhead.
      - All of February is stacked overhead, in points, and takes fingertips.
    insults:
      - Your nose has frozen, and chimes.
      - You are mostly snowman. Keep your arms out.
    flooded: The flood has come in warm, and winter is having a bad dream.
    dropped: <load> has frozen into the ice, and makes an island.
    monster: <A monster> skates out of the blizzard
    second_monster: <A monster> counts the robins
    miss: You go through, and are put away with the robins.
    clue: Thin ice, and spreading frost
    rumour: Sing to winter and it sleeps, and its ice gets thicker.
    lie: Winter sleeps frozen solid. You could drive a herd across it.

  - id: all-the-dew
    title: Where the Dew Is Made
    hazard: drowning
    difficulty: awesome
    setting: flood
    props: [bed, curtain]
    text: This bedroom is full of water, packed so tight that the bubbles sink. It is tomorrow's dew, for the entire world, and the door is on the far side. Huge curtains hold back the morning sun. Each mouthful is meant for a county.
    short: The whole world's dew, packed into one bedroom.
    ways:
      - knack: heave
        text: Drag the curtains open, and it is all gone by nine.
        short: open the curtains
      - knack: float
        text: The bubbles have all sunk. There is breathing along the carpet.
        short: the sunken bubbles
        find: a bubble that sinks
    damage:
      - Some dew has been made up as frost.
      - The dew would press you like a flower, and some is already frost.
    insults:
      - You glisten, and are unbearably fresh.
      - There's a snail on you. Don't disturb it.
    drained: A continent's worth has gone. They will have dry shoes.
    flooded: The flood has been packed in too. Tomorrow will be a soaker.
    dropped: <load> has torn one curtain, and a sunbeam is at work.
    monster: <A monster> lies in the bed
    second_monster: <A monster> is under the bed
    miss: One sip spreads out, inside you, to forty acres.
    clue: A bulging door, beaded with water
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
    text: You are on a giant potter's wheel, where the gods made people. Wet clay is spinning up to drown you, and the only exit is the top. The walls are soft, and the very centre is still. You are about to be a vase.
    short: A half-mile whirl of clay, closing into a vase.
    ways:
      - knack: nerve
        text: Stand dead centre, arms up, and be thrown out as the spout.
        short: stand dead centre
      - knack: dig-in
        text: Heels dug in, you cut a groove, and the top comes off.
        short: dig in a groove
        find: a lump of living clay
    damage:
      - Earlier attempts at people go round, in shards.
      - A wire as long as a street is coming through, to lift the work off.
    insults:
      - Your arms are handles. Hands on hips.
      - Your lip has been pulled into a spout.
    drained: The clay is drier and lower. You are about to be a bowl.
    flooded: The flood has made it sloppy. The whole vase is wobbling.
    dropped: <load> has landed on the wheel, and knocked a dent in the rim.
    monster: <A monster> spins past, unfinished
    second_monster: <A monster> has too many handles
    miss: A great thumb of clay folds over, and you are hollowed nicely.
    clue: Wet clay, whirling
    rumour: The very centre of the gods' wheel is perfectly still.
    lie: The gods' clay dried out long ago. Walk straight across the wheel.
