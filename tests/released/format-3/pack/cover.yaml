# The cover. Delete this file to get a plain one, made from the outline in site.yaml.
size: 100,110
title: above
ground: tiling
strokes: |
  put saucer 26,84 .4 -12
  =5 line 88,72 88,22 82,14 70,14 66,20; =3 chalk 88,72 88,22 82,14 70,14 66,20
  water box 64,21 68,70
  put boss 48,76 .5                 # the adventure's own
  paper puff 7 8,74 14,64 36,68 60,66 84,63 92,74
  paper poly 8,74 92,74 84,104 16,104; red box 5,71 95,77
  put prize 50,101 .2
  put flail 20,40 .15 160; put hang 77,24 .14
