# The party leads its passenger along a rope. The boss waits underneath.
size: 100,116
strokes: |
  wash box -2,-2 102,31; put cloud 60,12 .22
  =.5 line rays 30 0,52 100,52 0,104 100,104
  put landmark 16,31 .2
  =1.4 paper poly -2,31 24,31 19,42 20,54 13,70 14,88 8,104 10,118 -2,118
  hatch 2 0,33 21,33 17,42 18,54 11,70 12,88 6,104 8,116 0,116
  =1.4 paper poly 102,31 81,31 86,44 85,58 90,74 89,92 94,118 102,118
  hatch 2 100,33 84,33 88,44 87,58 92,74 91,92 95,116 100,116
  put prize 90,31 .19
  put glint 80,10 .07
  put boss 51,116 .66
  =1.2 water 8,107! 17,110 26,107! 35,110 44,107! 53,110 62,107! 71,110 80,107! 92,108! 94,118! 10,118!
  =1.8 line 23,31 38,37 52,39 66,37 82,31
  put wobble 68,30 .14 6; put pale-wobble 50,32 .16 -5; put hang 31,43 .13
  put umbrella 45,25 .14 -18
  put prop 21,70 .14 35; put prop 81,72 .13 -30
  =.7 line 17,50 17,55 | 24,48 24,54 | 78,54 78,58 | 84,52 84,57
  =1.6 line box .4,.4 99.6,115.6
parts:
  cloud: paper puff 22 0,100 10,80 44,68 80,78 100,100
