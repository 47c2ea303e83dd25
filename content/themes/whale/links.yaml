links:
  - id: kidney-pump
    kind: sluice
    name: the kidney pump
    action: Work the pump
    text: A pump wheezes here, with a handle worn by generations. It would empty one room into another. The pipe is warm.
    for: To hear the pump go once more. It was Mother's whole conversation.
    against: To have the pump left alone. The washing is out under the outfall.
  - id: bile-duct
    kind: sluice
    name: the bile duct
    action: Untie the duct
    text: Someone has tied a knot in a fat green duct. Undone, it would drain a room. It has been waiting years.
    for: To have the duct untied. She'd feel so much better for it.
    against: To keep the duct tied. It is the only knot <they> <has|have> ever got right.
  - id: dutch-boy
    kind: sluice
    name: the boy's finger
    action: Relieve the boy
    text: A boy has his finger in a leak, holding back a whole room's water. He is about sixty now.
    for: To have the boy relieved. His tea has been ready for fifty years.
    against: To keep the boy at his post. The statue is nearly finished.
  - id: dinner-gong
    kind: lure
    name: the liner's gong
    action: Beat the gong
    text: A speaking tube hangs beside a ship's dinner gong. One bang would call any monster to another room, expecting soup.
    for: To hear the dinner gong again, and feel like a first-class passenger.
    against: To keep the gong quiet. It makes the whole stomach start up.
    gain: <Monster> <has|have> gone to dinner, leaving a dent and a smell.
    price: <A monster> <is|are> here for dinner, and you're what has come.
  - id: funny-bone
    kind: lure
    name: the funny bone
    action: Thump the funny bone
    text: A bare nerve runs off from the whale's funny bone. One thump would flick a monster clean into another room.
    for: To have the funny bone thumped. She had such a lovely laugh.
    against: To have the funny bone left alone. This is a house of mourning.
    gain: The floor has twitched. Skid marks show where <monster> went.
    price: <A monster> <has|have> just landed here, and <does|do> not see the joke.
  - id: chum-bucket
    kind: lure
    name: the bait bucket
    action: Send down the bait
    text: A bucket of ripe fish heads hangs on a long pulley line. Any monster would follow it to another room.
    for: To have that bait bucket sent away. The heads keep staring.
    against: To keep the fish heads here. They are such good listeners.
    gain: <Monster> <has|have> gone after the fish heads, dribbling.
    price: <A monster> <has|have> finished the fish heads, and would like a pudding.
  - id: ships-piano
    kind: drop
    name: the ship's piano
    action: Kick out the wedge
    text: A ship's piano stands at the lip of a hole, held by one wedge. It would land somewhere useful, in several keys.
    for: To see that piano go. It plays the same waltz at every high tide.
    against: To save the piano. The sardines have only just settled in it.
    load: the ship's piano
    price: That was <npc>'s piano. <npc> had nearly learned the left hand.
  - id: gallstone
    kind: drop
    name: the great gallstone
    action: Roll the gallstone
    text: A gallstone the size of a cottage teeters over a shaft. It would fill a gap below. It has a little door.
    for: To have the gallstone shifted. It was all that was ever wrong with her.
    against: To keep the gallstone where it is. It's the only view in here.
    load: a gallstone with curtains
    price: <npc> lived in that gallstone, and is holding the key.
  - id: figure-of-admiral
    kind: drop
    name: the admiral's statue
    action: Cut the statue loose
    text: A bronze admiral dangles over a hole by one strand of gut. He'd be useful down there, for the first time.
    for: To see the bronze admiral go down, as he never did with his ship.
    against: To keep the admiral up. He is the only one here who looks confident.
    load: a bronze admiral
    price: <npc> kept a life's savings in that admiral's hat, and heard the clang.
  - id: wrong-way
    kind: shortcut
    name: the wrong way
    action: Go down the wrong way
    text: A flap in the wall is marked THE WRONG WAY. Things that go down it reach the last room at once.
    for: To see somebody go down the wrong way, and learn where Father went.
    against: To keep that flap shut. The coughing brings all the pictures down.
    gain: You go down the wrong way, are coughed twice, and land in the thick of things.
  - id: cod-liver
    kind: shortcut
    name: the cod liver oil
    action: Take the oil slide
    text: A cask of cod liver oil leaks down a long, ribbed chute. It goes straight to the last room, like everything oiled.
    for: To see someone take the oil slide. It will do them good.
    against: To keep boots out of the oil. It's all sold, by the spoonful.
    gain: You arrive in four seconds, feet first, with a wonderfully glossy coat.
  - id: ships-cannon
    kind: shortcut
    name: the swallowed cannon
    action: Climb into the cannon
    text: A loaded cannon points down a long, straight artery, at the last room. It would take you all. Someone has added cushions.
    for: To see the cannon fired. Nobody has ever tried <their> cushions.
    against: To keep the cannon quiet. The baby seals have only just gone off.
    gain: A bang, a long pink blur, and you arrive slightly before your hats.
