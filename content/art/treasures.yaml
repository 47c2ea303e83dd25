# A treasure is drawn as its shape in objects.yaml, unless a word of its name finds a closer likeness here.
# By shape, and then by word. These are tried first.
rare:
  bag:
    sponge: |
      paper puff 15 10,90 8,56 26,38 60,36 88,48 92,88 50,94
      ink oval 26,56 4,5 | 50,50 3 | 70,58 5,4 | 42,72 5,4 | 76,78 3,4 | 22,80 3 | 58,84 2.5 | 58,66 2
      water oval 76,20 8 | 58,12 4 | 26,22 5
    cushion hassock pillow: |
      red 4,48! 50,52 96,48! 92,72 96,96! 50,94 4,96! 8,72; chalk 16,60 50,62 84,60 | 16,86 50,85 84,86
      blank oval 50,73 4; both paper oval 3,46 4 | 3,96
    bottle: |
      paper oval 50,6 7,5; red poly 36,10 64,10 58,28 42,28; red sym 50,26 28,28 20,42 20,86 30,98 50,99
      chalk rays 5 32,46 68,40 32,86 68,80
    bladder: |
      paper 50,86! 24,66 18,32 34,6 62,4 82,28 76,64; paper poly 50,84 42,98 58,98; blood =3 43,87 57,87
      fine 48,80 36,56 38,32 | 37,58 28,46 | 54,78 66,52 62,30 | 65,56 74,44
  boot:
    slipper shoe: |
      paper 2,92! 96,92! 96,99! 4,99!; coat 56,74! 80,72 96,68! 96,92! 56,92!
      red 2,92! 8,76 34,64 58,62! 62,92!; paper puff 7 26,62 30,50 44,50 46,62 36,68
    sandal: |
      paper 2,88! 98,88! 96,98! 6,98!; red tube 7,7 16,88 26,72 40,88 | 7,7 56,88 72,56 | 7,7 88,88 86,56
      red tube 8,8 64,56 92,54; paper box 72,49 82,61
    leg: |
      paper 36,4! 72,4! 70,36 64,60 66,96! 14,98! 16,90 44,80 42,50; red poly 33,2 75,2 74,16 35,16
      line 20,91 21,97 | 26,88 27,97; fine 50,32 58,34 | 52,48 59,46 | 51,62 57,64
    wooden: |
      paper sym 50,8 28,8! 32,34 44,48! 45,90! 50,90; ink box 42,88 58,99; red box 28,14 72,23
      paper oval 50,8 22,5; fine 42,28 46,42 | 56,28 52,46 50,80
  cloth:
    face: |
      line 2,6 98,6; paper 22,6! 78,6! 82,44 70,82 50,96 30,82 18,44; red box 26,0 32,16 | 68,0 74,16
      ink oval 36,40 7,4 | 64,40; bold 26,28 44,33 | 74,28 56,33
      line 50,42 44,62 54,62 | 36,78 50,72 64,78
    doormat bathmat rug carpet: |
      line rays 7 22,54 14,52 8,92 0,92 | 7 92,52 99,50 80,92 88,94
      red 22,52! 54,58 94,50! 80,94! 46,98 6,92!
      chalk 28,62 54,66 82,60 | 20,85 46,89 74,86; blank poly 52,70 64,76 48,84 38,76
    scarf: |
      line rays 4 30,88 29,99 44,88 44,99; red tube 17,17 62,26 72,50 76,76 | 17,17 40,26 37,56 37,88
      red oval 50,20 32,16; paper oval 50,15 19,6
      chalk =3 30,52 44,52 | 30,66 44,66 | 30,79 44,79 | 67,54 79,52 | 69,67 82,65
    hanky hankies handkerchief tablecloth: |
      paper 50,6! 64,40 92,74! 70,78 54,98! 36,80 8,76! 36,42; line 50,14 46,50 36,78 | 52,20 60,54 70,76
      red oval 30,66 3 | 52,62 | 54,82 | 74,66 | 50,40
    tattoo: |
      paper 14,10 50,4 86,12 90,56 82,96 46,92 12,96 8,52; water tube 18,4 44,48 42,70 58,78 70,66
      water poly 70,68 64,54 82,60; red puff 6 34,40 34,20 52,18 56,40; paper tube 11,13 44,36 44,50
      paper oval 44,28 7; dots 1.1 41,27 47,27; line 38,42 26,36 | 50,42 60,48
  feather:
    feather quill: |
      paper 50,82! 38,68 35,52! 43,54! 35,44 40,20 58,0! 64,22 63,36! 56,42! 64,44! 61,66
      ink 40,20! 48,9 58,0! 63,14 64,24! 52,26!; line =2.2 48,100 50,60 55,14
      fine 50,74 40,62 | 50,66 39,56 | 51,48 39,36 | 51,40 40,28 | 50,72 60,60 | 51,62 61,50 | 53,38 62,28
    wings: |
      both paper 48,78! 36,44 2,22! 2,40 10,50! 2,52! 8,64 17,68! 10,72! 18,81 28,82! 26,89! 44,88!
      both line 10,50 32,62 | 17,68 34,73 | 28,82 38,80
  hat:
    dunce: paper 50,0! 78,92! 50,99 22,92!; red 31,62! 50,67 69,62! 73,75! 50,81 27,75!
    nightcap: |
      paper 16,86! 26,46 52,26 78,34 88,66! 70,52! 72,86!; blood =5 24,68 68,70 | 32,48 62,54
      paper box 12,84 76,98; paper puff 6 82,72 88,64 96,72 88,80
    rabbit: |
      both paper 32,56! 22,26 28,2! 42,24 44,52!; both red 34,46! 29,16! 39,44!
      paper 14,96! 20,62 50,46 80,62 86,96!; dots 3 38,70 62,70; red poly 45,77 55,77 50,83
      ink box 12,90 88,99
    bathing: |
      water 10,92! 14,52 50,32 86,52 90,92! 50,82
      paper puff 6 24,62 32,54 40,62 32,70 | 6 48,48 56,40 64,48 56,56 | 6 62,70 70,62 78,70 70,78
      dots 2.6 32,62 56,48 70,70
  rope:
    soap: |
      line =3 44,58 26,30 40,6 66,10 68,34 54,58; paper 10,66 22,56 78,56 90,66 90,88 78,98 22,98 10,88
      line oval 50,77 26,10; water oval 88,42 8 | 12,44 5 | 94,24 3
    bunting: |
      line 0,30 30,42 70,42 100,30; red poly 4,32 30,42 10,78 | 70,42 96,32 90,78
      water poly 35,43 65,43 50,86
    plait braid: |
      line rays 5 46,82 38,99 54,82 62,99
      paper oval 56,72 9,11 | 43,62 10,12 | 57,50 11,12 | 42,38 11,13 | 58,26 12,13 | 43,15 12,13
      both red poly 50,82 32,74 32,90
  umbrella:
    dandelion: |
      line =2.6 50,34 52,70 48,100; ink 50,96! 58,80 76,70! 68,88
      paper shag 6 22,30 32,8 52,2 72,10 80,32 70,54 50,60 30,52
      fine 50,32 30,18
      fine 50,32 44,9 | 50,32 62,11 | 50,32 73,26 | 50,32 69,46 | 50,32 52,54 | 50,32 34,48 | 50,32 26,33
      dots 4 50,32
  bone:
    wishbone: both paper tube 9,7 50,22 32,48 24,88; both paper oval 23,91 7; paper tube 12,14 50,28 50,6
    backbone spine: |
      both paper tube 7,4 50,14 30,18 | 7,4 50,34 28,38 | 7,4 50,54 28,58 | 7,4 50,74 32,78
      ink box 44,10 56,90; paper oval 50,12 12,8 | 50,32 | 50,52 | 50,72 | 50,91 9,8
    finger: |
      paper 38,98! 36,56 38,16 50,4 62,16 64,56 62,98!; line 43,26 43,14 50,10 57,14 57,26 43,26
      line 42,44 56,44 | 42,68 58,68 | 44,72 56,72; red box 33,86 67,99
    teeth: |
      red 6,52! 16,30 50,22 84,30 94,52! | 8,78! 92,78! 80,96 50,99 20,96
      paper box 10,48 26,62 | 26,48 42,64 | 42,48 58,64 | 58,48 74,64 | 74,48 90,62
      paper box 12,70 27,82 | 27,70 42,83 | 42,70 58,83 | 58,70 73,83 | 73,70 88,82
  bottle:
    ship: |
      paper box 18,90 28,99 | 58,90 68,99; paper box 88,58 99,70
      paper 2,64 8,40 60,38 76,56! 90,56! 90,72! 76,72! 60,90 8,88; water 5,78! 70,78! 60,90 10,88
      ink poly 18,72 58,72 52,81 24,81; line 38,72 38,44; red poly 40,45 55,68 40,68
      paper poly 35,50 22,68 35,68
    crock: |
      paper sym 50,28 30,28! 28,40 14,60 18,84 30,98! 50,98; paper puff 10 28,28 34,14 56,10 72,18 72,30
      red 15,58! 50,64 85,58! 85,70! 50,76 15,70!; line poly 60,78 56,86 62,90 59,97
  box:
    coffin: |
      coat poly 36,2 64,2 78,28 64,99 36,99 22,28; etch poly 39,9 61,9 71,29 59,92 41,92 29,29 39,9
      red box 45,30 55,46
    jack: |
      line =2.4 poly 50,66 38,60 62,55 38,50 60,45 50,40; paper poly 74,64 92,40 96,44 78,66
      red box 26,64 74,99; blank poly 50,70 62,82 50,94 38,82; paper oval 50,28 14
      ink poly 36,22 28,4 46,13 56,-2 58,14 74,8 64,23; dots 1.8 45,26 55,26; line 42,33 50,37 58,33
  coin:
    plug: <pieces/plug>
    moon: |
      paper oval 50,54 44; hatch 70,15 88,32 93,58 80,85 54,97 74,76 80,46
      line oval 34,38 9 | 56,68 7 | 28,68 4 | 60,30 4 | 44,84 3
    button: coat oval 50,56 42; etch oval 50,56 32; spots 5 40,46 60,46 40,66 60,66
  creature:
    beaver: |
      ink 66,84! 84,66 99,76 88,96 66,96!; paper 30,96! 24,60 44,40 68,56 74,96!; paper oval 58,18 6
      paper oval 40,32 22,18; eyes 5 33,26 46,26; ink oval 22,35 5,4; paper box 27,44 38,56
      line 32,44 32,56; red tube 9,9 8,78 56,66; chalk 78,78 90,88 | 86,74 76,90
    limpet: |
      line =5 34,44 36,14 64,14 66,44; paper poly 4,88 50,34 96,88; line 50,34 30,88 | 50,34 70,88
      ink box 10,88 90,99; eyes 5 42,92 58,92
    mouse: |
      blood 70,90 92,84 94,62; paper oval 54,74 21,23; both paper oval 26,26 14; paper oval 50,42 21,17
      red 30,36! 36,20 50,15 64,20 70,36!; chalk =3 50,16 50,35; eyes 4.6 43,43 57,43; dots 3 50,54
      red poly 40,59 66,59 88,52 84,70
    spider: |
      line 50,0 50,40; both line =2.6 poly 36,50 16,36 6,50 | 34,60 12,58 4,76 | 38,70 20,78 18,96
      ink oval 50,60 20; eyes 6 43,56 57,56; red 50,88! 43,80 50,80! 57,80
    back: |
      water oval 22,58 15,41; line oval 22,58 9,33; ink tube 9,6 74,52 88,38 82,20 90,6
      ink tube 12,8 54,70 50,86 52,97 | 14,8 70,66 76,84 72,97
      ink 22,44! 50,42 74,46 80,64 66,78 22,78! 18,60
  cup:
    glass tumbler: |
      paper poly 22,10 78,10 70,98 30,98; water poly 26,56 74,56 70,92 30,92; paper oval 50,10 28,5
      fine 32,22 34,48
    egg: |
      paper 30,52 34,18 50,4 66,18 70,52; line poly 38,16 46,24 52,17 60,26
      red sym 50,48 26,48! 32,70 45,80! 44,90! 32,98! 50,98
  food:
    toffee lozenge sweet: |
      both paper poly 28,72 2,54 7,72 2,90; both line 26,72 12,65 | 26,72 12,79; paper oval 50,72 26,21
      red 38,54! 46,51! 42,72 46,93! 38,90! 34,72 | 56,52! 64,55! 60,72 64,89! 56,92! 53,72
    mint: <pieces/mint>
    marshmallow: |
      paper 18,40! 16,84 28,96 50,99 72,96 84,84 82,40!; hatch 70,50 82,44 83,84 70,95
      paper oval 50,40 32,12
    spaghetti noodle: |
      paper puff 12 20,68 30,48 52,42 72,48 80,68; line 28,64 38,52 52,56 46,64 | 54,48 68,54 66,64 56,62
      line =2.4 52,44 46,28 60,18 54,2; red 6,66! 94,66! 80,90 66,98! 34,98! 20,90; chalk 16,75 84,75
    cake: |
      paper oval 50,92 48,7; paper box 14,48 86,90; red box 14,66 86,74
      paper puff 11 12,50 20,38 50,34 80,38 88,50 50,54; red oval 50,27 7
  gem:
    star: |
      paper poly 50,4 62,38 98,38 69,60 80,96 50,74 20,96 31,60 2,38 38,38
      red poly 50,4 62,38 50,54
      red poly 98,38 69,60 50,54 | 80,96 50,74 50,54 | 20,96 31,60 50,54 | 2,38 38,38 50,54
    pearl: |
      paper oval 50,56 42; wash 82,34! 90,58 78,84 52,96! 74,70; line 20,46 26,32 38,23
      dots 2 42,54 56,54; line 36,48 45,50 | 62,48 53,50 | 42,68 49,64 56,68
    egg: |
      paper sym 50,6 30,22 18,62 28,90 50,99; hatch 72,30 81,62 72,89 54,97 70,68
      line poly 28,60 38,60 38,50 48,50 48,40 58,40 58,30
    seed: |
      line =2.4 52,36 50,22 56,12; ink 54,16! 64,2 82,4! 72,18 | 51,22! 42,8 26,10! 36,24
      paper sym 50,32! 30,56 28,84 50,99; line 50,44 38,64 38,84 | 50,44 62,64 62,84
    keystone: |
      paper poly 10,24 90,24 72,98 28,98; hatch 78,24 90,24 72,98 64,98; line poly 30,24 35,34 31,42
      red puff 9 36,56 46,44 60,52 56,68 42,68; blank oval 48,57 4
    down: |
      ink 14,84 22,54 48,42 76,52 88,82 70,98 30,98; chalk 28,64 36,55 48,52
      both line poly 16,14 26,38 | 18,33 26,38 28,29; line poly 50,4 50,32 | 44,25 50,32 56,25
    mint: <pieces/mint>
    barnacle: |
      paper poly 34,36 66,36 92,98 8,98; line 40,42 28,98 | 50,44 50,98 | 60,42 72,98; ink oval 50,36 16,6
      line 46,34 40,18 30,14 | 50,34 50,14 42,6 | 54,34 60,18 56,8
  ring:
    plug: <pieces/plug>
    halo: paper oval 50,70 46,20; paper oval 50,68 33,10; line rays 5 20,44 10,28 80,44 90,28
    nose brass hoopla earring loophole: red oval 50,58 41; paper oval 50,58 29; chalk 18,46 24,34 36,26
    oak: |
      paper oval 50,56 42; line =4 oval 50,56 42; line oval 50,56 32 | 49,57 22 | 48,58 12 | 48,58 3
      line poly 60,48 72,40 84,30
    collar: |
      red oval 50,44 46,22; paper oval 50,38 36,11; blank oval 18,52 2.5 | 33,59 | 67,59 | 82,52
      line oval 50,68 4; paper oval 50,85 14; line 43,82 57,82 | 44,89 56,89
    compass: |
      line =3 oval 50,12 8; paper oval 50,59 40; line oval 50,59 33; dots 2 50,31 78,59 50,87 22,59
      red poly 64,34 57,63 43,55; paper poly 36,84 57,63 43,55
  horn:
    ear: <objects/horn>
    bugle trumpet tuba: |
      line =7 30,62 26,80 44,88 64,84 66,62; chalk =3.5 30,62 26,80 44,88 64,84 66,62
      paper 4,56! 56,55 78,48 92,32! 92,86! 78,70 56,63 4,62!; ink oval 92,59 6,27; paper box 0,52 7,66
      red box 38,53 50,65
  lamp:
    lighthouse: |
      both line 36,16 14,8 | 36,21 12,24; paper poly 41,28 59,28 64,76 36,76
      red poly 40,38 60,38 61,48 39,48 | 38,58 62,58 63,68 37,68
      paper box 42,12 58,27; red oval 50,20 3.5; ink poly 38,12 50,2 62,12; bold 36,28 64,28
      coat poly 28,80 72,80 66,99 34,99; paper box 24,74 76,82
    genie: |
      line =4 74,64 92,58 94,74 76,82; paper poly 44,88 60,88 68,99 36,99
      paper 2,52! 28,64 52,60 80,64 74,84 52,91 28,82
      red 38,62! 52,50 66,62!; paper oval 52,47 4; water 4,46! 4,32 18,22 14,8! 30,20 22,34 10,38
  scroll:
    sign: |
      line =2.4 poly 26,40 50,8 74,40; dots 3 50,8; paper box 8,40 92,96; red oval 50,68 20
      blank box 36,64 64,72
    ticket slip: |
      paper poly 4,46 96,46 96,62 90,70 96,78 96,94 4,94 4,78 10,70 4,62
      line rays 6 26,50 26,53 26,87 26,90; red box 36,55 84,65; line 36,75 84,75 | 36,84 68,84
  spoon:
    ladle dipper: paper tube 7,7 66,10 58,4 52,12 54,72; paper 14,70! 22,92 42,99 60,90 66,70!; water oval 40,70 26,7
    tuning: |
      paper tube 8,8 36,2 36,46 50,60 64,46 64,2 | 8,8 50,62 50,92; paper oval 50,94 6
      both line 26,8 22,20 26,32
    shovel spade: <objects/spade>
  staff:
    pole: |
      paper box 43,12 57,100; red poly 43,26 57,18 57,30 43,38 | 43,50 57,42 57,54 43,62 | 43,74 57,66 57,78 43,86
      paper oval 50,9 10
    peg prop: |
      paper poly 38,14 62,14 60,74 50,100 40,74; paper box 32,4 68,16; fine 46,22 47,70 | 54,30 54,60
      red box 37,28 63,36
    banister: |
      both paper tube 6,6 24,30 24,92; paper tube 6,6 50,30 50,92; paper oval 24,66 7,12 | 50,66 | 76,66
      coat box 6,22 94,34 | 10,90 90,98
    stilt: paper box 44,0 54,100; paper poly 54,58 76,58 76,64 54,82; ink box 42,92 56,100; red box 43,6 55,24
    dipstick measuring: |
      line =3 oval 50,10 9; paper box 42,19 58,100; water box 42,70 58,100
      line rays 8 42,27 51,27 42,92 51,92
    leek: |
      both ink 46,48! 34,26 16,14! 34,14 50,36!; ink 44,44! 42,20 50,-2! 58,20 56,44!
      line rays 5 46,92 38,102 54,92 62,102
      paper 42,40! 58,40! 59,80 57,93 43,93 41,80; fine 47,44 47,86 | 53,44 53,74
    harpoon: |
      paper box 47,30 53,100; ink poly 50,0 66,30 53,24 53,38 47,38 47,24 34,30
      blood =2.4 50,84 68,76 72,60 84,58
    brush: paper tube 7,9 50,30 50,98; line rays 8 44,4 26,2 44,36 26,38; coat oval 50,20 9,20
  tool:
    bung cork: |
      paper 16,34! 28,92! 50,98 72,92! 84,34!; hatch 70,42 83,36 72,92 63,95; paper oval 50,34 34,11
      line oval 50,34 20,6 | 50,34 7,2; line 32,54 36,78 | 46,60 47,88 | 58,52 57,68
    plumb: |
      paper tube 7,7 32,6 68,6; line 50,6 50,56; paper box 45,52 55,60
      coat sym 50,59 34,62! 36,76 50,100!
    level: |
      red box 38,0 62,100; paper box 43,30 57,70; water box 43,30 57,70; paper oval 50,50 5,9
      blank oval 50,12 4 | 50,88
    bellows: |
      both paper tube 7,7 44,70 38,98; ink poly 46,26 49,0 51,0 54,26
      red sym 50,22 42,26 24,56 32,76 50,80; paper sym 50,28 45,32 32,56 38,70 50,73; dots 3 50,56
    handbrake lever: |
      paper box 46,24 54,88; red tube 14,12 50,4 50,28; line poly 56,14 66,10 | 57,16 59,80
      ink 22,99! 30,82 50,75 70,82 78,99!; blank oval 50,88 4
