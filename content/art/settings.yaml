# How each setting of pictures.yaml is drawn: the roofs that suit it, its pit (both in profiles.yaml), and a sketch.
#
# A sketch is strokes (docs/drawing.md), written at the size they are drawn, round the point 0,0. Back walls and
# cover backgrounds are sketches too; a pack cannot hold one. Any sketch can also use:
#   put NAME x,y SCALE TURN   another sketch, from parts.yaml or the setting's own `parts`
#   10~2                      a number from 8 to 12, picked by the seed
#   5x STEP                   the step five times; within it, 10>30 runs from 10 to 30
#   paired STEP               the step, and its mirror image about x = 0
#   either STEP               one step from a run of `either` steps
#   x,roof and x,bed          the point on the roof, or on the pit's floor
#   victim flail 0,4          a step that is a `draw_` method in generator/art/sketch.py or settings.py
#
# A setting is written for a pit that runs from x = -45 to 45 and is 32 deep. Its points are moved to suit the
# real pit, but its parts keep their size. A setting can also use:
#   4/9/16                    the first number in an easy room, the second in a difficult one, the third in an awesome one
#   if wet STEP               a step that depends on the room, as does `unless`: wet, dyed, props, alcohol, treasure, easy or awesome
#   behind STEP               something that props may cover

# Open water.
pool:
  roofs: dome hall stepped
  pit: bath
  sketch: |
    unless props column -21.6,roof -21.6,9 3.2 | 21.6,roof 21.6,9
    liquid 4 .8 12; put swimmer 0~4,4
bath:
  roofs: dome hall stepped
  pit: bath
  sketch: |
    <settings/pool/sketch>
    put bath-steps 36,0; unless props put duck -33,5.3/4/3.2
pond:
  roofs: cave crag
  pit: bowl
  sketch: |
    put reeds -36,6 1.4 | 34,6 -1.1; liquid 4 .6 14
    unless props put lily -22,5.3/4/3.2; unless props put fish 22,19 1 0~15
    put swimmer 0~4,4
lagoon:
  roofs: cave crag
  pit: cavern
  sketch: |
    liquid 4 1.2 11
    unless props put buoy 28,4 1 0~14; unless props put message -27,4 1 55~12; unless props put fish -20,21 -1
    put swimmer 0~4,4
dishes:
  roofs: hall stepped
  pit: box
  sketch: |
    put tap 39,5; 3x put plate -34>-24,1>3~1
    liquid 4 .8 12; put foam 26,4 .8; put swimmer -2~3,4
rapids:
  roofs: cave crag
  pit: bowl
  sketch: |
    liquid 3 3.4 12; 3x put eddy -37>14,13; 3x put eddy -30>12,19; 2x put eddy -22>2,26
    unless props put boulder -30,2 .9~.1; put boulder 31,2 .92/1.04/1.16
    victim flail -2,4 1 55~12; fine -20,-5 -10,-5 | -16,-8.5 -6,-8.5 | -19,-12 -9,-12
    unless props put fish 27,-19 -1.1 25~20
    swish 28,-6 13 200 240; 4x dots .6 18>24~2,-5>-11~2
waterfall:
  roofs: cave crag
  pit: bowl
  sketch: |
    liquid 6; water poly 3,roof 11,roof 19,roof 22,-22 23,7 -1,7 0,-22
    9x put streak 2>20,-22~8 1~.3; put foam 11,6 .92; 4x dots .6 26>30~2,-1>-12~2
    put swimmer -16~2,6; unless props put fish 13,-19 1 70~20
whirlpool:
  roofs: dome cave
  pit: funnel
  sketch: |
    liquid 3; behind put vortex 0,29 .14 | 1.6,24.5 .19 | 0,20 .27 | 1.6,15.5 .37 | 0,11 .52 | 1.6,6.5 .72
    behind water oval 0,2 37,7
    behind line 0,2 0,2.4 -4.4,2.5 -5,1 1,.4 11,2.2 3,4 -14,3.6 -14,.2 5,-1 22,2.8 3,5.6 -26,4.6 -21,-1 9,-2 32,3
    ink oval 0,2 5,1.4; victim flail -6,-7 1 -22~10; swish -6,-11 15 160 215 | -6,-11 13 -50 5
plughole:
  roofs: dome hall
  pit: funnel
  sketch: |
    <settings/whirlpool/sketch>
    fine 25,roof 25,-32; 5x put chain-link 25,-31>-19; put plug 25,-16.5 1 0~12
flood:
  roofs: hall
  pit: box
  sketch: |
    liquid -26.6/-29.2/-31.8 1.2; <parts/doors>
    unless props put clock 33,32 1.1; unless props put table -28,32; unless props put fish -31,3 -1
    unless props put painting -30,-13 1.1 0~14; unless props put chair 23,-10 1 35~20
    victim flail -1,-1/1/3 1.1 0~25; put bubbles -9,-15
