# What a look's `walls` can name, besides `rock`.
# The material round a room. Each of its `tiles` is strokes about the middle of a square `size` wide. Their letters
# are laid out in `rows`, which repeat. A `=` is covered by the tile to its left.
around:
  tiles:
    size: 5.5
    rows: [ab, ba]
    tiles:
      a: =.5 line box -2.75,-2.75 2.75,2.75; dots .75 0,0
      b: =.5 water box -2.75,-2.75 2.75,2.75
  ashlar:
    size: 5.5
    rows: [a=a=b=a=b=a=, =b=a=a=a=a=b, b=a=a=b=a=a=, =a=b=a=a=b=a]
    tiles:
      a: =.5 line box -2.25,-2.25 7.75,2.25; =.4 line 3.75,2.25 5.35,-.65 | 5.75,2.25 7.35,-.65
      b: =.5 ink box -2.25,-2.25 7.75,2.25
  rubble:
    size: 5
    rows: [abawbab, cdcdcdx, bawabba, dcdxcdc]
    tiles:
      a: =.6 line poly 1.25,0 0,2 -2.5,2 -3.75,0 -2.5,-2 0,-2 1.25,0
      b: =.6 line poly 1.1,.6 -.7,1.8 -3.1,1.2 -3.6,-.6 -1.8,-1.8 .6,-1.2 1.1,.6
      w: =.6 water poly 1,1 -1.1,2.3 -3.3,1.3 -3.5,-1 -1.4,-2.3 .8,-1.3
      c: =.6 line poly 3.7,.3 2.1,1.9 -.3,1.6 -1.2,-.3 .4,-1.9 2.8,-1.6 3.7,.3
      d: =.6 line poly 3,1.3 .6,1.8 -1.2,.5 -.5,-1.3 1.9,-1.8 3.7,-.5 3,1.3
      x: =.6 water poly 3.5,1 1.4,2.3 -.8,1.3 -1,-1 1.1,-2.3 3.3,-1.3
  staves:
    size: 7
    rows: [aab, hhh, bab, hhh]
    tiles:
      a: =.55 line rays 3 -3.5,-3.5 -3.5,3.5 3.5,-3.5 3.5,3.5; =.55 line -2.3,-2.5 -2.3,-.1
      b: =.55 line rays 3 -3.5,-3.5 -3.5,3.5 3.5,-3.5 3.5,3.5; =.55 line 1.7,-2.5 1.7,-.1
      h: <walls/around/staves/tiles/b>; =2.2 line -3.5,1.5 3.5,1.5; =1 chalk -.1,1.5 .1,1.5
  chalk:
    size: 7
    rows: [abcbc, cbcab, bcbcb, cabcb]
    tiles:
      a: =.5 line poly -3.5,2.5 2.5,1.9 2.9,-1.5 | -3.5,-.9 -1.1,-.9; =1.5 line .5,-.1 1.3,-.3
      b: =.5 line poly -3.5,2.5 2.5,2.3 2.9,0 | -2,-.9 .4,-.9
      c: =.5 line poly -3.5,2.5 2.5,3 2.9,2 | 0,-.9 2.4,-.9
  flesh:
    size: 8
    rows: [a, b]
    tiles:
      a: =.5 line poly 3.4,-.1 1.4,1.3 -1.4,1.3 -3.4,-.1
      b: =.5 line poly 7.4,-.1 5.4,1.3 2.6,1.3 .6,-.1
    lining:                # a band of the accent, with tiles of its own
      size: 4.4
      rows: [a, b]
      tiles:
        a: =.5 chalk poly 1.2,-.7 .5,-.2 -.5,-.2 -1.2,-.7
        b: =.5 chalk poly 3.4,-.7 2.7,-.2 1.7,-.2 1,-.7
# How a user's drawing is laid.
own: {size: 11, rows: [a], tiles: {a: "put own 0,5.5 .11"}}
# The back wall, as a sketch about the room's middle. `hang` is a `put` that is left out where anything is in front.
back:
  stalactites: put stalactite -28~3,roof | 14~3,roof -1; maybe put stalactite -8~3,roof; maybe put stalactite 32~2,roof -1
  bricks: put brickwork -28~3,-24~3 -1 | 14~3,-25~3 1; maybe put brickwork -8~3,-26~3 -1; maybe put brickwork 30~3,-22~3
  leaks: |
    <walls/back/bricks>
    put leak -66~2,roof | -37~2,roof | 24~2,roof | 66~2,roof
  tiles: hang tiling -62,-17 -1 | -30,-19 | -14,-19 | 14,-19 1 | 30,-19 | 62,-17
  lancets: 5x hang lancet -32>32,-21; hang lancet -60,-13.4 .8 | 62,-13.4
  pipes: |
    =4.5 line poly -72,-21 -36,-21 -36,-29 21,-29 21,roof; =3 chalk poly -72,-21 -36,-21 -36,-29 21,-29 21,roof
    =.85 paper box -46,-23.2 -44.4,-18.8 | -24,-31.2 -22.4,-26.8 | 13,-31.2 14.6,-26.8
  ribs: |
    4x fine -61.9>-1.9,roof -66.5>-6.5,-16>-22 -65.5>-5.5,-6>-8 | -58.1>1.9,roof -63.5>-3.5,-16>-22 -65.5>-5.5,-6>-8
    3x fine 18.1>58.1,roof 23.5>63.5,-22>-16 25.5>65.5,-8>-6 | 21.9>61.9,roof 26.5>66.5,-22>-16 25.5>65.5,-8>-6
  fairground: |
    put sky -66~4,-36; 18x =1 line -72>64,roof -64>72,roof
    10x put pennant -68>58,roof; 10x put red-pennant -61>65,roof
    paired paper tube 2,2 72.5,-1 72.5,-28; paired =2 blood rays 6 72.1,-3 72.9,-4 72.1,-23 72.9,-24
    put tuft -84,0 | -64,0 | -49,0 | 66,0 | 82,0
