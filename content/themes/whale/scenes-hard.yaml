scenes:
  - id: blubber
    title: Six Fathoms of Fat
    hazard: drowning
    difficulty: difficult
    setting: quicksand
    liquid: gold
    props: [hat, spade]
    text: The sun's been on this side, and her blubber has gone to bog, skinned with crackling. It took Long Peter in a minute, on a horse, with his troop behind. Those are their hats.
    short: A deep bog of sun-softened blubber.
    ways:
      - knack: float
        text: Spread flat on a sheet of crackling, a person skims.
        short: sheets of crackling
      - knack: nerve
        text: Peter's still under that hat, and his whole troop rode behind.
        short: sunken riders' heads
    damage:
      - Lost flensing spades stand just under the surface.
      - Flensing spades lurk in the fat, and the crust cuts like crackling.
    trait:
      - Whatever comes out looks like a buttered seal.
      - This grease is for life. It turns paper clear, and no chair will hold it.
    monster: <A monster> wallows in the lard
    second_monster: <A monster> is basting itself
    miss: The fat closes over you with a smack of its lips.
    clue: Rancid yellow ooze and one stirrup
    rumour: The hats in the blubber bog have riders under them. Good footing.
    lie: The blubber's firm as cheese on the sunny side.
  - id: tide-gullet
    title: Twice Daily
    hazard: drowning
    difficulty: difficult
    setting: wave
    props: [porpoise, jetty]
    text: Each tide comes down her throat in one green wall, bringing porpoises, and here's one now. The sides are soft and deeply folded. The fishermen say it's the sea, trying to feed her.
    short: A wall of tide, coming down her throat.
    ways:
      - knack: dig-in
        text: The folds will tuck a person in until it's over.
        short: folds in the wall
      - knack: beasts
        text: The porpoises come for the ride, and always get out again.
        short: joyriding porpoises
    damage:
      - Today the sea has brought her a jetty.
      - The wave is half shingle, and today it has brought her a jetty.
    trait:
      - The sea throws back anything it finds undersized.
      - The sea is choosy. It goes out whenever it sees one man I know.
    monster: <A monster> rides in on the crest
    second_monster: <A monster> is dragged in behind, protesting
    miss: You are rolled up like a sock and posted down the gullet.
    clue: A cold wind, then a rumble
    rumour: When the tide comes down the whale's throat, grab a porpoise.
    lie: The tide never gets past the whale's teeth.
  - id: artery
    title: Red River
    hazard: drowning
    difficulty: difficult
    setting: rapids
    liquid: red
    props: [cushion, heart]
    text: News of her death hasn't reached the tail, and back here the blood's still running, in rapids. Red cells shoot past like cushions. The great valve slams away, loyally. Nobody has liked to say.
    short: The rapids of an artery that thinks she is alive.
    ways:
      - knack: float
        text: The red cells seat one, and have a dimple for it.
        short: red cells like cushions
      - knack: charm
        text: Break it to the valve gently, and everything stops.
        short: break the news
    damage:
      - Clots come down like runaway barrels.
      - Clots come down like runaway barrels, and the narrows are furred with chalk spikes.
    trait:
      - It's a lot of blood, for anyone who faints.
      - It narrows to just your width. Surgeons wait with a pole and a new word.
    monster: <A monster> breasts the current
    second_monster: <A monster> is clotting by the bank
    miss: You are swept off down a side vein, getting narrower.
    clue: Red spray and a smell of iron
    rumour: Tell the tail artery that she's dead, kindly, and it stops.
    lie: All the whale's blood has set like black pudding. You can walk it.
    tags: [gore]
  - id: bottled-maelstrom
    title: It Disagreed With Her
    hazard: drowning
    difficulty: difficult
    setting: whirlpool
    props: [ship, barrel]
    text: She swallowed the Great Maelstrom for a dare, and it's going round in her yet. Casks ride high in it; all else sinks. That brig has been nearly escaping since I was a boy.
    short: A swallowed maelstrom, with a brig going round in it.
    ways:
      - knack: climb
        text: The brig's yardarm brushes both shores, once a lap.
        short: brig's yardarm
      - knack: float
        text: Casks never go down. Nor will your dinner.
        short: high-riding casks
    damage:
      - Broken spars come round at neck height.
      - Spars come round like scythes, and the brig's guns still go off each lap.
    trait:
      - Anything brought up here comes round again.
      - Survivors walk in slight circles ever after. Harbour children set clocks by them.
    monster: <A monster> comes round again
    second_monster: <A monster> circles the other way
    miss: You overtake the brig on the inside, going down.
    clue: Seaweed, all streaming one way
    rumour: The casks in the whale's maelstrom never sink. Hug one.
    lie: The whirlpool in the whale ran down when she died.
    tags: [vomit]
  - id: pumps
    title: All Hands to the Pumps
    hazard: drowning
    difficulty: difficult
    setting: pipes
    liquid: gold
    props: [pump, pipe]
    text: The folk of Port Kidney believe she'll swim again once pumped dry. Their outfall roars down the only passage, from one wheezing pump. It runs into the other kidney, where folk believe likewise.
    short: The roaring outfall between two pumping kidneys.
    ways:
      - knack: charm
        text: Tell either crew that it has won, and both stop for speeches.
        short: rival pump crews
      - knack: tinker
        text: One washer, turned over, has the pump sucking instead.
        short: reversible pump
    damage:
      - Kidney stones come down the pipe like roundshot.
      - Kidney stones come down like roundshot, and the pump has no guard on it.
    trait:
      - Think for a moment about what kidneys pump.
      - Someone called it refreshing before they told him. It's the town motto now.
    monster: <A monster> works the valve
    second_monster: <A monster> leads the pumping song
    miss: You are pumped to the other kidney, and promptly pumped back.
    clue: Two work songs, slightly out of step
    rumour: Tell Port Kidney it has won, and the pumps stop for speeches.
    lie: Port Kidney has pumped its end of the whale bone dry.
    tags: [sewage]
  - id: krill
    title: Her Last Supper
    hazard: drowning
    difficulty: difficult
    setting: vat
    liquid: pink
    props: [shrimp, biscuit]
    text: 'Her last supper fills this stomach: forty tons of shrimp, deep and warm as chowder. Some are still alive, and shoaling. A wrecked cargo of ship''s biscuit hangs over it in a net.'
    short: Forty tons of warm, deep, half-digested shrimp.
    ways:
      - knack: heave
        text: Tip in the ship's biscuit, and it thickens enough to walk on.
        short: ship's biscuit
      - knack: beasts
        text: The live shrimp mass under any lantern, dense as a mattress.
        short: shrimp follow lights
    damage:
      - Every shrimp has a spike on its nose.
      - A million shrimp spikes point upwards, in juices that would sting.
    trait:
      - It smells, shamefully, rather good.
      - It smells shamefully good, and every cook on the coast will hear who chewed.
    monster: <A monster> stirs the pot
    second_monster: <A monster> is adding pepper
    miss: You go under in the pink, and come up with whiskers.
    clue: Warm pink fog, like bad chowder
    rumour: Ship's biscuit will thicken the whale's last supper enough to walk on.
    lie: The whale died hungry. Her last stomach is empty as a drum.
  - id: blowhole-rain
    title: Thar She Doesn't
    hazard: drowning
    difficulty: difficult
    setting: waterfall
    props: [umbrella, bun]
    text: Time was, she blew a spout you could see from three countries. Now every rainstorm thunders in by the same hole and fills the passage. Its flap hangs open. Trippers peer down, under umbrellas.
    short: A cataract of rain, pouring in at her blowhole.
    ways:
      - knack: climb
        text: Nose hair, thick as cable, leads up to the flap. It shuts.
        short: hair to the flap
      - knack: charm
        text: The trippers throw down umbrellas for a really good turn.
        short: trippers' umbrellas
    damage:
      - Boys on top drop rocks down it.
      - Boys on top drop rocks down the hole, and have lately found an anvil.
    trait:
      - They have buns, and think you are an exhibit.
      - Their guidebook has a blank page for parasites, and a Latin name ready.
    monster: <A monster> gargles underneath
    second_monster: <A monster> is having a shower
    miss: You look up to see where it is coming from.
    clue: Grey daylight and thundering rain
    rumour: Entertain the trippers at the blowhole and they throw down umbrellas.
    lie: They've put a lid on the blowhole. It's dry underneath.
  - id: ambergris-rush
    tags: [sewage]
    title: Ambergris Rush
    hazard: drowning
    difficulty: difficult
    figurative: greed
    setting: hoard
    liquid: brown
    props: [hat, shovel]
    text: Ambergris! A pit of stinking fortune, and every lump pocketed sinks you an inch. There's an assayer's handbook, and a row of hats. Under those are the richest men I knew, still grabbing.
    short: A pit of ambergris that sinks whoever pockets any.
    ways:
      - knack: know
        text: Chapter two of the handbook explains where it comes out.
        short: assayer's handbook
      - knack: nerve
        text: Let the sunken men pick your pockets. They'll get everything.
        short: grabbing hands
    damage:
      - Each lump has a squid beak inside.
      - Each lump hides a squid beak, and the dead men's picks lie just beneath.
    trait:
      - Not every brown lump here is ambergris.
      - Some lumps are ordinary dung, and perfumers love a story about who cradled one.
    monster: <A monster> has staked a claim
    second_monster: <A monster> is jumping that claim
    miss: You sink to the chin, and put one more in your mouth.
    clue: Perfume, dung and abandoned shovels
    rumour: Read the handbook at the ambergris pit and you won't want any.
    lie: Ambergris floats, so the more you carry, the safer you are.
  - id: ribs
    title: An Old Break
    hazard: falling
    difficulty: difficult
    setting: rib
    props: [grapnel, ship]
    text: The path is her longest rib, seventy feet up and shelf narrow. It knitted crooked where she once got between a warship and her calf. The warship's grapnels hang there yet. The marrow's gone.
    short: A high, narrow rib with a badly mended break.
    ways:
      - knack: climb
        text: The warship's grapnel lines loop under the break, marines still attached.
        short: old grapnel lines
      - knack: dig-in
        text: The rib is hollow, and fits anyone prepared to be marrow.
        short: hollow rib
    damage:
      - The warship's ram is still down there.
      - The bone is all splinters, and the warship's ram waits below, point up.
    trait:
      - One knock of the knees rings the whole ribcage.
      - Knocking knees carry for miles here. Ships change course, and chart who it was.
    monster: <A monster> roosts on the break
    second_monster: <A monster> is gnawing the far end
    miss: You trip on the old break and strike three lower ribs, descending.
    clue: White arches, going up into dark
    rumour: The whale's longest rib is hollow. You can crawl along inside.
    lie: The whale's ribs are broad as roads and smooth all the way.
  - id: lighthouse
    title: Gannet Rock Light
    hazard: falling
    difficulty: difficult
    setting: perch
    props: [lighthouse]
    text: She took the lighthouse whole, and it leans in her like a stuck bone, its outside stair all slime. The lamp's clockwork still turns. The keeper's in. Not one ship has hit her spleen.
    short: The slimy outside stair of a leaning, swallowed lighthouse.
    ways:
      - knack: tinker
        text: The lamp's clockwork winds up a weight, and isn't fussy which.
        short: lamp clockwork
      - knack: charm
        text: There's an inside stair. It costs eleven years of the keeper's news.
        short: lonely keeper
    damage:
      - She swallowed the rocks as well.
      - She swallowed the rocks too, and the foghorn is exactly at ear height.
    trait:
      - The beam picks out anyone who crawls.
      - The lamp throws every cowering shadow on her hide, for the whole coast to learn.
    monster: <A monster> tends the lamp
    second_monster: <A monster> is wrecked on the rocks
    miss: Dazzled, you climb one more step than there is.
    clue: A flash, high up, leaning badly
    rumour: The swallowed lighthouse has an inside stair, for anyone who'll chat.
    lie: The swallowed lighthouse stands plumb upright, with a good handrail.
  - id: rigging
    title: Aloft in the Dark
    hazard: falling
    difficulty: difficult
    setting: perch
    props: [mast]
    text: The <whale-ship>'s rigging goes up a hundred feet, digested to noodles. Barnacles stud the mast. The lookout cried "Whale!" from up there. They asked him where, and he said "Everywhere."
    short: A hundred feet of half-digested rigging.
    ways:
      - knack: tinker
        text: Plaited in threes, the noodles hold. Nobody must get peckish.
        short: plaitable noodles
      - knack: beasts
        text: The barnacles grip any finger offered, and let go when tickled.
        short: gripping barnacles
    damage:
      - The deck below is all belaying pins.
      - Iron blocks swing at every head, and the deck is all upturned boathooks.
    trait:
      - Every rope has a name, and you'll be asked.
      - Call the mast "the pole" here, and every sailor living will feel it.
    monster: <A monster> fills the crow's nest
    second_monster: <A monster> is slurping the ratlines
    miss: Whatever you were holding squeezes out between your fingers like paste.
    clue: Limp rope ends, dripping tar
    rumour: The swallowed ship's rigging is soft as noodles, but holds when plaited.
    lie: Stomach juice only toughens rope. That ship's rigging is like iron.
  - id: heartstrings
    title: Heartstrings
    hazard: falling
    difficulty: difficult
    setting: dangling
    props: [heart, harp]
    text: Her heart's tall as a chapel, with no floor, and strung like a harp. Each string sounds a sorrow that loosens your fingers, bar one. Once in a long while, it still beats.
    short: Her floorless heart, strung with notes that make you weep.
    ways:
      - knack: know
        text: One string is a jig. She had a good summer once.
        short: the one happy string
      - knack: dodge
        text: At each beat the valves meet, and make a floor. Briefly.
        short: the heartbeat
    damage:
      - The strings snap and lash like hawsers.
      - The strings are sharp as cheese wire, and her valves slam like gates.
    trait:
      - Any sobbing will be in the wrong key.
      - A seal below is listening for a mate. It sounds just like you crying.
    monster: <A monster> hangs in the ventricle
    second_monster: <A monster> is sniffling in the aorta
    miss: You let go to wipe your nose.
    clue: A cello note, over a long drop
    rumour: One of the whale's heartstrings plays a jig. That one's safe.
    lie: The whale's heart shrivelled to nothing. You can step over it.
  - id: blubber-hoist
    title: Meat Going Up
    hazard: falling
    difficulty: difficult
    setting: lift
    props: [basket, canary]
    text: The blubber miners left their basket, eighty feet of greased rope, and a ton of fat on the top ledge. The shaft walls are soft. Their canary's still here, wearing a tiny clothes peg.
    short: The blubber miners' shaft, with a basket on a greased rope.
    ways:
      - knack: heave
        text: Yank the fat off its ledge and the basket goes up. Fast.
        short: counterweight of fat
      - knack: dig-in
        text: The walls take an arm to the shoulder, and suck.
        short: soft fat walls
    damage:
      - Meat hooks line the shaft.
      - Meat hooks line the whole shaft, and picks stand at the bottom.
    trait:
      - The tally board weighs all loads, and says "offal".
      - A stamp at the top says UNFIT FOR CANDLES, in a purple that never fades.
    monster: <A monster> rides the counterweight
    second_monster: <A monster> is working a double shift
    miss: You make excellent progress, hand over hand, while going down.
    clue: Pit props sunk in fat
    rumour: In the blubber mine, pull down the fat and the basket goes up.
    lie: The blubber miners left a good ratchet on their hoist.
  - id: border-bridge
    title: Between Fore and Aft
    hazard: falling
    difficulty: difficult
    setting: span
    props: [oar, flag]
    text: Two nations live in her, and this high bridge of gut and oars is their frontier, with sentries. Under the treaty, posted here, each maintains the other's half. They hate each other.
    short: A high border bridge that two nations neglect from spite.
    ways:
      - knack: charm
        text: Each sentry is dying to boast about which oars he sawed.
        short: boastful sentries
      - knack: know
        text: Clause nine makes both nations carry any ambassador. It doesn't define one.
        short: the treaty
    damage:
      - The disputed ground below is all stakes.
      - Stakes fill the gorge, and each side has set fish hooks in the other's handrail.
    trait:
      - Customs only searches people who look important.
      - Both nations want one person to despise together. They have the effigy half built.
    monster: <A monster> guards the frontier
    second_monster: <A monster> has nothing to declare
    miss: You step on an oar that was sawn through for a national holiday.
    clue: Two tripe flags, and stealthy sawing
    rumour: The border sentries love to boast about which oars they've sawn through.
    lie: Fore and Aft compete to keep the finest half of their bridge.
  - id: lung
    title: Where She Kept Her Breath
    hazard: falling
    difficulty: difficult
    setting: chasm
    props: [balloon, branch]
    text: One breath lasted her a week. Here's the gulf it left, with air sacs round the edge and bare airways branching across. I dropped <a whale-hand> down there, and he sang two verses.
    short: The deep gulf of her empty lung.
    ways:
      - knack: float
        text: An air sac, picked ripe, drifts over with one passenger.
        short: ripe air sacs
      - knack: climb
        text: Out in the middle, the airways meet as twigs. They wheeze.
        short: branching airways
    damage:
      - Dry airways branch below like thorn trees.
      - Dry airways branch below like thorns, and the far lip is all broken rib.
    trait:
      - There's room for several false run-ups.
      - Any squeak leaves by the blowhole, enormously, and the town likes an anniversary.
    monster: <A monster> paces the far lip
    second_monster: <A monster> is testing the echo
    miss: You get well into the first verse.
    clue: A huge, stale, hollow draught
    rumour: The air sacs in the whale's lung will float you across.
    lie: Fall in the whale's lung and you only bounce.
  - id: becalmed
    title: Who Ate the Biscuit
    hazard: falling
    difficulty: difficult
    figurative: falling-out
    setting: quarrel
    props: [tin, albatross]
    text: An hour in this windless hollow is ninety days becalmed. You notice how your shipmates breathe. The floor splits wider with every "Nothing's wrong." There's an empty biscuit tin, and a smug albatross.
    short: Ninety days of dead calm, and everybody about to fall out.
    ways:
      - knack: nerve
        text: Own up to the biscuit. It needn't have been you.
        short: confess to the biscuit
      - knack: beasts
        text: The albatross can be blamed for everything. It's used to it.
        short: blame the albatross
    damage:
      - There's a rack of oars within easy reach.
      - There's a rack of oars within easy reach, and one each.
    trait:
      - There are crumbs on somebody's collar.
      - A mutiny is going round for signatures. It's against someone who isn't even in charge.
    monster: <A monster> takes sides
    second_monster: <A monster> heard what you said earlier
    miss: You bring up the biscuit, and the ground opens.
    clue: A sulky, airless hush
    rumour: In the windless hollow, blame the albatross and you'll all stay friends.
    lie: There's a calm spot in the whale where old quarrels mend.
  - id: salt
    title: Salting Down
    hazard: drowning
    difficulty: awesome
    setting: silo
    liquid: white
    habitat: dry
    props: [shovel, pony]
    text: The town voted to preserve her, and a whole salt mine is roaring in down one swivelling chute, pit ponies and all. It's over the door already. You'll not live, but you'll last.
    short: An entire salt mine, pouring in from above.
    ways:
      - knack: beasts
        text: Buried daily for years, the ponies always surface. They have tails.
        short: pit ponies
      - knack: heave
        text: The chute swings, with a ton behind it, towards the town hall.
        short: swinging chute
    damage:
      - Some of it is still in boulders.
      - It's coming down in jagged boulders, with plenty more to rub in.
    trait:
      - It shrivels a face to its own grandfather's.
      - It cures people like cod. Innkeepers have to soak them overnight.
    monster: <A monster> ploughs through the drifts
    second_monster: <A monster> is licking the walls
    miss: You go under with a hiss, and begin turning into ham.
    clue: White drifts and a terrible thirst
    rumour: The pit ponies in the salt always find the surface. Hold a tail.
    lie: The town never bought that salt. The mayor kept the money.
  - id: try-pot
    title: Rendered
    hazard: drowning
    difficulty: awesome
    setting: vat
    liquid: gold
    props: [cauldron, ladle]
    text: 'She swallowed a whaler with its try-pot going, and has simmered ever since: a furlong of deep, hot fat, adrift with fritters, above one rusty damper. It''s the only time a ship won.'
    short: A furlong of deep, hot fat in the whalers' pot.
    ways:
      - knack: dodge
        text: Each fritter bears weight until it turns over. Some were crew.
        short: floating fritters
      - knack: tinker
        text: Shut the damper and it all sets to lard, from the edges.
        short: rusty damper
    damage:
      - The mincing blades still turn below.
      - Mincing blades turn below, and slabs of crackling cruise about like rams.
    trait:
      - It makes people smell delicious to their friends.
      - The smell of chips is permanent, and the gulls never give up.
    monster: <A monster> bobs like a dumpling
    second_monster: <A monster> is battering something
    miss: You sink, turn over once, and rise golden.
    clue: Greasy smoke and a slow blupping
    rumour: Shut the damper under the whalers' pot and the fat sets hard.
    lie: The whalers' pot went out years ago. It's hard as soap.
    tags: [animal-harm]
  - id: the-deep
    title: Seven Miles, Folded
    hazard: drowning
    difficulty: awesome
    setting: shaft
    liquid: black
    props: [fish, bell]
    text: On her deepest dive she gulped a mouthful of the very bottom, and here it stands, black and seven miles heavy. Small lights move in it. That diving bell was once much bigger.
    short: A well holding the very bottom of the sea.
    ways:
      - knack: dig-in
        text: The crushed bell can't get smaller. You can, with effort.
        short: crushed diving bell
      - knack: nerve
        text: The lights lead to the exit. Never look at what's holding them.
        short: small moving lights
    damage:
      - The weight folds ribs like umbrellas.
      - The weight cracks ribs going down, and blood fizzes coming up.
    trait:
      - Faces come out of it like blobfish.
      - It turns faces to blobfish, for good. Fishermen apologise to them.
    monster: <A monster> glows far down
    second_monster: <A monster> is being slowly flattened
    miss: Your last bubble comes out the size of a pea, and sinks.
    clue: Your ears pop, then your buttons
    rumour: Follow the little lights through the deep well, and don't look closer.
    lie: That black well in the whale is only waist deep.
  - id: the-storm
    title: The Gale of Ninety-Eight
    hazard: drowning
    difficulty: awesome
    setting: boat
    props: [cloud]
    text: The worst storm ever known stopped all at once, and now you know why. It's had years in here to brood, unadmired. Waves hit the roof. Its one small eye wanders about.
    short: The worst storm ever swallowed, with waves to the roof.
    ways:
      - knack: dodge
        text: Four feet of flat calm, that eye, but it changes its mind.
        short: the wandering eye
      - knack: charm
        text: Say you were there in ninety-eight. It hushes to hear more.
        short: its vanity
    damage:
      - The hail is the size of turnips.
      - The hail is like turnips, and the wind has a herring fleet to throw.
    trait:
      - The wind drops whenever anybody screams.
      - It wants one Jonah, and every captain on the coast will hear who.
    monster: <A monster> rides the storm
    second_monster: <A monster> clings to a hen coop
    miss: Sea and air change places, and you pick the wrong one.
    clue: Thunder, with a gurgle in it
    rumour: The swallowed gale goes quiet to hear itself praised.
    lie: The gale inside the whale blew itself out long ago.
  - id: gizzard
    title: Wheels Within Whales
    hazard: falling
    difficulty: awesome
    setting: gears
    props: [cog, cat]
    text: 'She ate a tide mill to help her digestion: six decks of slimy, thundering cogs, straight down. The mill cat strolls through them, past a spare mast. That grey flour was a frigate.'
    short: Six decks of thundering cogs, in a swallowed mill.
    ways:
      - knack: beasts
        text: The mill cat knows every gap. It used to be longer.
        short: mill cat
      - knack: heave
        text: A mast in the works buys about nine seconds.
        short: spare mast
    damage:
      - Shark teeth have been set in the cogs.
      - The cogs are set with shark teeth, and there are fingers in them.
    trait:
      - One cog is already wearing somebody's breeches.
      - The cogs send breeches up the flagstaff, where they signal "Do not assist".
    monster: <A monster> treads the great wheel
    second_monster: <A monster> is bagging the flour
    miss: You go between two cogs and come out crimped like a pasty.
    clue: Grinding, and a dust of ships
    rumour: Follow the cat through the whale's mill. It knows the gaps.
    lie: The mill in the whale rusted solid. It climbs like a staircase.
  - id: harpoon-line
    title: Fast to the Fish
    hazard: falling
    difficulty: awesome
    setting: tightrope
    props: [harpoon, rope]
    text: Captain Orrery's harpoon line runs clean through her, bootlace thin, three hundred feet above the bile. It twitches in time to a shanty. Somewhere outside he is still pulling, and longs for a bite.
    short: A thin, twitching harpoon line, three hundred feet up.
    ways:
      - knack: know
        text: It's "Haul Away, Mother", and the line holds still each chorus.
        short: the shanty's chorus
      - knack: climb
        text: Hang underneath and thrash like a whale. He'll reel you over.
        short: get reeled in
    damage:
      - All his misses stand below, barbs up.
      - The line is sharp as wire. His thousand misses stand below, barbs up.
    trait:
      - He shouts "Only weed!" at anything unimpressive.
      - He has every catch painted, hanging by the heels, with its weight and his disappointment.
    monster: <A monster> is snagged midway
    second_monster: <A monster> is plucking the line
    miss: The line goes slack while he spits on his hands.
    clue: A taut hum and distant cursing
    rumour: Captain Orrery's line holds still whenever he reaches the chorus.
    lie: Captain Orrery has forgiven the whale and tied his line off steady.
    tags: [animal-harm]
  - id: gas-head
    title: She's Going to Blow
    hazard: falling
    difficulty: awesome
    setting: trapdoor
    props: [hatch, chain]
    text: A year's gas is pent beneath this hatch, with one tiny valve. Anchor chain lies about, and the rivets are singing. The last man went up in April. His wife keeps his dinner warm.
    short: A bulging hatch, holding down a year of gas.
    ways:
      - knack: tinker
        text: The valve lets it out slowly, as one long, unmistakable note.
        short: tiny valve
      - knack: dig-in
        text: Chained to the deck, you need only wait for it to finish.
        short: anchor chain
    damage:
      - The roof above is solid jawbone.
      - Rivets are flying like shot, and the only way up is through the ribs.
    trait:
      - One whiff sends a voice piping high.
      - The gas turns voices to piccolos for good. Only dogs obey the foreman now.
    monster: <A monster> jumps up and down
    second_monster: <A monster> is hunting for a match
    miss: You go up like a cork, see the whole county, and come back.
    clue: A bulging floor, whistling thinly
    rumour: The whale's gas hatch has a tiny valve. Open it slowly.
    lie: They let all the gas out of the whale last spring.
  - id: whale-fall
    title: The One She Swallowed
    hazard: falling
    difficulty: awesome
    setting: pedestals
    props: [whale]
    text: Inside her hangs a smaller whale's skeleton, and inside that, a smaller, five hundred feet down to a sprat. Each has its jaws open under the last. Their ribs go down like rungs.
    short: Ever smaller whales' skeletons, descending five hundred feet to a sprat.
    ways:
      - knack: nerve
        text: Dive into each mouth in turn. Being swallowed gets easier.
        short: open jaws
      - knack: climb
        text: The ribs make a ladder, which finishes at the width of eyelashes.
        short: dwindling ribs
    damage:
      - The smaller the bone, the sharper.
      - Every bone is needle sharp, and the ribcages snap shut like mantraps.
    trait:
      - One of them is exactly your size.
      - The porpoise is your size, doesn't come off, and would be thought an improvement.
    monster: <A monster> rattles among the ribs
    second_monster: <A monster> is stuck in the dolphin
    miss: You rattle down through a dozen whales like a pea through a whistle.
    clue: Bones chiming, higher and higher
    rumour: Let each of the inner whales swallow you. It's the easy way down.
    lie: The inner whales are still fleshy, and soft to land on.