boat:
  roofs: cave dome
  pit: cavern
  sketch: put wreck 2,5 1 18~3/24~3/30~3; liquid 8 2; put bubbles 34,18; =2 line -40,6 -32,8; =4.3 line -32,8 -28,9
  parts:
    wreck: victim flail -13,-13 .9 -20; put hull 0,0 1.1
wave:
  roofs: dome hall
  pit: cavern
  sketch: |
    liquid 5 2.2 11; behind put breaker 0,3.2/2.4/1.9 .86/.94/1
    victim flail 28,6 -.9 15~8; unless props put fish -14,18.5 -1 0~20
ice:
  roofs: dome gable
  pit: cavern
  sketch: |
    liquid 3 .5; 13x put icicle -39>39~1.5,roof 1~.35
    paper poly -44,0 -17,0 -20,2 -18,5 -44,5 | 44,0 7,0 10,2 8,5 44,5
    fine -23,1 -25,4 | -25,1 -27,4 | -30,1 -32,4 | -32,1 -34,4 | 13,1 11,4 | 15,1 13,4 | 20,1 18,4 | 22,1 20,4
    put floe -19,-1 -1 38 | 9,-1 1 -38; unless props sign thin 30,0 8 0~6
    put splash -5,-4 .9; put swimmer -5,3; unless props put fish 27,18
tears:
  roofs: dome vault
  pit: bowl
  sketch: |
    if wet liquid 6 .8; unless wet liquid 15/23/31 .8
    10x put rain -19>19~1,-19~3; unless wet 10x put rain -19>19~1,-5~3
    put rain-cloud 0~2,-26
    if wet victim slump 0,8 1.15; unless wet victim slump 0,5 1.15 -25; if wet paired put weeping 0,8
    unless props put teardrop -27,-10~5 1.2 | 27,-10~5

# Thick stuff to sink in, and the crust that forms on it.
quicksand:
  roofs: cave crag
  pit: bowl
  sketch: |
    put sinker -6,0; unless props sign upper 28,5 20 8; unless props sign lower 28,5 11 4
    unless props put reeds -36,4 1.2; mire paper; put rings 0,0; grains 4.4; put blister 10,2
tar:
  roofs: cave crag
  pit: bowl
  sketch: |
    put sinker -6,0; unless props sign tar 28,5 13 8; mire ink
    if dyed put rings 0,0; unless dyed put white-rings 0,0; put blister 10,2
porridge:
  roofs: dome vault
  pit: bowl
  sketch: |
    put sinker -6,0; unless props put spoon 24,1 1 18~5; mire paper; put rings 0,0; put blister 10,2
    throughout lump 11 4; put steam -35,-4 | -29,-4
plaster:
  roofs: hall stepped
  pit: box
  sketch: |
    put sinker -6,0; unless props put trowel -34,1 1 -14; unless props sign wet 26,5 19 5
    mire paper; put rings 0,0; put blister 10,2; beam 25,0 45,-1 2.2; unless props put mortar-pail 37,-2
pie:
  roofs: dome vault
  pit: funnel
  sketch: |
    liquid 3 .5; put funnel-bird 20,-4
    paper poly -44,-1 -31,-5 -19,-6 -22,-3 -19,-1 -44,4 | 44,-1 25,-5 5,-6 8,-3 5,-1 44,4
    line -26,-3.6 -24,-1 | -31,-3.6 -29,-1 | 12,-3.6 14,-1 | 17,-3.6 19,-1
    paired 3x put crimp 41.6>33.6,-1.6>-2.8; put cherry -25,11~2 | 25,11~2; put filling 10,20 1 0~20
    put swimmer -7,3

# Things built to hold what you drown in.
well:
  roofs: dome hall
  pit: shaft
  sketch: |
    liquid 7 1; paired beam 25,-9 25,-28 2.6; paired wall 20.7,-10 29.7,0
    ink poly -30,-26 -16,-34 16,-34 30,-26; =.8 chalk rays 9 -24,-27 -14,-33 24,-27 14,-33
    =2.3 line poly -27,-20 30,-20 30,-14 34,-14; paper box -3,-22.6 13,-17.4; =1.2 line rays 5 1,-22.6 2,-17.4 9,-22.6 10,-17.4
    line 10,-18 10,-10; put bucket 10,-11~1 1.1 0~10; put swimmer -5,6
vat: &vat
  roofs: vault dome gable
  pit: box
  sketch: |
    liquid 15/23/31 .8; put mouth 0,32 .875/1.125/1.25; victim flail -3~3,-1.6/-1.4/2.2 1.1 0~12
    put vessel 0,32 .875/1.125/1.25
    put steam -21,-11; unless easy put steam -16,-11; if awesome put steam 9,-11
  parts: {mouth: <parts/ladled-mouth>, vessel: <parts/cauldron>}
