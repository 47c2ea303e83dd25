scenes:
  - id: ample-headroom
    tags: [confinement]
    title: Ample Headroom
    hazard: drowning
    difficulty: easy
    setting: flood
    props: [helmet, boot]
    text: The dwarves' locker room is four feet one inch high, and holds four feet of water. The door is at the far end, past ninety hanging helmets and a big drain cover. One inch of air was enough for your betters!
    short: A locker room, flooded to within an inch of the roof.
    ways:
      - knack: float
        text: Every helmet holds one breath, flavoured by its owner.
        short: air in the helmets
        find: a small, hard helmet
      - knack: heave
        text: The drain cover weighs what a dwarf would call nothing.
        short: massive drain cover
    damage:
      - The ceiling is rough granite, and hard on noses.
      - Iron pegs stick out at forehead height, one for every foot of the way.
    insults:
      - Your neck has set, with your nose straight up.
      - Stuck in a small helmet. Everything is muffled.
    drained: There are now three inches of air. The dwarves call it draughty.
    flooded: The flood has taken up the inch.
    monster: <A monster> hogs the air
    second_monster: <A monster> changes for work
    miss: You find the inch, but your own nose is using it.
    clue: A flooded room, and small floating boots
    rumour: There's a breath of air in every helmet in the locker room.
    lie: The locker room water is only knee deep on the likes of you.

  - id: beard-dip
    title: All Beards Must Be Dipped
    hazard: drowning
    difficulty: easy
    setting: pool
    liquid: grey
    props: [beard, comb]
    text: You must swim a deep trough, matted over with wet hair and <brewery-beard-find>. Six hundred dwarves wash their beards in it daily. A wringer turns at the far end, and pulls in anything plaited. No exceptions!
    short: A deep trough where six hundred beards are washed.
    ways:
      - knack: nerve
        text: The felt bears anyone lying flat, face down, in it.
        short: mat of shed beard
      - knack: tinker
        text: Plait something, feed the wringer one end, and be reeled in.
        short: beard wringer
        find: an iron beard comb
    damage:
      - Lost combs lie in wait, and they're iron.
      - The rinsing rake comes down on every chin. Where it finds little, it digs.
    insults:
      - You have a hairball. Keep trying to shift it.
      - A child's beard is glued on. Stroke it wisely.
    drained: Much of the water has gone. None of the hair has.
    flooded: The flood has given it a second rinse, and a lot more body.
    monster: <A monster> works up a lather
    second_monster: <A monster> combs itself out
    miss: A raft of wet hair closes over you like a lid.
    clue: Wet ginger hair, and a deep trough
    rumour: The wringer at the beard trough will reel in any plait.
    lie: They change the water in the beard trough every morning.

  - id: barley-steep
    title: Two Days in Soak
    hazard: drowning
    difficulty: easy
    setting: vat
    props: [paddle, sack]
    text: Your path goes through a deep, cold tank of barley, where wooden paddles dunk everything in strict time. Good grain stays under for two days. Bad grain floats, and is raked out at the far side, with contempt.
    short: A cold barley tank, with paddles that dunk everything.
    ways:
      - knack: dodge
        text: The paddles keep strict time, and each has a dry top.
        short: the dunking paddles
        find: a stout wooden paddle
      - knack: float
        text: Lie on top, looking mouldy, and you're raked out with the rest.
        short: passing as bad grain
    damage:
      - The barley whiskers are fingernail-sized, and barbed.
      - The paddles are shod with iron and test each grain by cracking it.
    insults:
      - You have begun to sprout. Reach for the light.
      - Stencilled PIG FEED. You grunt a little.
    drained: The tank is half empty. The paddles have to push harder, and do.
    flooded: The flood has overfilled the tank. The paddles are delighted.
    monster: <A monster> bobs among the husks
    second_monster: <A monster> has begun to sprout
    miss: A paddle holds you down with the rest of the harvest.
    clue: A deep tank, and slow slapping
    rumour: Float in the barley tank, looking mouldy, and the grader rakes you out.
    lie: The barley in the steep lies so thick you can walk on it.

  - id: cask-test
    tags: [confinement]
    title: Tested from the Inside
    hazard: drowning
    difficulty: easy
    setting: barrel
    props: [barrel, mallet]
    text: You are inside a huge cask, full of water, and the only exit is the bunghole. One hoop sits crooked. Barrel makers test for leaks like this, breathing from a bagpipe. Any fool can find a leak from outside.
    short: A brimful test cask. The way on is the bunghole.
    ways:
      - knack: tinker
        text: One tap on the crooked hoop and it opens like a daisy.
        short: one crooked hoop
      - knack: float
        text: The bagpipe holds five breaths, and plays each one.
        short: the coopers' bagpipe
        find: a bagpipe full of air
    damage:
      - The apprentice who built it used nails.
      - The hoops are being hammered tighter, and it's like living in a bell.
    insults:
      - You drone like a bagpipe before you speak.
      - You failed the test. Keep plugging your ears.
    drained: The cask has leaked to just above your head. Somebody will be sacked.
    flooded: The flood is outside the cask as well, which spoils the test.
    monster: <A monster> inspects the seams
    second_monster: <A monster> plugs a leak
    miss: You find the bunghole with your foot, and then can't turn.
    clue: Knocking, from inside a full cask
    rumour: The test cask has a crooked hoop. One tap does it.
    lie: The coopers test their casks empty, with a candle.

  - id: granite-ferry
    title: Built to Last
    hazard: drowning
    difficulty: easy
    setting: raft
    props: [rowing boat, anchor]
    text: The only way over this reservoir is a ferry of solid granite. It crosses along the bottom, as fast as the passengers wind the winch. The first-class saloon looks suspiciously dry. It will never rot.
    short: A granite ferry that crosses the reservoir along the bottom.
    ways:
      - knack: heave
        text: It goes as fast as the passengers wind. Most wind briskly.
        short: the ferry's winch
      - knack: charm
        text: First class has air, and a steward who checks accents.
        short: dry first-class saloon
        find: a first-class ticket
    damage:
      - The lifebelts are granite too, and thrown hard.
      - The ferry docks by hitting the wall, and passengers are expected to catch the anchor.
    insults:
      - A granite lifebelt is round your neck. Stoop.
      - You are stuck in a first-class accent.
    drained: The reservoir is low. The ferry's funnel shows, to the captain's shame.
    flooded: The flood has deepened the reservoir. The ferry is unaffected.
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
    text: Thin ice covers the cooling pond, from this door to that one. It is rated for one dwarf, in a good mood. Curling stones lie about. Small, neat holes show where tempers were lost.
    short: Thin ice, rated for one dwarf in a good mood.
    ways:
      - knack: nerve
        text: It bears anyone who stays cheerful through the cracking.
        short: a good mood
      - knack: dodge
        text: Sit on a curling stone and be gone before the ice notices.
        short: curling stones
        find: a curling stone
    damage:
      - Ice saws have been left in, teeth up.
      - The ice tongs swing about on their chain, at the height of ears.
    insults:
      - Your face has frozen in a cheerful grin.
      - Your feet slide about, even when you're standing still.
    flooded: The flood has thinned the ice. It now needs a very good mood.
    monster: <A monster> stamps about nearby
    second_monster: <A monster> is trying to skate
    miss: Somebody swears, once, and the ice takes it personally.
    clue: Thin ice, creaking
    rumour: The cooling pond's ice holds for as long as you stay cheerful.
    lie: The cooling pond is frozen to the bottom. They race ponies on it.

  - id: spite-well
    title: Dagna's Answer
    hazard: drowning
    difficulty: easy
    setting: well
    props: [bucket, pickaxe]
    text: The next tunnel starts underwater, far down a well. A dwarf called Dagna dug it a foot deeper than her brother's, to steal his water, and neither has stopped since. You can hear him through the thin clay wall.
    short: A deep well, dug out of spite. The tunnel is underwater.
    ways:
      - knack: charm
        text: Mention that hers is deeper, and he'll have it drained by lunch.
        short: her brother's pride
      - knack: dig-in
        text: One foot of clay is all that keeps her water from him.
        short: thin party wall
        find: a pick, worn with spite
    damage:
      - Her brother still drops rocks in.
      - Both siblings are still digging, and their picks come through the wall at kidney height.
    insults:
      - You must go one better than whoever spoke last.
      - Bucket on your head. Your voice booms.
    drained: The water has dropped a long way. Each blames the other.
    flooded: The flood has filled her well to the brim. Her brother is screaming.
    monster: <A monster> comes down by bucket
    second_monster: <A monster> takes the brother's side
    miss: You reach the bottom. Dagna has deepened it.
    clue: A deep well, and two rival picks
    rumour: Taunt Dagna's brother, and he'll dig the water out from under her well.
    lie: Dagna and her brother made it up, and filled in the wells.

  - id: founder-spits
    title: Hroth Spits on His Rivals
    hazard: drowning
    difficulty: easy
    setting: spout
    props: [statue, slate]
    text: A fountain ten feet deep fills the hall. The brewery's founder stands in it, in bronze, spitting for ever on the names of his rivals. His beard reaches to the far door. There's a blank slate for newcomers.
    short: A deep basin, where the bronze Founder spits on his rivals.
    ways:
      - knack: climb
        text: The beard is all bronze plaits, and slippery only near the mouth.
        short: the Founder's beard
      - knack: know
        text: Chalk up a rival, lob it outside, and he spits himself dry.
        short: blank slate for rivals
        find: a slate and chalk
    damage:
      - Now and then he spits a rivet.
      - The statue is clearing its throat, and that sounds like gravel.
    insults:
      - He got you in the eye. Keep wiping it.
      - You must spit whenever anybody's name is said.
    drained: The basin is down to seven feet. His mouth has gone dry.
    flooded: The flood has reached his chin, so now he gargles.
    monster: <A monster> shelters under the beard
    second_monster: <A monster> reads the names
    miss: The Founder gets you square in the open mouth.
    clue: A deep fountain, hawking and spitting
    rumour: The Founder's bronze beard goes right across his fountain.
    lie: The Founder's fountain ran dry when his last rival died.

  - id: two-valves
    title: Not My Valve
    hazard: drowning
    difficulty: easy
    setting: pipes
    props: [valve, spanner]
    text: The only passage onward is flooded to the roof, because a valve was left open sixty years ago. Day shift says it was night shift. Night shift says otherwise. Neither will touch it, and the rota is still pinned up.
    short: A passage, flooded because neither shift will shut the valve.
    ways:
      - knack: know
        text: By the rota, it was a bank holiday. Nobody need lose.
        short: the old rota
      - knack: heave
        text: The valve turns, against sixty years of rust and two shifts' glaring.
        short: the untouched valve
        find: a spanner nobody will claim
    damage:
      - Both shifts have thrown spanners. Some are still arriving.
      - Each shift has fenced off its half with barbed chain. The halves overlap.
    insults:
      - Whatever happens, say that it's not your job.
      - Both shifts blame you. Look guilty.
    drained: The water has dropped a foot. Both shifts deny it.
    flooded: The flood has come in too. A third shift is suspected.
    monster: <A monster> leans on the valve
    second_monster: <A monster> says it wasn't them
    miss: You sense the history of the thing, and sink.
    clue: A flooded passage, and chalked accusations
    rumour: The old rota in the flooded passage shows that neither shift did it.
    lie: Night shift finally shut that valve. The passage is dry.

  - id: honest-sweat
    title: Honest Sweat
    hazard: drowning
    difficulty: easy
    setting: waterfall
    props: [shovel, bell]
    text: The sweat of five hundred shovellers pours into a deep, salty basin, and the door is on the other side. Their tea bell hangs high overhead. Keep your mouth shut! People worked hard for that.
    short: A deep basin, fed by the sweat of five hundred shovellers.
    ways:
      - knack: float
        text: It's so salty that nobody sinks who can bear to lie back.
        short: extremely buoyant brine
      - knack: climb
        text: Reach the tea bell, and the supply stops for ten minutes.
        short: the tea bell
        find: the tea bell's clapper
    damage:
      - Salt has crusted the rim into knives.
      - Dropped shovels keep coming over the lip, edge first.
    insults:
      - You can't stop mopping your brow.
      - You've caught hard work. Shovel as you talk.
    drained: The basin is low. Upstairs, a foreman demands more effort.
    flooded: The flood has doubled it, and the shovellers are getting the credit.
    monster: <A monster> takes a shower
    second_monster: <A monster> wrings out a vest
    miss: You get a lungful of somebody else's overtime.
    clue: A deep basin that stings your eyes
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
    text: Nobody leaves this taproom without a swift half. A dwarf's half is half a barrel, lowered over your head by crane, and you drink your way to the air or drown. The pub dog looks on, thirstily.
    short: Half a barrel of ale, lowered over your head.
    ways:
      - knack: beasts
        text: The dog will get in with you. He has a problem.
        short: the pub dog
        find: a hair of the dog
      - knack: dig-in
        text: It's only nine gallons. The trick is never to start thinking.
        short: steady swallowing
    insults:
      - Everyone is your best friend. Tell them.
      - You are given the baby's beaker. Sulk.
    monster: <A monster> gets the next round
    second_monster: <A monster> wants your crisps
    miss: You stop to swallow, and the ale doesn't.
    clue: A crane, lifting a huge tankard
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
    text: The door is at the bottom of a cask of ale, which you must drink down, one toast to each ancestor. The family tree lists three hundred, mostly called <brewery-ancestor>. Their urns line the rim, looking thirsty.
    short: A cask of ale, and three hundred ancestors to toast.
    ways:
      - knack: know
        text: By the tree, half of them are the same man, remarried.
        short: the family tree
      - knack: nerve
        text: It's only polite to pour each urn its own. They fizz.
        short: the ancestors' urns
        find: an urn of gritty ancestor
    insults:
      - You must toast everything that anybody mentions.
      - Adopted by a pony ancestor. Whinny with pride.
    drained: The ale is down by about a hundred uncles.
    monster: <A monster> leads the toasts
    second_monster: <A monster> is somehow related
    miss: You skip an uncle. The cask is topped up.
    clue: A deep cask, and slurred toasts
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
    text: Far-off dwarves are singing of the Old Hole, where they came from. You never went there, but homesickness floods the only tunnel onward, neck deep. Nobody sings the cheerful high part. On a shelf stands a jar of Hole air.
    short: Neck-deep homesickness, for a hole you never saw.
    ways:
      - knack: charm
        text: Come in brightly on the descant and it turns into a polka.
        short: the vacant descant
      - knack: nerve
        text: One sniff of the jar explains why everybody left.
        short: jar of Hole air
        find: a jar of terrible air
    insults:
      - Everything was better in the Hole. Say so.
      - You can only speak in a mournful bass.
    monster: <A monster> takes the low part
    second_monster: <A monster> blows its nose
    miss: At the verse about the little bucket, you sit down and go under.
    clue: Sad singing, and rising tears
    rumour: Sing the descant to the Old Hole song and it cheers right up.
    lie: The dwarves know no sad songs. It's all gold and hammers.

  - id: proper-stairs
    title: Proper Stairs
    hazard: falling
    difficulty: easy
    setting: stairs
    props: [helmet]
    text: The way down is a steep staircase, built for dwarves. Each step is three inches deep, the roof is at your chest, and the polished handrail is by your shin. If your great flapping feet don't fit, whose fault is that?
    short: Tiny stairs, a low roof and a shin-high handrail.
    ways:
      - knack: dodge
        text: The handrail slides beautifully, for anyone who can stand on it.
        short: polished shin-high handrail
        find: a tin of brass polish
      - knack: dig-in
        text: Stand up, and you jam. Each breath out is one step down.
        short: wedging under the roof
    damage:
      - Every seventh step has its own iron lintel.
      - The roof beams are at dwarf height plus nothing, and each has a fresh dent.
    insults:
      - You duck, constantly, at nothing.
      - Strapped to the toddlers' cushion. Bounce along.
    flooded: The flood is going down the stairs as well, with much more confidence.
    monster: <A monster> wants to get past
    second_monster: <A monster> tuts on the landing
    miss: Your foot takes four steps at once, and so does your face.
    clue: Steep, tiny stairs, and a dented beam
    rumour: You can wedge yourself in the dwarves' stairs and go down by inches.
    lie: The dwarves put in big stairs for visitors last year.

  - id: pony-lane
    title: After the Ponies
    hazard: falling
    difficulty: easy
    setting: litter
    props: [horseshoe, pony]
    tags: [sewage]
    text: This steep cobbled passage is slick with dung, all the way down to the door. Eighty pit ponies have just knocked off along it. In places it's knee deep. One last pony is still to go, in both senses.
    short: Cobbles recently vacated by eighty relaxed ponies.
    ways:
      - knack: beasts
        text: The last pony will tow you by the tail. She isn't finished.
        short: one last pony
        find: a lucky horseshoe, unwashed
      - knack: nerve
        text: Nobody has ever slipped in the knee-deep part.
        short: the deep parts
    damage:
      - Cast horseshoes lie about with the nails in.
      - The stalls on both sides are occupied, by ponies that kick at a skidding noise.
    insults:
      - Something is on your boot. Keep scraping.
      - Gardeners follow you, hoping. Shoo them.
    flooded: The flood has been through, and spread it more evenly.
    monster: <A monster> follows with a shovel
    second_monster: <A monster> is collecting for roses
    miss: One heel goes, and you travel some way on the rest.
    clue: A slippery slope, steaming
    rumour: In Pony Lane, go where it's deepest. You can't slip there.
    lie: The pit ponies are house-trained, and their lane is spotless.

  - id: stave-bender
    title: Green Oak
    hazard: falling
    difficulty: easy
    setting: plank
    props: [plank, saw]
    text: The only bridge over the sawpit is a giant oak plank, fresh from the steam box. Clamps and an anvil lie nearby. The plank knows that it's going to be a barrel, and is starting to curl.
    short: A plank across the sawpit, starting to curl.
    ways:
      - knack: tinker
        text: Clamped at both ends, it sulks into a humpback bridge.
        short: cooper's clamps
        find: a big iron clamp
      - knack: heave
        text: With an anvil on its chest, it agrees to be a plank.
        short: cooper's anvil
    damage:
      - The saw is still in the pit.
      - The plank keeps springing straight, with a smack heard in the stables.
    insults:
      - Bow-legged. A pig could run through.
      - Steamed and bent. You curve to one side.
    flooded: The flood has soaked the plank, and it's curling faster.
    monster: <A monster> weighs down one end
    second_monster: <A monster> sits in the steam box
    miss: The oak remembers its calling and tips you off.
    clue: Hot oak, groaning over a pit
    rumour: Clamp both ends of the sawpit stave and it makes a bridge.
    lie: The plank over the sawpit is seasoned oak and dead flat.

  - id: lunch-tins
    title: Lunch Tins of the Fallen
    hazard: falling
    difficulty: easy
    setting: pile
    props: [lunch tin, cat]
    text: The door is at the top of a teetering heap of lunch tins. No dwarf touches another's lunch, even after the funeral. Some layers are rock cake, and some are soup. The works cat lives inside, and is enormous.
    short: The heaped, teetering lunch tins of the dead.
    ways:
      - knack: climb
        text: The rock-cake years are solid. Keep off the soup dynasty.
        short: the rock-cake years
        find: a rock cake, centuries old
      - knack: beasts
        text: The cat has a tunnel, and it's as wide as she is.
        short: enormous works cat
    damage:
      - The sandwiches have hardened to axe heads.
      - The older tins are under pressure, and loaded with pickled eggs.
    insults:
      - You smell of very old egg. Apologise.
      - Your foot is stuck in a tin. Clank.
    flooded: The flood has got into the heap, and woken the soup.
    monster: <A monster> sniffs at the lids
    second_monster: <A monster> has brought its own
    miss: A flask rolls, and you come down with two dynasties.
    clue: A tall heap, and very old egg
    rumour: The works cat has a tunnel through the dead dwarves' lunch tins.
    lie: The old lunch tins are rusted together, firm as a hill.

  - id: trusty-hatch
    title: Never Needed Oiling
    hazard: falling
    difficulty: easy
    setting: trapdoor
    props: [hinge, sack]
    text: The whole floor between you and the door is one trapdoor, over a cellar. Its hinges are so fine that a breath opens it. The maker's family come on Sundays to admire it, and forbid sandwiches, for fear of crumbs.
    short: A hatch so well made that a breath opens it.
    ways:
      - knack: tinker
        text: One crumb in the hinge would seize it, and break their hearts.
        short: a crumb of grit
        find: a can of perfect oil
      - knack: float
        text: It answers only to breath. Don't have any for forty feet.
        short: not breathing
    damage:
      - A hook swings down to help sacks along.
      - The trapdoor closes just as beautifully, and has a small heap of fingertips to prove it.
    insults:
      - You daren't breathe out. Whisper inwards.
      - Your knees squeak. The family are appalled.
    flooded: The flood has been through. It opened for every drop, beautifully.
    monster: <A monster> admires the hinges
    second_monster: <A monster> is drawing a breath
    miss: There is no sound at all. That is craftsmanship.
    clue: A trapdoor, and "Go on, blow"
    rumour: Hold your breath and the malt loft hatch stays shut.
    lie: The malt loft hatch has rusted shut. Stamp all you like.

  - id: half-ladder
    title: Divided Equally
    hazard: falling
    difficulty: easy
    setting: ladder
    props: [ladder, scroll]
    text: The ladder up to the next floor has lost half its rungs. A dwarf left it to his two sons, and the elder took his share and moved away. The younger is here, selling the rest. The will forgot the uprights.
    short: What remains of an inherited ladder.
    ways:
      - knack: climb
        text: Nobody inherited the uprights. They are all splinters, but free.
        short: the unclaimed uprights
      - knack: charm
        text: He'll put rungs back for anyone who seems to be buying.
        short: posing as a buyer
        find: one rung, with a receipt
    damage:
      - The elder left his nails sticking out.
      - The younger has set mousetraps on his share, built to dwarven standards.
    insults:
      - Splinters in both palms. Hold things with your wrists.
      - You leave out every other word.
    flooded: The flood has left it slimy. The son says that's varnish.
    monster: <A monster> claims the third rung
    second_monster: <A monster> contests the will
    miss: You put your weight on the elder son's share.
    clue: A ladder with rungs missing
    rumour: The dwarf puts his ladder's rungs back if you look like buying.
    lie: Borri's sons have put their father's ladder back together.

  - id: helmets
    title: Standing on Ceremony
    hazard: falling
    difficulty: easy
    setting: pedestals
    props: [helmet]
    text: The only way over this deep gully is on the slippery helmets of seven stone foremen. Each holds out a stone clipboard. They were buried upright to keep an eye on things, and still dread a visit from the owner.
    short: A gully, crossed by seven stone foremen's polished helmets.
    ways:
      - knack: climb
        text: The clipboards stick out like steps. Your name is on three.
        short: stone clipboards
        find: a stone clipboard
      - knack: charm
        text: Announce an inspection and they close ranks, shoulder to shoulder.
        short: announcing the owner
    damage:
      - Four of the helmets have spikes.
      - The spikes are set for dwarven strides, which puts them at your ankles.
    insults:
      - You tut at everything, like a foreman.
      - You're on report. Ask permission for everything.
    flooded: The flood has given the helmets an extra polish.
    monster: <A monster> squats on foreman four
    second_monster: <A monster> polishes number six
    miss: Foreman five was bald, and was buried bareheaded.
    clue: A gully, and slippery stone helmets
    rumour: Shout that the owner's coming, and the stone foremen close ranks.
    lie: The foremen's tombs have flat tops, for walking on.

  - id: long-beard
    title: Ulf Is Still on Shift
    hazard: falling
    difficulty: easy
    setting: tightrope
    props: [beard, book]
    text: The only way over the loading pit is a dwarf's beard, stretched tight, with swallows nesting under it. His name is Ulf. He caught it in the far door years ago, and is pretending to read a book about gravel.
    short: Ulf's trapped beard, taut across a pit. Don't mention it.
    ways:
      - knack: know
        text: He keeps perfectly still for as long as someone discusses gravel.
        short: Ulf's book on gravel
        find: a heavy book about gravel
      - knack: beasts
        text: Swallows scatter just before each twitch. They're never wrong.
        short: nesting swallows
    damage:
      - Ulf plaits his beard with fish hooks, against thieves.
      - Ulf is about to sneeze, and the beard is strung with iron beads.
    insults:
      - Whatever goes wrong, insist that you meant it.
      - You've become interested in gravel. Share this.
    flooded: The flood has soaked the beard. Ulf says he was going to wash it.
    monster: <A monster> plucks the plait
    second_monster: <A monster> almost mentions it
    miss: Ulf turns a page, and the whole beard swings.
    clue: A beard, stretched over a pit
    rumour: Get Ulf on to gravel, and his beard stays steady for hours.
    lie: Ulf would be grateful if you offered to cut him free.

  - id: husk-chute
    title: Down with the Chaff
    hazard: falling
    difficulty: easy
    setting: slide
    props: [sack, music]
    text: 'The way down is a steep chute, beside a heap of soft sacks. The safety notice is a song: "Down she goes and mind the bend, she''s open at the other end!" Verse two is in runes.'
    short: A husk chute with a bend, open at the other end.
    ways:
      - knack: know
        text: Verse two says which way to lean. It rhymes with "bereft".
        short: verse two, in runes
      - knack: heave
        text: Forty sacks, sent first, make something to arrive in.
        short: sacks of chaff
        find: a plump sack of chaff
    damage:
      - Every rivet stands proud, like its maker.
      - The chute was cut for narrower shoulders, and has an edge like a plane.
    insults:
      - Husks down your back. Scratch.
      - You must make everything rhyme, all the time.
    flooded: The flood has made it a water slide. There's no verse for that.
    monster: <A monster> blocks the bend
    second_monster: <A monster> sings the chorus
    miss: You do not mind the bend.
    clue: A steep chute, and a cheerful song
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
    text: This floor tips and lurches all the way to the door. The masons laid it after a feast, and it's only level if you have drunk what they drank. They have left the jug, their bar bill and their spirit level.
    short: A floor that is level only to the drunk.
    ways:
      - knack: know
        text: The bar bill gives the exact dose, including the pickled egg.
        short: the masons' bar bill
      - knack: tinker
        text: Refilled from the jug, the spirit level points out a path.
        short: drunken spirit level
        find: a drunken spirit level
    insults:
      - You stand at a slant, and blame the room.
      - You tell your troubles to the nearest pillar.
    flooded: The flood has been through, and is lying in a heap by the wall.
    monster: <A monster> lurches in step
    second_monster: <A monster> holds up the wall
    miss: You are one pint short, and the floor rears up.
    clue: A floor that tips and lurches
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
    text: The door opens for whoever drinks nine ales on the taster's stool without falling off. The stool has one leg. The floor is soft clay, and an earlier candidate has left a very absorbent false beard.
    short: Nine ales, and a stool with one leg.
    ways:
      - knack: dig-in
        text: Screwed a foot into the clay, one leg is plenty.
        short: soft clay floor
      - knack: dodge
        text: A slight miss with each glass, and the beard drinks it.
        short: absorbent false beard
        find: a very absorbent false beard
    insults:
      - You detect a hint of plums in everything.
      - Felled by the rinsing water. Act tough about it.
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
    text: 'Two clans fell out in this hall over <brewery-grudge>, and it split the floor. The quarrel is catching: reach the far door without taking sides, or you''ll fall out too. There''s a bowl of very sticky toffee, and an innocent goat.'
    short: An ancient, live grudge. Somebody clearly had a point.
    ways:
      - knack: dig-in
        text: Nobody chewing the toffee can say anything for an hour.
        short: jaw-locking toffee
        find: a slab of jaw-locking toffee
      - knack: beasts
        text: Everyone could agree that it was the goat. It won't mind.
        short: blameable goat
    damage:
      - Throwing axes are provided, on both sides.
      - By custom, every point is made with the forehead. Even agreeing takes two blows.
    insults:
      - Begin everything with "To be fair".
      - Keep bringing up that thing from Tuesday.
    monster: <A monster> holds the coats
    second_monster: <A monster> is stirring it
    miss: You say "to be fair", and the crack runs between you.
    clue: A cracked floor, and a catching quarrel
    rumour: In the cracked hall, blame the goat and you'll all stay friends.
    lie: The old clan quarrel is easily settled. Just say who was right.

  - id: own-weight
    title: Pull Your Weight
    hazard: falling
    difficulty: easy
    setting: dangling
    props: [bucket, pony]
    text: The way down is a bucket on a pulley, and you hold your own rope. No passengers here! Far below is a shallow tank of slops. The pony who used to do the holding is on her break.
    short: A bucket on a pulley. You hold your own rope.
    ways:
      - knack: beasts
        text: The pony takes the rope for a mint, until the mint's gone.
        short: off-duty pony
        find: a bag of strong mints
      - knack: float
        text: The slops are deep enough for a really flat belly-flop.
        short: tank of slops
    damage:
      - The counterweight is a bag of chisels.
      - The counterweight comes up the same shaft, and it's a bag of anvil offcuts.
    insults:
      - Rope burns. Blow on your hands.
      - Your arms have stretched. Let them dangle.
    flooded: The flood has wet the rope. The pony has extended her break.
    monster: <A monster> jiggles the pulley
    second_monster: <A monster> wants the bucket next
    miss: Your nose itches, at the worst moment, and you see to it.
    clue: A drop, and a squeaking pulley
    rumour: The pony at the grain hoist will lower you for a mint.
    lie: There's a lad at the grain hoist to let you down gently.
