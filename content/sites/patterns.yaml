# Materials. Each is a plate (see generator/art/stroke_notation.py) repeated every `size`, on a `ground`.
# With `whole`, a copy that would be cut is left out.
# `stagger` shifts alternate rows, `jitter` shakes each copy, and `keep` is the share that is drawn.
ink: {ground: ink}
paper: {ground: paper}

# Outdoors
sand: {ground: paper, size: "17,9", jitter: 9, keep: .6, plate: "=1.3 line 0,0 .6,0"}
sea: {ground: water, size: "44,11", stagger: .5, jitter: 7, keep: .8, plate: "=.8 line 0,0! 5,2 10,0! 15,2 20,0!"}
deep: {ground: water, size: "40,7", stagger: .5, jitter: 3, keep: .95, plate: "=.8 line 0,0 8,1 17,-.6 26,1 34,0"}
earth:
  ground: paper
  size: 24,13
  stagger: .5
  jitter: 5
  plate: =.8 line 0,2 9,1 17,2.4 | 4,7 12,7.4; =1.3 line 19,8 19.5,8
strata:
  ground: paper
  size: 44,15
  stagger: .4
  jitter: 5
  plate: =1.1 line poly 0,1 12,0 19,3 37,1 39,13; =.6 line 34,4 33,12 | 30,4 29,11 | 26,5 25,9
crags:
  ground: ink
  size: 40,17
  stagger: .4
  jitter: 7
  plate: =1 chalk poly 0,1 10,0 17,3 30,1 32,11
night: {size: "150,9", stagger: .4, jitter: 3, keep: .8, plate: "=.55 line 0,0 118,0"}

# The whale
flesh: {ground: red, size: "11,8", stagger: .5, keep: .8, plate: "=.7 chalk 0,0 3,2 6,0"}
blubber: {ground: paper, size: "13,9", stagger: .5, jitter: 3, plate: "=.5 line 0,0 3,2.4 6,0"}
ribs:
  size: 52,300
  plate: =.4 line 8,-6 20,22 24,55 20,95 8,150 | 18,-6 29,22 32,55 26,95 8,150; =.3 line 20,14 23,13 | 22,22 26,21 | 24,30 27,29
bone:
  size: 100,58
  plate: |
    =1.2 paper 40,2 50,4 60,2 57,14 56,29 57,44 60,56 50,54 40,56 43,44 44,29 43,14; =.6 line 52,16 52,42
gristle:
  size: 46,20
  plate: =.8 red 0,-3! 6,2 11,3 13,8 16,3 30,2 44,-3!

# The tower
masonry:
  ground: paper
  size: 26,12
  stagger: .5
  plate: =.9 line poly 0,12 26,12 26,0; =.55 line 22,4 22,10 | 19,7 19,10
dark-masonry:
  ground: ink
  size: 22,10
  stagger: .5
  plate: =.7 chalk poly 0,10 22,10 22,0
small-masonry: {ground: paper, size: "18,8", stagger: .5, keep: .8, plate: "=.45 line poly 0,8 18,8 18,0"}
corbels: {ground: paper, size: "22,40", plate: "=1 line 0,5 22,5; ink 5,26! 5,15 11,9 17,15 17,26!"}
leaks:
  size: 43,20
  plate: |
    ink box 0,-2 6,4; =.7 water 13,-2! 16,2 20,5 24,2 28,-2! | 20,8! 22,13 20,15 18,13
stones: {size: "40,22", stagger: .5, jitter: 12, keep: .55, plate: "=.5 line 2,0 14,0 | 0,4 19,4 | 7,8 17,8 | 6,0 6,4 | 12,4 12,8"}

# The cathedral
slates: {ground: ink, size: "12,9", stagger: .5, plate: "=.8 chalk 0,2 2,7 6,9 10,7 12,2"}
arcade:
  ground: paper
  size: 14,26
  plate: =.6 line 3,23 3,10 7,4! 11,10 11,23; =.5 line 0,26 14,26