likenesses:
  bottle:
    jar: <objects/jar>
    pint: <props/glass>
  ring:
    medal amulet necklace pendant badge rosette: <objects/medal>
  hat:
    crown tiara: <hats/crown>
    helmet helm: <hats/horned>
    mitre: <hats/mitre>
    chimney top: <hats/topper>
    wizard pointed: <hats/wizard>
    toupee wig: <hats/wig>
    cap: <hats/cap>
    halo: <hats/halo>
    bonnet: <hats/bonnet>
  boot:
    sock stocking: <objects/sock>
  spoon:
    fork: <objects/fork>
    pitchfork: <objects/trident>
  tool:
    hook: <objects/hook>
    needle pin: <objects/needle>
    spade shovel trowel: <objects/spade>
    brush broom mop: <objects/brush>
  food:
    pie lunch tart pudding: <objects/pie>
    loaf bread bun: <objects/loaf>
  creature:
    lemming hamster vole: <objects/rat>
    fish pufferfish goldfish herring: <objects/fish>
    whelk barnacle: <objects/shell>
    rat mouse: <bodies/rodent/rat mouse>
    squirrel: <bodies/rodent/squirrel>
    otter beaver: <bodies/rodent/otter beaver>
    ferret stoat weasel: <bodies/rodent/ferret stoat weasel>
    spider: <bodies/bug/spider>
    scorpion: <bodies/bug/scorpion>
    wasp bee hornet fly: <bodies/bug/wasp bee hornet fly>
    moth butterfly: <bodies/bug/moth butterfly>
    beetle louse ant weevil woodlouse flea tick: <bodies/bug/beetle louse ant weevil woodlouse flea tick>
    toad frog: <bodies/toad/toad frog>
    cat kitten: <bodies/cat/cat kitten>
    tiger lion sabre: <bodies/cat/tiger lion sabre>
    front: <bodies/cat/front>
    crab: <bodies/crab/crab>
    house hermit snail: <bodies/crab/house hermit snail>
    lobster shrimp prawn: <bodies/crab/lobster shrimp prawn>
    kettle teapot: <bodies/crab/kettle teapot>
    serpent snake python: <bodies/serpent/serpent snake python>
    eel hagfish conger moray: <bodies/serpent/eel hagfish conger moray>
    worm bookworm leech maggot lamprey: <bodies/serpent/worm bookworm leech maggot lamprey>
  cloth:
    flag banner: <objects/flag>
    coat jumper shirt robe jacket smock: <objects/coat>
  rope:
    sausage: <objects/sausages>
  blade:
    scissors shears: <objects/scissors>
    axe: <objects/axe>
  scroll:
    map chart: <objects/map>
    boat: <objects/boat>
  box:
    tin can: <objects/tin>
  lamp:
    candle: <objects/candle>
    torch wisp: <objects/torch>
  bone:
    skull: <objects/skull>
    tooth: <objects/tooth>
  cup:
    teacup: <objects/teacup>
    mug tankard beaker stein: <objects/tankard>
  gem:
    stone rock meteorite pebble pumice: <objects/stone>
  bag:
    suitcase rucksack satchel: <objects/suitcase>
  horn:
    whistle: <objects/whistle>
    shell conch: <objects/shell>
    flute pipe: <objects/flute>
  staff:
    stick rod twig: <objects/stick>
    crook crozier: <objects/crook>
    wand: <objects/wand>
