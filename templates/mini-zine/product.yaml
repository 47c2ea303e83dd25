# Eight pages on one side of a sheet, to fold and slit. Its steps come from shared/columns.html.
layout: fit
impose: mini-zine
overflow: refuse
too_long: "{name}"
kit: 80
effort: 9