pier:
  ground: paper
  size: 100,110
  plate: =.7 line 44,0 44,110 | 50,0 50,110 | 56,0 56,110; paper box 38,50 62,55; ink poly 39,55 61,55 57,63 43,63
lancets:
  size: 27,44
  stagger: .5
  whole: yes
  plate: |
    =.7 water 8.5,36! 8.5,20 13.5,12! 18.5,20 18.5,36!; =.5 line 13.5,21 13.5,36 | 8.5,25 13.5,20 18.5,25
ossuary:
  ground: paper
  size: 13,12
  stagger: .5
  plate: |
    =.55 paper 4.4,10.6! 4,8.2! 2.2,5.6 3.6,2 6.5,1.2 9.4,2 10.8,5.6 9,8.2! 8.6,10.6!
    =2.2 line 4.9,5.6 5,5.6 | 8,5.6 8.1,5.6

# The bathhouse
tiles: {ground: water, size: "27,27", plate: "=1.5 line poly 0,9 27,9 27,0 | 0,18 18,18 18,0 | 0,27 27,27 27,9 | 9,0 9,27 | 27,18 18,18 18,27"}
main:
  size: 100,130
  plate: |
    =1.2 red box 44,0 56,130; chalk 47,12 47,50; paper box 41,0 59,6; paper oval 50,70 9
    =1.2 line 41,70 59,70 | 50,61 50,79 | 44,64 56,76 | 56,64 44,76; ink oval 50,70 2
chequer: {ground: paper, size: "20,10", stagger: .5, plate: "=.5 water box 0,0 10,10"}
wall-tiles: {size: "12,12", keep: .6, plate: "=.3 line poly 0,12 12,12 12,0"}
frieze: {size: "12,10", plate: "=.3 ink box 0,-1 6,4 | 6,4 12,9; =.6 line 0,9 12,9"}
hypocaust: {ground: paper, size: "17,5", plate: "=.5 line poly 3,0 3,4.4 13,4.4 13,0 3,0"}
bricks: {ground: red, size: "18,8", stagger: .5, plate: "=.7 chalk poly 0,8 18,8 18,0"}

# The brewery
staves:
  ground: paper
  size: 27,22
  plate: =.5 line 0,0 0,22 | 9,0 9,22 | 18,0 18,22; =.2 ink box 0,8 27,11.6; blank oval 13,9.8 .9
hoop:
  size: 62,20
  plate: |
    =.2 ink box 0,5 62,8.6; blank oval 10,6.8 .9 | 30,6.8 | 50,6.8
boards: {size: "9,60", keep: .9, plate: "=.35 line 0,0 0,60"}

# The fair
scaffold: {size: "30,30", plate: "=2.2 line poly 0,30 30,30 30,0; =.9 line 0,0 30,30 | 30,0 0,30"}
planks: {ground: paper, size: "44,7", stagger: .5, plate: "=.5 line poly 0,7 44,7 44,0; dots .5 40,3.5"}
bunting:
  ground: paper
  size: 36,40
  plate: =.8 line 0,4 18,6 36,4; =.6 red poly 2,4.6 16,6 9,20; =.8 paper poly 20,6 34,4.6 27,20
awning:
  size: 20,30
  plate: =.8 red 0,-3! 10,-3! 10,11! 5,15 0,11!; =.8 paper 10,-3! 20,-3! 20,11! 15,15 10,11!
canvas: {size: "20,60", plate: "=.4 line 0,0 0,60 | 10,0 10,60"}

# The cave
rubble: {ground: paper, size: "8,7", stagger: .5, jitter: 6, plate: "=1 line 0,0 .5,0"}
stalactites: {size: "44,20", jitter: 3, keep: .7, plate: "=.4 ink poly 4,-3 12,-3 8,13 | 12,-3 18,-3 15,7"}
