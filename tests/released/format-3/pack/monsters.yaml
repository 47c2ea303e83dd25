# yaml-language-server: $schema=pack.schema.json
monsters:
  - name: an elderly sponge        # as it reads mid-sentence
    tier: easy                     # bought by a number card; difficult by a face, awesome by an Ace
    body: sponge-beast             # which picture: one of ours, or of art/drawings.yaml
    business:                      # follows a comma, in any room
      - oozing wisdom
      - making everything it touches slightly dirtier
    lore: Has absorbed a great deal in its time, and will tell you about it if squeezed.
  - name: the wire-wool ram
    tier: difficult
    body: beast
    habitats: [heights, dry]       # of water, heights and dry; leave it out for anywhere
    business: [lowering its head, shedding rust and looking for something non-stick]
    lore: Takes the finish off a knight in one pass. Wants only to be stroked.
