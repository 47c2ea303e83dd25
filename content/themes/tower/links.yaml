links:
  - id: stopcock
    kind: sluice
    name: the stopcock of Elsewhere
    action: Turn the stopcock
    text: A stopcock is marked HERE and ELSEWHERE. It would move one room's flood into another. The wizard calls this mending it.
    for: To see the stopcock turned. Elsewhere has had it easy for too long.
    against: To have the stopcock left alone. <They> <has|have> family Elsewhere.
  - id: dolls-house
    kind: sluice
    name: the doll's house
    action: Tip the doll's house
    text: This doll's house copies the tower, puddles included. Tip it, and one room pours into another. Tiny people wince.
    for: To have the doll's house tipped. There's a tiny sock stuck behind a tiny wardrobe.
    against: To keep the doll's house level. <They> <is|are> in it, and easily made giddy.
  - id: sponge
    kind: sluice
    name: the long-distance sponge
    action: Squeeze the sponge
    text: This sponge soaks up one room and wrings out in another. It is in all three places, and looks tired.
    for: To have the sponge squeezed. It has been holding that in for years.
    against: To let the sponge rest. It's the only one here who takes things in.
  - id: summoning-circle
    kind: lure
    name: the spare summoning circle
    action: Read out the summons
    text: A summoning spell lies open. It would fetch a monster from one room to another. The wizard used it for the cat.
    for: To hear the summons read. <They> <has|have> always wondered how it's pronounced.
    against: To keep the summons unread. Last time it fetched <them>, from the bath.
    gain: There is a hole in the air, shaped like <monster>.
    price: <A monster> <has|have> just been summoned here, in the middle of something.
  - id: red-dot
    kind: lure
    name: the wizard's red dot
    action: Let out the dot
    text: A red dot quivers in a jar. Freed, it would lead any monster to another room. Nothing has ever caught it.
    for: To see the red dot freed. This time <they> <means|mean> to catch it.
    against: To keep the dot in its jar. It cost <them> eleven years and a knee.
    gain: <Monster> <has|have> gone after the dot. There are marks up the wall.
    price: <A monster> <has|have> lost the dot, and <thinks|think> that you've got it.
  - id: seating-plan
    kind: lure
    name: the seating plan
    action: Move the place card
    text: This plan of the tower has a place card for each monster. Move one, and the monster goes too, complaining.
    for: To have the place cards changed. <They> <was|were> put next to the drains.
    against: To keep the seating plan as it is. It took nine years, and two lives.
    gain: A small card says that <monster> <has|have> been moved, with apologies.
    price: <A monster> <has|have> been seated here, and <expects|expect> conversation.
  - id: floating-wardrobe
    kind: drop
    name: the floating wardrobe
    action: Remind the wardrobe
    text: A wardrobe hangs over a shaft, having forgotten to fall. One word would remind it, and it would be handy below.
    for: To have the wardrobe told. It's cruel, the way everybody knows.
    against: To let the wardrobe be. It is so happy up there.
    load: a very surprised wardrobe
    price: <npc> kept a whole snowy kingdom in that wardrobe, and some good coats.
  - id: shrunk-elephant
    kind: drop
    name: the paperweight
    action: Unshrink the paperweight
    text: This paperweight is a shrunken marble elephant, tagged PULL. Full size, it would crash usefully into a room below.
    for: To see the elephant full size again. It was so good with children.
    against: To keep the elephant small. It is holding down all of <their> notes.
    load: a marble elephant
    price: That was <npc>'s paperweight. Forty years of notes are leaving by the window.
  - id: last-word
    kind: drop
    name: the heavy dictionary
    action: Push the dictionary
    text: A dictionary the size of a shed overhangs a hatch. It would fill a gap below. It has fallen open at "plummet".
    for: To see the dictionary dropped. It has a picture of <them> under "nincompoop".
    against: To save the dictionary. <They> <has|have> got to Y, and must know how it ends.
    load: a shed-sized dictionary
    price: <npc> was pressing a flower in that dictionary, and is lost for words.
  - id: skip-ahead
    kind: shortcut
    name: the bookmark
    action: Skip to the end
    text: A giant bookmark hangs from the ceiling. Pull it, and you all skip to the last chapter. You'd miss some character development.
    for: To have somebody skip ahead, and shout back whether the dog lives.
    against: To have things done in order. <Their> big scene is in the middle.
    gain: Pages roar past. You land in the climax, wondering who all these people are.
  - id: laundry-chute
    kind: shortcut
    name: the laundry spell
    action: Lie in the basket
    text: Whatever lies in this basket is whisked to the tower's last room, as laundry. A notice says NO PEOPLE, wearily.
    for: To have somebody follow the laundry, and find out about the socks.
    against: To keep you out of the basket. That is a whites wash.
    gain: You arrive in the thick of things, warm, flat and folded in three.
  - id: seven-league
    kind: shortcut
    name: the seven-league slipper
    action: Step into the slipper
    text: One huge magic slipper would take you to the last room in a step. There's no left one, for coming back.
    for: To see the slipper go. It has been pacing all night, in one direction.
    against: To keep the slipper here. <They> <sleeps|sleep> in the toe.
    gain: One enormous shuffle, through eleven walls, and the slipper kicks you off.
