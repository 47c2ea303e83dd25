"""Costumes for particular looks, and the heads and trappings that only they need."""

# By a phrase of the look. These come before any other costume.
BY_PHRASE = {
    "piano": "prop:piano pose:tilted extra:drips",
    "bowl of nibbles": "prop:bowl hair:mane hat: collar:patched",
    "birthmark": "extra:spectacles+birthmark hat: collar:shirt",
    "everything matching": "hat:feathered collar:cloak prop:blade head:jutting",
    "wide mouth": "face:frog collar:ruff",
    "six doors": "behind:door prop:door hat:bowler collar:shirt",
    "tier of a cake": "prop:cake collar:bow extra:weeping",
    "dappled": "prop:hindquarters pose:tilted collar:laced",
    "kippers": "extra:mask hat:hood collar:robe prop:fish",
    "over the lines": "face:scribble collar:loud",
    "marble down": "extra:marble hair:crop beard:",
    "mattress strapped": "behind:upright-mattress hat:kettle collar:stripes",
    "ink on the lips": "prop:feather hat: hair:mane collar:bare",
    "behind a rock": "extra:rock pose:small",
    "long fingers": "hair:mane extra:fingers+fluff collar:black head:pointed beard:",
    "bass drum": "hat:topper extra:plume prop:drum collar:medals",
    "chained in a sack": "pose:inverted collar:chains prop: hair:spiky",
    "dish under a cloth": "prop:tureen extra:wrinkles+spectacles collar:scarf",
    "lint brush": "prop:moon collar:patched extra:fluff",
    "painted silver": "extra:laurel+statue collar:plinth hair:bald beard: nose:straight",
    "bent telescope": "prop:telescope",
    "pig holds": "prop:pig hat:cap collar:laced",
    "yards of limp silk": "prop:balloon collar:scarf",
    "raw onion": "prop:onion extra:weeping",
    "thistledown": "extra:laurel hat: prop:page ears:pointed",
    "funnel": "extra:helm+funnel",
    "faintly green": "tint:green hair:bald hat: beard: collar:ruff prop:spoon nose:button",
    "yellowed letter": "prop:envelope hat:cap",
    "something too narrow": "extra:post hat:jester collar:bow",
    "where the crown was": "extra:stripe hair:bald collar:fur prop: hat:",
    "wooden dapper": "extra:cheeks+hinged hair:crop hat: collar:bow beard: nose:button",
    "snail": "prop:snail collar:stripes hat:cap",
    "eyes shut": "extra:asleep hat:nightcap collar:stripes",
    "otter": "prop:otter collar:apron extra:pins",
    "hailstorm": "extra:hail hat: prop:basket pose:small",
    "pencil below": "behind:frame collar:sketch hat:",
    "blue lips": "hat:beanie collar:robe extra:drips prop:towel",
    "troll": "face:troll collar:shirt prop:page",
    "arrow through": "hat:cap extra:arrow+drips prop:envelope",
    "violin": "prop:violin",
    "lamp on the hat": "hat:souwester extra:beacon prop:",
    "holds a chair": "prop:chair collar:medals",
    "shadow": "face:shadow collar:shadow",
    "piece of a pot": "prop:vase hat:kettle extra:spectacles",
    "black cloak": "collar:black extra:scar hat:hood",
    "hopping": "hat:straw prop:crook collar:cloak pose:tilted",
    "scarecrow": "face:turnip collar:straw hat:straw",
    "opera glasses": "extra:spectacles prop:portrait hat: collar:bow",
    "false beard": "extra:disguise hat: hair:quiff beard: nose:button collar:shirt",
    "stone disc": "prop:millstone collar:fur hair:mane",
    "the tall chair": "behind:ladder prop:rubber-ring collar:leotard",
    "as a walnut": "extra:wrinkles+moss collar:robe hat: prop:towel",
    "fixed smile": "extra:dazzle hair:quiff beard: collar:bow",
    "thumb in a pipe": "prop:pipe hat:cap extra:drips",
    "potted fern": "face:fern collar:pot prop:page",
    "fluffy robe": "collar:robe",
    "like a boiler": "extra:bellow prop:music collar:bare beard:",
    "slate tablets": "prop:slate extra:monobrow",
    "baby sling": "prop:crock hat:straw collar:laced",
    "four foot five": "pose:small behind:ruler hat: kin:dwarf beard:long",
    "dent in the helmet": "hat:kettle prop:horseshoe",
    "small harp": "prop:harp collar:black",
    "brick pillar": "face:pillar collar:bricks",
    "velvet gloves": "prop:finger collar:robe",
    "still vibrating": "extra:shaking prop:bell hat: collar:bare",
    "armfuls of kelp": "prop:bouquet extra:drips+whelk hat:",
    "garland held": "prop:wreath extra:cheeks hat:straw",
    "beside an onion": "prop:onion extra:weeping hat:cap",
    "in a curtain": "behind:curtain prop:envelope hat:cap",
    "mallet": "prop:mallet hat:cap",
    "sash": "collar:sash",
    "a saw": "prop:saw collar:apron",
    "saw on a string": "prop:saw collar:apron extra:mirror",
    "empty pot": "prop:cauldron hat:wizard extra:wrinkles collar:robe",
    "arrives wet": "prop:spanner hat:cap extra:drips",
    "label reading b": "extra:label prop: hair:crop collar:shirt beard:",
    "tissue paper": "extra:asleep prop:label hat:wizard collar:robe",
    "footnote": "face:asterisk collar:sketch pose:small",
    "upside down with": "pose:inverted tint:pink hair:spiky nose:button",
    "bleached white": "hair:bleached beard:white collar:robe hat: extra:drips",
    "huge pale eyes": "extra:pale-eyes hair:tufts collar:patched beard:",
    "leads a donkey": "prop:donkey hat:souwester",
    "one oar": "prop:oar hat:straw beard:long extra:cheeks collar:stripes",
}

