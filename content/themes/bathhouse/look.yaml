# Two spot colours, a display face, the walls round its rooms, and three ornamental strips.
accent: "#c02f66"
liquid: "#9fe0dc"
font: deco
walls:
  around: tiles
  back: tiles
  roof: stepped
ornaments: [bubbles, meander, tiles]
friezes:
  bubbles: |
    =3 water oval 22,26 19 | 62,18 11 | 86,33 9; =3 paper oval 54,41 5
    =3 chalk 11,24 14,16 22,13
  meander: =6 blood poly 0,45 100,45 | 40,45 40,5 8,5 8,28 24,28 | 90,45 90,5 58,5 58,28 74,28
  tiles: |
    =2 water box 0,2 25,25 | 50,2 75,25 | 25,25 50,48 | 75,25 100,48
    =3 line poly 0,2 100,2 | 0,48 100,48
