# Two spot colours, a display face, the walls round its rooms, and three ornamental strips.
accent: "#1b7a3a"
liquid: "#b9e0f5"
font: script
walls:
  around: chalk
  back: fairground
  roof: cask
  open_sky: true
ornaments: [awning, bunting, lanterns]
friezes:
  awning: |
    =3 red 0,3! 50,3! 50,28! 40,43 25,47 10,43 0,28!
    =3 paper 50,3! 100,3! 100,28! 90,43 75,47 60,43 50,28!
  bunting: =3 red poly 4,6 46,10 24,48; =3 water poly 54,10 96,6 76,48; =3 line 0,4 50,10 100,4
  lanterns: |
    =3 line 0,4 50,14 100,4; =3 red oval 26,30 14,17; =3 paper oval 74,26 9,12
    =2 chalk 26,16 26,44
