# The cover when the job is to fetch something. Other jobs get those in content/art/covers.
jobs: [fetch]
size: 100,142
title: over
ground: sunburst
strokes: |
  water 60,130! 67,132 74,130! 81,132 88,130! 95,132 102,130! 102,144! 60,144!
  ink poly -2,112 72,112 68,120 70,126 61,132 62,144 -2,144
  =.5 chalk poly 4,124 16,124 18,128 30,128 | 40,134 50,134 52,138 | 8,136 20,136 | 52,122 62,122
  paper poly -2,110 74,110 73,114 -2,114
  paper tube 1.4,1.4 4,110 4,46; line 4,50 40,57 102,46
  red poly 8,51 15,53 11,60 | 26,55 33,56 29,63 | 64,54 71,53 69,61 | 86,49 93,48 91,56
  paper poly 17,53 24,55 20,62 | 35,56 42,57 39,64 | 75,52 82,50 80,58
  paper box 35,101 67,110; red poly 35,101 39,110 43,101 47,110 51,101 55,110 59,101 63,110 67,101
  put boss 51,101 .41
  paper shag 5 84,133 82,126 88,124 94,127 92,133
  put landmark 19,112 .25
  put prize 51,134 .19
  put prop 12,134 .12; put prop 29,136 .12
  put wobble 53,50 .14
  put tumble 86,74 .15 130
  put flail 83,98 .17 200
  put hang 73,122 .12
  put tumble 88,123 .12 180
