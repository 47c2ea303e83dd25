name: The Sunken Cathedral
about: The great church of the Twelve has been sinking for three centuries, and its congregation has yet to notice anything.
entrance: Visitors enter by the belfry window, now conveniently at ground level, and are asked not to mention the water.
way_out: A stair behind a pillar climbs to a gargoyle, and you are discharged from its mouth into the daylight.
tags: [religion]
