links:
  - id: font-plug
    kind: sluice
    name: the drain of mercy
    action: Turn the great key
    text: An iron key in the floor drains one flooded chapel into a lower one. It is inscribed BETTER TO GIVE.
    for: To see the water go down, and watch them all not notice that either.
    against: To leave the water where the gods put it, which is on somebody else.
  - id: parting-staff
    kind: sluice
    name: the prophet's spare staff
    action: Strike the floor
    text: A staff hangs in a case marked IN EMERGENCY, PART WATERS. Smaller letters add that they have to go somewhere.
    for: To see one real miracle, even a second-hand one.
    against: To keep the staff in its case. <they> <has|have> only just done the glass.
  - id: organ-stop
    kind: sluice
    name: the stop marked Deluge
    action: Pull out the stop
    text: An organ stop sticks out of the wall, marked DELUGE. Its pipe sucks from one room and blows into another, and drips.
    for: To hear all the stops pulled out, once, as people are always promising.
    against: To be spared the Deluge stop. Last time it played a cod through the window.
  - id: dinner-bell
    kind: lure
    name: the refectory bell
    action: Ring for supper
    text: This rope rings the supper bell in another room. Everything that lives here comes running, though supper was abolished as a luxury.
    for: To hear the supper bell, and have a moment of hope.
    against: To keep the bell quiet. <they> <is|are> fasting, and it is going badly.
    gain: <monster> <has|have> gone in to supper, at a most unholy speed.
    price: <A monster> <has|have> said grace here, and <is|are> looking round for the food.
  - id: hymn-board
    kind: lure
    name: the hymn board
    action: Put up number ninety
    text: Whatever number goes on this board is sung in another room. Number ninety has actions, and no creature can keep away.
    for: To have number ninety again. <they> <knows|know> all the actions.
    against: To be spared number ninety. It stays in the head until spring.
    gain: <monster> <has|have> gone off to join in. You can hear the clapping.
    price: <A monster> came for the singing, and <is|are> still doing the actions.
  - id: banns
    kind: lure
    name: the marriage banns
    action: Read out the banns
    text: A form on a lectern announces a wedding in another room. Fill in any monster's name, and it must go and object.
    for: To have a wedding announced. Anyone's. <they> <has|have> bought the hat.
    against: To have no more weddings. The rice swells, and blocks everything.
    gain: <monster> <has|have> rushed off to stop a wedding.
    price: <A monster> <is|are> here to object, and will now object to you.
    tags: [romance]
  - id: cracked-bell
    kind: drop
    name: the cracked bell
    action: Cut the bell rope
    text: A cracked bell hangs over a hole in the floor by one strand of rope. Somebody has left the bread knife out.
    for: To hear that bell hit something. It is the only note it has left.
    against: To keep the bell up. It is the one dry place to hang a vest.
    load: a two-ton bell
    price: <npc> kept a clean vest inside that bell, and heard it go.
  - id: bishops-tomb
    kind: drop
    name: the bishop's monument
    action: Give it a push
    text: A marble bishop reclines on the brink of a shaft, leaning on one elbow. His motto is I SHALL DESCEND AMONG YOU.
    for: To see the bishop visit the lower orders, as he always said he would.
    against: To leave the bishop be. <they> <tells|tell> him everything.
    load: a marble bishop
    price: That bishop was <npc>'s only friend, and such a good listener.
  - id: prize-marrow
    kind: drop
    name: the harvest festival loaf
    action: Roll the loaf
    text: A harvest loaf, three centuries stale and big as a millwheel, stands on edge above a stairwell. A hymn book chocks it.
    for: To see that loaf go to the needy at last, at whatever speed.
    against: To keep the loaf for best. Somebody important might come.
    load: an enormous stale loaf
    price: <npc> had been eating that loaf from the back, and was nearly through.
  - id: coffin-chute
    kind: shortcut
    name: the funeral slide
    action: Lie down and commit yourselves
    text: Behind little curtains, rollers carry the departed straight down to the last room. There is a lever, and some tasteful music.
    for: To see the little curtains close on somebody. It has been so quiet lately.
    against: To keep the living off the rollers. They sit up, and spoil it.
    gain: The curtains close. Somebody says that you were well liked. Then it gets extremely fast.
  - id: alms-slot
    kind: shortcut
    name: the poor box
    action: Donate yourselves
    text: The poor box has a slot wide enough for a person. Everything put in goes straight down to whoever is in charge.
    for: To see somebody give their all, for once, instead of a button.
    against: To keep the slot clear. <they> <has|have> a line down it, with gum on.
    gain: You rattle down a long brass throat, and arrive in a shower of buttons.
  - id: fall-of-man
    kind: shortcut
    name: the pageant trapdoor
    action: Stand on the chalk mark
    text: A trapdoor from the old pageant drops the wicked straight to the last room. A chalk mark says SINNERS STAND HERE.
    for: To see the trapdoor used again. <They> played half the dragon once.
    against: To keep the trapdoor shut. The wicked enjoyed it, and kept coming round again.
    gain: A bang, a puff of red flour, a long drop, and a mattress painted with flames.
