scenes:
  - id: footbath
    title: Kindly Rinse Your Feet
    hazard: drowning
    difficulty: easy
    setting: pool
    props: [sock, chair]
    text: All guests must pass through the footbath, which has subsided to nine feet deep. Rubber verruca socks are provided, and the chiropodist's chair pumps up. Your feet will be wonderfully clean.
    short: A footbath, subsided to nine feet deep.
    ways:
      - knack: float
        text: Blown up, the verruca socks are buoyant. They are not new.
        short: inflatable verruca socks
      - knack: tinker
        text: Knock off the catch and the chair pumps to twelve feet.
        short: chiropodist's pump-up chair
    damage:
      - Lost toenails drift about, sharp as fish hooks.
      - The disinfectant has never been diluted. Whole skins float in it, like dropped stockings.
    trait:
      - The water shows up dirt, in public brown.
      - A sculptor is taking casts of the worst feet, to be toured round schools.
    monster: <A monster> paddles over
    second_monster: <A monster> inspects your toes
    miss: You proceed with dignity until only your hat is crossing.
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
    text: Bathe as empresses bathed! Our great cauldron of asses' milk was drawn fresh on opening day, and has a skin. One ass still swims lengths. Should you go under, ask for the spoon.
    short: A deep cauldron of elderly milk, growing a skin.
    ways:
      - knack: beasts
        text: She takes passengers, that ass, but only ever the opposite way.
        short: contrary swimming ass
      - knack: heave
        text: Twelve feet of spoon can roll the skin back like carpet.
        short: twelve-foot spoon
    damage:
      - Bergs of hard cheese grind together around you.
      - Bergs of hard cheese grind together, with a rind like a farrier's rasp.
    trait:
      - It leaves a white moustache that outlasts marriages.
      - The smell ripens on a person. Cheesemongers have gathered to guess your region.
    monster: <A monster> bobs among the curds
    second_monster: <A monster> skims off the cream
    miss: The skin seals above you, showing a perfect impression of your face.
    clue: A sour breeze and wet braying
    rumour: The ass in the milk bath will carry you. Ask to go backwards.
    lie: The milk bath has set solid. You can stroll across.
  - id: lost-property
    title: Lost Property
    hazard: drowning
    difficulty: easy
    setting: flood
    props: [coat, hat]
    text: Mislaid something? It is in our cloakroom, under water to the ceiling, among shoals of <bath-relic>. Our hatch returns anything convincingly described. The coat rail still trundles round. We miss the owners.
    short: A cloakroom flooded to the ceiling, with shoals of <bath-relic>.
    ways:
      - knack: charm
        text: Describe the diving helmet you lost. We long to believe you.
        short: a false claim
      - knack: dig-in
        text: Whatever hangs on like a coat reaches the exit, eventually.
        short: trundling coat rail
    damage:
      - Hatpins hang in the water at eye level.
      - Umbrellas keep snapping open at rib height, and the only handholds are hatpins.
    trait:
      - Whatever drifts is labelled UNCLAIMED.
      - Whatever drifts is labelled UNCLAIMED. We write to its family, and publish the reply.
    monster: <A monster> floats among the coats
    second_monster: <A monster> tries on the hats
    miss: You are handed a ticket, and hung on peg two hundred.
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
    text: Our famous spring cures gout, gloom and ambition. The way on is down the well and underneath. Grateful patients have left their ear trumpets. Those big, slow, egg-flavoured bubbles are pure health.
    short: A deep, eggy healing well. The door is underneath.
    ways:
      - knack: tinker
        text: Forty ear trumpets, end to end, make a snorkel. Mind the wax.
        short: forty ear trumpets
      - knack: nerve
        text: Someone with nothing to lose could breathe those bubbles.
        short: breathable eggy bubbles
    damage:
      - Abandoned crutches jut from the walls, splintered.
      - Every ailment ever cured here is still in the water, and looking for work.
    trait:
      - It has been known to cure charm.
      - It also cures personality. A card is going round, saying how much better you are.
    monster: <A monster> soaks at the bottom
    second_monster: <A monster> gargles on the rim
    miss: You take far more of the waters than the recommended glass.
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
    text: Nothing wakes you like our cold plunge. In at this hole in the ice, out at the other! There was certainly another when we printed this. Ask the walrus, or borrow a dumbbell.
    short: A frozen plunge pool, with only one hole in sight.
    ways:
      - knack: beasts
        text: Comb the walrus's moustache and he shows you the other hole.
        short: vain resident walrus
      - knack: heave
        text: Swung from underneath, a dumbbell makes the brochure true.
        short: ice-breaking dumbbell
    damage:
      - Icicles grow downward, close-set as a comb.
      - Icicles grow downward, and the exit rail has several palms on it already.
    trait:
      - Our tiles amplify shrieks to the lobby.
      - Shrieks freeze in mid-air here. We keep them, labelled, to thaw out at parties.
    monster: <A monster> looms beneath the ice
    second_monster: <A monster> waits at the hole
    miss: You slide by under everyone's boots, knocking.
    clue: Frosted slippers and fishy breath
    rumour: The walrus in the cold plunge knows where the other hole is.
    lie: The cold plunge thawed years ago. It's like tea now.
  - id: swan-boat
    title: A Turn About the Lagoon
    hazard: drowning
    difficulty: easy
    setting: raft
    props: [swan, bathing cap]
    text: Glide across our indoor lagoon aboard a graceful plaster swan. You may notice it softening. You may notice a real swan, gazing at it, and a crate of bathing caps. Do sit back.
    short: A deep lagoon, and a plaster swan that dissolves.
    ways:
      - knack: beasts
        text: The real swan is smitten, and would nudge yours anywhere.
        short: smitten real swan
      - knack: tinker
        text: Sixty bathing caps will waterproof the hull, with rubber daisies.
        short: crate of bathing caps
    damage:
      - Rusty wire ribs poke up through the seat.
      - Under the plaster is a wire skeleton, sprung like a mantrap.
    trait:
      - The swan honks each passenger's weight.
      - Our souvenir artist specialises in the moment when friends start shoving. It sells in thousands.
    monster: <A monster> shares your seat
    second_monster: <A monster> follows in a duck
    miss: You go down in a spreading white cloud, holding its head.
    clue: A plaster beak in a puddle
    rumour: A real swan dotes on the lagoon's plaster one, and pushes it about.
    lie: The bathhouse swan boats were built for the navy, and have seen action.
  - id: cherub-fountain
    title: Our Little Welcomers
    hazard: drowning
    difficulty: easy
    setting: spout
    props: [cherub]
    text: Our lobby is one chin-deep fountain, where sixty marble cherubs dribble into any mouth that opens. They go off in turn, from a frieze of grapes. Please do not gasp at the architecture.
    short: A chin-deep fountain, where cherubs fill any open mouth.
    ways:
      - knack: dodge
        text: They dribble in waltz time. Every third beat is dry.
        short: dribbles in waltz time
      - knack: climb
        text: Marble grapes go right round the wall. Some are only soap.
        short: frieze of grapes
    damage:
      - Cherubs keep coming loose, at thirty pounds each.
      - Loose cherubs keep dropping in, and the basin bristles with their little bronze arrows.
    trait:
      - The ugliest cherub has exactly your face.
      - The ugliest cherub has your face, and your name, and predates you by a century.
    monster: <A monster> poses on top
    second_monster: <A monster> fishes out the pennies
    miss: You admire the ceiling, and are filled like a jug.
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
    text: Why pay for new water? Our deep economy cask has been enjoyed by nine thousand guests, including <a bath-worthy>. Note the tidemark. The drain is merely blocked, by something with a parting.
    short: A deep cask of bathwater that nine thousand guests have used.
    ways:
      - knack: climb
        text: Four inches of tidemark make a ledge, of a sort.
        short: load-bearing tidemark
      - knack: nerve
        text: One arm down the drain, to the shoulder, would clear it.
        short: whatever blocks the drain
    damage:
      - Nine thousand guests have dropped their razors.
      - Dropped razors line the bottom, and the exit is a bunghole two sizes too small.
    trait:
      - After you, we may finally change the water.
      - After you, we may finally change the water. The plaque lacks only your name.
    monster: <A monster> is next in
    second_monster: <A monster> wants its back done
    miss: You inhale, and learn a great deal about the previous guests.
    clue: A grey tidemark along the wall
    rumour: You can stand on the tidemark in the economy cask.
    lie: The economy cask is filled fresh each morning with mountain rain.
  - id: robe
    title: One Size Fits All
    hazard: drowning
    difficulty: easy
    setting: pool
    props: [robe, coat hook]
    text: A robe settles on you, with our compliments, at the deep end. It absorbs a ton of water and cannot be declined. Hundreds more hang ready. Do read the washing label.
    short: A deep pool, and a compulsory robe that absorbs a ton.
    ways:
      - knack: heave
        text: Enough robes, dunked and dragged out, would empty the pool.
        short: hundreds of spare robes
      - knack: know
        text: Nobody knows the label's third symbol. It means "floats inside out".
        short: cryptic washing label
    damage:
      - The belt shrinks when wet, to four inches.
      - The belt shrinks when wet, and the monogram needle is still going.
    trait:
      - Yours is a child's, with a duckling hood.
      - Yours has a duckling hood that never comes off. One guest was sentenced in his.
    monster: <A monster> holds your hem
    second_monster: <A monster> treads on your belt
    miss: You swell into a vast white dumpling and go under.
    clue: Rows of warm, empty coat hooks
    rumour: The free robes at the pool float, if worn inside out.
    lie: Take the free robe at the baths. It floats like cork.
  - id: cucumber
    title: Rest Those Tired Eyes
    hazard: drowning
    difficulty: easy
    setting: flood
    props: [cucumber, cushion]
    text: Cucumber slices attach themselves to your eyelids. This is the Quiet Lounge, flooded to the cornice for your peace. Something snores by the exit. The cushions have gone up to the ceiling.
    short: A lounge flooded to the cornice. Cucumber covers your eyes.
    ways:
      - knack: know
        text: That snoring is a colonel. Where he is, there is air.
        short: a colonel's snoring
      - knack: float
        text: Each cushion holds one breath, and lets it go rudely.
        short: air-filled cushions
    damage:
      - Every glass table is at shin height.
      - The glass tables are all broken, and the cucumber was pickled with chillies.
    trait:
      - Every bubble here is loudly shushed.
      - There is a shushing here that follows guests home, and waits for their anecdotes.
    monster: <A monster> reclines somewhere close
    second_monster: <A monster> shushes from the left
    miss: You make confidently for a cupboard, and shut the door.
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
    text: It is impossible to sink in our deep, dark salt tub. The salt has been repossessed, apart from a crust on the lid. The tub has not been told. Please be tactful.
    short: A deep, dark, unsinkable salt tub. The salt was repossessed.
    ways:
      - knack: charm
        text: The tub runs on confidence now. Say how buoyant you feel.
        short: the tub's fragile confidence
      - knack: dig-in
        text: An hour's scraping at the lid yields salt enough for one.
        short: salt-crusted lid
    damage:
      - The iron lid drops at restful intervals.
      - The iron lid slams twice per head, once to relax it and once for luck.
    trait:
      - Thoughts echo in here, and can be counted.
      - The tub plays your innermost thought to the lobby. The last one concerned pie.
    monster: <A monster> drifts against you
    second_monster: <A monster> hums in the dark
    miss: You let go of everything, as advised, and hit the bottom.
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
    text: Compliments drip from the ceiling. Such <bath-flaw>! Surely you have been painted? The praise rises warmly past your chin. Nobody has ever admired the ceiling. An honest shaving mirror hangs in disgrace.
    short: Warm flattery drips from the ceiling, and is chin-deep.
    ways:
      - knack: charm
        text: One kind word about its cornices and the ceiling is speechless.
        short: the unadmired ceiling
      - knack: nerve
        text: A long look in the shaving mirror cures anybody.
        short: honest shaving mirror
    trait:
      - For you, it is working up to "punctual".
      - For you, it has got as far as "tall-ish". A gravestone carver is listening.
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
    text: Our physicians prescribe a pure botanical infusion, taken chin-deep with ice. The door is at the bottom of the glass, past a slice of lemon and a thirsty aspidistra. Feel the toxins arrive.
    short: A giant medicinal gin, with the door at the bottom.
    ways:
      - knack: float
        text: Four can ride the lemon slice down as the level drops.
        short: raft of lemon
      - knack: dodge
        text: Whenever the physicians blink, the aspidistra can take a pint.
        short: hard-drinking aspidistra
    trait:
      - The lemon looks like a good listener.
      - Guests tend to tell the lemon it is their only friend. It never writes.
    monster: <A monster> rides an ice cube
    second_monster: <A monster> hogs the straw
    miss: You slip under the lemon slice and cannot lift it.
    clue: Clinking ice and a sting of juniper
    rumour: The aspidistra by the Juniper Cleanse will drink yours for you.
    lie: The Juniper Cleanse is only tea. It clears the head.
  - id: soap
    title: Ninety-Nine Per Cent Pure
    hazard: falling
    difficulty: easy
    setting: litter
    props: [soap]
    text: Other establishments make do with marble. Our floor is solid soap, carved to resemble it, with soft patches and an inlaid hair. We have just misted it, because we heard you coming.
    short: A freshly misted floor of solid soap.
    ways:
      - knack: dig-in
        text: Soft patches take fingernails, and stay under them for years.
        short: soft patches
      - knack: nerve
        text: The hair runs from door to door. It is somebody's.
        short: one long embedded hair
    damage:
      - The skirting board is pumice.
      - The walls are pumice, and they are the only brakes.
    trait:
      - It is just slippery enough for the splits.
      - Soap takes a perfect mould of whatever lands. Our bestselling bar is a duke's backside.
    monster: <A monster> skates by
    second_monster: <A monster> lathers in the corner
    miss: You run on the spot for some time, then lie down abruptly.
    clue: One long skid, scented with <bath-scent>
    rumour: There's a hair stuck in the soap floor that would tow a barge.
    lie: The soap room is bone dry. Best take it at a run.
  - id: towels
    title: Take One From the Top
    hazard: falling
    difficulty: easy
    setting: stack
    props: [towel]
    text: We have never stopped folding towels. Guests ceased, but towels did not. They sway ten feet high, up to the fanlight, and the folding arms are still adding. Please, please, use one.
    short: A swaying pile of unused towels, below the only fanlight.
    ways:
      - knack: charm
        text: Ask for a towel. The house will bend over backwards.
        short: asking for a towel
      - knack: dodge
        text: Jump in between flannels and the arms stack you on top.
        short: mechanical folding arms
    damage:
      - The lower towels are starched to an edge.
      - Decades of starch have made every towel a slate, with a hem like a saw.
    trait:
      - They are spotless, and show every thumbprint.
      - These towels take a grimy print of any face. We display them as warnings.
    monster: <A monster> nests on top
    second_monster: <A monster> is being folded
    miss: One flannel shifts, and you ride the avalanche down.
    clue: Warm fluff blowing along the floor
    rumour: The folding arms in the towel room will stack you at the top.
    lie: The bailiffs cleared out the towel room. You can walk straight through.
  - id: grand-entrance
    title: Making an Entrance
    hazard: falling
    difficulty: easy
    setting: stairs
    props: [slipper, curtain]
    text: Our wet marble staircase is taken in the slippers provided, both left feet. The banister is painted on. The curtains are real, and two footmen will carry anyone of sufficient rank.
    short: Wet marble stairs, two left slippers and a painted banister.
    ways:
      - knack: charm
        text: The footmen have not met a duchess lately, and are guessing.
        short: snobbish footmen
      - knack: climb
        text: The curtains reach the bottom, and shed thirty years of dust.
        short: floor-length curtains
    damage:
      - Loose brass stair rods stick up like skewers.
      - Stair rods stick up like skewers, and the slippers are lined with carpet tacks.
    trait:
      - You are down to be announced as "and others".
      - Your card for the announcer reads "the drains person". Society never forgets a name.
    monster: <A monster> sweeps down behind
    second_monster: <A monster> makes its own entrance
    miss: Something you trusted is paint. You arrive well before your slippers.
    clue: A heap of right slippers
    rumour: Claim a title on the grand staircase and the footmen carry you.
    lie: Hold the grand staircase's banister and you can't go wrong.
  - id: scales
    title: Your Ideal Weight
    hazard: falling
    difficulty: easy
    setting: trapdoor
    props: [scales, heron]
    text: Guests of the ideal weight may cross our discreet platform. All others drop into the basement to reflect. The ideal weight was set using a heron. She is still here, beside the counterweight.
    short: A weighing trapdoor that opens for anything but a heron.
    ways:
      - knack: beasts
        text: Wherever the heron stands reads as ideal. She might ride you.
        short: the original heron
      - knack: heave
        text: Lean on the counterweight hard enough and everyone is slim.
        short: the counterweight
    damage:
      - The basement is where we keep the dumbbells.
      - Dumbbells wait below, and the pointer swings across at hip height.
    trait:
      - The scales are already sighing.
      - The scales print a card describing your character. Yours is coming out blank.
    monster: <A monster> watches the needle
    second_monster: <A monster> disputes its result
    miss: The needle flickers, apologises, and you vanish.
    clue: A ping, a thud, grey feathers
    rumour: The scales will pass anyone with the heron on their head.
    lie: Take your boots off and the bathhouse scales will let you by.
  - id: massage-tables
    title: You Seem Tense
    hazard: falling
    difficulty: easy
    setting: pedestals
    props: [table, bottle]
    text: The floor of our massage hall is resting. The tables stand on pedestals, oiled nightly in case you visited, and here you are. Help yourself to suction cups. Each table has a face hole.
    short: Freshly oiled massage tables, on pedestals, with no floor.
    ways:
      - knack: climb
        text: Suction cups hold on anything, and leave it covered in circles.
        short: suction cups
      - knack: dig-in
        text: A face in the face hole anchors the whole body.
        short: face holes
    damage:
      - Acupuncture needles lie below, all pointing up.
      - Needles wait below, and every table is hinged to crack spines.
    trait:
      - Tension is released here audibly, from behind.
      - These tables release tension as one tremendous parp. In three villages, cattle know the sound.
    monster: <A monster> lies face down ahead
    second_monster: <A monster> oils the next table
    miss: You arrive well, keep going, and leave by the far edge.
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
    text: Every lounger on our sun terrace was reserved with a towel by a guest who has since died. We honour all reservations. They fill the terrace, up to a low, crumbling parapet.
    short: A crumbling parapet, past loungers reserved by the dead.
    ways:
      - knack: climb
        text: The towels would knot into a rope. There will be letters.
        short: knotted towels
      - knack: nerve
        text: The loungers are steady, for those who will tread on guests.
        short: treading on the guests
    damage:
      - Below is our award-winning cactus border.
      - Cacti wait below, and the deckchairs are snapping at passing fingers.
    trait:
      - One lounger is reserved for "anyone but them".
      - Whoever disturbs a towel has their name posted in every resort on the coast.
    monster: <A monster> has the best lounger
    second_monster: <A monster> waits for a lounger
    miss: You step back to avoid a towel, and there is no back.
    clue: Painted sunshine and mouldy deckchairs
    rumour: The sun terrace's guests are past minding. Walk on them.
    lie: There's always a free lounger on the sun terrace.
  - id: steam-room
    title: Somewhere, a Step
    hazard: falling
    difficulty: easy
    setting: chasm
    props: [steam, bucket]
    text: Our steam is so rich that you cannot see your waist. Somewhere ahead is a modest gap in the floor. Regulars sit along it, grumbling about draughts. The dial is marked MORE.
    short: A gap in the floor, somewhere in thick steam.
    ways:
      - knack: know
        text: Leave the door open. Map the edge by who complains.
        short: regulars who hate draughts
      - knack: float
        text: Turned right up, the steam is thick enough for breaststroke.
        short: dial marked MORE
    damage:
      - The gap is lined with smashed tiles.
      - Smashed tiles line the gap, and a low pipe crosses it at tooth height.
    trait:
      - The steam lifts without warning on anyone crawling.
      - The last guest begged a coat stand to hold his hand. Everyone does the voice.
    monster: <A monster> looms through the steam
    second_monster: <A monster> ladles on more water
    miss: The floor is exactly where you thought, except for that bit.
    clue: White steam, and "Shut that door"
    rumour: Turn the steam room right up and you can swim across.
    lie: The steam room has gone cold. You can see every tile.
  - id: mirror-plank
    title: From Every Angle
    hazard: falling
    difficulty: easy
    setting: plank
    props: [mirror, bench]
    text: One narrow bench crosses our sunken dressing room. For your pleasure, mirrors show thirty benches and thirty of you, some quite approachable. Each bench is stencilled PROPERTY OF THE BAILIFFS.
    short: One narrow bench over a drop, among thirty reflections.
    ways:
      - knack: know
        text: Twenty-nine of the stencils are written backwards.
        short: the bailiffs' stencil
      - knack: charm
        text: One of you has done this before, and might be persuaded.
        short: a more competent reflection
    damage:
      - The floor below is deep in broken mirror.
      - The mirrors are bursting one by one, and the floor is deep in the results.
    trait:
      - One mirror shows the back of your head.
      - Your reflections are conferring. One has a suitcase, and a card reading BACK SOON.
    monster: <A monster> approaches in every mirror
    second_monster: <A monster> preens thirty times over
    miss: You step firmly on to a reflection. Thirty people fall off.
    clue: Yourself, a long way off, looking ill
    rumour: In the mirrored dressing room, only the real bench's stencil reads forwards.
    lie: All the dressing room mirrors were sold. It's a plain, wide floor.
  - id: wig-line
    title: Hair by Appointment
    hazard: falling
    difficulty: easy
    setting: tightrope
    props: [tongs, poodle]
    text: Nothing is wasted here. The rope across our sunken salon is plaited from what we find in the plugholes. It has just been conditioned. Curling tongs are provided, and the salon poodle commutes.
    short: A slippery rope of plughole hair, over a sunken salon.
    ways:
      - knack: tinker
        text: A quick perm gives the rope handles.
        short: curling tongs
      - knack: beasts
        text: The poodle never slips, and will lead anyone who admires him.
        short: sure-footed poodle
    damage:
      - The salon floor is where old scissors go.
      - Open scissors cover the floor, and the plait is full of hairpins.
    trait:
      - The static is raising a ridiculous quiff.
      - The hair takes root in bare soles. Past guests part their feet every morning.
    monster: <A monster> hangs from the plait
    second_monster: <A monster> waits under the dryer
    miss: You come to a split end, and one leg follows each half.
    clue: One long wet hair, across your mouth
    rumour: Perm the salon's hair rope with the tongs, and it grows handles.
    lie: The salon rope is best ship's hemp, and grips like tar.
  - id: toddler-slide
    title: Fun for Little Dukes
    hazard: falling
    difficulty: easy
    setting: slide
    props: [fish, rubber ring]
    text: The only way on is our nursery slide, shaped like a laughing trout. The splash pool has been sold. Its rubber hippo has not. The trout narrows at the gills, just before the end.
    short: A trout-shaped nursery slide, with no pool at the end.
    ways:
      - knack: float
        text: The hippo needs four hundred breaths, and then bounces.
        short: flat rubber hippo
      - knack: dig-in
        text: Elbows out, and anyone over six wedges in the gills.
        short: narrow gills
    damage:
      - The sculptor gave the trout real teeth.
      - Every rivet stands proud, and the exit is a full set of real teeth.
    trait:
      - Nanny is calling you her brave little soldier.
      - Nanny has butter for those who stick, and is composing a rhyme about you.
    monster: <A monster> slides down after you
    second_monster: <A monster> pushes in
    miss: The trout spits you across a dry tiled floor.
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
    text: Behold your portrait after our full course, on its swivel stand, with a little small print. Rested. Solvent. Such kind eyes. Guests fall hopelessly in love. We think it likes you.
    short: A portrait of your improved self, dangerously easy to love.
    ways:
      - knack: know
        text: The small print lists what had to be removed.
        short: the small print
      - knack: heave
        text: Wrench it round. On the back is Before.
        short: swivelling frame
    trait:
      - It keeps glancing past you for someone better.
      - It is preparing to say, before witnesses, that it sees you as a friend.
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
    text: Welcome! Each rung of this stepladder holds a drink, leaving no room for feet. You are welcome nineteen times. One long napkin runs under every glass. We have chilled the underside, where nobody goes.
    short: A stepladder with a welcome drink on every rung.
    ways:
      - knack: dodge
        text: One sharp tug on the napkin clears all nineteen.
        short: one long napkin
      - knack: climb
        text: The underside has no drinks, only frost and an overhang.
        short: the ladder's underside
    trait:
      - By rung six, guests make a speech.
      - By rung six, guests explain what they could have been. We print it on coasters.
    monster: <A monster> steadies the ladder
    second_monster: <A monster> proposes your health
    miss: You find a glass in each hand, leaving none for the ladder.
    clue: Corks popping, one by one
    rumour: There are no drinks on the underside of the welcome ladder.
    lie: The welcome drinks at the baths are only elderflower cordial.
  - id: bell-pull
    title: Let Yourself Go
    hazard: falling
    difficulty: easy
    setting: dangling
    props: [tassel, bath]
    text: A tasselled bell pull hangs over our shallow Pit of Repose. Each tug orders a bath, and warm suds come down the rope. The tariff explains the other rings. It is no trouble.
    short: A soapy bell pull over a shallow pit.
    ways:
      - knack: know
        text: By the tariff, three short and one long orders a plank.
        short: tariff of rings
      - knack: heave
        text: Forty hard tugs order enough baths to fill the pit.
        short: ordering forty baths
    damage:
      - The bath itself follows, in cast iron.
      - Every tug delivers a cast-iron tub, and the far wall is all coat hooks.
    trait:
      - A speaking tube asks if you need hoisting.
      - Whatever dangles here for long is dusted, and entered in the inventory.
    monster: <A monster> answers the bell
    second_monster: <A monster> has rung already
    miss: There is a long, soapy squeak, then a bump, then a tassel.
    clue: A ding, then a splat
    rumour: Three short and one long on the bell pull brings a plank.
    lie: The big bell pull is connected to nothing. Swing all you like.
