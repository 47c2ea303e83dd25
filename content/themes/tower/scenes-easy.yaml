scenes:
  - id: invisible-water
    title: A Perfectly Dry Room
    hazard: drowning
    difficulty: easy
    setting: flood
    text: The wizard disliked the look of the flood, so she made it invisible. You must swim a sunny, well-kept parlour. A goldfish goes by at hat height.
    short: Swim the parlour. The flood is invisible, and still there.
    damage:
      - She did the same with the broken window glass.
      - She also hid the broken crockery. Every stroke finds some, in mid-air, with a clink.
    trait:
      - You appear to be frog-kicking across a carpet.
      - You appear to be drowning in fresh air. Your friends will do the impression forever.
    monster: <A monster> hangs in mid-air
    miss: You surface for a breath, a foot below the surface.
    clue: A chair, floating, with no explanation
    rumour: The parlour is full of water, whatever it looks like.
    lie: The parlour is the one dry room left. See for yourself.

  - id: all-the-washing-up
    title: All the Washing-Up at Once
    hazard: drowning
    difficulty: easy
    setting: pool
    text: To save time, the wizard summoned every dish she would ever dirty and left them to soak. The sink is nine feet deep. The door is across it.
    short: Swim a sink holding a lifetime's washing-up, left to soak.
    damage:
      - A lifetime's cheese graters lurk under the suds.
      - The cheese graters rise together at your touch, and you come out finer.
    trait:
      - The sink takes you for a pan, and scrubs.
      - The sink judges you too far gone to clean. "Leave to soak" appears across you.
    monster: <A monster> parts the suds
    miss: A casserole from next winter closes over your head.
    clue: The smell of next year's gravy
    rumour: The wizard's sink is deeper than a hayloft is high.
    lie: The dishes in the tower wash themselves, and drain the sink afterwards.

  - id: inkwell
    title: An Inkwell, Literally
    hazard: drowning
    difficulty: easy
    setting: well
    text: Spells take people at their word. The inkwell is now thirty feet deep, with a winch, and your door lies just under the ink. Dive and feel about.
    short: Dive into a real well of real ink; find the door.
    damage:
      - Old nibs stick out of the brickwork.
      - The shaft is furred with dropped nibs. Everyone comes up tattooed, and some legibly.
    trait:
      - Your drips spell out what you were thinking.
      - Your wet footprints write your diary down every corridor, with the spelling you really use.
    monster: <A monster> rides the bucket
    miss: Up and down are the same shade of blue-black.
    clue: Blue footprints, in joined-up writing
    rumour: There is a door under the ink in the wizard's well.
    lie: The wizard's inkwell dried up years ago. You can walk across the bottom.

  - id: roomy-teapot
    title: One for the Pot
    hazard: drowning
    difficulty: easy
    setting: vat
    text: This teapot is bigger on the inside, as you discover by lifting the lid. A quarter-mile of cold <tower-tea> lies between you and the spout. Swim for it.
    short: You are inside the teapot. Swim to the spout.
    damage:
      - The strainer at the end is very fine.
      - Something outside keeps stirring. The spoon is the size of an oak, and thorough.
    trait:
      - The leaves settle into your future. It's dull.
      - The leaves cling to your face, where any aunt can read how little awaits you.
    monster: <A monster> is steeping nearby
    miss: A tea leaf as big as a blanket wraps you up.
    clue: A teapot, with a distant lighthouse inside
    rumour: Never look in the wizard's teapot unless you can swim.
    lie: The wizard's teapot holds two cups and is perfectly safe to look into.

  - id: ship-out-of-bottle
    title: Ship, Out of Bottle
    hazard: drowning
    difficulty: easy
    setting: boat
    text: The only ferry over the cellar lake is a model, enlarged. Everything aboard is solid wood and glued down, including the pumps. The hole for the stand is underneath.
    short: Cross the lake in an enlarged model ship, with a hole underneath.
    damage:
      - The pins holding the deck were enlarged too.
      - The masts fold flat to fit a bottle, every minute, on whoever is aboard.
    trait:
      - The painted lead sailors are more use than you.
      - You stick to the deck in a silly pose. It becomes the ship's figurehead.
    monster: <A monster> has the wheel
    miss: You make for the lifeboat, and it is painted on.
    clue: A six-foot thumbprint, in glue
    rumour: The ferry under the tower is a model, with a hole for the stand.
    lie: The cellar ferry is perfect in every detail, pumps and all.

  - id: postponed-leak
    title: The Postponed Leak
    hazard: drowning
    difficulty: easy
    setting: pipes
    text: Whenever this pipe dripped, the wizard sent the drip ninety years into the future. That was ninety years ago. The passage is filling quietly, and you need its far end.
    short: Ninety years of postponed drips arrive. Swim the passage.
    damage:
      - She also postponed several falling slates.
      - She also postponed every stubbed toe of her life. They are shared out among you.
    trait:
      - Her note, addressed "To some mug", names you.
      - Her note predicts "some mug" and sketches you exactly. Mug it is, from now on.
    monster: <A monster> has arrived early
    miss: One whole wet November turns up inside your mouth.
    clue: Drips appearing from nothing, slightly dusty
    rumour: The wizard sent her leaks into the future. They are due this week.
    lie: The wizard fixed that bad pipe for good, ninety years ago.

  - id: shelved-pond
    title: Pond, Upright
    hazard: drowning
    difficulty: easy
    setting: waterfall
    text: To free some floor, the wizard stood her pond on its end. It fills the corridor like a green door, twenty feet thick and trickling. Walk in and swim.
    short: Swim through a pond that has been stood on end.
    damage:
      - Sunken rakes drop through it from above.
      - Everything ever thrown into the pond is now falling down it, bricks first.
    trait:
      - A sideways duck overtakes you without effort.
      - You emerge wearing a lily pad that has taken root. Frogs will follow you everywhere.
    monster: <A monster> floats past sideways
    miss: You swim upwards for air, and find only more bank.
    clue: A duck, sitting on a wall
    rumour: The wizard keeps her pond standing up, right across a corridor.
    lie: The upright pond is one inch thick. Just step through.

  - id: thawing-mirror
    title: Thaw in the Looking-Glass
    hazard: drowning
    difficulty: easy
    setting: ice
    text: Mirrors, it turns out, are only frozen. This one covers the floor, and is thawing. Edge across the crust. Underneath, in the silver water, your reflection is already struggling.
    short: Cross a thawing mirror. Your reflection has already gone through.
    damage:
      - Where the crust breaks, it breaks like glass.
      - Every crack in the glass opens a matching one in you, slightly to the left.
    trait:
      - Your reflection signals to be given someone else.
      - Your reflection is rescued first, by a better-looking friend's. They are very happy together.
    monster: <A monster> casts two reflections
    miss: You drop through and meet yourself, grabbing at the same air.
    clue: A trickle with your face in it
    rumour: The great floor mirror has been going soft since spring.
    lie: The floor mirror is solid silver and would bear a horse.

  - id: wish-fountain
    title: Returned Wishes
    hazard: drowning
    difficulty: easy
    setting: fountain
    text: Thirsty people once wished for water, all over the world, and the wishes were misdirected here. They well up through a fountain, chin deep and deepening. Swim across the basin.
    short: Swim a fountain of other people's wishes for water.
    damage:
      - The pennies arrive too, at great speed.
      - The pennies arrive too, from every well on earth, edge on and without pause.
    trait:
      - Your own childhood wish bobs up, reading itself aloud.
      - Your dearest wish bobs up, stamped "Too small to bother with". Everyone can quote it.
    monster: <A monster> is collecting pennies
    miss: Far away a desert caravan wishes very hard, and you go under.
    clue: Dry voices whispering "please"
    rumour: Every wish for water ends up in the wizard's fountain.
    lie: Wish at the wizard's fountain and it will drain itself for you.

  - id: apprentice-buckets
    title: Fetch Water, She Said
    hazard: drowning
    difficulty: easy
    setting: barrel
    text: An apprentice was told to fill this water butt, and enlarged it whenever it got full, for fear of being given another job. Your way lies through the tap. Dive.
    short: Dive down an enormous water butt and leave by the tap.
    damage:
      - The splinters have grown in proportion.
      - Full buckets still arrive from above, and the apprentice's spell never learned to empty them.
    trait:
      - You stick in the tap, and drip.
      - You leave the tap slowly, in a long bulge. Your friends never stop describing it.
    monster: <A monster> circles the rim
    miss: The butt grows another size, taking the surface with it.
    clue: Wood creaking, a size at a time
    rumour: The way past the great water butt is out through its tap.
    lie: The apprentice never did fill that water butt. It's ankle deep.

  - id: scrying-bowl
    title: Elsewhere, Spilt
    hazard: drowning
    difficulty: easy
    setting: pool
    text: The scrying pool shows <tower-view> so clearly that you forget it is water. Swim across. Each time your face goes under, your lungs insist on fresh air.
    short: Swim a scrying pool. The view inside is not breathable.
    damage:
      - Anything sharp in the picture really cuts.
      - The view keeps changing, and shuts on your limbs like a sash window.
    trait:
      - People in the picture can see your legs.
      - Your kicking legs appear in a distant sky, and are recorded as a bad omen.
    monster: <A monster> spoils the view
    miss: You take a good deep breath of the scenery.
    clue: Wet daylight, coming from the floor
    rumour: However airy the scrying pool looks, it is all water.
    lie: Step into the scrying pool and you come out dry, wherever it shows.

  - id: unsherry
    title: Sherry, in Reverse
    hazard: drowning
    difficulty: easy
    setting: tavern
    alcohol: true
    tags: [alcohol]
    text: Time leaked into the drinks cabinet, and every sherry the wizard ever drank has come back. It fills the snug. Drink it down to the latch. The hangover was yesterday.
    short: Drink the snug dry. You had the hangover yesterday.
    trait:
      - You apologise first, then learn what for.
      - Everyone already remembers what you are about to do, and has hidden the tuba.
    monster: <A monster> holds the decanter
    miss: The glass refills from your mouth, and you start again.
    clue: A headache you have not earned
    rumour: All the wizard's sherry came back, and wants drinking again.
    lie: The wizard drank the snug dry. There's not a drop to stop you.

  - id: bottled-sulk
    title: A Sulk, Uncorked
    hazard: drowning
    difficulty: easy
    setting: tears
    figurative: self-pity
    text: The wizard bottled her self-pity to get some work done. It has leaked, and rains on you from one small cloud. Wade on. It would be you, wouldn't it?
    short: Wade through the wizard's leaked self-pity. Typical, isn't it?
    trait:
      - Your bottom lip comes out by a full inch.
      - You say "Don't mind me" in a voice that friends will be doing for years.
    monster: <A monster> shares your cloud
    miss: You lie down in it, so that they will all be sorry.
    clue: A small voice saying "Fine"
    rumour: The wizard's bottled self-pity has got out, and it is chin deep.
    lie: The little cloud in the tower rains pure good cheer.

  - id: late-stair
    title: A Stair Running Late
    hazard: falling
    difficulty: easy
    setting: stairs
    text: Eight steps lead down, each of them two seconds behind the rest of the world. Put your foot where a step is going to be, and try to be patient.
    short: Descend eight steps that each turn up two seconds late.
    damage:
      - Late steps arrive regardless, through your shin.
      - The steps hurry to catch up, and all eight arrive in your ribs together.
    trait:
      - Your yelp arrives late too, during a silence.
      - Your squeal is delayed indefinitely, and will turn up at every solemn occasion you attend.
    monster: <A monster> keeps perfect time
    miss: You tumble through the place where the stairs are expected.
    clue: Footsteps, well after the feet
    rumour: The back stairs run two seconds slow. Count before you tread.
    lie: Take the back stairs at a run. They're always there for you.

  - id: friction-drawer
    title: Friction Removed for Cleaning
    hazard: falling
    difficulty: easy
    setting: slip
    text: The floor's friction has been taken up and hung outside to air. Cross twelve level feet of plain stone. A slipper, dropped last century, is still going round.
    short: Cross a floor with no friction whatsoever.
    damage:
      - A dropped carving fork is also still going.
      - The cutlery drawer was dropped here too. None of it has slowed down at all.
    trait:
      - Every knot in your clothing lets go.
      - Your belt and buttons slide off. Your trousers finish first, and get the applause.
    monster: <A monster> revolves gently past
    miss: Your feet leave in two directions and keep their speed.
    clue: A slipper, passing at regular intervals
    rumour: One floor in the tower has had all the grip taken out.
    lie: Good rough boots will hold on any floor in that tower.

  - id: puddles-of-down
    title: Puddles of Down
    hazard: falling
    difficulty: easy
    setting: chasm
    text: Gravity drips from the ceiling and has worn a trench across the hall. It's a short jump. Go between drips, for anyone splashed briefly weighs as much as a cow.
    short: Jump a trench, between drips of raw gravity.
    damage:
      - Splashed dust lands on you like gravel.
      - A fine spray gets into your teeth, your buttons and your hat. They all descend.
    trait:
      - Your face catches a drop, and hangs.
      - A drop soaks into your cheeks for good. You will have to tuck them in.
    monster: <A monster> holds a bucket
    miss: Halfway over, your jump stops and goes straight down.
    clue: A drip that shakes the floor
    rumour: Gravity drips in the long hall. Don't jump while it's dripping.
    lie: The drips in the long hall make you light as a feather.

  - id: retired-carpet
    title: A Carpet in Retirement
    hazard: falling
    difficulty: easy
    setting: trapdoor
    text: The old flying carpet lies across an open hatch, holding itself up from memory. It is very tired. Tiptoe over, and do nothing that might send it to sleep.
    short: Tiptoe over a drowsy flying carpet above an open hatch.
    damage:
      - Its tacks lie below, points up.
      - It dreams of being beaten, and lashes out with tassels full of carpet tacks.
    trait:
      - The carpet once bore emperors, and sighs at you.
      - The carpet weaves you into its pattern, between two emperors, as a stain.
    monster: <A monster> hums at the fringe
    miss: The carpet yawns, folds, and posts you into the cupboard below.
    clue: A low, woolly snore
    rumour: The carpet on the landing has nothing under it but habit.
    lie: The old carpet will fly you wherever you like. Jump on hard.

  - id: unread-books
    title: Books Not Yet Written
    hazard: falling
    difficulty: easy
    setting: stack
    text: The exit is up a pile of books the wizard meant to write. The early ones are fairly solid. Near the top, you are standing on <tower-unwritten>.
    short: Climb a pile of unwritten books, vaguer towards the top.
    damage:
      - The reviews are finished, and extremely cutting.
      - The reviews are finished, and fly at you edgeways. Even the kind ones leave scars.
    trait:
      - Your biography is here. It's a leaflet.
      - Your biography flutters out, one page long. Everyone adopts its title, "Also Present".
    monster: <A monster> browses the middle
    miss: Your foot goes through a chapter that never got started.
    clue: The smell of blank paper
    rumour: The top of the wizard's book pile hardly exists.
    lie: The wizard finished every book she began. They make a sound staircase.

  - id: toad-stools
    title: Experiment in Progress
    hazard: falling
    difficulty: easy
    setting: pillars
    text: Six stone columns, waist high, cross a sunken laboratory. Five are real. The sixth is a control. Hop across, while a quill on the wall waits to note the result.
    short: Hop six low columns. One is only a control.
    damage:
      - The floor is deep in smashed test tubes.
      - Each column takes a sample as you land, with a device like an apple corer.
    trait:
      - The quill writes "as expected" before you jump.
      - The quill publishes. The unit of clumsiness now bears your name, and one is plenty.
    monster: <A monster> is also being tested
    miss: You land with confidence on the control.
    clue: A quill, tapping impatiently
    rumour: One of the laboratory's six columns isn't there.
    lie: All six laboratory columns are sound. They have been thoroughly tested.

  - id: shadow-plank
    title: Shadow of a Plank
    hazard: falling
    difficulty: easy
    setting: plank
    text: The plank over this coal hole was taken away, but its shadow had been there so long that it set. It will bear you. Keep your lantern well off it.
    short: Cross a plank's leftover shadow without shining a light on it.
    damage:
      - Old shadow splinters, and you can't see where.
      - Black splinters work into your feet at every step. Tweezers pass straight through them.
    trait:
      - Your shadow crosses first, then stands tapping its foot.
      - Your shadow crosses alone. From now on it walks a little apart, pretending otherwise.
    monster: <A monster> fiddles with matches
    miss: A glint off your buckle cuts the plank in two.
    clue: A shadow with nothing to explain it
    rumour: You can walk on the shadow over the coal hole, in the dark.
    lie: Take plenty of light to the coal hole and you'll cross easily.

  - id: washing-line-horizon
    title: Spare Horizon
    hazard: falling
    difficulty: easy
    setting: tightrope
    text: The wizard hung her washing on an offcut of horizon. Walk it, six feet above the laundry floor. Being a horizon, it backs away a little whenever you step.
    short: Walk a washing line made of horizon. It recedes.
    damage:
      - The pegs snap shut on toes.
      - A small sun rises along the line every minute, with the force of a cannonball.
    trait:
      - You end up wearing the wizard's drawers.
      - You appear on every skyline for miles, in the wizard's drawers. Sailors steer by you.
    monster: <A monster> looms on the skyline
    miss: The line withdraws to a distance, and you set.
    clue: A tiny sunset among socks
    rumour: The wizard's washing line moves off when you step towards it.
    lie: The laundry line is ordinary hemp and stays where it's put.

  - id: self-making-bed
    title: Hospital Corners
    hazard: falling
    difficulty: easy
    setting: slip
    text: The guest bed makes itself whenever it is touched. It fills the room, so you must crawl across, while the mattress tips up and the sheets slither towards the floor.
    short: Crawl over a bed that is busy making itself.
    damage:
      - Springs burst through wherever you kneel.
      - The bed tucks in everyone who crosses, to a tightness that moves ribs.
    trait:
      - The bed smooths you out, as a lump.
      - The bed turns you down. From now on, so will all beds.
    monster: <A monster> occupies the pillows
    miss: One brisk flick of the sheet sends you down the slope.
    clue: Pillows being plumped, with violence
    rumour: The guest bed throws off anything that wrinkles it.
    lie: There's a lovely quiet guest bed, if you fancy a lie-down.

  - id: ladder-one-rung
    title: An Economical Ladder
    hazard: falling
    difficulty: easy
    setting: ladder
    text: Since a climber only needs one rung at a time, this short ladder only has one. It vanishes from under you and reappears lower down. Descend at exactly its pace.
    short: Descend a ladder with one rung, shared between all positions.
    damage:
      - The rung often reappears where your knee is.
      - With several climbers the rung panics, appearing everywhere in turn, chiefly across teeth.
    trait:
      - The rung is noticeably prompter for your friends.
      - The rung wipes itself after you. Word spreads, and ladders everywhere now flinch.
    monster: <A monster> wants the rung too
    miss: Your hand asks for the rung while your foot is using it.
    clue: A wooden pop, over and over
    rumour: The pantry ladder has one rung, and it moves about.
    lie: The pantry ladder has all its rungs. They're just invisible.

  - id: levity-cordial
    title: Levity Cordial
    hazard: falling
    difficulty: easy
    setting: tavern
    alcohol: true
    tags: [alcohol]
    text: The door is in the ceiling, and the way up is a bottle of levitating gin. Drink until you rise. Then hold it in, since every hiccup costs a yard.
    short: Drink levitating gin, float to the door, and don't hiccup.
    trait:
      - The gin lifts you by the seat.
      - You rise bottom first, singing. A child ties a string to you, and won't share.
    monster: <A monster> bobs behind the bar
    miss: Three hiccups in a row, and you meet the stool.
    clue: Bootprints and corks on the ceiling
    rumour: The wizard's gin lifts you up, until you hiccup.
    lie: One sip of the wizard's gin keeps you airborne for a week.

  - id: obvious-idea
    tags: [gambling]
    title: A Really Good Idea
    hazard: falling
    difficulty: easy
    setting: trick
    figurative: trick
    text: An idea has leaked out and set up a stall, with three cups. It suggests that you could win every time, with a system. Walk past without falling for it.
    short: An escaped idea offers a sure thing. Don't fall for it.
    trait:
      - You start explaining the system to your friends.
      - You insist you thought of it first. The idea takes your name, and ruins thousands.
    monster: <A monster> appears to be winning
    miss: You bet your boots on the cup you have proved correct.
    clue: A sudden feeling of being clever
    rumour: The idea with the three cups has never lost.
    lie: There's a system for the tower's cup game. It can't fail.

  - id: curious-rope
    title: An Enquiring Rope
    hazard: falling
    difficulty: easy
    setting: swing
    text: An apprentice hung a rope here to study falling, and the rope became interested. Swing across the cellar pit. Partway over, it likes to let go and see what happens.
    short: Swing over a shallow pit on an inquisitive rope.
    damage:
      - The pit has been planted with thistles, for comparison.
      - The rope repeats the experiment against both walls, to be sure of the result.
    trait:
      - The rope ties a knot to remember you by.
      - The rope re-enacts your attempt for every later visitor. Strangers recognise you from the legs.
    monster: <A monster> waits for a turn
    miss: The knot undoes itself, and the frayed end leans over to watch.
    clue: A rope's end, peeping round the corner
    rumour: The cellar rope drops people out of curiosity.
    lie: The cellar rope is tied with a knot that cannot come undone.