tureen: {<<: *vat, parts: {mouth: <parts/ladled-mouth>, vessel: <parts/tureen>}}
copper: {<<: *vat, parts: {mouth: <parts/ladled-mouth>, vessel: <parts/copper>}}
teapot: {<<: *vat, parts: {mouth: "paper oval 0,-31 14,4.4; water oval 0,-30.6 11,3", vessel: <parts/teapot>}}
urn: {<<: *vat, parts: {mouth: "paper oval 0,-31 17,4.4; water oval 0,-30.6 14,3", vessel: <parts/urn>}}
pan: {<<: *vat, parts: {vessel: <parts/pan>}}
tub: {<<: *vat, parts: {vessel: <parts/tub>}}
barrel:
  roofs: vault dome
  pit: box
  sketch: |
    liquid 15/23/31 .8; unless props put cask -37,32 .3; put mouth 0,32 1.04/1.24/1.4
    victim flail 0~3,-12.2/-10.4/-7.4 1.25 180~10; put splash 0,-10.2/-8.4/-5.4 1.15; put cask 0,32 1.04/1.24/1.4
  parts:
    mouth: paper oval 0,-31 16,3.4; water oval 0,-30.6 14,2.3
silo:
  roofs: hall
  pit: funnel
  sketch: |
    victim flail -17~2,1.5 1.1 -12; unless props put shovel 33,3 1 14
    heap 8,-6 10; if dyed grains 5; unless dyed grains 3.3
    30x dots .45 8~2.6,-21>-7~2; fine 4.4,-20 3,-8 | 11.6,-20 13,-8; put hopper 8,roof
hourglass:
  roofs: hall
  pit: bowl
  sketch: |
    victim flail -18,5 .9 -12; heap 0,1 10; if dyed grains 5; unless dyed grains 3.3
    14x dots .45 0~1.4,-13>0~1; paired line 3,-13 22,-10 36,-2 42,9; paired =3.6 line poly 20,-33 43,-33 43,8
    put hourglass 0,0
pipes:
  roofs: hall
  pit: bowl
  sketch: |
    liquid 7; =6.8 line poly -36,-32 -36,-17 -28,-17 -28,4; =4.3 chalk poly -36,-32 -36,-17 -28,-17 -28,4
    =11.6 line poly -41,-28 35,-28 35,-14 9,-14; chalk poly -42.4,-29.6 33.6,-29.6 33.6,-15.6 7.6,-15.6
    put flange -25,-28 | 26,-28 | 26,-14; put stopcock -2~3,-27; put gush 7,-14
    put swimmer 16,9; dots .7 26,-6; put gauge -28,-8
fountain:
  roofs: dome stepped
  pit: box
  sketch: |
    liquid 5 1; wall 4,8 14,32; put jets 9,0; put tiers 9,0
    paired paper box 40.5,-5 44.5,7; paired paper oval 42.5,-7 2; put swimmer -22~2,5

# Ways over a drop.
tightrope: &tightrope
  roofs: gable dome
  pit: cavern
  sketch: |
    gloom; paired put flagpole 42,0; =2.2 line poly -42,-8 0,1 42,-8
    put first -33.6,-6.2 | 12.6,-1.7; put second -23,-4 | 23,-4; put third -12.6,-1.7 | 33.6,-6.2
    either put walker 0,.4 1 12/16/20; either put walker 0,.4 1 -12/-16/-20; paired fine 7,3 14,1.4
  parts: {first: "", second: "", third: ""}
washing:
  <<: *tightrope
  parts:
    first: paper poly -3,0 3,0 6,3 4,4.6 3,3.4 3,9 -3,9 -3,3.4 -4,4.6 -6,3
    second: red poly -3.4,0 3.4,0 4.4,11 1.4,11 0,4 -1.4,11 -4.4,11
    third: ink poly -1.4,0 1.6,0 1.6,8 -4,8.6 -4,6.4 -1.4,5.6
bunting:
  <<: *tightrope
  roofs: cave crag
  parts:
    first: red poly -3,0 3,0 0,7
    second: paper poly -3,0 3,0 0,7
    third: red poly -3,0 3,0 0,7
bridge:
  roofs: cave crag
  pit: gorge
  sketch: |
    gloom; =1.8 line -38,-14 -19,-9 0,-7.5 19,-9 38,-14
    paired put slat 32.4,-.2 1 -13~9 | 27,1 1 -11~9 | 21.6,1.9 1 -9~9 | 16.2,2.6 1 -6~9
    unless awesome paired put slat 10.8,3.1 1 -4~9
    paired fine 32.4,-12.2 32.4,0 | 27,-10.7 27,1 | 21.6,-9.5 21.6,2 | 16.2,-8.6 16.2,2.6 | 10.8,-8 10.8,3 | 5.4,-7.6 5.4,-2.6
    paired =1.2 line 38,-.5 22,2.9 5.4,4.4; paired beam 38,0 38,-17; paired beam 15,16~3 20,12~1 2.2
    victim dangle -3~1,13/10/8 1 0~6
