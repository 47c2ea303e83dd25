npcs:
  - id: under-verger
    role: under-verger
    look: Stooped, green at the hems, carrying a mop worn to the stick.
    want: To show them a bottle with the word "water" on it.
    wanted: a bottle, plainly labelled "Water"
    tie: <other> nearly said "wet" last spring, and has been avoiding <them> since.
    reactions:
      hostile:
        says: I have just done that floor. It is down there somewhere.
        does: Mops your feet out from under you.
      wary:
        says: I found the first leak as a child. Then I got bored.
        does: Holds out the mop, and talks for as long as you use it.
      friendly:
        says: The next part is considered very fine. It has killed nine.
        does: Points out the danger, with its date and architect.
      helpful:
        says: You're wet. You said so. Oh, say it again.
        does: Weeps, then mops a path for you with trembling hands.
  - id: anchorite
    role: walled-up hermit
    look: Two eyes in a brick pillar, with feet sticking out below.
    want: To learn how a joke ends, interrupted by the last brick.
    wanted: a joke book, with its last page
    tie: <other> bricked <them> in halfway through a joke, and won't finish it.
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
    look: Velvet gloves, several fingers empty. Has been making up shortages personally.
    want: To find one more relic before the pilgrims arrive.
    wanted: a lucky knucklebone
    tie: <other> has a saint's kneecap exactly, and is selfishly still using it.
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
    wanted: a coil of waterproof rope
    tie: <other> cut the rope for a night's sleep, and sleeps on it.
    reactions:
      hostile:
        says: Hold still. I want to know what note you are.
        does: Strikes your helmet, or failing that your head, at the worst moment.
      wary:
        says: We're one short for practice. Can you say "bong"?
        does: Will talk after you have stood in for the fifth bell.
      friendly:
        says: I rang the flood alarm so beautifully that everybody stayed.
        does: Chimes the shape of the next room on your ribs.
      helpful:
        says: Two tugs for up. Screaming does nothing, I'm afraid.
        does: Ropes you round the middle and hauls in perfect time.
  - id: schismatic
    role: sect of one
    look: Home-made mitre, snorkel, and a banner with many names crossed out.
    want: To summon one convert, in order to have someone to expel.
    wanted: a very loud tambourine
    tie: <other> was the other half of the sect, and left over a comma.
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
    look: Armfuls of kelp. A scarf, so that the gills won't cause talk.
    want: To get the lilies to stop floating off before the festival.
    wanted: a bag of fishing weights
    tie: <other> keeps leaving a lifebelt on <their> pew, and must be spoken to.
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
  - id: organist
    role: organist
    look: Webbed fingers. Feet always pedalling. Wrings out each sleeve between verses.
    want: To reach the end of the piece without playing a herring.
    wanted: a long-handled shrimping net
    tie: <other> sings half a beat behind, and has done for thirty years.
    reactions:
      hostile:
        says: You are flat. All of you. Even standing there.
        does: Hums something ominous whenever you are about to jump.
      wary:
        says: I take requests, but I don't forgive them.
        does: Waits, hands raised, for you to name a tune.
      friendly:
        says: When it goes into the minor, duck.
        does: Hums the next room to you, with a splash at the end.
      helpful:
        says: Nobody ever drowned during a march. Left, right!
        does: Bellows a tune so stirring that your legs go by themselves.
  - id: old-choirboy
    role: overdue choirboy
    look: Forty-four, ruffed, stubbled. The voice has not been allowed to break.
    want: To sing one low note, somewhere the choirmaster can't hear.
    wanted: a bag of gravel, for gargling
    tie: <other> heard <them> cough in baritone, and wants sweets to keep quiet.
    reactions:
      hostile:
        says: I'm telling. I'm telling, I'm telling, I'm telling.
        does: Holds a top C until your handhold cracks.
      wary:
        says: Got any conkers? Or anything for a bad back?
        does: Scuffs one enormous sandal, waiting for a bribe.
      friendly:
        says: We used to dare each other through there. I'm the one left.
        does: Draws the way in the margin of a hymn book, with rude additions.
      helpful:
        says: I know a way. I've been bunking off since before you were born.
        does: Gives you a leg up, with a grown man's grunt.
  - id: sexton
    role: underwater gravedigger
    look: Lead boots, worn spade. Every hole fills in as it's dug.
    want: To bury somebody, and have them stay down.
    wanted: a small anchor
    tie: <other> has an uncle who has now been buried eleven times.
    reactions:
      hostile:
        says: Five foot nine? I can do you Thursday.
        does: Starts digging, just where you were about to step.
      wary:
        says: You're not floaters, are you? You've the look of floaters.
        does: Presses down on your head, and watches how you come up.
      friendly:
        says: They all fetch up in the same corner. I'd avoid it.
        does: Shows you the currents, using a passing great-aunt.
      helpful:
        says: First time I've been asked to get anyone out.
        does: Digs you a trench, neat and square, with a little step.
  - id: brass-guide
    role: cathedral guide
    look: Furled umbrella, held aloft. Lost the tour party in the spring.
    want: To finish the tour. There is only the gift shop left.
    wanted: a whistle that works underwater
    tie: <other> asked a question in the crypt, and put everything behind.
    reactions:
      hostile:
        says: And on our left, some people who have not paid.
        does: Hooks your ankle with the umbrella, giving its date.
      wary:
        says: Are you with the group? Then kindly don't listen.
        does: Says something vital, very quietly, facing away.
      friendly:
        says: Note the fine late drop, with its original victims.
        does: Points out every hazard, in order of century.
      helpful:
        says: Keep together, please, and follow the umbrella!
        does: Walks backwards through the worst of it, still talking.
  - id: waiting-bride
    role: guest at a long wedding
    look: Buttonhole gone to seed. Has held the same confetti for years.
    want: To throw something. The couple are still signing the register.
    wanted: a sack of dry rice
    tie: <other> knows a just impediment, and keeps nearly mentioning it.
    reactions:
      hostile:
        says: Whose side are you? Then you're on the wrong one.
        does: Ushers you firmly towards the deep end.
      wary:
        says: Is there any news of the food?
        does: Looks at your pockets like a wolf in a good hat.
      friendly:
        says: We lost the bridesmaids through there. Lovely, they looked.
        does: Marks the bad places on the seating plan.
      helpful:
        says: You're family now. Budge up, everyone, they're family!
        does: Has you passed overhead by forty damp cousins.
  - id: pardoner
    role: pardon seller
    look: Coat lined with little scrolls. Winks as if it were a sacrament.
    want: To be forgiven, by somebody who isn't on commission.
    wanted: one genuine pardon
    tie: <other> bought a pardon in advance, and has not said what for.
    reactions:
      hostile:
        says: I've already forgiven myself for this.
        does: Treads on your fingers, and tears off a receipt.
      wary:
        says: You look like people who are about to do something.
        does: Opens the coat, and runs a finger down to Trespass.
      friendly:
        says: I sell a lot of last words just through there.
        does: Tells you which, and what led up to them.
      helpful:
        says: On the house. It covers pride, so you can't have a fall.
        does: Pins a scroll on you, and shoves you the right way.
  - id: off-duty-gargoyle
    role: gargoyle on sick leave
    look: Stone, hunched, with a scarf on. Speaks round a lead pipe.
    want: To clear this throat. There has been a nest in it.
    wanted: a long, bendy bottle brush
    tie: <other> sat for the face, and has never been told.
    reactions:
      hostile:
        says: I have been spitting on better people for six hundred years.
        does: Leans over you, and starts to gurgle.
      wary:
        says: What are you staring at? This is my listening face.
        does: Holds perfectly still until somebody says something nice.
      friendly:
        says: All the water goes through me. I know where it's been.
        does: Traces the drains for you, with one claw.
      helpful:
        says: Hold on by the ears. Everybody does.
        does: Grips the wall and sticks straight out, exactly where needed.
  - id: bailing-nun
    role: bailing nun
    look: Sleeves rolled. Has been emptying the cathedral since childhood, by thimble.
    want: To move up to something bigger, if it isn't pride.
    wanted: a two-gallon bucket
    tie: <other> has seen where it all gets tipped, and hasn't the heart.
    reactions:
      hostile:
        says: You are displacing water. I had just done that bit.
        does: Empties the thimble down your neck, four hundred times.
      wary:
        says: I can talk or I can bail. Which would you prefer?
        does: Holds out a second thimble.
      friendly:
        says: It's down a quarter inch on that side. I'd go there.
        does: Shows you the shallows, with quiet, sinful pride.
      helpful:
        says: Stand back. I have been saving myself.
        does: Bails so fast that the thimble glows, and a path opens.
  - id: effigy
    role: tomb effigy
    look: Marble, chipped, hands stuck in prayer. Has got up at last.
    want: To scratch an itch that began four centuries ago.
    wanted: a mason's chisel
    tie: <other> carved some initials on <them>, in a place hard to reach.
    reactions:
      hostile:
        says: I slew forty men, it says here.
        does: Topples towards you, slowly, hands together.
      wary:
        says: Have you seen a small stone dog? He was under my feet.
        does: Whistles, with a noise like a slate, and waits.
      friendly:
        says: I only know the ceilings. But I know them extremely well.
        does: Tells you what is loose overhead, all the way on.
      helpful:
        says: Walk on me. I am used to lying down.
        does: Lies across the worst of it, looking noble.
