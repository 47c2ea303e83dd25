name: The Clifftop Harvest Fair
about: Upper Brink holds its harvest fair on, and increasingly down, a crumbling cliff, and is always so pleased to see strangers.
entrance: In you come, under the bunting, free of charge, and don't mind the lady with the tape measure!
way_out: A goat path leads up behind the tents, where the whole village stands waving and looking rather surprised.
