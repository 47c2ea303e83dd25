scenes:
  - id: mud-wrap
    title: Leave On for Ten Minutes
    hazard: drowning
    difficulty: difficult
    setting: quicksand
    liquid: brown
    props: [straw, boot]
    text: Deep, sucking beauty mud stretches from here to the showers. Left alone, it sets to a crust. It draws out impurities, then boots, then breath. The little straws belong to earlier guests, some still whistling.
    short: Deep, sucking beauty mud, stuck with earlier guests' breathing straws.
    ways:
      - knack: nerve
        text: Under every straw is a head, and heads bear weight.
        short: guests' heads as steps
        find: a long breathing straw
      - knack: dig-in
        text: The crust holds anyone who can keep a perfectly straight face.
        short: face-pack crust
    damage:
      - The mud tightens as it dries. Ribs creak.
      - The mud sets rib-crackingly tight. A chisel is provided, and has been used.
    insults:
      - Your face has set. Speak without moving it.
      - You were mostly impurities. Use a very small voice.
    monster: <A monster> wallows alongside
    second_monster: <A monster> is blocking straws
    miss: You sink to the eyebrows. A straw is lowered to you.
    drained: The mud has sunk, and a row of hairdos has come up.
    flooded: The flood has thinned the mud, and several straws are gargling.
    dropped: <load> lies in the mud halfway over, sinking slowly and looking years younger.
    clue: Slow plops and faint whistling
    rumour: There's a head under every straw in the beauty mud. Step on them.
    lie: The beauty mud is a thin smear over good tiles.
  - id: whirl-bath
    title: Thank You for Bathing
    hazard: drowning
    difficulty: difficult
    setting: whirlpool
    props: [plug, duck]
    text: You are halfway across a vast bath, making for the steps, when we pull the plug. It rises on its chain, big as a millstone, and the whirlpool begins. Our giant rubber duck has been through this before.
    short: The Great Bath, roaring down its plughole.
    ways:
      - knack: heave
        text: Enough weight on the chain puts the plug back.
        short: the plug chain
      - knack: float
        text: The duck is too big for the hole, and knows it.
        short: giant rubber duck
        find: the squeaker from a giant duck
    damage:
      - The plughole has a grating, and it grates.
      - The plughole has a grating, and the plug is swinging at head height.
    insults:
      - Still going round. You turn slowly as you talk.
      - You end every sentence with a plughole gurgle.
    monster: <A monster> circles opposite
    second_monster: <A monster> rides the soap dish
    miss: You pass the steps four times, faster each time.
    drained: Most of it has gone already. The rest is going round faster, to compensate.
    flooded: Your flood is refilling it from above, so this could go on all day.
    dropped: <load> has jammed across the plughole, and slowed things to a stroll.
    clue: A chain clanking, then a vast gurgle
    rumour: The rubber duck in the Great Bath never goes down the plughole.
    lie: The plug in the Great Bath is rusted in for good.
  - id: hot-and-cold
    title: Hot and Cold Running
    hazard: drowning
    difficulty: difficult
    setting: spout
    props: [tap, towel]
    text: Two taps as big as cannon are flooding this corridor, and the door is behind them. A towel rail runs along the ceiling. We are running your bath, and shall keep adjusting it until you look comfortable.
    short: A corridor flooded by two enormous, thundering taps.
    ways:
      - knack: charm
        text: Say "Lovely, thanks" as though you meant it, while underwater.
        short: looking comfortable
      - knack: climb
        text: Hand over hand along the towel rail is dry. Also heated.
        short: heated towel rail
        find: a length of warm towel rail
    damage:
      - The pipes spit rivets.
      - Rivets fly like grapeshot, and the knocking pipes have dented both walls.
    insults:
      - The torrent took your trousers. Stand behind things.
      - Half scalded, half frozen. Say "Ooh" and "Aah" alternately.
    monster: <A monster> straddles the cold tap
    second_monster: <A monster> tries the hot
    miss: You look uncomfortable, so we add more of both.
    drained: The pressure has dropped. The taps cough, and give you all they have left.
    flooded: A third torrent has joined in from above. It is neither hot nor cold.
    dropped: <load> has landed on the hot tap, and bent it towards the wall.
    clue: Pipes hammering inside the wall
    rumour: The giant taps ease off for anyone who looks comfortable.
    lie: There's a stopcock just inside the door for the giant taps.
  - id: invigorating-shower
    title: A Light Rinse
    hazard: drowning
    difficulty: difficult
    setting: waterfall
    props: [salmon, curtain]
    text: The door is behind our shower, which is an entire diverted river. There are salmon in it, but no air. The floral shower curtain is, as ever, clingy. A valley died so that you could smell of <bath-scent>.
    short: A shower fed by an entire river.
    ways:
      - knack: beasts
        text: Salmon go up it daily, and don't mind being held.
        short: homing salmon
      - knack: dig-in
        text: Once that curtain sticks to you, no river can shift you.
        short: clinging shower curtain
        find: a clinging shower curtain
    damage:
      - The river still brings its logs.
      - It brings gravel, and the valley's watermill, in instalments.
    insults:
      - You sing everything, as if in the shower.
      - The curtain came too. Keep peeling it off.
    monster: <A monster> lathers up nearby
    second_monster: <A monster> wants the soap
    miss: You are pressed flat to the tiles, like a bathmat.
    drained: The river is down to a large stream. The salmon are queuing.
    flooded: The river is in spate, with something from upstairs that the salmon dislike.
    dropped: <load> is wedged overhead, and there is a dry strip under it.
    clue: A roar behind a small floral curtain
    rumour: The Alpine Shower's curtain clings harder than the river can push.
    lie: The Alpine Shower is down to a drip these days.
  - id: sea-cure
    title: Just Like the Seaside
    hazard: drowning
    difficulty: difficult
    setting: wave
    props: [donkey, bucket]
    text: Machine-made storm waves fill the hall, and the door is across them, in a painted sunset. The wave lever has snapped off past Bracing, at Widows. Donkey rides continue in all weathers.
    short: Machine-made storm waves, and a door in the painted sunset.
    ways:
      - knack: tinker
        text: A stick of seaside rock fits the lever's stump, until it dissolves.
        short: snapped lever
        find: a stick of seaside rock
      - knack: beasts
        text: The donkey has walked to the sunset and back since foalhood.
        short: unstoppable beach donkey
    damage:
      - Each wave carries a beach hut.
      - Beach huts tumble in the surf, and the sunset is painted on granite.
    insults:
      - Sand in everything. You walk wide.
      - You scream like a gull, and eye people's food.
    monster: <A monster> rides the next breaker
    second_monster: <A monster> guards a sandcastle
    miss: A wave folds you up and returns you to the imported sand.
    drained: The tide has gone out. The waves have further to run, and enjoy it.
    flooded: A flood has made it high tide, and put out the sunset.
    dropped: <load> stands in the surf, and makes a fair breakwater.
    clue: Booming surf and donkey bells
    rumour: The donkey at the indoor sea walks straight through the waves.
    lie: A lever by the door turns the indoor sea off.
  - id: lazy-river
    title: Our Lazy River
    hazard: drowning
    difficulty: difficult
    setting: rapids
    props: [trolley, cake]
    text: A river roars white through the dining room, between you and the kitchen door. The pudding trolley is bobbing past. This was our Lazy River, until the east wing sank and gave it a purpose. Deep down, it is still tired.
    short: A once lazy river, now white water, in the dining room.
    ways:
      - knack: charm
        text: Remind it how nice it was to do nothing. Yawn.
        short: the river's old habits
      - knack: float
        text: The pudding trolley is mostly meringue, and rides high.
        short: meringue-laden trolley
        find: an unsinkable meringue
    damage:
      - The cutlery is running upstream, like salmon.
      - Fish knives leap from the foam, and every bend has a sideboard in it.
    insults:
      - Wedged in a child's lifebelt. Elbows out, always.
      - You caught its old laziness. Yawn through your words.
    monster: <A monster> shoots past
    second_monster: <A monster> clings to a sideboard
    miss: You go under at the soup table and surface at dessert.
    drained: The river has dropped below the tabletops, and is thinking of an early night.
    flooded: The flood has joined it from upstairs, and they egg each other on.
    dropped: <load> has lodged in midstream, at a table for one.
    clue: Meringues racing along the gutter
    rumour: The pudding trolley floats the whole length of the Lazy River.
    lie: You can doze the whole length of the Lazy River.
  - id: cold-cream
    tags: [confinement]
    title: Apply Generously
    hazard: drowning
    difficulty: difficult
    setting: vessel
    liquid: white
    props: [jar]
    text: You are sinking in a house-sized jar of face cream, thick, cold and airless. The door is at the bottom. There are directions on the lid. Guests recovered afterwards have all looked remarkably young.
    short: A giant, airless cask of face cream. The door is underneath.
    ways:
      - knack: know
        text: The lid says vanishing cream. Rubbed in, in circles, it does.
        short: directions on the lid
        find: a dab of vanishing cream
      - knack: dig-in
        text: The cream holds a tunnel, provided that nobody warms it by panicking.
        short: firm enough to tunnel
    damage:
      - The active ingredient is jellyfish.
      - The active ingredient is jellyfish. The tingling means it is working. So does the screaming.
    insults:
      - Your face is smoothed blank. Announce your expressions.
      - So moisturised that things shoot from your hands.
    monster: <A monster> squelches just below
    second_monster: <A monster> does its elbows
    miss: You struggle hard, stay where you are, and become very soft.
    drained: Most has been scooped out, by what looks like one enormous finger.
    flooded: Your flood lies on top of the cream, so there are two courses.
    dropped: <load> has plunged through the cream, leaving a shaft most of the way.
    clue: Greasy handprints, getting smaller
    rumour: The night cream vanishes when you rub it in. Small circles.
    lie: The big cask of night cream was scraped empty long ago.
  - id: extras
    title: A Few Small Extras
    hazard: drowning
    difficulty: difficult
    figurative: debt
    setting: paper
    habitat: dry
    liquid: white
    props: [scroll, quill]
    text: Your bill is pouring over the reception desk, and the paper is already above your head. The door is behind the desk. The room number has been left blank. Breaths are itemised. So, twice, is Tuesday.
    short: Your bill, over your head and rising. Breaths are extra.
    ways:
      - knack: charm
        text: It could all go on room nine. He never checks.
        short: blank room number
        find: the key to room nine
      - knack: know
        text: Find one error and the whole bill must be wound back.
        short: Tuesday, charged twice
    insults:
      - You ask the price before touching anything.
      - Charged by the word. Speak in telegrams.
    monster: <A monster> waits for a tip
    second_monster: <A monster> adds the service charge
    miss: You stop to query an item, and the query is added.
    clue: The scratch of a very fast pen
    rumour: The endless bill can be charged to room nine.
    lie: Since the bankruptcy, everything at the bathhouse desk is free.
  - id: high-board
    title: Imagine the Water
    hazard: falling
    difficulty: difficult
    setting: plank
    props: [ladder]
    text: You are on our highest diving board, and the exit is one long bounce away. The board has a wheel marked SPRINGINESS. Sixty feet below, the pool is empty, but painted a very encouraging blue.
    short: A high board over an empty pool, painted blue.
    ways:
      - knack: tinker
        text: Past Sprightly there is a setting that has been filed off.
        short: springiness wheel
        find: a powerful steel spring
      - knack: nerve
        text: Paint this good works, for a diver with no doubts whatever.
        short: very convincing paint
    damage:
      - The painted ripples are done in broken bottles.
      - The painted ripples are broken glass, and the board kicks back at jaw height.
    insults:
      - Still bouncing slightly. It shows in your voice.
      - The judges gave you zero. Keep appealing.
    monster: <A monster> bounces behind you
    second_monster: <A monster> is marking the dives
    miss: A lovely clean entry, with no splash at all.
    flooded: A flood has wet the board, and left the pool one inch deep.
    dropped: <load> has hit the board's back end, and shoved it yards nearer the exit.
    clue: A long wooden twang
    rumour: Believe in the painted water under the high board, and it splashes.
    lie: There's twenty feet of water under the high board. Dive away.
  - id: chandelier
    title: Tea in the Palm Court
    hazard: falling
    difficulty: difficult
    setting: swing
    props: [teapot, palm]
    text: The tea room's floor has dropped four storeys, leaving you at one door and the exit at the other. A chandelier swings between them, to a distant <bath-tune>. Tall potted palms reach up from below, where tea is still being served.
    short: A tea room, four storeys down. The chandelier stayed up.
    ways:
      - knack: dodge
        text: Wait for the big chord, and the chandelier comes to you.
        short: chandelier, swaying in time
      - knack: climb
        text: The palms lean across, and have sandwiches caught in them.
        short: overgrown potted palms
        find: a silver cake slice
    damage:
      - The cake stands landed spike upward.
      - Cake stands wait spike upward, and every crystal has an edge.
    insults:
      - Your little finger sticks out, and won't go back.
      - Crystals in your clothes. Tinkle when you move.
    monster: <A monster> dangles among the crystals
    second_monster: <A monster> waits for a table
    miss: You drop in without a booking and are seated immediately.
    flooded: The flood has drenched the chandelier. Far below, somebody asks for a fresh pot.
    dropped: <load> is caught in the palms, halfway over, like a coconut.
    clue: <A bath-tune>, from far below
    rumour: The Palm Court's chandelier swings to the door on the big chord.
    lie: The Palm Court has the soundest dance floor in the county.
  - id: dumb-waiter
    title: Room Service
    hazard: falling
    difficulty: difficult
    setting: lift
    props: [basket, sandwich]
    text: You must ride a serving basket nine floors up a shaft. It hangs from dressing-gown cords, tied in bows. The guest holding the other end rang for a sandwich some decades ago, and is still hungry.
    short: A nine-floor serving lift, hung on dressing-gown cords.
    ways:
      - knack: charm
        text: She would haul up anything that sounded like ham.
        short: posing as the sandwich
      - knack: tinker
        text: The bows can be retied as knots, one at a time, aboard.
        short: bows, not yet knots
        find: a silk dressing-gown cord
    damage:
      - Dropped carving forks stand thick at the bottom.
      - Carving forks wait below, and a hatch chops shut at every floor.
    insults:
      - Sent back as underdone. You apologise for your texture.
      - Garnished. You keep adjusting your parsley.
    monster: <A monster> shares the basket
    second_monster: <A monster> hides under the cloche
    miss: A bow comes undone, prettily. You pass eight floors, rattling.
    flooded: Your flood has come down the shaft, and the bows are slithering.
    dropped: <load> has snagged the cord on its way down, and makes a counterweight.
    clue: A service bell, ringing and ringing
    rumour: The lady above the serving lift hauls up anything claiming to be lunch.
    lie: The room service lift runs on a new steel chain.
  - id: constitutional
    title: A Gentle Constitutional
    hazard: falling
    difficulty: difficult
    setting: ladder
    props: [ladder, dumbbell]
    text: The gymnasium's exit is at the top of ninety feet of wall bars, most of them soft as cake. Up you go! And stretch. And reach for a different one. Others prefer the vibrating slimming belt, which is set to Fling.
    short: Ninety feet of gymnasium wall bars, soft as cake.
    ways:
      - knack: climb
        text: Bars that were never sweated on are sound. Lick to check.
        short: the unsweated bars
      - knack: dig-in
        text: Outlast the slimming belt for a minute and it throws you upstairs.
        short: violent slimming belt
        find: a wide elastic belt
    damage:
      - Medicine balls roll off the top shelf.
      - Medicine balls rain from the top shelf. The crash mat is a mosaic of one.
    insults:
      - Still wobbling from the belt. So is your voice.
      - You cannot stop jogging on the spot.
    monster: <A monster> does pull-ups above
    second_monster: <A monster> shouts "Ten more"
    miss: You descend briskly through the air, with good posture.
    flooded: A flood has soaked the bars. They are now more of a trifle.
    dropped: <load> has landed on the vaulting horse, and saves you the first thirty feet.
    clue: Liniment and falling sawdust
    rumour: The gymnasium's slimming belt will fling you right to the top.
    lie: The gymnasium bars are teak. They'd hold an ox.
  - id: loofah-bridge
    title: Bridge of Contented Sighs
    hazard: falling
    difficulty: difficult
    setting: span
    props: [loofah, steam]
    text: A bridge of loofahs crosses high above the boilers to the far door. It is stiff while dry, and goes limp in the steam, which we release once a minute for your pores. The laundry keeps a barrel of starch here.
    short: A high bridge of loofahs, limp whenever the steam comes.
    ways:
      - knack: dodge
        text: It is a fifty-second bridge, for anyone who doesn't stop to sigh.
        short: a minute between steams
      - knack: heave
        text: One barrel of starch, upended, and it may never relax again.
        short: barrel of starch
        find: a packet of fierce starch
    damage:
      - The dry loofahs rasp like files.
      - The loofahs rasp like files, and the boilers below are all corners.
    insults:
      - You sigh, deeply, at everyone's suggestions.
      - Scrubbed raw. Yelp when anyone comes near.
    monster: <A monster> blocks the middle
    second_monster: <A monster> exfoliates at the end
    miss: The bridge goes limp and pours you off.
    flooded: The flood has been over it. The middle has not really recovered.
    dropped: <load> has landed on a steam vent, so half the bridge stays stiff.
    clue: A hiss, once a minute
    rumour: Tip the laundry starch over the loofah bridge and it stays stiff.
    lie: Wait for the steam before crossing the loofah bridge. It firms up.
  - id: sea-view
    title: Room With a Partial Floor
    hazard: falling
    difficulty: difficult
    setting: ledge
    props: [pigeon, pillow]
    text: This bedroom has fallen off the building, leaving a long drop between you and its other door. One wall remains, with nine layers of peeling wallpaper and some enormous pigeons. You have been upgraded! Your chocolate is on the pillow, far below.
    short: A suite that has fallen off the building.
    ways:
      - knack: climb
        text: The wallpaper peels in long strips, back through nine fashions.
        short: nine layers of wallpaper
        find: a roll of sticky wallpaper
      - knack: beasts
        text: Six of these pigeons could lift you, for a biscuit.
        short: overfed pigeons
    damage:
      - The four-poster landed with its posts sharpened.
      - Picture hooks stud the wall, and four splintered bedposts wait underneath.
    insults:
      - Downgraded to Luggage. You wait to be carried.
      - You bob your head like a pigeon, and coo.
    monster: <A monster> occupies the mantelpiece
    second_monster: <A monster> turns down the bed
    miss: You drop past six cheaper rooms.
    flooded: Your flood has run down the wall, and loosened eight of the layers.
    dropped: <load> has stuck in the old fireplace, halfway along, and makes a landing.
    clue: Wind whistling through a gold keyhole
    rumour: The Imperial Suite's pigeons will carry you over for a biscuit.
    lie: The Imperial Suite is untouched, with a feather bed just inside the door.
  - id: pedestal-plinths
    title: Gallery of Great Beauties
    hazard: falling
    difficulty: difficult
    setting: pedestals
    props: [foot]
    text: You must jump from column to towering column to reach the gallery door. The statues were auctioned, and porters still carry off any they find. On each column the buyers left the feet, which are ticklish.
    short: Towering columns, each topped with tiny marble feet.
    ways:
      - knack: dodge
        text: Tickled, each foot kicks you neatly on to the next.
        short: ticklish marble feet
        find: a marble foot that kicks
      - knack: dig-in
        text: Hold a classical pose long enough and you are collected.
        short: porters collecting statues
    damage:
      - The statues' ankles were snapped off jagged.
      - Every perch is a jagged ankle. Below lie all the unsold spears.
    insults:
      - Stuck in a classical pose. Hold it.
      - You have caught the ticklishness. Giggle at danger.
    monster: <A monster> holds a classical pose
    second_monster: <A monster> is lot forty
    miss: You stub a toe on a toe and topple like an empire.
    flooded: A flood has wet the columns. The feet are curling their toes.
    dropped: <load> has landed across two columns, and already has a lot number.
    clue: A marble toe with a lot number
    rumour: Pose as a statue in the gallery and porters carry you over.
    lie: The gallery statues are all there, with good arms to hang on to.
  - id: staff-only
    title: There Is No Back Stair
    hazard: falling
    difficulty: difficult
    setting: stairs
    props: [tray, snail]
    text: The servants' stair goes down two hundred slimy steps, each an inch wide. There is a stack of tea trays at the top, and some very large snails. Guests never see this stair, so you are not seeing it. Smile.
    short: Two hundred slimy, inch-wide steps that guests never see.
    ways:
      - knack: nerve
        text: Housemaids did it on a tray, in nine seconds, without spilling.
        short: tea-tray toboggan
        find: a dented tea tray
      - knack: beasts
        text: A big snail under each boot grips beautifully. Allow an afternoon.
        short: big, adhesive snails
    damage:
      - Generations of dropped crockery wait at the bottom.
      - Smashed crockery fills the stairwell, and every beam is set at forehead height.
    insults:
      - A servant's stoop. You call everyone "madam".
      - You rattle like a dropped tray, then slowly settle.
    monster: <A monster> is coming up
    second_monster: <A monster> brings up the slops
    miss: You descend like a dropped tray, with the same long final rattle.
    flooded: The flood has been down ahead of you. The snails are thrilled.
    dropped: <load> has stuck halfway down, and would stop a person nicely.
    clue: A draught from behind the wallpaper
    rumour: The maids go down the servants' stair on tea trays.
    lie: The servants kept a broad, easy staircase for themselves.
  - id: talc
    title: A Light Dusting
    hazard: drowning
    difficulty: awesome
    setting: silo
    liquid: white
    props: [powder puff, tin]
    text: Ninety tons of talcum powder are pouring in, too fine to stand on and too thick to breathe. The door is across the room. A giant powder puff drifts by, beneath the sprinklers. You'll never be damp again.
    short: Ninety tons of talcum, falling, too fine to stand on.
    ways:
      - knack: float
        text: The puff is haystack-sized and stays up until somebody sneezes.
        short: giant powder puff
        find: a tin of sneeze-grade talcum
      - knack: tinker
        text: Set off the sprinklers and it all becomes a sort of pastry.
        short: the sprinklers
    damage:
      - Some of it has caked into boulders.
      - Caked boulders tumble in, followed by the tins.
    insults:
      - You smell of baby. Ask to be winded.
      - Always just about to sneeze.
    monster: <A monster> surfaces like a floured bun
    second_monster: <A monster> powders its nose
    miss: You vanish with a soft puff. One sneeze is heard, very deep.
    drained: Sixty tons have run out through the floor. That leaves only thirty.
    flooded: Your flood has come in too, and there are dumplings.
    dropped: <load> stands up out of the powder, white as a wedding cake.
    clue: White footprints and a tickling nose
    rumour: The giant powder puff floats on the talcum. Don't sneeze.
    lie: The talcum ran out. The drying room is just a warm draught.
  - id: wax
    tags: [corpses]
    title: Smooth All Over
    hazard: drowning
    difficulty: awesome
    setting: vat
    liquid: gold
    props: [candle, slipper]
    text: Forty yards of hot, bottomless wax lie between you and the door, and every dip adds a coat. Linen ripping strips hang overhead. The large candles along the rim are wearing our slippers. We dust them daily.
    short: A bottomless cauldron of hot wax, ringed with person-sized candles.
    ways:
      - knack: float
        text: Five quick dips and you are, technically, a boat.
        short: a hull of wax
      - knack: nerve
        text: A strip rips anything clean out. We say on three. We lie.
        short: linen ripping strips
        find: a ferociously sticky linen strip
    damage:
      - Tweezers the size of shears patrol the surface.
      - Tweezers the size of shears patrol the surface, and take whatever sticks up.
    insults:
      - No eyebrows. Tell people when you are surprised.
      - Waxed stiff. You turn your whole body to look.
    monster: <A monster> drips towards you
    second_monster: <A monster> trims the wicks
    miss: You get slower and rounder. A wick is lowered.
    drained: The wax has sunk, and has a bottom after all. It is mostly slippers.
    flooded: A flood has hit the wax, which is spitting like a chip pan.
    dropped: <load> has set into the wax halfway over, and makes an island.
    clue: Honeyed heat and a ripping sound
    rumour: Grab a linen strip in the waxing room. It rips you right out.
    lie: The waxing cauldron went cold. It's as firm as a pavement.
  - id: bubbles
    title: One Capful Is Plenty
    hazard: drowning
    difficulty: awesome
    setting: foam
    liquid: pink
    props: [bottle]
    text: The ballroom is packed to the ceiling with unbreathable foam, and the exit is half a mile off. Some bubbles are as big as coaches. A notice forbids plain soap. We used all the bottles. We wanted you to be happy.
    short: Half a mile of ballroom, packed solid with bubble bath.
    ways:
      - knack: float
        text: Each big bubble seats one. Remove your hatpins.
        short: coach-sized bubbles
      - knack: know
        text: Soap kills foam. The confiscated bars are under the notice.
        short: forbidden plain soap
        find: a bar of plain soap
    damage:
      - The big bubbles burst like cannon.
      - Bubbles burst like cannon, and the label lied about not stinging your eyes.
    insults:
      - You hiccup a bubble at every solemn moment.
      - A foam beard. You stroke it wisely.
    monster: <A monster> tunnels towards you
    second_monster: <A monster> waltzes by, unseen
    miss: You scream. It floats off in a bubble and pops elsewhere.
    drained: The foam has sagged. You can see the chandeliers, wearing beards.
    flooded: The flood has thundered in from a height, which has only made more foam.
    dropped: <load> has come through, popping a clear lane nearly to the band.
    clue: Foam and empty bottles, by hundreds
    rumour: A bar of plain soap cuts straight through the ballroom foam.
    lie: You can breathe the ballroom foam. It's nearly all air.
  - id: old-faithful
    title: Deep Inner Cleansing
    hazard: drowning
    difficulty: awesome
    setting: fountain
    liquid: brown
    props: [statue]
    text: A geyser is filling this dome with hot clay, pausing only to gulp. The way out is down its spout. We built a dainty fountain on top and hoped for the best. That marble nymph is loose.
    short: A geyser of hot clay. The exit is its spout.
    ways:
      - knack: dodge
        text: It gulps after every third heave, and swallows whatever is there.
        short: the geyser's gulp
      - knack: heave
        text: Head first, the nymph would cork it for nearly a minute.
        short: loose marble nymph
        find: a lump of warm, sticky clay
    damage:
      - The geyser is bringing up bits of mountain.
      - Rocks come up like cannonballs, and the dome has guest-shaped dents.
    insults:
      - Set in a squat, like a garden gnome.
      - You gulp hugely after every third word.
    monster: <A monster> tumbles on the jet
    second_monster: <A monster> is being glazed
    miss: Clay goes in at the mouth and is seen at the ears.
    drained: The clay has sunk to the chin, and the geyser is mostly heaving dry.
    flooded: Your flood has gone down the spout. It is about to come back.
    dropped: <load> is stuck in the spout, and the geyser has to go round.
    clue: Tiles chattering underfoot
    rumour: The clay geyser gulps after every third heave. Go then.
    lie: The geyser under the baths only goes off on Sundays.
  - id: mangle
    title: Pressed While You Wait
    hazard: falling
    difficulty: awesome
    setting: pile
    props: [mangle, sheet]
    text: You must get down a laundry shaft, eight storeys deep and full of spinning mangles. One endless sheet winds through them all. A laundress lowers delicates by basket. Other guests are returned on Thursday, flat, with lavender.
    short: Eight storeys of spinning laundry mangles, straight down.
    ways:
      - knack: dodge
        text: Run along the sheet, and hop at every roller. Every roller.
        short: one endless sheet
      - knack: charm
        text: The laundress might be convinced that you are lace.
        short: passing as delicates
        find: a label reading DELICATES
    damage:
      - Flatirons swing through on chains.
      - Flatirons swing through on chains, and the button crusher cannot tell buttons from knuckles.
    insults:
      - Pressed flat. You go everywhere sideways.
      - Stamped STUBBORN STAIN. Refuse to be shifted.
    monster: <A monster> treads the top roller
    second_monster: <A monster> turns the handle
    miss: You drop three storeys and emerge with a crease down the front.
    flooded: A flood has been through all eight mangles, and made them slick and keen.
    dropped: <load> has jammed the top three mangles, and is being thoroughly ironed.
    clue: Rumbling, and one very flat slipper
    rumour: Tell the laundry you're delicates, and you go round the mangles.
    lie: The laundry mangles stopped the day the wages did.
  - id: infinity-pool
    title: The Infinity Pool
    hazard: falling
    difficulty: awesome
    setting: chasm
    props: [rope, ladder]
    text: This empty swimming pool goes down for ever. One lane rope sags across it to the door. We asked the architect for an infinity pool, and you can still hear him down there, apologising, and explaining.
    short: An empty pool that goes down for ever.
    ways:
      - knack: climb
        text: The lane rope holds, but every cork on it spins.
        short: sagging lane rope
        find: a string of cork floats
      - knack: know
        text: He says it's a loop. Drop in here, land over there.
        short: the architect's explanation
    damage:
      - Depth markers jut out, all the way down.
      - Iron depth markers jut out all the way down, and there is no last one.
    insults:
      - You echo. Echo. Echo.
      - Nothing matters beside infinity. Keep saying so.
    monster: <A monster> lounges on the brink
    second_monster: <A monster> falls past again
    miss: You fall long enough to get hungry before snagging on a pool ladder.
    flooded: The flood fell in earlier. It keeps coming past again.
    dropped: <load> falls past every ten seconds, and can be stepped on.
    clue: A tiny, receding "Sorry"
    rumour: Listen to the architect in the Infinity Pool. He knows a way.
    lie: The Infinity Pool is a trick with mirrors, four feet deep.
  - id: flume
    title: Serenity
    hazard: falling
    difficulty: awesome
    setting: slide
    props: [otter, pipe]
    text: The only way down is a thousand-foot water slide, with no water and several lengths missing. One spare length lies here. The otters still ride it daily, and most come back. We call this treatment Serenity.
    short: A thousand-foot dry flume, with several lengths missing.
    ways:
      - knack: beasts
        text: The oldest otter knows every gap. Lean when she leans.
        short: veteran otters
        find: an otter's favourite stone
      - knack: heave
        text: Take the spare length along, and keep putting it in front.
        short: one spare length
    damage:
      - The scrap men left their saws in it.
      - Every sawn end is as keen as a ham slicer.
    insults:
      - Your seat is worn through. Keep facing people.
      - You have not quite finished screaming. Bits come out.
    monster: <A monster> gains on you
    second_monster: <A monster> is stuck halfway
    miss: You leave one tube at speed and do not enter another.
    flooded: Your flood has been down it. The otters say that it's much quicker now.
    dropped: <load> has lodged in the widest gap, and roughly fills it.
    clue: A scream, in several separate pieces
    rumour: Follow the oldest otter down Serenity. She knows the gaps.
    lie: Serenity is the gentle flume. They put the grandmothers on it.
  - id: bell-wire
    title: You Rang?
    hazard: falling
    difficulty: awesome
    setting: tightrope
    props: [bell, toast rack]
    text: One thin bell wire crosses the dome to the far door, three hundred feet up. A breakfast tray runs along it on a pulley. It jerks whenever a bedroom rings, and a board shows which. The empty rooms want so much.
    short: A jerking bell wire, three hundred feet above the flywheels.
    ways:
      - knack: know
        text: The board shows who rings next. Room twelve is the bad one.
        short: the indicator board
      - knack: tinker
        text: Minus its toast rack, the breakfast pulley takes a person.
        short: breakfast pulley
        find: a stout little pulley
    damage:
      - Brass bells shake loose and drop on heads.
      - The wire is the kind used for cheese, and brass bells keep shaking loose.
    insults:
      - You cry "Coming, madam!" at any noise.
      - Still twanging. Your voice vibrates.
    monster: <A monster> plucks the wire
    second_monster: <A monster> rings for you
    miss: Room twelve wants ice. You are twanged into space.
    flooded: A flood has wet the wire, and every room is ringing to complain.
    dropped: <load> has flattened the east bedrooms, so that only half are ringing.
    clue: Hundreds of little bells, all impatient
    rumour: Watch the indicator board and you'll know when the bell wire jerks.
    lie: With no guests left, the bell wire hangs perfectly still.
