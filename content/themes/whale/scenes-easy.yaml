scenes:
  - id: under-the-tongue
    title: Spittle Harbour
    hazard: drowning
    difficulty: easy
    setting: pool
    text: Under her tongue lies the calmest anchorage I ever knew, three fathoms of clear spit. Swim it, shipmates. She died thinking of squid, and her mouth is watering yet.
    short: Swim the still harbour of spit beneath her tongue.
    damage:
      - Every fishbone she ever lost is lodged here.
      - Fishbones long as pikes bar the way, and the spit starts digesting you regardless.
    trait:
      - You come out trailing strings, like a harp.
      - The drool dries to a glaze. You will crackle whenever you bow.
    monster: <A monster> lies at anchor
    miss: You surface inside a bubble of spit, and cannot pop it.
    clue: A slow, stringy dripping
    rumour: There's three fathoms of spit under the whale's tongue.
    lie: The whale's mouth dried out in the first week. Walk straight in.
  - id: nether-sprat
    title: High Street, Nether Sprat
    hazard: drowning
    difficulty: easy
    setting: flood
    text: She took the village of Nether Sprat in one yawn, on a washday. Swim in at the baker's and out by his chimney. Every table is still laid.
    short: Swim through a swallowed village and out by the baker's chimney.
    damage:
      - Roof slates come skimming down through the water.
      - Slates slice down through the water, and the chimney skins all who use it.
    trait:
      - Curtains twitch at the state of your breaststroke.
      - You surface wearing a stranger's bloomers. Her descendants will point you out for generations.
    monster: <A monster> minds the shop
    miss: You tangle in a washing line and hang there among the shirts.
    clue: A signpost and a floating loaf
    rumour: Nether Sprat is in the whale, every house, flooded to the chimneys.
    lie: Nether Sprat's high and dry in there. The baker's still open.
  - id: jolly-boat
    title: Room for One More
    hazard: drowning
    difficulty: easy
    setting: boat
    text: Here's the lifeboat of the <whale-ship>, to cross the first stomach. Her crew drew lots for forty days, and whittled the lots from the hull. Bail with your hats.
    short: Cross the first stomach in a lifeboat whittled thin for drawing lots.
    damage:
      - The crew left the nails, sucked to points.
      - The seats are whittled to spikes, and the bilge is pure stomach acid.
    trait:
      - You suggest drawing lots after four minutes.
      - Four minutes out, you are caught salting a friend. No crew will bunk near you.
    monster: <A monster> takes the tiller
    miss: You stand up to give an order and go through like a pencil.
    clue: An oar with tooth marks
    rumour: The lifeboat in the first stomach was whittled away for drawing lots.
    lie: There's a sound lifeboat in the first stomach, fully provisioned.
  - id: her-eye
    title: The Last Thing She Saw
    hazard: drowning
    difficulty: easy
    setting: pool
    text: Swim across the inside of her eye, cold and clear as a spring. Her last sight hangs in it still, upside down. A child, with a bucket, trying to help.
    short: Swim the inside of her eye, through the last thing she saw.
    damage:
      - Her lens has shattered, and the pieces drift.
      - Shards of her lens drift unseen, and the pupil pinches shut on each swimmer.
    trait:
      - Sightseers on the beach watch you, hugely magnified.
      - The whole beach sees you magnified, nostrils first. Children will draw it for years.
    monster: <A monster> floats in the pupil
    miss: You swim for the upside-down sky, and it is the bottom.
    clue: Daylight, wobbling, the wrong way up
    rumour: You can swim in the whale's eye and see what she saw last.
    lie: The gulls drank the whale's eye dry. It's a fine airy room now.
  - id: ink
    title: Squid's Last Word
    hazard: drowning
    difficulty: easy
    setting: well
    text: Ten thousand squid went down this gullet, and each had its say. The ink stands in a well, dead calm. Dive for the side passage, and remember where up was.
    short: Dive a well of squid ink and find the side passage.
    damage:
      - She never could digest the beaks.
      - The shaft is cobbled with squid beaks, and they still close on whatever passes.
    trait:
      - Everything you sit on gets a print.
      - The ink tattoos you with a squid's opinion. Fishmongers read it and blush.
    monster: <A monster> waits in the black
    miss: You strike out strongly for the surface, sideways.
    clue: Black handprints, feeling along the wall
    rumour: The way past the whale's ink well is a side passage, deep under.
    lie: A good lantern will see you through the squid ink.
  - id: herring-barrel
    title: Packed in Brine
    hazard: drowning
    difficulty: easy
    setting: barrel
    text: The squatters pickle their winter <whale-catch> in a cask that plugs the whole passage. In at the top, out at the tap. My brother tried it. He's keeping beautifully.
    short: Dive through the squatters' pickling cask and out at the tap.
    damage:
      - The fish are packed in with the hooks on.
      - Sprung hoops slice you on the way in, and then the brine gets its turn.
    trait:
      - The fish on either side look fresher.
      - You are graded on the way out and stencilled BAIT. It never washes off.
    monster: <A monster> is pickling inside
    miss: You settle in a neat layer, head to tail with the rest.
    clue: Vinegar, bay leaves and <whale-catch>
    rumour: A cask of pickled <whale-catch> blocks one passage. You dive through it.
    lie: The squatters' pickle cask is so salty that you can't go under.
  - id: swallowed-winter
    title: A Bit of the North
    hazard: drowning
    difficulty: easy
    setting: ice
    text: She swallowed a piece of the polar sea, and the blubber has kept it cold. Cross the thin ice softly. That flag marks where an explorer died happy, and mistaken.
    short: Cross thin ice on a swallowed piece of the polar sea.
    damage:
      - The floes clap together like jaws.
      - Floes crush whoever goes in, and the frost takes a toe from each, as toll.
    trait:
      - You cross on your belly, barking with cold.
      - You flop across, barking. A naturalist's sketch of you becomes the standard walrus.
    monster: <A monster> sits by the flag
    miss: A creak, a plop, and a hat left on the ice.
    clue: Snow blowing out of a gland
    rumour: There's polar sea inside the whale, with thin ice on it.
    lie: The ice in the whale would bear a loaded sledge.
  - id: captains-cabin
    title: Dinner With the Captain
    hazard: drowning
    difficulty: easy
    setting: flood
    text: The captain of the <whale-ship> went down with his ship, then down again with the whale. Swim through his flooded cabin. He's at table. Nod as you pass.
    short: Swim through the drowned captain's cabin, nodding as you pass.
    damage:
      - His collection of cutlasses has floated loose.
      - Loose cutlasses turn in the water, and the only exit is a broken window.
    trait:
      - His dead finger drifts round to point at you.
      - The log lies open at your name, blaming you. The Admiralty accepts its findings.
    monster: <A monster> has the next chair
    miss: You bump along the ceiling with the chairs and the gravy boat.
    clue: A brass nameplate, weeping seawater
    rumour: A captain sits at dinner in the whale, in a cabin full of sea.
    lie: There's a big pocket of air in the drowned captain's cabin.
    tags: [corpses]
  - id: lamp-oil
    title: What She Had in Mind
    hazard: drowning
    difficulty: easy
    setting: vat
    text: Her forehead is one great tub of cool, pale oil, and you must swim it. A body floats badly in oil. You'll think her thoughts meanwhile. They are all "Down".
    short: Swim the tub of oil in her head, thinking her thoughts.
    damage:
      - Salvagers left their gaffs standing in it.
      - Lost gaffs hook your legs, and you get her headache, at full size.
    trait:
      - Dead a year, she is still the cleverer.
      - You will spout when startled, for life, and feel drawn to lie on beaches.
    monster: <A monster> holds the ladle
    miss: You take a noble breath, raise your heels, and dive for no reason.
    clue: Candle smell and an urge to dive
    rumour: Swim in the whale's head oil and you'll want to dive.
    lie: You float like a cork in the whale's head oil.
  - id: milk
    title: Kept for the Calf
    hazard: drowning
    difficulty: easy
    setting: fountain
    text: She had a calf somewhere. The milk still wells up for it, basin over basin, quiet, deep and tasting of mackerel. Swim across, and let's not talk for a bit.
    short: Swim the quiet, deep fountain of her milk.
    damage:
      - The rim has dried to blades of crust.
      - Crusts sharp as oyster shell ring each basin. There is no other handhold.
    trait:
      - You come up with a moustache, and burp.
      - You cry for your mother, by her pet name. It becomes a rowing chant.
    monster: <A monster> laps at the brim
    miss: You go warm and drowsy, and slide under with your thumb in.
    clue: Cream and mackerel on the air
    rumour: The dead whale's milk still runs, deep enough to drown in.
    lie: Whale milk can be breathed. That's how the calves manage.
  - id: bottle-post
    title: Please Send Help
    hazard: drowning
    difficulty: easy
    setting: pool
    text: Every castaway's bottle ends up in this lagoon. That's why no ship ever came. Swim over, through the clinking, and don't stop to read. The bottles close overhead.
    short: Swim a lagoon covered in castaways' bottles. Don't stop to read.
    damage:
      - A good half of the bottles are broken.
      - Broken necks gash every swimmer, and the corks go off at your eyes.
    trait:
      - One note asks for anyone but you.
      - A note thirty years old asks for anyone but you. Copies wash up everywhere.
    monster: <A monster> is reading the post
    miss: You come up under the bottles and can find no gap.
    clue: A thousand small clinks
    rumour: Every message in a bottle ends up in one lagoon in the whale.
    lie: The bottles in the whale are packed tight enough to walk on.
  - id: homesick
    title: Wind Off the Old Quay
    hazard: drowning
    difficulty: easy
    figurative: nostalgia
    setting: tears
    text: Her last lungful was drawn off the shore where you were born. It rains your childhood here, toast and wet dog, and it's rising. Wade on. The house is gone.
    short: Wade through rising homesickness without looking back.
    trait:
      - Your happiest memory turns out to be your cousin's.
      - You recall at last why the family moved without telling you. You say it aloud.
    monster: <A monster> wears your old scarf
    miss: You sit down in it and say that pies were bigger then.
    clue: Your mother's kitchen, faintly
    rumour: One pocket of the whale's lung smells of home. Folk go under remembering.
    lie: There's a door in the whale's lung that opens on your childhood home.
  - id: grog
    title: Splice the Mainbrace
    hazard: drowning
    difficulty: easy
    alcohol: true
    tags: [alcohol]
    setting: barrel
    text: The navy shipped a dead admiral home in this cask of rum, and she swallowed the lot. The hatch is at the bottom. Drink down to it. Mind his hat.
    short: Drink down through the rum that the admiral is kept in.
    trait:
      - You remark that it has plenty of body.
      - You are seen wringing out the admiral for more. The fleet never forgets.
    monster: <A monster> proposes the toast
    miss: You go under arm in arm with the admiral, singing.
    clue: Rum fumes and a floating epaulette
    rumour: There's a cask of rum in the whale with an admiral in it.
    lie: The navy rum in the whale has never had anything in it but rum.
  - id: tongue
    title: Over the Tongue
    hazard: falling
    difficulty: easy
    setting: slip
    text: Two acres of tongue, and slick as a skinned eel. Cross it bow-legged, like a sailor. She can't taste you now, poor lass, though it does curl a little.
    short: Cross two slippery acres of tongue.
    damage:
      - Slide too far and you meet the teeth.
      - The taste buds rasp like barnacles, and every slide ends at the teeth.
    trait:
      - The tongue shrinks from you in particular.
      - She ate shipwrecks, plague rags and tar. At you, she gags. Word gets round.
    monster: <A monster> squats on the tip
    miss: Both boots go up, and you land with a slap heard in town.
    clue: Pink, bumpy ground, glistening
    rumour: You can't keep your feet on the whale's tongue.
    lie: The whale's tongue is rough as a cat's. Grand footing.
  - id: teeth
    title: Mind Margaret
    hazard: falling
    difficulty: easy
    setting: pillars
    text: Hop along her teeth, each shoulder high and named for a woman it widowed. Agnes is sound. Big Joan is sound. Margaret wobbles. I forget which is Margaret.
    short: Hop from tooth to tooth. One of them wobbles.
    damage:
      - The gums are full of snapped harpoons.
      - Every tooth is chipped to a point, and snapped harpoons fill the gaps.
    trait:
      - You get stuck between two teeth, like spinach.
      - You have to be flossed out. The scene is carved on a tooth, for ever.
    monster: <A monster> perches on Agnes
    miss: You find Margaret.
    clue: Women's names, scratched in ivory
    rumour: The whale's teeth all have names, and Margaret is loose.
    lie: Every tooth in that whale is firm as a bollard.
  - id: uvula
    title: Say Aah
    hazard: falling
    difficulty: easy
    setting: swing
    text: In her throat hangs the dangler, long as a bolster and twice as wet. Swing on it, over the gullet's top step. Gently! Dead or no, she's ticklish.
    short: Swing across her throat on the wet dangler.
    damage:
      - Her tonsil stones lie below, hard as flint.
      - She coughs, and everyone is shot against tonsil stones as hard as flint.
    trait:
      - You hug the dangler too long, and swing back.
      - You swing there whimpering till fetched. Sailors now call that part by your name.
    monster: <A monster> lolls on a tonsil
    miss: It squirts out of your arms like a wet piglet.
    clue: Something huge and pink, swaying
    rumour: You cross the whale's throat by swinging on the dangly bit.
    lie: Whales have no dangly bit. You just step over the throat.
  - id: backbone
    title: Up the Wooden Hill
    hazard: falling
    difficulty: easy
    setting: stairs
    text: The squatters use her backbone for stairs, and have run a carpet down it. Down you go. She had a bad back, mind, and the ninth disc slips.
    short: Go down her carpeted backbone. The ninth disc slips.
    damage:
      - Bone spurs stick up through the carpet.
      - Bone spurs pierce the carpet, and the joints nip shut on every ankle.
    trait:
      - Squatter children go by you on their hands.
      - A squatter's granny carries you the last bit. She tells it at every wake.
    monster: <A monster> sits halfway down
    miss: You go down every bone in turn, playing a sort of scale.
    clue: Stair carpet, nailed to gristle
    rumour: The ninth step of the whale's backbone slips.
    lie: Trust the ninth step on the backbone. It's the only good one.
  - id: salvage-heap
    title: Finders Keepers
    hazard: falling
    difficulty: easy
    setting: stack
    text: Old Mag Tolliver salvaged <whale-cargo> all her life and never found a buyer. Climb her heap to the hole above. She's under it somewhere, holding out for her price.
    short: Climb a dead salvager's tottering heap of <whale-cargo>.
    damage:
      - Mag set spring traps against thieves.
      - Mag baited every handhold with fish hooks, and the crates follow you down.
    trait:
      - Salvagers look you over and leave you.
      - You are claimed as wreckage and auctioned. The bid of one whelk is withdrawn.
    monster: <A monster> is rummaging on top
    miss: You ride a crate to the bottom, and the rest arrives after.
    clue: Creaking crates and a faded price tag
    rumour: Mag Tolliver's heap of <whale-cargo> is the only way up, and it totters.
    lie: Mag Tolliver roped her salvage down tight. She was always careful.
  - id: valve
    title: Third Stomach, Going Down
    hazard: falling
    difficulty: easy
    setting: trapdoor
    text: A whale has four stomachs, with a round trapdoor of muscle between each. Tiptoe over this one. It still opens for food, so try to seem like driftwood.
    short: Tiptoe over a trapdoor of muscle that opens for food.
    damage:
      - Below lie all the anchors she couldn't pass.
      - Old anchors wait below, and the rim gives everyone a good chew first.
    trait:
      - You are taken for driftwood at once.
      - Even a stomach finds nothing in you. Shipmates will enter you as Roughage.
    monster: <A monster> prods the rim
    miss: The floor puckers, gulps, and looks innocent.
    clue: A floor that swallows, now and then
    rumour: A stomach floor in the whale still opens when it feels food.
    lie: The trapdoor between the stomachs went stiff when she died.
  - id: plank
    title: Force of Habit
    hazard: falling
    difficulty: easy
    setting: plank
    text: The pirates she swallowed had one pastime, and here's their plank, over a shallow ditch of gristle. Walk it and jump. It's worn to a shine. They took turns.
    short: Walk the bored pirates' shiny plank and jump the ditch.
    damage:
      - Having no sharks, they made some from saws.
      - Homemade sharks wait below, all saw blades. The plank is one long splinter.
    trait:
      - You blurt last words, and they are dull.
      - You blurt your last words, then live. "Oh, my sandwiches" follows you round the coast.
    monster: <A monster> prods you along
    miss: You step off the end from a sense that it is expected.
    clue: A queue of old blindfolds
    rumour: Swallowed pirates walked their own plank until it was slippery as glass.
    lie: The pirates' plank goes right across. They used it as a bridge.
  - id: bloat
    title: A Following Wind
    hazard: falling
    difficulty: easy
    setting: chasm
    text: Gas comes regularly up this split in her gut. Step off as it blows and you're wafted over. Step off late and you're not. You'll know when. Everyone will.
    short: Step over a split in her gut on a gust of gas.
    damage:
      - The gusts bring up crab shell like grapeshot.
      - Crab shell comes up like grapeshot, and the roof is low and bony.
    trait:
      - Everybody thinks it was you.
      - Everybody thinks it was you. A prevailing wind is named in your honour.
    monster: <A monster> hovers on the draught
    miss: You step out on to a silent one, and it will not bear you.
    clue: A long, low, flapping note
    rumour: You can ride the whale's wind over a gap, if you time it.
    lie: The gas in the whale's gut blows steady. Step off whenever you like.
  - id: baleen
    title: Slim Pickings
    hazard: falling
    difficulty: easy
    setting: ladder
    text: Three generations of Pasks lived on what stuck to this wall. Climb their little ladder of kipper bones. They were a small people by the end, and very light.
    short: Climb a kipper-bone ladder built by very light people.
    damage:
      - Each rung snaps into a pair of needles.
      - The rungs go into your palms like needles. The Pasks' forks stand below.
    trait:
      - You crush a tiny, much-loved rocking chair.
      - You flatten the Pasks' only heirloom. Their lament names you in every verse.
    monster: <A monster> grazes the wall
    miss: You go down through every rung with a noise like a comb.
    clue: A very small doormat
    rumour: The Pask family's ladder is kipper bones. It won't bear a fed person.
    lie: The Pasks were great heavy folk. Their ladder would hold a horse.
  - id: tapeworm
    title: A Lodger of Long Standing
    hazard: falling
    difficulty: easy
    setting: tightrope
    text: Her tapeworm died the day after she did. Of grief, I say. The squatters have strung him across this gully, and you must walk him. He comes apart in sections.
    short: Walk a dead tapeworm strung across a shallow gully.
    damage:
      - His hooks are as sharp as ever.
      - He has hooks all down him, and whips round your shins as he parts.
    trait:
      - You shuffle across astride him, squeaking.
      - You get wound in him like a maypole. Doctors will bring students.
    monster: <A monster> bounces the far end
    miss: He parts at a seam, and you are left holding a section.
    clue: A pale ribbon, tied to a rib
    rumour: The squatters' tightrope is the whale's tapeworm, and it comes apart.
    lie: That white line over the gully is best sailcloth. It'll never part.
  - id: gut-slide
    title: The Long Way Round
    hazard: falling
    difficulty: easy
    setting: slide
    text: The next room's four feet off, but it's half a mile by gut. Sit and slide. It's gentle, with a drop at the end. We all go this road, shipmates.
    short: Slide half a mile of gut, and land on your feet.
    damage:
      - A swordfish is lodged at the third bend.
      - There's a swordfish lodged at every bend, and the gut squeezes you past each.
    trait:
      - You arrive the way everything arrives here.
      - Prospectors weigh you as whale dung and find you low grade. The certificate circulates.
    monster: <A monster> slithers close behind
    miss: You shoot out backwards, with a pop, and skip twice.
    clue: A ribbed tunnel, sloping and brown
    rumour: It's half a mile down the whale's gut, with a drop after.
    lie: The gut slide lets you off soft as a feather bed.
    tags: [confinement, sewage]
  - id: figurehead
    title: She of the Chipped Nose
    hazard: falling
    difficulty: easy
    figurative: in-love
    setting: heart
    text: The figurehead of the <whale-ship> gazes just past you. Nine men left home for her. Get by without falling in love. She's elm, shipmate. I kept telling myself.
    short: Get past the wooden figurehead without falling in love.
    trait:
      - You make small talk, and she does better.
      - You propose, and she topples away from you. It is now a popular hornpipe.
    monster: <A monster> has brought her flowers
    miss: You feel that she really listens, and begin carving a ring.
    clue: Dead bouquets and fresh varnish
    rumour: Nine men have lost their hearts to a figurehead in the whale.
    lie: Kiss the figurehead in the whale and she comes alive.
    tags: [romance]
  - id: liver-inn
    title: Last Orders at the Liver
    hazard: falling
    difficulty: easy
    alcohol: true
    tags: [alcohol]
    setting: tavern
    text: The squatters carved a pub in her liver, reckoning it could take it. To leave, down a pint of Old Bile, standing on a stool. The floor quivers for hours.
    short: Down a pint of Old Bile, standing on a quivering stool.
    trait:
      - You sing the verse that everyone leaves out.
      - You wake with a tattoo of an anchor, labelled "ancor", on your forehead.
    monster: <A monster> props up the bar
    miss: You tip back the pint and carry on tipping.
    clue: A squeezebox, muffled by meat
    rumour: There's a pub in the whale's liver. You drink standing on the stool.
    lie: The pub in the liver has gone teetotal, and has armchairs.
