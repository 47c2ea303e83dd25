# Who wears what. A costume is a list of `slot:part`, and chance fills the slots that it leaves.
# portraits.yaml has the parts.
# In d66 order.
backgrounds:
  Clown: hat:jester nose:red collar:ruff extra:cheeks hair:tufts
  Mime: "hat:beret collar:stripes extra:tears attitude:startled beard:"
  Acrobat: "extra:headband+juggling collar:leotard pose:tilted attitude:eager beard:"
  Stage Magician: hat:topper collar:bow prop:rabbit beard:goatee
  Fire Eater: "extra:flame prop:torch collar:bare attitude:startled beard:"
  Snake Charmer: prop:snake collar:beads attitude:doubtful
  Rat-Catcher: hat:souwester prop:rat collar:patched
  Cat Burglar: extra:mask+ears collar:stripes prop:gem attitude:sly
  Protagonist: extra:blackeye+plaster head:square hair:crop collar:bare prop:glove attitude:fierce
  Chimney-Sweep: "hat:cap hair:crop extra:soot+freckles prop:brush collar:scarf beard:"
  Bone-Picker: hat:bandana prop:bone collar:patched
  Rare Pet Kidnapper: hat:bowler prop:cage extra:scar attitude:sly
  Lumberjack: hat:beanie collar:check prop:axe beard:bushy
  Beekeeper: "hat:straw extra:veil+bees collar:apron beard:"
  Highwayman: "hat:tricorn extra:kerchief prop:pistol collar:cloak beard:"
  Poacher: hat:feathered prop:fish collar:laced
  Tomb Robber: hat:candle prop:spade
  Witch-in-Training: hat:witch prop:cat collar:cloak
  Physician's Apprentice: extra:mirror prop:scissors collar:apron
  Unlicensed Alchemist: extra:goggles+soot hair:spiky prop:bottle attitude:manic
  Political Agitator: hat:mortarboard prop:placard collar:scarf attitude:fierce
  Temple Acolyte: hat:halo prop:candle collar:robe hair:mop
  Failed Librarian: extra:spectacles prop:embers collar:shirt attitude:worried
  Wizard's Apprentice: hat:wizard prop:wand collar:robe
  Reformed Torturer: extra:hangman prop:flower collar:bare attitude:cheerful hair:bald
  Sellsword: hat:horned extra:patch prop:blade
  Gladiator: extra:crest prop:trident collar:bare hair:bald
  Barbarian: extra:wolf collar:fur prop:club hair:mane attitude:fierce
  Hedge Knight: extra:helm collar:armour prop:flag hair:bald
  Bombardier: hat:kettle extra:soot collar:medals prop:bomb attitude:manic
  Rogue Necromancer: hat:hood prop:skull collar:black attitude:worried
  Mohawk Dwarf: hair:mohawk beard:long prop:axe collar:bare attitude:fierce kin:dwarf
  Devil: extra:horns ears:pointed prop:trident beard:goatee attitude:cheerful collar:cloak
  Pixie: "extra:antennae+freckles ears:pointed collar:wings hair:spiky attitude:eager beard: nose:button"
  Elf on a Sabbatical: "ears:pointed extra:shades hair:long collar:loud prop:cocktail beard:"
  Cultist: hat:hood extra:third prop:blade collar:robe attitude:manic
