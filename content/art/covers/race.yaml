# Two teams run up a hill for a giant prize. The boss is in the hill.
size: 100,116
ground: sunburst
strokes: |
  =1.6 paper -2,92! 14,72 30,54 40,46! 60,46! 70,54 86,72 102,92! 102,118! -2,118!
  hatch 2 66,52 86,72 100,90 100,116 84,116 80,78
  red poly 36,43 64,43 62,48 38,48
  put prize 50,43 .38 -5
  put glint 24,18 .11; put glint 78,14 .08; put glint 74,34 .06
  =1.6 water 22,118! 22,84 32,64 50,58 68,64 78,84 78,118!
  put boss 50,114 .52
  put leap 29,44 .14 10; put shout 17,58 .13 -10; put tumble 8,76 .13 200
  put pale-leap 72,46 -.14 -10; put pale-leap 83,58 -.13 5; put pale-flail 92,72 -.12 15
  put landmark 14,114 .17; put prop 89,113 .16 10
  =1.6 line box .4,.4 99.6,115.6
