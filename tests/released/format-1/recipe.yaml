seed: released
author: A Keeper
licence: CC BY 4.0
players: 2
characters: 3
npcs: 2
cards_each: 7
complexity: mixed
danger: gentle
avoid: [spiders]
pack: [pack]
print: {paper: letter, ink: mono, card_size: bridge, backs: fold, blanks: 1}
