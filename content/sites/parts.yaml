# Plates that several sites use, each drawn about its own origin.
cloud: |
  paper puff 19 -44,6 -32,-8 -6,-16 22,-10 44,6; fine -26,12 10,12 | 18,12 32,12
gull: |
  =2.4 line -13,-2 -6,-5 0,3! 6,-5 13,-2
perched: |
  line -1,0 -1,-6 | 3,0 3,-6; paper -13,-14! -4,-12 2,-15 3,-22 9,-22 10,-14 5,-6 -5,-7
  red poly 9,-21 16,-19 9,-17; dots .9 6.4,-19.6; ink -14,-14! -2,-13 3,-10 -4,-8
fish: |
  paper -14,0! -4,-7 8,-1! 15,-6! 15,6! 8,1! -4,7; dots 1.1 -8,-1; fine -4,-5 -2,0 -4,5
redfish: |
  red -14,0! -4,-7 8,-1! 15,-6! 15,6! 8,1! -4,7; blank oval -8,-1 1.6; chalk -3,-4 -1,0 -3,4
bubbles: |
  =1.1 paper oval 0,0 4.4 | 6,-11 3 | 0,-20 2
steam: |
  paper puff 13 -22,-8 -20,-26 2,-36 26,-28 26,-10 4,-2; fine -10,-18 -4,-23 3,-19 | 8,-14 14,-18 19,-15
drop: |
  water 0,-8! 4,1 0,5 -4,1
splash: |
  paper puff 8 -22,3 -16,-8 0,-12 16,-8 22,3; water oval -27,-12 2 | 27,-14 | -18,-22 1.6 | 17,-24
tuft: |
  line -5,-6 -2,1 | 0,-9 0,1 | 5,-6 2,1
rowing-boat: |
  ink -30,-9! 32,-12! 22,5! -22,5!; chalk -24,-4 25,-6; =2.4 line -4,-14 -22,12
valve: |
  paper oval 0,0 10; =3.4 blood oval 0,0 8; line -8,0 8,0 | 0,-8 0,8; dots 2.4 0,0
gauge: |
  =3 paper oval 0,0 11; fine -8,0 -6,0 | 0,-8 0,-6 | -6,-6 -4,-4; =2.4 blood 0,0 7,-4; dots 1.6 0,0
