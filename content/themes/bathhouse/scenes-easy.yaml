scenes:
  - id: footbath
    title: Kindly Rinse Your Feet
    hazard: drowning
    difficulty: easy
    setting: pool
    text: All guests must pass through the footbath. Owing to a little subsidence, it is now nine feet deep. Please keep walking. Your feet will be wonderfully clean.
    short: Cross a footbath that has subsided to nine feet deep.
    damage:
      - Lost toenails drift about, sharp as fish hooks.
      - The disinfectant has never been diluted. Even the briskest guest leaves a skin behind.
    trait:
      - Your feet turn the water a public brown.
      - Your feet turn the water black. A cast of them will be toured round schools.
    monster: <A monster> paddles over
    miss: You stride on with dignity until only your hat is crossing.
    clue: Wet footprints, going in only
    rumour: The bathhouse footbath would cover a man on a horse.
    lie: The footbath barely wets your ankles. Leave your armour on.
  - id: asses-milk
    title: Milk of Four Hundred Asses
    hazard: drowning
    difficulty: easy
    setting: vat
    text: Bathe as empresses bathed! Swim our great cauldron of asses' milk, drawn fresh on opening day. Should the skin close over your head, simply ask for a spoon.
    short: Swim a cauldron of elderly milk before the skin closes over.
    damage:
      - Bergs of hard cheese grind together around you.
      - Bergs of hard cheese crush the slow. The rind grates everyone else.
    trait:
      - You come up with an unshakeable white moustache.
      - The smell ripens with you. For life, cheesemongers will stop you and guess the region.
    monster: <A monster> bobs among the curds
    miss: The skin seals above you, showing a perfect impression of your face.
    clue: A sour breeze and tiny horseshoes
    rumour: They have not changed the bathhouse milk since opening day.
    lie: The milk bath has set solid. You can stroll across.
  - id: lost-property
    title: Lost Property
    hazard: drowning
    difficulty: easy
    setting: flood
    text: Mislaid something? It is here, in our cloakroom, under water to the ceiling. Swim for the far hatch through a gentle shoal of <bath-relic>. We miss their owners.
    short: Swim the flooded cloakroom, through a shoal of <bath-relic>.
    damage:
      - Hatpins hang in the water at eye level.
      - Umbrellas snap open in your ribs, and the only handholds are hatpins.
    trait:
      - You drift past, labelled UNCLAIMED.
      - You are labelled UNCLAIMED. Your family is written to, and replies that this is correct.
    monster: <A monster> floats among the coats
    miss: You are handed a ticket, and hung on peg two hundred.
    clue: Cloakroom tickets seeping under a door
    rumour: The bathhouse cloakroom is flooded to the ceiling and full of <bath-relic>.
    lie: The cloakroom stayed bone dry, and every pocket has money in it.
  - id: taking-the-waters
    title: Taking the Waters
    hazard: drowning
    difficulty: easy
    setting: well
    text: Our famous spring cures gout, gloom and ambition. The bucket has retired, so guests now descend the well and swim out underneath. That taste of egg is health.
    short: Dive down the eggy healing well and swim out underneath.
    damage:
      - Abandoned crutches jut from the walls, splintered.
      - Every ailment ever cured here is still in the water. You catch several.
    trait:
      - The water cures you of your one charm.
      - The water cures your personality. Friends will always say how much better you are now.
    monster: <A monster> soaks at the bottom
    miss: You take far more of the waters than the recommended glass.
    clue: A medicinal stench of egg
    rumour: The way past the healing well is down it and under.
    lie: There's a good stout bucket at the healing well. Ride it down dry.
  - id: cold-plunge
    tags: [confinement]
    title: Bracing!
    hazard: drowning
    difficulty: easy
    setting: ice
    text: Nothing wakes you up like our cold plunge. Drop through this hole in the ice and surface at the other. There was certainly another when we printed this.
    short: Swim under the ice and find the other hole.
    damage:
      - Icicles grow downward, and comb you thoroughly.
      - Icicles rake your back, and whatever touches the exit rail stays on it.
    trait:
      - You shriek at a pitch that loosens tiles.
      - Your shriek freezes in mid-air. It is kept, and thawed out at parties.
    monster: <A monster> looms beneath the ice
    miss: You slide by under everyone's boots, knocking.
    clue: Frost on a pair of slippers
    rumour: The cold plunge has iced over. You must swim underneath.
    lie: The cold plunge thawed years ago. It's like tea now.
  - id: swan-boat
    title: A Turn About the Lagoon
    hazard: drowning
    difficulty: easy
    setting: boat
    text: Glide across our indoor lagoon aboard a graceful plaster swan. You may notice the swan softening. You may notice that you are holding its head. Do sit back.
    short: Cross the lagoon in a plaster swan that is dissolving.
    damage:
      - Rusty wire ribs poke up through the seat.
      - The swan's wire skeleton snaps shut on its passengers, wherever they get off.
    trait:
      - The swan honks your weight as you board.
      - A souvenir portrait shows you shoving friends off the swan. It sells in thousands.
    monster: <A monster> shares your seat
    miss: You go down seated, in a spreading white cloud.
    clue: A plaster beak in a puddle
    rumour: The swan boats on the indoor lagoon dissolve in water.
    lie: The bathhouse swan boats were built for the navy, and have seen action.
  - id: cherub-fountain
    title: Our Little Welcomers
    hazard: drowning
    difficulty: easy
    setting: fountain
    text: Wade the deep, calm basin of our lobby fountain, where sixty marble cherubs dribble scented water into any mouth that opens. Please do not gasp at the architecture.
    short: Wade the neck-deep lobby fountain with your mouth shut.
    damage:
      - Cherubs keep coming loose, at thirty pounds each.
      - Loose cherubs drop on the slow. The basin bristles with their little bronze arrows.
    trait:
      - The ugliest cherub has exactly your face.
      - The ugliest cherub has your face, and your name, and predates you by a century.
    monster: <A monster> poses on top
    miss: You admire the ceiling, and are filled like a jug.
    clue: Trickling, and a whiff of <bath-scent>
    rumour: Keep your mouth shut in the lobby fountain. The cherubs pour straight in.
    lie: The lobby fountain ran dry, and the wishing coins are lying there.
  - id: shared-water
    title: Economy Class
    hazard: drowning
    difficulty: easy
    setting: barrel
    text: Why pay for new water? Our economy cask has been enjoyed by nine thousand guests, including <a bath-worthy>. Duck down through the grey and leave by the bunghole.
    short: Dive through a cask of much-used bathwater to the bunghole.
    damage:
      - Nine thousand guests have dropped their razors.
      - Dropped razors line the bottom, and the bunghole is two sizes smaller than you.
    trait:
      - After you, they finally change the water.
      - After you, they finally change the water. A plaque records the date and your name.
    monster: <A monster> is next in
    miss: You inhale, and learn a great deal about the previous guests.
    clue: A grey tidemark along the wall
    rumour: Nine thousand people have washed in the economy cask, in the same water.
    lie: The economy cask is filled fresh each morning with mountain rain.
  - id: robe
    title: One Size Fits All
    hazard: drowning
    difficulty: easy
    setting: pool
    text: A robe settles on your shoulders, with our compliments. It is the most absorbent garment ever woven and can hold a ton of water. Now, across the pool.
    short: Swim the pool in a robe that absorbs a ton.
    damage:
      - The belt shrinks when wet, and ribs creak.
      - The belt shrinks until ribs crack, and the monogram is sewn straight through you.
    trait:
      - Your robe is a child's, with a duckling hood.
      - Your robe's duckling hood never comes off. You will be sentenced in it one day.
    monster: <A monster> holds your hem
    miss: You swell into a vast white dumpling and go under.
    clue: Rows of warm, empty coat hooks
    rumour: The free bathhouse robes soak up a ton of water apiece.
    lie: Take the free robe at the baths. It floats like cork.
  - id: cucumber
    title: Rest Those Tired Eyes
    hazard: drowning
    difficulty: easy
    setting: flood
    text: Two slices of cucumber attach themselves to your eyelids. Now feel your way across the Quiet Lounge, flooded to the cornice for your peace. Isn't it quiet? Isn't it?
    short: Cross the flooded lounge with cucumber stuck over your eyes.
    damage:
      - Every glass table is at shin height.
      - You find each broken glass table by touch. The cucumber was pickled in chillies.
    trait:
      - Each bubble you release is loudly shushed.
      - The shushing follows you out, and resumes whenever you begin an anecdote.
    monster: <A monster> reclines somewhere close
    miss: You swim confidently into a cupboard and shut the door.
    clue: Total silence, smelling of salad
    rumour: You cross the Quiet Lounge underwater, blinded by cucumber.
    lie: The Quiet Lounge is a dry, safe spot for a nap.
  - id: float-tank
    tags: [confinement]
    title: Become Nothing
    hazard: drowning
    difficulty: easy
    setting: vat
    text: It is impossible to sink in our celebrated salt tub. The salt has been repossessed. Paddle across in the warm dark, and try to feel it is still impossible.
    short: Paddle across the unsinkable salt tub. The salt was repossessed.
    damage:
      - The iron lid drops at restful intervals.
      - The iron lid slams on every head, once to relax it and once for luck.
    trait:
      - Alone with your thoughts, you find only two.
      - Your innermost thought echoes round the tub. It concerns pie. There is nothing beneath it.
    monster: <A monster> drifts against you
    miss: You lie back, let go of everything, and hit the bottom.
    clue: Empty salt sacks, neatly folded
    rumour: The bailiffs took the salt out of the floating tub.
    lie: You cannot sink in the salt tub. Just lie back.
  - id: compliments
    title: But You Look So Well
    hazard: drowning
    difficulty: easy
    figurative: praise
    setting: tears
    text: Compliments drip from the ceiling. Such <bath-flaw>! Surely you have been painted? The praise pools and rises warmly past your chin. Wade out without believing a word.
    short: Wade through rising flattery without swallowing any.
    trait:
      - For your turn, the ceiling manages "punctual".
      - The ceiling considers you at length and offers "tall-ish". It goes on your gravestone.
    monster: <A monster> laps up the praise
    miss: You open your mouth to say "Do go on", and it does.
    clue: A murmur of "Oh, stunning"
    rumour: One bathhouse ceiling flatters people until they go under.
    lie: The talking ceiling at the baths gives only its honest opinion.
  - id: gin-cleanse
    title: The Juniper Cleanse
    hazard: drowning
    difficulty: easy
    alcohol: true
    tags: [alcohol]
    setting: tavern
    text: Our physicians prescribe a pure botanical infusion, taken chin-deep with ice and lemon. The door lies at the bottom of the glass. Drink down to it. Feel the toxins arrive.
    short: Drink your way down a giant medicinal gin to the door.
    trait:
      - You weep, and confide in the lemon.
      - You tell the lemon it is your only friend. The lemon never writes.
    monster: <A monster> rides an ice cube
    miss: You slip under the lemon slice and cannot lift it.
    clue: Clinking ice and a sting of juniper
    rumour: The bathhouse herbal cleanse is neat gin, and you must finish it.
    lie: The Juniper Cleanse is only tea. It clears the head.
  - id: soap
    title: Ninety-Nine Per Cent Pure
    hazard: falling
    difficulty: easy
    setting: slip
    text: Other establishments make do with marble. Our floor is solid soap, carved to resemble marble. Cross at your leisure. We have just misted it, because we heard you coming.
    short: Cross a freshly misted floor made of solid soap.
    damage:
      - The skirting board is pumice.
      - The walls are pumice, and the only way to stop is a wall.
    trait:
      - You finish in the splits, and something rips.
      - The soap keeps a perfect mould of your backside. It becomes our bestselling bar.
    monster: <A monster> skates by
    miss: You run on the spot for some time, then lie down abruptly.
    clue: One long skid, scented with <bath-scent>
    rumour: One whole floor at the baths is made of wet soap.
    lie: The soap room is bone dry. Best take it at a run.
  - id: towels
    title: Take One From the Top
    hazard: falling
    difficulty: easy
    setting: stack
    text: We have never stopped folding towels. Guests ceased, but towels did not. Climb ten soft, swaying feet to the fanlight, and please, please, if you can, use one.
    short: Climb a swaying pile of unused towels to the fanlight.
    damage:
      - The lower towels are starched to an edge.
      - Decades of starch have made every towel a slate. Climbing shreds you. Landing is worse.
    trait:
      - Everything you touch keeps a grubby handprint.
      - One towel takes a grimy print of your face, and is displayed as a warning.
    monster: <A monster> nests on top
    miss: You pull out the wrong flannel and ride the avalanche down.
    clue: Warm fluff blowing along the floor
    rumour: The bathhouse still folds towels. The pile is the only way up.
    lie: The bailiffs cleared out the towel room. You can walk straight through.
  - id: grand-entrance
    title: Making an Entrance
    hazard: falling
    difficulty: easy
    setting: stairs
    text: Descend our wet marble staircase as society did, chin up, eyes forward, in the backless slippers provided. Both are left feet. The banister is painted on the wall.
    short: Descend wet marble stairs in two left slippers. No banister.
    damage:
      - Loose brass stair rods stick up like skewers.
      - Stair rods spear the fallen, and the slippers are lined with carpet tacks.
    trait:
      - A voice announces you as "and others".
      - You are announced as "the drains person". Society will never know you as anything else.
    monster: <A monster> sweeps down behind
    miss: You reach graciously for the banister and arrive well before your slippers.
    clue: A heap of right slippers
    rumour: The banister on the grand staircase is only paint.
    lie: Hold the grand staircase's banister and you can't go wrong.
  - id: scales
    title: Your Ideal Weight
    hazard: falling
    difficulty: easy
    setting: trapdoor
    text: Step across our discreet weighing platform. Guests of the ideal weight pass onward. All others drop into the basement to reflect. The ideal weight was set using a heron.
    short: Cross a weighing trapdoor that opens for anything but a heron.
    damage:
      - The basement is where we keep the dumbbells.
      - Dumbbells wait below, and the counterweight swings through everybody at hip height.
    trait:
      - The scales sigh before you even step on.
      - The scales print a card reading your character. It is blank. Friends have it framed.
    monster: <A monster> watches the needle
    miss: You breathe in, stand on one leg, and vanish.
    clue: A ping, a creak, a distant thud
    rumour: The bathhouse scales drop anyone who outweighs a heron.
    lie: Take your boots off and the bathhouse scales will let you by.
  - id: massage-tables
    title: You Seem Tense
    hazard: falling
    difficulty: easy
    setting: pillars
    text: The floor of our massage hall is resting. Hop along the tables, each on its marble pedestal, each oiled nightly in case you visited. And here you are.
    short: Hop across a row of freshly oiled massage tables.
    damage:
      - Acupuncture needles lie below, all pointing up.
      - Needles wait below, and every table folds shut to crack your spine for you.
    trait:
      - Each landing releases tension, as a long parp.
      - Every landing releases a tremendous parp. In three villages, cattle look up.
    monster: <A monster> lies face down ahead
    miss: You land well, keep going, and leave by the face hole.
    clue: Almond oil creeping over the threshold
    rumour: The massage tables are still oiled every night, and the floor is gone.
    lie: The massage tables are dry as toast and give excellent footing.
  - id: reserved
    title: These Are All Taken
    hazard: falling
    difficulty: easy
    setting: ledge
    text: Every lounger on our sun terrace was reserved with a towel by a guest who has since died. We honour all reservations. Kindly edge past along the low, crumbling parapet.
    short: Edge along a low, crumbling parapet, past the reserved loungers.
    damage:
      - Below is our award-winning cactus border.
      - Cacti wait below, and deckchairs snap shut on every passing finger.
    trait:
      - One lounger is reserved for "anyone but them".
      - You brush a towel. Your name goes up in every resort on the coast.
    monster: <A monster> has the best lounger
    miss: You step back to avoid a towel, and there is no back.
    clue: Painted sunshine and mouldy deckchairs
    rumour: The sun terrace is fully booked by the dead. Use the parapet.
    lie: There's always a free lounger on the sun terrace.
  - id: steam-room
    title: Somewhere, a Step
    hazard: falling
    difficulty: easy
    setting: chasm
    text: Our steam is so rich that you cannot see your own waist. Somewhere ahead is a modest gap in the floor. We suggest jumping now. No. Now. Sorry, now.
    short: Jump a gap in the floor, somewhere in thick steam.
    damage:
      - The gap is lined with smashed tiles.
      - Smashed tiles line the gap, and a low pipe meets everyone who clears it.
    trait:
      - The steam parts to show you crawling.
      - You beg a coat stand to hold your hand. Everyone hears. Everyone does the voice.
    monster: <A monster> looms through the steam
    miss: A magnificent leap, landing just short of where the gap begins.
    clue: A wall of white steam
    rumour: There's a hole in the steam room floor, and you'll never see it.
    lie: The steam room has gone cold. You can see every tile.
  - id: mirror-plank
    title: From Every Angle
    hazard: falling
    difficulty: easy
    setting: plank
    text: Cross our sunken dressing room by the narrow bench. For your pleasure, mirrors show you thirty benches and thirty of you. Follow whichever seems to know the way.
    short: Cross a narrow bench among thirty reflections of it.
    damage:
      - The floor below is deep in broken mirror.
      - Mirrors burst as you pass. The lucky are merely sliced. The fallen are diced.
    trait:
      - You finally see the back of your head.
      - Your reflections confer and walk out. Mirrors now show a card reading BACK SOON.
    monster: <A monster> approaches in every mirror
    miss: You step firmly on to a reflection. Thirty people fall off.
    clue: Yourself, a long way off, looking ill
    rumour: Only one bench in the mirrored dressing room is real.
    lie: All the dressing room mirrors were sold. It's a plain, wide floor.
  - id: wig-line
    title: Hair by Appointment
    hazard: falling
    difficulty: easy
    setting: tightrope
    text: Nothing is wasted here. The rope across our sunken salon is plaited entirely from what we find in the plugholes. Walk it barefoot. It has just been conditioned.
    short: Walk a slippery tightrope plaited from plughole hair.
    damage:
      - The salon floor is where old scissors go.
      - Open scissors cover the floor, and the plait is full of hairpins.
    trait:
      - A static charge gives you a ridiculous quiff.
      - Damp hair takes root on your soles. You will need to part it every morning.
    monster: <A monster> hangs from the plait
    miss: You reach a split end, and one foot follows each half.
    clue: One long wet hair, across your mouth
    rumour: The rope over the salon is made of plughole hair.
    lie: The salon rope is best ship's hemp, and grips like tar.
  - id: toddler-slide
    title: Fun for Little Dukes
    hazard: falling
    difficulty: easy
    setting: slide
    text: The only way down is our nursery slide, shaped like a laughing trout. The splash pool has been sold. Brake before the lips. The laughing is just the pipes.
    short: Ride the trout slide, and stop before it ends in nothing.
    damage:
      - The sculptor gave the trout real teeth.
      - Every rivet stands proud, and you leave through a full set of real teeth.
    trait:
      - You hold your arms up to be caught.
      - You wedge halfway and need buttering. The nursery rhyme is out by spring.
    monster: <A monster> slides down after you
    miss: The trout spits you across a dry tiled floor.
    clue: Hollow, fishy laughter
    rumour: The children's trout slide ends in mid-air. They sold the pool.
    lie: The trout slide drops you into a lovely warm pool.
  - id: after-picture
    title: Meet the New You
    hazard: falling
    difficulty: easy
    figurative: in-love
    setting: heart
    text: Behold a portrait of yourself after our full course of treatments. Rested. Solvent. Such kind eyes. Walk past without falling hopelessly in love. We think it likes you.
    short: Pass a portrait of your improved self without falling in love.
    trait:
      - The portrait looks past you for someone better.
      - The portrait says it sees you as more of a Before. So does everyone, now.
    monster: <A monster> holds the frame
    miss: You go weak at the knees and start planning where it would hang.
    clue: Rosy light and a familiar profile
    rumour: A portrait at the baths shows you improved. People pine away for it.
    lie: The bathhouse portrait is hideous. Have a good long look.
    tags: [romance]
  - id: champagne-ladder
    title: A Glass on Arrival
    hazard: falling
    difficulty: easy
    alcohol: true
    tags: [alcohol]
    setting: ladder
    text: Welcome! On each rung of this stepladder stands a welcome drink, and there is no room for your foot until you finish it. You are welcome nineteen times.
    short: Climb a stepladder, draining the welcome drink on every rung.
    trait:
      - By rung six you are making a speech.
      - You give a speech on what you could have been. It gets printed on napkins.
    monster: <A monster> steadies the ladder
    miss: You raise a glass with each hand, leaving none for the ladder.
    clue: Corks popping, one by one
    rumour: The bathhouse stepladder has a drink on every rung, all compulsory.
    lie: The welcome drinks at the baths are only elderflower cordial.
  - id: bell-pull
    title: Let Yourself Go
    hazard: falling
    difficulty: easy
    setting: swing
    text: Swing across our shallow Pit of Repose by the tasselled bell pull. Unfortunately, pulling it orders a bath, and warm suds come down the rope. It is no trouble.
    short: Swing over a shallow pit on an increasingly soapy bell pull.
    damage:
      - The bath itself follows, in cast iron.
      - Every tug delivers a cast-iron tub, and the far wall is all coat hooks.
    trait:
      - A speaking tube asks if you need hoisting.
      - You dangle so long that you are dusted, and appear in the inventory.
    monster: <A monster> answers the bell
    miss: You slide slowly off the end with a squeak, holding the tassel.
    clue: A ding, then a splat
    rumour: Swing on the bathhouse bell pull and soap runs down it.
    lie: The big bell pull is connected to nothing. Swing all you like.
