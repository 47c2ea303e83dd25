title: Wanted posters
how: one-sided; pin them up in the village
size: a5
layout: fit                       # each piece takes exactly one page
steps: [small-name, small-type]   # classes to add, in turn, to a piece that does not fit
