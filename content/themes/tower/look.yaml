# Two spot colours, a display face, the walls round its rooms, and three ornamental strips.
accent: "#6b3a9e"
liquid: "#aed3f2"
font: marker
walls:
  around: rubble
  back: leaks
  roof: hall
ornaments: [drips, battlements, stars]
friezes:
  drips: |
    =3 water 0,3! 100,3! 100,12! 80,14 72,30 64,14 36,13 28,24 20,13 0,12!
    =3 water 28,30! 34,42 28,48 22,42
  battlements: |
    =3 red poly 0,26 14,26 14,5 56,5 56,26 100,26 100,47 0,47
    =3 chalk poly 0,36 100,36 | 35,14 35,36 | 80,36 80,46
  stars: |
    =1 red poly 26,2 32,18 49,19 36,30 40,47 26,37 12,47 16,30 3,19 20,18
    =3 water 84,8! 68,16 66,34 84,44! 76,34 76,18
