scenes:
  - id: nave
    title: A Little Condensation
    hazard: drowning
    difficulty: easy
    setting: nave
    props: [pew]
    text: The nave is under nine feet of water, and a service is in progress. Spare pews have floated up. The congregation stands, hats just awash. The Dean attributes the condensation to people breathing.
    short: The flooded nave, mid-service. The Dean calls it condensation.
    ways:
      - knack: float
        text: A pew paddles well, though it is always somebody's.
        short: floating pews
      - knack: dodge
        text: Hats make good stepping stones, until the end of the hymn.
        short: the congregation's hats
    damage:
      - Loose oak pews are clashing together like jaws.
      - At every hymn the congregation rises, and four hundred umbrella tips rise with it.
    trait:
      - Every head will turn at the first splash.
      - The preacher is short of an example, and his sermons are printed and sold.
    monster: <A monster> occupies the pulpit
    second_monster: <A monster> is handing out hymn books
    miss: The congregation kneels. Out of habit, so do you.
    clue: A hymn, arriving in bubbles
    rumour: Cross the nave on the congregation's hats, while they're standing to sing.
    lie: The nave is only a bit damp. Ordinary shoes will do.
  - id: font
    title: The Giants' Font
    hazard: drowning
    difficulty: easy
    setting: fountain
    props: [bonnet, rattle]
    text: This font was built in the hope of converting giants. None came. It is forty cold, calm yards across, with a plug like a millstone and a little bonnet the size of a tent.
    short: A font built for giant babies. None ever came.
    ways:
      - knack: float
        text: Starched stiff as a boat, the bonnet even has reins.
        short: giant bonnet
      - knack: heave
        text: The plug was meant for a giant vicar's finger and thumb.
        short: millstone plug
    damage:
      - A four-foot nappy pin floats just below, open.
      - The brass lid drops once a minute, and the crossing takes two.
    trait:
      - It turns bathers red, wrinkled and loud.
      - Whoever is dipped here is renamed. The name chosen, long ago, was Little Gruntling.
    monster: <A monster> stands as godparent
    second_monster: <A monster> has brought a silver spoon
    miss: The bonnet settles over you, and its ribbons tie themselves.
    clue: Deep lapping, and an enormous rattle
    rumour: The bonnet in the giants' font is starched stiff enough to sail.
    lie: The font is a little stone basin. You can step over it.
  - id: weeping-statue
    title: Our Only Miracle
    hazard: drowning
    difficulty: easy
    setting: pool
    props: [statue, handkerchief]
    text: The statue of <minor-saint> began weeping ninety years ago, to general delight, and has filled the chapel. Pilgrims' handkerchiefs hang from every rafter. Nobody has ever asked what the matter is.
    short: A chapel filled by one statue that won't stop crying.
    ways:
      - knack: charm
        text: It's something a bishop said. It only wants to be asked.
        short: ask what's wrong
      - knack: climb
        text: The handkerchiefs knot from rafter to rafter. All have been used.
        short: pilgrims' handkerchiefs
    damage:
      - Salt has crusted the walls into razors.
      - The statue's marble elbows sweep the whole chapel with every sob.
    trait:
      - It sees you, and cries harder.
      - It sees you, and its mouth twitches. If it laughs, pilgrims will be told why.
    monster: <A monster> comforts the statue
    second_monster: <A monster> has been set off too
    miss: A wet handkerchief folds itself over your nose and mouth.
    clue: A stony sniff, then dripping
    rumour: The weeping statue stops for anyone who asks what the matter is.
    lie: The weeping statue cheered up years ago. Its chapel is quite dry.
  - id: coffin-ferry
    title: By Coffin to the Crypt
    hazard: drowning
    difficulty: easy
    setting: raft
    props: [coffin, candle]
    tags: [confinement, corpses]
    text: The flooded crypt is toured by coffin. Each leaks, having been built for a single outing. Each also has an occupant, who is generously wrapped and has swollen a good deal.
    short: A crypt crossed by leaking coffins, all occupied.
    ways:
      - knack: tinker
        text: Shroud makes good caulking. Leave him enough for decency.
        short: shroud for caulking
      - knack: nerve
        text: The coffins sink. The occupants, being full of gas, do not.
        short: buoyant occupants
    damage:
      - The nails were put in from underneath.
      - The vault's stone ribs come down to forehead height, one every yard.
    trait:
      - The occupants look healthier than you do.
      - Mourners on the bank have taken you for the deceased, and can't think of anything.
    monster: <A monster> paddles a sarcophagus
    second_monster: <A monster> is overtaking in a family vault
    miss: You go down lying flat, with your arms neatly crossed.
    clue: Hollow boxes knocking together
    rumour: The crypt's coffins sink, but the people in them float beautifully.
    lie: The crypt coffins are watertight. The undertaker used to build yachts.
  - id: tea-urn
    title: Do Stay for Tea
    hazard: drowning
    difficulty: easy
    setting: vat
    liquid: brown
    props: [urn, cup]
    text: All are welcome to tea, and the only door is beyond the urn. It is twelve feet deep, and has been topped up, never emptied, since the consecration. Volunteers hover. There are rock cakes.
    short: 'The great tea urn: deep, tepid and never emptied.'
    ways:
      - knack: charm
        text: Mention a coach party, and the volunteers pour four hundred cups.
        short: eager volunteers
      - knack: heave
        text: Six rock cakes make a causeway. Lift with the knees.
        short: rock cakes
    damage:
      - The rim is edged with broken saucers.
      - The urn is stirred with an iron oar, briskly, by a volunteer with a grievance.
    trait:
      - Somebody is coming to ask if you're new.
      - The tea stains people beige for life, and there's a gap on the washing-up rota.
    monster: <A monster> steeps nearby
    second_monster: <A monster> is being mother
    miss: The original tea leaves rise and close over your head.
    clue: Saucers clinking, and a deep tannic slosh
    rumour: The cathedral's rock cakes will make a causeway across the urn.
    lie: You can slip out before the tea. They won't mind.
  - id: confessional
    title: And Is There Anything Else?
    hazard: drowning
    difficulty: easy
    setting: flood
    props: [grille, ear trumpet]
    tags: [confinement]
    text: The confessional locks behind you and begins, gently, to fill. The far door opens when you have told everything. The listener is deaf but easily shocked. His ear trumpet pokes through the grille.
    short: A confessional that fills until everything is told.
    ways:
      - knack: nerve
        text: One really bad one, shouted, and he faints against the lever.
        short: shock the listener
      - knack: float
        text: The ear trumpet makes a snorkel. He'll take it for sighing.
        short: his ear trumpet
    damage:
      - Each sin releases a small mallet.
      - Penance is given as you go, by a carpet beater, with extra for innocence.
    trait:
      - The listener is yawning already.
      - He repeats everything back, at a bellow, and the queue knows your mother.
    monster: <A monster> shares the kneeler
    second_monster: <A monster> is next, and listening
    miss: The water reaches your lip with your whole adolescence still to go.
    clue: A running tap, and "Speak up"
    rumour: One really shocking sin opens the confessional at once.
    lie: The confessional lets you straight through if you say nothing.
  - id: cloister-lawn
    title: Keep Off the Grass
    hazard: drowning
    difficulty: easy
    setting: pool
    liquid: green
    props: [roller, moorhen]
    text: Admire the cloister lawn, the flattest in the kingdom. It is duckweed, on ten feet of water. A new gardener goes out weekly with a roller. The moorhens stroll across by one particular route.
    short: The cloister lawn. It is duckweed on deep water.
    ways:
      - knack: beasts
        text: The moorhens know where the gardeners are stacked highest.
        short: moorhens' route
      - knack: dodge
        text: This week's roller is hollow, and can be run on, backwards.
        short: garden roller
    damage:
      - Sunken croquet hoops lie in wait for ankles.
      - Generations of gardeners have left their rakes below, teeth up, at every depth.
    trait:
      - The weed sits on a head like a wig.
      - Any hole keeps its maker's exact outline, and is roped off and named.
    monster: <A monster> surfaces mid-lawn
    second_monster: <A monster> has brought a deckchair
    miss: The lawn closes above you without a mark.
    clue: A lawn, rippling slightly
    rumour: The moorhens know the one shallow path across the cloister lawn.
    lie: The cloister lawn is good firm turf, and the quickest way across.
  - id: holy-water
    title: Holy Water, Diluted
    hazard: drowning
    difficulty: easy
    setting: pool
    props: [frog, halo]
    text: One drop of holy water blesses whatever it is added to. A curate spilt some, and we are now responsible for this entire lagoon. It shrinks from sinners. The frogs have taken orders.
    short: A deep, still lagoon of accidental holy water.
    ways:
      - knack: nerve
        text: Dwell on the worst thing you ever did, and it parts.
        short: it shrinks from sin
      - knack: beasts
        text: Being ordained, the frogs walk on it, and must help travellers.
        short: ordained frogs
    damage:
      - It stings wherever you have sinned.
      - It fizzes on sin like acid, including the ones you'd forgotten enjoying.
    trait:
      - It is edging away from you in particular.
      - One bad bather could turn it back to water. Three bishops are standing by.
    monster: <A monster> soaks by the steps
    second_monster: <A monster> has been blessed by accident
    miss: You swallow a pint, and have never felt so good or so heavy.
    clue: A puddle with a faint halo
    rumour: The frogs on the holy lagoon walk on water, and must help travellers.
    lie: Holy water cannot drown the baptised. Walk straight in.
  - id: saints-well
    title: Well of the Lesser Saint
    hazard: drowning
    difficulty: easy
    setting: well
    props: [crutch, sandal]
    text: Here <minor-saint>, patron of <saintly-charge>, struck the ground and was never seen again. The door is far down the resulting well. The staff is still here, inscribed, among pilgrims' hollow crutches.
    short: A holy well, with a door far down, near the sandals.
    ways:
      - knack: know
        text: The inscription says "Other end to undo". The saint never read it.
        short: the saint's staff
      - knack: tinker
        text: The crutches join end to end, into a long breathing pipe.
        short: hollow crutches
    damage:
      - The faithful have been dropping in bent pins.
      - Pilgrims are throwing in their leg irons, cured, in a steady and accurate stream.
    trait:
      - A child is wishing that you would leave.
      - Whatever comes up in the bucket is examined, and publicly certified not a miracle.
    monster: <A monster> rides the bucket
    second_monster: <A monster> is hoping to be cured
    miss: You find the sandals, and then lose track of up.
    clue: A winch, and a very distant splash
    rumour: The saint's staff undoes the holy well, if you read which end.
    lie: The holy well dried up. There are stairs now.
  - id: scriptorium
    title: A Slip of the Pen
    hazard: drowning
    difficulty: easy
    setting: vat
    liquid: black
    props: [book, quill]
    text: The sea soaked every word out of the library, and the monks saved the ink in this deep vat. The blank books stand by, parched. Light verse has risen. All wisdom tastes of pennies.
    short: A deep vat of ink that used to be the library.
    ways:
      - knack: know
        text: Give any book its first line, and it sucks back the rest.
        short: thirsty blank books
      - knack: float
        text: The light verse lies on top, and nothing can sink in it.
        short: light verse
    damage:
      - Old steel nibs hang in the ink like minnows.
      - The monks, hoping to get a page back, have the press ready for swimmers.
    trait:
      - It leaves misprints on foreheads.
      - It dries into one permanent word per forehead. The next one up is "Appendix".
    monster: <A monster> rises dripping ink
    second_monster: <A monster> is looking something up
    miss: You swallow most of a commentary and sink under its weight.
    clue: Blank books, and a deep black ripple
    rumour: Keep to the light verse in the ink vat. It can't go deep.
    lie: The library escaped the wet entirely. Stroll through, have a browse.
  - id: organ-pipe
    title: The Lowest Note
    hazard: drowning
    difficulty: easy
    setting: pipes
    props: [organ, halibut]
    tags: [confinement]
    text: The way on is the organ's largest pipe, on its side and brimful. The bellows are still attached. It last sounded in my grandfather's day, and produced a halibut, who has stayed.
    short: A long organ pipe, on its side and full of water.
    ways:
      - knack: heave
        text: One mighty pump of the bellows clears it, in bottom C.
        short: the bellows
      - knack: beasts
        text: Hourly, the halibut does the trip. It has a broad back.
        short: resident halibut
    damage:
      - A brass reed snaps at passing fingers.
      - The organist is eyeing the pedal that moves everybody's teeth one place along.
    trait:
      - Anything leaving it sounds a long, rude note.
      - Leaving makes a noise so rude that the organ needs reconsecrating, with names given.
    monster: <A monster> is lodged halfway
    second_monster: <A monster> hums at the far end
    miss: Your hips prove to be a semitone wider than the pipe.
    clue: A waterlogged hum, felt in the knees
    rumour: Pump the bellows hard and the big organ pipe blows itself empty.
    lie: There is plenty of air in the organ. That's how organs work.
  - id: twelve-toasts
    title: One for Each of Them
    hazard: drowning
    difficulty: easy
    setting: vessel
    liquid: red
    props: [chalice, eye]
    alcohol: true
    tags: [alcohol]
    text: The sacristy door opens once you have drunk to each of the Twelve, from a chalice you could bath in. They watch the level, blinking together. Their family tree hangs over a thirsty-looking fern.
    short: Twelve toasts to twelve gods, from a bath-sized chalice.
    ways:
      - knack: know
        text: By the family tree, nine of them are the same god.
        short: the gods' family tree
      - knack: dodge
        text: The gods all blink at once, and there's the fern.
        short: the fern
    trait:
      - Most guests start inventing gods at seven.
      - Guests tend to tell the Ninth they love him. He has a mason waiting.
    monster: <A monster> is pouring
    second_monster: <A monster> is on its second round
    miss: You bow to the Fifth and stay there, face down, bubbling.
    clue: Sweet wine and distant hiccups
    rumour: In the sacristy, tip your wine in the fern when the gods blink.
    lie: The sacristy wine is only blackcurrant cordial.
  - id: guilt
    title: You Know What You Did
    hazard: drowning
    difficulty: easy
    setting: tears
    liquid: grey
    props: [portrait, basket]
    figurative: guilt
    text: Here the Third is painted looking not angry, only tired. She sighs, and guilt wells up to your chin. Her shopping is by the door; she'll manage. When did you last write home?
    short: Your own guilt, rising. You never write home.
    ways:
      - knack: heave
        text: Carry her shopping. It's all turnips, and she lives miles away.
        short: her shopping
      - knack: dig-in
        text: She can only sigh so long. Fold your arms and outlast it.
        short: outlast the sigh
    trait:
      - An apology for <small-sin> is rising.
      - The parish needs somebody to confess to the flood, and you're feeling very suggestible.
    monster: <A monster> awaits an apology
    second_monster: <A monster> isn't angry either
    miss: You remember a birthday you missed, and it closes over your head.
    clue: A long, patient sigh
    rumour: Carry the Third's shopping and the guilt in her chapel drains away.
    lie: The Third forgives everybody. You'll leave that chapel feeling marvellous.
  - id: worn-steps
    title: The Penitents' Stair
    hazard: falling
    difficulty: easy
    setting: stairs
    props: [stair, shirt]
    text: These nine steps are descended on the knees, backwards, thinking about <small-sin>. Remorse has worn two grooves, smooth as soap. The handrail was removed as a comfort. Hair shirts are provided.
    short: Nine steps, worn smooth by sorry knees.
    ways:
      - knack: dig-in
        text: A hair shirt grips anything. It's how it grips you that's hard.
        short: hair shirts
      - knack: climb
        text: The handrail's sockets remain, and each takes one guilty finger.
        short: empty handrail sockets
    damage:
      - Dried peas are scattered for the keen.
      - Each tread is set with oyster shells, renewed daily by a grateful widow.
    trait:
      - A very old nun is waiting to overtake.
      - Trousers left on these steps tend to work miracles, and outrank their owners.
    monster: <A monster> kneels one step down
    second_monster: <A monster> is sorrier than anyone
    miss: You repent all nine steps at once.
    clue: Two grooves worn in the floor
    rumour: Sit on a hair shirt, and you can't slip on the Penitents' Stair.
    lie: They have put a good stout handrail on the Penitents' Stair.
  - id: brasses
    title: Our Celebrated Brasses
    hazard: falling
    difficulty: easy
    setting: litter
    habitat: dry
    props: [knight, crayon]
    text: Sixty brass knights are set flat in this floor, rubbed by pilgrims until they are faceless and slick as eels. Nobody rubs the wives. Lumps of black heel wax lie about.
    short: A floor of brass knights, rubbed slick by pilgrims.
    ways:
      - knack: know
        text: Wives are as rough as new, and Sir Hugh had eleven.
        short: the unrubbed wives
      - knack: tinker
        text: Heel wax and rubbing paper make a sole that sticks to anything.
        short: heel wax
    damage:
      - Their praying hands stick up, and are pointed.
      - The spurs are real, and so placed that even a careful walker finds several.
    trait:
      - The brass reflects you from the worst angle.
      - Any face that lands here leaves a perfect smear, and visitors take rubbings.
    monster: <A monster> skates sedately past
    second_monster: <A monster> is taking a rubbing
    miss: You land flat, hands together, feet on a small brass dog.
    clue: Black wax and a long squeak
    rumour: On the brass floor, tread on the wives. Nobody's rubbed them smooth.
    lie: The floor brasses are neglected, and rough as a doormat.
  - id: hassocks
    title: Six Hundred Hassocks
    hazard: falling
    difficulty: easy
    setting: pile
    props: [cushion, needle]
    text: The kneeling cushions have been piled out of the wet, which does not exist, in one soggy, wobbling heap. Each is embroidered, by a widow, with how he went. Several show this heap.
    short: A wobbling heap of gloomily embroidered cushions.
    ways:
      - knack: know
        text: Laid together, the cushions of this heap make a map of mistakes.
        short: embroidered warnings
      - knack: dig-in
        text: Down at the bottom it's soft as porridge. Something has burrowed before.
        short: soggy bottom layer
    damage:
      - The widows left their needles in.
      - The cushions are stuffed with broken slate, lest anyone should enjoy praying.
    trait:
      - Every cushion is ready to sigh wetly.
      - A widow has started stitching your tumble, and is being cruel about the thighs.
    monster: <A monster> nests on top
    second_monster: <A monster> is plumping things
    miss: You go over exactly like the man on the blue one.
    clue: Wet wool, piled high and swaying
    rumour: Study the embroidery on the hassocks. It shows where everyone else fell.
    lie: The hassocks were all sold. That aisle is perfectly clear.
  - id: misericords
    title: The Seats of Mercy
    hazard: falling
    difficulty: easy
    setting: trapdoor
    props: [seat, book]
    text: The way on is along the choir seats, each hinged to tip out a sleeping monk. They now go off at a blink. There are thin psalters, and a carving that novices are spared.
    short: Choir seats that tip you off if you blink.
    ways:
      - knack: tinker
        text: A psalter jams each hinge. Use the cheerful ones; they're never missed.
        short: psalters for wedges
      - knack: nerve
        text: Nobody who has seen the carving shuts their eyes for days.
        short: the dreadful carving
    damage:
      - The carved oak cherubs below are all elbows.
      - Every seat springs back afterwards, at the shins of the just and unjust alike.
    trait:
      - The trebles are ready to giggle in three parts.
      - The choirmaster sets good yelps for four voices, and has them sung at their owners.
    monster: <A monster> has the end stall
    second_monster: <A monster> is nodding off
    miss: You blink. The seat flips you into the altos.
    clue: A snore, a clack, a thud
    rumour: Jam the choir seats' hinges with psalters and they can't tip.
    lie: The choir seats are the safest place in the cathedral for a nap.
  - id: martyrs-step
    title: Site of the Martyrdom
    hazard: falling
    difficulty: easy
    setting: slip
    habitat: dry
    props: [wreath, dog]
    text: Here <minor-saint> was martyred, by a step. It is four inches high and the same colour as the floor. Being told does not help. The saint's old dog still waits, under the bunting.
    short: One small step. It has already killed a saint.
    ways:
      - knack: beasts
        text: The dog saw it happen, and barks at the exact spot.
        short: the saint's dog
      - knack: climb
        text: The bunting goes right over. People will think it excessive.
        short: memorial bunting
    damage:
      - The saint's memorial is spiky and well placed.
      - A second step follows, undocumented, and then an iron boot scraper.
    trait:
      - A school party has gathered to watch.
      - The parish needs somebody to re-enact it every feast day, and is auditioning now.
    monster: <A monster> lays a wreath
    second_monster: <A monster> is telling everyone to mind it
    miss: You say what the saint said. It is not in the scriptures.
    clue: Wreaths, and a sign saying "Mind"
    rumour: The saint's dog barks when you reach the step that did it.
    lie: The step that killed the saint was levelled long ago.
  - id: schism-crack
    title: The Great Schism
    hazard: falling
    difficulty: easy
    setting: chasm
    props: [statue, razor]
    text: The church split over whether the Seventh has a beard, and the floor went with it, six feet deep. Each side has its arms out for converts. His statue lies nearby, chin missing.
    short: The crack in the floor between the Beardites and the Shaven.
    ways:
      - knack: charm
        text: Express doubts, and the far side will haul you over bodily.
        short: hungry for converts
      - knack: heave
        text: The statue bridges the gap. It's the most he's ever done.
        short: fallen statue
    damage:
      - The bottom is littered with ceremonial razors.
      - Both sides have prayer books ready to throw, the kind with brass corners.
    trait:
      - Each side is hoping that you're the other's.
      - Each side is waiting to cite you as what the other's teaching leads to.
    monster: <A monster> straddles the crack
    second_monster: <A monster> favours a moustache
    miss: You put a foot in each camp, and the camps move apart.
    clue: Two hymns, each getting louder
    rumour: At the schism, say you're having doubts. The far side pulls you over.
    lie: The schism is healed, and they have filled in the crack.
  - id: candle-wax
    title: A Candle for the Departed
    hazard: falling
    difficulty: easy
    setting: litter
    props: [candle]
    text: Every candle ever lit for the dead has dribbled down this passage and set, in one glassy slope. Old wicks trail through it, and it's soft near the flames. The popular dead are steeper.
    short: A long, glassy slope of old candle wax.
    ways:
      - knack: dig-in
        text: Heels sink in nicely beside the recently bereaved.
        short: soft, warm wax
      - knack: climb
        text: Three centuries of wick pull up like a rope, names attached.
        short: old wicks
    damage:
      - Iron candle spikes poke through at the bottom.
      - Wax icicles hang at face height all the way, each with a nail inside.
    trait:
      - Several grandmothers are within snuffing distance.
      - Right in your path burns the candle of a dog. The whole parish knew him.
    monster: <A monster> sits, waxed in place
    second_monster: <A monster> is lighting one for you
    miss: You pass three centuries of grief in four seconds, sitting down.
    clue: Tallow creeping under the door
    rumour: The wax slope is soft enough to stand in, next to the flames.
    lie: They scrape the candle passage nightly. It's good rough stone.
  - id: duckboards
    title: Purely Decorative Planks
    hazard: falling
    difficulty: easy
    setting: plank
    props: [plank, bucket]
    text: Narrow planks cross the slimy transept on wobbling, empty buckets, three feet up. The Dean insists they are ornamental. Large worshippers wade by underneath, eager to discuss how dry it is.
    short: Wobbly planks on buckets, over slime that is not there.
    ways:
      - knack: tinker
        text: Filled, the buckets stand firm. Don't let anyone see what with.
        short: empty buckets
      - knack: charm
        text: Blame your knee, never the slime, and a worshipper offers a piggyback.
        short: wading worshippers
    damage:
      - Barnacles have taken the whole floor below.
      - Each plank rears when left, and is well placed to bless a skull.
    trait:
      - People are asking why anyone would go up there.
      - One visitor shouted the word "wet", and is known to this day as the Alarmist.
    monster: <A monster> wants the same plank
    second_monster: <A monster> is coming the other way
    miss: A bucket shoots out sideways, and the plank kneels.
    clue: Boards clacking, a stifled word
    rumour: Fill the buckets under the transept planks and they stop wobbling.
    lie: The transept planks are bolted down and wide as a road.
  - id: long-train
    title: The Archbishop's Train
    hazard: falling
    difficulty: easy
    setting: slip
    habitat: dry
    props: [robe, mitre]
    text: 'The Archbishop passed this way on Tuesday, and his robe is still going by: twenty feet wide, all silk. It halts whenever, far off, he blesses something. Moths have been at the lining.'
    short: The Archbishop's moving robe. He went by on Tuesday.
    ways:
      - knack: dodge
        text: A blessing lasts four seconds. Babies get five.
        short: pauses for blessings
      - knack: dig-in
        text: A moth hole leads under the ermine, and out the other side.
        short: under the ermine
    damage:
      - The embroidery is gold wire, and fraying.
      - Rubies as big as turnips are sewn throughout, and arrive at ankle height.
    trait:
      - One tug, and a distant Archbishop will gurgle.
      - The silk takes footprints, and will be carried through every town, with them labelled.
    monster: <A monster> rides the hem
    second_monster: <A monster> is caught in the fringe
    miss: Your feet leave for evensong without you.
    clue: An endless rustle of silk
    rumour: The Archbishop's robe stops for four seconds whenever he blesses something.
    lie: The Archbishop has taken to wearing a short jacket.
    tags: [insects]
  - id: stylites
    title: Pillars for Beginners
    hazard: falling
    difficulty: easy
    setting: pedestals
    props: [beard]
    text: Hermits who mean to live on pillars train here, on low ones, which are the only way across. The occupants have renounced budging up, and shaving. Each believes he is the humblest.
    short: Low pillars, each with a trainee hermit on it.
    ways:
      - knack: charm
        text: Ask who is humblest, and they fight to be trodden on.
        short: competitive humility
      - knack: climb
        text: Their beards have tangled into a sort of rigging.
        short: tangled beards
    damage:
      - The floor is strewn with renounced cutlery.
      - The hermits have not cut their toenails since enrolling, and every pillar bristles.
    trait:
      - One is saving nine years' silence for a snort.
      - They suspect they were right about the world, and only need one example to publish.
    monster: <A monster> has the tallest pillar
    second_monster: <A monster> has renounced the floor
    miss: You grab a beard. It comes down with you, for yards.
    clue: Beards, dangling from a modest height
    rumour: Ask the trainee hermits who's humblest. They'll beg to be stepped on.
    lie: The hermits have all graduated and left their pillars empty.
  - id: cellarers-stair
    title: The Brothers' Cordial
    hazard: falling
    difficulty: easy
    setting: perch
    habitat: dry
    props: [stool, herb]
    alcohol: true
    tags: [alcohol]
    text: The silent brothers distil a green liqueur from ninety herbs, hung here in labelled bunches. Guests drink a mug, on a very tall stool, beside a very wide monk. Their silence was never voluntary.
    short: A mug of the monks' green liqueur, on a tall stool.
    ways:
      - knack: know
        text: Herb ninety is the antidote to the other eighty-nine.
        short: labelled herbs
      - knack: nerve
        text: Topple calmly on to Brother Ambrose. It's his vocation.
        short: one wide monk
    trait:
      - It brings visions, and they are rarely impressed.
      - 'The brothers are working out a hand sign for you: one finger, slowly toppling.'
    monster: <A monster> has the next stool
    second_monster: <A monster> has gone very quiet
    miss: You step down with great dignity, using neither leg.
    clue: Fumes that turn the hinges green
    rumour: Herb ninety, in the brothers' cellar, undoes their liqueur.
    lie: The brothers' green cordial is a harmless cough mixture.
  - id: from-grace
    title: A State of Grace
    hazard: falling
    difficulty: easy
    setting: trick
    props: [hat, kitten]
    figurative: from-grace
    text: A pardoner forgives you everything, free, and you rise a yard off the floor, into a draught. One mean thought will drop you. He has a kitten. He also has that hat.
    short: Afloat on forgiveness, until one mean thought about the pardoner's hat.
    ways:
      - knack: float
        text: Lie back, think of nothing, and let the draught do it.
        short: a gentle draught
      - knack: beasts
        text: Nobody holding the kitten has ever had a mean thought. It has.
        short: the kitten
    trait:
      - The only halo left is a child's size.
      - Times in grace are chalked on a board. The one to beat is a stoat's.
    monster: <A monster> hovers, also forgiven
    second_monster: <A monster> is trying not to look
    miss: You notice the bobbles on the hat, and drop like a sack.
    clue: Footprints that stop in mid-floor
    rumour: Hold the pardoner's kitten, and you'll stay in grace to the door.
    lie: Once the pardoner forgives you, it lasts for life.
  - id: censer
    title: A Whiff of Incense
    hazard: falling
    difficulty: easy
    setting: dangling
    props: [censer, kipper]
    text: The great incense burner swings across an open tomb, and is the only way over. Its chain is long and its smoke is thick enough to lean on. Since the economies, we burn kippers.
    short: A swinging incense burner, over an empty tomb.
    ways:
      - knack: dodge
        text: It pauses at each end for as long as an "Amen".
        short: the swinging censer
      - knack: float
        text: Kipper smoke is swimmable, on one deep breath taken elsewhere.
        short: thick kipper smoke
    damage:
      - The chain nips a finger at each swing.
      - It is half a ton of pierced brass, and always comes back for its passengers.
    trait:
      - Riders revolve slowly before the front pew.
      - It smokes people right through. Strangers kneel to the last rider, and sniff.
    monster: <A monster> looms through the smoke
    second_monster: <A monster> is being slowly smoked
    miss: You sneeze, with both hands, as you were brought up to.
    clue: Holy smoke, smelling of breakfast
    rumour: The incense over the empty tomb is thick enough to swim across.
    lie: The empty tomb has its lid back on. Just walk over.