# By a phrase of the look. These come before any other costume.
likenesses:
  next tuesday: extra:blackeye collar:loud hat:beret prop:hourglass
  lead boots: extra:snorkel prop:spade collar:black
  steam room: extra:cheeks+drips tint:liquid-pink collar:bare prop:trophy
  tail is rubber: hair:mane collar:beads prop:fish
  inky bathrobe: collar:robe extra:soot prop:quill
  hops growing: extra:asleep hat:straw prop:hop
  webbed fingers: behind:organ collar:black extra:drips
  ruffed stubbled: collar:ruff beard:stubble prop:music
  little scrolls: collar:cloak hat:beret prop:scroll
  stuck in prayer: extra:statue collar:plinth hat:crown
  snapping wooden head: hat:hood extra:mask collar:black prop:hobbyhorse
  two teapots: collar:apron hat:bonnet prop:teapot
  worm charmer: hat:cap collar:check prop:worm
  voice from above: pose:small hat:topper collar:stripes prop:stilt
  pink tickets: collar:sash hat:beanie prop:ticket
  nine years older: extra:drips+wrinkles collar:apron prop:bucket
  chalk circle: extra:spectacles collar:bow prop:fork
  from the waist down: face:shadow collar:apron prop:duster
  perfectly cylindrical: head:long extra:soot collar:black prop:broom
  holding the rod: hat:souwester collar:scarf prop:fishing-rod
  barrier pole: hat:cap collar:medals prop:stamp
  out of driftwood: extra:monobrow collar:apron prop:puppet
  season ticket: extra:whelk+wrinkles collar:scarf prop:suitcase
  cat for forty years: ears:pointed hat:bowler collar:shirt prop:mouse
  piano: prop:piano pose:tilted extra:drips
  bowl of nibbles: "prop:bowl hair:mane hat: collar:patched"
  birthmark: "extra:spectacles+birthmark hat: collar:shirt"
  everything matching: hat:feathered collar:cloak prop:blade head:jutting
  wide mouth: face:frog collar:ruff
  six doors: behind:door prop:door hat:bowler collar:shirt
  tier of a cake: prop:cake collar:bow extra:weeping
  dappled: prop:hindquarters pose:tilted collar:laced
  kippers: extra:mask hat:hood collar:robe prop:fish
  over the lines: face:scribble collar:loud
  marble down: "extra:marble hair:crop beard:"
  mattress strapped: behind:upright-mattress hat:kettle collar:stripes
  ink on the lips: "prop:feather hat: hair:mane collar:bare"
  behind a rock: extra:rock pose:small
  long fingers: "hair:mane extra:fingers+fluff collar:black head:pointed beard:"
  bass drum: hat:topper extra:plume prop:drum collar:medals
  chained in a sack: "pose:inverted collar:chains prop: hair:spiky"
  dish under a cloth: prop:tureen extra:wrinkles+spectacles collar:scarf
  lint brush: prop:moon collar:patched extra:fluff
  painted silver: "extra:laurel+statue collar:plinth hair:bald beard: nose:straight"
  bent telescope: prop:telescope
  pig holds: prop:pig hat:cap collar:laced
  yards of limp silk: prop:balloon collar:scarf
  raw onion: prop:onion extra:weeping
  thistledown: "extra:laurel hat: prop:page ears:pointed"
  funnel: extra:helm+funnel
  faintly green: "tint:liquid-green hair:bald hat: beard: collar:ruff prop:spoon nose:button"
  yellowed letter: prop:envelope hat:cap
  something too narrow: extra:post hat:jester collar:bow
  where the crown was: "extra:stripe hair:bald collar:fur prop: hat:"
  wooden dapper: "extra:cheeks+hinged hair:crop hat: collar:bow beard: nose:button"
  snail: prop:snail collar:stripes hat:cap
  eyes shut: extra:asleep hat:nightcap collar:stripes
  otter: prop:otter collar:apron extra:pins
  hailstorm: "extra:hail hat: prop:basket pose:small"
  pencil below: "behind:frame collar:sketch hat:"
  blue lips: hat:beanie collar:robe extra:drips prop:towel
  troll: face:troll collar:shirt prop:page
  arrow through: hat:cap extra:arrow+drips prop:envelope
  violin: prop:violin
  lamp on the hat: "hat:souwester extra:beacon prop:"
  holds a chair: prop:chair collar:medals
  shadow: face:shadow collar:shadow
  piece of a pot: prop:vase hat:kettle extra:spectacles
  black cloak: collar:black extra:scar hat:hood
  hopping: hat:straw prop:crook collar:cloak pose:tilted
  scarecrow: face:turnip collar:straw hat:straw
  opera glasses: "extra:spectacles prop:portrait hat: collar:bow"
  false beard: "extra:disguise hat: hair:quiff beard: nose:button collar:shirt"
  stone disc: prop:millstone collar:fur hair:mane
  the tall chair: behind:ladder prop:rubber-ring collar:leotard
  as a walnut: "extra:wrinkles+moss collar:robe hat: prop:towel"
  fixed smile: "extra:dazzle hair:quiff beard: collar:bow"
  thumb in a pipe: prop:pipe hat:cap extra:drips
  potted fern: face:fern collar:pot prop:page
  fluffy robe: collar:robe
  like a boiler: "extra:bellow prop:music collar:bare beard:"
  slate tablets: prop:slate extra:monobrow
  baby sling: prop:crock hat:straw collar:laced
  four foot five: "pose:small behind:ruler hat: kin:dwarf beard:long"
  dent in the helmet: hat:kettle prop:horseshoe
  small harp: prop:harp collar:black
  brick pillar: face:pillar collar:bricks
  velvet gloves: prop:finger collar:robe
  still vibrating: "extra:shaking prop:bell hat: collar:bare"
  armfuls of kelp: "prop:bouquet extra:drips+whelk hat:"
  garland held: prop:wreath extra:cheeks hat:straw
  beside an onion: prop:onion extra:weeping hat:cap
  in a curtain: behind:curtain prop:envelope hat:cap
  mallet: prop:mallet hat:cap
  sash: collar:sash
  a saw: prop:saw collar:apron
  saw on a string: prop:saw collar:apron extra:mirror
  empty pot: prop:cauldron hat:wizard extra:wrinkles collar:robe
  arrives wet: prop:spanner hat:cap extra:drips
  label reading b: "extra:label prop: hair:crop collar:shirt beard:"
  tissue paper: extra:asleep prop:label hat:wizard collar:robe
  footnote: face:asterisk collar:sketch pose:small
  upside down with: pose:inverted tint:liquid-pink hair:spiky nose:button
  bleached white: "hair:bleached beard:white collar:robe hat: extra:drips"
  huge pale eyes: "extra:pale-eyes hair:tufts collar:patched beard:"
  leads a donkey: prop:donkey hat:souwester
  one oar: prop:oar hat:straw beard:long extra:cheeks collar:stripes
