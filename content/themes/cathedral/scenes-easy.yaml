scenes:
  - id: nave
    title: A Little Condensation
    hazard: drowning
    difficulty: easy
    setting: flood
    text: The nave is under nine feet of still water. Swim up the aisle quietly, for a service is in progress. The Dean attributes the condensation to people breathing.
    short: Swim the flooded nave. The Dean calls it condensation.
    damage:
      - Loose oak pews drift together on your ribs.
      - At every hymn the congregation rises, and four hundred umbrella tips rise with it.
    trait:
      - Every head turns to see who is splashing.
      - The sermon stops, and resumes with you as its subject. Copies will be sold.
    monster: <A monster> occupies the pulpit
    miss: The congregation kneels. Out of habit, so do you.
    clue: A hymn, arriving in bubbles
    rumour: The nave is over your head, whatever the congregation tells you.
    lie: The nave is only a bit damp. Ordinary shoes will do.
  - id: font
    title: The Giants' Font
    hazard: drowning
    difficulty: easy
    setting: fountain
    text: This font was built in the hope of converting giants. None came. You must swim its forty cold, calm yards, passing a little bonnet the size of a tent.
    short: Swim a font built for giant babies. None ever came.
    damage:
      - A four-foot nappy pin floats just below, open.
      - The brass lid drops once a minute, and the crossing takes two.
    trait:
      - You surface wailing, red and wrinkled.
      - Whoever is dipped here is renamed. The name chosen, long ago, was Little Gruntling.
    monster: <A monster> stands as godparent
    miss: The bonnet settles over you, and its ribbons tie themselves.
    clue: An enormous rattle, never used
    rumour: The font was made for giants, and you cannot touch the bottom.
    lie: The font is a little stone basin. You can step over it.
  - id: weeping-statue
    title: Our Only Miracle
    hazard: drowning
    difficulty: easy
    setting: pool
    text: The statue of <minor-saint> began weeping ninety years ago, to general delight. It has not stopped. Swim across the chapel, over the buckets and the abandoned handkerchiefs.
    short: Swim a chapel filled by one statue that won't stop crying.
    damage:
      - Salt has crusted the walls into razors.
      - Every few seconds the statue sobs, and its marble elbows clear the whole chapel.
    trait:
      - The statue sees you and cries harder.
      - The statue sees you and, for the first time, laughs. Pilgrims will be told why.
    monster: <A monster> comforts the statue
    miss: A wet handkerchief folds itself over your nose and mouth.
    clue: A stony sniff, then dripping
    rumour: The weeping statue has filled its own chapel well over head height.
    lie: The weeping statue cheered up years ago. Its chapel is quite dry.
  - id: coffin-ferry
    title: By Coffin to the Crypt
    hazard: drowning
    difficulty: easy
    setting: boat
    tags: [confinement, corpses]
    text: The crypt is toured by coffin. Choose one, ask the occupant to move up, and paddle across with the lid. Yours leaks, having been built for a single outing.
    short: Paddle a leaking coffin across the crypt. It is occupied.
    damage:
      - The nails were put in from underneath.
      - The vault is so low that every stone rib takes a turn at your forehead.
    trait:
      - The occupant looks healthier than you do.
      - Mourners on the bank take you for the deceased, and cannot think of anything nice.
    monster: <A monster> paddles a sarcophagus
    miss: You go down lying flat, with your arms neatly crossed.
    clue: Hollow boxes knocking together
    rumour: You cross the crypt by coffin, and the coffins leak.
    lie: The crypt coffins are watertight. The undertaker used to build yachts.
  - id: tea-urn
    title: Do Stay for Tea
    hazard: drowning
    difficulty: easy
    setting: vat
    text: All are welcome to tea, and the only door is beyond the urn. Swim. It is twelve feet deep, tepid, and has been topped up, never emptied, since the consecration.
    short: Swim the great tea urn. Tepid, bottomless in spirit, never emptied.
    damage:
      - Rock cakes are lobbed in after you.
      - The urn is stirred with an iron oar, briskly, by a volunteer with a grievance.
    trait:
      - You are asked, twice, if you are new.
      - You come out stained beige for life, and are put on the washing-up rota.
    monster: <A monster> steeps nearby
    miss: The original tea leaves rise and close over your head.
    clue: Saucers clinking without joy
    rumour: There is no leaving the cathedral tea except through the urn.
    lie: You can slip out before the tea. They won't mind.
  - id: confessional
    title: And Is There Anything Else?
    hazard: drowning
    difficulty: easy
    setting: flood
    tags: [confinement]
    text: The confessional locks behind you and begins, gently, to fill. The far door opens when you have told everything. The voice behind the grille is rather deaf.
    short: Confess everything before the booth fills. The listener is rather deaf.
    damage:
      - Each sin releases a small mallet.
      - Penance is given as you go, by a carpet beater, with extra for innocence.
    trait:
      - The voice yawns during your worst one.
      - Your sins are repeated back, at a bellow, to a queue that knows your mother.
    monster: <A monster> shares the kneeler
    miss: The water reaches your lip with your whole adolescence still to go.
    clue: A voice saying "Speak up"
    rumour: The confessional fills with water until you have admitted everything.
    lie: The confessional lets you straight through if you say nothing.
  - id: cloister-lawn
    title: Keep Off the Grass
    hazard: drowning
    difficulty: easy
    setting: pool
    text: Admire the cloister lawn, the flattest in the kingdom. It is duckweed, on ten feet of water, and you must cross it. A gardener goes out weekly with the roller.
    short: Swim the cloister lawn. It is duckweed on deep water.
    damage:
      - Sunken croquet hoops catch and wrench your ankles.
      - Generations of gardeners have left their rakes below, teeth up, at every depth.
    trait:
      - You emerge in a small green wig.
      - You leave a hole in your exact outline. It is roped off and named.
    monster: <A monster> surfaces mid-lawn
    miss: The lawn closes above you without a mark.
    clue: A lawn, rippling slightly
    rumour: The cloister lawn is pondweed. They get through a gardener a week.
    lie: The cloister lawn is good firm turf, and the quickest way across.
  - id: holy-water
    title: Holy Water, Diluted
    hazard: drowning
    difficulty: easy
    setting: pool
    text: One drop of holy water blesses whatever it is added to. A curate spilt some, and we are now responsible for this entire lagoon. Swim across without splashing anything else.
    short: Swim a still lagoon of accidental holy water. Try not to splash.
    damage:
      - It stings wherever you have sinned.
      - It fizzes on every sin like acid, and finds some you had forgotten enjoying.
    trait:
      - The water parts slightly, to avoid touching you.
      - After you it is only water again. Three bishops come to ask what you did.
    monster: <A monster> soaks by the steps
    miss: You swallow a pint, and have never felt so good or so heavy.
    clue: A puddle with a faint halo
    rumour: A curate's spill has turned a whole deep lagoon to holy water.
    lie: Holy water cannot drown the baptised. Walk straight in.
  - id: saints-well
    title: Well of the Lesser Saint
    hazard: drowning
    difficulty: easy
    setting: well
    text: Here <minor-saint>, patron of <saintly-charge>, struck the ground and was never seen again. Dive down the resulting well, through its quiet water, to a door near the sandals.
    short: Dive down the holy well to a door near the sandals.
    damage:
      - The faithful have been dropping in bent pins.
      - Pilgrims above throw in their crutches, cured, in a steady and accurate stream.
    trait:
      - Overhead, a child wishes you would leave.
      - You are hauled up in the bucket, examined, and certified not a miracle.
    monster: <A monster> rides the bucket
    miss: You find the sandals, and then lose track of up.
    clue: A winch, and one thin candle
    rumour: The holy well has a door in it, a long breath down.
    lie: The holy well dried up. There are stairs now.
  - id: scriptorium
    title: A Slip of the Pen
    hazard: drowning
    difficulty: easy
    setting: vat
    text: The sea has soaked every word out of the library, and the monks have saved the ink in one deep vat. Swim across. All human wisdom tastes of pennies.
    short: Swim the vat of ink that used to be the library.
    damage:
      - Old steel nibs hang in the ink like minnows.
      - The monks, hoping to get a page back, put every swimmer through the press.
    trait:
      - You climb out with a misprint across your forehead.
      - One word dries on your forehead and will never wash off. The word is "Appendix".
    monster: <A monster> rises dripping ink
    miss: You swallow most of a commentary and sink under its weight.
    clue: Blank books hung out to dry
    rumour: All the library's ink ran into one vat, and you must swim it.
    lie: The library escaped the wet entirely. Stroll through, have a browse.
  - id: organ-pipe
    title: The Lowest Note
    hazard: drowning
    difficulty: easy
    setting: pipes
    tags: [confinement]
    text: The organ's largest pipe now lies on its side, brimful and quiet. Swim its length on one breath. It last sounded in my grandfather's day, and produced a halibut.
    short: Swim the length of a flooded organ pipe on one breath.
    damage:
      - A brass reed snaps at passing fingers.
      - The organist tries the pedal, and every tooth you own moves one place along.
    trait:
      - Your exit sounds a long, rude note.
      - You leave with a noise so indecent that the organ has to be reconsecrated.
    monster: <A monster> is lodged halfway
    miss: Your hips prove to be a semitone wider than the pipe.
    clue: A hum felt in the knees
    rumour: The big organ pipe is full of water from end to end.
    lie: There is plenty of air in the organ. That's how organs work.
  - id: twelve-toasts
    title: One for Each of Them
    hazard: drowning
    difficulty: easy
    setting: tavern
    alcohol: true
    tags: [alcohol]
    text: The sacristy door opens once you have drunk to each of the Twelve, from a chalice you could bath in. They are jealous gods, and watch the level.
    short: Drain a bath-sized chalice of wine for each of twelve gods.
    trait:
      - You get to seven and start inventing gods.
      - You tell the Ninth that you love him. He has it carved over the door.
    monster: <A monster> is pouring
    miss: You bow to the Fifth and stay there, face down, bubbling.
    clue: Sweet wine and distant hiccups
    rumour: In the sacristy you drink twelve toasts, and not from a small cup.
    lie: The sacristy wine is only blackcurrant cordial.
  - id: guilt
    title: You Know What You Did
    hazard: drowning
    difficulty: easy
    setting: tears
    figurative: guilt
    text: Cross this bare chapel, where the Third is painted looking not angry, only tired. Guilt wells up around your ankles, then your chin. When did you last write home?
    short: Wade through your own rising guilt. You never write home.
    trait:
      - You apologise aloud for <small-sin>.
      - You confess to everything, including the flood, and the parish is glad to know.
    monster: <A monster> awaits an apology
    miss: You remember a birthday you missed, and it closes over your head.
    clue: A long, patient sigh
    rumour: People go under in the Third's chapel from sheer guilt.
    lie: The Third forgives everybody. You'll leave that chapel feeling marvellous.
  - id: worn-steps
    title: The Penitents' Stair
    hazard: falling
    difficulty: easy
    setting: stairs
    text: These nine steps are descended on the knees, backwards, thinking about <small-sin>. Centuries of remorse have worn them smooth as soap. The handrail was removed as a comfort.
    short: Descend nine worn steps backwards, on your knees, sorry.
    damage:
      - Dried peas are scattered for the keen.
      - Each tread is set with oyster shells, renewed daily by a grateful widow.
    trait:
      - A very old nun overtakes you.
      - Your trousers stay on the top step, work a miracle, and outrank you.
    monster: <A monster> kneels one step down
    miss: You repent all nine steps at once.
    clue: Two grooves worn in the floor
    rumour: The Penitents' Stair is taken backwards, kneeling, with nothing to hold.
    lie: They have put a good stout handrail on the Penitents' Stair.
  - id: brasses
    title: Our Celebrated Brasses
    hazard: falling
    difficulty: easy
    setting: slip
    text: You must cross sixty brass knights, set flat in the floor and slick as eels. Pilgrims have rubbed them until they have no faces, and nothing else to grip.
    short: Cross a floor of brass knights, rubbed slick by pilgrims.
    damage:
      - Their praying hands stick up, and are pointed.
      - The spurs are real, and so placed that even a careful walker finds several.
    trait:
      - The brass reflects you from the worst angle.
      - Your face leaves a perfect smear. Visitors will take rubbings of it for years.
    monster: <A monster> skates sedately past
    miss: You land flat, hands together, feet on a small brass dog.
    clue: Black wax and a long squeak
    rumour: Pilgrims have rubbed the floor brasses until the dust slides off.
    lie: The floor brasses are neglected, and rough as a doormat.
  - id: hassocks
    title: Six Hundred Hassocks
    hazard: falling
    difficulty: easy
    setting: stack
    text: The kneeling cushions have been piled out of the wet, which does not exist. Clamber over the wobbling heap. Each is embroidered, by a widow, with how he went.
    short: Clamber over a wobbling heap of gloomily embroidered cushions.
    damage:
      - The widows left their needles in.
      - The cushions are stuffed with broken slate, lest anyone should enjoy praying.
    trait:
      - Every cushion you tread on sighs wetly.
      - A widow is already stitching your tumble, and has been cruel about the thighs.
    monster: <A monster> nests on top
    miss: You go over exactly like the man on the blue one.
    clue: Wet wool, in quantity
    rumour: The hassocks are heaped across the aisle, and the heap wobbles.
    lie: The hassocks were all sold. That aisle is perfectly clear.
  - id: misericords
    title: The Seats of Mercy
    hazard: falling
    difficulty: easy
    setting: trapdoor
    text: Step along the choir seats, a yard above the floor. Each is hinged to tip out a sleeping monk. They have grown sensitive, and now go off at a blink.
    short: Walk along choir seats that tip you off if you blink.
    damage:
      - The carved oak cherubs below are all elbows.
      - Every seat springs back afterwards, catching the shins of the just and unjust alike.
    trait:
      - The trebles giggle in three parts.
      - Your yelp is set for four voices, and sung whenever you come to church.
    monster: <A monster> has the end stall
    miss: You blink. The seat flips you into the altos.
    clue: A snore, a clack, a thud
    rumour: The choir seats tip you off if you shut your eyes at all.
    lie: The choir seats are the safest place in the cathedral for a nap.
  - id: martyrs-step
    title: Site of the Martyrdom
    hazard: falling
    difficulty: easy
    setting: slip
    text: Here <minor-saint> was martyred, by a step. It is four inches high and the same colour as the floor. You have been told, and it will not help.
    short: Get down one small step. It has already killed a saint.
    damage:
      - The saint's memorial is spiky and well placed.
      - A second step follows, undocumented, and then an iron boot scraper for everyone.
    trait:
      - A school party has gathered to watch.
      - You do it so like the original that you are booked for every feast day.
    monster: <A monster> lays a wreath
    miss: You say what the saint said. It is not in the scriptures.
    clue: Flowers left on a bare floor
    rumour: One small step in the south aisle has killed a saint already.
    lie: The step that killed the saint was levelled long ago.
  - id: schism-crack
    title: The Great Schism
    hazard: falling
    difficulty: easy
    setting: chasm
    text: The church split over whether the Seventh has a beard, and the floor went with it. Hop the gap, four feet wide and six deep. Both sides are watching.
    short: Hop the crack between the Beardites and the Shaven.
    damage:
      - The bottom is littered with ceremonial razors.
      - Each side pelts you with prayer books, one for leaving and one for arriving.
    trait:
      - Neither side tries to convert you.
      - Each side cites your jump as what the other's teaching leads to.
    monster: <A monster> straddles the crack
    miss: You put a foot in each camp, and the camps move apart.
    clue: Two hymns, each getting louder
    rumour: The schism cracked the floor clean across. You have to jump it.
    lie: The schism is healed, and they have filled in the crack.
  - id: candle-wax
    title: A Candle for the Departed
    hazard: falling
    difficulty: easy
    setting: slip
    text: Every candle ever lit for the dead has dribbled down this passage and set. Walk down the long, cold, glassy slope. The popular dead are on the left, and steeper.
    short: Walk down a glassy slope of old candle wax.
    damage:
      - Iron candle spikes poke through at the bottom.
      - Wax icicles hang at face height all the way, each with a nail inside.
    trait:
      - You snuff out several grandmothers in passing.
      - You put out the candle of a much-loved dog. The whole parish knew him.
    monster: <A monster> sits, waxed in place
    miss: You pass three centuries of grief in four seconds, sitting down.
    clue: Tallow creeping under the door
    rumour: The candle passage is one long slope of slippery wax.
    lie: They scrape the candle passage nightly. It's good rough stone.
  - id: duckboards
    title: Purely Decorative Planks
    hazard: falling
    difficulty: easy
    setting: plank
    text: Narrow planks run across the slimy transept on wobbling upturned buckets. The Dean insists they are ornamental. Walk them, three feet up, as though you simply preferred to.
    short: Walk wobbly planks over the slime, as though you preferred to.
    damage:
      - Barnacles have taken the whole floor below.
      - Each plank rears as you leave it and delivers a blessing to the skull.
    trait:
      - Worshippers wade by, asking why you're up there.
      - You cry "Wet!" aloud, and are known ever after as the Alarmist.
    monster: <A monster> wants the same plank
    miss: A bucket shoots out sideways, and the plank kneels.
    clue: Boards clacking, a stifled word
    rumour: The transept planks rest on nothing but rusty buckets.
    lie: The transept planks are bolted down and wide as a road.
  - id: long-train
    title: The Archbishop's Train
    hazard: falling
    difficulty: easy
    setting: slip
    text: The Archbishop passed this way on Tuesday, and his robe is still going by. Cross twenty feet of moving silk. It jerks whenever, somewhere far off, he climbs a step.
    short: Cross the Archbishop's moving robe. He went by on Tuesday.
    damage:
      - The embroidery is gold wire, and fraying.
      - Rubies as big as turnips are sewn throughout, and arrive at ankle height.
    trait:
      - From far away comes a small, strangled cough.
      - You leave footprints on the silk. They will be processed through every town, labelled.
    monster: <A monster> rides the hem
    miss: Your feet leave for evensong without you.
    clue: An endless rustle of silk
    rumour: The Archbishop's robe takes a week to pass, and must be walked over.
    lie: The Archbishop has taken to wearing a short jacket.
  - id: stylites
    title: Pillars for Beginners
    hazard: falling
    difficulty: easy
    setting: pillars
    text: Hermits who mean to live on pillars train here, on low ones. Step from top to top across the room. Most are occupied, and the occupants have renounced budging up.
    short: Step across low pillars, each with a trainee hermit on it.
    damage:
      - The floor is strewn with renounced cutlery.
      - The hermits have not cut their toenails since enrolling, and you must pass every one.
    trait:
      - A hermit breaks nine years' silence to snort.
      - Having met you, the hermits feel they were right about the world, and publish.
    monster: <A monster> has the tallest pillar
    miss: You grab a beard. It comes down with you, for yards.
    clue: Many people being alone together
    rumour: Trainee hermits stand on the only stepping stones, and will not move.
    lie: The hermits have all graduated and left their pillars empty.
  - id: cellarers-stair
    title: The Brothers' Cordial
    hazard: falling
    difficulty: easy
    setting: tavern
    alcohol: true
    tags: [alcohol]
    text: The silent brothers distil a green liqueur from ninety herbs and a candle. Drink a mug, as guests must, then descend from the tall stool. Their silence was never voluntary.
    short: Drink the monks' green liqueur, then get off the tall stool.
    trait:
      - You have a vision, and it is unimpressed.
      - The brothers invent a hand sign for you. It is one finger, slowly toppling.
    monster: <A monster> has the next stool
    miss: You step down with great dignity, using neither leg.
    clue: Fumes that turn the hinges green
    rumour: Guests must drink the brothers' liqueur, and few get off the stool upright.
    lie: The brothers' green cordial is a harmless cough mixture.
  - id: from-grace
    title: A State of Grace
    hazard: falling
    difficulty: easy
    setting: trick
    figurative: from-grace
    text: A pardoner at a booth forgives you everything, free. You rise a foot off the floor. Now reach the door without one mean thought, past his hat, or fall.
    short: Float across, forgiven, without one mean thought about the pardoner's hat.
    trait:
      - Your halo comes in a child's size.
      - Your time in grace is chalked up as the record. A stoat lasted longer.
    monster: <A monster> hovers, also forgiven
    miss: You notice the bobbles on the hat, and drop like a sack.
    clue: Footprints that stop in mid-floor
    rumour: The pardoner's blessing holds you up until your first unkind thought.
    lie: Once the pardoner forgives you, it lasts for life.
  - id: censer
    title: A Whiff of Incense
    hazard: falling
    difficulty: easy
    setting: swing
    text: The great incense burner swings across a shallow, empty tomb, and you are to ride it over. Hold tight and breathe shallowly. Since the economies, we burn kippers.
    short: Ride the swinging incense burner over an empty tomb.
    damage:
      - The chain nips a finger at each swing.
      - Half a ton of pierced brass comes back for you the moment you get off.
    trait:
      - You dangle, revolving slowly, before the front pew.
      - You are smoked right through. Whenever you enter a room, people will kneel and sniff.
    monster: <A monster> looms through the smoke
    miss: You sneeze, with both hands, as you were brought up to.
    clue: Holy smoke, smelling of breakfast
    rumour: You cross the empty tomb by hanging on to the incense burner.
    lie: The empty tomb has its lid back on. Just walk over.
