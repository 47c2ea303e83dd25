# The whole adventure on one side of one sheet. Its steps come from shared/columns.html.
layout: fit
overflow: refuse
too_long: "{name}"
tagged: true
kit: 50
effort: 8
