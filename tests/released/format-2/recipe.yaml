seed: released
author: A Keeper
licence: CC BY 4.0
rules: edges
language: en
players: 2
characters: 3
npcs: 2
cards_each: 7
danger: gentle
avoid: [spiders]
pack: [pack]
print: {paper: letter, ink: mono, look: whale, card_size: bridge, backs: fold, manual_duplex: same}
