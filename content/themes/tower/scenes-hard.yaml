scenes:
  - id: condensed-afternoon
    title: Condensed Afternoon
    hazard: drowning
    difficulty: difficult
    setting: quicksand
    liquid: gold
    props: [clock, armchair]
    text: Every dull afternoon the wizard skipped has drained down here, thick as treacle. The middle is over your head, and always ten past three by the clock. A dozing uncle drifts across.
    short: A deep bog of skipped afternoons, thick as treacle.
    ways:
      - knack: float
        text: Nappers stay on top. An afternoon passes quickly that way.
        short: nap across
      - knack: tinker
        text: Force the clock on to teatime, and it all drains away.
        short: stopped clock
    damage:
      - Snapped clock hands stick up through the ooze.
      - It ages legs faster than the rest. You can hear your knees from here.
    trait:
      - You feel a story coming on, about a shed.
      - The dullness soaks in. Parents borrow past waders to get their babies off.
    monster: <A monster> is sinking by degrees
    second_monster: <A monster> is doing a jigsaw
    miss: You mean to come up for air, in a bit.
    clue: One tick, then a long wait
    rumour: You can't sink in the bog of afternoons while you're napping.
    lie: The golden pool in the tower gives you back your wasted time.

  - id: circular-river
    title: A River with No Excuse
    hazard: drowning
    difficulty: difficult
    setting: rapids
    props: [salmon, boulder]
    text: This river runs downhill all the way round the room and back into itself, and has never stopped gaining speed. The door's on the island. One exhausted salmon is resting behind a loose boulder.
    short: A circular river that has never stopped accelerating.
    ways:
      - knack: heave
        text: Dammed with the boulder, the river runs into the back of itself.
        short: loose boulder
      - knack: beasts
        text: That salmon knows every eddy. Tell it the island is the source.
        short: exhausted salmon
    damage:
      - The same rock comes round every four seconds.
      - The river has been sharpening the same gravel for a century, and it shows.
    trait:
      - Swimmers get lapped by their own hats.
      - Swimmers pass their friends thirty times, and few can stay brave for every lap.
    monster: <A monster> comes round again
    second_monster: <A monster> is a lap behind, and gaining
    miss: You are swept away downstream, to here, repeatedly.
    clue: A roar that keeps rising in pitch
    rumour: Dam the round river and it runs into the back of itself.
    lie: Wait a minute and the round river runs itself dry.

  - id: boiling-cold
    title: Wash Day Forever
    hazard: drowning
    difficulty: difficult
    setting: vat
    liquid: green
    props: [mangle, sheet]
    text: The laundry copper was told to keep going until the sheets were white. They are green sheets. Hot suds heave from wall to wall, ballooning the pillowcases. The copper is sobbing with effort.
    short: A hot, heaving laundry copper that can never finish.
    ways:
      - knack: float
        text: A knotted pillowcase holds enough steam to carry one.
        short: ballooning pillowcases
      - knack: charm
        text: Tell it that this shade is called Apple White.
        short: convince the copper
    damage:
      - Wooden paddles beat anything with a colour.
      - The only way out is by the mangle, which sends back anything still damp.
    trait:
      - Everything comes out a size smaller.
      - Colours run in there. The laundry maid is streaky for life, like cheap bacon.
    monster: <A monster> tumbles in the suds
    second_monster: <A monster> has got in with the delicates
    miss: A pillowcase goes over your head for the long soak.
    clue: Green steam and exhausted sloshing
    rumour: The laundry copper stops if you persuade it that green is white.
    lie: The wizard's laundry finished years ago. The copper is cold and empty.

  - id: away
    title: Where "Away" Is
    hazard: drowning
    difficulty: difficult
    setting: whirlpool
    props: [rabbit, piano]
    text: Whatever the wizard vanished had to go somewhere. It goes here, round and round in roaring bathwater, towards a plughole. There goes <tower-vanished>. There go a grand piano and several hundred rabbits.
    short: The whirlpool where all vanished things end up.
    ways:
      - knack: heave
        text: The piano is just the size of the plughole.
        short: vanished piano
      - knack: beasts
        text: The rabbits know a way back. It comes out in a hat.
        short: conjuror's rabbits
    damage:
      - She vanished a lot of blunt razors.
      - She once vanished an entire knife-grinder's cart. It comes round on the inside, still grinding.
    trait:
      - The other rubbish is making room for you.
      - The water vanishes people slightly. Afterwards, friends count the party and come up short.
    monster: <A monster> circles among the rubbish
    second_monster: <A monster> was vanished for good reason
    miss: You spiral inwards among everything that was not wanted.
    clue: Small pops, each followed by a splash
    rumour: The rabbits in the wizard's whirlpool know a way out, through a hat.
    lie: Vanished things lie in a nice dry heap, free to take.

  - id: seascape
    title: Seascape, Still Wet
    hazard: drowning
    difficulty: difficult
    setting: wave
    props: [easel, brush]
    text: The storm in this painting was too well observed. It has burst the frame, and waves of blue oil paint break along the gallery. Her brushes lie about. She never mastered perspective.
    short: Breaking waves of oil paint, along a gallery.
    ways:
      - knack: tinker
        text: A jetty can be painted in. It's as sound as it looks.
        short: her brushes
      - knack: dodge
        text: Those distant waves really are that small. Step over them.
        short: bad perspective
    damage:
      - The wreck in the foreground is coming too.
      - Each wave was put on with a palette knife, and has kept the edge.
    trait:
      - It renders people loosely, as background smudges.
      - The picture keeps a likeness of everyone. Critics took the last for a walrus.
    monster: <A monster> improves the composition
    second_monster: <A monster> has been added for scale
    miss: A breaker of ultramarine fills your mouth and begins to dry.
    clue: Turpentine, and a badly drawn gull
    rumour: In the gallery's storm, the far-off waves are only ankle high.
    lie: The gallery's sea is only paint, and dried hard long ago.

  - id: indoor-weather
    title: Weather, Kept In
    hazard: drowning
    difficulty: difficult
    setting: waterfall
    props: [cloud, hamper]
    text: The wizard shut a raincloud in this cupboard for spoiling a picnic. It has had sixty years to think. The downpour has no gaps between the drops. The hamper's still here, and a barometer.
    short: A cupboard of solid, furious rain.
    ways:
      - knack: dig-in
        text: The hamper is waterproof, and can be shuffled along from inside.
        short: picnic hamper
      - knack: tinker
        text: The cloud believes the barometer, and the needle bends.
        short: barometer
    damage:
      - It has been saving up hail.
      - The cloud has been carving its hailstones, in the dark, into little hooks.
    trait:
      - The thunder does impressions of people's walks.
      - A scrap of cloud wants someone to follow home, and drizzle on in company.
    monster: <A monster> has the only umbrella
    second_monster: <A monster> is wringing itself out
    miss: You open your mouth to shout, and it is filled.
    clue: Thunder, muttering behind a small door
    rumour: The cupboard cloud does whatever its barometer says.
    lie: The cloud in the cupboard rained itself out long ago.

  - id: doubling-custard
    title: Twice as Much Custard
    hazard: drowning
    difficulty: difficult
    setting: flood
    liquid: gold
    props: [jug, spoon]
    text: The pantry doubles its custard whenever anybody wonders how much there is. At present it is warm, thick and a foot below the rafters. It stiffens when slapped. Try to think of something else.
    short: A pantry of custard. Don't wonder how much there is.
    ways:
      - knack: dodge
        text: It's solid under anyone who keeps stamping.
        short: it stiffens when stamped
      - knack: know
        text: Wonder how little there is.
        short: wonder the opposite
    damage:
      - Jam jars burst under the pressure.
      - Each doubling slams it against the ceiling, where the wizard kept her meat hooks.
    trait:
      - Everyone will know who wondered.
      - It gives people a skin, fresh every morning, which others ask to have.
    monster: <A monster> is estimating aloud
    second_monster: <A monster> has brought a measuring jug
    miss: You think "that must be about a thousand gallons". Two thousand.
    clue: A yellow bulge in a keyhole
    rumour: You can run across the pantry custard, so long as you stamp.
    lie: Guess how much custard is in the pantry and it all disappears.

  - id: thought-pipes
    title: Stream of Consciousness
    hazard: drowning
    difficulty: difficult
    setting: pipes
    liquid: purple
    props: [pipe, sheep]
    text: The wizard had her stray thoughts piped away so that she could sleep. The main has burst, and a torrent of "Did I lock the door?" fills the channel. Her uncounted sheep huddle nearby.
    short: A burst main of midnight worries, in full flood.
    ways:
      - knack: beasts
        text: Send the sheep over one by one, and the torrent nods off.
        short: uncounted sheep
      - knack: nerve
        text: Stand in it and answer, "No, and I don't care."
        short: answer the worries
    damage:
      - Some of the thoughts are pointed.
      - The sharp retorts she thought of too late are coming down in shoals.
    trait:
      - There's one in there about your laugh.
      - It makes bathers' thoughts audible, and one of you narrates as "the Panther".
    monster: <A monster> floats by, brooding
    second_monster: <A monster> has remembered something awful
    miss: A remark from a party in her youth drags you under.
    clue: A pipe whispering "and another thing"
    rumour: Count the sheep by the wizard's burst pipe and her worries dry up.
    lie: Drink from the wizard's thought pipe and you'll know all her spells.

  - id: sideways-corridor
    title: Corridor, Now a Shaft
    hazard: falling
    difficulty: difficult
    setting: ledge
    props: [portrait, drawing pin]
    text: Gravity has come unpinned here, and one corner flaps towards the far door. The corridor is therefore a sixty-foot drop, lined with portraits of the wizard's ancestors, all looking down.
    short: A corridor. Down is now the far end.
    ways:
      - knack: climb
        text: The ancestors make a ladder. The best holds are the mouths.
        short: ancestral portraits
      - knack: heave
        text: Gravity's loose corner can be hauled back and pinned. It's heavy.
        short: gravity's loose corner
    damage:
      - The coat hooks all point up at you.
      - Furniture keeps arriving from the room behind, in order of size. There is a piano.
    trait:
      - The portraits have remarks ready, about the view.
      - The ancestors are voting to disown somebody, related or not. Families will be notified.
    monster: <A monster> stands on the wall
    second_monster: <A monster> is wedged in a doorway
    miss: You fall the length of the carpet, past several nice doors.
    clue: Candle flames, all lying flat
    rumour: You can climb down the portrait corridor by the ancestors' mouths.
    lie: The portrait corridor is dead level. You can stroll it.

  - id: orrery
    title: Mind Saturn
    hazard: falling
    difficulty: difficult
    setting: orrery
    props: [almanac]
    text: The orrery turns over a five-storey drop, all brass arms and planets, with an almanac chained to the crank. It is accurate, so anything you knock will be in tomorrow's sky.
    short: A turning orrery, five storeys up.
    ways:
      - knack: know
        text: According to the almanac, the planets line up shortly. Also plague.
        short: almanac
      - knack: climb
        text: The brass arms go hand over hand. Mercury is hot.
        short: brass arms
    damage:
      - The ringed planet is honed like a bacon slicer.
      - The comet is on a chain, weighs nine stone, and is due for everyone.
    trait:
      - A small, disappointed moon is looking for someone.
      - Any sprawl becomes a constellation, and the children born under it will be pitied.
    monster: <A monster> is in the ascendant
    second_monster: <A monster> is eclipsing something
    miss: Your planet goes retrograde without you.
    clue: Ticking, and a brief eclipse
    rumour: The orrery's almanac says when the planets line up into a bridge.
    lie: The orrery has stopped, and its planets make a steady path.

  - id: hopeful-bridge
    title: Bridge, by Assumption
    hazard: falling
    difficulty: difficult
    setting: bridge
    props: [blackboard, plank]
    text: An apprentice proved that this bridge reaches across the gulf. Each plank follows from the one before, and longs to be agreed with. There's a mistake in plank nine. His chalk is still here.
    short: A bridge of logic, with a mistake in plank nine.
    ways:
      - knack: know
        text: A second mistake, chalked in at plank ten, cancels the first.
        short: the chalk
      - knack: charm
        text: Agree warmly with each plank, and it can't bear to argue.
        short: agreeable planks
    damage:
      - Pointed objections stand in rows below.
      - Each plank snaps upwards as it is refuted, and objections stand in rows below.
    trait:
      - It's safest for the stupid. Everyone looks at you.
      - The proof needs an example of an absurdity, and schools will be using it.
    monster: <A monster> is checking the working
    second_monster: <A monster> is about to spot it
    miss: You think "hang on", and have nothing to do it with.
    clue: Chalk dust, "therefore", and a fading scream
    rumour: Agree with every plank of the apprentice's bridge, out loud, and it holds.
    lie: Study the apprentice's bridge closely and it gets stronger.

  - id: dumb-waiter
    title: Going Down, Eventually
    hazard: falling
    difficulty: difficult
    setting: dangling
    props: [basket, pulley]
    text: This basket hangs from a rope that hangs from a pulley that hangs from the basket, eighty feet up. It works until the basket thinks about it. There's a yard of spare rope.
    short: A basket, eighty feet up, hanging from itself.
    ways:
      - knack: charm
        text: Keep the basket chatting about anything else. It likes eggs.
        short: distract the basket
      - knack: climb
        text: Climb down the spare yard, untie the top, and repeat.
        short: a yard of rope
    damage:
      - The pulley swings about at skull height.
      - The rope runs through the basket at speed, both ways, and is rough as rasps.
    trait:
      - The basket explains things, slowly, to certain passengers.
      - Someone is going to ask what holds it up, and be quoted in schools.
    monster: <A monster> squeezes in too
    second_monster: <A monster> is holding the pulley
    miss: The basket looks up, understands, and drops.
    clue: A rope, tied to nothing, taut
    rumour: Keep the tower's lift talking and it won't notice that it's impossible.
    lie: The tower's lift is bolted to the living rock.

  - id: pendulum
    title: Between Tick and Tock
    hazard: falling
    difficulty: difficult
    setting: swing
    props: [clock, canary]
    text: The great clock's pendulum crosses a deep shaft. The clock leaks, so some seconds are missing, and during those there is nothing to hold. They're in a drip tray, under the cuckoo's door.
    short: A pendulum over a deep shaft. Some seconds are missing.
    ways:
      - knack: tinker
        text: The spilt seconds slot back in. Their order hardly matters.
        short: tray of seconds
      - knack: dodge
        text: It always drops the seventh. Be in mid-air for that one.
        short: the missing beat
    damage:
      - The lost seconds lie below, in shards.
      - The clock strikes whoever is nearest, once for each hour. It is nearly noon.
    trait:
      - A wooden cuckoo has come out to watch.
      - The cuckoo learns screams, and teaches them to every clock in the county.
    monster: <A monster> rides the counterweight
    second_monster: <A monster> is there, on and off
    miss: Tick. You are doing well. There is no tock.
    clue: Tick, tock, tick, tick
    rumour: The great clock only skips every seventh second. Jump then.
    lie: The tower clock has never lost a second. Trust the pendulum.

  - id: moulting-stairs
    title: Migration of the Stairs
    hazard: falling
    difficulty: difficult
    setting: stairs
    props: [nest, swift]
    text: It is autumn in the stairwell, and the steps are leaving. They peel off the wall in flocks, a hundred feet up, and head for the warm cellar. The banister, being flightless, looks on.
    short: A high staircase, whose steps are migrating.
    ways:
      - knack: beasts
        text: Steps come to the hand for grit. The big ones take riders.
        short: tame steps
      - knack: climb
        text: The banister winters here. Most of its brackets have flown.
        short: flightless banister
    damage:
      - Nesting steps peck with their brass corners.
      - 'The whole flight is about to take off: two hundred slabs of startled granite.'
    trait:
      - The old and sick steps are waiting for you.
      - A young step is looking for a mother, to get under the feet of forever.
    monster: <A monster> is startling the flock
    second_monster: <A monster> is stealing eggs
    miss: The step under you hears the call of the south.
    clue: Stone wingbeats, and gravel on everything
    rumour: The migrating stairs will carry anyone who feeds them grit.
    lie: The main stairs don't migrate until the first frost. There's no hurry.

  - id: stored-holes
    title: Hole Storage
    hazard: falling
    difficulty: difficult
    setting: chasm
    props: [hole, sock]
    text: When the wizard darned a sock or mended a roof, she kept the hole. They cover this floor, overlapping, and some came from mineshafts. Their edges curl. One was a rabbit's, with two ends.
    short: A floor of spare holes, some enormous.
    ways:
      - knack: heave
        text: Holes peel up and stack. A mineshaft weighs what was dug out.
        short: holes peel up
      - knack: dig-in
        text: The rabbit hole comes out by the far door. It's snug.
        short: rabbit hole
    damage:
      - Several came from saws, and kept the teeth.
      - Small holes blow about like leaves, and are painful to have land on you.
    trait:
      - The small ones stick to trouser seats.
      - One is after a trouser seat, and all its successors. In winter it whistles.
    monster: <A monster> peers from a knothole
    second_monster: <A monster> has fallen in several at once
    miss: You choose a buttonhole, and it is on top of a quarry.
    clue: A draught from many directions
    rumour: In the hole store, the rabbit hole comes out by the far door.
    lie: The black patches on the storeroom floor are only paint.

  - id: buried-balcony
    title: A View of the Sky
    hazard: falling
    difficulty: difficult
    setting: plank
    props: [flag, swift]
    text: The wizard brought this balcony indoors for the winter, and it kept its altitude. You are two hundred feet above the carpet, with swifts. A flagpole leads on. The sky is thick, damp plaster.
    short: A flagpole, indoors, two hundred feet up.
    ways:
      - knack: dig-in
        text: The sky is soft enough to tunnel, behind the cloud wallpaper.
        short: plaster sky
      - knack: float
        text: The flag catches an updraught from a spring morning long ago.
        short: flag and updraught
    damage:
      - The swifts come through like thrown darts.
      - The weathercock has come loose and circles the pole at head height, pointing at people.
    trait:
      - Tiny villagers are gathering below, to point.
      - The village below is long dead, but watching. Crawlers turn up in old proverbs.
    monster: <A monster> perches further out
    second_monster: <A monster> has been run up the pole
    miss: You drop through a fine spring morning, in a box room.
    clue: Wind and birdsong, from a cupboard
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
    text: You are inside the wizard's hourglass, and she meant to live a long time. Nine centuries of sand are coming down, with boulders for the big birthdays. The whole thing rocks on a pivot.
    short: Nine centuries of falling sand, inside an hourglass.
    ways:
      - knack: heave
        text: Rocked hard enough, the glass turns over. She'll be a baby.
        short: the pivot
      - knack: dig-in
        text: There's shelter under her fortieth birthday, which she never got over.
        short: birthday boulders
    damage:
      - Her hard years come down as flints.
      - Each grain is a second, and can be felt. She had toothache for decades.
    trait:
      - Your own hourglass is here. It times eggs.
      - Your whole life is in here somewhere, small enough to brush off a sleeve.
    monster: <A monster> rides the sand down
    second_monster: <A monster> is building a sandcastle
    miss: A long reign and two wars pour down your throat.
    clue: A hiss, and your nails growing
    rumour: The great hourglass is on a pivot. Rock it and it turns over.
    lie: The great hourglass drops one grain a year. Stroll underneath.

  - id: concentrated-sea
    title: Sea, Concentrate
    hazard: drowning
    difficulty: awesome
    setting: barrel
    props: [cask, whale]
    text: '"Dilute one drop to make one ocean." The cask holds four hundred gallons, with your door at the bottom. Every inch is six miles deep. Whales swarm like tadpoles, blowing very small bubbles.'
    short: A cask of undiluted ocean. The door's at the bottom.
    ways:
      - knack: beasts
        text: Each tiny whale has its full strength, and can be harnessed.
        short: tadpole-sized whales
      - knack: float
        text: The air's concentrated too. One bubble lasts a fortnight.
        short: concentrated bubbles
    damage:
      - The shipwrecks are packed tight as needles.
      - Whales the size of shot are cruising about with their full original weight.
    trait:
      - It pickles a person like a walnut.
      - It gives people tides. The cellarman goes out twice a day, visibly.
    monster: <A monster> lurks one inch down
    second_monster: <A monster> is becalmed near the bung
    miss: You swallow a drop, and feel it start to dilute.
    clue: One damp spot, with gulls over it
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
    text: For three hundred years a spell has swept all the kingdom's dust under one rug. The rug has sunk in a grey, breathless lake, finer than smoke. Dust bunnies graze. The broom's still going.
    short: A bottomless lake of the whole kingdom's dust.
    ways:
      - knack: beasts
        text: Pony-sized dust bunnies never sink. Nobody has broken one in.
        short: dust bunnies
      - knack: dodge
        text: Each stroke of the broom bares the floor for one heartbeat.
        short: behind the broom
    damage:
      - Every lost pin is in here as well.
      - Three centuries of lost pins and toenail clippings move through the dust in currents.
    trait:
      - An unseen finger writes "clean me" on things.
      - The spell is sorting out fluff. Brooms nudge whatever it picks towards rugs, for life.
    monster: <A monster> raises a grey wake
    second_monster: <A monster> is drawing faces in it
    miss: You sneeze, breathe in, and sink without a ripple.
    clue: A sneeze, waiting in the air
    rumour: The dust bunnies under the great rug are big enough to ride.
    lie: The wizard's big rug has a good, solid floor under it.

  - id: mispronounced
    title: One Long Syllable
    hazard: drowning
    difficulty: awesome
    setting: whirlpool
    liquid: black
    props: [letter h, scroll]
    text: Every spell the wizard mispronounced has run together into one hot, black, gluey syllable. It fills the vault, turning like a millstone and shedding vowels. It has been trying to say something for years.
    short: A hot, thick whirlpool of mispronounced spells.
    ways:
      - knack: float
        text: Any O makes a lifebelt. Check that it isn't a Q.
        short: floating Os
      - knack: charm
        text: Finish its sentence for it, kindly. It may be "Sorry".
        short: finish its sentence
    damage:
      - The consonants have not melted.
      - Half-spells go off at the surface. A passing bat is briefly, agonisingly, a wardrobe.
    trait:
      - One mouthful, and "help" comes out as "kelp".
      - It mispronounces people. The last is now Blurp, even in his mother's memory.
    monster: <A monster> rolls in the vowel
    second_monster: <A monster> is correcting its pronunciation
    miss: The word goes down your throat the wrong way, and continues.
    clue: One long vowel, bubbling
    rumour: The Os in the whirlpool of bad spells make good lifebelts.
    lie: The black pool in the vault parts if you say the magic word.

  - id: floor-to-ceiling
    title: Floor Joined to Ceiling
    hazard: falling
    difficulty: awesome
    setting: chasm
    props: [ladder, sandwich]
    text: The bottom of this thirty-foot pit opens into its top. Whatever falls keeps passing, faster each time. A ladder comes by every second, flat. That thin, whistling blur used to be a sandwich.
    short: A huge pit whose bottom opens into its top.
    ways:
      - knack: dodge
        text: Once a second, very briefly, that ladder is a bridge.
        short: passing ladder
      - knack: nerve
        text: Dive in, leaning forward. You gain an inch a lap.
        short: fall across gradually
    damage:
      - The wizard's keys have been falling since midsummer.
      - A dropped box of nails has become a permanent grey curtain, right across the middle.
    trait:
      - Fallers keep overtaking their own screams.
      - One man has passed so often that his friends have stopped looking up.
    monster: <A monster> plummets by again
    second_monster: <A monster> plummets by just after
    miss: You see the soles of your own boots, far below, accelerating.
    clue: A whistle that never lands
    rumour: Lean forward in the looping pit and you'll fall across, eventually.
    lie: Fall in the looping pit and it sets you down gently.

  - id: engine-of-tomorrow
    title: Where Tomorrow Is Wound
    hazard: falling
    difficulty: awesome
    setting: gears
    props: [cog, lever]
    text: Half a mile of cogs, straight down, drags each day into the next. Those who slip are spread thinly over the coming week. Sunday's wheel barely moves. There's a lever marked "Bank Holiday".
    short: The vast engine that winds up tomorrow, half a mile deep.
    ways:
      - knack: climb
        text: Sunday's wheel goes all the way down, and nothing happens on it.
        short: Sunday's wheel
      - knack: heave
        text: The holiday lever stops everything, and has rusted from disuse. It'll rain.
        short: holiday lever
    damage:
      - Monday's wheel has extra teeth.
      - The leap-year hammer is overdue, and falls everywhere, to be on the safe side.
    trait:
      - One snagged sleeve makes everybody's morning drag.
      - A jammed cog means an extra Monday, and the whole world is told who.
    monster: <A monster> treads the main wheel
    second_monster: <A monster> is oiling Tuesday
    miss: Your sleeve goes into Wednesday and the rest follows.
    clue: Oil, thunder and a smell of morning
    rumour: The engine of tomorrow stops dead if you pull the holiday lever.
    lie: The great engine stops at midnight for a rest.

  - id: up-into-night
    title: The Observatory, Inverted
    hazard: falling
    difficulty: awesome
    setting: tightrope
    props: [telescope, star]
    text: All the down has drained out of the observatory, leaving only up. The dome is open on the stars, and its crank is broken. The great telescope spans the room, bolted to the floor.
    short: An open observatory, where things fall into the night sky.
    ways:
      - knack: tinker
        text: Mend the crank, and the dome shuts into a nice big bowl.
        short: dome crank
      - knack: dig-in
        text: People have crawled through the telescope. They came out looking distant.
        short: through the telescope
    damage:
      - The nearer stars are as sharp as drawn.
      - Broken lenses pour up past you, and meteors come the other way.
    trait:
      - Pockets empty skywards here, item by shameful item.
      - Loose underthings go into orbit, where astronomers name them after their owners.
    monster: <A monster> dangles upwards nearby
    second_monster: <A monster> clings to the telescope
    miss: You fall past the moon. It takes a while, and gets colder.
    clue: Your hair, slowly rising
    rumour: Shut the observatory dome and you can walk across inside it.
    lie: The observatory dome is shut tight, so there's nowhere to fall.

  - id: shrinking-slide
    title: A Matter of Scale
    hazard: falling
    difficulty: awesome
    setting: slide
    props: [banister, spider]
    text: The banister shrinks whoever slides down it. It ends one foot above the floor, but by then that is six miles. Specks of dust drift off the end. A spider has built there.
    short: A shrinking banister. The one-foot drop becomes six miles.
    ways:
      - knack: float
        text: By the end, a speck of dust is a serviceable balloon.
        short: drifting dust
      - knack: nerve
        text: The web is a safety net. Its owner will be horse-sized.
        short: the spider's web
    damage:
      - Each splinter is larger than the last, relatively.
      - Further down, the varnish becomes a mountain range of broken glass.
    trait:
      - Voices shrink first.
      - Riders grow back, except for the head. Hatters send them to buy thimbles.
    monster: <A monster> looms ever larger
    second_monster: <A monster> is further down, and tiny
    miss: You fall all afternoon towards a carpet like a forest.
    clue: Extremely small screaming
    rumour: Ride a speck of dust down from the shrinking banister.
    lie: The banister ends a foot off the floor. Ride it all the way.
    tags: [spiders]
