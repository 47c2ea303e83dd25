# The ruin over a cave as seen from outside, and the country round it.
strokes: |
  paper poly 2,99.5 5,26 2,24 2,12 9,12 9,17 15,17 15,11 22,11 22,20 28,26 32,24 36,38 38,99.5
  bricks 3.2 6,24 36,96; hatch 2.4 30,26 32,24 36,38 38,99 31,99; put arch 18,48 .18 | 20,76
  line 6,12 5,1; red poly 5,1 -10,2 -5,5 -11,8 5.5,8
  paper poly 38,99.5 37,52 48,52 48,46 57,46 57,52 66,52 72,60 80,58 84,72 94,76 96,88 104,99.5
  bricks 3.2 38,55 72,70 | 76,74 94,98; paper 44,99.5! 44,78 59,63 74,78 74,99.5!
  ink 49,99.5! 49,80 59,69 69,80 69,99.5!
  line =.9 44,88 49,88 | 45,77 50,79 | 51,67 54,72 | 67,67 64,72 | 73,77 68,79 | 74,88 69,88
  chalk 54,74 54,84 | 59,71 59,82 | 64,74 64,86 | 50,79 68,79; eyes 2 56,92 61,92
  put column 113,99.5 .42 5; paper poly 118,99.5 119,93 128,94 128,99.5 | -10,99.5 -9,93 0,92 1,99.5
  ink tube 5,1 -18,99 -16,80 -20,62 -14,48 | 3,1 -17,80 -8,70 -5,58 | 3,1 -19,68 -25,60 -26,52
  ink puff 4 2,96 2,80 6,66 10,82 16,96; put grass 98,99 .12 | 40,99
  put gull 70,26 .14 | 88,36 .1 | 98,18
parts:
  arch: ink sym 50,20 34,28 28,46! 28,100! 50,100; chalk 50,22 50,100 | 28,60 72,60; paper box 22,98 78,106
  column: paper box 43,8 57,94; line =.8 47,12 47,90 | 52,12 52,90; paper box 39,0 61,8 | 39,93 61,100
  gull: line =2.6 10,80 30,72 50,96! 68,70 90,74
  grass: line =2 poly 30,100 22,70 42,98 48,56 56,98 78,72 68,100
props: [oak, fir, fir, dead-tree, graves, tuft, tuft]
fliers: [cloud, cloud, birds]
wrecks: [saurian, coffin]
finds: [ammonite, skull, bone, urn, sword, crystals, worm]
