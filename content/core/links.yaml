# Links that fit any place. A theme adds its own.
links:
  - id: big-plug
    kind: sluice
    name: the enormous plug
    action: Pull the plug
    text: A chain runs off to an enormous plug. Pulled, it would drain one room into another. The label just says WELL?
    for: To see the plug pulled. <They> <has|have> a theory about which way it will swirl.
    against: To keep the plug in. It's the only thing here that does its job.
  - id: bucket-chain
    kind: sluice
    name: the bucket chain
    action: Shout "Fire!"
    text: Forty old firemen stand in line with buckets. One shout, and they'd empty one room into another. Nothing here has ever burned.
    for: To hear somebody shout "Fire!" Father is ninth from the end.
    against: To let the firemen be. The excitement would finish half of them.
  - id: beavers-dam
    kind: sluice
    name: the beaver's dam
    action: Pull out the stick
    text: A beaver's dam keeps one room's water out of another. One stick holds it all. The beaver avoids looking at that stick.
    for: To have that dam down. The beaver built it out of <their> bed.
    against: To spare the dam. The beaver has only just got over the last one.
  - id: bacon
    kind: lure
    name: the frying pan
    action: Fry the bacon
    text: A pan of bacon sits under an air vent. Fried, it would draw any monster to another room, on tiptoe, nose first.
    for: To smell bacon frying once more. It needn't lead to anything.
    against: To keep the bacon as it is. <They> <has|have> met the pig.
    gain: <Monster> <has|have> drifted off after the smell of bacon.
    price: <A monster> came here for bacon, and <is|are> prepared to make do.
  - id: doorbell
    kind: lure
    name: the doorbell
    action: Ring and run
    text: This bell pull rings in another room. Any monster would go there to answer it. You'd have to be very childish.
    for: To have that bell rung. <They> <has|have> never dared, and <is|are> fifty.
    against: To keep the bell quiet. It always sounds like somebody come about the money.
    gain: <Monster> <has|have> gone to see who's at the door.
    price: <A monster> <has|have> answered the door here, and <knows|know> that it was you.
  - id: fire-drill
    kind: lure
    name: the practice alarm
    action: Sound the alarm
    text: An alarm handle is marked PRACTICE ONLY. It would send a monster to the assembly point, in another room, walking, not running.
    for: To hold the drill. <They> <has|have> had the armband for eleven years.
    against: To stop the drill. Last time, nobody noticed that <they> <was|were> missing.
    gain: <Monster> <has|have> left in an orderly fashion, without stopping for coats.
    price: <A monster> <has|have> assembled here, and <is|are> counting heads.
  - id: chandelier
    kind: drop
    name: the chandelier
    action: Cut the rope
    text: A huge chandelier hangs over a hole, on one rope. It would be useful below. A knife has been left out, pleadingly.
    for: To see the chandelier fall. Everybody does, but <they> <admits|admit> it.
    against: To save the chandelier. <They> <is|are> two crystals from the end of cleaning it.
    load: an enormous chandelier
    price: That was <npc>'s chandelier. <npc> is standing in the dark, breathing.
  - id: iron-safe
    kind: drop
    name: the iron safe
    action: Tip the safe
    text: An iron safe teeters over a shaft. It would fill a gap below. Far down, somebody has painted a cross.
    for: To have the safe dropped. <They> <has|have> tried every other combination.
    against: To keep the safe where it is. <Their> sandwiches are in it.
    load: an iron safe
    price: That was <npc>'s safe. The key to it was inside, for safety.
  - id: stuffed-mammoth
    kind: drop
    name: the stuffed mammoth
    action: Release the castors
    text: A stuffed mammoth stands on castors, facing a hole. It would make a fine step below. It has been through this before.
    for: To see the mammoth go. Its eyes follow <them> round the room.
    against: To keep the mammoth. It is the only one who remembers <their> birthday.
    load: a stuffed mammoth
    price: That was <npc>'s mammoth. <npc> had been telling it everything.
  - id: obvious-trap
    kind: shortcut
    name: the obvious trap
    action: Step on the rug
    text: A rug sags over a chute, under a sign saying STAND HERE. Nobody ever has. It drops straight to the last room.
    for: To see somebody stand on the rug. <They> <has|have> worked so hard on it.
    against: To keep feet off the rug. It has just been beaten.
    gain: The rug folds, the chute roars, and you arrive before anyone has finished gloating.
  - id: tradesmen
    kind: shortcut
    name: the tradesmen's entrance
    action: Pass as groceries
    text: A hatch marked DELIVERIES slides things straight down to the last room. It takes anything that lies still and looks like turnips.
    for: To have a delivery sent down. It has been on <their> conscience since May.
    against: To keep the hatch clear. <They> <is|are> expecting a parcel back.
    gain: You shoot out among the turnips, in the thick of things, and are not signed for.
  - id: builders-plank
    kind: shortcut
    name: the builders' rubble chute
    action: Ride the rubble chute
    text: The builders left a chute of bottomless buckets, going straight to the last room. It's how they got to lunch so quickly.
    for: To have someone go after the builders, and ask when they're coming back.
    against: To keep the chute quiet. The builders might hear, and start on something else.
    gain: Forty buckets go by, each on the same elbow, and you land in a skip.
