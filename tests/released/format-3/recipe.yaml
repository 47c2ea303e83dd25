seed: released
author: A Keeper
licence: CC BY 4.0
rules: edges
language: en
players: 2
characters: 3
minutes: 75
job: fetch
danger: gentle
avoid: [spiders]
pack: [pack]
print: {paper: letter, ink: mono, card_size: bridge, backs: fold, pictures: all}
