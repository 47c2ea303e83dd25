# The load is let down on a rope, past two of the rooms, to the boss.
size: 100,116
title: below
strokes: |
  wash box -2,-2 102,27
  hatch 1.6 0,27 100,27 100,116 0,116
  put room 30,44 .5; put room 30,73 .5
  =2.6 paper 66,25! 66,52 62,62 60,88! 20,90 4,98 3,113 50,114.6 97,113 98,70 90,54 88,25!
  blank box 66.6,22 87.4,28; =1.6 line poly -2,27 66,27 | 88,27 102,27
  put landmark 27,27 .25
  =2.2 line poly 64,27 77,5 90,27; =1 line poly 77,7 77,36 | 77,7 56,20; red oval 77,6 2.2
  put shout 54,21 .11; put pale-stand 95,22 -.1
  put boss 77,112 .44
  put load 77,50 .15 6
  put hang 77,56 .11
  =1 water 4,107! 12,109 20,107! 28,109 36,107! 44,109 52,107! 60,109 68,107! 76,109 84,107! 97,108! 96,113 50,114.6 4,113
  put prize 20,110 .19 -6; put glint 8,100 .06
  put flail 44,105 .13 10
  =1.6 line box .4,.4 99.6,115.6
parts:
  load: =6 paper box 6,14 94,100; =4 red box 42,14 58,100 | 6,50 94,64; =6 line 30,14 50,0 70,14
