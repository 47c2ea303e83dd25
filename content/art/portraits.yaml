# The parts of a bust. A head is 44 wide, with its brow at y = 38 and its eyes at y = 46.
heads:
  egg: <pieces/scalp> 69,62 57,76 42,76 31,62
  square: <pieces/scalp> 72,64 67,76! 32,77! 28,64
  pear: <pieces/scalp> 78,62 68,77 48,80 28,76 22,62
  pointed: <pieces/scalp> 67,60 54,76 43,83! 34,64
  round: <pieces/scalp> 73,58 63,72 48,75 34,71 27,58
  long: <pieces/scalp> 68,58 65,78 48,85 34,78 32,58
  jutting: <pieces/scalp> 71,62 60,77 36,82 26,75 32,62
shadow: hatch 3 66,34 71,42 68,60 60,70 64,54
ears:
  small: both paper oval 27,50 4,6; both fine 26,48 27,52
  jug: both paper oval 24,49 7,8; both fine 24,45 21,49 25,53
  ringed: both paper oval 27,50 4,6; line oval 74,59 3,4
  pointed: both paper 30,44! 20,38 8,32! 15,50 30,57!; both fine 15,39 26,50
noses:
  button: paper oval 46,55 4.5,3.8
  bulb: paper oval 45,55 7,6; fine 41,54 43,52
  straight: line poly 48,46 42,58 49,59
  spike: blank poly 47,49 24,57 48,59; line poly 47,49 24,57 48,59
  long: blank 47,46! 40,58 45,62 51,59!; line 47,46 44,53 40,59 45,62 51,59
  broad: line 44,52 40,56 43,59 47,60 52,59 55,56 52,53; dots .9 44.5,57.5 50.5,57.5
  snub: line 47,50 42,53 42,57 48,58
  red: red oval 46,55 6.5; blank oval 44,53 1.5
closed-mouths: [<pieces/smile>, <pieces/smirk>, <pieces/flat>, <pieces/frown>, <pieces/wobble>]
attitudes:
  fierce:
    mood: glare
    brows: bold 33,37 46,43 | 52,43 65,36
    mouths:
      - <pieces/snarl>
      - ink 39,71! 42,64 54,63 59,71! 49,73; teeth 3.5 42,64 55,63
      - <pieces/frown>
  doubtful:
    mood: bored
    brows: bold 34,41 45,42; line =2.2 52,38 58,34 64,37
    mouths: [<pieces/flat>, <pieces/frown>]
  worried:
    mood: sad
    brows: line =2.2 33,41 40,39 45,35 | 53,35 58,39 65,41
    mouths: [<pieces/wobble>, <pieces/frown>]
  cheerful:
    mood: stare
    brows: line 34,39 39,36 45,38 | 52,38 58,36 63,39
    mouths: [<pieces/smile>, <pieces/grin>]
  eager:
    mood: stare
    brows: line =2.2 34,37 39,34 45,36 | 52,36 58,34 63,37
    mouths: [<pieces/laugh>, <pieces/grin>]
  sly:
    mood: bored
    brows: line =2.2 34,38 45,41 | 52,40 60,35 65,38
    mouths: [<pieces/smirk>, <pieces/grin>]
  manic:
    mood: wild
    brows: line =2.2 34,40 45,38 | 52,35 59,33 65,36
    mouths: [<pieces/laugh>, <pieces/snarl>]
  startled:
    mood: stare
    brows: line 34,37 39,34 45,35 | 52,35 58,34 63,37
    mouths:
      - ink oval 48,68 3,4
