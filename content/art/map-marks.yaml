# The marks on a map. Each is drawn round the point 0,0, in units of which a square of the map's grid has 10.
tags:
  npc: =1 paper oval 0,0 8.2; =.1 red oval 0,-2.8 2.9; =.1 red -5.2,5! -3.8,1.8 0,.8 3.8,1.8 5.2,5! 0,6.4
  leverage: |
    =1 paper poly 0,-9 9,0 0,9 -9,0; =1.6 blood -1,0 5.6,0 | 4.2,0 4.2,2.2 | 1.8,0 1.8,2.2
    =1.6 blood oval -3.2,0 2.1
  door: =1 red -7,8! -7,-2 0,-8.6 7,-2 7,8!
  source: =1.4 red box -8,-8 8,8
  stop: =1.4 paper box -7.6,-7.6 7.6,7.6
  ring: =.7 paper oval 0,0 12.75     # for players to write a number in
  valve: =2.2 paper oval 0,0 7; =1.8 blood -7,0 7,0 | 0,-7 0,7; dots 2 0,0
  locked: |
    blank oval 0,-1 10; =2.2 line -3.8,-1 -3.4,-6 0,-8 3.4,-6 3.8,-1; ink box -5.6,-2 5.6,6
    blank oval 0,1 1.5; =1.2 chalk 0,1 0,4
# These point along a line, to the right.
arrows:
  passage: =3 chalk poly 3,-3.6 -8,-9.6 -5,-4 | 3,3.6 -8,9.6 -5,4; =1 ink poly -8,-9.6 10,0 -8,9.6 -3,0
  link: =2.4 chalk poly -9,-4.4 0,0 -9,4.4 -9,-4.4; =.8 red poly -9,-4.4 0,0 -9,4.4 -7,0
  way: =4 chalk poly -9,-9 11,0 -9,9 -4,0 -9,-9; =1 ink poly -9,-9 11,0 -9,9 -4,0
# Each kind of line: the width and colour of its layers, the first being a rim of bare paper, and then the
# `strokes` that are repeated along it, about `every` so far. The ways in and out can be long, and matter less.
# A passage of two kinds is drawn as the first.
lines:
  way: {layers: {7.2: paper, 2.4: ink}, every: 26, strokes: "=2.2 line poly -2.6,-4.4 2.6,0 -2.6,4.4"}
  secret: {layers: {10.8: paper}, every: 7, strokes: "dots 2.6 0,0"}
  passage: &passage {layers: {10.8: paper, 6: ink}}
  ladder: {<<: *passage, every: 5, strokes: "=1.2 chalk 0,-1 0,1"}
  stairs: {<<: *passage, every: 8, strokes: "=.8 chalk poly -2.4,1.2 -.8,1.2 -.8,0 .8,0 .8,-1.2 2.4,-1.2"}
  chute: {<<: *passage, every: 7, strokes: "=.9 chalk poly -1,-1.6 1,0 -1,1.6"}
  sluice: {layers: {7: paper, 4.6: ink, 2.7: water}, every: 16, strokes: "=1.2 line 0,-2.8 0,2.8"}
  lure: {layers: {5.8: paper, 3.4: ink, 1.5: pale-red}, every: 2.6, strokes: "=.8 line -.9,-1.3 .9,1.3"}
  link: {layers: {7: paper, 4.6: ink, 2.7: paper}}     # of no kind
  drop: {layers: {7.6: paper}, every: 8, strokes: "=1.7 blood poly -4,0 -2,-1.8 2,1.8 4,0"}
  shortcut: {layers: {7: paper, 4.6: red, 2.7: paper}, every: 7, strokes: "=1 blood poly -1,-1.5 1,0 -1,1.5"}
# What a legend can list, in order, with the letter on each tag's sample.
legend:
  passages: [ladder, stairs, one_way, secret, locked]
  links: [sluice, lure, drop, shortcut]
  tags: {source: A, stop: A, door: Z, npc: "", leverage: ""}
