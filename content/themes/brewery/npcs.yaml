npcs:
  - id: song-caller
    role: shift-song caller
    look: Chest like a boiler. Has not spoken quietly since birth.
    want: To find a rhyme for "sludge" that isn't "grudge".
    wanted: a slab of fudge, clearly labelled
    tie: <other> has one, and is holding it back over an old slight.
    secret: Has been deaf for years, and lip-reads everything <boss> says from across the hall.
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
    want: To close one feud, any feud, before dying.
    wanted: the borrowed ladle, with its tag on
    tie: <other> borrowed a ladle, lost it, and says it was a gift.
    secret: Dropped the slate with the first grudge on it, and made up a new one.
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
        does: Lays three centuries of slates down as a path.

  - id: yeast-herd
    role: yeast-herd
    look: Crook, smock, and something frothing in a baby sling.
    want: To bring home Bubbles, who strayed in the warm spell.
    wanted: a warm jar with Bubbles in it
    tie: <other> has been turning out suspiciously light loaves.
    secret: Has been more yeast than dwarf since spring, and is happier for it.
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
        does: Packs your shirt with yeast until you are buoyant and bouncy.

  - id: tall-dwarf
    role: tallest of the family
    look: Four foot five. Stoops, and wears very flat boots.
    want: To be called "shorty", just once, by someone who means it.
    wanted: a measuring rod with long inches
    tie: <other> does the yearly measuring, and could be got to slip.
    secret: Can see the top shelf, and what <boss> keeps up there.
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
        does: Stands up straight at last, and holds the roof while you pass.

  - id: ostler
    role: pony ostler
    look: Horseshoe-shaped dent in the helmet. Another in the forehead.
    want: To show the oldest pony the sky, or something like it.
    wanted: a small painting of the sky
    tie: <other> works the cage, and will not carry livestock upwards.
    secret: Has never seen the sky either, and is terrified it will be a disappointment.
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
        does: Leads you through, clicking, and gives you each a carrot.

  - id: works-skald
    role: accident skald
    look: Black apron, small harp, always slightly too close.
    want: To witness one mishap worthy of a whole saga.
    wanted: a banana skin, ripe and unused
    tie: <other> is so careful that there has been nothing to sing since autumn.
    secret: Has nine hundred verses on the death of <boss>, each a method that would work.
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
        does: Hauls you through by the belt, saving you for later.
