# What the art can draw. Scenes, monsters, treasures and themes name one of these.
# `words` choose a picture for something that names none.
# A setting with `of` is a kind of that other one. Name it, or name the other and use one of its words in the title or text.
settings:
  pool: {hazard: drowning, shows: a still pool between columns, words: [pool, pond, bath, lake, puddle, cistern, moat, lagoon]}
  bath: {of: pool, hazard: drowning, shows: a bath with a ladder and a duck, words: [footbath, swimming, bathe, robe, lido]}
  pond: {of: pool, hazard: drowning, shows: a pond with reeds and a lily, words: [millpond, duckweed, moat, lake, tarn]}
  lagoon: {of: pool, hazard: drowning, shows: a lagoon with a buoy and a bottle, words: [harbour, anchorage]}
  dishes: {of: pool, hazard: drowning, shows: a sink with a tap and plates, words: [dish, crockery, trough]}
  well: {hazard: drowning, shows: a deep well with a winch and bucket, words: [well, bucket, shaft]}
  vat: {hazard: drowning, shows: a huge cauldron with a ladle, words: [vat, cauldron, tureen, soup, pot, tub, stew, kettle, teapot, urn, saucepan]}
  tureen: {of: vat, hazard: drowning, shows: a tureen with a ladle, words: [soup, chowder, broth, trifle, lemonade, punch]}
  teapot: {of: vat, hazard: drowning, shows: a teapot, words: [kettle]}
  urn: {of: vat, hazard: drowning, shows: a tea urn with a tap, words: [samovar]}
  copper: {of: vat, hazard: drowning, shows: a copper over a furnace, words: [laundry, boiler, rendered]}
  pan: {of: vat, hazard: drowning, shows: a saucepan on the heat, words: [saucepan, fondue]}
  tub: {of: vat, hazard: drowning, shows: a wooden tub, words: [dye, ink, barley, brushes]}
  barrel: {hazard: drowning, shows: a giant open cask with a tap, words: [barrel, cask, keg, tun, butt]}
  rapids: {hazard: drowning, shows: a fast river among rocks, words: [rapids, river, stream, current, torrent, ford]}
  waterfall: {hazard: drowning, shows: liquid pouring from a height into a basin, words: [waterfall, cascade, weir, downpour]}
  whirlpool: {hazard: drowning, shows: a whirlpool, words: [whirlpool, plughole, vortex, maelstrom, drain]}
  plughole: {of: whirlpool, hazard: drowning, shows: a whirlpool under a plug and chain, words: [plug, drain, bath, bathing]}
  quicksand: {hazard: drowning, shows: a thick bog with a warning sign, words: [quicksand, bog, mud, swamp, tar, marsh, treacle, porridge, gruel, custard, plaster, cement]}
  tar: {of: quicksand, hazard: drowning, shows: a black pit, words: [pitch, treacle, stout, molasses, peat]}
  porridge: {of: quicksand, hazard: drowning, shows: something pale and lumpy with a spoon in it, words: [gruel, custard, yeast, chutney, dough]}
  plaster: {of: quicksand, hazard: drowning, shows: wet plaster with a trowel and a pail, words: [cement, paste, mortar, concrete]}
  silo: {hazard: drowning, shows: dry grains pouring from a hopper into a heap, words: [silo, grain, sand, flour, salt, dust, hopper, hourglass]}
  hourglass: {of: silo, hazard: drowning, shows: the lower bulb of an hourglass, words: [sandglass]}
  flood: {hazard: drowning, shows: a furnished room flooded to the ceiling, words: [flood, flooded, cellar, sunken, underwater]}
  pipes: {hazard: drowning, shows: pipes and a valve gushing into a channel, words: [pipe, sewer, sluice, tap, valve, plumbing]}
  boat: {hazard: drowning, shows: a small boat sinking, words: [boat, ferry, raft, ship, barge, coracle]}
  wave: {hazard: drowning, shows: a great breaking wave, words: [wave, tide, sea, surf, ocean]}
  fountain: {hazard: drowning, shows: a tiered fountain or font, words: [fountain, font, geyser, spout]}
  ice: {hazard: drowning, shows: a hole in thin ice, words: [ice, frozen, crust, pie]}
  pie: {of: ice, hazard: drowning, shows: a broken pie crust, words: [pastry]}
  tightrope: {hazard: falling, shows: one rope across a drop, words: [tightrope, wire, rope, line]}
  washing: {of: tightrope, hazard: falling, shows: a washing line, words: [laundry, airing, clothesline]}
  bunting: {of: tightrope, hazard: falling, shows: a string of flags, words: [pennant]}
  bridge: {hazard: falling, shows: a rotten rope bridge, words: [bridge, walkway, gangway]}
  stairs: {hazard: falling, shows: a steep flight of stairs, words: [stair, staircase, steps, step]}
  spiral: {of: stairs, hazard: falling, shows: a spiral stair, words: [lighthouse, stairwell, winding, turret]}
  trapdoor: {hazard: falling, shows: a trapdoor and its lever, words: [trapdoor, hatch, trap, oubliette, rug, lever]}
  chasm: {hazard: falling, shows: a bare gap to jump, words: [chasm, pit, abyss, gap, hole, ravine]}
  ledge: {hazard: falling, shows: a narrow crumbling ledge on a wall, words: [ledge, cliff, balcony, sill, parapet]}
  ladder: {hazard: falling, shows: a tall ladder with broken rungs, words: [ladder, rung, scaffold, rigging, beanstalk]}
  beanstalk: {of: ladder, hazard: falling, shows: a beanstalk, words: [bean]}
  slide: {hazard: falling, shows: a chute on trestles, words: [slide, chute, slope, ramp, helter, banister]}
  helter-skelter: {of: slide, hazard: falling, shows: a helter-skelter, words: [helter]}
  banister: {of: slide, hazard: falling, shows: a banister with a spiked post, words: [bannister, handrail]}
  slope: {of: slide, hazard: falling, shows: a hillside with a boulder rolling down it, words: [avalanche, hill, hillside, scree, ramp]}
  rails: {of: slide, hazard: falling, shows: a wagon on rails, words: [wagon, minecart, railway]}
  slip: {hazard: falling, shows: a slippery floor and a wet-floor sign, words: [slip, slippery, polished, soap, grease, banana, trip]}
  stack: {hazard: falling, shows: a teetering stack of crates and chairs and books, words: [stack, pile, shelf, shelves, books, crates, chairs, library]}
  books: {of: stack, hazard: falling, shows: a stack of books, words: [library]}
  bedding: {of: stack, hazard: falling, shows: a stack of towels or mattresses, words: [towel, mattress, mattresses, hassock, cushion, pillow]}
  skulls: {of: stack, hazard: falling, shows: a stack of skulls, words: [ossuary]}
  cards: {of: stack, hazard: falling, shows: a house of cards, words: [aces]}
  swing: {hazard: falling, shows: a rope to swing on, words: [swing, chandelier, trapeze, vine, pendulum, bell]}
  chandelier: {of: swing, hazard: falling, shows: a chandelier, words: [candelabra, incense]}
  bell: {of: swing, hazard: falling, shows: a bell and its rope, words: [belfry, ringing, clapper]}
  pendulum: {of: swing, hazard: falling, shows: a clock's pendulum, words: [clock]}
  vine: {of: swing, hazard: falling, shows: a vine, words: [hops, creeper, ivy]}
  trapeze: {of: swing, hazard: falling, shows: a seat on two ropes, words: [swingboat]}
  gears: {hazard: falling, shows: turning cogs and wheels, words: [gears, cog, machine, machinery, wheel, mill, clockwork]}
  big-wheel: {of: gears, hazard: falling, shows: a fairground wheel, words: [ferris]}
  plank: {hazard: falling, shows: a plank or beam jutting over a drop, words: [plank, beam, board, rafter, seesaw]}
  pillars: {hazard: falling, shows: tall stepping stones, words: [pillar, column, stepping, stilts, stalagmite]}
  lift: {hazard: falling, shows: a basket on a fraying rope and pulley, words: [lift, basket, hoist, pulley, cage, elevator, balloon]}
  balloon: {of: lift, hazard: falling, shows: a leaking balloon, words: [airship]}
  tavern: {shows: a bar with bottles and a stool and a huge tankard, words: [tavern, bar, inn, pub, ale, beer, wine, gin, toast]}
  heart: {shows: a great broken heart, words: [heart, love, romance, wedding]}
  paper: {shows: a desk and a drift of bills and forms, words: [debt, paper, paperwork, bill, forms, invoice, tax, ledger]}
  hoard: {shows: a sliding heap of coins, words: [hoard, gold, coins, greed, vault]}
  tears: {shows: a private rain cloud and a pool of tears, words: [tears, pity, sorrow, grief, misery, rain]}
  trick: {shows: a booth with three cups and a free-gift sign, words: [trick, swindle, con, bargain, scam]}
  quarrel: {shows: two people shouting across a crack in the floor, words: [quarrel, argument, row, blame, feud]}
bodies:
  tentacled: [tentacle, kraken, octopus, squid, jellyfish, angler]
  skeletal: [skeleton, skull, bones, lich]
  winged: [bat, imp, gargoyle, demon, cherub, angel]
  knight: [knight, armour, guard, soldier]
  cat: [cat, lion, tiger, kitten]
  clam: [clam, oyster, mussel, mimic, scallop, bucket]
  blob: [blob, slime, ooze, jelly, pudding, yeast, tide]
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
landmarks: [bathhouse, cathedral, tower, brewery, whale, fair, ruin]
