scenes:
  - id: apple-bobbing
    title: Bobbing for Apples
    hazard: drowning
    difficulty: easy
    setting: barrel
    props: [apple, barrel]
    text: Just fetch one apple from the big barrel, no hands! We grow a special kind here, the Brink Pippin. It sinks. Grandad's left his teeth on the rim, and do ignore the pig.
    short: A deep bobbing barrel. Our apples sink!
    ways:
      - knack: tinker
        text: Grandad's teeth, lowered on a string, still count as teeth.
        short: Grandad's false teeth
      - knack: beasts
        text: She dives beautifully, that pig. It's getting her to let go.
        short: diving pig
    damage:
      - Last year's teeth are still in the apples.
      - Windfalls are topped up from the clifftop, by the bushel, without warning.
    trait:
      - Any bottom left uppermost is used for hoopla.
      - The butcher is here to see how you look with an apple in your mouth.
    monster: <A monster> holds your ankles
    second_monster: <A monster> is next, and dribbling
    miss: You get the apple, and it takes you back down.
    clue: A row of boots, soles up
    rumour: The pig at the apple bobbing will dive for you.
    lie: Apple bobbing's a doddle. They float right up to your mouth.
  - id: hook-a-duck
    title: Hook-a-Stranger
    hazard: drowning
    difficulty: easy
    setting: pool
    props: [duck, fishing rod]
    text: The ducks wouldn't do it again, so here's a hat with a ring on, and there's the deep end! The children will fish you out. They're not very good. The ducks watch from deckchairs.
    short: A deep pond, where small children fail to hook you.
    ways:
      - knack: charm
        text: Let slip that you're worth the big teddy. They improve enormously.
        short: greedy children
      - knack: float
        text: Ducks' advice is to look calm on top and thrash underneath.
        short: the ducks' technique
    damage:
      - Little Alfie has brought his father's boathook.
      - The children go for ears and nostrils, and have been taught never to give up.
    trait:
      - A child is already asking to swap you.
      - Your value goes on your underside, in permanent paint. They've stencilled "one toffee".
    monster: <A monster> has bought three goes
    second_monster: <A monster> wears hat number nine
    miss: A toddler lifts your hat clear of the water and is warmly applauded.
    clue: Ducks, sitting in deckchairs
    rumour: Watch the ducks at the hook-a-duck. Calm on top, thrash underneath.
    lie: The duck pond only comes up to a duck's middle.
  - id: ducking-stool
    title: Witch or Not?
    hazard: drowning
    difficulty: easy
    setting: pool
    props: [stool, broom]
    text: Only a bit of fun these days! The stool tips you into the millpond, off a great long beam. Mrs Tibbet floats every year, and we say nothing. That's her broom. It's for sweeping.
    short: A ducking stool over a deep millpond. Only for fun!
    ways:
      - knack: heave
        text: Jump on the beam's short end and the stool's a catapult.
        short: the stool's long beam
      - knack: nerve
        text: The broom goes straight over, for anyone who'll be seen on it.
        short: Mrs Tibbet's broom
    damage:
      - Somebody's coming to check you with a long pin.
      - The oak stool comes down again after you, several times, to be quite sure.
    trait:
      - The real witches are rolling their eyes at you.
      - There's a sash for those found too dim for witchcraft. It's your size.
    monster: <A monster> works the stool
    second_monster: <A monster> is floating, suspiciously
    miss: You are proved innocent for nearly three minutes.
    clue: A splash, then a show of hands
    rumour: Mrs Tibbet's broom will take you over the millpond. Say nothing.
    lie: Say you're a witch and they let you walk round the millpond.
  - id: sheep-dip
    title: Through You Go, Ladies
    hazard: drowning
    difficulty: easy
    setting: pool
    liquid: gold
    props: [sheep, crook]
    text: You've joined the wrong queue, and there's no turning round in sheep. They're packed solid down the long yellow dip, and Old Noakes pushes every head under. His dog does the actual looking.
    short: A deep sheep dip. Every head gets pushed under.
    ways:
      - knack: dodge
        text: The ewes' backs make a path, though it keeps going under.
        short: the ewes' backs
      - knack: beasts
        text: One good whistle, and the dog cuts you out of the flock.
        short: Noakes's dog
    damage:
      - The ewes climb whatever's in front, with hooves.
      - At the far end are the shears, and the thing for clipping ears.
    trait:
      - The sheep are leaving a gap around you.
      - Whatever gets a blue rump belongs to Noakes for life, and he's loaded the brush.
    monster: <A monster> queues in a fleece
    second_monster: <A monster> has just been sheared
    miss: Thirty wet ewes use you as a step.
    clue: Bleating, with gaps in it
    rumour: Whistle at the sheep dip and Noakes's dog fetches you out.
    lie: Follow the sheep. They know a dry way round everything.
  - id: marrow-regatta
    title: The Marrow Regatta
    hazard: drowning
    difficulty: easy
    setting: raft
    props: [marrow, carrot]
    text: It's over the pond by hollowed marrow! Yours was lent by Mr Gudgeon, so kind, as he's racing too and had it overnight. Is it meant to whistle? That's his, by the prize carrots.
    short: A pond, and a hollow marrow that's been got at.
    ways:
      - knack: tinker
        text: Eleven drilled holes, and the carrots come in every size.
        short: carrots for bungs
      - knack: dodge
        text: Quick hands could swap the name cards while he's smirking.
        short: Gudgeon's own marrow
    damage:
      - The other marrows have been fitted with rams.
      - The paddles are prize thistles, and the pond is ringed with more.
    trait:
      - An empty marrow is favourite to beat you.
      - The judges mark crews as stuffing, out loud, and are strict about wetness.
    monster: <A monster> captains a pumpkin
    second_monster: <A monster> coxes a cucumber
    miss: Your seat turns to soup, and then the rest does.
    clue: Wet pips and a starting whistle
    rumour: Gudgeon's regatta marrow is drilled, but carrots will plug it.
    lie: Borrow Gudgeon's marrow for the regatta. It's never let him down.
  - id: lemonade
    title: Hattie's Lemonade
    hazard: drowning
    difficulty: easy
    setting: vat
    liquid: gold
    props: [lemon, jug]
    text: Little Hattie made nine thousand gallons, right across the path, and hasn't sold a cup. It's very fizzy. She does love playing shops. You'll say it's lovely, won't you? We all do.
    short: Nine thousand gallons of Hattie's lemonade. Best not upset her.
    ways:
      - knack: float
        text: Keep still, and the bubbles gather underneath, as with a raisin.
        short: the fizz
      - knack: charm
        text: Order the lot, wholesale, and she makes her father move it.
        short: playing shops
    damage:
      - Hattie has a straw, and a heap of pips.
      - Hattie couldn't get ice, so she has used broken greenhouse.
    trait:
      - It puckers faces like a drawstring bag.
      - Hattie is thinking of saying that you spat in it. Nobody has ever doubted her.
    monster: <A monster> clings to a lemon
    second_monster: <A monster> says it's lovely
    miss: Your lips shrink so tight you can't call for help.
    clue: Grown men smiling and shaking
    rumour: Lie still in Hattie's lemonade and the bubbles hold you up.
    lie: You can just say no thank you to little Hattie.
  - id: goldfish
    title: Everyone's a Prize
    hazard: drowning
    difficulty: easy
    setting: flood
    props: [castle, fish]
    tags: [confinement]
    text: Congratulations, you've been won! Prizes go home in a big bladder of water, knotted at the top. They've furnished it with a little castle, ever so pointy, and the last winner's carp.
    short: You've been won, in a knotted bag of water.
    ways:
      - knack: heave
        text: The castle's turret would go through anything, with a run-up.
        short: pointy little castle
      - knack: beasts
        text: The carp has been working on that knot for years.
        short: long-serving carp
    damage:
      - Your new owner swings things against posts.
      - Your new owner shakes things, hard and often, to make them do something.
    trait:
      - A mother says you won't last the week.
      - There's talk of swapping you for a balloon, if the other child can be persuaded.
    monster: <A monster> taps from outside
    second_monster: <A monster> was won earlier
    miss: You drift to the top, on your side.
    clue: Giant flakes of fish food
    rumour: The little castle in the prize bags is sharp enough to burst them.
    lie: The hoopla's prizes are all stuffed toys this year.
  - id: well-dressing
    title: Dressing the Well
    hazard: drowning
    difficulty: easy
    setting: well
    props: [portrait, flower]
    text: Isn't the well pretty? Every year we make a petal picture of whoever's going down to the hatch. Oh, they've got your nose exactly! The clay's still wet, and the garlands go right under.
    short: A deep well. Your portrait's already on it, in petals.
    ways:
      - knack: know
        text: It's whoever is pictured. Six marigolds would make it the mayor.
        short: the petal portrait
      - knack: climb
        text: The garlands are wired, and go down to the hatch and back.
        short: wired garlands
    damage:
      - The shaft is dressed too, in blackthorn.
      - It's lucky to throw a horseshoe after the diver, and everyone wants luck.
    trait:
      - Your portrait needed a lot of cauliflower.
      - The picture shows you blubbing. It seeds, and comes up every year.
    monster: <A monster> waits below in a garland
    second_monster: <A monster> drops petals on you
    miss: Overhead, they start picking off your eyes and putting in crosses.
    clue: Your own face, in marigolds
    rumour: Change the petal picture on the well, and somebody else goes down.
    lie: The well's all filled in with flowers. It's only for looking at.
  - id: pickled-eggs
    title: Guess How Many Eggs
    hazard: drowning
    difficulty: easy
    setting: vessel
    liquid: brown
    props: [jar, egg]
    text: How many pickled eggs in the deep tub? No guessing, we had unpleasantness. Most people count from inside, and tasting's free! The two that blink are Mr Tibbet, so leave those out.
    short: A deep tub of vinegar and eggs. Two are Mr Tibbet.
    ways:
      - knack: know
        text: Mr Tibbet is blinking the total, in tens.
        short: Mr Tibbet's blinking
      - knack: dig-in
        text: Eat them all, and the answer is none.
        short: free tasting
    damage:
      - The vinegar goes for your eyes like pins.
      - The oldest eggs have been building pressure since the old queen, and burst when counted.
    trait:
      - Everyone can hear if you lose count at six.
      - The smell never leaves. People crave chips near past entrants, and don't know why.
    monster: <A monster> sits on the eggs
    second_monster: <A monster> is pickling nicely
    miss: You reach four hundred, an egg moves, and you start again.
    clue: Air that makes your eyes run
    rumour: Mr Tibbet's in the egg tub, and he's blinking the answer.
    lie: There are twelve pickled eggs. Just say twelve and walk on.
  - id: old-folks-bench
    title: Not Like It Used to Be
    hazard: drowning
    difficulty: easy
    setting: tears
    habitat: dry
    liquid: gold
    props: [bench, pear]
    figurative: nostalgia
    text: Once, the old folk will mention, there were six more fields and pears tasted of pears. The past rises round their bench, warm and golden. They differ about one summer. It's nearly nap time.
    short: The good old days, rising warmly round the old folk's bench.
    ways:
      - knack: know
        text: Ask which year the barn fell. They'll never get past it.
        short: one disputed summer
      - knack: dig-in
        text: Nod for twenty minutes and they drop off, one by one.
        short: nap time
    trait:
      - Even strangers were better in those days.
      - It's catching. Everyone who's been through says "oof" on sitting down.
    monster: <A monster> remembers things differently
    second_monster: <A monster> hands round peppermints
    miss: You go under, missing a horse you never met.
    clue: Peppermints, and "All this was fields"
    rumour: Ask the old folk's bench about the barn, and slip by.
    lie: The old folk on the bench don't like to talk about the past.
  - id: custard-skin
    tags: [romance]
    title: Walking the Custard
    hazard: drowning
    difficulty: easy
    setting: vat
    liquid: gold
    props: [veil]
    text: Brides cross the custard's skin to prove they've no secrets, and so shall you! Those sponge fingers are for after. It's deep and runny underneath. Maureen went through, and we all knew why.
    short: A thin skin, over deep, cold, runny custard.
    ways:
      - knack: nerve
        text: Every secret shouted out makes you a stone lighter.
        short: confessing everything
      - knack: tinker
        text: Sponge fingers make skis, for about as long as you'd think.
        short: giant sponge fingers
    damage:
      - Stakes of raw rhubarb stand just below.
      - Well-wishers throw whole nutmegs, and the blacksmith's family wish you very well.
    trait:
      - At each wrinkle, the aunts exchange a look.
      - The aunts read dents. From the last, they got three spouses in Nether Brink.
    monster: <A monster> bulges the skin
    second_monster: <A monster> holds the veil
    miss: The skin sags, wraps you like a parcel and goes down.
    clue: Vanilla, and one small wet veil
    rumour: Shout your secrets on the big custard and the skin will hold.
    lie: The big custard's set so hard you could drive a cart over.
  - id: rain-marquee
    title: In the Marquee if Wet
    hazard: drowning
    difficulty: easy
    setting: flood
    props: [tent, umbrella]
    text: We've never had rain on fair day, because Granny Mould keeps it in this marquee, nearly to the ridge pole. Sixty years of drizzle! She's got everyone's lost umbrellas in there too.
    short: The marquee where we keep sixty years of rain.
    ways:
      - knack: climb
        text: Up by the ridge pole, it's merely overcast.
        short: the tent poles
      - knack: float
        text: Upside down, an umbrella is a boat, and glad of the change.
        short: lost umbrellas
    damage:
      - The hail has settled in sharp drifts.
      - There's some lightning left in there too, and it hasn't been out for ages.
    trait:
      - A small drizzle is looking for someone to follow.
      - Let one shower out, and every wet washday is your fault for good.
    monster: <A monster> circles the tent pole
    second_monster: <A monster> has an umbrella up
    miss: You get into a wet weekend that goes on and on.
    clue: A tent bulging, and rumbling
    rumour: The umbrellas in the rain marquee make good boats, upside down.
    lie: If you want somewhere dry, make for the big marquee.
  - id: cider-tent
    title: Wake the Orchard
    hazard: drowning
    difficulty: easy
    setting: vessel
    habitat: water
    liquid: gold
    props: [bowl, apple]
    alcohol: true
    tags: [alcohol]
    text: The three-handled cider bowl goes down in one, while we sing! You can breathe when it ends. There's a verse for every tree, and we've been planting. The roots get a splash, for luck.
    short: A bowl of cider, and no breathing until the song ends.
    ways:
      - knack: float
        text: There's a gasp to be had during every "fol-de-rol".
        short: gasping in the choruses
      - knack: heave
        text: Nobody's said how big a splash. The bowl weighs a hundredweight.
        short: the roots' lucky splash
    trait:
      - A nursing mother has offered to finish yours.
      - It makes people fight the pear tree, which has eleven wins and a ribbon.
    monster: <A monster> holds the third handle
    second_monster: <A monster> knows extra verses
    miss: You reach the bottom of the bowl and lie down on it.
    clue: Verse ninety, with stamping
    rumour: In the cider tent, you may tip any amount on the roots.
    lie: The cider song is two lines long, and you only sip.
  - id: coconut-shy
    title: Standing In for the Coconuts
    hazard: falling
    difficulty: easy
    setting: pillars
    props: [bun, post]
    text: The coconuts never came, and you've such nice round heads! The wobbly posts are the only way over. It's only a yard down, and we're only throwing buns. The third row's nailed, of course.
    short: Wobbly coconut posts, and a crowd with buns.
    ways:
      - knack: know
        text: It's rigged! Nothing on the third row has ever fallen off.
        short: the rigged third row
      - knack: dodge
        text: Caught buns, stacked, make a step. They're that sort of bun.
        short: catching the buns
    damage:
      - Widow Gammage made the buns. Cover your teeth.
      - The coconuts have turned up after all, so people are throwing those.
    trait:
      - People want to knock on your head and listen.
      - Heads are tested for slosh. Farmers bring their children to hear a good one.
    monster: <A monster> is winding up
    second_monster: <A monster> is selling the buns
    miss: A currant bun takes you behind the knee, and a bell rings.
    clue: Soft thuds and small cheers
    rumour: Nothing ever falls off the third row at the coconut shy.
    lie: At the coconut shy, it's you who does the throwing.
  - id: greasy-pole
    title: Percy's Pole
    hazard: falling
    difficulty: easy
    setting: plank
    props: [ham, pig]
    text: The greasy pole crosses the ditch to the ham! The lard is Percy and so is the ham. He always loved to be involved. That's his widow, by the sandpit, looking peckish.
    short: A larded pole over a ditch, with a ham beyond.
    ways:
      - knack: beasts
        text: His widow would lick it clean. It's how she grieves.
        short: Percy's widow
      - knack: climb
        text: Rolled in the sandpit, you could go along underneath, like a sloth.
        short: sand for grip
    damage:
      - We've been bringing on the ditch's nettles specially.
      - The pole has knots, just where people come down astride.
    trait:
      - Percy did it faster, when he was alive.
      - Anyone who squeals like Percy is called Percy here, for years, with sighs.
    monster: <A monster> is guarding the ham
    second_monster: <A monster> has brought mustard
    miss: You run very fast in one place, then underneath it.
    clue: Bacon, and a small black armband
    rumour: Percy's widow will lick the greasy pole clean, if she's asked nicely.
    lie: They forgot to grease the pole this year.
    tags: [animal-harm]
  - id: sack-race
    title: Grown-Ups' Sack Race
    hazard: falling
    difficulty: easy
    setting: slip
    props: [sack, molehill]
    text: Wet grass all the way, and here's your sack! We tie them over the head. It saves time afterwards, with whoever's last. The seams are only tacked, and our moles are enormous.
    short: Wet grass, and a sack tied above your head.
    ways:
      - knack: tinker
        text: Unpick two corners and it's trousers. Keep hopping, for show.
        short: loosely tacked seams
      - knack: dig-in
        text: A mole run comes up a yard past the tape.
        short: enormous mole runs
    damage:
      - Your sack last held teasels, and still does.
      - The course crosses the harrow display, and the finishing tape is a gate.
    trait:
      - An actual sack of potatoes is in form.
      - The potatoes have a gracious speech prepared. Losers are Second-to-Spuds for life.
    monster: <A monster> hops in lane two
    second_monster: <A monster> has a false start
    miss: You go flat on your face, and hear a cart being backed up.
    clue: Muffled hopping, and a waiting cart
    rumour: There's a mole run right under the sack race course.
    lie: They give a lovely prize for coming last in the sack race.
    tags: [confinement]
  - id: hay-bales
    title: Room on Top!
    hazard: falling
    difficulty: easy
    setting: pile
    props: [hay bale, pitchfork]
    text: The last load rides home with a stranger on top, waving. Aren't those bales wobbly? The middle's lovely and soft, they say. The horse knows the way, and shuts her eyes for the corners.
    short: A swaying hay load, with a place for you on top.
    ways:
      - knack: dig-in
        text: Burrow into the middle and leave one arm out, waving.
        short: the soft middle
      - knack: beasts
        text: Somebody telling the horse about the corners would change everything.
        short: horse with eyes shut
    damage:
      - The needle is in this one.
      - The lads have lost nine pitchforks in this load, and are so glad you came.
    trait:
      - Not one person is planning to wave back.
      - Riders get unloaded with the hay and fed out in February. The cows leave them.
    monster: <A monster> has the reins
    second_monster: <A monster> is chewing a straw
    miss: You wave with the hand that was holding on.
    clue: Wisps of hay, a nervous horse
    rumour: Burrow into the hay load. They only check for a waving arm.
    lie: The hay ride's so steady they put the babies on it.
  - id: guess-weight
    title: Guess Your Weight
    hazard: falling
    difficulty: easy
    setting: trapdoor
    props: [scales, anvil]
    text: The path's over this hatch, and <fair-gossip> guesses your weight. If she's right, it's the turnip cellar! She guesses dressed and boned, too. Don't touch the anvil, or the balloons.
    short: A hatch that drops if she guesses your weight.
    ways:
      - knack: heave
        text: Nobody allows for an anvil up the jumper, carried lightly.
        short: concealable anvil
      - knack: float
        text: Six balloons down the trousers, and a deep breath, and she's out.
        short: bunch of balloons
    damage:
      - The iron weights are dropped in after.
      - She checks by pinching, with fingers that have wrung ten thousand necks.
    trait:
      - She announces the figure, then where it all is.
      - She announces how many you'd feed. The last man's still called Serves Six.
    monster: <A monster> leans on the scales
    second_monster: <A monster> writes down the portions
    miss: She's right to the ounce, including your breakfast.
    clue: A number called, then a thump
    rumour: Hide the anvil on you, and the weight-guesser gets it wrong.
    lie: The weight-guesser has lost her touch. Hasn't had one right in years.
  - id: helter-skelter
    title: The Tots' Helter-Skelter
    hazard: falling
    difficulty: easy
    setting: slide
    props: [mat, candyfloss]
    text: Take a mat! It's only eight feet high. The slide used to end on the village green, but the green's gone. The candyfloss stall's just by the last bend, and the tower's all fretwork.
    short: A little helter-skelter that ends where the green used to be.
    ways:
      - knack: dig-in
        text: Sit in the candyfloss first, and you'll stop well short.
        short: candyfloss as brake
      - knack: climb
        text: Fretwork runs down the outside, spelling DO NOT CLIMB.
        short: the tower's fretwork
    damage:
      - The mats are hedgehog, some still occupied.
      - The planks were laid against the grain, and the splinters are as long as pencils.
    trait:
      - Anyone who sticks is pushed by a toddler.
      - Big riders get pulled out by the shire horse, and made an annual event.
    monster: <A monster> slides close behind
    second_monster: <A monster> is hogging the mats
    miss: You shoot off the end and into a gorse bush, still sitting nicely.
    clue: A "Wheee" that stops early
    rumour: Sit in candyfloss before the helter-skelter, and you'll stop in time.
    lie: There's a big soft mattress at the end of the helter-skelter.
  - id: scarecrows
    title: Best Scarecrow
    hazard: falling
    difficulty: easy
    setting: perch
    props: [scarecrow, ladder]
    text: Be a love and straighten the scarecrow's hat, up his sturdy post. The stepladder's only a bit rotten. Isn't he lifelike? Same boots as that tax man who came. Don't jump if he whispers.
    short: A rickety stepladder, and a scarecrow who whispers.
    ways:
      - knack: climb
        text: The post is sound, and he says "Ow" only quietly.
        short: the scarecrow's post
      - knack: charm
        text: Promise to take a message, and he'll nod the hat straight.
        short: whispering scarecrow
    damage:
      - The ladder snaps shut like a mantrap.
      - The stubble below is cut to points, and the rungs are bound with bramble.
    trait:
      - The crows seem more frightened of you.
      - The judges are coming, and have been admiring your awful face from afar.
    monster: <A monster> is footing the ladder
    second_monster: <A monster> is adding straw
    miss: He says "Run", and you do, some way off the ground.
    clue: Straw, and a very faint cough
    rumour: The scarecrow will straighten his own hat if you'll post a letter.
    lie: You can reach the scarecrow's hat from the ground.
  - id: musical-chairs
    title: Musical Chairs
    hazard: falling
    difficulty: easy
    setting: ledge
    props: [chair, fiddle]
    text: It's round the crumbly terrace until the fiddle stops! We never take a chair away. The cliff does that, and has such timing. The fiddler takes requests, and the willow chair's in leaf.
    short: Musical chairs, on a ledge that takes the chairs itself.
    ways:
      - knack: know
        text: A chair in leaf has roots. It's not going anywhere.
        short: the willow chair
      - knack: charm
        text: Request the ballad with ninety verses, and stroll off during it.
        short: the fiddler's requests
    damage:
      - Earlier chairs lie just below, legs up.
      - The Misses Pym play to win, and have had their elbows shod.
    trait:
      - The nearest seat is the mayor's lap.
      - Your chief rival is six, and it's her birthday. Everyone is watching your elbows.
    monster: <A monster> has the last chair
    second_monster: <A monster> is hovering, unfairly
    miss: You sit down smartly where a chair has just been.
    clue: A jig, a hush, a clatter
    rumour: At musical chairs, pick the one with leaves. It's rooted.
    lie: There are chairs enough for everyone at musical chairs this year.
  - id: stick-dance
    title: The Backwards Dance
    hazard: falling
    difficulty: easy
    setting: stairs
    props: [handkerchief, bell]
    text: Hankies up, and backwards down the garden steps! We've done it this way since something followed the dancers home. Keep smiling at the hedge. It's only six steps. Haven't we polished our bells?
    short: Six garden steps, taken backwards, smiling at the hedge.
    ways:
      - knack: dodge
        text: The steps show in the bells, tiny, on every high kick.
        short: reflections in the bells
      - knack: nerve
        text: Offer the hedge your hand. It only ever wanted a partner.
        short: asking the hedge
    damage:
      - The other dancers have sticks, and keep time.
      - Every fourth beat is struck on the newcomer, with a yard of seasoned ash.
    trait:
      - Your bells ring even when you're keeping still.
      - Any flailing is added to the dance. They still do the Ninny, after somebody.
    monster: <A monster> parts the hedge
    second_monster: <A monster> has the accordion
    miss: There were seven steps.
    clue: Little bells, retreating
    rumour: The thing in the hedge will see you down the steps, if asked.
    lie: It's quite all right to turn your back on the hedge.
  - id: swingboats
    title: The Swingboats
    hazard: falling
    difficulty: easy
    setting: dangling
    props: [rowing boat]
    text: The swingboat goes right over the ditch! Two brothers own it, one rope each, and only Wilfred believes in replacing rope. They haven't spoken since Mother's will. Cedric does so hate to be outdone.
    short: A swingboat over a ditch. One rope is rotten.
    ways:
      - knack: climb
        text: Wilfred's rope would do on its own, without the boat.
        short: Wilfred's good rope
      - knack: charm
        text: Admire Wilfred's rope loudly, and Cedric fits a chain.
        short: Cedric's jealousy
    damage:
      - Each brother has fenced his half with holly.
      - The brothers push from opposite ends at once, with iron-shod poles.
    trait:
      - It turns people green at the first swing.
      - The carnival queen sits just where lunches land. She'll be magistrate one day.
    monster: <A monster> rocks the boat
    second_monster: <A monster> wants to go higher
    miss: Wilfred's side goes over the ditch. Cedric's side does not.
    clue: One smooth creak, one bad one
    rumour: Praise one swingboat brother's rope and the other mends his.
    lie: The swingboat brothers have made it up and bought new ropes.
    tags: [vomit]
  - id: donkey-tail
    title: Pin the Tail
    hazard: falling
    difficulty: easy
    setting: chasm
    props: [donkey, blindfold]
    text: Blindfold on, three twirls, and the donkey's just past a little crack in the field! We'll all shout "Warmer". It won't be about the donkey. She does want that tail, poor thing.
    short: A cracked field, a blindfold and unhelpful shouts of "Warmer".
    ways:
      - knack: know
        text: They never lie. Keep getting colder.
        short: cries of "Warmer"
      - knack: beasts
        text: Waggle the tail, and she comes over to fetch you both.
        short: the donkey, tailless
    damage:
      - You are carrying a nine-inch pin.
      - The donkey is real, has been pinned before, and gets its kick in first.
    trait:
      - The crowd is getting ready to tiptoe off.
      - Whoever ends up wearing the tail keeps it, by custom, and answers to Neddy.
    monster: <A monster> does the twirling
    second_monster: <A monster> shouts "Warmer"
    miss: Everyone cries "Boiling!" and the grass stops.
    clue: Giggling, and cries of "Warmer"
    rumour: At the donkey game, go whichever way they say is colder.
    lie: Just follow the shouts at the donkey game. They're ever so fair.
    tags: [animal-harm]
  - id: parsnip-wine
    title: Class Nine, Country Wines
    hazard: falling
    difficulty: easy
    setting: litter
    props: [wine bottle, rosette]
    alcohol: true
    tags: [alcohol]
    text: Our judge has gone blind, only temporarily, so would you mind? It's thirty home-made wines, then out by the far flap, upright. The <fair-veg> one is eating its glass. There's dripping sandwiches!
    short: Thirty home-made wines, and a long way to the tent flap.
    ways:
      - knack: nerve
        text: Drink the one that's eating its glass. It eats the others.
        short: the corrosive one
      - knack: dig-in
        text: Nine dripping sandwiches line a stomach like a ship's hull.
        short: dripping sandwiches
    trait:
      - One glass is vase water, and tastes the best.
      - You may say what you really think of the elderflower. Its maker is everybody's aunt.
    monster: <A monster> tops up your glass
    second_monster: <A monster> made number twelve
    miss: You lean on a tent pole that turns out to be a stripe.
    clue: Corks going off by themselves
    rumour: Line yourself with dripping sandwiches before you judge the wines.
    lie: Home-made wine's hardly alcoholic. It's only vegetables.
  - id: apple-peel
    title: Throwing the Peel
    hazard: falling
    difficulty: easy
    setting: crush
    props: [piglet, apple]
    figurative: in-love
    tags: [romance]
    text: Toss an apple peel and it spells your true love's name. It says Colin. It always does. Everyone falls for him. Oh, look how he holds that piglet! Just don't get him on drainage.
    short: Colin, who everyone falls for. He's holding a piglet.
    ways:
      - knack: nerve
        text: Ask about drainage. It wears off in the second hour.
        short: Colin on drainage
      - knack: heave
        text: It's all the piglet. Prise it off him and he's just Colin.
        short: the piglet
    trait:
      - He has your name wrong. You might change it.
      - People knit him things. They go on the piglet, and the whole village knows.
    monster: <A monster> saw Colin first
    second_monster: <A monster> is knitting him something
    miss: Colin says "All right?" and your knees go for good.
    clue: A queue of people sighing
    rumour: Take the piglet off Colin and he's nothing special.
    lie: Colin's away this year. You'll walk straight past.
