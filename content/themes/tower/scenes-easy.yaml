scenes:
  - id: invisible-water
    title: A Perfectly Dry Room
    hazard: drowning
    difficulty: easy
    setting: flood
    props: [sofa, goldfish]
    text: The wizard disliked the look of the flood, so she made it invisible. The parlour is sunny, well kept and nine feet deep. A goldfish goes by at hat height, under the sofa.
    short: A sunny parlour, full of invisible water.
    ways:
      - knack: float
        text: That sofa is afloat. Paddling it through nothing will look ridiculous.
        short: mid-air sofa
      - knack: beasts
        text: For crumbs, the goldfish will point out the shallows.
        short: guide goldfish
    damage:
      - She did the same with the broken window glass.
      - She also hid the broken crockery. It clinks, in mid-air, all around.
    trait:
      - Swimming here looks just like frog-kicking at a carpet.
      - Anyone in trouble will seem to be drowning in fresh air. Your friends do impressions.
    monster: <A monster> hangs in mid-air
    second_monster: <A monster> treads air by the mantelpiece
    miss: You surface for a breath, a foot below the surface.
    clue: A chair, floating, with no explanation
    rumour: The parlour's invisibly flooded, but the sofa floats.
    lie: The parlour is the one dry room left. See for yourself.

  - id: all-the-washing-up
    title: All the Washing-Up at Once
    hazard: drowning
    difficulty: easy
    setting: pool
    props: [plate, sink]
    text: To save time, the wizard summoned every dish she would ever dirty, and left them to soak. The sink is nine feet deep. A roasting tin drifts by. The plug is under everything.
    short: A deep sink, holding a lifetime's washing-up.
    ways:
      - knack: float
        text: Four can sit in the roasting tin, among next Easter's goose.
        short: roasting tin
      - knack: nerve
        text: The plug can be found by feel. So can the other things.
        short: grope for the plug
    damage:
      - A lifetime's cheese graters lurk under the suds.
      - A lifetime's cheese graters are rising through the suds, in order of fineness.
    trait:
      - The brush scrubs anything shaped like a pan.
      - The sink labels hopeless cases "Leave to soak", in something that doesn't wash off.
    monster: <A monster> parts the suds
    second_monster: <A monster> is drying, badly
    miss: A casserole from next winter closes over your head.
    clue: Suds, lapping, and next year's gravy
    rumour: There's a roasting tin in the wizard's sink that will carry four.
    lie: The dishes in the tower wash themselves, and drain the sink afterwards.

  - id: inkwell
    title: An Inkwell, Literally
    hazard: drowning
    difficulty: easy
    setting: well
    liquid: black
    props: [quill, inkwell]
    text: Spells take people at their word. The inkwell is now thirty feet deep, with a winch, and your door lies under the ink. The spell is still listening, and still takes things literally.
    short: A real well of real ink. The door is under it.
    ways:
      - knack: heave
        text: A hogshead comes up with every winching. Forty should do it.
        short: the winch
      - knack: know
        text: Mention a dry wit, or a draught, and stand back.
        short: a literal-minded spell
    damage:
      - Old nibs stick out of the brickwork.
      - The shaft is furred with dropped nibs, all pointing inwards and loaded.
    trait:
      - Its drips spell out what people are thinking.
      - Wet feet write their owner's diary down every corridor, in the spelling really used.
    monster: <A monster> rides the bucket
    second_monster: <A monster> is blotting itself
    miss: Up and down are the same shade of blue-black.
    clue: Blue footprints, in joined-up writing
    rumour: The inkwell's spell takes anything you say literally. Say something dry.
    lie: The wizard's inkwell dried up years ago. You can walk across the bottom.

  - id: roomy-teapot
    title: One for the Pot
    hazard: drowning
    difficulty: easy
    setting: vat
    liquid: brown
    props: [sugar lump]
    text: This teapot is bigger on the inside, as you discover by lifting the lid. A quarter-mile of cold <tower-tea> lies before the spout, with sugar icebergs. Outside, somebody is rattling cups.
    short: Inside the teapot, a quarter-mile from the spout.
    ways:
      - knack: dodge
        text: The sugar lumps reach the spout, but each lasts about a second.
        short: dissolving sugar lumps
      - knack: charm
        text: Call out that it's nicely brewed, and somebody will pour.
        short: ask someone to pour
    damage:
      - The strainer at the end is very fine.
      - Something outside keeps stirring. The spoon is the size of an oak, and thorough.
    trait:
      - The leaves are spelling your future. It's short.
      - The leaves stick to faces, where any aunt can read how little awaits you.
    monster: <A monster> is steeping nearby
    second_monster: <A monster> is being dunked
    miss: A tea leaf as big as a blanket wraps you up.
    clue: A teapot, with a distant lighthouse inside
    rumour: Inside the teapot, call out that it's brewed. You'll be poured.
    lie: The wizard's teapot holds two cups and is perfectly safe to look into.

  - id: ship-out-of-bottle
    title: Ship, Out of Bottle
    hazard: drowning
    difficulty: easy
    setting: raft
    props: [ship, bottle]
    text: The cellar ferry is a model, enlarged. Her pumps are dummies, her crew are solid lead, and the hole for the stand is underneath. The glue, in great blobs, has never quite dried.
    short: An enlarged model ferry, with a hole underneath.
    ways:
      - knack: heave
        text: She rides above the hole once the lead crew have abandoned ship.
        short: lead crew
      - knack: tinker
        text: There's glue enough to patch her, and the captain's hat fits.
        short: blobs of glue
    damage:
      - The pins holding the deck were enlarged too.
      - The masts fold flat to fit a bottle, every minute, on whoever is aboard.
    trait:
      - The lead sailors look more use than you.
      - The deck is tacky, and she still lacks a figurehead in a silly pose.
    monster: <A monster> has the wheel
    second_monster: <A monster> is glued to the deck
    miss: You make for the lifeboat, and it is painted on.
    clue: A six-foot thumbprint, in glue
    rumour: Throw the cellar ferry's lead crew overboard and she stays up.
    lie: The cellar ferry is perfect in every detail, pumps and all.

  - id: postponed-leak
    title: The Postponed Leak
    hazard: drowning
    difficulty: easy
    setting: pipes
    props: [pipe, dial]
    text: Whenever this pipe dripped, the wizard turned a dial and sent the drip ninety years ahead. That was ninety years ago. The passage is filling. A ladder that she put off is arriving too.
    short: Ninety years of postponed drips, all arriving.
    ways:
      - knack: tinker
        text: The dial still turns. This could be your grandchildren's problem.
        short: postponing dial
      - knack: climb
        text: The ladder is turning up a rung at a time, just ahead.
        short: postponed ladder
    damage:
      - She also postponed several falling slates.
      - She also postponed every stubbed toe of her life, and they are looking for feet.
    trait:
      - Her note, addressed "To some mug", names you.
      - Her note predicts "some mug", with a sketch. It's the kind of name that sticks.
    monster: <A monster> has arrived early
    second_monster: <A monster> was postponed too
    miss: One whole wet November turns up inside your mouth.
    clue: Drips appearing from nothing, slightly dusty
    rumour: The dial by the leaking pipe puts the water off another ninety years.
    lie: The wizard fixed that bad pipe for good, ninety years ago.

  - id: shelved-pond
    title: Pond, Upright
    hazard: drowning
    difficulty: easy
    setting: waterfall
    liquid: green
    props: [duck, lily pad]
    text: To free some floor, the wizard stood her pond on its end. It fills the corridor like a green door, twenty feet thick, held up by one wedge. The ducks have adapted.
    short: A pond, stood on end across the corridor.
    ways:
      - knack: heave
        text: Knock out the wedge and it falls flat, on someone else's side.
        short: the wedge
      - knack: beasts
        text: Ducks commute through it hourly. Towing is extra, payable in bread.
        short: sideways ducks
    damage:
      - Sunken rakes drop through it from above.
      - Everything ever thrown into the pond is now falling down it, bricks first.
    trait:
      - The ducks are waiting to overtake somebody.
      - The lily pads root on any head, and the frogs come with them, for life.
    monster: <A monster> floats past sideways
    second_monster: <A monster> is fishing, horizontally
    miss: You swim upwards for air, and find only more bank.
    clue: A duck, sitting on a wall
    rumour: One wedge holds the wizard's pond upright. Knock it out.
    lie: The upright pond is one inch thick. Just step through.

  - id: thawing-mirror
    title: Thaw in the Looking-Glass
    hazard: drowning
    difficulty: easy
    setting: ice
    liquid: grey
    props: [mirror, cherub]
    text: Mirrors, it turns out, are only frozen. This one covers the floor, and is thawing inside its gilt frame. Underneath, in the silver water, your reflection is waiting to see what you do.
    short: A floor of thawing mirror, over deep silver water.
    ways:
      - knack: charm
        text: Your reflection can hold you up, sole to sole. Be nice.
        short: your reflection
      - knack: climb
        text: There's a way round the frame, one gilt cherub at a time.
        short: gilt frame
    damage:
      - Where the crust breaks, it breaks like glass.
      - Every crack in the glass opens a matching one in whoever it's reflecting.
    trait:
      - Your reflection is signalling to be given someone else.
      - Your reflection has its eye on a better-looking friend's, and has packed.
    monster: <A monster> casts two reflections
    second_monster: <A monster> is admiring itself
    miss: You drop through and meet yourself, grabbing at the same air.
    clue: A trickle with your face in it
    rumour: On the thawing mirror, your reflection will hold you up if flattered.
    lie: The floor mirror is solid silver and would bear a horse.

  - id: wish-fountain
    title: Returned Wishes
    hazard: drowning
    difficulty: easy
    setting: fountain
    props: [fountain, camel]
    text: Thirsty people all over the world wish for water, and the wishes are misdirected here. The fountain is chin deep and deepening. Each wish has a return address. A camel has come by mistake.
    short: A rising fountain of other people's wishes for water.
    ways:
      - knack: know
        text: Read out a wish's address, and off it goes, sixty years late.
        short: return addresses
      - knack: beasts
        text: The camel has been wishing hardest, and hasn't started yet.
        short: thirsty camel
    damage:
      - The pennies arrive too, at great speed.
      - The pennies arrive too, from every well on earth, edge on and without pause.
    trait:
      - Your childhood wish is bobbing up, clearing its throat.
      - Your dearest wish is about to surface, stamped "Too small to bother with".
    monster: <A monster> is collecting pennies
    second_monster: <A monster> is wishing you weren't here
    miss: Far away a desert caravan wishes very hard, and you go under.
    clue: Dry voices whispering "please"
    rumour: There's a camel at the wizard's fountain that could drink it dry.
    lie: Wish at the wizard's fountain and it will drain itself for you.

  - id: apprentice-buckets
    title: Fetch Water, She Said
    hazard: drowning
    difficulty: easy
    setting: barrel
    props: [bucket, barrel]
    text: An apprentice was told to fill this water butt, and enlarges it whenever it gets full, for fear of another job. The way on is the tap, far under. He has buckets to spare.
    short: An ever-growing water butt. The exit is the tap.
    ways:
      - knack: float
        text: A bucket over the head holds three breaths and an echo.
        short: spare buckets
      - knack: charm
        text: 'Offer him a longer job: emptying it.'
        short: anxious apprentice
    damage:
      - The splinters have grown in proportion.
      - Full buckets keep arriving from above, and the spell never learned to let go gently.
    trait:
      - The tap is a little narrower than you.
      - The tap lets people out slowly, in a long bulge, with friends watching.
    monster: <A monster> circles the rim
    second_monster: <A monster> is tightening the hoops
    miss: The butt grows another size, taking the surface with it.
    clue: Wood creaking, a size at a time
    rumour: The apprentice will empty his water butt if you call it a job.
    lie: The apprentice never did fill that water butt. It's ankle deep.

  - id: scrying-bowl
    title: Elsewhere, Spilt
    hazard: drowning
    difficulty: easy
    setting: pool
    props: [mirror, dial]
    text: The scrying pool shows <tower-view> so clearly that lungs mistake it for fresh air. It is deep, and wall to wall. A knob changes the view. Ripples spoil it.
    short: A deep scrying pool. The view inside is not breathable.
    ways:
      - knack: tinker
        text: Tuned to midwinter, the pool freezes. The knob sticks on weddings.
        short: tuning knob
      - knack: nerve
        text: The bottom can be walked, with eyes shut, whatever you hear.
        short: don't look
    damage:
      - Anything sharp in the picture really cuts.
      - The view keeps changing, and comes down each time like a sash window.
    trait:
      - People in the picture can see swimmers' legs.
      - Swimmers' legs appear in a distant sky, where an astrologer needs a bad omen.
    monster: <A monster> spoils the view
    second_monster: <A monster> wants the other view back
    miss: You take a good deep breath of the scenery.
    clue: Wet daylight, coming from the floor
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
    text: Time leaked into the drinks cabinet, and every sherry the wizard ever drank has come back. It fills the snug, over the latch. Her trifle sponges are back too. The hangover was yesterday.
    short: A snug full of returned sherry. The hangover was yesterday.
    ways:
      - knack: dig-in
        text: The trifle sponges soak up a tunnel, for someone to eat.
        short: trifle sponges
      - knack: know
        text: Drinking runs backwards here. The more you have, the soberer you get.
        short: backwards drinking
    trait:
      - You feel an apology coming, and don't know why.
      - Everyone already remembers what you are about to do, and has hidden the tuba.
    monster: <A monster> holds the decanter
    second_monster: <A monster> is sobering up, glass by glass
    miss: The glass refills from your mouth, and you start again.
    clue: A headache you have not earned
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
    text: The wizard bottled her self-pity to get some work done. It has leaked, and rains from one small cloud, chin deep. The cork's gone under a wardrobe. It would be you, wouldn't it?
    short: The wizard's leaked self-pity, chin deep. Typical, isn't it?
    ways:
      - knack: charm
        text: Ask the cloud how it is. Nobody ever has.
        short: the poor cloud
      - knack: heave
        text: The cork's under the wardrobe, which you'll have to shift yourself, naturally.
        short: cork under the wardrobe
    trait:
      - Bottom lips are coming out all round.
      - '"Don''t mind me" is rising in your throat, in a voice that friends will imitate.'
    monster: <A monster> shares your cloud
    second_monster: <A monster> has it worse, apparently
    miss: You lie down in it, so that they will all be sorry.
    clue: A small voice saying "Fine"
    rumour: Ask the sulking cloud how it is, and it stops raining to answer.
    lie: The little cloud in the tower rains pure good cheer.

  - id: late-stair
    title: A Stair Running Late
    hazard: falling
    difficulty: easy
    setting: stairs
    props: [clock, stair]
    text: Eight steps lead down, each two seconds behind the rest of the world. A clock on the landing keeps them that way. They turn up flustered, wherever a foot has just been.
    short: Eight steps that each turn up two seconds late.
    ways:
      - knack: dodge
        text: Hop on the spot, and the step for your last hop arrives.
        short: step, wait, step
      - knack: tinker
        text: Put the landing clock forward, and they'll all be early.
        short: landing clock
    damage:
      - Late steps arrive regardless, at shin height.
      - The steps are hurrying to catch up, all eight together, corners first.
    trait:
      - Yelps arrive late here too, during silences.
      - Squeals are delayed indefinitely here, and turn up at their owners' most solemn occasions.
    monster: <A monster> keeps perfect time
    second_monster: <A monster> is still on the last step
    miss: You tumble through the place where the stairs are expected.
    clue: Footsteps, well after the feet
    rumour: The back stairs run late. Put the landing clock forward.
    lie: Take the back stairs at a run. They're always there for you.

  - id: friction-drawer
    title: Friction Removed for Cleaning
    hazard: falling
    difficulty: easy
    setting: slip
    habitat: dry
    props: [tortoise, hook]
    text: The floor's friction has been taken up, and hangs airing on a high hook. That leaves twelve level feet of plain stone. A tortoise, nudged last century, is still going round.
    short: A floor with no friction whatsoever.
    ways:
      - knack: climb
        text: The friction's up on its hook. The wall beneath it grips marvellously.
        short: friction, hung up
      - knack: beasts
        text: Once a minute the tortoise passes the far door. It's lonely.
        short: orbiting tortoise
    damage:
      - A dropped carving fork is also still going.
      - The cutlery drawer was dropped here too. None of it has slowed down at all.
    trait:
      - Every knot in your clothing is working loose.
      - Belts and buttons slide off here. The last visitor's trousers finished first, to applause.
    monster: <A monster> revolves gently past
    second_monster: <A monster> can't stop either
    miss: Your feet leave in two directions and keep their speed.
    clue: A tortoise, sliding past at regular intervals
    rumour: A tortoise slides round the slippery floor. It stops at nothing. Ride it.
    lie: Good rough boots will hold on any floor in that tower.

  - id: puddles-of-down
    title: Puddles of Down
    hazard: falling
    difficulty: easy
    setting: chasm
    props: [umbrella, bucket]
    text: Gravity drips from the ceiling, in waltz time, and has worn a trench across the hall. Anyone splashed briefly weighs as much as a cow. An iron umbrella stands by the door.
    short: A trench, under drips of raw gravity.
    ways:
      - knack: dodge
        text: The drips come in threes. It's a short jump, for a waltzer.
        short: waltz-time drips
      - knack: heave
        text: An umbrella keeps it off, gaining one cow per drop.
        short: iron umbrella
    damage:
      - Splashed dust is coming down like gravel.
      - A fine spray is turning the dust to gravel, and bringing down the plaster.
    trait:
      - One drop on the face, and it hangs.
      - It soaks into cheeks for good. The caretaker has to tuck his in.
    monster: <A monster> holds a bucket
    second_monster: <A monster> is dripped on, and furious
    miss: Halfway over, your jump stops and goes straight down.
    clue: A drip that shakes the floor
    rumour: The gravity in the long hall drips in waltz time. Jump on four.
    lie: The drips in the long hall make you light as a feather.

  - id: retired-carpet
    title: A Carpet in Retirement
    hazard: falling
    difficulty: easy
    setting: trapdoor
    props: [carpet, nail]
    text: The old flying carpet lies across an open hatch, holding itself up from memory. It is very tired. It mumbles about its campaigns, and one loose thread has caught on a nail opposite.
    short: A drowsy flying carpet, over an open hatch.
    ways:
      - knack: charm
        text: Asked about the siege, it stays rigid for an hour.
        short: its war stories
      - knack: climb
        text: The loose thread bears a person. The carpet gets shorter meanwhile.
        short: loose thread
    damage:
      - Its tacks lie below, points up.
      - It dreams of being beaten, and lashes out with tassels full of carpet tacks.
    trait:
      - It once bore emperors, and is sighing already.
      - It weaves every passenger into its pattern. There's a gap between emperors, for a stain.
    monster: <A monster> hums at the fringe
    second_monster: <A monster> is wiping its feet
    miss: The carpet yawns, folds, and posts you into the cupboard below.
    clue: A low, woolly snore
    rumour: The old carpet stays stiff as long as it's talking about the war.
    lie: The old carpet will fly you wherever you like. Jump on hard.

  - id: unread-books
    title: Books Not Yet Written
    hazard: falling
    difficulty: easy
    setting: stack
    props: [quill]
    text: The exit is up a pile of books the wizard meant to write. The early ones are fairly solid, and worm-eaten. The top is only <tower-unwritten>. She has left the pen out.
    short: A pile of unwritten books, vaguer towards the top.
    ways:
      - knack: know
        text: Each book firms up when somebody tells it how it ends.
        short: supply the endings
      - knack: dig-in
        text: Wormholes run up the middle, through plot holes, to the top.
        short: wormholes
    damage:
      - The reviews are finished, and extremely cutting.
      - The reviews are finished, and circling edgeways. Even the kind ones look sharp.
    trait:
      - Your biography is here. It's a leaflet.
      - Your biography is working loose. It's one page long, and entitled "Also Present".
    monster: <A monster> browses the middle
    second_monster: <A monster> is skipping to the end
    miss: Your foot goes through a chapter that never got started.
    clue: Blank paper, teetering
    rumour: The wizard's unwritten books turn solid if you give them endings.
    lie: The wizard finished every book she began. They make a sound staircase.

  - id: toad-stools
    title: Experiment in Progress
    hazard: falling
    difficulty: easy
    setting: pillars
    props: [mouse, quill]
    text: Six stone columns, waist high, cross a sunken laboratory. Five are real. The sixth is a control. A cage of white mice looks on, and a quill waits over its notes for the result.
    short: Six low columns. One is only a control.
    ways:
      - knack: beasts
        text: The mice have done this four hundred times, and have tenure.
        short: laboratory mice
      - knack: know
        text: The quill wrote its conclusion first. It's legible upside down.
        short: the quill's notes
    damage:
      - The floor is deep in smashed test tubes.
      - Each column takes a sample from whatever lands, with something like an apple corer.
    trait:
      - The quill has already written "as expected".
      - The quill means to publish, and its unit of clumsiness still needs a name.
    monster: <A monster> is also being tested
    second_monster: <A monster> has been given the placebo
    miss: You land with confidence on the control.
    clue: A thud, then a quill scratching
    rumour: The laboratory mice know which column isn't there.
    lie: All six laboratory columns are sound. They have been thoroughly tested.
    tags: [rats]

  - id: shadow-plank
    title: Shadow of a Plank
    hazard: falling
    difficulty: easy
    setting: plank
    props: [candle, coal]
    text: The plank over this coal hole was taken away, but its shadow had been there so long that it set. Any light cuts it. One candle gutters nearby. Your own shadows look fairly sturdy.
    short: A plank's leftover shadow, over a coal hole. Light cuts it.
    ways:
      - knack: nerve
        text: In pitch darkness it's as wide as the room. Probably.
        short: put out the lights
      - knack: dig-in
        text: Hold still by the candle until your own shadow sets beside it.
        short: your shadow will set
    damage:
      - Old shadow splinters, and you can't see where.
      - It bristles with black splinters, the kind that tweezers pass straight through.
    trait:
      - Your shadow has crossed, and is tapping its foot.
      - Your shadow is edging away, and practising looking as though it's with someone else.
    monster: <A monster> fiddles with matches
    second_monster: <A monster> is doing shadow rabbits
    miss: A glint off your buckle cuts the plank in two.
    clue: A shadow with nothing to explain it
    rumour: Put out every light at the coal hole, and it's all plank.
    lie: Take plenty of light to the coal hole and you'll cross easily.

  - id: washing-line-horizon
    title: Spare Horizon
    hazard: falling
    difficulty: easy
    setting: pegged
    props: [sheet]
    text: The wizard hung her washing on an offcut of horizon, six feet above the laundry floor. It's the only way over, and backs off when approached. The sheets billow. Tiny ships go along it.
    short: A washing line made of horizon. It recedes.
    ways:
      - knack: know
        text: Horizons only retreat from people facing them.
        short: approach it backwards
      - knack: float
        text: The sheets have a trade wind in them, and the basket's seaworthy.
        short: sheets and trade wind
    damage:
      - The pegs snap shut on toes.
      - A small sun rises along the line every minute, with the force of a cannonball.
    trait:
      - The wizard's drawers hang open at leg height.
      - Whoever lands in the wizard's drawers appears on every skyline. Sailors steer by such things.
    monster: <A monster> looms on the skyline
    second_monster: <A monster> is pegged out to dry
    miss: The line withdraws to a distance, and you set.
    clue: A tiny sunset among socks
    rumour: The washing line can't back away if you walk at it backwards.
    lie: The laundry line is ordinary hemp and stays where it's put.

  - id: self-making-bed
    title: Hospital Corners
    hazard: falling
    difficulty: easy
    setting: perch
    habitat: dry
    props: [bed, pillow]
    text: The guest bed fills the room, and makes itself whenever it feels a lump. The mattress tips, the sheets crack, and off goes the lump. It never disturbs the canopy, or a pillow.
    short: A huge bed, violently making itself.
    ways:
      - knack: dig-in
        text: Anyone in a pillowcase is plumped, hard, and placed by the door.
        short: be a pillow
      - knack: climb
        text: Up on the canopy it's calm. The other guests landed there.
        short: the canopy
    damage:
      - Springs are bursting through at knee height.
      - It tucks things in to a tightness that has already cracked the bedstead.
    trait:
      - It plainly regards you as a lump.
      - It turns people down, and tells all the other beds.
    monster: <A monster> occupies the pillows
    second_monster: <A monster> is being tucked in
    miss: One brisk flick of the sheet sends you down the slope.
    clue: Pillows being plumped, with violence
    rumour: The guest bed never throws off anything in a pillowcase.
    lie: There's a lovely quiet guest bed, if you fancy a lie-down.

  - id: ladder-one-rung
    title: An Economical Ladder
    hazard: falling
    difficulty: easy
    setting: ladder
    props: [ladder, rolling pin]
    text: Since a climber only needs one rung at a time, the pantry ladder only has one. It pops from place to place, with a steady beat. The shelves alongside are full of rolling pins.
    short: A ladder with one rung, shared between all positions.
    ways:
      - knack: tinker
        text: Rolling pins fit the empty sockets. They do roll.
        short: rolling pins
      - knack: dig-in
        text: Never let go of the rung, and it must take you along.
        short: cling to the rung
    damage:
      - The rung often reappears where a knee is.
      - The rung is panicking, and appearing everywhere in turn, chiefly at tooth height.
    trait:
      - The rung has favourites, and you aren't one.
      - The rung wipes itself after certain people, and word gets round among ladders.
    monster: <A monster> wants the rung too
    second_monster: <A monster> has booked it next
    miss: Your hand asks for the rung while your foot is using it.
    clue: A wooden pop, over and over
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
    text: The door is in the ceiling, above a bottle of levitating gin. Every hiccup costs a yard. The bar offers a soda siphon, and something under a cloth marked "For hiccups".
    short: Levitating gin, and a door in the ceiling. Hiccups cost height.
    ways:
      - knack: float
        text: Once adrift, you can steer with the soda siphon.
        short: soda siphon
      - knack: nerve
        text: One look under the cloth cures hiccups for life. Also sleep.
        short: the hiccup cure
    trait:
      - The gin lifts people by the seat.
      - Drinkers rise bottom first, singing, and a child is waiting with a piece of string.
    monster: <A monster> bobs behind the bar
    second_monster: <A monster> is stuck against the ceiling
    miss: Three hiccups in a row, and you meet the stool.
    clue: Bootprints and corks on the ceiling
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
    text: An idea has leaked out and set up a stall, with three cups. It suggests that you could win every time, with a system. It is only half-baked, and its sleeves rattle.
    short: An escaped idea, offering a sure thing with three cups.
    ways:
      - knack: dodge
        text: A quick hand up its sleeve finds all eleven peas.
        short: rattling sleeves
      - knack: nerve
        text: Let it explain the system, to the end, and say "No".
        short: hear it out
    trait:
      - You can feel an explanation coming on.
      - The idea is looking for someone to be named after, before it ruins thousands.
    monster: <A monster> appears to be winning
    second_monster: <A monster> swears it won yesterday
    miss: You bet your boots on the cup that you have proved correct.
    clue: A sudden feeling of being clever
    rumour: The idea with the three cups keeps the peas up its sleeve.
    lie: There's a system for the tower's cup game. It can't fail.

  - id: curious-rope
    title: An Enquiring Rope
    hazard: falling
    difficulty: easy
    setting: swing
    props: [rope, turnip]
    text: An apprentice hung a rope over the cellar pit to study falling, and the rope became interested. It likes to let go and see what happens. A sack of turnips awaits testing.
    short: A shallow pit, and a rope that's curious about falling.
    ways:
      - knack: dodge
        text: Drop a turnip, and swing while the rope is watching it.
        short: turnips to drop
      - knack: nerve
        text: It only drops people who mind. Look thoroughly bored.
        short: bore the rope
    damage:
      - The pit has been planted with thistles, for comparison.
      - The rope likes to repeat each experiment against both walls, to be sure.
    trait:
      - The rope is tying a knot, to remember you.
      - The rope re-enacts past attempts for visitors. You recognise a neighbour by the legs.
    monster: <A monster> waits for a turn
    second_monster: <A monster> is the previous result
    miss: The knot undoes itself, and the frayed end leans over to watch.
    clue: A rope's end, peeping round the corner
    rumour: Drop a turnip and the cellar rope forgets all about you.
    lie: The cellar rope is tied with a knot that cannot come undone.
