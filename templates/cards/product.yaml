size: card
layout: fit
impose: grid
steps: [small-type, smaller-type, smallest-type, no-picture]
sheet_steps: [no-title, own-font, no-ruler, tiny]
piece: card
too_long: the card for {name} does not fit at 7 pt, and continues on {more}. Shorten its text, or use bigger cards.
kit: 30
effort: 10
large_print: true
large:
  size: 4.75x7.75in   # unless --card-size says otherwise
  steps: [smallest-type, no-picture]
  too_long: ""        # here it is no fault to run on
