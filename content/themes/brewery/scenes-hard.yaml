scenes:
  - id: yeast-nursery
    title: Feeding Time
    hazard: drowning
    difficulty: difficult
    setting: quicksand
    text: The young yeast is kept in a warm pit, thick as porridge and glad to see everybody. It rises to be picked up. Wade through, and don't smell of sugar.
    short: Wade a pit of thick, warm, affectionate young yeast.
    damage:
      - It is teething.
      - The yeast gets into your boots and doubles. Bones are heard to give.
    trait:
      - It buds a small, lumpy, accurate you.
      - The yeast takes in your clothes. You will puff up in warm rooms for life.
    monster: <A monster> wallows in the froth
    miss: The yeast hugs your face and will not be put down.
    clue: Warm bread, and burping
    rumour: The young yeast clings, and it's deeper than it looks.
    lie: Take sugar for the young yeast and it will let you by.

  - id: captive-river
    title: River, Broken to Harness
    hazard: drowning
    difficulty: difficult
    setting: rapids
    text: Three kings fought this river. The fourth put it in a stone collar and made it turn wheels. It has not forgiven anybody. Ford the race, and show no fear.
    short: Ford a raging river that hates its job.
    damage:
      - It has been saving boulders for the purpose.
      - The river drags everyone through the wheel, so they can see how they like it.
    trait:
      - It takes your trousers, as tribute.
      - The river spits you out as beneath its revenge, and goes back to work.
    monster: <A monster> rides the millrace
    miss: The river takes you for a king and settles up.
    clue: Chains rattling, and wet snarling
    rumour: The millrace is a conquered river, and wants its own back.
    lie: The millrace was tamed long ago. Children paddle in it.

  - id: mash-rakes
    title: Round She Goes
    hazard: drowning
    difficulty: difficult
    setting: whirlpool
    tags: [alcohol]
    text: '"Stir, you sluggards, stir the mash! What won''t stir will make a splash!" Tomorrow''s ale spins hot and thick in a tun like a bullring. Swim across between choruses.'
    short: Swim the hot, spinning ale mash between choruses.
    damage:
      - Iron rakes come round on the beat.
      - The last chorus goes double time, and the rakes comb you like a fleece.
    trait:
      - You flounder off the beat, and are told.
      - The batch tastes of you. It sells as Old Coward, with your face on.
    monster: <A monster> circles with the rakes
    miss: The chorus comes early, and you are stirred in.
    clue: Hot porridge and stamping
    rumour: The mash tun spins fastest during the chorus.
    lie: The mash tun stands still whenever they're singing.

  - id: pitch-lining
    title: Hot Pitch, Coming Through
    hazard: drowning
    difficulty: difficult
    setting: barrel
    text: Every great cask gets a lining of warm pitch, rolled about until it covers everything. You are in the cask. Wade to the far end through the black, gluey surge.
    short: Wade through a rolling cask of warm, gluey pitch.
    damage:
      - A scouring chain is tumbling in here too.
      - The pitch sets on everyone, and the coopers' way of removing it is a chisel.
    trait:
      - The exit is through the feather store.
      - You leave black, shiny and watertight. For years, people will stand flowers in you.
    monster: <A monster> is getting evenly coated
    miss: The cask rolls, and the floor comes down over your head.
    clue: Pine tar and a slow rumble
    rumour: They roll the big casks with the pitch still in.
    lie: The pitch in the great cask set hard last week.

  - id: pump-stops
    title: When the Pump Stops
    hazard: drowning
    difficulty: difficult
    setting: flood
    text: The pump has beaten for six hundred years, and no dwarf hears it now. Everyone hears it stop. Black water takes the gallery, benches and all. Swim for the stairs.
    short: The mine pump has stopped. Swim the gallery, now.
    damage:
      - Pit props shoot up like harpoons.
      - The flood has been through the tool store, and brings four hundred picks.
    trait:
      - The canary, in a tiny helmet, swims better.
      - The canary tows you by the ear. It gets a medal, with you on it.
    monster: <A monster> comes with the water
    miss: You follow the lamp, and it is sinking too.
    clue: A silence like a missed stair
    rumour: The old mine pump is about to give out.
    lie: The mine pump has run six centuries and will run six more.

  - id: bran-mash
    title: Supper for Eighty Ponies
    hazard: drowning
    difficulty: difficult
    setting: vat
    text: Hot bran, black treacle, one ton of carrots. The ponies eat better than the king and know it. Their cauldron blocks the stable door, so get in and strike out.
    short: Swim the ponies' cauldron of hot bran and treacle.
    damage:
      - The carrots are chopped in the pot, by machinery.
      - Supper is served while you swim. Eighty sets of teeth find fingers much like carrots.
    trait:
      - The ponies eat carefully round you.
      - A pony tastes you and has to be led away. It never works again.
    monster: <A monster> guards the carrots
    miss: The bran closes over you with a contented plop.
    clue: Hooves, drumming on a table
    rumour: The ponies' supper is deep enough to lose a groom in.
    lie: The ponies get a handful of dry oats and no more.

  - id: head-of-foam
    title: A Good Head on It
    hazard: drowning
    difficulty: difficult
    setting: wave
    tags: [alcohol]
    text: Number Four has blown its lid! A wall of ale foam comes down the tunnel, too thin to swim in and too thick to breathe. Shoulder down, and charge!
    short: Charge through a tunnel-high wave of ale foam.
    damage:
      - The lid is in there somewhere, still travelling.
      - Bolts from Number Four come through the foam unseen, each the size of a turnip.
    trait:
      - It leaves you a better beard than your own.
      - The foam moustache sets for good. Among dwarves, that style means "simple errands only".
    monster: <A monster> bursts from the froth
    miss: You breathe in, and it goes on expanding.
    clue: A bang, then a spreading fizz
    rumour: Vat Number Four is going to blow, and it'll fill the tunnel.
    lie: Foam is all air. You can breathe it quite happily.

  - id: pay-day
    title: Every Dwarf a Fair Share
    hazard: drowning
    difficulty: difficult
    setting: hoard
    figurative: greed
    text: They were digging a drain and struck coins, ready minted. Cross the sliding, roaring heap. You may keep as much as your neighbour, and your neighbour has slightly more.
    short: Cross a sliding heap of gold without keeping up with your neighbour.
    damage:
      - Three hundred picks point up from underneath.
      - The gold gets under your nails and eyelids, and you find yourself pushing it further.
    trait:
      - You are caught with both cheeks full.
      - You clink when you sit down, ever after. Even dwarves think you overdo it.
    monster: <A monster> sprawls on the takings
    miss: You draw level at last, about a yard under.
    clue: A clink that makes your mouth water
    rumour: The coin seam swallows anyone who counts what the others have got.
    lie: There's plenty for all in the coin seam, and no harm in taking it.

  - id: man-engine
    title: Cage Going Down
    hazard: falling
    difficulty: difficult
    setting: lift
    text: The cage takes twelve dwarves, or one of you folded. The rest cling outside. Thirty fathoms down! The rope was the brakeman's grandmother's, and he won't hear of changing it.
    short: Ride outside the cage, on a rope of sentimental value.
    damage:
      - The shaft fits the cage exactly.
      - The cage stops by hitting the previous cage. There is a pile of them.
    trait:
      - Your scream is taken for the dinner hooter.
      - Your scream sends the whole mine to dinner early. You are asked to do weekends.
    monster: <A monster> rides on top
    miss: Another strand of the family heirloom lets go.
    clue: Frayed hemp, tied with a ribbon
    rumour: The cage rope is an heirloom, and older than this village.
    lie: They put a new rope on the cage every spring.

  - id: feud-bridge
    title: Meeting in the Middle
    hazard: falling
    difficulty: difficult
    setting: bridge
    text: The Ironsides built from the east, the Coppernobs from the west. Neither would ask the other how high. The halves miss each other over the gorge, by yards. Jump!
    short: Jump between two halves of a bridge built by enemies.
    damage:
      - Each clan has spiked its end against the other.
      - Each clan's catapult fires at whatever comes from the other side. You qualify for both.
    trait:
      - Both halves are signposted "Idiots, this way".
      - Each clan adds you to its carvings of the other, as typical.
    monster: <A monster> holds the western half
    miss: You aim for where a sensible bridge would be.
    clue: Two signposts, each defaced
    rumour: The two halves of the gorge bridge don't meet.
    lie: The clans finished the gorge bridge and shook hands on it.

  - id: ore-tub
    title: Brakes Are for Elves
    hazard: falling
    difficulty: difficult
    setting: slide
    text: Brakes? On a malt wagon? The rails corkscrew down twelve levels, and the sides come up to your shins. Get in, lean when it leans, and keep singing.
    short: Ride a brakeless wagon down twelve levels of corkscrew.
    damage:
      - The tunnels clear a dwarf's helmet by an inch.
      - The wagon unloads by hitting a buffer. You are shot through a grating, for sorting.
    trait:
      - A small child overtakes you, knitting.
      - An engraver at the steepest bend catches your face. It's used to cure hiccups.
    monster: <A monster> has the wagon behind
    miss: The wagon turns left. You have no such plans.
    clue: Rails humming, and a distant "wheee"
    rumour: The malt wagons have no brakes. They're proud of it.
    lie: There's a brake under the seat of every malt wagon.

  - id: generous-ledge
    title: A Generous Ledge
    hazard: falling
    difficulty: difficult
    setting: ledge
    text: Six whole inches wide, this quarry path, with a rock roof at four feet. Luxury! Sidle along it, with everything above your chest leaning out over the drop.
    short: Follow a quarry ledge with no room for your top half.
    damage:
      - Lamp brackets meet you in the teeth.
      - Blasting is at noon, and the wall you're hugging is today's wall.
    trait:
      - Your backside is used as a landmark below.
      - Surveyors take a bearing on your backside. It is on all the maps now.
    monster: <A monster> comes the other way
    miss: Your top half sets off alone, and the rest follows.
    clue: A chalk line, at chest height
    rumour: The quarry path has no headroom, and a long drop beside it.
    lie: The quarry path is wide enough for two ponies abreast.

  - id: hop-bines
    title: Hops Grown in the Dark
    hazard: falling
    difficulty: difficult
    setting: swing
    text: Cave hops grow downwards, white and sixty feet long, in fields across the roof. Swing across the cavern on them. The ripe ones come away in the hand.
    short: Swing across the cavern on hanging hops. Avoid ripe ones.
    damage:
      - Last year's poles stand below, sharpened for planting.
      - The stems are barbed like saws, and every swing runs a yard through your fists.
    trait:
      - The pollen makes you sneeze like a kitten.
      - Your jungle cry comes out as a yodel. The pickers greet you with it forever.
    monster: <A monster> dangles among the hops
    miss: You pick one, at the top of your swing.
    clue: A bitter green smell, from above
    rumour: Ripe cave hops won't hold your weight.
    lie: The ripest hop stems are the strongest. Go for those.

  - id: pony-wheel
    tags: [animal-harm]
    title: Old Bess Stops for No One
    hazard: falling
    difficulty: difficult
    setting: gears
    text: One blind pony drives every cog in this shaft, and has not broken step in thirty years. Climb down four storeys of turning wheels. When she smells dinner, she trots.
    short: Climb down the turning cogs before the pony speeds up.
    damage:
      - The cogs are greased with whatever gets caught.
      - Every wheel takes a pinch of you. The little fast ones take the most.
    trait:
      - Bess doesn't even notice the extra load.
      - Your effort is measured at one-ninetieth of a pony. Bess is told, and laughs.
    monster: <A monster> dangles a carrot
    miss: Far above, a bucket rattles, and every wheel doubles its pace.
    clue: Hooves, going round and round
    rumour: The cogs speed up at the pony's dinner time.
    lie: The old pony's retired, and the cogs have stopped.

  - id: kiln-flue
    tags: [confinement]
    title: Up the Malt Chimney
    hazard: falling
    difficulty: difficult
    setting: ladder
    text: Two hundred rungs climb the inside of the kiln chimney, greasy with soot and set five inches apart. The draught would lift a calf. Up you go, and stop whining.
    short: Climb the sooty kiln chimney in a howling updraught.
    damage:
      - The sweep's wire brush is on its way down.
      - The iron damper slams every ten rungs, on a schedule that ignores fingers.
    trait:
      - The draught puts your shirt over your head.
      - You come out smoked to the bone, and will be offered round at breakfasts.
    monster: <A monster> blocks the flue
    miss: Your knee meets your chin, and both let go.
    clue: Toast, and a hooting wind
    rumour: The kiln chimney's rungs are thick with grease.
    lie: Let go in the kiln chimney and the draught floats you up.

  - id: heave-ho
    title: On the Word "Ho"
    hazard: falling
    difficulty: difficult
    setting: chasm
    text: Bridges are for people with all day. A seesaw and a dropped anvil send the shift over the ravine. It's set for someone denser. Stand on the mark.
    short: Be flung over a ravine by seesaw and anvil.
    damage:
      - The anvil comes across after you.
      - You arrive at a padded wall. It is padded with smaller rocks.
    trait:
      - Your flailing is marked out of ten. Two.
      - You flap. Everyone sees you flap. The saga will know you as the Hen.
    monster: <A monster> steadies the anvil
    miss: You go much higher than a dwarf, and less far.
    clue: '"Heave", a clang, and a receding oath'
    rumour: They cross the ravine by seesaw, and it's set for dwarves.
    lie: The ravine seesaw adjusts itself to any weight.

  - id: winter-store
    title: Against a Hard Winter
    hazard: drowning
    difficulty: awesome
    setting: silo
    text: The dwarves have hollowed a mountain and filled it with malt, in case of a siege. The bottom hatch is open. A thousand harvests are going down. Swim up.
    short: Swim up through a whole mountain of pouring malt.
    damage:
      - The deep grain has been pressed into flint.
      - The weight cracks your ribs like husks, and the auger is waiting for the pieces.
    trait:
      - A scoop goes by, swimming better.
      - The stock book lists you as "foreign matter". Dwarves will introduce you that way.
    monster: <A monster> surfs the grain
    miss: You breathe out, and the malt takes up the room.
    clue: A hiss as big as weather
    rumour: There's a mountain full of malt, and it moves.
    lie: The siege malt is packed hard as a road.

  - id: black-stout
    title: Miner's Breakfast
    hazard: drowning
    difficulty: awesome
    setting: quicksand
    tags: [alcohol]
    text: This stout has been boiling down since the world was young. It is served with a pick. Cross a hot black acre of it, past a slowly sinking cart.
    short: Cross an acre of hot stout, thick as tar.
    damage:
      - It has iron in it. Whole girders.
      - Each bursting bubble throws slabs of crust, and one in three is load-bearing.
    trait:
      - It absorbs you without any change in strength.
      - A taster declares the batch watered down, by you. It is given to invalids.
    monster: <A monster> ploughs through the crust
    miss: It takes you in like a mammoth, for later ages to admire.
    clue: Darkness with a head on it
    rumour: The old stout has swallowed carts, with the ponies unhitched just in time.
    lie: The old stout is so thick that nothing can sink in it.

  - id: wrong-wall
    title: One More Swing, Lads
    hazard: drowning
    difficulty: awesome
    setting: wave
    text: Gorm the Thorough said there was a foot of rock left between the mine and the sea. Gorm was out by a foot. Here it all comes. Swim!
    short: The mine has struck the sea. Swim through all of it.
    damage:
      - Gorm's pick is at the front of the wave.
      - The sea brings a reef, a wreck and the rest of the wall, in order.
    trait:
      - A flatfish settles on your face and stays.
      - Gorm tells everyone you leaned on it. You are sent every drowned carpet.
    monster: <A monster> rides the breaker
    miss: The tunnel fills like a bottle, with you as the message.
    clue: A limpet, where no limpet should be
    rumour: Gorm's new tunnel is heading straight for the sea.
    lie: Gorm has measured twice, and the sea is miles off.

  - id: malt-extract
    title: Good for You
    hazard: drowning
    difficulty: awesome
    setting: whirlpool
    text: Every dwarf child gets a daily spoonful of malt extract. Here is the pan, a hot brown maelstrom, half a mile wide and sticky as guilt. Swim it. Builds character.
    short: Swim a vast, hot whirlpool of malt extract.
    damage:
      - The spoons are in there, thousands, edge on.
      - The extract sets between strokes, and each new stroke leaves some skin behind.
    trait:
      - A huge voice says you look peaky.
      - Your picture goes on the jar, as what happens to children who refuse it.
    monster: <A monster> turns in the goo
    miss: You get a lifetime's goodness in one go.
    clue: A smell that makes children hide
    rumour: The malt extract pan is half a mile wide and never stops turning.
    lie: A dip in the malt extract cures everything.

  - id: great-mill
    title: Grandmother Grinder
    hazard: falling
    difficulty: awesome
    setting: gears
    text: Hail the mill, barley-bane, widow of sixty millwrights! Her wheels, tall as hills, go down out of sight. Cross on her teeth while they turn. She has never jammed.
    short: Cross the turning teeth of a mill as tall as hills.
    damage:
      - Her teeth were recut this morning.
      - She throws off chips of millstone like slingshot, and has had centuries to learn aim.
    trait:
      - You are sieved out as too coarse.
      - She spits you out, the first thing she ever refused. Hail, Gristle!
    monster: <A monster> strides the top wheel
    miss: You go in as a person and are bagged as fine, medium and bran.
    clue: Your teeth, buzzing in their sockets
    rumour: The great mill has eaten sixty millwrights without slowing.
    lie: The great mill stops dead if you shout "Oi".

  - id: long-song
    title: Four Hundred Verses Deep
    hazard: falling
    difficulty: awesome
    setting: chasm
    text: Dwarves measure a shaft by singing as they fall. Most are a chorus deep. For this one they wrote more verses. It is twenty feet across. Take a run-up.
    short: Leap a shaft four hundred verses deep.
    damage:
      - The walls narrow around verse ninety.
      - Tools dropped from the top workings come past at a speed that takes ears off.
    trait:
      - You only know the first line.
      - Your one long vowel is added to the song. Whole choirs do the face.
    monster: <A monster> beats time opposite
    miss: You get as far as the verse about regretting it.
    clue: Faint singing, from last week's accident
    rumour: One shaft is so deep they ran out of song.
    lie: The singing shaft has a net a little way down.

  - id: empties-return
    title: Returned Empties
    hazard: falling
    difficulty: awesome
    setting: stairs
    text: Ten thousand steps, steep as a wall, with no rail. Down them at the hooter comes every empty barrel in the kingdom. Descend ahead of them. That was the hooter.
    short: Run down ten thousand steps ahead of every empty barrel.
    damage:
      - Burst hoops come first, spinning like saws.
      - Not all of them are empty. The rest hold nails, and they all catch up.
    trait:
      - You finish wearing a barrel, and little else.
      - You are returned with the empties. The deposit on you is refused, publicly.
    monster: <A monster> rolls down behind
    miss: You miss one step, and then all the others.
    clue: Hollow thunder, getting nearer
    rumour: Every empty barrel comes down the long stair when the hooter goes.
    lie: The barrels don't use the long stair any more.

  - id: last-props
    title: Robbing the Pillars
    hazard: falling
    difficulty: awesome
    setting: pillars
    text: They mined the walls. They mined the floor. They mined the pillars down to the thickness of broom handles, a mile high, and went to lunch. Cross on the tops.
    short: Cross mile-high pillars mined as thin as broom handles.
    damage:
      - Lunch is over. Chisels come up through your soles.
      - Each pillar snaps into a spear as you leave it, and the roof follows.
    trait:
      - An assay finds nothing in you worth extracting.
      - You are assayed and declared slag. The certificate is nailed up in your home village.
    monster: <A monster> sways one pillar ahead
    miss: The pillar turns out to have been sold.
    clue: Wind, from where a mountain was
    rumour: They've mined out the deep hall, floor and all.
    lie: Dwarves always leave good thick pillars. It's their law.
