scenes:
  - id: nave
    title: A Little Condensation
    hazard: drowning
    difficulty: easy
    setting: nave
    props: [pew]
    text: The main aisle is under nine feet of water, and the door is at the far end. Spare pews float about. A service is in progress, and the congregation's hats just break the surface. The vicar calls it condensation.
    short: The flooded aisle, mid-service. The vicar calls it condensation.
    ways:
      - knack: float
        text: A pew paddles well, though it is always somebody's.
        short: floating pews
      - knack: dodge
        text: Hats make good stepping stones, until the end of the hymn.
        short: the congregation's hats
        find: a waterproof Sunday hat
    damage:
      - Loose oak pews are clashing together like jaws.
      - At every hymn the congregation rises, and four hundred umbrella tips rise with it.
    insults:
      - Whatever anyone says, you sing "Amen".
      - You insist that you are perfectly dry.
    monster: <A monster> occupies the pulpit
    second_monster: <A monster> is handing out hymn books
    miss: The congregation kneels. Out of habit, so do you.
    drained: It has sunk to the congregation's eyebrows. Nobody remarks on it.
    flooded: Another two feet have come down. The hymn is taken a little slower.
    clue: A hymn, arriving in bubbles
    rumour: Cross the nave on the congregation's hats, while they're standing to sing.
    lie: The nave is only a bit damp. Ordinary shoes will do.
  - id: font
    title: The Giants' Font
    hazard: drowning
    difficulty: easy
    setting: fountain
    props: [bonnet, rattle]
    text: You must cross a christening font built for giants, forty cold yards of deep water. Its plug is like a millstone, and a starched baby's bonnet floats there, big as a tent. No giants ever came.
    short: A font built for giant babies. None ever came.
    ways:
      - knack: float
        text: Starched stiff as a boat, the bonnet even has reins.
        short: giant bonnet
        find: nine yards of bonnet ribbon
      - knack: heave
        text: The plug was meant for a giant vicar's finger and thumb.
        short: millstone plug
    damage:
      - A four-foot nappy pin floats just below, open.
      - The brass lid drops once a minute, and the crossing takes two.
    insults:
      - Christened Little Gruntling. Answer to nothing else.
      - Red and wrinkled. You wail when thwarted.
    monster: <A monster> stands as godparent
    second_monster: <A monster> has brought a silver spoon
    miss: The bonnet settles over you, and its ribbons tie themselves.
    drained: It has gone down to a giant baby's knees. That is still over you.
    flooded: It is brimming with something from upstairs that nobody should be christened in.
    clue: Deep lapping, and an enormous rattle
    rumour: The bonnet in the giants' font is starched stiff enough to sail.
    lie: The font is a little stone basin. You can step over it.
  - id: weeping-statue
    title: Our Only Miracle
    hazard: drowning
    difficulty: easy
    setting: pool
    props: [statue, handkerchief]
    text: A weeping statue has filled this chapel with tears, well over your head, and the door is behind it. Pilgrims' handkerchiefs hang from every rafter. It has cried for ninety years, to general delight. Nobody has asked what the matter is.
    short: A chapel filled by one statue that won't stop crying.
    ways:
      - knack: charm
        text: It's something a bishop said. It only wants to be asked.
        short: ask what's wrong
      - knack: climb
        text: The handkerchiefs knot from rafter to rafter. All have been used.
        short: pilgrims' handkerchiefs
        find: a pilgrim's enormous handkerchief
    damage:
      - Salt has crusted the walls into razors.
      - The statue's marble elbows sweep the whole chapel with every sob.
    insults:
      - It's catching. You well up at any kindness.
      - You sniff, wetly, between sentences.
    monster: <A monster> comforts the statue
    second_monster: <A monster> has been set off too
    miss: A wet handkerchief folds itself over your nose and mouth.
    drained: Most of the tears have drained off. It takes a breath, and starts again.
    flooded: Somebody else's flood has poured in, and the statue feels upstaged.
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
    text: The crypt is flooded, and the only boats to the far stairs are coffins. They leak, having been built for a single outing. Each has an occupant, generously wrapped, who has swollen a good deal.
    short: A crypt crossed by leaking coffins, all occupied.
    ways:
      - knack: tinker
        text: His wrappings would plug the leaks. Leave him enough for decency.
        short: wrappings for the leaks
        find: a few yards of stout linen
      - knack: nerve
        text: The coffins sink. The occupants, being full of gas, do not.
        short: buoyant occupants
    damage:
      - The nails were put in from underneath.
      - The vault's stone ribs come down to forehead height, one every yard.
    insults:
      - Your arms keep crossing over your chest.
      - Taken for dead. Speak of yourself in past tense.
    monster: <A monster> paddles a sarcophagus
    second_monster: <A monster> is overtaking in a family vault
    miss: You go down lying flat, with your arms neatly crossed.
    drained: The water has dropped, and some of the slower passengers have run aground.
    flooded: A wave has come through, and everybody has changed coffins.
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
    text: The only door is across the parish tea urn, which is twelve feet deep. It has been topped up, never emptied, for three centuries. Volunteers hover with cups. There are rock cakes the size of boulders. All are welcome.
    short: 'The great tea urn: deep, tepid and never emptied.'
    ways:
      - knack: charm
        text: Mention a coach party, and the volunteers pour four hundred cups.
        short: eager volunteers
      - knack: heave
        text: Six rock cakes make a causeway. Lift with the knees.
        short: rock cakes
        find: an indestructible rock cake
    damage:
      - The rim is edged with broken saucers.
      - The urn is stirred with an iron oar, briskly, by a volunteer with a grievance.
    insults:
      - Stewed beige. You find everything "very nice".
      - On the rota. You keep offering people tea.
    monster: <A monster> steeps nearby
    second_monster: <A monster> is being mother
    miss: The original tea leaves rise and close over your head.
    drained: The urn is down to the dregs, and there are seven feet of those.
    flooded: It has been topped up through the ceiling. The volunteers say it's fresher.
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
    text: The confession box locks behind you and starts filling with water. The far door opens once you have told everything. The priest's ear trumpet pokes through the grille. He is very deaf, but easily shocked.
    short: A confessional that fills until everything is told.
    ways:
      - knack: nerve
        text: One really bad one, shouted, and he faints against the lever.
        short: shock the listener
      - knack: float
        text: The ear trumpet makes a snorkel. He'll take it for sighing.
        short: his ear trumpet
        find: a long tin ear trumpet
    damage:
      - Each sin releases a small mallet.
      - Penance is given as you go, by a carpet beater, with extra for innocence.
    insults:
      - You keep confessing to small things.
      - You bellow, as if everyone were the priest.
    monster: <A monster> shares the kneeler
    second_monster: <A monster> is next, and listening
    miss: The water reaches your lip with your whole adolescence still to go.
    drained: It is only trickling in now. You might get as far as your teens.
    flooded: It is half full already, of something that came through the roof unconfessed.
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
    text: The lawn between you and the far arch is really duckweed, on ten feet of water. Moorhens stroll over by one particular route. A garden roller stands ready. A new gardener goes out with it every week.
    short: The cloister lawn. It is duckweed on deep water.
    ways:
      - knack: beasts
        text: The moorhens know where the gardeners are stacked highest.
        short: moorhens' route
      - knack: dodge
        text: This week's roller is hollow, and can be run on, backwards.
        short: garden roller
        find: "a sign: KEEP OFF"
    damage:
      - Sunken croquet hoops lie in wait for ankles.
      - Generations of gardeners have left their rakes below, teeth up, at every depth.
    insults:
      - A wig of duckweed. You keep patting it.
      - You walk like a moorhen, head first.
    monster: <A monster> surfaces mid-lawn
    second_monster: <A monster> has brought a deckchair
    miss: The lawn closes above you without a mark.
    drained: The lawn has sunk a yard, and has gardeners' hats coming up in it.
    flooded: The flood has slid in underneath. The lawn has a slight swell.
    clue: A lawn, rippling slightly
    rumour: The moorhens know the one shallow path across the cloister lawn.
    lie: The cloister lawn is good firm turf, and the quickest way across.
  - id: holy-water
    title: Holy Water, Diluted
    hazard: drowning
    difficulty: easy
    setting: pool
    props: [frog, halo]
    text: A deep lagoon of holy water lies between you and the door. One drop blesses whatever it touches, and a curate spilt some. It shrinks away from sinners. The frogs have become priests, and walk on it.
    short: A deep, still lagoon of accidental holy water.
    ways:
      - knack: nerve
        text: Dwell on the worst thing you ever did, and it parts.
        short: it shrinks from sin
      - knack: beasts
        text: Being ordained, the frogs walk on it, and must help travellers.
        short: ordained frogs
        find: a frog's tiny dog collar
    damage:
      - It stings wherever you have sinned.
      - It fizzes on sin like acid, including the ones you'd forgotten enjoying.
    insults:
      - You swallowed some. You forgive everybody, constantly.
      - You intone your words, with a slight croak.
    monster: <A monster> soaks by the steps
    second_monster: <A monster> has been blessed by accident
    miss: You swallow a pint, and have never felt so good or so heavy.
    drained: Much of it has drained away, and is blessing the cellars.
    flooded: Your flood has come in, and now that is holy too.
    clue: A puddle with a faint halo
    rumour: The frogs on the holy lagoon walk on water, and must help travellers.
    lie: Holy water cannot drown the baptised. Walk straight in.
  - id: saints-well
    title: Well of the Lesser Saint
    hazard: drowning
    difficulty: easy
    setting: well
    props: [crutch, sandal]
    text: The door is far down a well, under the water. A saint made it by striking the ground, and was never seen again. The staff is still here, with writing on, among pilgrims' hollow crutches. So is one sandal.
    short: A holy well, with a door far down, near the sandals.
    ways:
      - knack: know
        text: The inscription says "Other end to undo". The saint never read it.
        short: the saint's staff
      - knack: tinker
        text: The crutches join end to end, into a long breathing pipe.
        short: hollow crutches
        find: a hollow crutch
    damage:
      - The faithful have been dropping in bent pins.
      - Pilgrims are throwing in their leg irons, cured, in a steady and accurate stream.
    insults:
      - Certified not a miracle. Show people the paper.
      - Now patron of <saintly-charge>. Keep offering help.
    monster: <A monster> rides the bucket
    second_monster: <A monster> is hoping to be cured
    miss: You find the sandals, and then lose track of up.
    drained: The water has sunk a long way, and uncovered the other sandal.
    flooded: The well is overflowing from the top, which is thought a second miracle.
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
    text: You must swim a deep vat of ink to the library door. The sea washed every word out of the books, and the monks saved it all here. The blank books stand by, parched. The light verse has floated to the top.
    short: A deep vat of ink that used to be the library.
    ways:
      - knack: know
        text: Give any book its first line, and it sucks back the rest.
        short: thirsty blank books
        find: a very thirsty blank book
      - knack: float
        text: The light verse lies on top, and nothing can sink in it.
        short: light verse
    damage:
      - Old steel nibs hang in the ink like minnows.
      - The monks, hoping to get a page back, have the press ready for swimmers.
    insults:
      - Swallowed some verse. You have to rhyme.
      - You speak with footnotes. See below.
    monster: <A monster> rises dripping ink
    second_monster: <A monster> is looking something up
    miss: You swallow most of a commentary and sink under its weight.
    drained: The ink has drained to about the letter M.
    flooded: A flood has watered the ink, and it is now mostly sermons.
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
    text: You must swim through the organ's largest pipe, which lies on its side, full of water. The bellows are still attached. The last time it was played it produced a halibut, who has stayed.
    short: A long organ pipe, on its side and full of water.
    ways:
      - knack: heave
        text: One mighty pump of the bellows clears it, in bottom C.
        short: the bellows
        find: a small pair of bellows
      - knack: beasts
        text: Hourly, the halibut does the trip. It has a broad back.
        short: resident halibut
    damage:
      - A brass reed snaps at passing fingers.
      - The organist is eyeing the pedal that moves everybody's teeth one place along.
    insults:
      - Your voice has dropped to bottom C.
      - You hoot on every out-breath.
    monster: <A monster> is lodged halfway
    second_monster: <A monster> hums at the far end
    miss: Your hips prove to be a semitone wider than the pipe.
    drained: There is an inch of air along the top. The pipe has gone sharp.
    flooded: The flood is forcing its way through, on a note that loosens teeth.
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
    text: The door opens once you have drunk to all twelve gods, from a cup of wine deep enough to drown in. Their statues watch the level, blinking together. Their family tree hangs over a thirsty-looking fern.
    short: Twelve toasts to twelve gods, from a bath-sized chalice.
    ways:
      - knack: know
        text: By the family tree, nine of them are the same god.
        short: the gods' family tree
      - knack: dodge
        text: The gods all blink at once, and there's the fern.
        short: the fern
        find: a drunken fern
    insults:
      - You keep inventing gods, and toasting them.
      - You love everyone, and tell them in turn.
    monster: <A monster> is pouring
    second_monster: <A monster> is on its second round
    miss: You bow to the fifth god and stay there, face down, bubbling.
    drained: The cup has sprung a leak. That is four gods seen to.
    flooded: The cup has been topped up from above. The gods are waiting.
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
    text: A painted goddess by the door looks at you, not angry, only tired. She sighs, and guilt rises to your chin. Her heavy shopping is just there. No, she'll manage. When did you last write home?
    short: Your own guilt, rising. You never write home.
    ways:
      - knack: heave
        text: Carry her shopping. It's all turnips, and she lives miles away.
        short: her shopping
        find: a string bag of turnips
      - knack: dig-in
        text: She can only sigh so long. Fold your arms and outlast it.
        short: outlast the sigh
    insults:
      - You apologise for <small-sin>, over and over.
      - You say "No, I'll manage", and sigh.
    monster: <A monster> awaits an apology
    second_monster: <A monster> isn't angry either
    miss: You remember a birthday you missed, and it closes over your head.
    clue: A long, patient sigh
    rumour: Carry the tired goddess's shopping and the guilt drains away.
    lie: The Third forgives everybody. You'll leave that chapel feeling marvellous.
  - id: worn-steps
    title: The Penitents' Stair
    hazard: falling
    difficulty: easy
    setting: stairs
    props: [stair, shirt]
    text: Nine steep steps go down to the door, worn smooth as soap by the knees of the sorry. The handrail was removed as a comfort, leaving only its holes. Hair shirts are provided. Think about <small-sin>.
    short: Nine steps, worn smooth by sorry knees.
    ways:
      - knack: dig-in
        text: A hair shirt grips anything. It's how it grips you that's hard.
        short: hair shirts
        find: a hair shirt that grips anything
      - knack: climb
        text: The handrail's sockets remain, and each takes one guilty finger.
        short: empty handrail sockets
    damage:
      - Dried peas are scattered for the keen.
      - Each tread is set with oyster shells, renewed daily by a grateful widow.
    insults:
      - You go about on your knees.
      - Hair shirt. Squirm while you talk.
    monster: <A monster> kneels one step down
    second_monster: <A monster> is sorrier than anyone
    miss: You repent all nine steps at once.
    flooded: Your flood has been down the steps, and is not sorry at all.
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
    text: The floor from here to the door is sixty brass knights, rubbed by pilgrims until they are slick as ice. Lumps of sticky black wax lie about. Each knight has a wife beside him. Nobody rubs the wives.
    short: A floor of brass knights, rubbed slick by pilgrims.
    ways:
      - knack: know
        text: The wives are as rough as new, and one knight had eleven.
        short: the unrubbed wives
      - knack: tinker
        text: That black wax makes a sole that sticks to anything.
        short: sticky black wax
        find: a lump of sticky black wax
    damage:
      - Their praying hands stick up, and are pointed.
      - The spurs are real, and so placed that even a careful walker finds several.
    insults:
      - Your hands are stuck together, as in prayer.
      - Face rubbed off. You have no expression.
    monster: <A monster> skates sedately past
    second_monster: <A monster> is taking a rubbing
    miss: You land flat, hands together, feet on a small brass dog.
    flooded: A flood has rinsed the knights, who were quite slippery enough.
    clue: Black wax and a long squeak
    rumour: On the brass floor, tread on the wives. Nobody's rubbed them smooth.
    lie: The floor brasses are neglected, and rough as a doormat.
  - id: hassocks
    title: Six Hundred Hassocks
    hazard: falling
    difficulty: easy
    setting: pile
    props: [cushion, needle]
    text: You must climb a soggy, wobbling heap of six hundred kneeling cushions to reach the door. Each is embroidered by a widow, showing how he went. Several show this heap.
    short: A wobbling heap of gloomily embroidered cushions.
    ways:
      - knack: know
        text: Laid together, the cushions of this heap make a map of mistakes.
        short: embroidered warnings
        find: a cushion showing your own end
      - knack: dig-in
        text: Down at the bottom it's soft as porridge. Something has burrowed before.
        short: soggy bottom layer
    damage:
      - The widows left their needles in.
      - The cushions are stuffed with broken slate, lest anyone should enjoy praying.
    insults:
      - You sigh wetly whenever you sit or bend.
      - Stitched up. One hand is sewn to your hip.
    monster: <A monster> nests on top
    second_monster: <A monster> is plumping things
    miss: You go over exactly like the man on the blue one.
    flooded: The cushions have soaked up a flood, and the heap is oozing sideways.
    clue: Wet wool, piled high and swaying
    rumour: Study the embroidery on the hassocks. It shows where everyone else fell.
    lie: The hassocks were all sold. That aisle is perfectly clear.
  - id: misericords
    title: The Seats of Mercy
    hazard: falling
    difficulty: easy
    setting: trapdoor
    props: [seat, book]
    text: You must walk along the high choir seats to the far door. They are hinged to tip out sleeping monks, and now go off if you blink. There are thin hymn books, and one carving that novices are not shown.
    short: Choir seats that tip you off if you blink.
    ways:
      - knack: tinker
        text: A hymn book jams each hinge. Use the cheerful ones.
        short: hymn books for wedges
      - knack: nerve
        text: Nobody who has seen the carving shuts their eyes for days.
        short: the dreadful carving
        find: a rubbing of the dreadful carving
    damage:
      - The carved oak cherubs below are all elbows.
      - Every seat springs back afterwards, at the shins of the just and unjust alike.
    insults:
      - You dare not blink. Stare.
      - You yelp in plainsong.
    monster: <A monster> has the end stall
    second_monster: <A monster> is nodding off
    miss: You blink. The seat flips you into the altos.
    flooded: The flood has oiled the hinges. They now go off at a thought.
    clue: A snore, a clack, a thud
    rumour: Jam the choir seats' hinges with hymn books and they can't tip.
    lie: The choir seats are the safest place in the cathedral for a nap.
  - id: martyrs-step
    title: Site of the Martyrdom
    hazard: falling
    difficulty: easy
    setting: slip
    habitat: dry
    props: [wreath, dog]
    text: There is one step down on the way to the door, four inches high and the same colour as the floor. It killed <minor-saint>. Being told does not help. The saint's old dog still waits, under the memorial bunting.
    short: One small step. It has already killed a saint.
    ways:
      - knack: beasts
        text: The dog saw it happen, and barks at the exact spot.
        short: the saint's dog
      - knack: climb
        text: The bunting goes right over. People will think it excessive.
        short: memorial bunting
        find: a string of black bunting
    damage:
      - The saint's memorial is spiky and well placed.
      - A second step follows, undocumented, and then an iron boot scraper.
    insults:
      - You step very high over nothing at all.
      - You warn everybody about the step. Everywhere.
    monster: <A monster> lays a wreath
    second_monster: <A monster> is telling everyone to mind it
    miss: You say what the saint said. It is not in the scriptures.
    flooded: Your flood has left an inch of murk. The step is under there somewhere.
    clue: Wreaths, and a sign saying "Mind"
    rumour: The saint's dog barks when you reach the step that did it.
    lie: The step that killed the saint was levelled long ago.
  - id: schism-crack
    title: The Great Schism
    hazard: falling
    difficulty: easy
    setting: chasm
    props: [statue, razor]
    text: A wide crack, six feet deep, splits the floor between you and the door. The church fell out over whether one god has a beard. The far side has its arms out for converts. His statue lies nearby, chin missing.
    short: A crack in the floor, where the church split over a beard.
    ways:
      - knack: charm
        text: Express doubts, and the far side will haul you over bodily.
        short: hungry for converts
        find: a ceremonial false beard
      - knack: heave
        text: The statue bridges the gap. It's the most he's ever done.
        short: fallen statue
    damage:
      - The bottom is littered with ceremonial razors.
      - Both sides have prayer books ready to throw, the kind with brass corners.
    insults:
      - You disagree with whoever spoke last.
      - You keep feeling your chin, full of doubt.
    monster: <A monster> straddles the crack
    second_monster: <A monster> favours a moustache
    miss: You put a foot in each camp, and the camps move apart.
    flooded: A flood has left both edges slimy. Each side blames the other.
    clue: Two hymns, each getting louder
    rumour: At the schism, say you're having doubts. The far side pulls you over.
    lie: The schism is healed, and they have filled in the crack.
  - id: candle-wax
    title: A Candle for the Departed
    hazard: falling
    difficulty: easy
    setting: litter
    props: [candle]
    text: This passage slopes steeply down to the door, glassy with the wax of every candle ever lit for the dead. Old wicks trail through it, and it is soft near the flames. The popular dead are steeper.
    short: A long, glassy slope of old candle wax.
    ways:
      - knack: dig-in
        text: Heels sink in nicely beside the recently bereaved.
        short: soft, warm wax
      - knack: climb
        text: Three centuries of wick pull up like a rope, names attached.
        short: old wicks
        find: ten yards of old wick
    damage:
      - Iron candle spikes poke through at the bottom.
      - Wax icicles hang at face height all the way, each with a nail inside.
    insults:
      - You snuffed somebody's granny. Keep apologising.
      - Wax in both ears. Say "What?"
    monster: <A monster> sits, waxed in place
    second_monster: <A monster> is lighting one for you
    miss: You pass three centuries of grief in four seconds, sitting down.
    flooded: The flood has put out half the grandmothers, and polished the slope.
    clue: Tallow creeping under the door
    rumour: The wax slope is soft enough to stand in, next to the flames.
    lie: They scrape the candle passage nightly. It's good rough stone.
  - id: duckboards
    title: Purely Decorative Planks
    hazard: falling
    difficulty: easy
    setting: plank
    props: [plank, bucket]
    text: Narrow planks cross the slimy floor to the far door, three feet up, on wobbling empty buckets. Large worshippers wade by below. The planks are purely ornamental, they tell you. Isn't it dry?
    short: Wobbly planks on buckets, over slime that is not there.
    ways:
      - knack: tinker
        text: Filled, the buckets stand firm. Don't let anyone see what with.
        short: empty buckets
        find: a purely ornamental bucket
      - knack: charm
        text: Blame your knee, never the slime, and a worshipper offers a piggyback.
        short: wading worshippers
    damage:
      - Barnacles have taken the whole floor below.
      - Each plank rears when left, and is well placed to bless a skull.
    insults:
      - You cannot say "wet". Talk round it.
      - One foot is in a bucket. Clank.
    monster: <A monster> wants the same plank
    second_monster: <A monster> is coming the other way
    miss: A bucket shoots out sideways, and the plank kneels.
    flooded: Your flood has just gone by. The worshippers agree that it was a draught.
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
    text: The Archbishop went by on Tuesday, and his robe is still sliding past, between you and the door. It is twenty feet of slippery silk, and halts whenever he blesses something. Moths have been at the lining.
    short: The Archbishop's moving robe. He went by on Tuesday.
    ways:
      - knack: dodge
        text: A blessing lasts four seconds. Babies get five.
        short: pauses for blessings
      - knack: dig-in
        text: A moth hole leads under the robe, and out the other side.
        short: a moth hole
        find: a yard of archbishop's silk
    damage:
      - The embroidery is gold wire, and fraying.
      - Rubies as big as turnips are sewn throughout, and arrive at ankle height.
    insults:
      - You process everywhere, very slowly.
      - You bless whatever you are handed.
    monster: <A monster> rides the hem
    second_monster: <A monster> is caught in the fringe
    miss: Your feet leave for evensong without you.
    flooded: The robe has been through a flood, and goes by like an eel.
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
    text: The only way over a sunken floor is to jump along a row of pillars, with a trainee hermit on each. They have renounced budging up, and shaving. Their beards hang tangled between them. Each believes that he is the humblest.
    short: Low pillars, each with a trainee hermit on it.
    ways:
      - knack: charm
        text: Ask who is humblest, and they fight to be trodden on.
        short: competitive humility
      - knack: climb
        text: Their beards have tangled into a sort of rigging.
        short: tangled beards
        find: a coil of hermit's beard
    damage:
      - The floor is strewn with renounced cutlery.
      - The hermits have not cut their toenails since enrolling, and every pillar bristles.
    insults:
      - You boast about how humble you are.
      - A vow of silence. Mime it.
    monster: <A monster> has the tallest pillar
    second_monster: <A monster> has renounced the floor
    miss: You grab a beard. It comes down with you, for yards.
    flooded: A flood has washed the hermits, who have lost years of progress.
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
    text: Before you may pass, you must drink the silent monks' green liqueur, on a very tall stool. Its ninety herbs hang here, labelled. One very wide monk stands below. Their silence was never voluntary.
    short: A mug of the monks' green liqueur, on a tall stool.
    ways:
      - knack: know
        text: Herb ninety is the antidote to the other eighty-nine.
        short: labelled herbs
        find: a sprig of herb ninety
      - knack: nerve
        text: Topple calmly on to the wide monk. It's his vocation.
        short: one wide monk
    insults:
      - Your tongue is numb. Lisp.
      - You are having a vision. It is not impressed.
    monster: <A monster> has the next stool
    second_monster: <A monster> has gone very quiet
    miss: You step down with great dignity, using neither leg.
    flooded: The flood has wet the stool, and done nothing to weaken the drink.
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
    text: A priest forgives you everything, and you float up off the floor. A draught blows towards the door. One mean thought will drop you on the flagstones. He has a kitten. He also has that hat.
    short: Afloat on forgiveness, until one mean thought about the priest's hat.
    ways:
      - knack: float
        text: Lie back, think of nothing, and let the draught do it.
        short: a gentle draught
      - knack: beasts
        text: Nobody holding the kitten has ever had a mean thought. It has.
        short: the kitten
        find: a pardon, name left blank
    insults:
      - You blurt out what you think of people's hats.
      - Your halo is child-sized. Keep it balanced.
    monster: <A monster> hovers, also forgiven
    second_monster: <A monster> is trying not to look
    miss: You notice the bobbles on the hat, and drop like a sack.
    clue: Footprints that stop in mid-floor
    rumour: Hold the priest's kitten, and you'll stay in grace to the door.
    lie: Once the pardoner forgives you, it lasts for life.
  - id: censer
    title: A Whiff of Incense
    hazard: falling
    difficulty: easy
    setting: dangling
    props: [censer, kipper]
    text: A huge incense burner swings on a chain across a deep, open tomb, and the door is on the other side. Its smoke is thick enough to lean on. Since the economies, the cathedral burns kippers.
    short: A swinging incense burner, over an empty tomb.
    ways:
      - knack: dodge
        text: It pauses at each end for as long as an "Amen".
        short: the swinging censer
      - knack: float
        text: Kipper smoke is swimmable, on one deep breath taken elsewhere.
        short: thick kipper smoke
        find: a holy kipper
    damage:
      - The chain nips a finger at each swing.
      - It is half a ton of pierced brass, and always comes back for its passengers.
    insults:
      - You sway from side to side, smoking gently.
      - You smell of kipper, and keep explaining why.
    monster: <A monster> looms through the smoke
    second_monster: <A monster> is being slowly smoked
    miss: You sneeze, with both hands, as you were brought up to.
    flooded: Your flood has doused the kippers, and they are smoking twice as hard.
    clue: Holy smoke, smelling of breakfast
    rumour: The incense over the empty tomb is thick enough to swim across.
    lie: The empty tomb has its lid back on. Just walk over.
