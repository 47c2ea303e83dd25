# Two spot colours, a display face, the walls round its rooms, and three ornamental strips.
accent: "#27459a"
liquid: "#a9d6c2"
font: roman
walls:
  around: ashlar
  back: lancets
  roof: groined
ornaments: [arcade, railings, quatrefoils]
friezes:
  arcade: |
    =3 water 6,47! 8,22 25,3! 42,22 44,47! | 56,47! 58,22 75,3! 92,22 94,47!
    =4 line poly 0,47 100,47
  railings: |
    =4 line poly 0,42 100,42 | 25,49 25,18 | 75,49 75,18 | 50,49 50,30 | 0,49 0,30
    =2 red poly 25,1 34,18 25,26 16,18 | 75,1 84,18 75,26 66,18
  quatrefoils: |
    =1 red oval 30,13 11 | 30,37 11 | 18,25 11 | 42,25 11; blank oval 30,25 6
    =3 water poly 80,10 92,25 80,40 68,25
