# Two spot colours, a display face, the walls round its rooms, and three ornamental strips.
accent: "#a04a10"
liquid: "#b7cbd8"
font: slab
walls:
  around: staves
  back: pipes
  roof: cask
ornaments: [foam, pipe, casks]
friezes:
  foam: |
    =3 paper puff 24 0,26 50,14 100,26 100,44 0,44; =0.1 red box 0,34 100,49
    =3 paper 30,30! 32,42 40,44 44,30!
  pipe: |
    =3 paper box 0,18 100,38; =3 red box 42,10 58,46; =2 line poly 4,31 36,31 | 64,31 96,31
    dots 2 50,17 50,28 50,39
  casks: |
    =3 red 8,6! 4,25 8,46! 52,46! 56,25 52,6!; =3 chalk 8,16 52,16 | 8,36 52,36
    =3 paper oval 79,28 18; =2 line poly 72,12 72,44 | 86,12 86,44
