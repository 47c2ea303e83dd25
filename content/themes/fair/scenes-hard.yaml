scenes:
  - id: jam
    title: A Good Set
    hazard: drowning
    difficulty: difficult
    setting: vat
    liquid: red
    props: [jar, ladle]
    text: The big jam pan's deep, warm and thickening nicely. It's <fair-preserve>! Mrs Tibbet says the secret is plenty of body. Mind her cold saucers, and those table-sized wax lids.
    short: A deep pan of warm jam, about to set.
    ways:
      - knack: float
        text: A wax lid floats, and comes with a gingham sail.
        short: giant wax lids
      - knack: know
        text: Jam sets under a cold saucer. Lay a path of them.
        short: cold saucers
    damage:
      - The rim is crusted with sugar like glass.
      - Everything in the pan is forced through a sieve at the end, no exceptions.
    trait:
      - Here comes the spoon for skimming off scum.
      - The judge's card says "Spoiled by a thick, wet lump". It only needs a name.
    monster: <A monster> licks the ladle
    second_monster: <A monster> is writing your label
    miss: You slow down, wrinkle and hold your shape.
    clue: Jam jars, six feet tall
    rumour: Cold saucers set Mrs Tibbet's jam hard enough to step on.
    lie: Mrs Tibbet's jam never sets. It's like swimming in squash.
  - id: churn
    title: Come, Butter, Come
    hazard: drowning
    difficulty: difficult
    setting: vessel
    liquid: white
    props: [churn, frog]
    text: Eight oxen turn our churn, and doesn't the cream whirl? A frog fell in once, and kicked until there was butter to stand on. He coaches now. The oxen have never tried anticlockwise.
    short: A deep churn of whirling cream.
    ways:
      - knack: dig-in
        text: Butter takes about an hour. The frog shouts "Knees!"
        short: kicking up butter
      - knack: beasts
        text: Turned round, the oxen unwind the whirlpool, and are thrilled.
        short: eight bored oxen
    damage:
      - The paddles come round at chin height.
      - Two dairymaids wait with oak bats, to slap whatever comes out into a brick.
    trait:
      - The cream is turning at the sight of you.
      - A sour personality spoils the whole batch, and dairies pass the name around.
    monster: <A monster> whirls past in the froth
    second_monster: <A monster> is going off
    miss: You go down the middle, and get a little richer.
    clue: Plodding hooves and a thick slosh
    rumour: Turn the churn's oxen round and the cream stops whirling.
    lie: The oxen have the day off, so the churn's quite still.
  - id: tug-of-war
    title: Upper Brink v. Nether Brink
    hazard: drowning
    difficulty: difficult
    setting: rapids
    props: [rope, horse]
    text: The tug-of-war is across the roaring mill race, and you're at the front! Your team has a plan, and will be letting go on three. Nether Brink are cheating, and have a shire horse.
    short: A roaring mill race, at the front of a doomed tug-of-war.
    ways:
      - knack: dodge
        text: Jump on three, and the horse twangs you clean over.
        short: jumping on three
      - knack: heave
        text: Nobody has ever tried winning. Their bank is loose, and would come.
        short: actually winning
    damage:
      - The rope is tarred, with grit in it.
      - Both villages have always settled it with stones, and you're where the stones meet.
    trait:
      - Both villages are arguing over who must have you.
      - The cup depends on you. Babies yet unborn are ready to spit at your name.
    monster: <A monster> anchors the other side
    second_monster: <A monster> is counting to three
    miss: They let go on two.
    clue: Grunting, over the roar of water
    rumour: Jump when your side lets go, and the tug-of-war flings you over.
    lie: The front of the tug-of-war rope is the safest place.
  - id: cart-park
    title: Overflow Parking
    hazard: drowning
    difficulty: difficult
    setting: quicksand
    liquid: brown
    props: [flag, cart]
    text: The bottom field's only a bit soft! Those little flags in the mud are wagons. A boy in a tabard waves you towards a deeper part. He's saving the firm strip for the gentry.
    short: A field of deep mud. The wagons are under it.
    ways:
      - knack: dodge
        text: There's a wagon roof under each flag, going down as you land.
        short: sunken wagon roofs
      - knack: charm
        text: He'd believe in your carriage, given enough clip-clopping.
        short: the gentry's strip
    damage:
      - Somewhere at shin depth is a plough.
      - Latecomers keep arriving, and are being directed to park where you are.
    trait:
      - The mud is full of other people's breeches.
      - The stuck are towed out trouserless, past the bandstand. The band has a tune ready.
    monster: <A monster> is sinking alongside
    second_monster: <A monster> is looking for its cart
    miss: You settle gently into the driving seat of a buried hay cart.
    clue: A hat, lying on the mud, talking
    rumour: Each flag in the bottom field has a wagon roof under it.
    lie: They've put straw down in the bottom field, so it's fine now.
  - id: honey-fall
    title: Telling the Bees
    hazard: drowning
    difficulty: difficult
    setting: waterfall
    liquid: gold
    props: [beehive, coffin]
    tags: [corpses, insects]
    text: Honey pours over the path by the ton! We tell the bees whenever there's a death. We did you this morning, to save a trip. They've made you a lovely wax coffin.
    short: A waterfall of honey. The bees have been told.
    ways:
      - knack: beasts
        text: Tell the bees you're better. They'll stop work to dance.
        short: grieving bees
      - knack: nerve
        text: The coffin is honey-tight, slides well, and fits remarkably.
        short: your wax coffin
    damage:
      - The honey is full of old stings.
      - Slabs of comb come over the top as big as doors, and about as soft.
    trait:
      - The bees' tribute to you is very short.
      - Everything sticks, chiefly lost gloves. People come asking past walkers for theirs.
    monster: <A monster> looms through the honey
    second_monster: <A monster> is licking the rocks
    miss: You open your mouth to shout, and it's delicious for ages.
    clue: A hive tied with black ribbon
    rumour: Tell the bees you're alive and the honey stops.
    lie: The bees have left, and the honey path's dry.
  - id: seas-share
    title: The Sea's Slice
    hazard: drowning
    difficulty: difficult
    setting: wave
    props: [cake, fork]
    text: The sea gets the first slice of harvest cake, out past the breakers, or it comes up for the rest. It does snatch. Nobody's ever taught it manners. It's a very light sponge.
    short: Breakers, and a slice of cake for the sea. It snatches.
    ways:
      - knack: charm
        text: A firm "What do we say?" and it sits down flat.
        short: teaching it manners
      - knack: float
        text: The slice is six feet long, and has never absorbed anything.
        short: very light sponge
    damage:
      - Each wave returns some of last year's forks.
      - The surf is full of our old high street, and here comes the forge.
    trait:
      - The sea is a fussy eater, and says so.
      - What it doesn't fancy, it leaves on the beach with the marzipan. Everyone notices.
    monster: <A monster> wants the icing
    second_monster: <A monster> carries the fork
    miss: The sea decides that you come with the cake.
    clue: Surf, and a doily
    rumour: The sea behaves for its cake, if you're firm with it.
    lie: You can just throw the sea its cake from the beach.
  - id: liquid-feed
    title: Mr Gudgeon's Secret
    hazard: drowning
    difficulty: difficult
    setting: pipes
    liquid: brown
    props: [leek, boot]
    tags: [corpses, sewage]
    text: Ever wondered what Mr Gudgeon feeds his leeks? It gushes down this culvert, thick and brown, from a home-made valve. Their roots dangle through the roof. Four lodgers he's had, and such a crop!
    short: A gushing culvert of Mr Gudgeon's secret leek feed.
    ways:
      - knack: dig-in
        text: Hold still among the roots and you're drawn up, into a leek.
        short: thirsty leek roots
      - knack: tinker
        text: The valve is a boot on a hinge. Size nine.
        short: home-made valve
    damage:
      - Belt buckles come rattling down the pipe.
      - A splash makes toenails grow a foot a minute, boots or no boots.
    trait:
      - It brings up cress, in ears.
      - It doubles the size of noses, for good. There's a class for them.
    monster: <A monster> thrives in the outflow
    second_monster: <A monster> has come about the room
    miss: You are delivered, a little at a time, to the leeks.
    clue: Leeks as tall as poplars
    rumour: The leek roots in Gudgeon's culvert will suck you right up and out.
    lie: Gudgeon gives his leeks nothing but rainwater and kind words.
  - id: toffee
    title: Toffee Anything
    hazard: drowning
    difficulty: difficult
    setting: vat
    liquid: brown
    props: [toffee apple, cat]
    text: Apples, onions, the odd cat, we'll dip it! The toffee cauldron's brittle on top, and deep and gluey below. It's thickest where it's darkest. Do take a stick, they're ten feet long.
    short: Brittle toffee, with deep warm goo beneath.
    ways:
      - knack: know
        text: The burnt part bears weight. Follow the smell of regret.
        short: the burnt streak
      - knack: dodge
        text: Two sticks make stilts. Stand still and they're part of it.
        short: ten-foot sticks
    damage:
      - The crust is cracking into long brown daggers.
      - Every smear sets hard, and the stallholder is ready with her little hammer.
    trait:
      - It sets fast on silly expressions.
      - Whatever's dipped goes on the stall. Everyone remembers who had to be reduced.
    monster: <A monster> stands freshly dipped
    second_monster: <A monster> is being sprinkled
    miss: Only the stick shows. A child points at it hopefully.
    clue: A shiny brown cat, very still
    rumour: The toffee's solid where it's burnt. Keep to the dark streak.
    lie: The toffee cauldron has set right through. You could skate on it.
    tags: [animal-harm]
  - id: bunting
    title: Load-Bearing Bunting
    hazard: falling
    difficulty: difficult
    setting: tightrope
    props: [tent]
    text: That half of the fair came away on Tuesday, and only the bunting's holding it on. It's ninety feet down, but the Brownlow girls do a lovely knot. The washing goes over by pulley.
    short: Bunting over a ninety-foot gap, holding the fair on.
    ways:
      - knack: heave
        text: Haul on the bunting, and that half of the fair comes back.
        short: hauling the fair in
      - knack: tinker
        text: Enough pegs, and a person goes over with the sheets.
        short: washing-line pulley
    damage:
      - The flags are tin, for the weather.
      - The line twangs whenever the cliff shifts, and whips everyone on it like cream.
    trait:
      - Up close, the flags are your spare underthings.
      - It snags drawers. They're flown every year afterwards, with an explanation.
    monster: <A monster> is unpicking the knot
    second_monster: <A monster> is adding more flags
    miss: You go down past red, white, blue, red, white, gulls.
    clue: Little flags, stretched very tight
    rumour: The washing line by the bunting takes people, well pegged.
    lie: There's a proper footbridge behind all that bunting.
  - id: maypole
    title: Round the Pole
    hazard: falling
    difficulty: difficult
    setting: perch
    props: [maypole]
    text: The maypole's on the edge now, so half of every circle is over the sea. We've not changed the steps. We've changed the dancers. The ribbons weave a lovely net, and the pole's loose.
    short: A maypole dance, half of it over the sea.
    ways:
      - knack: dodge
        text: Over, under, over, and there's a hammock by the second chorus.
        short: ribbons woven to net
      - knack: heave
        text: One shove, and nine centuries of tradition is a footbridge.
        short: the loose pole
    damage:
      - The ribbons are wired, and tighten on fingers.
      - Each turn is shorter and faster, and the pole has face-shaped dents.
    trait:
      - Everyone else knows when to go under.
      - Whoever gets plaited to the pole stays until spring, whichever way up.
    monster: <A monster> skips the other way
    second_monster: <A monster> is Queen of the May
    miss: You do the bit where everyone lets go and claps.
    clue: Skipping feet, then none, then feet
    rumour: The maypole's loose, and just long enough to make a bridge.
    lie: They've moved the maypole well back from the edge.
  - id: cheese-roll
    title: Rolling the Cheese
    hazard: falling
    difficulty: difficult
    setting: downhill
    props: [cheese, badger]
    text: Other villages chase a cheese downhill. Here, the cheese chases you! It's two hundred feet of wet turf, nearly sheer, with one badger sett. She's four tons, even allowing for the holes.
    short: A sheer hill, and a four-ton cheese behind you.
    ways:
      - knack: dig-in
        text: The sett takes one more, if the badger breathes in.
        short: badger sett
      - knack: nerve
        text: Stand exactly where a hole will come down, and ride inside.
        short: holes in the cheese
    damage:
      - The rind is studded, for grip.
      - A dozen little cheeses follow their mother down, and they go for the ankles.
    trait:
      - All the cheering is for the cheese.
      - The rind takes a print of screaming faces. It's served at every wedding.
    monster: <A monster> runs on the cheese
    second_monster: <A monster> has brought crackers
    miss: You go head over heels, and then cheese over head.
    clue: A rumble, smelling of rind
    rumour: There's a badger sett on the cheese hill. Duck in.
    lie: The cheese hill's a gentle stroll, and the cheese goes first.
  - id: runner-bean
    title: Longest Runner Bean
    hazard: falling
    difficulty: difficult
    setting: ladder
    props: [scissors, pea]
    text: Miss Pym's bean hangs eighty feet down the cliff, and it's our only ladder. Such cosy pods! Her sister's is seventy-nine feet, and her sister is just behind you with the scissors.
    short: An eighty-foot bean down the cliff, and a rival with scissors.
    ways:
      - knack: climb
        text: Nobody's cutting the sister's bean. It ends a foot too soon.
        short: the second-best bean
      - knack: nerve
        text: Zipped into a pod, a person can be dropped any distance. Probably.
        short: fur-lined pods
    damage:
      - The bean's strings cut like cheese wire.
      - Ripe pods are going off, firing beans the size of cobblestones.
    trait:
      - Both sisters agree you've no legs for it.
      - Whoever bruises an exhibit hears from both Misses Pym weekly, for life.
    monster: <A monster> is measuring the bean
    second_monster: <A monster> is sharpening the scissors
    miss: Snip. Her sister's bean is now the longest.
    clue: Scissors, opening and closing
    rumour: Take the second-best bean down the cliff. Nobody's cutting that one.
    lie: The Pym sisters are devoted. That bean's as safe as stairs.
  - id: beating-bounds
    title: Beating the Bounds
    hazard: falling
    difficulty: difficult
    setting: ledge
    props: [goat, map]
    text: We walk the old footpath yearly, or lose the right. It's three inches wide now, very high, and in places a memory. The map's quite definite, and the goat's never missed. You lead!
    short: Three inches of crumbling cliff path, in places a memory.
    ways:
      - knack: know
        text: Read out the by-law, and the path is obliged to be there.
        short: the definitive map
      - knack: beasts
        text: The goat remembers it so well that it holds her. Keep close.
        short: the parish goat
    damage:
      - The only handrail is gorse.
      - At each boundary stone the leader is bumped on it, headfirst, so as to remember.
    trait:
      - Ramblers of ninety are bunching up, coughing.
      - Wherever the leader freezes goes on the map. We've a Crybaby's Corner already.
    monster: <A monster> claims right of way
    second_monster: <A monster> has brought a flask
    miss: You follow the path faithfully to where it now is.
    clue: A stile, with sky behind it
    rumour: Follow the goat on the old footpath, even where there isn't one.
    lie: The old footpath's on the map, so it must be there.
  - id: open-cottage
    title: Open Cottages
    hazard: falling
    difficulty: difficult
    setting: stairs
    props: [cottage, carpet]
    text: Widow Gammage's cottage hangs off the cliff by its ivy, and the stairs stop short of the ledge. She's only opened it to show off the carpet. There's forty feet more, rolled up.
    short: A cottage hung over the cliff, with dangling stairs.
    ways:
      - knack: climb
        text: Ivy goes all the way, past her pantry. Don't look in.
        short: the ivy
      - knack: charm
        text: Doubt the pattern repeats, and she unrolls it to the ledge.
        short: her pride, the carpet
    damage:
      - Her ornaments come too, all shepherdesses, all pointy.
      - The cottage is tilting, and the mangle has reached the top of the stairs.
    trait:
      - She is behind you with a cloth, wiping.
      - You haven't taken your boots off. She has mentioned less at funerals.
    monster: <A monster> fills the landing
    second_monster: <A monster> is pricing the ornaments
    miss: The stair carpet pays out like a tongue, with you on the tip.
    clue: A doormat, and a chimney below it
    rumour: Doubt Widow Gammage's carpet and she unrolls it down the cliff.
    lie: Widow Gammage's cottage is the most solid in the village.
  - id: gingerbread-bridge
    title: Novelty Bakes
    hazard: falling
    difficulty: difficult
    setting: span
    props: [gingerbread, piping bag]
    text: Isn't it clever? The bridge is all gingerbread, right across the gully! We threw the real one away. Only it's drizzling, and school's just out. There's icing left over, and some liquorice rope.
    short: A high gingerbread bridge. It's drizzling, and being eaten.
    ways:
      - knack: tinker
        text: Royal icing sets like cement, and can be piped ahead of you.
        short: spare royal icing
      - knack: climb
        text: No child will touch the liquorice. It'll be there for ever.
        short: liquorice ropes
    damage:
      - The rocks below are peanut brittle, and rocks.
      - Barley-sugar girders keep snapping, into points.
    trait:
      - The handrail smells delicious, and people are watching.
      - The baker does a gingerbread of anyone who howls. They come out very wide.
    monster: <A monster> nibbles the far end
    second_monster: <A monster> is dunking a plank
    miss: The middle has been dunked.
    clue: Ginger, and crumbs falling a long way
    rumour: The gingerbread bridge's liquorice ropes are safe. Nobody likes them.
    lie: The gully bridge is good elm, just painted to look like gingerbread.
  - id: bonny-baby
    title: Bonniest Baby
    hazard: falling
    difficulty: difficult
    setting: quarrel
    props: [pram, rattle]
    figurative: falling-out
    text: You're judging the babies, together, so no falling out! They're identical, and each mother has had a word with one of you. The ground's cracking already. One entry's a piglet. One needs changing.
    short: Identical babies, and you must all agree on one.
    ways:
      - knack: beasts
        text: Nobody's mother is offended by losing to the piglet.
        short: piglet in a bonnet
      - knack: nerve
        text: Whoever changes that one earns the casting vote, and silence.
        short: the unchanged baby
    damage:
      - The rattles are lead, and within easy reach.
      - It comes to prams at twenty paces, and the losing mothers see to the survivors.
    trait:
      - One of them's a ham, and rather appealing.
      - There's a bonnet for the biggest baby present. It's in your size, and stays on.
    monster: <A monster> has entered in bootees
    second_monster: <A monster> is somebody's mother
    miss: You say "That's just like you", and the turf opens between you.
    clue: Wailing, some of it adult
    rumour: At the bonny babies, pick the piglet and nobody falls out.
    lie: There's only one baby entered this year, so judging's easy.
  - id: lucky-dip
    title: Lucky Dip
    hazard: drowning
    difficulty: awesome
    setting: silo
    liquid: brown
    props: [parcel, tub]
    text: The door's settled, under two hundred feet of dry bran, with more pouring on. The prizes are mostly peashooters. If something squeezes your hand, that's last year's, and he knows his way about.
    short: Two hundred feet of bran, with the door at the bottom.
    ways:
      - knack: nerve
        text: Squeeze back. He has a tunnel, and wants so much to talk.
        short: last year's hand
      - knack: tinker
        text: Peashooters push together into a breathing tube. Take the peas out.
        short: prize peashooters
    damage:
      - Somebody has donated a gross of fish hooks.
      - The bran is kept fluffy by a big iron screw, and everybody goes past it.
    trait:
      - A child may win you, and cry.
      - Whatever comes up is wrapped and labelled Booby Prize. The string never all comes off.
    monster: <A monster> lies gift-wrapped within
    second_monster: <A monster> is rummaging
    miss: You breathe in, and get a whole year's roughage.
    clue: Bran drifting under the tent flap
    rumour: Take the hand in the lucky dip. He knows the way through.
    lie: The lucky dip only comes up to your elbow.
  - id: tomato
    tags: [confinement]
    title: Heaviest Tomato
    hazard: drowning
    difficulty: awesome
    setting: flood
    liquid: red
    props: [tomato, bell]
    text: Our tomato's swallowed the path, and the school! It's a quarter mile of hot, dark pulp, with one big wormhole. Lessons continue, with the windows shut. That thudding? They all do that.
    short: A quarter mile of hot, throbbing tomato.
    ways:
      - knack: dig-in
        text: The wormhole goes most of the way. The rest is eating.
        short: one big wormhole
      - knack: know
        text: There's air in the school, for anyone who can do fractions.
        short: the swallowed school
    damage:
      - The pips are as sharp as ploughshares.
      - Every thud squeezes the whole fruit, and it's full of iron railings.
    trait:
      - The way out is the one the pips use.
      - It stains for life. Past visitors are always asked what they've just done.
    monster: <A monster> ripens in the middle
    second_monster: <A monster> is late for school
    miss: Jelly closes round you. In spring you may come up.
    clue: A smooth red wall, pulsing
    rumour: There's air in the school inside the tomato. They'll set you sums.
    lie: The prize tomato is hollow, with a dry walkway inside.
  - id: chutney
    title: Nothing Goes to Waste
    hazard: drowning
    difficulty: awesome
    setting: quicksand
    liquid: brown
    props: [drum, rosette]
    text: Whatever doesn't win goes in the chutney. Marrows, ponies, the second-best brass band. It fills the quarry, a hot, heaving mile across, with the big drum afloat. You haven't a rosette, have you?
    short: A mile of hot chutney, made from everything that lost.
    ways:
      - knack: float
        text: The big drum seats three. The drummer carries on.
        short: the big drum
      - knack: charm
        text: It spits out winners. Give an acceptance speech.
        short: claiming to have won
    damage:
      - Trombones shoot up out of the bubbles.
      - Everything's chopped on the way in, by a row of grannies who don't look up.
    trait:
      - The other losers are shuffling away from you.
      - Nothing has ever been turned down for chutney, but the cook's giving you a look.
    monster: <A monster> stews among the losers
    second_monster: <A monster> came a close third
    miss: You sink among the runners-up, and begin to mature.
    clue: Vinegar fumes and one muffled tuba
    rumour: The chutney quarry spits you out if it thinks you've won something.
    lie: The chutney quarry went cold years ago. It's firm as a road.
    tags: [animal-harm]
  - id: poppy-seed
    title: Counting Down the Year
    hazard: drowning
    difficulty: awesome
    setting: silo
    liquid: black
    props: [hourglass, loaf]
    text: Our year's measured by a hill-sized hourglass of poppy seed, and today it's swirling out, ever so drowsily! It turns on one little ratchet. The harvest loaf's in there too, big as a barge.
    short: A giant hourglass of poppy seed, swirling sleepily away.
    ways:
      - knack: tinker
        text: Slip the ratchet halfway and the year lies down flat.
        short: the hourglass's ratchet
      - knack: float
        text: The loaf rides the swirl, and gains a lovely topping.
        short: barge-sized harvest loaf
    damage:
      - The glass is chipped all round the neck.
      - Forty farmhands are waiting to turn the whole thing over, contents and all.
    trait:
      - Dozers talk, and we all listen.
      - Someone jammed the neck once, and it stayed Tuesday. Everyone still knows whose hips.
    monster: <A monster> spirals drowsily past
    second_monster: <A monster> is counting down
    miss: You have a little lie-down, and the year closes over you.
    clue: A vast, sleepy hiss
    rumour: The harvest loaf floats on the poppy seed in the hourglass.
    lie: The big hourglass has months to go. It's hardly moving.
  - id: big-wheel
    title: The Big Wheel
    hazard: falling
    difficulty: awesome
    setting: big-wheel
    props: [ticket]
    text: The big wheel's come off its stand and is bowling down the cliff, across your path, cogs flying. The seats stay level, and the brake's still on the hub. We're still selling tickets!
    short: The big wheel, loose and bowling down the cliff.
    ways:
      - knack: dodge
        text: Each seat stands still for an instant, at the bottom.
        short: boarding a seat
      - knack: tinker
        text: The brake works. It has just never been connected to anything.
        short: the unconnected brake
    damage:
      - The spokes slice like a bacon machine.
      - The wheel has picked up the scythe display, and brings it round for everyone.
    trait:
      - The children aboard have asked you to scream less.
      - It catches people by the braces and shows them to the village. We keep count.
    monster: <A monster> rocks the top seat
    second_monster: <A monster> is checking tickets
    miss: You get a wonderful view, a close view, a wonderful view, a close view.
    clue: Organ music, going past downwards
    rumour: Every seat on the runaway wheel stops dead at the bottom. Hop on.
    lie: The big wheel's bolted down and stops for you to get on.
  - id: test-strength
    title: Test Your Strength
    hazard: falling
    difficulty: awesome
    setting: perch
    props: [strength tester, mallet]
    text: The path goes on from the bell, six hundred feet up. Here's the plank, and Big Susan with the mallet! Coming down isn't her department. The pole's notched all the way, with remarks.
    short: A plank, a mallet, and a bell six hundred feet up.
    ways:
      - knack: climb
        text: The notches run from "Weedy" to "Steady On", a foot apart.
        short: the notched pole
      - knack: heave
        text: Susan has never had a go. Send her up with a rope.
        short: borrowing the mallet
    damage:
      - The bell is generally rung with the head.
      - Susan takes a practice swing first, just about where your toes are.
    trait:
      - The mark reading "Weedy" has been freshly painted.
      - Wherever the pointer sticks becomes your name. That's Damp Lettuce, selling tickets.
    monster: <A monster> hangs from the bell
    second_monster: <A monster> is holding Susan's coat
    miss: You see three counties, then two, then one, then a daisy.
    clue: A thud, a dwindling cry, a ding
    rumour: Big Susan would love a go on her own plank. Borrow the mallet.
    lie: Big Susan's got a bad shoulder. She'll barely lift you.
  - id: balloon
    title: Balloon Rides, One Way
    hazard: falling
    difficulty: awesome
    setting: dangling
    props: [cow, basket]
    text: The prize cow got into the beans, and up she went, before milking! Her basket's the only way on, a mile above the rocks, on one frayed halter. Is she hissing?
    short: A basket under an inflated cow, a mile up. She's hissing.
    ways:
      - knack: beasts
        text: Milk her to go up. Pat her back to come down.
        short: milking for height
      - knack: nerve
        text: Somebody could put a thumb over the leak.
        short: stopping the leak
    damage:
      - She kicks, and the basket's in range.
      - She'll go down like any balloon, in loops, and the district is all steeples.
    trait:
      - Everyone below thinks that noise is you.
      - The noise carries to four parishes, and the cow is looking at you.
    monster: <A monster> has brought a pin
    second_monster: <A monster> is feeding her beans
    miss: The halter parts. The cow, lightened, goes over the moon.
    clue: Mooing, from directly overhead
    rumour: You steer the balloon cow by milking her.
    lie: The balloon's best silk, and never goes above the treetops.
    tags: [animal-harm]
  - id: corn-maze
    title: The Barley Maze
    hazard: falling
    difficulty: awesome
    setting: chasm
    props: [barley, gull]
    text: The field fell into the sea last month, but the barley hasn't noticed, so do keep your voices down. There's only dangling roots, and then a thousand feet of lovely golden evening.
    short: A barley maze with no field under it.
    ways:
      - knack: charm
        text: It stays up while everyone remarks on the lovely firm soil.
        short: keeping the barley ignorant
      - knack: climb
        text: From underneath, by the roots, it isn't even a maze.
        short: the dangling roots
    damage:
      - The reapers left their sickles in the roots.
      - Harvesting has begun regardless, and the blades go by at shin height.
    trait:
      - Anyone who hesitates has their name called out.
      - Ditherers are taken to Lost Children, and labelled. The label doesn't untie.
    monster: <A monster> rustles one row over
    second_monster: <A monster> has been lost for weeks
    miss: You find the quick way out of the maze.
    clue: Gulls flying up out of barley
    rumour: The barley maze stays up as long as you praise the soil.
    lie: Keep turning left in the barley maze and you're on solid ground.
