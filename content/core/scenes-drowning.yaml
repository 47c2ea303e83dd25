scenes:
  - id: moat-in-retirement
    title: A Moat in Retirement
    hazard: drowning
    difficulty: easy
    setting: pool
    text: When its castle was pulled down, the moat was brought indoors to live out its days. It lies across your path, deep and still, guarding a chair.
    short: Swim a retired moat. It still guards a chair.
    damage:
      - The portcullis came too, and lies points up.
      - Six sieges' worth of arrows float here. The best swimmer climbs out like a pincushion.
    trait:
      - Pondweed gives you a lank green moustache.
      - Fail, and heralds record you as the only army the chair has ever repelled.
    monster: <A monster> occupies the chair
    miss: You go under, and the old moat ripples with something like pride.
    clue: Duckweed, and a very small flag
    rumour: They took the old moat indoors. It never lost its depth.
    lie: The old moat dried up with grief when its castle went.

  - id: average-depth-three-feet
    title: Average Depth Three Feet
    hazard: drowning
    difficulty: easy
    setting: pool
    text: The surveyor was an honest man. Most of this black pond is one inch deep. His hat is floating over the rest. You must wade across.
    short: Wade a pond that is shallow on average.
    damage:
      - His brass dividers wait below, wide open.
      - Surveying pins cover the shallows and the depths alike. Every footstep finds several.
    trait:
      - You scream hardest in the one-inch part.
      - New maps will name the shallowest bit after you, with the note "needed rescuing".
    monster: <A monster> stands suspiciously ankle-deep
    miss: One step is a splash. The next is a hat.
    clue: A measuring tape, running out taut
    rumour: In the black pond, keep well away from the floating hat.
    lie: The black pond is three feet deep all over. It was surveyed.

  - id: teach-yourself-to-swim
    title: Teach Yourself to Swim
    hazard: drowning
    difficulty: easy
    setting: pool
    text: Ten swimming lessons are painted along the bottom of the long, deep pool you must cross. Lesson One is Getting In. The painter got as far as Four.
    short: Swim a pool with four of its ten lessons finished.
    damage:
      - Lesson Three is Broken Tiles.
      - Lesson Two is Hitting the Side. Lesson Three is Again. Neither can be skipped.
    trait:
      - Each lesson's "Wrong" picture looks just like you.
      - Your stroke will be added as Lesson Five, with your name and a red cross.
    monster: <A monster> patrols the deep end
    miss: You dive to read the next lesson. It is a dropped paintbrush.
    clue: '"You Will Need Water", in cheerful paint'
    rumour: The swimming lessons in the long pool stop just before Breathing.
    lie: Anyone can cross the long pool. Full instructions are provided.

  - id: your-reflection-wants-a-turn
    title: Your Reflection Wants a Turn
    hazard: drowning
    difficulty: easy
    setting: pool
    text: Your reflection has spent its whole life underwater and thinks it only fair to swap. It holds out a hopeful hand as you swim the still, deep pool.
    short: Swim a still pool. Do not swap with your reflection.
    damage:
      - The surface breaks like any mirror, into shards.
      - The surface shatters at every stroke. Seven years' bad luck begins with the cuts.
    trait:
      - Seen close, you are plainly a disappointment.
      - Your reflection sees you swim and resigns. Mirrors now send a much older stand-in.
    monster: <A monster> admires the surface
    miss: You take the hand. One of you gets a lovely lungful of air.
    clue: Ripples of light, beckoning
    rumour: Folk come back from the still pool with their partings on the other side.
    lie: Take any hand offered at the still pool. It only wants to help.

  - id: ill-wishing-well
    title: The Ill-Wishing Well
    hazard: drowning
    difficulty: easy
    setting: well
    text: For centuries, neighbours have dropped pennies in here and wished each other dead. The way on is at the bottom, under four fathoms of cold, attentive water.
    short: Dive down a well where neighbours wish each other dead.
    damage:
      - Pennies still arrive, thrown very hard.
      - Every wish for boils, cramp or toothache is granted to whoever gets wet.
    trait:
      - Several pennies whisper your name.
      - The shiniest penny is about you, and announces in your mother's voice exactly why.
    monster: <A monster> rides the bucket
    miss: Far overhead a penny plops, and your legs stop working.
    clue: A plop, then a spiteful chuckle
    rumour: Half the village has paid the old well to drown the other half.
    lie: The old well is brimming with good wishes, and holds swimmers up.

  - id: truth-has-moved
    title: Truth Has Moved
    hazard: drowning
    difficulty: easy
    setting: well
    text: Truth used to live at the bottom of this well, but left because of the damp. Swim down through her flooded kitchen and out by the back door.
    short: Swim down a well and through Truth's old kitchen.
    damage:
      - She left some remarks behind, all extremely pointed.
      - Home truths hang from every hook, and cut whoever passes. They do say it hurts.
    trait:
      - Each bubble you release blurts out a secret.
      - Your bubbles surface in the village, one by one, confessing everything in your voice.
    monster: <A monster> minds the winch
    miss: You think "I can make it". That sort of thing is not allowed here.
    clue: Uncollected milk bottles beside a winch
    rumour: Truth has left her well, but the back door is on the latch.
    lie: Truth still lives down her well, and keeps it beautifully dry.

  - id: early-echo
    title: The Early Echo
    hazard: drowning
    difficulty: easy
    setting: well
    text: The echo in this well runs one minute early. You must dive in and find the side tunnel. As you lean over, you hear yourself splashing, then gargling.
    short: Dive down a well whose echo is already gargling.
    damage:
      - You also hear a crack, and "My knee!"
      - Then come six thuds and a crunch. That is the sound of it going well.
    trait:
      - You also hear yourself call for Nanny.
      - The echo has heard what you will shout, and refuses on grounds of taste.
    monster: <A monster> leans over the rim
    miss: You make the exact noise. It is a relief to have it over.
    clue: Your own voice, saying "Oh no"
    rumour: Listen at the echoing well and you will hear how your swim goes.
    lie: The gargling in the echoing well is only somebody else.

  - id: this-seasons-colour
    title: This Season's Colour
    hazard: drowning
    difficulty: easy
    setting: vat
    text: Every uniform in the kingdom is dipped in this vast, cold vat of <scene-dye> dye. The door is across it. Sodden greatcoats drift about, clinging to swimmers.
    short: Swim a vat of <scene-dye> dye, among clinging greatcoats.
    damage:
      - The tailors have left the pins in.
      - The sole way out is through the mangle. Strong swimmers simply reach it sooner.
    trait:
      - The shade does nothing for you.
      - You are <scene-dye> for life, and sergeants will shout at you in the street.
    monster: <A monster> stirs with the paddle
    miss: A greatcoat puts its arms round you and takes you down.
    clue: Footprints in a regrettable colour
    rumour: The greatcoats in the dye vat get hold of you and hang on.
    lie: The dye vat is empty this season. The army is wearing white.

  - id: paint-water
    title: Every Colour at Once
    hazard: drowning
    difficulty: easy
    setting: vat
    text: A giant who paints sunsets rinses his brushes in this pot. All that glory has made twelve feet of cold, still, brownish grey. Swim across to the rim.
    short: Swim the pot of grey water where a giant rinses his sunsets.
    damage:
      - Shed bristles stand in the water like pikes.
      - The brush comes down, swirls, and is rapped on the rim with you in it.
    trait:
      - The water matches your complexion exactly.
      - A smear of you ends up in tonight's sunset. Shepherds complain for years.
    monster: <A monster> clings to the brush
    miss: You sink through what used to be a lovely evening.
    clue: Drips of gold, pink and mud
    rumour: The giant's paint water is twelve feet deep, and you must swim it.
    lie: The giant's paint pot is full of warm sunset, and holds you up.

  - id: stock
    title: Stock
    hazard: drowning
    difficulty: easy
    setting: vat
    text: A cauldron of cold water fills the room, and you must swim it. Carrots and bay leaves bob past. The recipe on the wall calls for six adventurers.
    short: Swim a cold cauldron. The recipe calls for adventurers.
    damage:
      - The recipe says "bruised", and a mallet obliges.
      - The recipe says "roughly chopped", and a clockwork cleaver sees to every ingredient.
    trait:
      - A pencilled note adds "any old scraps will do".
      - A famous critic will taste the result and call you thin, wet and rather bitter.
    monster: <A monster> holds the ladle
    miss: You sink with a bay leaf on your forehead, imparting flavour.
    clue: Parsley, sprinkled invitingly along the floor
    rumour: The big cauldron has everything in it but the meat.
    lie: The big cauldron is for a strictly vegetable dish.

  - id: daredevils-barrel
    title: Over the Falls, Cancelled
    hazard: drowning
    difficulty: easy
    setting: barrel
    text: A daredevil ordered this enormous barrel for going over a waterfall, and waited years for the nerve. It has filled with rain. Dive in and leave by his little window.
    short: Dive through a daredevil's rain-filled barrel to its little window.
    damage:
      - The padding has rotted off the bolts.
      - The barrel has always wanted to roll, and does, with all of you inside.
    trait:
      - His list of excuses includes several of yours.
      - His unused medal for cowardice pins itself on you. The clasp has rusted shut.
    monster: <A monster> peers through the window
    miss: You find the safety harness, and it does itself up.
    clue: A poster, the date changed nineteen times
    rumour: The daredevil's barrel is brimful of rain, and the window is at the bottom.
    lie: The daredevil's barrel is watertight. There's not a drop inside.

  - id: frogspawn
    title: Nature Table
    hazard: drowning
    difficulty: easy
    setting: barrel
    text: A schoolchild filled this huge barrel with pond water and frogspawn, then grew up. Swim down through it to the tap. Ten thousand small black dots turn to follow you.
    short: Dive through a barrel of cold frogspawn. It watches you go.
    damage:
      - The child put in sharp rocks, for interest.
      - A ruler comes down and stirs, hard, to see whether anything is still alive.
    trait:
      - The tadpoles have your stroke, but better.
      - You are drawn for the classroom wall, as the stage before legs.
    monster: <A monster> sits on the lid
    miss: You open your mouth, and it is exactly like school pudding.
    clue: A jam-jar label reading DO NOT TUCH
    rumour: The way on is at the bottom of a barrel of frogspawn.
    lie: The frogspawn all hatched and hopped off, and its barrel is dry.

  - id: dolls-house-flood
    title: Left Out in the Rain
    hazard: drowning
    difficulty: easy
    setting: flood
    text: This room is a doll's house, enlarged, and was left in the garden all winter. Swim through the flooded parlour. The door is painted on, but the whole front opens.
    short: Swim through a flooded doll's house and push the front open.
    damage:
      - The furniture is all held together with pins.
      - The front swings shut on its great brass hook, once for each of you.
    trait:
      - The wooden father has more expression than you.
      - You are put to bed as the baby. Friends will always mention the bonnet.
    monster: <A monster> sits stiffly at tea
    miss: You try the painted door for much too long.
    clue: Wallpaper with roses the size of cabbages
    rumour: The big doll's house is flooded, and its doors are only paint.
    lie: The doors in the big doll's house all open beautifully.

  - id: tooth-glass
    title: Soaking Overnight
    hazard: drowning
    difficulty: easy
    setting: vat
    text: A giantess keeps her teeth in this deep pot of cold water. The way on is a crack at the bottom. Swim down between them while they are still smiling.
    short: Dive down a giantess's tooth pot, between her false teeth.
    damage:
      - The teeth chatter when the water is stirred.
      - She grinds them in her sleep, even from here, and everybody gets a turn.
    trait:
      - You come up wearing part of her supper.
      - Next morning she smiles, and there is your hat. All the giants ask after you.
    monster: <A monster> lolls on a molar
    miss: You wedge between two back ones, where she can never reach.
    clue: Peppermint, and a gummy snore
    rumour: The way past the giantess is down the pot with her teeth in.
    lie: The giantess sleeps with her teeth in, and the pot stands empty.

  - id: souvenir-of-somewhere
    title: Souvenir of Somewhere
    hazard: drowning
    difficulty: easy
    setting: flood
    text: A tiny, perfect cottage parlour, sealed under glass and full of water. You must swim to the far door. Whenever you kick, it begins, very beautifully, to snow.
    short: Swim through a snow globe. Kicking starts the snow.
    damage:
      - The snow is chipped china.
      - Now and then something picks up the room and shakes it, furniture and all.
    trait:
      - You drift into a sickeningly winsome pose.
      - Your bulging face will be sold in gift shops, above the words "Missing You".
    monster: <A monster> poses by the mantelpiece
    miss: Lost in a blizzard, underwater, beside a sofa.
    clue: A tinkling tune, running down
    rumour: It snows underwater in the glass parlour, and you lose the door.
    lie: Kick hard in the glass parlour and you will see your way clearly.

  - id: dead-level
    tags: [confinement]
    title: Dead Level
    hazard: drowning
    difficulty: easy
    setting: flood
    text: The builders flooded this room to use as a spirit level. It holds one bubble of air, and nothing here is straight. Swim through, chasing it along the ceiling.
    short: Swim a flooded room, chasing its only bubble.
    damage:
      - Nails stick down through the ceiling.
      - The ceiling is all nail points, so each breath is paid for with your nose.
    trait:
      - The bubble proves your head is lopsided.
      - Measured at last, you are four degrees off true. People will tilt to address you.
    monster: <A monster> hogs the bubble
    miss: You reach the bubble, the building settles, and off it goes.
    clue: A marble rolling uphill, then back
    rumour: There is one bubble in the builders' flooded room, and it wanders.
    lie: The air in the builders' flooded room stays exactly in the middle.

  - id: u-bend
    title: The U-Bend
    hazard: drowning
    difficulty: easy
    setting: pipes
    tags: [confinement]
    text: The corridor dips, fills with still water, and comes up again somewhere else. Take a breath and follow the plumbing, past everything ever dropped down a sink.
    short: Swim the U-bend, past everything ever dropped down a sink.
    damage:
      - People drop a surprising number of razors.
      - The bend is lined with lost earrings. Everyone comes out pierced.
    trait:
      - You emerge wearing a wig of plughole hair.
      - You stick. The plumber who frees you will tell the story at every house.
    monster: <A monster> blocks the bend
    miss: You stop to pick up a teaspoon and forget which way is up.
    clue: A slow glug and a lost earring
    rumour: The corridor with the pipes dips underwater, but it does come up again.
    lie: The U-bend has air all the way round, and wedding rings.

  - id: ferry-half-price
    title: Half Fare
    hazard: drowning
    difficulty: easy
    setting: boat
    text: You ask for a half fare, and get half a boat. It is the front half. The lake is calm and deep. Row fast enough to leave the water behind.
    short: Row half a boat across a lake before the water notices.
    damage:
      - The saw is still in it.
      - The other half comes the other way, at speed, with its nails out.
    trait:
      - The ferryman asks if you're with a grown-up.
      - You are issued a child's ticket for life, and lifted on to things.
    monster: <A monster> has the other oar
    miss: You pause for breath, and the lake gets in at the back.
    clue: Sawdust along a jetty
    rumour: Ask the ferryman for a half and that is what you get.
    lie: The half fare on the lake ferry is just as good as the full.

  - id: same-boat
    title: The Same Boat
    hazard: drowning
    difficulty: easy
    setting: boat
    text: A philosopher is having every plank of this boat replaced, to see if it stays the same boat. The old planks have gone. Row across the pond anyway.
    short: Row across in a boat whose new planks are late.
    damage:
      - The nails, at least, are all still here.
      - The new planks are delivered from above, at speed, whether or not you are afloat.
    trait:
      - You lose an argument with the boat.
      - Students will study you for centuries as the standard example of a fool.
    monster: <A monster> sits in the bows
    miss: It is the same boat, and it is on the bottom.
    clue: Old planks, thoughtfully numbered
    rumour: The philosopher's boat is between planks at present.
    lie: The philosopher's boat has all new planks and has never been drier.

  - id: after-the-wolf-and-the-goat
    title: After the Wolf and the Goat
    hazard: drowning
    difficulty: easy
    setting: boat
    text: This boat has carried a wolf, a goat and a cabbage across the millpond in every possible order. The goat ate the bottom. It is your turn.
    short: Cross the millpond in a boat the goat has eaten.
    damage:
      - The wolf left teeth in the seat.
      - Everything you can sit on or hold has been chewed to splinters.
    trait:
      - The instructions list you as the cabbage.
      - Children will be set the puzzle of why you cannot be left alone with anything.
    monster: <A monster> insists on crossing too
    miss: You work out the correct order, a little below the surface.
    clue: A farmer's sums, ending in sobs
    rumour: A goat has eaten the bottom out of the millpond boat.
    lie: The millpond boat is perfectly safe if you cross in the right order.

  - id: fountain-of-middle-age
    title: The Fountain of Middle Age
    hazard: drowning
    difficulty: easy
    setting: fountain
    text: Explorers hoping for the other fountain tend to leave quietly. Its basin is wide, deep and between you and the door. Halfway over, you fancy a sit down.
    short: Swim the Fountain of Middle Age without sitting down.
    damage:
      - Something goes in your back.
      - Both knees go at once, and even climbing out safely does something to your neck.
    trait:
      - You emerge with strong views on <scene-hobby>.
      - You will now talk about <scene-hobby> until people move house.
    monster: <A monster> soaks by the spout
    miss: You are only resting your eyes.
    clue: Reading glasses, and a long sigh
    rumour: One dip in the wrong fountain and you grunt when you stand up.
    lie: The Fountain of Youth is in there, just past the reading glasses.

  - id: memorial-to-the-drowned
    title: Memorial to the Drowned
    hazard: drowning
    difficulty: easy
    setting: fountain
    text: This fountain honours all who drowned crossing its basin to read the inscription. The inscription is very small. Unfortunately, the door is on that side as well.
    short: Swim a memorial to those who drowned swimming it.
    damage:
      - Bronze wreaths lurk below, with bronze thorns.
      - Bronze holly wreaths choke the basin from rim to rim. Everyone leaves a contribution.
    trait:
      - Your name is already up, misspelt.
      - The mason has carved you in advance as "and friend". It catches on.
    monster: <A monster> lays a wreath
    miss: You get close enough to read "Please do not".
    clue: Wreaths, the top one still fresh
    rumour: They have twice had to enlarge the memorial fountain to fit the names.
    lie: The memorial fountain is only ornamental. It has never harmed a soul.

  - id: signed-by-the-artist
    title: Signed by the Artist
    hazard: drowning
    difficulty: easy
    setting: ice
    text: A great skater signed this frozen pond, with a flourish that went all the way round. Cross the loose pieces. She is thought to be under the full stop.
    short: Cross a frozen pond cut loose by a skater's signature.
    damage:
      - The downstrokes have edges like razors.
      - The loose letters clap together on every ankle that crosses, wet or dry.
    trait:
      - Unseen judges hold up twos.
      - Your skid marks spell something rude, and the frost preserves it with your name.
    monster: <A monster> glides backwards past you
    miss: A capital letter tips up and posts you underneath.
    clue: Frost, and some sequins
    rumour: The skater's autograph cut clean through the frozen pond.
    lie: The frozen pond is all one piece, and would bear a cart.

  - id: note-from-below
    title: A Note From Below
    hazard: drowning
    difficulty: easy
    setting: ice
    text: This frozen tarn is thin as a window, and something has been written on the underside. You must cross. The writing is backwards, hurried, and gets smaller towards the hole.
    short: Cross thin ice with a warning scratched underneath.
    damage:
      - The hole has edges like a broken bottle.
      - Cracks whip across the ice, throwing splinters at everyone, however lightly they tread.
    trait:
      - Anglers arrive, look you over, and throw you back.
      - You are landed, weighed and held up for a portrait. It hangs in the inn.
    monster: <A monster> fishes through the hole
    miss: From this side you can read it perfectly. It says "Thin".
    clue: A cold draught, and old scratching
    rumour: The warning on the frozen tarn was written from underneath.
    lie: The writing on the frozen tarn marks where it is safe to stand.

  - id: late-for-the-sea
    title: Late for the Sea
    hazard: drowning
    difficulty: difficult
    setting: rapids
    text: This river dawdled through some meadows and is now three weeks late for the sea. It is taking a short cut through here, at a roar. Get across.
    short: Ford a roaring river that is late for the sea.
    damage:
      - The river's luggage includes a sawmill.
      - The river has packed in a hurry. Everyone is hit by part of a village.
    trait:
      - The current whips off your trousers in passing.
      - Your underwear reaches the coast ahead of you, and is adopted as a flag.
    monster: <A monster> shoots past, then again
    miss: You are now also going to the sea.
    clue: A roar, and bits of meadow
    rumour: The river has left its bed and is cutting through indoors, flat out.
    lie: The river in there is the same lazy one that crosses the meadows.

  - id: water-under-the-bridge
    title: Water Under the Bridge
    hazard: drowning
    difficulty: difficult
    setting: rapids
    text: Everything that people have agreed to call water under the bridge comes through here, still furious. You must ford it, neck deep. There is, of course, no bridge.
    short: Ford a raging torrent of things supposedly forgiven.
    damage:
      - Buried hatchets tumble along in the current.
      - The current is half buried hatchets. The other half is thrown crockery.
    trait:
      - Your own worst evening floats by, reminding everyone.
      - Everything you were ever forgiven washes ashore, and the forgiveness is withdrawn.
    monster: <A monster> clings to a rock
    miss: An old remark about a hat takes your legs from under you.
    clue: Rushing water, muttering "It's fine"
    rumour: All the village's forgiven quarrels end up in one river, and it rages.
    lie: Water under the bridge is calm water. All that is long forgotten.

  - id: off-a-ducks-back
    title: Off a Duck's Back
    hazard: drowning
    difficulty: difficult
    setting: waterfall
    text: All the water that ever ran off a duck's back has to go somewhere. It comes down here, in one thundering column, directly in front of the door.
    short: Push through all the water off every duck's back.
    damage:
      - Centuries of stale crusts come down like bricks.
      - Stale loaves plummet with the water, one for each head, and then the pond ice.
    trait:
      - You come up quacking.
      - Nine ducklings mistake you for their mother, and will follow you even into court.
    monster: <A monster> paddles in the spray
    miss: It does not run off your back. It goes in at the front.
    clue: Thunder, with a faint quack in it
    rumour: Ducks stay dry because it all goes down one waterfall.
    lie: The duck waterfall runs straight off you. You will hardly feel it.

  - id: say-when
    title: Say When
    hazard: drowning
    difficulty: difficult
    setting: waterfall
    text: Long ago a servant began pouring <scene-sauce> for a king, who died before saying when. It falls thickly from the darkness overhead. The door is behind it.
    short: Wade through a cataract of <scene-sauce>. Saying when does nothing.
    damage:
      - The lumps are the size of anvils.
      - Lumps fall like anvils, and what misses you sets hard and takes the skin off.
    trait:
      - You look, for once, almost appetising.
      - The smell never washes out. Dogs will attend your wedding in great numbers.
    monster: <A monster> waits, wearing a napkin
    miss: You open your mouth to say when.
    clue: A slow, endless glopping
    rumour: The old king never said when, so the pouring has not stopped.
    lie: Just say "when" at the king's waterfall and it stops at once.

  - id: two-sugars
    title: Two Sugars
    hazard: drowning
    difficulty: difficult
    setting: whirlpool
    text: A giant has just stirred his tea and been called away. You must cross the cup while it is still hot and still spinning. The middle goes down forever.
    short: Swim a giant's hot, freshly stirred tea.
    damage:
      - Sugar lumps hurtle round like masonry.
      - The teaspoon is still going round, and rings off every skull in turn.
    trait:
      - The leaves spell out your future, briefly.
      - The leaves foretell that you amount to nothing. Every fortune teller gets a copy.
    monster: <A monster> circles on a biscuit
    miss: Three quick laps, each smaller, and you join the leaves.
    clue: Steam, and a tremendous tinkling
    rumour: The giant always stirs his tea hard and then forgets about it.
    lie: The giant's tea is stone cold and flat as a plate.

  - id: key-on-the-chain
    title: The Key on the Chain
    hazard: drowning
    difficulty: difficult
    setting: whirlpool
    text: The door key hangs on a chain in a quiet lake. You pull. On the other end is the plug. Reach the door before the lake leaves.
    short: You pulled a lake's plug. Outswim the whirlpool.
    damage:
      - The loose plug whirls round at head height.
      - The chain whips round the whole lake, and even the shore gets a flogging.
    trait:
      - The drain makes a noise, and everyone blames you.
      - Six villages fished this lake. Each will build an effigy of you, annually.
    monster: <A monster> spirals along behind you
    miss: You fit the hole exactly, and for a moment the lake is saved.
    clue: A tag reading "Pull", once longer
    rumour: The key in the lake is chained to the plug.
    lie: Give the chain in the lake a good tug. Nothing else is attached.

  - id: walk-of-fame
    title: Walk of Fame
    hazard: drowning
    difficulty: difficult
    setting: quicksand
    text: Heroes are invited to leave their handprints in this wet cement. It is twelve feet deep, and you must cross. Several heroes have left only their handprints.
    short: Wade through deep wet cement before it sets.
    damage:
      - Earlier heroes went down holding their swords up.
      - Whoever gets across must be freed by chisel, and the chisel is not fussy.
    trait:
      - You leave a perfect print of your bottom.
      - Your bottom is preserved for the nation, and tourists queue to compare their own.
    monster: <A monster> follows with a trowel
    miss: You make a lasting impression, six feet down.
    clue: A velvet rope and grey footprints
    rumour: The heroes' pavement has never set, and it is deeper than a hero.
    lie: The heroes' pavement set years ago. Stroll across and see the names.

  - id: bog-keeps-things
    title: The Bog Keeps Things
    hazard: drowning
    difficulty: difficult
    setting: tar
    tags: [corpses]
    text: This thick black bog preserves whatever it swallows. As you wade over, you tread on leathery people from every century, each pointing out a different safe route.
    short: Wade a sucking bog. Its victims all point different ways.
    damage:
      - The Bronze Age ones brought spears.
      - The only footholds are horned helmets, so a good crossing hurts the most.
    trait:
      - The dead have all kept their looks better.
      - A museum will mistake you for one of them, and label you "Peasant, Diseased".
    monster: <A monster> squats on a tussock
    miss: You sink past several centuries, pointing.
    clue: Peat, and one very old sandal
    rumour: Everyone who knew the way across the black bog is still in it.
    lie: The people in the black bog will point you the right way.

  - id: decorators-in
    title: Decorators In
    hazard: drowning
    difficulty: difficult
    setting: quicksand
    text: The decorators mixed too much wallpaper paste and have gone to lunch, for good. It fills the hall, thick and chin deep. Wade across before a skin forms.
    short: Wade a hall full of wallpaper paste.
    damage:
      - They dropped their scissors in, open.
      - Everyone sticks to the far door, and leaves a layer behind when peeled off.
    trait:
      - You emerge papered in <scene-pattern>.
      - The <scene-pattern> never come off. At parties, people will hang pictures on you.
    monster: <A monster> sits on the trestle
    miss: You go under. One bubble remains, as one always does.
    clue: A dust sheet and a cold teapot
    rumour: The decorators left the hall chin deep in paste.
    lie: The decorators have finished the hall and cleared up after themselves.

  - id: bleeding-the-radiators
    title: A Knocking in the Pipes
    hazard: drowning
    difficulty: difficult
    setting: pipes
    text: Something has been knocking in these pipes for years, and it turns out to be all the hot water. It bursts out as you arrive. Swim up the channel.
    short: Swim up a channel of hot, gushing radiator water.
    damage:
      - Rivets fly about like shot.
      - Each joint blows in turn, firing rivets down the full length of the channel.
    trait:
      - You come out ham pink and whistling.
      - Water lodges in you for good. You will knock loudly at night, in every inn.
    monster: <A monster> leans on the valve
    miss: You are carried off to warm a spare bedroom.
    clue: Knocking, getting more urgent
    rumour: The hot pipes are one footstep away from bursting.
    lie: The knocking in the pipes is only air. They were drained last spring.

  - id: water-clock-strikes
    title: The Water Clock Strikes
    hazard: drowning
    difficulty: difficult
    setting: pipes
    text: You are crawling along the channel of an enormous water clock. It marks each hour with that many roaring floods. The exit is some way off. It is noon.
    short: Crawl through a water clock as it floods twelve times.
    damage:
      - A bronze hammer also marks the hour.
      - The bell hangs across the exit, and the hammer does not wait for you.
    trait:
      - You pop out of a little door, spluttering.
      - You shoot out above the market square, screaming twelve times. People set their watches.
    monster: <A monster> rides the float
    miss: You miscount, and breathe in on nine.
    clue: Drip, tock, drip, tock
    rumour: The water clock floods its channel once for every hour it strikes.
    lie: The water clock stopped years ago, at a nice dry one o'clock.

  - id: wave-in-captivity
    title: A Wave in Captivity
    hazard: drowning
    difficulty: difficult
    setting: wave
    text: Taken from the ocean as a ripple, this wave has outgrown its room. It paces from wall to wall, twenty feet high. Cross while its back is turned.
    short: Cross the room of a huge, pacing, captive wave.
    damage:
      - Its favourite toy is an anchor.
      - The wave has been given shingle to play with, and shares it with everyone.
    trait:
      - You are fetched back and dropped, like a stick.
      - The wave marks you as its territory. You will always smell of low tide.
    monster: <A monster> rides the crest
    miss: It is so pleased to have company that it breaks.
    clue: A boom, a pause, a boom
    rumour: They keep a full-grown wave in there, and it never gets walked.
    lie: The captive wave is just a ripple. They stay small indoors.

  - id: sealing-wax
    title: By Royal Appointment
    hazard: drowning
    difficulty: difficult
    setting: vat
    text: The king seals his letters from this great pan of warm red wax, thick as fudge. Swim across briskly. Overhead, something the size of a millstone is being lined up.
    short: Swim a pan of thick sealing wax before the seal comes down.
    damage:
      - The crust at the rim cracks into red knives.
      - The Great Seal comes down on everyone, with both lions and all the Latin.
    trait:
      - Ribbons attach themselves where you'd least choose.
      - You are stamped with the royal reply to begging letters. It reads "Certainly Not".
    monster: <A monster> dangles from the ribbon
    miss: You go under, and become official.
    clue: Red drips and a regal thump
    rumour: The king's sealing wax is deep, warm and too thick to kick in.
    lie: The king has stopped writing letters, and his wax is hard as tile.

  - id: plaster-cast
    title: Hold That Pose
    hazard: drowning
    difficulty: difficult
    setting: quicksand
    text: A sculptor wanted a cast of an entire cavalry charge, and mixed enough plaster. The cavalry thought better of it. Wade through, chin deep, while it is still only thick.
    short: Wade through chin-deep plaster, mixed for a cavalry charge.
    damage:
      - Wire supports lurk in the white like brambles.
      - Everyone sets a little, and the sculptor's mallet has no feeling for where plaster ends.
    trait:
      - Your face sets in the middle of a sneeze.
      - The cast of you is a sensation. It tours for years as Dismay.
    monster: <A monster> poses for the general
    miss: You slow down, with one arm up, rather nobly.
    clue: White hoofprints, turning back
    rumour: The sculptor's plaster pit is chin deep and still wet.
    lie: The sculptor's plaster set long ago, and makes a lovely floor.

  - id: sandmans-depot
    title: The Sandman's Depot
    hazard: drowning
    difficulty: awesome
    setting: silo
    text: Tonight's sleep for the whole world is being loaded, a roaring mountain of fine sand. Swim up through it to the hatch. One grain in the eye is eight hours.
    short: Swim up through the whole world's sleep, pouring down as sand.
    damage:
      - The nightmares are mixed in, as broken flint.
      - The sand for teenagers comes in blocks, and lands on everybody.
    trait:
      - Your usual dream goes by, with the trousers.
      - Your dream is delivered to the whole village by mistake. They are very kind afterwards.
    monster: <A monster> drifts by in a nightcap
    miss: You yawn, and are filled to the top.
    clue: A hiss that makes your eyelids droop
    rumour: The Sandman's whole stock pours through one room, deep as a mountain.
    lie: The Sandman's room is empty by day, and a grand place for a nap.

  - id: little-glitter
    title: A Little Glitter
    hazard: drowning
    difficulty: awesome
    setting: silo
    text: A child once opened a small pot of glitter here. It now fills the hall to the rafters and is still coming. Swim. Your lungs will look wonderful.
    short: Swim through a hall filled to the rafters with glitter.
    damage:
      - Each speck has six tiny edges.
      - Ten billion tiny edges get into everything that bends. Blinking is the worst.
    trait:
      - You cannot be taken seriously while twinkling.
      - You will never get it all off. Even your funeral will seem festive.
    monster: <A monster> surfaces, dazzling
    miss: You cough, and it is the prettiest thing anyone has ever seen.
    clue: One speck, already on your cheek
    rumour: The glitter has reached the rafters, and it began with one pot.
    lie: The glitter in the hall brushes straight off.

  - id: dropped-aitches
    title: Dropped Aitches
    hazard: drowning
    difficulty: awesome
    setting: silo
    text: Every letter H ever dropped has landed here, tiny and dry as chaff. The heap is a mile deep and still pouring. Hold your breath, and swim for the door.
    short: Swim through a mile-deep, pouring heap of dropped aitches.
    damage:
      - The capitals have corners.
      - Apostrophes come down among them like fish hooks, and catch in everyone.
    trait:
      - You shout for "elp", and are corrected.
      - You swallow hundreds, and will say "hactually" for the rest of your life.
    monster: <A monster> heaves into view
    miss: You go under with a long, soft, breathy sound.
    clue: A sound like an enormous sigh
    rumour: All the dropped aitches land in one room, a mile deep.
    lie: Aitches are only breath. You can inhale as many as you like.

  - id: where-the-tide-goes
    title: Where the Tide Goes
    hazard: drowning
    difficulty: awesome
    setting: wave
    text: You have heard that the tide goes out. This is where it goes. The entire ocean is coming through the far door, and you need to use that door.
    short: Swim against the entire outgoing tide, through one door.
    damage:
      - The ocean has brought its wrecks.
      - Every barnacle in the world scrapes past you, and the doorway is narrow.
    trait:
      - You hear yourself say "After you".
      - You order the sea to go back. The story outlives several kings.
    monster: <A monster> arrives with the surf
    miss: You are pinned to the back wall for six hours, with the mackerel.
    clue: Wet sand, and the air leaving
    rumour: Twice a day the whole tide goes out into one room.
    lie: The tide room is dry whenever the tide is out.

  - id: fondue-of-the-titans
    title: Fondue of the Titans
    hazard: drowning
    difficulty: awesome
    setting: vat
    text: The titans gave one dinner party and never cleared up. Half a mile of molten cheese heaves in the pot, hot and bottomless. Swim it. Every stroke makes strings.
    short: Swim half a mile of hot, bottomless cheese.
    damage:
      - Forks like ships' masts still stab about.
      - Forks like masts stab down, and anyone reaching the rim is speared and dunked again.
    trait:
      - You are lifted out, inspected, and put back.
      - A cheese string joins you to this room for life. Anyone can follow it.
    monster: <A monster> sails a crouton
    miss: You get one arm out. The cheese lets it stretch, then reels it in.
    clue: A smell you could lean on
    rumour: The titans' cheese pot has no bottom and has never cooled.
    lie: The titans' cheese has gone cold and hard. Bring crackers.

  - id: winter-in-storage
    title: Where Winter Goes
    hazard: drowning
    difficulty: awesome
    setting: ice
    text: Winter spends the summer here, rolled up. Cross nine miles of ice as thin as breath, over every black, churning sea that ever froze. It is starting to wake.
    short: Cross miles of breath-thin ice over all of winter's seas.
    damage:
      - Every icicle in the world hangs just overhead.
      - All of February hits you at once, and takes a fingertip from everybody.
    trait:
      - Your nose runs, freezes, and chimes.
      - Every snowman built from now on will come out with your stupid expression.
    monster: <A monster> skates out of the blizzard
    miss: You go through, and are put away with the robins.
    clue: Frost ferns, growing as you watch
    rumour: Winter is kept down there all summer, with the thinnest ice on top.
    lie: Winter sleeps frozen solid. You could drive a herd across it.

  - id: all-the-dew
    title: Where the Dew Is Made
    hazard: drowning
    difficulty: awesome
    setting: flood
    text: Tomorrow's dew for the entire world is kept in this one bedroom, packed so tight that bubbles sink. Swim to the wardrobe. Each mouthful is meant for a county.
    short: Swim a bedroom packed with the whole world's dew.
    damage:
      - Some of it has been made up as frost.
      - The pressure presses you like a flower, and then you meet the frost.
    trait:
      - You glisten, and it does not suit you.
      - You will wake up damp every morning for life, with a snail on you.
    monster: <A monster> lies in the bed
    miss: One sip spreads out, inside you, to forty acres.
    clue: A bulging door, beaded and sparkling
    rumour: The whole world's dew is squeezed into one bedroom.
    lie: It's only dew in that bedroom. You'll hardly wet your boots.

  - id: potters-wheel
    tags: [religion]
    title: Thrown
    hazard: drowning
    difficulty: awesome
    setting: whirlpool
    text: The gods made people on this wheel, and left it running. Half a mile of hot, wet clay spins up around you. Swim out before you are a vase.
    short: Swim out of a half-mile whirl of clay before it closes.
    damage:
      - Earlier attempts at people go round, in shards.
      - A wire as long as a street comes through, to lift everyone off the wheel.
    trait:
      - You come out with ears like handles.
      - You find the lump that you were made from. It is marked "Practice".
    monster: <A monster> spins past, unfinished
    miss: A great thumb of clay folds over, and you are hollowed nicely.
    clue: Grey splashes, all flung one way
    rumour: The wheel that people were made on is still spinning, full of clay.
    lie: The gods' clay dried out long ago. Walk straight across the wheel.
