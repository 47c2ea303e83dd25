name: The Dwarven Brewery
about: A mountain of malt, machinery and ancestral grudges, worked to loud songs and built for people of the correct height.
entrance: The gates are ninety feet high and purely for show. Staff use the hatch. Mind your head! Too late.
way_out: A hooter blows. You are tipped into a crate, stencilled REJECTS and hauled up to daylight by a pony.
tags: [alcohol]
