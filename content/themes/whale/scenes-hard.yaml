scenes:
  - id: blubber
    title: Six Fathoms of Fat
    hazard: drowning
    difficulty: difficult
    setting: quicksand
    liquid: gold
    props: [hat, spade]
    text: The whale's blubber has melted to a deep bog, crusted with sheets of crackling, and you must get across. A troop of cavalry tried it, in single file. That row of hats is them.
    short: A deep bog of sun-softened blubber.
    ways:
      - knack: float
        text: Spread flat on a sheet of crackling, a person skims.
        short: sheets of crackling
      - knack: nerve
        text: There's a rider under every hat. They make firm stepping stones.
        short: sunken riders' heads
        find: a cavalry bugle
    damage:
      - Lost flensing spades stand just under the surface.
      - Flensing spades lurk in the fat, and the crust cuts like crackling.
    insults:
      - Buttered. Everything shoots out of your hands.
      - Greased for life. You slide slowly off chairs.
    drained: The bog has sunk a little. The hats turn out to have moustaches.
    flooded: The flood has stirred the bog into a sort of gravy.
    dropped: <load> has landed in the fat, and makes an island.
    monster: <A monster> wallows in the lard
    second_monster: <A monster> is basting itself
    miss: The fat closes over you with a smack of its lips.
    clue: A deep, greasy bog, and one stirrup
    rumour: The hats in the blubber bog have riders under them. Good footing.
    lie: The blubber's firm as cheese on the sunny side.
  - id: tide-gullet
    title: Twice Daily
    hazard: drowning
    difficulty: difficult
    setting: wave
    props: [porpoise, jetty]
    text: You must get along the whale's throat, and here comes the tide, in one wave as high as the roof. Porpoises ride it. The walls have deep, soft folds. Fishermen say it's the sea, still trying to feed her.
    short: A wall of tide, coming down her throat.
    ways:
      - knack: dig-in
        text: The folds will tuck a person in until it's over.
        short: folds in the wall
      - knack: beasts
        text: The porpoises come for the ride, and always get out again.
        short: joyriding porpoises
        find: a porpoise's beach ball
    damage:
      - Today the sea has brought her a jetty.
      - The wave is half shingle, and today it has brought her a jetty.
    insults:
      - Ears full of sea. Hop, and shout.
      - You click and squeak like a porpoise.
    drained: It's only a neap tide now. It would still cover a horse.
    flooded: The flood has joined the tide, and they're egging each other on.
    dropped: <load> has jammed in the throat, and makes a breakwater.
    monster: <A monster> rides in on the crest
    second_monster: <A monster> is dragged in behind, protesting
    miss: You are rolled up like a sock and posted down the gullet.
    clue: A cold wind, and a wave coming
    rumour: When the tide comes down the whale's throat, grab a porpoise.
    lie: The tide never gets past the whale's teeth.
  - id: artery
    title: Red River
    hazard: drowning
    difficulty: difficult
    setting: rapids
    liquid: red
    props: [cushion, heart]
    text: Rapids of blood run between you and the door. Red cells shoot past like cushions, and a great valve pumps away, loyally. This part of the whale hasn't heard that she's dead. Nobody has liked to say.
    short: The rapids of an artery that thinks she is alive.
    ways:
      - knack: float
        text: The red cells seat one, and have a dimple for it.
        short: red cells like cushions
        find: a plump red cushion
      - knack: charm
        text: Break it to the valve gently, and everything stops.
        short: break the news
    damage:
      - Clots come down like runaway barrels.
      - Clots come down like runaway barrels, and the narrows are furred with chalk spikes.
    insults:
      - You feel faint. Fan yourself.
      - You throb, visibly, about once a second.
    drained: The river is running low. The valve puts it down to tiredness.
    flooded: The flood has doubled the flow. The valve thinks she's taken up running.
    dropped: <load> has lodged in midstream. The valve suspects a clot.
    monster: <A monster> breasts the current
    second_monster: <A monster> is clotting by the bank
    miss: You are swept off down a side vein, getting narrower.
    clue: Red spray, and roaring rapids
    rumour: Tell the tail artery that she's dead, kindly, and it stops.
    lie: All the whale's blood has set like black pudding. You can walk it.
    tags: [gore]
  - id: bottled-maelstrom
    title: It Disagreed With Her
    hazard: drowning
    difficulty: difficult
    setting: whirlpool
    props: [ship, barrel]
    text: A whirlpool fills this stomach, and the door is on the far side. The whale swallowed it for a dare. Empty casks ride high in it, and so does a ship, which has been nearly escaping for forty years.
    short: A swallowed whirlpool, with a ship going round in it.
    ways:
      - knack: climb
        text: The ship's yardarm brushes both shores, once a lap.
        short: ship's yardarm
        find: the ship's spyglass
      - knack: float
        text: Casks never go down. Nor will your dinner.
        short: high-riding casks
    damage:
      - Broken spars come round at neck height.
      - Spars come round like scythes, and the ship's guns still go off each lap.
    insults:
      - Giddy. You lean to the left.
      - You must turn right round before you speak.
    drained: The whirlpool has shrunk, and begun making the bath noise.
    flooded: The flood has sped it up. The ship's crew have stopped waving.
    dropped: <load> has plugged the middle, and it's all slowing down.
    monster: <A monster> comes round again
    second_monster: <A monster> circles the other way
    miss: You overtake the ship on the inside, going down.
    clue: A whirlpool, sucking at the seaweed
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
    text: A torrent fills the only passage, up to the roof. It comes from a wheezing pump, whose crew are emptying one of the whale's kidneys. It runs into the other kidney, where a rival crew is pumping it back.
    short: The roaring outfall between two pumping kidneys.
    ways:
      - knack: charm
        text: Tell either crew that it has won, and both stop for speeches.
        short: rival pump crews
      - knack: tinker
        text: One washer, turned over, has the pump sucking instead.
        short: reversible pump
        find: a big rubber washer
    damage:
      - Kidney stones come down the pipe like roundshot.
      - Kidney stones come down like roundshot, and the pump has no guard on it.
    insults:
      - You know what kidneys pump. Keep spitting.
      - Your arms won't stop pumping.
    drained: There's less to pump. Each crew thinks that it's winning.
    flooded: The flood has arrived, and each crew blames the other.
    dropped: <load> has half blocked the pipe. Both crews claim the credit.
    monster: <A monster> works the valve
    second_monster: <A monster> leads the pumping song
    miss: You are pumped to the other kidney, and promptly pumped back.
    clue: A torrent, and two rival work songs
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
    text: You must cross a deep stomach full of warm shrimp, like forty tons of chowder. Some are alive, and swarm towards your light. A net of ship's biscuit hangs overhead. It smells, shamefully, rather good.
    short: Forty tons of warm, deep, half-digested shrimp.
    ways:
      - knack: heave
        text: Tip in the ship's biscuit, and it thickens enough to walk on.
        short: ship's biscuit
      - knack: beasts
        text: The live shrimp mass under any lantern, dense as a mattress.
        short: shrimp follow lights
        find: a jar of glowing shrimp
    damage:
      - Every shrimp has a spike on its nose.
      - A million shrimp spikes point upwards, in juices that would sting.
    insults:
      - You've gone pink, and curl up when addressed.
      - Shrimp in your clothes. Twitch and giggle.
    drained: The broth has run off. What's left is more of a deep paste.
    flooded: The flood has made it go further. It now serves nine thousand.
    dropped: <load> sits in the middle, like a crouton.
    monster: <A monster> stirs the pot
    second_monster: <A monster> is adding pepper
    miss: You go under in the pink, and come up with whiskers.
    clue: Pink steam, off deep chowder
    rumour: Ship's biscuit will thicken the whale's last supper enough to walk on.
    lie: The whale died hungry. Her last stomach is empty as a drum.
  - id: blowhole-rain
    title: Thar She Doesn't
    hazard: drowning
    difficulty: difficult
    setting: waterfall
    props: [umbrella, bun]
    text: Rain thunders in through the whale's blowhole, and is filling the passage you need. Long hairs hang from the open flap. Up on the rim, day trippers with umbrellas are watching you drown, and think it rather slow.
    short: A cataract of rain, pouring in at her blowhole.
    ways:
      - knack: climb
        text: Nose hair, thick as cable, leads up to the flap. It shuts.
        short: hair to the flap
      - knack: charm
        text: The trippers throw down umbrellas for a really good turn.
        short: trippers' umbrellas
        find: a tripper's umbrella
    damage:
      - Boys on top drop rocks down it.
      - Boys on top drop rocks down the hole, and have lately found an anvil.
    insults:
      - A streaming cold. Talk through your nose.
      - You're an exhibit now. Perform for buns.
    drained: It's running away nearly as fast as it comes. Some trippers want refunds.
    flooded: The flood has come in as well. The trippers applaud.
    dropped: <load> has landed under the downpour, and gives some shelter.
    monster: <A monster> gargles underneath
    second_monster: <A monster> is having a shower
    miss: You look up to see where it is coming from.
    clue: Daylight, and rain filling a passage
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
    text: The path crosses a soft pit of ambergris, a stinking wax worth more than gold. Every lump you pocket sinks you deeper, and you will want to. A handbook lies open. Hands stick up all round, very rich, still grabbing.
    short: A pit of ambergris that sinks whoever pockets any.
    ways:
      - knack: know
        text: Chapter two of the handbook explains where it comes out.
        short: assayer's handbook
        find: a lump of overpowering perfume
      - knack: nerve
        text: Let the sunken men pick your pockets. They'll get everything.
        short: grabbing hands
    damage:
      - Each lump has a squid beak inside.
      - Each lump hides a squid beak, and the dead men's picks lie just beneath.
    insults:
      - You reek expensively. Sniff your own wrist.
      - You cradle one lump, and it's the ordinary kind.
    monster: <A monster> has staked a claim
    second_monster: <A monster> is jumping that claim
    miss: You sink to the chin, and put one more in your mouth.
    clue: Perfume, and men sinking from greed
    rumour: Read the handbook at the ambergris pit and you won't want any.
    lie: Ambergris floats, so the more you carry, the safer you are.
  - id: ribs
    title: An Old Break
    hazard: falling
    difficulty: difficult
    setting: rib
    props: [grapnel, ship]
    text: The path runs along one of the whale's ribs, narrow and seventy feet up. It is hollow, and broken halfway. Old ropes and grappling hooks hang there, from the day she got between a warship and her calf.
    short: A high, narrow rib with a badly mended break.
    ways:
      - knack: climb
        text: The warship's grapnel lines loop under the break, marines still attached.
        short: old grapnel lines
        find: a navy grappling hook
      - knack: dig-in
        text: The rib is hollow, and fits anyone prepared to be marrow.
        short: hollow rib
    damage:
      - The warship's ram is still down there.
      - The bone is all splinters, and the warship's ram waits below, point up.
    insults:
      - Your knees knock like a xylophone.
      - Sore ribs. You mustn't laugh, and say so.
    flooded: The flood has left the bone as slick as soap.
    dropped: <load> has wedged in the break, and makes a splint.
    monster: <A monster> roosts on the break
    second_monster: <A monster> is gnawing the far end
    miss: You trip on the old break and strike three lower ribs, descending.
    clue: A narrow white arch, very high
    rumour: The whale's longest rib is hollow. You can crawl along inside.
    lie: The whale's ribs are broad as roads and smooth all the way.
  - id: lighthouse
    title: Gannet Rock Light
    hazard: falling
    difficulty: difficult
    setting: perch
    props: [lighthouse]
    text: The exit is at the top of a swallowed lighthouse, up a slimy outside stair with no rail. The lamp's clockwork still turns, and the lonely keeper is at his window. Not one ship has hit her spleen.
    short: The slimy outside stair of a leaning, swallowed lighthouse.
    ways:
      - knack: tinker
        text: The lamp's clockwork winds up a weight, and isn't fussy which.
        short: lamp clockwork
        find: a big clockwork spring
      - knack: charm
        text: There's an inside stair. It costs eleven years of the keeper's news.
        short: lonely keeper
    damage:
      - She swallowed the rocks as well.
      - She swallowed the rocks too, and the foghorn is exactly at ear height.
    insults:
      - Dazzled. Address everyone slightly to their left.
      - Your head turns slowly, and you hoot in fog.
    flooded: 'The flood has swept the stair. The keeper is thrilled: weather!'
    dropped: <load> has knocked the lighthouse to a much easier angle.
    monster: <A monster> tends the lamp
    second_monster: <A monster> is wrecked on the rocks
    miss: Dazzled, you climb one more step than there is.
    clue: A lighthouse, leaning badly
    rumour: The swallowed lighthouse has an inside stair, for anyone who'll chat.
    lie: The swallowed lighthouse stands plumb upright, with a good handrail.
  - id: rigging
    title: Aloft in the Dark
    hazard: falling
    difficulty: difficult
    setting: perch
    props: [mast]
    text: You must climb a swallowed ship's mast, a hundred feet, to a hole in the roof. Its ropes have been digested to noodles, and barnacles cover the wood. The lookout cried "Whale!" They asked him where, and he said "Everywhere."
    short: A hundred-foot mast, with half-digested ropes.
    ways:
      - knack: tinker
        text: Plaited in threes, the noodles hold. Nobody must get peckish.
        short: plaitable noodles
      - knack: beasts
        text: The barnacles grip any finger offered, and let go when tickled.
        short: gripping barnacles
        find: a barnacle that grips anything
    damage:
      - The deck below is all belaying pins.
      - Iron blocks swing at every head, and the deck is all upturned boathooks.
    insults:
      - Your arms have gone like noodles.
      - You cry "Ahoy!" at anything that you notice.
    flooded: The flood has been over the ropes. They are now overcooked.
    dropped: <load> has hit the deck, and tipped the mast into a ramp.
    monster: <A monster> fills the crow's nest
    second_monster: <A monster> is slurping the ratlines
    miss: Whatever you were holding squeezes out between your fingers like paste.
    clue: A tall mast, and limp ropes
    rumour: The swallowed ship's rigging is soft as noodles, but holds when plaited.
    lie: Stomach juice only toughens rope. That ship's rigging is like iron.
  - id: heartstrings
    title: Heartstrings
    hazard: falling
    difficulty: difficult
    setting: dangling
    props: [heart, harp]
    text: The whale's heart has no floor, and you must swing across on her heartstrings. All but one play a note so sad that your fingers let go. Now and then it still beats, and the great valves clap shut below.
    short: Her floorless heart, strung with notes that make you weep.
    ways:
      - knack: know
        text: One string is a jig. She had a good summer once.
        short: the one happy string
        find: a string that plays a jig
      - knack: dodge
        text: At each beat the valves meet, and make a floor. Briefly.
        short: the heartbeat
    damage:
      - The strings snap and lash like hawsers.
      - The strings are sharp as cheese wire, and her valves slam like gates.
    insults:
      - You keep welling up, at nothing.
      - You sob like a seal. Clap, too.
    flooded: The flood has wet the strings. They're slippery, and even sadder.
    dropped: <load> is caught in the strings. She was always easily touched.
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
    text: The way on is up an eighty-foot mine shaft, dug in soft blubber. There's a basket on a greasy rope, tied to a ton of fat on the top ledge. The miners' canary wears a tiny clothes peg.
    short: The blubber miners' shaft, with a basket on a greased rope.
    ways:
      - knack: heave
        text: Yank the fat off its ledge and the basket goes up. Fast.
        short: counterweight of fat
      - knack: dig-in
        text: The walls take an arm to the shoulder, and suck.
        short: soft fat walls
        find: a miner's lamp, burning lard
    damage:
      - Meat hooks line the shaft.
      - Meat hooks line the whole shaft, and picks stand at the bottom.
    insults:
      - A peg on your nose. Talk accordingly.
      - Stamped OFFAL. Give that as your name.
    flooded: The flood has come down the shaft, and the canary has a snorkel.
    dropped: <load> has stuck halfway up the shaft, and makes a landing.
    monster: <A monster> rides the counterweight
    second_monster: <A monster> is working a double shift
    miss: You make excellent progress, hand over hand, while going down.
    clue: A tall, greasy mine shaft
    rumour: In the blubber mine, pull down the fat and the basket goes up.
    lie: The blubber miners left a good ratchet on their hoist.
  - id: border-bridge
    title: Between Fore and Aft
    hazard: falling
    difficulty: difficult
    setting: span
    props: [oar, flag]
    text: The only way over this gorge is a rotten bridge of oars, with a sentry at each end. Two nations live in the whale, and this is their border. Under the treaty, posted here, each maintains the other's half. They hate each other.
    short: A high border bridge that two nations neglect from spite.
    ways:
      - knack: charm
        text: Each sentry is dying to boast about which oars he sawed.
        short: boastful sentries
      - knack: know
        text: Clause nine makes both nations carry any ambassador. It doesn't define one.
        short: the treaty
        find: an ambassador's sash
    damage:
      - The disputed ground below is all stakes.
      - Stakes fill the gorge, and each side has set fish hooks in the other's handrail.
    insults:
      - Customs took your belt. Hold your trousers up.
      - You must declare everything that you do.
    flooded: The flood has taken the handrail. Both nations have declared war on it.
    dropped: <load> has fallen across the worst gap, without a passport.
    monster: <A monster> guards the frontier
    second_monster: <A monster> has nothing to declare
    miss: You step on an oar that was sawn through for a national holiday.
    clue: A high bridge, and stealthy sawing
    rumour: The border sentries love to boast about which oars they've sawn through.
    lie: Fore and Aft compete to keep the finest half of their bridge.
  - id: lung
    title: Where She Kept Her Breath
    hazard: falling
    difficulty: difficult
    setting: chasm
    props: [balloon, branch]
    text: The whale's empty lung is a vast pit, and the exit is straight across. Air sacs grow round the edge like balloons, and bare airways branch over it. <A whale-hand> once fell in, and sang two verses.
    short: The deep gulf of her empty lung.
    ways:
      - knack: float
        text: An air sac, picked ripe, drifts over with one passenger.
        short: ripe air sacs
        find: a balloon of whale's breath
      - knack: climb
        text: Out in the middle, the airways meet as twigs. They wheeze.
        short: branching airways
    damage:
      - Dry airways branch below like thorn trees.
      - Dry airways branch below like thorns, and the far lip is all broken rib.
    insults:
      - Winded. One word to each breath.
      - You wheeze like an accordion when you bend.
    flooded: The flood has gone down the wrong way. Everything shakes with coughing.
    dropped: <load> is caught in the branches, halfway over.
    monster: <A monster> paces the far lip
    second_monster: <A monster> is testing the echo
    miss: You get well into the first verse.
    clue: A huge, stale, draughty pit
    rumour: The air sacs in the whale's lung will float you across.
    lie: Fall in the whale's lung and you only bounce.
  - id: becalmed
    title: Who Ate the Biscuit
    hazard: falling
    difficulty: difficult
    figurative: falling-out
    setting: quarrel
    props: [tin, albatross]
    text: The door is across this windless hollow, but it feels like ninety days in a small boat, and you are all about to fall out. The floor cracks with every sulk. There's a smug albatross, and somebody has had the last biscuit.
    short: Ninety days of dead calm, and everybody about to fall out.
    ways:
      - knack: nerve
        text: Own up to the biscuit. It needn't have been you.
        short: confess to the biscuit
      - knack: beasts
        text: The albatross can be blamed for everything. It's used to it.
        short: blame the albatross
        find: an albatross, for blaming
    damage:
      - There's a rack of oars within easy reach.
      - There's a rack of oars within easy reach, and one each.
    insults:
      - You aren't speaking to anyone. Pass messages.
      - There are crumbs on you. Change the subject.
    monster: <A monster> takes sides
    second_monster: <A monster> heard what you said earlier
    miss: You bring up the biscuit, and the ground opens.
    clue: A sulky hush, before a quarrel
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
    text: Salt is roaring down a swivelling chute, and will bury you before you reach the far door. The town voted to preserve the whale, and is tipping in a whole mine, pit ponies and all. You'll not live, but you'll last.
    short: An entire salt mine, pouring in from above.
    ways:
      - knack: beasts
        text: Buried daily for years, the ponies always surface. They have tails.
        short: pit ponies
        find: a pony's salt lick
      - knack: heave
        text: The chute swings, with a ton behind it, towards the town hall.
        short: swinging chute
    damage:
      - Some of the salt is still in boulders.
      - It's coming down in jagged boulders, with plenty more to rub in.
    insults:
      - So thirsty that you can only croak.
      - Cured stiff as a cod. No elbows.
    flooded: The flood has turned it to slurry. It finds every paper cut.
    dropped: <load> has landed in the salt, and stands clear like a rock.
    monster: <A monster> ploughs through the drifts
    second_monster: <A monster> is licking the walls
    miss: You go under with a hiss, and begin turning into ham.
    clue: Salt, pouring in deep drifts
    rumour: The pit ponies in the salt always find the surface. Hold a tail.
    lie: The town never bought that salt. The mayor kept the money.
  - id: try-pot
    title: Rendered
    hazard: drowning
    difficulty: awesome
    setting: vat
    liquid: gold
    props: [cauldron, ladle]
    text: You must cross a lake of deep, hot fat, adrift with fritters. The whale swallowed a whaling ship with its stove lit, and has been frying ever since. The stove's rusty damper is in reach. It's the only time a ship won.
    short: A furlong of deep, hot fat in the whalers' pot.
    ways:
      - knack: dodge
        text: Each fritter bears weight until it turns over. Some were crew.
        short: floating fritters
        find: a fritter like a paving stone
      - knack: tinker
        text: Shut the damper and it all sets to lard, from the edges.
        short: rusty damper
    damage:
      - The mincing blades still turn below.
      - Mincing blades turn below, and slabs of crackling cruise about like rams.
    insults:
      - Battered. You are crisp, and move carefully.
      - You smell of chips. Keep ducking gulls.
    drained: The fat is lower. You would now be shallow fried, from the hat down.
    flooded: The flood has hit the fat, and it's spitting to the roof.
    dropped: <load> is frying in the middle, and will bear weight.
    monster: <A monster> bobs like a dumpling
    second_monster: <A monster> is battering something
    miss: You sink, turn over once, and rise golden.
    clue: Greasy smoke, off deep fat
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
    text: The exit is down a well of black water, heavy enough to crush you. The whale gulped it from the very bottom of the sea. Small lights move about in it. That little diving bell was once much bigger.
    short: A well holding the very bottom of the sea.
    ways:
      - knack: dig-in
        text: The crushed bell can't get smaller. You can, with effort.
        short: crushed diving bell
      - knack: nerve
        text: The lights lead to the exit. Never look at what's holding them.
        short: small moving lights
        find: a small light, still wriggling
    damage:
      - The weight folds ribs like umbrellas.
      - The weight cracks ribs going down, and blood fizzes coming up.
    insults:
      - Your face has sagged like a blobfish's.
      - Pressed a foot shorter. Look up at everybody.
    drained: A mile or so has drained off. That leaves six.
    flooded: The flood has gone in, and been squashed to about an inch.
    dropped: <load> is sinking towards the exit, and will take passengers.
    monster: <A monster> glows far down
    second_monster: <A monster> is being slowly flattened
    miss: Your last bubble comes out the size of a pea, and sinks.
    clue: A black well that pops your ears
    rumour: Follow the little lights through the deep well, and don't look closer.
    lie: That black well in the whale is only waist deep.
  - id: the-storm
    title: The Gale of Ninety-Eight
    hazard: drowning
    difficulty: awesome
    setting: boat
    props: [cloud]
    text: You must cross a sea in a hurricane, with waves that hit the roof. The whale swallowed the great gale of ninety-eight, and it has had nobody to admire it since. Its one small, calm eye wanders about, looking for compliments.
    short: The worst storm ever swallowed, with waves to the roof.
    ways:
      - knack: dodge
        text: Four feet of flat calm, that eye, but it changes its mind.
        short: the wandering eye
        find: a jam jar of flat calm
      - knack: charm
        text: Say you were there in ninety-eight. It hushes to hear more.
        short: its vanity
    damage:
      - The hail is the size of turnips.
      - The hail is like turnips, and the wind has a herring fleet to throw.
    insults:
      - You shout over a wind that has stopped.
      - You lean into the gale, wherever you are.
    drained: The storm has less sea to work with, and is throwing it harder.
    flooded: The flood has arrived, and the storm is showing off to it.
    dropped: <load> has landed to windward, and gives a little shelter.
    monster: <A monster> rides the storm
    second_monster: <A monster> clings to a hen coop
    miss: Sea and air change places, and you pick the wrong one.
    clue: Thunder, and enormous waves
    rumour: The swallowed gale goes quiet to hear itself praised.
    lie: The gale inside the whale blew itself out long ago.
  - id: gizzard
    title: Wheels Within Whales
    hazard: falling
    difficulty: awesome
    setting: gears
    props: [cog, cat]
    text: You must climb down through six floors of slimy, thundering cogs. The whale ate a mill to help her digestion. Its cat strolls through the works, past a spare mast. That grey flour was a frigate.
    short: Six decks of thundering cogs, in a swallowed mill.
    ways:
      - knack: beasts
        text: The mill cat knows every gap. It used to be longer.
        short: mill cat
      - knack: heave
        text: A mast in the works buys about nine seconds.
        short: spare mast
        find: a cog with one tooth
    damage:
      - Shark teeth have been set in the cogs.
      - The cogs are set with shark teeth, and there are fingers in them.
    insults:
      - Crimped like a pasty. Move in jerks.
      - The cogs have your breeches. Stand behind things.
    flooded: The flood has hit the mill wheel, and everything has doubled its speed.
    dropped: <load> is in the works, and they have slowed down to chew.
    monster: <A monster> treads the great wheel
    second_monster: <A monster> is bagging the flour
    miss: You go between two cogs and come out crimped like a pasty.
    clue: Huge cogs, going a long way down
    rumour: Follow the cat through the whale's mill. It knows the gaps.
    lie: The mill in the whale rusted solid. It climbs like a staircase.
  - id: harpoon-line
    title: Fast to the Fish
    hazard: falling
    difficulty: awesome
    setting: tightrope
    props: [harpoon, rope]
    text: The only way over a three-hundred-foot drop is a harpoon line, thin as a bootlace. It twitches in time to a sea shanty. Somewhere outside the whale, an old captain is still pulling, and longing for a bite.
    short: A thin, twitching harpoon line, three hundred feet up.
    ways:
      - knack: know
        text: It's "Haul Away, Mother", and the line holds still each chorus.
        short: the shanty's chorus
      - knack: climb
        text: Hang underneath and thrash like a whale. He'll reel you over.
        short: get reeled in
        find: a small, clean harpoon
    damage:
      - All his misses stand below, barbs up.
      - The line is sharp as wire. His thousand misses stand below, barbs up.
    insults:
      - You speak only in shanty. Way, hey.
      - Hooked by the collar. You get tugged mid-sentence.
    flooded: The flood has drenched the line. The captain felt that, and is excited.
    dropped: <load> has snagged on the line, and pulled it good and taut.
    monster: <A monster> is snagged midway
    second_monster: <A monster> is plucking the line
    miss: The line goes slack while he spits on his hands.
    clue: A thin rope, over a great drop
    rumour: The harpoon line holds still whenever the captain reaches the chorus.
    lie: Captain Orrery has forgiven the whale and tied his line off steady.
    tags: [animal-harm]
  - id: gas-head
    title: She's Going to Blow
    hazard: falling
    difficulty: awesome
    setting: trapdoor
    props: [hatch, chain]
    text: You must cross a bulging hatch with a year's gas under it, ready to throw you sky high. It has one tiny valve, and an anchor chain lies near. The last man went up in April. His wife keeps his dinner warm.
    short: A bulging hatch, holding down a year of gas.
    ways:
      - knack: tinker
        text: The valve lets it out slowly, as one long, unmistakable note.
        short: tiny valve
        find: a bladder of lifting gas
      - knack: dig-in
        text: Chained to the deck, you need only wait for it to finish.
        short: anchor chain
    damage:
      - The roof above is solid jawbone.
      - Rivets are flying like shot, and the only way up is through the ribs.
    insults:
      - Your voice has gone up like a piccolo.
      - You leak, with a long squeak, when you bend.
    flooded: The flood has covered the hatch. You can see every leak, bubbling.
    dropped: <load> has landed on the hatch, and is mostly holding it down.
    monster: <A monster> jumps up and down
    second_monster: <A monster> is hunting for a match
    miss: You go up like a cork, see the whole county, and come back.
    clue: A bulging floor, about to blow
    rumour: The whale's gas hatch has a tiny valve. Open it slowly.
    lie: They let all the gas out of the whale last spring.
  - id: whale-fall
    title: The One She Swallowed
    hazard: falling
    difficulty: awesome
    setting: pedestals
    props: [whale]
    text: You must climb down five hundred feet of hanging skeletons. This whale swallowed a smaller whale, which swallowed a smaller, and so on down to a sprat. Their ribs make rungs, and every jaw is open. The sprat looks full.
    short: Ever smaller whales' skeletons, descending five hundred feet to a sprat.
    ways:
      - knack: nerve
        text: Dive into each mouth in turn. Being swallowed gets easier.
        short: open jaws
        find: a set of snapping jaws
      - knack: climb
        text: The ribs make a ladder, which finishes at the width of eyelashes.
        short: dwindling ribs
    damage:
      - The smaller the bone, the sharper.
      - Every bone is needle sharp, and the ribcages snap shut like mantraps.
    insults:
      - Stuck in a porpoise. Your arms are flippers.
      - A small jaw has your nose. Ignore it.
    flooded: The flood has poured through every one of them, and the sprat has burst.
    dropped: <load> has smashed the top six whales into a staircase.
    monster: <A monster> rattles among the ribs
    second_monster: <A monster> is stuck in the dolphin
    miss: You rattle down through a dozen whales like a pea through a whistle.
    clue: Bones, hanging down a great drop
    rumour: Let each of the inner whales swallow you. It's the easy way down.
    lie: The inner whales are still fleshy, and soft to land on.
