scenes:
  - id: mud-wrap
    title: Leave On for Ten Minutes
    hazard: drowning
    difficulty: difficult
    setting: quicksand
    liquid: brown
    props: [straw, boot]
    text: Our deep volcanic mud draws out impurities, then boots, then breath. The little straws belong to earlier guests, some still whistling. Wherever it is left in peace, it sets like a face pack.
    short: Deep, sucking beauty mud, stuck with earlier guests' breathing straws.
    ways:
      - knack: nerve
        text: Under every straw is a head, and heads bear weight.
        short: guests' heads as steps
      - knack: dig-in
        text: The crust holds anyone who can keep a perfectly straight face.
        short: face-pack crust
    damage:
      - The mud tightens as it dries. Ribs creak.
      - The mud sets rib-crackingly tight. A chisel is provided, and has been used.
    trait:
      - Some guests prove to be mostly impurities.
      - Impurities climb out as a second guest. Families generally prefer it.
    monster: <A monster> wallows alongside
    second_monster: <A monster> is blocking straws
    miss: You sink to the eyebrows. A straw is lowered to you.
    clue: Slow plops and faint whistling
    rumour: There's a head under every straw in the beauty mud. Step on them.
    lie: The beauty mud is a thin smear over good tiles.
  - id: whirl-bath
    title: Thank You for Bathing
    hazard: drowning
    difficulty: difficult
    setting: whirlpool
    props: [plug, duck]
    text: Your session has ended. We hope you enjoyed it. A plug like a millstone rises on its chain, and the Great Bath starts turning. Our giant rubber duck has been through this before.
    short: The Great Bath, roaring down its plughole.
    ways:
      - knack: heave
        text: Enough weight on the chain puts the plug back.
        short: the plug chain
      - knack: float
        text: The duck is too big for the hole, and knows it.
        short: giant rubber duck
    damage:
      - The plughole has a grating, and it grates.
      - The plughole has a grating, and the plug is swinging at head height.
    trait:
      - The drain is gagging in anticipation.
      - Any ring left round the bath is preserved, and named after the donor.
    monster: <A monster> circles opposite
    second_monster: <A monster> rides the soap dish
    miss: You pass the steps four times, faster each time.
    clue: A chain clanking, then a vast gurgle
    rumour: The rubber duck in the Great Bath never goes down the plughole.
    lie: The plug in the Great Bath is rusted in for good.
  - id: hot-and-cold
    title: Hot and Cold Running
    hazard: drowning
    difficulty: difficult
    setting: spout
    props: [tap, towel]
    text: We are running your bath. Two taps as big as cannon thunder down the corridor, under a sagging towel rail. We shall keep adjusting them until you look comfortable.
    short: A corridor flooded by two enormous, thundering taps.
    ways:
      - knack: charm
        text: Say "Lovely, thanks" as though you meant it, while underwater.
        short: looking comfortable
      - knack: climb
        text: Hand over hand along the towel rail is dry. Also heated.
        short: heated towel rail
    damage:
      - The pipes spit rivets.
      - Rivets fly like grapeshot, and the knocking pipes have dented both walls.
    trait:
      - The pressure is enough to remove trousers.
      - The torrent strips to the underthings. A clerk records any embroidered mottoes.
    monster: <A monster> straddles the cold tap
    second_monster: <A monster> tries the hot
    miss: You look uncomfortable, so we add more of both.
    clue: Pipes hammering inside the wall
    rumour: The giant taps ease off for anyone who looks comfortable.
    lie: There's a stopcock just inside the door for the giant taps.
  - id: invigorating-shower
    title: A Light Rinse
    hazard: drowning
    difficulty: difficult
    setting: waterfall
    props: [salmon, curtain]
    text: To achieve our Alpine Shower we diverted an actual river, and a valley died. It has salmon, but no air, only a hint of <bath-scent>. The floral curtain is, as ever, clingy.
    short: A shower fed by an entire river.
    ways:
      - knack: beasts
        text: Salmon go up it daily, and don't mind being held.
        short: homing salmon
      - knack: dig-in
        text: Once that curtain sticks to you, no river can shift you.
        short: clinging shower curtain
    damage:
      - The river still brings its logs.
      - It brings gravel, and the valley's watermill, in instalments.
    trait:
      - Nobody gets through a shower without singing.
      - The drains carry shower singing to every sink in town, with the singer's name.
    monster: <A monster> lathers up nearby
    second_monster: <A monster> wants the soap
    miss: You are pressed flat to the tiles, like a bathmat.
    clue: A roar behind a small floral curtain
    rumour: The Alpine Shower's curtain clings harder than the river can push.
    lie: The Alpine Shower is down to a drip these days.
  - id: sea-cure
    title: Just Like the Seaside
    hazard: drowning
    difficulty: difficult
    setting: wave
    props: [donkey, bucket]
    text: Why travel? Our wave engine brings the ocean to you. Its lever has snapped off beyond Bracing, at Widows. The door is in the painted sunset. Donkey rides continue in all weathers.
    short: Machine-made storm waves, and a door in the painted sunset.
    ways:
      - knack: tinker
        text: A stick of rock fits the lever's stump, until it dissolves.
        short: snapped lever
      - knack: beasts
        text: The donkey has walked to the sunset and back since foalhood.
        short: unstoppable beach donkey
    damage:
      - Each wave carries a beach hut.
      - Beach huts tumble in the surf, and the sunset is painted on granite.
    trait:
      - The current sorts weaklings into the toddlers' corner.
      - Naturalists line the beach, hoping to name whatever washes up.
    monster: <A monster> rides the next breaker
    second_monster: <A monster> guards a sandcastle
    miss: A wave folds you up and returns you to the imported sand.
    clue: Booming surf and donkey bells
    rumour: The donkey at the indoor sea walks straight through the waves.
    lie: A lever by the door turns the indoor sea off.
  - id: lazy-river
    title: Our Lazy River
    hazard: drowning
    difficulty: difficult
    setting: rapids
    props: [trolley, cake]
    text: Since the east wing sank, our Lazy River has discovered a sense of purpose. It roars white through the dining room, taking the sweet trolley with it. Deep down, it is still tired.
    short: A once lazy river, now white water, in the dining room.
    ways:
      - knack: charm
        text: Remind it how nice it was to do nothing. Yawn.
        short: the river's old habits
      - knack: float
        text: The sweet trolley is mostly meringue, and rides high.
        short: meringue-laden trolley
    damage:
      - The cutlery is running upstream, like salmon.
      - Fish knives leap from the foam, and every bend has a sideboard in it.
    trait:
      - The only lifebelt is a snug child's size.
      - The lifebelts wedge on hips for good. Past guests are used as occasional tables.
    monster: <A monster> shoots past
    second_monster: <A monster> clings to a sideboard
    miss: You go under at the soup table and surface at dessert.
    clue: Meringues racing along the gutter
    rumour: The sweet trolley floats the whole length of the Lazy River.
    lie: You can doze the whole length of the Lazy River.
  - id: cold-cream
    tags: [confinement]
    title: Apply Generously
    hazard: drowning
    difficulty: difficult
    setting: vessel
    liquid: white
    props: [jar]
    text: 'Our night cream comes in one size: a thick, white, airless cask, with the door at the bottom. Directions are on the lid. Guests recovered afterwards have all looked remarkably young.'
    short: A giant, airless cask of face cream. The door is underneath.
    ways:
      - knack: know
        text: The lid says vanishing cream. Rubbed in, in circles, it does.
        short: directions on the lid
      - knack: dig-in
        text: It holds a tunnel, provided that nobody warms it by panicking.
        short: firm enough to tunnel
    damage:
      - The active ingredient is jellyfish.
      - The active ingredient is jellyfish. The tingling means it is working. So does the screaming.
    trait:
      - It erases lines, and any interesting feature.
      - It smooths faces completely blank. Friends tend to call this an improvement.
    monster: <A monster> squelches just below
    second_monster: <A monster> does its elbows
    miss: You struggle hard, stay where you are, and become very soft.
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
    text: Did you touch the mint? Did you enjoy the corridor? Your bill pours across the desk and over your head, with a room number left blank. Breaths are itemised. So, twice, is Tuesday.
    short: Your bill, over your head and rising. Breaths are extra.
    ways:
      - knack: charm
        text: It could all go on room nine. He never checks.
        short: blank room number
      - knack: know
        text: Find one error and the whole bill must be wound back.
        short: Tuesday, charged twice
    trait:
      - There is a column for lowering the tone.
      - Credit is refused here by trumpet. The trumpeter is wetting his lips.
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
    text: The exit is a long bounce from our highest diving board. Sixty feet below, the pool has been drained, but painted a very encouraging blue. The board has a wheel marked SPRINGINESS.
    short: A high board over an empty pool, painted blue.
    ways:
      - knack: tinker
        text: Past Sprightly there is a setting that has been filed off.
        short: springiness wheel
      - knack: nerve
        text: Paint this good works, for a diver with no doubts whatever.
        short: very convincing paint
    damage:
      - The painted ripples are done in broken bottles.
      - The painted ripples are broken glass, and the board kicks back at jaw height.
    trait:
      - A child behind you asks how much longer.
      - The judges have their zeros ready. One has had a minus sign specially made.
    monster: <A monster> bounces behind you
    second_monster: <A monster> is marking the dives
    miss: A lovely clean entry, with no splash at all.
    clue: A long wooden twang
    rumour: Believe in the painted water under the high board, and it splashes.
    lie: There's twenty feet of water under the high board. Dive away.
  - id: chandelier
    title: Tea in the Palm Court
    hazard: falling
    difficulty: difficult
    setting: swing
    props: [teapot, palm]
    text: Afternoon tea is served four storeys down, where the floor went. The chandelier stayed, and sways to the pianola's <bath-tune>. Our potted palms, unpruned since the crash, have nearly caught up.
    short: A tea room, four storeys down. The chandelier stayed up.
    ways:
      - knack: dodge
        text: Wait for the big chord, and the chandelier comes to you.
        short: chandelier, swaying in time
      - knack: climb
        text: The palms lean across, and have sandwiches caught in them.
        short: overgrown potted palms
    damage:
      - The cake stands landed spike upward.
      - Cake stands wait spike upward, and every crystal has an edge.
    trait:
      - The music stops whenever anyone looks heroic.
      - The pianola is composing you a theme, all wrong notes. Errand boys are learning it.
    monster: <A monster> dangles among the crystals
    second_monster: <A monster> waits for a table
    miss: You drop in without a booking and are seated immediately.
    clue: <A bath-tune>, from far below
    rumour: The Palm Court's chandelier swings to the door on the big chord.
    lie: The Palm Court has the soundest dance floor in the county.
  - id: dumb-waiter
    title: Room Service
    hazard: falling
    difficulty: difficult
    setting: lift
    props: [basket, sandwich]
    text: A guest on the ninth floor rang for a sandwich some decades ago. The serving basket hangs from dressing-gown cords, tied in bows. She has the other end, and is still hungry.
    short: A nine-floor serving lift, hung on dressing-gown cords.
    ways:
      - knack: charm
        text: She would haul up anything that sounded like ham.
        short: posing as the sandwich
      - knack: tinker
        text: The bows can be retied as knots, one at a time, aboard.
        short: bows, not yet knots
    damage:
      - Dropped carving forks stand thick at the bottom.
      - Carving forks wait below, and a hatch chops shut at every floor.
    trait:
      - The speaking tube relays all whimpering.
      - She sends things back, with remarks, and the remarks go up in the kitchen.
    monster: <A monster> shares the basket
    second_monster: <A monster> hides under the cloche
    miss: A bow comes undone, prettily. You pass eight floors, rattling.
    clue: A service bell, ringing and ringing
    rumour: The lady above the serving lift hauls up anything claiming to be lunch.
    lie: The room service lift runs on a new steel chain.
  - id: constitutional
    title: A Gentle Constitutional
    hazard: falling
    difficulty: difficult
    setting: ladder
    props: [ladder, dumbbell]
    text: Our gymnasium wall bars rise ninety feet and have the consistency of cake. Up you go! And stretch. And reach for a different one. Others prefer the slimming belt, which is set to Fling.
    short: Ninety feet of gymnasium wall bars, soft as cake.
    ways:
      - knack: climb
        text: Bars that were never sweated on are sound. Lick to check.
        short: the unsweated bars
      - knack: dig-in
        text: Outlast the slimming belt for a minute and it throws you upstairs.
        short: violent slimming belt
    damage:
      - Medicine balls roll off the top shelf.
      - Medicine balls rain from the top shelf. The crash mat is a mosaic of one.
    trait:
      - The time to beat is a dowager's.
      - Times are gilded on the board. The one to beat died halfway up.
    monster: <A monster> does pull-ups above
    second_monster: <A monster> shouts "Ten more"
    miss: You descend briskly through the air, with good posture.
    clue: Liniment and falling sawdust
    rumour: The gymnasium's slimming belt will fling you right to the top.
    lie: The gymnasium bars are teak. They'd hold an ox.
  - id: loofah-bridge
    title: Bridge of Contented Sighs
    hazard: falling
    difficulty: difficult
    setting: span
    props: [loofah, steam]
    text: High above the boiler hall hangs our famous bridge of loofahs, stiff while dry. Steam is released every minute, on the minute, for your pores. The laundry keeps its starch here.
    short: A high bridge of loofahs, limp whenever the steam comes.
    ways:
      - knack: dodge
        text: It is a fifty-second bridge, for anyone who doesn't stop to sigh.
        short: a minute between steams
      - knack: heave
        text: One hogshead of starch, upended, and it may never relax again.
        short: hogshead of starch
    damage:
      - The dry loofahs rasp like files.
      - The loofahs rasp like files, and the boilers below are all corners.
    trait:
      - The bridge sighs at you, with real disappointment.
      - Loofahs reveal how much of a rugged tan is dirt. Sometimes the jawline goes too.
    monster: <A monster> blocks the middle
    second_monster: <A monster> exfoliates at the end
    miss: The bridge goes limp and pours you off.
    clue: A hiss, once a minute
    rumour: Tip the laundry starch over the loofah bridge and it stays stiff.
    lie: Wait for the steam before crossing the loofah bridge. It firms up.
  - id: sea-view
    title: Room With a Partial Floor
    hazard: falling
    difficulty: difficult
    setting: ledge
    props: [pigeon, pillow]
    text: You have been upgraded! The Imperial Suite is our airiest room, having fallen off the building. Nine layers of wallpaper remain, and some enormously overfed pigeons. Your chocolate is on the pillow, far below.
    short: A suite that has fallen off the building.
    ways:
      - knack: climb
        text: The wallpaper peels in long strips, back through nine fashions.
        short: nine layers of wallpaper
      - knack: beasts
        text: Six of these pigeons could lift you, for a biscuit.
        short: overfed pigeons
    damage:
      - The four-poster landed with its posts sharpened.
      - Picture hooks stud the wall, and four splintered bedposts wait underneath.
    trait:
      - Guests who dither are publicly downgraded.
      - Guests who dither are downgraded to Luggage. The label is honoured at every inn.
    monster: <A monster> occupies the mantelpiece
    second_monster: <A monster> turns down the bed
    miss: You drop past six cheaper rooms.
    clue: Wind whistling through a gold keyhole
    rumour: The Imperial Suite's pigeons will carry you over for a biscuit.
    lie: The Imperial Suite is untouched, with a feather bed just inside the door.
  - id: pedestal-plinths
    title: Gallery of Great Beauties
    hazard: falling
    difficulty: difficult
    setting: pedestals
    props: [foot]
    text: Our statues were auctioned, but the buyers left the feet, a dainty pair to each towering column. They are still ticklish. The porters come by with a sling for anything wearing a lot number.
    short: Towering columns, each topped with tiny marble feet.
    ways:
      - knack: dodge
        text: Tickled, each foot kicks you neatly on to the next.
        short: ticklish marble feet
      - knack: dig-in
        text: Hold a classical pose long enough and you are collected.
        short: porters collecting statues
    damage:
      - The statues' ankles were snapped off jagged.
      - Every perch is a jagged ankle. Below lie all the unsold spears.
    trait:
      - Each inscription makes an unkind caption.
      - The widest column is inscribed DECAY, and the art students have their pencils out.
    monster: <A monster> holds a classical pose
    second_monster: <A monster> is lot forty
    miss: You stub a toe on a toe and topple like an empire.
    clue: A marble toe with a lot number
    rumour: Pose as a statue in the gallery and porters carry you over.
    lie: The gallery statues are all there, with good arms to hang on to.
  - id: staff-only
    title: There Is No Back Stair
    hazard: falling
    difficulty: difficult
    setting: stairs
    props: [tray, snail]
    text: Guests never see the servants' stair, so you are not seeing two hundred slimy steps, each an inch wide. Nor that stack of tea trays. Nor the snails. Nothing here is ugly. Smile.
    short: Two hundred slimy, inch-wide steps that guests never see.
    ways:
      - knack: nerve
        text: Housemaids did it on a tray, in nine seconds, without spilling.
        short: tea-tray toboggan
      - knack: beasts
        text: A big snail under each boot grips beautifully. Allow an afternoon.
        short: big, adhesive snails
    damage:
      - Generations of dropped crockery wait at the bottom.
      - Smashed crockery fills the stairwell, and every beam is set at forehead height.
    trait:
      - You look dreadfully right for the uniform.
      - The stoop it teaches is permanent. Your own family would ring for you.
    monster: <A monster> is coming up
    second_monster: <A monster> brings up the slops
    miss: You descend like a dropped tray, with the same long final rattle.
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
    text: Let us dry you. Ninety tons of talcum thunder from the ceiling, too fine to stand on, too thick to breathe. A powder puff drifts by, beneath the sprinklers. You'll never be damp again.
    short: Ninety tons of talcum, falling, too fine to stand on.
    ways:
      - knack: float
        text: The puff is haystack-sized and stays up until somebody sneezes.
        short: giant powder puff
      - knack: tinker
        text: Set off the sprinklers and it all becomes a sort of pastry.
        short: the sprinklers
    damage:
      - Some of it has caked into boulders.
      - Caked boulders tumble in, followed by the tins.
    trait:
      - It smells of enormous baby.
      - The smell of baby is for life. Strangers try to wind our former guests.
    monster: <A monster> surfaces like a floured bun
    second_monster: <A monster> powders its nose
    miss: You vanish with a soft puff. One sneeze is heard, very deep.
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
    text: Forty yards of hot, bottomless wax, and every dip adds a coat. The large candles along the rim are wearing our slippers. Linen strips hang ready. We dust the candles daily.
    short: A bottomless cauldron of hot wax, ringed with person-sized candles.
    ways:
      - knack: float
        text: Five quick dips and you are, technically, a boat.
        short: a hull of wax
      - knack: nerve
        text: A strip rips anything clean out. We say on three. We lie.
        short: linen ripping strips
    damage:
      - Tweezers the size of shears patrol the surface.
      - Tweezers the size of shears patrol the surface, and take whatever sticks up.
    trait:
      - Several pairs of eyebrows float by, looking surprised.
      - Hair stays behind here, in its owner's shape. We exhibit it as The Beast.
    monster: <A monster> drips towards you
    second_monster: <A monster> trims the wicks
    miss: You get slower and rounder. A wick is lowered.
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
    text: We used all the bottles. We wanted you to be happy. Half a mile of ballroom is packed with unbreathable foam, some bubbles as big as coaches. Plain soap is strictly forbidden.
    short: Half a mile of ballroom, packed solid with bubble bath.
    ways:
      - knack: float
        text: Each big bubble seats one. Remove your hatpins.
        short: coach-sized bubbles
      - knack: know
        text: Soap kills foam. The confiscated bars are under the notice.
        short: forbidden plain soap
    damage:
      - The big bubbles burst like cannon.
      - Bubbles burst like cannon, and the label lied about not stinging your eyes.
    trait:
      - The foam is forming silly beards.
      - One mouthful means hiccuping a bubble at every solemn moment of your life.
    monster: <A monster> tunnels towards you
    second_monster: <A monster> waltzes by, unseen
    miss: You scream. It floats off in a bubble and pops elsewhere.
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
    text: Beneath this dainty fountain is the geyser we built on. It hurls a lake of hot clay at the dome, pausing only to gulp. The exit is the spout. That marble nymph is loose.
    short: A geyser of hot clay. The exit is its spout.
    ways:
      - knack: dodge
        text: It gulps after every third heave, and swallows whatever is there.
        short: the geyser's gulp
      - knack: heave
        text: Head first, the nymph would cork it for nearly a minute.
        short: loose marble nymph
    damage:
      - The geyser is bringing up bits of mountain.
      - Rocks come up like cannonballs, and the dome has guest-shaped dents.
    trait:
      - The jet displays its catch, slowly revolving.
      - Clay sets on guests mid-squat. We sell copies as garden ornaments.
    monster: <A monster> tumbles on the jet
    second_monster: <A monster> is being glazed
    miss: Clay goes in at the mouth and is seen at the ears.
    clue: Tiles chattering underfoot
    rumour: The clay geyser gulps after every third heave. Go then.
    lie: The geyser under the baths only goes off on Sundays.
  - id: mangle
    title: Pressed While You Wait
    hazard: falling
    difficulty: awesome
    setting: pile
    props: [mangle, sheet]
    text: Our laundry is eight storeys of spinning mangles, straight down. One endless sheet winds through them all. Anything marked DELICATES goes round by basket. Other guests are returned on Thursday, flat, with lavender.
    short: Eight storeys of spinning laundry mangles, straight down.
    ways:
      - knack: dodge
        text: Run along the sheet, and hop at every roller. Every roller.
        short: one endless sheet
      - knack: charm
        text: The laundress might be convinced that you are lace.
        short: passing as delicates
    damage:
      - Flatirons swing through on chains.
      - Flatirons swing through on chains, and the button crusher cannot tell buttons from knuckles.
    trait:
      - A tag is ready, reading STUBBORN STAIN.
      - A stamp swings at forehead height. It reads STUBBORN STAIN, in our excellent laundry ink.
    monster: <A monster> treads the top roller
    second_monster: <A monster> turns the handle
    miss: You drop three storeys and emerge with a crease down the front.
    clue: Rumbling, and one very flat slipper
    rumour: Tell the laundry you're delicates, and you go round the mangles.
    lie: The laundry mangles stopped the day the wages did.
  - id: infinity-pool
    title: The Infinity Pool
    hazard: falling
    difficulty: awesome
    setting: chasm
    props: [rope, ladder]
    text: We asked the architect for an infinity pool and he took us at our word. It is empty now. One lane rope sags across. You can still hear him down there, apologising, and explaining.
    short: An empty pool that goes down for ever.
    ways:
      - knack: climb
        text: The lane rope holds, but every cork on it spins.
        short: sagging lane rope
      - knack: know
        text: He says it's a loop. Drop in here, land over there.
        short: the architect's explanation
    damage:
      - Depth markers jut out, all the way down.
      - Iron depth markers jut out all the way down, and there is no last one.
    trait:
      - Infinity puts one's achievements in proportion.
      - A whimper here echoes without end. Coach parties come to hear them.
    monster: <A monster> lounges on the brink
    second_monster: <A monster> falls past again
    miss: You fall long enough to get hungry before snagging on a pool ladder.
    clue: A tiny, receding "Sorry"
    rumour: Listen to the architect in the Infinity Pool. He knows a way.
    lie: The Infinity Pool is a trick with mirrors, four feet deep.
  - id: flume
    title: Serenity
    hazard: falling
    difficulty: awesome
    setting: slide
    props: [otter, pipe]
    text: Our tallest flume drops a thousand feet, dry, with several lengths sold for scrap. One lies here, awaiting collection. The otters still ride it daily, and most come back. We call this treatment Serenity.
    short: A thousand-foot dry flume, with several lengths missing.
    ways:
      - knack: beasts
        text: The oldest otter knows every gap. Lean when she leans.
        short: veteran otters
      - knack: heave
        text: Take the spare length along, and keep putting it in front.
        short: one spare length
    damage:
      - The scrap men left their saws in it.
      - Every sawn end is as keen as a ham slicer.
    trait:
      - The tube amplifies whatever you promise your mother.
      - The flume wears through trousers and polishes what it finds. At night, it shows.
    monster: <A monster> gains on you
    second_monster: <A monster> is stuck halfway
    miss: You leave one tube at speed and do not enter another.
    clue: A scream, in several separate pieces
    rumour: Follow the oldest otter down Serenity. She knows the gaps.
    lie: Serenity is the gentle flume. They put the grandmothers on it.
  - id: bell-wire
    title: You Rang?
    hazard: falling
    difficulty: awesome
    setting: tightrope
    props: [bell, toast rack]
    text: One bell wire crosses the dome, three hundred feet above the flywheels. It jerks whenever a room wants something, and the empty rooms want so much. Note the indicator board, and the breakfast pulley.
    short: A jerking bell wire, three hundred feet above the flywheels.
    ways:
      - knack: know
        text: The board shows who rings next. Room twelve is the bad one.
        short: the indicator board
      - knack: tinker
        text: Minus its toast rack, the breakfast pulley takes a person.
        short: breakfast pulley
    damage:
      - Brass bells shake loose and drop on heads.
      - The wire is the kind used for cheese, and brass bells keep shaking loose.
    trait:
      - Each ring makes you want to cry "Yes, madam!"
      - Those who cross curtsey at bells for life. Fields with cows in are exhausting.
    monster: <A monster> plucks the wire
    second_monster: <A monster> rings for you
    miss: Room twelve wants ice. You are twanged into space.
    clue: Hundreds of little bells, all impatient
    rumour: Watch the indicator board and you'll know when the bell wire jerks.
    lie: With no guests left, the bell wire hangs perfectly still.
