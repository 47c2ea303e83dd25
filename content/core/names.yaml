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
  grumpy, guilty, hairy, hapless, haughty, haunted, hoarse, hollow, honest, humble, hungry, jumpy,
  lanky, leaky, lost, loyal, lucky, lumpy, meek, mossy, mouldy, muddy, muffled, murky, musty,
  narrow, nervous, noisy, nosy, pawned, peevish, pickled, plump, pompous, purple, queasy, quiet,
  rickety, royal, rusty, salty, scaly, shaggy, shallow, sheer, shifty, shrill, sleepy, slick, sly,
  smoky, smug, sodden, soggy, solemn, sour, spare, spotted, stale, steep, stewed, sticky, stolen,
  stout, striped, sudden, sulky, surly, tame, tardy, tepid, thirsty, timid, tiny, toasted, vast,
  velvet, warty, weary, windy, wonky, wooden, woolly
  ]

seed-nouns: [
  abbot, acorn, anchor, anvil, apron, attic, badger, bagpipe, bailiff, baron, barrel, basket,
  bellows, biscuit, bishop, blanket, bonnet, boot, bridge, bucket, butler, button, cabbage, candle,
  carp, cavern, cellar, cheese, chimney, comet, crab, crow, crumpet, custard, ditch, donkey, duck,
  dumpling, eel, ferret, frog, goat, goblin, goose, gravy, gull, gutter, haddock, helmet, hermit,
  heron, herring, jester, kettle, kipper, ladder, ladle, lantern, ledge, limpet, lobster, magpie,
  mangle, marsh, miller, mitten, moat, mole, moth, muffin, mule, mustard, nettle, newt, onion,
  otter, owl, oyster, parsnip, pebble, pie, pigeon, piglet, pike, pillow, plank, plum, pond,
  porridge, pudding, puddle, puffin, quince, radish, rope, sausage, shovel, shrew, sock, spoon,
  squid, steeple, stoat, swan, teapot, thimble, thistle, toad, trout, trumpet, tunnel, turnip,
  turret, uncle, vole, walnut, walrus, weasel, whelk, wig
  ]

creditors:
  - id: widow-crake
    name: the Widow Crake
    terms: She has lent to four husbands and been repaid by all four estates.
  - id: long-nan
    name: Long Nan
    terms: Collects through upstairs windows, standing in the street.
  - id: tooth-fairy
    name: the Tooth Fairy's elder brother
    terms: Same trade, same rates, but he cannot be doing with all the waiting.
  - id: brass-band
    name: the Nether Sopping Brass Band
    terms: Miss a payment and the tuba follows you about, one note per step.
  - id: goose-bank
    name: the Goosegirls' Savings Bank
    terms: The first reminder is one goose.
  - id: mill-pond
    name: the thing in the millpond
    terms: Every morning the wet footprints stop one stair nearer your bed.
  - id: baby-earl
    name: the infant Earl of Dribble
    terms: Inherited your debt at three weeks old. You will be dealt with as soon as he can point.
  - id: knee-pawn
    name: Mother Ossick's Pawnshop
    terms: Holds the ticket on your knees, and lets you borrow them for work.
  - id: undertaker
    name: Hush the undertaker
    terms: In no hurry at all. Shakes your hand warmly, and runs a tape up the arm.
  - id: bell-foundry
    name: the Great Clanging Bell Foundry
    terms: Debtors work it off on Sundays, as the clapper.
  - id: silent-sisters
    name: the Convent of the Hard Stare
    terms: A nun has been assigned to you. She is behind that hedge.
    tags: [religion]
  - id: dentist
    name: Doctor Yank's Easy Credit
    terms: The payments are spread over thirty-two instalments, starting at the back.
  - id: crow-parliament
    name: a syndicate of crows
    terms: Takes anything shiny, and has remarked more than once on your bright eyes.
  - id: landlady
    name: your old landlady
    terms: Removes one piece of your lodgings each week. You are down to the door.
  - id: shadow-broker
    name: Mister Noon
    terms: Keeps your shadows in a drawer as security, and hires them out to burglars.
  - id: orphanage
    name: the Little Lambs Orphanage
    terms: Sends round the smallest orphan, with the cough. After that, the biggest, with the mallet.
  - id: wishing-well
    name: the village wishing well
    terms: Saw you go in with the net. Has started making wishes of its own.
  - id: pie-shop
    name: Lovage and Daughter's pie shop
    terms: Has never had a bad debt or a shortage of filling.
  - id: catapult-works
    name: the Royal Catapult Works
    terms: Defaulters are given a helmet, a little flag, and the chance to make a fresh start abroad.
  - id: gran
    name: your dear old gran
    terms: Says you are not to give it a thought. She hardly misses the bed.
  - id: dragon
    name: a dragon in a small way
    terms: That was the entire hoard. It lies on the bare floor all night, thinking of you.
  - id: hangman
    name: the Hangmen's Holiday Club
    terms: Known for giving borrowers plenty of slack, to begin with.
  - id: leech-farm
    name: the Fenland Leech Farm
    terms: Takes a little every night, so gently that you only notice on the stairs.
  - id: portrait-painter
    name: Madame Gesso the portrait painter
    terms: Has painted you all on a clifftop. Each month she rubs out a bit more cliff.
  - id: mole-king
    name: the King of the Moles
    terms: Whenever you stand still for long, you are an inch shorter and something is unlacing your boots.
  - id: name-lender
    name: the Vowel and Consonant Loan Company
    terms: Repossesses your name a letter at a time. Ask poor old Ug, formerly Augustine.
  - id: knitting-circle
    name: the Thursday Knitting Circle
    terms: Is making each of you a lovely long jumper with no holes and a pocket for bricks.
  - id: weather-witch
    name: Goody Mizzen the weather witch
    terms: Has put a small cloud on your trail. It holds off until you have bread or washing.
  - id: pig
    name: a pig called Alderman
    terms: Won your debt at a fair. Comes by on market days to prod you and guess your weight.
  - id: late-miser
    name: the late Ezekiel Pinch
    terms: Took it with him, counted it when he got there, and is coming back for the rest.
    tags: [undead]
