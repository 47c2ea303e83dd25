scenes:
  - id: under-the-tongue
    title: Spittle Harbour
    hazard: drowning
    difficulty: easy
    setting: pool
    props: [bubble, anchor]
    text: A deep lake of spit lies under the whale's tongue, between you and her throat. Bubbles big as dinghies drift over it, and ropes of drool hang down. She died thinking of squid, and her mouth is watering yet.
    short: A deep, still harbour of spit beneath her tongue.
    ways:
      - knack: float
        text: Each bubble holds one passenger, and her last breath.
        short: roomy bubbles
      - knack: climb
        text: The drool hangs in ropes. They bear weight, but lengthen.
        short: ropes of drool
        find: a coil of stretchy drool
    damage:
      - Every fishbone she ever lost is lodged here.
      - Fishbones long as pikes bar the way, and the spit is already digesting them.
    insults:
      - Glazed like a bun. You crackle when you bow.
      - Your lips are stuck together. Hum everything.
    drained: She has dried up a little. The deep end is still deep.
    flooded: The flood has whipped it all to froth. It tastes of somewhere else.
    monster: <A monster> lies at anchor
    second_monster: <A monster> dredges the gums
    miss: You surface inside a bubble of spit, and cannot pop it.
    clue: Deep spit, and stringy dripping
    rumour: The spit bubbles under the whale's tongue are big enough to ride in.
    lie: The whale's mouth dried out in the first week. Walk straight in.
  - id: nether-sprat
    title: High Street, Nether Sprat
    hazard: drowning
    difficulty: easy
    setting: street
    props: [shirt]
    text: The whale swallowed this village whole, on a washday. You must get up the high street, which is flooded to the chimneys. Washing lines run from roof to roof, and the baker's dough has kept rising.
    short: A swallowed village, flooded to the chimneys on washday.
    ways:
      - knack: climb
        text: Washing lines link every chimney. You'll learn a lot about people.
        short: washing lines
        find: a bag of clothes pegs
      - knack: float
        text: Out of the baker's chimney swells a raft of dough, still proving.
        short: raft of dough
    damage:
      - Roof slates come skimming down through the water.
      - Slates slice down through the water, and the chimney skins all who use it.
    insults:
      - Pegged up by the shoulders. You can't stop shrugging.
      - Wearing the mayor's bloomers. Explain this to everyone.
    drained: The water is down to the bedrooms. Someone is already cleaning the windows.
    flooded: The flood has reached the weathercock, which is pointing up.
    monster: <A monster> minds the shop
    second_monster: <A monster> peers from an upstairs window
    miss: You tangle in a washing line and hang there among the shirts.
    clue: A flooded street, and a floating loaf
    rumour: Nether Sprat's flooded, but its washing lines still run from chimney to chimney.
    lie: Nether Sprat's high and dry in there. The baker's still open.
  - id: jolly-boat
    title: Room for One More
    hazard: drowning
    difficulty: easy
    setting: boat
    liquid: green
    props: [boat, oar]
    text: The only ferry across this deep stomach is a lifeboat full of holes. Its starving crew drew lots for forty days, and whittled them from the hull. The lots are still aboard. So is the winner, looking well.
    short: A leaking stomach ferry, whittled thin for drawing lots.
    ways:
      - knack: tinker
        text: Each whittled stick plugs one hole. The short one goes somewhere vital.
        short: lots fit the holes
        find: a very short straw
      - knack: charm
        text: The winner bails beautifully for anyone who looks plump and friendly.
        short: the hungry winner
    damage:
      - The crew left the nails, sucked to points.
      - The seats are whittled to spikes, and the bilge is pure stomach acid.
    insults:
      - Lightly salted. You flinch when friends look hungry.
      - You drew the short straw. Keep saying goodbye.
    drained: The stomach is half empty. The winner knows the feeling.
    flooded: The flood has filled the boat to the seats, and spoiled the seasoning.
    monster: <A monster> takes the tiller
    second_monster: <A monster> has drawn the short straw
    miss: You stand up to give an order and go through like a pencil.
    clue: Deep water, and somebody bailing
    rumour: The old lots will plug the holes in the first stomach's lifeboat.
    lie: There's a sound lifeboat in the first stomach, fully provisioned.
  - id: her-eye
    title: The Last Thing She Saw
    hazard: drowning
    difficulty: easy
    setting: pool
    props: [eye, bucket]
    text: 'You must swim across the inside of the whale''s eye, which is cold and deep. Pale specks float about, big as doormats. The last thing she saw still hangs here, upside down: a child with a bucket, trying to help.'
    short: Her flooded eye, holding the last thing she saw.
    ways:
      - knack: know
        text: Everything in an eye is upside down. The air is underneath.
        short: down is up
        find: a thick scrap of lens
      - knack: dodge
        text: The specks make stepping stones, but dart off when looked at.
        short: shy floaters
    damage:
      - Her lens has shattered, and the pieces drift.
      - Shards of her lens drift unseen, and the pupil pinches shut on each swimmer.
    insults:
      - Something's in your eye. You wink at everybody.
      - You see everything upside down. Tilt your head.
    drained: Half of it has run out. On the beach, they say she's crying.
    flooded: Her eye is brimming over. The child's bucket looks smaller than ever.
    monster: <A monster> floats in the pupil
    second_monster: <A monster> lurks in her blind spot
    miss: You swim for the upside-down sky, and it is the bottom.
    clue: Deep water, with daylight wobbling through
    rumour: In the whale's eye, head for the bottom. It's the top.
    lie: The gulls drank the whale's eye dry. It's a fine airy room now.
  - id: ink
    title: Squid's Last Word
    hazard: drowning
    difficulty: easy
    setting: shaft
    liquid: black
    props: [squid, inkwell]
    text: The exit is at the bottom of a well of black ink. Ten thousand squid were swallowed here, and each had its say. One nervous squid survives, beside some huge bales of blotting paper. It has nothing to add.
    short: A deep, blind well of squid ink. The exit's underneath.
    ways:
      - knack: beasts
        text: The last squid bolts for the exit when startled. Hold on.
        short: one nervous squid
        find: a small squid, fully loaded
      - knack: heave
        text: The blotting paper comes in half-ton bales, and is very thirsty.
        short: bales of blotting paper
    damage:
      - She never could digest the beaks.
      - The shaft is cobbled with squid beaks, and they still close on whatever passes.
    insults:
      - You leave inky prints. Touch nothing.
      - A squid's opinion is on your forehead. Cover it.
    drained: The ink has sunk by half, leaving a rude word round the wall.
    flooded: The flood has thinned the ink to grey, and doubled it.
    monster: <A monster> waits in the black
    second_monster: <A monster> is leaving prints everywhere
    miss: You strike out strongly for the surface, sideways.
    clue: Black handprints, leading from a well
    rumour: Startle the squid in the ink well and it shows you the exit.
    lie: A good lantern will see you through the squid ink.
  - id: herring-barrel
    title: Packed in Brine
    hazard: drowning
    difficulty: easy
    setting: barrel
    props: [barrel, fish]
    text: A giant cask of brine plugs the passage, and you must go through it. It has a rusty tap, and a big stone on the lid. The locals pickle <whale-catch> here, and one uncle. He's keeping beautifully.
    short: The squatters' brimming pickle cask plugs the passage.
    ways:
      - knack: tinker
        text: The tap is only seized. Behind it is everybody's winter dinner.
        short: rusty tap
      - knack: heave
        text: Hug the pressing stone and you can stroll along the bottom.
        short: pressing stone
        find: a gherkin like a truncheon
    damage:
      - The fish are packed in with the hooks on.
      - Sprung hoops slice you on the way in, and then the brine gets its turn.
    insults:
      - Pickled. Your whole face is puckered.
      - Stencilled BAIT. You wriggle invitingly.
    drained: The brine is down to the top of the uncle's head.
    flooded: The flood has topped up the cask, and the uncle is going round.
    monster: <A monster> is pickling inside
    second_monster: <A monster> is adding bay leaves
    miss: You settle in a neat layer, head to tail with the rest.
    clue: Vinegar, and a very deep cask
    rumour: The squatters' pickle cask can be drained. The tap's only rusty.
    lie: The squatters' pickle cask is so salty that you can't go under.
  - id: swallowed-winter
    title: A Bit of the North
    hazard: drowning
    difficulty: easy
    setting: ice
    props: [flag, sledge]
    text: Thin ice covers deep water, from here to the far door. The whale swallowed a bit of the polar sea, explorer and all. His sledge dogs and his diary are still here. So is a hole, shaped like him.
    short: Thin ice on a swallowed piece of the polar sea.
    ways:
      - knack: beasts
        text: His sledge dogs know the thick ice. They never told him.
        short: sledge dogs
        find: a dog whistle
      - knack: know
        text: His diary maps the safe route, and he was always wrong.
        short: explorer's diary
    damage:
      - The floes clap together like jaws.
      - Floes crush whoever goes in, and the frost takes a toe from each, as toll.
    insults:
      - Your teeth chatter like castanets.
      - Icicles for tusks. You bark like a walrus.
    flooded: The flood has gone over the ice, so there's water on both sides.
    monster: <A monster> sits by the flag
    second_monster: <A monster> fishes through a hole
    miss: A creak, a plop, and a hat left on the ice.
    clue: Snow, and thin ice creaking
    rumour: The dead explorer's dogs know where the whale's ice is thick.
    lie: The ice in the whale would bear a loaded sledge.
  - id: captains-cabin
    title: Dinner With the Captain
    hazard: drowning
    difficulty: easy
    setting: flood
    props: [table, tureen]
    text: You must swim through a ship's cabin, flooded to the ceiling. Dinner is on the table, under silver covers. The drowned captain sits with his cheeks puffed out. He went down with his ship, then down again with the whale.
    short: The drowned captain's cabin, flooded, with dinner on the table.
    ways:
      - knack: float
        text: Each dish cover holds one breath. The sprouts are last.
        short: air under dish covers
        find: a silver dish cover
      - knack: nerve
        text: Those cheeks hold a huge last breath. He isn't using it.
        short: captain's last breath
    damage:
      - The captain's collection of cutlasses has floated loose.
      - Loose cutlasses turn in the water, and the only exit is a broken window.
    insults:
      - Your cheeks have stuck, puffed out like his.
      - The log blames you. Apologise for every shipwreck.
    drained: There's an inch of air at the ceiling now. The peas have it.
    flooded: The flood has cleared the soup and brought on the fish.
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
    text: The whale's forehead is a deep tub of warm oil, and you must cross it. Nothing floats. It sets hard wherever a jammed shutter lets in the cold. Swimmers hear her thoughts, which are all "Down".
    short: A tub of oil in her head, still thinking "Down".
    ways:
      - knack: tinker
        text: Unjam the salvagers' shutter, and the cold sets her like a candle.
        short: draughty shutter
        find: a candle that thinks
      - knack: charm
        text: She's open to suggestion. Nobody ever made the case for Up.
        short: her open mind
    damage:
      - Salvagers left their gaffs standing in it.
      - Lost gaffs hook your legs, and you get her headache, at full size.
    insults:
      - You spout when startled.
      - You think in whale. Speak very, very slowly.
    drained: Half the oil has gone. She is thinking "Dow".
    flooded: The flood has gone to her head. She thinks "Down" much louder.
    monster: <A monster> holds the ladle
    second_monster: <A monster> is having second thoughts
    miss: You take a noble breath, raise your heels, and dive for no reason.
    clue: Deep oil, and an urge to dive
    rumour: The oil in the whale's head still thinks, and can be talked round.
    lie: You float like a cork in the whale's head oil.
  - id: milk
    title: Kept for the Calf
    hazard: drowning
    difficulty: easy
    setting: spout
    liquid: white
    props: [churn, seal]
    text: A deep, warm pool of the whale's milk lies between you and the door. It is thick with cream, and fat seal pups bob in it. She had a calf somewhere. Let's not talk for a bit.
    short: A quiet, deep fountain of her milk.
    ways:
      - knack: heave
        text: Thrashed hard enough, the cream turns to a causeway of butter.
        short: churnable cream
        find: a great pat of butter
      - knack: beasts
        text: Too fat to sink, the seal pups follow anyone motherly.
        short: unsinkable seal pups
    damage:
      - The rim has dried to blades of crust.
      - Crusts sharp as oyster shell ring each basin. There is no other handhold.
    insults:
      - Milk moustache, and wind. Ask to be burped.
      - You want your mother, by her pet name.
    drained: It's down to the cream, which still closes over a hat.
    flooded: The flood has watered the milk. The pups are complaining.
    monster: <A monster> laps at the brim
    second_monster: <A monster> is skimming the cream
    miss: You go warm and drowsy, and slide under with your thumb in.
    clue: Deep milk, smelling of mackerel
    rumour: The seal pups in the whale's milk are too fat to sink.
    lie: Whale milk can be breathed. That's how the calves manage.
  - id: bottle-post
    title: Please Send Help
    hazard: drowning
    difficulty: easy
    setting: flotsam
    props: [wine bottle, letter]
    text: You must cross a deep lagoon, so thick with corked bottles that they close over a swimmer's head. Each holds a castaway's message, and some hold diagrams. They all end up here. That's why no ship ever came.
    short: A lagoon roofed with castaways' bottles, all unread.
    ways:
      - knack: float
        text: Forty bottles down the trousers will keep anybody up.
        short: corked bottles
      - knack: know
        text: One castaway spent nineteen years perfecting a raft, and enclosed plans.
        short: plans in a bottle
        find: a stout bottle, with cork
    damage:
      - A good half of the bottles are broken.
      - Broken necks bob everywhere, and the corks are going off at eye level.
    insults:
      - A bottle is stuck on your pointing finger.
      - You speak only in brief pleas for rescue.
    drained: The lagoon has dropped a fathom. The older complaints are showing.
    flooded: The flood has brought the second post.
    monster: <A monster> is reading the post
    second_monster: <A monster> is marking them "Not known"
    miss: You come up under the bottles and can find no gap.
    clue: Clinking bottles, on deep water
    rumour: One bottle in the castaways' lagoon holds plans for a perfect raft.
    lie: The bottles in the whale are packed tight enough to walk on.
  - id: homesick
    title: Wind Off the Old Quay
    hazard: drowning
    difficulty: easy
    figurative: nostalgia
    setting: tears
    props: [bed, dog]
    text: Homesickness fills this lung, neck deep, and the way on is at the far end. The whale's last breath came from the town where you were born. It smells of toast. There's your old bed. There's the dog.
    short: Homesickness, rising fast, and smelling of toast.
    ways:
      - knack: know
        text: You hated that bed. Go through it all properly, with dates.
        short: how it really was
      - knack: beasts
        text: Your dog never liked it there either. He knows the way out.
        short: your old dog
        find: your dog's old ball
    insults:
      - Begin every sentence with "Back home".
      - You are six again, and it isn't fair.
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
    text: The hatch is at the bottom of a huge cask of rum. The navy was shipping a dead admiral home in it, ear trumpet and all. His mourners stand round the rim, and have all brought mugs.
    short: A deep cask of rum, with an admiral kept in it.
    ways:
      - knack: charm
        text: The mourners drain a mug for every kind word about him.
        short: thirsty mourners
      - knack: nerve
        text: The admiral's ear trumpet makes a snorkel. Shake it out first.
        short: admiral's ear trumpet
        find: a brass ear trumpet
    insults:
      - You have swallowed a medal. Salute when you hiccup.
      - You've caught his deafness. Say "What?" to everything.
    drained: The rum is at half mast. The mourners are truly grieving now.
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
    text: 'You must climb the whale''s tongue: two steep, slippery acres, with a drop on either side. It is furred down the middle, and spilled lemons lie along one edge. She can''t taste you, which is a mercy for you both.'
    short: Two slippery acres of tongue.
    ways:
      - knack: dig-in
        text: Ankle-deep fur holds anyone willing to burrow. Don't look at it.
        short: furred patch
      - knack: know
        text: Lemon on the sour edge puckers the whole thing into steps.
        short: spilled lemons
        find: a fiercely sour lemon
    damage:
      - The whole thing slopes towards the teeth.
      - The taste buds rasp like barnacles, and every slide ends at the teeth.
    insults:
      - Licked. Your hair stands up, and you keep patting.
      - Your tongue has swollen in sympathy. Lisp.
    flooded: The flood has wet it from end to end. It's licking its lips.
    monster: <A monster> squats on the tip
    second_monster: <A monster> skates by, backwards
    miss: Both boots go up, and you land with a slap heard in town.
    clue: A steep, wet, pink slope
    rumour: Squeeze a lemon on the whale's tongue and it puckers into steps.
    lie: The whale's tongue is rough as a cat's. Grand footing.
  - id: teeth
    title: Mind Margaret
    hazard: falling
    difficulty: easy
    setting: stepping-stones
    props: [tooth, harpoon]
    text: The only way over this drop is along the whale's teeth, like stepping stones, with old dinner packed between. Each is carved with a sailor's widow. Agnes is sound. Big Joan is sound. Margaret wobbles. Nobody remembers which is Margaret.
    short: A row of tall teeth. One of them wobbles.
    ways:
      - knack: know
        text: Margaret remarried. Look for the carving that's smiling.
        short: carved widows
      - knack: dig-in
        text: What's packed between the teeth takes a boot. It's mostly oilskin.
        short: packed old dinner
        find: forty feet of dental floss
    damage:
      - The gums are full of snapped harpoons.
      - Every tooth is chipped to a point, and snapped harpoons fill the gaps.
    insults:
      - You've chipped a tooth. Every S whistles.
      - You call everybody Margaret, with deep suspicion.
    flooded: The flood has rinsed the teeth slippery, and loosened Big Joan.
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
    text: The whale's throat drops away at your feet, and the path goes on from the other side. Over the gap hangs her wet pink dangler. A giant doctor's spatula leans nearby. Gently, now! Dead or not, she's ticklish.
    short: Her throat's top step, and the wet dangler above it.
    ways:
      - knack: dodge
        text: One tickle swings the dangler right across. Let go before the cough.
        short: ticklish dangler
      - knack: heave
        text: The spatula bridges the gap. It took nine doctors to lift.
        short: giant spatula
        find: a lozenge like a doorstep
    damage:
      - Her tonsil stones lie below, hard as flint.
      - A cough is building, and it's aimed at tonsil stones as hard as flint.
    insults:
      - You can only say "Aah".
      - You must be hugging something at all times.
    flooded: The flood has come through, and she has started to gargle.
    monster: <A monster> lolls on a tonsil
    second_monster: <A monster> is saying "Aah"
    miss: The dangler slaps you off the step like a wet piglet.
    clue: Something pink, swaying over a drop
    rumour: Tickle the dangler in the whale's throat and it swings you across.
    lie: Whales have no dangly bit. You just step over the throat.
  - id: backbone
    title: Up the Wooden Hill
    hazard: falling
    difficulty: easy
    setting: backbone
    props: [carpet]
    text: The way down is the whale's backbone, a steep staircase with a loose carpet and no banister. She had a bad back, mind. One great knot of muscle keeps twitching, and the ninth disc slips.
    short: Her carpeted backbone, going down. The ninth disc slips.
    ways:
      - knack: heave
        text: One good shove on that knot and her whole back clicks straight.
        short: knotted muscle
      - knack: tinker
        text: Draw the stair rods and the carpet pays out like a hammock.
        short: loose stair carpet
        find: a brass stair rod
    damage:
      - Bone spurs stick up through the carpet.
      - Bone spurs pierce the carpet, and the joints snap at ankle height.
    insults:
      - Your back has gone. Stay bent.
      - You've aged forty years. Groan whenever you move.
    flooded: The flood has soaked the carpet, and brought on her lumbago.
    monster: <A monster> sits halfway down
    second_monster: <A monster> is beating the carpet
    miss: You go down every bone in turn, playing a sort of scale.
    clue: Steep stairs, carpeted over gristle
    rumour: Shove the knot beside the whale's backbone and the stairs click straight.
    lie: Trust the ninth step on the backbone. It's the only good one.
  - id: salvage-heap
    title: Finders Keepers
    hazard: falling
    difficulty: easy
    setting: pile
    props: [crate, label]
    text: The exit is a hole in the roof, above a tottering heap of <whale-cargo>. An old woman called Mag salvaged them all, and never found a buyer. She's in a burrow underneath, holding out for her price.
    short: A salvager's tottering heap of <whale-cargo>, below the exit.
    ways:
      - knack: charm
        text: Sound like a buyer, and Mag steadies the heap from inside.
        short: Mag wants a buyer
      - knack: dig-in
        text: Her burrow winds up through the stock. Breakages must be paid for.
        short: Mag's burrow
        find: a roll of SOLD labels
    damage:
      - Mag set spring traps against thieves.
      - Every handhold is baited with fish hooks, and the top crates are sliding.
    insults:
      - Labelled SHOP-SOILED. Keep lowering your price.
      - Sold for one whelk. Mention your new owner often.
    flooded: The flood has shifted the heap. A voice underneath announces a sale.
    monster: <A monster> is rummaging on top
    second_monster: <A monster> is asking about prices
    miss: You ride a crate to the bottom, and the rest arrives after.
    clue: A tall heap of crates, swaying
    rumour: Talk like a buyer and Mag Tolliver will hold her heap steady.
    lie: Mag Tolliver roped her salvage down tight. She was always careful.
  - id: valve
    title: Third Stomach, Going Down
    hazard: falling
    difficulty: easy
    setting: trapdoor
    props: [driftwood, anchor]
    text: The floor you must cross is a trapdoor of muscle, with a long drop to the next stomach. It opens for food, then shuts for one long burp. Driftwood lies all over it, quite ignored, and a little hurt.
    short: A trapdoor of muscle that still opens for food.
    ways:
      - knack: charm
        text: It ignores driftwood. Give it your driftwood, and keep in character.
        short: pass as driftwood
      - knack: dodge
        text: Fed a sandwich, it stays shut for exactly one burp.
        short: one long burp
        find: half a sandwich
    damage:
      - Below lie all the anchors she couldn't pass.
      - Old anchors wait below, and the rim looks as though it chews.
    insults:
      - You've caught the burp. It interrupts you.
      - Graded as roughage. You are wooden in every way.
    flooded: The flood has given it hiccups.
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
    text: A springy plank reaches halfway over a deep ditch, and the door is on the other side. Some swallowed pirates put it up, having nothing else to do. They took turns. Their parrot still calls out the steps.
    short: The bored pirates' slippery plank, halfway over a ditch.
    ways:
      - knack: dodge
        text: Three bounces on the very end will throw you clear across.
        short: springy end
      - knack: beasts
        text: Nine thousand attempts that parrot has watched. It coaches, for biscuits.
        short: coaching parrot
        find: a pirate's hardest biscuit
    damage:
      - Having no sharks, they made some from saws.
      - Homemade sharks wait below, all saw blades. The plank is one long splinter.
    insults:
      - You repeat the last word anybody says.
      - Everything you say must sound like last words.
    flooded: The flood has left the plank slick, and the parrot swearing.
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
    text: A deep split in the whale's gut cuts the path in two. Gusts of gas come up it, some strong enough to carry you over, each with its own note. Someone has left a rack of oilskins, and no wonder.
    short: A split in her gut, blowing gusts of gas.
    ways:
      - knack: know
        text: The low notes bear weight. Never trust a silent one.
        short: the low notes
      - knack: float
        text: Oilskins, tied at the cuffs, fill up like a balloon.
        short: inflatable oilskins
        find: an airtight oilskin
    damage:
      - The gusts bring up crab shell like grapeshot.
      - Crab shell comes up like grapeshot, and the roof is low and bony.
    insults:
      - Everybody thinks it was you. Keep denying it.
      - Your trousers have inflated. Waddle.
    flooded: The flood has gone down the split. The notes are wetter now.
    monster: <A monster> hovers on the draught
    second_monster: <A monster> is blaming the dog
    miss: You step out on to a silent one, and it will not bear you.
    clue: A drop, and a long, flapping note
    rumour: At the whale's windy gap, step off on a low note.
    lie: The gas in the whale's gut blows steady. Step off whenever you like.
  - id: baleen
    title: Slim Pickings
    hazard: falling
    difficulty: easy
    setting: ladder
    props: [ladder, spoon]
    text: You must climb a high, sticky wall, by a ladder made of kipper bones. One family lived for generations on what stuck here, and their spoon holes go right to the top. They were a small people by the end.
    short: A high, sticky wall, with a ladder made of kipper bones.
    ways:
      - knack: climb
        text: Their spoon holes take one fingertip each. Some have leftovers.
        short: spoon holes
        find: a well-sharpened spoon
      - knack: dig-in
        text: Whatever is pressed into this wall stays. Cheeks work best.
        short: sticky wall
    damage:
      - Each rung snaps into a pair of needles.
      - The rungs are sharp as needles, and the family's forks stand upright below.
    insults:
      - One hand is stuck to your cheek.
      - A tiny rocking chair is stuck to your seat.
    flooded: The flood has softened the wall, and washed off next week's meals.
    monster: <A monster> grazes the wall
    second_monster: <A monster> is wedged in their doorway
    miss: You go down through every rung with a noise like a comb.
    clue: A high wall, with fishbone rungs
    rumour: Leave the kipper-bone ladder alone. The spoon holes go to the top.
    lie: The Pasks were great heavy folk. Their ladder would hold a horse.
  - id: tapeworm
    title: A Lodger of Long Standing
    hazard: falling
    difficulty: easy
    setting: tightrope
    props: [worm, bed]
    text: The only bridge over this deep gully is the whale's tapeworm, tied at both ends. He sags, and he comes apart in sections. It's grief. He had lived here forty years, and never once had to cook.
    short: A grieving tapeworm, strung slackly across a gully.
    ways:
      - knack: beasts
        text: Offer him a new home, and he pulls himself together.
        short: worm needs a home
      - knack: tinker
        text: His sections hook together, and can be rearranged as a ladder.
        short: interlocking sections
        find: a yard of spare worm
    damage:
      - The worm's hooks are as sharp as ever.
      - The worm has hooks all down him, and lashes about when he sobs.
    insults:
      - You are ravenous. Ask what everyone's eating.
      - He has moved in. Say "we" from now on.
    flooded: The flood has left him slippery, and he's crying again.
    monster: <A monster> bounces the far end
    second_monster: <A monster> is pegging washing on him
    miss: He parts at a seam, and you are left holding a section.
    clue: A pale ribbon, across a gully
    rumour: The tapeworm bridge firms up if you offer him somewhere to live.
    lie: That white line over the gully is best sailcloth. It'll never part.
  - id: gut-slide
    title: The Long Way Round
    hazard: falling
    difficulty: easy
    setting: gut
    props: [swordfish, spoon]
    text: The next room is four feet away, through a soft wall of tripe. The proper route is half a mile of squeezing gut, with a long drop at the end. Somebody has left a spoon.
    short: Half a mile of sloping gut, ending in a drop.
    ways:
      - knack: dig-in
        text: It's four feet of tripe, and somebody has left a spoon.
        short: four feet of tripe
        find: a serving spoon, bent
      - knack: nerve
        text: Lie limp as dinner, and the gut sets you down gently.
        short: be dinner
    damage:
      - A swordfish is lodged at the third bend.
      - There's a swordfish lodged at every bend, and the bends are tight.
    insults:
      - Squeezed long and thin. Arms above your head.
      - You know how you came out. Meet nobody's eye.
    flooded: The flood has been through. Things are moving much faster than usual.
    monster: <A monster> slithers close behind
    second_monster: <A monster> is stuck at the bend
    miss: You shoot out backwards, with a pop, and skip twice.
    clue: A sloping tunnel, then a drop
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
    text: The figurehead of the good ship <whale-ship> stands on a swivel by the far door. Everyone who passes falls in love with her. She is solid elm, and ticking with woodworm. Nine men think they can change her.
    short: A wooden figurehead, with whom everybody falls in love.
    ways:
      - knack: heave
        text: Hauled round to face the wall, she's mostly bolts.
        short: stiff swivel
      - knack: nerve
        text: Look right up her nose, at the woodworm, and keep looking.
        short: her woodworm
        find: a matchbox of hungry woodworm
    insults:
      - You sigh, and compare everyone to elm.
      - 'Copy her pose: chest out, arms back, gazing.'
    monster: <A monster> has brought her flowers
    second_monster: <A monster> was here first, and glares
    miss: You feel that she really listens, and begin carving a ring.
    clue: Lovesick sighs and fresh varnish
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
    text: This pub is carved in the whale's liver. To leave by the back door, you must drink a pint standing on a tall stool, and not fall off. The floor is soft, and there's a lamp hook. The liver's had worse.
    short: A pub in her liver. One pint, standing on a stool.
    ways:
      - knack: dig-in
        text: Stamp the stool's legs into the liver. It barely notices.
        short: soft liver floor
      - knack: climb
        text: Regulars hang their collars on the lamp hook before they swallow.
        short: lamp hook
        find: a stout iron hook
    insults:
      - You know one verse, and keep starting it.
      - Tattooed "ancor". Show it proudly to everyone.
    monster: <A monster> props up the bar
    second_monster: <A monster> is hogging the dartboard
    miss: You tip back the pint and carry on tipping.
    clue: A pub, and people falling off stools
    rumour: At the Liver, hang your collar on the lamp hook before drinking.
    lie: The pub in the liver has gone teetotal, and has armchairs.
