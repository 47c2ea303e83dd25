# An adventure of your own. Print it with `delvepress render`. Every text is Markdown.
delvepress: 3
title: Untitled
# author: Your name
# licence: CC BY-SA 4.0
# sections:
#   - title: Background
#     text: What the Keeper should know first.
#     before: rooms
dungeon:
  # image: map.png
  rooms:
    - title: The first room
      # key: A1
      # text: What you read aloud.
      # notes: What only the Keeper knows.
      # exits: [{to: room-2, direction: north, secret: true}]