hair:
  bald:
    behind: ""
    on-top: fine 56,26 62,29 65,33; maybe line 48,21 46,14 | 52,21 54,14
  tufts:
    behind: both coat puff 7 30,46 20,42 22,32 32,30
    on-top: fine 42,27 56,27
  crop:
    behind: ""
    on-top: coat 27,44! 28,26 48,17 70,24 73,44! 68,40! 66,31! 50,32 34,30! 31,40!
  spiky:
    behind: ""
    on-top: coat shag 8 27,38 31,24 50,17 69,24 73,38 62,29 38,29
  quiff:
    behind: ""
    on-top: coat 73,45! 72,26 56,15 34,12 20,17! 28,28 46,31 64,30; etch 30,19 46,21 62,22
  curls:
    behind: coat puff 10 24,52 17,34 30,15 52,10 74,18 83,36 76,52
    on-top: coat puff 8 30,30 38,19 62,19 70,30
  mop:
    behind: ""
    on-top: coat 25,43! 28,24 50,15 72,24 75,43! 68,35! 32,35!; etch rays 5 37,27 36,34 63,27 64,34
  bob:
    behind: coat sym 50,18 28,26 21,50 19,68! 50,68
    on-top: <pieces/fringe>
  long:
    behind: coat sym 50,18 28,26 21,54 14,86! 50,84; both etch 25,58 21,80
    on-top: <pieces/fringe>
  bun:
    behind: coat oval 54,13 11,9; line 38,6 72,16
    on-top: <pieces/fringe>
  plaits:
    behind: both coat oval 22,80 4,5 | 23,72 5,5 | 24,63 5,6; both red poly 22,85 17,92 27,92
    on-top: <pieces/fringe>
  bunches:
    behind: both coat shag 7 28,32 14,24 8,38 16,48
    on-top: <pieces/fringe>
  mane:
    behind: coat shag 11 18,78 17,38 32,17 68,17 83,38 82,78
    on-top: coat shag 9 30,32 38,20 62,20 70,32
  bleached:
    behind: paper shag 11 18,78 17,38 32,17 68,17 83,38 82,78
    on-top: ""
  mohawk:
    behind: ""
    on-top: red poly 43,31 30,8 41,13 40,-4 49,8 55,-7 59,9 70,0 57,31
# What lies under the mouth, and what lies over it.
beards:
  stubble:
    under: dots .55 35,66 38,72 43,75 49,74 55,74 60,70 64,66 66,61 33,61 58,73
    over: ""
  bushy:
    under: coat puff 10 27,54 38,61 60,61 73,54 72,76 50,92 28,78; <pieces/mouth-room>
    over: ""
  long:
    under: coat 27,54! 38,61 60,61 73,54! 68,80 46,102! 31,80; etch 44,78 46,92 | 56,78 52,90; <pieces/mouth-room>
    over: ""
  white:
    under: paper shag 9 27,56 38,61 60,61 73,56 68,80 48,98 31,80; <pieces/mouth-room>
    over: ""
  goatee:
    under: ink 42,74! 54,74! 44,90!
    over: line =2 36,63 45,61 | 51,61 60,63
  handlebar:
    under: ""
    over: ink 48,59! 39,60 28,55! 33,64 48,63! 63,64 69,55! 58,60
  walrus:
    under: ""
    over: coat 33,68! 38,59 48,58 58,59 64,68! 48,65; etch 42,61 40,65 | 54,61 56,65
  chops:
    under: both coat shag 6 28,48 33,52 36,66 26,66
    over: ""
