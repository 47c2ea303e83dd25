# Two spot colours, a display face, the walls round its rooms, and three ornamental strips.
accent: "#b0322a"
liquid: "#a3d2df"
font: fatface
walls:
  around: flesh
  back: ribs
  roof: gullet
ornaments: [waves, teeth, fishbones]
friezes:
  teeth: |
    =3 paper 6,12! 14,36 25,48! 36,36 44,12! | 56,12! 64,32 75,42! 86,32 94,12!
    =3 red box 0,2 100,14
  fishbones: |
    =4 line poly 26,25 80,25; =3 line 44,8 38,25 44,42 | 57,11 52,25 57,39 | 69,15 65,25 69,35
    =2 ink poly 4,25 28,9 28,41 | 78,25 94,12 94,38; blank oval 21,22 3
