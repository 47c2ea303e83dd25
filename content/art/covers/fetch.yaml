# The prize on its hoard, at the foot of a shaft, with the boss behind it.
size: 100,116
strokes: |
  wash box -2,-2 102,36; put cloud 86,14 .2
  =.9 paper -2,36! 30,35 60,36.6 102,35! 102,118! -2,118!; hatch 2 0,37 100,36 100,116 0,116
  put landmark 66,36 .33
  =2.4 paper 10,36! 11,48 6,62 4,92 10,110 50,113 90,111 96,90 93,62 78,47 52,44 32,50! 29,36!
  wash box 10.8,33 28.2,36; blank box 10.8,36 28.4,38
  put boss 63,108 .58
  paper puff 6 6,108 14,98 30,96 44,102 50,111 10,111
  put prize 27,101 .32 -8
  put glint 10,74 .1; put glint 42,72 .08
  put prop 38,58 .11 30; put prop 86,112 .12 -10
  put pale-stand 36,30 .11
  put tumble 19,30 .12 30; put flail 20,53 .14 170
  =1.6 line box .4,.4 99.6,115.6
parts:
  cloud: paper puff 22 0,100 10,80 44,68 80,78 100,100
