# What to do with each kind of export.
print-service: single pages with 1/8 in bleed; each card’s front, then its back
card-images: 300 dpi with 1/8 in bleed; a back has the same name as its front
tabletop: for Tabletop Simulator; how.txt has the numbers to enter
map: SVG and PNG, keyed and for the players
markdown: keep adventure.md beside its pictures folder
foundry: in Foundry, make a roll table, right-click it and choose Import Data
drivethru: PDF/X-1a in CMYK; each card’s back, then its front
lulu: upload interior.pdf as the book, and cover.pdf as a one-piece cover
itch: upload the zip and the pictures, and paste blurb.md

tabletop_how: |
  In Tabletop Simulator choose Objects, Components, Custom, Deck, once for each sheet.
  Set Width {columns} and Height {rows}, and tick Unique Backs.
tabletop_sheet: "Face {fronts}, Back {backs}, Number {count}"

tables:
  rumours: Rumours
  rooms: Rooms
  monsters: Monsters
  treasures: Treasures
  npcs: Who you meet
  spares: Spares
  reactions: How {name} reacts
