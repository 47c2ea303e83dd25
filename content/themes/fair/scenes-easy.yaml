scenes:
  - id: apple-bobbing
    title: Bobbing for Apples
    hazard: drowning
    difficulty: easy
    setting: barrel
    props: [apple, barrel]
    text: The gate opens when you fetch an apple from this deep barrel, head first, no hands! We grow a special kind here. It sinks. Grandad's left his false teeth on the rim, and do ignore the pig.
    short: A deep bobbing barrel. Our apples sink!
    ways:
      - knack: tinker
        text: Grandad's teeth, lowered on a string, still count as teeth.
        short: Grandad's false teeth
        find: Grandad's teeth, on a string
      - knack: beasts
        text: She dives beautifully, that pig. It's getting her to let go.
        short: diving pig
    damage:
      - Last year's teeth are still in the apples.
      - Windfalls are topped up from the clifftop, by the bushel, without warning.
    insults:
      - Apple wedged in your mouth. Talk round it.
      - No hands! Keep them behind your back.
    monster: <A monster> holds your ankles
    second_monster: <A monster> is next, and dribbling
    miss: You get the apple, and it takes you back down.
    drained: The barrel's half empty, so the apples are even further down.
    flooded: Something's topped the barrel up from above. No extra charge!
    clue: A row of boots, soles up
    rumour: The pig at the apple bobbing will dive for you.
    lie: Apple bobbing's a doddle. They float right up to your mouth.
  - id: hook-a-duck
    title: Hook-a-Stranger
    hazard: drowning
    difficulty: easy
    setting: pool
    props: [duck, fishing rod]
    text: You're in a deep pond, wearing a hat with a ring on, and the only way out is to be hooked by a child. They're not very good. The ducks wouldn't do it again this year, and are watching from deckchairs.
    short: A deep pond, where small children fail to hook you.
    ways:
      - knack: charm
        text: Let slip that you're worth the big teddy. They improve enormously.
        short: greedy children
        find: a hook on a long cane
      - knack: float
        text: Ducks' advice is to look calm on top and thrash underneath.
        short: the ducks' technique
    damage:
      - Little Alfie has brought his father's boathook.
      - The children go for ears and nostrils, and have been taught never to give up.
    insults:
      - Valued at one toffee. Try to seem worth it.
      - You waddle, and watch people's sandwiches.
    monster: <A monster> has bought three goes
    second_monster: <A monster> wears hat number nine
    miss: A toddler lifts your hat clear of the water and is warmly applauded.
    drained: The pond's gone down, and now the children's rods don't reach.
    flooded: A wave's come through, and you're going round much faster than the children like.
    clue: Ducks, sitting in deckchairs
    rumour: Watch the ducks at the hook-a-duck. Calm on top, thrash underneath.
    lie: The duck pond only comes up to a duck's middle.
  - id: ducking-stool
    title: Witch or Not?
    hazard: drowning
    difficulty: easy
    setting: pool
    props: [stool, broom]
    text: The path crosses a deep millpond by ducking stool, on the end of a great long beam. It's only a bit of fun these days! That broom belongs to Mrs Tibbet, who floats every year. We say nothing.
    short: A ducking stool over a deep millpond. Only for fun!
    ways:
      - knack: heave
        text: Jump on the beam's short end and the stool's a catapult.
        short: the stool's long beam
      - knack: nerve
        text: The broom goes straight over, for anyone who'll be seen on it.
        short: Mrs Tibbet's broom
        find: a twig that flies a bit
    damage:
      - Somebody's coming to check you with a long pin.
      - The oak stool comes down again after you, several times, to be quite sure.
    insults:
      - You cackle, and try to pass it off.
      - Found too dim for witchcraft. Attempt spells anyway.
    monster: <A monster> works the stool
    second_monster: <A monster> is floating, suspiciously
    miss: You are proved innocent for nearly three minutes.
    drained: The pond's so low that we have to duck people twice.
    flooded: The pond's in flood, so we're expecting a lot of innocent people.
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
    text: You've joined the wrong queue, and it goes through a long, deep sheep dip to the gate. The ewes are packed solid, and the shepherd pushes every head under. His dog does the actual looking.
    short: A deep sheep dip. Every head gets pushed under.
    ways:
      - knack: dodge
        text: The ewes' backs make a path, though it keeps going under.
        short: the ewes' backs
      - knack: beasts
        text: One good whistle, and the dog cuts you out of the flock.
        short: the shepherd's dog
        find: a sheepdog whistle
    damage:
      - The ewes climb whatever's in front, with hooves.
      - At the far end are the shears, and the thing for clipping ears.
    insults:
      - Your vowels have a bleat in them.
      - You follow whoever moved last.
    monster: <A monster> queues in a fleece
    second_monster: <A monster> has just been sheared
    miss: Thirty wet ewes use you as a step.
    drained: The dip's down to the shoulder, so he's pushing harder.
    flooded: It's overflowing, and the ewes have soaked up enough to sink.
    clue: Bleating, with gaps in it
    rumour: Whistle at the sheep dip and the dog fetches you out.
    lie: Follow the sheep. They know a dry way round everything.
  - id: marrow-regatta
    title: The Marrow Regatta
    hazard: drowning
    difficulty: easy
    setting: raft
    props: [marrow, carrot]
    text: You must paddle across a deep pond in a hollowed marrow, and yours is full of drilled holes! It was lent by your rival, Mr Gudgeon, who had it overnight. That's his own, by the prize carrots. Is yours meant to whistle?
    short: A pond, and a hollow marrow that's been got at.
    ways:
      - knack: tinker
        text: Eleven drilled holes, and the carrots come in every size.
        short: carrots for bungs
        find: a carrot for every hole
      - knack: dodge
        text: Quick hands could swap the name cards while he's smirking.
        short: Gudgeon's own marrow
    damage:
      - The other marrows have been fitted with rams.
      - The paddles are prize thistles, and the pond is ringed with more.
    insults:
      - Still wearing the marrow. Waddle.
      - You spit a pip between words.
    monster: <A monster> captains a pumpkin
    second_monster: <A monster> coxes a cucumber
    miss: Your seat turns to soup, and then the rest does.
    drained: The pond's shrunk, and you can see last year's fleet.
    flooded: The flood has made it choppy. Mr Gudgeon has an alibi.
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
    text: Nine thousand gallons of fizzy lemonade lie across the path, well over your head. Little Hattie made it, and hasn't sold a cup. She does love playing shops. You'll say it's lovely, won't you? We all do.
    short: Nine thousand gallons of Hattie's lemonade. Best not upset her.
    ways:
      - knack: float
        text: Keep still, and the bubbles gather underneath, as with a raisin.
        short: the fizz
        find: a bottle of violent lemonade
      - knack: charm
        text: Order the lot, wholesale, and she makes her father move it.
        short: playing shops
    damage:
      - Hattie has a straw, and a heap of pips.
      - Hattie couldn't get ice, so she has used broken greenhouse.
    insults:
      - You say everything is lovely, in terror.
      - Full of fizz. Burp your vowels.
    monster: <A monster> clings to a lemon
    second_monster: <A monster> says it's lovely
    miss: Your lips shrink so tight you can't call for help.
    drained: Most of it's drained away. Hattie would like to know who.
    flooded: Something's poured in from above. It's a great improvement, but don't say.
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
    text: Congratulations, you've been won! You're inside a big bag of water, knotted at the top, and must get out before you drown. They've furnished it with a little castle, ever so pointy, and the last winner's carp.
    short: You've been won, in a knotted bag of water.
    ways:
      - knack: heave
        text: The castle's turret would go through anything, with a run-up.
        short: pointy little castle
        find: a very pointy little turret
      - knack: beasts
        text: The carp has been working on that knot for years.
        short: long-serving carp
    damage:
      - Your new owner swings things against posts.
      - Your new owner shakes things, hard and often, to make them do something.
    insults:
      - Three-second memory. Keep introducing yourself.
      - Your mouth opens and shuts between words.
    monster: <A monster> taps from outside
    second_monster: <A monster> was won earlier
    miss: You drift to the top, on your side.
    drained: The bag's sprung a leak, and is clinging rather.
    flooded: Your water's been changed, for something worse.
    clue: Giant flakes of fish food
    rumour: The little castle in the prize bags is sharp enough to burst them.
    lie: The hoopla's prizes are all stuffed toys this year.
  - id: well-dressing
    title: Dressing the Well
    hazard: drowning
    difficulty: easy
    setting: well
    props: [portrait, flower]
    text: The way on is a hatch, deep underwater, down our well. Garlands trail right to it. Every year we make a picture in petals of whoever has to go down. Oh, they've got your nose exactly!
    short: A deep well. Your portrait's already on it, in petals.
    ways:
      - knack: know
        text: It's whoever is pictured. Six marigolds would make it the mayor.
        short: the petal portrait
      - knack: climb
        text: The garlands are wired, and go down to the hatch and back.
        short: wired garlands
        find: a long, wired garland
    damage:
      - The shaft is dressed too, in blackthorn.
      - It's lucky to throw a horseshoe after the diver, and everyone wants luck.
    insults:
      - Hay fever. Your sneezes come in threes.
      - Sprouting marigolds. Turn to face any light.
    monster: <A monster> waits below in a garland
    second_monster: <A monster> drops petals on you
    miss: Overhead, they start picking off your eyes and putting in crosses.
    drained: The water's dropped, and there are the boots of last year's picture.
    flooded: The well's overflowed, and made your portrait cry.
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
    text: The gate opens when you've counted the eggs in this deep tub of vinegar, from inside. No guessing, we had unpleasantness. Tasting's free! The two that blink are Mr Tibbet, who's been in since Monday.
    short: A deep tub of vinegar and eggs. Two are Mr Tibbet.
    ways:
      - knack: know
        text: Mr Tibbet is blinking the total, in tens.
        short: Mr Tibbet's blinking
      - knack: dig-in
        text: Eat them all, and the answer is none.
        short: free tasting
        find: an egg that bounces
    damage:
      - The vinegar goes for your eyes like pins.
      - The oldest eggs have been building pressure since the old queen, and burst when counted.
    insults:
      - You count everything, aloud, and lose your place.
      - Vinegar eyes. Blink hard at everyone.
    monster: <A monster> sits on the eggs
    second_monster: <A monster> is pickling nicely
    miss: You reach four hundred, an egg moves, and you start again.
    drained: The vinegar's gone down. There's more of Mr Tibbet than we remembered.
    flooded: Your flood's stirred them all up, and Mr Tibbet's had to start again.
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
    text: The path goes by the old folk's bench, where the good old days are rising over your head, warm and golden. Pears tasted of pears then. They can't agree about one summer, and it's nearly nap time.
    short: The good old days, rising warmly round the old folk's bench.
    ways:
      - knack: know
        text: Ask which year the barn fell. They'll never get past it.
        short: one disputed summer
      - knack: dig-in
        text: Nod for twenty minutes and they drop off, one by one.
        short: nap time
        find: an extremely strong peppermint
    insults:
      - You say "Oof" at every movement.
      - You remember when all this was fields.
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
    text: The path to the far tent is the thin skin on a deep, runny custard! Brides cross it to prove they've no secrets weighing on them. Those giant sponge fingers are for after. Maureen went through, and we all knew why.
    short: A thin skin, over deep, cold, runny custard.
    ways:
      - knack: nerve
        text: Every secret shouted out makes you a stone lighter.
        short: confessing everything
      - knack: tinker
        text: Sponge fingers make skis, for about as long as you'd think.
        short: giant sponge fingers
        find: a six-foot sponge finger
    damage:
      - Stakes of raw rhubarb stand just below.
      - Well-wishers throw whole nutmegs, and the blacksmith's family wish you very well.
    insults:
      - Your secrets keep slipping out. Small, sad ones.
      - You wobble for some time after stopping.
    monster: <A monster> bulges the skin
    second_monster: <A monster> holds the veil
    miss: The skin sags, wraps you like a parcel and goes down.
    drained: Some custard's run out underneath, and the skin hangs like a hammock.
    flooded: A flood's left puddles on the skin. The aunts are drawing conclusions.
    clue: Vanilla, and one small wet veil
    rumour: Shout your secrets on the big custard and the skin will hold.
    lie: The big custard's set so hard you could drive a cart over.
  - id: rain-marquee
    title: In the Marquee if Wet
    hazard: drowning
    difficulty: easy
    setting: flood
    props: [tent, umbrella]
    text: The path goes through this tent, which is full of rain, nearly to the tops of the poles. Everyone's lost umbrellas are in there too. We put it all in here, you see. Sixty years, and never a wet fair day!
    short: The marquee where we keep sixty years of rain.
    ways:
      - knack: climb
        text: Up by the ridge pole, it's merely overcast.
        short: the tent poles
      - knack: float
        text: Upside down, an umbrella is a boat, and glad of the change.
        short: lost umbrellas
        find: a stout black umbrella
    damage:
      - The hail has settled in sharp drifts.
      - There's some lightning left in there too, and it hasn't been out for ages.
    insults:
      - A small drizzle follows you. Hunch.
      - You give the forecast before you speak.
    monster: <A monster> circles the tent pole
    second_monster: <A monster> has an umbrella up
    miss: You get into a wet weekend that goes on and on.
    drained: Forty years have leaked out. Somebody's having a dreadful afternoon.
    flooded: The flood's been put in with it, and the seams are singing.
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
    text: To leave this tent, you put your face in a bath-sized bowl of cider, and no breathing until our song ends! The apple tree gets a splash first, for luck. There's a verse for every tree, and we've been planting.
    short: A bowl of cider, and no breathing until the song ends.
    ways:
      - knack: float
        text: There's a gasp to be had during every "fol-de-rol".
        short: gasping in the choruses
      - knack: heave
        text: Nobody's said how big a splash. The bowl weighs a hundredweight.
        short: the roots' lucky splash
        find: a stone jar of scrumpy
    insults:
      - You want to fight a pear tree. Any.
      - Each sentence ends in "fol-de-rol".
    monster: <A monster> holds the third handle
    second_monster: <A monster> knows extra verses
    miss: You reach the bottom of the bowl and lie down on it.
    drained: The bowl's half empty already, so we'll sing slower.
    flooded: The bowl's been topped up from above. It's had worse in it.
    clue: Verse ninety, with stamping
    rumour: In the cider tent, you may tip any amount on the roots.
    lie: The cider song is two lines long, and you only sip.
  - id: coconut-shy
    title: Standing In for the Coconuts
    hazard: falling
    difficulty: easy
    setting: pillars
    props: [bun, post]
    text: The only way over is along the wobbly posts of the coconut shy, while we throw buns at you. The third row's nailed firm, of course. The coconuts never came, and you've such nice round heads!
    short: Wobbly coconut posts, and a crowd with buns.
    ways:
      - knack: know
        text: It's rigged! Nothing on the third row has ever fallen off.
        short: the rigged third row
      - knack: dodge
        text: Caught buns, stacked, make a step. They're that sort of bun.
        short: catching the buns
        find: a bun like a cannonball
    damage:
      - The buns are last year's. Cover your teeth.
      - The coconuts have turned up after all, so people are throwing those.
    insults:
      - You duck whenever anybody lifts a hand.
      - Your head sloshes. Keep it very level.
    monster: <A monster> is winding up
    second_monster: <A monster> is selling the buns
    miss: A currant bun takes you behind the knee, and a bell rings.
    flooded: Your flood's loosened the posts, and the buns have taken on water.
    clue: Soft thuds and small cheers
    rumour: Nothing ever falls off the third row at the coconut shy.
    lie: At the coconut shy, it's you who does the throwing.
  - id: greasy-pole
    title: Percy's Pole
    hazard: falling
    difficulty: easy
    setting: plank
    props: [ham, pig]
    text: A greasy pole crosses the ditch, with the gate and a ham at the far end. The lard was our pig, Percy, and so is the ham. That's his widow, by the sandpit, looking peckish.
    short: A larded pole over a ditch, with a ham beyond.
    ways:
      - knack: beasts
        text: His widow would lick it clean. It's how she grieves.
        short: Percy's widow
        find: a fistful of Percy's lard
      - knack: climb
        text: Rolled in the sandpit, you could go along underneath, like a sloth.
        short: sand for grip
    damage:
      - We've been bringing on the ditch's nettles specially.
      - The pole has knots, just where people come down astride.
    insults:
      - You squeal just like Percy. People sigh.
      - Larded. Your folded arms keep sliding apart.
    monster: <A monster> is guarding the ham
    second_monster: <A monster> has brought mustard
    miss: You run very fast in one place, then underneath it.
    flooded: A flood's been over the pole. It ran straight off Percy, as things did.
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
    text: It's a sack race to the gate, over wet grass and enormous molehills! The seams are only tacked. We tie the sack over your head. It saves time afterwards, with whoever's last.
    short: Wet grass, and a sack tied above your head.
    ways:
      - knack: tinker
        text: Unpick two corners and it's trousers. Keep hopping, for show.
        short: loosely tacked seams
        find: a roomy sack
      - knack: dig-in
        text: A mole run comes up a yard past the tape.
        short: enormous mole runs
    damage:
      - Your sack last held teasels, and still does.
      - The course crosses the harrow display, and the finishing tape is a gate.
    insults:
      - Ankles still tied. Hop.
      - Beaten by a sack of potatoes. Demand a rematch.
    monster: <A monster> hops in lane two
    second_monster: <A monster> has a false start
    miss: You go flat on your face, and hear a cart being backed up.
    flooded: The flood's been down the course, and the going is soup.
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
    text: The only way on is to ride on top of a tall, swaying hay cart, waving. The middle's lovely and soft, they say. The horse knows the road, and shuts her eyes for the corners.
    short: A swaying hay load, with a place for you on top.
    ways:
      - knack: dig-in
        text: Burrow into the middle and leave one arm out, waving.
        short: the soft middle
        find: the needle from the haystack
      - knack: beasts
        text: Somebody telling the horse about the corners would change everything.
        short: horse with eyes shut
    damage:
      - The needle is in this one.
      - The lads have lost nine pitchforks in this load, and are so glad you came.
    insults:
      - You cannot stop waving.
      - Found the needle. Sit down very carefully.
    monster: <A monster> has the reins
    second_monster: <A monster> is chewing a straw
    miss: You wave with the hand that was holding on.
    flooded: Your flood's soaked one side of the load, and it has a list.
    clue: Wisps of hay, a nervous horse
    rumour: Burrow into the hay load. They only check for a waving arm.
    lie: The hay ride's so steady they put the babies on it.
  - id: guess-weight
    title: Guess Your Weight
    hazard: falling
    difficulty: easy
    setting: trapdoor
    props: [scales, anvil]
    text: The path crosses a trapdoor, and <fair-gossip> guesses your weight. If she's right, you drop into the turnip cellar! Don't touch the anvil, or the balloons. She can guess you boned and rolled, too.
    short: A hatch that drops if she guesses your weight.
    ways:
      - knack: heave
        text: Nobody allows for an anvil up the jumper, carried lightly.
        short: concealable anvil
      - knack: float
        text: Six balloons down the trousers, and a deep breath, and she's out.
        short: bunch of balloons
        find: six tugging balloons
    damage:
      - The iron weights are dropped in after.
      - She checks by pinching, with fingers that have wrung ten thousand necks.
    insults:
      - You hold your stomach in, even while talking.
      - Known as Serves Six. Answer to it.
    monster: <A monster> leans on the scales
    second_monster: <A monster> writes down the portions
    miss: She's right to the ounce, including your breakfast.
    flooded: You're wet from the flood, and she's allowing for that.
    clue: A number called, then a thump
    rumour: Hide the anvil on you, and the weight-guesser gets it wrong.
    lie: The weight-guesser has lost her touch. Hasn't had one right in years.
  - id: helter-skelter
    title: The Tots' Helter-Skelter
    hazard: falling
    difficulty: easy
    setting: slide
    props: [mat, candyfloss]
    text: The only way down is a little spiral slide, on a tower of fancy woodwork, past the candyfloss stall. It used to end on the village green, but the green's gone over the cliff. Take a mat!
    short: A little helter-skelter that ends where the green used to be.
    ways:
      - knack: dig-in
        text: Sit in the candyfloss first, and you'll stop well short.
        short: candyfloss as brake
        find: a wad of gluey candyfloss
      - knack: climb
        text: The carved woodwork runs down the outside, spelling DO NOT CLIMB.
        short: the tower's woodwork
    damage:
      - The mats are hedgehog, some still occupied.
      - The planks were laid against the grain, and the splinters are as long as pencils.
    insults:
      - Stuck in a sitting position, holding a mat.
      - You can only turn left.
    monster: <A monster> slides close behind
    second_monster: <A monster> is hogging the mats
    miss: You shoot off the end and into a gorse bush, still sitting nicely.
    flooded: A flood's been down it first, and got the time down to two seconds.
    clue: A "Wheee" that stops early
    rumour: Sit in candyfloss before the helter-skelter, and you'll stop in time.
    lie: There's a big soft mattress at the end of the helter-skelter.
  - id: scarecrows
    title: Best Scarecrow
    hazard: falling
    difficulty: easy
    setting: perch
    props: [scarecrow, ladder]
    text: We'll open the gate if you'll straighten the scarecrow's hat. It's up a rotten stepladder, or his sturdy post. Isn't he lifelike? Same boots as that tax man who came. Don't jump if he whispers.
    short: A rickety stepladder, and a scarecrow who whispers.
    ways:
      - knack: climb
        text: The post is sound, and he says "Ow" only quietly.
        short: the scarecrow's post
      - knack: charm
        text: Promise to take a message, and he'll nod the hat straight.
        short: whispering scarecrow
        find: a tax inspector's badge
    damage:
      - The ladder snaps shut like a mantrap.
      - The stubble below is cut to points, and the rungs are bound with bramble.
    insults:
      - A pole up your sleeves. Arms straight out.
      - You whisper "Help me" between remarks.
    monster: <A monster> is footing the ladder
    second_monster: <A monster> is adding straw
    miss: He says "Run", and you do, some way off the ground.
    flooded: The flood's softened the ground, and the scarecrow's asking for a towel.
    clue: Straw, and a very faint cough
    rumour: The scarecrow will straighten his own hat if you'll post a letter.
    lie: You can reach the scarecrow's hat from the ground.
  - id: musical-chairs
    title: Musical Chairs
    hazard: falling
    difficulty: easy
    setting: ledge
    props: [chair, fiddle]
    text: It's musical chairs along the crumbling cliff edge, as far as the gate! The fiddler takes requests, and one willow chair has leaves on. We never take a chair away. The cliff does that, and has such timing.
    short: Musical chairs, on a ledge that takes the chairs itself.
    ways:
      - knack: know
        text: A chair in leaf has roots. It's not going anywhere.
        short: the willow chair
      - knack: charm
        text: Request the ballad with ninety verses, and stroll off during it.
        short: the fiddler's requests
        find: a spare fiddle string
    damage:
      - Earlier chairs lie just below, legs up.
      - The old ladies play to win, and have had their elbows shod.
    insults:
      - At any silence, you try to sit down.
      - You made a six-year-old cry. Keep justifying it.
    monster: <A monster> has the last chair
    second_monster: <A monster> is hovering, unfairly
    miss: You sit down smartly where a chair has just been.
    flooded: Since the flood, the cliff has been taking two at a time.
    clue: A jig, a hush, a clatter
    rumour: At musical chairs, pick the one with leaves. It's rooted.
    lie: There are chairs enough for everyone at musical chairs this year.
  - id: stick-dance
    title: The Backwards Dance
    hazard: falling
    difficulty: easy
    setting: stairs
    props: [handkerchief, bell]
    text: You must dance backwards down six steep steps to the gate, wearing shiny bells! We've done it this way ever since something followed the dancers home. It lives in that hedge. Keep smiling at it.
    short: Six garden steps, taken backwards, smiling at the hedge.
    ways:
      - knack: dodge
        text: The steps show in the bells, tiny, on every high kick.
        short: reflections in the bells
      - knack: nerve
        text: Offer the hedge your hand. It only ever wanted a partner.
        short: asking the hedge
        find: a hanky from the hedge
    damage:
      - The other dancers have sticks, and keep time.
      - Every fourth beat is struck on the newcomer, with a yard of seasoned ash.
    insults:
      - Bells on your knees. Say "Jingle" as you move.
      - You dare not stop smiling.
    monster: <A monster> parts the hedge
    second_monster: <A monster> has the accordion
    miss: There were seven steps.
    flooded: Your flood's left the steps slimy. The hedge has moved a little closer.
    clue: Little bells, retreating
    rumour: The thing in the hedge will see you down the steps, if asked.
    lie: It's quite all right to turn your back on the hedge.
  - id: swingboats
    title: The Swingboats
    hazard: falling
    difficulty: easy
    setting: dangling
    props: [rowing boat]
    text: A swingboat carries you over a deep ditch, on two ropes. Two jealous brothers own one each. Wilfred believes in replacing rope, and Cedric doesn't. They haven't spoken since Mother's will.
    short: A swingboat over a ditch. One rope is rotten.
    ways:
      - knack: climb
        text: Wilfred's rope would do on its own, without the boat.
        short: Wilfred's good rope
        find: a coil of Wilfred's good rope
      - knack: charm
        text: Admire Wilfred's rope loudly, and Cedric fits a chain.
        short: Cedric's jealousy
    damage:
      - Each brother has fenced his half with holly.
      - The brothers push from opposite ends at once, with iron-shod poles.
    insults:
      - You rock to and fro, going green.
      - You have taken Cedric's side. Bring it up.
    monster: <A monster> rocks the boat
    second_monster: <A monster> wants to go higher
    miss: Wilfred's side goes over the ditch. Cedric's side does not.
    flooded: A flood's soaked both ropes. Cedric's has started growing things.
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
    text: You cross this field blindfold, to pin the tail on the donkey by the gate. There's a deep crack halfway! She does want that tail, poor thing. We'll all shout "Warmer". It won't be about the donkey.
    short: A cracked field, a blindfold and unhelpful shouts of "Warmer".
    ways:
      - knack: know
        text: They never lie. Keep getting colder.
        short: cries of "Warmer"
      - knack: beasts
        text: Waggle the tail, and she comes over to fetch you both.
        short: the donkey, tailless
        find: a nine-inch pin
    damage:
      - You are carrying a nine-inch pin.
      - The donkey is real, has been pinned before, and gets its kick in first.
    insults:
      - The tail's on you. Swish it, and bray.
      - Blindfold stuck. Address the wrong person.
    monster: <A monster> does the twirling
    second_monster: <A monster> shouts "Warmer"
    miss: Everyone cries "Boiling!" and the grass stops.
    flooded: The flood's made the crack wider, and we're shouting already.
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
    text: Just judge thirty home-made wines, then walk to the far tent flap without falling over! The <fair-veg> one is eating its glass. There are dripping sandwiches. Our usual judge has gone blind, only temporarily.
    short: Thirty home-made wines, and a long way to the tent flap.
    ways:
      - knack: nerve
        text: Drink the one that's eating its glass. It eats the others.
        short: the corrosive one
        find: a bottle that eats through things
      - knack: dig-in
        text: Nine dripping sandwiches line a stomach like a ship's hull.
        short: dripping sandwiches
    insults:
      - You sniff things, and award them marks.
      - Your legs are drunk. The rest denies it.
    monster: <A monster> tops up your glass
    second_monster: <A monster> made number twelve
    miss: You lean on a tent pole that turns out to be a stripe.
    flooded: Your flood's been through the tent, and taken second prize.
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
    text: Colin is leaning on the only gate, and everyone who passes falls for him, flat on their face. Oh, look how he holds that piglet! It's a shame that he's so interested in drainage.
    short: Colin, who everyone falls for. He's holding a piglet.
    ways:
      - knack: nerve
        text: Ask about drainage. It wears off in the second hour.
        short: Colin on drainage
        find: Colin's pamphlet on drains
      - knack: heave
        text: It's all the piglet. Prise it off him and he's just Colin.
        short: the piglet
    insults:
      - Everything reminds you of Colin.
      - You are knitting him something. Mime it.
    monster: <A monster> saw Colin first
    second_monster: <A monster> is knitting him something
    miss: Colin says "All right?" and your knees go for good.
    clue: A queue of people sighing
    rumour: Take the piglet off Colin and he's nothing special.
    lie: Colin's away this year. You'll walk straight past.
