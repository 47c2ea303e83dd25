scenes:
  - id: jam
    tags: [insects]
    title: A Good Set
    hazard: drowning
    difficulty: difficult
    setting: vat
    liquid: red
    props: [jar, ladle]
    text: You'll have to cross our big jam pan, and it's deep, warm and about to set. It's <fair-preserve>! There's a stack of cold saucers, and wax lids the size of tables. The secret is plenty of body.
    short: A deep pan of warm jam, about to set.
    ways:
      - knack: float
        text: A wax lid floats, and comes with a gingham sail.
        short: giant wax lids
      - knack: know
        text: Jam sets under a cold saucer. Lay a path of them.
        short: cold saucers
        find: a pot of fast-setting jam
    damage:
      - The rim is crusted with sugar like glass.
      - Everything in the pan is forced through a sieve at the end, no exceptions.
    insults:
      - Setting. You move slower with every word.
      - Wasps adore you. Swat as you speak.
    monster: <A monster> licks the ladle
    second_monster: <A monster> is writing your label
    miss: You slow down, wrinkle and hold your shape.
    drained: It's boiled down a good bit. Thicker, mind.
    flooded: The flood's got in, and it'll never set now. The cook's being held back.
    dropped: <load> has landed in the jam, and we're calling it whole fruit.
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
    text: The gate's across a giant churn of whirling cream, turned by eight bored oxen. A frog fell in once, and kicked until there was butter to stand on. He coaches now.
    short: A deep churn of whirling cream.
    ways:
      - knack: dig-in
        text: Butter takes about an hour. The frog shouts "Knees!"
        short: kicking up butter
        find: a pat of very slippery butter
      - knack: beasts
        text: Turned round, the oxen unwind the whirlpool, and are thrilled.
        short: eight bored oxen
    damage:
      - The paddles come round at chin height.
      - Two dairymaids wait with oak bats, to slap whatever comes out into a brick.
    insults:
      - Your legs keep kicking, froggily.
      - You've turned sour. Find fault with everything.
    monster: <A monster> whirls past in the froth
    second_monster: <A monster> is going off
    miss: You go down the middle, and get a little richer.
    drained: Half the cream's gone, and the oxen have broken into a trot.
    flooded: Your flood's got in. It's skimmed milk now, and the frog's lost hope.
    dropped: <load> has jammed the paddles, and the oxen are having a sit-down.
    clue: Plodding hooves and a thick slosh
    rumour: Turn the churn's oxen round and the cream stops whirling.
    lie: The oxen have the day off, so the churn's quite still.
  - id: tug-of-war
    title: Upper Brink v. Nether Brink
    hazard: drowning
    difficulty: difficult
    setting: rapids
    props: [rope, horse]
    text: A roaring mill stream lies between you and the far bank, and you're at the front of a tug-of-war across it! The other side have a carthorse. Your team has a plan, and will be letting go on three.
    short: A roaring mill race, at the front of a doomed tug-of-war.
    ways:
      - knack: dodge
        text: Jump on three, and the horse twangs you clean over.
        short: jumping on three
      - knack: heave
        text: Nobody has ever tried winning. Their bank is loose, and would come.
        short: actually winning
        find: ten yards of tarred rope
    damage:
      - The rope is tarred, with grit in it.
      - Both villages have always settled it with stones, and you're where the stones meet.
    insults:
      - Arms a foot longer. Let them dangle.
      - You let go of things whenever anyone says "three".
    monster: <A monster> anchors the other side
    second_monster: <A monster> is counting to three
    miss: They let go on two.
    drained: The stream's dropped, so it's further to be dragged before you drown.
    flooded: The stream's in flood, and your team's moved the plan up to two.
    dropped: <load> has landed in midstream, and the horse is lodging an objection.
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
    text: This field is deep, sucking mud, all the way to the gate. Each little flag marks a sunken wagon. There's one firm strip, but the parking boy is saving it for the gentry. It's only a bit soft!
    short: A field of deep mud. The wagons are under it.
    ways:
      - knack: dodge
        text: There's a wagon roof under each flag, going down as you land.
        short: sunken wagon roofs
      - knack: charm
        text: He'd believe in your carriage, given enough clip-clopping.
        short: the gentry's strip
        find: an official-looking tabard
    damage:
      - Somewhere at shin depth is a plough.
      - Latecomers keep arriving, and are being directed to park where you are.
    insults:
      - You pull each foot up with a slurp.
      - You wave people into spaces, with both arms.
    monster: <A monster> is sinking alongside
    second_monster: <A monster> is looking for its cart
    miss: You settle gently into the driving seat of a buried hay cart.
    drained: It's dried out a bit. You can see some of the horses' ears.
    flooded: A flood's been over it, and the boy is parking boats.
    dropped: <load> has been parked in the middle, across two spaces, and bears weight.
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
    text: Honey pours over the only path by the ton, thick enough to drown in. The bees make it when we tell them of a death. We did you this morning, to save a trip. They've made you a lovely wax coffin.
    short: A waterfall of honey. The bees have been told.
    ways:
      - knack: beasts
        text: Tell the bees you're better. They'll stop work to dance.
        short: grieving bees
      - knack: nerve
        text: The coffin is honey-tight, slides well, and fits remarkably.
        short: your wax coffin
        find: a beeswax wreath, with your name
    damage:
      - The honey is full of old stings.
      - Slabs of comb come over the top as big as doors, and about as soft.
    insults:
      - You give directions by waggling your bottom.
      - Your fingers are stuck together. Mittens, basically.
    monster: <A monster> looms through the honey
    second_monster: <A monster> is licking the rocks
    miss: You open your mouth to shout, and it's delicious for ages.
    drained: The honey's down to a trickle, for honey. The bees are getting over you.
    flooded: The flood's joined it, so it's runny honey now, and much quicker.
    dropped: <load> has stuck in the flow, and there's a gap behind it.
    clue: A hive tied with black ribbon
    rumour: Tell the bees you're alive and the honey stops.
    lie: The bees have left, and the honey path's dry.
  - id: seas-share
    title: The Sea's Slice
    hazard: drowning
    difficulty: difficult
    setting: wave
    props: [cake, fork]
    text: The path goes out through the breakers, and you're carrying the sea its slice of harvest cake. It's a six-foot sponge, and very light. Mind, the sea does snatch. Nobody's ever taught it manners.
    short: Breakers, and a slice of cake for the sea. It snatches.
    ways:
      - knack: charm
        text: A firm "What do we say?" and it sits down flat.
        short: teaching it manners
      - knack: float
        text: The slice is six feet long, and has never absorbed anything.
        short: very light sponge
        find: a slab of unsinkable sponge
    damage:
      - Each wave returns some of last year's forks.
      - The surf is full of our old high street, and here comes the forge.
    insults:
      - You snatch things, and have to be told.
      - Crumbs and salt water. Cough mid-word.
    monster: <A monster> wants the icing
    second_monster: <A monster> carries the fork
    miss: The sea decides that you come with the cake.
    drained: The sea's gone out in a sulk, but it'll be back for the icing.
    flooded: Your flood's run down into the sea, and now there's two wanting cake.
    dropped: <load> has been thrown to the sea, which is busy chewing.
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
    text: The way on is up a tunnel, gushing with thick brown leek feed from a home-made valve. Huge roots dangle through the roof. The grower won't say what's in it. Four lodgers he's had, and such a crop!
    short: A tunnel, gushing with a champion grower's secret leek feed.
    ways:
      - knack: dig-in
        text: Hold still among the roots and you're drawn up, into a leek.
        short: thirsty leek roots
      - knack: tinker
        text: The valve is a boot on a hinge. Size nine.
        short: home-made valve
        find: a flask that makes things grow
    damage:
      - Belt buckles come rattling down the pipe.
      - A splash makes toenails grow a foot a minute, boots or no boots.
    insults:
      - Cress in your ears. Trim it as you talk.
      - Your nose has doubled. Steer it round things.
    monster: <A monster> thrives in the outflow
    second_monster: <A monster> has come about the room
    miss: You are delivered, a little at a time, to the leeks.
    drained: The feed's running low. He's put a card up for another lodger.
    flooded: A flood's watered it down, and the leeks are sucking crossly.
    dropped: <load> has come through the roof, and is damming the worst of it.
    clue: Leeks as tall as poplars
    rumour: The leek roots in the feed tunnel will suck you right up and out.
    lie: Gudgeon gives his leeks nothing but rainwater and kind words.
  - id: toffee
    title: Toffee Anything
    hazard: drowning
    difficulty: difficult
    setting: vat
    liquid: brown
    props: [toffee apple, cat]
    text: A cauldron of toffee lies between you and the gate! It's brittle on top, darkest where it's burnt, and deep and gluey below. Do take a stick, they're ten feet long. Apples, onions, the odd cat, we'll dip it.
    short: Brittle toffee, with deep warm goo beneath.
    ways:
      - knack: know
        text: The burnt part bears weight. Follow the smell of regret.
        short: the burnt streak
      - knack: dodge
        text: Two sticks make stilts. Stand still and they're part of it.
        short: ten-foot sticks
        find: a sticky ten-foot pole
    damage:
      - The crust is cracking into long brown daggers.
      - Every smear sets hard, and the stallholder is ready with her little hammer.
    insults:
      - Jaws glued. Talk through your teeth.
      - It set while you were looking silly. Hold that.
    monster: <A monster> stands freshly dipped
    second_monster: <A monster> is being sprinkled
    miss: Only the stick shows. A child points at it hopefully.
    drained: The goo's run out from under, mostly. The crust sounds ever so hollow.
    flooded: The flood's crazed the crust all over. Listen to it tinkle!
    dropped: <load> has set in the middle, and we've put a stick in it.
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
    text: A ninety-foot drop cuts across the path, with only bunting and a washing-line pulley going over. That half of the fair came away on Tuesday, and the bunting's all that holds it on. The girls do a lovely knot.
    short: Bunting over a ninety-foot gap, holding the fair on.
    ways:
      - knack: heave
        text: Haul on the bunting, and that half of the fair comes back.
        short: hauling the fair in
      - knack: tinker
        text: Enough pegs, and a person goes over with the sheets.
        short: washing-line pulley
        find: a bag of giant clothes pegs
    damage:
      - The flags are tin, for the weather.
      - The line twangs whenever the cliff shifts, and whips everyone on it like cream.
    insults:
      - Strung out like bunting. Keep your arms spread.
      - Your drawers are flying up there. Salute them.
    monster: <A monster> is unpicking the knot
    second_monster: <A monster> is adding more flags
    miss: You go down past red, white, blue, red, white, gulls.
    flooded: Your flood's shrunk the bunting, and it's humming like anything.
    dropped: <load> has wedged in the gap, and we're putting a stall on it.
    clue: Little flags, stretched very tight
    rumour: The washing line by the bunting takes people, well pegged.
    lie: There's a proper footbridge behind all that bunting.
  - id: maypole
    title: Round the Pole
    hazard: falling
    difficulty: difficult
    setting: perch
    props: [maypole]
    text: The path's gone, so you'll dance round the maypole to the other side. Half of every circle is over a long drop! The ribbons weave a net, and the pole's loose. We've not changed the steps, only the dancers.
    short: A maypole dance, half of it over the sea.
    ways:
      - knack: dodge
        text: Over, under, over, and there's a hammock by the second chorus.
        short: ribbons woven to net
        find: twenty feet of strong ribbon
      - knack: heave
        text: One shove, and nine centuries of tradition is a footbridge.
        short: the loose pole
    damage:
      - The ribbons are wired, and tighten on fingers.
      - Each turn is shorter and faster, and the pole has face-shaped dents.
    insults:
      - You skip everywhere, grimly.
      - Plaited. Your arms and legs are crossed.
    monster: <A monster> skips the other way
    second_monster: <A monster> is Queen of the May
    miss: You do the bit where everyone lets go and claps.
    flooded: A flood's had some more of the edge. It's two-thirds of every circle now.
    dropped: <load> has caught on the cliff, and gives you one step in the middle.
    clue: Skipping feet, then none, then feet
    rumour: The maypole's loose, and just long enough to make a bridge.
    lie: They've moved the maypole well back from the edge.
  - id: cheese-roll
    title: Rolling the Cheese
    hazard: falling
    difficulty: difficult
    setting: downhill
    props: [cheese, badger]
    text: The gate's at the bottom of two hundred feet of wet grass, nearly sheer, with one badger's burrow. Other villages chase a cheese downhill. Here, the cheese chases you! She's four tons, even allowing for the holes.
    short: A sheer hill, and a four-ton cheese behind you.
    ways:
      - knack: dig-in
        text: The burrow takes one more, if the badger breathes in.
        short: badger's burrow
      - knack: nerve
        text: Stand exactly where a hole will come down, and ride inside.
        short: holes in the cheese
        find: a wedge of very hard cheese
    damage:
      - The rind is studded, for grip.
      - A dozen little cheeses follow their mother down, and they go for the ankles.
    insults:
      - You keep looking behind you for cheese.
      - Rolled thin. You curl up at the edges.
    monster: <A monster> runs on the cheese
    second_monster: <A monster> has brought crackers
    miss: You go head over heels, and then cheese over head.
    flooded: The flood's been down the hill. The cheese likes it soft.
    dropped: <load> has stuck in the hillside, and the cheese will have to go round.
    clue: A rumble, smelling of rind
    rumour: There's a badger's burrow on the cheese hill. Duck in.
    lie: The cheese hill's a gentle stroll, and the cheese goes first.
  - id: runner-bean
    title: Longest Runner Bean
    hazard: falling
    difficulty: difficult
    setting: ladder
    props: [scissors, pea]
    text: The only ladder down this cliff is Miss Pym's prize bean, eighty feet long, with big furry pods. Her sister's hangs beside it, and is seventy-nine. Her sister is just behind you with the scissors.
    short: An eighty-foot bean down the cliff, and a rival with scissors.
    ways:
      - knack: climb
        text: Nobody's cutting the sister's bean. It ends a foot too soon.
        short: the second-best bean
      - knack: nerve
        text: Zipped into a pod, a person can be dropped any distance. Probably.
        short: fur-lined pods
        find: a fur-lined bean pod
    damage:
      - The bean's strings cut like cheese wire.
      - Ripe pods are going off, firing beans the size of cobblestones.
    insults:
      - You flinch at anything like a snip.
      - Still in the pod. Only your face shows.
    monster: <A monster> is measuring the bean
    second_monster: <A monster> is sharpening the scissors
    miss: Snip. Her sister's bean is now the longest.
    flooded: Your flood's watered both beans. They're neck and neck, and slimy.
    dropped: <load> has snagged halfway down, and makes a landing. Both sisters claim it.
    clue: Scissors, opening and closing
    rumour: Take the second-best bean down the cliff. Nobody's cutting that one.
    lie: The Pym sisters are devoted. That bean's as safe as stairs.
  - id: beating-bounds
    title: Beating the Bounds
    hazard: falling
    difficulty: difficult
    setting: ledge
    props: [goat, map]
    text: The footpath along the cliff is three inches wide, very high, and in places a memory. We must walk it yearly, or lose the right. The map's quite definite, and the goat's never missed. You lead!
    short: Three inches of crumbling cliff path, in places a memory.
    ways:
      - knack: know
        text: Read out the by-law, and the path is obliged to be there.
        short: the definitive map
        find: a map that must be obeyed
      - knack: beasts
        text: The goat remembers it so well that it holds her. Keep close.
        short: the parish goat
    damage:
      - The only handrail is gorse.
      - At each boundary stone the leader is bumped on it, headfirst, so as to remember.
    insults:
      - You put one foot exactly before the other. Always.
      - You insist on your right of way.
    monster: <A monster> claims right of way
    second_monster: <A monster> has brought a flask
    miss: You follow the path faithfully to where it now is.
    flooded: A flood's had two of the three inches.
    dropped: <load> has lodged in the biggest gap, and been added to the map.
    clue: A stile, with sky behind it
    rumour: Follow the goat on the old footpath, even where there isn't one.
    lie: The old footpath's on the map, so it must be there.
  - id: open-cottage
    title: Open Cottages
    hazard: falling
    difficulty: difficult
    setting: stairs
    props: [cottage, carpet]
    text: The path goes down through a cottage, which hangs off the cliff by its ivy. The stairs stop forty feet short of the ledge. The owner's only opened it to show off her carpet, and has plenty more, rolled up.
    short: A cottage hung over the cliff, with dangling stairs.
    ways:
      - knack: climb
        text: Ivy goes all the way, past her pantry. Don't look in.
        short: the ivy
      - knack: charm
        text: Doubt the pattern repeats, and she unrolls it to the ledge.
        short: her pride, the carpet
        find: a long offcut of carpet
    damage:
      - Her ornaments come too, all shepherdesses, all pointy.
      - The cottage is tilting, and the mangle has reached the top of the stairs.
    insults:
      - You wipe your feet before every step.
      - You admire everything, and ask what it cost.
    monster: <A monster> fills the landing
    second_monster: <A monster> is pricing the ornaments
    miss: The stair carpet pays out like a tongue, with you on the tip.
    flooded: The flood's been through, without wiping its feet, and she's beside herself.
    dropped: <load> has come through the thatch, and lowered the cottage twenty feet.
    clue: A doormat, and a chimney below it
    rumour: Doubt the carpet in the hanging cottage, and its owner unrolls it.
    lie: Widow Gammage's cottage is the most solid in the village.
  - id: gingerbread-bridge
    title: Novelty Bakes
    hazard: falling
    difficulty: difficult
    setting: span
    props: [gingerbread, piping bag]
    text: The bridge over this deep gully is all gingerbread, with liquorice ropes. There's icing left over. Isn't it clever? We threw the real one away. Only it's drizzling, and school's just out.
    short: A high gingerbread bridge. It's drizzling, and being eaten.
    ways:
      - knack: tinker
        text: Royal icing sets like cement, and can be piped ahead of you.
        short: spare royal icing
      - knack: climb
        text: No child will touch the liquorice. It'll be there for ever.
        short: liquorice ropes
        find: a liquorice rope
    damage:
      - The rocks below are peanut brittle, and rocks.
      - Barley-sugar girders keep snapping, into points.
    insults:
      - Dunked. Bits of you droop without warning.
      - You nibble whatever you are holding.
    monster: <A monster> nibbles the far end
    second_monster: <A monster> is dunking a plank
    miss: The middle has been dunked.
    flooded: Your flood's been over the bridge, and it's more of a pudding.
    dropped: <load> has stuck in the gully, and props up the soggiest part.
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
    text: Nobody passes until you've all agreed on the bonniest baby, and a crack opens under you with every cross word. They're identical, and each mother has had a word with one of you. One needs changing. One's a piglet.
    short: Identical babies, and you must all agree on one.
    ways:
      - knack: beasts
        text: Nobody's mother is offended by losing to the piglet.
        short: piglet in a bonnet
      - knack: nerve
        text: Whoever changes that one earns the casting vote, and silence.
        short: the unchanged baby
        find: a giant safety pin
    damage:
      - The rattles are lead, and within easy reach.
      - It comes to prams at twenty paces, and the losing mothers see to the survivors.
    insults:
      - You sulk, with your lip out.
      - You address your friends in baby talk.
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
    text: The door's at the bottom of the lucky dip, under two hundred feet of dry bran. The prizes are mostly peashooters. If something squeezes your hand, that's last year's customer, and he knows his way about.
    short: Two hundred feet of bran, with the door at the bottom.
    ways:
      - knack: nerve
        text: Squeeze back. He has a tunnel, and wants so much to talk.
        short: last year's hand
      - knack: tinker
        text: Peashooters push together into a breathing tube. Take the peas out.
        short: prize peashooters
        find: a bundle of peashooters
    damage:
      - Somebody has donated a gross of fish hooks.
      - The bran is kept fluffy by a big iron screw, and everybody goes past it.
    insults:
      - Gift-wrapped. You rustle, and have a bow on.
      - Labelled Booby Prize. Apologise to whoever gets you.
    monster: <A monster> lies gift-wrapped within
    second_monster: <A monster> is rummaging
    miss: You breathe in, and get a whole year's roughage.
    drained: A hundred feet of bran's run out. He says it's lovely and airy.
    flooded: A flood's got in, and it's swelling. Well, it's ever so good for you.
    dropped: <load> has sunk through the bran, leaving a shaft. Somebody'll win that.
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
    text: Our prize tomato has swallowed the path, so it's a quarter mile through hot, airless pulp! There's one big wormhole. It's swallowed the school too, where lessons continue, with the windows shut. That thudding? They all do that.
    short: A quarter mile of hot, throbbing tomato.
    ways:
      - knack: dig-in
        text: The wormhole goes most of the way. The rest is eating.
        short: one big wormhole
      - knack: know
        text: There's air in the school, for anyone who can do fractions.
        short: the swallowed school
        find: a stick of school chalk
    damage:
      - The pips are as sharp as ploughshares.
      - Every thud squeezes the whole fruit, and it's full of iron railings.
    insults:
      - Red for life. Deny that you're blushing.
      - You bruise easily. Ask people not to squeeze.
    monster: <A monster> ripens in the middle
    second_monster: <A monster> is late for school
    miss: Jelly closes round you. In spring you may come up.
    drained: A lot of juice has run out. It's more of a purée now.
    flooded: It's soaked up a flood, and put on another street.
    dropped: <load> has gone right through it, and left a tunnel.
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
    text: "Hot chutney fills the quarry, a mile across, and the gate's on the other side. Whatever doesn't win a prize goes in: marrows, ponies, the second-best brass band. Their big drum's still afloat. You haven't a rosette, have you?"
    short: A mile of hot chutney, made from everything that lost.
    ways:
      - knack: float
        text: The big drum seats three. The drummer carries on.
        short: the big drum
      - knack: charm
        text: It spits out winners. Give an acceptance speech.
        short: claiming to have won
        find: a First Prize rosette
    damage:
      - Trombones shoot up out of the bubbles.
      - Everything's chopped on the way in, by a row of grannies who don't look up.
    insults:
      - You say "It's the taking part", and twitch.
      - You swallowed a cornet. Toot.
    monster: <A monster> stews among the losers
    second_monster: <A monster> came a close third
    miss: You sink among the runners-up, and begin to mature.
    drained: It's gone down a lot. You can see the tops of the trombones.
    flooded: The flood's gone in. Well, it hadn't won anything.
    dropped: <load> came nowhere in its class, and makes a good island.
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
    text: You're inside a hill-sized hourglass, sinking in poppy seed, with the way out at the bottom. The whole thing tilts on one little ratchet. A loaf like a barge swirls by. It measures our year, and doesn't it make you sleepy?
    short: A giant hourglass of poppy seed, swirling sleepily away.
    ways:
      - knack: tinker
        text: Slip the ratchet halfway and the year lies down flat.
        short: the hourglass's ratchet
      - knack: float
        text: The loaf rides the swirl, and gains a lovely topping.
        short: barge-sized harvest loaf
        find: a pinch of knockout poppy seed
    damage:
      - The glass is chipped all round the neck.
      - Forty farmhands are waiting to turn the whole thing over, contents and all.
    insults:
      - You nod off in the middle of…
      - Seeds in your teeth. Keep working at them.
    monster: <A monster> spirals drowsily past
    second_monster: <A monster> is counting down
    miss: You have a little lie-down, and the year closes over you.
    drained: Most of the year's run out. It'll be dark by four.
    flooded: Your flood's got in, and the year is coming through in lumps.
    dropped: <load> has jammed the neck, and it's going to be Tuesday for a bit.
    clue: A vast, sleepy hiss
    rumour: The harvest loaf floats on the poppy seed in the hourglass.
    lie: The big hourglass has months to go. It's hardly moving.
  - id: big-wheel
    title: The Big Wheel
    hazard: falling
    difficulty: awesome
    setting: big-wheel
    props: [ticket]
    text: The only way down the cliff is the big wheel, which has come off its stand and is bowling down it. The seats stay level, and the brake's still on the hub. We're still selling tickets!
    short: The big wheel, loose and bowling down the cliff.
    ways:
      - knack: dodge
        text: Each seat stands still for an instant, at the bottom.
        short: boarding a seat
      - knack: tinker
        text: The brake works. It has just never been connected to anything.
        short: the unconnected brake
        find: a long iron brake handle
    damage:
      - The spokes slice like a bacon machine.
      - The wheel has picked up the scythe display, and brings it round for everyone.
    insults:
      - You rise and sink as you talk.
      - You wave each time you see the same person.
    monster: <A monster> rocks the top seat
    second_monster: <A monster> is checking tickets
    miss: You get a wonderful view, a close view, a wonderful view, a close view.
    flooded: A flood's caught it, so it's a water wheel now, and faster.
    dropped: <load> has landed in a seat, and the wheel's going with a limp.
    clue: Organ music, going past downwards
    rumour: Every seat on the runaway wheel stops dead at the bottom. Hop on.
    lie: The big wheel's bolted down and stops for you to get on.
  - id: test-strength
    title: Test Your Strength
    hazard: falling
    difficulty: awesome
    setting: perch
    props: [strength tester, mallet]
    text: The path goes on from the top of this pole, six hundred feet up. You stand on the plank, and Big Susan hits the other end with a mallet! The pole's notched all the way. Coming down isn't her department.
    short: A plank, a mallet, and a bell six hundred feet up.
    ways:
      - knack: climb
        text: The notches run from "Weedy" to "Steady On", a foot apart.
        short: the notched pole
      - knack: heave
        text: Susan has never had a go. Send her up with a rope.
        short: borrowing the mallet
        find: Big Susan's second-best mallet
    damage:
      - The bell is generally rung with the head.
      - Susan takes a practice swing first, just about where your toes are.
    insults:
      - The pointer said Damp Lettuce. Shake hands like one.
      - You hit the bell. Your head still says "Ding".
    monster: <A monster> hangs from the bell
    second_monster: <A monster> is holding Susan's coat
    miss: You see three counties, then two, then one, then a daisy.
    flooded: The flood's wet the mallet, and Susan can't answer for her aim.
    dropped: <load> has landed on the plank. It's good for one free go, halfway.
    clue: A thud, a dwindling cry, a ding
    rumour: Big Susan would love a go on her own plank. Borrow the mallet.
    lie: Big Susan's got a bad shoulder. She'll barely lift you.
  - id: balloon
    title: Balloon Rides, One Way
    hazard: falling
    difficulty: awesome
    setting: dangling
    props: [cow, basket]
    text: The only way over the bay is in a basket, a mile up, hanging from a cow by one frayed rope. She got into the beans, and up she went, before milking! Is she hissing?
    short: A basket under an inflated cow, a mile up. She's hissing.
    ways:
      - knack: beasts
        text: Milk her to go up. Pat her back to come down.
        short: milking for height
        find: a cheese lighter than air
      - knack: nerve
        text: Somebody could put a thumb over the hiss.
        short: stopping the leak
    damage:
      - She kicks, and the basket's in range.
      - She'll go down like any balloon, in loops, and the district is all steeples.
    insults:
      - You moo on the way into words.
      - Everybody thinks that the hissing is you. Blame cows.
    monster: <A monster> has brought a pin
    second_monster: <A monster> is feeding her beans
    miss: The halter parts. The cow, lightened, goes over the moon.
    flooded: Your flood's soaked the cow, and she's flying very low and sullen.
    dropped: <load> has snagged her tether, and hauled her down to a sensible height.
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
    text: The path goes through a barley maze with no field under it, just dangling roots and a thousand-foot drop. The soil fell into the sea last month. The barley hasn't noticed, so do keep your voices down.
    short: A barley maze with no field under it.
    ways:
      - knack: charm
        text: It stays up while everyone remarks on the lovely firm soil.
        short: keeping the barley ignorant
      - knack: climb
        text: From underneath, by the roots, it isn't even a maze.
        short: the dangling roots
        find: a sheaf that stays up
    damage:
      - The reapers left their sickles in the roots.
      - Harvesting has begun regardless, and the blades go by at shin height.
    insults:
      - You whisper, and compliment the ground.
      - Labelled LOST CHILD. Ask grown-ups for help.
    monster: <A monster> rustles one row over
    second_monster: <A monster> has been lost for weeks
    miss: You find the quick way out of the maze.
    flooded: A flood's gone straight through, and the barley's starting to wonder.
    dropped: <load> is lying in the barley, which thinks that proves there's a field.
    clue: Gulls flying up out of barley
    rumour: The barley maze stays up as long as you praise the soil.
    lie: Keep turning left in the barley maze and you're on solid ground.
