# Things to put in the players' hands, two to a side. Those that matter in play are on the first.
layout: fit
impose: two-up
steps: [small-type, smaller-type, smallest-type]
sheet_steps: [no-title, own-font]
piece: handout
kit: 45
effort: 3
large_print: true
large: {size: paper, impose: none, steps: [small-type], tagged: true}
