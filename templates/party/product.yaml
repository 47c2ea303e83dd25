layout: fit
impose: two-up
steps: [small-type, smaller-type, smallest-type, tiny-type]
sheet_steps: [no-title, own-font, more-lines]
too_long: ""   # a sheet may run on without a warning
needs: party
kit: 20
effort: 7
large_print: true
large: {impose: none, steps: [], tagged: true}
