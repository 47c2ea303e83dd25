scenes:
  - id: condensed-afternoon
    title: Condensed Afternoon
    hazard: drowning
    difficulty: difficult
    setting: quicksand
    text: Every dull afternoon the wizard skipped has drained down here and thickened like treacle. Wade through. The middle is over your head, and there it is always ten past three.
    short: Wade a bog of skipped afternoons, thick as treacle.
    damage:
      - Snapped clock hands stick up through the ooze.
      - Your legs age faster than the rest of you. Both knees go at once.
    trait:
      - You start telling a story about a shed.
      - The dullness soaks in. Parents will borrow you to get their babies off.
    monster: <A monster> is sinking by degrees
    miss: You mean to come up for air, in a bit.
    clue: One tick, then a long wait
    rumour: The wizard's skipped afternoons have made a bog, deepest in the middle.
    lie: The golden pool in the tower gives you back your wasted time.

  - id: circular-river
    title: A River with No Excuse
    hazard: drowning
    difficulty: difficult
    setting: rapids
    text: This river runs downhill all the way round the room and back into itself. It has been gaining speed since it was made. Swim to the island in the middle.
    short: Swim across a circular river that has never stopped accelerating.
    damage:
      - The same rock comes round every four seconds.
      - The river has been sharpening the same gravel for a century. You supply the finish.
    trait:
      - You are lapped by your own hat.
      - You pass your friends thirty times, and have something less brave to say each lap.
    monster: <A monster> comes round again
    miss: You are swept away downstream, to here, repeatedly.
    clue: A roar that keeps rising in pitch
    rumour: The round river gets faster every year.
    lie: Wait a minute and the round river runs itself dry.

  - id: boiling-cold
    title: Wash Day Forever
    hazard: drowning
    difficulty: difficult
    setting: vat
    text: The laundry copper was told to keep going until the sheets were white. They are green sheets. Swim across the hot, heaving suds, among the last few desperate threads.
    short: Swim a hot laundry copper that can never finish.
    damage:
      - Wooden paddles beat anything with a colour.
      - Everyone leaves by the mangle, and is sent back through if still damp.
    trait:
      - You come out a size smaller than your skin.
      - Your colours run. You are a streaky pink for life, like cheap bacon.
    monster: <A monster> tumbles in the suds
    miss: A pillowcase goes over your head for the long soak.
    clue: Green steam and exhausted sloshing
    rumour: The laundry copper has been on the boil since before I was born.
    lie: The wizard's laundry finished years ago. The copper is cold and empty.

  - id: away
    title: Where "Away" Is
    hazard: drowning
    difficulty: difficult
    setting: whirlpool
    text: Whatever the wizard vanished had to go somewhere. It goes here, round and round in roaring bathwater, towards a plughole. Swim the rim, keeping ahead of <tower-vanished>.
    short: Swim the whirlpool where all vanished things end up.
    damage:
      - She vanished a lot of blunt razors.
      - She once vanished an entire knife-grinder's cart. It comes round on the inside, still grinding.
    trait:
      - The other rubbish makes room for you.
      - You are slightly vanished. From now on, people count the party and come up short.
    monster: <A monster> circles among the rubbish
    miss: You spiral inwards among everything that was not wanted.
    clue: Small pops, each followed by a splash
    rumour: Everything the wizard vanished is going round one big drain.
    lie: Vanished things lie in a nice dry heap, free to take.

  - id: seascape
    title: Seascape, Still Wet
    hazard: drowning
    difficulty: difficult
    setting: wave
    text: The storm in this painting was too well observed. It has burst the frame, and waves of thick blue oil paint break along the gallery. Swim through them.
    short: Swim through breaking waves of oil paint.
    damage:
      - The wreck in the foreground is coming too.
      - Each wave was put on with a palette knife, and has kept the edge.
    trait:
      - You are rendered loosely, as a background smudge.
      - The picture keeps your likeness. Critics agree that it is meant to be a walrus.
    monster: <A monster> improves the composition
    miss: A breaker of ultramarine fills your mouth and begins to dry.
    clue: Turpentine, and a badly drawn gull
    rumour: The storm has come out of the painting in the gallery.
    lie: The gallery's sea is only paint, and dried hard long ago.

  - id: indoor-weather
    title: Weather, Kept In
    hazard: drowning
    difficulty: difficult
    setting: waterfall
    text: The wizard shut a raincloud in this cupboard for spoiling a picnic. It has had sixty years to think. Push through a downpour with no gaps between the drops.
    short: Push through a cupboard of solid, furious rain.
    damage:
      - It has been saving up hail.
      - The cloud has been carving its hailstones, in the dark, into little hooks.
    trait:
      - The thunder does an impression of your walk.
      - A scrap of cloud follows you out, and drizzles on your lap in company.
    monster: <A monster> has the only umbrella
    miss: You open your mouth to shout, and it is filled.
    clue: Thunder, muttering behind a small door
    rumour: There's a raincloud locked in a cupboard, and it isn't sorry.
    lie: The cloud in the cupboard rained itself out long ago.

  - id: doubling-custard
    title: Twice as Much Custard
    hazard: drowning
    difficulty: difficult
    setting: flood
    text: The pantry doubles its custard whenever anybody wonders how much there is. At present it is warm, thick and a foot below the ceiling. Swim through, thinking of something else.
    short: Swim a pantry of custard. Don't wonder how much there is.
    damage:
      - Jam jars burst under the pressure.
      - Each doubling slams you against the ceiling, where the wizard kept her meat hooks.
    trait:
      - Everyone can tell it was you who wondered.
      - You form a skin. It comes back every morning, and people ask to have it.
    monster: <A monster> is estimating aloud
    miss: You think "that must be about a thousand gallons". Two thousand.
    clue: A yellow bulge in a keyhole
    rumour: Don't guess at the amount of custard in the pantry. It doubles.
    lie: Guess how much custard is in the pantry and it all disappears.

  - id: thought-pipes
    title: Stream of Consciousness
    hazard: drowning
    difficulty: difficult
    setting: pipes
    text: The wizard had her stray thoughts piped away so that she could sleep. The main has burst. Wade up the channel against a torrent of "Did I lock the door?"
    short: Wade upstream against a burst main of midnight worries.
    damage:
      - Some of the thoughts are pointed.
      - The sharp retorts she thought of too late come down in shoals, and all land.
    trait:
      - You swallow one about your own laugh.
      - Your own thoughts leak in, audibly. Everyone now knows you narrate yourself as "the Panther".
    monster: <A monster> floats by, brooding
    miss: A remark from a party in her youth drags you under.
    clue: A pipe whispering "and another thing"
    rumour: The wizard's worries run through a pipe, and it has burst.
    lie: Drink from the wizard's thought pipe and you'll know all her spells.

  - id: sideways-corridor
    title: Corridor, Now a Shaft
    hazard: falling
    difficulty: difficult
    setting: ledge
    text: Gravity has come unpinned here and hangs towards the far door. The corridor is therefore a sixty-foot drop. Climb down the picture rail, using the wizard's ancestors as footholds.
    short: Climb down a corridor. Down is now the far end.
    damage:
      - The coat hooks all point up at you.
      - Furniture keeps arriving from the room behind, in order of size. There is a piano.
    trait:
      - Each portrait remarks on the view of you.
      - The ancestors vote to disown you, despite being no relation. Your own family is notified.
    monster: <A monster> stands on the wall
    miss: You fall the length of the carpet, past several nice doors.
    clue: Candle flames, all lying flat
    rumour: In the portrait corridor, the far end is the bottom.
    lie: The portrait corridor is dead level. You can stroll it.

  - id: orrery
    title: Mind Saturn
    hazard: falling
    difficulty: difficult
    setting: gears
    text: The orrery turns over a five-storey drop. Cross it planet by planet, on the brass arms and cogs. It is accurate, so anything you knock will be in tomorrow's sky.
    short: Cross a turning orrery, planet by planet, five storeys up.
    damage:
      - The ringed planet is honed like a bacon slicer.
      - The comet is on a chain, weighs nine stone, and is due for everyone.
    trait:
      - You acquire a small moon, which looks disappointed.
      - Your sprawl becomes a constellation, the Oaf. Children born under it are pitied.
    monster: <A monster> is in the ascendant
    miss: Your planet goes retrograde without you.
    clue: Ticking, and a brief eclipse
    rumour: The only way over the orrery pit is on the planets.
    lie: The orrery has stopped, and its planets make a steady path.

  - id: hopeful-bridge
    title: Bridge, by Assumption
    hazard: falling
    difficulty: difficult
    setting: bridge
    text: An apprentice proved that this rope bridge reaches the other side. Each plank follows from the one before. Cross the gulf quickly, without spotting the mistake in plank nine.
    short: Cross a bridge of logic without noticing the mistake.
    damage:
      - Pointed objections stand in rows below.
      - Each plank snaps up into your face as it is refuted, and they all are.
    trait:
      - You are safest, having followed none of it.
      - The bridge uses you as its example of an absurdity. Schools take this up.
    monster: <A monster> is checking the working
    miss: You think "hang on", and have nothing to do it with.
    clue: Chalk dust, and the word "therefore"
    rumour: The apprentice's bridge holds until you notice what's wrong with it.
    lie: Study the apprentice's bridge closely and it gets stronger.

  - id: dumb-waiter
    title: Going Down, Eventually
    hazard: falling
    difficulty: difficult
    setting: lift
    text: This basket hangs from a rope that hangs from a pulley that hangs from the basket. Lower yourselves eighty feet. Pull smoothly, for the arrangement does not bear jogging.
    short: Ride down in a basket that is hanging from itself.
    damage:
      - The pulley swings about at skull height.
      - The rope runs through everything in the basket, including you, and takes skin both ways.
    trait:
      - The basket tries to explain itself to you, slowly.
      - You ask what holds it up. It is taught in schools as the stupidest question.
    monster: <A monster> squeezes in too
    miss: The basket looks up, understands, and drops.
    clue: A rope, tied to nothing, taut
    rumour: The tower's lift is held up by nothing but itself.
    lie: The tower's lift is bolted to the living rock.

  - id: pendulum
    title: Between Tick and Tock
    hazard: falling
    difficulty: difficult
    setting: swing
    text: The great clock's pendulum crosses a deep shaft. Swing over on it. The clock leaks, so some seconds are missing, and during those there is nothing to hold.
    short: Swing over on a pendulum. Some seconds are missing.
    damage:
      - The lost seconds lie below, in shards.
      - The clock strikes the hour, and it strikes whoever is nearest. It is noon.
    trait:
      - A wooden cuckoo comes out to watch you.
      - The cuckoo learns your scream. Every clock in the county now does it hourly.
    monster: <A monster> rides the counterweight
    miss: Tick. You are holding on. There is no tock.
    clue: Tick, tock, tick, tick
    rumour: The great clock skips seconds, and its pendulum skips with them.
    lie: The tower clock has never lost a second. Trust the pendulum.

  - id: moulting-stairs
    title: Migration of the Stairs
    hazard: falling
    difficulty: difficult
    setting: stairs
    text: It is autumn in the stairwell, and the steps are leaving. They peel off the wall in flocks, a hundred feet up. Get down while enough are still roosting.
    short: Get down a high staircase before its steps migrate.
    damage:
      - Nesting steps peck with their brass corners.
      - The whole flight takes off through you, two hundred slabs of startled granite.
    trait:
      - The old and sick steps wait for you.
      - A young step imprints on you, and follows you for life, tripping you in public.
    monster: <A monster> is startling the flock
    miss: The step under you hears the call of the south.
    clue: Stone wingbeats, and gravel on everything
    rumour: The main stairs fly south about now.
    lie: The main stairs don't migrate until the first frost. There's no hurry.

  - id: stored-holes
    title: Hole Storage
    hazard: falling
    difficulty: difficult
    setting: chasm
    text: When the wizard darned a sock or mended a roof, she kept the hole. They are spread on this floor, overlapping, and some came from mineshafts. Pick your way between.
    short: Pick your way across a floor of spare holes, some enormous.
    damage:
      - Several came from saws, and kept the teeth.
      - Small holes blow about like leaves, and are painful to have land on you.
    trait:
      - A hole sticks to the seat of your trousers.
      - A hole attaches to your seat and to all future trousers. In winter it whistles.
    monster: <A monster> peers from a knothole
    miss: You choose a buttonhole, and it is on top of a quarry.
    clue: A draught from many directions
    rumour: The wizard kept every hole she mended, all on one floor.
    lie: The black patches on the storeroom floor are only paint.

  - id: buried-balcony
    title: A View of the Sky
    hazard: falling
    difficulty: difficult
    setting: plank
    text: This balcony sank with the tower but kept its altitude. Though deep underground, you are two hundred feet up, with swifts. Walk the flagpole to the next window.
    short: Walk a flagpole, underground, two hundred feet up.
    damage:
      - The swifts come through like thrown darts.
      - The weathercock has come loose and circles the pole at head height, pointing at people.
    trait:
      - Tiny villagers below gather to point.
      - The village below, long since dead, watches you crawl. You turn up in old proverbs.
    monster: <A monster> perches further out
    miss: You drop through a fine spring morning, surrounded by rock.
    clue: Fresh air and birdsong, far underground
    rumour: The sunken balcony is still as high up as it ever was.
    lie: The balcony is buried now, so you can step straight off it.

  - id: hourglass
    title: The Lower Bulb
    hazard: drowning
    difficulty: awesome
    setting: silo
    text: You are inside the wizard's hourglass, and she meant to live a very long time. Nine centuries of fine sand are coming down together. Swim up to the neck.
    short: Swim up through nine centuries of falling sand.
    damage:
      - Her hard years come down as flints.
      - Each grain is a second, and you feel every one. She had toothache for decades.
    trait:
      - Your own hourglass floats by. It times eggs.
      - Your whole life lands on a friend's sleeve, and is brushed off without a glance.
    monster: <A monster> rides the sand down
    miss: A long reign and two wars pour down your throat.
    clue: A hiss, and your nails growing
    rumour: The great hourglass is running out all at once.
    lie: The great hourglass drops one grain a year. Stroll underneath.

  - id: concentrated-sea
    title: Sea, Concentrate
    hazard: drowning
    difficulty: awesome
    setting: barrel
    text: '"Dilute one drop to make one ocean." The cask holds four hundred gallons, and your door is at the bottom. Every inch down is six miles deep. Take a breath.'
    short: Dive through a cask of undiluted ocean.
    damage:
      - The shipwrecks are packed tight as needles.
      - Whales, reduced to the size of shot, hit you with their full original weight.
    trait:
      - You emerge pickled, and wrinkled as a walnut.
      - You now have tides. Twice a day you go out, visibly, wherever you are standing.
    monster: <A monster> lurks one inch down
    miss: You swallow a drop, and feel it start to dilute.
    clue: One damp spot, with gulls over it
    rumour: There are thousands of oceans in one cask down there.
    lie: The salty cask is only pickle brine, and five feet deep.

  - id: sweepings
    title: Under the Rug
    hazard: drowning
    difficulty: awesome
    setting: silo
    text: For three hundred years a spell has swept all the kingdom's dust under this one rug. The rug has sunk. Cross a grey, breathless lake of it, finer than smoke.
    short: Cross a bottomless lake of the whole kingdom's dust.
    damage:
      - Every lost pin is in here as well.
      - Three centuries of lost pins and toenail clippings move through the dust in currents.
    trait:
      - An unseen finger writes "clean me" on you.
      - The spell classes you as fluff. For life, brooms will nudge you towards rugs.
    monster: <A monster> raises a grey wake
    miss: You sneeze, breathe in, and sink without a ripple.
    clue: A sneeze, waiting in the air
    rumour: All the kingdom's dust is under one rug, and it has no bottom.
    lie: The wizard's big rug has a good, solid floor under it.

  - id: mispronounced
    title: One Long Syllable
    hazard: drowning
    difficulty: awesome
    setting: whirlpool
    text: Every spell the wizard mispronounced has run together into one hot, black, gluey syllable. It fills the vault, turning like a millstone. Swim across before it finishes saying itself.
    short: Swim a hot, thick whirlpool of mispronounced spells.
    damage:
      - The consonants have not melted.
      - Half-spells go off against your skin. Parts of you are briefly, agonisingly, a wardrobe.
    trait:
      - A mouthful leaves you unable to say "help".
      - The word mispronounces you. Your name is now Blurp, even in your mother's memory.
    monster: <A monster> rolls in the vowel
    miss: The word goes down your throat the wrong way, and continues.
    clue: One long vowel, bubbling
    rumour: The wizard's bad spells have melted into a whirlpool, thick as pitch.
    lie: The black pool in the vault parts if you say the magic word.

  - id: floor-to-ceiling
    title: Floor Joined to Ceiling
    hazard: falling
    difficulty: awesome
    setting: chasm
    text: The bottom of this pit opens into its top. Whatever falls keeps passing, faster each time, forever. Jump the thirty-foot gap. That thin, whistling blur used to be a sandwich.
    short: Jump a huge pit whose bottom opens into its top.
    damage:
      - The wizard's keys have been falling since midsummer.
      - A dropped box of nails has become a permanent grey curtain. Everyone jumps through it.
    trait:
      - You keep overtaking your own scream.
      - You pass so often that your friends stop waving, and then stop looking up.
    monster: <A monster> plummets by again
    miss: You see the soles of your own boots, far below, accelerating.
    clue: A whistle that never lands
    rumour: One pit has no bottom, only its own top again.
    lie: Fall in the looping pit and it sets you down gently.

  - id: engine-of-tomorrow
    title: Where Tomorrow Is Wound
    hazard: falling
    difficulty: awesome
    setting: gears
    text: Half a mile of cogs drags each day into the next. Climb down through them. Those who slip are ground fine and spread thinly over the coming week.
    short: Climb down through the vast engine that winds up tomorrow.
    damage:
      - Monday's wheel has extra teeth.
      - The leap-year hammer is overdue, and falls on everybody to be on the safe side.
    trait:
      - You jam the works, and everyone's morning drags.
      - You jam a cog and cause an extra Monday. The whole world is told who.
    monster: <A monster> treads the main wheel
    miss: Your sleeve goes into Wednesday and the rest follows.
    clue: Oil, thunder and a smell of morning
    rumour: The engine that winds up tomorrow is half a mile deep.
    lie: The great engine stops at midnight for a rest.

  - id: up-into-night
    title: The Observatory, Inverted
    hazard: falling
    difficulty: awesome
    setting: tightrope
    text: All the down has drained out of the observatory, leaving only up. The dome is open. Cross hand over hand along one wire, with your boots dangling towards the stars.
    short: Cross a wire. Let go and you fall into the night sky.
    damage:
      - The nearer stars are as sharp as drawn.
      - Broken lenses pour up past you, and meteors come the other way.
    trait:
      - Your pockets empty skywards, item by shameful item.
      - Your underthings fall into orbit. Astronomers name them after you, and predict their return.
    monster: <A monster> dangles upwards nearby
    miss: You fall past the moon. It takes a while, and gets colder.
    clue: Your hair, slowly rising
    rumour: Let go in the observatory and you fall into the sky.
    lie: The observatory dome is shut tight, so there's nowhere to fall.

  - id: shrinking-slide
    title: A Matter of Scale
    hazard: falling
    difficulty: awesome
    setting: slide
    text: The banister shrinks whoever slides down it. It ends one foot above the floor, but by then that is six miles. Ride it, and leap off while you still can.
    short: Ride a shrinking banister; leap off before one foot becomes miles.
    damage:
      - Each splinter is larger than the last, relatively.
      - The varnish becomes a mountain range of broken glass, and you take it sitting down.
    trait:
      - Your voice shrinks first.
      - You grow back, except for the head. Hatters will send you to buy thimbles.
    monster: <A monster> looms ever larger
    miss: You fall all afternoon towards a carpet like a forest.
    clue: Extremely small screaming
    rumour: The banister shrinks you, and the drop at the end stays put.
    lie: The banister ends a foot off the floor. Ride it all the way.
