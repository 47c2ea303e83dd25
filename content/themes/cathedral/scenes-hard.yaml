scenes:
  - id: tide-service
    title: The Tide Attends Evensong
    hazard: drowning
    difficulty: difficult
    setting: wave
    props: [pew, door]
    text: Twice daily the sea thunders in at the west doors and up the aisle. It has not missed a service in three centuries. It knows when to kneel, and avoids the squire's pew.
    short: The sea, thundering up the aisle for evensong.
    ways:
      - knack: know
        text: It kneels at "Let us pray", whoever says it.
        short: the order of service
      - knack: dig-in
        text: The squire's box pew stays dry. The sea knows its place.
        short: the squire's pew
    damage:
      - The brass lectern comes too, beak first.
      - The wave has brought a load of shingle for the collection, and gives generously.
    trait:
      - It leaves things in the children's corner.
      - There's a wedding at the far end. Anyone washed up there will have objected.
    monster: <A monster> surfs in late
    second_monster: <A monster> is holding the door for it
    miss: You are shown firmly to a pew, and held there.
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
    text: Oil for ten thousand coronations was laid down here, the year before the republic. The cask fills the passage, thick as honey, and nothing common floats in it. Spare orbs bob about.
    short: A deep cask of thick coronation oil.
    ways:
      - knack: charm
        text: The oil bears up royalty, and has only your word for it.
        short: claim to be royal
      - knack: float
        text: Orbs are hollow, like so much of it. Take two.
        short: hollow orbs
    damage:
      - Spare crowns hang in the oil, points outward.
      - Sceptres have been left in to soak, business end up, at rib height.
    trait:
      - It beads off the unworthy, visibly.
      - 'One throne is still vacant: a mudflat''s. Its monarch must be announced as such everywhere.'
    monster: <A monster> wallows in state
    second_monster: <A monster> has a rival claim
    miss: Your reign is brief, and conducted vertically downwards.
    clue: Myrrh, and a greasy door handle
    rumour: The coronation oil holds up anyone who claims, firmly, to be royal.
    lie: You bob like a cork in the coronation oil.
  - id: gargoyle-court
    title: Where the Gargoyles Point
    hazard: drowning
    difficulty: difficult
    setting: spout
    props: [gargoyle, bucket]
    text: Through an error in the plans, all two hundred gargoyles face indoors. It is raining, and the whole roof is being spat into this basin. They sit close together, on rusty swivels.
    short: A churning basin, under two hundred gargoyles spouting indoors.
    ways:
      - knack: climb
        text: Nostril by nostril, the gargoyles go all the way round.
        short: gargoyles' nostrils
      - knack: heave
        text: Wrenched round, they spit into each other. They've always wanted to.
        short: rusty swivels
    damage:
      - Slates come down with the water.
      - The older gargoyles are losing their teeth, at speed, a pound at a time.
    trait:
      - One gargoyle is plainly a relative of yours.
      - The mason wants a wet face for number two hundred and one, and is staring.
    monster: <A monster> crouches among the spouts
    second_monster: <A monster> is pulling faces back
    miss: You look up with your mouth open.
    clue: Gargling, from many throats
    rumour: The indoor gargoyles swivel. Turn them to spit into each other.
    lie: The gargoyle court is the one place that stays dry in rain.
  - id: labyrinth
    title: The Meditative Labyrinth
    hazard: drowning
    difficulty: difficult
    setting: whirlpool
    props: [maze, candlestick]
    text: Pilgrims once walked this spiral pavement in a thoughtful hour. Since the middle came out, the water does it in six seconds, keeping strictly to the path. The middle is propped against the wall.
    short: A whirlpool that used to be the prayer maze.
    ways:
      - knack: know
        text: Water never takes a wrong turning, so the dead ends are dry.
        short: dry dead ends
      - knack: heave
        text: The middle goes back in. It's granite, and says BE STILL.
        short: the missing middle
    damage:
      - Loose tiles come round like thrown plates.
      - An iron candlestand has been circling since spring, and takes the inside lane.
    trait:
      - Your inner self is down there, hiding.
      - It makes people shriek their life's one insight. The last was about cheese.
    monster: <A monster> comes round again
    second_monster: <A monster> is finding itself
    miss: You reach the still centre of all things, and go down it.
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
    text: A bequest provides daily gruel for the deserving poor. None has yet been found deserving. Two centuries of it lie here, deeper than your hat, setting at the edges. The trustees guard every drop.
    short: Two centuries of deep gruel. No poor were found deserving.
    ways:
      - knack: charm
        text: Look undeserving enough, and the trustees whisk it all away from you.
        short: the trustees
      - knack: dig-in
        text: The oldest gruel has set, and can be tunnelled with a spoon.
        short: set gruel
    damage:
      - The crust breaks into edges like slate.
      - Today's ration arrives from overhead, with the bread, and the bread is eighty years old.
    trait:
      - The trustees are looking you over, and tutting.
      - They need someone really pitiful for the picture on the tins, and have stopped looking.
    monster: <A monster> waits with a bowl
    second_monster: <A monster> is filling in the form
    miss: The gruel takes you in, as it never did anyone else.
    clue: Cold oats and disapproval
    rumour: Ask for gruel, undeservingly, and the trustees snatch it from your path.
    lie: The poor have eaten the almonry bare. You can walk straight through.
  - id: frozen-hymn
    title: The Heating Is Adequate
    hazard: drowning
    difficulty: difficult
    setting: ice
    props: [icicle, radiator]
    text: The north chapel is so cold that last winter's hymns hang frozen in the air, over thin ice and a racing current. The single radiator is colder than anything else. Coats are considered showy.
    short: Thin ice over a racing current. Coats are considered showy.
    ways:
      - knack: climb
        text: A hymn can be crossed hand over hand. Warm fingers restart it.
        short: frozen hymns
      - knack: tinker
        text: Turn the heating up, and the ice thickens at once.
        short: the radiator
    damage:
      - Frozen high notes drop, point first.
      - A whole anthem hangs overhead in splinters, and one warm breath would bring it down.
    trait:
      - The silent prayer is starting. So are your teeth.
      - A woman of ninety is offering her cardigan. She tells everyone who took it.
    monster: <A monster> follows beneath the ice
    second_monster: <A monster> says it's quite mild
    miss: You tour the chapel from underneath, quickly.
    clue: Frost on the keyhole
    rumour: Turn up the north chapel's radiator and the ice gets thicker.
    lie: The north chapel is frozen solid right down to the tiles.
  - id: undercroft-river
    title: A Slight Seepage
    hazard: drowning
    difficulty: difficult
    setting: rapids
    props: [salmon, saucer]
    text: Here is what the Dean calls the seepage. It is thirty feet wide, white with fury, and has salmon. Tombs stand up out of it at intervals. A saucer has been put down.
    short: A raging indoor river. A saucer has been put down.
    ways:
      - knack: dodge
        text: From tomb to tomb is one leap. Mind the effigies' noses.
        short: tombs in midstream
      - knack: beasts
        text: The salmon go up in a body, and never notice a passenger.
        short: leaping salmon
    damage:
      - Tombstones tumble along the bed.
      - The salmon are running, forty pounds apiece, at exactly the height of your face.
    trait:
      - A churchwarden wants to know who spilled this.
      - The churchwarden puts it all down to unwiped feet, and is looking at yours.
    monster: <A monster> guards the saucer
    second_monster: <A monster> is dabbing at it
    miss: You are carried off through four side chapels and a cupboard.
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
    text: The roof fund is a deep, sliding lake of coins, nearly all buttons. Far down is one real Crown, and you cannot stop thinking about it. The accounts are displayed, on an enormous plate.
    short: 'The roof fund: a lake of buttons, and one real Crown.'
    ways:
      - knack: float
        text: The plate is always passed along, whatever is sitting in it.
        short: collection plate
      - knack: know
        text: The accounts show that the Crown is owed to eleven people.
        short: the accounts
    damage:
      - The pennies are clipped as sharp as razors.
      - Mousetraps are mixed in, one to the handful, by a treasurer who knows people.
    trait:
      - An orphan is listening for jingling.
      - Anyone who jingles is held upside down before the parish, and shaken.
    monster: <A monster> holds out the plate
    second_monster: <A monster> is making change
    miss: You see it glint, just a little further down. It is a button.
    clue: Chinking, a little too dull
    rumour: Sit in the collection plate and you're passed right across the roof fund.
    lie: The roof fund is solid gold, and you can help yourself.
  - id: bell-ropes
    title: Change Ringing
    hazard: falling
    difficulty: difficult
    setting: swing
    props: [bell, rope]
    text: The ringing chamber has lost its floor but kept its eight ropes, sixty feet up. They rise and fall in an order chalked on the wall. The tenor, Old Malice, pulls back.
    short: Eight bell ropes and no floor. The last one pulls back.
    ways:
      - knack: know
        text: It's Plain Bob. Each rope arrives just as the last one leaves.
        short: the chalked order
      - knack: heave
        text: Out-pull Old Malice once, and he'll fling you wherever you like.
        short: Old Malice
    damage:
      - The ropes are wire, under the fluffy part.
      - Every rope runs up into its bell, and several bells are short of a clapper.
    trait:
      - One wrong pull rings "simpleton loose".
      - A slip here rings your name, then "surrenders". Six parishes are listening.
    monster: <A monster> dangles from the treble
    second_monster: <A monster> is ringing for help
    miss: The rope goes up, you go down, and the bell tolls for it.
    clue: Bells, and a scream between them
    rumour: The order of the bell ropes is chalked on the wall. Follow it.
    lie: The ringers have laid a lovely new floor in the tower.
  - id: whispering-gallery
    title: The Whispering Gallery
    hazard: falling
    difficulty: difficult
    setting: ledge
    props: [cherub, dome]
    text: Six inches of ledge run round the dome, ninety feet up, under a frieze of cherubs. Every previous visitor's last word is still going round, from just where they said it. It is "Oh".
    short: The dome's narrow ledge, among previous visitors' last words.
    ways:
      - knack: nerve
        text: Each "Oh" marks a loose stone. Listen to every one, closely.
        short: last words
      - knack: climb
        text: The cherubs have ears like jug handles, for this very reason.
        short: frieze of cherubs
    damage:
      - Pigeon spikes line the only handhold.
      - One old scream has been gathering speed for years, and now hits like a plank.
    trait:
      - Any whimper comes round again, enlarged.
      - The dome repeats things for six hundred years. Somebody's "Mummy" has four to go.
    monster: <A monster> breathes from directly opposite
    second_monster: <A monster> is whispering about you
    miss: A voice at your ear says "Step back a bit", and you do.
    clue: A faint, circling "Oh"
    rumour: In the Whispering Gallery, each "Oh" marks a loose stone.
    lie: The Whispering Gallery is so wide that couples stroll round it.
  - id: painted-heaven
    title: Heaven, Unfinished
    hazard: falling
    difficulty: difficult
    setting: ladder
    props: [ladder, paintbrush]
    text: The painter's rotten ladder goes up seventy feet, past glue pots and wet plaster. Note his Heaven, serene as far as the ninth god, where it becomes one long downward stroke.
    short: The rotten ladder that ended the ceiling painter.
    ways:
      - knack: tinker
        text: His glue and brush handles will make new rungs. He'd meant to.
        short: glue and brushes
      - knack: dig-in
        text: Wet plaster takes a fist nicely. Choose minor saints.
        short: wet plaster
    damage:
      - Jars of palette knives wait at the bottom.
      - Plaster cherubs are coming loose overhead, each with a forehead like an anvil.
    trait:
      - You appear among the damned, twice.
      - A god's wet face is just at elbow height. Restorers become famous that way.
    monster: <A monster> poses among the clouds
    second_monster: <A monster> is touching up its portrait
    miss: You add a second stroke beside the first.
    clue: A blue streak down the wall
    rumour: The plaster by the painter's ladder is wet enough to punch holds in.
    lie: The ceiling painter retired happily, and left a very sound ladder.
  - id: ascension-machine
    title: Ascensions on the Hour
    hazard: falling
    difficulty: difficult
    setting: dangling
    props: [cloud, dove]
    text: On feast days a choirboy was winched eighty feet in this wicker cloud, with harp and doves. The rope has been fraying since the last one, who stayed. The doves have bred enormously.
    short: A wicker cloud that rises to the roof, on fraying rope.
    ways:
      - knack: beasts
        text: Four hundred doves, tied on, still go up at the word "Lo".
        short: trained doves
      - knack: tinker
        text: The harp strings will splice the rope, and warn you, in tune.
        short: harp strings
    damage:
      - Tin sunbeams stick up from the floor.
      - The gates of Heaven are sheet iron, and open downwards.
    trait:
      - The harness includes tiny, compulsory wings.
      - A mechanical god at the top nods or shakes its head. The parish believes it.
    monster: <A monster> is the counterweight
    second_monster: <A monster> is dressed as an angel
    miss: The cloud continues to Heaven. Its bottom, and yours, do not.
    clue: Creaking wicker, a drifting feather
    rumour: Say "Lo" and the doves will lift the wicker cloud for you.
    lie: The wicker cloud once lifted the Archbishop and his horse.
  - id: leap-of-faith
    title: The Bridge of Faith
    hazard: falling
    difficulty: difficult
    setting: bridge
    props: [plank, mitre]
    text: This rope bridge, fifty feet above the flagstones, has a plank for each doctrine the church still holds. There are five left, and the bishops are meeting within earshot. The ropes are mere tradition.
    short: A high bridge that loses a plank per abandoned doctrine.
    ways:
      - knack: charm
        text: Shout a point of order, and nothing is decided for years.
        short: the bishops' meeting
      - knack: climb
        text: Being only tradition, the ropes will long outlast the planks.
        short: ropes of tradition
    damage:
      - Discarded doctrines lie below, nails upward.
      - Old planks are being reinstated without warning, from above, nails first.
    trait:
      - People cross on all fours, believing anything.
      - Any unusual way of clinging is declared a heresy, and named after the clinger.
    monster: <A monster> blocks the third plank
    second_monster: <A monster> is taking it all literally
    miss: A distant show of hands, and the plank beneath you was only a metaphor.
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
    text: Forty feet of skulls are stacked below the door, without mortar, in order of social standing. The gentry are loose, and the poor are carrying everything. Each has a label, and two finger holes.
    short: Forty feet of loose skulls, stacked by social standing.
    ways:
      - knack: know
        text: The labels show who actually worked. Tread on those; everyone did.
        short: labelled skulls
      - knack: nerve
        text: Eye sockets make perfect holds. Some aren't quite empty.
        short: eye sockets
    damage:
      - The jaws are all ajar, and well sprung.
      - The ribs are kept on top, badly, and are starting to slide.
    trait:
      - Every skull is grinning at your technique.
      - A space has been labelled for you already, at the bottom, under the sexton's dog.
    monster: <A monster> lounges among the gentry
    second_monster: <A monster> is social climbing
    miss: You pull out one laundress, and society collapses.
    clue: A skull rolls out, then another
    rumour: In the ossuary, climb on the working people. They're used to it.
    lie: The ossuary skulls are cemented in, and climb like a staircase.
  - id: rose-window
    title: Across the Rose Window
    hazard: falling
    difficulty: difficult
    setting: rose-window
    props: [skeleton]
    text: 'The tower has toppled, so the rose window is now a floor: thin lead, and thinner glass that bears only the widely spread. Far below, the colours fall beautifully on your predecessors.'
    short: A rose window underfoot, high above nothing.
    ways:
      - knack: dodge
        text: One toe at a time, the lead holds. Haloes are roundabouts.
        short: strips of lead
      - knack: float
        text: Spread out as if swimming, and the glass hardly notices you.
        short: spread your weight
    damage:
      - Broken saints jut from the frame like knives.
      - The panes are bulging upwards, ready to burst, a parable at a time.
    trait:
      - The light is a cowardly yellow.
      - The glazier mends each hole with a picture of its maker, entitled Folly.
    monster: <A monster> is silhouetted ahead
    second_monster: <A monster> is lit a lovely purple
    miss: You go through the Feeding of the Geese, and are briefly gorgeous.
    clue: Coloured light, shining up
    rumour: Lie flat and do breaststroke, and the rose window will bear you.
    lie: The rose window is a foot thick. You could dance on it.
  - id: flying-buttress
    title: The Flying Buttress
    hazard: falling
    difficulty: difficult
    setting: plank
    props: [trowel, pigeon]
    text: The architect's prayer was answered too literally. This buttress flies, a hundred feet up, and passes the far door once a circuit. Its back is narrow and ivied. It is fond of mortar.
    short: A buttress that really flies, a hundred feet up.
    ways:
      - knack: beasts
        text: It comes to a trowel of mortar, and likes its crockets scratched.
        short: fond of mortar
      - knack: dig-in
        text: Wound into the ivy, you can sit out even the loop.
        short: thick ivy
    damage:
      - The buttress's route goes through the pinnacles.
      - It scrapes along the vaulting to shift lichen, and can't tell lichen from passengers.
    trait:
      - The pigeons fly alongside, doing people's arms.
      - It's broody, and feeds mortar to anything chick-like, in front of the whole parish.
    monster: <A monster> has the front seat
    second_monster: <A monster> is hanging on behind
    miss: It banks.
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
    text: 'Everyone buried here has returned to dust, and this is where I put it: ninety feet deep, finer than flour. They still part for a bishop. Mind my watering can, and don''t inhale anyone.'
    short: Ninety feet of powdered parishioners. Try not to inhale anyone.
    ways:
      - knack: charm
        text: They can't see. A plummy cough is all the bishop they need.
        short: pass for a bishop
      - knack: tinker
        text: Watered and patted, four parishioners make one brick.
        short: watering can
    damage:
      - The teeth have not returned to dust.
      - Coffin handles are pouring from the hopper too, six to the customer.
    trait:
      - Most of a magistrate is heading up your nose.
      - A notorious bore is in the air. Whoever inhales him gets the stories for life.
    monster: <A monster> burrows through the ancestors
    second_monster: <A monster> is writing its name in them
    miss: You are gathered to your forefathers, and they get up your nose.
    clue: Grey dust that settles into faces
    rumour: The dust of the dead parts for anyone who sounds like a bishop.
    lie: The dust of the dead packs hard. You can walk on it.
  - id: spare-deluge
    title: The Deluge, in Storage
    hazard: drowning
    difficulty: awesome
    setting: wave
    props: [cupboard, ark]
    text: 'When the Twelve finished drowning the world, the water went in this cupboard: one wave, miles high. The door''s at the back. The spare ark is here too, in pieces, with two of something.'
    short: The flood that drowned the world, kept in a cupboard.
    ways:
      - knack: tinker
        text: The ark needs assembling. The instructions are in cubits, with no words.
        short: flat-packed ark
      - knack: beasts
        text: The pair who missed the boat have been swimming ever since.
        short: two of something
    damage:
      - The previous world's chimneys are still in it.
      - The wave still carries the previous world's cities, and here comes a suburb.
    trait:
      - The wave, made for the wicked, seems underwhelmed.
      - A heavenly puffin inspects all swimmers, and reports whether anything worth saving was found.
    monster: <A monster> drifts by on a roof
    second_monster: <A monster> has been paired with you
    miss: It rains inside you for a very long time.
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
    text: Built to instruct the infants' class, this lake of hot pitch is one-tenth actual size. It is four miles across, and crowded with wax sinners. The children have made the ferry, from egg boxes.
    short: Four miles of hot pitch, built to instruct infants.
    ways:
      - knack: dodge
        text: Each wax head bears one step. Several are the teacher.
        short: wax sinners
      - knack: float
        text: The ferry holds together for anyone who sits up nicely.
        short: egg-box ferry
    damage:
      - Clockwork pitchforks rise and fall throughout.
      - The infants are allowed to work the pitchforks, and have been given sugar.
    trait:
      - A teacher has a stick ready, for pointing.
      - The nearest part is reserved for <small-sin>, and the children like to chant.
    monster: <A monster> bobs among the exhibits
    second_monster: <A monster> is on a school trip
    miss: You go under beside a crayoned sign reading SERVES YOU RIHGT.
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
    text: A starving saint prayed that her bowl of porridge might never empty, and was heard by an enthusiast. It erupts six storeys, hot, to the door, with lumps. The bowl is under there, loose.
    short: Six storeys of hot, miraculous, erupting porridge.
    ways:
      - knack: float
        text: Big lumps go all the way up. They seat one.
        short: rising lumps
      - knack: nerve
        text: Somebody could go under and turn the bowl over.
        short: the bowl itself
    damage:
      - The crust comes up in slabs, like roof slates.
      - The spoon was included in the miracle, and thousands come up every second.
    trait:
      - A heavenly voice is asking who's a picky eater.
      - It sets fast, and the vestry wants an open-mouthed figure to exhibit as Gluttony.
    monster: <A monster> tumbles in the plume
    second_monster: <A monster> is adding salt
    miss: You are provided for, abundantly, through both nostrils.
    clue: Warm oats oozing between the stones
    rumour: Ride a lump up the saint's porridge. They go to the top.
    lie: The miraculous porridge stops if you say grace.
  - id: doom-clock
    title: The Clock of Last Things
    hazard: falling
    difficulty: awesome
    setting: gears
    props: [clock, scythe]
    text: This clock counts down to the end of the world, through two hundred feet of whirling wheels. It has lately begun to hurry. One great weight sinks down the middle, past the regulator.
    short: The whirling works of the clock that counts to doomsday.
    ways:
      - knack: climb
        text: The weight goes right down. Each rider costs the world a year.
        short: the great weight
      - knack: tinker
        text: The regulator has a setting marked "Not Yet".
        short: the regulator
    damage:
      - A little tin Death comes round, really scything.
      - On the quarter, twelve iron gods come out with hammers. The bell is missing.
    trait:
      - A small dial shows your importance. It's unlit.
      - One caught sleeve brings doomsday forward to Thursday, and everyone will know whom to thank.
    monster: <A monster> rides the pendulum
    second_monster: <A monster> is winding it on
    miss: You are passed from wheel to wheel and come out as four minutes.
    clue: Ticking, getting faster
    rumour: The doomsday clock has a regulator. Set it to "Not Yet".
    lie: The doomsday clock stopped years ago. Its wheels make easy steps.
  - id: inverted-spire
    tags: [confinement]
    title: The Other Spire
    hazard: falling
    difficulty: awesome
    setting: chasm
    props: [cassock, bell]
    text: The builders, hedging, sank a second spire downwards. Things fall into it for a mile, between narrowing walls, until they fit. A hot draught rises from its mouth, where some spare cassocks are airing.
    short: The mouth of a mile-deep spire that points down.
    ways:
      - knack: float
        text: A cassock, held shut at the neck, rides the draught across.
        short: cassocks and hot air
      - knack: nerve
        text: Drop until you fit, then walk over. There's a stair up opposite.
        short: fall until you fit
    damage:
      - The weathercock is on the inside, and sharp.
      - The bells below swing right up out of the mouth, at shin height.
    trait:
      - Something at the bottom is saying, "Not that one."
      - Good screams are admired below. Damp, anonymous fan letters follow the screamer forever.
    monster: <A monster> clings beneath the rim
    second_monster: <A monster> is dropping pebbles, and counting
    miss: You fall long enough to hear both matins and evensong.
    clue: Bells ringing a long way down
    rumour: The draught from the downward spire will lift anyone in a cassock.
    lie: The downward spire was never dug. It's only painted on the floor.
  - id: angels-stair
    title: Staff Only
    hazard: falling
    difficulty: awesome
    setting: stairs
    props: [feather, pigeon]
    text: This stair was built for angels, who only needed the general idea. The steps are glass, twelve feet apart, and one is a sunbeam. Pigeons roost all the way up, among enormous moulted feathers.
    short: A sky-high glass stair, built for people with wings.
    ways:
      - knack: beasts
        text: Every real step has been marked by the pigeons, generously.
        short: the pigeons' marks
      - knack: heave
        text: Two angel feathers will fly a person, with appalling effort.
        short: moulted feathers
    damage:
      - Dropped swords stand upright far below.
      - Each step has an edge fine enough to divide right from wrong, and fingers likewise.
    trait:
      - From below, everyone can see your darning.
      - An angel says "Have no fear", looks closer, and hesitates. A scribe is waiting.
    monster: <A monster> descends in glory
    second_monster: <A monster> is asking for your pass
    miss: That one was the sunbeam.
    clue: A cold draught and huge feathers
    rumour: On the angels' stair, trust only the steps that the pigeons have marked.
    lie: Step off the angels' stair and they always catch you.
  - id: high-pulpit
    title: The Moral High Ground
    hazard: falling
    difficulty: awesome
    setting: perch
    props: [pulpit, scroll]
    text: Each preacher has raised the pulpit to look down on the last. It's nine hundred swaying feet, and sinks only when somebody admits a mistake. Last week's sermon, on <sermon-subject>, is still wafting down.
    short: A swaying pulpit, nine hundred feet high.
    ways:
      - knack: dodge
        text: Hop aboard the sermon, and off again before "Finally", which drops sharply.
        short: the descending sermon
      - knack: nerve
        text: Each mistake admitted lowers it a storey. You have enough.
        short: admit your mistakes
    damage:
      - Below stand the railings, tipped with real venom.
      - Carved fingers wag from every level, in solid oak, at eye height.
    trait:
      - The pulpit carries any snivelling to every pew.
      - Whatever is yelled from here counts as the sermon, and a small sect will form.
    monster: <A monster> looks down on you
    second_monster: <A monster> has a few notices first
    miss: You come down to the level of ordinary people, all at once.
    clue: A tiny voice, far up, condemning
    rumour: The high pulpit sinks a storey for each mistake that you admit.
    lie: The pulpit is six steps high, with a carpet.
