# The content tags that our packs use, and how the Keeper's page names each.
alcohol: alcohol
animal-harm: animal harm
borrowed: monsters named in the dungeon game
confinement: confinement
corpses: corpses
gambling: gambling
gore: gore
insects: insects
rats: rats
religion: invented religion
romance: romance
sewage: sewage
snakes: snakes
spiders: spiders
undead: the undead
vomit: vomit
