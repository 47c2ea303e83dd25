links:
  - id: great-spigot
    kind: sluice
    name: the great spigot
    action: Turn the spigot
    text: A brass spigot, pony-sized, juts from the wall. It would empty one room into another. Mind your feet.
    for: To see the great spigot turned. <They> <has|have> polished it for ninety years.
    against: To keep the spigot shut. Grandfather closed it, and his hand is still on it.
  - id: slops-lever
    kind: sluice
    name: the slops lever
    action: Pull the slops lever
    text: A lever is marked SOMEBODY ELSE'S PROBLEM. It drains one room into a lower one, and is worn quite smooth.
    for: To have the slops lever pulled. A cousin works down there, and has it coming.
    against: To have the lever left alone. <They> <has|have> been somebody else before.
  - id: yard-of-ale
    kind: sluice
    name: the mile of ale
    action: Start the siphon
    text: A glass tube runs from one room's depths to another's ceiling. One good suck would start it. There's a trophy, never awarded.
    for: To see the siphon started. <They> <has|have> never seen ale go uphill.
    against: To keep lips off the siphon. It has only just been washed up.
  - id: tea-hooter
    kind: lure
    name: the tea hooter
    action: Sound the hooter
    text: A chain works the tea hooter. Even monsters down tools for that, and go off to another room. It's in their terms.
    for: To hear the tea hooter. <They> <has|have> been holding a biscuit since spring.
    against: To keep the hooter quiet. The break comes out of everybody's wages.
    gain: There's a card here, from <monster>, reading BACK IN TEN MINUTES.
    price: <A monster> <is|are> on a tea break here, and you have the wrong mug.
  - id: free-samples
    kind: lure
    name: the free samples sign
    action: Light the sign
    text: An unlit sign reads FREE SAMPLES, with an arrow. It would draw any monster to another room. There are no samples.
    for: To see the sign lit. <They> <is|are> very proud of the arrow.
    against: To keep the sign dark. Last time, they ate the staff.
    gain: <Monster> <has|have> gone for the free samples, with a bag.
    price: <A monster> <was|were> promised free samples, and <has|have> decided that you're them.
  - id: insult-tube
    kind: lure
    name: the speaking tube
    action: Shout an insult
    text: A speaking tube leads to a monster's ear. Shout an insult, give another room as your address, and it will go there.
    for: To have something passed down the tube. It is about somebody's mother.
    against: To keep the tube polite. Everything said in it goes in the grudge book.
    gain: <Monster> <has|have> stormed off to see who said that.
    price: <A monster> <is|are> here, asking who said that.
  - id: champion-anvil
    kind: drop
    name: the prize anvil
    action: Shove the anvil
    text: An anvil with a rosette sits by an open hatch. It would be a help downstairs, once it had stopped.
    for: To see the prize anvil fall. It beat a far better anvil, by bribery.
    against: To leave the anvil be. It is being rested before the county show.
    load: a prize-winning anvil
    price: That was <npc>'s anvil. <npc> had raised it from an ingot.
  - id: founders-head
    kind: drop
    name: the Founder's spare head
    action: Roll the head
    text: A statue's spare head sits beside a chute. It would fill a gap below. It is already frowning.
    for: To see the Founder's head roll. <They> <has|have> been saying so at meetings for years.
    against: To keep the stone head here. It's the only manager who listens.
    load: a huge, frowning stone head
    price: <npc> had to dust that head, and had got as far as the ears.
  - id: wedding-loaf
    kind: drop
    name: the dwarven wedding cake
    action: Tip the cake
    text: A dwarven wedding cake, nine tiers and load-bearing, stands on a tilting hatch. It would make fine steps in some room below.
    for: To have that cake got rid of. <They> <was|were> not invited.
    against: To save the cake. In another century it will be ready to cut.
    load: a nine-tier granite cake
    price: That was <npc>'s cake. The icing alone took two quarrymen.
  - id: barrel-run
    kind: shortcut
    name: the express barrel
    action: Ride the barrel
    text: A barrel marked URGENT waits on a ramp, straight to the last room. It's also marked THIS WAY UP, all round.
    for: To see the urgent barrel go. It has been urgent for eleven years.
    against: To keep the barrel here. <They> <has|have> just got it nice inside.
    gain: Floor, roof, floor, roof, floor. The barrel bursts, and somebody signs for you.
  - id: managers-pole
    kind: shortcut
    name: the manager's pole
    action: Slide down the pole
    text: A brass pole goes straight down to the last room. The manager uses it for appearing suddenly behind people.
    for: To see common hands on the manager's pole, leaving marks.
    against: To keep everyone off the pole. The squeak makes <them> start working.
    gain: One long squeal of palms, and you appear suddenly behind everybody.
  - id: suggestion-box
    kind: shortcut
    name: the suggestion box
    action: Climb into the box
    text: The staff suggestion box has no bottom, only a chute, straight to the last room. Management welcomes your input.
    for: To have somebody go down the suggestion box, and ask about the towels.
    against: To keep the suggestion box clear. A reply is expected any day.
    gain: You shoot out on a drift of good ideas, and are ignored only briefly.
