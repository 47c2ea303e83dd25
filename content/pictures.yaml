# What the art can draw. Scenes, monsters, treasures and themes name one of these.
# `words` choose a picture for something that names none.
# A setting with `of` is a kind of that other one. Name it, or name the other and use one of its words in the title or text.
# One with `made-of` is built out of the scene's first prop, or else the one given. `has` lists props that it shows anyway.
settings:
  pool: {hazard: drowning, shows: a still pool between columns, words: [pool, pond, bath, lake, puddle, cistern, moat, lagoon]}
  bath: {of: pool, hazard: drowning, shows: a bath with a ladder and a duck, words: [footbath, swimming, bathe, robe, lido]}
  pond: {of: pool, hazard: drowning, shows: a pond with reeds and a lily, words: [millpond, duckweed, moat, lake, tarn]}
  lagoon: {of: pool, hazard: drowning, shows: a lagoon with a buoy and a bottle, words: [harbour, anchorage]}
  dishes: {of: pool, hazard: drowning, shows: a sink with a tap and plates, words: [dish, crockery, trough], has: [plate, sink]}
  well: {hazard: drowning, shows: a deep well with a winch and bucket, words: [well, bucket], has: [bucket]}
  vat: {hazard: drowning, shows: a huge cauldron with a ladle, words: [vat, cauldron, tureen, soup, pot, tub, stew, kettle, teapot, urn, saucepan], has: [cauldron]}
  tureen: {of: vat, hazard: drowning, shows: a tureen with a ladle, words: [soup, chowder, broth, trifle, lemonade, punch], has: [tureen]}
  teapot: {of: vat, hazard: drowning, shows: a teapot, words: [kettle], has: [teapot]}
  urn: {of: vat, hazard: drowning, shows: a tea urn with a tap, words: [samovar], has: [urn]}
  copper: {of: vat, hazard: drowning, shows: a copper over a furnace, words: [laundry, boiler, rendered], has: [cauldron]}
  pan: {of: vat, hazard: drowning, shows: a saucepan on the heat, words: [saucepan, fondue], has: [pan]}
  tub: {of: vat, hazard: drowning, shows: a wooden tub, words: [dye, ink, barley, brushes], has: [tub]}
  barrel: {hazard: drowning, shows: a giant open cask with a tap, words: [barrel, cask, keg, tun, butt], has: [barrel]}
  rapids: {hazard: drowning, shows: a fast river among rocks, words: [rapids, river, stream, current, torrent, ford]}
  waterfall: {hazard: drowning, shows: liquid pouring from a height into a basin, words: [waterfall, cascade, weir, downpour]}
  whirlpool: {hazard: drowning, shows: a whirlpool, words: [whirlpool, plughole, vortex, maelstrom, drain]}
  plughole: {of: whirlpool, hazard: drowning, shows: a whirlpool under a plug and chain, words: [plug, drain, bath, bathing], has: [plug, chain]}
  quicksand: {hazard: drowning, shows: a thick bog with a warning sign, words: [quicksand, bog, mud, swamp, tar, marsh, treacle, porridge, gruel, custard, plaster, cement]}
  tar: {of: quicksand, hazard: drowning, shows: a black pit, words: [pitch, treacle, stout, molasses, peat]}
  porridge: {of: quicksand, hazard: drowning, shows: something pale and lumpy with a spoon in it, words: [gruel, custard, yeast, chutney, dough]}
  plaster: {of: quicksand, hazard: drowning, shows: wet plaster with a trowel and a pail, words: [cement, paste, mortar, concrete]}
  silo: {hazard: drowning, shows: dry grains pouring from a hopper into a heap, words: [silo, grain, sand, flour, salt, dust, hopper, hourglass]}
  hourglass: {of: silo, hazard: drowning, shows: the lower bulb of an hourglass, words: [sandglass], has: [hourglass]}
  flood: {hazard: drowning, shows: a furnished room flooded to the ceiling, words: [flood, flooded, cellar, sunken, underwater]}
  pipes: {hazard: drowning, shows: pipes and a valve gushing into a channel, words: [pipe, sewer, sluice, tap, valve, plumbing], has: [pipe, valve]}
  boat: {hazard: drowning, shows: a small boat sinking, words: [boat, ferry, raft, ship, barge, coracle], has: [rowing-boat]}
  wave: {hazard: drowning, shows: a great breaking wave, words: [wave, tide, sea, surf, ocean]}
  fountain: {hazard: drowning, shows: a tiered fountain or font, words: [fountain, font, geyser, spout], has: [fountain]}
  ice: {hazard: drowning, shows: a hole in thin ice, words: [ice, frozen, crust, pie]}
  pie: {of: ice, hazard: drowning, shows: a broken pie crust, words: [pastry], has: [pie]}
  tightrope: {hazard: falling, shows: one rope across a drop, words: [tightrope, wire, rope, line], has: [rope]}
  washing: {of: tightrope, hazard: falling, shows: a washing line, words: [laundry, airing, clothesline]}
  bunting: {of: tightrope, hazard: falling, shows: a string of flags, words: [pennant], has: [bunting]}
  bridge: {hazard: falling, shows: a rotten rope bridge, words: [bridge, walkway, gangway], has: [plank]}
  stairs: {hazard: falling, shows: a steep flight of stairs, words: [stair, staircase, steps, step], has: [stairs]}
  spiral: {of: stairs, hazard: falling, shows: a spiral stair, words: [lighthouse, stairwell, winding, turret], has: [stairs]}
  trapdoor: {hazard: falling, shows: a trapdoor and its lever, words: [trapdoor, hatch, trap, oubliette, rug, lever]}
  chasm: {hazard: falling, shows: a bare gap to jump, words: [chasm, pit, abyss, gap, hole, ravine]}
  ledge: {hazard: falling, shows: a narrow crumbling ledge on a wall, words: [ledge, cliff, balcony, sill, parapet]}
  ladder: {hazard: falling, shows: a tall ladder with broken rungs, words: [ladder, rung, scaffold, rigging, beanstalk], has: [ladder]}
  beanstalk: {of: ladder, hazard: falling, shows: a beanstalk, words: [bean]}
  slide: {hazard: falling, shows: a chute on trestles, words: [slide, chute, slope, ramp, helter, banister]}
  helter-skelter: {of: slide, hazard: falling, shows: a helter-skelter, words: [helter]}
  banister: {of: slide, hazard: falling, shows: a banister with a spiked post, words: [bannister, handrail], has: [banister]}
  slope: {of: slide, hazard: falling, shows: a hillside with a boulder rolling down it, words: [avalanche, hill, hillside, scree, ramp]}
  rails: {of: slide, hazard: falling, shows: a wagon on rails, words: [wagon, minecart, railway], has: [cart]}
  slip: {hazard: falling, shows: a slippery floor and a wet-floor sign, words: [slip, slippery, polished, soap, grease, banana, trip]}
  stack: {hazard: falling, shows: a teetering stack of crates and chairs and books, words: [stack, pile, shelf, shelves, books, crates, chairs, library]}
  books: {of: stack, hazard: falling, shows: a stack of books, words: [library], has: [book]}
  bedding: {of: stack, hazard: falling, shows: a stack of towels or mattresses, words: [towel, mattress, mattresses, hassock, cushion, pillow], has: [mattress]}
  skulls: {of: stack, hazard: falling, shows: a stack of skulls, words: [ossuary], has: [skull]}
  cards: {of: stack, hazard: falling, shows: a house of cards, words: [aces], has: [playing-card]}
  swing: {hazard: falling, shows: a rope to swing on, words: [swing, chandelier, trapeze, vine, pendulum, bell], has: [rope]}
  chandelier: {of: swing, hazard: falling, shows: a chandelier, words: [candelabra, incense]}
  bell: {of: swing, hazard: falling, shows: a bell and its rope, words: [belfry, ringing, clapper], has: [bell, rope]}
  pendulum: {of: swing, hazard: falling, shows: a clock's pendulum, words: [clock]}
  vine: {of: swing, hazard: falling, shows: a vine, words: [hops, creeper, ivy], has: [ivy]}
  trapeze: {of: swing, hazard: falling, shows: a seat on two ropes, words: [swingboat]}
  gears: {hazard: falling, shows: turning cogs and wheels, words: [gears, cog, machine, machinery, wheel, mill, clockwork], has: [cog]}
  big-wheel: {of: gears, hazard: falling, shows: a fairground wheel, words: [ferris], has: [wheel]}
  plank: {hazard: falling, shows: a plank or beam jutting over a drop, words: [plank, beam, board, rafter, seesaw], has: [plank]}
  pillars: {hazard: falling, shows: tall stepping stones, words: [pillar, column, stepping, stilts, stalagmite], has: [column]}
  lift: {hazard: falling, shows: a basket on a fraying rope and pulley, words: [lift, basket, hoist, pulley, cage, elevator, balloon], has: [basket, rope, pulley]}
  balloon: {of: lift, hazard: falling, shows: a leaking balloon, words: [airship]}
  nave: {hazard: drowning, shows: a flooded nave and its congregation, words: [nave, aisle]}
  street: {hazard: drowning, shows: houses flooded to the chimneys, words: [street, village], has: [chimney, cottage]}
  foam: {hazard: drowning, shows: a room full of bubbles, words: [foam, suds, lather], has: [bubble]}
  bottled-ship: {hazard: drowning, shows: a ship sinking in a bottle, words: [], has: [ship, bottle]}
  shaft: {hazard: drowning, shows: a bare flooded shaft, words: [gullet, wormhole]}
  rib: {hazard: falling, shows: a great cracked rib across a drop, words: [rib], has: [rib]}
  backbone: {hazard: falling, shows: a stair of vertebrae, words: [spine]}
  tongue: {hazard: falling, shows: a huge tongue under teeth, words: [tongue], has: [tooth]}
  gut: {hazard: falling, shows: a chute of coiled gut, words: [intestine]}
  rainbow: {hazard: falling, shows: a rainbow for a bridge, words: [rainbow]}
  rose-window: {hazard: falling, shows: a floor of stained glass, words: [], has: [window]}
  orrery: {hazard: falling, shows: planets on turning arms, words: [orrery], has: [planet]}
  chessboard: {hazard: falling, shows: a chessboard with squares missing, words: [chess]}
  vessel: {hazard: drowning, shows: a giant one to drown in, words: [], made-of: bowl}
  raft: {hazard: drowning, shows: one for a boat, words: [], made-of: tub}
  flotsam: {hazard: drowning, shows: liquid covered with them, words: [], made-of: wine-bottle}
  drift: {hazard: drowning, shows: a heap of them to sink in, words: [], made-of: envelope}
  spout: {hazard: drowning, shows: a giant one pouring into a pool, words: [], made-of: jug}
  pile: {hazard: falling, shows: a teetering stack of them, words: [], made-of: chair}
  perch: {hazard: falling, shows: a giant one to fall off, words: [], made-of: stool}
  pedestals: {hazard: falling, shows: columns with one on each, words: [], made-of: urn}
  stepping-stones: {hazard: falling, shows: a row of giant ones, words: [], made-of: stalagmite}
  span: {hazard: falling, shows: a rope bridge of them, words: [], made-of: bone}
  pegged: {hazard: falling, shows: a line hung with them, words: [], made-of: sock}
  dangling: {hazard: falling, shows: one swinging on a rope, words: [], made-of: anchor}
  litter: {hazard: falling, shows: a floor strewn with them, words: [], made-of: soap}
  cluttered-stairs: {hazard: falling, shows: stairs with them on the steps, words: [], made-of: slipper}
  downhill: {hazard: falling, shows: one rolling down a hillside, words: [], made-of: barrel}
  seesaw: {hazard: falling, shows: a seesaw with one on the other end, words: [], made-of: anvil}
  crush: {hazard: falling, shows: somebody falling in love with one, words: [], made-of: statue}
  tavern: {shows: a bar with bottles and a stool and a huge tankard, words: [tavern, bar, inn, pub, ale, beer, wine, gin, toast], has: [tankard]}
  heart: {shows: a great broken heart, words: [heart, love, romance, wedding], has: [heart]}
  paper: {shows: a desk and a drift of bills and forms, words: [debt, paper, paperwork, bill, forms, invoice, tax, ledger], has: [desk]}
  hoard: {shows: a sliding heap of coins, words: [hoard, gold, coins, greed, vault], has: [coin]}
  tears: {shows: a private rain cloud and a pool of tears, words: [tears, pity, sorrow, grief, misery, rain], has: [cloud]}
  trick: {shows: a booth with three cups and a free-gift sign, words: [trick, swindle, con, bargain, scam]}
  quarrel: {shows: two people shouting across a crack in the floor, words: [quarrel, argument, row, blame, feud]}
bodies:
  tentacled: [tentacle, kraken, octopus, squid, jellyfish, angler]
  skeletal: [skeleton, skull, bones, lich]
  winged: [bat, imp, gargoyle, demon, cherub, angel]
  knight: [knight, armour, guard, soldier]
  cat: [cat, lion, tiger, kitten]
  clam: [clam, oyster, mussel, mimic, scallop, bucket]
  blob: [blob, slime, ooze, jelly, pudding, yeast, sourdough, tide]
  hag: [hag, witch, crone, wizard]
  royal: [king, queen, prince, princess, bishop, duke]
  goblin: [goblin, gnome, elf, kobold, orc, dwarf]
  person: [man, woman, brother, sister, lady, bandit, clerk, cultist]
  serpent: [serpent, snake, eel, worm, leech]
  dragon: [dragon, wyrm, wyvern, crocodile, lizard]
  fish: [fish, shark, pike, whale]
  rodent: [rat, squirrel, mouse, otter, weasel, ferret]
  plant: [plant, kelp, weed, vine, fungus, mushroom, tree]
  gorgon: [gorgon, medusa]
  bug: [spider, scorpion, beetle, wasp, louse, ant]
  ghost: [ghost, spirit, wraith, phantom]
  crab: [crab, lobster, shrimp]
  bird: [bird, gull, goose, heron, owl, crow, cormorant, canary]
  golem: [golem, statue, troll, giant, ogre, lava]
  beast: [goat, bull, pig, boar, horse, pony, hobbyhorse, dog, wolf, bear]
  toad: [toad, frog, newt]
shapes:
  bottle: [bottle, flask, jar, potion, phial]
  key: [key]
  ring: [ring, amulet, medal, necklace]
  book: [book, manual, diary]
  hat: [hat, helmet, cap, crown]
  boot: [boot, shoe, sock, slipper]
  spoon: [spoon, ladle, fork]
  tool: [hammer, spanner, hook, tool]
  food: [cheese, pie, bread, cake]
  creature: [duck, bird, pet, frog]
  cloth: [cloak, towel, flag, coat, cloth]
  rope: [rope, string, chain]
  blade: [sword, knife, dagger]
  scroll: [scroll, letter, map, deed, note]
  box: [box, chest, tin]
  bell: [bell]
  lamp: [lamp, candle, lantern]
  coin: [coin, token, button]
  bone: [bone, tooth, skull]
  cup: [cup, mug, goblet, tankard]
  gem: [gem, pearl, stone, jewel]
  umbrella: [umbrella, parasol]
  bag: [bag, sack, purse, bladder]
  horn: [horn, trumpet, whistle]
  staff: [staff, stick, wand, pole]
  feather: [feather, quill, wing]
# Props, by where each looks at home.
props:
  standing: >
    anvil ark armchair badger banister barrel bath bath-chair bed beehive bench blackboard cabbage cage camel
    candlestick canoe cart castle cat cauldron chair chimney churn clock coal coffin column cottage cow cradle crate
    cricket cupboard deckchair desk dog dome donkey door drawbridge duck easel figurehead flag foot fountain frog goat half-boat
    harp hay-bale hen heron horse jetty knight ladder lighthouse lily-pad mangle mast maypole molehill mouse mushroom
    nest organ otter penguin pew pheasant piano pig pole poodle postbox pot-plant pram pulpit pump rabbit radiator
    railing rocking-chair rocking-horse roller roundabout rowing-boat safe scales scarecrow seal seesaw sheep ship
    signpost sink sledge snail sofa stairs stalagmite stall statue stool strength-tester swan table table-lamp
    telescope tent throne tombstone tortoise trolley tub walrus warning-sign washing-line waterwheel winch worm
  loose: >
    anchor apple axe barley basket bathing-cap beach-ball beard bell biscuit blindfold bloomers bone bonnet book boot
    bottle bouquet bowl branch brick broom bucket bun button cake candle candyfloss carrot censer chain chalice cheese
    coat cog coin comb cork crayon crock crook crown crutch cucumber curling-stone cushion decanter doll drawing-pin
    drum dumbbell duster ear-trumpet egg envelope fishing-rod flower footprint fork gingerbread glass ham hammer hand
    handkerchief harpoon hat helmet hinge hole horn horseshoe hose hourglass inkwell jar jug key label ladle lantern
    leek leg lemon letter-h lever loaf loofah lunch-tin mallet map marrow mask mattress millstone mitre mop nail needle
    oar olive orb page paintbrush pan parcel pea pear pearl peg pickaxe pie pipe piping-bag pitchfork plank plate
    playing-card plug powder-puff quill rake rattle razor rib ribbon ring robe rolling-pin rope rosette rubber-ring rug
    sack sandal sandwich sausages saw scarf scissors scroll scrubbing-brush scythe shirt siphon skate skeleton skull slate
    slipper soap sock spade spanner spatula spirit-level sponge spoon stamp stone straw sugar-lump suitcase sword
    tankard teacup teapot teeth ticket tin toast toffee-apple tomato tongs tooth tray trifle trophy trowel tureen
    turnip umbrella urn vase veil vest violin watering-can wheel wine-bottle wool wreath
  swimming: crab fish lobster limpet newt porpoise squid swordfish tadpole whale
  flying: >
    balloon bat bee bubble canary cherub cloud crow dove feather gull halo moon music owl parrot pigeon planet
    snowflake star steam swift vulture
  hanging: >
    banner bunting curtain dial eye gargoyle grating hatch heart hook icicle ivy maze mirror portrait pulley sheet
    spider tap tassel tonsil towel valve window
# Other words for them.
prop-synonyms:
  anchor: grapnel
  banister: bannister balustrade
  barley: wheat corn sheaf
  barrel: cask keg
  basket: hamper
  bell: handbell
  bench: seat
  book: almanac songbook ledger diary
  bottle: flask potion
  bowl: basin trough
  branch: driftwood twig
  cart: wagon barrow wheelbarrow
  cat: kitten
  cauldron: pot
  cherub: angel saint
  clock: pendulum
  coat: oilskin jacket
  cog: gear
  column: pillar post
  cottage: house shed
  crate: box chest
  crayon: chalk pencil
  crow: blackbird raven
  cupboard: wardrobe
  cushion: pillow hassock
  dial: gauge knob
  dog: hound
  fish: salmon halibut kipper goldfish trout herring cod
  flower: rose
  frog: toad
  grating: grille grate
  gull: albatross seagull
  hen: cockerel chicken moorhen
  horn: trumpet bugle
  horse: pony
  ivy: vine creeper
  lantern: lamp
  worm: leech tapeworm
  lobster: shrimp prawn
  mast: bowsprit
  mouse: rat
  oar: paddle
  page: paper receipt bill form
  envelope: letter
  paintbrush: brush
  pan: saucepan
  pickaxe: pick
  pulley: hoist
  pig: piglet
  pipe: drainpipe
  plate: saucer dish lid
  portrait: painting picture
  pot-plant: aspidistra fern herb plant palm
  quill: pen
  robe: cassock gown
  rowing-boat: boat coracle dinghy
  rug: carpet mat doormat
  sack: bag
  sausages: sausage
  signpost: sign
  spade: shovel
  stairs: stair steps
  stalagmite: stalactite
  stone: boulder rock
  teacup: cup
  toast: toast-rack
  tankard: mug
  tombstone: gravestone headstone
  violin: fiddle
  wreath: garland