# These shapes lean, unless the name has one of the `upright` words.
slender: [key, spoon, tool, blade, bone, staff, feather, umbrella]
upright: [banister, bung, cork, plumb, teeth, wings]
stands:
  - both line 8,88 3,92; both ink poly 3,91 -1,99 6,99; red 8,88! 18,80 50,77 82,80 92,88! 80,96 50,98 20,96; chalk 14,88 50,92 86,88
  - paper box 26,84 74,95; line rays 7 32,86 32,94 68,86 68,94; paper box 18,79 82,85; ink box 16,95 84,99; hatch 2.5 66,85 74,85 74,95 66,95
  - paper 6,99! 24,87 50,79 76,87 94,99!; paper =1.1 oval 30,90 6,2.6 | 44,86 | 60,88 | 72,93 | 52,94 | 38,96 | 20,96 | 0,98 | 100,97
sprig: |
  both line 6,78 -10,56 -10,30 -2,14; both coat =1 0,71! -10,73 -18,68! -9,66 | -7,61! -17,60 -23,52! -13,53
  both coat =1 -11,48! -20,43 -22,34! -14,38 | -11,34! -16,26 -15,17! -9,25
  both coat =1 -3,67! 2,59 1,51! -4,58 | -10,53! -3,47 -2,39! -9,44
  both coat =1 -11,38! -3,34 0,26! -7,29 | -5,20! -4,11 3,6! 2,15
