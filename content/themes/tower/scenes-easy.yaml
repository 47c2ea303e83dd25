scenes:
  - id: invisible-water
    title: A Perfectly Dry Room
    hazard: drowning
    difficulty: easy
    setting: flood
    props: [sofa, goldfish]
    text: This sunny parlour is flooded nine feet deep, from here to the far door. The wizard disliked the look of the water, so she made it invisible. A sofa floats by overhead, followed by a goldfish.
    short: A sunny parlour, full of invisible water.
    ways:
      - knack: float
        text: That sofa is afloat. Paddling it through nothing will look ridiculous.
        short: mid-air sofa
      - knack: beasts
        text: For crumbs, the goldfish will point out the shallows.
        short: guide goldfish
        find: a glass of invisible water
    damage:
      - She did the same with the broken window glass.
      - She also hid the broken crockery. It clinks, in mid-air, all around.
    insults:
      - You look dry, but you squelch.
      - You do breaststroke everywhere, just in case.
    drained: The goldfish is swimming two feet lower. That's how you can tell.
    flooded: The flood has come in, and is lying on top of nothing.
    monster: <A monster> hangs in mid-air
    second_monster: <A monster> treads air by the mantelpiece
    miss: You surface for a breath, a foot below the surface.
    clue: Furniture, floating on invisible water
    rumour: The parlour's invisibly flooded, but the sofa floats.
    lie: The parlour is the one dry room left. See for yourself.

  - id: all-the-washing-up
    title: All the Washing-Up at Once
    hazard: drowning
    difficulty: easy
    setting: pool
    props: [plate, sink]
    text: The far door is across a sink nine feet deep. To save time, the wizard summoned every dish she would ever dirty, and left them to soak. A huge roasting tin drifts by. The plug is under everything.
    short: A deep sink, holding a lifetime's washing-up.
    ways:
      - knack: float
        text: Four can sit in the roasting tin, among next Easter's goose.
        short: roasting tin
      - knack: nerve
        text: The plug can be found by feel. So can the other things.
        short: grope for the plug
        find: a big rubber plug
    damage:
      - A lifetime's cheese graters lurk under the suds.
      - A lifetime's cheese graters are rising through the suds, in order of fineness.
    insults:
      - Something touched your hand. Hold it away from you.
      - Scrubbed until you squeak. Squeak.
    drained: The water is down to next Christmas. That's still over your head.
    flooded: The flood has topped up the sink. Somebody has added a mug.
    monster: <A monster> parts the suds
    second_monster: <A monster> is drying, badly
    miss: A casserole from next winter closes over your head.
    clue: Deep suds, and next year's gravy
    rumour: There's a roasting tin in the wizard's sink that will carry four.
    lie: The dishes in the tower wash themselves, and drain the sink afterwards.

  - id: inkwell
    title: An Inkwell, Literally
    hazard: drowning
    difficulty: easy
    setting: well
    liquid: black
    props: [quill, inkwell]
    text: Your door is at the bottom of a real well, full of real ink, with a winch. The wizard asked for an inkwell, and her spell takes everything literally. It is still listening, so don't say that you're dying to get on.
    short: A real well of real ink. The door is under it.
    ways:
      - knack: heave
        text: A hogshead comes up with every winching. Forty should do it.
        short: the winch
        find: a bucket of blue-black ink
      - knack: know
        text: Mention a dry wit, or a draught, and stand back.
        short: a literal-minded spell
    damage:
      - Old nibs stick out of the brickwork.
      - The shaft is furred with dropped nibs, all pointing inwards and loaded.
    insults:
      - You take everything literally.
      - Your wet feet write your diary. Walk on tiptoe.
    drained: The ink has sunk by half. She must have written to her sister.
    flooded: The flood has filled the well, which is now well full.
    monster: <A monster> rides the bucket
    second_monster: <A monster> is blotting itself
    miss: Up and down are the same shade of blue-black.
    clue: Inky footprints, from a deep well
    rumour: The inkwell's spell takes anything you say literally. Say something dry.
    lie: The wizard's inkwell dried up years ago. You can walk across the bottom.

  - id: roomy-teapot
    title: One for the Pot
    hazard: drowning
    difficulty: easy
    setting: vat
    liquid: brown
    props: [sugar lump]
    text: You have fallen into a teapot that is bigger on the inside. The way out is the spout, across a deep quarter-mile of cold <tower-tea>. Sugar lumps drift like icebergs. Outside, somebody is rattling cups.
    short: Inside the teapot, a quarter-mile from the spout.
    ways:
      - knack: dodge
        text: The sugar lumps reach the spout, but each lasts about a second.
        short: dissolving sugar lumps
        find: a sugar lump, brick-sized
      - knack: charm
        text: Call out that it's nicely brewed, and somebody will pour.
        short: ask someone to pour
    damage:
      - The strainer at the end is very fine.
      - Something outside keeps stirring. The spoon is the size of an oak, and thorough.
    insults:
      - One arm's a handle, and the other's a spout.
      - Your little finger won't go down.
    drained: Somebody has had a cup. It's lower now, and more stewed.
    flooded: The flood has topped up the pot. It's weak, but there's plenty.
    monster: <A monster> is steeping nearby
    second_monster: <A monster> is being dunked
    miss: A tea leaf as big as a blanket wraps you up.
    clue: Deep tea, and a distant spout
    rumour: Inside the teapot, call out that it's brewed. You'll be poured.
    lie: The wizard's teapot holds two cups and is perfectly safe to look into.

  - id: ship-out-of-bottle
    title: Ship, Out of Bottle
    hazard: drowning
    difficulty: easy
    setting: raft
    props: [ship, bottle]
    text: The ferry over this flooded cellar is a toy ship, enlarged, and it's sinking. Her crew are solid lead, and there's a hole underneath, for the stand. Great blobs of glue have never quite dried.
    short: An enlarged model ferry, with a hole underneath.
    ways:
      - knack: heave
        text: She rides above the hole once the lead crew have abandoned ship.
        short: lead crew
      - knack: tinker
        text: There's glue enough to patch her, and the captain's hat fits.
        short: blobs of glue
        find: a great blob of wet glue
    damage:
      - The pins holding the deck were enlarged too.
      - The masts fold flat to fit a bottle, every minute, on whoever is aboard.
    insults:
      - Glued in a sailor's pose, shading your eyes.
      - Your feet are stuck to a little stand.
    drained: The cellar is shallower. When she sinks, the flag will still show.
    flooded: The flood has put a real sea on. The crew's expressions are unchanged.
    monster: <A monster> has the wheel
    second_monster: <A monster> is glued to the deck
    miss: You make for the lifeboat, and it is painted on.
    clue: Deep water, and a smell of glue
    rumour: Throw the cellar ferry's lead crew overboard and she stays up.
    lie: The cellar ferry is perfect in every detail, pumps and all.

  - id: postponed-leak
    title: The Postponed Leak
    hazard: drowning
    difficulty: easy
    setting: pipes
    props: [pipe, dial]
    text: The only passage onward is filling with water. Whenever this pipe dripped, the wizard turned a dial and sent the drip ninety years ahead. That was ninety years ago. A ladder that she put off is arriving too.
    short: Ninety years of postponed drips, all arriving.
    ways:
      - knack: tinker
        text: The dial still turns. This could be your grandchildren's problem.
        short: postponing dial
        find: a dial that postpones things
      - knack: climb
        text: The ladder is turning up a rung at a time, just ahead.
        short: postponed ladder
    damage:
      - She also postponed several falling slates.
      - She also postponed every stubbed toe of her life, and they are looking for feet.
    insults:
      - You put off the ends of your...
      - Her note calls you "some mug". Answer to it.
    drained: The first forty years have drained away. The wet ones are to come.
    flooded: The flood has turned up too, without an appointment.
    monster: <A monster> has arrived early
    second_monster: <A monster> was postponed too
    miss: One whole wet November turns up inside your mouth.
    clue: A passage, filling with dusty drips
    rumour: The dial by the leaking pipe puts the water off another ninety years.
    lie: The wizard fixed that bad pipe for good, ninety years ago.

  - id: shelved-pond
    title: Pond, Upright
    hazard: drowning
    difficulty: easy
    setting: waterfall
    liquid: green
    props: [duck, lily pad]
    text: A wall of pond water, twenty feet thick, stands between you and the door. The wizard stood her pond on its end, to free some floor, and it's held up by one wedge. The ducks have adapted.
    short: A pond, stood on end across the corridor.
    ways:
      - knack: heave
        text: Knock out the wedge and it falls flat, on someone else's side.
        short: the wedge
        find: a wedge that holds anything
      - knack: beasts
        text: Ducks commute through it hourly. Towing is extra, payable in bread.
        short: sideways ducks
    damage:
      - Sunken rakes drop through it from above.
      - Everything ever thrown into the pond is now falling down it, bricks first.
    insults:
      - There's a frog on your head. Keep it level.
      - You lean sideways, and quack under stress.
    drained: The pond is thinner now. You can see a newt from both sides.
    flooded: The flood has been stood on end too, and filed behind the pond.
    monster: <A monster> floats past sideways
    second_monster: <A monster> is fishing, horizontally
    miss: You swim upwards for air, and find only more bank.
    clue: A wall of water, with ducks
    rumour: One wedge holds the wizard's pond upright. Knock it out.
    lie: The upright pond is one inch thick. Just step through.

  - id: thawing-mirror
    title: Thaw in the Looking-Glass
    hazard: drowning
    difficulty: easy
    setting: ice
    liquid: grey
    props: [mirror, cherub]
    text: The floor is a mirror, all the way to the door, and it is thawing like ice. Under it is deep silver water. A gilt frame runs round the edge. Your reflection is down there, waiting to see what you do.
    short: A floor of thawing mirror, over deep silver water.
    ways:
      - knack: charm
        text: Your reflection can hold you up, sole to sole. Be nice.
        short: your reflection
      - knack: climb
        text: There's a way round the frame, one gilt cherub at a time.
        short: gilt frame
        find: a small gilt cherub
    damage:
      - Where the crust breaks, it breaks like glass.
      - Every crack in the glass opens a matching one in whoever it's reflecting.
    insults:
      - You copy whoever is sitting opposite.
      - Your left and right have swapped. Point wrongly.
    flooded: The flood has hurried the thaw. Your reflection has put on armbands.
    monster: <A monster> casts two reflections
    second_monster: <A monster> is admiring itself
    miss: You drop through and meet yourself, grabbing at the same air.
    clue: A mirror floor, cracking like ice
    rumour: On the thawing mirror, your reflection will hold you up if flattered.
    lie: The floor mirror is solid silver and would bear a horse.

  - id: wish-fountain
    title: Returned Wishes
    hazard: drowning
    difficulty: easy
    setting: fountain
    props: [fountain, camel]
    text: A fountain has flooded this hall to the chin, and the door is beyond it. Whenever anyone in the world wishes for water, it's delivered here by mistake. Each wish has a return address. A camel has come to complain.
    short: A rising fountain of other people's wishes for water.
    ways:
      - knack: know
        text: Read out a wish's address, and off it goes, sixty years late.
        short: return addresses
        find: a small wish, unopened
      - knack: beasts
        text: The camel has been wishing hardest, and hasn't started yet.
        short: thirsty camel
    damage:
      - The pennies arrive too, at great speed.
      - The pennies arrive too, from every well on earth, edge on and without pause.
    insults:
      - Begin everything with "I wish".
      - You chew and sneer like a camel.
    drained: The level has dropped. Then somebody, somewhere, eats a pickle.
    flooded: The flood has come too, and nobody wished for it.
    monster: <A monster> is collecting pennies
    second_monster: <A monster> is wishing you weren't here
    miss: Far away a desert caravan wishes very hard, and you go under.
    clue: Rising water, whispering "please"
    rumour: There's a camel at the wizard's fountain that could drink it dry.
    lie: Wish at the wizard's fountain and it will drain itself for you.

  - id: apprentice-buckets
    title: Fetch Water, She Said
    hazard: drowning
    difficulty: easy
    setting: barrel
    props: [bucket, barrel]
    text: You are in a huge water butt, and the way on is the tap, far under. An apprentice was told to fill it, and enlarges it whenever it gets full, for fear of another job. He has buckets to spare.
    short: An ever-growing water butt. The exit is the tap.
    ways:
      - knack: float
        text: A bucket over the head holds three breaths and an echo.
        short: spare buckets
        find: a bucket that's never full
      - knack: charm
        text: 'Offer him a longer job: emptying it.'
        short: anxious apprentice
    damage:
      - The splinters have grown in proportion.
      - Full buckets keep arriving from above, and the spell never learned to let go gently.
    insults:
      - You came through the tap. Speak in drips.
      - A bucket is wedged on each hand.
    drained: It's half empty. The apprentice has never looked so happy.
    flooded: The flood has filled it to the brim. He is enlarging it frantically.
    monster: <A monster> circles the rim
    second_monster: <A monster> is tightening the hoops
    miss: The butt grows another size, taking the surface with it.
    clue: A vast water butt, creaking
    rumour: The apprentice will empty his water butt if you call it a job.
    lie: The apprentice never did fill that water butt. It's ankle deep.

  - id: scrying-bowl
    title: Elsewhere, Spilt
    hazard: drowning
    difficulty: easy
    setting: pool
    props: [mirror, dial]
    text: A deep pool runs from wall to wall, showing a magic picture of <tower-view>. It's so clear that your lungs will mistake it for fresh air. The door is opposite. A knob on the side changes the view.
    short: A deep scrying pool. The view inside is not breathable.
    ways:
      - knack: tinker
        text: Tuned to midwinter, the pool freezes. The knob sticks on weddings.
        short: tuning knob
        find: a knob that changes the view
      - knack: nerve
        text: The bottom can be walked, with eyes shut, whatever you hear.
        short: don't look
    damage:
      - Anything sharp in the picture really cuts.
      - The view keeps changing, and comes down each time like a sash window.
    insults:
      - You keep freezing, like a bad picture.
      - You see elsewhere. Wave at people who aren't here.
    drained: The pool is lower, and has cut off everybody's heads.
    flooded: The flood has got in. It's now raining in the picture.
    monster: <A monster> spoils the view
    second_monster: <A monster> wants the other view back
    miss: You take a good deep breath of the scenery.
    clue: A deep pool, with scenery in it
    rumour: Tune the scrying pool to midwinter and it freezes over.
    lie: Step into the scrying pool and you come out dry, wherever it shows.

  - id: unsherry
    title: Sherry, in Reverse
    hazard: drowning
    difficulty: easy
    setting: vessel
    liquid: brown
    props: [decanter, trifle]
    alcohol: true
    tags: [alcohol]
    text: Sherry fills this little room, well over the latch of the far door. Time runs backwards here, so every glass the wizard ever drank has come back. So have her trifle sponges. You had the hangover yesterday.
    short: A snug full of returned sherry. The hangover was yesterday.
    ways:
      - knack: dig-in
        text: The trifle sponges soak up a tunnel, for someone to eat.
        short: trifle sponges
        find: a very thirsty trifle sponge
      - knack: know
        text: Drinking runs backwards here. The more you have, the soberer you get.
        short: backwards drinking
    insults:
      - You apologise for things you haven't done yet.
      - You say goodbye first, and hello last.
    drained: It's down to the last ten Christmases.
    monster: <A monster> holds the decanter
    second_monster: <A monster> is sobering up, glass by glass
    miss: The glass refills from your mouth, and you start again.
    clue: Deep sherry, and an early headache
    rumour: In the snug, sherry works backwards. Keep drinking and you'll sober up.
    lie: The wizard drank the snug dry. There's not a drop to stop you.

  - id: bottled-sulk
    title: A Sulk, Uncorked
    hazard: drowning
    difficulty: easy
    setting: tears
    liquid: grey
    props: [cloud, cork]
    figurative: self-pity
    text: Self-pity is raining from one small cloud, and lies chin deep between you and the door. The wizard had it bottled, but the cork has rolled under a wardrobe. It would happen to you, wouldn't it?
    short: The wizard's leaked self-pity, chin deep. Typical, isn't it?
    ways:
      - knack: charm
        text: Ask the cloud how it is. Nobody ever has.
        short: the poor cloud
        find: a very small raincloud
      - knack: heave
        text: The cork's under the wardrobe, which you'll have to shift yourself, naturally.
        short: cork under the wardrobe
    insults:
      - Your bottom lip is out, and staying out.
      - End everything with "Don't mind me".
    monster: <A monster> shares your cloud
    second_monster: <A monster> has it worse, apparently
    miss: You lie down in it, so that they will all be sorry.
    clue: Self-pity, and a voice saying "Fine"
    rumour: Ask the sulking cloud how it is, and it stops raining to answer.
    lie: The little cloud in the tower rains pure good cheer.

  - id: late-stair
    title: A Stair Running Late
    hazard: falling
    difficulty: easy
    setting: stairs
    props: [clock, stair]
    text: The way down is eight steep steps, each running two seconds late. Put your foot out, and there's nothing there. A slow clock on the landing is to blame. The steps turn up afterwards, flustered, with excuses.
    short: Eight steps that each turn up two seconds late.
    ways:
      - knack: dodge
        text: Hop on the spot, and the step for your last hop arrives.
        short: step, wait, step
      - knack: tinker
        text: Put the landing clock forward, and they'll all be early.
        short: landing clock
        find: two spare seconds
    damage:
      - Late steps arrive regardless, at shin height.
      - The steps are hurrying to catch up, all eight together, corners first.
    insults:
      - You answer everything two seconds late.
      - Your yelp is delayed. Let it out mid-sentence.
    flooded: The flood has been down, and the steps are only just getting wet.
    monster: <A monster> keeps perfect time
    second_monster: <A monster> is still on the last step
    miss: You tumble through the place where the stairs are expected.
    clue: Stairs that aren't there yet
    rumour: The back stairs run late. Put the landing clock forward.
    lie: Take the back stairs at a run. They're always there for you.

  - id: friction-drawer
    title: Friction Removed for Cleaning
    hazard: falling
    difficulty: easy
    setting: slip
    habitat: dry
    props: [tortoise, hook]
    text: Nobody can stand up on this floor, and the door is across it. Its friction has been taken up for cleaning, and hangs on a high hook. A tortoise, nudged last century, is still going round.
    short: A floor with no friction whatsoever.
    ways:
      - knack: climb
        text: The friction's up on its hook. The wall beneath it grips marvellously.
        short: friction, hung up
        find: a handful of friction
      - knack: beasts
        text: Once a minute the tortoise passes the far door. It's lonely.
        short: orbiting tortoise
    damage:
      - A dropped carving fork is also still going.
      - The cutlery drawer was dropped here too. None of it has slowed down at all.
    insults:
      - Your belt won't stay done up. Clutch it.
      - Everything slips your mind, including names.
    flooded: The flood has been through, without slowing down at all.
    monster: <A monster> revolves gently past
    second_monster: <A monster> can't stop either
    miss: Your feet leave in two directions and keep their speed.
    clue: A slippery floor, and a sliding tortoise
    rumour: A tortoise slides round the slippery floor. It stops at nothing. Ride it.
    lie: Good rough boots will hold on any floor in that tower.

  - id: puddles-of-down
    title: Puddles of Down
    hazard: falling
    difficulty: easy
    setting: chasm
    props: [umbrella, bucket]
    text: You must jump a trench, while raw gravity drips from the ceiling in waltz time. Anyone splashed weighs as much as a cow, briefly. There is an iron umbrella, in a stand, with a dent in the floor round it.
    short: A trench, under drips of raw gravity.
    ways:
      - knack: dodge
        text: The drips come in threes. It's a short jump, for a waltzer.
        short: waltz-time drips
      - knack: heave
        text: An umbrella keeps it off, gaining one cow per drop.
        short: iron umbrella
        find: one drop of gravity, corked
    damage:
      - Splashed dust is coming down like gravel.
      - A fine spray is turning the dust to gravel, and bringing down the plaster.
    insults:
      - One arm weighs as much as a cow.
      - It hit your face, which now hangs.
    flooded: The flood has been through, very heavily.
    monster: <A monster> holds a bucket
    second_monster: <A monster> is dripped on, and furious
    miss: Halfway over, your jump stops and goes straight down.
    clue: A trench, and drips that thud
    rumour: The gravity in the long hall drips in waltz time. Jump on four.
    lie: The drips in the long hall make you light as a feather.

  - id: retired-carpet
    title: A Carpet in Retirement
    hazard: falling
    difficulty: easy
    setting: trapdoor
    props: [carpet, nail]
    text: An old flying carpet is the only bridge over an open hatch, and it's nodding off. One loose thread has caught on a nail opposite. It is mumbling about a siege, where it was beaten twice a day.
    short: A drowsy flying carpet, over an open hatch.
    ways:
      - knack: charm
        text: Asked about the siege, it stays rigid for an hour.
        short: its war stories
      - knack: climb
        text: The loose thread bears a person. The carpet gets shorter meanwhile.
        short: loose thread
        find: a thread that flies
    damage:
      - Its tacks lie below, points up.
      - The carpet dreams of being beaten, and lashes out with tassels full of carpet tacks.
    insults:
      - Your jumper is unravelling. Keep winding it up.
      - Everything reminds you of the war.
    flooded: The flood has soaked the carpet. It says this is nothing to Samarkand.
    monster: <A monster> hums at the fringe
    second_monster: <A monster> is wiping its feet
    miss: The carpet yawns, folds, and posts you into the cupboard below.
    clue: A drop, under a snoring carpet
    rumour: The old carpet stays stiff as long as it's talking about the war.
    lie: The old carpet will fly you wherever you like. Jump on hard.

  - id: unread-books
    title: Books Not Yet Written
    hazard: falling
    difficulty: easy
    setting: stack
    props: [quill]
    text: The exit is up a tall pile of books that the wizard meant to write. The low ones are fairly solid, and full of wormholes. Higher up they get vaguer, for want of endings. The top is only <tower-unwritten>.
    short: A pile of unwritten books, vaguer towards the top.
    ways:
      - knack: know
        text: Each book firms up when somebody tells it how it ends.
        short: supply the endings
        find: a spare happy ending
      - knack: dig-in
        text: Wormholes run up the middle, through plot holes, to the top.
        short: wormholes
    damage:
      - The reviews are finished, and extremely cutting.
      - The reviews are finished, and circling edgeways. Even the kind ones look sharp.
    insults:
      - You narrate yourself, in the third person.
      - You keep mentioning the novel you'll write.
    flooded: The flood has pulped the middle. It was sagging anyway.
    monster: <A monster> browses the middle
    second_monster: <A monster> is skipping to the end
    miss: Your foot goes through a chapter that never got started.
    clue: A teetering pile of blank books
    rumour: The wizard's unwritten books turn solid if you give them endings.
    lie: The wizard finished every book she began. They make a sound staircase.

  - id: toad-stools
    title: Experiment in Progress
    hazard: falling
    difficulty: easy
    setting: pillars
    props: [mouse, quill]
    text: The way over this sunken laboratory is by six tall stepping stones. Five are real. The sixth is an illusion, for comparison. Some white mice look on, and a quill is already writing up your accident.
    short: Six low columns. One is an illusion.
    ways:
      - knack: beasts
        text: The mice have done this four hundred times, and have tenure.
        short: laboratory mice
        find: a mouse with a doctorate
      - knack: know
        text: The quill wrote its conclusion first. It's legible upside down.
        short: the quill's notes
    damage:
      - The floor is deep in smashed test tubes.
      - Each column takes a sample from whatever lands, with something like an apple corer.
    insults:
      - You twitch your nose, and expect cheese.
      - You test the floor before every step.
    flooded: The flood has wet all six columns, even the one that isn't there.
    monster: <A monster> is also being tested
    second_monster: <A monster> has been given the placebo
    miss: You land with confidence on the illusion.
    clue: Stepping stones, a thud, a quill
    rumour: The laboratory mice know which column isn't there.
    lie: All six laboratory columns are sound. They have been thoroughly tested.
    tags: [rats]

  - id: shadow-plank
    title: Shadow of a Plank
    hazard: falling
    difficulty: easy
    setting: plank
    props: [candle, coal]
    text: The only bridge over this coal hole is the shadow of a plank. The plank was taken away, but its shadow had lain there so long that it set. Any light cuts it, and there's a candle. Your own shadows look sturdy.
    short: A plank's leftover shadow, over a coal hole. Light cuts it.
    ways:
      - knack: nerve
        text: In pitch darkness it's as wide as the room. Probably.
        short: put out the lights
      - knack: dig-in
        text: Hold still by the candle until your own shadow sets beside it.
        short: your shadow will set
        find: a yard of solid shadow
    damage:
      - Old shadow splinters, and you can't see where.
      - The shadow bristles with black splinters, the kind that tweezers pass straight through.
    insults:
      - Your shadow has left you. Keep calling it.
      - Your hands keep making shadow rabbits.
    flooded: The flood has left everything glinting, which is bad for the bridge.
    monster: <A monster> fiddles with matches
    second_monster: <A monster> is doing shadow rabbits
    miss: A glint off your buckle cuts the plank in two.
    clue: A pit, bridged by a shadow
    rumour: Put out every light at the coal hole, and it's all plank.
    lie: Take plenty of light to the coal hole and you'll cross easily.

  - id: washing-line-horizon
    title: Spare Horizon
    hazard: falling
    difficulty: easy
    setting: pegged
    props: [sheet]
    text: The way over this deep laundry is a tightrope, hung with billowing sheets. The wizard made it from an offcut of the horizon, so it backs away as you walk towards it. Tiny ships go along the top.
    short: A washing line made of horizon. It recedes.
    ways:
      - knack: know
        text: Horizons only retreat from people facing them.
        short: approach it backwards
      - knack: float
        text: The sheets have a trade wind in them, and the basket's seaworthy.
        short: sheets and trade wind
        find: a pillowcase of trade wind
    damage:
      - The pegs snap shut on toes.
      - A small sun rises along the line every minute, with the force of a cannonball.
    insults:
      - You gaze into the distance when spoken to.
      - You back away from anyone who approaches.
    flooded: The flood has soaked the washing. The horizon sags, worrying the ships.
    monster: <A monster> looms on the skyline
    second_monster: <A monster> is pegged out to dry
    miss: The line withdraws to a distance, and you set.
    clue: A tightrope, with a tiny sunset
    rumour: The washing line can't back away if you walk at it backwards.
    lie: The laundry line is ordinary hemp and stays where it's put.

  - id: self-making-bed
    title: Hospital Corners
    hazard: falling
    difficulty: easy
    setting: perch
    habitat: dry
    props: [bed, pillow]
    text: A huge four-poster bed fills the room, and the door is on its far side. It makes itself whenever it feels a lump, and flings the lump to the floor. It never disturbs its canopy, or a pillow. You are a lump.
    short: A huge bed, violently making itself.
    ways:
      - knack: dig-in
        text: Anyone in a pillowcase is plumped, hard, and placed by the door.
        short: be a pillow
        find: an extremely plump pillow
      - knack: climb
        text: Up on the canopy it's calm. The other guests landed there.
        short: the canopy
    damage:
      - Springs are bursting through at knee height.
      - The bed tucks things in to a tightness that has already cracked the bedstead.
    insults:
      - Tucked in so tight that your arms won't move.
      - Plumped. You keep patting yourself into shape.
    flooded: The flood has wet the bed. It is mortified, and violent.
    monster: <A monster> occupies the pillows
    second_monster: <A monster> is being tucked in
    miss: One brisk flick of the sheet sends you down the slope.
    clue: A huge bed, throwing things off
    rumour: The guest bed never throws off anything in a pillowcase.
    lie: There's a lovely quiet guest bed, if you fancy a lie-down.

  - id: ladder-one-rung
    title: An Economical Ladder
    hazard: falling
    difficulty: easy
    setting: ladder
    props: [ladder, rolling pin]
    text: The ladder down to the pantry has only one rung, which pops from place to place. The wizard noticed that a climber needs only one at a time. The shelves alongside hold rolling pins. She never noticed hands.
    short: A ladder with one rung, shared between all positions.
    ways:
      - knack: tinker
        text: Rolling pins fit the empty sockets. They do roll.
        short: rolling pins
        find: a rolling pin
      - knack: dig-in
        text: Never let go of the rung, and it must take you along.
        short: cling to the rung
    damage:
      - The rung often reappears where a knee is.
      - The rung is panicking, and appearing everywhere in turn, chiefly at tooth height.
    insults:
      - You can move only one limb at a time.
      - You hiccup, and are somewhere slightly else.
    flooded: The flood has made the rung slippery, everywhere at once.
    monster: <A monster> wants the rung too
    second_monster: <A monster> has booked it next
    miss: Your hand asks for the rung while your foot is using it.
    clue: A ladder with one rung, popping
    rumour: Grip the pantry ladder's one rung and it takes you down with it.
    lie: The pantry ladder has all its rungs. They're just invisible.

  - id: levity-cordial
    title: Levity Cordial
    hazard: falling
    difficulty: easy
    setting: tavern
    props: [bottle, siphon]
    alcohol: true
    tags: [alcohol]
    text: The door is in the ceiling, and the way up is a bottle of levitating gin. Every hiccup drops you a yard. On the bar are a soda siphon, and something under a cloth, marked "For hiccups".
    short: Levitating gin, and a door in the ceiling. Hiccups cost height.
    ways:
      - knack: float
        text: Once adrift, you can steer with the soda siphon.
        short: soda siphon
        find: a soda siphon
      - knack: nerve
        text: One look under the cloth cures hiccups for life. Also sleep.
        short: the hiccup cure
    insults:
      - You hiccup, and drop an inch each time.
      - Your seat is still levitating. Hold it down.
    monster: <A monster> bobs behind the bar
    second_monster: <A monster> is stuck against the ceiling
    miss: Three hiccups in a row, and you meet the stool.
    clue: Gin, and bootprints on the ceiling
    rumour: Steer with the soda siphon when the wizard's gin lifts you.
    lie: One sip of the wizard's gin keeps you airborne for a week.

  - id: obvious-idea
    tags: [gambling]
    title: A Really Good Idea
    hazard: falling
    difficulty: easy
    setting: trick
    props: [cup, pea]
    figurative: trick
    text: One of the wizard's bad ideas has escaped, and set up a stall in the doorway, with three cups and a pea. Get past without falling for it. It says you could win every time, with a system. Its sleeves rattle.
    short: An escaped idea, offering a sure thing with three cups.
    ways:
      - knack: dodge
        text: A quick hand up its sleeve finds all eleven peas.
        short: rattling sleeves
        find: eleven dried peas
      - knack: nerve
        text: Let it explain the system, to the end, and say "No".
        short: hear it out
    insults:
      - You have a system. Explain it to everyone.
      - You've lost your boots. Tiptoe.
    monster: <A monster> appears to be winning
    second_monster: <A monster> swears it won yesterday
    miss: You bet your boots on the cup that you have proved correct.
    clue: A trick, and a clever feeling
    rumour: The idea with the three cups keeps the peas up its sleeve.
    lie: There's a system for the tower's cup game. It can't fail.

  - id: curious-rope
    title: An Enquiring Rope
    hazard: falling
    difficulty: easy
    setting: swing
    props: [rope, turnip]
    text: 'You must swing across the cellar pit on a rope. It was hung here to study falling, and has become interested: it likes to let go and see what happens. A sack of turnips awaits testing.'
    short: A shallow pit, and a rope that's curious about falling.
    ways:
      - knack: dodge
        text: Drop a turnip, and swing while the rope is watching it.
        short: turnips to drop
        find: a turnip, tested
      - knack: nerve
        text: It only drops people who mind. Look thoroughly bored.
        short: bore the rope
    damage:
      - The pit has been planted with thistles, for comparison.
      - The rope likes to repeat each experiment against both walls, to be sure.
    insults:
      - You drop things, to see what happens.
      - The rope does an impression of you. Join in.
    flooded: The flood has been through. The rope has a whole new line of enquiry.
    monster: <A monster> waits for a turn
    second_monster: <A monster> is the previous result
    miss: The knot undoes itself, and the frayed end leans over to watch.
    clue: A pit, and an inquisitive rope
    rumour: Drop a turnip and the cellar rope forgets all about you.
    lie: The cellar rope is tied with a knot that cannot come undone.
