scenes:
  - id: ample-headroom
    tags: [confinement]
    title: Ample Headroom
    hazard: drowning
    difficulty: easy
    setting: flood
    text: The locker room is four feet one inch high and holds four feet of water. One inch of air was enough for your betters! Cross on your back, nose first.
    short: Cross the flooded locker room, breathing the top inch.
    damage:
      - The ceiling is rough granite. Noses wear down.
      - Helmet pegs stick out every foot of the way. Your forehead counts all ninety.
    trait:
      - Your knees stick up and are chalked "surplus".
      - Your rump wedges in the air gap. The shift hangs its helmets there all week.
    monster: <A monster> hogs the air
    miss: You find the inch, but your own nose is using it.
    clue: Small boots, floating out in pairs
    rumour: The locker room is flooded to within an inch of the roof.
    lie: The locker room water is only knee deep on the likes of you.

  - id: beard-dip
    title: All Beards Must Be Dipped
    hazard: drowning
    difficulty: easy
    setting: pool
    text: No exceptions! Six hundred beards go through this trough every morning, and what comes out of them stays. Swim its length, through grey water, soap and <brewery-beard-find>.
    short: Swim the trough where six hundred beards are washed.
    damage:
      - Lost combs lie in wait, and they're iron.
      - The rinsing rake comes down on every chin. Finding little, it digs.
    trait:
      - Your chin is issued with a knitted loaner.
      - The loaner beard is glued on, a child's size. Barmen will ask for your mother.
    monster: <A monster> works up a lather
    miss: A raft of wet hair closes over you like a lid.
    clue: Ginger hair, coming under the door
    rumour: The beard trough is deep, and has never been drained.
    lie: They change the water in the beard trough every morning.

  - id: barley-steep
    title: Two Days in Soak
    hazard: drowning
    difficulty: easy
    setting: vat
    text: Barley gets soaked for two days. So does anything that looks like barley, and the paddles aren't fussy. Swim the cold tank before you are pushed under to swell.
    short: Swim the cold barley tank, ahead of the dunking paddles.
    damage:
      - Barley whiskers work in under your fingernails.
      - The paddles are shod with iron and test each grain by cracking it.
    trait:
      - You float. So does all the bad grain.
      - You are skimmed off and sacked as pig feed. The stencil never washes out.
    monster: <A monster> bobs among the husks
    miss: A paddle holds you down with the rest of the harvest.
    clue: Wet grain and a slow slapping
    rumour: The barley tank dunks whatever falls in it.
    lie: The barley in the steep lies so thick you can walk on it.

  - id: cask-test
    tags: [confinement]
    title: Tested from the Inside
    hazard: drowning
    difficulty: easy
    setting: barrel
    text: Any fool can find a leak from outside. A cooper gets in! The test cask is brimful of spring water, and the only way on is its bunghole. Dive.
    short: Dive to the bunghole of a cask full of water.
    damage:
      - The apprentice who built it used nails.
      - The hoops are being hammered tighter as you swim. Your ears go, then your ribs.
    trait:
      - A gauge finds that you leak.
      - A cooper raps your head, listens, and takes off his cap. Your family is informed.
    monster: <A monster> inspects the seams
    miss: You find the bunghole with your foot, and then can't turn.
    clue: Knocking, from inside something wooden
    rumour: The way through the cooperage is inside a full cask.
    lie: The coopers test their casks empty, with a candle.

  - id: granite-ferry
    title: Built to Last
    hazard: drowning
    difficulty: easy
    setting: boat
    text: Torvi Wood-Hater carved this ferry from solid granite, and it will never rot. It crosses the reservoir daily, along the bottom. Board here. Hold your breath until the far ramp.
    short: Ride a granite ferry across the bottom of the reservoir.
    damage:
      - The lifebelts are granite too, and thrown hard.
      - The ferry docks by hitting the wall. All passengers are then passed the anchor.
    trait:
      - Cheeks puffed, you pass the canteen window.
      - The whole canteen watches you gulp past its window. They do the face at grace.
    monster: <A monster> takes the fares
    miss: The ferry stops halfway, for anyone wanting to get off.
    clue: A ship's bell, ringing underwater
    rumour: The reservoir ferry is stone and goes along the bottom.
    lie: The reservoir ferry has never once sunk.

  - id: ice-store
    title: Rated for One Dwarf
    hazard: drowning
    difficulty: easy
    setting: ice
    text: The ice on the cooling pond is rated for one dwarf, standing still, in a good mood. Get across! Small, neat holes show where tempers were lost.
    short: Cross the thin ice of the cooling pond, calmly.
    damage:
      - Ice saws have been left in, teeth up.
      - The ice tongs swing over on their chain and pick up everybody, by the ears.
    trait:
      - The echo of your chattering teeth draws heckles.
      - You are hauled out in a block and displayed, mid-whimper. Postcards are carved.
    monster: <A monster> stamps about nearby
    miss: You swear, once, and the ice takes it personally.
    clue: Cold air and a long creak
    rumour: The cooling pond's ice will barely take one walker.
    lie: The cooling pond is frozen to the bottom. They race ponies on it.

  - id: spite-well
    title: Dagna's Answer
    hazard: drowning
    difficulty: easy
    setting: well
    text: Her brother dug a well. Dagna dug this one a foot deeper, and took his water. Neither stopped. Dive through ninety years of spite to the side tunnel.
    short: Dive down a well dug out of spite.
    damage:
      - Her brother still drops rocks in.
      - Both siblings are still digging, and their picks come through the wall at kidney height.
    trait:
      - Insults cut for her brother fit you nicely.
      - An insult carved for her brother fits you so well that he is let off.
    monster: <A monster> comes down by bucket
    miss: You reach the bottom. Dagna has deepened it.
    clue: Two picks, each trying to be louder
    rumour: Dagna's well gets deeper every time her brother's does.
    lie: Dagna and her brother made it up, and filled in the wells.

  - id: founder-spits
    title: Hroth Spits on His Rivals
    hazard: drowning
    difficulty: easy
    setting: fountain
    text: Behold the Founder in bronze, spitting eternally on the names of his competitors! He had many. The basin is ten feet deep and wall to wall. Swim under the jet.
    short: Swim the basin where the bronze Founder spits on his rivals.
    damage:
      - Now and then he spits a rivet.
      - The statue clears its throat first. Up comes a bucket of gravel, well aimed.
    trait:
      - He turns his head to include you.
      - Your name is added to the basin, in the small letters kept for nuisances.
    monster: <A monster> shelters under the beard
    miss: The Founder gets you square in the open mouth.
    clue: A vast bronze hawking noise
    rumour: The Founder's statue has spat a whole room full.
    lie: The Founder's fountain ran dry when his last rival died.

  - id: two-valves
    title: Not My Valve
    hazard: drowning
    difficulty: easy
    setting: pipes
    text: Day shift says night shift left it running. Night shift says otherwise. Neither will touch the valve, and so the passage has been filling since the old king's time. Swim.
    short: Swim a passage flooded because neither shift will shut the valve.
    damage:
      - Both shifts have thrown spanners. Some are still arriving.
      - Each shift has fenced off its half with barbed chain. The halves overlap.
    trait:
      - Both shifts agree it was probably you.
      - The shifts make peace by blaming you. There is a yearly dinner, and an effigy.
    monster: <A monster> leans on the valve
    miss: You reach for the wheel, sense the history, and sink.
    clue: Two chalked accusations, both damp
    rumour: Neither shift will turn off the water in the bottom passage.
    lie: Night shift finally shut that valve. The passage is dry.

  - id: honest-sweat
    title: Honest Sweat
    hazard: drowning
    difficulty: easy
    setting: waterfall
    text: It runs off five hundred shovellers, down a gutter and over this lip in a gentle, salty curtain. Swim the basin beneath. Mouth shut! People worked hard for that.
    short: Swim the basin beneath the shovellers' sweat. Mouth shut.
    damage:
      - Salt has crusted the rim into knives.
      - Dropped shovels come over the lip edge first, one for every swimmer.
    trait:
      - The sweat parts round you, knowing an idler.
      - Your life's own sweat is measured, in a thimble. The thimble goes on show.
    monster: <A monster> takes a shower
    miss: You get a lungful of somebody else's overtime.
    clue: Your eyes, starting to sting
    rumour: The shovellers' sweat makes a pool too deep to stand in.
    lie: The warm spring under the shovelling floor is wonderful for the skin.

  - id: small-beer
    title: A Swift Half
    hazard: drowning
    difficulty: easy
    setting: tavern
    alcohol: true
    tags: [alcohol]
    text: None shall pass without a swift half. A dwarven half is half a barrel. It is lowered over your head like a bell, and you drink until there is air.
    short: Drink your way out of half a barrel.
    trait:
      - It's the one they give to teething babies.
      - They fetch you the lid with a spout. It hangs over the bar, named, forever.
    monster: <A monster> gets the next round
    miss: You stop to swallow, and the ale doesn't.
    clue: A crane, lifting a tankard
    rumour: In the taproom, a half means half a barrel.
    lie: Ask for a half in the taproom and you'll hardly wet your lips.

  - id: toast-the-line
    title: To Absent Fathers
    hazard: drowning
    difficulty: easy
    setting: barrel
    alcohol: true
    tags: [alcohol]
    text: Into the cask, and toast the ancestors! One swallow each, by name, until the ale is low enough to breathe. There are three hundred, and most are called <brewery-ancestor>.
    short: Stand in the cask and toast three hundred ancestors.
    trait:
      - Asked for your own ancestors, you manage two.
      - You toast an ancestor who was a pony. You are entered as her descendant.
    monster: <A monster> leads the toasts
    miss: You skip an uncle. The cask is topped up.
    clue: A list of names, getting slurred
    rumour: You toast the ancestors from inside the cask.
    lie: One sip does for all the ancestors together.

  - id: old-hole
    title: Song of the Old Hole
    hazard: drowning
    difficulty: easy
    setting: tears
    figurative: nostalgia
    text: Distant basses sing of the Old Hole, where the dark was darker. The roof weeps. You never went there, but you miss it up to the neck. Wade on.
    short: Wade on, homesick for a hole you never saw.
    trait:
      - You sob "Mother" at a pit prop.
      - You bawl loudest and get the words wrong. Your version is now sung at weddings.
    monster: <A monster> takes the low part
    miss: At the verse about the little bucket, you sit down and go under.
    clue: Humming, and a lump in your throat
    rumour: The Old Hole song has drowned folk who were never there.
    lie: The dwarves know no sad songs. It's all gold and hammers.

  - id: proper-stairs
    title: Proper Stairs
    hazard: falling
    difficulty: easy
    setting: stairs
    text: Three inches a tread, as stairs should be. If your great flapping feet don't fit, whose fault is that? Go down, bent double. The handrail is by your shin.
    short: Descend tiny stairs, bent double, on your great flapping feet.
    damage:
      - Every seventh step has its own iron lintel.
      - The roof beams are at dwarf height plus nothing. Your skull rings each in turn.
    trait:
      - A notice recommends that you go on your bottom.
      - You are issued the toddlers' cushion, with straps. The buckle is riveted shut.
    monster: <A monster> wants to get past
    miss: Your foot takes four steps at once, and so does your face.
    clue: A dent, at forehead height
    rumour: The brewery stairs are too small for any foot of ours.
    lie: The dwarves put in big stairs for visitors last year.

  - id: pony-lane
    title: After the Ponies
    hazard: falling
    difficulty: easy
    setting: slip
    tags: [sewage]
    text: Eighty pit ponies have just knocked off along this passage, full of bran and glad to be done. The cobbles shine. Walk, don't run, and don't put a hand down.
    short: Cross cobbles recently vacated by eighty relaxed ponies.
    damage:
      - Cast horseshoes lie about with the nails in.
      - The stalls on both sides are occupied, and every pony kicks at a skidding noise.
    trait:
      - A row of long faces watches you, chewing.
      - The smell takes. Gardeners will follow you about with a shovel, hoping.
    monster: <A monster> follows with a shovel
    miss: One heel goes, and you travel some way on the rest.
    clue: Steam, at ankle height
    rumour: Keep out of Pony Lane just after the hooter.
    lie: The pit ponies are house-trained, and their lane is spotless.

  - id: stave-bender
    title: Green Oak
    hazard: falling
    difficulty: easy
    setting: plank
    text: A giant stave lies across the sawpit, fresh from the steam box. It knows it will be a barrel and is starting to curl. Walk it while it's flat.
    short: Cross the sawpit on a stave that is starting to curl.
    damage:
      - The saw is still in the pit.
      - The stave springs straight behind each of you, with a smack heard in the stables.
    trait:
      - It hardly bends for you. No substance.
      - You come off bent to the curve. Pigs will run between your knees for life.
    monster: <A monster> weighs down one end
    miss: The oak remembers its calling and tips you off.
    clue: Hot oak, groaning
    rumour: The plank over the sawpit curls up as it cools.
    lie: The plank over the sawpit is seasoned oak and dead flat.

  - id: lunch-tins
    title: Lunch Tins of the Fallen
    hazard: falling
    difficulty: easy
    setting: stack
    text: No dwarf touches another dwarf's lunch. Not even after the funeral. Ten reigns' worth of tins are heaped against the door, and you must climb over them without opening any.
    short: Climb the heaped lunch tins of the dead.
    damage:
      - The sandwiches have hardened to axe heads.
      - The older tins are under pressure. They go off underfoot, firing pickled eggs.
    trait:
      - Each holds a loving note. You've never had one.
      - A tin falls open in your hand. You are Crust-Robber, to the ninth generation.
    monster: <A monster> sniffs at the lids
    miss: A flask rolls, and you come down with two dynasties.
    clue: Very, very old egg
    rumour: Dead dwarves' lunch tins are heaped right across one door.
    lie: The old lunch tins are rusted together, firm as a hill.

  - id: trusty-hatch
    title: Never Needed Oiling
    hazard: falling
    difficulty: easy
    setting: trapdoor
    text: Dwarven hinges! This hatch is so finely balanced that a breath opens it, and the maker's family come on Sundays to show people. Tiptoe across. The malt cart waits below.
    short: Tiptoe over a hatch so well made that a breath opens it.
    damage:
      - A hook swings down to help sacks along.
      - The hatch closes just as beautifully, on whichever part of you is last.
    trait:
      - The maker's children are told to watch your feet.
      - You make it squeak, for the first time ever. The family go into mourning.
    monster: <A monster> admires the hinges
    miss: There is no sound at all. That is craftsmanship.
    clue: A dwarf saying "Blow on it"
    rumour: The malt loft hatch drops open at a breath.
    lie: The malt loft hatch has rusted shut. Stamp all you like.

  - id: half-ladder
    title: Divided Equally
    hazard: falling
    difficulty: easy
    setting: ladder
    text: Old Borri left his ladder to his two sons. The elder took the odd rungs and moved away. Climb down ten feet on what the younger has not yet sold.
    short: Climb down what remains of an inherited ladder.
    damage:
      - The elder left his nails sticking out.
      - The younger has set mousetraps on his share, built to dwarven standards.
    trait:
      - A dwarf granny's handprints show she managed it.
      - Clinging there, you are listed with the fixtures. Neither son wants you. It's read out.
    monster: <A monster> claims the third rung
    miss: You put your weight on the elder son's share.
    clue: Sawdust and a torn-up will
    rumour: Half the rungs of Borri's ladder went to the other son.
    lie: Borri's sons have put their father's ladder back together.

  - id: helmets
    title: Standing on Ceremony
    hazard: falling
    difficulty: easy
    setting: pillars
    text: Seven foremen were buried upright in this gully, in stone, to keep an eye on things. Their polished helmets are the only way over. Step on each. Apologise to none.
    short: Step across the polished helmets of seven stone foremen.
    damage:
      - Four of them favoured spikes.
      - The horns are set for dwarven strides. On you they meet the ankle, every time.
    trait:
      - Each tomb tuts as you leave it.
      - All seven turn their backs, with a grinding noise. It makes the works newsletter.
    monster: <A monster> squats on foreman four
    miss: Foreman five was bald, and was buried bareheaded.
    clue: Metal polish and disapproval
    rumour: You cross the gully on dead foremen's heads, and they're slippery.
    lie: The foremen's tombs have flat tops, for walking on.

  - id: long-beard
    title: Ulf Is Still on Shift
    hazard: falling
    difficulty: easy
    setting: tightrope
    text: Ulf caught his beard in the far door and won't admit it. It stretches taut across the loading pit. He is pretending to read. Walk the plait and say nothing.
    short: Walk Ulf's trapped beard across the pit. Don't mention it.
    damage:
      - He plaits it with fish hooks, against thieves.
      - Ulf sneezes once per crossing. The beard cracks like a whip, iron beads and all.
    trait:
      - Ulf, in his position, pities you.
      - Ulf tells the tale for years, leaving out the beard. You just fell over, screaming.
    monster: <A monster> plucks the plait
    miss: Ulf turns a page, and the whole beard swings.
    clue: A dwarf saying "I'm fine here"
    rumour: Ulf's beard is stuck right across the loading pit. Don't bring it up.
    lie: Ulf would be grateful if you offered to cut him free.

  - id: husk-chute
    title: Down with the Chaff
    hazard: falling
    difficulty: easy
    setting: slide
    text: '"Down she goes and mind the bend, she''s open at the other end!" That is the whole safety briefing, sung. Ride the husk chute one floor down. Everybody join in!'
    short: Ride the husk chute down. Mind the bend.
    damage:
      - Every rivet stands proud, like its maker.
      - The chute was cut for shorter shoulders, and planes yours to fit.
    trait:
      - You squeak all the way down, on one note.
      - The song gains a verse about you. It rhymes with "farce" and outlives your grandchildren.
    monster: <A monster> blocks the bend
    miss: You do not mind the bend.
    clue: A cheerful song about a death
    rumour: The husk chute has a bend that throws people out.
    lie: The husk chute runs straight and ends in a soft heap.

  - id: true-floor
    title: True When Drunk
    hazard: falling
    difficulty: easy
    setting: slip
    alcohol: true
    tags: [alcohol]
    text: The masons laid this floor after the Midwinter feast, and it is only level if you have had what they had. Here is the jug. Drink up, then walk.
    short: Drink what the masons drank, until the floor looks level.
    trait:
      - One mouthful in, you tell a pillar your troubles.
      - You cross on your side, running hard. The masons carve it over the door.
    monster: <A monster> lurches in step
    miss: You are one pint short, and the floor rears up.
    clue: A doorway shaped like a shrug
    rumour: The crooked floor comes level after a jug of the strong.
    lie: Cross the crooked floor sober and you'll have no trouble.

  - id: tasters-stool
    title: Quality Control
    hazard: falling
    difficulty: easy
    setting: tavern
    alcohol: true
    tags: [alcohol]
    text: Up on the taster's stool! It has one leg, so the strength of a batch can be timed. Nine ales are waiting. The door opens if you outlast them.
    short: Taste nine ales while sitting on a one-legged stool.
    trait:
      - You detect "notes of plum". The room goes silent.
      - You topple at the rinsing water. It is certified strong, and sold to elves.
    monster: <A monster> holds the stopwatch
    miss: The sixth ale is certified strong, by you, from the floor.
    clue: A gulp, a pause, a thud
    rumour: The taster's stool has one leg, and there are nine ales.
    lie: The tasters let you spit it out.

  - id: borrowed-grudge
    title: Pick a Side
    hazard: falling
    difficulty: easy
    setting: quarrel
    figurative: falling-out
    text: Two clans fell out here over <brewery-grudge>, and it split the floor. The grudge is still live. Follow the crack together, without anybody saying who had a point.
    short: Pass an ancient grudge without taking sides and falling out.
    damage:
      - Throwing axes are provided, on both sides.
      - By custom, every point is made with the forehead. Even agreeing takes two blows.
    trait:
      - You hear yourself bring up the thing from Tuesday.
      - Your pettiest complaint is carved in the wall. Your heirs must keep it up.
    monster: <A monster> holds the coats
    miss: You say "to be fair", and the crack runs between you.
    clue: Your friends' breathing, suddenly annoying
    rumour: Nobody passes the cracked hall and stays friends.
    lie: The old clan quarrel is easily settled. Just say who was right.

  - id: own-weight
    title: Pull Your Weight
    hazard: falling
    difficulty: easy
    setting: lift
    text: No passengers here! Sit in the grain bucket, take the other end of the rope, and lower yourself one floor. Spit on your hands one at a time.
    short: Lower yourself in a bucket. Keep hold of the rope.
    damage:
      - The counterweight is a bag of chisels.
      - You meet the counterweight going down, and again when it comes down after you.
    trait:
      - The hauling gang stops to admire your wrists.
      - The gang casts your arm in pewter, life size, and stirs its tea with it.
    monster: <A monster> jiggles the pulley
    miss: You let go to scratch your nose.
    clue: A squeaking pulley, and jeers
    rumour: You work the grain hoist yourself, from inside the bucket.
    lie: There's a lad at the grain hoist to let you down gently.
