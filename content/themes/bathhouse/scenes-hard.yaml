scenes:
  - id: mud-wrap
    title: Leave On for Ten Minutes
    hazard: drowning
    difficulty: difficult
    setting: quicksand
    text: Wade our deep volcanic mud and feel it draw out impurities, then boots, then breath. The little straws poking up belong to earlier guests. Some are still whistling.
    short: Wade deep, sucking beauty mud, between earlier guests' breathing straws.
    damage:
      - The mud tightens as it dries, cracking ribs.
      - The mud sets rib-crackingly tight, and comes off only with the chisel provided.
    trait:
      - With your impurities gone, very little remains.
      - Your impurities climb out as a second you. People will prefer it.
    monster: <A monster> wallows alongside
    miss: You sink to the eyebrows. A straw is lowered to you.
    clue: Slow plops and faint whistling
    rumour: There are guests still under the beauty mud, breathing through straws.
    lie: The beauty mud is a thin smear over good tiles.
  - id: whirl-bath
    title: Thank You for Bathing
    hazard: drowning
    difficulty: difficult
    setting: whirlpool
    text: Your session has ended. We hope you enjoyed it. A plug the size of a millstone rises on its chain, and the Great Bath starts turning. Swim for the steps.
    short: Swim out of the Great Bath as it roars down the plughole.
    damage:
      - The plughole has a grating, and it grates.
      - The plughole grates whoever it gets. The swinging plug clubs all the others.
    trait:
      - The drain tastes you and gags.
      - You leave a ring round the bath, visible for ever and named after you.
    monster: <A monster> circles opposite
    miss: You pass the steps four times, faster each time.
    clue: A chain clanking, then a vast gurgle
    rumour: The Great Bath pulls its own plug as soon as you're in.
    lie: The plug in the Great Bath is rusted in for good.
  - id: hot-and-cold
    title: Hot and Cold Running
    hazard: drowning
    difficulty: difficult
    setting: pipes
    text: We are running your bath. Two taps as big as cannon thunder into the corridor, and you must struggle up between them. We shall keep adjusting until you look comfortable.
    short: Struggle up a corridor against two enormous, thundering taps.
    damage:
      - The pipes spit rivets.
      - Rivets fly like grapeshot, and the knocking pipes hammer everyone who squeezes past.
    trait:
      - The pressure removes your trousers and posts them.
      - The torrent strips you to your lucky underthings. Their embroidered motto is widely discussed.
    monster: <A monster> straddles the cold tap
    miss: You look uncomfortable, so we add more of both.
    clue: Pipes hammering inside the wall
    rumour: Two giant taps are flooding a bathhouse corridor, and never stop.
    lie: Smile at the giant taps and they shut off.
  - id: invigorating-shower
    title: A Light Rinse
    hazard: drowning
    difficulty: difficult
    setting: waterfall
    text: To achieve our Alpine Shower we diverted an actual river, and a valley died. Walk through beneath it. There is no air in there, only a hint of <bath-scent>.
    short: Walk through a shower fed by an entire river.
    damage:
      - The river still brings its logs.
      - Gravel pelts everyone. The slow also receive the valley's watermill, in instalments.
    trait:
      - You catch yourself singing, and so does everyone.
      - The drains carry your shower singing to every sink in town. Plumbers are sent for.
    monster: <A monster> lathers up nearby
    miss: You are pressed flat to the tiles, like a bathmat.
    clue: A roar behind a small floral curtain
    rumour: The Alpine Shower is a whole river. My gran's valley wants it back.
    lie: The Alpine Shower is down to a drip these days.
  - id: sea-cure
    title: Just Like the Seaside
    hazard: drowning
    difficulty: difficult
    setting: wave
    text: Why travel? Our wave engine brings the ocean to you. The lever has snapped off somewhere beyond Bracing, at Widows. Swim for the door in the painted sunset.
    short: Swim through machine-made storm waves to the painted sunset.
    damage:
      - Each wave carries a beach hut.
      - Beach huts tumble in the surf, and the sunset is painted on granite.
    trait:
      - You keep washing up in the toddlers' corner.
      - You wash up so pale and bloated that naturalists name a species after you.
    monster: <A monster> rides the next breaker
    miss: A wave folds you up and returns you to the imported sand.
    clue: Booming surf and a stuffed gull
    rumour: The bathhouse wave engine is jammed on its worst setting.
    lie: A lever by the door turns the indoor sea off.
  - id: lazy-river
    title: Our Lazy River
    hazard: drowning
    difficulty: difficult
    setting: rapids
    text: Since the east wing sank, our Lazy River has discovered a sense of purpose. Ride it through the dining room, white and roaring. One cork ring is provided, to share.
    short: Ride the once lazy river, now white water, through the dining room.
    damage:
      - The cutlery is running upstream, like salmon.
      - Fish knives leap from the foam, and every bend has a sideboard in it.
    trait:
      - You travel bottom first, wedged in the ring.
      - The ring wedges round your hips for good. People will rest drinks on you.
    monster: <A monster> shoots past
    miss: You go under at the soup table and surface at dessert.
    clue: Napkins racing along the gutter
    rumour: The Lazy River has been a torrent since the east wing sank.
    lie: You can doze the whole length of the Lazy River.
  - id: cold-cream
    tags: [confinement]
    title: Apply Generously
    hazard: drowning
    difficulty: difficult
    setting: barrel
    text: Our night cream comes in one size. Burrow down through the cask to the tap, in thick, white, airless silence. Guests recovered afterwards have all looked remarkably young.
    short: Burrow down through a giant cask of face cream.
    damage:
      - The active ingredient is jellyfish.
      - The active ingredient is jellyfish. The tingling means it is working. So does the screaming.
    trait:
      - The cream erases your only interesting feature.
      - Your face is smoothed completely blank. People will say it is a great improvement.
    monster: <A monster> squelches just below
    miss: You kick hard, stay where you are, and become very soft.
    clue: Greasy handprints, getting smaller
    rumour: People drown in the bathhouse night cream and come out looking twenty.
    lie: The big cask of night cream was scraped empty long ago.
  - id: extras
    title: A Few Small Extras
    hazard: drowning
    difficulty: difficult
    figurative: debt
    setting: paper
    text: Did you touch the mint? Did you enjoy the corridor? Your bill pours across the desk and over your head. Swim for the door. Breaths are itemised.
    short: Swim through your ever-growing bill. Breaths are extra.
    trait:
      - You are charged for lowering the tone.
      - Your credit is refused by trumpet. Beggars will hand your coins back for years.
    monster: <A monster> waits for a tip
    miss: You stop to query an item, and the query is added.
    clue: The scratch of a very fast pen
    rumour: The bathhouse bills you for breathing until the bill covers your head.
    lie: Since the bankruptcy, everything at the bathhouse desk is free.
  - id: high-board
    title: Imagine the Water
    hazard: falling
    difficulty: difficult
    setting: plank
    text: The exit is a short bounce from our highest diving board. Sixty feet below, the pool has been drained, but we have painted it a very encouraging blue.
    short: Bounce from the high board to the exit, above an empty pool.
    damage:
      - The painted ripples are done in broken bottles.
      - The painted ripples are broken glass, and the board springs back into everyone's jaw.
    trait:
      - A child behind you asks how much longer.
      - Scorecards pop up, all zeros. One judge has had a minus sign specially made.
    monster: <A monster> bounces behind you
    miss: A lovely clean entry, with no splash at all.
    clue: A long wooden twang
    rumour: The water under the high board is only blue paint.
    lie: There's twenty feet of water under the high board. Dive away.
  - id: chandelier
    title: Tea in the Palm Court
    hazard: falling
    difficulty: difficult
    setting: swing
    text: Afternoon tea is served four storeys down, where the floor went. Swing over by the chandelier. From the depths, a pianola plays <a bath-tune> with the wet notes missing.
    short: Swing by chandelier over the collapsed tea room.
    damage:
      - The cake stands landed spike upward.
      - Cake stands wait spike upward, and the crystal slices every hand that grips it.
    trait:
      - The music stops whenever you look heroic.
      - The pianola composes you a theme, all wrong notes. Errand boys will whistle it.
    monster: <A monster> dangles among the crystals
    miss: You let go on the backswing and are seated immediately.
    clue: <A bath-tune>, from far below
    rumour: The Palm Court fell four storeys. Only its chandelier stayed up.
    lie: The Palm Court has the soundest dance floor in the county.
  - id: dumb-waiter
    title: Room Service
    hazard: falling
    difficulty: difficult
    setting: lift
    text: A guest on the ninth floor rang for a sandwich some decades ago. Climb into the serving basket and haul yourselves up. The rope is dressing-gown cords, in bows.
    short: Ride a serving basket up nine floors on dressing-gown cords.
    damage:
      - Dropped carving forks stand thick at the bottom.
      - Carving forks wait below, and a hatch chops shut on you at every floor.
    trait:
      - A speaking tube asks why the sandwich is whimpering.
      - The guest lifts your hat, looks underneath, and says she has lost her appetite forever.
    monster: <A monster> shares the basket
    miss: A bow comes undone, prettily. You pass eight floors, rattling.
    clue: A service bell, ringing and ringing
    rumour: The bathhouse serving lift hangs from dressing-gown cords tied in bows.
    lie: The room service lift runs on a new steel chain.
  - id: constitutional
    title: A Gentle Constitutional
    hazard: falling
    difficulty: difficult
    setting: ladder
    text: Our gymnasium wall bars rise ninety feet and have the consistency of cake. Up you go! And stretch. And reach. And reach for a different one. And quickly.
    short: Climb ninety feet of rotten gymnasium wall bars.
    damage:
      - Medicine balls roll off the top shelf.
      - Medicine balls rain on every climber. The crash mat is a mosaic of one.
    trait:
      - An old dowager's chalked record is far better.
      - Your time is gilded on the board, beneath a guest who died halfway up.
    monster: <A monster> does pull-ups above
    miss: You climb briskly downward through the air, holding two rungs.
    clue: Liniment and falling sawdust
    rumour: The gymnasium wall bars are steamed soft as sponge cake.
    lie: The gymnasium bars are teak. They'd hold an ox.
  - id: loofah-bridge
    title: Bridge of Contented Sighs
    hazard: falling
    difficulty: difficult
    setting: bridge
    text: High above the boiler hall hangs our famous bridge of loofahs. Cross while they are dry and stiff. The steam is released every minute, on the minute, for your pores.
    short: Cross a high loofah bridge before the steam softens it.
    damage:
      - The dry loofahs rasp like files.
      - The loofahs file everyone to the quick, and the boilers below are all corners.
    trait:
      - The bridge sighs at you, with real disappointment.
      - The scrubbing proves that your rugged tan was dirt. So was the jawline.
    monster: <A monster> blocks the middle
    miss: The bridge goes limp and pours you off.
    clue: A hiss, once a minute
    rumour: The loofah bridge goes limp whenever the steam comes on.
    lie: Wait for the steam before crossing the loofah bridge. It firms up.
  - id: sea-view
    title: Room With a Partial Floor
    hazard: falling
    difficulty: difficult
    setting: ledge
    text: You have been upgraded! The Imperial Suite is our airiest room, having fallen off the building. Shuffle round by the picture rail. Your chocolate is on the pillow, far below.
    short: Shuffle along the picture rail of a suite that fell off.
    damage:
      - The four-poster landed with its posts sharpened.
      - Picture hooks gouge you all the way round. Four splintered bedposts wait underneath.
    trait:
      - Halfway round, you are downgraded.
      - Halfway round, you are downgraded to Luggage. Inns will stack you in the hall.
    monster: <A monster> occupies the mantelpiece
    miss: You drop past six cheaper rooms.
    clue: Wind whistling through a gold keyhole
    rumour: The Imperial Suite fell off. Only the picture rail is left.
    lie: The Imperial Suite is untouched, with a feather bed just inside the door.
  - id: pedestal-plinths
    title: Gallery of Great Beauties
    hazard: falling
    difficulty: difficult
    setting: pillars
    text: Our statues were auctioned, but the buyers left the feet. Leap from column to towering column, landing on marble toes. Each perch is a dainty size three.
    short: Leap between towering columns, each topped with tiny marble feet.
    damage:
      - The statues' ankles were snapped off jagged.
      - Every landing is on a jagged ankle. Below lie all the unsold spears.
    trait:
      - Each inscription makes an unkind caption for you.
      - You freeze on the column marked DECAY. Art students will know you anywhere.
    monster: <A monster> holds a classical pose
    miss: You stub a toe on a toe and topple like an empire.
    clue: A marble toe with a lot number
    rumour: Only the feet remain in the statue gallery, on very tall columns.
    lie: The gallery statues are all there, with good arms to hang on to.
  - id: staff-only
    title: There Is No Back Stair
    hazard: falling
    difficulty: difficult
    setting: stairs
    text: Guests never see the servants' stair, so you are not seeing this. You are not descending two hundred slimy steps, each an inch wide. Nothing here is ugly. Smile.
    short: Descend two hundred slimy, inch-wide steps that guests never see.
    damage:
      - Generations of dropped crockery wait at the bottom.
      - Smashed crockery fills the stairwell, and every beam is set at forehead height.
    trait:
      - You are handed a tray, and look right.
      - You take to the stoop so naturally that your own family will ring for you.
    monster: <A monster> is coming up
    miss: You descend like a dropped tray, with the same long final rattle.
    clue: A draught from behind the wallpaper
    rumour: The servants' stair has two hundred steps, each an inch wide.
    lie: The servants kept a broad, easy staircase for themselves.
  - id: talc
    title: A Light Dusting
    hazard: drowning
    difficulty: awesome
    setting: silo
    text: Let us dry you. Ninety tons of talcum thunder from the ceiling, too fine to stand on, too thick to breathe. Swim across. You will never be damp again.
    short: Swim through ninety tons of falling talcum powder.
    damage:
      - Some of it has caked into boulders.
      - Caked boulders tumble in, and a powder puff like a haystack pounds everyone flat.
    trait:
      - You smell like an enormous baby.
      - You will smell of baby for life. Strangers will try to wind you.
    monster: <A monster> surfaces like a floured bun
    miss: You vanish with a soft puff. One sneeze is heard, very deep.
    clue: White footprints and a tickling nose
    rumour: The drying room drops ninety tons of talcum on you.
    lie: The talcum ran out. The drying room is just a warm draught.
  - id: wax
    tags: [corpses]
    title: Smooth All Over
    hazard: drowning
    difficulty: awesome
    setting: vat
    text: Cross forty yards of hot, bottomless wax, gaining a coat with every stroke. The large candles along the rim are wearing our slippers. We dust them daily.
    short: Swim a cauldron of hot wax before you become a candle.
    damage:
      - Linen strips descend, grip, and rip.
      - Everyone leaves by being ripped off a linen strip. We say on three. We lie.
    trait:
      - Your eyebrows stay behind, looking surprised.
      - Every hair stays behind, in your shape. It is exhibited as The Beast.
    monster: <A monster> drips towards you
    miss: Your strokes get slower and rounder. A wick is lowered.
    clue: Honeyed heat and a ripping sound
    rumour: Those big candles in the waxing room used to be customers.
    lie: The waxing cauldron went cold. It's as firm as a pavement.
  - id: bubbles
    title: One Capful Is Plenty
    hazard: drowning
    difficulty: awesome
    setting: flood
    text: We used the whole bottle. We used all the bottles. We wanted you to be happy. Cross half a mile of ballroom, packed with foam you cannot swim or breathe.
    short: Cross half a mile of ballroom packed solid with bubble bath.
    damage:
      - The big bubbles burst like cannon.
      - Big bubbles burst like cannon, and the label lied about not stinging your eyes.
    trait:
      - The foam gives you a silly beard.
      - You will hiccup a bubble at every solemn moment of your life.
    monster: <A monster> tunnels towards you
    miss: You scream. It floats off in a bubble and pops elsewhere.
    clue: Foam bulging from the keyhole
    rumour: The ballroom holds every drop of bubble bath they owned, all frothed.
    lie: You can breathe the ballroom foam. It's nearly all air.
  - id: old-faithful
    title: Deep Inner Cleansing
    hazard: drowning
    difficulty: awesome
    setting: fountain
    text: Beneath this dainty fountain is the geyser we built on. It hurls a lake of hot clay at the dome, continuously. Your way lies down the spout. Try to unclench.
    short: Swim down the spout of a geyser of hot clay.
    damage:
      - The geyser is bringing up bits of mountain.
      - Rocks come up like cannonballs, and everyone meets the dome at least once.
    trait:
      - You bob on the jet, slowly revolving.
      - You set in an undignified squat. Copies are sold as garden ornaments.
    monster: <A monster> tumbles on the jet
    miss: Clay goes in at the mouth and is seen at the ears.
    clue: Tiles chattering underfoot
    rumour: The little bathhouse fountain sits on a geyser of hot clay.
    lie: The geyser under the baths only goes off on Sundays.
  - id: mangle
    title: Pressed While You Wait
    hazard: falling
    difficulty: awesome
    setting: gears
    text: Descend through our laundry, eight storeys of spinning mangles, by stepping from roller to wet roller. Guests who slip are returned on Thursday, in a flat parcel, with lavender.
    short: Climb down eight storeys of spinning laundry mangles.
    damage:
      - Flatirons swing through on chains.
      - Flatirons swing through on chains, and the button crusher cannot tell buttons from knuckles.
    trait:
      - You are tagged STUBBORN STAIN.
      - You are stamped STUBBORN STAIN on the forehead, in our excellent laundry ink.
    monster: <A monster> treads the top roller
    miss: You drop three storeys and emerge with a crease down the front.
    clue: Rumbling, and one very flat slipper
    rumour: The bathhouse laundry is eight storeys of mangles, all running.
    lie: The laundry mangles stopped the day the wages did.
  - id: infinity-pool
    title: The Infinity Pool
    hazard: falling
    difficulty: awesome
    setting: chasm
    text: We asked the architect for an infinity pool and he took us at our word. It is empty now. Jump across. If you listen, you can hear him, still apologising.
    short: Leap an empty pool that goes down for ever.
    damage:
      - Depth markers jut out, all the way down.
      - Iron depth markers clip the fallen, and the far edge meets everyone in the teeth.
    trait:
      - Infinity puts your achievements in proportion.
      - Your whimper echoes without end. Coach parties will come to hear it.
    monster: <A monster> lounges on the brink
    miss: You fall long enough to get hungry before snagging on a pool ladder.
    clue: A tiny, receding "Sorry"
    rumour: The Infinity Pool has no bottom. The architect is still falling.
    lie: The Infinity Pool is a trick with mirrors, four feet deep.
  - id: flume
    title: Serenity
    hazard: falling
    difficulty: awesome
    setting: slide
    text: Our tallest flume drops a thousand feet, in darkness, dry. Several lengths have been sold for scrap, so aim for the next piece. We call this treatment Serenity.
    short: Ride a thousand-foot flume with several lengths missing.
    damage:
      - The scrap men left their saws in it.
      - Every sawn end takes a slice off you, like ham.
    trait:
      - The tube amplifies everything you promise your mother.
      - The flume wears through your trousers and polishes you. At night, it shows.
    monster: <A monster> gains on you
    miss: You leave one tube at speed and do not enter another.
    clue: A scream, in several separate pieces
    rumour: The flume called Serenity drops a thousand feet, with gaps.
    lie: Serenity is the gentle flume. They put the grandmothers on it.
  - id: bell-wire
    title: You Rang?
    hazard: falling
    difficulty: awesome
    setting: tightrope
    text: One service-bell wire crosses the great dome, three hundred feet above the boiler flywheels. Walk it. It jerks whenever a guest wants something, and the empty rooms want so much.
    short: Walk a jerking bell wire, three hundred feet above the flywheels.
    damage:
      - Brass bells shake loose and drop on heads.
      - The wire cuts through boots like cheese, and brass bells drop on the unsteady.
    trait:
      - At every ring you blurt out "Yes, madam!"
      - You will curtsey at every bell for life. Fields with cows in will be exhausting.
    monster: <A monster> plucks the wire
    miss: Room twelve wants ice. You are twanged into space.
    clue: Hundreds of little bells, all impatient
    rumour: Empty rooms still ring for service, and jerk the wire across the dome.
    lie: With no guests left, the bell wire hangs perfectly still.
