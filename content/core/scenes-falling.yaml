scenes:
  - id: one-housemaids-lifes-work
    title: One Housemaid's Life's Work
    hazard: falling
    difficulty: easy
    setting: slip
    text: A housemaid polished this floor daily for sixty years and was never once thanked. It is her masterpiece and her revenge. The door is ten paces away.
    short: Cross a floor polished for sixty resentful years.
    damage:
      - She sharpened the corners of the furniture.
      - Cross upright and you still cannot stop. She hung the antlers opposite.
    trait:
      - The shine lets you watch your own face panic.
      - You leave a long smear. Guides will point it out, and name you.
    monster: <A monster> slides by in socks
    miss: Both feet rise to eye level, and you notice she did the ceiling.
    clue: Beeswax, and a row of crutches
    rumour: The housemaid's floor has not been crossed upright since she died.
    lie: The housemaid loved the family, and left their floor perfectly safe.

  - id: great-spill
    title: The Great Spill
    hazard: falling
    difficulty: easy
    setting: slip
    text: Eighty thousand <scene-spill> were being counted here when the counter sneezed. They cover the floor from wall to wall. Walk across, and try to keep your legs together.
    short: Cross a floor covered in <scene-spill>.
    damage:
      - The jar broke too.
      - Each step fires several round the room like bullets. They all come back.
    trait:
      - You run on the spot for a full minute.
      - Your flailing becomes a folk dance. It is performed by the village idiot.
    monster: <A monster> has started counting again
    miss: Your legs leave in different directions, at different speeds.
    clue: Something small rolls out to meet you
    rumour: They never did sweep up the <scene-spill>.
    lie: All the spilt <scene-spill> were picked up, and the count came out right.

  - id: caution-wet-floor-sign
    title: Caution, Wet Floor Sign
    hazard: falling
    difficulty: easy
    setting: slip
    text: A wet floor sign fell over, so a second was put out to warn of the first. There are now three hundred. Pick your way through. The floor is wet.
    short: Cross a wet floor crowded with wet floor signs.
    damage:
      - The signs snap shut like mantraps.
      - One sign snaps shut and sets off the rest. No shin gets through whole.
    trait:
      - You land exactly like the little pictured man.
      - You replace the little falling man on every such sign in the kingdom.
    monster: <A monster> puts out another sign
    miss: You trip on a warning, slip on the floor, and land on a warning.
    clue: A sign warning of signs
    rumour: More people trip on the wet floor signs than slip on the floor.
    lie: The floor with all the signs dried years ago.

  - id: hold-this-a-moment
    title: Deliveries Only
    hazard: falling
    difficulty: easy
    setting: slip
    text: The door opens only for deliveries. You must carry <a scene-burden> to it, in both arms, across a floor thick with <scene-grease>. You cannot see your feet.
    short: Carry <a scene-burden> across a floor of <scene-grease>.
    damage:
      - The floor slopes towards a rack of boot scrapers.
      - The door is on a strong spring, and opens outwards into every successful delivery.
    trait:
      - You steer with your tongue sticking out.
      - Every shop in the county will put up your portrait, captioned "Do Not Let Carry".
    monster: <A monster> comes the other way
    miss: You go down. The delivery goes up, and is caught by someone competent.
    clue: A tradesman's bell and long skid marks
    rumour: The delivery entrance is an inch deep in <scene-grease>.
    lie: Go by the delivery entrance. You can keep both hands free.

  - id: step-that-isnt-there
    title: The Step That Isn't There
    hazard: falling
    difficulty: easy
    setting: stairs
    text: You know how, in the dark, you sometimes tread on one more stair than there is? This is where those stairs are kept. Go down the whole flight.
    short: Descend a flight made of stairs that aren't there.
    damage:
      - The ones that do exist are granite.
      - Every missing step jars your spine, and every real one comes as a worse shock.
    trait:
      - You say "hup" each time, and cannot stop.
      - You never trust a floor again, and cross all rooms like a wading bird.
    monster: <A monster> stands on nothing much
    miss: Your foot goes down, your stomach goes up, and the rest follows the foot.
    clue: A banister with nothing under it
    rumour: On the dark stairs, a good many of the steps are not there.
    lie: Count the dark stairs going down. There are exactly as many as you think.

  - id: things-to-go-up
    title: Things to Go Up
    hazard: falling
    difficulty: easy
    setting: stairs
    text: For three generations, this family has left things on the stairs to be taken up later. You must get down past slippers, ironing and a small wheeled horse.
    short: Get downstairs past three generations of things left on them.
    damage:
      - The children owned small, square-cornered bricks.
      - Shoes off, please. Every tread is covered in tiny bricks and lead pikemen.
    trait:
      - A voice asks why you never take anything up.
      - You arrive astride the wheeled horse, in a nightie. It is painted, life size.
    monster: <A monster> sits halfway down
    miss: You find the wheeled horse, and it knows the way.
    clue: A slipper, waiting to go upstairs
    rumour: Watch for the little wheeled horse on the family stairs.
    lie: The family finally cleared their stairs, so you can run down.

  - id: stairs-in-the-night
    title: Without Waking the Baby
    hazard: falling
    difficulty: easy
    setting: stairs
    text: After three hundred years, a baby has just gone to sleep. Descend these ten steep stairs in the dark, in your socks, using only the parts that do not creak.
    short: Creep down dark stairs in your socks, without waking the baby.
    damage:
      - You stub every toe, and may not say so.
      - The quiet parts of the treads are quiet because of the upturned tacks.
    trait:
      - Your knees turn out to be the creak.
      - You wake the baby. Its parents will point you out, wordlessly, for life.
    monster: <A monster> tiptoes just behind
    miss: You fall the whole flight in perfect silence, tears streaming.
    clue: A haggard voice whispering "Don't you dare"
    rumour: The nursery stairs are taken in socks, in the dark, on the edges.
    lie: That baby sleeps through anything. Wear boots and take a lamp.

  - id: wit-of-the-staircase
    title: What You Should Have Said
    hazard: falling
    difficulty: easy
    setting: stairs
    text: Halfway down this short, steep staircase, everyone thinks of the perfect reply to something said years ago. Keep going. On no account spin round with one finger raised.
    short: Descend a steep stair without turning to deliver the perfect reply.
    damage:
      - A stone urn stands exactly where people land.
      - You clap a hand to your forehead so hard that something cracks.
    trait:
      - Your perfect reply is "So are you".
      - You shout it aloud. The person hears of it, and has an even better one.
    monster: <A monster> had the last word
    miss: You spin round, say "Well, at least I", and leave backwards.
    clue: A voice below, groaning "Of course!"
    rumour: People fall on the short stairs because they turn round to answer back.
    lie: Say your piece on the short stairs, and whoever wronged you hears it.

  - id: trapdoor-in-training
    title: Trapdoor in Training
    hazard: falling
    difficulty: easy
    setting: trapdoor
    text: This is where young trapdoors learn. The drop is four feet, the hinges squeak with excitement, and the lever trembles whenever you come near. Please cross normally.
    short: Cross an overexcited young trapdoor.
    damage:
      - Its first spike has just come through.
      - The trapdoor is teething, and snaps at every ankle that gets past.
    trait:
      - You are the trapdoor's first. It gets a rosette.
      - You are kept on the books as Suitable for Beginners. Every trap will know.
    monster: <A monster> coaches from the lever
    miss: It opens late, catches one leg, and flaps with joy.
    clue: Eager little creaks
    rumour: The young trapdoor only drops you four feet, but it is terribly keen.
    lie: The young trapdoor is too small to open yet.

  - id: obvious-rug
    title: An Obvious Rug
    hazard: falling
    difficulty: easy
    setting: trapdoor
    text: A rug sags in the middle of the floor, beside a lever. It is so obviously a trapdoor that you will want to go round. The builder knew that.
    short: The trapdoor is under the obvious rug, or else beside it. Guess.
    damage:
      - The short drop ends in carpet tacks.
      - Half the carpet tacks are in the pit. The rest cover the safe route.
    trait:
      - You had just explained your reasoning aloud.
      - Your last words, "It's a double bluff", become a proverb about stupidity.
    monster: <A monster> avoids looking anywhere
    miss: It was the other one. It would always have been the other one.
    clue: A rug's corner, and stifled giggling
    rumour: There is a trapdoor in the rug room, though not always under the rug.
    lie: Just walk round the rug. The bare boards are always safe.

  - id: you-have-failed-me
    title: You Have Failed Me
    hazard: falling
    difficulty: easy
    setting: trapdoor
    text: A tyrant once dropped disappointing visitors through this office floor. He is gone, but the worn trapdoor now opens at the least excuse. Cross without being even slightly disappointing.
    short: Cross a tyrant's trapdoor without being disappointing.
    damage:
      - His piranhas have dried into a prickly heap.
      - The flap springs back up, and spanks even satisfactory visitors into the wall.
    trait:
      - The floor sighs before you have even started.
      - From now on, floorboards everywhere will give a small, let-down creak as you pass.
    monster: <A monster> swivels to face you
    miss: You say "um", and drop six feet.
    clue: A waiting room, with no way back
    rumour: The tyrant's trapdoor still opens for anyone disappointing.
    lie: The tyrant's trapdoor has not opened since he died.

  - id: chasm-to-scale
    title: A Chasm, to Scale
    hazard: falling
    difficulty: easy
    setting: chasm
    text: The real abyss is away being deepened. This scale model is five feet wide and five deep, with tiny painted vultures. Jump it, allowing for the tiny crosswind.
    short: Jump a five-foot scale model of an abyss.
    damage:
      - The tiny crags are real, and needle sharp.
      - The far side is a forest of model pines, each made from a nail.
    trait:
      - You scream for much longer than you fall.
      - You flatten the model village. Its tiny historians will know you as the Buttocks.
    monster: <A monster> towers over the scenery
    miss: You plunge for nearly half a second.
    clue: A very small, desolate wind
    rumour: The model abyss is only five feet deep, but people still miss.
    lie: The abyss in there is just painted on. Walk straight over.

  - id: ha-ha
    title: The Ha-Ha
    hazard: falling
    difficulty: easy
    setting: chasm
    text: A lawn has been laid indoors, with a hidden ditch across it so as not to spoil the view. Jump the ditch. You will know when you have found it.
    short: Jump a ditch designed to be invisible.
    damage:
      - The gardener stores rakes in the ditch.
      - Rakes lie in the ditch, and on the landing side, and after that.
    trait:
      - You learn how the ha-ha got its name.
      - You vanish mid-boast. Friends will act it out behind sofas for years.
    monster: <A monster> strolls the far lawn
    miss: You are admiring the view, and then it is all soil.
    clue: Cut grass, and one distant laugh
    rumour: There is a ditch across the indoor lawn that you cannot see coming.
    lie: The indoor lawn is flat all the way. You can see it is.

  - id: just-fetch-a-chair
    title: Just Fetch a Chair
    hazard: falling
    difficulty: easy
    setting: stack
    text: The door has been fitted eight feet up the wall. Previous visitors have assembled a crate, some books, a rocking chair and a smaller rocking chair. Up you go.
    short: Climb two rocking chairs to a badly placed door.
    damage:
      - The crate is marked "Assorted Hooks".
      - The door opens outwards, briskly, into the face of whoever gets there.
    trait:
      - You freeze at three feet, and need talking down.
      - Afterwards you notice the stepladder. Your companions will point out stepladders for ever.
    monster: <A monster> steadies the bottom chair
    miss: The chairs begin rocking in opposite directions.
    clue: A doormat, nailed high up
    rumour: The high door is reached by way of two rocking chairs.
    lie: There is a nice firm staircase up to the high door.

  - id: testing-for-princesses
    title: Testing for Princesses
    hazard: falling
    difficulty: easy
    setting: stack
    text: Your way lies over a swaying heap of mattresses, chairs and bolsters, built to detect royalty. Somewhere underneath is one pea, and it has started to roll.
    short: Climb a swaying heap of bedding, balanced on a pea.
    damage:
      - The springs have come through.
      - You are one-sixteenth royal, it turns out. The pea bruises you to the bone.
    trait:
      - You feel nothing. A bell rings for "common".
      - The test finds you the commonest person ever measured. There is a commemorative mug.
    monster: <A monster> lounges on top
    miss: You fall past twenty mattresses and miss them all.
    clue: Feathers, and an empty pod
    rumour: The whole heap of royal bedding is balanced on one pea.
    lie: Fall off the royal bedding and you are bound to land on something soft.

  - id: other-end
    title: The Other End
    hazard: falling
    difficulty: easy
    setting: plank
    text: A long plank crosses a shallow pit, balanced on a log. Your end is held down by a sack of sand. The sack has a hole in it.
    short: Cross a seesaw plank before its sandbag empties.
    damage:
      - The free end comes up under the chin.
      - The plank is all splinters, and slaps everyone hard as they step off.
    trait:
      - The sack outweighs you in brains, too.
      - You are left dangling by your underclothes until a school party has finished sketching.
    monster: <A monster> eyes the other end
    miss: The sack gives a last little cough, and the horizon tips.
    clue: A thin, steady trickle
    rumour: The sandbag that holds the plank down is leaking.
    lie: Take your time on the plank. That sandbag is going nowhere.

  - id: plank-of-good-family
    title: A Plank of Good Family
    hazard: falling
    difficulty: easy
    setting: plank
    text: This plank was once the top table at a palace, and is now laid over a ditch. Cross quickly. It tips off anyone who was not seated by a footman.
    short: Cross a ditch on a snobbish plank that was a palace table.
    damage:
      - The palace carving knives are in the ditch.
      - Its extending leaves shoot out at shin height, to make room for better company.
    trait:
      - A coaster slides under each of your feet.
      - A place card reading "Dog" appears, and will at every table you ever visit.
    monster: <A monster> sits below the salt
    miss: You put an elbow on it.
    clue: French polish, and a ditch
    rumour: The plank over the ditch was a palace table, and tips off commoners.
    lie: The old palace table is humble now, and grateful to be walked on.

  - id: laundry-chute
    title: The Laundry Chute
    hazard: falling
    difficulty: easy
    setting: slide
    text: The only way down is the laundry chute, a short, twisting, well-starched ride. At the bottom is a big soft basket, except on washdays. Guess what day it is.
    short: Ride the laundry chute. The basket is out.
    damage:
      - The flatirons were left at the bottom.
      - Starched collars line the bends, stiff as razors, and shave everyone who passes.
    trait:
      - You arrive inside a stranger's combinations.
      - You are marked in indelible ink, across the forehead, "Heavily Soiled".
    monster: <A monster> tumbles down behind
    miss: You shoot out flat and are neatly folded by the wall.
    clue: One sock, crawling with static
    rumour: It is always washday at the bottom of the laundry chute.
    lie: There is always a soft basket under the laundry chute.

  - id: this-is-not-a-step
    title: This Is Not a Step
    hazard: falling
    difficulty: easy
    setting: ladder
    text: Climb this eight-foot ladder to the hatch. Every rung is stamped with the words THIS IS NOT A STEP. About half of them are telling the truth.
    short: Climb a ladder on which half the rungs are not steps.
    damage:
      - One rung is a saw.
      - The rungs that hold are saw blades. The rest are liquorice.
    trait:
      - Lower down, it says THIS IS NOT A HERO.
      - The stamp comes off on your forehead, and people will take it as advice.
    monster: <A monster> holds the ladder
    miss: That one was a breadstick.
    clue: Snapped rungs, smelling faintly of bread
    rumour: Half the rungs on the stamped ladder really are not steps.
    lie: The warnings on the stamped ladder are only there for the lawyers.

  - id: low-wire
    title: The Low Wire
    hazard: falling
    difficulty: easy
    setting: tightrope
    text: Built for an acrobat who had lost his nerve, this tightrope crosses a pit one yard deep. He stood at this end for years. The rope has caught his trembling.
    short: Walk a low tightrope that trembles with nerves.
    damage:
      - He dropped his juggling knives down there.
      - The rope flinches at every step, and lashes you like a cheese wire.
    trait:
      - A drum roll starts, then loses interest.
      - Posters go up everywhere, billing you as the Astonishing Plummet.
    monster: <A monster> waits mid-rope
    miss: The rope sees you coming and ducks.
    clue: A spangled suit, neatly folded
    rumour: The low tightrope shakes worse than the people on it.
    lie: The low tightrope is so near the ground that it never wobbles.

  - id: knights-move
    title: Knight's Move
    hazard: falling
    difficulty: easy
    setting: pillars
    text: Half the squares of this huge chessboard have sunk, leaving waist-high stumps. You have been handed a horse's head. Hop across, two forward and one sideways, changing direction in mid-air.
    short: Hop across a sunken chessboard, turning corners in mid-air.
    damage:
      - Captured pawns lie below, with their little spears.
      - A marble castle sweeps each row as you land, and takes everyone in passing.
    trait:
      - A voice overhead calls you a necessary sacrifice.
      - Your crossing enters the chess books as a famous blunder, with two question marks.
    monster: <A monster> is playing black
    miss: You manage the two forward.
    clue: A chequered floor, and a slow clock
    rumour: The sunken chessboard can only be crossed the way a knight moves.
    lie: You can cross the big chessboard in a straight line, like a rook.

  - id: higher-higher
    title: Higher, Higher
    hazard: falling
    difficulty: easy
    setting: trapeze
    text: A child's swing hangs over a shallow pit, moving by itself. Ride it across and jump off. It has gone over the bar before, and longs to again.
    short: Jump from a swing that wants to go over the bar.
    damage:
      - The seat comes back for your teeth.
      - The chains pinch every finger, and a good jump ends in the wall.
    trait:
      - You look round for somebody to push you.
      - You wedge in the seat, and must wear it until you find a discreet carpenter.
    monster: <A monster> demands the next go
    miss: You let go on the backswing.
    clue: A creak, a creak, a longer creak
    rumour: The old swing goes by itself, and does not know when to stop.
    lie: The old swing only moves in the draught.

  - id: lovers-windowsill
    title: The Lovers' Windowsill
    hazard: falling
    difficulty: easy
    setting: ledge
    tags: [romance]
    text: So many lovers have hidden on this ground-floor ledge that it has worn to a sliver. Edge along it to the next window, above a resigned flower bed.
    short: Edge along a low ledge worn thin by hiding lovers.
    damage:
      - The husband has planted roses.
      - Every sash window along the way slams on your fingers, out of habit.
    trait:
      - A wife looks out, sees you, and says "No".
      - You are named in nine divorces, and laughed out of each as implausible.
    monster: <A monster> is already hiding there
    miss: You add one more person-shaped dent to the begonias.
    clue: Single boots, dropped in haste
    rumour: The lovers' ledge has worn down to about an inch.
    lie: The lovers' ledge is wide enough for two, and a picnic.

  - id: to-let-underside-of-bridge
    title: To Let, Underside of Bridge
    hazard: falling
    difficulty: easy
    setting: bridge
    text: The troll moved out, and it turns out he had been holding the bridge up. It sags across a dry, shallow ditch, shedding slats. Trip-trap over, lightly.
    short: Cross a low, rotten bridge that has lost its troll.
    damage:
      - He left a lifetime of goat horns below.
      - Each slat flips up nail first, and the ditch is full of goat horns.
    trait:
      - Passers-by assume you are the new troll.
      - You look so right under there that the troll's post is forwarded to you.
    monster: <A monster> is viewing the property
    miss: Trip, trap, trip.
    clue: An agent's board, chewed by goats
    rumour: That little bridge has had nothing holding it up since the troll left.
    lie: The little bridge is quite safe now that the troll has gone.

  - id: giants-washing-line
    title: The Giant's Washing Line
    hazard: falling
    difficulty: difficult
    setting: tightrope
    text: A washing line crosses the gulf, eighty feet up, hung with a giant's wet socks. Walk along it and climb over the pegs. It is a good drying day.
    short: Walk a giant's washing line in a stiff breeze.
    damage:
      - The pegs bite like bear traps.
      - Wet socks swing round like sandbags, and not one of them misses.
    trait:
      - You fall into a sock and need shaking out.
      - The giant's child keeps you a while as a doll. The name Mrs Peggy sticks.
    monster: <A monster> hangs pegged ahead
    miss: A vest fills with wind and takes you with it.
    clue: Huge, damp flapping
    rumour: The giant's washing line is eighty feet up and never still.
    lie: The giant only hangs out washing on dead calm days.

  - id: grandmother-made-it-herself
    title: Grandmother Made It Herself
    hazard: falling
    difficulty: difficult
    setting: bridge
    text: Grandmother knitted this bridge for you, over a sixty-foot drop, guessing at the size. A loose end has caught on your belt. Every step unravels a row.
    short: Cross a high knitted bridge as it unravels.
    damage:
      - She left the needles in.
      - She used wire wool, for warmth. Crossing takes the skin off hands and knees.
    trait:
      - Your baby name is worked into the pattern.
      - You land in the matching jumper, and must wear it for life or hurt her.
    monster: <A monster> toys with the wool
    miss: You find the dropped stitch, and are dropped.
    clue: Lavender, and a strand of wool
    rumour: The knitted bridge is all one thread, and the end is loose.
    lie: The knitted bridge was cast off properly and cannot run.

  - id: second-hand-rainbow
    title: A Rainbow, Second Hand
    hazard: falling
    difficulty: difficult
    setting: bridge
    text: A used rainbow has been roped across the gorge, eighty feet up. Six of the colours are worn through. Walk on the indigo, if you can tell which that is.
    short: Cross a high, worn-out rainbow. Only the indigo will bear you.
    damage:
      - Smashed crocks lie below, long since looted.
      - The colours have frayed into wires, and every one has a turn at your shins.
    trait:
      - The rainbow goes a little grey around you.
      - You leave a dingy eighth stripe. Children learn your name straight after violet.
    monster: <A monster> slides down the arch
    miss: That was violet.
    clue: A faded glow, smelling of drizzle
    rumour: Only the indigo stripe of the old rainbow will take any weight.
    lie: Keep to the red on the old rainbow. It wears best.

  - id: left-a-bit
    title: Left a Bit
    hazard: falling
    difficulty: difficult
    setting: stairs
    text: Removal men abandoned <a scene-furniture> at the top of these two hundred steep, railless steps. You must squeeze past and go down first. Behind you, something shifts.
    short: Descend two hundred steps ahead of <a scene-furniture>.
    damage:
      - The rest of the load was cutlery.
      - The <scene-furniture> overtakes everyone sooner or later, and does not go round.
    trait:
      - You are labelled "Sundries" on the way past.
      - You are delivered to the wrong house, and returned as not worth keeping.
    monster: <A monster> takes the heavy end
    miss: You and the <scene-furniture> take turns being on top.
    clue: Scraped paint and a dropped sandwich
    rumour: There is <a scene-furniture> balanced at the top of the long stairs.
    lie: The removal men left the long stairs completely clear.

  - id: dont-look-down
    title: Don't Look Down
    hazard: falling
    difficulty: difficult
    setting: chasm
    text: You can walk on the air across this sixty-foot chasm, so long as you do not look down. Something truly fascinating has been left at the bottom.
    short: Walk across thin air without looking down.
    damage:
      - The fascinating thing has prongs.
      - To keep chins up, hooks are provided. They go under the chin.
    trait:
      - You hang there first, long enough to wave.
      - Your outline stays in the floor below, so exact that acquaintances recognise it.
    monster: <A monster> keeps pointing downwards
    miss: You only glance. It was not even that interesting.
    clue: Footprints continuing past the edge
    rumour: The air over the chasm holds you up until you look down.
    lie: Watch your feet carefully over the chasm and you will be fine.

  - id: chalk-ledge
    title: Drawn in Chalk
    hazard: falling
    difficulty: difficult
    setting: ledge
    text: The builders drew a ledge on this wall, fifty feet up, to show where one should go. It is beautifully shaded. Edge along it. Your back is rubbing it out.
    short: Edge along a high ledge that is only drawn in chalk.
    damage:
      - The rocks below were finished first, in rock.
      - The draughtsman left his pins in the wall, all the way along, at kidney height.
    trait:
      - An arrow appears, labelling you "existing damage".
      - Your outline is added to the plans, spreadeagled, to show scale in every future accident.
    monster: <A monster> follows with a duster
    miss: You reach the part that is only dotted.
    clue: Chalk dust, and the words "ledge here"
    rumour: The high ledge is only drawn on, and it smudges.
    lie: The builders came back and put in a real ledge, with a rail.

  - id: social-ladder
    title: The Social Ladder
    hazard: falling
    difficulty: difficult
    setting: ladder
    text: This ladder is a hundred feet tall, and each rung is a little better bred than the last. Climb it. The upper ones would rather snap than be touched.
    short: Climb a tall ladder whose upper rungs are snobs.
    damage:
      - The best rungs cut you dead, with edges.
      - Boots come down from above on every knuckle. That is how the ladder works.
    trait:
      - Your accent changes as you climb, and everyone notices.
      - On the way down you pass everyone you snubbed. They have all kept notes.
    monster: <A monster> climbs over you
    miss: You say "serviette", and a rung gives way.
    clue: Calling cards, fluttering from above
    rumour: The top rungs of the tall ladder will not bear common people.
    lie: Anyone can reach the top of the tall ladder through hard work.

  - id: nine-floors-of-banister
    title: Nine Floors of Banister
    hazard: falling
    difficulty: difficult
    setting: slide
    text: The stairs have rotted away, leaving nine spiralling floors of beautifully waxed banister. Slide down and hold on through the bends. Your nanny said this would happen.
    short: Ride nine floors of banister with no stairs.
    damage:
      - There is a carved pineapple at the bottom.
      - There is a carved pineapple on every landing, and no way round any of them.
    trait:
      - The seat of your trousers lasts three floors.
      - You arrive with your trousers worn through, in front of the nanny. She says nothing.
    monster: <A monster> slides close behind
    miss: The banister turns left. You had not been told.
    clue: A rising "wheee", cut short
    rumour: Only the banister is left of the great staircase, all nine floors.
    lie: The great staircase is sound, if you keep hold of the banister.

  - id: house-of-cards
    title: A House of Cards
    hazard: falling
    difficulty: difficult
    setting: stack
    text: A prisoner with a life sentence built this house of cards, seventy feet high, to reach the skylight. He was pardoned with one card to go. Climb it. Breathe sideways.
    short: Climb a prisoner's seventy-foot house of cards to the skylight.
    damage:
      - Every edge gives a paper cut like a sabre.
      - The spades and clubs are real, and drop out on whoever is below.
    trait:
      - The queens exchange looks as you pass.
      - From now on, every pack printed has your face on the joker.
    monster: <A monster> tugs a bottom card
    miss: You are shuffled, cut, and dealt across the floor.
    clue: A notice begging you not to slam
    rumour: The prisoner's house of cards reaches the skylight, so long as nobody sneezes.
    lie: The prisoner glued every card in his tower. It's as firm as brick.

  - id: swashbucklers-chandelier
    title: The Swashbuckler's Chandelier
    hazard: falling
    difficulty: difficult
    setting: swing
    text: Every duellist for a century has swung across this lofty hall on the same chandelier. It hangs by one screw. You can see the screw turning as you wait.
    short: Swing across a lofty hall on a one-screw chandelier.
    damage:
      - The crystals come down like daggers.
      - The swing ends, by tradition, through a closed window. That is if it works.
    trait:
      - Your witty remark comes out as "Nyaa".
      - You stop dead in the middle, revolving, and light a whole season's dances.
    monster: <A monster> swings the other way
    miss: You are still holding the chandelier. The ceiling is not.
    clue: Tinkling, and a trickle of plaster
    rumour: The duellists' chandelier is down to its last screw.
    lie: The duellists' chandelier has never let anyone down, and never will.

  - id: machine-that-winds-itself
    title: The Machine That Winds Itself
    hazard: falling
    difficulty: difficult
    setting: gears
    text: These slow, house-high cogs exist to wind the spring that turns them. Ride them upwards, stepping from tooth to tooth over a long drop. They achieve nothing else.
    short: Ride huge, pointless cogs up over a long drop.
    damage:
      - The teeth meet more often than you'd like.
      - Every handhold passes through another cog. The machine is oiled by visitors.
    trait:
      - You envy the machine its sense of purpose.
      - Your clothes are wound in and displayed, passing the village window every hour.
    monster: <A monster> rides the next cog
    miss: You stay on one tooth too long, and it becomes a ceiling.
    clue: A smug, steady ticking
    rumour: The great cogs do nothing but turn, and the door is above them.
    lie: The great cogs stop for lunch, and you can climb them like stairs.

  - id: not-quite-touching
    title: Not Quite Touching
    hazard: falling
    difficulty: difficult
    setting: pillars
    text: After a million years, each of these sixty-foot stalagmites has nearly reached its stalactite. Leap from tip to wet tip, through the gaps. Try not to come between them.
    short: Leap between the wet tips of sixty-foot stalagmites.
    damage:
      - The younger ones wait below, still pointed.
      - Each pair chooses your moment of landing to meet at last.
    trait:
      - The cave drips on you, and only you.
      - You snap one off an inch short. Guides will name you to every party.
    monster: <A monster> hangs among the points
    miss: You undo nine thousand years on the way down, with your chin.
    clue: A drip, and a patient silence
    rumour: The tall stalagmites must be jumped, and each tip is wet.
    lie: The stalagmites joined up long ago, and make a fine colonnade.

  - id: maximum-load-one-ham
    title: Maximum Load One Ham
    hazard: falling
    difficulty: difficult
    setting: lift
    text: The only way down this ninety-foot shaft is the kitchen hoist. You lower yourself in a wicker basket, on a rope rated for one ham. Think light thoughts.
    short: Descend in a basket rated for one ham.
    damage:
      - Meat hooks line the shaft.
      - The counterweight, a frozen ham, meets every passenger halfway.
    trait:
      - A dial announces your weight in hams.
      - Your weight in hams is posted in the market, and updated weekly.
    monster: <A monster> squeezes in too
    miss: The rope parts strand by strand, one for each ham you are over.
    clue: A creaking pulley and cloves
    rumour: The kitchen hoist will carry one ham and no more.
    lie: The kitchen hoist once took a whole ox, and the cook.

  - id: lunch-on-the-girder
    title: Lunch on the Girder
    hazard: falling
    difficulty: difficult
    setting: plank
    text: The builders put up one beam, two hundred feet high and four inches wide, ate lunch on it and left. Walk its length. They were careless with the butter.
    short: Walk a narrow, buttered beam two hundred feet up.
    damage:
      - Their dropped tools stand upright far below.
      - Nails stick up all along the beam. They are the only grip there is.
    trait:
      - You end up hugging the beam and inching.
      - A picture of you clinging there, weeping, will hang in every barber's shop.
    monster: <A monster> unpacks a sandwich midway
    miss: You fall, like everything else here, buttered side down.
    clue: A crust, falling from very high
    rumour: The builders' high beam is greasy with old lunches.
    lie: The builders' high beam has a handrail and a good rough surface.

  - id: long-way-down
    title: The Long Way Down
    hazard: falling
    difficulty: awesome
    setting: chasm
    text: People who miss this jump have time to scream, stop, marry and raise children, who have never known a floor. The far side is thirty feet off. Run.
    short: Jump a chasm so deep that families live in the fall.
    damage:
      - There is a bottom. The grandchildren find it.
      - The far edge is broken flint, and the very best jump meets it chest first.
    trait:
      - The falling community finds you rather dull.
      - Generations born in mid-air will be told about your jump, to make them feel lucky.
    monster: <A monster> plummets companionably nearby
    miss: You are handed a casserole by the people falling next door.
    clue: Faint screaming, and a fainter lullaby
    rumour: There are families in the great chasm who have been falling for generations.
    lie: The great chasm looks worse than it is. You land almost at once.

  - id: musical-box
    title: Inside the Musical Box
    hazard: falling
    difficulty: awesome
    setting: gears
    text: A titan's musical box, a mile tall, is playing a lullaby. Climb down its whirling drum from pin to pin, above the mainspring. The fast part is coming up.
    short: Climb down the whirling works of a titan's mile-high musical box.
    damage:
      - The steel comb plucks whatever is on a pin.
      - Every note goes through you like a thrown gate, and there are nine verses.
    trait:
      - The ballerina on top averts her eyes.
      - You put one wrong note in the tune. Every baby alive wakes, and knows who.
    monster: <A monster> revolves in a tutu
    miss: You are plucked, and come out as a high, brief F sharp.
    clue: A tinkle that shakes the mountain
    rumour: The titan's musical box is a mile deep, and never runs down.
    lie: The great musical box stops whenever its lid is shut.

  - id: trapdoor-makers-funeral
    title: The Trapdoor Maker's Funeral
    hazard: falling
    difficulty: awesome
    setting: trapdoor
    text: His apprentices built his tomb. The floor is a trapdoor, opening on to a trapdoor, and so on for three hundred storeys, each one faster. Cross to pay your respects.
    short: Cross a trapdoor above three hundred more trapdoors.
    damage:
      - Every tenth one sticks.
      - Each flap swings back like a bat. The top one gets even those who jump.
    trait:
      - You say "phew" on every single one.
      - Your three hundred yelps form a tune. It is whistled behind you for life.
    monster: <A monster> mourns by the lever
    miss: Click, drop, click, drop, click, drop, for most of the afternoon.
    clue: A wreath, vanishing through the floor
    rumour: The trapdoor maker's tomb goes down three hundred floors, one at a time.
    lie: The trapdoor maker asked for a plain, solid floor on his tomb.

  - id: ladder-to-the-moon
    title: The Ladder to the Moon
    hazard: falling
    difficulty: awesome
    setting: ladder
    text: It was leaned against the moon, and the moon has moved. Nine miles of rotten ladder have just begun to tip. Climb to the hatch before it passes.
    short: Climb a nine-mile ladder as it topples.
    damage:
      - The upper rungs are jagged with ice.
      - Small stars are caught among the rungs, and go into your hands like burrs.
    trait:
      - Children far below make wishes on you.
      - You cross the moon's face, legs going. Poets everywhere lose their thread, and blame you.
    monster: <A monster> climbs down towards you
    miss: You cross the night sky from east to west, shouting.
    clue: A cold rung, dusted with silver
    rumour: The moon has moved, and the great ladder is leaning on nothing.
    lie: The great ladder is tied firmly to the moon.

  - id: express-to-the-ground
    title: Express to the Ground
    hazard: falling
    difficulty: awesome
    setting: lift
    text: The inventor of this lift solved going down. The basket hangs over two miles of nothing, by one hair of rope. Step off smartly as your floor goes past.
    short: Step out of a lift falling two miles.
    damage:
      - The brake is a spike, at the bottom.
      - Those who do get off keep their speed, and the corridor ends in a wall.
    trait:
      - Soothing music plays under your screaming.
      - Your hair goes straight up and stays. It will enter rooms as a warning.
    monster: <A monster> asks which floor
    miss: You hold the door for somebody, and that was your floor.
    clue: A ding, far below, then silence
    rumour: The inventor's lift does two miles without stopping, once.
    lie: The inventor's lift stops gently at every floor.

  - id: line-with-no-width
    title: A Line With No Width
    hazard: falling
    difficulty: awesome
    setting: tightrope
    text: A geometer has stretched a perfect line across a bottomless gulf. It is a mile long and has no width whatsoever. Walk it. The gale is merely practical.
    short: Walk a mile-long line of no width, in a gale.
    damage:
      - A line with no width is very sharp.
      - The line slices through boots and whatever is in them, all the way across.
    trait:
      - A diagram below marks you as "obtuse".
      - Schoolchildren will calculate your fall for ever, from a drawing with your ears.
    monster: <A monster> approaches along the line
    miss: You describe a perfect parabola, though not in words.
    clue: A thin hum, and chalk dust
    rumour: The geometer's tightrope is a mile long and has no width at all.
    lie: The geometer's tightrope is wider than it looks.

  - id: avalanche-school
    title: Avalanche School
    hazard: falling
    difficulty: awesome
    setting: slide
    text: Avalanches are trained on this slope, four miles of sheer, looping ice ending in a leap across the void. Several have refused. You have been given a tray.
    short: Ride a tray down a slope that frightens avalanches.
    damage:
      - The bends are banked with broken icicles.
      - The tray wears through in the first mile. There are three more.
    trait:
      - Your scream arrives a minute after you do.
      - Yodellers pick up your scream, and pass it from valley to valley for ever.
    monster: <A monster> shares your tray
    miss: The tray makes the jump beautifully.
    clue: A heap of snow, trembling
    rumour: Even avalanches will not go down the ice slope.
    lie: The ice slope levels out gently, just round the first bend.

  - id: spare-sky
    title: The Spare Sky
    hazard: falling
    difficulty: awesome
    setting: pillars
    text: The sky was put away down here, upside down. Leap across it on crumbling columns, each a cart's length apart. Miss, and you fall past the clouds, then the stars.
    short: Leap between crumbling columns above an endless sky.
    damage:
      - The stars have all five points.
      - Hail blasts up from below, and lightning finds whoever is standing on something.
    trait:
      - Passing geese rearrange themselves to avoid you.
      - You become a minor comet, returning every year to be seen with your mouth open.
    monster: <A monster> waits three columns out
    miss: You dwindle, and after a while you twinkle.
    clue: Daylight coming up through the floor
    rumour: They keep a spare sky in there, and you can fall into it.
    lie: The clouds below the columns are soft, and will hold you.