# Worn on the face, or round the head.
extras:
  freckles: dots .7 33,55 36,58 32,59 62,55 65,58 60,58
  wrinkles: fine 34,53 39,55 | 55,54 62,53 | 42,32 56,32 | 36,60 34,66 | 61,58 64,65
  spectacles: line =2 oval 39.5,46 8 | 58,46; line 66,45 73,44
  monocle: line =2 oval 58,46 8; fine 66,49 71,66 66,82
  patch: ink oval 58,46 6.5; line 30,34 58,44 72,49
  scar: blood 65,50 60,62; fine 60,53 66,56 | 58,57 64,60
  plaster: paper =1 poly 57,56 67,52 69,57 59,61; fine 61,55 63,59
  cheeks: red oval 33,58 3.5 | 64,58
  shades: |
    ink 31,41! 47,42! 44,51 34,51 | 51,42! 67,41! 64,51 54,51; line 28,42 72,42
    chalk 36,47 39,44 | 56,47 59,44
  goggles: bold 27,32 73,32; water =2.4 oval 40,31 7,6 | 57,31
  mask: ink 26,40! 50,40 74,39! 70,52 58,53 49,49! 39,53 29,52; ink poly 73,42 86,36 84,48; eyes 4 40,46 58,46
  kerchief: red 27,53! 48,51 73,53! 68,72 46,90! 31,72; chalk 36,62 48,66 62,61 | 40,72 48,76 57,71
  tears: ink poly 38,52 42,52 40,60 | 56,52 60,52 58,60
  soot: hatch 2.2 29,52 39,54 37,64 31,62 | 57,53 71,50 68,64 59,61
  blackeye: line =3.4 oval 58,46 6.3
  drips: water 78,30! 75,37 78,40 81,37 | 20,56! 17,63 20,66 23,63 | 80,58! 77,65 80,68 83,65
  snorkel: line =2 box 31,39 67,53; red tube 5,5 54,68 74,68 80,52 80,18
  flame: red 46,68! 30,72 12,62 4,40! 14,48! 14,30! 24,48 32,60; blank 40,68! 24,66 16,54! 28,63
  veil: |
    both line 16,36 17,66 32,84 50,87
    line =.45 rays 9 22,36 22,72 78,36 78,72 | 6 17,42 83,42 24,77 76,77
  bees: |
    paper =1 oval 11,14 2.5,4 | 87,18 | 8,60; paper oval 11,19 6,4 | 87,23 | 8,65
    bold 11,16 11,22 | 87,20 87,26 | 8,62 8,68
  juggling: red oval 22,18 4.5 | 92,34; water oval 60,6 4.5; fine 28,10 38,5 50,3 | 70,7 81,14 88,24
  horns: both red tube 10,1 37,29 28,20 29,4
  antennae: both line 42,22 38,10 30,6; both red oval 29,6 3
  headband: red 27,31! 50,28 73,31! 73,37! 50,34 27,37!; red poly 73,33 87,30 84,39
  mirror: bold 28,33 50,31 72,33; paper oval 42,27 9; dots 2 42,27; fine 36,25 40,21
  laurel: both ink 28,36! 22,28 26,22! | 30,33! 30,24 37,20! | 35,31! 38,24 46,24! | 28,38! 20,36 18,30!
  ears: both ink poly 28,34 25,8 44,22; both line 33,58 16,55 | 33,61 17,64
  third: red 38,24! 50,16 62,24! 50,31; blank oval 50,24 4; dots 2 50,24
  hangman: |
    paper 25,58! 25,32 30,18! 50,21 70,18! 75,32 75,58! 62,55! 50,58! 38,55!; eyes 4.5 40,44 57,44
    fine 50,22 50,36 | 47,25 53,25 | 47,29 53,29 | 47,33 53,33; red poly 60,26 69,27 68,36 60,35
  helm: |
    paper 24,44! 28,22 50,12 72,22 76,44 76,74! 62,80! 68,58 67,38! 32,38! 31,58 36,80! 24,74!
    paper poly 74,36 26,38 12,26 30,18 72,26; ink poly 24,25 56,26 56,29 22,28
    fine rays 5 30,31 31,36 54,31 55,35; dots 2 69,31; red 52,13! 56,-2 74,-4 86,14! 70,6
  crest: |
    red 24,22! 26,4 50,-6 76,4 80,24! 50,18; chalk rays 5 36,16 32,5 66,16 72,6
    paper 26,38! 32,20 50,14 68,20 74,38! 75,66! 66,72! 67,39! 32,39! 33,72! 25,66!
    paper tube 5,5 18,40 50,35 82,40; dots 1.2 50,22 50,28
  wolf: |
    both ink poly 24,24 22,-2 42,12; ink 20,70! 19,30 34,9 66,9 81,30 80,70! 70,34! 30,34!
    eyes 3.6 38,16 62,16; teeth 6 34,32 66,32; paper 34,32! 43,19 57,19 66,32!; ink oval 50,23 5,3.4
    line 50,25 50,32
  sheet: |
    paper 16,100! 22,56 28,26 50,15 72,26 78,56 86,100! 68,95! 52,100! 34,95!; ink oval 40,46 7 | 58,46
    eyes 3.6 40,46 58,46; fine 34,66 30,90 | 66,66 70,90
  birthmark: red poly 60,25 62,30 67,30 63,33 65,38 60,35 56,38 57,33 53,30 58,30
  weeping: both water 37,52! 34,59 37,62 40,59 | 34,64! 31,71 34,74 37,71
  marble: |
    paper 50,17! 70,24 74,44 70,64 58,78 50,80! 53,62! 48,50! 52,36!; line oval 60,46 5,4
    fine poly 64,24 60,32 66,38 | 68,54 60,60 62,70; hatch 3 66,34 73,44 68,64 62,70; line 53,66 60,67
  statue: paper =1.2 oval 40,46 6.6 | 57.5,46; line 26,68 16,66 | 26,73 14,75
  rock: |
    paper poly 4,104 10,76 30,64 66,62 88,76 96,104; hatch 4 70,66 88,77 95,103 66,103
    line poly 30,64 36,80 28,90
  fingers: both paper tube 4,2 14,100 8,70 14,46 | 4,2 20,100 16,72 24,52 | 4,2 26,100 24,78 32,62
  fluff: paper puff 4 28,20 36,18 36,25 29,26 | 62,14 70,16 68,23 61,21 | 74,40 82,42 80,48 74,47
  plume: red 50,10! 42,-6 50,-20! 58,-6
  funnel: paper poly 8,50 24,44 30,60 46,66 44,70 26,66
  post: paper box 45,-4 53,100; fine 49,4 49,30 | 49,70 49,94
  stripe: line 29,36 50,33 71,36 | 32,29 50,26 68,29; hatch 2.6 33,27 50,21 67,27 50,25
  hinged: line 40,66 41,77 | 57,66 56,77; fine 60,28 66,36 | 56,29 62,36
  asleep: |
    blank oval 40,46 7.6 | 57.5,46; line =2 34,46 40,50 46,46 | 52,46 58,50 64,46
    line poly 78,30 86,30 78,39 86,39 | 88,16 94,16 88,23 94,23
  pins: line 54,66 70,60 | 54,67 72,68 | 54,68 68,76; red oval 70,60 2 | 72,68 | 68,76
  hail: |
    ink puff 12 18,-6 30,-20 68,-22 84,-6
    paper =1 oval 24,6 2.4 | 40,2 | 58,8 | 76,4 | 16,24 | 84,22 | 46,12
  arrow: bold 6,24 26,22 | 72,18 90,16; ink poly 98,15 88,11 89,21; red poly 2,19 14,23 3,30
  beacon: |
    paper box 43,-2 57,14; red oval 50,6 4; ink poly 40,-2 50,-9 60,-2
    both line 38,2 20,-4 | 38,9 20,13
  disguise: |
    paper puff 9 32,60 68,60 64,84 50,92 36,84; line 43,68 55,68; line 32,61 26,50 | 68,61 74,50
    red oval 48,56 6.5; paper box 68,86 86,98; blood =2 71,89 83,95 | 83,89 71,95
  moss: ink puff 5 66,36 76,40 76,62 68,68 70,52
  dazzle: |
    paper 32,60! 48,62 66,59! 58,73 40,73; fine 35,66 63,66 | 41,62 41,73 | 49,62 49,74 | 57,61 57,72
    red =.6 poly 72,52 74,59 81,61 74,63 72,70 70,63 63,61 70,59
  bellow: ink oval 48,68 10,8; red oval 48,73 5,2.4; line 22,62 8,58 | 22,70 6,72 | 24,77 12,84
  monobrow: line =4.4 32,37 48,42 66,37
  shaking: both line 20,30 16,44 20,58 | 13,34 10,44 13,54
  whelk: paper poly 60,54 70,52 68,64; fine 63,54 67,58
  label: paper box 54,82 72,99; line =2 60,96! 60,85! 66,87 61,90! 67,93 60,96!
  pale-eyes: water oval 38,45 10 | 59,45; dots 2 37,46 58,46