chasm:
  roofs: cave crag
  pit: gorge
  sketch: |
    gloom; =1.2 line -35.9,-1.9 -35.3,-4.6 | -34.5,-6.8 -33.2,-9.3 | -31.7,-11.3 -29.6,-13.5 | -27.6,-15.3 -24.9,-17.1
    =1.2 line -22.3,-18.5 -19.2,-19.8 | -16.3,-20.7 -12.7,-21.4 | -9.7,-21.8 -6,-22
    victim leap 2~3,-8/-6/-4 1.1 37/49/61; put rubble -28,5; unless props sign gap 37,0 9 -17~3
ledge:
  roofs: stepped hall
  pit: box
  sketch: |
    gloom; put corbel -39,2 | -28,2 | -17,2 | 21,2 | 32,2; wall -45,0 -6,4.5/3.4/2.7 | 15,0 45,4.5/3.4/2.7
    put crack 6~2,-3; put rubble 13,8 1.2; victim dangle -2,16.6/12.5/10 -.9
plank:
  roofs: gable crag
  pit: cavern
  sketch: |
    gloom; beam -43,15 -23,1 2.4; beam -45,-2 6,1.5/2.4/3 3.6; dots .6 -42,-1.8 -38,-1.6
    victim wobble 8,-12/-10.6/-9.2 1.1 27~3; swish -6,2 15 10 40 | 10,-13 16 -40 0
    paper poly 45,-3.2 34,-3.2 37,-2 32,-1.2 36,0 45,0
pillars:
  roofs: vault cave
  pit: cavern
  sketch: |
    gloom; column -27~1,0~3 -27,bed 3.8/3.2/2.6 | -9~1,0~3 -9,bed | 15,1~2 10,31 | 28~1,0~3 28,bed
    victim leap 0,-17 1.05 0~10; swish -8,-6 13 190 245 | 18,6 12 -125 -70
balloon:
  roofs: dome hall
  pit: cavern
  sketch: gloom; put flight -6~4,-5 1 8~5
  parts:
    flight: put balloon 0,0; victim dangle 15,14 -.8 10
lift:
  roofs: hall gable
  pit: box
  sketch: |
    gloom; line 3,-32 41,-5; paper oval 41,-4 3.4; dots 1 41,-4; =4 line .5,roof .5,-29
    put pulley -4,-22; put cradle -4,-13/-11/-9 1 9~5; swish -4,8 19 160 200
  parts:
    cradle: victim flail 0,19 .9; put basket 0,6
trapdoor:
  roofs: vault stepped
  pit: flask
  sketch: |
    gloom; paired beam 16,.5 13,15; dots 1.7 -16,.4 16,.4; put lever 27,0 1.15; swish 27,-2 16 -125 -90
    ink poly -34,0 -30,-2 -19,-2 -17,0; fine -5,-25 -5,-18.5 | 0,-30 0,-21 | 5,-25 5,-18.5
    victim flail 0,-1/1/3 1.05 0~10

# Things to swing on.
swing: &swing
  roofs: dome gable
  pit: cavern
  sketch: gloom; put pivot -10~3,roof
  parts:
    swinging: put rope 0,-1; victim dangle -2,37 .9 -12
chandelier: {<<: *swing, parts: {swinging: "put chandelier 0,-1; victim dangle -2,42 .9 -12"}}
bell: {<<: *swing, parts: {swinging: "put bell 0,-1; victim dangle -2,43 .9 -12"}}
pendulum: {<<: *swing, parts: {swinging: "put pendulum 0,-1; victim dangle -2,31 .9 -12"}}
vine: {<<: *swing, parts: {swinging: "put vine 0,-1; victim dangle -2,37 .9 -12"}}
trapeze: {<<: *swing, parts: {swinging: "put seat 0,-1; victim dangle -2,38 .9 -12"}}

# Ways to go down too fast.
stairs:
  roofs: hall stepped
  pit: box
  sketch: |
    gloom; stairs -19; put cellar-door -25,32; line rays 5 -45,-18 -38,-18 -45,-2 -38,-2; line -44,0 -44,-21
    victim tumble 16,-18/-12/-11 1.05 125~25; swish -5,-16/-11/-10 9 215 300
    put star 9,-4/1/2 .8 | 28,-28/-22/-22 .7
spiral:
  roofs: hall stepped
  pit: box
  sketch: gloom; put far-treads -14,-10; =5.6 line -14,roof -14,31; put treads -14,-28; put faller 23~2,-3
  parts:
    treads: put near-treads 0,0 | 0,36
