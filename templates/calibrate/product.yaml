# The test sheet of `delvepress calibrate`.
layout: fit
steps: [small-type, smaller-type]
adventure: false
