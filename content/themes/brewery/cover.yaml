# The cover: what is behind the monster, what is in front of it, and who is falling.
size: 100,108
title: below
ground: ale
behind: |
  red 72,48! 90,48 97,62 94,82 84,92 70,92! 71,84! 82,84 88,76 89,62 85,56 72,56!
  =2 line poly 17,40 20,101 70,101 73,40; =1.4 chalk 23,54 25,94
  red poly 17,100 73,100 75,106 15,106; put cask 8,106 .17 | 88,106 .14
monster: 45,44 43
front: |
  paper puff 9 11,44 14,35 26,37 44,41 62,38 76,34 80,44 72,50 54,47 38,52 20,50
  paper 12,46! 10,58 13,66 16,58 19,48! | 60,47! 62,56 65,58 67,48!
party:
  - tumble 37,68 0.8 160
  - flail 58,76 0.7 30
  - slump 38,95 0.7 0
  - wobble 87,41 0.6 0
parts:
  cask: |
    =3 paper 22,10! 12,55 22,100! 78,100! 88,55 78,10!; =2 fine 40,10 36,55 40,100 | 60,10 64,55 60,100
    =2 red poly 17,26 83,26 85,36 15,36 | 15,74 85,74 83,84 17,84
