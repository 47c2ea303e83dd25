# The cover. Delete this file to get a plain one, made from the outline in site.yaml.
size: 100,110
title: above
ground: tiling
behind: |
  put saucer 26,84 .4 -12
  =5 line 88,72 88,22 82,14 70,14 66,20; =3 chalk 88,72 88,22 82,14 70,14 66,20
  water box 64,21 68,70
monster: 48,76 50     # where the boss stands, and its size
front: |
  paper puff 7 8,74 14,64 36,68 60,66 84,63 92,74
  paper poly 8,74 92,74 84,104 16,104; red box 5,71 95,77
party:                # each is a pose, a place, a size and a turn
  - flail 20,52 .6 160
  - hang 77,24 .55 0
