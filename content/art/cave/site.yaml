# Caves under a landmark, for any theme that has no site of its own.
sheet: 952,680
sway: 6,4
outline: 30,250 70,176 250,168 480,176 720,166 890,180 926,280 920,440 926,590 860,654 600,650 360,658 110,650 30,590 36,430
door: 250,128 250,168
far_end: 920,664 900,652 886,648
party: 292,140
materials:
  hull: earth
  wall: hatched-rock
  floor: rubble
  trim: stalactites
  roof: 0,1.3 .06,.6 .2,.4 .33,0 .5,.2 .68,0 .9,.45 1,1.3
  thickness: 20
  rounding: 17
  roughness: 2
behind: |
  strew 4 flier 1.3 330,20 940,60
  wall sand -20,140! 150,140 330,140 480,124 640,138 800,118 980,134! 980,720! -20,720!
  put landmark 124,140 1.3
  put prop 380,138 1.6 | 450,128 1.9 | 530,128 1.4 | 620,138 1.7 | 720,130 1.4 | 800,120 1.9 | 890,124 1.6
  put find 20,166 1 20 | 932,168 1 -30 | 22,656 1.1 | 480,150 .9
