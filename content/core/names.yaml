names: [
  Acorn, Addle, Ague, Almond, Alum, Ampney, Anvil, Apron, Arbuckle, Aspic, Auger, Awl, Bannock, Bap,
  Barnacle, Bellows, Bezel, Biffin, Bilge, Blister, Bobbin, Bodkin, Borax, Bracken, Brine, Brisket,
  Buckram, Budge, Bunion, Burdock, Cabbage, Caddis, Candle, Carbuncle, Chilblain, Chive, Chutney,
  Clinker, Clod, Cobble, Codling, Cog, Comfrey, Cruet, Crumb, Cudgel, Curd, Custard, Dabble, Damson,
  Daub, Dibber, Dimity, Ditch, Doily, Dollop, Dowel, Dredge, Drizzle, Duffel, Dumpling, Dunnock,
  Dwindle, Eyelet, Eaves, Eddish, Eel, Eggcup, Eiderdown, Eke, Elbow, Elver, Endive, Ermine, Ewer,
  Faddle, Fallow, Farthing, Fennel, Ferret, Fettle, Fig, Flannel, Flitch, Fluke, Fob, Frumenty,
  Fuddle, Furlong, Fust, Gable, Gaiter, Galosh, Gannet, Gargle, Gherkin, Giblet, Gimlet, Gizzard,
  Glum, Gorse, Gravy, Gristle, Groat, Gruel, Gubbins, Gusset, Gumption, Haddock, Halfpenny, Hamper,
  Haslet, Hassock, Heckle, Hiccup, Hinge, Hob, Hobnail, Hogweed, Huddle, Humbug, Husk, Hyssop,
  Ibbet, Icicle, Idle, Inch, Ingle, Ingot, Inkling, Itch, Jabber, Jackdaw, Jalop, Jam, Jetsam,
  Jiffy, Jink, Jostle, Jowl, Jumble, Junket, Kale, Kedge, Keel, Kelp, Kettle, Kibble, Kidney,
  Kipper, Kirtle, Knuckle, Ladle, Lamprey, Lard, Latch, Leek, Lentil, Lichen, Limpet, Linnet, Lint,
  Lollop, Lozenge, Lug, Lumber, Lummox, Mattock, Mallet, Mangle, Marl, Medlar, Muslin, Mildew,
  Minnow, Mitten, Mizzle, Mop, Muddle, Mulch, Mumps, Mutton, Nab, Napkin, Natter, Nettle, Newt,
  Nibble, Noggin, Noodle, Nozzle, Nubbin, Nudge, Nutmeg, Oakum, Oatcake, Oddment, Osier, Ogle,
  Omelet, Onion, Ounce, Ouzel, Oxtail, Paddock, Parsnip, Peat, Pewter, Pickle, Pilchard, Pleat,
  Plinth, Plod, Porridge, Posset, Poultice, Prune, Puddle, Pumice, Purl, Quaff, Quag, Quail,
  Quarrel, Quibble, Quill, Quince, Quinsy, Quoit, Radish, Rafter, Ragwort, Ramekin, Rasher, Rennet,
  Rhubarb, Rind, Rissole, Rivet, Rook, Rubble, Rummage, Rusk, Sackbut, Scrag, Scuttle, Sedge,
  Shallot, Shingle, Skirret, Skillet, Sloe, Smudge, Snaffle, Sorrel, Spigot, Spelt, Squall, Stoat,
  Suet, Swill, Tadpole, Tallow, Tansy, Teasel, Thatch, Thimble, Tiffin, Toggle, Treacle, Tripe,
  Trivet, Trowel, Tuppence, Turnip, Tussock, Twine, Udder, Ullage, Umber, Umbrage, Umpteen, Upshot,
  Urchin, Varnish, Vamp, Veal, Vellum, Verjuice, Vetch, Vinegar, Vittle, Vole, Waddle, Wattle,
  Welt, Whelk, Whey, Wicket, Widgeon, Wimple, Winkle, Woad, Wobble, Wrangle, Wurzel, Yarn, Yarrow,
  Yawl, Yaffle, Yelp, Yolk, Yonder, Yule, Zander, Zeal, Zest, Zigzag, Zinc, Zither
  ]

seed-adjectives: [
  amber, ancient, bald, bashful, bent, bitter, boiled, borrowed, brackish, brazen, bristly, bumpy,
  buttered, candied, clammy, creaky, crooked, crusty, curdled, cursed, damp, dented, dizzy, doomed,
  dusty, early, feral, foggy, frosty, gaunt, giddy, gloomy, glum, golden, greasy, green, grim,
  grumpy, guilty, hairy, hapless, haughty, hasty, hoarse, hollow, honest, humble, hungry, jumpy,
  lanky, leaky, lost, loyal, lucky, lumpy, meek, mossy, mouldy, muddy, muffled, murky, musty,
  narrow, nervous, noisy, nosy, pawned, peevish, pickled, plump, pompous, purple, quaint, quiet,
  rickety, royal, rusty, salty, scaly, shaggy, shallow, sheer, shifty, shrill, sleepy, slick, sly,
  smoky, smug, sodden, soggy, solemn, sour, spare, spotted, stale, steep, stewed, sticky, stolen,
  stodgy, striped, sudden, sulky, surly, tame, tardy, tepid, thirsty, timid, tiny, toasted, vast,
  velvet, warty, weary, windy, wonky, wooden, woolly
  ]

seed-nouns: [
  abacus, acorn, anchor, anvil, apron, attic, badger, bagpipe, bailiff, baron, barrel, basket,
  bellows, biscuit, blister, blanket, bonnet, boot, bridge, bucket, butler, button, cabbage, candle,
  carp, cavern, cellar, cheese, chimney, comet, crab, crow, crumpet, custard, ditch, donkey, duck,
  dumpling, eel, ferret, frog, goat, goblin, goose, gravy, gull, gutter, haddock, helmet, hermit,
  heron, herring, jester, kettle, kipper, ladder, ladle, lantern, ledge, limpet, lobster, magpie,
  mallet, marsh, miller, mitten, moat, mole, muffin, mule, mustard, nettle, newt, onion,
  otter, owl, oyster, parsnip, pebble, pie, pigeon, piglet, pike, pillow, plank, plum, pond,
  porridge, pudding, puddle, puffin, quince, radish, rope, sausage, shovel, shrew, sock, spoon,
  squid, steeple, stoat, swan, teapot, thimble, thistle, toad, trout, trumpet, tunnel, turnip,
  turret, uncle, vole, walnut, walrus, weasel, whelk, wig
  ]