_BUST = "12,100! 17,87 36,80 50,82 64,80 83,87 88,100!"

# Heads that are not put together from parts. `eyes` still shows the mood.
FACES = {
    "turnip": """
        both paper shag 6 28,34 14,40 16,54 28,50; paper =1.9 50,88! 42,78 24,62 24,36 50,24 76,36 76,62 58,78
        red 24,40! 30,28 50,24 70,28 76,40! 50,37; ink poly 33,52 40,42 46,52 | 54,52 60,42 67,52
        line =2 34,62 50,68 66,62; line rays 5 36,59 35,67 64,59 65,67; line 50,88 47,95
    """,
    "frog": """
        both paper =1.9 oval 34,34 12; paper =1.9 sym 50,36 26,42 16,60 28,76 50,80; eyes 7.5 34,33 66,33
        line =2 20,58 50,67 80,58; dots 1 46,48 54,48; both dots 1.6 26,50 32,53
        red poly 42,34 40,20 46,26 50,17 54,26 60,20 58,34
    """,
    "troll": """
        both paper oval 20,50 7,9; paper =1.9 sym 50,22 32,26 24,46 18,70 32,84 50,86; eyes 4 41,42 58,42
        ink puff 7 28,28 40,16 60,16 72,28 50,27; paper oval 49,54 9,7; line =2 28,70 50,72 72,70
        both paper poly 29,70 31,56 38,71; red 54,16! 60,6 70,14!; hatch 3 68,46 76,50 80,70 70,80
    """,
    "scribble": """
        both paper tube 8,2 36,26 28,8; paper =1.9 oval 50,50 27,30
        blood =2.2 poly 18,44 40,18 16,62 58,16 20,76 76,22 32,86 86,36 52,86 84,60 70,84
        eyes 7 38,44 60,42; paper 34,62! 50,66 66,60! 58,74 42,74
    """,
    "shadow": "hatch 2.2 28,42 33,27 50,21 67,27 72,42 69,62 60,74 60,82 40,82 40,74 31,62",
    "fern": """
        both ink shag 6 48,80 20,66 2,44 28,52 | 48,76 24,40 18,10 38,34
        ink shag 6 46,76 42,30 50,2 58,30 54,76; both chalk 44,74 12,50 | 46,66 24,22; eyes 5.5 40,52 59,52
    """,
    "pillar": """
        paper box 24,14 76,84; line rays 6 24,24 76,24 24,74 76,74; ink box 19,6 81,15 | 29,37 71,54
        line 50,15 50,24 | 38,24 38,34 | 64,24 64,34 | 50,54 50,64 | 38,64 38,74 | 64,64 64,74 | 50,74 50,84
        eyes 5 41,46 59,46
    """,
    "asterisk": """
        paper tube 15,15 50,10 50,82 | 15,15 19,28 81,64 | 15,15 81,28 19,64; blank oval 50,46 16
        eyes 5 43,43 57,43; line 45,55 50,53 55,55
    """,
}
COLLARS = {
    "straw": """
        both paper shag 6 -2,82 10,80 10,96 -2,96; water poly 8,80 92,80 92,95 76,95 76,100 24,100 24,95 8,95
        both red oval 18,87 3 | 36,93; line 50,82 50,100
    """,
    "sketch": f"line =.7 {_BUST}; fine 42,72 41,82 | 58,72 59,82 | 12,100 88,100 | 30,86 26,98",
    "shadow": "hatch 2.2 12,100 17,87 36,80 64,80 83,87 88,100",
    "plinth": "paper 22,84! 36,78 64,78 78,84! 62,92! 38,92!; paper box 41,68 59,82; ink box 32,92 68,100",
    "pot": "red poly 26,82 74,82 68,100 32,100; paper box 22,76 78,85",
    "bricks": "paper box 20,84 80,94; both ink oval 36,97 11,3; line 36,84 36,94 | 62,84 62,94",
    "sash": f"paper {_BUST}; paper box 41,68 59,84; red poly 22,84 34,80 72,100 50,100",
}
EXTRAS = {
    "birthmark": "red poly 60,25 62,30 67,30 63,33 65,38 60,35 56,38 57,33 53,30 58,30",
    "weeping": "both water 37,52! 34,59 37,62 40,59 | 34,64! 31,71 34,74 37,71",
    "marble": """
        paper 50,17! 70,24 74,44 70,64 58,78 50,80! 53,62! 48,50! 52,36!; line oval 60,46 5,4
        fine poly 64,24 60,32 66,38 | 68,54 60,60 62,70; hatch 3 66,34 73,44 68,64 62,70; line 53,66 60,67
    """,
    "statue": "paper =1.2 oval 40,46 6.6 | 57.5,46; line 26,68 16,66 | 26,73 14,75",
    "rock": """
        paper poly 4,104 10,76 30,64 66,62 88,76 96,104; hatch 4 70,66 88,77 95,103 66,103
        line poly 30,64 36,80 28,90
    """,
    "fingers": "both paper tube 4,2 14,100 8,70 14,46 | 4,2 20,100 16,72 24,52 | 4,2 26,100 24,78 32,62",
    "fluff": "paper puff 4 28,20 36,18 36,25 29,26 | 62,14 70,16 68,23 61,21 | 74,40 82,42 80,48 74,47",
    "plume": "red 50,10! 42,-6 50,-20! 58,-6",
    "funnel": "paper poly 8,50 24,44 30,60 46,66 44,70 26,66",
    "post": "paper box 45,-4 53,100; fine 49,4 49,30 | 49,70 49,94",
    "stripe": "line 29,36 50,33 71,36 | 32,29 50,26 68,29; hatch 2.6 33,27 50,21 67,27 50,25",
    "hinged": "line 40,66 41,77 | 57,66 56,77; fine 60,28 66,36 | 56,29 62,36",
    "asleep": """
        blank oval 40,46 7.6 | 57.5,46; line =2 34,46 40,50 46,46 | 52,46 58,50 64,46
        line poly 78,30 86,30 78,39 86,39 | 88,16 94,16 88,23 94,23
    """,
    "pins": "line 54,66 70,60 | 54,67 72,68 | 54,68 68,76; red oval 70,60 2 | 72,68 | 68,76",
    "hail": """
        ink puff 12 18,-6 30,-20 68,-22 84,-6
        paper =1 oval 24,6 2.4 | 40,2 | 58,8 | 76,4 | 16,24 | 84,22 | 46,12
    """,
    "arrow": "bold 6,24 26,22 | 72,18 90,16; ink poly 98,15 88,11 89,21; red poly 2,19 14,23 3,30",
    "beacon": """
        paper box 43,-2 57,14; red oval 50,6 4; ink poly 40,-2 50,-9 60,-2
        both line 38,2 20,-4 | 38,9 20,13
    """,
    "disguise": """
        paper puff 9 32,60 68,60 64,84 50,92 36,84; line 43,68 55,68; line 32,61 26,50 | 68,61 74,50
        red oval 48,56 6.5; paper box 68,86 86,98; blood =2 71,89 83,95 | 83,89 71,95
    """,
    "moss": "ink puff 5 66,36 76,40 76,62 68,68 70,52",
    "dazzle": """
        paper 32,60! 48,62 66,59! 58,73 40,73; fine 35,66 63,66 | 41,62 41,73 | 49,62 49,74 | 57,61 57,72
        red =.6 poly 72,52 74,59 81,61 74,63 72,70 70,63 63,61 70,59
    """,
    "bellow": "ink oval 48,68 10,8; red oval 48,73 5,2.4; line 22,62 8,58 | 22,70 6,72 | 24,77 12,84",
    "monobrow": "line =4.4 32,37 48,42 66,37",
    "shaking": "both line 20,30 16,44 20,58 | 13,34 10,44 13,54",
    "whelk": "paper poly 60,54 70,52 68,64; fine 63,54 67,58",
    "label": "paper box 54,82 72,99; line =2 60,96! 60,85! 66,87 61,90! 67,93 60,96!",
    "pale-eyes": "water oval 38,45 10 | 59,45; dots 2 37,46 58,46",
}
HELD = {
    "onion": """
        ink poly 50,34 38,2 50,18 60,0; paper 50,26! 80,58 74,88 50,96 26,88 20,58
        line 48,32 34,62 42,94 | 52,32 66,62 58,94
    """,
    "hindquarters": """
        ink 80,30! 98,40 98,80! 86,56; paper poly 40,60 58,60 56,99 44,99 | 62,60 82,56 80,99 68,99
        paper 10,26! 60,18 86,34 82,66 10,68!; dots 4 56,32 70,40 60,52 76,56 44,44
    """,
    "upright-mattress": "paper 10,4! 90,4! 94,50 90,99! 10,99! 6,50; blood =3 rays 7 16,5 16,98 84,5 84,98",
    "frame": "paper box 8,0 92,100; line box 15,7 85,100; both red oval 10,3 5",
    "ruler": "paper box 70,0 88,100; line rays 10 70,6 79,6 70,96 79,96; blood =3 30,22 88,22",
}
