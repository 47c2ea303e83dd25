npcs:
  - id: song-caller
    role: shift-song caller
    look: Chest like a boiler. Deaf for years, and nobody has noticed.
    want: To find a rhyme for "sludge" that isn't "grudge".
    wanted: a slab of fudge, clearly labelled
    tie: <other> has one, and is holding it back over an old slight.
    reactions:
      hostile:
        says: HERE THEY COME, THE LONG AND THIN! OPEN UP AND DROP THEM IN!
        does: Sings your exact position to the entire works.
      wary:
        says: NOTHING FOR NOTHING, THAT'S THE SONG! SING ME A VERSE OR MOVE ALONG!
        does: Beats time on your head until somebody rhymes.
      friendly:
        says: A WORD IN YOUR EAR, AND KEEP IT CLOSE!
        does: Confides the danger ahead. Dust falls from the roof.
      helpful:
        says: LEFT, RIGHT, DON'T LOOK DOWN! THEM THAT KEEPS THE BEAT WON'T DROWN!
        does: Sings you through so hard that your legs obey.

  - id: grudge-keeper
    role: keeper of the grudges
    look: Pushes a barrow of slate tablets. One eyebrow, permanently lowered.
    want: To close one feud before dying, by returning the ladle.
    wanted: a long iron ladle, borrowed
    tie: <other> borrowed a ladle, lost it, and says it was a gift.
    reactions:
      hostile:
        says: You! Your grandfather's goat looked at my mother.
        does: Chisels your name, then drops the slate on your foot.
      wary:
        says: You've wronged us somehow. Apologise now and I won't look it up.
        does: Licks a thumb and reaches for the barrow.
      friendly:
        says: Nothing against you. Nothing at all. What have you been doing with yourselves?
        does: Reads out who died next door, and who was blamed.
      helpful:
        says: I hereby hate whatever is trying to kill you.
        does: Starts laying three centuries of slates down as a path.

  - id: yeast-herd
    role: yeast-herd
    look: Crook, smock, and something frothing in a baby sling.
    want: To bring home Bubbles, who strayed in the warm spell.
    wanted: a warm jar with Bubbles in it
    tie: <other> has been turning out suspiciously light loaves.
    reactions:
      hostile:
        says: You've got soap on you. Murderers!
        does: Whistles twice. Something warm and wet rounds up your ankles.
      wary:
        says: I might know something. She might need winding.
        does: Holds out the sling, and a cloth for your shoulder.
      friendly:
        says: She's gone flat. She always does near a bad room.
        does: Points the sling at each door and reads the bubbles.
      helpful:
        says: Take her. Keep her warm. Talk to her about flour.
        does: Wades in ahead of you, rising gently.

  - id: tall-dwarf
    role: tallest of the family
    look: Four foot five. Stoops, and wears very flat boots.
    want: To be measured as short, just once, by any means.
    wanted: a measuring rod with long inches
    tie: <other> does the yearly measuring, and could be got to slip.
    reactions:
      hostile:
        says: Don't stand by me! People will think we're related!
        does: Kicks you behind the knees to make a point.
      wary:
        says: It'd cost me, being seen with your sort. Stand on something.
        does: Bargains with the wall, for five minutes of being loomed over.
      friendly:
        says: You get the headaches too? Here's where to duck.
        does: Explains the next room by pointing to scars.
      helpful:
        says: Next to you I'm tiny. Look at me! Tiny!
        does: Stands up straight at last, and takes on the room.

  - id: ostler
    role: pony ostler
    look: Horseshoe-shaped dent in the helmet. Another in the forehead.
    want: To show the oldest pony the sky, or something like it.
    wanted: a big blue tarpaulin
    tie: <other> works the cage, and will not carry livestock upwards.
    reactions:
      hostile:
        says: Thistle doesn't like you, and Thistle's never wrong.
        does: Says a short word to the back end of a pony.
      wary:
        says: Ponies don't muck themselves out.
        does: Hands you a shovel, and will talk while you use it.
      friendly:
        says: They won't go in there. Won't even face it.
        does: Tells you why, while checking your teeth.
      helpful:
        says: Grab a tail. Not that one. Never that one.
        does: Goes in ahead, clicking, with a carrot for each of you.

  - id: works-skald
    role: accident skald
    look: Black apron, small harp, always slightly too close.
    want: To witness one mishap worthy of a whole saga.
    wanted: a banana skin, ripe and unused
    tie: <other> is so careful that there has been nothing to sing since autumn.
    reactions:
      hostile:
        says: Fell then the fool, face-first and flailing. Go on. I've written it.
        does: Greases something, humming.
      wary:
        says: Good guidance goes to givers. Trip on something. Anything.
        does: Holds one chord until somebody obliges.
      friendly:
        says: Six have slipped there. Short songs, all of them.
        does: Performs the six, with the noises.
      helpful:
        says: No. You deserve a far better death than this room.
        does: Takes you by the belt, hoping to save you for later.
  - id: cooper
    role: master cooper
    look: Barrel-chested, with three iron hoops on, to keep it so.
    want: To finish the perfect cask, which lacks only its bung.
    wanted: a big cork bung
    tie: <other> once called a firkin a keg, in front of children.
    reactions:
      hostile:
        says: Who put you together? You leak at both ends.
        does: Tries to hammer a hoop down over your shoulders.
      wary:
        says: Hold still. I like to know who I'm talking to.
        does: Raps on your chest, listens, and asks who seasoned you.
      friendly:
        says: You're sound enough. Next door isn't.
        does: Knocks on the wall, and tells you what's behind it.
      helpful:
        says: Get in. Mind your fingers. Think round thoughts.
        does: Builds a barrel round you, and gives it a shove.
  - id: taster
    role: secretly teetotal taster
    look: Magnificent red nose, on elastic.
    want: To pour forty years of samples somewhere more discreet.
    wanted: a funnel and rubber hose
    tie: <other> has noticed that the office fern is always singing.
    reactions:
      hostile:
        says: Thin, sour, and gone in a moment. That's you.
        does: Swills your sleeve round, and spits.
      wary:
        says: You haven't seen me with a cup of tea. Agreed?
        does: Hides the saucer under a hat, and waits.
      friendly:
        says: I'm the only one here who remembers where anything is.
        does: Gives clear directions, slurring them for appearances.
      helpful:
        says: Watch this. I can walk in a straight line.
        does: Does so, into the danger. Dwarves gasp.
  - id: elf
    role: undercover elf
    look: Six foot six, on both knees, with boots tied to them.
    want: To get a better beard. This one is moss, and flowering.
    wanted: a clip-on ginger beard
    tie: <other> has known for years, and hasn't the heart.
    reactions:
      hostile:
        says: Begone, tall ones! Gold, gold, and so forth!
        does: Headbutts you, gracefully.
      wary:
        says: Do I seem to you a typical dwarf? Take your time.
        does: Talks once you have said so, loudly, twice.
      friendly:
        says: The stones sing of peril yonder. I mean, mind your head.
        does: Sketches the way, and cannot help adding leaves.
      helpful:
        says: Oh, my poor knees. Look the other way, everyone.
        does: Unfolds, and skips lightly into the worst of it.
  - id: canary-keeper
    role: relief canary
    look: A dwarf in a yellow jumper, on a perch, looking poorly.
    want: To get some warning of gas, other than personally.
    wanted: a live canary, in a cage
    tie: <other> puts a cloth over the cage whenever the talk gets political.
    reactions:
      hostile:
        says: Tweet. That means clear off.
        does: Rings a little bell at you, and throws millet.
      wary:
        says: If I fall off this, run. Until then, what do you want?
        does: Answers for as long as somebody holds up the mirror.
      friendly:
        says: I passed out in there on Monday. Lovely ceiling.
        does: Describes the next room as seen from the floor.
      helpful:
        says: I'll go first. It's what I'm for.
        does: Hops in, with both arms tucked behind.
  - id: safety
    role: safety officer
    look: More bandage than dwarf. Carries a sign reading "0 days".
    want: To put up one handrail, before retiring or dying.
    wanted: six feet of handrail
    tie: <other> keeps surviving things, and it sets a bad example.
    reactions:
      hostile:
        says: You haven't done the course!
        does: Ropes you off, and puts cones round you.
      wary:
        says: Show me how you lift. No. From the knees.
        does: Answers one question for each correctly lifted box.
      friendly:
        says: I lost this ear in there, demonstrating.
        does: Goes through the hazards ahead, stump by stump.
      helpful:
        says: I shall now show you what not to do.
        does: Does it, and holds out a hand from the far side of it.
  - id: hop-picker
    role: drowsy hop picker
    look: On stilts, asleep, with hops growing up one of them.
    want: To stay awake until pay day, just the once.
    wanted: a jar of smelling salts
    tie: <other> has been signing for the wages since the spring before last.
    reactions:
      hostile:
        says: I was having a lovely dream, and you weren't in it.
        does: Topples towards you, like a tree.
      wary:
        says: Is it Thursday? Prove it.
        does: Talks only while being prodded.
      friendly:
        says: You see a lot from up here, between naps.
        does: Points the way, and nods off pointing.
      helpful:
        says: I do my best work like this. Don't wake me.
        does: Sleepwalks into the danger, in four-yard strides.
  - id: labeller
    role: label painter
    look: Inky beard, worn to a fine point at the tip.
    want: To paint one label with the brush, and spare the beard.
    wanted: a paintbrush and red paint
    tie: <other> posed for Old Peculiar Face, and has not been told.
    reactions:
      hostile:
        says: Hold that expression. I need one for the poison.
        does: Pastes a label across your mouth.
      wary:
        says: Could you look refreshed? More. As if by a mountain.
        does: Trades directions for a minute's posing with a mug.
      friendly:
        says: The bit that matters is in very small letters.
        does: Lends you a lens, and shows you the warnings.
      helpful:
        says: I'll paint a nicer room, and we'll go through that.
        does: Sets off along the wall, dabbing with the chin.
  - id: heir
    role: brewery's heir
    look: Velvet overalls. Has been starting at the bottom for sixty years.
    want: To do a day's work, given something to do it with.
    wanted: a silver-plated shovel
    tie: <other> is paid to follow behind, and do it all again properly.
    reactions:
      hostile:
        says: Do you know who my father is? Nor does he, after lunch.
        does: Sacks you, and asks where you work.
      wary:
        says: Treat me just like anyone else. You may sit.
        does: Chats, if called "mate" in a natural voice.
      friendly:
        says: I believe that one's frightfully dangerous. We lose heaps of people.
        does: Shows you the spot, on the family tea towel.
      helpful:
        says: Is this mucking in? Oh, I say!
        does: Rolls up both sleeves, with help, and jumps.
  - id: water-carrier
    role: waterer of the beer
    look: Hooded, tiptoeing, and sloshing faintly. Officially does not exist.
    want: To get back to work. The beer is dangerously as advertised.
    wanted: a watering can, muffled
    tie: <other> once tasted it full strength, and has not blinked since.
    reactions:
      hostile:
        says: You never saw me, and soon you won't see anything.
        does: Dilutes you, from a height.
      wary:
        says: Who sent you? Was it Accounts?
        does: Speaks only back to back, in a low gurgle.
      friendly:
        says: I know every pipe in this mountain. That one's angry.
        does: Traces the plumbing ahead on your palm, with a wet finger.
      helpful:
        says: Leave it to me. I can make anything weaker.
        does: Creeps up on the danger, sleeves dripping.
