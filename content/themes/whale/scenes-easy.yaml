scenes:
  - id: under-the-tongue
    title: Spittle Harbour
    hazard: drowning
    difficulty: easy
    setting: pool
    props: [bubble, anchor]
    text: 'Under her tongue lies the calmest anchorage I ever knew: three fathoms of clear spit, bubbles big as dinghies, long strings overhead. She died thinking of squid, and her mouth is watering yet.'
    short: A deep, still harbour of spit beneath her tongue.
    ways:
      - knack: float
        text: Each bubble holds one passenger, and her last breath.
        short: roomy bubbles
      - knack: climb
        text: The drool hangs in ropes. They bear weight, but lengthen.
        short: ropes of drool
    damage:
      - Every fishbone she ever lost is lodged here.
      - Fishbones long as pikes bar the way, and the spit is already digesting them.
    trait:
      - It dries on things like the glaze on buns.
      - It dries to a glaze. The last man through still crackles when he bows.
    monster: <A monster> lies at anchor
    second_monster: <A monster> dredges the gums
    miss: You surface inside a bubble of spit, and cannot pop it.
    clue: Stringy dripping, into something deep
    rumour: The spit bubbles under the whale's tongue are big enough to ride in.
    lie: The whale's mouth dried out in the first week. Walk straight in.
  - id: nether-sprat
    title: High Street, Nether Sprat
    hazard: drowning
    difficulty: easy
    setting: street
    props: [shirt]
    text: She took Nether Sprat in one yawn, on a washday. The high street is flooded to the chimneys. Lines of shirts run from roof to roof, and the baker's dough has kept rising.
    short: A swallowed village, flooded to the chimneys on washday.
    ways:
      - knack: climb
        text: Washing lines link every chimney. You'll learn a lot about people.
        short: washing lines
      - knack: float
        text: Out of the baker's chimney swells a raft of dough, still proving.
        short: raft of dough
    damage:
      - Roof slates come skimming down through the water.
      - Slates slice down through the water, and the chimney skins all who use it.
    trait:
      - Even underwater, the curtains are twitching.
      - Every curtain twitches. This village is still discussing a hat it saw ninety years ago.
    monster: <A monster> minds the shop
    second_monster: <A monster> peers from an upstairs window
    miss: You tangle in a washing line and hang there among the shirts.
    clue: A floating signpost, and a floating loaf
    rumour: Nether Sprat's flooded, but its washing lines still run from chimney to chimney.
    lie: Nether Sprat's high and dry in there. The baker's still open.
  - id: jolly-boat
    title: Room for One More
    hazard: drowning
    difficulty: easy
    setting: boat
    liquid: green
    props: [boat, oar]
    text: The lifeboat of the <whale-ship> is the first stomach's only ferry. Her crew drew lots for forty days, and whittled them from the hull. The lots are still aboard. So is the winner.
    short: A leaking stomach ferry, whittled thin for drawing lots.
    ways:
      - knack: tinker
        text: Every lot fits a hole. The short one goes somewhere vital.
        short: lots fit the holes
      - knack: charm
        text: The winner bails beautifully for anyone who looks plump and friendly.
        short: the hungry winner
    damage:
      - The crew left the nails, sucked to points.
      - The seats are whittled to spikes, and the bilge is pure stomach acid.
    trait:
      - Whatever you suggest out there goes in the log.
      - There's a salt cellar aboard, and your friends are starting to look well marbled.
    monster: <A monster> takes the tiller
    second_monster: <A monster> has drawn the short straw
    miss: You stand up to give an order and go through like a pencil.
    clue: Bailing, and an oar with tooth marks
    rumour: The old lots will plug the holes in the first stomach's lifeboat.
    lie: There's a sound lifeboat in the first stomach, fully provisioned.
  - id: her-eye
    title: The Last Thing She Saw
    hazard: drowning
    difficulty: easy
    setting: pool
    props: [eye, bucket]
    text: 'The inside of her eye is cold, deep and clear as a spring. Pale threads drift through it. Her last sight hangs here still, upside down: a child, with a bucket, trying to help.'
    short: Her flooded eye, holding the last thing she saw.
    ways:
      - knack: know
        text: Everything in an eye is upside down. The air is underneath.
        short: down is up
      - knack: dodge
        text: Her floaters make stepping stones, but dart off when looked at.
        short: shy floaters
    damage:
      - Her lens has shattered, and the pieces drift.
      - Shards of her lens drift unseen, and the pupil pinches shut on each swimmer.
    trait:
      - The lens shows everything to the beach, hugely magnified.
      - The lens shows swimmers to the whole beach, nostrils first. A school is sketching.
    monster: <A monster> floats in the pupil
    second_monster: <A monster> lurks in her blind spot
    miss: You swim for the upside-down sky, and it is the bottom.
    clue: Daylight, wobbling, the wrong way up
    rumour: In the whale's eye, head for the bottom. It's the top.
    lie: The gulls drank the whale's eye dry. It's a fine airy room now.
  - id: ink
    title: Squid's Last Word
    hazard: drowning
    difficulty: easy
    setting: shaft
    liquid: black
    props: [squid, inkwell]
    text: Ten thousand squid went down this gullet, and each had its say. The ink fills a well, with the exit somewhere under. One squid survives, beside a swallowed shipment of blotting paper.
    short: A deep, blind well of squid ink. The exit's underneath.
    ways:
      - knack: beasts
        text: The last squid bolts for the exit when startled. Hold on.
        short: one nervous squid
      - knack: heave
        text: The blotting paper comes in half-ton bales, and is very thirsty.
        short: bales of blotting paper
    damage:
      - She never could digest the beaks.
      - The shaft is cobbled with squid beaks, and they still close on whatever passes.
    trait:
      - Whatever touches it leaves prints on chairs for weeks.
      - The ink forms words on skin. They are a squid's opinions, and make fishmongers blush.
    monster: <A monster> waits in the black
    second_monster: <A monster> is leaving prints everywhere
    miss: You strike out strongly for the surface, sideways.
    clue: Black handprints, feeling along the wall
    rumour: Startle the squid in the ink well and it shows you the exit.
    lie: A good lantern will see you through the squid ink.
  - id: herring-barrel
    title: Packed in Brine
    hazard: drowning
    difficulty: easy
    setting: barrel
    props: [barrel, fish]
    text: The squatters pickle their winter <whale-catch> in a cask that plugs the whole passage. It has a rusty tap, and a stone on the lid. My brother went in. He's keeping beautifully.
    short: The squatters' brimming pickle cask plugs the passage.
    ways:
      - knack: tinker
        text: The tap is only seized. Behind it is everybody's winter dinner.
        short: rusty tap
      - knack: heave
        text: Hug the pressing stone and you can stroll along the bottom.
        short: pressing stone
    damage:
      - The fish are packed in with the hooks on.
      - Sprung hoops slice you on the way in, and then the brine gets its turn.
    trait:
      - The fish in there all look fresher than you.
      - Whatever comes out is graded, and the only stencil left says BAIT.
    monster: <A monster> is pickling inside
    second_monster: <A monster> is adding bay leaves
    miss: You settle in a neat layer, head to tail with the rest.
    clue: Vinegar, bay leaves and <whale-catch>
    rumour: The squatters' pickle cask can be drained. The tap's only rusty.
    lie: The squatters' pickle cask is so salty that you can't go under.
  - id: swallowed-winter
    title: A Bit of the North
    hazard: drowning
    difficulty: easy
    setting: ice
    props: [flag, sledge]
    text: She swallowed a piece of the polar sea, and the ice on it is wearing thin. That flag marks where an explorer died happy, and mistaken. His dogs and his diary are still here.
    short: Thin ice on a swallowed piece of the polar sea.
    ways:
      - knack: beasts
        text: His sledge dogs know the thick ice. They never told him.
        short: sledge dogs
      - knack: know
        text: His diary maps the safe route, and he was always wrong.
        short: explorer's diary
    damage:
      - The floes clap together like jaws.
      - Floes crush whoever goes in, and the frost takes a toe from each, as toll.
    trait:
      - It's cold enough to make a person bark.
      - A naturalist waits with a sketchbook. He needs a walrus, and is not fussy.
    monster: <A monster> sits by the flag
    second_monster: <A monster> fishes through a hole
    miss: A creak, a plop, and a hat left on the ice.
    clue: Snow blowing out of a gland
    rumour: The dead explorer's dogs know where the whale's ice is thick.
    lie: The ice in the whale would bear a loaded sledge.
  - id: captains-cabin
    title: Dinner With the Captain
    hazard: drowning
    difficulty: easy
    setting: flood
    props: [table, tureen]
    text: The captain of the <whale-ship> went down with his ship, then down again with the whale. He's at table in his flooded cabin, cheeks puffed out, with every dish still covered.
    short: The drowned captain's cabin, flooded, with dinner on the table.
    ways:
      - knack: float
        text: Each dish cover holds one breath. The sprouts are last.
        short: air under dish covers
      - knack: nerve
        text: Those cheeks hold a huge last breath. He isn't using it.
        short: captain's last breath
    damage:
      - His collection of cutlasses has floated loose.
      - Loose cutlasses turn in the water, and the only exit is a broken window.
    trait:
      - His dead finger drifts about, seeking someone to blame.
      - The log lies open at "Whose fault", with a gap. The Admiralty accepts such findings.
    monster: <A monster> has the next chair
    second_monster: <A monster> is passing the gravy
    miss: You bump along the ceiling with the chairs and the gravy boat.
    clue: A cabin door, weeping seawater and gravy
    rumour: There's air under the dish covers in the drowned captain's cabin.
    lie: The drowned captain's cabin has a skylight. It's never locked.
    tags: [corpses]
  - id: lamp-oil
    title: What She Had in Mind
    hazard: drowning
    difficulty: easy
    setting: vat
    liquid: gold
    props: [candle, ladle]
    text: Her forehead is one great tub of pale oil, and nothing floats in it. It sets wherever the draught from that shutter touches. Swimmers think her thoughts. They are all "Down".
    short: A tub of oil in her head, still thinking "Down".
    ways:
      - knack: tinker
        text: Unjam the salvagers' shutter, and the cold sets her like a candle.
        short: draughty shutter
      - knack: charm
        text: She's open to suggestion. Nobody ever made the case for Up.
        short: her open mind
    damage:
      - Salvagers left their gaffs standing in it.
      - Lost gaffs hook your legs, and you get her headache, at full size.
    trait:
      - Dead a year, she's still cleverer than present company.
      - Her habits are catching. The last swimmer spouts when startled, and lies about on beaches.
    monster: <A monster> holds the ladle
    second_monster: <A monster> is having second thoughts
    miss: You take a noble breath, raise your heels, and dive for no reason.
    clue: Candle smell and an urge to dive
    rumour: The oil in the whale's head still thinks, and can be talked round.
    lie: You float like a cork in the whale's head oil.
  - id: milk
    title: Kept for the Calf
    hazard: drowning
    difficulty: easy
    setting: spout
    liquid: white
    props: [churn, seal]
    text: She had a calf somewhere. The milk still wells up for it, quiet and deep, thick with cream and tasting of mackerel. Orphan seals have found it. Let's not talk for a bit.
    short: A quiet, deep fountain of her milk.
    ways:
      - knack: heave
        text: Thrashed hard enough, the cream turns to a causeway of butter.
        short: churnable cream
      - knack: beasts
        text: Too fat to sink, the seal pups follow anyone motherly.
        short: unsinkable seal pups
    damage:
      - The rim has dried to blades of crust.
      - Crusts sharp as oyster shell ring each basin. There is no other handhold.
    trait:
      - It leaves a moustache, and brings up wind.
      - One taste has bosuns crying for Mother, by her pet name. Sound carries here.
    monster: <A monster> laps at the brim
    second_monster: <A monster> is skimming the cream
    miss: You go warm and drowsy, and slide under with your thumb in.
    clue: Cream and mackerel on the air
    rumour: The seal pups in the whale's milk are too fat to sink.
    lie: Whale milk can be breathed. That's how the calves manage.
  - id: bottle-post
    title: Please Send Help
    hazard: drowning
    difficulty: easy
    setting: flotsam
    props: [wine bottle, letter]
    text: Every castaway's bottle ends up in this lagoon. That's why no ship ever came. They close over a swimmer's head, thousands of them, all tightly corked, and some are thick with diagrams.
    short: A lagoon roofed with castaways' bottles, all unread.
    ways:
      - knack: float
        text: Forty bottles down the trousers will keep anybody up.
        short: corked bottles
      - knack: know
        text: One castaway spent nineteen years perfecting a raft, and enclosed plans.
        short: plans in a bottle
    damage:
      - A good half of the bottles are broken.
      - Broken necks bob everywhere, and the corks are going off at eye level.
    trait:
      - One note asks for anyone but you.
      - A note thirty years old asks for anyone but you. There are hundreds of copies.
    monster: <A monster> is reading the post
    second_monster: <A monster> is marking them "Not known"
    miss: You come up under the bottles and can find no gap.
    clue: A thousand small clinks, and lapping
    rumour: One bottle in the castaways' lagoon holds plans for a perfect raft.
    lie: The bottles in the whale are packed tight enough to walk on.
  - id: homesick
    title: Wind Off the Old Quay
    hazard: drowning
    difficulty: easy
    figurative: nostalgia
    setting: tears
    props: [bed, dog]
    text: Her last lungful was drawn off the shore where you were born. It rains your childhood here, toast and wet dog, and it's rising. There's your old bed. There's the dog.
    short: Homesickness, rising fast, and smelling of toast.
    ways:
      - knack: know
        text: You hated that bed. Go through it all properly, with dates.
        short: how it really was
      - knack: beasts
        text: Your dog never liked it there either. He knows the way out.
        short: your old dog
    trait:
      - Your happiest memory drifts by, with your cousin's name.
      - Any moment you'll recall why the family moved without telling you. Probably aloud.
    monster: <A monster> wears your old scarf
    second_monster: <A monster> has been given your room
    miss: You sit down in it and say that pies were bigger then.
    clue: Your mother's kitchen, faintly
    rumour: When the whale's lung makes you homesick, follow the dog.
    lie: There's a door in the whale's lung that opens on your childhood home.
  - id: grog
    title: Splice the Mainbrace
    hazard: drowning
    difficulty: easy
    alcohol: true
    tags: [alcohol]
    setting: barrel
    liquid: brown
    props: [barrel, hat]
    text: The navy shipped a dead admiral home in this cask of rum, ear trumpet and all. The hatch is at the bottom. His mourners stand round the rim, and have all brought mugs.
    short: A deep cask of rum, with an admiral kept in it.
    ways:
      - knack: charm
        text: The mourners drain a mug for every kind word about him.
        short: thirsty mourners
      - knack: nerve
        text: The admiral's ear trumpet makes a snorkel. Shake it out first.
        short: admiral's ear trumpet
    trait:
      - Someone is bound to say it has body.
      - The admiral looks as though he'd wring out nicely, and the whole fleet is watching.
    monster: <A monster> proposes the toast
    second_monster: <A monster> is wearing his hat
    miss: You go under arm in arm with the admiral, singing.
    clue: Rum fumes and a floating epaulette
    rumour: Praise the pickled admiral, and his mourners will drink the cask dry.
    lie: The navy rum in the whale has never had anything in it but rum.
  - id: tongue
    title: Over the Tongue
    hazard: falling
    difficulty: easy
    setting: tongue
    habitat: dry
    props: [lemon]
    text: Two acres of tongue, slick as a skinned eel, and furred down the middle. A cargo of lemons has spilled along one edge. She can't taste now, poor lass, though it does curl.
    short: Two slippery acres of tongue.
    ways:
      - knack: dig-in
        text: Ankle-deep fur holds anyone willing to burrow. Don't look at it.
        short: furred patch
      - knack: know
        text: Lemon on the sour edge puckers the whole thing into steps.
        short: spilled lemons
    damage:
      - The whole thing slopes towards the teeth.
      - The taste buds rasp like barnacles, and every slide ends at the teeth.
    trait:
      - The tongue shrinks from you in particular.
      - She ate shipwrecks, plague rags and tar. At your approach, she is starting to gag.
    monster: <A monster> squats on the tip
    second_monster: <A monster> skates by, backwards
    miss: Both boots go up, and you land with a slap heard in town.
    clue: Pink, bumpy ground, glistening
    rumour: Squeeze a lemon on the whale's tongue and it puckers into steps.
    lie: The whale's tongue is rough as a cat's. Grand footing.
  - id: teeth
    title: Mind Margaret
    hazard: falling
    difficulty: easy
    setting: stepping-stones
    props: [tooth, harpoon]
    text: Her teeth cross the gap, shoulder high, each carved with a woman it widowed and packed round with old dinner. Agnes is sound. Big Joan is sound. Margaret wobbles. I forget which is Margaret.
    short: A row of tall teeth. One of them wobbles.
    ways:
      - knack: know
        text: Margaret remarried. Look for the carving that's smiling.
        short: carved widows
      - knack: dig-in
        text: What's packed between the teeth takes a boot. It's mostly oilskin.
        short: packed old dinner
    damage:
      - The gums are full of snapped harpoons.
      - Every tooth is chipped to a point, and snapped harpoons fill the gaps.
    trait:
      - The gaps hold a person fast, like spinach.
      - A man stands by with floss, and another to carve the scene in ivory.
    monster: <A monster> perches on Agnes
    second_monster: <A monster> is flossing Big Joan
    miss: You find Margaret.
    clue: Tall ivory stepping stones, one rocking
    rumour: The whale's loose tooth is the one carved with a smiling widow.
    lie: Every tooth in that whale is firm as a bollard.
  - id: uvula
    title: Say Aah
    hazard: falling
    difficulty: easy
    setting: dangling
    props: [tonsil, spatula]
    text: Over the gullet's top step hangs the dangler, long as a bolster and twice as wet. A doctor's spatula, ship-sized, leans on a tonsil. Gently, now! Dead or no, she's ticklish.
    short: Her throat's top step, and the wet dangler above it.
    ways:
      - knack: dodge
        text: One tickle swings the dangler right across. Let go before the cough.
        short: ticklish dangler
      - knack: heave
        text: The spatula bridges the gap. It took nine doctors to lift.
        short: giant spatula
    damage:
      - Her tonsil stones lie below, hard as flint.
      - A cough is building, and it's aimed at tonsil stones as hard as flint.
    trait:
      - The dangler is hard to stop hugging.
      - Sailors will name that part after the next fool found hanging from it, whimpering.
    monster: <A monster> lolls on a tonsil
    second_monster: <A monster> is saying "Aah"
    miss: The dangler slaps you off the step like a wet piglet.
    clue: Something huge and pink, swaying
    rumour: Tickle the dangler in the whale's throat and it swings you across.
    lie: Whales have no dangly bit. You just step over the throat.
  - id: backbone
    title: Up the Wooden Hill
    hazard: falling
    difficulty: easy
    setting: backbone
    props: [carpet]
    text: The squatters use her backbone for stairs, and have run a long carpet down it. She had a bad back, mind. One great knot of muscle twitches, and the ninth disc slips.
    short: Her carpeted backbone, going down. The ninth disc slips.
    ways:
      - knack: heave
        text: One good shove on that knot and her whole back clicks straight.
        short: knotted muscle
      - knack: tinker
        text: Draw the stair rods and the carpet pays out like a hammock.
        short: loose stair carpet
    damage:
      - Bone spurs stick up through the carpet.
      - Bone spurs pierce the carpet, and the joints snap at ankle height.
    trait:
      - Squatter children go by you on their hands.
      - A squatter's granny is offering piggybacks. She tells about them at every wake.
    monster: <A monster> sits halfway down
    second_monster: <A monster> is beating the carpet
    miss: You go down every bone in turn, playing a sort of scale.
    clue: Stair carpet, nailed to gristle
    rumour: Shove the knot beside the whale's backbone and the stairs click straight.
    lie: Trust the ninth step on the backbone. It's the only good one.
  - id: salvage-heap
    title: Finders Keepers
    hazard: falling
    difficulty: easy
    setting: pile
    props: [crate, label]
    text: Old Mag Tolliver salvaged <whale-cargo> all her life and never found a buyer. Her heap totters up to the only hole. She's in a burrow under it somewhere, holding out for her price.
    short: A salvager's tottering heap of <whale-cargo>, below the exit.
    ways:
      - knack: charm
        text: Sound like a buyer, and Mag steadies the heap from inside.
        short: Mag wants a buyer
      - knack: dig-in
        text: Her burrow winds up through the stock. Breakages must be paid for.
        short: Mag's burrow
    damage:
      - Mag set spring traps against thieves.
      - Every handhold is baited with fish hooks, and the top crates are sliding.
    trait:
      - Salvagers look you over and leave you.
      - Whatever falls off is auctioned as wreckage. The only bidder has one whelk, and doubts.
    monster: <A monster> is rummaging on top
    second_monster: <A monster> is asking about prices
    miss: You ride a crate to the bottom, and the rest arrives after.
    clue: Creaking crates and a faded price tag
    rumour: Talk like a buyer and Mag Tolliver will hold her heap steady.
    lie: Mag Tolliver roped her salvage down tight. She was always careful.
  - id: valve
    title: Third Stomach, Going Down
    hazard: falling
    difficulty: easy
    setting: trapdoor
    props: [driftwood, anchor]
    text: The floor here is a trapdoor of muscle, with the next stomach under it. It still opens for food, then shuts for one long burp. Driftwood lies all over it, quite ignored.
    short: A trapdoor of muscle that still opens for food.
    ways:
      - knack: charm
        text: It ignores driftwood. Give it your driftwood, and keep in character.
        short: pass as driftwood
      - knack: dodge
        text: Fed a sandwich, it stays shut for exactly one burp.
        short: one long burp
    damage:
      - Below lie all the anchors she couldn't pass.
      - Old anchors wait below, and the rim looks as though it chews.
    trait:
      - It can tell who has nothing in them.
      - The stomach sorts all comers, out loud. There is a heap for Roughage.
    monster: <A monster> prods the rim
    second_monster: <A monster> is dropping crumbs on purpose
    miss: The floor puckers, gulps, and looks innocent.
    clue: A floor that swallows, now and then
    rumour: The stomach trapdoor never opens for anyone it takes for driftwood.
    lie: The trapdoor between the stomachs went stiff when she died.
  - id: plank
    title: Force of Habit
    hazard: falling
    difficulty: easy
    setting: plank
    props: [plank, parrot]
    text: The pirates she swallowed had one pastime, and here's their plank, springy and worn to a shine, halfway over a ditch of gristle. They took turns. The parrot still calls out the steps.
    short: The bored pirates' slippery plank, halfway over a ditch.
    ways:
      - knack: dodge
        text: Three bounces on the very end will throw you clear across.
        short: springy end
      - knack: beasts
        text: Nine thousand attempts that parrot has watched. It coaches, for biscuits.
        short: coaching parrot
    damage:
      - Having no sharks, they made some from saws.
      - Homemade sharks wait below, all saw blades. The plank is one long splinter.
    trait:
      - Last words are expected, and get marks.
      - Last words are carved here for good. The latest is "Oh, my sandwiches".
    monster: <A monster> prods you along
    second_monster: <A monster> is next in the queue
    miss: You step off the end from a sense that it is expected.
    clue: A parrot, counting down to a thud
    rumour: The parrot at the pirates' plank coaches jumpers, for a biscuit.
    lie: The pirates' plank goes right across. They used it as a bridge.
  - id: bloat
    title: A Following Wind
    hazard: falling
    difficulty: easy
    setting: chasm
    props: [oilskin, cloud]
    text: Gas comes up this split in her gut, strong enough to lift a man, between spells of nothing. Each gust has its own note. Somebody has left a rack of oilskins, and no wonder.
    short: A split in her gut, blowing gusts of gas.
    ways:
      - knack: know
        text: The low notes bear weight. Never trust a silent one.
        short: the low notes
      - knack: float
        text: Oilskins, tied at the cuffs, fill up like a balloon.
        short: inflatable oilskins
    damage:
      - The gusts bring up crab shell like grapeshot.
      - Crab shell comes up like grapeshot, and the roof is low and bony.
    trait:
      - Everybody is looking at you.
      - Everybody is looking at you, and the prevailing wind still needs a name.
    monster: <A monster> hovers on the draught
    second_monster: <A monster> is blaming the dog
    miss: You step out on to a silent one, and it will not bear you.
    clue: A long, low, flapping note
    rumour: At the whale's windy gap, step off on a low note.
    lie: The gas in the whale's gut blows steady. Step off whenever you like.
  - id: baleen
    title: Slim Pickings
    hazard: falling
    difficulty: easy
    setting: ladder
    props: [ladder, spoon]
    text: Three generations of Pasks lived on what stuck to this wall. Their ladder is kipper bones, and their spoon marks go right to the top. They were a small people by the end.
    short: A sticky wall, with a ladder made of kipper bones.
    ways:
      - knack: climb
        text: Their spoon holes take one fingertip each. Some have leftovers.
        short: spoon holes
      - knack: dig-in
        text: Whatever is pressed into this wall stays. Cheeks work best.
        short: sticky wall
    damage:
      - Each rung snaps into a pair of needles.
      - The rungs are sharp as needles, and the Pasks' forks stand upright below.
    trait:
      - A tiny, much-loved rocking chair stands just below.
      - The Pasks' only heirloom stands just below. Their lament has room for one more name.
    monster: <A monster> grazes the wall
    second_monster: <A monster> is wedged in their doorway
    miss: You go down through every rung with a noise like a comb.
    clue: Snapped fishbone rungs, and a tiny doormat
    rumour: Leave the Pasks' ladder alone. Their spoon holes go to the top.
    lie: The Pasks were great heavy folk. Their ladder would hold a horse.
  - id: tapeworm
    title: A Lodger of Long Standing
    hazard: falling
    difficulty: easy
    setting: tightrope
    props: [worm, bed]
    text: Her tapeworm took to his bed the day she died. Grief, I say. The squatters have strung him across this gully for a bridge, but he sags, and he comes apart in sections.
    short: A grieving tapeworm, strung slackly across a gully.
    ways:
      - knack: beasts
        text: Offer him a new home, and he pulls himself together.
        short: worm needs a home
      - knack: tinker
        text: His sections hook together, and can be rearranged as a ladder.
        short: interlocking sections
    damage:
      - His hooks are as sharp as ever.
      - He has hooks all down him, and lashes about when he sobs.
    trait:
      - He squeaks rudely under anyone astride him.
      - He winds round people like a maypole. A doctor is waiting, with students.
    monster: <A monster> bounces the far end
    second_monster: <A monster> is pegging washing on him
    miss: He parts at a seam, and you are left holding a section.
    clue: A pale ribbon, tied to a rib
    rumour: The tapeworm bridge firms up if you offer him somewhere to live.
    lie: That white line over the gully is best sailcloth. It'll never part.
  - id: gut-slide
    title: The Long Way Round
    hazard: falling
    difficulty: easy
    setting: gut
    props: [swordfish, spoon]
    text: The next room's four feet off, through a soft wall, but it's half a mile by gut, with a drop at the end. The folds squeeze along in waves. We all go this road.
    short: Half a mile of sloping gut, ending in a drop.
    ways:
      - knack: dig-in
        text: It's four feet of tripe, and somebody has left a spoon.
        short: four feet of tripe
      - knack: nerve
        text: Lie limp as dinner, and the gut sets you down gently.
        short: be dinner
    damage:
      - A swordfish is lodged at the third bend.
      - There's a swordfish lodged at every bend, and the bends are tight.
    trait:
      - There's only one way things arrive from here.
      - Prospectors at the far end grade whatever drops out, and publish the results.
    monster: <A monster> slithers close behind
    second_monster: <A monster> is stuck at the bend
    miss: You shoot out backwards, with a pop, and skip twice.
    clue: A ribbed tunnel, sloping and brown
    rumour: Go limp in the whale's gut and it sets you down gently.
    lie: The gut slide lets you off soft as a feather bed.
    tags: [confinement, sewage]
  - id: figurehead
    title: She of the Chipped Nose
    hazard: falling
    difficulty: easy
    figurative: in-love
    setting: crush
    props: [figurehead, bouquet]
    text: The figurehead of the <whale-ship> gazes just past you, on her swivel. Nine men have fallen for her, and lie about sighing. She's elm, shipmate, and ticking with woodworm. I kept telling myself.
    short: A wooden figurehead, with whom everybody falls in love.
    ways:
      - knack: heave
        text: Hauled round to face the wall, she's mostly bolts.
        short: stiff swivel
      - knack: nerve
        text: Look right up her nose, at the woodworm, and keep looking.
        short: her woodworm
    trait:
      - Her small talk is better than yours.
      - She topples away from proposals. A fiddler waits to make a hornpipe of the next.
    monster: <A monster> has brought her flowers
    second_monster: <A monster> was here first, and glares
    miss: You feel that she really listens, and begin carving a ring.
    clue: Dead bouquets and fresh varnish
    rumour: Turn the whale's figurehead round. Nobody loves the back.
    lie: Kiss the figurehead in the whale and she comes alive.
    tags: [insects, romance]
  - id: liver-inn
    title: Last Orders at the Liver
    hazard: falling
    difficulty: easy
    alcohol: true
    tags: [alcohol]
    setting: perch
    habitat: dry
    props: [stool, tankard]
    text: The squatters carved a pub in her liver, reckoning it could take it. Nobody leaves without a pint of Old Bile, drunk on a stool. The floor is soft, and the lamp hook's bent.
    short: A pub in her liver. One pint, standing on a stool.
    ways:
      - knack: dig-in
        text: Stamp the stool's legs into the liver. It's had worse.
        short: soft liver floor
      - knack: climb
        text: Regulars hang their collars on the lamp hook before they swallow.
        short: lamp hook
    trait:
      - They're nearly at the verse that everyone leaves out.
      - A tattooist works on whoever drops. He does foreheads, and spells it "ancor".
    monster: <A monster> props up the bar
    second_monster: <A monster> is hogging the dartboard
    miss: You tip back the pint and carry on tipping.
    clue: A squeezebox, muffled by meat
    rumour: At the Liver, hang your collar on the lamp hook before drinking.
    lie: The pub in the liver has gone teetotal, and has armchairs.
