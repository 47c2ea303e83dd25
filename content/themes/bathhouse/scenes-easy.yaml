scenes:
  - id: footbath
    title: Kindly Rinse Your Feet
    hazard: drowning
    difficulty: easy
    setting: pool
    props: [sock, chair]
    text: A footbath, subsided to nine feet deep, lies between you and the door. Rubber verruca socks are provided, and a chiropodist's chair that pumps up. Whatever happens, your feet will be wonderfully clean.
    short: A footbath, subsided to nine feet deep.
    ways:
      - knack: float
        text: Blown up, the verruca socks are buoyant. They are not new.
        short: inflatable verruca socks
        find: an inflatable rubber sock
      - knack: tinker
        text: Knock off the catch and the chair pumps to twelve feet.
        short: chiropodist's pump-up chair
    damage:
      - Lost toenails drift about, sharp as fish hooks.
      - The disinfectant has never been diluted. Whole skins float in it, like dropped stockings.
    insults:
      - Verruca. You hop, and tell everyone why.
      - Your feet squeak. Do the noise, every step.
    monster: <A monster> paddles over
    second_monster: <A monster> inspects your toes
    miss: You proceed with dignity until only your hat is crossing.
    drained: It is down to seven feet. A sign calls this the shallow end.
    flooded: Something has been emptied into it from above. Eleven feet now, and lumpy.
    clue: Rubber footprints, going in only
    rumour: The verruca socks at the footbath blow up like bladders.
    lie: The footbath barely wets your ankles. Leave your armour on.
  - id: asses-milk
    title: Milk of Four Hundred Asses
    hazard: drowning
    difficulty: easy
    setting: vat
    liquid: white
    props: [donkey, spoon]
    text: You must cross a deep cauldron of donkey's milk to the steps opposite. It was fresh on opening day, and has a skin. A twelve-foot spoon leans on the rim. One donkey is still swimming lengths.
    short: A deep cauldron of elderly milk, growing a skin.
    ways:
      - knack: beasts
        text: The donkey takes passengers, but only ever the opposite way.
        short: contrary swimming donkey
      - knack: heave
        text: Twelve feet of spoon can roll the skin back like carpet.
        short: twelve-foot spoon
        find: a tough sheet of milk skin
    damage:
      - Bergs of hard cheese grind together around you.
      - Bergs of hard cheese grind together, with a rind like a farrier's rasp.
    insults:
      - A milk moustache, for life. You twirl it.
      - You have ripened. Introduce yourself as a cheese.
    monster: <A monster> bobs among the curds
    second_monster: <A monster> skims off the cream
    miss: The skin seals above you, showing a perfect impression of your face.
    drained: The milk has sunk to just over your head, leaving terraces of cheese.
    flooded: The flood has got in under the skin, which is breathing.
    clue: A sour breeze and wet braying
    rumour: The donkey in the milk bath will carry you. Ask to go backwards.
    lie: The milk bath has set solid. You can stroll across.
  - id: lost-property
    title: Lost Property
    hazard: drowning
    difficulty: easy
    setting: flood
    props: [coat, hat]
    text: This cloakroom is flooded to the ceiling. A moving coat rail trundles underwater to the exit, through shoals of <bath-relic>. Our hatch will hand over anything that you claim to have lost. We miss the owners.
    short: A cloakroom flooded to the ceiling, with shoals of <bath-relic>.
    ways:
      - knack: charm
        text: Describe the diving helmet you lost. We long to believe you.
        short: a false claim
        find: somebody else's umbrella
      - knack: dig-in
        text: Whatever hangs on like a coat reaches the exit, eventually.
        short: trundling coat rail
    damage:
      - Hatpins hang in the water at eye level.
      - Umbrellas keep snapping open at rib height, and the only handholds are hatpins.
    insults:
      - Labelled UNCLAIMED. You ask strangers to take you home.
      - Somebody else's teeth got in. Talk round them.
    monster: <A monster> floats among the coats
    second_monster: <A monster> tries on the hats
    miss: You are handed a ticket, and hung on peg two hundred.
    drained: There is an inch of air at the ceiling now, mostly hats.
    flooded: More has poured in, and every coat is waving its arms.
    clue: Cloakroom tickets seeping under a door
    rumour: The flooded cloakroom hands over anything you claim to have lost.
    lie: The cloakroom stayed bone dry, and every pocket has money in it.
  - id: taking-the-waters
    title: Taking the Waters
    hazard: drowning
    difficulty: easy
    setting: well
    liquid: green
    props: [ear trumpet, crutch]
    text: The door is at the bottom of a deep green well, which cures gout, gloom and ambition. Grateful patients have left a heap of ear trumpets. Those big, slow, egg-flavoured bubbles are pure health.
    short: A deep, eggy healing well. The door is underneath.
    ways:
      - knack: tinker
        text: Forty ear trumpets, end to end, make a snorkel. Mind the wax.
        short: forty ear trumpets
        find: a waxy ear trumpet
      - knack: nerve
        text: Someone with nothing to lose could breathe those bubbles.
        short: breathable eggy bubbles
    damage:
      - Abandoned crutches jut from the walls, splintered.
      - Every ailment ever cured here is still in the water, and looking for work.
    insults:
      - Cured of charm. You say only true things.
      - Egg repeats on you, in the middle of sentences.
    monster: <A monster> soaks at the bottom
    second_monster: <A monster> gargles on the rim
    miss: You take far more of the waters than the recommended glass.
    drained: The well is half empty. Before the cure you'd have said half full.
    flooded: The well is brimming over with something that cures nothing.
    clue: A medicinal stench of egg
    rumour: You can breathe the healing well's bubbles. You won't want to.
    lie: There's a good stout bucket at the healing well. Ride it down dry.
  - id: cold-plunge
    tags: [confinement]
    title: Bracing!
    hazard: drowning
    difficulty: easy
    setting: ice
    props: [walrus, dumbbell]
    text: Our cold plunge is frozen over. You go in at this hole, swim under the ice, and look for another by the far door. A walrus lives here, and someone has left a dumbbell. There was certainly another hole once.
    short: A frozen plunge pool, with only one hole in sight.
    ways:
      - knack: beasts
        text: Comb the walrus's moustache and he shows you the other hole.
        short: vain resident walrus
        find: a walrus's moustache comb
      - knack: heave
        text: Swung from underneath, a dumbbell makes the brochure true.
        short: ice-breaking dumbbell
    damage:
      - Icicles grow downward, close-set as a comb.
      - Icicles grow downward, and the exit rail has several palms on it already.
    insults:
      - You shiver so hard that words come out sliced.
      - Your voice has gone up an octave, and stayed.
    monster: <A monster> looms beneath the ice
    second_monster: <A monster> waits at the hole
    miss: You slide by under everyone's boots, knocking.
    drained: The water has dropped, leaving a nose's worth of air under the ice.
    flooded: Your flood has been through, and frozen on as a second lid.
    clue: Frosted slippers and fishy breath
    rumour: The walrus in the cold plunge knows where the other hole is.
    lie: The cold plunge thawed years ago. It's like tea now.
  - id: swan-boat
    title: A Turn About the Lagoon
    hazard: drowning
    difficulty: easy
    setting: raft
    props: [swan, bathing cap]
    text: Your boat across our deep indoor lagoon is a plaster swan, and it is dissolving. The jetty is some way off. Aboard is a crate of bathing caps. Alongside is a real swan, gazing at yours. Do sit back.
    short: A deep lagoon, and a plaster swan that dissolves.
    ways:
      - knack: beasts
        text: The real swan is smitten, and would nudge yours anywhere.
        short: smitten real swan
      - knack: tinker
        text: Sixty bathing caps will waterproof the hull, with rubber daisies.
        short: crate of bathing caps
        find: a rubber cap with daisies
    damage:
      - Rusty wire ribs poke up through the seat.
      - Under the plaster is a wire skeleton, sprung like a mantrap.
    insults:
      - You honk when frightened. You are frightened.
      - Plaster has set your arms out like wings.
    monster: <A monster> shares your seat
    second_monster: <A monster> follows in a duck
    miss: You go down in a spreading white cloud, holding its head.
    drained: The lagoon has shrunk. All round it lie the necks of earlier swans.
    flooded: A wave has been through. Your swan has already lost its expression.
    clue: A plaster beak in a puddle
    rumour: A real swan dotes on the lagoon's plaster one, and pushes it about.
    lie: The bathhouse swan boats were built for the navy, and have seen action.
  - id: cherub-fountain
    title: Our Little Welcomers
    hazard: drowning
    difficulty: easy
    setting: spout
    props: [cherub]
    text: You must wade across a chin-deep fountain to the lobby stairs. Sixty marble cherubs take turns to spout into any mouth that opens. Carved grapes run right round the wall. Please do not gasp at the architecture.
    short: A chin-deep fountain, where cherubs fill any open mouth.
    ways:
      - knack: dodge
        text: The cherubs spout in waltz time. Every third beat is dry.
        short: dribbles in waltz time
      - knack: climb
        text: Marble grapes go right round the wall. Some are only soap.
        short: frieze of grapes
        find: a bunch of soap grapes
    damage:
      - Cherubs keep coming loose, at thirty pounds each.
      - Loose cherubs keep dropping in, and the basin bristles with their little bronze arrows.
    insults:
      - Full to the brim. You gargle your words.
      - You stand like a cherub, one leg out behind.
    monster: <A monster> poses on top
    second_monster: <A monster> fishes out the pennies
    miss: You admire the ceiling, and are filled like a jug.
    drained: It is down to the chest, so the cherubs have redoubled their efforts.
    flooded: The cherubs are spouting something new from upstairs, and look as surprised as you.
    clue: Trickling, in waltz time
    rumour: The cherubs in the lobby fountain leave off on every third beat.
    lie: The lobby fountain ran dry, and the wishing coins are lying there.
  - id: shared-water
    title: Economy Class
    hazard: drowning
    difficulty: easy
    setting: barrel
    liquid: grey
    props: [barrel, scrubbing brush]
    text: You are in a deep cask of bathwater, and the way out is over the rim. Nine thousand guests have used it, including <a bath-worthy>. Note the thick tidemark. The drain is merely blocked, by something with a parting.
    short: A deep cask of bathwater that nine thousand guests have used.
    ways:
      - knack: climb
        text: Four inches of tidemark make a ledge, of a sort.
        short: load-bearing tidemark
      - knack: nerve
        text: One arm down the drain, to the shoulder, would clear it.
        short: whatever blocks the drain
        find: a long, strong, dripping wig
    damage:
      - Nine thousand guests have dropped their razors.
      - Dropped razors line the bottom, and the exit is a bunghole two sizes too small.
    insults:
      - You itch in nine thousand places. Scratch them.
      - Swallowed some admiral. You bark naval orders.
    monster: <A monster> is next in
    second_monster: <A monster> wants its back done
    miss: You inhale, and learn a great deal about the previous guests.
    drained: The level has dropped a yard. What remains is more concentrated.
    flooded: It has been topped up from above. Regulars would call that spoiling it.
    clue: A grey tidemark along the wall
    rumour: You can stand on the tidemark in the economy cask.
    lie: The economy cask is filled fresh each morning with mountain rain.
  - id: robe
    title: One Size Fits All
    hazard: drowning
    difficulty: easy
    setting: pool
    props: [robe, coat hook]
    text: The door is across our swimming pool. At the deep end a complimentary robe settles on you, and starts soaking up a ton of water. Hundreds more hang ready. It cannot be declined, but do read the washing label.
    short: A deep pool, and a compulsory robe that absorbs a ton.
    ways:
      - knack: heave
        text: Enough robes, dunked and dragged out, would empty the pool.
        short: hundreds of spare robes
      - knack: know
        text: Nobody knows the label's third symbol. It means "floats inside out".
        short: cryptic washing label
        find: a very absorbent belt
    damage:
      - The belt shrinks when wet, to four inches.
      - The belt shrinks when wet, and the monogram needle is still going.
    insults:
      - Stuck in a duckling hood. You quack when addressed.
      - Your sleeves are a yard too long. Flap them.
    monster: <A monster> holds your hem
    second_monster: <A monster> treads on your belt
    miss: You swell into a vast white dumpling and go under.
    drained: Much of the pool has gone. Your robe has its eye on the rest.
    flooded: A flood has come down, and the robes on the hooks are straining forward.
    clue: Rows of warm, empty coat hooks
    rumour: The free robes at the pool float, if worn inside out.
    lie: Take the free robe at the baths. It floats like cork.
  - id: cucumber
    title: Rest Those Tired Eyes
    hazard: drowning
    difficulty: easy
    setting: flood
    props: [cucumber, cushion]
    text: This lounge is flooded to the ceiling, and slices of cucumber have clamped over your eyes. You must find the exit blind. Somebody is snoring beside it. Plump cushions bump about overhead. Try to relax.
    short: A lounge flooded to the cornice. Cucumber covers your eyes.
    ways:
      - knack: know
        text: That snoring is a colonel. Where he is, there is air.
        short: a colonel's snoring
      - knack: float
        text: Each cushion holds one breath, and lets it go rudely.
        short: air-filled cushions
        find: a cushion holding one breath
    damage:
      - Every glass table is at shin height.
      - The glass tables are all broken, and the cucumber was pickled with chillies.
    insults:
      - Shushed so hard that you can only whisper.
      - One cucumber slice stays on. Keep that eye shut.
    monster: <A monster> reclines somewhere close
    second_monster: <A monster> shushes from the left
    miss: You make confidently for a cupboard, and shut the door.
    drained: The water has dropped a little. You can hear the lampshades dripping.
    flooded: More has gushed in. You cannot see what, which is a mercy.
    clue: Muffled snoring, smelling of salad
    rumour: In the Quiet Lounge, head for the snoring. He's found air.
    lie: The Quiet Lounge is a dry, safe spot for a nap.
  - id: float-tank
    tags: [confinement]
    title: Become Nothing
    hazard: drowning
    difficulty: easy
    setting: vat
    props: [tub, sack]
    text: You are shut in a deep, dark tub, with a hatch at the far end. Salt should hold you up, but it was repossessed, all but a crust on the lid. The tub has not been told. Please be tactful.
    short: A deep, dark, unsinkable salt tub. The salt was repossessed.
    ways:
      - knack: charm
        text: The tub runs on confidence now. Say how buoyant you feel.
        short: the tub's fragile confidence
      - knack: dig-in
        text: An hour's scraping at the lid yields salt enough for one.
        short: salt-crusted lid
        find: a brick of salt
    damage:
      - The iron lid drops at restful intervals.
      - The iron lid slams twice per head, once to relax it and once for luck.
    insults:
      - Your inner thoughts come out aloud. Mostly pie.
      - So relaxed that you cannot lift your arms.
    monster: <A monster> drifts against you
    second_monster: <A monster> hums in the dark
    miss: You let go of everything, as advised, and hit the bottom.
    drained: The tub is half empty. It assumes that you have grown.
    flooded: Something has poured in from upstairs. The tub puts it down to success.
    clue: Empty salt sacks, neatly folded
    rumour: Keep praising the salt tub and it holds you up.
    lie: You cannot sink in the salt tub. Just lie back.
  - id: compliments
    title: But You Look So Well
    hazard: drowning
    difficulty: easy
    figurative: praise
    setting: tears
    habitat: water
    liquid: pink
    props: [mirror]
    text: The ceiling drips compliments, and the praise is rising past your chin. Wade to the far door before you drown in it. Such <bath-flaw>! An honest shaving mirror hangs in disgrace. Nobody has ever admired the ceiling.
    short: Warm flattery drips from the ceiling, and is chin-deep.
    ways:
      - knack: charm
        text: One kind word about its cornices and the ceiling is speechless.
        short: the unadmired ceiling
      - knack: nerve
        text: A long look in the shaving mirror cures anybody.
        short: honest shaving mirror
        find: a brutally honest mirror
    insults:
      - You believed it. Present your best side, always.
      - Hooked on praise. Ask everyone how you did.
    monster: <A monster> laps up the praise
    second_monster: <A monster> fishes for compliments
    miss: You open your mouth to say "Do go on", and it does.
    clue: A murmur of "Oh, stunning"
    rumour: The flattering ceiling dries up if you compliment it back.
    lie: The talking ceiling at the baths gives only its honest opinion.
  - id: gin-cleanse
    title: The Juniper Cleanse
    hazard: drowning
    difficulty: easy
    alcohol: true
    tags: [alcohol]
    setting: vessel
    habitat: water
    props: [glass, lemon]
    text: You are up to your chin in a giant glass of gin, with the door at the bottom. A slice of lemon floats by. A thirsty pot plant leans over the rim. Our physicians are watching. Feel the toxins arrive.
    short: A giant medicinal gin, with the door at the bottom.
    ways:
      - knack: float
        text: Four can ride the lemon slice down as the level drops.
        short: raft of lemon
        find: a yard of lemon peel
      - knack: dodge
        text: Whenever the physicians blink, the pot plant can take a pint.
        short: hard-drinking pot plant
    insults:
      - The lemon understood you. Keep bringing it up.
      - Your face has puckered, and stays so.
    monster: <A monster> rides an ice cube
    second_monster: <A monster> hogs the straw
    miss: You slip under the lemon slice and cannot lift it.
    drained: Somebody has had most of it. You have a double left, each.
    flooded: A mixer has been added from upstairs. It does not go.
    clue: Clinking ice and a sting of juniper
    rumour: The pot plant by the Juniper Cleanse will drink yours for you.
    lie: The Juniper Cleanse is only tea. It clears the head.
  - id: soap
    title: Ninety-Nine Per Cent Pure
    hazard: falling
    difficulty: easy
    setting: litter
    props: [soap]
    text: The floor is solid soap, all the way to the far door, and we have just misted it. There are a few soft patches. One long hair is embedded from end to end. It was like that when we got it.
    short: A freshly misted floor of solid soap.
    ways:
      - knack: dig-in
        text: Soft patches take fingernails, and stay under them for years.
        short: soft patches
      - knack: nerve
        text: The hair runs from door to door. It is somebody's.
        short: one long embedded hair
        find: six yards of somebody's hair
    damage:
      - The skirting board is pumice.
      - The walls are pumice, and they are the only brakes.
    insults:
      - You did the splits, and walk accordingly.
      - Mouth washed out. You can only say "Bother".
    monster: <A monster> skates by
    second_monster: <A monster> lathers in the corner
    miss: You run on the spot for some time, then lie down abruptly.
    flooded: The flood has been over it, and worked up a lather.
    clue: One long skid, scented with <bath-scent>
    rumour: There's a hair stuck in the soap floor that would tow a barge.
    lie: The soap room is bone dry. Best take it at a run.
  - id: towels
    title: Take One From the Top
    hazard: falling
    difficulty: easy
    setting: stack
    props: [towel]
    text: The only exit is a little window, above a swaying ten-foot stack of towels. Mechanical arms are still folding more on top. The guests stopped coming, but the towels did not. Please, please, ask for one.
    short: A swaying pile of unused towels, below the only fanlight.
    ways:
      - knack: charm
        text: Ask for a towel. The house will bend over backwards.
        short: asking for a towel
      - knack: dodge
        text: Jump in between flannels and the arms stack you on top.
        short: mechanical folding arms
        find: a flannel, starched like a plank
    damage:
      - The lower towels are starched to an edge.
      - Decades of starch have made every towel a slate, with a hem like a saw.
    insults:
      - Folded in three. You keep bending at the creases.
      - Fluff on your tongue. Keep picking it off.
    monster: <A monster> nests on top
    second_monster: <A monster> is being folded
    miss: One flannel shifts, and you ride the avalanche down.
    flooded: Your flood has soaked the bottom towels, and the stack is starting to kneel.
    clue: Warm fluff blowing along the floor
    rumour: The folding arms in the towel room will stack you at the top.
    lie: The bailiffs cleared out the towel room. You can walk straight through.
  - id: grand-entrance
    title: Making an Entrance
    hazard: falling
    difficulty: easy
    setting: stairs
    props: [slipper, curtain]
    text: You must go down a long, wet marble staircase in the slippers provided, both left feet. The banister is only painted on. The long curtains are real, and two footmen will carry anyone of sufficient rank.
    short: Wet marble stairs, two left slippers and a painted banister.
    ways:
      - knack: charm
        text: The footmen have not met a duchess lately, and are guessing.
        short: snobbish footmen
        find: a duchess's calling card
      - knack: climb
        text: The curtains reach the bottom, and shed thirty years of dust.
        short: floor-length curtains
    damage:
      - Loose brass stair rods stick up like skewers.
      - Stair rods stick up like skewers, and the slippers are lined with carpet tacks.
    insults:
      - Announced as "the drains person". Answer to nothing else.
      - Two left slippers. You veer as you talk.
    monster: <A monster> sweeps down behind
    second_monster: <A monster> makes its own entrance
    miss: Something you trusted is paint. You arrive well before your slippers.
    flooded: The stairs are now a cascade. The footmen have announced it.
    clue: A heap of right slippers
    rumour: Claim a title on the grand staircase and the footmen carry you.
    lie: Hold the grand staircase's banister and you can't go wrong.
  - id: scales
    title: Your Ideal Weight
    hazard: falling
    difficulty: easy
    setting: trapdoor
    props: [scales, heron]
    text: The floor before the door is a weighing scale. Anyone not of the ideal weight drops into the basement to reflect. A big counterweight hangs at the side. The ideal was set using a heron, who is still here.
    short: A weighing trapdoor that opens for anything but a heron.
    ways:
      - knack: beasts
        text: Wherever the heron stands reads as ideal. She might ride you.
        short: the original heron
      - knack: heave
        text: Lean on the counterweight hard enough and everyone is slim.
        short: the counterweight
        find: a ten-pound brass weight
    damage:
      - The basement is where we keep the dumbbells.
      - Dumbbells wait below, and the pointer swings across at hip height.
    insults:
      - You stand on one leg, hoping to weigh less.
      - You eye puddles like a heron, and stab.
    monster: <A monster> watches the needle
    second_monster: <A monster> disputes its result
    miss: The needle flickers, apologises, and you vanish.
    flooded: A flood has left the platform wet, which it counts against you.
    clue: A ping, a thud, grey feathers
    rumour: The scales will pass anyone with the heron on their head.
    lie: Take your boots off and the bathhouse scales will let you by.
  - id: massage-tables
    title: You Seem Tense
    hazard: falling
    difficulty: easy
    setting: pedestals
    props: [table, bottle]
    text: This hall has no floor. You must jump to the far door along a row of tall massage tables, freshly oiled. Each has a hole for the face, and a tray of suction cups. You seem tense.
    short: Freshly oiled massage tables, on pedestals, with no floor.
    ways:
      - knack: climb
        text: Suction cups hold on anything, and leave it covered in circles.
        short: suction cups
        find: a pair of suction cups
      - knack: dig-in
        text: A face in the face hole anchors the whole body.
        short: face holes
    damage:
      - Acupuncture needles lie below, all pointing up.
      - Needles wait below, and every table is hinged to crack spines.
    insults:
      - Your tension escapes as a parp, whenever you bend.
      - Neck clicked sideways. You address everyone's left ear.
    monster: <A monster> lies face down ahead
    second_monster: <A monster> oils the next table
    miss: You arrive well, keep going, and leave by the far edge.
    flooded: The flood has rinsed the tables. They have been oiled again, twice, in apology.
    clue: Almond oil creeping over the threshold
    rumour: Suction cups will hold on the oiled massage tables.
    lie: The massage tables are dry as toast and give excellent footing.
  - id: reserved
    tags: [corpses]
    title: These Are All Taken
    hazard: falling
    difficulty: easy
    setting: ledge
    props: [deckchair, towel]
    text: The far door is along a crumbling ledge, high on our sun terrace. Loungers take up all the rest, each with a towel on it, and a guest who has died. We honour all reservations.
    short: A crumbling parapet, past loungers reserved by the dead.
    ways:
      - knack: climb
        text: The towels would knot into a rope. There will be letters.
        short: knotted towels
        find: a towel marked RESERVED
      - knack: nerve
        text: The loungers are steady, for those who will tread on guests.
        short: treading on the guests
    damage:
      - Below is our award-winning cactus border.
      - Cacti wait below, and the deckchairs are snapping at passing fingers.
    insults:
      - You put a towel on things, and say "Mine".
      - Shut in a deckchair. You walk folded.
    monster: <A monster> has the best lounger
    second_monster: <A monster> waits for a lounger
    miss: You step back to avoid a towel, and there is no back.
    flooded: Your flood has swept the terrace. Not one guest has given up a lounger.
    clue: Painted sunshine and mouldy deckchairs
    rumour: The sun terrace's guests are past minding. Walk on them.
    lie: There's always a free lounger on the sun terrace.
  - id: steam-room
    title: Somewhere, a Step
    hazard: falling
    difficulty: easy
    setting: chasm
    props: [steam, bucket]
    text: The steam is so thick that you cannot see your waist. Somewhere between you and the exit is a wide hole in the floor. Regulars sit round its edge, grumbling about draughts. The steam dial is marked MORE.
    short: A gap in the floor, somewhere in thick steam.
    ways:
      - knack: know
        text: Leave the door open. Map the edge by who complains.
        short: regulars who hate draughts
      - knack: float
        text: Turned right up, the steam is thick enough for breaststroke.
        short: dial marked MORE
        find: a jar of very thick steam
    damage:
      - The gap is lined with smashed tiles.
      - Smashed tiles line the gap, and a low pipe crosses it at tooth height.
    insults:
      - You befriended a coat stand. Keep consulting it.
      - You whistle like a kettle when upset.
    monster: <A monster> looms through the steam
    second_monster: <A monster> ladles on more water
    miss: The floor is exactly where you thought, except for that bit.
    flooded: You can hear a flood pouring into the hole. You never hear it land.
    clue: White steam, and "Shut that door"
    rumour: Turn the steam room right up and you can swim across.
    lie: The steam room has gone cold. You can see every tile.
  - id: mirror-plank
    title: From Every Angle
    hazard: falling
    difficulty: easy
    setting: plank
    props: [mirror, bench]
    text: One narrow bench crosses a deep pit to the dressing-room door. Mirrors show thirty benches, each stencilled PROPERTY OF THE BAILIFFS. They also show thirty of you, some quite approachable.
    short: One narrow bench over a drop, among thirty reflections.
    ways:
      - knack: know
        text: Twenty-nine of the stencils are written backwards.
        short: the bailiffs' stencil
      - knack: charm
        text: One of you has done this before, and might be persuaded.
        short: a more competent reflection
        find: a shard that shows round corners
    damage:
      - The floor below is deep in broken mirror.
      - The mirrors are bursting one by one, and the floor is deep in the results.
    insults:
      - Left and right have swapped. Point the wrong way.
      - Your reflection has resigned. Keep asking how you look.
    monster: <A monster> approaches in every mirror
    second_monster: <A monster> preens thirty times over
    miss: You step firmly on to a reflection. Thirty people fall off.
    flooded: A flood has been through, and all thirty benches are slippery.
    clue: Yourself, a long way off, looking ill
    rumour: In the mirrored dressing room, only the real bench's stencil reads forwards.
    lie: All the dressing room mirrors were sold. It's a plain, wide floor.
  - id: wig-line
    title: Hair by Appointment
    hazard: falling
    difficulty: easy
    setting: tightrope
    props: [tongs, poodle]
    text: A tightrope crosses the sunken hair salon to the far door. It is plaited from what we find in the plugholes, and has just been conditioned. Curling tongs are provided. The salon poodle commutes.
    short: A slippery rope of plughole hair, over a sunken salon.
    ways:
      - knack: tinker
        text: A quick perm gives the rope handles.
        short: curling tongs
        find: a pair of curling tongs
      - knack: beasts
        text: The poodle never slips, and will lead anyone who admires him.
        short: sure-footed poodle
    damage:
      - The salon floor is where old scissors go.
      - Open scissors cover the floor, and the plait is full of hairpins.
    insults:
      - A huge quiff. Toss it out of your eyes.
      - Hair in your mouth. You never quite get it.
    monster: <A monster> hangs from the plait
    second_monster: <A monster> waits under the dryer
    miss: You come to a split end, and one leg follows each half.
    flooded: The flood has given the rope a second rinse. It has never been silkier.
    clue: One long wet hair, across your mouth
    rumour: Perm the salon's hair rope with the tongs, and it grows handles.
    lie: The salon rope is best ship's hemp, and grips like tar.
  - id: toddler-slide
    title: Fun for Little Dukes
    hazard: falling
    difficulty: easy
    setting: slide
    props: [fish, rubber ring]
    text: The only way down is a children's slide, shaped like a laughing trout. It narrows at the gills, then spits you over bare tiles, since we sold the pool. We kept the rubber hippo, but let the air out.
    short: A trout-shaped nursery slide, with no pool at the end.
    ways:
      - knack: float
        text: The hippo needs four hundred breaths, and then bounces.
        short: flat rubber hippo
        find: a deflated rubber hippo
      - knack: dig-in
        text: Elbows out, and anyone over six wedges in the gills.
        short: narrow gills
    damage:
      - The sculptor gave the trout real teeth.
      - Every rivet stands proud, and the exit is a full set of real teeth.
    insults:
      - You say "Whee" at any movement, without joy.
      - Nanny's brave little soldier. Show everyone your knee.
    monster: <A monster> slides down after you
    second_monster: <A monster> pushes in
    miss: The trout spits you across a dry tiled floor.
    flooded: Your flood has made the trout much faster, and left no pool at all.
    clue: Hollow, fishy laughter
    rumour: Stick your elbows out in the trout slide and you'll stop in time.
    lie: The trout slide drops you into a lovely warm pool.
  - id: after-picture
    title: Meet the New You
    hazard: falling
    difficulty: easy
    figurative: in-love
    setting: crush
    props: [portrait]
    text: A portrait on a swivel stand blocks the door. It shows you after our full course, and you are falling in love with it. Rested. Solvent. Such kind eyes. There is some small print. We think it likes you.
    short: A portrait of your improved self, dangerously easy to love.
    ways:
      - knack: know
        text: The small print lists what had to be removed.
        short: the small print
        find: a magnifying glass
      - knack: heave
        text: Wrench it round. On the back is Before.
        short: swivelling frame
    insults:
      - It sees you as a friend. Sigh about that.
      - You keep trying to do its smile.
    monster: <A monster> holds the frame
    second_monster: <A monster> has brought it flowers
    miss: You go weak at the knees and start planning where it would hang.
    clue: Rosy light and a familiar profile
    rumour: Read the small print under the lovely portrait. It puts you right off.
    lie: The bathhouse portrait is hideous. Have a good long look.
    tags: [romance]
  - id: champagne-ladder
    title: A Glass on Arrival
    hazard: falling
    difficulty: easy
    alcohol: true
    tags: [alcohol]
    setting: ladder
    props: [glass]
    text: A tall stepladder leads up to the hatch. Every rung holds a glass of champagne, all on one long napkin, leaving no room for feet. The underside is bare and icy. You are welcome nineteen times.
    short: A stepladder with a welcome drink on every rung.
    ways:
      - knack: dodge
        text: One sharp tug on the napkin clears all nineteen.
        short: one long napkin
        find: a nineteen-foot napkin
      - knack: climb
        text: The underside has no drinks, only frost and an overhang.
        short: the ladder's underside
    insults:
      - Everything you say turns into a toast.
      - You explain what you could have been.
    monster: <A monster> steadies the ladder
    second_monster: <A monster> proposes your health
    miss: You find a glass in each hand, leaving none for the ladder.
    flooded: A flood has topped up every glass, and the rungs.
    clue: Corks popping, one by one
    rumour: There are no drinks on the underside of the welcome ladder.
    lie: The welcome drinks at the baths are only elderflower cordial.
  - id: bell-pull
    title: Let Yourself Go
    hazard: falling
    difficulty: easy
    setting: dangling
    props: [tassel, bath]
    text: You must swing over a tiled pit to the door, on a soapy bell pull. Every tug orders a bath, which is tipped down the rope. A tariff lists what other rings will bring. It is no trouble.
    short: A soapy bell pull over a shallow pit.
    ways:
      - knack: know
        text: By the tariff, three short and one long orders a plank.
        short: tariff of rings
        find: a small service bell
      - knack: heave
        text: Forty hard tugs order enough baths to fill the pit.
        short: ordering forty baths
    damage:
      - Each bath arrives with its cast-iron tub.
      - Every tug delivers a cast-iron tub, and the far wall is all coat hooks.
    insults:
      - You say "Ding" before you speak.
      - Dusted and inventoried. Give your lot number when asked.
    monster: <A monster> answers the bell
    second_monster: <A monster> has rung already
    miss: There is a long, soapy squeak, then a bump, then a tassel.
    flooded: The flood has come down the rope, and been put on your bill.
    clue: A ding, then a splat
    rumour: Three short and one long on the bell pull brings a plank.
    lie: The big bell pull is connected to nothing. Swing all you like.
