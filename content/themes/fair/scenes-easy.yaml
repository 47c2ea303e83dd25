scenes:
  - id: apple-bobbing
    title: Bobbing for Apples
    hazard: drowning
    difficulty: easy
    setting: barrel
    text: Hands behind your back, that's it! Just fetch one apple out of the big barrel with your teeth. We grow a special kind here, the Brink Pippin. It sinks.
    short: Bob for apples in a deep barrel. Ours sink!
    damage:
      - Last year's teeth are still in the apples.
      - Windfalls are topped up from the clifftop, by the bushel, while you're in there.
    trait:
      - Your bottom, uppermost, is used for hoopla.
      - You surface, apple in mouth, looking so delicious that the butcher will always wave.
    monster: <A monster> holds your ankles
    miss: You get the apple, and it takes you back down.
    clue: A row of boots, soles up
    rumour: The bobbing apples sink, and that barrel's deeper than it looks.
    lie: Apple bobbing's a doddle. They float right up to your mouth.
  - id: hook-a-duck
    title: Hook-a-Stranger
    hazard: drowning
    difficulty: easy
    setting: pool
    text: The ducks wouldn't do it again, so pop on this hat with a ring on and paddle across the pond. The children will fish you out! They're not very good.
    short: Paddle across the pond while small children fail to hook you.
    damage:
      - Little Alfie has brought his father's boathook.
      - The children hook ears, nostrils and eyelids, and have been taught never to give up.
    trait:
      - A child lands you and asks to swap.
      - Your value is painted on your underside. It's one toffee, and the paint is permanent.
    monster: <A monster> has bought three goes
    miss: A toddler lifts your hat clear of the water and is warmly applauded.
    clue: Ducks, sitting in deckchairs
    rumour: They've run out of ducks at the hook-a-duck, and they're using visitors.
    lie: The duck pond only comes up to a duck's middle.
  - id: ducking-stool
    title: Witch or Not?
    hazard: drowning
    difficulty: easy
    setting: pool
    text: Only a bit of fun these days! You're tipped off the stool into the millpond, and swim for the far bank. Mrs Tibbet floats every year, and we say nothing.
    short: Get ducked in the millpond and swim out. Only for fun!
    damage:
      - You're checked beforehand with a long pin.
      - The oak stool comes down again after you, several times, to be quite sure.
    trait:
      - The real witches roll their eyes at you.
      - You are declared too dim for witchcraft, and given a sash that says so.
    monster: <A monster> works the stool
    miss: You are proved innocent for nearly three minutes.
    clue: A splash, then a show of hands
    rumour: They still use the ducking stool, and the millpond's good and deep.
    lie: Say you're a witch and they let you walk round the millpond.
  - id: sheep-dip
    title: Through You Go, Ladies
    hazard: drowning
    difficulty: easy
    setting: pool
    text: You've joined the wrong queue, and there's no turning round in sheep. Swim the long yellow dip. Old Noakes pushes every head under. His eyes aren't what they were.
    short: Swim the sheep dip. Every head gets pushed under.
    damage:
      - The ewe behind you climbs with her hooves.
      - At the far end everyone is sheared, briskly, and has an ear clipped.
    trait:
      - The sheep leave a gap around you.
      - You get a blue rump and belong to Noakes. His dog will never forget it.
    monster: <A monster> queues in a fleece
    miss: Thirty wet ewes use you as a step.
    clue: Bleating, with gaps in it
    rumour: Noakes dips anything that comes down his run. He did the midwife twice.
    lie: Follow the sheep. They know a dry way round everything.
  - id: marrow-regatta
    title: The Marrow Regatta
    hazard: drowning
    difficulty: easy
    setting: boat
    text: Paddle across the pond in a hollowed marrow! Yours was lent by Mr Gudgeon, so kind, especially as he's racing too and had it overnight. Is it meant to squelch?
    short: Paddle a hollow marrow across the pond. It's been got at.
    damage:
      - The other marrows have been fitted with rams.
      - Your paddle is a prize thistle, and the pond is ringed with more.
    trait:
      - You are lapped by an empty marrow.
      - The judges can't tell you from the stuffing, and mark it down for wetness.
    monster: <A monster> captains a pumpkin
    miss: Your seat turns to soup, and then the rest does.
    clue: Wet pips and a starting whistle
    rumour: Gudgeon drills holes in every marrow he lends for the regatta.
    lie: Borrow Gudgeon's marrow for the regatta. It's never let him down.
  - id: lemonade
    title: Hattie's Lemonade
    hazard: drowning
    difficulty: easy
    setting: vat
    text: Little Hattie made nine thousand gallons all by herself, and hasn't sold a cup. You'll swim across and say it's lovely, won't you? We all do what Hattie wants.
    short: Swim Hattie's lemonade and say it's lovely. Best not upset her.
    damage:
      - The pips are fired at you through a straw.
      - Hattie couldn't get ice, so she has used broken greenhouse.
    trait:
      - Your face puckers up like a drawstring bag.
      - Hattie announces that you spat in it. Not a soul dares to doubt her, ever.
    monster: <A monster> clings to a lemon
    miss: Your lips shrink so tight you can't call for help.
    clue: Grown men smiling and shaking
    rumour: Little Hattie's lemonade is ten feet deep. Tell her it's nice.
    lie: You can just say no thank you to little Hattie.
  - id: goldfish
    title: Everyone's a Prize
    hazard: drowning
    difficulty: easy
    setting: flood
    tags: [confinement]
    text: Congratulations, you've been won! Prizes go home in a big bladder of water, knotted at the top. Swim up and unpick it. They've furnished it, with a little castle.
    short: You've been won! Escape your bag of water, little castle and all.
    damage:
      - Your new owner swings you against every post.
      - You are shaken against the castle, hard and often, to make you do something.
    trait:
      - A mother says you won't last the week.
      - You're swapped for a balloon before teatime, and the other child wants the balloon back.
    monster: <A monster> taps from outside
    miss: You drift to the top, on your side.
    clue: Giant flakes of fish food
    rumour: The hoopla gives away visitors as prizes, in bags of water.
    lie: The hoopla's prizes are all stuffed toys this year.
  - id: well-dressing
    title: Dressing the Well
    hazard: drowning
    difficulty: easy
    setting: well
    text: Isn't the well pretty? Every year we make a petal picture of whoever's going down to clear the bottom. Oh, they've got your nose exactly! Dive, and find the hatch.
    short: Dive down the well. Your portrait's already on it, in petals.
    damage:
      - The shaft is dressed too, in blackthorn.
      - It's lucky to throw a horseshoe after the diver, and everyone wants luck.
    trait:
      - Your portrait needed a lot of cauliflower.
      - The picture shows you blubbing, so you do. It seeds, and comes up every year.
    monster: <A monster> waits below in a garland
    miss: Overhead, they start picking off your eyes and putting in crosses.
    clue: Your own face, in marigolds
    rumour: Whoever's pictured on the well goes down it. They start in June.
    lie: The well's all filled in with flowers. It's only for looking at.
  - id: pickled-eggs
    title: Guess How Many Eggs
    hazard: drowning
    difficulty: easy
    setting: barrel
    text: How many pickled eggs in the tub? No guessing, we had unpleasantness. Dive into the vinegar and count. The two that blink are Mr Tibbet, so leave those out.
    short: Dive through vinegar and count the eggs. Two are Mr Tibbet.
    damage:
      - The vinegar goes for your eyes like pins.
      - The oldest eggs have been building pressure since the old queen, and burst when counted.
    trait:
      - You lose count at six, audibly.
      - The smell never leaves. People will crave chips near you and not know why.
    monster: <A monster> sits on the eggs
    miss: You reach four hundred, an egg moves, and you start again.
    clue: Air that makes your eyes run
    rumour: You count the pickled eggs from inside the tub, right to the bottom.
    lie: There are twelve pickled eggs. Just say twelve and walk on.
  - id: old-folks-bench
    title: Not Like It Used to Be
    hazard: drowning
    difficulty: easy
    setting: tears
    figurative: nostalgia
    text: Pass the old folk's bench. Once, they'll mention, there were six more fields and pears tasted of pears. The past rises round you, warm and golden. Keep kicking.
    short: Wade past the old folk before the good old days drown you.
    trait:
      - Even strangers were better in those days.
      - You go "oof" when you sit down, and from now on always will.
    monster: <A monster> remembers things differently
    miss: You go under, missing a horse you never met.
    clue: Peppermints, and "All this was fields"
    rumour: Folk stop a minute by the old people's bench and never come up.
    lie: The old folk on the bench don't like to talk about the past.
  - id: custard-skin
    tags: [romance]
    title: Walking the Custard
    hazard: drowning
    difficulty: easy
    setting: vat
    text: Brides walk the custard cauldron's skin to prove they've no secrets, and so shall you! It's deep and runny underneath. Maureen went through, and we all knew why.
    short: Tiptoe over the skin of a deep, cold, runny custard.
    damage:
      - Stakes of raw rhubarb stand just below.
      - Well-wishers throw whole nutmegs, and the blacksmith's family wish you very well.
    trait:
      - At each wrinkle, the aunts exchange a look.
      - You leave a deep dent. By teatime everyone knows you've three spouses in Nether Brink.
    monster: <A monster> bulges the skin
    miss: The skin sags, wraps you like a parcel and goes down.
    clue: Vanilla, and one small wet veil
    rumour: The big custard has only a thin skin, and no bottom to speak of.
    lie: The big custard's set so hard you could drive a cart over.
  - id: rain-marquee
    title: In the Marquee if Wet
    hazard: drowning
    difficulty: easy
    setting: flood
    text: We've never had rain on fair day, because Granny Mould keeps it all in this marquee. Swim through, and do lace the flap after you. That's sixty years of drizzle!
    short: Swim through the marquee where we keep the rain.
    damage:
      - The hail has settled in sharp drifts.
      - There's some lightning left in there too, and it hasn't been out for ages.
    trait:
      - A small drizzle escapes and picks you.
      - You let a shower out, on the cakes. Every wet washday is your fault now.
    monster: <A monster> circles the tent pole
    miss: You swim into a wet weekend that goes on and on.
    clue: A tent bulging, and rumbling
    rumour: Granny Mould keeps all the rain in the big marquee.
    lie: If you want somewhere dry, make for the big marquee.
  - id: cider-tent
    title: Wake the Orchard
    hazard: drowning
    difficulty: easy
    setting: tavern
    alcohol: true
    tags: [alcohol]
    text: Drain the three-handled cider bowl, all in one go, while we sing! You can breathe when the song ends. There's a verse for every tree, and we've been planting.
    short: Keep drinking cider until the song ends. We've added verses.
    trait:
      - A nursing mother finishes what you leave.
      - You pick a fight with a pear tree. It's given the win, and a ribbon.
    monster: <A monster> holds the third handle
    miss: You reach the bottom of the bowl and lie down on it.
    clue: Verse ninety, with stamping
    rumour: In the cider tent you drink until the singing stops.
    lie: The cider song is two lines long, and you only sip.
  - id: coconut-shy
    title: Standing In for the Coconuts
    hazard: falling
    difficulty: easy
    setting: pillars
    text: The coconuts never came, and you've such nice round heads! Just hop along the wobbly posts to the far side. It's only a yard down, and we're only throwing buns.
    short: Hop along the coconut posts while we throw buns.
    damage:
      - Widow Gammage made the buns. Cover your teeth.
      - The coconuts have turned up after all, so people are throwing those.
    trait:
      - People knock on your head and listen.
      - Your head rings hollow, with a slosh. Farmers will bring their children to hear.
    monster: <A monster> is winding up
    miss: A currant bun takes you behind the knee, and a bell rings.
    clue: Soft thuds and small cheers
    rumour: There are no coconuts at the shy. They put visitors on the posts.
    lie: At the coconut shy, it's you who does the throwing.
  - id: greasy-pole
    title: Percy's Pole
    hazard: falling
    difficulty: easy
    setting: plank
    text: Walk the greasy pole across the ditch and touch the ham! The lard is Percy and so is the ham. He won Best Pig, and always loved to be involved.
    short: Walk a larded pole over the ditch and touch the ham.
    damage:
      - We've been bringing on the ditch's nettles specially.
      - The pole has knots, and everyone comes down astride at least one.
    trait:
      - Percy did it faster, when he was alive.
      - You squeal just like him. His widow will follow you about for years.
    monster: <A monster> is guarding the ham
    miss: You run very fast in one place, then underneath it.
    clue: Bacon, and a small black armband
    rumour: There's a whole pig's worth of lard on the greasy pole.
    lie: They forgot to grease the pole this year.
    tags: [animal-harm]
  - id: sack-race
    title: Grown-Ups' Sack Race
    hazard: falling
    difficulty: easy
    setting: slip
    text: Into your sack and hop across the wet grass, minding the molehills! We do tie them over the head here. It saves time afterwards, with whoever comes last.
    short: Hop over wet grass in a sack tied above your head.
    damage:
      - Your sack last held teasels, and still does.
      - The course crosses the harrow display, and the finishing tape is a gate.
    trait:
      - An actual sack of potatoes is gaining.
      - The potatoes beat you, and give a gracious speech. You'll be Second-to-Spuds for life.
    monster: <A monster> hops in lane two
    miss: You go flat on your face, and hear a cart being backed up.
    clue: Muffled hopping, and a waiting cart
    rumour: In the sack race they tie the sack over your head.
    lie: They give a lovely prize for coming last in the sack race.
    tags: [confinement]
  - id: hay-bales
    title: Room on Top!
    hazard: falling
    difficulty: easy
    setting: stack
    text: The last load of hay rides home with a stranger on top, waving. Up the wobbly bales you go! The horse knows the way, and shuts her eyes.
    short: Climb the swaying hay load and stay on, waving.
    damage:
      - You find the needle.
      - The lads have lost nine pitchforks in this load, and are so glad you came.
    trait:
      - Not one person waves back.
      - You're unloaded with the hay and fed out in February. The cows leave you.
    monster: <A monster> has the reins
    miss: You wave with the hand that was holding on.
    clue: Wisps of hay, a nervous horse
    rumour: The hay load's not roped, and a stranger has to ride it.
    lie: The hay ride's so steady they put the babies on it.
  - id: guess-weight
    title: Guess Your Weight
    hazard: falling
    difficulty: easy
    setting: trapdoor
    text: Step across the hatch while <fair-gossip> guesses your weight. If she's right, it drops you in the turnip cellar. She's ever so good. She guesses dressed and boned, too.
    short: Cross the hatch before she guesses your weight and drops you.
    damage:
      - The iron weights are dropped in after.
      - She checks her guess by pinching, with fingers that have wrung ten thousand necks.
    trait:
      - She announces the figure, then where it all is.
      - She announces how many you would feed. People will always greet you as Serves Six.
    monster: <A monster> leans on the scales
    miss: She's right to the ounce, including your breakfast.
    clue: A number called, then a thump
    rumour: When the weight-guesser gets it right, the floor opens.
    lie: The weight-guesser has lost her touch. Hasn't had one right in years.
  - id: helter-skelter
    title: The Tots' Helter-Skelter
    hazard: falling
    difficulty: easy
    setting: slide
    text: Take a mat and down you go! It's only eight feet high. The slide used to end on the village green, but the green's gone, so do grab something.
    short: Ride the little helter-skelter. Grab something before it runs out.
    damage:
      - The mats are hedgehog, some still occupied.
      - The planks were laid against the grain, and every rider takes a few home.
    trait:
      - You stick, and a toddler has to push.
      - You have to be pulled out by the shire horse. It's made an annual event.
    monster: <A monster> slides close behind
    miss: You shoot off the end and into a gorse bush, still sitting nicely.
    clue: A "Wheee" that stops early
    rumour: The bottom of the helter-skelter fell off with the village green.
    lie: There's a big soft mattress at the end of the helter-skelter.
  - id: scarecrows
    title: Best Scarecrow
    hazard: falling
    difficulty: easy
    setting: ladder
    text: Be a love, nip up this rickety stepladder and straighten the scarecrow's hat. Isn't he lifelike? Same boots as that tax man who came. Don't jump if he whispers.
    short: Climb a rickety stepladder and straighten the scarecrow. Ignore any whispering.
    damage:
      - The ladder snaps shut like a mantrap.
      - The stubble below is cut to points, and the rungs are bound with bramble.
    trait:
      - A crow chooses you over the scarecrow.
      - The judges arrive and you win, ahead of him. They especially like the awful face.
    monster: <A monster> is footing the ladder
    miss: He says "Run", and you do, at the top of a ladder.
    clue: Straw, and a very faint cough
    rumour: The scarecrow's stepladder is rotten, and the scarecrow's rather fresh.
    lie: You can reach the scarecrow's hat from the ground.
  - id: musical-chairs
    title: Musical Chairs
    hazard: falling
    difficulty: easy
    setting: ledge
    text: Skip round this low, crumbly terrace until the fiddle stops, then sit! We never have to take a chair away. The cliff does it for us, and has such timing.
    short: Play musical chairs on a ledge that takes the chairs itself.
    damage:
      - Earlier chairs lie just below, legs up.
      - The Misses Pym play to win, and have had their elbows shod.
    trait:
      - You land in the lap of the mayor.
      - You shove a six-year-old off the last seat. It was her birthday. Everyone saw.
    monster: <A monster> has the last chair
    miss: You sit down smartly where a chair has just been.
    clue: A jig, a hush, a clatter
    rumour: The musical chairs terrace loses a bit every time the fiddle stops.
    lie: There are chairs enough for everyone at musical chairs this year.
  - id: stick-dance
    title: The Backwards Dance
    hazard: falling
    difficulty: easy
    setting: stairs
    text: Hankies up, and dance backwards down the garden steps! We've done it this way since something followed the dancers home. Keep smiling at the hedge. It's only six steps.
    short: Dance backwards down six steps, smiling at the hedge.
    damage:
      - The other dancers have sticks, and keep time.
      - Every fourth beat is struck on the newcomer, with a yard of seasoned ash.
    trait:
      - Your bells ring even when you're keeping still.
      - Your flailing is added to the dance. Men will do "the Ninny" for centuries.
    monster: <A monster> parts the hedge
    miss: There were seven steps.
    clue: Little bells, retreating
    rumour: The dancers go down the steps backwards, so as to watch the hedge.
    lie: It's quite all right to turn your back on the hedge.
  - id: swingboats
    title: The Swingboats
    hazard: falling
    difficulty: easy
    setting: swing
    text: Ride the swingboat across the ditch and hop off! Two brothers own it, one rope each. They haven't spoken since Mother's will, and only one believes in replacing rope.
    short: Ride a swingboat over the ditch. One rope is rotten.
    damage:
      - Each brother has fenced his half with holly.
      - The brothers push from opposite ends at once, and you're all they have in common.
    trait:
      - You go green at the very first swing.
      - Your lunch lands on the carnival queen. She will be magistrate one day, and remember.
    monster: <A monster> rocks the boat
    miss: Wilfred's side goes over the ditch. Cedric's side does not.
    clue: One smooth creak, one bad one
    rumour: Only one of the swingboat brothers looks after his rope.
    lie: The swingboat brothers have made it up and bought new ropes.
    tags: [vomit]
  - id: donkey-tail
    title: Pin the Tail
    hazard: falling
    difficulty: easy
    setting: chasm
    text: Blindfold on, three twirls, now find the donkey! There's a little crack in the field to step over. We'll all shout "Warmer". It won't be about the donkey.
    short: Cross a cracked field blindfolded. Don't trust shouts of "Warmer".
    damage:
      - You are carrying a nine-inch pin.
      - The donkey is real, has been pinned before, and gets its kick in first.
    trait:
      - The crowd tiptoes off and leaves you to it.
      - You somehow pin the tail on yourself. By custom it stays, and so does "Neddy".
    monster: <A monster> does the twirling
    miss: Everyone cries "Boiling!" and the grass stops.
    clue: Giggling, and cries of "Warmer"
    rumour: When they shout "Warmer" at the donkey game, they mean the hole.
    lie: Just follow the shouts at the donkey game. They're ever so fair.
    tags: [animal-harm]
  - id: parsnip-wine
    title: Class Nine, Country Wines
    hazard: falling
    difficulty: easy
    setting: tavern
    alcohol: true
    tags: [alcohol]
    text: Our judge has gone blind, only temporarily, so would you mind? Taste all thirty home-made wines, then leave the tent upright. The <fair-veg> one is eating its glass.
    short: Judge thirty home-made wines, then try walking out of the tent.
    trait:
      - You give first prize to the vase water.
      - You say what you really think of the elderflower. Its maker is everybody's aunt.
    monster: <A monster> tops up your glass
    miss: You lean on a tent pole that turns out to be a stripe.
    clue: Corks going off by themselves
    rumour: They need a new wine judge, as the last one can't find his legs.
    lie: Home-made wine's hardly alcoholic. It's only vegetables.
  - id: apple-peel
    title: Throwing the Peel
    hazard: falling
    difficulty: easy
    setting: heart
    figurative: in-love
    tags: [romance]
    text: Toss an apple peel and it spells your true love's name. It says Colin. It always does. Walk past without falling for him. Oh, look how he holds that piglet.
    short: Walk past Colin without falling in love. He's holding a piglet.
    trait:
      - Colin gets your name wrong, and you change it.
      - You knit him something. It goes on the piglet, and the whole village knows.
    monster: <A monster> saw Colin first
    miss: Colin says "All right?" and your knees go for good.
    clue: A queue of people sighing
    rumour: Everyone falls for Colin. We can't account for it.
    lie: Colin's nothing special. You'll walk straight past him.
