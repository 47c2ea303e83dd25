# The cover when the job is to fetch something. Other jobs get those in content/art/covers.
jobs: [fetch]
size: 100,110
title: above
ground: tiling
strokes: |
  paper tube 2.4,2.4 88,70 88,22 84,13 72,11 64,15; red poly 59,14 67,13 69,20 55,23
  =.35 line rays 6 56,25 44,50 69,22 72,52
  put boss 47,74 .54
  put prize 27,70 .22 -12
  paper puff 7 12,72 16,62 30,64 44,68 62,66 74,60 86,64 88,72
  ink 24,92! 20,100 15,102! 26,102! 32,94! | 76,92! 80,100 85,102! 74,102! 68,94!
  paper 13,72! 17,87 30,96 50,97 70,96 83,87 87,72!; paper tube 4,4 9,72 50,73 91,72
  =1.4 blood 16,79 50,81 84,79; hatch 2 74,93 82,84 83,82 76,84; put duck 50,93 .11
  water 20,74! 22,90 18,101 8,103 22,104 34,103 26,99 26,88 27,74!
  paper oval 14,46 4 | 20,34 2.6 | 12,24 3.2 | 24,17 2 | 80,44 2.4 | 33,11 2.6; put duck 80,63 -.12
  put prop 8,106 .13; put prop 66,68 .12 15
  put flail 18,58 .15 170
  put hang 79,24 .15
  put slump 91,98 .12
parts:
  duck: |
    =3 red 14,70! 40,74 60,70 56,46 72,36 84,48! 98,54! 82,58! 86,80 66,98 28,96
    blank oval 73,48 3.5; =3 chalk 34,82 46,88 58,84