# Heads that are not put together from parts. `eyes` still shows the mood.
faces:
  turnip: |
    both paper shag 6 28,34 14,40 16,54 28,50; paper =1.9 50,88! 42,78 24,62 24,36 50,24 76,36 76,62 58,78
    red 24,40! 30,28 50,24 70,28 76,40! 50,37; ink poly 33,52 40,42 46,52 | 54,52 60,42 67,52
    line =2 34,62 50,68 66,62; line rays 5 36,59 35,67 64,59 65,67; line 50,88 47,95
  frog: |
    both paper =1.9 oval 34,34 12; paper =1.9 sym 50,36 26,42 16,60 28,76 50,80; eyes 7.5 34,33 66,33
    line =2 20,58 50,67 80,58; dots 1 46,48 54,48; both dots 1.6 26,50 32,53
    red poly 42,34 40,20 46,26 50,17 54,26 60,20 58,34
  troll: |
    both paper oval 20,50 7,9; paper =1.9 sym 50,22 32,26 24,46 18,70 32,84 50,86; eyes 4 41,42 58,42
    ink puff 7 28,28 40,16 60,16 72,28 50,27; paper oval 49,54 9,7; line =2 28,70 50,72 72,70
    both paper poly 29,70 31,56 38,71; red 54,16! 60,6 70,14!; hatch 3 68,46 76,50 80,70 70,80
  scribble: |
    both paper tube 8,2 36,26 28,8; paper =1.9 oval 50,50 27,30
    blood =2.2 poly 18,44 40,18 16,62 58,16 20,76 76,22 32,86 86,36 52,86 84,60 70,84
    eyes 7 38,44 60,42; paper 34,62! 50,66 66,60! 58,74 42,74
  shadow: hatch 2.2 <pieces/scalp> 69,62 60,74 60,82 40,82 40,74 31,62
  fern: |
    both ink shag 6 48,80 20,66 2,44 28,52 | 48,76 24,40 18,10 38,34
    ink shag 6 46,76 42,30 50,2 58,30 54,76; both chalk 44,74 12,50 | 46,66 24,22; eyes 5.5 40,52 59,52
  pillar: |
    paper box 24,14 76,84; line rays 6 24,24 76,24 24,74 76,74; ink box 19,6 81,15 | 29,37 71,54
    line 50,15 50,24 | 38,24 38,34 | 64,24 64,34 | 50,54 50,64 | 38,64 38,74 | 64,64 64,74 | 50,74 50,84
    eyes 5 41,46 59,46
  asterisk: |
    paper tube 15,15 50,10 50,82 | 15,15 19,28 81,64 | 15,15 81,28 19,64; blank oval 50,46 16
    eyes 5 43,43 57,43; line 45,55 50,53 55,55
