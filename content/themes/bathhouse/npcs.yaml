npcs:
  - id: lifeguard
    role: lifeguard
    look: Magnificent shoulders, bone-dry costume, carries the tall chair everywhere.
    want: To be taught to swim, discreetly, on land.
    wanted: a pair of water wings, plain wrapped
    tie: <other> keeps asking, loudly, why that costume is never wet.
    secret: Earned every medal by rescuing the same cooperative cousin.
    reactions:
      hostile:
        says: No running, no diving, no clinging to things, no gasping.
        does: Blows the whistle just as each of you draws breath.
      wary:
        says: I only cover this end. That end is by private arrangement.
        does: Offers a rescue, in return for a quiet word about doggy-paddle.
      friendly:
        says: I've watched a lot of people go under there. Really closely.
        does: Acts out their mistakes, doing the faces.
      helpful:
        says: Hold my medals. I am going in up to the shin.
        does: Extends a long hooked pole, eyes screwed shut.
  - id: last-guest
    role: last paying guest
    look: Wrinkled as a walnut, with moss on the north side.
    want: To finish the cure and go home to the baby, now fifty.
    wanted: the final spoonful of the cure
    tie: <other> hid the final treatment, and dreads being left alone.
    secret: Came in to deliver a parcel. It is addressed to <boss>, and ticks.
    reactions:
      hostile:
        says: Staff! There are people in my view.
        does: Lays a towel over the one safe foothold, reserving it.
      wary:
        says: One might remember something, if one's pillow were plumped.
        does: Produces the pillow and looks away.
      friendly:
        says: You'll be new. Avoid the prunes, and I'll tell you what else.
        does: Draws a map on a forearm. The dents stay in.
      helpful:
        says: Say you're with me. I have points.
        does: Unrolls a loyalty card long enough to climb.
  - id: model
    role: face of the brochure
    look: Dazzling fixed smile. The eyes are doing something else entirely.
    want: To frown, just once, at anything.
    wanted: a bottle of smile solvent
    tie: <other> glued the smile on, and said it would wear off by teatime.
    secret: Posed for the Before picture too. It was taken afterwards.
    reactions:
      hostile:
        says: I am so, so angry. I need you to know that.
        does: Angles the teeth to throw lamplight in your eyes.
      wary:
        says: I don't point at things for free. Tell me something sad.
        does: Gestures beautifully at nothing, until obliged.
      friendly:
        says: I have never felt better! Read my eyebrows. Never better!
        does: Signals a detailed warning with the eyebrows.
      helpful:
        says: Stand on me. I once held this pose for a whole summer.
        does: Locks rigid, laughing at a salad, exactly where you need a step.
  - id: plumber
    role: plumber
    look: Thumb in a pipe. Drags the pipe along. Has not slept.
    want: To find one particular drip, and then lie down.
    wanted: a three-eighths washer, the old sort
    tie: <other> makes the dripping noise by mouth, without knowing.
    secret: Has crawled behind <prize> and knows exactly what it is holding back.
    reactions:
      hostile:
        says: Who put your knees in? Cowboys. Those will have to come out.
        does: Removes the thumb and aims the pipe.
      wary:
        says: Could save your lives, yes. It's getting the parts.
        does: Inhales through the teeth until somebody takes over the pipe.
      friendly:
        says: Hear that knocking? Two knocks is air. Three is a customer.
        does: Holds the pipe to your ear and translates.
      helpful:
        says: I can give you one minute with the whole building off.
        does: Bites a stopcock and turns it by walking in a circle.
  - id: critic
    role: undercover spa critic
    look: Disguised as a potted fern. Takes notes. Has been watered.
    want: To find one thing here deserving a single star.
    wanted: a slice of perfect toast
    tie: <other> makes perfect toast, but will not serve a plant.
    secret: Wrote the review that ruined the place, about a different bathhouse.
    reactions:
      hostile:
        says: A tired ensemble, thinly drawn. One longs for the drowning.
        does: Reviews each step aloud, just before you take it.
      wary:
        says: I cannot accept favours. One does get very dry, as a fern.
        does: Shuffles the pot forward an inch, and waits to be watered.
      friendly:
        says: You didn't hear this from a fern.
        does: Sheds a leaf covered in tiny, accurate complaints.
      helpful:
        says: Unhand these people! Do you know who I am?
        does: Bursts from the foliage. The whole room straightens up and behaves.
  - id: bailiff
    role: bailiff gone soft
    look: Bowler hat, fluffy robe, cudgel in one freshly manicured hand.
    want: To seize the building, straight after one more facial.
    wanted: a voucher for one last facial
    tie: <other> keeps booking the bailiff further treatments, and is running out of ideas.
    secret: Was sent by <patron> years ago, on your exact errand, and is still drawing expenses.
    reactions:
      hostile:
        says: You are bringing a very indebted energy into my space.
        does: Seizes the handrail and carries it off, breathing slowly.
      wary:
        says: I could share. But first, would somebody do my shoulders?
        does: Sits down with eyes shut, and sticks a lot number on you.
      friendly:
        says: I used to break legs. Now I just notice them. Mind yours.
        does: Reads you the dangerous items from the inventory.
      helpful:
        says: One last door, for old times' sake. Mind my nails.
        does: Puts a moisturised shoulder through the wall, making a short cut.
