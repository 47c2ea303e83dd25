scenes:
  - id: one-housemaids-lifes-work
    title: One Housemaid's Life's Work
    hazard: falling
    difficulty: easy
    setting: slip
    habitat: dry
    props: [portrait, duster]
    text: A housemaid polished this floor daily for sixty years and was never once thanked. It is her masterpiece and her revenge. Her portrait watches from the picture rail. Her dusters are neatly stacked.
    short: A floor polished for sixty resentful years.
    ways:
      - knack: charm
        text: Thank the portrait, by name, and the shine goes a little misty.
        short: thank her portrait
      - knack: dodge
        text: A duster under each foot, and it's skating.
        short: skate on dusters
    damage:
      - She sharpened the corners of the furniture.
      - There is no stopping on this floor, and she hung the antlers opposite.
    trait:
      - The shine shows your face from its worst angle.
      - Any smear will be roped off, and guides will tell visitors whose it is.
    monster: <A monster> slides by in socks
    second_monster: <A monster> checks for dust
    miss: Both feet rise to eye level, and you notice she did the ceiling.
    clue: Beeswax, and a row of crutches
    rumour: Thank the housemaid's portrait and her floor relents.
    lie: The housemaid loved the family, and left their floor perfectly safe.

  - id: great-spill
    title: The Great Spill
    hazard: falling
    difficulty: easy
    setting: slip
    habitat: dry
    props: [shovel, hen]
    text: Eighty thousand <scene-spill> were being counted here when the counter sneezed. They cover the floor from wall to wall. A snow shovel leans in the corner, by a crate of undiscriminating hens.
    short: A floor covered in <scene-spill>.
    ways:
      - knack: beasts
        text: The hens will clear a path. They regret it later.
        short: undiscriminating hens
      - knack: heave
        text: The shovel ploughs a lane, against a growing wave.
        short: the snow shovel
    damage:
      - The jar broke too.
      - Anything trodden on fires round the room like a bullet, and comes back.
    trait:
      - It is a floor for running on the spot.
      - A collector of folk dances is here, seeking something new for the village idiot.
    monster: <A monster> has started counting again
    second_monster: <A monster> is about to sneeze
    miss: Your legs leave in different directions, at different speeds.
    clue: Something small rolls out to meet you
    rumour: There are hens by the great spill that will eat anything round.
    lie: All the spilt <scene-spill> were picked up, and the count came out right.

  - id: caution-wet-floor-sign
    title: Caution, Wet Floor Sign
    hazard: falling
    difficulty: easy
    setting: litter
    habitat: dry
    props: [warning sign]
    text: A wet floor sign fell over, so a second was put out to warn of it. There are now three hundred, all hinged, each pointing at the one before. The floor is wet.
    short: A wet floor, crowded with wet floor signs.
    ways:
      - knack: tinker
        text: Hinged end to end, the signs make a boardwalk.
        short: boardwalk of signs
      - knack: know
        text: Follow the warnings backwards. Only the first was ever wet.
        short: trace the warnings back
    damage:
      - The signs snap shut like mantraps.
      - Every sign is sprung like a mantrap, and one will set off the rest.
    trait:
      - The little pictured man has your build.
      - The little falling man is retiring. The kingdom's signs will need a new model.
    monster: <A monster> puts out another sign
    second_monster: <A monster> is still mopping
    miss: You trip on a warning, slip on the floor, and land on a warning.
    clue: A sign warning of signs
    rumour: The wet floor signs hinge together into a dry path.
    lie: The floor with all the signs dried years ago.

  - id: hold-this-a-moment
    title: Deliveries Only
    hazard: falling
    difficulty: easy
    setting: slip
    habitat: dry
    props: [trolley, bell]
    text: The door opens only for deliveries. <A scene-burden> is waiting to go, across a floor thick with <scene-grease>. There is a trolley with a bad wheel, and a bell for the porter.
    short: <A scene-burden> to deliver, across <scene-grease>.
    ways:
      - knack: tinker
        text: The trolley only turns left, until somebody sees to it.
        short: the bad trolley
      - knack: charm
        text: The porter comes out for anything that sounds like a tip.
        short: ring for the porter
    damage:
      - The floor slopes towards a rack of boot scrapers.
      - The door opens outwards, on a strong spring, at the height of a nose.
    trait:
      - This will need your tongue sticking out.
      - Every shop in the county has a frame ready, captioned "Do Not Let Carry".
    monster: <A monster> comes the other way
    second_monster: <A monster> wants a signature
    miss: You go down. The delivery goes up, and is caught by someone competent.
    clue: A tradesman's bell and long skid marks
    rumour: Ring at the delivery entrance and a porter may do the carrying.
    lie: Go by the delivery entrance. You can keep both hands free.

  - id: step-that-isnt-there
    title: The Step That Isn't There
    hazard: falling
    difficulty: easy
    setting: stairs
    props: [banister]
    text: You know how, in the dark, you sometimes tread on one more stair than there is? This is where those stairs are kept. They bear anyone who hasn't noticed. The banister is real.
    short: A dark flight of stairs that aren't there.
    ways:
      - knack: nerve
        text: Stroll down, thinking hard about lunch.
        short: fail to notice
      - knack: climb
        text: The banister exists all the way, apart from the knob.
        short: the real banister
    damage:
      - The ones that do exist are granite.
      - A few stairs are real, and granite, and come as much the worse shock.
    trait:
      - There is no doing this without saying "hup".
      - People who miss here never trust floors again, and cross rooms like wading birds.
    monster: <A monster> stands on nothing much
    second_monster: <A monster> counts the steps aloud
    miss: Your foot goes down, your stomach goes up, and the rest follows the foot.
    clue: A banister with nothing under it
    rumour: On the dark stairs, trust the banister. It is really there.
    lie: Count the dark stairs going down. There are exactly as many as you think.

  - id: things-to-go-up
    title: Things to Go Up
    hazard: falling
    difficulty: easy
    setting: cluttered-stairs
    habitat: dry
    props: [slipper, rocking horse]
    text: For three generations, this family has left things on the stairs to be taken up later. The way down is under slippers, a cliff of ironing and a small wheeled horse.
    short: Stairs under three generations of things left on them.
    ways:
      - knack: heave
        text: Somebody could actually take it all up. In one trip, naturally.
        short: take it all up
      - knack: dig-in
        text: The ironing is deep and soft, and can be mined.
        short: burrow through the ironing
    damage:
      - The children owned small, square-cornered bricks.
      - Shoes off, please. Every tread is covered in tiny bricks and lead pikemen.
    trait:
      - Someone is about to ask why you never help.
      - A nightie hangs at head height, above the horse. The family's portrait painter is in.
    monster: <A monster> sits halfway down
    second_monster: <A monster> waits to go up
    miss: You find the wheeled horse, and it knows the way.
    clue: A slipper, waiting to go upstairs
    rumour: You can tunnel down the family stairs inside the ironing.
    lie: The family finally cleared their stairs, so you can run down.

  - id: stairs-in-the-night
    title: Without Waking the Baby
    hazard: falling
    difficulty: easy
    setting: stairs
    habitat: dry
    props: [cradle, cat]
    text: After three hundred years, a baby has just gone to sleep. Ten steep, dark, creaking stairs lead down, and it's socks only. The father snores, regularly. The cat goes down without a sound.
    short: Dark, creaking stairs, in socks. The baby is asleep.
    ways:
      - knack: dodge
        text: Each snore covers one stair, or two at a run.
        short: move on the snores
      - knack: beasts
        text: The cat knows the quiet treads, and lies on them.
        short: tread where cat treads
    damage:
      - Toes get stubbed here, and may not say so.
      - The quiet parts of the treads are quiet because of the upturned tacks.
    trait:
      - Your knees are louder than the stairs.
      - The parents will point out whoever wakes it, wordlessly, for life.
    monster: <A monster> tiptoes just behind
    second_monster: <A monster> is holding cymbals
    miss: You fall the whole flight in perfect silence, tears streaming.
    clue: Snores, creaks, and "Don't you dare"
    rumour: The father's snores will cover your steps on the nursery stairs.
    lie: That baby sleeps through anything. Wear boots and take a lamp.

  - id: wit-of-the-staircase
    title: What You Should Have Said
    hazard: falling
    difficulty: easy
    setting: stairs
    props: [postbox]
    text: Halfway down this short, steep staircase, everyone thinks of the perfect reply to something said years ago, and spins round with one finger raised. There is an iron rail, and a postbox.
    short: Steep stairs where the perfect reply spins you round.
    ways:
      - knack: dig-in
        text: Both hands on the rail, jaw shut, and let them have won.
        short: grip the rail
      - knack: know
        text: Put it in writing. On paper it is plainly not that good.
        short: post the reply
    damage:
      - A stone urn stands exactly where people land.
      - A stone urn stands where people land, worn to a point by foreheads.
    trait:
      - Your perfect reply may be "So are you".
      - The person concerned is within earshot, and has an even better one ready.
    monster: <A monster> had the last word
    second_monster: <A monster> has a comeback ready
    miss: You spin round, say "Well, at least I", and leave backwards.
    clue: A sudden inspiration, falling downstairs
    rumour: On the short stairs, write your retort down and post it.
    lie: Say your piece on the short stairs, and whoever wronged you hears it.

  - id: trapdoor-in-training
    title: Trapdoor in Training
    hazard: falling
    difficulty: easy
    setting: trapdoor
    habitat: dry
    props: [biscuit]
    text: This is where young trapdoors learn. The drop is four feet, and the hinges squeak with excitement. It goes off too early, every time. Its trainer has left a bag of oily biscuits.
    short: An overexcited young trapdoor.
    ways:
      - knack: beasts
        text: It knows "Stay", for a biscuit, for about three seconds.
        short: biscuits and "Stay"
      - knack: dodge
        text: Stamp once, let it go off, and cross while it's embarrassed.
        short: set it off early
    damage:
      - The trapdoor's first spike has just come through.
      - The trapdoor is teething, and has already been through several boots.
    trait:
      - There is a rosette ready for its first catch.
      - Whoever it catches goes on the books as Suitable for Beginners. Every trap will know.
    monster: <A monster> coaches from the lever
    second_monster: <A monster> marks its homework
    miss: It opens late, catches one leg, and flaps with joy.
    clue: Eager little creaks
    rumour: The young trapdoor will stay shut for a biscuit.
    lie: The young trapdoor is too small to open yet.

  - id: obvious-rug
    title: An Obvious Rug
    hazard: falling
    difficulty: easy
    setting: trapdoor
    habitat: dry
    props: [rug, footprint]
    text: A rug sags in the middle of the floor. It is so obviously a trapdoor that you will want to go round. The builder knew that. His own muddy footprints are still here.
    short: An obvious trapdoor. Unless that's what the builder wanted.
    ways:
      - knack: know
        text: The footprints show how he got out, after two false starts.
        short: the builder's footprints
      - knack: nerve
        text: Straight across the middle of the rug. Nobody would.
        short: straight over the rug
    damage:
      - The short drop ends in carpet tacks.
      - Half the carpet tacks are in the pit. The rest cover whatever isn't pit.
    trait:
      - Everyone is waiting to hear your reasoning.
      - '"It''s a double bluff" needs only a name attached to become a proverb.'
    monster: <A monster> avoids looking anywhere
    second_monster: <A monster> smirks by the wall
    miss: It was the other one. It would always have been the other one.
    clue: A sagging rug, and stifled giggling
    rumour: The builder left his footprints on the safe way through the rug room.
    lie: Just walk round the rug. The bare boards are always safe.

  - id: you-have-failed-me
    title: You Have Failed Me
    hazard: falling
    difficulty: easy
    setting: trapdoor
    habitat: dry
    props: [chair, cat]
    text: A tyrant once dropped disappointing visitors through this office floor. He is gone, but the trapdoor still opens at the least excuse. It likes good news. His white cat still has the chair.
    short: A tyrant's trapdoor, which opens for anyone disappointing.
    ways:
      - knack: charm
        text: Report that everything is proceeding exactly as planned.
        short: report good news
      - knack: beasts
        text: It never opens under whoever is stroking the cat.
        short: stroke the white cat
    damage:
      - His piranhas have dried into a prickly heap.
      - The flap springs back like a bat, and the dried piranhas are all teeth.
    trait:
      - The floor sighs before you have even started.
      - This floor talks to other floors. They could all start sighing as you pass.
    monster: <A monster> swivels to face you
    second_monster: <A monster> is Number Two
    miss: You say "um", and drop six feet.
    clue: Purring, and a well-worn hinge
    rumour: The tyrant's trapdoor never drops anyone holding his cat.
    lie: The tyrant's trapdoor has not opened since he died.

  - id: chasm-to-scale
    title: A Chasm, to Scale
    hazard: falling
    difficulty: easy
    setting: chasm
    props: [vulture]
    text: The real abyss is away being deepened. This scale model is five feet wide and five deep, with a tiny crosswind, and tiny vultures on wires. It is in two halves, on castors.
    short: A five-foot scale model of an abyss.
    ways:
      - knack: heave
        text: The halves push together, to the dismay of the tiny ferryman.
        short: push it shut
      - knack: climb
        text: The north face took the tiny mountaineers nine days. Two steps.
        short: the tiny north face
    damage:
      - The tiny crags are real, and needle sharp.
      - The far side is a forest of model pines, each made from a nail.
    trait:
      - Your scream would outlast the fall.
      - There is a model village below. Its historians would know you only as the Buttocks.
    monster: <A monster> towers over the scenery
    second_monster: <A monster> is not to scale
    miss: You plunge for nearly half a second.
    clue: A very small wind, in an abyss
    rumour: The model abyss is on castors, and can be pushed shut.
    lie: The abyss in there is just painted on. Walk straight over.

  - id: ha-ha
    title: The Ha-Ha
    hazard: falling
    difficulty: easy
    setting: chasm
    habitat: dry
    props: [sheep, roller]
    text: A lawn has been laid indoors, with a ditch across it, hidden so as not to spoil the view. There are some sheep, and a garden roller. Everything looks perfectly flat.
    short: A lawn with a ditch designed to be invisible.
    ways:
      - knack: beasts
        text: The sheep know just where it is, and hop, when driven.
        short: drive the sheep ahead
      - knack: heave
        text: Send the roller first. Where it vanishes, there's your bridge.
        short: send the roller first
    damage:
      - The gardener stores rakes in the ditch.
      - Rakes lie in the ditch, and on the landing side, and after that.
    trait:
      - Someone is waiting to say the ditch's name.
      - People vanish here mid-boast, and their friends act it out behind sofas for years.
    monster: <A monster> strolls the far lawn
    second_monster: <A monster> is playing croquet
    miss: You are admiring the view, and then it is all soil.
    clue: Cut grass, and sheep hopping
    rumour: Watch where the sheep hop on the indoor lawn.
    lie: The indoor lawn is flat all the way. You can see it is.

  - id: just-fetch-a-chair
    title: Just Fetch a Chair
    hazard: falling
    difficulty: easy
    setting: pile
    props: [rocking chair, crate]
    text: The door has been fitted eight feet up the wall. Previous visitors have assembled a crate, some books, a rocking chair and a smaller rocking chair. The top book is Elementary Joinery.
    short: Two rocking chairs, stacked under a badly placed door.
    ways:
      - knack: dodge
        text: Every ninth rock, both chairs lean the right way at once.
        short: the ninth rock
      - knack: tinker
        text: Chapter Two turns any rocking chair into most of a ladder.
        short: Elementary Joinery
    damage:
      - The crate is marked "Assorted Hooks".
      - The door opens outwards, briskly, and the crate is full of hooks.
    trait:
      - People freeze at three feet, and need talking down.
      - There's a stepladder somewhere obvious. Your companions will only see it afterwards, and for ever.
    monster: <A monster> steadies the bottom chair
    second_monster: <A monster> has the small chair
    miss: The chairs begin rocking in opposite directions.
    clue: A doormat, nailed high up
    rumour: A joinery book under the high door shows how to make steps.
    lie: There is a nice firm staircase up to the high door.

  - id: testing-for-princesses
    title: Testing for Princesses
    hazard: falling
    difficulty: easy
    setting: stack
    props: [mattress, pea]
    text: Your way lies over a swaying heap of mattresses, built to detect royalty. Each has handles on the side, for turning. Somewhere underneath is one pea, and it has started to roll.
    short: A swaying heap of mattresses, balanced on a pea.
    ways:
      - knack: climb
        text: The handles go all the way up. Nobody has ever used one.
        short: the mattress handles
      - knack: dig-in
        text: Worm in at the bottom and eat the pea.
        short: burrow to the pea
    damage:
      - The springs have come through.
      - You may be one-sixteenth royal, in which case the pea will break bones.
    trait:
      - A bell is rigged to ring for "common".
      - The record for commonest person ever measured looks beatable. There is a commemorative mug.
    monster: <A monster> lounges on top
    second_monster: <A monster> slept very badly
    miss: You fall past twenty mattresses and miss them all.
    clue: Swaying bedsprings, and an empty pod
    rumour: Get at the pea and the royal bedding stops swaying.
    lie: Fall off the royal bedding and you are bound to land on something soft.

  - id: other-end
    title: The Other End
    hazard: falling
    difficulty: easy
    setting: seesaw
    props: [sack]
    text: A long plank crosses a shallow pit, balanced on a log. Your end is held down by a sack of sand. The sack has a hole in it, about the size of a nose.
    short: A seesaw plank, held down by a leaking sandbag.
    ways:
      - knack: dig-in
        text: Somebody lies there, nose in the hole, for everyone else.
        short: plug the sack
      - knack: know
        text: There is a sum for when it tips. It involves your weight.
        short: do the sum
    damage:
      - The free end comes up under the chin.
      - The plank is all splinters, and has a slap like a barn door.
    trait:
      - The sack looks brighter than you.
      - A nail is well placed to catch underclothes. A school party has brought sketchbooks.
    monster: <A monster> eyes the other end
    second_monster: <A monster> enlarges the hole
    miss: The sack gives a last little cough, and the horizon tips.
    clue: A thin, steady trickle
    rumour: Plug the sandbag and the plank stays down.
    lie: Take your time on the plank. That sandbag is going nowhere.

  - id: plank-of-good-family
    title: A Plank of Good Family
    hazard: falling
    difficulty: easy
    setting: plank
    props: [table, fork]
    text: This plank was once the top table at a palace, and is now laid over a ditch. It tips off anyone who has not been announced. It is still set with eleven forks.
    short: A snobbish plank, once a palace table, over a ditch.
    ways:
      - knack: charm
        text: It believes any title, shouted from a doorway.
        short: get announced
      - knack: know
        text: Tread on the forks in the right order, from the outside in.
        short: the right forks
    damage:
      - The palace carving knives are in the ditch.
      - Its extending leaves shoot out at shin height, to make room for better company.
    trait:
      - Coasters have been put out for your feet.
      - A place card reading "Dog" is looking for someone to follow from table to table.
    monster: <A monster> sits below the salt
    second_monster: <A monster> passes the port
    miss: You put an elbow on it.
    clue: French polish, and a ditch
    rumour: The palace plank bears anyone who is announced with a title.
    lie: The old palace table is humble now, and grateful to be walked on.

  - id: laundry-chute
    title: The Laundry Chute
    hazard: falling
    difficulty: easy
    setting: slide
    props: [basket, bloomers]
    text: The only way on is the laundry chute. At the bottom is a big soft basket, except on washdays. Guess what day it is. The chute is narrow. The duchess's bloomers are not.
    short: The laundry chute. The basket is out.
    ways:
      - knack: float
        text: The bloomers fill with air, and descend with great dignity.
        short: the duchess's bloomers
      - knack: dig-in
        text: Elbows and knees out, you go down an inch at a time.
        short: wedge yourself
    damage:
      - The flatirons were left at the bottom.
      - Starched collars line the bends, as stiff as razors.
    trait:
      - A stranger's combinations hang open, halfway down.
      - All arrivals are marked in indelible ink. The stamp is set to "Heavily Soiled".
    monster: <A monster> tumbles down behind
    second_monster: <A monster> sorts the whites
    miss: You shoot out flat and are neatly folded by the wall.
    clue: One sock, sliding steeply away
    rumour: The bloomers at the laundry chute make a parachute.
    lie: There is always a soft basket under the laundry chute.

  - id: this-is-not-a-step
    title: This Is Not a Step
    hazard: falling
    difficulty: easy
    setting: ladder
    props: [ladder, mouse]
    tags: [rats]
    text: An eight-foot ladder leads to the hatch. Every rung is stamped THIS IS NOT A STEP, and about half are telling the truth. Mice have been at some. The uprights make no claims.
    short: A ladder on which half the rungs are not steps.
    ways:
      - knack: beasts
        text: Let the mice go first. They eat whatever isn't a step.
        short: send the mice first
      - knack: climb
        text: The uprights can be shinned, ignoring the rungs entirely.
        short: shin the uprights
    damage:
      - One rung is a saw.
      - The rungs that hold are saw blades. The rest are liquorice.
    trait:
      - Lower down, it says THIS IS NOT A HERO.
      - The ink is wet, and at forehead height. People would take it as advice.
    monster: <A monster> holds the ladder
    second_monster: <A monster> is stamping more
    miss: That one was a breadstick.
    clue: Snapped rungs, smelling faintly of bread
    rumour: Mice eat the false rungs of the stamped ladder, and leave the true.
    lie: The warnings on the stamped ladder are only there for the lawyers.

  - id: low-wire
    title: The Low Wire
    hazard: falling
    difficulty: easy
    setting: tightrope
    props: [rope, peg]
    text: Built for an acrobat who had lost his nerve, this tightrope crosses a pit one yard deep. The rope has caught his trembling. It is slack at the peg, and badly needs reassurance.
    short: A low tightrope that trembles with nerves.
    ways:
      - knack: heave
        text: Hauled tight enough, the trembling becomes a hum.
        short: haul it tight
      - knack: nerve
        text: It steadies under anyone who is really, visibly calm.
        short: set it an example
    damage:
      - He dropped his juggling knives down there.
      - The rope flinches at every step, and is mostly cheese wire.
    trait:
      - A drum roll starts, already losing interest.
      - Posters are printed for the Astonishing Plummet. Only the name is blank.
    monster: <A monster> waits mid-rope
    second_monster: <A monster> holds a tiny net
    miss: The rope sees you coming and ducks.
    clue: A rope, twanging with nerves
    rumour: Pull the low tightrope taut and it stops shaking.
    lie: The low tightrope is so near the ground that it never wobbles.

  - id: knights-move
    title: Knight's Move
    hazard: falling
    difficulty: easy
    setting: chessboard
    props: [horse, mitre]
    tags: [religion]
    text: Half the squares of this huge chessboard have sunk, leaving waist-high stumps. You are handed a horse's head, and must turn corners in mid-air. A bishop dozes, mitre slipping. A castle leans.
    short: A sunken chessboard, crossed by turning corners in mid-air.
    ways:
      - knack: know
        text: In the mitre, you're entitled to the diagonal, which is all there.
        short: borrow the mitre
      - knack: heave
        text: The castle, pushed over, goes any distance in a straight line.
        short: topple the castle
    damage:
      - Captured pawns lie below, with their little spears.
      - A marble queen sweeps each row, and takes things in passing.
    trait:
      - A voice overhead is discussing necessary sacrifices.
      - The chess books have a page free for a famous blunder, with two question marks.
    monster: <A monster> is playing black
    second_monster: <A monster> waits to be promoted
    miss: You manage the two forward.
    clue: Chequered stumps, and a snoring bishop
    rumour: Take the bishop's hat and cross the sunken chessboard diagonally.
    lie: You can cross the big chessboard in a straight line, like a rook.

  - id: higher-higher
    title: Higher, Higher
    hazard: falling
    difficulty: easy
    setting: trapeze
    props: [warning-sign]
    text: A child's swing hangs over a shallow pit, moving by itself. It has gone over the bar before, and longs to again. The frame spans the pit, and says KEEP OFF.
    short: A swing over a pit. It wants to go over the bar.
    ways:
      - knack: nerve
        text: Let it. From the very top, it is one step down.
        short: go over the bar
      - knack: climb
        text: The frame is how the big children do it.
        short: along the frame
    damage:
      - The seat comes back for your teeth.
      - The chains pinch like crabs, and the landing is mostly wall.
    trait:
      - You may need somebody to push you.
      - The seat is a toddler's, and wedges. There is no discreet carpenter for miles.
    monster: <A monster> demands the next go
    second_monster: <A monster> offers a push
    miss: You let go on the backswing.
    clue: A creak, a creak, a longer creak
    rumour: Forget the old swing, and climb across by its frame.
    lie: The old swing only moves in the draught.

  - id: lovers-windowsill
    title: The Lovers' Windowsill
    hazard: falling
    difficulty: easy
    setting: ledge
    props: [window, sheet]
    tags: [romance]
    text: So many lovers have hidden on this low ledge that it has worn to a sliver, above a resigned flower bed. Knotted sheets hang from every window. Inside, a husband is checking wardrobes.
    short: A low ledge, worn thin by hiding lovers.
    ways:
      - knack: climb
        text: The sheets run window to window, some still warm.
        short: the knotted sheets
      - knack: charm
        text: The husband will show a window cleaner right through the house.
        short: fool the husband
    damage:
      - The husband has planted roses.
      - Every sash window along the way slams on fingers, out of habit.
    trait:
      - A wife is looking out, ready to say "No".
      - Anyone found here is named in nine divorces, and you'd be laughed out as implausible.
    monster: <A monster> is already hiding there
    second_monster: <A monster> can explain everything
    miss: You add one more person-shaped dent to the begonias.
    clue: Knotted sheets, and one dropped boot
    rumour: The husband by the lovers' ledge will believe absolutely anything.
    lie: The lovers' ledge is wide enough for two, and a picnic.

  - id: to-let-underside-of-bridge
    title: To Let, Underside of Bridge
    hazard: falling
    difficulty: easy
    setting: bridge
    props: [goat]
    text: The troll moved out, and it turns out he had been holding the bridge up. It sags across a shallow ditch, shedding slats. His shoulder marks show underneath. Three goats are waiting to cross.
    short: A low, rotten bridge that has lost its troll.
    ways:
      - knack: dig-in
        text: The post is vacant. It is mostly standing and being trodden on.
        short: be the troll
      - knack: beasts
        text: The goats know every sound slat. Go after the biggest.
        short: follow the goats
    damage:
      - He left a lifetime of goat horns below.
      - Each slat flips up nail first, and the ditch is full of goat horns.
    trait:
      - Passers-by assume you are the new troll.
      - You would look so right under there that his post might be forwarded.
    monster: <A monster> is viewing the property
    second_monster: <A monster> trip-traps behind
    miss: Trip, trap, trip.
    clue: An agent's board, chewed by goats
    rumour: Follow the biggest goat over the little bridge.
    lie: The little bridge is quite safe now that the troll has gone.

  - id: giants-washing-line
    title: The Giant's Washing Line
    hazard: falling
    difficulty: difficult
    setting: pegged
    props: [sock, vest]
    text: A washing line crosses the gulf, eighty feet up, on a rusty pulley. It is hung with a giant's wet socks and one billowing vest. It is a good drying day.
    short: A giant's washing line in a stiff breeze.
    ways:
      - knack: float
        text: Unpegged, the vest is going that way anyway.
        short: sail the vest
      - knack: tinker
        text: Free the pulley, and you can be reeled across in a sock.
        short: the rusty pulley
    damage:
      - The pegs bite like bear traps.
      - Wet socks swing round like sandbags, between pegs that bite like bear traps.
    trait:
      - Anyone in a sock will need shaking out.
      - The giant's child has lost a doll, and has the name Mrs Peggy ready.
    monster: <A monster> hangs pegged ahead
    second_monster: <A monster> is drip-drying
    miss: A vest fills with wind and takes you with it.
    clue: Huge, damp flapping
    rumour: The giant's washing line runs on a pulley, if you can free it.
    lie: The giant only hangs out washing on dead calm days.

  - id: grandmother-made-it-herself
    title: Grandmother Made It Herself
    hazard: falling
    difficulty: difficult
    setting: span
    props: [wool, needle]
    text: Grandmother knitted this bridge for you, over a sixty-foot drop, guessing at the size. Every step unravels a row. Her spare needles are stuck in the post. It has, for some reason, a sleeve.
    short: A high knitted bridge that unravels as you go.
    ways:
      - knack: tinker
        text: Knit what comes off behind on to the front.
        short: knit as you go
      - knack: dig-in
        text: The sleeve goes right across. It is tight, and it itches.
        short: crawl through the sleeve
    damage:
      - She left the needles in.
      - She used wire wool, for warmth, and has left most of the pins in.
    trait:
      - Your baby name is worked into the pattern.
      - Below is the matching jumper. Whoever lands in it wears it for life.
    monster: <A monster> toys with the wool
    second_monster: <A monster> has a matching scarf
    miss: You find the dropped stitch, and are dropped.
    clue: Lavender, and wool unravelling downwards
    rumour: The knitted bridge has a sleeve that you can crawl through.
    lie: The knitted bridge was cast off properly and cannot run.

  - id: second-hand-rainbow
    title: A Rainbow, Second Hand
    hazard: falling
    difficulty: difficult
    setting: rainbow
    props: [cloud]
    text: A used rainbow has been roped across the gorge, eighty feet up. Only the indigo is sound, if you can tell which that is. A small raincloud came with it, on a string.
    short: A high, worn-out rainbow. Only the indigo is sound.
    ways:
      - knack: know
        text: There is a rhyme for the order. This one is upside down.
        short: remember the rhyme
      - knack: float
        text: The raincloud lifts one, drizzling with the effort.
        short: the small raincloud
    damage:
      - Smashed crocks lie below, long since looted.
      - The colours have frayed into wires, all at about shin height.
    trait:
      - The rainbow goes a little grey around you.
      - There is room for a dingy eighth stripe. Children would learn it by your name.
    monster: <A monster> slides down the arch
    second_monster: <A monster> digs for the gold
    miss: That was violet.
    clue: A faded glow, very high up
    rumour: The little cloud tied to the old rainbow can lift a person.
    lie: Keep to the red on the old rainbow. It wears best.

  - id: left-a-bit
    title: Left a Bit
    hazard: falling
    difficulty: difficult
    setting: stairs
    props: [cupboard]
    text: Removal men abandoned <a scene-furniture> at the top of two hundred steep, railless steps. It is on castors, with a strap trailing, and has just shifted.
    short: Two hundred steps, with <a scene-furniture> at the top.
    ways:
      - knack: heave
        text: Take the strap and lower it first. Bend your knees.
        short: lower it by strap
      - knack: nerve
        text: The safest place is on top of it.
        short: ride it down
    damage:
      - The rest of the load was cutlery.
      - The <scene-furniture> has brass corners, and has never gone round anybody.
    trait:
      - A label reading "Sundries" lies sticky side up.
      - Whatever reaches the bottom is delivered somewhere, and returned if not worth keeping.
    monster: <A monster> takes the heavy end
    second_monster: <A monster> gives directions
    miss: You and the <scene-furniture> take turns being on top.
    clue: Castors, creaking above a long stair
    rumour: You can ride the <scene-furniture> all the way down the long stairs.
    lie: The removal men left the long stairs completely clear.

  - id: dont-look-down
    title: Don't Look Down
    hazard: falling
    difficulty: difficult
    setting: chasm
    props: [footprint, eye]
    text: The air across this sixty-foot chasm bears anyone who does not look down. Something truly fascinating has been left at the bottom. The ceiling is covered in very long, very small writing.
    short: Thin air, which holds until you look down.
    ways:
      - knack: know
        text: The ceiling is a murder story. It ends over the far side.
        short: read the ceiling
      - knack: float
        text: Go on your back, as in a bath, sculling gently.
        short: backstroke
    damage:
      - The fascinating thing has prongs.
      - To keep chins up, hooks are provided. They go under the chin.
    trait:
      - Those who peek hang there long enough to wave.
      - The floor below keeps outlines so exact that acquaintances recognise them.
    monster: <A monster> keeps pointing downwards
    second_monster: <A monster> gasps at the bottom
    miss: You only glance. It was not even that interesting.
    clue: Footprints continuing past the edge
    rumour: Read the ceiling over the chasm and you'll never look down.
    lie: Watch your feet carefully over the chasm and you will be fine.

  - id: chalk-ledge
    title: Drawn in Chalk
    hazard: falling
    difficulty: difficult
    setting: ledge
    props: [chalk, drainpipe]
    text: The builders drew a ledge on this wall, fifty feet up, to show where one should go. It is beautifully shaded, and rubs off. They left a stub of chalk, and sketched a drainpipe.
    short: A high ledge that is only drawn in chalk.
    ways:
      - knack: tinker
        text: There is chalk enough for a handrail, or a very small lift.
        short: the stub of chalk
      - knack: climb
        text: The drainpipe is in ink.
        short: the sketched drainpipe
    damage:
      - The rocks below were finished first, in rock.
      - The draughtsman left his pins in the wall, all the way along, at kidney height.
    trait:
      - An arrow already labels you "existing damage".
      - The plans need a spreadeagled figure, to show scale in every future accident.
    monster: <A monster> follows with a duster
    second_monster: <A monster> is only pencilled in
    miss: You reach the part that is only dotted.
    clue: Chalk dust, and the words "ledge here"
    rumour: Whatever you draw beside the chalk ledge will bear you.
    lie: The builders came back and put in a real ledge, with a rail.

  - id: social-ladder
    title: The Social Ladder
    hazard: falling
    difficulty: difficult
    setting: ladder
    props: [ladder, coat]
    text: This ladder is a hundred feet tall, and each rung is better bred than the last. The upper ones snap unless they know your people. A duke's coat-tails dangle within reach.
    short: A tall ladder whose upper rungs are snobs.
    ways:
      - knack: charm
        text: Drop enough names, and each rung thinks it knows your mother.
        short: drop names
      - knack: dig-in
        text: The duke is rising effortlessly. Hang on to his coat-tails.
        short: the duke's coat-tails
    damage:
      - The best rungs cut you dead, with edges.
      - Boots come down from above, looking for knuckles. That is how the ladder works.
    trait:
      - Your accent is already starting to change.
      - Everyone you ever snubbed is waiting on the way down. They have kept notes.
    monster: <A monster> climbs over you
    second_monster: <A monster> knows the right people
    miss: You say "serviette", and a rung gives way.
    clue: Calling cards, fluttering down a ladder
    rumour: Hang on to the duke's coat-tails and the tall ladder climbs itself.
    lie: Anyone can reach the top of the tall ladder through hard work.

  - id: nine-floors-of-banister
    title: Nine Floors of Banister
    hazard: falling
    difficulty: difficult
    setting: slide
    props: [plank]
    text: The stairs have rotted away, leaving nine spiralling floors of beautifully waxed banister, on a great many spindles. The bends are banked. Your nanny said this would happen.
    short: Nine floors of banister, with no stairs.
    ways:
      - knack: dodge
        text: Side-saddle, leaning in, the bends can be taken flat out.
        short: lean into the bends
      - knack: climb
        text: The spindles go down like a ladder, with the odd gap.
        short: down the spindles
    damage:
      - There is a carved pineapple at the bottom.
      - There is a carved pineapple on every landing, and no way round any of them.
    trait:
      - No trouser seat has lasted beyond three floors.
      - Nanny is waiting at the bottom, where the trousers run out. She will say nothing.
    monster: <A monster> slides close behind
    second_monster: <A monster> is sliding up
    miss: The banister turns left. You had not been told.
    clue: A rising "wheee", cut short
    rumour: The spindles of the great staircase can be climbed like a ladder.
    lie: The great staircase is sound, if you keep hold of the banister.

  - id: house-of-cards
    title: A House of Cards
    hazard: falling
    difficulty: difficult
    setting: stack
    props: [playing card, bowl]
    text: A prisoner built this house of cards, seventy feet high, to reach the skylight. He was pardoned with one card to go. It shivers at every breath. He left his porridge.
    short: A seventy-foot house of cards, under the skylight.
    ways:
      - knack: float
        text: It is perfectly steady for as long as nobody breathes.
        short: hold your breath
      - knack: tinker
        text: A dab of prison porridge at each joint sets like rivets.
        short: porridge as glue
    damage:
      - Every edge gives a paper cut like a sabre.
      - The spades and clubs are real, and drop out on whoever is below.
    trait:
      - The queens are already exchanging looks.
      - The joker's face is blank. Every pack printed will copy whoever lands on it.
    monster: <A monster> tugs a bottom card
    second_monster: <A monster> has hay fever
    miss: You are shuffled, cut, and dealt across the floor.
    clue: A notice begging you not to slam
    rumour: The prisoner's porridge will glue his house of cards solid.
    lie: The prisoner glued every card in his tower. It's as firm as brick.

  - id: swashbucklers-chandelier
    title: The Swashbuckler's Chandelier
    hazard: falling
    difficulty: difficult
    setting: swing
    props: [sword]
    text: Every duellist for a century has swung across this lofty hall on the same chandelier. It hangs by one screw, which is turning. Dropped rapiers stick in the panelling, all the way round.
    short: A lofty hall, and a chandelier on its last screw.
    ways:
      - knack: dodge
        text: There is one swing left in it. Let go on the "Ha!"
        short: one last swing
      - knack: climb
        text: The rapiers make a springy sort of staircase.
        short: rapiers in the panelling
    damage:
      - The crystals come down like daggers.
      - The swing ends, by tradition, through a closed window.
    trait:
      - A witty remark is expected. You have "Nyaa".
      - Anyone stuck in the middle is given candles, and left up for the season.
    monster: <A monster> swings the other way
    second_monster: <A monster> demands satisfaction
    miss: You are still holding the chandelier. The ceiling is not.
    clue: Tinkling, and a trickle of plaster
    rumour: The duellists' old swords make steps round the chandelier hall.
    lie: The duellists' chandelier has never let anyone down, and never will.

  - id: machine-that-winds-itself
    title: The Machine That Winds Itself
    hazard: falling
    difficulty: difficult
    setting: gears
    props: [cog]
    text: These slow, house-high cogs, over a long drop, exist to wind the spring that turns them. The door is at the top. One tooth is missing. Nobody has ever asked the machine why.
    short: Huge, pointless cogs, over a long drop.
    ways:
      - knack: dodge
        text: The gap in the teeth comes round like a bus.
        short: the missing tooth
      - knack: know
        text: Explain clearly why it cannot work, and it stops.
        short: disprove it
    damage:
      - The teeth meet more often than you'd like.
      - Every handhold passes through another cog. The machine is oiled by visitors.
    trait:
      - It has more sense of purpose than you.
      - It winds in loose clothes, and shows them at the village window every hour.
    monster: <A monster> rides the next cog
    second_monster: <A monster> holds the oilcan
    miss: You stay on one tooth too long, and it becomes a ceiling.
    clue: Smug ticking, from a great height
    rumour: Prove that the great cogs are impossible, and they stop.
    lie: The great cogs stop for lunch, and you can climb them like stairs.

  - id: not-quite-touching
    title: Not Quite Touching
    hazard: falling
    difficulty: difficult
    setting: stepping-stones
    props: [stalagmite, bat]
    text: After a million years, each of these wet, sixty-foot stalagmites has nearly reached its stalactite. The way on is from tip to tip, through the gaps. Big, soppy bats have come to watch.
    short: The wet tips of sixty-foot stalagmites, nearly touching.
    ways:
      - knack: dig-in
        text: Wedged in each gap, you are perfectly secure, and a gooseberry.
        short: wedge in the gaps
      - knack: beasts
        text: The bats will carry off anyone who's spoiling the moment.
        short: the soppy bats
    damage:
      - The younger ones wait below, still pointed.
      - Any pair might choose this moment to meet at last, through you.
    trait:
      - The cave drips on you, and only you.
      - One needs only another inch. Guides will name whoever snaps it to every party.
    monster: <A monster> hangs among the points
    second_monster: <A monster> waits for a drip
    miss: You undo nine thousand years on the way down, with your chin.
    clue: A drip, falling sixty feet
    rumour: Annoy the bats among the stalagmites and they carry you out.
    lie: The stalagmites joined up long ago, and make a fine colonnade.

  - id: maximum-load-one-ham
    title: Maximum Load One Ham
    hazard: falling
    difficulty: difficult
    setting: lift
    props: [ham, basket]
    text: The way on is a ninety-foot shaft, by kitchen hoist, on a rope rated for one ham. Strings of sausages hang down the wall. A huge soufflé is rising in the basket.
    short: A ninety-foot hoist, rated for one ham.
    ways:
      - knack: float
        text: Hug the soufflé, and together you weigh about a ham.
        short: hug the soufflé
      - knack: climb
        text: The sausages reach the bottom, and are rated for nothing.
        short: strings of sausages
    damage:
      - Meat hooks line the shaft.
      - The counterweight is a frozen ham, and meets every passenger halfway.
    trait:
      - A dial shows each passenger's weight in hams.
      - Any weight in hams that breaks the rope is posted in the market, weekly.
    monster: <A monster> squeezes in too
    second_monster: <A monster> waits below with mustard
    miss: The rope parts strand by strand, one for each ham you are over.
    clue: A creaking pulley and cloves
    rumour: The soufflé in the kitchen hoist is lighter than air.
    lie: The kitchen hoist once took a whole ox, and the cook.

  - id: lunch-on-the-girder
    title: Lunch on the Girder
    hazard: falling
    difficulty: difficult
    setting: plank
    props: [sandwich, pigeon]
    text: The builders put up one beam, two hundred feet high and four inches wide, ate lunch on it and left. They were careless with the butter. Pigeons are circling. The underside is clean.
    short: A narrow, buttered beam, two hundred feet up.
    ways:
      - knack: beasts
        text: Scatter one crust and the pigeons strip it to the iron.
        short: set the pigeons on
      - knack: nerve
        text: Nobody buttered the underneath. There is a wonderful view.
        short: hang underneath
    damage:
      - Their dropped tools stand upright far below.
      - Nails stick up all along the beam. They are the only grip there is.
    trait:
      - This may come down to hugging and inching.
      - Anyone who clings and weeps gets sketched, and hung in every barber's shop.
    monster: <A monster> unpacks a sandwich midway
    second_monster: <A monster> wants your crusts
    miss: You fall, like everything else here, buttered side down.
    clue: A crust, falling from very high
    rumour: The underside of the builders' high beam has no butter on it.
    lie: The builders' high beam has a handrail and a good rough surface.

  - id: long-way-down
    title: The Long Way Down
    hazard: falling
    difficulty: awesome
    setting: chasm
    props: [cottage, cradle]
    text: People who miss this thirty-foot jump have time to scream, stop, marry and raise children. A village is falling past now, roof by roof. The wind of it fills your coat.
    short: A chasm so deep that families live in the fall.
    ways:
      - knack: dodge
        text: "Bakery, school, forge: each roof is level for an instant."
        short: hop the passing roofs
      - knack: float
        text: With your coat spread, you can glide, as the children do.
        short: glide on your coat
    damage:
      - There is a bottom. The grandchildren find it.
      - The far edge is broken flint, at just the height of a chest.
    trait:
      - The falling community already finds you rather dull.
      - Children born in mid-air are told about the worst jumps, to make them feel lucky.
    monster: <A monster> plummets companionably nearby
    second_monster: <A monster> has just moved in
    miss: You are handed a casserole by the people falling next door.
    clue: Faint screaming, and a fainter lullaby
    rumour: Cross the great chasm on the roofs of the falling village.
    lie: The great chasm looks worse than it is. You land almost at once.

  - id: musical-box
    title: Inside the Musical Box
    hazard: falling
    difficulty: awesome
    setting: gears
    props: [key, music]
    text: A titan's musical box, a mile tall, is playing a lullaby. The way down is its whirling drum, pin by pin, above the mainspring. The key is slowly unwinding. The fast part is coming.
    short: The whirling works of a titan's mile-high musical box.
    ways:
      - knack: know
        text: You know this tune. Every note is a pin.
        short: follow the tune
      - knack: heave
        text: Hold back the key, and it all goes slow and sinister.
        short: hold back the key
    damage:
      - The steel comb plucks whatever is on a pin.
      - The steel comb strikes like a thrown gate, and there are nine verses.
    trait:
      - The ballerina on top averts her eyes.
      - One wrong note will wake every baby alive, and they will know who.
    monster: <A monster> revolves in a tutu
    second_monster: <A monster> hums along
    miss: You are plucked, and come out as a high, brief F sharp.
    clue: A lullaby, from a mile down
    rumour: Hold the key of the titan's musical box and the drum slows.
    lie: The great musical box stops whenever its lid is shut.

  - id: trapdoor-makers-funeral
    title: The Trapdoor Maker's Funeral
    hazard: falling
    difficulty: awesome
    setting: trapdoor
    props: [coffin, spanner]
    tags: [corpses]
    text: His apprentices built his tomb. The floor is a trapdoor, opening on to a trapdoor, for three hundred storeys. His spanner lies among the wreaths. Only the coffin is allowed across.
    short: A trapdoor above three hundred more trapdoors.
    ways:
      - knack: nerve
        text: There is room in the coffin. He doesn't take up much.
        short: share the coffin
      - knack: tinker
        text: His spanner fits the catch. He'd have hated the workmanship.
        short: the master's spanner
    damage:
      - Every tenth one sticks.
      - Each flap swings back like a bat, and every tenth one sticks.
    trait:
      - Each floor holds just long enough for "phew".
      - The floors are tuned. Three hundred yelps make a melody that anyone could whistle.
    monster: <A monster> mourns by the lever
    second_monster: <A monster> says a few words
    miss: Click, drop, click, drop, click, drop, for most of the afternoon.
    clue: A wreath, vanishing through the floor
    rumour: At the trapdoor maker's tomb, ride across in the coffin.
    lie: The trapdoor maker asked for a plain, solid floor on his tomb.

  - id: ladder-to-the-moon
    title: The Ladder to the Moon
    hazard: falling
    difficulty: awesome
    setting: ladder
    props: [moon, cow]
    text: It was leaned against the moon, and the moon has moved. Nine miles of rotten ladder are tipping away from the hatch, the foot skidding. Nearby, a cow paces out her run-up.
    short: A nine-mile ladder, just beginning to topple.
    ways:
      - knack: dig-in
        text: Somebody has to foot it. Somebody always should have.
        short: foot the ladder
      - knack: beasts
        text: The cow has done this before, though never with luggage.
        short: ride the cow
    damage:
      - The upper rungs are jagged with ice.
      - Small stars are caught among the rungs, like burrs, and just as hard to shift.
    trait:
      - Children far below wish on anything that falls.
      - Every poet alive is gazing at the moon, and will see whatever crosses it.
    monster: <A monster> climbs down towards you
    second_monster: <A monster> plays the fiddle
    miss: You cross the night sky from east to west, shouting.
    clue: A cold rung, dusted with silver
    rumour: The cow by the great ladder can jump as high as the hatch.
    lie: The great ladder is tied firmly to the moon.

  - id: express-to-the-ground
    title: Express to the Ground
    hazard: falling
    difficulty: awesome
    setting: lift
    props: [basket, box]
    text: The inventor of this lift solved going down. The basket drops two miles, and your floor goes by in the middle. Passengers are weightless throughout. The brake is in a box, awaiting assembly.
    short: A lift that falls two miles, past your floor.
    ways:
      - knack: float
        text: Weightless, you can simply swim out at the ding.
        short: drift out, weightless
      - knack: tinker
        text: The brake has nine parts, and you have twenty seconds.
        short: assemble the brake
    damage:
      - The brake is a spike, at the bottom.
      - Passengers keep their speed on leaving, and the corridor ends in a wall.
    trait:
      - Soothing music is provided, to scream over.
      - Past passengers' hair went straight up and stayed. It enters rooms as a warning.
    monster: <A monster> asks which floor
    second_monster: <A monster> presses every button
    miss: You hold the door for somebody, and that was your floor.
    clue: A ding, far below, then silence
    rumour: The inventor's lift has a brake, still in its box.
    lie: The inventor's lift stops gently at every floor.

  - id: line-with-no-width
    title: A Line With No Width
    hazard: falling
    difficulty: awesome
    setting: tightrope
    props: [paper]
    text: "A geometer has stretched a perfect line across a bottomless gulf: a mile long, with no width and therefore no edges. His proof is pinned up, unfinished. The gale is merely practical."
    short: A mile-long line of no width, in a gale.
    ways:
      - knack: know
        text: Add "Let the line be a yard wide" to the proof.
        short: amend the proof
      - knack: nerve
        text: No edges, so nothing to fall off. Believe that for a mile.
        short: trust the logic
    damage:
      - A line with no width is very sharp.
      - The line is sharp enough to halve a boot, and whatever is in it.
    trait:
      - A diagram below marks you as "obtuse".
      - A textbook wants a falling body for Question Six, drawn with your ears.
    monster: <A monster> approaches along the line
    second_monster: <A monster> is at a tangent
    miss: You describe a perfect parabola, though not in words.
    clue: A thin hum, and a gale
    rumour: Whatever is written in the geometer's proof comes true of his line.
    lie: The geometer's tightrope is wider than it looks.

  - id: avalanche-school
    title: Avalanche School
    hazard: falling
    difficulty: awesome
    setting: slide
    props: [tray]
    text: "Avalanches are trained on this slope: four miles of sheer, looping ice, then a leap across the void. You have been given a tray. A big, soft beginner is trembling at the top."
    short: A slope that frightens avalanches. You get a tray.
    ways:
      - knack: charm
        text: With encouragement, the beginner goes first and fills the void.
        short: encourage the avalanche
      - knack: dodge
        text: The tray steers by buttock, and the loops reward commitment.
        short: steer the tray
    damage:
      - The bends are banked with broken icicles.
      - A tray lasts about a mile. There are three more.
    trait:
      - Screams arrive a minute after their owners.
      - Yodellers collect the best screams, and pass them from valley to valley for ever.
    monster: <A monster> shares your tray
    second_monster: <A monster> times the runs
    miss: The tray makes the jump beautifully.
    clue: A heap of snow, trembling
    rumour: Coax the young avalanche down the ice slope and it fills the gap.
    lie: The ice slope levels out gently, just round the first bend.

  - id: spare-sky
    title: The Spare Sky
    hazard: falling
    difficulty: awesome
    setting: pillars
    props: [moon, column]
    text: The sky was put away down here, upside down. Crumbling columns cross it, a cart's length apart, with nothing below but stars. A spare moon bobs on a string. One column is badly cracked.
    short: Crumbling columns above an endless sky.
    ways:
      - knack: float
        text: The moon lifts one passenger, and is waning.
        short: hold the moon's string
      - knack: heave
        text: Shove the cracked one, and they all lie down in a road.
        short: topple the columns
    damage:
      - The stars have all five points.
      - Hail blasts up from below, and the spare lightning is looking for something tall.
    trait:
      - Passing geese rearrange themselves to avoid you.
      - There is a vacancy for a minor comet, seen yearly with its mouth open.
    monster: <A monster> waits three columns out
    second_monster: <A monster> orbits slowly
    miss: You dwindle, and after a while you twinkle.
    clue: Daylight coming up through the floor
    rumour: The moon in the spare sky is on a string, and lifts you.
    lie: The clouds below the columns are soft, and will hold you.