collars:
  shirt: <pieces/coat-bust>; both paper poly 39,78 50,88 41,94 34,83; spots 1.3 50,93 50,98
  laced: <pieces/coat-bust>; etch poly 46,89 54,93 46,97 | 54,89 46,93 54,97; both etch 26,92 25,100
  scarf: <pieces/coat-bust>; red poly 56,84 68,84 72,100 60,100; red 33,76! 50,81 67,76! 68,86 50,91 32,86
  cloak: both coat poly 38,82 20,66 22,86; <pieces/coat-bust>; both etch 44,90 34,100; red oval 50,90 4
  patched: |
    <pieces/white-bust>; hatch 3 22,88 34,86 35,97 23,98
    line poly 22,88 34,86 35,97 23,98 22,88 | 44,88 50,96 56,88
  beads: <pieces/coat-bust>; both paper =1 oval 36,85 2.6 | 39,90 | 44,93 | 50,95
  stripes: <pieces/white-bust>; bold 24,85 38,85 | 62,85 76,85 | 16,91 50,92 84,91 | 14,98 86,98
  leotard: <pieces/white-bust>; red 28,100! 29,82! 36,80! 50,92 64,80! 71,82! 72,100!; both blank oval 36,94 1.6
  ruff: |
    <pieces/coat-bust>; paper puff 9 22,82 32,74 68,74 78,82 66,91 34,91
    fine rays 7 38,78 28,86 62,78 72,86
  bow: <pieces/black-bust>; paper poly 39,82 61,82 54,100 46,100; both red poly 50,89 39,84 39,95; dots 1 50,97
  check: |
    red <pieces/bust>; <pieces/neck>; both chalk 22,86 21,100 | 32,83 32,100 | 44,89 44,100
    chalk 16,92 84,92 | 14,98 86,98
  fur: <pieces/coat-bust>; both paper shag 6 12,96 18,82 38,77 46,98; both fine 24,87 27,92 | 33,84 36,90
  bare: <pieces/white-bust>; ink poly 24,84 32,81 62,100 48,100; fine 58,93 68,91 | 26,94 25,100
  armour: |
    <pieces/white-bust>; paper 36,78! 50,82 64,78! 66,88! 50,93 34,88!; both coat 6,100! 12,84 30,80! 34,100!
    both etch 10,93 32,90; both spots 1.2 22,86; dots 1 42,87 50,89 58,87
  robe: <pieces/white-bust>; both red poly 33,81 40,80 45,100 36,100; both fine 24,90 23,100
  black: <pieces/black-bust>; both chalk 36,82 44,94 50,100
  apron: <pieces/coat-bust>; paper poly 34,93 66,93 68,100 32,100; both paper poly 31,82 36,80 39,93 34,93
  medals: |
    red <pieces/bust>; <pieces/neck>; both paper poly 12,86 30,80 32,86 14,93
    both paper =1 oval 44,93 2 | 44,98
  chains: <pieces/coat-bust>; paper oval 24,88 5,3 | 33,91 | 42,94 | 51,95 | 60,94 | 69,91 | 78,88
  loud: |
    water <pieces/bust>; <pieces/neck>; both red oval 24,92 3 | 38,97
    both paper poly 39,78 50,90 38,92 32,83
  wings: |
    both water 36,84! 14,74 6,48! 26,58 | 32,88! 12,90 4,76! 20,76; <pieces/coat-bust>
    both etch poly 30,84 36,94 44,88 50,97
  straw: |
    both paper shag 6 -2,82 10,80 10,96 -2,96; water poly 8,80 92,80 92,95 76,95 76,100 24,100 24,95 8,95
    both red oval 18,87 3 | 36,93; line 50,82 50,100
  sketch: line =.7 <pieces/bust>; fine 42,72 41,82 | 58,72 59,82 | 12,100 88,100 | 30,86 26,98
  shadow: hatch 2.2 12,100 17,87 36,80 64,80 83,87 88,100
  plinth: paper 22,84! 36,78 64,78 78,84! 62,92! 38,92!; paper box 41,68 59,82; ink box 32,92 68,100
  pot: red poly 26,82 74,82 68,100 32,100; paper box 22,76 78,85
  bricks: paper box 20,84 80,94; both ink oval 36,97 11,3; line 36,84 36,94 | 62,84 62,94
  sash: paper <pieces/bust>; paper box 41,68 59,84; red poly 22,84 34,80 72,100 50,100
hand: paper 79,100! 77,92 80,86 90,86 92,93 89,100!; fine 78,90 85,90 | 78,94 85,94
# What can be held, besides props and objects.
held:
  onion: |
    ink poly 50,34 38,2 50,18 60,0; paper 50,26! 80,58 74,88 50,96 26,88 20,58
    line 48,32 34,62 42,94 | 52,32 66,62 58,94
  hindquarters: |
    ink 80,30! 98,40 98,80! 86,56; paper poly 40,60 58,60 56,99 44,99 | 62,60 82,56 80,99 68,99
    paper 10,26! 60,18 86,34 82,66 10,68!; dots 4 56,32 70,40 60,52 76,56 44,44
  upright-mattress: paper 10,4! 90,4! 94,50 90,99! 10,99! 6,50; blood =3 rays 7 16,5 16,98 84,5 84,98
  frame: paper box 8,0 92,100; line box 15,7 85,100; both red oval 10,3 5
  ruler: paper box 70,0 88,100; line rays 10 70,6 79,6 70,96 79,96; blood =3 30,22 88,22
  embers: red poly 24,14 20,-14 36,-2 46,-30 58,-4 76,-18 76,14;<objects/book>