slide:
  roofs: hall stepped
  pit: box
  sketch: |
    gloom; beam -33,-18 -33,32 2.2 | -11,7.5 -11,32 | 10,19 10,32; fine -11,7.5 -33,32 | -11,7.5 10,32
    =12.5 line <parts/track>; =10 chalk <parts/track>
    =3 blood -41.8,-20.2 -33.8,-16.2 -23.8,-.5 -11.8,9.3 .2,19.8 9.2,20.8 15.2,16.8
    put rib-of-chute -33,-18 | -23,-2.3 | -11,7.5 | 1,18 | 10,19; ink oval -40,-23 4,7; put launch 16,15
rails:
  roofs: hall stepped
  pit: box
  sketch: |
    gloom; =1.2 line poly -41,-22 -41,32 -33,-18 -33,32 -23,-2.3 -23,32 -11,7.5 -11,32 1,18 1,32 10,19 10,32 16,15
    =4.5 line <parts/track>; =2 chalk <parts/track>; =2 line poly 16,15 20,12 22,16
    put runaway -10,6 1 40; put star 29,7 .9
  parts:
    runaway: victim flail 0,-15 .9 -20; put wagon 0,0; fine rays 3 -22,-8 -15,-8 -22,-16 -15,-16
banister:
  roofs: hall stepped
  pit: box
  sketch: |
    gloom; 6x put baluster -40>-8,-23>-9.6/-5.8/-2; 3x put baluster 11.5>24.5,-1.4/4.6/8.5>5.5/11.6/15.3
    =5.5 line -42,-24 29,8/14/17.6; =3 chalk -42,-24 29,8/14/17.6; put newel 29,32
    victim flail 3,-11.4/-6.4/-1.5 1 12~8; fine rays 3 -19,-22/-17/-13 -10,-16/-11/-7 -19,-28/-23/-19 -10,-22/-17/-13
slope:
  roofs: hall stepped
  pit: box
  sketch: |
    <parts/hillside>
    put snowball -20,-2.3 1 30
helter-skelter:
  roofs: hall stepped
  pit: box
  sketch: |
    gloom; =6 line -4,-10.3 -30,-6.3 | -2,2.3 -32,6.3; paper poly -23,-24 -11,-24 -6,32 -28,32
    =.5 ink poly -20.6,-24 -18.2,-24 -19.2,32 -23.6,32 | -15.8,-24 -13.4,-24 -10.4,32 -14.8,32; put turret -17,-26
    =9.2 line <parts/coils>; =6.7 chalk <parts/coils>
    =2.5 blood -28,-17.8 -21.4,-12.5 -4,-9.1 | -30,-5.1 -22.2,.2 -2,3.5 | -32,7.5 -23,12.9 -7,23.2 5,23.2 12,19.2
    put launch 12,18

# Things to fall off.
ladder:
  roofs: hall stepped
  pit: box
  sketch: |
    gloom; beam -39,-24 -6,-24 3.2 | -39,-22 -39,bed 2.4 | -39,-10 -28,-22 2; put ladder -10~2,-32 1 -10
    victim flail 15~2,-7~4 -1.05 58~15; swish 5,-8 16 -85 -40; beam 16,12 21,15 1.6
beanstalk:
  roofs: hall cave
  pit: box
  sketch: |
    gloom; put leaf -19.4,22 -1.1 0~15 | -12.6,13 1.1 0~15 | -19.4,4 -1.1 0~15 | -12.6,-5 1.1 0~15
    put leaf -19.4,-14 -1.1 0~15 | -12.6,-23 1.1 0~15
    paper tube 3.2,3.2 -12.6,31 -19.4,22 -12.6,13 -19.4,4 -12.6,-5 -19.4,-14 -12.6,-23 -19.4,-32
    victim flail 14~3,-7~4 -1.05 58~15; swish 5,-8 16 -85 -40
slip:
  roofs: vault dome
  pit: bowl
  sketch: |
    <parts/floor>
    =1.2 water oval 0,-.4 15,1.3; unless props put wet-floor -33,0; unless props put slippery -11,-.6 .85
    victim tumble 15,-15 1.1 -75~15; swish 8,-13 12 20 85; put star 32,-22 .8
  parts:
    slippery: either put banana 0,0; either put banana 0,0; either put pail 0,0
stack: &stack
  roofs: vault hall
  pit: box
  sketch: |
    gloom; put thing -35,32 | 32,32; put tower -8~2,32
    victim flail 18,-14 1 50~15; put loose 17,7 1 0~40
  parts:
    thing: either put crate 0,0; either put books 0,0; either put keg 0,0
    loose: <parts/open-book>
books: {<<: *stack, parts: {thing: <parts/books>, loose: <parts/open-book>}}
bedding: {<<: *stack, parts: {thing: <parts/bedding>, loose: ""}}
skulls: {<<: *stack, parts: {thing: <parts/skulls>, loose: ""}}
cards: {<<: *stack, parts: {thing: <parts/cards>, loose: ""}}
big-wheel:
  roofs: hall
  pit: box
  sketch: gloom; =3.6 line poly -24,31 -11,-5/-1/2.4 2,31; put big-wheel -11,-5/-1/2.4 .95/1/1.05; put faller 26,-4
