# Materials that any site may name. docs/themes.md describes their keys.
ink: {ground: ink}
paper: {ground: paper}
sand: {ground: paper, size: "17,9", jitter: 9, keep: .6, strokes: "=1.3 line 0,0 .6,0"}
sea: {ground: water, size: "44,11", stagger: .5, jitter: 7, keep: .8, strokes: "=.8 line 0,0! 5,2 10,0! 15,2 20,0!"}
deep: {ground: water, size: "40,7", stagger: .5, jitter: 3, keep: .95, strokes: "=.8 line 0,0 8,1 17,-.6 26,1 34,0"}
earth:
  ground: paper
  size: 24,13
  stagger: .5
  jitter: 5
  strokes: =.8 line 0,2 9,1 17,2.4 | 4,7 12,7.4; =1.3 line 19,8 19.5,8
strata:
  ground: paper
  size: 44,15
  stagger: .4
  jitter: 5
  strokes: =1.1 line poly 0,1 12,0 19,3 37,1 39,13; =.6 line 34,4 33,12 | 30,4 29,11 | 26,5 25,9
crags:
  ground: ink
  size: 40,17
  stagger: .4
  jitter: 7
  strokes: =1 chalk poly 0,1 10,0 17,3 30,1 32,11
night: {size: "150,9", stagger: .4, jitter: 3, keep: .8, strokes: "=.55 line 0,0 118,0"}
masonry:
  ground: paper
  size: 26,12
  stagger: .5
  strokes: =.9 line poly 0,12 26,12 26,0; =.55 line 22,4 22,10 | 19,7 19,10
dark-masonry:
  ground: ink
  size: 22,10
  stagger: .5
  strokes: =.7 chalk poly 0,10 22,10 22,0
main:
  size: 100,130
  strokes: |
    =1.2 red box 44,0 56,130; chalk 47,12 47,50; paper box 41,0 59,6; paper oval 50,70 9
    =1.2 line 41,70 59,70 | 50,61 50,79 | 44,64 56,76 | 56,64 44,76; ink oval 50,70 2
bricks: {ground: red, size: "18,8", stagger: .5, strokes: "=.7 chalk poly 0,8 18,8 18,0"}
planks: {ground: paper, size: "44,7", stagger: .5, strokes: "=.5 line poly 0,7 44,7 44,0; dots .5 40,3.5"}
rubble: {ground: paper, size: "8,7", stagger: .5, jitter: 6, strokes: "=1 line 0,0 .5,0"}
stalactites: {size: "44,20", jitter: 3, keep: .7, strokes: "=.4 ink poly 4,-3 12,-3 8,13 | 12,-3 18,-3 15,7"}
