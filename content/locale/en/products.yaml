# Each product's name, and how to print it. `large`, `no_keeper`, a paper's name and the kinds of card back take the place of `how`.
tonight:
  name: Tonight’s game
  how: all that a table needs; one-sided
  no_keeper: all that a table without a Keeper needs; one-sided
keeper: {name: Keeper’s pages, how: "one- or two-sided; for the Keeper’s eyes only"}
party: {name: Party sheets, how: "one-sided; cut on the dashes", large: one-sided}
cards:
  name: Cards
  how: one-sided; cut from cross to cross
  long-edge: two-sided, flip on the long edge; cut from the front
  short-edge: two-sided, flip on the short edge; cut from the front
  fold: one-sided; fold on the dashes unread, glue, and cut from the picture side
rules: {name: The rules, how: "one- or two-sided"}
handouts: {name: Handouts, how: "one-sided; cut on the dashes", large: one-sided}
one-page: {name: One-page adventure, how: one side of one sheet}
zine: {name: Zine, title: "{title}", how: "in reading order, for screens; print the booklet"}
zine-booklet:
  name: Booklet
  how: "two-sided, flip on the short edge; fold and staple"
mini-zine: {name: Mini-zine, how: "one-sided; fold on the dots, slit the solid line"}
worksheet:
  name: Worksheets
  how: one-sided; a hand for each player, unread by the others
  no_hands: no hands were dealt. List them under `hands` in the dungeon.
tables: {name: Tables, title: "{title}"}
pamphlet: {name: Pamphlet, how: "two-sided, flip on the short edge; fold in three at the ticks"}
screen: {name: Keeper’s screen, how: "one-sided; tape the panels side by side"}
calibrate: {name: Test sheet, title: Line up your backs}
book: {name: Campaign book, title: "{title}", how: "in reading order, for screens; print the booklet"}
book-booklet: {name: Campaign booklet, how: "two-sided, flip on the short edge; fold and staple"}