gears:
  roofs: hall stepped
  pit: box
  sketch: |
    gloom; =3.3 line poly -23,roof -23,-23 -15,11; put pinion -23,-20 1 0~20
    put cog -13.2/-15.4/-16.6,9/12.6/15.5 .89/1.02/1.1 0~15; put dark-cog 12.9/14.6/15.6,12.8/15.9/18.4 1 0~15
    put pinion 35,-3.8/.3/3.6 .8 0~20; swish -23,-20 12 -40 15; victim tumble 3,-14.4/-12/-12 1 150~20

# Particular places.
nave:
  roofs: hall
  pit: box
  sketch: |
    liquid -7 1.2; <parts/doors>
    paired column 28,-17 28,32 2.6; paired =2.5 line 28,-17 20,-27 0,-33.4 | 28,-17 30.4,-23.8 36.5,-28.3 | 44,-17 42.6,-23.8 36.5,-28.3
    put worshipper -16,31 .92/.96/1 | 16,31; victim flail 0,-3 1 0~12
street:
  roofs: hall
  pit: box
  sketch: |
    liquid -12 1.2; <parts/doors>
    paired red box 20,-21 24,-7; paired paper box 17,2 39,31; paired ink poly 14,3 21,-10 35,-10 42,3
    paired ink box 25,21 31,31; paired water box 20,6 25,11 | 31,6 36,11
    victim flail 0,6 1 0~20; put bubbles -8,-6
foam:
  roofs: hall
  pit: box
  sketch: |
    liquid 2; behind 6x put bubble -32>32~2,14~2 1~.25; behind 6x put bubble -32>32~2,2~2 1~.25
    behind 5x put bubble -23>23~2,-9~2 1~.25; behind 3x put bubble -13>13~2,-19~2 1~.25
    victim flail 0~4,-6 1.1 0~20
bottled-ship:
  roofs: hall
  pit: box
  sketch: put ship 0,31
  parts:
    ship: put bottled-ship 0,0; victim flail -1,-25 .9 10
shaft:
  roofs: dome hall
  pit: shaft
  sketch: liquid 3 1; put swimmer 0~3,3
rib:
  roofs: dome
  pit: cavern
  sketch: |
    gloom; paper =2 -45,-2! -22,-9 0,-11! 3,-7! 1,-4! -22,-3 -44,7! | 2,-9! 22,-6 45,0! 44,3! 22,-1 3,-2! 5,-6!
    paper oval -40,2 5,6; fine -31,-3 -13,-7.4; blood -1,-14 0,-17 | 4,-12 7,-15
    put rubble 9,5; victim dangle -10,15/12/9.6 -.95
backbone:
  roofs: hall
  pit: box
  sketch: gloom; 6x put vertebra -36>20,-16>9/15/18; victim tumble 12,-14 1.05 125~25; put star -4,-16 .8
tongue:
  roofs: dome
  pit: cavern
  sketch: |
    gloom; red -45,-1! -22,-4 0,0 22,3 32,12 22,18 0,13 -44,15!; chalk -36,4 0,6 22,10
    blank oval -20,0 .8 | -8,2 | 6,9 | -26,10 | 14,5; 7x put tooth -33>33,roof
    victim tumble 18,-11 1.05 -75~15
gut:
  roofs: hall
  pit: box
  sketch: |
    gloom; =16 line <parts/gut>; =13.4 blood <parts/gut>; chalk -38,-24 2,-24 8,-8 -29,-1 -31,20 6,22
    put gut-mouth 8,24; victim leap 22,11 1 -50~15
rainbow:
  roofs: cave dome
  pit: cavern
  sketch: |
    gloom; red tube 3,3 -42,3 -36.4,-7.5 -21,-16 0,-19 21,-16 36.4,-7.5 42,3
    paper liquid-gold tube 3,3 -39.2,3 -34,-6.1 -19.6,-13.5 0,-16.2 19.6,-13.5 34,-6.1 39.2,3
    paper liquid-green tube 3,3 -36.4,3 -31.5,-4.7 -18.2,-11 0,-13.4 18.2,-11 31.5,-4.7 36.4,3
    water tube 3,3 -33.6,3 -29,-3.3 -16.8,-8.6 0,-10.6 16.8,-8.6 29,-3.3 33.6,3
    paper liquid-purple tube 3,3 -30.8,3 -26.7,-1.9 -15.4,-6.2 0,-7.8 15.4,-6.2 26.7,-1.9 30.8,3
    victim dangle 0~4,11/9/7 1 0~6
