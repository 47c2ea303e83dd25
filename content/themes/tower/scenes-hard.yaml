scenes:
  - id: condensed-afternoon
    title: Condensed Afternoon
    hazard: drowning
    difficulty: difficult
    setting: quicksand
    liquid: gold
    props: [clock, armchair]
    text: A bog of dull afternoons lies between you and the door, thick as treacle and over your head. The wizard skipped them, and they drained down here. The clock has stuck at ten past three. A dozing uncle drifts across.
    short: A deep bog of skipped afternoons, thick as treacle.
    ways:
      - knack: float
        text: Nappers stay on top. An afternoon passes quickly that way.
        short: nap across
      - knack: tinker
        text: Force the clock on to teatime, and it all drains away.
        short: stopped clock
        find: five minutes of teatime
    damage:
      - Snapped clock hands stick up through the ooze.
      - The bog ages legs faster than the rest. You can hear your knees from here.
    insults:
      - You... speak... very... slowly.
      - You feel a story coming on, about a shed.
    drained: The Saturdays have drained off. What's left is all Sunday.
    flooded: The flood has made it a wet afternoon.
    dropped: <load> has fallen in. It is the first thing ever to happen here.
    monster: <A monster> is sinking by degrees
    second_monster: <A monster> is doing a jigsaw
    miss: You mean to come up for air, in a bit.
    clue: A deep bog, ticking very slowly
    rumour: You can't sink in the bog of afternoons while you're napping.
    lie: The golden pool in the tower gives you back your wasted time.

  - id: circular-river
    title: A River with No Excuse
    hazard: drowning
    difficulty: difficult
    setting: rapids
    props: [salmon, boulder]
    text: The door is on an island, inside a ring of roaring river. It runs downhill all the way round, back into itself, and has never stopped gaining speed. Behind a loose boulder rests one exhausted salmon.
    short: A circular river that has never stopped accelerating.
    ways:
      - knack: heave
        text: Dammed with the boulder, the river runs into the back of itself.
        short: loose boulder
      - knack: beasts
        text: That salmon knows every eddy. Tell it the island is the source.
        short: exhausted salmon
        find: an extremely fit salmon
    damage:
      - The same rock comes round every four seconds.
      - The river has been sharpening the same gravel for a century, and it shows.
    insults:
      - Your sentences end where your sentences end.
      - You keep running on the spot.
    drained: There's less river now, so it comes round more often.
    flooded: The flood has joined in, and is already two laps ahead.
    dropped: <load> has landed in the river, which keeps tripping over it.
    monster: <A monster> comes round again
    second_monster: <A monster> is a lap behind, and gaining
    miss: You are swept away downstream, to here, repeatedly.
    clue: A river's roar, rising in pitch
    rumour: Dam the round river and it runs into the back of itself.
    lie: Wait a minute and the round river runs itself dry.

  - id: boiling-cold
    title: Wash Day Forever
    hazard: drowning
    difficulty: difficult
    setting: vat
    liquid: green
    props: [mangle, sheet]
    text: A giant washtub fills the room from door to door, heaving with hot suds. Pillowcases balloon on top. It was told to keep going until the sheets were white, and is sobbing with effort. They are green sheets.
    short: A hot, heaving washtub that can never finish.
    ways:
      - knack: float
        text: A knotted pillowcase holds enough steam to carry one.
        short: ballooning pillowcases
        find: a pillowcase full of steam
      - knack: charm
        text: Tell it that this shade is called Apple White.
        short: convince the tub
    damage:
      - Wooden paddles beat anything with a colour.
      - The only way out is by the mangle, which sends back anything still damp.
    insults:
      - Your clothes have shrunk. Breathe in.
      - Starched. You can't bend anywhere.
    drained: Half the water has gone. The tub hopes that this is the rinse.
    flooded: The flood has come in dirty. The tub is starting again.
    dropped: <load> has gone in with the wash, and thumps round helpfully.
    monster: <A monster> tumbles in the suds
    second_monster: <A monster> has got in with the delicates
    miss: A pillowcase goes over your head for the long soak.
    clue: Deep suds, and exhausted sloshing
    rumour: The washtub stops if you persuade it that green is white.
    lie: The wizard's laundry finished years ago. The copper is cold and empty.

  - id: away
    title: Where "Away" Is
    hazard: drowning
    difficulty: difficult
    setting: whirlpool
    props: [rabbit, piano]
    text: A whirlpool roars round a giant plughole, between you and the door. Whatever the wizard has made vanish ends up here. There goes <tower-vanished>. There go a grand piano and several hundred rabbits.
    short: The whirlpool where all vanished things end up.
    ways:
      - knack: heave
        text: The piano is just the size of the plughole.
        short: vanished piano
      - knack: beasts
        text: The rabbits know a way back. It comes out in a hat.
        short: conjuror's rabbits
        find: a top hat, with rabbit
    damage:
      - She vanished a lot of blunt razors.
      - She once vanished an entire knife-grinder's cart. It comes round on the inside, still grinding.
    insults:
      - You have slightly vanished. Keep saying "I'm here".
      - Silk scarves keep coming out of your sleeve.
    drained: Much of the water has vanished. Nobody likes to ask where to.
    flooded: The flood has been vanished from somewhere, and here it is.
    dropped: <load> is jammed across the plughole. The rabbits are boarding it.
    monster: <A monster> circles among the rubbish
    second_monster: <A monster> was vanished for good reason
    miss: You spiral inwards among everything that was not wanted.
    clue: A whirlpool, full of unwanted things
    rumour: The rabbits in the wizard's whirlpool know a way out, through a hat.
    lie: Vanished things lie in a nice dry heap, free to take.

  - id: seascape
    title: Seascape, Still Wet
    hazard: drowning
    difficulty: difficult
    setting: wave
    props: [easel, brush]
    text: Huge waves of blue paint are breaking along this gallery, and the door is at the far end. The wizard painted a storm too well, and it burst the frame. Her brushes lie about. She never mastered perspective.
    short: Breaking waves of oil paint, along a gallery.
    ways:
      - knack: tinker
        text: A jetty can be painted in. It's as sound as it looks.
        short: her brushes
        find: a brush that paints things real
      - knack: dodge
        text: Those distant waves really are that small. Step over them.
        short: bad perspective
    damage:
      - The wreck in the foreground is coming too.
      - Each wave was put on with a palette knife, and has kept the edge.
    insults:
      - Badly drawn. Both eyes look the same way.
      - You're drying. Hold your pose.
    drained: Much of the blue has run out. The storm carries on in brown.
    flooded: The flood has turned it to watercolour. It's wetter, but more delicate.
    dropped: <load> has landed in the foreground, and breaks up the waves.
    monster: <A monster> improves the composition
    second_monster: <A monster> has been added for scale
    miss: A breaker of ultramarine fills your mouth and begins to dry.
    clue: Crashing waves, smelling of paint
    rumour: In the gallery's storm, the far-off waves are only ankle high.
    lie: The gallery's sea is only paint, and dried hard long ago.

  - id: indoor-weather
    title: Weather, Kept In
    hazard: drowning
    difficulty: difficult
    setting: waterfall
    props: [cloud, hamper]
    text: The way on is through a cupboard of rain, so heavy that there's no air between the drops. The wizard shut a cloud in here for spoiling a picnic, sixty years ago. The hamper's still inside, and a barometer.
    short: A cupboard of solid, furious rain.
    ways:
      - knack: dig-in
        text: The hamper is waterproof, and can be shuffled along from inside.
        short: picnic hamper
      - knack: tinker
        text: The cloud believes the barometer, and the needle bends.
        short: barometer
        find: a barometer, stuck on Fair
    damage:
      - The cloud has been saving up hail.
      - The cloud has been carving its hailstones, in the dark, into little hooks.
    insults:
      - It drizzles on you alone. Keep your collar up.
      - You rumble before you speak.
    drained: The floor is draining at last. The cloud takes this as a challenge.
    flooded: The flood has got in. The cloud has never had a visitor.
    dropped: <load> has come through the cloud, and left a dry hole.
    monster: <A monster> has the only umbrella
    second_monster: <A monster> is wringing itself out
    miss: You open your mouth to shout, and it is filled.
    clue: Solid rain, behind a small door
    rumour: The cupboard cloud does whatever its barometer says.
    lie: The cloud in the cupboard rained itself out long ago.

  - id: doubling-custard
    title: Twice as Much Custard
    hazard: drowning
    difficulty: difficult
    setting: flood
    liquid: gold
    props: [jug, spoon]
    text: Warm custard fills the pantry nearly to the rafters, and the door is on the other side. It stiffens when slapped. It also doubles whenever anybody wonders how much there is. Try to think of something else.
    short: A pantry of custard. Don't wonder how much there is.
    ways:
      - knack: dodge
        text: It's solid under anyone who keeps stamping.
        short: it stiffens when stamped
        find: a jug of doubling custard
      - knack: know
        text: Wonder how little there is.
        short: wonder the opposite
    damage:
      - Jam jars burst under the pressure.
      - Each doubling slams it against the ceiling, where the wizard kept her meat hooks.
    insults:
      - You have formed a skin. Don't move your face.
      - You say everything twice. Everything twice.
    drained: Half of it has gone. Don't ask how much that leaves.
    flooded: The flood has made it runnier. It takes a much harder slap.
    dropped: <load> sits on top of the custard, like a cherry.
    monster: <A monster> is estimating aloud
    second_monster: <A monster> has brought a measuring jug
    miss: You think "that must be about a thousand gallons". Two thousand.
    clue: Deep custard, bulging from a keyhole
    rumour: You can run across the pantry custard, so long as you stamp.
    lie: Guess how much custard is in the pantry and it all disappears.

  - id: thought-pipes
    title: Stream of Consciousness
    hazard: drowning
    difficulty: difficult
    setting: pipes
    liquid: purple
    props: [pipe, sheep]
    text: A torrent of worries crosses your path, deep enough to drown in. The wizard had them piped away so that she could sleep, and the pipe has burst. "Did I lock the door?" it roars. Her uncounted sheep huddle nearby.
    short: A burst main of midnight worries, in full flood.
    ways:
      - knack: beasts
        text: Send the sheep over one by one, and the torrent nods off.
        short: uncounted sheep
        find: a sheep that causes sleep
      - knack: nerve
        text: Stand in it and answer, "No, and I don't care."
        short: answer the worries
    damage:
      - Some of the thoughts are pointed.
      - The sharp retorts she thought of too late are coming down in shoals.
    insults:
      - You think you left something on. Keep asking.
      - You say your thoughts aloud, as "the Panther".
    drained: The small worries have drained off. That leaves the one about teeth.
    flooded: The flood has come through. She always knew that it would.
    dropped: <load> has landed in midstream, and given it something real to think about.
    monster: <A monster> floats by, brooding
    second_monster: <A monster> has remembered something awful
    miss: A remark from a party in her youth drags you under.
    clue: A torrent, muttering "and another thing"
    rumour: Count the sheep by the wizard's burst pipe and her worries dry up.
    lie: Drink from the wizard's thought pipe and you'll know all her spells.

  - id: sideways-corridor
    title: Corridor, Now a Shaft
    hazard: falling
    difficulty: difficult
    setting: ledge
    props: [portrait, drawing pin]
    text: This corridor is a sixty-foot drop, with the next door at the bottom. Gravity has come unpinned, and one corner of it is flapping. The walls are lined with portraits of the wizard's ancestors, all looking down on you.
    short: A corridor. Down is now the far end.
    ways:
      - knack: climb
        text: The ancestors make a ladder. The best holds are the mouths.
        short: ancestral portraits
      - knack: heave
        text: Gravity's loose corner can be hauled back and pinned. It's heavy.
        short: gravity's loose corner
        find: the pin that holds gravity
    damage:
      - The coat hooks all point up at you.
      - Furniture keeps arriving from the room behind, in order of size. There is a piano.
    insults:
      - Your hair and arms hang sideways.
      - Disowned by somebody else's ancestors. Sniffle.
    flooded: The flood has fallen down the corridor. The ancestors have run.
    dropped: <load> has fallen along the corridor, and wedged halfway.
    monster: <A monster> stands on the wall
    second_monster: <A monster> is wedged in a doorway
    miss: You fall the length of the carpet, past several nice doors.
    clue: A corridor that goes straight down
    rumour: You can climb down the portrait corridor by the ancestors' mouths.
    lie: The portrait corridor is dead level. You can stroll it.

  - id: orrery
    title: Mind Saturn
    hazard: falling
    difficulty: difficult
    setting: orrery
    props: [almanac]
    text: A clockwork model of the planets turns over a five-storey drop, and you must cross on its brass arms. An almanac is chained to the crank. The model is accurate, so whatever you knock off will be missing tonight.
    short: Clockwork planets, turning five storeys up.
    ways:
      - knack: know
        text: According to the almanac, the planets line up shortly. Also plague.
        short: almanac
      - knack: climb
        text: The brass arms go hand over hand. Mercury is hot.
        short: brass arms
        find: a small brass moon
    damage:
      - The ringed planet is honed like a bacon slicer.
      - The comet is on a chain, weighs nine stone, and is due for everyone.
    insults:
      - You orbit whoever is speaking.
      - One of Saturn's rings is stuck round your arms.
    flooded: The flood has drenched the planets. Astronomers report canals on everything.
    dropped: <load> has jammed the works. Astronomers are naming it now.
    monster: <A monster> is in the ascendant
    second_monster: <A monster> is eclipsing something
    miss: Your planet goes retrograde without you.
    clue: Clockwork planets, over a long drop
    rumour: The orrery's almanac says when the planets line up into a bridge.
    lie: The orrery has stopped, and its planets make a steady path.

  - id: hopeful-bridge
    title: Bridge, by Assumption
    hazard: falling
    difficulty: difficult
    setting: bridge
    props: [blackboard, plank]
    text: The bridge over this gulf is made of logic. Each plank follows from the one before, and holds so long as you agree with it. The apprentice who proved it has left his chalk. There's a mistake in plank nine.
    short: A bridge of logic, with a mistake in plank nine.
    ways:
      - knack: know
        text: A second mistake, chalked in at plank ten, cancels the first.
        short: the chalk
        find: a stick of convincing chalk
      - knack: charm
        text: Agree warmly with each plank, and it can't bear to argue.
        short: agreeable planks
    damage:
      - Pointed objections stand in rows below.
      - Each plank snaps upwards as it is refuted, and objections stand in rows below.
    insults:
      - Join all your remarks with "therefore".
      - You must agree with whatever was said last.
    flooded: The flood has washed off some of the working.
    dropped: <load> has landed on plank nine, and there's no arguing with it.
    monster: <A monster> is checking the working
    second_monster: <A monster> is about to spot it
    miss: You think "hang on", and have nothing to do it with.
    clue: A gulf, "therefore", a fading scream
    rumour: Agree with every plank of the apprentice's bridge, out loud, and it holds.
    lie: Study the apprentice's bridge closely and it gets stronger.

  - id: dumb-waiter
    title: Going Down, Eventually
    hazard: falling
    difficulty: difficult
    setting: dangling
    props: [basket, pulley]
    text: The lift down this eighty-foot shaft is a basket. It hangs from a rope, which hangs from a pulley, which hangs from the basket. This works until the basket thinks about it. There's one yard of spare rope.
    short: A basket, eighty feet up, hanging from itself.
    ways:
      - knack: charm
        text: Keep the basket chatting about anything else. It likes eggs.
        short: distract the basket
      - knack: climb
        text: Climb down the spare yard, untie the top, and repeat.
        short: a yard of rope
        find: a rope that hangs from nothing
    damage:
      - The pulley swings about at skull height.
      - The rope runs through the basket at speed, both ways, and is rough as rasps.
    insults:
      - You hold yourself up by your own collar.
      - You've started thinking about how you walk.
    flooded: The flood has woken the basket, and it's in a reflective mood.
    dropped: <load> fell past, and the basket can think of nothing else.
    monster: <A monster> squeezes in too
    second_monster: <A monster> is holding the pulley
    miss: The basket looks up, understands, and drops.
    clue: A shaft, and an impossible lift
    rumour: Keep the tower's lift talking and it won't notice that it's impossible.
    lie: The tower's lift is bolted to the living rock.

  - id: pendulum
    title: Between Tick and Tock
    hazard: falling
    difficulty: difficult
    setting: swing
    props: [clock, canary]
    text: You must ride a great clock's pendulum across a deep shaft. The clock leaks, so every seventh second is missing, and so is the pendulum. The lost seconds lie in a drip tray. Tick, tock. Tick, tock. Tick.
    short: A pendulum over a deep shaft. Some seconds are missing.
    ways:
      - knack: tinker
        text: The spilt seconds slot back in. Their order hardly matters.
        short: tray of seconds
        find: a handful of loose seconds
      - knack: dodge
        text: It always drops the seventh. Be in mid-air for that one.
        short: the missing beat
    damage:
      - The lost seconds lie below, in shards.
      - The clock strikes whoever is nearest, once for each hour. It is nearly noon.
    insults:
      - You leave a gap in the... of sentences.
      - You cuckoo when startled.
    flooded: The flood has got into the works. Some seconds are now just damp.
    dropped: <load> has hit the clock, and knocked some seconds back in.
    monster: <A monster> rides the counterweight
    second_monster: <A monster> is there, on and off
    miss: Tick. You are doing well. There is no tock.
    clue: A shaft, and a stammering pendulum
    rumour: The great clock only skips every seventh second. Jump then.
    lie: The tower clock has never lost a second. Trust the pendulum.

  - id: moulting-stairs
    title: Migration of the Stairs
    hazard: falling
    difficulty: difficult
    setting: stairs
    props: [nest, swift]
    text: The way down is a hundred-foot staircase, and its steps are flying away. It's autumn, and they migrate to the cellar, in flocks, pecking at grit. The banister, being flightless, looks on.
    short: A high staircase, whose steps are migrating.
    ways:
      - knack: beasts
        text: Steps come to the hand for grit. The big ones take riders.
        short: tame steps
        find: a fledgling step
      - knack: climb
        text: The banister winters here. Most of its brackets have flown.
        short: flightless banister
    damage:
      - Nesting steps peck with their brass corners.
      - 'The whole flight is about to take off: two hundred slabs of startled granite.'
    insults:
      - A young step thinks you're its mother. Trip often.
      - You have an urge to go south. Keep edging.
    flooded: The flood has come down like winter, and the stragglers are leaving.
    dropped: <load> has crashed on to the landing. The steps are perching on it.
    monster: <A monster> is startling the flock
    second_monster: <A monster> is stealing eggs
    miss: The step under you hears the call of the south.
    clue: High stairs, and stone wingbeats
    rumour: The migrating stairs will carry anyone who feeds them grit.
    lie: The main stairs don't migrate until the first frost. There's no hurry.

  - id: stored-holes
    title: Hole Storage
    hazard: falling
    difficulty: difficult
    setting: chasm
    props: [hole, sock]
    text: The floor is covered with loose holes, from here to the door. Whenever the wizard mended something, she kept the hole. They peel up at the edges. Some are from socks, one's a rabbit's, and some are from mineshafts.
    short: A floor of spare holes, some enormous.
    ways:
      - knack: heave
        text: Holes peel up and stack. A mineshaft weighs what was dug out.
        short: holes peel up
        find: a small portable hole
      - knack: dig-in
        text: The rabbit hole comes out by the far door. It's snug.
        short: rabbit hole
    damage:
      - Several holes came from saws, and kept the teeth.
      - Small holes blow about like leaves, and are painful to have land on you.
    insults:
      - There's a hole in your seat. Face everyone.
      - There's a hole in your memory. Who's this?
    flooded: The flood has gone down the holes. Somewhere, all the socks are wet.
    dropped: <load> has plugged the biggest hole.
    monster: <A monster> peers from a knothole
    second_monster: <A monster> has fallen in several at once
    miss: You choose a buttonhole, and it is on top of a quarry.
    clue: A floor full of draughty holes
    rumour: In the hole store, the rabbit hole comes out by the far door.
    lie: The black patches on the storeroom floor are only paint.

  - id: buried-balcony
    title: A View of the Sky
    hazard: falling
    difficulty: difficult
    setting: plank
    props: [flag, swift]
    text: The only way on is along a flagpole, two hundred feet above the carpet. The wizard brought her balcony indoors for the winter, and it kept its height. The flag still flaps. The sky is soft, damp plaster.
    short: A flagpole, indoors, two hundred feet up.
    ways:
      - knack: dig-in
        text: The sky is soft enough to tunnel, behind the cloud wallpaper.
        short: plaster sky
      - knack: float
        text: The flag catches an updraught from a spring morning long ago.
        short: flag and updraught
        find: a flag with its own breeze
    damage:
      - The swifts come through like thrown darts.
      - The weathercock has come loose and circles the pole at head height, pointing at people.
    insults:
      - You flutter in the slightest breeze.
      - You've lost your head for heights. Crawl everywhere.
    flooded: The flood has brought down some sky, and made the pole slippery.
    dropped: <load> has come through the sky, and lodged beside the pole.
    monster: <A monster> perches further out
    second_monster: <A monster> has been run up the pole
    miss: You drop through a fine spring morning, in a box room.
    clue: A flagpole, over an indoor drop
    rumour: The sky at the indoor balcony is soft plaster. You can dig across.
    lie: The balcony's indoors now, so you can step straight off it.

  - id: hourglass
    title: The Lower Bulb
    hazard: drowning
    difficulty: awesome
    setting: silo
    liquid: gold
    habitat: dry
    props: [hourglass, boulder]
    text: 'You are in the bottom of a giant hourglass, and sand is burying you and the hatch. It measures the wizard''s life: nine centuries, with boulders for the big birthdays. The whole thing rocks on a pivot.'
    short: Nine centuries of falling sand, inside an hourglass.
    ways:
      - knack: heave
        text: Rocked hard enough, the glass turns over. She'll be a baby.
        short: the pivot
      - knack: dig-in
        text: There's shelter under her fortieth birthday, which she never got over.
        short: birthday boulders
        find: a pinch of spare years
    damage:
      - Her hard years come down as flints.
      - Each grain is a second, and can be felt. She had toothache for decades.
    insults:
      - You've aged sixty years. Complain about the young.
      - You have three minutes left. Keep mentioning it.
    flooded: The flood has turned the sand to mud. She is having a slow decade.
    dropped: <load> has stuck in the neck, and time has slowed to a trickle.
    monster: <A monster> rides the sand down
    second_monster: <A monster> is building a sandcastle
    miss: A long reign and two wars pour down your throat.
    clue: Falling sand, and your nails growing
    rumour: The great hourglass is on a pivot. Rock it and it turns over.
    lie: The great hourglass drops one grain a year. Stroll underneath.

  - id: concentrated-sea
    title: Sea, Concentrate
    hazard: drowning
    difficulty: awesome
    setting: barrel
    props: [cask, whale]
    text: Your door is at the bottom of a cask of concentrated sea. Every inch is six miles deep. Whales swarm in it like tadpoles, blowing very small bubbles. The label says "One drop makes one ocean. Do not spill."
    short: A cask of undiluted ocean. The door's at the bottom.
    ways:
      - knack: beasts
        text: Each tiny whale has its full strength, and can be harnessed.
        short: tadpole-sized whales
        find: a whale in a jam jar
      - knack: float
        text: The air's concentrated too. One bubble lasts a fortnight.
        short: concentrated bubbles
    damage:
      - The shipwrecks are packed tight as needles.
      - Whales the size of shot are cruising about with their full original weight.
    insults:
      - You have tides. Sway in and out.
      - Shrivelled like a walnut. Scrunch up.
    drained: A few inches have gone. Somewhere, mapmakers are weeping.
    flooded: The flood has begun to dilute it. The hoops are screaming.
    dropped: <load> has splashed out a pint, and several thousand miles with it.
    monster: <A monster> lurks one inch down
    second_monster: <A monster> is becalmed near the bung
    miss: You swallow a drop, and feel it start to dilute.
    clue: A very deep cask, with gulls
    rumour: One bubble from the cask of ocean holds a fortnight's air.
    lie: The salty cask is only pickle brine, and five feet deep.

  - id: sweepings
    title: Under the Rug
    hazard: drowning
    difficulty: awesome
    setting: silo
    liquid: grey
    habitat: dry
    props: [broom, rug]
    text: A bottomless lake of dust lies between you and the door, too fine to swim or breathe. A magic broom has been sweeping the whole kingdom under one rug, and is still at it. Dust bunnies graze, as big as ponies.
    short: A bottomless lake of the whole kingdom's dust.
    ways:
      - knack: beasts
        text: Pony-sized dust bunnies never sink. Nobody has broken one in.
        short: dust bunnies
        find: a baby dust bunny
      - knack: dodge
        text: Each stroke of the broom bares the floor for one heartbeat.
        short: behind the broom
    damage:
      - Every lost pin is in here as well.
      - Three centuries of lost pins and toenail clippings move through the dust in currents.
    insults:
      - You are always just about to sneeze.
      - Someone wrote CLEAN ME on you. Hint.
    flooded: The flood has turned it to grey slurry. The broom is beside itself.
    dropped: <load> has been swept in, and makes quite a lump.
    monster: <A monster> raises a grey wake
    second_monster: <A monster> is drawing faces in it
    miss: You sneeze, breathe in, and sink without a ripple.
    clue: Deep dust, and a waiting sneeze
    rumour: The dust bunnies under the great rug are big enough to ride.
    lie: The wizard's big rug has a good, solid floor under it.

  - id: mispronounced
    title: One Long Syllable
    hazard: drowning
    difficulty: awesome
    setting: whirlpool
    liquid: black
    props: [letter h, scroll]
    text: A hot, black, gluey whirlpool fills the vault, and the stairs are beyond it. It is made of every spell that the wizard mispronounced. Big letters bob in it, mostly Os. It has been trying to say something for years.
    short: A hot, thick whirlpool of mispronounced spells.
    ways:
      - knack: float
        text: Any O makes a lifebelt. Check that it isn't a Q.
        short: floating Os
        find: a big, buoyant letter O
      - knack: charm
        text: Finish its sentence for it, kindly. It may be "Sorry".
        short: finish its sentence
    damage:
      - The consonants have not melted.
      - Half-spells go off at the surface. A passing bat is briefly, agonisingly, a wardrobe.
    insults:
      - You swap the fronts of your words. Sery vorry.
      - Your name is now Blurp. It always was.
    drained: The vowels have mostly drained off. It's saying "Hnnngh".
    flooded: The flood has given it a lisp, and a lot more spit.
    dropped: <load> has landed in the middle, like a full stop.
    monster: <A monster> rolls in the vowel
    second_monster: <A monster> is correcting its pronunciation
    miss: The word goes down your throat the wrong way, and continues.
    clue: A black whirlpool, stammering
    rumour: The Os in the whirlpool of bad spells make good lifebelts.
    lie: The black pool in the vault parts if you say the magic word.

  - id: floor-to-ceiling
    title: Floor Joined to Ceiling
    hazard: falling
    difficulty: awesome
    setting: chasm
    props: [ladder, sandwich]
    text: The door is across a pit whose bottom opens into its top. Whatever falls in keeps going past, faster each time. A ladder comes by once a second, lying flat. That thin, whistling blur used to be a sandwich.
    short: A huge pit whose bottom opens into its top.
    ways:
      - knack: dodge
        text: Once a second, very briefly, that ladder is a bridge.
        short: passing ladder
      - knack: nerve
        text: Dive in, leaning forward. You gain an inch a lap.
        short: fall across gradually
        find: an extremely fast sandwich
    damage:
      - The wizard's keys have been falling since midsummer.
      - A dropped box of nails has become a permanent grey curtain, right across the middle.
    insults:
      - Your scream is still going round. Flinch regularly.
      - Your head nods, following something that isn't there.
    flooded: The flood has fallen in. It is now permanent rain.
    dropped: <load> has jammed crossways in the pit, after eleven laps.
    monster: <A monster> plummets by again
    second_monster: <A monster> plummets by just after
    miss: You see the soles of your own boots, far below, accelerating.
    clue: A pit, whistling without end
    rumour: Lean forward in the looping pit and you'll fall across, eventually.
    lie: Fall in the looping pit and it sets you down gently.

  - id: engine-of-tomorrow
    title: Where Tomorrow Is Wound
    hazard: falling
    difficulty: awesome
    setting: gears
    props: [cog, lever]
    text: You must climb down half a mile of turning cogs, which wind each day into the next. Sunday's wheel barely moves, and there's a rusty lever marked "Bank Holiday". Those who slip are spread thinly over the coming week.
    short: The vast engine that winds up tomorrow, half a mile deep.
    ways:
      - knack: climb
        text: Sunday's wheel goes all the way down, and nothing happens on it.
        short: Sunday's wheel
      - knack: heave
        text: The holiday lever stops everything, and has rusted from disuse. It'll rain.
        short: holiday lever
        find: a spare bank holiday
    damage:
      - Monday's wheel has extra teeth.
      - The leap-year hammer is overdue, and falls everywhere, to be on the safe side.
    insults:
      - For you it is Monday morning. It stays so.
      - You're a day behind. Ask what you missed.
    flooded: The flood has got into the works. The whole week will be wet.
    dropped: <load> has jammed Wednesday. Nobody will mind.
    monster: <A monster> treads the main wheel
    second_monster: <A monster> is oiling Tuesday
    miss: Your sleeve goes into Wednesday and the rest follows.
    clue: Deep cogs, smelling of morning
    rumour: The engine of tomorrow stops dead if you pull the holiday lever.
    lie: The great engine stops at midnight for a rest.

  - id: up-into-night
    title: The Observatory, Inverted
    hazard: falling
    difficulty: awesome
    setting: tightrope
    props: [telescope, star]
    text: In this observatory things fall upwards, and the dome is open to the stars. The crank that shuts it is broken. A great telescope, bolted down, reaches to the far door. The last astronomer is now visible on clear nights.
    short: An open observatory, where things fall into the night sky.
    ways:
      - knack: tinker
        text: Mend the crank, and the dome shuts into a nice big bowl.
        short: dome crank
      - knack: dig-in
        text: People have crawled through the telescope. They came out looking distant.
        short: through the telescope
        find: a telescope lens
    damage:
      - The nearer stars are as sharp as drawn.
      - Broken lenses pour up past you, and meteors come the other way.
    insults:
      - Your arms keep floating up.
      - You came out of the telescope very distant.
    flooded: The flood has gone up through the dome. There's a new comet.
    dropped: <load> has fallen up, and half plugged the dome.
    monster: <A monster> dangles upwards nearby
    second_monster: <A monster> clings to the telescope
    miss: You fall past the moon. It takes a while, and gets colder.
    clue: Your hair, falling towards the stars
    rumour: Shut the observatory dome and you can walk across inside it.
    lie: The observatory dome is shut tight, so there's nowhere to fall.

  - id: shrinking-slide
    title: A Matter of Scale
    hazard: falling
    difficulty: awesome
    setting: slide
    props: [banister, spider]
    text: The way down is a banister that shrinks you as you slide. It ends one foot above the floor, but by then that is six miles. Specks of dust float off the end, past a spider's web. It's quite a small spider, now.
    short: A shrinking banister. The one-foot drop becomes six miles.
    ways:
      - knack: float
        text: By the end, a speck of dust is a serviceable balloon.
        short: drifting dust
      - knack: nerve
        text: The web is a safety net. Its owner will be horse-sized.
        short: the spider's web
        find: a rope of spider silk
    damage:
      - Each splinter is larger than the last, relatively.
      - Further down, the varnish becomes a mountain range of broken glass.
    insults:
      - Your voice has stayed tiny.
      - Everything grew back but your head. Hold your hat.
    flooded: The flood has left drops on the banister. Further down, they're seas.
    dropped: <load> has landed under the end. It will seem like a mountain.
    monster: <A monster> looms ever larger
    second_monster: <A monster> is further down, and tiny
    miss: You fall all afternoon towards a carpet like a forest.
    clue: A long slide, and tiny screaming
    rumour: Ride a speck of dust down from the shrinking banister.
    lie: The banister ends a foot off the floor. Ride it all the way.
    tags: [spiders]
