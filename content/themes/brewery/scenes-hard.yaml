scenes:
  - id: yeast-nursery
    title: Feeding Time
    hazard: drowning
    difficulty: difficult
    setting: quicksand
    liquid: white
    props: [cradle, sugar bowl]
    text: A deep pit of young yeast lies across the path, thick as porridge. It is glad to see everybody, and rises to be picked up. The sugar is kept by the far door. It is well past its bedtime.
    short: A deep pit of thick, warm, affectionate young yeast.
    ways:
      - knack: charm
        text: One lullaby and it sinks to the ankles, snoring.
        short: a lullaby
      - knack: float
        text: Point out the sugar, lie back, and go with the rush.
        short: its rush for sugar
        find: a pocketful of sugar lumps
    damage:
      - The yeast is teething.
      - The yeast gets into boots and doubles. Some of these boots have burst.
    insults:
      - You are slowly rising. Puff out your cheeks.
      - A blob calls you Mummy. Rock it.
    drained: Half the yeast has gone. The rest is extra clingy.
    flooded: The flood has woken it right up, and it wants to play boats.
    dropped: <load> has landed in the pit, and the yeast is busy cuddling it.
    monster: <A monster> wallows in the froth
    second_monster: <A monster> is being cuddled
    miss: The yeast hugs your face and will not be put down.
    clue: A deep, warm pit, burping
    rumour: Sing the young yeast a lullaby and it goes right down.
    lie: Take sugar for the young yeast and it will let you by.

  - id: captive-river
    title: River, Broken to Harness
    hazard: drowning
    difficulty: difficult
    setting: rapids
    props: [waterwheel, chain]
    text: A furious river rages between you and the door. A king put it in a stone collar, fastened with one pin, and made it turn mill wheels. It has hated kings ever since, and has never had anyone on its side.
    short: A raging, collared river that hates its job.
    ways:
      - knack: heave
        text: Draw the pin, and it leaves without working its notice.
        short: the collar's pin
        find: an iron pin, arm long
      - knack: charm
        text: It goes quite calm to hear kings spoken ill of.
        short: abusing the monarchy
    damage:
      - The river has been saving boulders for the purpose.
      - The river drags everything through the wheel, to see how they like it.
    insults:
      - You babble. Don't pause between words.
      - The river took your trousers as back pay.
    drained: The river is on short hours, and has more time to brood.
    flooded: The flood has joined it, in sympathy.
    dropped: <load> has jammed the wheel. The river stops to gloat.
    monster: <A monster> rides the millrace
    second_monster: <A monster> treads the wheel
    miss: The river takes you for a king and settles up.
    clue: A river, snarling in chains
    rumour: Curse the king at the millrace and the river goes easy.
    lie: The millrace was tamed long ago. Children paddle in it.

  - id: mash-rakes
    title: Round She Goes
    hazard: drowning
    difficulty: difficult
    setting: whirlpool
    liquid: brown
    props: [rake, songbook]
    tags: [alcohol]
    text: 'A whirlpool of hot mash fills this vat, and the door is opposite. A great stirring arm sweeps round, in time to the work song: "What won''t stir will make a splash!" Nobody is guarding the songbook.'
    short: Hot ale mash, spinning in time to a song.
    ways:
      - knack: know
        text: Number ninety in the songbook is a dirge, with long rests.
        short: the unguarded songbook
        find: a book of dwarven dirges
      - knack: dodge
        text: The arm passes both doors, and doesn't stop at either.
        short: the stirring arm
    damage:
      - Iron rakes come round on the beat.
      - The last chorus goes double time, and the rakes could comb a fleece off whole.
    insults:
      - You stir the air whenever you talk.
      - You are half a beat behind everybody.
    drained: The mash is lower and thicker, and the song has gone down an octave.
    flooded: The flood has thinned the mash, and the song has sped up.
    dropped: <load> has gone in the mash, and slowed it to a waltz.
    monster: <A monster> circles with the rakes
    second_monster: <A monster> is a beat behind
    miss: The chorus comes early, and you are stirred in.
    clue: Hot porridge, whirling to a song
    rumour: Turn the mash tun's songbook to the dirge and it hardly moves.
    lie: The mash tun stands still whenever they're singing.

  - id: pitch-lining
    title: Hot Pitch, Coming Through
    hazard: drowning
    difficulty: difficult
    setting: barrel
    liquid: black
    props: [barrel, brush]
    text: You are inside a huge rolling cask, and a wave of warm tar is coming round. The exit is the bunghole. The roof is tacky enough to crawl on, and somebody has dropped the chock that stops it all.
    short: A rolling cask, with a surge of warm, gluey tar.
    ways:
      - knack: climb
        text: The roof holds hands and knees, and most of their skin.
        short: tacky roof
        find: a ball of sticky tar
      - knack: tinker
        text: Posted through the bunghole, the chock stops everything with a jerk.
        short: dropped chock
    damage:
      - A scouring chain is tumbling in here too.
      - The coopers are standing by to get it off you, with chisels.
    insults:
      - Your arms are tarred to your sides.
      - Tarred, then feathered. Cluck.
    drained: Half the tar has run out. You'll get just the one coat.
    flooded: The flood has set the cask bobbing, as well as rolling.
    dropped: <load> has landed against the cask, and it's hardly turning.
    monster: <A monster> is getting evenly coated
    second_monster: <A monster> is stuck overhead
    miss: The cask rolls, and the floor comes down over your head.
    clue: Hot tar, and a slow rumble
    rumour: Inside the pitch cask, you can crawl along the roof.
    lie: The pitch in the great cask set hard last week.

  - id: pump-stops
    title: When the Pump Stops
    hazard: drowning
    difficulty: difficult
    setting: flood
    liquid: black
    props: [pump, bench]
    text: The mine pump has stopped, for the first time in six hundred years. Black water is filling the canteen, benches and all, and the stairs are at the far end. The pump has one dent, shaped like a boot.
    short: The mine pump has stopped, and the canteen is filling.
    ways:
      - knack: tinker
        text: A kick in the dent has always done it. Angle matters.
        short: boot-shaped dent
        find: a steel-capped boot
      - knack: float
        text: The benches float, with the dinner still laid.
        short: floating benches
    damage:
      - Pit props shoot up like harpoons.
      - The flood has been through the tool store, and brings four hundred picks.
    insults:
      - You kick things to make them work. People too.
      - Rescued by the canary. Keep thanking it.
    drained: The water is rising more slowly. Some dwarves have gone back for pudding.
    flooded: The flood has arrived too, and brought its own benches.
    dropped: <load> has landed on the pump, which gave a hopeful cough.
    monster: <A monster> comes with the water
    second_monster: <A monster> is bailing, with a mug
    miss: You follow the lamp, and it is sinking too.
    clue: A stopped pump, and rising water
    rumour: The old mine pump starts again if you kick the dent.
    lie: The mine pump has run six centuries and will run six more.

  - id: bran-mash
    title: Supper for Eighty Ponies
    hazard: drowning
    difficulty: difficult
    setting: vat
    liquid: brown
    props: [carrot, cauldron]
    text: A deep cauldron of hot bran and treacle blocks the door, with carrots in it like canoes. Eighty hungry ponies stand round the rim. They eat better than the king, and won't start until somebody says grace.
    short: The ponies' deep cauldron of hot bran and treacle.
    ways:
      - knack: beasts
        text: Whinny grace, and it's empty in a minute. Keep still.
        short: eighty hungry ponies
      - knack: float
        text: A carrot takes two, paddling, and gets shorter near the edge.
        short: canoe-sized carrots
        find: a carrot like a club
    damage:
      - The carrots are chopped in the pot, by machinery.
      - Eighty sets of teeth line the rim, and fingers are much like carrots.
    insults:
      - Treacle in your teeth. Chew like a horse.
      - A pony tasted you and spat. Take it personally.
    drained: Half the supper has gone. Eighty long faces turn to you.
    flooded: The flood has turned it to soup. The ponies did not order soup.
    dropped: <load> has landed in the middle, as a garnish.
    monster: <A monster> guards the carrots
    second_monster: <A monster> has tucked in a napkin
    miss: The bran closes over you with a contented plop.
    clue: A deep cauldron, and impatient hooves
    rumour: Say grace at the ponies' cauldron and they'll empty it for you.
    lie: The ponies get a handful of dry oats and no more.

  - id: head-of-foam
    title: A Good Head on It
    hazard: drowning
    difficulty: difficult
    setting: wave
    liquid: white
    props: [lid, sausage]
    tags: [alcohol]
    text: A vat has burst, and a wall of ale foam is roaring down the tunnel that you need. It's too thin to swim and too thick to breathe. The vat's lid has landed here, on somebody's extremely greasy sausages.
    short: A tunnel-high wave of ale foam.
    ways:
      - knack: heave
        text: The lid fits the tunnel, and would push like a snowplough.
        short: the vat's lid
      - knack: know
        text: Grease kills a head. Any barman would lead with a sausage.
        short: greasy sausages
        find: a string of greasy sausages
    damage:
      - The lid is in there somewhere, still travelling.
      - Bolts the size of turnips are coming through it, unseen.
    insults:
      - You froth when you speak.
      - Foam beard. You think that you're somebody's grandfather.
    drained: The ale has run out from under it. It's all head.
    flooded: The flood has shaken it up.
    dropped: <load> has wedged in the tunnel, and is taking the top off.
    monster: <A monster> bursts from the froth
    second_monster: <A monster> wears a foam beard
    miss: You breathe in, and it goes on expanding.
    clue: A bang, then a wave of foam
    rumour: Hold out a greasy sausage and the wave of foam collapses.
    lie: Foam is all air. You can breathe it quite happily.

  - id: pay-day
    title: Every Dwarf a Fair Share
    hazard: drowning
    difficulty: difficult
    setting: hoard
    habitat: dry
    liquid: gold
    props: [coin, scales]
    figurative: greed
    text: The door is beyond a deep, sliding heap of gold, and greed will sink you in it. You may keep as much as your neighbour, who has slightly more. There's a half-dug drain underneath, and a tax form.
    short: A sliding heap of gold. Your neighbour has slightly more.
    ways:
      - knack: know
        text: One look at the tax form and nobody wants any.
        short: the tax form
        find: a terrifying tax form
      - knack: dig-in
        text: The drain is nearly through, and too tight for full pockets.
        short: half-dug drain
    damage:
      - Three hundred picks point up from underneath.
      - The coins are new-milled and sharp, and have a way of getting under eyelids.
    insults:
      - Your cheeks are full of coins. Deny it.
      - You keep checking what everyone else has got.
    monster: <A monster> sprawls on the takings
    second_monster: <A monster> is counting yours
    miss: You draw level at last, about a yard under.
    clue: Deep gold, and a greedy feeling
    rumour: Read the tax form at the coin seam. It cures you.
    lie: There's plenty for all in the coin seam, and no harm in taking it.

  - id: man-engine
    title: Cage Going Down
    hazard: falling
    difficulty: difficult
    setting: dangling
    props: [cage]
    text: The way down is a tiny cage, on a frayed rope, over a very deep shaft. The rope was made by the brakeman's grandmother, and he won't hear of changing it. Her knitting bag still hangs there.
    short: A tiny cage, on a rope of sentimental value.
    ways:
      - knack: dig-in
        text: Folded inside, you'd survive anything. Unfolding is done with bars.
        short: folding into the cage
      - knack: tinker
        text: He could hardly object to a darn in Grandmother's own wool.
        short: Grandmother's knitting bag
        find: a ball of Grandmother's wool
    damage:
      - The shaft fits the cage exactly.
      - The cage stops by hitting the previous cage. There is a pile of them.
    insults:
      - You haven't quite unfolded. Elbows in.
      - Your scream sounds like the dinner hooter. Demonstrate.
    flooded: The flood has soaked the rope, which says "dry clean only".
    dropped: <load> has stuck in the shaft, so there's only half as far to fall.
    monster: <A monster> rides on top
    second_monster: <A monster> hangs on underneath
    miss: Another strand of the family heirloom lets go.
    clue: A deep shaft, and a frayed rope
    rumour: The brakeman lets you mend the cage rope with his grandmother's wool.
    lie: They put a new rope on the cage every spring.

  - id: feud-bridge
    title: Meeting in the Middle
    hazard: falling
    difficulty: difficult
    setting: bridge
    props: [banner, signpost]
    text: The only bridge over this gorge is in two halves, which miss by yards. Rival clans built from each side, and neither would ask how high. Long, rude banners dangle in the gap. Both gangs are still here, with stone to spare.
    short: Two halves of a bridge that miss, over a gorge.
    ways:
      - knack: climb
        text: The longest insult reaches from one half to the other.
        short: dangling rude banners
        find: a very long, rude banner
      - knack: charm
        text: Tell each gang the other's gaining. They'll build until they collide.
        short: both clans' vanity
    damage:
      - Each clan has spiked its end against the other.
      - Each clan's catapult fires at whatever comes from the other side. You qualify for both.
    insults:
      - Wrapped in a banner. Read yourself out.
      - You reach for things and miss, by a foot.
    flooded: The flood has washed both halves. Each clan says the other's needed it.
    dropped: <load> has lodged between the halves. It is the first thing they've shared.
    monster: <A monster> holds the western half
    second_monster: <A monster> holds the eastern half
    miss: You aim for where a sensible bridge would be.
    clue: A gorge, and half a bridge
    rumour: Tell each clan at the gorge that the other's gaining.
    lie: The clans finished the gorge bridge and shook hands on it.

  - id: ore-tub
    title: Brakes Are for Elves
    hazard: falling
    difficulty: difficult
    setting: slide
    props: [hen]
    text: The way down is a wagon with no brakes, on rails that corkscrew through twelve floors. Its sides come up to your shins. There's a shovel aboard, and six hens, who do this every day and never spill.
    short: A brakeless wagon, on twelve levels of corkscrew.
    ways:
      - knack: beasts
        text: Those hens lean before each bend. Be a seventh hen.
        short: six commuting hens
        find: a hen with perfect balance
      - knack: heave
        text: The shovel, rammed against a wheel, is a brake. Expect booing.
        short: shovel as brake
    damage:
      - The tunnels clear a dwarf's helmet by an inch.
      - The wagon unloads by hitting a buffer, in front of a sorting grating.
    insults:
      - Your face has stuck, mid-scream.
      - You bob your head like a hen.
    flooded: The flood has greased the rails. One of the hens has got off.
    dropped: <load> has landed in the wagon, and is something to hold on to.
    monster: <A monster> has the wagon behind
    second_monster: <A monster> is pushing
    miss: The wagon turns left. You have no such plans.
    clue: Steep rails, and a distant "wheee"
    rumour: Lean when the hens lean, and you'll stay in the malt wagon.
    lie: There's a brake under the seat of every malt wagon.

  - id: generous-ledge
    title: A Generous Ledge
    hazard: falling
    difficulty: difficult
    setting: ledge
    props: [lantern, pickaxe]
    text: The path is a ledge, high on a quarry wall, six whole inches wide and roofed at four feet. Luxury! Only your top half need hang over the drop. There are lamp brackets, and a seam of rock as soft as cheese.
    short: A high quarry ledge, with no room for your top half.
    ways:
      - knack: climb
        text: The brackets go hand over hand, and the lamps are lit.
        short: lamp brackets
        find: a miner's lamp
      - knack: dig-in
        text: The soft seam is at head height. Bring your own groove.
        short: seam of soft rock
    damage:
      - Splinters of slate stick out at tooth level.
      - Blasting is at noon, and this is today's wall.
    insults:
      - You can only move sideways.
      - Your backside is on the new maps. Hide it.
    flooded: The flood has washed away two of the inches.
    dropped: <load> has lodged against the ledge, and makes a lay-by.
    monster: <A monster> comes the other way
    second_monster: <A monster> wants to overtake
    miss: Your top half sets off alone, and the rest follows.
    clue: A narrow ledge, over a quarry
    rumour: There's a soft seam along the quarry path. Scrape yourself some headroom.
    lie: The quarry path is wide enough for two ponies abreast.

  - id: hop-bines
    title: Hops Grown in the Dark
    hazard: falling
    difficulty: difficult
    setting: swing
    props: [vine, bat]
    text: To cross this bottomless cavern you must swing on hop vines, which hang from the roof. The ripe ones smell lovely, and come away in the hand. The rest stink. The picking is done by bats, in little harnesses.
    short: Hanging hops over a deep cavern. Ripe ones come away.
    ways:
      - knack: nerve
        text: Sound stems smell of feet. Hug the worst one you can find.
        short: stinking unripe stems
        find: a length of stinking vine
      - knack: beasts
        text: Thirty picking bats will lift anything that looks like a hop.
        short: harnessed picking bats
    damage:
      - Last year's poles stand below, sharpened for planting.
      - The stems are barbed like saws, and sixty feet is a lot of saw.
    insults:
      - You sneeze like a kitten.
      - Every brave word comes out as a yodel.
    flooded: The flood has watered the hops, and a lot more are ripe.
    dropped: <load> is tangled in the vines, halfway over, and makes a perch.
    monster: <A monster> dangles among the hops
    second_monster: <A monster> is ripening nicely
    miss: You pick one, at the top of your swing.
    clue: Vines, hanging over a long drop
    rumour: The cave hops that stink will hold you. The sweet ones won't.
    lie: The ripest hop stems are the strongest. Go for those.

  - id: pony-wheel
    tags: [animal-harm]
    title: Old Bess Stops for No One
    hazard: falling
    difficulty: difficult
    setting: gears
    props: [cog, pony]
    text: You must climb down a shaft through four storeys of turning cogs, each with one tooth missing. An old blind pony drives them all. She has walked for thirty years, and nobody has thought to say "Whoa".
    short: Four storeys of turning cogs, driven by one pony.
    ways:
      - knack: beasts
        text: She has been waiting all her life for a kind "Whoa".
        short: saying "Whoa" kindly
      - knack: dodge
        text: The missing teeth line up once a minute, like a lift.
        short: missing teeth
        find: a cog's missing tooth
    damage:
      - The cogs are greased with whatever gets caught.
      - Every wheel takes a pinch of what passes. The little fast ones take the most.
    insults:
      - You turn in little clicks, like a cog.
      - Rated at one-ninetieth of a pony. Pant.
    flooded: The flood has startled the pony into a trot.
    dropped: <load> has jammed the top cog. The pony is leaning on it, gratefully.
    monster: <A monster> dangles a carrot
    second_monster: <A monster> rides the big wheel
    miss: Far above, a bucket rattles, and every wheel doubles its pace.
    clue: Turning cogs, down a shaft
    rumour: Nobody's ever tried saying "Whoa" to the pony that drives the cogs.
    lie: The old pony's retired, and the cogs have stopped.

  - id: kiln-flue
    tags: [confinement]
    title: Up the Malt Chimney
    hazard: falling
    difficulty: difficult
    setting: ladder
    props: [brush, sack]
    text: The way on is up a tall chimney, by two hundred greasy rungs. The draught would lift a calf, and has. Empty sacks flap on a nail, beside a sweep's brush with forty screw-on rods.
    short: A tall, greasy chimney with a howling updraught.
    ways:
      - knack: float
        text: Hold a sack open overhead, and follow the calf.
        short: sack in the updraught
      - knack: tinker
        text: Sit on the brush while friends screw on more rods.
        short: sweep's brush and rods
        find: a bundle of sweep's rods
    damage:
      - Loose bricks rattle down, against the draught.
      - The iron damper slams every ten rungs, on a schedule that ignores fingers.
    insults:
      - You cough soot on every long word.
      - Smoked like a kipper. Lie flat when possible.
    flooded: The flood has come down the chimney. The soot is now a paste.
    dropped: <load> has stuck halfway up the flue, like a festive visitor.
    monster: <A monster> blocks the flue
    second_monster: <A monster> is coming down, sooty
    miss: You come back down with the soot, and in much the same way.
    clue: A tall chimney, hooting with wind
    rumour: An open sack will carry you up the kiln chimney.
    lie: The kiln chimney has a lift in it, for the sweep.

  - id: heave-ho
    title: On the Word "Ho"
    hazard: falling
    difficulty: difficult
    setting: seesaw
    props: [anvil]
    text: 'The only way over this ravine is by seesaw: you stand on one end, and an anvil is dropped on the other. A chart gives the proper weights. Regulars fly head first, without flinching. Bridges are for people with all day.'
    short: A ravine, crossed by seesaw and dropped anvil.
    ways:
      - knack: know
        text: By the chart, you are light by eleven dwarven pies.
        short: the weight chart
        find: a dwarven pie, for ballast
      - knack: nerve
        text: Arms in, head first, like a nail. It's flapping that kills.
        short: flying like a dwarf
    damage:
      - The anvil tends to come across too.
      - The far wall is padded, with smaller rocks.
    insults:
      - You flap when nervous. You are nervous.
      - You jump whenever anybody says "oh".
    flooded: The flood has waterlogged the seesaw. The chart says to add a pie.
    dropped: <load> has fallen in the ravine, and sticks up about halfway.
    monster: <A monster> steadies the anvil
    second_monster: <A monster> shouts "Ho" early
    miss: You go much higher than a dwarf, and less far.
    clue: A ravine, a clang, a receding oath
    rumour: The chart by the ravine seesaw says what ballast you need.
    lie: The ravine seesaw adjusts itself to any weight.

  - id: winter-store
    title: Against a Hard Winter
    hazard: drowning
    difficulty: awesome
    setting: silo
    liquid: gold
    props: [horn, pheasant]
    text: You must cross a mountain of loose grain, which is pouring away through hatches below and sucking everything down. It was stored for a siege, and the siege horn hangs here. Fat pheasants stroll on top, unable to believe their luck.
    short: A whole mountain of malt, pouring away beneath you.
    ways:
      - knack: beasts
        text: A pheasant under each arm, startled, is nearly flight.
        short: fat pheasants
        find: a fat, easily startled pheasant
      - knack: float
        text: One enormous breath through the siege horn shuts every hatch.
        short: the siege horn
    damage:
      - The deep grain has been pressed into flint.
      - The grain is heavy enough to crack ribs, and an auger is waiting for the pieces.
    insults:
      - Grain runs from your sleeves. Keep catching it.
      - Listed as "foreign matter". Introduce yourself so.
    flooded: The flood has swollen the grain. It's a mountain of porridge now.
    dropped: <load> has been sucked into the biggest hatch, and nearly plugs it.
    monster: <A monster> surfs the grain
    second_monster: <A monster> is stocktaking
    miss: You breathe out, and the malt takes up the room.
    clue: A vast hiss of sinking grain
    rumour: Blow the siege horn in the malt mountain and the hatches shut.
    lie: The siege malt is packed hard as a road.

  - id: black-stout
    title: Miner's Breakfast
    hazard: drowning
    difficulty: awesome
    setting: quicksand
    liquid: black
    props: [pickaxe, cart]
    tags: [alcohol]
    text: An acre of hot stout lies between you and the door, thick as tar, under a yard of stiff froth. Several carts are slowly sinking in it. It has been boiling down for centuries, and is served with a pick.
    short: An acre of hot stout, thick as tar.
    ways:
      - knack: dig-in
        text: The froth can be tunnelled like snow. Use the serving pick.
        short: yard-thick froth
        find: a slice of stout
      - knack: dodge
        text: Each cart has one more jump left in it.
        short: sinking carts
    damage:
      - The stout has iron in it. Whole girders.
      - Each bursting bubble throws slabs of crust, and one in three is load-bearing.
    insults:
      - Full of stout. Move like a wardrobe.
      - So full of iron that you clang.
    drained: The thinner part has drained off. This is the body.
    flooded: The flood is lying on top, unable to get in.
    dropped: <load> has landed in the stout, and will take a week to sink.
    monster: <A monster> ploughs through the crust
    second_monster: <A monster> has come for a slice
    miss: It takes you in like a mammoth, for later ages to admire.
    clue: Deep black tar, with froth on
    rumour: You can tunnel through the head on the old stout.
    lie: The old stout is so thick that nothing can sink in it.

  - id: wrong-wall
    title: One More Swing, Lads
    hazard: drowning
    difficulty: awesome
    setting: wave
    props: [whale, pickaxe]
    text: The sea is roaring down the only tunnel onward, with a puzzled whale in front. One overworked prop holds up the roof. Gorm the miner said there was a foot of rock between here and the ocean. He was out by a foot.
    short: The mine has struck the sea. Here it all comes.
    ways:
      - knack: beasts
        text: The whale, backed up gently, is the size of the hole.
        short: puzzled whale
      - knack: heave
        text: Knock out the prop and the roof makes a dam. Somewhere.
        short: overworked pit prop
        find: a sturdy pit prop
    damage:
      - Gorm's pick is at the front of the wave.
      - The sea brings a reef, a wreck and the rest of the wall, in order.
    insults:
      - A flatfish is on your face. Talk round it.
      - Gorm says that you leaned on it. Protest.
    drained: The tide has gone out a bit. Gorm says he allowed for that.
    flooded: The flood is coming from the other direction. Gorm is checking his sums.
    dropped: <load> has landed in the breach. Gorm says that was the plan.
    monster: <A monster> rides the breaker
    second_monster: <A monster> is checking Gorm's sums
    miss: The tunnel fills like a bottle, with you as the message.
    clue: The sea, roaring in a tunnel
    rumour: There's a whale in Gorm's tunnel that would just plug the hole.
    lie: Gorm has measured twice, and the sea is miles off.

  - id: malt-extract
    title: Good for You
    hazard: drowning
    difficulty: awesome
    setting: whirlpool
    liquid: brown
    props: [spoon, jar]
    text: A hot, sticky whirlpool of malt syrup fills the cavern, and the exit is on the far shore. Every dwarf child gets a dose daily. A giant nurse's spoon swoops past, and there's a barrel of cod-liver oil, for afters.
    short: A vast, hot whirlpool of malt extract.
    ways:
      - knack: charm
        text: Cough pitifully, and Nurse spoons you out to look at your tongue.
        short: Nurse's vast spoon
      - knack: nerve
        text: Nothing sticks to someone basted in cod-liver oil. Or visits.
        short: cod-liver oil
        find: a bottle of cod-liver oil
    damage:
      - Lost teaspoons whirl in it by thousands, edge on.
      - The syrup sets on skin in seconds, and keeps what it sets on.
    insults:
      - Your jaws are glued. Speak through your teeth.
      - Nurse says you're peaky. Keep showing your tongue.
    drained: The pan is half empty. Somewhere, a great many children are crying.
    flooded: The flood has diluted it. Nurse has doubled the dose.
    dropped: <load> has stuck fast in the syrup, and is looking much healthier.
    monster: <A monster> turns in the goo
    second_monster: <A monster> is being built up
    miss: You get a lifetime's goodness in one go.
    clue: A sticky whirlpool, smelling of medicine
    rumour: Oil yourself with cod-liver and the malt extract can't stick.
    lie: A dip in the malt extract cures everything.

  - id: great-mill
    title: Grandmother Grinder
    hazard: falling
    difficulty: awesome
    setting: gears
    props: [cog, millstone]
    text: The way down is through a mill, whose grinding wheels are as tall as hills. One greasy axle runs straight through the middle, and one tiny cog drives it all. It has eaten sixty millwrights, and never once jammed.
    short: The turning teeth of a mill as tall as hills.
    ways:
      - knack: tinker
        text: A hairpin in the tiny cog would make history.
        short: one tiny cog
        find: a tiny, important cog
      - knack: nerve
        text: The axle is a footpath, with teeth an inch from each ear.
        short: axle through the middle
    damage:
      - The teeth were recut this morning.
      - The mill throws off chips of stone like slingshot, and has had centuries to aim.
    insults:
      - You grind your teeth between words.
      - The mill spat you out. Answer to Gristle.
    flooded: The flood has hit the wheels, and they are throwing paste.
    dropped: <load> has gone into the mill, which is having to chew.
    monster: <A monster> strides the top wheel
    second_monster: <A monster> goes round in a tooth
    miss: You go in as a person and are bagged as fine, medium and bran.
    clue: Giant millwheels, going down and down
    rumour: One tiny cog drives the great mill. A hairpin would stop it.
    lie: The great mill stops dead if you shout "Oi".

  - id: long-song
    title: Four Hundred Verses Deep
    hazard: falling
    difficulty: awesome
    setting: chasm
    props: [harp, pickaxe]
    text: The door is across a shaft too deep to see down. Dwarves measure depth by singing as they fall, and this one took four hundred verses. They are carved all round the walls. Old choruses still blow up it, like a gale.
    short: A shaft twenty feet wide and four hundred verses deep.
    ways:
      - knack: climb
        text: The lyrics are cut finger-deep. Beware of the hummed part.
        short: carved verses
      - knack: float
        text: Spread flat, you can lie on a really big chorus.
        short: updraught of old choruses
        find: a chorus, in a bottle
    damage:
      - The walls narrow around verse ninety.
      - Tools dropped from the top workings come past at a speed that takes ears off.
    insults:
      - You sing everything, on one falling note.
      - You echo. Echo.
    flooded: The flood has gone down the shaft. It is only on verse six.
    dropped: <load> has jammed across the shaft, at about the second verse.
    monster: <A monster> beats time opposite
    second_monster: <A monster> falls past, singing
    miss: You get as far as the verse about regretting it.
    clue: Singing, from someone still falling
    rumour: The verses carved round the singing shaft make good handholds.
    lie: The singing shaft has a net a little way down.

  - id: empties-return
    title: Returned Empties
    hazard: falling
    difficulty: awesome
    setting: cluttered-stairs
    props: [barrel]
    text: The way down is ten thousand steps, steep as a wall. When the hooter blows, every empty barrel in the kingdom follows, bouncing on each tenth step. One straw-lined cask waits here at the top. That was the hooter.
    short: Ten thousand steep steps, and every empty barrel behind you.
    ways:
      - knack: dodge
        text: Nothing ever lands on the other nine steps.
        short: the barrels' bounce
      - knack: nerve
        text: Get in the cask, pull the lid shut, and be returned.
        short: straw-lined cask
        find: an iron barrel hoop
    damage:
      - Burst hoops come first, spinning like saws.
      - Not all the barrels are empty. Some are going back to the nail works.
    insults:
      - You are wearing a barrel. Hold it up.
      - You keep looking behind you, and ducking.
    flooded: The flood has filled the barrels. They are no longer empties.
    dropped: <load> has stuck across the stairs, and the barrels bounce over it.
    monster: <A monster> rolls down behind
    second_monster: <A monster> is going up
    miss: You miss one step, and then all the others.
    clue: Steep stairs, and barrels thundering
    rumour: Ride down the long stair inside the cask with the straw.
    lie: The barrels don't use the long stair any more.

  - id: last-props
    title: Robbing the Pillars
    hazard: falling
    difficulty: awesome
    setting: pillars
    props: [pillar, lunch tin]
    text: The only footing across this mile-deep cavern is a row of whippy stone pillars, thin as broom handles. The dwarves mined the walls, the floor and most of the pillars, and went to lunch. They forgot the ceiling.
    short: Mile-high pillars, mined as thin as broom handles.
    ways:
      - knack: dodge
        text: Each pillar bends to the next, like a vaulting pole.
        short: whippy pillars
        find: a whippy stone vaulting pole
      - knack: climb
        text: The ceiling is all handholds, and not due until two o'clock.
        short: the unmined ceiling
    damage:
      - Lunch is ending. Chisels poke up through the tops.
      - The pillars snap into spears, and several already have.
    insults:
      - You sway, long after everything else has stopped.
      - Assayed as slag. Show people the certificate.
    flooded: The flood has wet the pillars. The dwarves will be back for that.
    dropped: <load> is balanced across three pillars. Be quick, before it's mined.
    monster: <A monster> sways one pillar ahead
    second_monster: <A monster> is mining yours
    miss: What you were relying on turns out to have been sold.
    clue: Thin pillars, over a windy gulf
    rumour: They forgot to mine the deep hall's ceiling. It's all handholds.
    lie: Dwarves always leave good thick pillars. It's their law.
