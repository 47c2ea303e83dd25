scenes:
  - id: blubber
    title: Six Fathoms of Fat
    hazard: drowning
    difficulty: difficult
    setting: quicksand
    text: The sun's been on this side, and her blubber has gone to bog. Wade it fast. It took Long Peter in a minute, and he was on a horse.
    short: Wade a deep bog of sun-softened blubber.
    damage:
      - Lost flensing spades stand just under the surface.
      - Flensing spades lurk in the fat, and the crust cuts like crackling.
    trait:
      - You flounder out backwards, like a buttered seal.
      - The grease never leaves you. Paper turns clear in your hands, and chairs refuse you.
    monster: <A monster> wallows in the lard
    miss: The fat closes over you with a smack of its lips.
    clue: Rancid yellow ooze and one stirrup
    rumour: The blubber on the sunny side swallowed a man and his horse.
    lie: The blubber's firm as cheese on the sunny side.
  - id: tide-gullet
    title: Twice Daily
    hazard: drowning
    difficulty: difficult
    setting: wave
    text: Her mouth faces seaward, and each tide comes down her throat in one green wall. Swim through it. The fishermen say it's the sea, trying to feed her.
    short: Swim through the wall of tide coming down her throat.
    damage:
      - Today the sea has brought her a jetty.
      - The wave is half shingle, and today it has brought her a jetty.
    trait:
      - The sea throws you back, as undersized.
      - The sea throws you back, and from today goes out whenever you visit.
    monster: <A monster> rides in on the crest
    miss: You are rolled up like a sock and posted down the gullet.
    clue: A cold wind, then a rumble
    rumour: The tide goes down the whale's throat in a single wave.
    lie: The tide never gets past the whale's teeth.
  - id: artery
    title: Red River
    hazard: drowning
    difficulty: difficult
    setting: rapids
    text: It takes a year for news of her death to reach the tail, and back here the blood's still running. Swim the great artery, rapids and all. Don't tell it.
    short: Swim the rapids of an artery that thinks she is alive.
    damage:
      - Clots come down like runaway barrels.
      - Clots batter you like barrels, and the narrows are furred with chalk spikes.
    trait:
      - You faint a bit at the sight.
      - You lodge crossways and need poking through. Surgeons will have a word for you.
    monster: <A monster> breasts the current
    miss: You are swept off down a side vein, getting narrower.
    clue: Red spray and a smell of iron
    rumour: The blood's still running like a millrace at the whale's tail end.
    lie: All the whale's blood has set like black pudding. You can walk it.
    tags: [gore]
  - id: bottled-maelstrom
    title: It Disagreed With Her
    hazard: drowning
    difficulty: difficult
    setting: whirlpool
    text: She swallowed the Great Maelstrom for a dare, and it's going round in her yet. Swim the rim. That brig has been nearly escaping since I was a boy.
    short: Swim round the rim of a swallowed maelstrom.
    damage:
      - Broken spars come round at neck height.
      - Spars come round like scythes, and the brig's guns still go off each lap.
    trait:
      - You're seasick, and meet it again each lap.
      - You will walk in slight circles ever after. Harbour children set clocks by you.
    monster: <A monster> comes round again
    miss: You overtake the brig on the inside, going down.
    clue: Seaweed, all streaming one way
    rumour: The Great Maelstrom went missing because the whale swallowed it.
    lie: The whirlpool in the whale ran down when she died.
    tags: [vomit]
  - id: pumps
    title: All Hands to the Pumps
    hazard: drowning
    difficulty: difficult
    setting: pipes
    text: The folk of Port Kidney believe she'll swim again once they pump her dry. Fight up their roaring outfall. They pump it into the other kidney, where folk believe likewise.
    short: Fight up the roaring outfall between two pumping kidneys.
    damage:
      - Kidney stones come down the pipe like roundshot.
      - Kidney stones hit like roundshot, and everyone must pass through the pump.
    trait:
      - You find out what kidneys pump.
      - You call it refreshing before you learn what it is. Both kidneys quote you.
    monster: <A monster> works the valve
    miss: You are pumped to the other kidney, and promptly pumped back.
    clue: Two work songs, slightly out of step
    rumour: The whale's two kidneys have been pumping into each other for years.
    lie: Port Kidney has pumped its end of the whale bone dry.
    tags: [sewage]
  - id: krill
    title: Her Last Supper
    hazard: drowning
    difficulty: difficult
    setting: vat
    text: Forty tons of shrimp, half digested, and warm as chowder from the rot. Swim the pot from lip to lip. She never got to finish it, and you mustn't try.
    short: Swim forty tons of warm, thick, half-digested shrimp.
    damage:
      - Every shrimp has a spike on its nose.
      - A million shrimp spikes go in, and her juices sting in every hole.
    trait:
      - Your stomach rumbles, and they all hear.
      - You are seen to chew. No cook will ever take your compliments kindly again.
    monster: <A monster> stirs the pot
    miss: You go under in the pink, and come up with whiskers.
    clue: Warm pink fog, like bad chowder
    rumour: The whale's last meal is still in her, forty tons and warm.
    lie: The whale died hungry. Her last stomach is empty as a drum.
  - id: blowhole-rain
    title: Thar She Doesn't
    hazard: drowning
    difficulty: difficult
    setting: waterfall
    text: Time was, she blew a spout you could see from three countries. Now every rainstorm pours in by the same hole. Push through beneath it, and keep your face down.
    short: Push through the cataract pouring in at her blowhole.
    damage:
      - Boys on top drop rocks down it.
      - Boys on top drop rocks down the hole, and have lately found an anvil.
    trait:
      - Trippers look down and throw you a bun.
      - Trippers take you for a parasite. You're in the guidebook, with a Latin name.
    monster: <A monster> gargles underneath
    miss: You look up to see where it is coming from.
    clue: Grey daylight and thundering rain
    rumour: All the rain on the whale's back pours in at the blowhole.
    lie: They've put a lid on the blowhole. It's dry underneath.
  - id: ambergris-rush
    tags: [sewage]
    title: Ambergris Rush
    hazard: drowning
    difficulty: difficult
    figurative: greed
    setting: hoard
    text: Ambergris! The squatters mint it into stinking coins. Wade through with your hands shut. Every lump you pocket sinks you an inch. Those hats are the richest men I knew.
    short: Wade through a fortune in ambergris without pocketing it.
    damage:
      - Each lump has a squid beak inside.
      - Each lump hides a squid beak, and the dead men's picks lie just beneath.
    trait:
      - The lump you fight for is not ambergris.
      - The lump you sniff and cradle is ordinary dung. Perfumers tell it to apprentices.
    monster: <A monster> has staked a claim
    miss: You sink to the chin, and put one more in your mouth.
    clue: Perfume, dung and abandoned shovels
    rumour: There's ambergris in the whale, and men sunk to their hats in it.
    lie: Ambergris floats, so the more you carry, the safer you are.
  - id: ribs
    title: An Old Break
    hazard: falling
    difficulty: difficult
    setting: ledge
    text: Edge along her longest rib, seventy feet up and narrow as a shelf. It knitted crooked, where she once put herself between a warship and her calf. Mind the bump.
    short: Edge along a high, narrow rib with a badly mended break.
    damage:
      - The warship's ram is still down there.
      - Bone splinters spear every palm, and the warship's ram waits below, point up.
    trait:
      - Your knocking knees ring the whole ribcage.
      - Your knees knock so loud that ships offshore change course. You're charted as a hazard.
    monster: <A monster> roosts on the break
    miss: You trip on the old break and strike three lower ribs, descending.
    clue: White arches, going up into dark
    rumour: The whale's longest rib mended crooked, and trips folk seventy feet up.
    lie: The whale's ribs are broad as roads and smooth all the way.
  - id: lighthouse
    title: Gannet Rock Light
    hazard: falling
    difficulty: difficult
    setting: stairs
    text: She took the lighthouse whole, and it leans in her like a stuck bone. Climb its slimy outside stair. The lamp still turns. Not one ship has hit her spleen.
    short: Climb the leaning outside stair of a swallowed lighthouse.
    damage:
      - She swallowed the rocks as well.
      - She swallowed the rocks too, and the foghorn bursts an ear on everyone passing.
    trait:
      - The beam finds you whenever you crawl.
      - The lamp throws your cowering shadow through her hide. The coast knows that shape now.
    monster: <A monster> tends the lamp
    miss: Dazzled, you climb one more step than there is.
    clue: A flash, every few seconds
    rumour: Gannet Rock lighthouse is inside the whale, leaning, and still lit.
    lie: The swallowed lighthouse stands plumb upright, with a good handrail.
  - id: rigging
    title: Aloft in the Dark
    hazard: falling
    difficulty: difficult
    setting: ladder
    text: Climb the rigging of the <whale-ship>, a hundred feet, digested to noodles. The lookout cried "Whale!" from up there. They asked him where, and he said "Everywhere."
    short: Climb a hundred feet of half-digested rigging.
    damage:
      - The deck below is all belaying pins.
      - Iron blocks swing at every head, and the deck is all upturned boathooks.
    trait:
      - You call it "the rope thing".
      - You call the mast "the pole". Every sailor living feels it, and knows who.
    monster: <A monster> fills the crow's nest
    miss: The ropes squeeze out between your fingers like paste.
    clue: Limp rope ends, dripping tar
    rumour: There's a ship upright in the whale, with rigging soft as noodles.
    lie: Stomach juice only toughens rope. That ship's rigging is like iron.
  - id: heartstrings
    title: Heartstrings
    hazard: falling
    difficulty: difficult
    setting: swing
    text: Her heart's tall as a chapel. Swing across it, string to string. Each one you tug gives a low note. Try and hold on while you're crying.
    short: Swing high across her heart on the strings, weeping.
    damage:
      - The strings snap and lash like hawsers.
      - The strings cut to the bone, and her valves slam on whoever drops.
    trait:
      - You sob in a different key from her.
      - You bawl so hideously that a seal answers. It will follow you for life.
    monster: <A monster> hangs in the ventricle
    miss: You let go to wipe your nose.
    clue: A cello note, felt in the chest
    rumour: You swing across the whale's heart on strings that make you weep.
    lie: The whale's heart shrivelled to nothing. You can step over it.
  - id: blubber-hoist
    title: Meat Going Up
    hazard: falling
    difficulty: difficult
    setting: lift
    text: The blubber miners left their basket when the seam went bad. Haul yourselves eighty feet up, on a greased rope. Their canary's still here, wearing a tiny clothes peg.
    short: Ride the blubber miners' basket up a greased rope.
    damage:
      - Meat hooks line the shaft.
      - Meat hooks rake the basket all the way, and picks stand at the bottom.
    trait:
      - The tally board rings you up as offal.
      - You come up stamped UNFIT FOR CANDLES, in a purple that never fades.
    monster: <A monster> rides the counterweight
    miss: You haul hand over hand, very fast, while going down.
    clue: Pit props sunk in fat
    rumour: The rope in the old blubber mine is too greasy to grip.
    lie: The blubber miners left a good ratchet on their hoist.
  - id: border-bridge
    title: Between Fore and Aft
    hazard: falling
    difficulty: difficult
    setting: bridge
    text: Two nations live in her, and this high bridge of gut and oars is their frontier. Cross it. Each maintains the other's half, by treaty, and they hate each other.
    short: Cross a high border bridge that two nations neglect from spite.
    damage:
      - The disputed ground below is all stakes.
      - Stakes fill the gorge, and each side has set fish hooks in the other's handrail.
    trait:
      - Neither side thinks you worth searching.
      - Both nations unite in not wanting you. The peace is celebrated yearly, with your effigy.
    monster: <A monster> guards the frontier
    miss: You step on an oar that was sawn through for a national holiday.
    clue: Two flags, both made of tripe
    rumour: Fore and Aft each let the other's half of the bridge rot.
    lie: Fore and Aft compete to keep the finest half of their bridge.
  - id: lung
    title: Where She Kept Her Breath
    hazard: falling
    difficulty: difficult
    setting: chasm
    text: One breath lasted her a week, and here's the hole it left. Jump the lung. I dropped <a whale-hand> down there once, and he sang two verses.
    short: Leap the deep gulf of her empty lung.
    damage:
      - Dry airways branch below like thorn trees.
      - Dry airways branch below like thorns, and the far lip is all broken rib.
    trait:
      - Your run-up ends three times in a think.
      - Your squeak leaves by the blowhole, enormously. The town marks the day each year.
    monster: <A monster> paces the far lip
    miss: You get well into the first verse.
    clue: A huge, stale, hollow draught
    rumour: The whale's empty lung is two verses deep, and must be jumped.
    lie: Fall in the whale's lung and you only bounce.
  - id: becalmed
    title: Who Ate the Biscuit
    hazard: falling
    difficulty: difficult
    figurative: falling-out
    setting: quarrel
    text: An hour in this windless hollow is ninety days becalmed, and you notice how your shipmates breathe. Cross without falling out. The floor splits wider with every "Nothing's wrong."
    short: Cross ninety days of dead calm without falling out.
    damage:
      - There's a rack of oars within easy reach.
      - It comes to oars. Even the peacemakers get one across the ear.
    trait:
      - It comes out that you ate the biscuit.
      - You are mutinied against without ever being in charge. Everyone signs.
    monster: <A monster> takes sides
    miss: You bring up the biscuit, and the ground opens.
    clue: A sulky, airless hush
    rumour: One windless hollow in the whale turns the best of friends to mutiny.
    lie: There's a calm spot in the whale where old quarrels mend.
  - id: salt
    title: Salting Down
    hazard: drowning
    difficulty: awesome
    setting: silo
    text: The town voted to preserve her, and is shovelling in a whole salt mine from above. Swim the dry white roar of it. You'll not live, but you'll last.
    short: Swim through an entire salt mine, poured from above.
    damage:
      - Some of it is still in boulders.
      - Salt boulders flay you, and the rest gets rubbed in.
    trait:
      - You shrivel to look like your own grandfather.
      - You come out cured like a cod. Innkeepers will soak you overnight.
    monster: <A monster> ploughs through the drifts
    miss: You go under with a hiss, and begin turning into ham.
    clue: White drifts and a terrible thirst
    rumour: The town is pouring a whole salt mine into the whale.
    lie: The town never bought that salt. The mayor kept the money.
  - id: try-pot
    title: Rendered
    hazard: drowning
    difficulty: awesome
    setting: vat
    text: She swallowed a whaler with its try-pot going, and has been simmering from within ever since. Swim a furlong of hot, thick fat. It's the only time a ship won.
    short: Swim a furlong of hot, thick fat in the whalers' pot.
    damage:
      - The mincing blades still turn below.
      - Mincing blades turn below, and slabs of crackling ram every swimmer.
    trait:
      - You smell delicious, and your friends say so.
      - You will smell of chips till you die, and never be free of gulls.
    monster: <A monster> bobs like a dumpling
    miss: You sink, turn over once, and rise golden.
    clue: Greasy smoke and a slow blupping
    rumour: A swallowed whaling ship is still melting her down from inside.
    lie: The whalers' pot went out years ago. It's hard as soap.
    tags: [animal-harm]
  - id: the-deep
    title: Seven Miles, Folded
    hazard: drowning
    difficulty: awesome
    setting: well
    text: On her deepest dive she gulped a mouthful of the very bottom, and here it stands, black and heavy as lead. Swim down. It has never given anyone back.
    short: Swim down through a mouthful of the very bottom of the sea.
    damage:
      - The weight folds your ribs like an umbrella.
      - The weight cracks your ribs going down, and your blood fizzes coming up.
    trait:
      - The deep gives you a blobfish's face awhile.
      - Your face comes up like a blobfish and stays so. Fishermen will apologise to it.
    monster: <A monster> glows far down
    miss: Your last bubble comes out the size of a pea, and sinks.
    clue: Your ears pop, then your buttons
    rumour: One well in the whale holds water from seven miles down.
    lie: That black well in the whale is only waist deep.
  - id: the-storm
    title: The Gale of Ninety-Eight
    hazard: drowning
    difficulty: awesome
    setting: boat
    text: The worst storm ever known stopped all at once, and now you know why. It's had years in here to brood. The waves hit the roof. Now row across.
    short: Row a coracle through the worst storm ever swallowed.
    damage:
      - The hail is the size of turnips.
      - Hail like turnips hits everyone, and the wind has a herring fleet to throw.
    trait:
      - The wind drops whenever you scream.
      - The storm eases whenever you go overboard. Every captain on the coast is told.
    monster: <A monster> rides the storm
    miss: Sea and air change places, and you pick the wrong one.
    clue: Thunder, with a gurgle in it
    rumour: The whale swallowed the great gale, and it's blowing in there yet.
    lie: The gale inside the whale blew itself out long ago.
  - id: gizzard
    title: Wheels Within Whales
    hazard: falling
    difficulty: awesome
    setting: gears
    text: She ate a tide mill to help with her digestion. Climb down through it, six decks of slimy, thundering cogs. That fine grey flour at the bottom was a frigate.
    short: Climb down through the swallowed mill that chews for her.
    damage:
      - Shark teeth have been set in the cogs.
      - The cogs are set with shark teeth, and take a tithe of everyone.
    trait:
      - A cog takes your breeches round without you.
      - Your breeches go up the flagstaff. Ships still fly that signal, meaning "Do not assist".
    monster: <A monster> treads the great wheel
    miss: You go between two cogs and come out crimped like a pasty.
    clue: Grinding, and a dust of ships
    rumour: A mill in the whale's belly grinds whole ships to flour.
    lie: The mill in the whale rusted solid. It climbs like a staircase.
  - id: harpoon-line
    title: Fast to the Fish
    hazard: falling
    difficulty: awesome
    setting: tightrope
    text: Captain Orrery's harpoon line runs clean through her, three hundred feet above the bile. Walk it. It's bootlace thin and it twitches, for somewhere outside he is still pulling.
    short: Walk a thin, twitching harpoon line, three hundred feet up.
    damage:
      - All his misses stand below, barbs up.
      - The line saws through your soles. His thousand misses stand below, barbs up.
    trait:
      - He feels your weight and shouts "Only weed!"
      - He reels you in and has you painted, hanging by the heels, as a disappointment.
    monster: <A monster> is snagged midway
    miss: The line goes slack while he spits on his hands.
    clue: A taut hum and distant cursing
    rumour: Old Captain Orrery is still hauling on a line that runs through her.
    lie: Captain Orrery has forgiven the whale and tied his line off steady.
    tags: [animal-harm]
  - id: gas-head
    title: She's Going to Blow
    hazard: falling
    difficulty: awesome
    setting: trapdoor
    text: A year's gas is pent beneath this hatch, and the rivets are singing. Cross on tiptoe. The last man went up in April. His wife keeps his dinner warm.
    short: Tiptoe over a hatch holding down a year of gas.
    damage:
      - The roof above is solid jawbone.
      - Rivets fly through everyone, and those it throws go out through the ribs.
    trait:
      - One whiff and your voice goes piping high.
      - The gas leaves your voice a piccolo for good. Only dogs obey you.
    monster: <A monster> jumps up and down
    miss: You go up like a cork, see the whole county, and come back.
    clue: A bulging floor, whistling thinly
    rumour: A gas hatch in the whale threw a man in April. Still waiting.
    lie: They let all the gas out of the whale last spring.
  - id: whale-fall
    title: The One She Swallowed
    hazard: falling
    difficulty: awesome
    setting: pillars
    text: Inside her stands a smaller whale's skeleton, and inside that, a smaller. Leap down the spines, five hundred feet, each perch tinier than the last. You finish on a sprat.
    short: Leap down the spines of ever smaller whales, ending on a sprat.
    damage:
      - The smaller the bone, the sharper.
      - Every perch goes through your boot, and the ribcages snap shut like mantraps.
    trait:
      - You wedge in a whale of your own size.
      - You wedge in a porpoise and must wear it home. It is thought an improvement.
    monster: <A monster> rattles among the ribs
    miss: You rattle down through a dozen whales like a pea through a whistle.
    clue: Bones chiming, higher and higher
    rumour: There's a whale inside the whale, and another inside that, all bones.
    lie: The inner whales are still fleshy, and soft to land on.
