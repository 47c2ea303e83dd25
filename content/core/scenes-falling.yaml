scenes:
  - id: one-housemaids-lifes-work
    title: One Housemaid's Life's Work
    hazard: falling
    difficulty: easy
    setting: slip
    habitat: dry
    props: [portrait, duster]
    text: The floor from here to the door is polished like ice. A housemaid did it daily for sixty years, and was never once thanked. Her portrait watches, above a stack of dusters. It is her masterpiece and her revenge.
    short: A floor polished for sixty resentful years.
    ways:
      - knack: charm
        text: Thank the portrait, by name, and the shine goes a little misty.
        short: thank her portrait
      - knack: dodge
        text: A duster under each foot, and it's skating.
        short: skate on dusters
        find: a tin of lethal floor polish
    damage:
      - She sharpened the corners of the furniture.
      - There is no stopping on this floor, and she hung the antlers opposite.
    insults:
      - You breathe on things, and buff them.
      - Your feet slide slowly apart. Keep gathering them.
    monster: <A monster> slides by in socks
    second_monster: <A monster> checks for dust
    miss: Both feet rise to eye level, and you notice she did the ceiling.
    flooded: Some flood has been over it, and the portrait has rolled up her sleeves.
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
    text: Eighty thousand <scene-spill> cover the floor, all the way to the door. There is a snow shovel, and a crate of hens that will eat anything. Somebody had nearly finished counting, and sneezed.
    short: A floor covered in <scene-spill>.
    ways:
      - knack: beasts
        text: The hens will clear a path. They regret it later.
        short: undiscriminating hens
        find: a pocketful of <scene-spill>
      - knack: heave
        text: The shovel ploughs a lane, against a growing wave.
        short: the snow shovel
    damage:
      - The jar broke too.
      - Anything trodden on fires round the room like a bullet, and comes back.
    insults:
      - Your legs keep running, though you have stopped.
      - Got one up your nose. Honk discreetly.
    monster: <A monster> has started counting again
    second_monster: <A monster> is about to sneeze
    miss: Your legs leave in different directions, at different speeds.
    flooded: The flood has set every one of them rolling.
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
    text: The floor is wet from here to the exit, and crowded with three hundred hinged signs that say so. The first fell over, so a second was put out to warn of it. Each points at the one before.
    short: A wet floor, crowded with wet floor signs.
    ways:
      - knack: tinker
        text: Hinged end to end, the signs make a boardwalk.
        short: boardwalk of signs
        find: a folding sign saying CAUTION
      - knack: know
        text: Follow the warnings backwards. Only the first was ever wet.
        short: trace the warnings back
    damage:
      - The signs snap shut like mantraps.
      - Every sign is sprung like a mantrap, and one will set off the rest.
    insults:
      - You have a hinge now, and fold without warning.
      - You point at hazards, including your friends.
    monster: <A monster> puts out another sign
    second_monster: <A monster> is still mopping
    miss: You trip on a warning, slip on the floor, and land on a warning.
    flooded: Since the flood, the signs have had an air of quiet triumph.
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
    text: The far door opens only for deliveries, so you must carry <a scene-burden> over a floor thick with <scene-grease>. There is a bell for the porter, and a trolley with a mind of its own.
    short: <A scene-burden> to deliver, across <scene-grease>.
    ways:
      - knack: tinker
        text: The trolley only turns left, until somebody sees to it.
        short: the bad trolley
        find: a wheel that only turns left
      - knack: charm
        text: The porter comes out for anything that sounds like a tip.
        short: ring for the porter
    damage:
      - The floor slopes towards a rack of boot scrapers.
      - The door opens outwards, on a strong spring, at the height of a nose.
    insults:
      - You stick your tongue out to concentrate.
      - You ask people to sign for everything.
    monster: <A monster> comes the other way
    second_monster: <A monster> wants a signature
    miss: You go down. The delivery goes up, and is caught by someone competent.
    flooded: The flood has been delivered by mistake, and is lying on top.
    clue: A tradesman's bell and long skid marks
    rumour: Ring at the delivery entrance and a porter may do the carrying.
    lie: Go by the delivery entrance. You can keep both hands free.

  - id: step-that-isnt-there
    title: The Step That Isn't There
    hazard: falling
    difficulty: easy
    setting: stairs
    props: [banister]
    text: A dark staircase leads down, and its stairs aren't there. You know when you tread on one more step than there is? This is where those are kept. They bear anyone who hasn't noticed. The banister is real.
    short: A dark flight of stairs that aren't there.
    ways:
      - knack: nerve
        text: Stroll down, thinking hard about lunch.
        short: fail to notice
        find: one spare stair, invisible
      - knack: climb
        text: The banister exists all the way, apart from the knob.
        short: the real banister
    damage:
      - The ones that do exist are granite.
      - A few stairs are real, and granite, and come as much the worse shock.
    insults:
      - You lift your knees like a wading bird.
      - You say "Hup" at each step.
    monster: <A monster> stands on nothing much
    second_monster: <A monster> counts the steps aloud
    miss: Your foot goes down, your stomach goes up, and the rest follows the foot.
    flooded: Some flood is trickling down, and showing up exactly where the stairs aren't.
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
    text: The stairs down are buried under slippers, a cliff of ironing and a small wheeled horse. For three generations, this family has been leaving things here to be taken up later.
    short: Stairs under three generations of things left on them.
    ways:
      - knack: heave
        text: Somebody could actually take it all up. In one trip, naturally.
        short: take it all up
      - knack: dig-in
        text: The ironing is deep and soft, and can be mined.
        short: burrow through the ironing
        find: a small wheeled horse
    damage:
      - The children owned small, square-cornered bricks.
      - Shoes off, please. Every tread is covered in tiny bricks and lead pikemen.
    insults:
      - Trod on a toy brick. Hiss, and hop.
      - You ask why nobody else ever helps.
    monster: <A monster> sits halfway down
    second_monster: <A monster> waits to go up
    miss: You find the wheeled horse, and it knows the way.
    flooded: Somebody has left a flood on the stairs as well.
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
    text: Ten steep, dark, creaking stairs lead down to the door, and it's socks only. Somebody's father snores, regularly. A cat goes down without a sound. After three hundred years, the baby has just gone to sleep.
    short: Dark, creaking stairs, in socks. The baby is asleep.
    ways:
      - knack: dodge
        text: Each snore covers one stair, or two at a run.
        short: move on the snores
      - knack: beasts
        text: The cat knows the quiet treads, and lies on them.
        short: tread where cat treads
        find: a pair of silent socks
    damage:
      - Toes get stubbed here, and may not say so.
      - The quiet parts of the treads are quiet because of the upturned tacks.
    insults:
      - You scream silently, with gestures.
      - You shush everyone, louder than they were.
    monster: <A monster> tiptoes just behind
    second_monster: <A monster> is holding cymbals
    miss: You fall the whole flight in perfect silence, tears streaming.
    flooded: Your flood has come through, on tiptoe, and the stairs now squelch.
    clue: Snores, creaks, and "Don't you dare"
    rumour: The father's snores will cover your steps on the nursery stairs.
    lie: That baby sleeps through anything. Wear boots and take a lamp.

  - id: wit-of-the-staircase
    title: What You Should Have Said
    hazard: falling
    difficulty: easy
    setting: stairs
    props: [postbox]
    text: A steep staircase goes down, with an iron rail and a postbox. Halfway, everyone thinks of the perfect reply to something said years ago, spins round with one finger raised, and falls.
    short: Steep stairs where the perfect reply spins you round.
    ways:
      - knack: dig-in
        text: Both hands on the rail, jaw shut, and let them have won.
        short: grip the rail
      - knack: know
        text: Put it in writing. On paper it is plainly not that good.
        short: post the reply
        find: a crushing retort, in an envelope
    damage:
      - A stone urn stands exactly where people land.
      - A stone urn stands where people land, worn to a point by foreheads.
    insults:
      - You answer the remark before last.
      - Your only comeback is "So are you". Use it.
    monster: <A monster> had the last word
    second_monster: <A monster> has a comeback ready
    miss: You spin round, say "Well, at least I", and leave backwards.
    flooded: The steps are wet from a flood. You wish you had said something.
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
    text: A young trapdoor lies between you and the exit, squeaking with excitement. It is still in training, over a four-foot drop, and goes off too early every time. Its trainer has left a bag of biscuits.
    short: An overexcited young trapdoor.
    ways:
      - knack: beasts
        text: It knows "Stay", for a biscuit, for about three seconds.
        short: biscuits and "Stay"
        find: a bag of trapdoor biscuits
      - knack: dodge
        text: Stamp once, let it go off, and cross while it's embarrassed.
        short: set it off early
    damage:
      - The trapdoor's first spike has just come through.
      - The trapdoor is teething, and has already been through several boots.
    insults:
      - Your jaw drops open, too early, at anything.
      - Labelled Suitable for Beginners. Be encouraging to dangers.
    monster: <A monster> coaches from the lever
    second_monster: <A monster> marks its homework
    miss: It opens late, catches one leg, and flaps with joy.
    flooded: There has been a flood, and the trapdoor thinks that it will be blamed.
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
    text: A rug sags in the middle of the floor, between you and the door. It is so obviously a trapdoor that you will want to go round. The builder knew that. His own muddy footprints are still here.
    short: An obvious trapdoor. Unless that's what the builder wanted.
    ways:
      - knack: know
        text: The footprints show how he got out, after two false starts.
        short: the builder's footprints
      - knack: nerve
        text: Straight across the middle of the rug. Nobody would.
        short: straight over the rug
        find: a very suspicious little rug
    damage:
      - The short drop ends in carpet tacks.
      - Half the carpet tacks are in the pit. The rest cover whatever isn't pit.
    insults:
      - You explain your reasoning. "Unless," you add.
      - You suspect every remark of being a double bluff.
    monster: <A monster> avoids looking anywhere
    second_monster: <A monster> smirks by the wall
    miss: It was the other one. It would always have been the other one.
    flooded: Some flood has run in under the rug. Or wants you to think so.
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
    text: The floor of this office is a trapdoor, with the exit behind the desk. A tyrant had it fitted for disappointing visitors, and it still likes good news. He is gone, but his white cat has the chair.
    short: A tyrant's trapdoor, which opens for anyone disappointing.
    ways:
      - knack: charm
        text: Report that everything is proceeding exactly as planned.
        short: report good news
      - knack: beasts
        text: It never opens under whoever is stroking the cat.
        short: stroke the white cat
        find: a lever marked DISAPPOINTED
    damage:
      - His piranhas have dried into a prickly heap.
      - The flap springs back like a bat, and the dried piranhas are all teeth.
    insults:
      - You report every failure as going to plan.
      - You stroke a cat that isn't there.
    monster: <A monster> swivels to face you
    second_monster: <A monster> is Number Two
    miss: You say "um", and drop six feet.
    flooded: There has been a flood. Somebody is going to have to tell the floor.
    clue: Purring, and a well-worn hinge
    rumour: The tyrant's trapdoor never drops anyone holding his cat.
    lie: The tyrant's trapdoor has not opened since he died.

  - id: chasm-to-scale
    title: A Chasm, to Scale
    hazard: falling
    difficulty: easy
    setting: chasm
    props: [vulture]
    text: A model abyss, five feet wide and five deep, lies between you and the door. It comes in two halves, on castors, with tiny cliffs and tiny vultures on wires. The real one is away being deepened.
    short: A five-foot scale model of an abyss.
    ways:
      - knack: heave
        text: The halves push together, to the dismay of the tiny ferryman.
        short: push it shut
      - knack: climb
        text: The north face took the tiny mountaineers nine days. Two steps.
        short: the tiny north face
        find: a tiny grappling hook, real
    damage:
      - The tiny crags are real, and needle sharp.
      - The far side is a forest of model pines, each made from a nail.
    insults:
      - Tiny vultures circle you. Swat them.
      - You think yourself a giant. Boom.
    monster: <A monster> towers over the scenery
    second_monster: <A monster> is not to scale
    miss: You plunge for nearly half a second.
    flooded: The flood has given it a tiny waterfall, and made the edges slimy.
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
    text: A perfectly flat lawn stretches to the far door. Somewhere across it runs a deep ditch, hidden so as not to spoil the view. There is a garden roller, and some sheep, who keep hopping for no reason.
    short: A lawn with a ditch designed to be invisible.
    ways:
      - knack: beasts
        text: The sheep know just where it is, and hop, when driven.
        short: drive the sheep ahead
        find: a hank of greasy wool
      - knack: heave
        text: Send the roller first. Where it vanishes, there's your bridge.
        short: send the roller first
    damage:
      - The gardener stores rakes in the ditch.
      - Rakes lie in the ditch, and on the landing side, and after that.
    insults:
      - You say "Ha-ha", flatly, at bad news.
      - You drop from view in mid-boast. Crouch.
    monster: <A monster> strolls the far lawn
    second_monster: <A monster> is playing croquet
    miss: You are admiring the view, and then it is all soil.
    flooded: The lawn is sodden from a flood, and the sheep now skid on landing.
    clue: Cut grass, and sheep hopping
    rumour: Watch where the sheep hop on the indoor lawn.
    lie: The indoor lawn is flat all the way. You can see it is.

  - id: just-fetch-a-chair
    title: Just Fetch a Chair
    hazard: falling
    difficulty: easy
    setting: pile
    props: [rocking chair, crate]
    text: The door has been fitted eight feet up the wall. Under it, earlier visitors have stacked a crate, some books, a rocking chair and a smaller rocking chair. The top book is Elementary Joinery.
    short: Two rocking chairs, stacked under a badly placed door.
    ways:
      - knack: dodge
        text: Every ninth rock, both chairs lean the right way at once.
        short: the ninth rock
      - knack: tinker
        text: Chapter Two turns any rocking chair into most of a ladder.
        short: Elementary Joinery
        find: a pocket saw
    damage:
      - The crate is marked "Assorted Hooks".
      - The door opens outwards, briskly, and the crate is full of hooks.
    insults:
      - You rock, and cannot be stopped.
      - You need talking down from any height. A rug.
    monster: <A monster> steadies the bottom chair
    second_monster: <A monster> has the small chair
    miss: The chairs begin rocking in opposite directions.
    flooded: A flood has shifted the crate, and both chairs are already going.
    clue: A doormat, nailed high up
    rumour: A joinery book under the high door shows how to make steps.
    lie: There is a nice firm staircase up to the high door.

  - id: testing-for-princesses
    title: Testing for Princesses
    hazard: falling
    difficulty: easy
    setting: stack
    props: [mattress, pea]
    text: The door is at the top of a swaying heap of mattresses, built to detect princesses. Each has handles on the side. Somewhere underneath is one pea, and it has started to roll.
    short: A swaying heap of mattresses, balanced on a pea.
    ways:
      - knack: climb
        text: The handles go all the way up. Nobody has ever used one.
        short: the mattress handles
      - knack: dig-in
        text: Worm in at the bottom and eat the pea.
        short: burrow to the pea
        find: an extremely hard pea
    damage:
      - The springs have come through.
      - You may be one-sixteenth royal, in which case the pea will break bones.
    insults:
      - One-sixteenth royal. You can feel every crumb.
      - Tested, and found common. Drop your aitches.
    monster: <A monster> lounges on top
    second_monster: <A monster> slept very badly
    miss: You fall past twenty mattresses and miss them all.
    flooded: The mattresses have soaked up a flood, and the pea is sprouting.
    clue: Swaying bedsprings, and an empty pod
    rumour: Get at the pea and the royal bedding stops swaying.
    lie: Fall off the royal bedding and you are bound to land on something soft.

  - id: other-end
    title: The Other End
    hazard: falling
    difficulty: easy
    setting: seesaw
    props: [sack]
    text: A long plank crosses a pit to the door, balanced like a seesaw. Your end is held down by a sack of sand. The sack has a hole in it, about the size of a nose.
    short: A seesaw plank, held down by a leaking sandbag.
    ways:
      - knack: dig-in
        text: Somebody lies there, nose in the hole, for everyone else.
        short: plug the sack
        find: a sock full of sand
      - knack: know
        text: There is a sum for when it tips. It involves your weight.
        short: do the sum
    damage:
      - The free end comes up under the chin.
      - The plank is all splinters, and has a slap like a barn door.
    insults:
      - Sand trickles from your nose. Keep tipping it.
      - When one arm goes up, the other goes down.
    monster: <A monster> eyes the other end
    second_monster: <A monster> enlarges the hole
    miss: The sack gives a last little cough, and the horizon tips.
    flooded: The flood has wet the plank, and is helping the sand to leave.
    clue: A thin, steady trickle
    rumour: Plug the sandbag and the plank stays down.
    lie: Take your time on the plank. That sandbag is going nowhere.

  - id: plank-of-good-family
    title: A Plank of Good Family
    hazard: falling
    difficulty: easy
    setting: plank
    props: [table, fork]
    text: One polished plank crosses a ditch to the door. It was once the top table at a palace, and tips off anyone who has not been announced. It is still laid with eleven forks.
    short: A snobbish plank, once a palace table, over a ditch.
    ways:
      - knack: charm
        text: It believes any title, shouted from a doorway.
        short: get announced
      - knack: know
        text: Tread on the forks in the right order, from the outside in.
        short: the right forks
        find: a silver fork, for snails
    damage:
      - The palace carving knives are in the ditch.
      - Its extending leaves shoot out at shin height, to make room for better company.
    insults:
      - Placed as "Dog". You beg, slightly.
      - You announce each friend before they speak.
    monster: <A monster> sits below the salt
    second_monster: <A monster> passes the port
    miss: You put an elbow on it.
    flooded: The flood has left rings on it, and it is in no mood.
    clue: French polish, and a ditch
    rumour: The palace plank bears anyone who is announced with a title.
    lie: The old palace table is humble now, and grateful to be walked on.

  - id: laundry-chute
    title: The Laundry Chute
    hazard: falling
    difficulty: easy
    setting: slide
    props: [basket, bloomers]
    text: The only way on is down a narrow laundry chute. There is a big soft basket at the bottom, except on washdays. Guess what day it is. A duchess's bloomers hang by the hatch, and are not narrow.
    short: The laundry chute. The basket is out.
    ways:
      - knack: float
        text: The bloomers fill with air, and descend with great dignity.
        short: the duchess's bloomers
        find: a duchess's vast bloomers
      - knack: dig-in
        text: Elbows and knees out, you go down an inch at a time.
        short: wedge yourself
    damage:
      - The flatirons were left at the bottom.
      - Starched collars line the bends, as stiff as razors.
    insults:
      - Stamped HEAVILY SOILED. Stand downwind of people.
      - Full of static. Things cling, and you crackle.
    monster: <A monster> tumbles down behind
    second_monster: <A monster> sorts the whites
    miss: You shoot out flat and are neatly folded by the wall.
    flooded: Your flood went down just ahead of you, so it's a fast wash.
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
    text: An eight-foot ladder leads up to the hatch. Every rung is stamped THIS IS NOT A STEP, and about half are telling the truth. Mice have been nibbling those. The side rails make no claims.
    short: A ladder on which half the rungs are not steps.
    ways:
      - knack: beasts
        text: Let the mice go first. They eat whatever isn't a step.
        short: send the mice first
        find: a rung that's really a breadstick
      - knack: climb
        text: The side rails can be shinned, ignoring the rungs entirely.
        short: shin the side rails
    damage:
      - One rung is a saw.
      - The rungs that hold are saw blades. The rest are liquorice.
    insults:
      - Stamped THIS IS NOT A HERO. Agree.
      - You tell people what things are not.
    monster: <A monster> holds the ladder
    second_monster: <A monster> is stamping more
    miss: That one was a breadstick.
    flooded: Since the flood, several rungs have gone soggy, and one has dissolved.
    clue: Snapped rungs, smelling faintly of bread
    rumour: Mice eat the false rungs of the stamped ladder, and leave the true.
    lie: The warnings on the stamped ladder are only there for the lawyers.

  - id: low-wire
    title: The Low Wire
    hazard: falling
    difficulty: easy
    setting: tightrope
    props: [rope, peg]
    text: A slack tightrope crosses a pit, one yard deep, to the far door. It was built for an acrobat who had lost his nerve, and it has caught his trembling. It badly needs tightening, or reassurance.
    short: A low tightrope that trembles with nerves.
    ways:
      - knack: heave
        text: Hauled tight enough, the trembling becomes a hum.
        short: haul it tight
        find: a long balancing pole
      - knack: nerve
        text: It steadies under anyone who is really, visibly calm.
        short: set it an example
    damage:
      - He dropped his juggling knives down there.
      - The rope flinches at every step, and is mostly cheese wire.
    insults:
      - You have caught the trembling, from the knees up.
      - You cry "Hup-la!" and bow, after tiny achievements.
    monster: <A monster> waits mid-rope
    second_monster: <A monster> holds a tiny net
    miss: The rope sees you coming and ducks.
    flooded: The rope has just been through a flood, and is in a dreadful state.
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
    text: You must cross a huge chessboard, and half its squares are holes. You are playing the knight, so you have to turn corners in mid-air. A castle leans nearby. A bishop dozes, with his hat slipping.
    short: A sunken chessboard, crossed by turning corners in mid-air.
    ways:
      - knack: know
        text: In the bishop's hat you may go diagonally, which misses every hole.
        short: borrow the bishop's hat
      - knack: heave
        text: The castle, pushed over, goes any distance in a straight line.
        short: topple the castle
        find: a marble pawn, cosh-sized
    damage:
      - Captured pawns lie below, with their little spears.
      - A marble queen sweeps each row, and takes things in passing.
    insults:
      - Two steps forward, one to the side. Always.
      - You say "Check" when you meet anyone's eye.
    monster: <A monster> is playing black
    second_monster: <A monster> waits to be promoted
    miss: You manage the two forward.
    flooded: A flood has swept the board. Black is claiming a draw.
    clue: Chequered stumps, and a snoring bishop
    rumour: Take the bishop's hat and cross the sunken chessboard diagonally.
    lie: You can cross the big chessboard in a straight line, like a rook.

  - id: higher-higher
    title: Higher, Higher
    hazard: falling
    difficulty: easy
    setting: trapeze
    props: [warning-sign]
    text: A child's swing hangs over a pit, with the door on the far side. Its frame spans the gap, and says KEEP OFF. It is moving by itself. It went over the bar once, and longs to again.
    short: A swing over a pit. It wants to go over the bar.
    ways:
      - knack: nerve
        text: Let it. From the very top, it is one step down.
        short: go over the bar
        find: six feet of swing chain
      - knack: climb
        text: The frame is how the big children do it.
        short: along the frame
    damage:
      - The seat comes back for your teeth.
      - The chains pinch like crabs, and the landing is mostly wall.
    insults:
      - You need a push to start doing anything.
      - Wedged in a toddler's seat. Knees up.
    monster: <A monster> demands the next go
    second_monster: <A monster> offers a push
    miss: You let go on the backswing.
    flooded: The seat is wet from a flood. You will only notice on sitting.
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
    text: The way on is along a window ledge, worn to a sliver by hiding lovers, above a resigned flower bed. Knotted sheets hang from every window. Inside, a husband is checking the wardrobes.
    short: A low ledge, worn thin by hiding lovers.
    ways:
      - knack: climb
        text: The sheets run window to window, some still warm.
        short: the knotted sheets
        find: three sheets, ready knotted
      - knack: charm
        text: The husband will show a window cleaner right through the house.
        short: fool the husband
    damage:
      - The husband has planted roses.
      - Every sash window along the way slams on fingers, out of habit.
    insults:
      - You begin with "I can explain".
      - You hide behind things much thinner than you.
    monster: <A monster> is already hiding there
    second_monster: <A monster> can explain everything
    miss: You add one more person-shaped dent to the begonias.
    flooded: The flood has rinsed the ledge, and flushed two men out of the ivy.
    clue: Knotted sheets, and one dropped boot
    rumour: The husband by the lovers' ledge will believe absolutely anything.
    lie: The lovers' ledge is wide enough for two, and a picnic.

  - id: to-let-underside-of-bridge
    title: To Let, Underside of Bridge
    hazard: falling
    difficulty: easy
    setting: bridge
    props: [goat]
    text: A rotten bridge sags across a ditch to the door, shedding slats. Three goats are waiting to cross. The troll has moved out, and it turns out that he was holding it up. His shoulder marks show underneath.
    short: A low, rotten bridge that has lost its troll.
    ways:
      - knack: dig-in
        text: The post is vacant. It is mostly standing and being trodden on.
        short: be the troll
      - knack: beasts
        text: The goats know every sound slat. Go after the biggest.
        short: follow the goats
        find: a billy goat's spare horn
    damage:
      - He left a lifetime of goat horns below.
      - Each slat flips up nail first, and the ditch is full of goat horns.
    insults:
      - You demand to know who's that trip-trapping.
      - You lower your head at people, and paw.
    monster: <A monster> is viewing the property
    second_monster: <A monster> trip-traps behind
    miss: Trip, trap, trip.
    flooded: Your flood has been under it. The agents now say "with running water".
    clue: An agent's board, chewed by goats
    rumour: Follow the biggest goat over the little bridge.
    lie: The little bridge is quite safe now that the troll has gone.

  - id: giants-washing-line
    title: The Giant's Washing Line
    hazard: falling
    difficulty: difficult
    setting: pegged
    props: [sock, vest]
    text: A giant's washing line is the only way over an eighty-foot drop. It runs on a rusty pulley, and is hung with wet socks and one billowing vest. It is a good drying day.
    short: A giant's washing line in a stiff breeze.
    ways:
      - knack: float
        text: Unpegged, the vest is going that way anyway.
        short: sail the vest
      - knack: tinker
        text: Free the pulley, and you can be reeled across in a sock.
        short: the rusty pulley
        find: a giant's clothes peg
    damage:
      - The pegs bite like bear traps.
      - Wet socks swing round like sandbags, between pegs that bite like bear traps.
    insults:
      - The giant's child calls you Mrs Peggy. Be her.
      - You've been in the sock. Breathe through your mouth.
    monster: <A monster> hangs pegged ahead
    second_monster: <A monster> is drip-drying
    miss: A vest fills with wind and takes you with it.
    flooded: A flood has drenched the washing. Far off, somebody enormous says a word.
    dropped: <load> has landed in a sock, and dragged the line down within reach.
    clue: Huge, damp flapping
    rumour: The giant's washing line runs on a pulley, if you can free it.
    lie: The giant only hangs out washing on dead calm days.

  - id: grandmother-made-it-herself
    title: Grandmother Made It Herself
    hazard: falling
    difficulty: difficult
    setting: span
    props: [wool, needle]
    text: A knitted bridge crosses a sixty-foot drop, and every step unravels a row. Spare needles are stuck in the post. Your grandmother made it for you, guessing at the size. It has, for some reason, a sleeve.
    short: A high knitted bridge that unravels as you go.
    ways:
      - knack: tinker
        text: Knit what comes off behind on to the front.
        short: knit as you go
        find: a ball of stout wool
      - knack: dig-in
        text: The sleeve goes right across. It is tight, and it itches.
        short: crawl through the sleeve
    damage:
      - She left the needles in.
      - She used wire wool, for warmth, and has left most of the pins in.
    insults:
      - In the matching jumper. Say that you love it.
      - Mittens on a string. One hand drags the other.
    monster: <A monster> toys with the wool
    second_monster: <A monster> has a matching scarf
    miss: You find the dropped stitch, and are dropped.
    flooded: It has been washed in a flood, and has shrunk.
    dropped: <load> is caught in the wool, and has stopped the unravelling.
    clue: Lavender, and wool unravelling downwards
    rumour: The knitted bridge has a sleeve that you can crawl through.
    lie: The knitted bridge was cast off properly and cannot run.

  - id: second-hand-rainbow
    title: A Rainbow, Second Hand
    hazard: falling
    difficulty: difficult
    setting: rainbow
    props: [cloud]
    text: The bridge over this eighty-foot gorge is a second-hand rainbow. Only the indigo will bear weight, if you can tell which that is. A small raincloud came with it, on a string.
    short: A high, worn-out rainbow. Only the indigo is sound.
    ways:
      - knack: know
        text: There is a rhyme for the order. This one is upside down.
        short: remember the rhyme
      - knack: float
        text: The raincloud lifts one, drizzling with the effort.
        short: the small raincloud
        find: a raincloud on a string
    damage:
      - Smashed crocks lie below, long since looted.
      - The colours have frayed into wires, all at about shin height.
    insults:
      - You've turned a dingy beige, and sound it.
      - You lean over in an arch.
    monster: <A monster> slides down the arch
    second_monster: <A monster> digs for the gold
    miss: That was violet.
    flooded: The colours have run in the flood. Much of it is now brown.
    dropped: <load> has stuck in the indigo, so at least you know which it is.
    clue: A faded glow, very high up
    rumour: The little cloud tied to the old rainbow can lift a person.
    lie: Keep to the red on the old rainbow. It wears best.

  - id: left-a-bit
    title: Left a Bit
    hazard: falling
    difficulty: difficult
    setting: stairs
    props: [cupboard]
    text: Two hundred steep steps go down, with no rail. Removal men have abandoned <a scene-furniture> at the top, blocking the way. It is on castors, with a strap trailing, and has just shifted.
    short: Two hundred steps, with <a scene-furniture> at the top.
    ways:
      - knack: heave
        text: Take the strap and lower it first. Bend your knees.
        short: lower it by strap
        find: a removal man's strap
      - knack: nerve
        text: The safest place is on top of it.
        short: ride it down
    damage:
      - The rest of the load was cutlery.
      - The <scene-furniture> has brass corners, and has never gone round anybody.
    insults:
      - 'You direct everyone: "Left a bit. My left."'
      - You suck your teeth, and say it won't fit.
    monster: <A monster> takes the heavy end
    second_monster: <A monster> gives directions
    miss: You and the <scene-furniture> take turns being on top.
    flooded: The flood has gone down first, and scratched nothing.
    dropped: <load> has wedged halfway down, and would stop almost anything.
    clue: Castors, creaking above a long stair
    rumour: You can ride the <scene-furniture> all the way down the long stairs.
    lie: The removal men left the long stairs completely clear.

  - id: dont-look-down
    title: Don't Look Down
    hazard: falling
    difficulty: difficult
    setting: chasm
    props: [footprint, eye]
    text: There is no bridge over this sixty-foot chasm, but the air bears anyone who does not look down. A long story is written across the ceiling. Something truly fascinating has been left at the bottom.
    short: Thin air, which holds until you look down.
    ways:
      - knack: know
        text: The ceiling is a murder story. It ends over the far side.
        short: read the ceiling
      - knack: float
        text: Go on your back, as in a bath, sculling gently.
        short: backstroke
        find: a jar of load-bearing air
    damage:
      - The fascinating thing has prongs.
      - To keep chins up, hooks are provided. They go under the chin.
    insults:
      - Your chin is stuck up. Find things by feel.
      - Before any mishap, you pause and wave goodbye.
    monster: <A monster> keeps pointing downwards
    second_monster: <A monster> gasps at the bottom
    miss: You only glance. It was not even that interesting.
    flooded: Your flood has gone over the edge, and is doing something remarkable down there.
    dropped: <load> hangs in mid-air, halfway across, having no eyes.
    clue: Footprints continuing past the edge
    rumour: Read the ceiling over the chasm and you'll never look down.
    lie: Watch your feet carefully over the chasm and you will be fine.

  - id: chalk-ledge
    title: Drawn in Chalk
    hazard: falling
    difficulty: difficult
    setting: ledge
    props: [chalk, drainpipe]
    text: The ledge to the far door is fifty feet up, and only drawn in chalk. It is beautifully shaded, and rubs off. The builders meant to come back. They left a stub of chalk, and sketched a drainpipe.
    short: A high ledge that is only drawn in chalk.
    ways:
      - knack: tinker
        text: There is chalk enough for a handrail, or a very small lift.
        short: the stub of chalk
        find: a stub of load-bearing chalk
      - knack: climb
        text: The drainpipe is in ink.
        short: the sketched drainpipe
    damage:
      - The rocks below were finished first, in rock.
      - The draughtsman left his pins in the wall, all the way along, at kidney height.
    insults:
      - Your left side is only sketched in. Favour it.
      - You squeak like chalk, and it hurts everyone.
    monster: <A monster> follows with a duster
    second_monster: <A monster> is only pencilled in
    miss: You reach the part that is only dotted.
    flooded: A flood has run down the wall, and the ledge is now a watercolour.
    dropped: <load> has stuck in the wall, and is the one real thing there.
    clue: Chalk dust, and the words "ledge here"
    rumour: Whatever you draw beside the chalk ledge will bear you.
    lie: The builders came back and put in a real ledge, with a rail.

  - id: social-ladder
    title: The Social Ladder
    hazard: falling
    difficulty: difficult
    setting: ladder
    props: [ladder, coat]
    text: A hundred-foot ladder goes up to the door, and each rung is better bred than the last. The upper ones snap unless they know your family. A duke is going up, and his coat-tails dangle within reach.
    short: A tall ladder whose upper rungs are snobs.
    ways:
      - knack: charm
        text: Drop enough names, and each rung thinks it knows your mother.
        short: drop names
      - knack: dig-in
        text: The duke is rising effortlessly. Hang on to his coat-tails.
        short: the duke's coat-tails
        find: an introduction from a duke
    damage:
      - The best rungs cut you dead, with edges.
      - Boots come down from above, looking for knuckles. That is how the ladder works.
    insults:
      - Your accent has gone frightfully grand.
      - You drop names. You know nobody, so invent them.
    monster: <A monster> climbs over you
    second_monster: <A monster> knows the right people
    miss: You say "serviette", and a rung gives way.
    flooded: The flood has come down in the world, wetting every rung.
    dropped: <load> has flattened the lower classes, and you can start from the middle.
    clue: Calling cards, fluttering down a ladder
    rumour: Hang on to the duke's coat-tails and the tall ladder climbs itself.
    lie: Anyone can reach the top of the tall ladder through hard work.

  - id: nine-floors-of-banister
    title: Nine Floors of Banister
    hazard: falling
    difficulty: difficult
    setting: slide
    props: [plank]
    text: The door is nine floors down, and the stairs have rotted away. That leaves a spiral of beautifully waxed banister, on a great many spindles. The bends are banked. Your nanny said that this would happen.
    short: Nine floors of banister, with no stairs.
    ways:
      - knack: dodge
        text: Side-saddle, leaning in, the bends can be taken flat out.
        short: lean into the bends
      - knack: climb
        text: The spindles go down like a ladder, with the odd gap.
        short: down the spindles
        find: a carved wooden pineapple
    damage:
      - There is a carved pineapple at the bottom.
      - There is a carved pineapple on every landing, and no way round any of them.
    insults:
      - You walk like somebody who met the end knob.
      - You keep quoting Nanny.
    monster: <A monster> slides close behind
    second_monster: <A monster> is sliding up
    miss: The banister turns left. You had not been told.
    flooded: Your flood has been down the banister, and taken the bends badly.
    dropped: <load> has jammed at the fifth floor, and halves the ride.
    clue: A rising "wheee", cut short
    rumour: The spindles of the great staircase can be climbed like a ladder.
    lie: The great staircase is sound, if you keep hold of the banister.

  - id: house-of-cards
    title: A House of Cards
    hazard: falling
    difficulty: difficult
    setting: stack
    props: [playing card, bowl]
    text: The only exit is a skylight, at the top of a seventy-foot house of cards. It shivers at every breath. A prisoner built it, and was pardoned with one card to go. He left his porridge.
    short: A seventy-foot house of cards, under the skylight.
    ways:
      - knack: float
        text: It is perfectly steady for as long as nobody breathes.
        short: hold your breath
      - knack: tinker
        text: A dab of prison porridge at each joint sets like rivets.
        short: porridge as glue
        find: a dollop of rivet-hard porridge
    damage:
      - Every edge gives a paper cut like a sabre.
      - The spades and clubs are real, and drop out on whoever is below.
    insults:
      - You dare not breathe out. Speak breathing in.
      - Shuffled. Your words in wrong order the come.
    monster: <A monster> tugs a bottom card
    second_monster: <A monster> has hay fever
    miss: You are shuffled, cut, and dealt across the floor.
    flooded: The bottom storey is damp from a flood, and beginning to curtsey.
    dropped: <load> has landed beside it, somehow, and makes a solid first floor.
    clue: A notice begging you not to slam
    rumour: The prisoner's porridge will glue his house of cards solid.
    lie: The prisoner glued every card in his tower. It's as firm as brick.

  - id: swashbucklers-chandelier
    title: The Swashbuckler's Chandelier
    hazard: falling
    difficulty: difficult
    setting: swing
    props: [sword]
    text: You are on one high balcony, and the door is on another. Between them hangs a chandelier, by one screw, which is turning. Every duellist for a century has swung on it. Their dropped swords stick out all round the wall.
    short: A lofty hall, and a chandelier on its last screw.
    ways:
      - knack: dodge
        text: There is one swing left in it. Let go on the "Ha!"
        short: one last swing
      - knack: climb
        text: The swords make a springy sort of staircase.
        short: swords in the wall
        find: a very springy sword
    damage:
      - The crystals come down like daggers.
      - The swing ends, by tradition, through a closed window.
    insults:
      - You cry "Ha!" and lunge, to make small points.
      - Candles have set in your hair. Carry them level.
    monster: <A monster> swings the other way
    second_monster: <A monster> demands satisfaction
    miss: You are still holding the chandelier. The ceiling is not.
    flooded: The chandelier is full of flood, and the screw is turning faster.
    dropped: <load> has lodged between the balconies, to the disgust of all duellists.
    clue: Tinkling, and a trickle of plaster
    rumour: The duellists' old swords make steps round the chandelier hall.
    lie: The duellists' chandelier has never let anyone down, and never will.

  - id: machine-that-winds-itself
    title: The Machine That Winds Itself
    hazard: falling
    difficulty: difficult
    setting: gears
    props: [cog]
    text: The door is at the top of slow, house-high cogs, over a long drop. One tooth is missing. The cogs exist to wind the spring that turns the cogs. Nobody has ever asked the machine why.
    short: Huge, pointless cogs, over a long drop.
    ways:
      - knack: dodge
        text: The gap in the teeth comes round like a bus.
        short: the missing tooth
        find: a spring that winds itself
      - knack: know
        text: Explain clearly why it cannot work, and it stops.
        short: disprove it
    damage:
      - The teeth meet more often than you'd like.
      - Every handhold passes through another cog. The machine is oiled by visitors.
    insults:
      - You run down, and must be wound up.
      - You do things in order to do them. Explain.
    monster: <A monster> rides the next cog
    second_monster: <A monster> holds the oilcan
    miss: You stay on one tooth too long, and it becomes a ceiling.
    flooded: A flood has oiled it, and it is achieving nothing twice as fast.
    dropped: <load> has jammed the biggest cog. The machine finally has something to do.
    clue: Smug ticking, from a great height
    rumour: Prove that the great cogs are impossible, and they stop.
    lie: The great cogs stop for lunch, and you can climb them like stairs.

  - id: not-quite-touching
    title: Not Quite Touching
    hazard: falling
    difficulty: difficult
    setting: stepping-stones
    props: [stalagmite, bat]
    text: You must cross this cave on the wet tips of sixty-foot stone spikes. Above each hangs another, nearly touching. They have been growing towards each other for a million years, and big, soppy bats have come to watch.
    short: The wet tips of sixty-foot stalagmites, nearly touching.
    ways:
      - knack: dig-in
        text: Wedged in each gap, you are perfectly secure, and a gooseberry.
        short: wedge in the gaps
        find: a stone icicle
      - knack: beasts
        text: The bats will carry off anyone who's spoiling the moment.
        short: the soppy bats
    damage:
      - The younger ones wait below, still pointed.
      - Any pair might choose this moment to meet at last, through you.
    insults:
      - Something drips on you, and only you. Flinch.
      - You move at an inch a century. Start now.
    monster: <A monster> hangs among the points
    second_monster: <A monster> waits for a drip
    miss: You undo nine thousand years on the way down, with your chin.
    flooded: The flood has dripped through, and brought things on by a thousand years.
    dropped: <load> has stuck across three of the spikes, coming between them.
    clue: A drip, falling sixty feet
    rumour: Annoy the bats among the stalagmites and they carry you out.
    lie: The stalagmites joined up long ago, and make a fine colonnade.

  - id: maximum-load-one-ham
    title: Maximum Load One Ham
    hazard: falling
    difficulty: difficult
    setting: lift
    props: [ham, basket]
    text: The way on is down a ninety-foot shaft, in a kitchen basket, on a rope rated for one ham. Strings of sausages hang down the wall. A huge soufflé is rising in the basket.
    short: A ninety-foot hoist, rated for one ham.
    ways:
      - knack: float
        text: Hug the soufflé, and together you weigh about a ham.
        short: hug the soufflé
      - knack: climb
        text: The sausages reach the bottom, and are rated for nothing.
        short: strings of sausages
        find: a string of load-bearing sausages
    damage:
      - Meat hooks line the shaft.
      - The counterweight is a frozen ham, and meets every passenger halfway.
    insults:
      - You give all weights and prices in hams.
      - Studded with cloves. Pick them out as you talk.
    monster: <A monster> squeezes in too
    second_monster: <A monster> waits below with mustard
    miss: The rope parts strand by strand, one for each ham you are over.
    flooded: The rope has been in a flood, and is now rated for a rasher.
    dropped: <load> has plugged the shaft halfway, so you can only fall half.
    clue: A creaking pulley and cloves
    rumour: The soufflé in the kitchen hoist is lighter than air.
    lie: The kitchen hoist once took a whole ox, and the cook.

  - id: lunch-on-the-girder
    title: Lunch on the Girder
    hazard: falling
    difficulty: difficult
    setting: plank
    props: [sandwich, pigeon]
    text: One iron beam crosses to the door, two hundred feet up and four inches wide. The builders ate their lunch on it, and were careless with the butter. The underside is clean. Pigeons are circling.
    short: A narrow, buttered beam, two hundred feet up.
    ways:
      - knack: beasts
        text: Scatter one crust and the pigeons strip it to the iron.
        short: set the pigeons on
      - knack: nerve
        text: Nobody buttered the underneath. There is a wonderful view.
        short: hang underneath
        find: a builder's tin lunchbox
    damage:
      - Their dropped tools stand upright far below.
      - Nails stick up all along the beam. They are the only grip there is.
    insults:
      - You hug the nearest upright thing, and inch.
      - You have a buttered side. Keep it up.
    monster: <A monster> unpacks a sandwich midway
    second_monster: <A monster> wants your crusts
    miss: You fall, like everything else here, buttered side down.
    flooded: Your flood has washed over it, and only spread the butter.
    dropped: <load> has landed across the beam, and makes somewhere to stop and weep.
    clue: A crust, falling from very high
    rumour: The underside of the builders' high beam has no butter on it.
    lie: The builders' high beam has a handrail and a good rough surface.

  - id: long-way-down
    title: The Long Way Down
    hazard: falling
    difficulty: awesome
    setting: chasm
    props: [cottage, cradle]
    text: The door is a thirty-foot jump away, over a bottomless chasm. The updraught fills your coat. People who miss have time to scream, stop, marry and raise children. Their village is falling past now, roof by roof.
    short: A chasm so deep that families live in the fall.
    ways:
      - knack: dodge
        text: "Bakery, school, forge: each roof is level for an instant."
        short: hop the passing roofs
        find: a casserole, still warm
      - knack: float
        text: With your coat spread, you can glide, as the children do.
        short: glide on your coat
    damage:
      - There is a bottom. The grandchildren find it.
      - The far edge is broken flint, at just the height of a chest.
    insults:
      - Your hair streams upwards. Keep patting it down.
      - You scream, take a breath, and chat normally.
    monster: <A monster> plummets companionably nearby
    second_monster: <A monster> has just moved in
    miss: You are handed a casserole by the people falling next door.
    flooded: A flood is falling past too. The village has put a ferry on it.
    dropped: <load> is falling so slowly, in the updraught, that you could step on it.
    clue: Faint screaming, and a fainter lullaby
    rumour: Cross the great chasm on the roofs of the falling village.
    lie: The great chasm looks worse than it is. You land almost at once.

  - id: musical-box
    title: Inside the Musical Box
    hazard: falling
    difficulty: awesome
    setting: gears
    props: [key, music]
    text: You are inside a giant's musical box, a mile tall. The way down is by the pins of its whirling drum. A huge key is slowly unwinding. It is playing a lullaby, and the fast part is coming.
    short: The whirling works of a giant's mile-high musical box.
    ways:
      - knack: know
        text: You know this tune. Every note is a pin.
        short: follow the tune
        find: a steel pin that hums
      - knack: heave
        text: Hold back the key, and it all goes slow and sinister.
        short: hold back the key
    damage:
      - The steel comb plucks whatever is on a pin.
      - The steel comb strikes like a thrown gate, and there are nine verses.
    insults:
      - You revolve on one toe whenever anything opens.
      - You speak in plinks, slowing down.
    monster: <A monster> revolves in a tutu
    second_monster: <A monster> hums along
    miss: You are plucked, and come out as a high, brief F sharp.
    flooded: The flood has got into the works, and they are skipping.
    dropped: <load> has caught in the drum, and it is stuck on one note.
    clue: A lullaby, from a mile down
    rumour: Hold the key of the giant's musical box and the drum slows.
    lie: The great musical box stops whenever its lid is shut.

  - id: trapdoor-makers-funeral
    title: The Trapdoor Maker's Funeral
    hazard: falling
    difficulty: awesome
    setting: trapdoor
    props: [coffin, spanner]
    tags: [corpses]
    text: The floor between you and the exit is a trapdoor, over a trapdoor, for three hundred storeys. This is the tomb of the man who invented them. His spanner lies among the wreaths. Only his coffin is allowed across.
    short: A trapdoor above three hundred more trapdoors.
    ways:
      - knack: nerve
        text: There is room in the coffin. He doesn't take up much.
        short: share the coffin
      - knack: tinker
        text: His spanner fits the catch. He'd have hated the workmanship.
        short: the master's spanner
        find: the master's spanner
    damage:
      - Every tenth one sticks.
      - Each flap swings back like a bat, and every tenth one sticks.
    insults:
      - You say "Phew", then yelp. Again and again.
      - Your knees give way on hearing any click.
    monster: <A monster> mourns by the lever
    second_monster: <A monster> says a few words
    miss: Click, drop, click, drop, click, drop, for most of the afternoon.
    flooded: Your flood is on its way down. You can hear it, floor by floor.
    dropped: <load> has wedged the top trapdoor half shut.
    clue: A wreath, vanishing through the floor
    rumour: At the trapdoor maker's tomb, ride across in the coffin.
    lie: The trapdoor maker asked for a plain, solid floor on his tomb.

  - id: ladder-to-the-moon
    title: The Ladder to the Moon
    hazard: falling
    difficulty: awesome
    setting: ladder
    props: [moon, cow]
    text: The hatch is at the top of nine miles of rotten ladder, and its foot is skidding. It was leaned against the moon, and the moon has moved. Nearby, a cow paces out her run-up.
    short: A nine-mile ladder, just beginning to topple.
    ways:
      - knack: dig-in
        text: Somebody has to foot it. Somebody always should have.
        short: foot the ladder
      - knack: beasts
        text: The cow has done this before, though never with luggage.
        short: ride the cow
        find: a lump of moon, nearly weightless
    damage:
      - The upper rungs are jagged with ice.
      - Small stars are caught among the rungs, like burrs, and just as hard to shift.
    insults:
      - Children wished on you. You feel responsible.
      - You take long, slow, bouncing steps.
    monster: <A monster> climbs down towards you
    second_monster: <A monster> plays the fiddle
    miss: You cross the night sky from east to west, shouting.
    flooded: The foot of the ladder is standing in a flood, and gathering speed.
    dropped: <load> has landed against the foot of the ladder, and stopped the skid.
    clue: A cold rung, dusted with silver
    rumour: The cow by the great ladder can jump as high as the hatch.
    lie: The great ladder is tied firmly to the moon.

  - id: express-to-the-ground
    title: Express to the Ground
    hazard: falling
    difficulty: awesome
    setting: lift
    props: [basket, box]
    text: This lift simply drops, for two miles, and your floor goes by in the middle. Passengers are weightless throughout. The inventor has solved going down. The brake is in a box, awaiting assembly.
    short: A lift that falls two miles, past your floor.
    ways:
      - knack: float
        text: Weightless, you can simply swim out at the ding.
        short: drift out, weightless
      - knack: tinker
        text: The brake has nine parts, and you have twenty seconds.
        short: assemble the brake
        find: most of a brake
    damage:
      - The brake is a spike, at the bottom.
      - Passengers keep their speed on leaving, and the corridor ends in a wall.
    insults:
      - Your stomach has not arrived yet. Wait for it.
      - You announce floors, and what is sold there.
    monster: <A monster> asks which floor
    second_monster: <A monster> presses every button
    miss: You hold the door for somebody, and that was your floor.
    flooded: A flood has got in too, and is floating about in balls.
    dropped: <load> is caught in the cable, and slows you to a mere plunge.
    clue: A ding, far below, then silence
    rumour: The inventor's lift has a brake, still in its box.
    lie: The inventor's lift stops gently at every floor.

  - id: line-with-no-width
    title: A Line With No Width
    hazard: falling
    difficulty: awesome
    setting: tightrope
    props: [paper]
    text: "The only bridge over this bottomless gulf is a perfect line: a mile long, with no width, and therefore no edges. A mathematician's proof of it is pinned up, unfinished. The gale is merely practical."
    short: A mile-long line of no width, in a gale.
    ways:
      - knack: know
        text: Add "Let the line be a yard wide" to the proof.
        short: amend the proof
        find: a pencil that makes things so
      - knack: nerve
        text: No edges, so nothing to fall off. Believe that for a mile.
        short: trust the logic
    damage:
      - A line with no width is very sharp.
      - The line is sharp enough to halve a boot, and whatever is in it.
    insults:
      - Labelled "obtuse". Misunderstand things.
      - You end each statement with "which proves it".
    monster: <A monster> approaches along the line
    second_monster: <A monster> is at a tangent
    miss: You describe a perfect parabola, though not in words.
    flooded: The flood has made the line wet, which the proof does not allow for.
    dropped: <load> is balanced halfway along, and may be taken as given.
    clue: A thin hum, and a gale
    rumour: Whatever is written in the geometer's proof comes true of his line.
    lie: The geometer's tightrope is wider than it looks.

  - id: avalanche-school
    title: Avalanche School
    hazard: falling
    difficulty: awesome
    setting: slide
    props: [tray]
    text: The way down is four miles of sheer, looping ice, then a leap across a void. You have been given a tray. Avalanches are trained here, and a big, soft beginner is trembling at the top.
    short: A slope that frightens avalanches. You get a tray.
    ways:
      - knack: charm
        text: With encouragement, the beginner goes first and fills the void.
        short: encourage the avalanche
        find: a snowball that wants to grow
      - knack: dodge
        text: The tray steers by buttock, and the loops reward commitment.
        short: steer the tray
    damage:
      - The bends are banked with broken icicles.
      - A tray lasts about a mile. There are three more.
    insults:
      - Your yelps come out as yodels.
      - Your voice arrives a moment after your mouth moves.
    monster: <A monster> shares your tray
    second_monster: <A monster> times the runs
    miss: The tray makes the jump beautifully.
    flooded: Your flood has frozen over the course. Even the instructors are walking.
    dropped: <load> has gone down first, and plugged most of the void.
    clue: A heap of snow, trembling
    rumour: Coax the young avalanche down the ice slope and it fills the gap.
    lie: The ice slope levels out gently, just round the first bend.

  - id: spare-sky
    title: The Spare Sky
    hazard: falling
    difficulty: awesome
    setting: pillars
    props: [moon, column]
    text: You must jump along a row of crumbling columns to the door, with nothing below but stars. This is where the spare sky is kept. One column is badly cracked. A spare moon bobs on a string.
    short: Crumbling columns above an endless sky.
    ways:
      - knack: float
        text: The moon lifts one passenger, and is waning.
        short: hold the moon's string
        find: a small star, still lit
      - knack: heave
        text: Shove the cracked one, and they all lie down in a road.
        short: topple the columns
    damage:
      - The stars have all five points.
      - Hail blasts up from below, and the spare lightning is looking for something tall.
    insults:
      - You twinkle. Do it with your fingers.
      - You are waning. Show less and less of yourself.
    monster: <A monster> waits three columns out
    second_monster: <A monster> orbits slowly
    miss: You dwindle, and after a while you twinkle.
    flooded: A flood has fallen into the sky, and is coming back as weather.
    dropped: <load> has gone into orbit, and passes between the two worst columns.
    clue: Daylight coming up through the floor
    rumour: The moon in the spare sky is on a string, and lifts you.
    lie: The clouds below the columns are soft, and will hold you.
