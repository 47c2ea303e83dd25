npcs:
  - id: under-verger
    role: under-verger
    look: Stooped, green at the hems, carrying a mop worn to the stick.
    want: To see the word "water" admitted, by anyone, in writing.
    wanted: a bottle, plainly labelled "Water"
    tie: <other> nearly wrote it last spring, and has been avoiding <them> since.
    secret: Found the original leak as a child, put a finger in, and got bored.
    reactions:
      hostile:
        says: I have just done that floor. It is down there somewhere.
        does: Mops your feet out from under you.
      wary:
        says: I might know something. My arms are very tired, though.
        does: Holds out the mop, and talks for as long as you use it.
      friendly:
        says: The next part is considered very fine. It has killed nine.
        does: Points out the danger, with its date and architect.
      helpful:
        says: You're wet. You said so. Oh, say it again.
        does: Weeps, then unlocks every door for you with trembling hands.
  - id: anchorite
    role: walled-up hermit
    look: Two eyes in a brick pillar, with feet sticking out below.
    want: To learn how a joke ends, interrupted by the last brick.
    wanted: the last page of a joke book
    tie: <other> knows the punchline and is holding out for a miracle in return.
    secret: Hears <boss> crying through the wall each night, and knows what about.
    tags: [confinement]
    reactions:
      hostile:
        says: I gave up the world, and you are the bit I meant.
        does: Shuffles the whole pillar into your way.
      wary:
        says: I have renounced the world. What's it been up to?
        does: Trades one thing overheard for each piece of really low gossip.
      friendly:
        says: One hears things, being a wall.
        does: Whispers what the masonry ahead has been complaining of.
      helpful:
        says: Climb on. I am load-bearing.
        does: Waddles to the worst spot and stands there, being architecture.
  - id: relic-keeper
    tags: [corpses, gore]
    role: keeper of relics
    look: Velvet gloves, several fingers of them empty.
    want: To find one more relic before the pilgrims arrive.
    wanted: a knucklebone, no questions asked
    tie: <other> has a perfect match, and is selfishly still using it.
    secret: Has been making up shortages personally, and is now venerated in nine countries.
    reactions:
      hostile:
        says: You would be so much more useful in forty small boxes.
        does: Loosens your handhold and starts writing labels.
      wary:
        says: What lovely fingernails. Are you using all of the ends?
        does: Offers information for a few clippings, and has the casket ready.
      friendly:
        says: I get most of my stock from just through there.
        does: Shows you, on a skeleton, what usually comes off.
      helpful:
        says: Take the holy shin. We have six.
        does: Splints, props and wedges your route with priceless bones.
  - id: bell-captain
    role: captain of bells
    look: Enormous arms. Still vibrating faintly from last week.
    want: To ring the great bell once more, though it lies underwater.
    wanted: a new bell rope, waterproof
    tie: <other> cut the rope for a night's sleep, and sleeps on it.
    secret: Rang the alarm on the day the sea came, but so beautifully that everyone stayed.
    reactions:
      hostile:
        says: Hold still. I want to know what note you are.
        does: Strikes your helmet, or failing that your head, at the worst moment.
      wary:
        says: We're one short for practice. Can you say "bong"?
        does: Will talk after you have stood in for the fifth bell.
      friendly:
        says: I tolled nine for the last man through there. Ten, with the bounce.
        does: Chimes the shape of the next room on your ribs.
      helpful:
        says: Two tugs for up. Screaming does nothing, I'm afraid.
        does: Ropes you round the middle and hauls in perfect time.
  - id: schismatic
    role: sect of one
    look: Home-made mitre, snorkel, and a banner with many names crossed out.
    want: To make one convert, in order to have someone to expel.
    wanted: a membership form, signed by anyone
    tie: <other> was the other half of the sect, and kept the tambourine.
    secret: Has begun to disagree with <themself>, and knows a back way to <prize>.
    reactions:
      hostile:
        says: You said bless you with the wrong emphasis. Anathema!
        does: Excommunicates you with a wet bell, a wet book and a shove.
      wary:
        says: I'll tell you anything, once we've established where you're wrong.
        does: Trades one useful fact for each article of faith that you dispute.
      friendly:
        says: Everyone else goes that way, and look how wrong they are.
        does: Lists the errors of those who died ahead, usefully.
      helpful:
        says: I agree with you. What a horrible feeling. Come along.
        does: Lends the snorkel and stretches the banner out to catch you.
  - id: flower-arranger
    role: flower arranger
    look: Sensible shoes, lead-weighted. Armfuls of kelp. A whelk on one cheek.
    want: To get the lilies to stop floating off before the festival.
    wanted: a bag of fishing weights
    tie: <other> keeps leaving a lifebelt on <their> pew, and must be spoken to.
    secret: Grew gills six years ago and wears a scarf so as not to cause talk.
    reactions:
      hostile:
        says: You are dripping. I can't think where you have been.
        does: Opens a window to air the place, admitting a ton of sea.
      wary:
        says: Hold these. Higher. No, you're drooping. Now, what did you want?
        does: Answers questions for as long as one of you is a vase.
      friendly:
        says: It is a little close further on. Some people come over dead.
        does: Describes the danger entirely in terms of its effect on dahlias.
      helpful:
        says: Stand tall, dear, and let the wire do the work.
        does: Wires you upright and gives you a hollow stem to breathe through.
