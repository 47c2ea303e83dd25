scenes:
  - id: jam
    title: A Good Set
    hazard: drowning
    difficulty: difficult
    setting: vat
    text: Swim the big jam pan, quick, before it sets! It's <fair-preserve>, warm and thickening nicely. Mrs Tibbet wins every year. She says the secret is plenty of body.
    short: Swim the warm jam before it sets. It needs more body.
    damage:
      - The rim is crusted with sugar like glass.
      - Everything in the pan is forced through a sieve at the end, no exceptions.
    trait:
      - You are skimmed off with the scum.
      - The judge's card reads "Spoiled by a thick, wet lump". People get it by heart.
    monster: <A monster> licks the ladle
    miss: Your stroke slows, wrinkles and holds its shape.
    clue: Jam jars, six feet tall
    rumour: Mrs Tibbet's jam sets in minutes, round whatever's in it.
    lie: Mrs Tibbet's jam never sets. It's like swimming in squash.
  - id: churn
    title: Come, Butter, Come
    hazard: drowning
    difficulty: difficult
    setting: whirlpool
    text: Eight oxen turn our churn, and doesn't the cream whirl? In you pop! Kick hard enough and you can climb out on the butter. A frog did.
    short: Kick in the whirling cream until there's butter to climb on.
    damage:
      - The paddles come round at chin height.
      - Whatever comes out is slapped into a brick by two dairymaids with oak bats.
    trait:
      - The cream takes one look and turns.
      - The whole batch goes off, from your personality. Dairies will bar their doors.
    monster: <A monster> whirls past in the froth
    miss: You go down the middle, and get a little richer.
    clue: Plodding hooves and a thick slosh
    rumour: The only way out of the big churn is to make butter.
    lie: The oxen have the day off, so the churn's quite still.
  - id: tug-of-war
    title: Upper Brink v. Nether Brink
    hazard: drowning
    difficulty: difficult
    setting: rapids
    text: The tug-of-war is held across the roaring mill race, and you're at the front! Get over somehow. Your team has a plan, and will be letting go on three.
    short: Cross the mill race at the front of a doomed tug-of-war.
    damage:
      - The rope takes the skin off both hands.
      - Both villages have always settled it with stones, and you're where the stones meet.
    trait:
      - Both villages argue over who has to have you.
      - You lose Upper Brink the cup. Babies yet unborn will spit at your name.
    monster: <A monster> anchors the other side
    miss: They let go on two.
    clue: Grunting, over the roar of water
    rumour: Whoever's first on the tug-of-war rope ends up in the mill race.
    lie: The front of the tug-of-war rope is the safest place.
  - id: cart-park
    title: Overflow Parking
    hazard: drowning
    difficulty: difficult
    setting: quicksand
    text: Cut across the bottom field, it's only a bit soft! Those little flags in the mud are wagons. A boy in a tabard waves you on, to a deeper part.
    short: Wade the field where the wagons were parked. They're under it.
    damage:
      - You find a plough with your shins.
      - Latecomers keep arriving, and are directed to park on top of you.
    trait:
      - The mud keeps your boots, then your breeches.
      - You're towed out by a goat, trouserless, past the bandstand. The band learns the tune.
    monster: <A monster> is sinking alongside
    miss: You settle gently into the driving seat of a buried hay cart.
    clue: A hat, lying on the mud, talking
    rumour: The bottom field has swallowed every wagon parked on it.
    lie: They've put straw down in the bottom field, so it's fine now.
  - id: honey-fall
    title: Telling the Bees
    hazard: drowning
    difficulty: difficult
    setting: waterfall
    tags: [insects]
    text: Honey pours off the cliff by the ton, so push on through! We tell the bees whenever there's a death. We did you this morning, to save a trip.
    short: Push through a waterfall of honey. The bees have been told.
    damage:
      - The honey is full of old stings.
      - Slabs of comb come over the top as big as doors, and about as soft.
    trait:
      - The bees took the news very well.
      - Everything sticks to you, chiefly straw and lost gloves. People will come asking for theirs.
    monster: <A monster> looms through the honey
    miss: You open your mouth to shout, and it's delicious for ages.
    clue: A hive tied with black ribbon
    rumour: Honey comes down over the cliff path by the ton.
    lie: The bees have left, and the honey path's dry.
  - id: seas-share
    title: The Sea's Slice
    hazard: drowning
    difficulty: difficult
    setting: wave
    text: The sea gets the first slice of harvest cake, or it comes up for the rest. Carry the plate out through the breakers. It does snatch. Don't forget its fork!
    short: Carry a slice of cake out through the breakers. The sea snatches.
    damage:
      - Each wave returns some of last year's forks.
      - The surf is full of our old high street, and you meet the forge.
    trait:
      - The sea takes the cake and spits you out.
      - The sea leaves you on the side of the beach, with the marzipan. Everyone notices.
    monster: <A monster> wants the icing
    miss: The sea decides that you come with the cake.
    clue: Surf, and a doily
    rumour: A visitor has to wade the cake out to sea, through the breakers.
    lie: You can just throw the sea its cake from the beach.
  - id: liquid-feed
    title: Mr Gudgeon's Secret
    hazard: drowning
    difficulty: difficult
    setting: pipes
    tags: [corpses, sewage]
    text: Ever wondered what Mr Gudgeon feeds his leeks? It gushes down this culvert, thick and brown, and you're going up it. Four lodgers he's had, and such a crop!
    short: Swim up a gushing culvert of Mr Gudgeon's secret leek feed.
    damage:
      - Belt buckles come rattling down the pipe.
      - The stuff makes your toenails grow a foot a minute, inside your boots.
    trait:
      - Cress comes up in your ears.
      - Your nose doubles in size, for good, and takes second prize.
    monster: <A monster> thrives in the outflow
    miss: You are delivered, a little at a time, to the leeks.
    clue: Leeks as tall as poplars
    rumour: Gudgeon's leek feed fills the culvert to the roof, and it's lumpy.
    lie: Gudgeon gives his leeks nothing but rainwater and kind words.
  - id: toffee
    title: Toffee Anything
    hazard: drowning
    difficulty: difficult
    setting: vat
    text: Apples, onions, the odd cat, we'll dip it! Scamper over the toffee cauldron while the top's brittle. It's warm and gluey below. If you do go through, hold this stick.
    short: Run across brittle toffee, with deep warm goo beneath.
    damage:
      - The crust cracks into long brown daggers.
      - Every smear sets hard, and the stallholder gets it off you with a little hammer.
    trait:
      - You are glazed with a silly look on.
      - You spend an hour on the stall, reduced twice, unsold. Everyone remembers the price.
    monster: <A monster> stands freshly dipped
    miss: Only the stick shows. A child points at it hopefully.
    clue: A shiny brown cat, very still
    rumour: The toffee's only hard on top. Underneath it's six feet of goo.
    lie: The toffee cauldron has set right through. You could skate on it.
    tags: [animal-harm]
  - id: bunting
    title: Load-Bearing Bunting
    hazard: falling
    difficulty: difficult
    setting: tightrope
    text: That half of the fair came away on Tuesday, and only the bunting's holding it on. Walk across! It's ninety feet down, but the Brownlow girls do a lovely knot.
    short: Walk the bunting that holds the fair on.
    damage:
      - The flags are tin, for the weather.
      - The line twangs whenever the cliff shifts, and whips everyone on it like cream.
    trait:
      - Up close, the flags are your spare underthings.
      - Your drawers snag and stay behind. They'll be flown every year, with an explanation.
    monster: <A monster> is unpicking the knot
    miss: You go down past red, white, blue, red, white, gulls.
    clue: Little flags, stretched very tight
    rumour: There's nothing but bunting between the two halves of the fair.
    lie: There's a proper footbridge behind all that bunting.
  - id: maypole
    title: Round the Pole
    hazard: falling
    difficulty: difficult
    setting: swing
    text: The maypole's right on the edge now, so half of every circle is over the sea. Grab a ribbon and run! We've not changed the steps. We've changed the dancers.
    short: Swing on a ribbon round a pole, half over the sea.
    damage:
      - The ribbon plaits your fingers in as well.
      - Each turn winds you shorter and faster, until you meet the pole with your face.
    trait:
      - You go under when everyone else goes over.
      - You end up plaited to the pole, upside down, and are left until spring.
    monster: <A monster> skips the other way
    miss: You do the bit where everyone lets go and claps.
    clue: Skipping feet, then none, then feet
    rumour: Half the maypole dance is over thin air these days.
    lie: They've moved the maypole well back from the edge.
  - id: cheese-roll
    title: Rolling the Cheese
    hazard: falling
    difficulty: difficult
    setting: slope
    text: Other villages chase a cheese downhill. Here, the cheese chases you! It's two hundred feet of wet turf, nearly sheer, and you get ten seconds' start. She's four tons.
    short: Run down a sheer hill, ahead of a four-ton cheese.
    damage:
      - The rind is studded, for grip.
      - A dozen little cheeses follow their mother down, and they go for the ankles.
    trait:
      - All the cheering is for the cheese.
      - Your screaming face is printed in the rind, and will be served at every wedding.
    monster: <A monster> runs on the cheese
    miss: You go head over heels, and then cheese over head.
    clue: A rumble, smelling of cheddar
    rumour: At our cheese rolling, the cheese comes second.
    lie: The cheese hill's a gentle stroll, and the cheese goes first.
  - id: runner-bean
    title: Longest Runner Bean
    hazard: falling
    difficulty: difficult
    setting: ladder
    text: Miss Pym's bean hangs eighty feet down the cliff, and it's our only ladder. Down you climb! Her sister, who came second, is just behind you with the scissors.
    short: Climb down an eighty-foot bean before it gets snipped.
    damage:
      - The bean's strings cut like cheese wire.
      - Ripe pods go off as you pass, firing beans the size of cobblestones.
    trait:
      - Both sisters agree you've no legs for it.
      - You bruise the exhibit. Both Misses Pym write to you weekly about it, for life.
    monster: <A monster> is measuring the bean
    miss: Snip. Her sister's bean is now the longest.
    clue: Scissors, opening and closing
    rumour: One Miss Pym means to cut the other's bean, whoever's on it.
    lie: The Pym sisters are devoted. That bean's as safe as stairs.
  - id: beating-bounds
    title: Beating the Bounds
    hazard: falling
    difficulty: difficult
    setting: ledge
    text: Once a year we walk the old footpath, or we lose the right to it. It's three inches wide now, very high, and in places a memory. You lead!
    short: Lead the way along three inches of crumbling cliff path.
    damage:
      - The only handrail is gorse.
      - At each boundary stone the leader is bumped on it, headfirst, so as to remember.
    trait:
      - Ramblers of ninety bunch up behind you, coughing.
      - The spot where you froze goes on the map as Crybaby's Corner.
    monster: <A monster> claims right of way
    miss: You follow the path faithfully to where it now is.
    clue: A stile, with sky behind it
    rumour: The old footpath is three inches wide, where there's any.
    lie: The old footpath's on the map, so it must be there.
  - id: open-cottage
    title: Open Cottages
    hazard: falling
    difficulty: difficult
    setting: stairs
    text: Widow Gammage's cottage hangs off the cliff by its ivy! Go down the dangling stairs and jump for the ledge. She's only opened it to show off the carpet.
    short: Descend the dangling stairs of a cottage hung over the cliff.
    damage:
      - Her ornaments come too, all shepherdesses, all pointy.
      - The cottage tilts as you go, and the mangle comes downstairs after you.
    trait:
      - She follows you down, wiping where you've touched.
      - You didn't take your boots off. She'll be telling people at your funeral.
    monster: <A monster> fills the landing
    miss: The stair carpet pays out like a tongue, with you on the tip.
    clue: A doormat, and a chimney below it
    rumour: Widow Gammage's stairs go down to sixty feet of fresh air.
    lie: Widow Gammage's cottage is the most solid in the village.
  - id: gingerbread-bridge
    title: Novelty Bakes
    hazard: falling
    difficulty: difficult
    setting: bridge
    text: Isn't it clever? The whole bridge is gingerbread, on liquorice ropes, right across the gully! We threw the real one away. Go quickly, it's drizzling and school's just come out.
    short: Cross a high gingerbread bridge. It's drizzling, and being eaten.
    damage:
      - The rocks below are peanut brittle, and rocks.
      - Liquorice ropes keep parting, and each one cracks across you like a carter's whip.
    trait:
      - You're caught with some handrail in your mouth.
      - The baker adds a gingerbread you, very wide, howling. They sell out every year.
    monster: <A monster> nibbles the far end
    miss: The middle has been dunked.
    clue: Ginger, and crumbs falling a long way
    rumour: The gully bridge is gingerbread, and it goes soft in the wet.
    lie: The gully bridge is good elm, just painted to look like gingerbread.
  - id: bonny-baby
    title: Bonniest Baby
    hazard: falling
    difficulty: difficult
    setting: quarrel
    figurative: falling-out
    text: You're judging the babies, all together! Just agree on one, without falling out. They're identical, and each mother has had a word with one of you. The ground's cracking already.
    short: Agree on the bonniest baby without falling out for good.
    damage:
      - Before long you are all swinging rattles.
      - It comes to prams at twenty paces, and the losing mothers see to the survivors.
    trait:
      - You pick the one that's a ham.
      - Everyone agrees that the biggest baby here is you. There's a bonnet. It's kept on.
    monster: <A monster> has entered in bootees
    miss: You say "That's just like you", and the turf opens between you.
    clue: Wailing, some of it adult
    rumour: No friendship has ever survived judging the bonny babies.
    lie: There's only one baby entered this year, so judging's easy.
  - id: lucky-dip
    title: Lucky Dip
    hazard: drowning
    difficulty: awesome
    setting: silo
    text: The prizes have settled, so go in headfirst. It's two hundred feet of dry bran, with more pouring on. Feel about! If something squeezes your hand, that's last year's.
    short: Dive through two hundred feet of bran. Feel about!
    damage:
      - The prizes are mainly fish hooks.
      - The bran is kept fluffy by a big iron screw, and everybody goes past it.
    trait:
      - A child pulls you out and bursts into tears.
      - You come up wrapped, labelled Booby Prize, and can never get all the string off.
    monster: <A monster> lies gift-wrapped within
    miss: You breathe in, and get a whole year's roughage.
    clue: Bran drifting under the tent flap
    rumour: The lucky dip is two hundred feet deep, and people are still in it.
    lie: The lucky dip only comes up to your elbow.
  - id: tomato
    tags: [confinement]
    title: Heaviest Tomato
    hazard: drowning
    difficulty: awesome
    setting: flood
    text: Our tomato's swallowed the path, and the school! Squeeze in and swim a quarter mile of hot, thick pulp, in red darkness. That thudding? They all do that.
    short: Swim a quarter mile through one hot, throbbing tomato.
    damage:
      - The pips are as sharp as ploughshares.
      - Every thud squeezes the whole fruit, and the school desks go through you like teeth.
    trait:
      - You are passed out backwards, with the pips.
      - You're stained scarlet for life, and will always be asked what you've just done.
    monster: <A monster> ripens in the middle
    miss: Jelly closes round you. In spring you may come up.
    clue: A smooth red wall, pulsing
    rumour: The prize tomato has swallowed the path, and you swim through it.
    lie: The prize tomato is hollow, with a dry walkway inside.
  - id: chutney
    title: Nothing Goes to Waste
    hazard: drowning
    difficulty: awesome
    setting: quicksand
    text: Whatever doesn't win goes in the chutney. Marrows, ponies, the second-best brass band. It fills the quarry, a hot, heaving mile across. You didn't win, did you? Swim!
    short: Swim a mile of hot chutney, made from everything that lost.
    damage:
      - Trombones shoot up out of the bubbles.
      - Everything's chopped on the way in, by a row of grannies who don't look up.
    trait:
      - The other losers shuffle away from you.
      - You're fished out as not good enough for chutney. It's never happened before.
    monster: <A monster> stews among the losers
    miss: You sink among the runners-up, and begin to mature.
    clue: Vinegar fumes and one muffled tuba
    rumour: Everything that loses goes in the chutney quarry, and it's always hot.
    lie: The chutney quarry went cold years ago. It's firm as a road.
    tags: [animal-harm]
  - id: poppy-seed
    title: Counting Down the Year
    hazard: drowning
    difficulty: awesome
    setting: silo
    text: Our year is measured by a hill-sized hourglass of poppy seed. Today it runs out! Swim across the top as it swirls down, and try not to yawn.
    short: Swim across a giant hourglass as the poppy seed swirls away.
    damage:
      - The glass is chipped all round the neck.
      - At the last grain forty farmhands turn the whole thing over, with you inside.
    trait:
      - You doze, and talk, and we all listen.
      - You jam the neck, and it stays Tuesday for a week. Everyone knows whose hips.
    monster: <A monster> spirals drowsily past
    miss: You have a little lie-down, and the year closes over you.
    clue: A vast, sleepy hiss
    rumour: The poppy-seed hourglass runs out today, and it sucks down anything on top.
    lie: The big hourglass has months to go. It's hardly moving.
  - id: big-wheel
    title: The Big Wheel
    hazard: falling
    difficulty: awesome
    setting: big-wheel
    text: The big wheel's come off its stand and is bowling down the cliff, cogs flying. Climb through the spokes and out the other side. We're still selling tickets!
    short: Climb through the big wheel as it bowls down the cliff.
    damage:
      - The spokes slice like a bacon machine.
      - The wheel has picked up the scythe display, and brings it round for everyone.
    trait:
      - The children aboard ask you to scream less.
      - You go round by your braces, past the whole village, six times. They keep count.
    monster: <A monster> rocks the top seat
    miss: You get a wonderful view, a close view, a wonderful view, a close view.
    clue: Organ music, going past downwards
    rumour: The big wheel's come loose, and it's still going.
    lie: The big wheel's bolted down and stops for you to get on.
  - id: test-strength
    title: Test Your Strength
    hazard: falling
    difficulty: awesome
    setting: plank
    text: Stand on the plank while Big Susan swings the mallet. You'll go up six hundred feet, and there's a bell to grab. Coming down has never been her department.
    short: Get malleted six hundred feet up, and grab the bell.
    damage:
      - You ring the bell with your head.
      - Everyone gets a practice swing first, on the toes.
    trait:
      - You pass a mark reading "Weedy", and slow.
      - Susan uses one finger. The pointer sticks at "Damp Lettuce", and so does the name.
    monster: <A monster> hangs from the bell
    miss: You see three counties, then two, then one, then a daisy.
    clue: A thud, a dwindling cry, a ding
    rumour: Big Susan sends folk six hundred feet up, and there's no net.
    lie: Big Susan's got a bad shoulder. She'll barely lift you.
  - id: balloon
    title: Balloon Rides, One Way
    hazard: falling
    difficulty: awesome
    setting: lift
    text: The prize cow got into the beans, and up she went! Ride the basket slung beneath her, a mile above the rocks. One frayed halter holds you. Is she hissing?
    short: Ride a basket under an inflated cow, a mile up. She's hissing.
    damage:
      - She kicks, and the basket's in range.
      - She goes down like any balloon, in loops, hitting every steeple in the district.
    trait:
      - Everyone below thinks that noise is you.
      - The noise carries to four parishes, and the cow looks at you. So does everyone.
    monster: <A monster> has brought a pin
    miss: The halter parts. The cow, lightened, goes over the moon.
    clue: Mooing, from directly overhead
    rumour: The balloon's a cow, and she won't stay up much longer.
    lie: The balloon's best silk, and never goes above the treetops.
    tags: [animal-harm]
  - id: corn-maze
    title: The Barley Maze
    hazard: falling
    difficulty: awesome
    setting: chasm
    text: The field fell into the sea last month, but the barley hasn't noticed. Cross on the roots, leaping the gaps. Below is a thousand feet of lovely golden evening.
    short: Leap through a barley maze with no field under it.
    damage:
      - The reapers left their sickles in the roots.
      - Harvesting has begun regardless, and the blades go by at shin height.
    trait:
      - You get lost, and your name's called out.
      - You're collected from Lost Children, in tears, by a stranger. The label won't untie.
    monster: <A monster> rustles one row over
    miss: You find the quick way out of the maze.
    clue: Gulls flying up out of barley
    rumour: There's no ground under the barley maze, only roots.
    lie: Keep turning left in the barley maze and you're on solid ground.
