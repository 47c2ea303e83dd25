# Keys of the adventure file that are treated differently from the rest, wherever they stand.
# A new key of generator/adventure/model.py may belong in some of these lists.

# These hold no mentions.
not-prose: [id, entry, checksums, seed, image, art, recipe, print, cards, hands, tags, campaign, accepted]

# Programs that read what we write count on these. Any other key is left out while it is empty.
always-written: [recipe, story, patron, reward, rumours, party, characters, npcs, spare, armour, gear, edges, reactions,
  dungeon, hands, rooms, changes, alcohol, cards, raises, damage, traits, monsters, scenes, graveyard,
  opening, spares, earned, closing]

# These are written in brackets, whole or item by item.
on-one-line: [cards, tags, print, avoid, locked, scenes, knacks, props, used, creature]
items-on-one-line: [hands, exits, gear_knacks, ledger]

# These get no checksum: holders of their own, keys that only tie things together, and what no reroll changes.
without-checksum: [rooms, characters, checksums, id, entry, scene, premise, business, d66,
  room, npc, link, way, carrier, kind, tags, gear_knacks, key,
  cards, hand, hands, difficulty, penalty, exits, player, returns,
  site, landmark, hoard, debt, earned, sold, spent,
  outcome, died_in, epitaph, found, decision, origin, scars, new_scars]
