# The place as seen from outside, and the country round it.
strokes: |
  paper poly 98,62 100,20 109,19 112,62; bricks 3 101,24 110,50; ink poly 97,20 112,19 112,15 97,16
  paper puff 8 104,12 104,5 114,3 126,6 122,12; paper box -18,60 118,96
  bricks 3 -17,62 12,95 | 88,62 118,95; ink poly -22,61 -14,50 114,50 122,61
  chalk rays 6 -12,52 -16,59 14,52 12,59 | 6 88,52 90,59 112,52 116,59
  put arch -8,86 .24 | 6,86 | 94,86 | 108,86; paper tube 3,3 -16,72 13,80 | 3,3 -16,82 13,73
  line 50,14 50,7; red 44,5! 47,8 54,8 57,3! 50,5; red oval 46,3 1.8; water sym 50,13 32,19 23,40! 50,40
  both line =.9 50,13 38,22 33,40 | 50,13 45,24 44,40; ink poly 60,20 68,23 72,31 66,29 63,32 62,25
  ink box 16,52 84,92; put column 20,92 .4 | 33,92 | 66,92; put column 83,92 .4 -7
  paper poly 10,50 50,28 91,52 91,57 10,55; line poly 10,50 91,52; fine poly 22,47 50,32 78,49
  line poly 64,36 62,42 66,46 63,51; water =1 50,35! 54,42 50,46 46,42; paper box 41,66 58,92
  line 49.5,66 49.5,92; red tube 3,3 39,70 60,86 | 3,3 39,86 60,70; paper box 10,92 90,96 | 4,96 96,99.5
  water 44,92! 56,92! 60,96! 66,99.5! 34,99.5! 40,96!; paper box -20,96 4,99.5 | 96,96 120,99.5
  line 123,99 122,76; paper poly 114,68 128,66 129,78 115,80; blood 118,70 126,76 | 125,69 118,77
  water =1 oval -6,42 5 | 4,34 3.4 | -9,28 2.6 | 2,20 2 | 12,24 1.4; put grass -24,99 .12
parts:
  arch: ink sym 50,20 34,28 28,46! 28,100! 50,100; chalk 50,22 50,100 | 28,60 72,60; paper box 22,98 78,106
  column: paper box 43,8 57,94; line =.8 47,12 47,90 | 52,12 52,90; paper box 39,0 61,8 | 39,93 61,100
  grass: line =2 poly 30,100 22,70 42,98 48,56 56,98 78,72 68,100
props: [topiary, hedge-duck, standpipe, topiary]
fliers: [bubbles, cloud]
wrecks: [plumbing]
finds: [elbow, duck, tiles, urn, ammonite]
land:
  topiary: |
    bold 0,-6 0,-26; paper poly -5,-7 5,-7 3.6,1 -3.6,1; ink oval 0,-16 7,5.4 | 0,-28 4.6
    chalk -4,-17 -1,-19
  hedge-duck: |
    bold 0,1 0,-8; ink -13,-20! -5,-16 7,-17 9,-10 0,-6 -9,-9; ink oval 6,-22 5; ink poly 10,-24 16,-21 10,-19.6
    chalk -6,-12 -1,-10 3,-13
  standpipe: |
    =8 line poly 0,0 0,-18 10,-18 10,-14; =5 chalk poly 0,0 0,-18 10,-18 10,-14; ink box -4,-9 4,-7
    bold 4,-20 4,-24; blood =3 0,-25 8,-25; water 10,-10! 12,-5 10,-3 8,-5
  bubbles: water oval 0,0 5 | 10,-4 3 | -8,6 2.2; chalk -2.6,-1 -1,-2.8
  elbow: =8 line poly -10,-5 4,-5 4,7; =5 chalk poly -10,-5 4,-5 4,7; ink box -12,-9.4 -9.6,-.6 | -.4,6 8.4,8.4
  duck: paper -9,-1! -3,1 6,0 7,6 -5,8; paper oval 4,-4 4.4; red poly 8,-5.4 13,-3.6 8,-2.4; dots .8 5,-5
  tiles: paper box -9,-6 9,6; ink box -9,-6 -3,0 | 3,-6 9,0 | -3,0 3,6
