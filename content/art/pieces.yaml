# Strokes that several drawings share. In content/art, <pieces/neck> stands for the text of `neck` in this
# file, and <objects/jar> likewise. docs/drawing.md describes the strokes.
four-legs: |
  coat tube 9,6 44,72 46,98 | 10,6 74,72 72,86 76,98 | 10,6 34,70 30,98 | 12,6 82,68 88,84 86,98
  coat 26,54 46,44 76,44 90,56 86,76 60,80 32,76
bird-legs: bold poly 50,78 48,98 38,99 | 62,78 64,98 54,99
bat-wing: 38,46! 26,22 6,12! 2,34 2,56! 10,50 15,62! 24,54 36,66!
feathers: |
  both paper 40,46! 28,24 4,8! 4,24 10,32! 3,33! 8,44 15,48! 9,51! 16,59 24,60! 22,66! 38,64!
  both fine 10,32 28,42 | 15,48 30,51 | 24,60 34,57
face: paper oval 47,28 15,16; eyes 5 40,26 52,26; paper 43,29! 33,34 43,36!
gown: coat sym 50,40 40,44! 40,60! 26,78 20,99! 50,99; etch 44,66 36,96 | 56,66 64,96; red box 40,58 60,63
greaves: |
  paper tube 11,8 42,68 38,84 40,96 | 11,8 58,68 62,84 62,96; paper oval 38,83 5 | 62,83
  ink poly 24,99 36,92 45,93 45,99 | 47,99 58,92 67,93 67,99; paper poly 37,60 63,60 68,74 32,74
  line 35,67 65,67
claws: |
  both red tube 5,5 30,72 16,62 16,48
  both red 16,54! 4,42 4,24 14,12! 14,26 18,36! 24,28 26,18! 32,32 28,46
crab-legs: both bold poly 30,78 12,80 4,98 | 32,84 20,88 17,99 | 38,86 31,92 30,99
short-legs: bold poly 42,82 38,98 28,98 | 58,82 62,98 72,98
head: paper oval 50,33 16,15; eyes 4.6 43,31 55,31; line 42,43 48,41 56,43
thin-bird-legs: line =2.4 poly 38,99 46,99 46,82 | 52,99 60,99 58,82
mint: paper oval 50,56 40,38; hatch 76,30 90,56 74,86 50,94 76,66; ink oval 50,56 14,13
plug: |
  line oval 54,34 4,6 | 60,24 4,6 | 69,17 6,4 | 80,16 6,4 | 89,22 4,6; line =3 oval 50,50 8
  coat 10,66! 18,92! 50,99 82,92! 90,66!; paper oval 50,66 40,12; line oval 50,65 26,6; paper box 45,56 55,67
mop: |
  paper box 47,20 53,100
  paper 50,2 32,8 22,30 20,54! 30,46! 34,58! 43,48! 50,58! 57,48! 66,58! 70,46! 80,54! 78,30 68,8
  line 44,10 33,26 30,46 | 48,12 43,30 43,48 | 52,12 57,30 57,48 | 56,10 67,26 70,46
  water 22,62! 18,72 22,76 26,72
bust: 12,100! 17,87 36,80 50,82 64,80 83,87 88,100!
neck: paper 41,68! 59,68! 60,82! 50,88 40,82!; hatch 2.5 41,74 59,72 60,81 41,83
coat-bust: coat <pieces/bust>; <pieces/neck>
white-bust: paper <pieces/bust>; <pieces/neck>
black-bust: ink <pieces/bust>; <pieces/neck>
scalp: 28,42 33,27 50,21 67,27 72,42
snarl: paper 38,65! 48,64 60,63! 59,71! 39,71!; fine 39,68 59,67 | 44,64 44,71 | 49,64 49,71 | 54,64 54,71
grin: paper 36,62! 48,65 62,61! 56,70 43,71; fine 43,64 43,70 | 49,65 49,71 | 55,64 55,69
laugh: ink 38,63! 48,65 60,62! 55,72 44,73; teeth 3.5 42,64 56,64; red oval 50,71 3.5,1.5
smile: line 38,63 47,68 59,62; fine 57,60 61,63
smirk: line 41,67 51,67 59,62; fine 57,60 61,64
flat: line 41,67 48,66 56,67; fine 46,70 51,70
frown: line 40,69 48,65 58,69
wobble: line 39,68 43,65 47,68 51,65 55,68 58,66
fringe: coat 26,46! 29,26 50,17 71,26 74,46! 66,36 58,29! 44,35 33,35
mouth-room: blank oval 48,67 12,6
glint: ink =.5 50,50! 54,71 72,75! 54,79 50,100! 46,79 28,75! 46,71