rose-window:
  roofs: hall
  pit: box
  sketch: |
    gloom; ink oval 0,0 43,13
    paired red poly 40,.6 38.6,2.8 35.6,5 10,1.5 11,.3 | 2,-11 10.4,-10.6 18.2,-9.8 4.6,-3.3 1,-3.6
    paired water poly 33.5,6 28.3,7.8 21.8,9.2 6.3,2.9 9,2 | 21.8,-9.2 28.3,-7.8 33.5,-6 9,-2 6.3,-2.9
    paired paper liquid-gold poly 18.2,9.8 10.4,10.6 2,11 1,3.6 4.6,3.3 | 35.6,-5 38.6,-2.8 40,-.6 11,-.3 10,-1.5
    paper oval 0,0 8,2.4; victim wobble 0,-12 1.05 12
orrery:
  roofs: hall
  pit: box
  sketch: |
    gloom; =4 line -4,31 -4,-10; put sun -4,-13
    =2 line poly -4,14 -34,14 -34,2 | -4,5 -20,5 -20,-5 | -4,10 31,10 31,0
    water oval -34,0 6.5; ink oval -20,-8 4.2; put ringed-planet 31,-3; victim leap 15,-18 .9 20
chessboard:
  roofs: hall
  pit: box
  sketch: |
    gloom; paper box -45,0 -22.5,32 | -11.2,0 0,32 | 11.2,0 22.5,32 | 33.8,0 45,32
    ink box -45,10.7 -33.8,21.3 | -33.8,0 -22.5,10.7 | -33.8,21.3 -22.5,32 | -11.2,0 0,10.7 | -11.2,21.3 0,32
    ink box 11.2,10.7 22.5,21.3 | 33.8,0 45,10.7 | 33.8,21.3 45,32
    put pawn 17,0; victim leap -11,-17 1 0~10

# Built out of the scene's first prop.
vessel:
  roofs: hall stepped
  pit: box
  sketch: liquid 18/26/34 .8; atop bather 0,31 54,41/39/37.6; prop 0,31 54,41/39/37.6
  parts:
    bather: victim flail 0~2,2 1.1 0~12; put splash 0,-1 1.3
raft:
  roofs: hall stepped
  pit: box
  sketch: liquid 8 1.6; put craft -4,18.6/14/11.2 1 9/13/17; put bubbles 34,19
  parts:
    craft: atop sailor 7,-2 48,22; prop 0,0 48,38
    sailor: victim flail 0,0 1 -14
flotsam:
  roofs: hall stepped
  pit: box
  sketch: liquid 3 1; put floating -32,6 | -17,6 | 17,6 | 32,6; put swimmer 0,3
  parts:
    floating: prop 0,0~1.5 16,20 0~16
drift:
  roofs: hall stepped
  pit: box
  sketch: victim flail 10,1 1.1 0~10; heap -16,-3 8; throughout one 12 8; put newest -17,-3
  parts:
    one: prop 0,5 12,11 0~35
    newest: prop 0,0 20,19 0~12; prop 14,-19 11,10 0~40
spout:
  roofs: hall stepped
  pit: box
  sketch: liquid 5 1; paper box 15,0 37,31; put source 26,0; put swimmer -12~2,6
  parts:
    source: water tube 3,5.5 -1,-3 -4,-19 -13,-26 -23,-21 -29,-9 -32,6; prop 0,0 32,31
pile:
  roofs: hall stepped
  pit: box
  sketch: gloom; pile -13~2,31; victim flail 19,-14 1 50~15; swish 8,-14 14 -85 -45
perch:
  roofs: hall stepped
  pit: box
  sketch: gloom; prop -17,31 46,68/59/53.6 2; atop leaver 17,31 46,42/40/38
  parts:
    leaver: victim flail 0,-7 1 50~15
pedestals:
  roofs: hall stepped
  pit: box
  sketch: gloom; 3x column -27>27,9 -27>27,bed 4; 3x put exhibit -27>27,9; victim leap -13,-18 1 0~10
  parts:
    exhibit: prop 0,0 21,18
stepping-stones:
  roofs: hall stepped
  pit: box
  sketch: gloom; 3x prop -28>28,31 26,34 0~3; victim leap -11,-17 1.05 0~10; swish -19,-6 13 190 245
span:
  roofs: hall stepped
  pit: box
  sketch: |
    gloom; =1.8 line -45,-18 -34,-14.2 -18,-10.4 0,-9 18,-10.4 34,-14.2 45,-18
    paired fine 34,-14.2 34,-5 | 18,-10.4 18,-1.4; fine 0,-9 0,0
    put slat -34,-1.2 1 14 | -18,2.6 1 7 | 18,2.6 1 -7 | 34,-1.2 1 -14; victim dangle -3,8/6/5 1 0~6
  parts:
    slat: prop 0,7 16,18
pegged:
  roofs: hall stepped
  pit: box
  sketch: |
    gloom; =2.2 line poly -44,0 -44,-12 0,-4 44,-12 44,0; put peg -30,-9.4 | -11,-6 | 11,-6 | 30,-9.4
    either victim wobble 0,-16 1 14; either victim wobble 0,-16 1 -14
  parts:
    peg: hung 0,0 16,21
