# The place goes under. The party climbs a pile of its furniture, and the boss rises after them.
size: 100,116
title: below
ground: downpour
strokes: |
  put landmark 30,47 .36 -14
  water -2,42! 6,45 14,42! 22,45 30,42! 38,45 46,42! 54,45 62,42! 70,45 78,42! 86,45 94,42! 102,44! 102,118! -2,118!
  =.8 chalk 4,52 14,52 | 46,51 58,51 | 88,56 97,56 | 3,96 9,96
  put prop 79,108 .26 -4; put prop 77,87 .23 7; put prop 80,68 .21 -8; put prop 77,51 .19 9
  put boss 33,108 -.6
  put prize 78,20 .19 8
  put glint 63,10 .07; put glint 93,14 .06
  put hang 78,27 .13; put dangle 92,62 .13 10; put leap 63,45 .13 -25
  =1.2 water -2,101! 6,105 14,101! 22,105 30,101! 38,105 46,101! 54,105 62,101! 70,105 78,101! 86,105 94,101! 102,104! 102,118! -2,118!
  put tumble 58,102 .13 185
  =.8 line 8,111 12,112 16,111 | 36,110 40,111 44,110 | 76,111 80,112 84,111
  =1.6 line box .4,.4 99.6,115.6
