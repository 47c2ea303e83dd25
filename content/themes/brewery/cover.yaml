# The cover when the job is to fetch something. Other jobs get those in content/art/covers.
jobs: [fetch]
size: 100,108
title: below
ground: ale
strokes: |
  red 72,48! 90,48 97,62 94,82 84,92 70,92! 71,84! 82,84 88,76 89,62 85,56 72,56!
  =2 line poly 17,40 20,101 70,101 73,40; =1.4 chalk 23,54 25,94
  red poly 17,100 73,100 75,106 15,106; put cask 8,106 .17 | 88,106 .14
  put boss 45,44 .43
  paper puff 9 11,44 14,35 26,37 44,41 62,38 76,34 80,44 72,50 54,47 38,52 20,50
  paper 12,46! 10,58 13,66 16,58 19,48! | 60,47! 62,56 65,58 67,48!
  put prize 45,99 .24 8
  put prop 27,80 .11 30; put prop 64,94 .1 -20
  put tumble 37,68 .20 160
  put flail 58,76 .17 30
  put wobble 87,41 .15
parts:
  cask: |
    =3 paper 22,10! 12,55 22,100! 78,100! 88,55 78,10!; =2 fine 40,10 36,55 40,100 | 60,10 64,55 60,100
    =2 red poly 17,26 83,26 85,36 15,36 | 15,74 85,74 83,84 17,84