dangling:
  roofs: hall stepped
  pit: box
  sketch: gloom; =2.2 line -8,roof -7,-26; put load -8,-30 1 -12~3; swish -8,-30 36 105 125
  parts:
    load: =2.2 line 0,4 0,26; victim dangle -3,41 .85; prop 0,28 36,27
litter:
  roofs: hall stepped
  pit: box
  sketch: |
    <parts/floor>
    3x put dropped -35>1,-.5; victim tumble 24,-18 1.05 -75~15; put star 30,-3 .8
  parts:
    dropped: prop 0,0 18,18 0~10
cluttered-stairs:
  roofs: hall stepped
  pit: box
  sketch: |
    gloom; stairs -10 clutter; put cellar-door -25,32; line rays 3 -45,-9 -38,-9 -45,-1 -38,-1; line -44,0 -44,-12
    victim tumble 21,-14 1.05 125~25
  parts:
    clutter: prop -4,0 16,17 0~8
downhill:
  roofs: hall stepped
  pit: box
  sketch: |
    <parts/hillside>
    put rolling -19,-1.3 1 30
  parts:
    rolling: prop 0,0 26,24
seesaw:
  roofs: hall
  pit: box
  sketch: |
    gloom; ink poly -9,31 0,6 9,31; paper tube 3.2,3.2 -39,11 39,-1; put weight -27,7.6 1 -8
    victim flail 27,-17 1 20; swish 25,0 14 10 50
  parts:
    weight: prop 0,0 24,22
crush:
  roofs: hall stepped
  pit: box
  sketch: |
    gloom; column 24,4 24,bed 8; put beloved 24,4; victim tumble -15,0 1.05 120~20
    put sweetheart -34.5,-9.4 1.1 | -27,-18.6 1.3 | -15.6,-22.9 1.5 | -3.3,-21 1.7
  parts:
    beloved: prop 0,0 30,35

# Drink, love, debt, greed, swindles and rows, which serve either hazard.
tavern:
  roofs: hall
  pit: box
  sketch: |
    beam -41,32 -41,2 2.4 | -19,32 -19,2 | -19,3 -41,31 2 | -45,1.5 -11,1.5 3; put bar -30,0 .95
    if wet victim flail 22/17/12,-1 1.05 0~12; if wet put splash 22/17/12,-3 1.1
    if wet put tankard 22/17/12,32 .81/1.06/1.3
    unless wet put stool -12,0 1 28; unless wet victim tumble 9,-9 1 105~20; unless wet swish -4,-8 14 -110 -55
    unless wet put tankard 29,32 .55; put bubbles 33,-14
heart:
  roofs: dome stepped
  pit: funnel
  sketch: |
    if wet liquid 9; unless wet gloom
    put left-heart -8,-12 .96/1.02/1.08 -15; put right-heart 8,-12 .96/1.02/1.08 15
    put sweetheart -33,6~2 1 0~25 | 33,6~2 1 0~25
    if wet victim flail 0,18/17/13.6 .9 0~8; unless wet victim tumble 0,5.6/10.6/13.6 .9 170~15
paper:
  roofs: hall stepped
  pit: box
  sketch: |
    gloom; if wet victim flail 9,3 1.1 0~10; if wet heap -28,0 9; unless wet heap -28,0 18/26/34
    throughout loose-bill 7.5 4.6; put desk -28,3 1 0~4; 3x put loose-bill -4>31~3,-23>-16~3 1.1
    if wet behind put overdue 30,-4 1 12; unless wet behind put overdue 30,-25 1 12
    unless wet victim tumble 12,-3 1 115~15
hoard:
  roofs: vault cave
  pit: bowl
  sketch: |
    gloom; if wet victim flail 17,1 1.1 18; if wet heap -13,-12/-14/-16 9; unless wet heap -13,-12/-14/-16 16/24/32
    throughout heaped-coin 5.8 2.5; put coins -30,2.5 | -24,-1
    unless props put crown -13,-11/-13/-15 1.1 0~15; put glint -28~2,-23 .9 | 0~2,-24 | 34~2,-18
    3x put coin 8>31~3,-13>-7~3 1 0~60; unless wet victim tumble 19,-8 1 120~15
trick:
  roofs: hall
  pit: box
  sketch: |
    if wet liquid 8; unless wet gloom
    beam 14,2 44,18 2.4 | 8,1.5 45,1.5 3 | -44,1 -38,15 2.6; put booth 25,0; sign free 25,-23 0 0~3
    if wet put swimmer -21,8; unless wet put faller -20,2; letters ? -31,-17 8 ink
quarrel:
  roofs: gable dome
  pit: crack
  sketch: |
    if wet liquid 8; unless wet gloom
    victim shout -18.5,-12 1.1 9; victim pale-shout 19.5,-12 -1.1 -7; put outburst 0,-28; put rubble 0~2,3
    unless props put crockery -31,-17~3 1 | 31,-17~3 -1
