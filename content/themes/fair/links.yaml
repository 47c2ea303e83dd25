links:
  - id: mill-sluice
    kind: sluice
    name: the millpond sluice
    action: Wind up the gate
    text: This wheel empties one of our attractions into another, further down the cliff. Three turns a penny, and everyone's a winner!
    for: To see that wheel turned. <they> <has|have> a grudge against everybody downhill.
    against: To keep the gate shut. <they> <has|have> a picnic laid out further down.
  - id: fire-pump
    kind: sluice
    name: the brigade's pump
    action: Man the pump
    text: Our fire brigade's showing off its pump! One hose is in something deep, and the other hangs over somebody's stall, lower down.
    for: To see the pump used. There's never been a fire, it's too damp.
    against: To keep the pump dry. <they> <was|were> up all night with the polish.
  - id: great-bung
    kind: sluice
    name: the giant bung
    action: Pull the bung
    text: Have a go at Pull the Bung! Something deep drains away, and somebody further down the cliff gets a lovely surprise.
    for: To see the bung pulled. <they> loosened it, and <wants|want> the credit.
    against: To leave the bung in. It was <their> grandfather's life's work.
  - id: loudhailer
    kind: lure
    name: the announcer's trumpet
    action: Announce the judging
    text: Shout down this trumpet that Best Beast is being judged, and something dreadful will leave its pitch and trot off to enter.
    for: To have Best Beast called. <they> <has|have> a rosette, and nobody to pin it on.
    against: To have no more announcements. The last one was about <their> cart.
    gain: <monster> <has|have> gone off to be judged, with a ribbon on.
    price: <A monster> came here to be judged, and <has|have> not been placed.
  - id: hog-roast
    kind: lure
    name: the onion stall's bellows
    action: Waft the fried onions
    text: These bellows blow the smell of frying onions to another part of the fair. There's not a creature living that won't follow.
    for: To get the onions wafting. It isn't a fair until your hair smells.
    against: To keep the onions down. They bring back a very sad summer.
    gain: <monster> <has|have> drifted off after the onions, nose first.
    price: <A monster> <is|are> queuing here for onions, and you've pushed in.
  - id: ice-cream-chimes
    kind: lure
    name: the ice-cream chimes
    action: Wind up the chimes
    text: Wind this handle, and an ice-cream cart tinkles off to another field. Whatever's lurking nearby always runs after it, waving a penny.
    for: To hear the chimes again. <They> had it almost in reach once.
    against: To keep the chimes quiet. They stop one note short, and it's torture.
    gain: <monster> <has|have> run off after the ice-cream cart.
    price: <A monster> just missed the ice-cream cart here, and <wants|want> somebody to blame.
  - id: prize-pumpkin
    kind: drop
    name: the champion pumpkin
    action: Kick out the wedge
    text: Our champion pumpkin's as big as a cottage, and right on the edge, above the lower stalls. That wedge is only cheese.
    for: To see that pumpkin go over. <They> took second prize with a perfectly nice one.
    against: To keep the pumpkin safe until it's weighed. It's been on a special diet.
    load: a cottage-sized pumpkin
    price: <npc> had raised that pumpkin from a pip, and was teaching it to wave.
  - id: steam-organ
    kind: drop
    name: the steam organ
    action: Let off the handbrake
    text: The steam organ's parked on a slope, pointing at the drop, with the rest of the fair below. Isn't that handbrake shiny?
    for: To have that organ stopped. It's played the same polka since Thursday.
    against: To keep the organ playing. Without it you can hear the cliff.
    load: the steam organ
    price: That organ was <npc>'s. It played all the way down, and went flat.
  - id: bandstand
    kind: drop
    name: the overhanging bandstand
    action: Untie the guy rope
    text: The bandstand hangs out over the lower field by one guy rope, tied in a bow. The band's at lunch, we think.
    for: To get the bandstand down to where the audience went.
    against: To keep the bandstand up. <they> <has|have> had a deckchair facing it since dawn.
    load: the bandstand
    price: <npc> had left a flask and a good cardigan on that bandstand.
  - id: death-slide
    kind: shortcut
    name: the Scouts' rope slide
    action: Grab the handlebars
    text: The Scouts have rigged a rope slide from here right to the main event. It's one way. They're doing knots next week.
    for: To see somebody try the rope slide. There's a badge in it.
    against: To keep everybody off the rope. It's also holding up <their> tent.
    gain: The whole fair goes by under your boots, and a small boy shouts "Let go!"
  - id: cannon
    kind: shortcut
    name: the human cannon
    action: Climb into the barrel
    text: Our human cannonball's off sick, and his cannon's aimed straight down at the main event. It seats a whole party, if friendly.
    for: To hear the cannon go off. <they> <has|have> had fingers in ears since noon.
    against: To keep the cannon quiet. A hen is sitting in it, and nearly done.
    gain: A bang, a lovely view, and a net, which you pass quite close to.
  - id: ghost-train
    kind: shortcut
    name: the mystery railway
    action: Take a car
    text: This little railway used to go round. Since the landslip it goes straight down to the main event, through some wet string.
    for: To see the little cars run again. <they> used to do the moaning.
    against: To keep the railway shut. <they> <lives|live> in it, behind the rubber bat.
    gain: Doors bang, wet string crosses your face, and then the screaming becomes sincere.
