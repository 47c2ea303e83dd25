scenes:
  - id: ample-headroom
    tags: [confinement]
    title: Ample Headroom
    hazard: drowning
    difficulty: easy
    setting: flood
    props: [helmet, boot]
    text: The locker room is four feet one inch high and holds four feet of water. One inch of air was enough for your betters! Ninety helmets hang on their pegs. Mind the drain cover.
    short: A locker room, flooded to within an inch of the roof.
    ways:
      - knack: float
        text: Every helmet holds one breath, flavoured by its owner.
        short: air in the helmets
      - knack: heave
        text: The drain cover weighs what a dwarf would call nothing.
        short: massive drain cover
    damage:
      - The ceiling is rough granite, and hard on noses.
      - Iron pegs stick out at forehead height, one for every foot of the way.
    trait:
      - Anything that sticks up gets chalked "surplus".
      - The gap is just rump-sized. The last one wedged was a hatstand for a week.
    monster: <A monster> hogs the air
    second_monster: <A monster> changes for work
    miss: You find the inch, but your own nose is using it.
    clue: Small boots, floating out in pairs
    rumour: There's a breath of air in every helmet in the locker room.
    lie: The locker room water is only knee deep on the likes of you.

  - id: beard-dip
    title: All Beards Must Be Dipped
    hazard: drowning
    difficulty: easy
    setting: pool
    liquid: grey
    props: [beard, comb]
    text: No exceptions! Six hundred beards go through this deep trough daily, and leave behind a grey felt of hair and <brewery-beard-find>. The wringer at the far end pulls in anything plaited.
    short: A deep trough where six hundred beards are washed.
    ways:
      - knack: nerve
        text: The felt bears anyone lying flat, face down, in it.
        short: mat of shed beard
      - knack: tinker
        text: Plait something, feed the wringer one end, and be reeled in.
        short: beard wringer
    damage:
      - Lost combs lie in wait, and they're iron.
      - The rinsing rake comes down on every chin. Where it finds little, it digs.
    trait:
      - Bare chins are issued with a knitted loaner.
      - Bare chins get a loaner beard, glued on. Only the child's size is left.
    monster: <A monster> works up a lather
    second_monster: <A monster> combs itself out
    miss: A raft of wet hair closes over you like a lid.
    clue: Ginger hair, coming under the door
    rumour: The wringer at the beard trough will reel in any plait.
    lie: They change the water in the beard trough every morning.

  - id: barley-steep
    title: Two Days in Soak
    hazard: drowning
    difficulty: easy
    setting: vat
    props: [paddle, sack]
    text: Barley gets two days in the cold tank. So does anything that looks like barley, and the dunking paddles aren't fussy. Bad grain floats, and is raked off by the grader, with contempt.
    short: A cold barley tank, with paddles that dunk everything.
    ways:
      - knack: dodge
        text: The paddles keep strict time, and each has a dry top.
        short: the dunking paddles
      - knack: float
        text: Lie on top, looking mouldy, and you're raked out with the rest.
        short: passing as bad grain
    damage:
      - The barley whiskers are fingernail-sized, and barbed.
      - The paddles are shod with iron and test each grain by cracking it.
    trait:
      - The grader is reaching for the chaff stamp.
      - There's a stencil ready, reading PIG FEED. It has never yet washed off.
    monster: <A monster> bobs among the husks
    second_monster: <A monster> has begun to sprout
    miss: A paddle holds you down with the rest of the harvest.
    clue: Wet grain and a slow slapping
    rumour: Float in the barley tank, looking mouldy, and the grader rakes you out.
    lie: The barley in the steep lies so thick you can walk on it.

  - id: cask-test
    tags: [confinement]
    title: Tested from the Inside
    hazard: drowning
    difficulty: easy
    setting: barrel
    props: [barrel, mallet]
    text: Any fool can find a leak from outside. A cooper gets in! The way on is this brimful cask's bunghole. One hoop sits crooked. Coopers breathe from a bagpipe, and have left it.
    short: A brimful test cask. The way on is the bunghole.
    ways:
      - knack: tinker
        text: One tap on the crooked hoop and it opens like a daisy.
        short: one crooked hoop
      - knack: float
        text: The bagpipe holds five breaths, and plays each one.
        short: the coopers' bagpipe
    damage:
      - The apprentice who built it used nails.
      - The hoops are being hammered tighter, and it's like living in a bell.
    trait:
      - There is a gauge for finding whether you leak.
      - A cooper waits to rap your head and listen. His cap is already off.
    monster: <A monster> inspects the seams
    second_monster: <A monster> plugs a leak
    miss: You find the bunghole with your foot, and then can't turn.
    clue: Knocking, from inside something wooden
    rumour: The test cask has a crooked hoop. One tap does it.
    lie: The coopers test their casks empty, with a candle.

  - id: granite-ferry
    title: Built to Last
    hazard: drowning
    difficulty: easy
    setting: raft
    props: [rowing boat, anchor]
    text: Torvi Wood-Hater carved this ferry from solid granite, and it will never rot. It crosses the reservoir daily, along the bottom, winched on a chain. The first-class saloon looks suspiciously dry.
    short: A granite ferry that crosses the reservoir along the bottom.
    ways:
      - knack: heave
        text: It goes as fast as the passengers wind. Most wind briskly.
        short: the ferry's winch
      - knack: charm
        text: First class has air, and a steward who checks accents.
        short: dry first-class saloon
    damage:
      - The lifebelts are granite too, and thrown hard.
      - The ferry docks by hitting the wall, and passengers are expected to catch the anchor.
    trait:
      - The route passes the canteen window.
      - The route passes the canteen window. They do the best faces again at grace.
    monster: <A monster> takes the fares
    second_monster: <A monster> has the window seat
    miss: The ferry stops halfway, for anyone wanting to get off.
    clue: A ship's bell, ringing underwater
    rumour: There's air on the granite ferry, but only in first class.
    lie: The reservoir ferry has never once sunk.

  - id: ice-store
    title: Rated for One Dwarf
    hazard: drowning
    difficulty: easy
    setting: ice
    props: [curling stone, tongs]
    text: The ice on the cooling pond is rated for one dwarf, standing still, in a good mood. Small, neat holes show where tempers were lost. The curling club has left its stones out.
    short: Thin ice, rated for one dwarf in a good mood.
    ways:
      - knack: nerve
        text: It bears anyone who stays cheerful through the cracking.
        short: a good mood
      - knack: dodge
        text: Sit on a curling stone and be gone before the ice notices.
        short: curling stones
    damage:
      - Ice saws have been left in, teeth up.
      - The ice tongs swing about on their chain, at the height of ears.
    trait:
      - The echo heckles chattering teeth.
      - Whoever goes in is displayed in a block, mid-whimper. Postcards are carved.
    monster: <A monster> stamps about nearby
    second_monster: <A monster> is trying to skate
    miss: Somebody swears, once, and the ice takes it personally.
    clue: Cold air and a long creak
    rumour: The cooling pond's ice holds for as long as you stay cheerful.
    lie: The cooling pond is frozen to the bottom. They race ponies on it.

  - id: spite-well
    title: Dagna's Answer
    hazard: drowning
    difficulty: easy
    setting: well
    props: [bucket, pickaxe]
    text: Her brother dug a well. Dagna dug this one a foot deeper, and took his water. Neither stopped. The side tunnel lies under ninety years of spite. You can hear him through the wall.
    short: A deep well, dug out of spite. The tunnel is underwater.
    ways:
      - knack: charm
        text: Mention that hers is deeper, and he'll have it drained by lunch.
        short: her brother's pride
      - knack: dig-in
        text: One foot of clay is all that keeps her water from him.
        short: thin party wall
    damage:
      - Her brother still drops rocks in.
      - Both siblings are still digging, and their picks come through the wall at kidney height.
    trait:
      - Insults cut for her brother fit you nicely.
      - One insult carved here fits you so well that her brother may be let off.
    monster: <A monster> comes down by bucket
    second_monster: <A monster> takes the brother's side
    miss: You reach the bottom. Dagna has deepened it.
    clue: Two picks, each trying to be louder
    rumour: Taunt Dagna's brother, and he'll dig the water out from under her well.
    lie: Dagna and her brother made it up, and filled in the wells.

  - id: founder-spits
    title: Hroth Spits on His Rivals
    hazard: drowning
    difficulty: easy
    setting: spout
    props: [statue, slate]
    text: Behold the Founder in bronze, spitting eternally on the names of his competitors! He had many. The basin is ten feet deep, and his beard reaches across it. There's a blank slate for newcomers.
    short: A deep basin, where the bronze Founder spits on his rivals.
    ways:
      - knack: climb
        text: The beard is all bronze plaits, and slippery only near the mouth.
        short: the Founder's beard
      - knack: know
        text: Chalk up a rival, lob it outside, and he spits himself dry.
        short: blank slate for rivals
    damage:
      - Now and then he spits a rivet.
      - The statue is clearing its throat, and that sounds like gravel.
    trait:
      - He is turning his head to include you.
      - A mason is adding your name, in the small letters kept for nuisances.
    monster: <A monster> shelters under the beard
    second_monster: <A monster> reads the names
    miss: The Founder gets you square in the open mouth.
    clue: A vast bronze hawking noise
    rumour: The Founder's bronze beard goes right across his fountain.
    lie: The Founder's fountain ran dry when his last rival died.

  - id: two-valves
    title: Not My Valve
    hazard: drowning
    difficulty: easy
    setting: pipes
    props: [valve, spanner]
    text: Day shift says night shift left it running. Night shift says otherwise. Neither will touch the valve, so the passage has been filling since the old king's time. The rota is still pinned up.
    short: A passage, flooded because neither shift will shut the valve.
    ways:
      - knack: know
        text: By the rota, it was a bank holiday. Nobody need lose.
        short: the old rota
      - knack: heave
        text: The valve turns, against sixty years of rust and two shifts' glaring.
        short: the untouched valve
    damage:
      - Both shifts have thrown spanners. Some are still arriving.
      - Each shift has fenced off its half with barbed chain. The halves overlap.
    trait:
      - Both shifts are beginning to think it was you.
      - The shifts could make peace by blaming you. Somebody has started on the effigy.
    monster: <A monster> leans on the valve
    second_monster: <A monster> says it wasn't them
    miss: You sense the history of the thing, and sink.
    clue: Two chalked accusations, both damp
    rumour: The old rota in the flooded passage shows that neither shift did it.
    lie: Night shift finally shut that valve. The passage is dry.

  - id: honest-sweat
    title: Honest Sweat
    hazard: drowning
    difficulty: easy
    setting: waterfall
    props: [shovel, bell]
    text: It runs off five hundred shovellers, down a gutter and into this deep basin, in a warm, salty curtain. Mouth shut! People worked hard for that. Their tea bell hangs just overhead.
    short: A deep basin, fed by the sweat of five hundred shovellers.
    ways:
      - knack: float
        text: It's so salty that nobody sinks who can bear to lie back.
        short: extremely buoyant brine
      - knack: climb
        text: Reach the tea bell, and the supply stops for ten minutes.
        short: the tea bell
    damage:
      - Salt has crusted the rim into knives.
      - Dropped shovels keep coming over the lip, edge first.
    trait:
      - It parts round idlers, so that everyone can see.
      - Visitors have their own life's sweat measured and shown. They've brought the thimble.
    monster: <A monster> takes a shower
    second_monster: <A monster> wrings out a vest
    miss: You get a lungful of somebody else's overtime.
    clue: Your eyes, starting to sting
    rumour: Ring the tea bell and the shovellers' sweat dries up.
    lie: The warm spring under the shovelling floor is wonderful for the skin.

  - id: small-beer
    title: A Swift Half
    hazard: drowning
    difficulty: easy
    setting: vessel
    habitat: water
    liquid: brown
    props: [tub, dog]
    alcohol: true
    tags: [alcohol]
    text: None shall pass without a swift half. A dwarven half is half a barrel, lowered over your head by crane until you have drunk some air. The pub dog looks on, wetly.
    short: Half a barrel of ale, lowered over your head.
    ways:
      - knack: beasts
        text: The dog will get in with you. He has a problem.
        short: the pub dog
      - knack: dig-in
        text: It's only nine gallons. The trick is never to start thinking.
        short: steady swallowing
    trait:
      - This is the brew they give to teething babies.
      - Strugglers get the lid with the spout, and it hangs over the bar, named, forever.
    monster: <A monster> gets the next round
    second_monster: <A monster> wants your crisps
    miss: You stop to swallow, and the ale doesn't.
    clue: A crane, lifting a tankard
    rumour: The taproom dog will help with anybody's half.
    lie: Ask for a half in the taproom and you'll hardly wet your lips.

  - id: toast-the-line
    title: To Absent Fathers
    hazard: drowning
    difficulty: easy
    setting: barrel
    habitat: water
    liquid: brown
    props: [urn, tankard]
    alcohol: true
    tags: [alcohol]
    text: Into the cask, and toast the ancestors! One swallow each, until the ale is low enough to breathe. The family tree lists three hundred, mostly called <brewery-ancestor>. Their thirsty-looking urns line the rim.
    short: A cask of ale, and three hundred ancestors to toast.
    ways:
      - knack: know
        text: By the tree, half of them are the same man, remarried.
        short: the family tree
      - knack: nerve
        text: It's only polite to pour each urn its own. They fizz.
        short: the ancestors' urns
    trait:
      - You'll be asked for your own ancestors. Both.
      - One ancestor is a pony. Whoever toasts her is entered as a descendant.
    monster: <A monster> leads the toasts
    second_monster: <A monster> is somehow related
    miss: You skip an uncle. The cask is topped up.
    clue: A list of names, getting slurred
    rumour: At the ancestors' cask, you may pour theirs straight into the urns.
    lie: One sip does for all the ancestors together.

  - id: old-hole
    title: Song of the Old Hole
    hazard: drowning
    difficulty: easy
    setting: tears
    habitat: water
    props: [lantern, handkerchief]
    figurative: nostalgia
    text: Distant basses sing of the Old Hole, where the dark was darker. You never went there, but miss it up to the neck. There's a descant nobody takes, and a jar of Hole air.
    short: Neck-deep homesickness, for a hole you never saw.
    ways:
      - knack: charm
        text: Come in brightly on the descant and it turns into a polka.
        short: the vacant descant
      - knack: nerve
        text: One sniff of the jar explains why everybody left.
        short: jar of Hole air
    trait:
      - That pit prop looks very like your mother.
      - Whoever bawls the wrong words has their version sung at weddings.
    monster: <A monster> takes the low part
    second_monster: <A monster> blows its nose
    miss: At the verse about the little bucket, you sit down and go under.
    clue: Humming, and a lump in your throat
    rumour: Sing the descant to the Old Hole song and it cheers right up.
    lie: The dwarves know no sad songs. It's all gold and hammers.

  - id: proper-stairs
    title: Proper Stairs
    hazard: falling
    difficulty: easy
    setting: stairs
    props: [helmet]
    text: Three inches a tread, as stairs should be. If your great flapping feet don't fit, whose fault is that? The roof is at your chest, and the handrail, beautifully polished, is by your shin.
    short: Tiny stairs, a low roof and a shin-high handrail.
    ways:
      - knack: dodge
        text: The handrail slides beautifully, for anyone who can stand on it.
        short: polished shin-high handrail
      - knack: dig-in
        text: Stand up, and you jam. Each breath out is one step down.
        short: wedging under the roof
    damage:
      - Every seventh step has its own iron lintel.
      - The roof beams are at dwarf height plus nothing, and each has a fresh dent.
    trait:
      - A notice recommends that you go on your bottom.
      - Anyone who wobbles gets the toddlers' cushion, with straps. The buckle rivets shut.
    monster: <A monster> wants to get past
    second_monster: <A monster> tuts on the landing
    miss: Your foot takes four steps at once, and so does your face.
    clue: A dent, at forehead height
    rumour: You can wedge yourself in the dwarves' stairs and go down by inches.
    lie: The dwarves put in big stairs for visitors last year.

  - id: pony-lane
    title: After the Ponies
    hazard: falling
    difficulty: easy
    setting: litter
    props: [horseshoe, pony]
    tags: [sewage]
    text: Eighty pit ponies have just knocked off along this passage, full of bran and glad to be done. The cobbles shine. One straggler is still to go through. The deep parts have more grip.
    short: Cobbles recently vacated by eighty relaxed ponies.
    ways:
      - knack: beasts
        text: The straggler will tow you by the tail. She isn't finished.
        short: one last pony
      - knack: nerve
        text: Nobody has ever slipped in the knee-deep part.
        short: the deep parts
    damage:
      - Cast horseshoes lie about with the nails in.
      - The stalls on both sides are occupied, by ponies that kick at a skidding noise.
    trait:
      - A row of long faces watches you, chewing.
      - The smell takes. Gardeners follow past victims about with a shovel, hoping.
    monster: <A monster> follows with a shovel
    second_monster: <A monster> is collecting for roses
    miss: One heel goes, and you travel some way on the rest.
    clue: Steam, at ankle height
    rumour: In Pony Lane, go where it's deepest. You can't slip there.
    lie: The pit ponies are house-trained, and their lane is spotless.

  - id: stave-bender
    title: Green Oak
    hazard: falling
    difficulty: easy
    setting: plank
    props: [plank, saw]
    text: A giant stave lies across the sawpit, fresh from the steam box. It knows it will be a barrel and is starting to curl. The cooper has left his clamps, and his anvil.
    short: A stave across the sawpit, starting to curl.
    ways:
      - knack: tinker
        text: Clamped at both ends, it sulks into a humpback bridge.
        short: cooper's clamps
      - knack: heave
        text: With an anvil on its chest, it agrees to be a plank.
        short: cooper's anvil
    damage:
      - The saw is still in the pit.
      - The stave keeps springing straight, with a smack heard in the stables.
    trait:
      - It only bends for people of substance.
      - Legs take the curve for life. Pigs run between the last man's knees.
    monster: <A monster> weighs down one end
    second_monster: <A monster> sits in the steam box
    miss: The oak remembers its calling and tips you off.
    clue: Hot oak, groaning
    rumour: Clamp both ends of the sawpit stave and it makes a bridge.
    lie: The plank over the sawpit is seasoned oak and dead flat.

  - id: lunch-tins
    title: Lunch Tins of the Fallen
    hazard: falling
    difficulty: easy
    setting: pile
    props: [lunch tin, cat]
    text: No dwarf touches another dwarf's lunch, even after the funeral. Ten reigns' worth of tins teeter against the door, in layers. The works cat has been in there for years, and is enormous.
    short: The heaped, teetering lunch tins of the dead.
    ways:
      - knack: climb
        text: The rock-cake years are solid. Keep off the soup dynasty.
        short: the rock-cake years
      - knack: beasts
        text: The cat has a tunnel, and it's as wide as she is.
        short: enormous works cat
    damage:
      - The sandwiches have hardened to axe heads.
      - The older tins are under pressure, and loaded with pickled eggs.
    trait:
      - Each holds a loving note. You've never had one.
      - The lids are loose. Open one and you're Crust-Robber, to the ninth generation.
    monster: <A monster> sniffs at the lids
    second_monster: <A monster> has brought its own
    miss: A flask rolls, and you come down with two dynasties.
    clue: Very, very old egg
    rumour: The works cat has a tunnel through the dead dwarves' lunch tins.
    lie: The old lunch tins are rusted together, firm as a hill.

  - id: trusty-hatch
    title: Never Needed Oiling
    hazard: falling
    difficulty: easy
    setting: trapdoor
    props: [hinge, sack]
    text: Dwarven hinges! This hatch is the whole floor, and a breath opens it. The malt cart waits below. The maker's family come on Sundays to show people, and forbid anything gritty, such as sandwiches.
    short: A hatch so well made that a breath opens it.
    ways:
      - knack: tinker
        text: One crumb in the hinge would seize it, and break their hearts.
        short: a crumb of grit
      - knack: float
        text: It answers only to breath. Don't have any for forty feet.
        short: not breathing
    damage:
      - A hook swings down to help sacks along.
      - It closes just as beautifully, and has a small heap of fingertips to prove it.
    trait:
      - The maker's children are told to watch your feet.
      - It has never squeaked for anybody. The family have mourning clothes ready, in case.
    monster: <A monster> admires the hinges
    second_monster: <A monster> is drawing a breath
    miss: There is no sound at all. That is craftsmanship.
    clue: A dwarf saying "Blow on it"
    rumour: Hold your breath and the malt loft hatch stays shut.
    lie: The malt loft hatch has rusted shut. Stamp all you like.

  - id: half-ladder
    title: Divided Equally
    hazard: falling
    difficulty: easy
    setting: ladder
    props: [ladder, scroll]
    text: Old Borri left his ten-foot ladder to his two sons. The elder took the odd rungs and moved away. The younger is here, selling the rest. The will forgot the uprights.
    short: What remains of an inherited ladder.
    ways:
      - knack: climb
        text: Nobody inherited the uprights. They are all splinters, but free.
        short: the unclaimed uprights
      - knack: charm
        text: He'll put rungs back for anyone who seems to be buying.
        short: posing as a buyer
    damage:
      - The elder left his nails sticking out.
      - The younger has set mousetraps on his share, built to dwarven standards.
    trait:
      - A dwarf granny's handprints show she managed it.
      - Whatever clings there is listed with the fixtures, and publicly wanted by neither son.
    monster: <A monster> claims the third rung
    second_monster: <A monster> contests the will
    miss: You put your weight on the elder son's share.
    clue: Sawdust and a torn-up will
    rumour: Borri's son puts the ladder's rungs back if you look like buying.
    lie: Borri's sons have put their father's ladder back together.

  - id: helmets
    title: Standing on Ceremony
    hazard: falling
    difficulty: easy
    setting: pedestals
    props: [helmet]
    text: Seven foremen were buried upright in this gully, in stone, to keep an eye on things. Their polished helmets are the only way over. Each holds a stone clipboard, and dreads the owner.
    short: A gully, crossed by seven stone foremen's polished helmets.
    ways:
      - knack: climb
        text: The clipboards stick out like steps. Your name is on three.
        short: stone clipboards
      - knack: charm
        text: Announce an inspection and they close ranks, shoulder to shoulder.
        short: announcing the owner
    damage:
      - Four of them favoured spikes.
      - The spikes are set for dwarven strides, which puts them at your ankles.
    trait:
      - Each tomb is drawing breath to tut.
      - They turn their backs on the clumsy, grinding. It always makes the works newsletter.
    monster: <A monster> squats on foreman four
    second_monster: <A monster> polishes number six
    miss: Foreman five was bald, and was buried bareheaded.
    clue: Metal polish and disapproval
    rumour: Shout that the owner's coming, and the stone foremen close ranks.
    lie: The foremen's tombs have flat tops, for walking on.

  - id: long-beard
    title: Ulf Is Still on Shift
    hazard: falling
    difficulty: easy
    setting: tightrope
    props: [beard, book]
    text: Ulf caught his beard in the far door and won't admit it. It stretches taut across the loading pit, with swallows nesting underneath. He is pretending to read a book about gravel.
    short: Ulf's trapped beard, taut across a pit. Don't mention it.
    ways:
      - knack: know
        text: He keeps perfectly still for as long as someone discusses gravel.
        short: Ulf's book on gravel
      - knack: beasts
        text: Swallows scatter just before each twitch. They're never wrong.
        short: nesting swallows
    damage:
      - He plaits it with fish hooks, against thieves.
      - Ulf is about to sneeze, and the beard is strung with iron beads.
    trait:
      - Ulf, in his position, pities you.
      - Ulf tells of everyone who wobbles here, for years, leaving out the beard.
    monster: <A monster> plucks the plait
    second_monster: <A monster> almost mentions it
    miss: Ulf turns a page, and the whole beard swings.
    clue: A dwarf saying "I'm fine here"
    rumour: Get Ulf on to gravel, and his beard stays steady for hours.
    lie: Ulf would be grateful if you offered to cut him free.

  - id: husk-chute
    title: Down with the Chaff
    hazard: falling
    difficulty: easy
    setting: slide
    props: [sack, music]
    text: '"Down she goes and mind the bend, she''s open at the other end!" That''s the husk chute''s whole safety briefing. Verse two is painted up, in runes, behind the sacks of chaff.'
    short: A husk chute with a bend, open at the other end.
    ways:
      - knack: know
        text: Verse two says which way to lean. It rhymes with "bereft".
        short: verse two, in runes
      - knack: heave
        text: Forty sacks, sent first, make something to arrive in.
        short: sacks of chaff
    damage:
      - Every rivet stands proud, like its maker.
      - The chute was cut for narrower shoulders, and has an edge like a plane.
    trait:
      - It makes big riders squeak, on one note.
      - Bad riders get a verse of their own. The rhyme they have ready is "farce".
    monster: <A monster> blocks the bend
    second_monster: <A monster> sings the chorus
    miss: You do not mind the bend.
    clue: A cheerful song about a death
    rumour: Verse two of the husk chute song tells you to lean left.
    lie: The husk chute runs straight and ends in a soft heap.

  - id: true-floor
    title: True When Drunk
    hazard: falling
    difficulty: easy
    setting: slip
    props: [jug, spirit level]
    alcohol: true
    tags: [alcohol]
    text: The masons laid this floor after the Midwinter feast, and it is only level if you have had what they had. Here is the jug. Their bill and their spirit level are still here.
    short: A floor that is level only to the drunk.
    ways:
      - knack: know
        text: The bar bill gives the exact dose, including the pickled egg.
        short: the masons' bar bill
      - knack: tinker
        text: Refilled from the jug, the spirit level points out a path.
        short: drunken spirit level
    trait:
      - That pillar looks ready to hear your troubles.
      - Some cross on their sides, running hard. The masons carve them over the door.
    monster: <A monster> lurches in step
    second_monster: <A monster> holds up the wall
    miss: You are one pint short, and the floor rears up.
    clue: A doorway shaped like a shrug
    rumour: The masons' bill says exactly what to drink for the crooked floor.
    lie: Cross the crooked floor sober and you'll have no trouble.

  - id: tasters-stool
    title: Quality Control
    hazard: falling
    difficulty: easy
    setting: perch
    props: [stool, tankard]
    alcohol: true
    tags: [alcohol]
    text: The taster's stool has one leg, so that a batch's strength can be timed. Outlast nine ales and the door opens. The floor is soft clay. Someone has left a very absorbent false beard.
    short: Nine ales, and a stool with one leg.
    ways:
      - knack: dig-in
        text: Screwed a foot into the clay, one leg is plenty.
        short: soft clay floor
      - knack: dodge
        text: A slight miss with each glass, and the beard drinks it.
        short: absorbent false beard
    trait:
      - You feel a remark about plums coming on.
      - Whatever fells you is certified strong and sold to elves. First is the rinsing water.
    monster: <A monster> holds the stopwatch
    second_monster: <A monster> takes tasting notes
    miss: The sixth ale is certified strong, by you, from the floor.
    clue: A gulp, a pause, a thud
    rumour: There's a false beard by the taster's stool that soaks up pints.
    lie: The tasters let you spit it out.

  - id: borrowed-grudge
    title: Pick a Side
    hazard: falling
    difficulty: easy
    setting: quarrel
    props: [goat, axe]
    figurative: falling-out
    text: Two clans fell out here over <brewery-grudge>, and it split the floor. The grudge is live, and somebody clearly had a point. The canteen toffee is free. An innocent goat wanders by.
    short: An ancient, live grudge. Somebody clearly had a point.
    ways:
      - knack: dig-in
        text: Nobody chewing the toffee can say anything for an hour.
        short: jaw-locking toffee
      - knack: beasts
        text: Everyone could agree that it was the goat. It won't mind.
        short: blameable goat
    damage:
      - Throwing axes are provided, on both sides.
      - By custom, every point is made with the forehead. Even agreeing takes two blows.
    trait:
      - That thing from Tuesday is on your tongue.
      - Petty complaints get carved in the wall here, and your heirs must keep them up.
    monster: <A monster> holds the coats
    second_monster: <A monster> is stirring it
    miss: You say "to be fair", and the crack runs between you.
    clue: Your friends' breathing, suddenly annoying
    rumour: In the cracked hall, blame the goat and you'll all stay friends.
    lie: The old clan quarrel is easily settled. Just say who was right.

  - id: own-weight
    title: Pull Your Weight
    hazard: falling
    difficulty: easy
    setting: dangling
    props: [bucket, pony]
    text: No passengers here! The grain bucket goes down one floor, and whoever's in it holds the rope. The pony who used to is on her break. Below is a shallow tank of slops.
    short: A bucket on a pulley. You hold your own rope.
    ways:
      - knack: beasts
        text: The pony takes the rope for a mint, until the mint's gone.
        short: off-duty pony
      - knack: float
        text: The slops are deep enough for a really flat belly-flop.
        short: tank of slops
    damage:
      - The counterweight is a bag of chisels.
      - The counterweight comes up the same shaft, and it's a bag of anvil offcuts.
    trait:
      - The hauling gang has stopped to admire your wrists.
      - The gang wants a cast of your arm, life size, to stir its tea.
    monster: <A monster> jiggles the pulley
    second_monster: <A monster> wants the bucket next
    miss: Your nose itches, at the worst moment, and you see to it.
    clue: A squeaking pulley, and jeers
    rumour: The pony at the grain hoist will lower you for a mint.
    lie: There's a lad at the grain hoist to let you down gently.