# Words that mean something else together. They come before any single word.
phrases:
  black eye: extra:blackeye
  black eyes: extra:blackeye
  crown was: "hat:"
  crown of: "extra:laurel hat:"
  tiny crown: hat:crown
  one eye and: extra:patch
  through the hat: hat:feathered
  red coat: collar:medals
  red scarf: collar:scarf
  darning needle: prop:needle
  chain of office: collar:chains
  sun hat: hat:straw
# By the words of a look or a role. An earlier word has first choice of each slot.
words:
  bowler bailiff liquidator clerk inspector auditor banker collector: hat:bowler collar:shirt
  undertaker mayor dapper ringmaster community: hat:topper collar:bow
  mitre bishop archbishop: hat:mitre collar:robe
  king queen prince princess emperor: hat:crown collar:fur
  monarch duke duchess baron baroness lord lady heir noble: collar:ruff
  magistrate judge lawyer wig solicitor: hat:wig collar:black
  wizard sorcerer astrologer: hat:wizard collar:robe
  witch: hat:witch
  baker cook chef taster floury: hat:toque collar:apron
  bonnet housekeeper maid nanny laundress nurse: hat:bonnet
  nun abbess veil mourner mourning widow: hat:wimple collar:black
  hood monk hermit reaper pilgrim friar sackcloth: hat:hood
  captain pirate admiral smuggler general: hat:tricorn collar:medals
  sailor whaler harpooner ferryman fisher oilskin tide: hat:souwester
  farmer scarecrow straw tourist drover picnicker sunburnt: hat:straw
  plumber mover jockey postie porter cooper drayman: hat:cap
  student doctor professor scholar: hat:mortarboard
  bobble nightshirt: hat:beanie
  pyjamas striped: collar:stripes
  helmet guard soldier sentry: hat:kettle
  plumed messenger hunter adventurer archer: hat:feathered
  poet artist painter critic portrait: hat:beret
  miner: hat:candle
  jester fool clown: hat:jester
  guest bather towel: hat:towel
  saint angel chosen: hat:halo
  knight armour visor: "extra:helm collar:armour hair:bald hat:"
  sheet ghost: "extra:sheet hair:bald hat: beard: ears:small collar:patched"
  goggles balloonist: "extra:goggles hat:"
  snorkel diver: extra:snorkel
  glasses spectacles editor librarian: extra:spectacles
  loupe monocle: extra:monocle
  blindfold mask burglar: extra:mask
  scar: extra:scar
  eyepatch: extra:patch
  wet wetter dripping soaked damp sodden: extra:drips
  wrinkled old eighty elderly grandparent retired: extra:wrinkles
  dusty sooty soot: extra:soot
  cheeks doll dummy: extra:cheeks
  garland garlanded fern kelp moss mossy: "extra:laurel hat:"
  splint bites bandage: extra:plaster
  horns devil: "extra:horns hat:"
  elf pixie changeling troll goblin: ears:pointed
  dwarf dwarven: beard:long kin:dwarf
  beard bearded: beard:bushy
  moustache: beard:handlebar
  stubble: beard:stubble
  bald hairless smooth: "hair:bald hat: beard:"
  matted hair: hair:mane
  ringlets curls: "hair:curls hat:"
  nose: nose:bulb
  upside: pose:tilted
  apron: collar:apron
  robe gown: collar:robe
  cloak: collar:cloak
  suit velvet waistcoat wedding: collar:bow
  furs: collar:fur
  chained: collar:chains
  loud holiday: collar:loud
  medals band tamer: collar:medals
  lifeguard costume: collar:stripes prop:whistle
  book guidebook almanac album ledger: prop:book
  report receipt pamphlet letter speech plans notes label: prop:scroll
  map cartographer surveyor: prop:map
  cudgel club: prop:club
  spade snatcher gravedigger: prop:spade
  shears scissors barber tailor: prop:scissors
  pistol: prop:pistol
  sword avenger: prop:blade
  banner flag: prop:flag
  mop brush broom: prop:mop
  fish kippers: prop:fish
  bell: prop:bell
  flower bouquet: prop:flower
  cheese: prop:food
  loaf bread: prop:loaf
  cake pie dish nibbles hamper: prop:pie
  stick shepherd crook: prop:crook
  key door locksmith jailer: prop:key
  chisel hammer pipe smith: prop:tool
  dentist: prop:tooth
  relics bones: prop:bone
  stirring ladle spoon: prop:spoon
  lantern lamp: prop:lamp
  candle: prop:candle
  umbrella hailstorm: prop:umbrella
  bag sack purse: prop:bag
  rope whip: prop:rope
  brewer tankard ale beer innkeeper landlord landlady: prop:tankard
  harpoon: prop:trident
  quill pen: prop:feather
  pawnbroker moneylender: prop:coin
  rosette: prop:medal
  milk: prop:jar
  smile: attitude:cheerful
# What chance picks from.
everyday:
  short-hair: [bald, tufts, crop, spiky, quiff, curls, mop, long]
  long-hair: [curls, bob, long, bun, plaits, bunches, mane, spiky]
  beards: [stubble, bushy, long, goatee, handlebar, walrus, chops]
  collars: [shirt, laced, scarf, cloak, patched, beads]
  extras: [freckles, wrinkles, spectacles, scar, plaster, patch]
  hats: ["", "", "", "", cap, beanie, feathered, bandana]
# The attitudes that suit each reaction.
reactions:
  hostile: [fierce]
  wary: [doubtful, worried]
  friendly: [cheerful]
  helpful: [eager]
