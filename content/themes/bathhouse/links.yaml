links:
  - id: great-plug
    kind: sluice
    name: the spare plug chain
    action: Haul the chain
    text: A plug chain as thick as your arm comes through the wall. Its tag says PLEASE CONSIDER THE GUESTS BELOW.
    for: To hear a really big bath go out. It is the noise at the end.
    against: To have the plug left in. It took eleven years to get that bath right.
  - id: guest-stopcock
    kind: sluice
    name: the economy valve
    action: Turn it to Economy
    text: A brass valve sends one room's bath on to a cheaper room downstairs. Its two settings are First Class and Economy.
    for: To see the first-class bathwater go to ordinary people, as a matter of principle.
    against: To keep the classes of bathwater apart. One does not know who has been in it.
  - id: wringer
    kind: sluice
    name: the great wringer
    action: Crank the wringer
    text: An endless towel runs from some flooded room, through this huge wringer, and back. Underneath is a hole in the floor.
    for: To see that towel dry, just once, all the way round.
    against: To have the wringer left alone. A cousin is still somewhere in the towel.
  - id: tea-gong
    kind: lure
    name: the cucumber sandwich gong
    action: Strike the gong
    text: A gong announces free sandwiches in another room. Nothing that lives in a spa has ever been known to resist it.
    for: To hear the gong again. It is the only way of knowing that it's teatime.
    against: To keep the gong quiet. The last stampede went over <their> foot.
    gain: <monster> <has|have> gone for the sandwiches, leaving a towel to keep the place.
    price: <A monster> <is|are> here with a plate, and there are no sandwiches.
  - id: appointments
    kind: lure
    name: the appointments tube
    action: Call the next appointment
    text: A speaking tube is labelled NEXT, PLEASE. Call down it, and something waiting in one room will go through to another.
    for: To have the next appointment called. The queue has not moved in thirty years.
    against: To have nobody called. <they> <is|are> next but one, and dreading it.
    gain: <monster> <has|have> been called through, leaving a magazine open at the quiz.
    price: <A monster> <is|are> here in a paper gown, tired of being kept waiting.
  - id: scent-organ
    kind: lure
    name: the scent organ
    action: Play Roast Dinner
    text: This organ pipes smells to distant rooms. Its keys are Rose, Pine and Roast Dinner, which would fetch any beast here.
    for: To smell gravy again, after thirty years of lavender.
    against: To be spared the smell of dinner. It is day nine thousand of the diet.
    gain: <monster> <has|have> gone off after a smell of gravy. There is some drool.
    price: <A monster> followed the gravy here, found none, and <has|have> noticed you.
  - id: iron-bath
    kind: drop
    name: the sagging bathtub
    action: Kick out the prop
    text: A full cast-iron bath sags through the floorboards, over a room far below. One back brush is propping it up.
    for: To see that bath go. <they> <has|have> listened to it creak for thirty years.
    against: To have the bath left where it is. It is just coming up to temperature.
    load: a cast-iron bath
    price: That was <npc>'s bath. <npc> had only got out to find the soap.
  - id: founder
    kind: drop
    name: the founder's statue
    action: Soap the plinth
    text: The founder's marble statue, in bathing drawers, is poised to dive through a hole in the floor. Soap would start him.
    for: To see the founder take the plunge. He never once got in himself.
    against: To keep the founder where he is. He is the only one here who listens.
    load: the founder's statue
    price: <npc> hung a towel on that statue every morning. The towel went too.
  - id: pianola
    kind: drop
    name: the tea-room pianola
    action: Let off the brake
    text: A pianola on castors is playing to itself at the lip of a laundry shaft. The brake is a folded napkin.
    for: To have that pianola stopped. It knows one waltz, and not all of it.
    against: To let the pianola finish. <they> <has|have> waited years to hear how it ends.
    load: the pianola
    price: That was <npc>'s pianola. It was just getting to the good bit.
  - id: linen-chute
    kind: shortcut
    name: the soiled linen chute
    action: Go down as laundry
    text: A hatch marked SOILED ARTICLES drops straight to the very last room. It looks you over, and opens.
    for: To see somebody go down the chute, and shout back what became of the socks.
    against: To keep people out of the chute. The last lot ran, and turned everything grey.
    gain: You plunge through warm, damp darkness, and arrive in the thick of things, wearing a pillowcase.
  - id: overflow
    kind: shortcut
    name: the overflow
    action: Slide down the overflow
    text: That slot below the taps, which every bath has, is big enough here to lie in. It runs to the last room.
    for: To learn at last where that little slot goes. <they> <has|have> wondered since childhood.
    against: To have the overflow left clear. It is where <they> <keeps|keep> <their> sandwiches.
    gain: One long gargle, three bends and a hair trap, and you are spat out, gleaming.
  - id: express-cure
    kind: shortcut
    name: the express treatment
    action: Lie on the couch
    text: A moving couch offers the whole six-week cure in forty seconds, one way, ending in the very last room.
    for: To see somebody finish the cure. Nobody has, and there is a certificate.
    against: To keep the couch still. It is the only place <they> can get any sleep.
    gain: You are soaped, slapped, steamed, plucked and weighed, and tipped out with a mint.
