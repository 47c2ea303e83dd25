scenes:
  - id: yeast-nursery
    title: Feeding Time
    hazard: drowning
    difficulty: difficult
    setting: quicksand
    liquid: white
    props: [cradle, sugar bowl]
    text: The young yeast lives in a warm pit, thick as porridge and glad to see everybody. It rises to be picked up. It's past bedtime, and the sugar is kept by the far door.
    short: A deep pit of thick, warm, affectionate young yeast.
    ways:
      - knack: charm
        text: One lullaby and it sinks to the ankles, snoring.
        short: a lullaby
      - knack: float
        text: Point out the sugar, lie back, and go with the rush.
        short: its rush for sugar
    damage:
      - It is teething.
      - It likes to get into boots and double. Some of these boots have burst.
    trait:
      - It is budding a small, lumpy, accurate you.
      - It never quite washes out. The nursemaids all puff up in warm rooms.
    monster: <A monster> wallows in the froth
    second_monster: <A monster> is being cuddled
    miss: The yeast hugs your face and will not be put down.
    clue: Warm bread, and burping
    rumour: Sing the young yeast a lullaby and it goes right down.
    lie: Take sugar for the young yeast and it will let you by.

  - id: captive-river
    title: River, Broken to Harness
    hazard: drowning
    difficulty: difficult
    setting: rapids
    props: [waterwheel, chain]
    text: Three kings fought this river. The fourth put it in a stone collar, with one pin, and made it turn wheels. It rages across your path, and has never had anyone on its side.
    short: A raging, collared river that hates its job.
    ways:
      - knack: heave
        text: Draw the pin, and it leaves without working its notice.
        short: the collar's pin
      - knack: charm
        text: It goes quite calm to hear kings spoken ill of.
        short: abusing the monarchy
    damage:
      - It has been saving boulders for the purpose.
      - It drags everything through the wheel, to see how they like it.
    trait:
      - It demands tribute, and is eyeing your trousers.
      - It spits out those who are beneath its revenge. The whole mill is watching.
    monster: <A monster> rides the millrace
    second_monster: <A monster> treads the wheel
    miss: The river takes you for a king and settles up.
    clue: Chains rattling, and wet snarling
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
    text: '"Stir, you sluggards, stir the mash! What won''t stir will make a splash!" Tomorrow''s ale spins hot and thick, in time to the song. The stirring arm sweeps by. Nobody is guarding the songbook.'
    short: Hot ale mash, spinning in time to a song.
    ways:
      - knack: know
        text: Number ninety in the songbook is a dirge, with long rests.
        short: the unguarded songbook
      - knack: dodge
        text: The arm passes both doors, and doesn't stop at either.
        short: the stirring arm
    damage:
      - Iron rakes come round on the beat.
      - The last chorus goes double time, and the rakes could comb a fleece off whole.
    trait:
      - Anyone floundering off the beat is told.
      - The batch tastes of whoever was in it. The label reads Old Coward, face pending.
    monster: <A monster> circles with the rakes
    second_monster: <A monster> is a beat behind
    miss: The chorus comes early, and you are stirred in.
    clue: Hot porridge and stamping
    rumour: Turn the mash tun's songbook to the dirge and it hardly moves.
    lie: The mash tun stands still whenever they're singing.

  - id: pitch-lining
    title: Hot Pitch, Coming Through
    hazard: drowning
    difficulty: difficult
    setting: barrel
    liquid: black
    props: [barrel, brush]
    text: Every great cask is rolled about with warm pitch until everything's covered. You are in the cask. A black, gluey surge is coming round, under a tacky roof. Somebody's dropped the chock in here.
    short: A rolling cask, with a surge of warm, gluey pitch.
    ways:
      - knack: climb
        text: The roof holds hands and knees, and most of their skin.
        short: tacky roof
      - knack: tinker
        text: Posted through the bunghole, the chock stops everything with a jerk.
        short: dropped chock
    damage:
      - A scouring chain is tumbling in here too.
      - The coopers are standing by to get it off you, with chisels.
    trait:
      - The exit is through the feather store.
      - It leaves people glossy and watertight. The last one has flowers stood in him.
    monster: <A monster> is getting evenly coated
    second_monster: <A monster> is stuck overhead
    miss: The cask rolls, and the floor comes down over your head.
    clue: Pine tar and a slow rumble
    rumour: Inside the pitch cask, you can crawl along the roof.
    lie: The pitch in the great cask set hard last week.

  - id: pump-stops
    title: When the Pump Stops
    hazard: drowning
    difficulty: difficult
    setting: flood
    liquid: black
    props: [pump, bench]
    text: The pump has beaten for six hundred years, and no dwarf hears it now. Everyone hears it stop. Black water takes the gallery, benches and all. The casing has one dent, worn boot-shaped.
    short: The mine pump has stopped, and the gallery is filling.
    ways:
      - knack: tinker
        text: A kick in the dent has always done it. Angle matters.
        short: boot-shaped dent
      - knack: float
        text: The benches float, with the dinner still laid.
        short: floating benches
    damage:
      - Pit props shoot up like harpoons.
      - The flood has been through the tool store, and brings four hundred picks.
    trait:
      - The canary, in a tiny helmet, offers a tow.
      - The canary is hoping to rescue you. There's a medal, with your face on it.
    monster: <A monster> comes with the water
    second_monster: <A monster> is bailing, with a mug
    miss: You follow the lamp, and it is sinking too.
    clue: A silence like a missed stair
    rumour: The old mine pump starts again if you kick the dent.
    lie: The mine pump has run six centuries and will run six more.

  - id: bran-mash
    title: Supper for Eighty Ponies
    hazard: drowning
    difficulty: difficult
    setting: vat
    liquid: brown
    props: [carrot, cauldron]
    text: Hot bran, black treacle, and carrots like canoes. The ponies eat better than the king and know it. Their deep cauldron blocks the door, and all eighty are waiting for grace.
    short: The ponies' deep cauldron of hot bran and treacle.
    ways:
      - knack: beasts
        text: Whinny grace, and it's empty in a minute. Keep still.
        short: eighty hungry ponies
      - knack: float
        text: A carrot takes two, paddling, and gets shorter near the edge.
        short: canoe-sized carrots
    damage:
      - The carrots are chopped in the pot, by machinery.
      - Eighty sets of teeth line the rim, and fingers are much like carrots.
    trait:
      - The ponies are sniffing you, and pulling faces.
      - A pony once tasted someone like you, and never worked again. They remember.
    monster: <A monster> guards the carrots
    second_monster: <A monster> has tucked in a napkin
    miss: The bran closes over you with a contented plop.
    clue: Hooves, drumming on a table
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
    text: Number Four has blown its lid! Ale foam roars down the tunnel, too thin to swim and too thick to breathe. The lid has landed here, on somebody's extremely greasy sausages.
    short: A tunnel-high wave of ale foam.
    ways:
      - knack: heave
        text: The lid fits the tunnel, and would push like a snowplough.
        short: Number Four's lid
      - knack: know
        text: Grease kills a head. Any barman would lead with a sausage.
        short: greasy sausages
    damage:
      - The lid is in there somewhere, still travelling.
      - Bolts the size of turnips are coming through it, unseen.
    trait:
      - It leaves a better beard than your own.
      - Its moustaches set for good, in a style that means "simple errands only".
    monster: <A monster> bursts from the froth
    second_monster: <A monster> wears a foam beard
    miss: You breathe in, and it goes on expanding.
    clue: A bang, then a spreading fizz
    rumour: Hold a greasy sausage out and Number Four's foam collapses.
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
    text: They were digging a drain and struck coins, in a sliding, roaring heap. You may keep as much as your neighbour, who has slightly more. The drain's still there. So is the tax form.
    short: A sliding heap of gold. Your neighbour has slightly more.
    ways:
      - knack: know
        text: One look at the tax form and nobody wants any.
        short: the tax form
      - knack: dig-in
        text: The drain is nearly through, and too tight for full pockets.
        short: half-dug drain
    damage:
      - Three hundred picks point up from underneath.
      - The coins are new-milled and sharp, and have a way of getting under eyelids.
    trait:
      - It makes people hoard like hamsters, in the face.
      - Past visitors clink when they sit down. Even dwarves think they overdid it.
    monster: <A monster> sprawls on the takings
    second_monster: <A monster> is counting yours
    miss: You draw level at last, about a yard under.
    clue: A clink that makes your mouth water
    rumour: Read the tax form at the coin seam. It cures you.
    lie: There's plenty for all in the coin seam, and no harm in taking it.

  - id: man-engine
    title: Cage Going Down
    hazard: falling
    difficulty: difficult
    setting: dangling
    props: [cage]
    text: The cage takes twelve dwarves, or one of you folded. Thirty fathoms down! The rope was the brakeman's grandmother's, and he won't hear of changing it. Her knitting bag still hangs there.
    short: A tiny cage, on a rope of sentimental value.
    ways:
      - knack: dig-in
        text: Folded inside, you'd survive anything. Unfolding is done with bars.
        short: folding into the cage
      - knack: tinker
        text: He could hardly object to a darn in Grandmother's own wool.
        short: Grandmother's knitting bag
    damage:
      - The shaft fits the cage exactly.
      - The cage stops by hitting the previous cage. There is a pile of them.
    trait:
      - A scream here sounds just like the dinner hooter.
      - A scream here sends the mine to dinner. Good screamers are asked to do weekends.
    monster: <A monster> rides on top
    second_monster: <A monster> hangs on underneath
    miss: Another strand of the family heirloom lets go.
    clue: Frayed hemp, tied with a ribbon
    rumour: The brakeman lets you mend the cage rope with his grandmother's wool.
    lie: They put a new rope on the cage every spring.

  - id: feud-bridge
    title: Meeting in the Middle
    hazard: falling
    difficulty: difficult
    setting: bridge
    props: [banner, signpost]
    text: The Ironsides built from the east, the Coppernobs from the west. Neither would ask how high. The halves miss by yards, over the gorge. Rude banners dangle between, and both gangs have stone left.
    short: Two halves of a bridge that miss, over a gorge.
    ways:
      - knack: climb
        text: The longest insult reaches from one half to the other.
        short: dangling rude banners
      - knack: charm
        text: Tell each gang the other's gaining. They'll build until they collide.
        short: both clans' vanity
    damage:
      - Each clan has spiked its end against the other.
      - Each clan's catapult fires at whatever comes from the other side. You qualify for both.
    trait:
      - Both halves are signposted "Idiots, this way".
      - Each clan wants a typical specimen of the other for its carvings. You'd do.
    monster: <A monster> holds the western half
    second_monster: <A monster> holds the eastern half
    miss: You aim for where a sensible bridge would be.
    clue: Two signposts, each defaced
    rumour: Tell each clan at the gorge that the other's gaining.
    lie: The clans finished the gorge bridge and shook hands on it.

  - id: ore-tub
    title: Brakes Are for Elves
    hazard: falling
    difficulty: difficult
    setting: slide
    props: [hen]
    text: Brakes? On a malt wagon? The rails corkscrew down twelve levels, and the sides come up to your shins. The regulars are six hens, who never spill. There's a shovel, for those with opinions.
    short: A brakeless wagon, on twelve levels of corkscrew.
    ways:
      - knack: beasts
        text: Those hens lean before each bend. Be a seventh hen.
        short: six commuting hens
      - knack: heave
        text: The shovel, rammed against a wheel, is a brake. Expect booing.
        short: shovel as brake
    damage:
      - The tunnels clear a dwarf's helmet by an inch.
      - The wagon unloads by hitting a buffer, in front of a sorting grating.
    trait:
      - A small child is ready to overtake, knitting.
      - An engraver at the steepest bend catches riders' faces. They're used to cure hiccups.
    monster: <A monster> has the wagon behind
    second_monster: <A monster> is pushing
    miss: The wagon turns left. You have no such plans.
    clue: Rails humming, and a distant "wheee"
    rumour: Lean when the hens lean, and you'll stay in the malt wagon.
    lie: There's a brake under the seat of every malt wagon.

  - id: generous-ledge
    title: A Generous Ledge
    hazard: falling
    difficulty: difficult
    setting: ledge
    props: [lantern, pickaxe]
    text: Six whole inches wide, this quarry path, roofed at four feet. Luxury! Only your top half need hang over the drop. There are lamp brackets, and a seam of rock as soft as cheese.
    short: A high quarry ledge, with no room for your top half.
    ways:
      - knack: climb
        text: The brackets go hand over hand, and the lamps are lit.
        short: lamp brackets
      - knack: dig-in
        text: The soft seam is at head height. Bring your own groove.
        short: seam of soft rock
    damage:
      - Splinters of slate stick out at tooth level.
      - Blasting is at noon, and this is today's wall.
    trait:
      - Your backside is visible from the whole quarry.
      - Surveyors are taking a bearing on your backside, for the new maps.
    monster: <A monster> comes the other way
    second_monster: <A monster> wants to overtake
    miss: Your top half sets off alone, and the rest follows.
    clue: A chalk line, at chest height
    rumour: There's a soft seam along the quarry path. Scrape yourself some headroom.
    lie: The quarry path is wide enough for two ponies abreast.

  - id: hop-bines
    title: Hops Grown in the Dark
    hazard: falling
    difficulty: difficult
    setting: swing
    props: [vine, bat]
    text: Cave hops grow downwards, sixty feet long, over a cavern with no floor. The ripe ones smell lovely and come away in the hand. The rest stink. The pickers use bats, in little harnesses.
    short: Hanging hops over a deep cavern. Ripe ones come away.
    ways:
      - knack: nerve
        text: Sound stems smell of feet. Hug the worst one you can find.
        short: stinking unripe stems
      - knack: beasts
        text: Thirty picking bats will lift anything that looks like a hop.
        short: harnessed picking bats
    damage:
      - Last year's poles stand below, sharpened for planting.
      - The stems are barbed like saws, and sixty feet is a lot of saw.
    trait:
      - The pollen brings on tiny kitten sneezes.
      - The echo turns any brave cry into a yodel. The pickers never forget one.
    monster: <A monster> dangles among the hops
    second_monster: <A monster> is ripening nicely
    miss: You pick one, at the top of your swing.
    clue: A bitter green smell, from above
    rumour: The cave hops that stink will hold you. The sweet ones won't.
    lie: The ripest hop stems are the strongest. Go for those.

  - id: pony-wheel
    tags: [animal-harm]
    title: Old Bess Stops for No One
    hazard: falling
    difficulty: difficult
    setting: gears
    props: [cog, pony]
    text: One blind pony drives four storeys of cogs, straight down this shaft. Nobody has said "Whoa" in thirty years, and dinner makes her trot. Each wheel has one tooth missing.
    short: Four storeys of turning cogs, driven by one pony.
    ways:
      - knack: beasts
        text: She has been waiting all her life for a kind "Whoa".
        short: saying "Whoa" kindly
      - knack: dodge
        text: The gaps line up once a minute, like a lift.
        short: missing teeth
    damage:
      - The cogs are greased with whatever gets caught.
      - Every wheel takes a pinch of what passes. The little fast ones take the most.
    trait:
      - A dial shows your effort, in ponies.
      - A dial rates you at one-ninetieth of a pony. Bess is about to be told.
    monster: <A monster> dangles a carrot
    second_monster: <A monster> rides the big wheel
    miss: Far above, a bucket rattles, and every wheel doubles its pace.
    clue: Hooves, going round and round
    rumour: Nobody's ever tried saying "Whoa" to the pony that drives the cogs.
    lie: The old pony's retired, and the cogs have stopped.

  - id: kiln-flue
    tags: [confinement]
    title: Up the Malt Chimney
    hazard: falling
    difficulty: difficult
    setting: ladder
    props: [brush, sack]
    text: Two hundred greasy rungs climb the kiln chimney, five inches apart. The draught would lift a calf, and has. Empty malt sacks flap on a nail, by the sweep's brush and its forty rods.
    short: A tall, greasy chimney with a howling updraught.
    ways:
      - knack: float
        text: Hold a sack open overhead, and follow the calf.
        short: sack in the updraught
      - knack: tinker
        text: Sit on the brush while friends screw on more rods.
        short: sweep's brush and rods
    damage:
      - Loose bricks rattle down, against the draught.
      - The iron damper slams every ten rungs, on a schedule that ignores fingers.
    trait:
      - The draught is lifting your shirt.
      - Climbers come out smoked to the bone, and get offered round at breakfasts.
    monster: <A monster> blocks the flue
    second_monster: <A monster> is coming down, sooty
    miss: You come back down with the soot, and in much the same way.
    clue: Toast, and a hooting wind
    rumour: An open sack will carry you up the kiln chimney.
    lie: The kiln chimney has a lift in it, for the sweep.

  - id: heave-ho
    title: On the Word "Ho"
    hazard: falling
    difficulty: difficult
    setting: seesaw
    props: [anvil]
    text: Bridges are for people with all day. A seesaw and a dropped anvil send the shift over the ravine. It's set for someone denser, according to the chart. Regulars go head first, without flinching.
    short: A ravine, crossed by seesaw and dropped anvil.
    ways:
      - knack: know
        text: By the chart, you are light by eleven dwarven pies.
        short: the weight chart
      - knack: nerve
        text: Arms in, head first, like a nail. It's flapping that kills.
        short: flying like a dwarf
    damage:
      - The anvil tends to come across too.
      - The far wall is padded, with smaller rocks.
    trait:
      - Flailing is marked out of ten.
      - The saga has a vacancy for somebody called the Hen, and is watching your arms.
    monster: <A monster> steadies the anvil
    second_monster: <A monster> shouts "Ho" early
    miss: You go much higher than a dwarf, and less far.
    clue: '"Heave", a clang, and a receding oath'
    rumour: The chart by the ravine seesaw says what ballast you need.
    lie: The ravine seesaw adjusts itself to any weight.

  - id: winter-store
    title: Against a Hard Winter
    hazard: drowning
    difficulty: awesome
    setting: silo
    liquid: gold
    props: [horn, pheasant]
    text: The dwarves filled a hollow mountain with malt, in case of a siege. A thousand harvests are pouring out of the bottom hatch. Fat pheasants stroll on top. The siege horn hangs here, unblown.
    short: A whole mountain of malt, pouring away beneath you.
    ways:
      - knack: beasts
        text: A pheasant under each arm, startled, is nearly flight.
        short: fat pheasants
      - knack: float
        text: One enormous breath through the siege horn shuts every hatch.
        short: the siege horn
    damage:
      - The deep grain has been pressed into flint.
      - It is heavy enough to crack ribs, and an auger is waiting for the pieces.
    trait:
      - A scoop is managing better than you.
      - The stock book has you down as "foreign matter". That's how dwarves introduce people.
    monster: <A monster> surfs the grain
    second_monster: <A monster> is stocktaking
    miss: You breathe out, and the malt takes up the room.
    clue: A hiss as big as weather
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
    text: This stout has been boiling down since the world was young, and is served with a pick. It covers a hot black acre, under a yard of head. Several carts are slowly sinking.
    short: An acre of hot stout, thick as tar.
    ways:
      - knack: dig-in
        text: The head can be tunnelled like snow. Use the serving pick.
        short: yard-thick head
      - knack: dodge
        text: Each cart has one more jump left in it.
        short: sinking carts
    damage:
      - It has iron in it. Whole girders.
      - Each bursting bubble throws slabs of crust, and one in three is load-bearing.
    trait:
      - It could absorb you without changing strength.
      - A taster is ready to declare it watered down, by you, and fit for invalids.
    monster: <A monster> ploughs through the crust
    second_monster: <A monster> has come for a slice
    miss: It takes you in like a mammoth, for later ages to admire.
    clue: Darkness with a head on it
    rumour: You can tunnel through the head on the old stout.
    lie: The old stout is so thick that nothing can sink in it.

  - id: wrong-wall
    title: One More Swing, Lads
    hazard: drowning
    difficulty: awesome
    setting: wave
    props: [whale, pickaxe]
    text: Gorm the Thorough said there was a foot of rock between the mine and the sea. He was out by a foot. Here it comes, with a puzzled whale, past one overworked pit prop.
    short: The mine has struck the sea. Here it all comes.
    ways:
      - knack: beasts
        text: The whale, backed up gently, is the size of the hole.
        short: puzzled whale
      - knack: heave
        text: Knock out the prop and the roof makes a dam. Somewhere.
        short: overworked pit prop
    damage:
      - Gorm's pick is at the front of the wave.
      - The sea brings a reef, a wreck and the rest of the wall, in order.
    trait:
      - A flatfish is making for your face.
      - Gorm is already saying that you leaned on it. There are carpets to pay for.
    monster: <A monster> rides the breaker
    second_monster: <A monster> is checking Gorm's sums
    miss: The tunnel fills like a bottle, with you as the message.
    clue: A limpet, where no limpet should be
    rumour: There's a whale in Gorm's tunnel that would just plug the hole.
    lie: Gorm has measured twice, and the sea is miles off.

  - id: malt-extract
    title: Good for You
    hazard: drowning
    difficulty: awesome
    setting: whirlpool
    liquid: brown
    props: [spoon, jar]
    text: Every dwarf child gets a daily spoonful. Here's the pan, a hot maelstrom of malt extract, half a mile wide and sticky as guilt. Nurse's vast spoon swoops by. Cod-liver oil is also available.
    short: A vast, hot whirlpool of malt extract.
    ways:
      - knack: charm
        text: Cough pitifully, and Nurse spoons you out to look at your tongue.
        short: Nurse's vast spoon
      - knack: nerve
        text: Nothing sticks to someone basted in cod-liver oil. Or visits.
        short: cod-liver oil
    damage:
      - Lost teaspoons whirl in it by thousands, edge on.
      - It sets on skin in seconds, and keeps what it sets on.
    trait:
      - A huge voice says you look peaky.
      - The jar needs a picture of what happens to children who refuse it. Hold still.
    monster: <A monster> turns in the goo
    second_monster: <A monster> is being built up
    miss: You get a lifetime's goodness in one go.
    clue: A smell that makes children hide
    rumour: Oil yourself with cod-liver and the malt extract can't stick.
    lie: A dip in the malt extract cures everything.

  - id: great-mill
    title: Grandmother Grinder
    hazard: falling
    difficulty: awesome
    setting: gears
    props: [cog, millstone]
    text: Hail the mill, barley-bane, widow of sixty millwrights! Her wheels, tall as hills, go down out of sight. She has never jammed. One tiny cog drives everything, and one greasy axle runs straight through.
    short: The turning teeth of a mill as tall as hills.
    ways:
      - knack: tinker
        text: A hairpin in the tiny cog would make history.
        short: one tiny cog
      - knack: nerve
        text: The axle is a footpath, with teeth an inch from each ear.
        short: axle through the middle
    damage:
      - Her teeth were recut this morning.
      - She throws off chips of millstone like slingshot, and has had centuries to learn aim.
    trait:
      - There's a sieve for whatever is too coarse.
      - She has never yet refused anything. The first will be hailed forever as Gristle.
    monster: <A monster> strides the top wheel
    second_monster: <A monster> goes round in a tooth
    miss: You go in as a person and are bagged as fine, medium and bran.
    clue: Your teeth, buzzing in their sockets
    rumour: One tiny cog drives the great mill. A hairpin would stop it.
    lie: The great mill stops dead if you shout "Oi".

  - id: long-song
    title: Four Hundred Verses Deep
    hazard: falling
    difficulty: awesome
    setting: chasm
    props: [harp, pickaxe]
    text: Dwarves measure a shaft by singing as they fall. Most are a chorus deep. This one needed more verses, carved all round its walls. Old choruses still come up it, like a gale.
    short: A shaft twenty feet wide and four hundred verses deep.
    ways:
      - knack: climb
        text: The lyrics are cut finger-deep. Beware of the hummed part.
        short: carved verses
      - knack: float
        text: Spread flat, you can lie on a really big chorus.
        short: updraught of old choruses
    damage:
      - The walls narrow around verse ninety.
      - Tools dropped from the top workings come past at a speed that takes ears off.
    trait:
      - You only know the first line.
      - A scribe adds each new scream to the song. Whole choirs do the face.
    monster: <A monster> beats time opposite
    second_monster: <A monster> falls past, singing
    miss: You get as far as the verse about regretting it.
    clue: Faint singing, from last week's accident
    rumour: The verses carved round the singing shaft make good handholds.
    lie: The singing shaft has a net a little way down.

  - id: empties-return
    title: Returned Empties
    hazard: falling
    difficulty: awesome
    setting: cluttered-stairs
    props: [barrel]
    text: Ten thousand steps, steep as a wall. Down them at the hooter comes every empty barrel in the kingdom, bouncing on each tenth step. One straw-lined cask waits here. That was the hooter.
    short: Ten thousand steep steps, and every empty barrel behind you.
    ways:
      - knack: dodge
        text: Nothing ever lands on the other nine steps.
        short: the barrels' bounce
      - knack: nerve
        text: Get in the cask, pull the lid shut, and be returned.
        short: straw-lined cask
    damage:
      - Burst hoops come first, spinning like saws.
      - Not all of them are empty. Some are going back to the nail works.
    trait:
      - The splinters leave little to wear but a barrel.
      - At the bottom, a clerk announces whether there is any deposit on you.
    monster: <A monster> rolls down behind
    second_monster: <A monster> is going up
    miss: You miss one step, and then all the others.
    clue: Hollow thunder, getting nearer
    rumour: Ride down the long stair inside the cask with the straw.
    lie: The barrels don't use the long stair any more.

  - id: last-props
    title: Robbing the Pillars
    hazard: falling
    difficulty: awesome
    setting: pillars
    props: [pillar, lunch tin]
    text: They mined the walls. They mined the floor. They mined the pillars as thin as broom handles, a mile high, and went to lunch. The pillars whip in the wind. They forgot the ceiling.
    short: Mile-high pillars, mined as thin as broom handles.
    ways:
      - knack: dodge
        text: Each pillar bends to the next, like a vaulting pole.
        short: whippy pillars
      - knack: climb
        text: The ceiling is all handholds, and not due until two o'clock.
        short: the unmined ceiling
    damage:
      - Lunch is ending. Chisels poke up through the tops.
      - The pillars snap into spears, and several already have.
    trait:
      - An assayer is checking you for anything worth extracting.
      - An assayer has a certificate reading SLAG, and the address of your home village.
    monster: <A monster> sways one pillar ahead
    second_monster: <A monster> is mining yours
    miss: What you were relying on turns out to have been sold.
    clue: Wind, from where a mountain was
    rumour: They forgot to mine the deep hall's ceiling. It's all handholds.
    lie: Dwarves always leave good thick pillars. It's their law.
