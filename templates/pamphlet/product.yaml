# The adventure on both sides of a sheet, folded in three. Its steps come from shared/columns.html.
layout: fit
impose: trifold
tagged: true
overflow: refuse
too_long: "{name}"
