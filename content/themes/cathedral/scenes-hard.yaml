scenes:
  - id: tide-service
    title: The Tide Attends Evensong
    hazard: drowning
    difficulty: difficult
    setting: wave
    props: [pew, door]
    text: The sea is thundering up the aisle at you, and the way out is the door it came in by. It has not missed a service in three centuries. It knows when to kneel, and keeps clear of the squire's pew.
    short: The sea, thundering up the aisle for evensong.
    ways:
      - knack: know
        text: It kneels at "Let us pray", whoever says it.
        short: the order of service
      - knack: dig-in
        text: The squire's box pew stays dry. The sea knows its place.
        short: the squire's pew
        find: the squire's visiting card
    damage:
      - The brass lectern comes too, beak first.
      - The wave has brought a load of shingle for the collection, and gives generously.
    insults:
      - You go in and out, like the tide.
      - You stand, sit and kneel at the wrong times.
    monster: <A monster> surfs in late
    second_monster: <A monster> is holding the door for it
    miss: You are shown firmly to a pew, and held there.
    drained: It is low tide. Only the keener waves have come.
    flooded: The flood has come to join the sea. They are sharing a hymn book.
    dropped: <load> has landed in the aisle, and the sea must file round it.
    clue: Great doors bulging inwards
    rumour: Say "Let us pray" and the sea in the west aisle kneels.
    lie: The west doors have kept out every tide since they were blessed.
  - id: anointing-oil
    title: Generously Anointed
    hazard: drowning
    difficulty: difficult
    setting: barrel
    liquid: gold
    props: [crown, orb]
    text: Deep, thick coronation oil fills the passage to the door, and nothing common floats in it. Spare golden orbs bob about. Enough was laid down for ten thousand kings, the year before the republic.
    short: A deep cask of thick coronation oil.
    ways:
      - knack: charm
        text: The oil bears up royalty, and has only your word for it.
        short: claim to be royal
      - knack: float
        text: Orbs are hollow, like so much of it. Take two.
        short: hollow orbs
        find: a hollow golden orb
    damage:
      - Spare crowns hang in the oil, points outward.
      - Sceptres have been left in to soak, business end up, at rib height.
    insults:
      - Crowned by accident. Call yourself "we".
      - So oily that you slide off your own elbows.
    monster: <A monster> wallows in state
    second_monster: <A monster> has a rival claim
    miss: Your reign is brief, and conducted vertically downwards.
    drained: All but a few dynasties have drained away.
    flooded: Your flood has got in under the oil, like a peasants' revolt.
    dropped: <load> floats in the middle, and must therefore be king.
    clue: Myrrh, and a greasy door handle
    rumour: The coronation oil holds up anyone who claims, firmly, to be royal.
    lie: You bob like a cork in the coronation oil.
  - id: gargoyle-court
    title: Where the Gargoyles Point
    hazard: drowning
    difficulty: difficult
    setting: spout
    props: [gargoyle, bucket]
    text: Two hundred gargoyles are spouting rain into this deep basin, and the door is across it. They sit close together round the wall, on rusty swivels. Through an error in the plans, they all face indoors.
    short: A churning basin, under two hundred gargoyles spouting indoors.
    ways:
      - knack: climb
        text: Nostril by nostril, the gargoyles go all the way round.
        short: gargoyles' nostrils
        find: a stone nose
      - knack: heave
        text: Wrenched round, they spit into each other. They've always wanted to.
        short: rusty swivels
    damage:
      - Slates come down with the water.
      - The older gargoyles are losing their teeth, at speed, a pound at a time.
    insults:
      - Your face has stuck like a gargoyle's.
      - You spray when you speak.
    monster: <A monster> crouches among the spouts
    second_monster: <A monster> is pulling faces back
    miss: You look up with your mouth open.
    drained: The basin is half empty, and the gargoyles are clearing their throats.
    flooded: A flood has reached the gutters. The gargoyles' eyes are bulging.
    dropped: <load> sits in the basin, being spat on, and can be stood on.
    clue: Gargling, from many throats
    rumour: The indoor gargoyles swivel. Turn them to spit into each other.
    lie: The gargoyle court is the one place that stays dry in rain.
  - id: labyrinth
    title: The Meditative Labyrinth
    hazard: drowning
    difficulty: difficult
    setting: whirlpool
    props: [maze, candlestick]
    text: Between you and the door is a sunken maze, now a whirlpool. Pilgrims walked it in a thoughtful hour. Since the middle stone came out, the water does it in six seconds, ignoring the dead ends. The stone leans nearby.
    short: A whirlpool that used to be the prayer maze.
    ways:
      - knack: know
        text: Water never takes a wrong turning, so the dead ends are dry.
        short: dry dead ends
        find: a pilgrim's ball of thread
      - knack: heave
        text: The middle goes back in. It's granite, and says BE STILL.
        short: the missing middle
    damage:
      - Loose tiles come round like thrown plates.
      - An iron candlestand has been circling since spring, and takes the inside lane.
    insults:
      - You approach everything in a spiral.
      - You had one great insight, about cheese. Share it.
    monster: <A monster> comes round again
    second_monster: <A monster> is finding itself
    miss: You reach the still centre of all things, and go down it.
    drained: With less water, it takes nine seconds, and is almost contemplative.
    flooded: The flood has joined in, and got the record down to four seconds.
    dropped: <load> has reached the centre, and is blocking most of it.
    clue: A tremendous, continuous slurp
    rumour: The labyrinth's dead ends are dry. The water never goes wrong.
    lie: Follow the labyrinth to its centre and you come out somewhere lovely.
  - id: charity-gruel
    title: Relief of the Poor
    hazard: drowning
    difficulty: difficult
    setting: quicksand
    liquid: grey
    props: [bowl, ladle]
    text: Gruel lies deeper than your hat from here to the door, setting hard at the edges. It is made daily for the deserving poor, and the trustees guard every drop. In two centuries, nobody has been found deserving.
    short: Two centuries of deep gruel. No poor were found deserving.
    ways:
      - knack: charm
        text: Look undeserving enough, and the trustees whisk it all away from you.
        short: the trustees
      - knack: dig-in
        text: The oldest gruel has set, and can be tunnelled with a spoon.
        short: set gruel
        find: a slab of set gruel
    damage:
      - The crust breaks into edges like slate.
      - Today's ration arrives from overhead, with the bread, and the bread is eighty years old.
    insults:
      - You cup your hands and ask for more.
      - So pitiful that you cough after every request.
    monster: <A monster> waits with a bowl
    second_monster: <A monster> is filling in the form
    miss: The gruel takes you in, as it never did anyone else.
    drained: Some gruel has leaked away. The trustees fear that it may reach the poor.
    flooded: Your flood has thinned the gruel. The trustees wish they had thought of it.
    dropped: <load> has been donated from above, and makes an island.
    clue: Cold oats and disapproval
    rumour: Ask for gruel, undeservingly, and the trustees snatch it from your path.
    lie: The poor have eaten the almonry bare. You can walk straight through.
  - id: frozen-hymn
    title: The Heating Is Adequate
    hazard: drowning
    difficulty: difficult
    setting: ice
    props: [icicle, radiator]
    text: You must cross this chapel on thin ice, over a racing current. Last winter's hymns hang frozen in the air above. There is one radiator, and it is colder than anything else. Coats are considered showy.
    short: Thin ice over a racing current. Coats are considered showy.
    ways:
      - knack: climb
        text: A hymn can be crossed hand over hand. Warm fingers restart it.
        short: frozen hymns
        find: a frozen high note
      - knack: tinker
        text: Turn the heating up, and the ice thickens at once.
        short: the radiator
    damage:
      - Frozen high notes drop, point first.
      - A whole anthem hangs overhead in splinters, and one warm breath would bring it down.
    insults:
      - Your words freeze, and come out late.
      - You hug yourself, and say that it's quite mild.
    monster: <A monster> follows beneath the ice
    second_monster: <A monster> says it's quite mild
    miss: You tour the chapel from underneath, quickly.
    drained: The water has dropped, leaving some air under the ice. It is colder.
    flooded: A flood has run over the ice, and is thinking about setting.
    dropped: <load> has gone halfway through the ice, and frozen in, quite firm.
    clue: Frost on the keyhole
    rumour: Turn up the north chapel's radiator and the ice gets thicker.
    lie: The north chapel is frozen solid right down to the tiles.
  - id: undercroft-river
    title: A Slight Seepage
    hazard: drowning
    difficulty: difficult
    setting: rapids
    props: [salmon, saucer]
    text: A river thirty feet wide, white with fury, runs between you and the cellar door. Tombs stick up out of it, and salmon leap. The clergy call this a slight seepage. A saucer has been put down.
    short: A raging indoor river. A saucer has been put down.
    ways:
      - knack: dodge
        text: From tomb to tomb is one leap. Mind the effigies' noses.
        short: tombs in midstream
        find: an effigy's stone mitten
      - knack: beasts
        text: The salmon go up in a body, and never notice a passenger.
        short: leaping salmon
    damage:
      - Tombstones tumble along the bed.
      - The salmon are running, forty pounds apiece, at exactly the height of your face.
    insults:
      - You call every disaster "slight".
      - You gape like a salmon between words.
    monster: <A monster> guards the saucer
    second_monster: <A monster> is dabbing at it
    miss: You are carried off through four side chapels and a cupboard.
    drained: The river is down by half. The clergy give the credit to the saucer.
    flooded: The river has doubled. A second saucer has been sent for.
    dropped: <load> has lodged between two tombs, and nearly makes a bridge.
    clue: A roar, and one small mop
    rumour: The salmon in the undercroft will carry you over. Grab a big one.
    lie: The undercroft leak is a drip. One saucer takes care of it.
  - id: collection
    title: The Retiring Collection
    hazard: drowning
    difficulty: difficult
    setting: drift
    liquid: gold
    props: [button, plate]
    figurative: greed
    text: The roof fund is a deep, sliding lake of buttons, with the door beyond. Far down is one real coin, and you long to dive for it. The accounts are displayed on an enormous collection plate.
    short: "The roof fund: a lake of buttons, and one real coin."
    ways:
      - knack: float
        text: The plate is always passed along, whatever is sitting in it.
        short: collection plate
        find: a fistful of gilt buttons
      - knack: know
        text: The accounts show that the coin is owed to eleven people.
        short: the accounts
    damage:
      - The pennies are clipped as sharp as razors.
      - Mousetraps are mixed in, one to the handful, by a treasurer who knows people.
    insults:
      - You jingle. Walk as if you didn't.
      - You pass your hat round after speaking.
    monster: <A monster> holds out the plate
    second_monster: <A monster> is making change
    miss: You see it glint, just a little further down. It is a button.
    drained: Most of the fund has drained away. The treasurer is on holiday.
    clue: Chinking, a little too dull
    rumour: Sit in the collection plate and you're passed right across the roof fund.
    lie: The roof fund is solid gold, and you can help yourself.
  - id: bell-ropes
    title: Change Ringing
    hazard: falling
    difficulty: difficult
    setting: swing
    props: [bell, rope]
    text: This room has no floor, only eight bell ropes to swing across on, sixty feet up. They rise and fall in an order chalked on the wall. The last bell is called Old Malice, and pulls back.
    short: Eight bell ropes and no floor. The last one pulls back.
    ways:
      - knack: know
        text: By the chalk, each rope arrives just as the last one leaves.
        short: the chalked order
      - knack: heave
        text: Out-pull Old Malice once, and he'll fling you wherever you like.
        short: Old Malice
        find: a length of fluffy bell rope
    damage:
      - The ropes are wire, under the fluffy part.
      - Every rope runs up into its bell, and several bells are short of a clapper.
    insults:
      - Your head rings. End each sentence with "Bong".
      - Your arms keep going up by turns.
    monster: <A monster> dangles from the treble
    second_monster: <A monster> is ringing for help
    miss: The rope goes up, you go down, and the bell tolls for it.
    flooded: The flood has come down the ropes, and left them like wet eels.
    dropped: <load> is tangled in the middle ropes, and makes a landing.
    clue: Bells, and a scream between them
    rumour: The order of the bell ropes is chalked on the wall. Follow it.
    lie: The ringers have laid a lovely new floor in the tower.
  - id: whispering-gallery
    title: The Whispering Gallery
    hazard: falling
    difficulty: difficult
    setting: ledge
    props: [cherub, dome]
    text: A six-inch ledge runs round the dome to the far door, ninety feet up, under a row of stone cherubs. The echo keeps every visitor's last word, just where they said it. It is "Oh".
    short: The dome's narrow ledge, among previous visitors' last words.
    ways:
      - knack: nerve
        text: Each "Oh" marks a loose stone. Listen to every one, closely.
        short: last words
      - knack: climb
        text: The cherubs have ears like jug handles, for this very reason.
        short: frieze of cherubs
        find: a cherub's ear, like a handle
    damage:
      - Pigeon spikes line the only handhold.
      - One old scream has been gathering speed for years, and now hits like a plank.
    insults:
      - You whisper everything, twice.
      - You begin each remark with a small, falling "Oh".
    monster: <A monster> breathes from directly opposite
    second_monster: <A monster> is whispering about you
    miss: A voice at your ear says "Step back a bit", and you do.
    flooded: Your flood has washed the ledge. The splash is still going round.
    dropped: <load> has wedged across the dome, and cuts off the worst of the curve.
    clue: A faint, circling "Oh"
    rumour: In the Whispering Gallery, each "Oh" marks a loose stone.
    lie: The Whispering Gallery is so wide that couples stroll round it.
  - id: painted-heaven
    title: Heaven, Unfinished
    hazard: falling
    difficulty: difficult
    setting: ladder
    props: [ladder, paintbrush]
    text: The way on is a hatch in the ceiling, up seventy feet of rotten ladder, past glue pots and wet plaster. A painter was doing Heaven up there. It is serene as far as the ninth god, then one long downward stroke.
    short: The rotten ladder that ended the ceiling painter.
    ways:
      - knack: tinker
        text: His glue and brush handles will make new rungs. He'd meant to.
        short: glue and brushes
        find: a pot of painter's glue
      - knack: dig-in
        text: Wet plaster takes a fist nicely. Choose minor saints.
        short: wet plaster
    damage:
      - Jars of palette knives wait at the bottom.
      - Plaster cherubs are coming loose overhead, each with a forehead like an anvil.
    insults:
      - Painted as a cherub. Puff out your cheeks.
      - A crick in the neck. Address the ceiling.
    monster: <A monster> poses among the clouds
    second_monster: <A monster> is touching up its portrait
    miss: You add a second stroke beside the first.
    flooded: A flood has come through Heaven, and the gods are running down the ladder.
    dropped: <load> has fallen out of Heaven, and props the ladder nicely.
    clue: A blue streak down the wall
    rumour: The plaster by the painter's ladder is wet enough to punch holds in.
    lie: The ceiling painter retired happily, and left a very sound ladder.
  - id: ascension-machine
    title: Ascensions on the Hour
    hazard: falling
    difficulty: difficult
    setting: dangling
    props: [cloud, dove]
    text: You must be winched eighty feet to the roof door, in a wicker cloud, on a fraying rope. It comes with a harp and four hundred doves. It used to lift a choirboy on feast days. The last one stayed.
    short: A wicker cloud that rises to the roof, on fraying rope.
    ways:
      - knack: beasts
        text: Four hundred doves, tied on, still go up at the word "Lo".
        short: trained doves
      - knack: tinker
        text: The harp strings will splice the rope, and warn you, in tune.
        short: harp strings
        find: a spare harp string
    damage:
      - Tin sunbeams stick up from the floor.
      - The gates of Heaven are sheet iron, and open downwards.
    insults:
      - Tiny compulsory wings. Flap them when you speak.
      - You start everything you say with "Lo".
    monster: <A monster> is the counterweight
    second_monster: <A monster> is dressed as an angel
    miss: The cloud continues to Heaven. Its bottom, and yours, do not.
    flooded: The cloud has taken in a flood, and is raining, and is much heavier.
    dropped: <load> has caught on the rope's other end, and is an excellent counterweight.
    clue: Creaking wicker, a drifting feather
    rumour: Say "Lo" and the doves will lift the wicker cloud for you.
    lie: The wicker cloud once lifted the Archbishop and his horse.
  - id: leap-of-faith
    title: The Bridge of Faith
    hazard: falling
    difficulty: difficult
    setting: bridge
    props: [plank, mitre]
    text: A rope bridge crosses to the far door, fifty feet up. It has one plank for each thing that the church still believes. There are five left, and the bishops are meeting within earshot. The ropes are mere tradition.
    short: A high bridge that loses a plank per abandoned doctrine.
    ways:
      - knack: charm
        text: Shout a point of order, and nothing is decided for years.
        short: the bishops' meeting
      - knack: climb
        text: Being only tradition, the ropes will long outlast the planks.
        short: ropes of tradition
        find: a plank, no longer believed in
    damage:
      - Discarded doctrines lie below, nails upward.
      - Old planks are being reinstated without warning, from above, nails first.
    insults:
      - You believe anything you are told.
      - Declared a heresy. Recant whatever you just said.
    monster: <A monster> blocks the third plank
    second_monster: <A monster> is taking it all literally
    miss: A distant show of hands, and the plank beneath you was only a metaphor.
    flooded: The flood has swept the bridge. The bishops are debating whether it was literal.
    dropped: <load> has jammed in the widest gap, and been accepted as doctrine.
    clue: Far-off debate, then a clatter
    rumour: Shout a point of order and the Bridge of Faith keeps its planks.
    lie: The Bridge of Faith is as complete as the day it was built.
  - id: ossuary
    title: Our Former Congregation
    hazard: falling
    difficulty: difficult
    setting: stack
    props: [skull, label]
    tags: [corpses]
    text: The door is at the top of forty feet of loose skulls, each with a label and two finger holes. They are stacked in order of social standing. The gentry wobble, and the poor are carrying everything.
    short: Forty feet of loose skulls, stacked by social standing.
    ways:
      - knack: know
        text: The labels show who actually worked. Tread on those; everyone did.
        short: labelled skulls
      - knack: nerve
        text: Eye sockets make perfect holds. Some aren't quite empty.
        short: eye sockets
        find: a set of well-born teeth
    damage:
      - The jaws are all ajar, and well sprung.
      - The ribs are kept on top, badly, and are starting to slide.
    insults:
      - You grin like a skull, whatever the news.
      - You know your place. Tug your forelock.
    monster: <A monster> lounges among the gentry
    second_monster: <A monster> is social climbing
    miss: You pull out one laundress, and society collapses.
    flooded: Your flood has got into the skulls, and the upper classes are slipping.
    dropped: <load> has landed on the gentry, and society is much lower and firmer.
    clue: A skull rolls out, then another
    rumour: In the ossuary, climb on the working people. They're used to it.
    lie: The ossuary skulls are cemented in, and climb like a staircase.
  - id: rose-window
    title: Across the Rose Window
    hazard: falling
    difficulty: difficult
    setting: rose-window
    props: [skeleton]
    text: The tower has toppled, so you must cross a great stained-glass window, lying flat over a long drop. The glass is thin, and the strips of lead are narrow. Far below, the colours fall beautifully on your predecessors.
    short: A rose window underfoot, high above nothing.
    ways:
      - knack: dodge
        text: One toe at a time, the lead holds. Haloes are roundabouts.
        short: strips of lead
        find: a bendy strip of lead
      - knack: float
        text: Spread out as if swimming, and the glass hardly notices you.
        short: spread your weight
    damage:
      - Broken saints jut from the frame like knives.
      - The panes are bulging upwards, ready to burst, a parable at a time.
    insults:
      - Stuck in a stained-glass pose, always in profile.
      - You tiptoe everywhere, wincing.
    monster: <A monster> is silhouetted ahead
    second_monster: <A monster> is lit a lovely purple
    miss: You go through the Feeding of the Geese, and are briefly gorgeous.
    flooded: A flood has pooled on the glass, which is making small ticking noises.
    dropped: <load> lies across the stone frame, and covers half the distance.
    clue: Coloured light, shining up
    rumour: Lie flat and do breaststroke, and the rose window will bear you.
    lie: The rose window is a foot thick. You could dance on it.
  - id: flying-buttress
    title: The Flying Buttress
    hazard: falling
    difficulty: difficult
    setting: plank
    props: [trowel, pigeon]
    text: The only way to the far door is to ride a flying buttress, a hundred feet up. It is a narrow stone arch, thick with ivy, and it really flies. The architect's prayer was taken literally. It is fond of mortar.
    short: A buttress that really flies, a hundred feet up.
    ways:
      - knack: beasts
        text: It comes to a trowel of mortar, and likes being scratched.
        short: fond of mortar
        find: a trowel of tasty mortar
      - knack: dig-in
        text: Wound into the ivy, you can sit out even the loop.
        short: thick ivy
    damage:
      - The buttress's route goes through the pinnacles.
      - It scrapes along the vaulting to shift lichen, and can't tell lichen from passengers.
    insults:
      - You lean on people, at forty-five degrees.
      - You bank when turning, arms out.
    monster: <A monster> has the front seat
    second_monster: <A monster> is hanging on behind
    miss: It banks.
    flooded: The buttress has had a bath in a flood, and keeps shaking itself.
    dropped: <load> has landed on its back, and slowed it to a trudge.
    clue: Masonry going past, cooing
    rumour: The flying buttress comes when you hold out mortar.
    lie: Flying buttress is just a builder's term. It stays where it is.
  - id: dust-to-dust
    title: Dust to Dust
    hazard: drowning
    difficulty: awesome
    setting: silo
    liquid: grey
    habitat: dry
    props: [urn, watering can]
    tags: [corpses]
    text: Everyone buried here has returned to dust, and it lies ninety feet deep between you and the door, finer than flour. They still part for a bishop. The sexton has left his watering can. Try not to inhale anyone.
    short: Ninety feet of powdered parishioners. Try not to inhale anyone.
    ways:
      - knack: charm
        text: They can't see. A plummy cough is all the bishop they need.
        short: pass for a bishop
      - knack: tinker
        text: Watered and patted, four parishioners make one brick.
        short: watering can
        find: the sexton's watering can
    damage:
      - The teeth have not returned to dust.
      - Coffin handles are pouring from the hopper too, six to the customer.
    insults:
      - You inhaled a bore. Tell his stories.
      - You sneeze, and apologise to it by name.
    monster: <A monster> burrows through the ancestors
    second_monster: <A monster> is writing its name in them
    miss: You are gathered to your forefathers, and they get up your nose.
    drained: Several centuries have trickled out through the floor. The rest have spread out.
    flooded: The flood has got in, and the parish is closer than it ever was.
    dropped: <load> has landed on the dust, and packed down a generation or two.
    clue: Grey dust that settles into faces
    rumour: The dust of the dead parts for anyone who sounds like a bishop.
    lie: The dust of the dead packs hard. You can walk on it.
  - id: spare-deluge
    title: The Deluge, in Storage
    hazard: drowning
    difficulty: awesome
    setting: wave
    props: [cupboard, ark]
    text: The wave that drowned the world is kept in this cupboard, miles high, and the door is at the back. The spare ark is here too, in pieces, with instructions. So are two of something, swimming.
    short: The flood that drowned the world, kept in a cupboard.
    ways:
      - knack: tinker
        text: The ark needs assembling. The instructions are in cubits, with no words.
        short: flat-packed ark
        find: a spare ark peg, left over
      - knack: beasts
        text: The pair who missed the boat have been swimming ever since.
        short: two of something
    damage:
      - The previous world's chimneys are still in it.
      - The wave still carries the previous world's cities, and here comes a suburb.
    insults:
      - You do everything twice, for the ark.
      - You prophesy rain, gloomily, at every pause.
    monster: <A monster> drifts by on a roof
    second_monster: <A monster> has been paired with you
    miss: It rains inside you for a very long time.
    drained: Thirty days and nights have drained off. That leaves ten.
    flooded: Another flood has been put in with it. It has hardly noticed.
    dropped: <load> sticks up out of the wave, and a dove has landed on it.
    clue: A small cupboard, groaning
    rumour: There's a spare ark in the vestry cupboard. It needs putting together.
    lie: There's nothing in the vestry cupboard but mops.
  - id: sample-hell
    title: Hell, a Working Model
    hazard: drowning
    difficulty: awesome
    setting: quicksand
    liquid: black
    props: [pitchfork, signpost]
    text: A lake of hot tar, four miles across, lies between you and the door. It is a model of Hell, built for the infants' class, and crowded with wax sinners. The children have made the ferry, from egg boxes.
    short: Four miles of hot pitch, built to instruct infants.
    ways:
      - knack: dodge
        text: Each wax head bears one step. Several are the teacher.
        short: wax sinners
        find: a child-sized pitchfork
      - knack: float
        text: The ferry holds together for anyone who sits up nicely.
        short: egg-box ferry
    damage:
      - Clockwork pitchforks rise and fall throughout.
      - The infants are allowed to work the pitchforks, and have been given sugar.
    insults:
      - You put your hand up before you speak.
      - Damned for <small-sin>. Wail a little.
    monster: <A monster> bobs among the exhibits
    second_monster: <A monster> is on a school trip
    miss: You go under beside a crayoned sign reading SERVES YOU RIHGT.
    drained: The tar has sunk. The wax sinners turn out to have no trousers.
    flooded: Your flood has hit the tar. The steam is just what Hell needed.
    dropped: <load> has been cast into Hell, and is big enough to rest on.
    clue: Tar, sulphur and poster paint
    rumour: The egg-box ferry on the model of Hell floats, if you sit still.
    lie: The model of Hell is just black cloth with children shaking it.
  - id: cup-runneth
    title: The Unfailing Cup
    hazard: drowning
    difficulty: awesome
    setting: vessel
    liquid: white
    props: [bowl, spoon]
    text: Hot porridge is erupting six storeys high, with lumps, and the door is at the top. It all comes from one small bowl, somewhere underneath. A starving saint prayed that it might never empty, and was heard by an enthusiast.
    short: Six storeys of hot, miraculous, erupting porridge.
    ways:
      - knack: float
        text: Big lumps go all the way up. They seat one.
        short: rising lumps
      - knack: nerve
        text: Somebody could go under and turn the bowl over.
        short: the bowl itself
        find: a spoon that is never empty
    damage:
      - The crust comes up in slabs, like roof slates.
      - The spoon was included in the miracle, and thousands come up every second.
    insults:
      - You talk with your mouth full. It never empties.
      - Set like cold porridge. You move in one lump.
    monster: <A monster> tumbles in the plume
    second_monster: <A monster> is adding salt
    miss: You are provided for, abundantly, through both nostrils.
    drained: It is draining nearly as fast as it comes. Heaven is trying harder.
    flooded: A flood has been stirred in, for those who like it runny.
    dropped: <load> has landed on the bowl, and the miracle is coming out sideways.
    clue: Warm oats oozing between the stones
    rumour: Ride a lump up the saint's porridge. They go to the top.
    lie: The miraculous porridge stops if you say grace.
  - id: doom-clock
    title: The Clock of Last Things
    hazard: falling
    difficulty: awesome
    setting: gears
    props: [clock, scythe]
    text: You must climb down through two hundred feet of whirling clockwork. One great weight sinks down the middle, past a speed lever. This clock is counting down to the end of the world, and has lately begun to hurry.
    short: The whirling works of the clock that counts to doomsday.
    ways:
      - knack: climb
        text: The weight goes right down. Each rider costs the world a year.
        short: the great weight
      - knack: tinker
        text: The speed lever has a setting marked "Not Yet".
        short: the speed lever
        find: a cog, worth about a fortnight
    damage:
      - A little tin Death comes round, really scything.
      - On the quarter, twelve iron gods come out with hammers. The bell is missing.
    insults:
      - You tick. It is getting faster.
      - You pop forward and say "Doom", like a cuckoo.
    monster: <A monster> rides the pendulum
    second_monster: <A monster> is winding it on
    miss: You are passed from wheel to wheel and come out as four minutes.
    flooded: The flood has been through the works. The world now ends on Thursday.
    dropped: <load> has jammed the biggest wheel, and bought everyone some time.
    clue: Ticking, getting faster
    rumour: The doomsday clock has a speed lever. Set it to "Not Yet".
    lie: The doomsday clock stopped years ago. Its wheels make easy steps.
  - id: inverted-spire
    tags: [confinement]
    title: The Other Spire
    hazard: falling
    difficulty: awesome
    setting: chasm
    props: [cassock, bell]
    text: A pit a mile deep lies between you and the door, narrowing all the way. It is a second spire, pointing down. A hot draught rises from it, where some priests' robes are airing. The builders were hedging their chances.
    short: The mouth of a mile-deep spire that points down.
    ways:
      - knack: float
        text: A robe, held shut at the neck, rides the draught across.
        short: robes and hot air
        find: a billowing black robe
      - knack: nerve
        text: Drop until you fit, then walk over. There's a stair up opposite.
        short: fall until you fit
    damage:
      - The weathercock is on the inside, and sharp.
      - The bells below swing right up out of the mouth, at shin height.
    insults:
      - Tapered. Keep your feet together, shoulders wide.
      - Something below admired your scream. Keep practising it.
    monster: <A monster> clings beneath the rim
    second_monster: <A monster> is dropping pebbles, and counting
    miss: You fall long enough to hear both matins and evensong.
    flooded: Your flood has gone down it. Steam is coming up, and complaints.
    dropped: <load> has fallen in until it fits, and makes a floor.
    clue: Bells ringing a long way down
    rumour: The draught from the downward spire will lift anyone in a robe.
    lie: The downward spire was never dug. It's only painted on the floor.
  - id: angels-stair
    title: Staff Only
    hazard: falling
    difficulty: awesome
    setting: stairs
    props: [feather, pigeon]
    text: A glass stair climbs to a door in the sky. It was built for angels, so the steps are twelve feet apart, and one is only a sunbeam. Pigeons roost all the way up, among enormous moulted feathers.
    short: A sky-high glass stair, built for people with wings.
    ways:
      - knack: beasts
        text: Every real step has been marked by the pigeons, generously.
        short: the pigeons' marks
      - knack: heave
        text: Two angel feathers will fly a person, with appalling effort.
        short: moulted feathers
        find: a six-foot feather
    damage:
      - Dropped swords stand upright far below.
      - Each step has an edge fine enough to divide right from wrong, and fingers likewise.
    insults:
      - You open with "Fear not", and nobody was.
      - You flap, hopefully, before every step.
    monster: <A monster> descends in glory
    second_monster: <A monster> is asking for your pass
    miss: That one was the sunbeam.
    flooded: A flood has wet the glass, and added a rainbow. That's no step either.
    dropped: <load> has come down from on high, and fills one of the gaps.
    clue: A cold draught and huge feathers
    rumour: On the angels' stair, trust only the steps that the pigeons have marked.
    lie: Step off the angels' stair and they always catch you.
  - id: high-pulpit
    title: The Moral High Ground
    hazard: falling
    difficulty: awesome
    setting: perch
    props: [pulpit, scroll]
    text: You come out in a swaying pulpit, nine hundred feet above the door. Each preacher raised it to look down on the last. It sinks only when somebody admits a mistake. Last week's sermon, on <sermon-subject>, is still wafting down.
    short: A swaying pulpit, nine hundred feet high.
    ways:
      - knack: dodge
        text: Hop aboard the sermon, and off again before "Finally", which drops sharply.
        short: the descending sermon
        find: a page of very windy sermon
      - knack: nerve
        text: Each mistake admitted lowers it a storey. You have enough.
        short: admit your mistakes
    damage:
      - Below stand the railings, tipped with real venom.
      - Carved fingers wag from every level, in solid oak, at eye height.
    insults:
      - You wag your finger and say "And finally".
      - You look down on everyone. Tilt your head back.
    monster: <A monster> looks down on you
    second_monster: <A monster> has a few notices first
    miss: You come down to the level of ordinary people, all at once.
    flooded: The flood has softened the foundations, and the pulpit is wavering on several points.
    dropped: <load> has hit the pulpit, and taken it down a peg or two.
    clue: A tiny voice, far up, condemning
    rumour: The high pulpit sinks a storey for each mistake that you admit.
    lie: The pulpit is six steps high, with a carpet.
