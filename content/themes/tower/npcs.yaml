npcs:
  - id: oldest-apprentice
    role: junior apprentice
    look: Eighty years old, in a child's robe, stirring an empty pot.
    want: To stop stirring, which needs something else to take over.
    wanted: a spoon that stirs by itself
    tie: <other> can do the wizard's voice perfectly, but thinks it would be cruel.
    reactions:
      hostile:
        says: You made me lose count. Two billion and what?
        does: Flicks something from the spoon that makes your boots face backwards.
      wary:
        says: I could talk, if somebody took the spoon for a minute.
        does: Answers one question for each minute that you stir. Anticlockwise.
      friendly:
        says: I hear things through the floor. It's all the schooling I get.
        does: Describes the next room in time with the spoon.
      helpful:
        says: I suppose the pot could come too.
        does: Shuffles ahead, still stirring, and wedges it where you need a foothold.

  - id: backwards-plumber
    role: backwards plumber
    look: Lives from future to past. Arrives wet, and dries near leaks.
    want: To get back the spanner that <they> will lose last week.
    wanted: next week's adjustable spanner
    tie: <other> is going to recommend <them> for it, and could be talked round.
    reactions:
      hostile:
        says: That's for what you're about to call me.
        does: Unmends the pipe above your head.
      wary:
        says: Thanks for holding that pipe. Come on, or I won't have helped.
        does: Has already told you something useful, and is waiting for the favour.
      friendly:
        says: Goodbye! Shame about the tall one. Go left, next time.
        does: Hugs you tearfully, then knows you less and less.
      helpful:
        says: After all we'll have been through? Of course.
        does: Backs into the danger, already dripping.

  - id: control-group
    role: control group
    look: Entirely ordinary. Wears a label reading "B".
    want: To have something, anything, done to <them>.
    wanted: a potion marked "Side effects only"
    tie: <other> got the real potion, and will not say what it was like.
    reactions:
      hostile:
        says: Oh, things happen to you, do they? How nice.
        does: Leans on your spell, rope or plan until it has no effect.
      wary:
        says: Could you do something to me? Anything. I'd be grateful.
        does: Trades what the others said for being prodded and asked how it feels.
      friendly:
        says: Group A went through there. I can tell you what came back.
        does: Shows you a very small hat.
      helpful:
        says: Me? Go first? As a variable?
        does: Runs ahead, radiant, and tests every surface by hand.

  - id: spare-body
    role: wizard's spare body
    look: Tall, unused, with tissue paper still in the sleeves.
    want: To get a scar of <their> own before being moved into.
    wanted: a cheese grater, barely used
    tie: <other> is paid to keep <them> in mint condition, and follows with cushions.
    reactions:
      hostile:
        says: I've never had an enemy. Am I doing it right?
        does: Stamps on your fingers and studies your face for feedback.
      wary:
        says: I have never been anywhere. Is that a scab? Tell me everything.
        does: Swaps one fact for the full story of each of your scars.
      friendly:
        says: My knees remember a bad room. I've never been there myself.
        does: Lets the knees act out what happened.
      helpful:
        says: Use me as a plank. Please don't be careful.
        does: Lies down across the worst part, hoping for scuffs.

  - id: escaped-footnote
    role: escaped footnote
    look: Knee high, faintly printed, always standing just below you.
    want: To get back the asterisk, and find <their> sentence again.
    wanted: a big, spiky asterisk
    tie: <other> skips the small print, and has twice trodden on <them>.
    reactions:
      hostile:
        says: This is disputed. See all competent authorities.
        does: Gets under your feet and qualifies each step.
      wary:
        says: For further details, see me. Nobody ever does.
        does: Tells you nothing until cited, in full, with the page number.
      friendly:
        says: But compare the previous expedition, pages nine to the bottom.
        does: Cites three deaths in the next room, with causes.
      helpful:
        says: I have always wanted to support something.
        does: Braces beneath your boots and bears you out.

  - id: ceiling-lodger
    role: lodger from the ceiling
    look: Upside down, with a red face and beautifully dusted hair.
    want: To go outdoors once without falling into the sky.
    wanted: a pair of lead boots
    tie: <other> owns a rope long enough, but keeps making jokes about kites.
    reactions:
      hostile:
        says: Floor people. Always dropping things away from me.
        does: Lifts your hat, your lantern and your rope, and strolls off overhead.
      wary:
        says: I dropped my spectacles on your floor. It's a dreadful climb.
        does: Offers the view from above, in return for having things passed down.
      friendly:
        says: It looks quite different from here. You can see the stains.
        does: Sketches the next room for you, the wrong way up.
      helpful:
        says: Take my hands. Between us we weigh nothing.
        does: Starts waltzing you towards the worst of it.
  - id: familiar
    role: redundant familiar
    look: Was a cat for forty years. Is trying hard to be a clerk.
    want: To get through one interview, with something to keep the hands busy.
    wanted: a ball of red wool
    tie: <other> has a lap, and it is becoming awkward.
    reactions:
      hostile:
        says: I'm afraid your application has been unsuccessful.
        does: Pushes your lantern slowly off a ledge, holding your eye.
      wary:
        says: I may come through that door. Open it. No. Now open it.
        does: Answers once you have opened it five times.
      friendly:
        says: I have sat in every room here. Avoid the warm one.
        does: Tells you about it, while kneading your coat.
      helpful:
        says: I'm not helping. I happen to be going that way.
        does: Strolls along the narrowest part, and looks back.
  - id: tuesday
    role: visitor from next Tuesday
    look: Dressed in the fashions of five days hence. Has a black eye.
    want: To prevent the black eye, whatever it costs history.
    wanted: a fencing mask
    tie: <other> is going to do it, and doesn't yet know why.
    reactions:
      hostile:
        says: After what you did on Sunday?
        does: Gets in first.
      wary:
        says: I mustn't tell you anything. Are you fond of that leg?
        does: Answers only in winces.
      friendly:
        says: You primitive people, with your Thursday ideas.
        does: Shows you Monday's paper, with a thumb over the names.
      helpful:
        says: I can't die before Tuesday. Watch this.
        does: Leaps in, looking less sure on the way.
  - id: bucket-emptier
    role: emptier of the buckets
    look: One arm is nine years older than the other, from the drips.
    want: To keep the leaks off, and be all one age.
    wanted: an oilskin hat, time-proof
    tie: <other> drank from the wrong bucket, and is due to be born again.
    reactions:
      hostile:
        says: Mind where you drip! That's somebody's childhood!
        does: Throws a pail of last winter over you.
      wary:
        says: Hold this. Don't look in it. Now, what?
        does: Talks until your bucket is full, or starts talking too.
      friendly:
        says: That ceiling's leaking gravity. That one's only regret.
        does: Tastes a drip, and tells you what's upstairs.
      helpful:
        says: I've a drop of luck here, from the gutter.
        does: Splashes it on both wrists, and wades in.
  - id: first-draft
    role: wizard's first draft
    look: Sketchy, with three elbows and a note saying "hands later".
    want: To be finished, or at least gone over in ink.
    wanted: a pen that draws real things
    tie: <other> is the fair copy, and has lovely hands.
    reactions:
      hostile:
        says: Oh, look at you, with your fingers.
        does: Rubs out part of the floor.
      wary:
        says: How do knees go? Show me. Slowly.
        does: Swaps one fact for each joint that you demonstrate.
      friendly:
        says: I was in that room when it was only pencil.
        does: Shows you where the wizard went over the lines.
      helpful:
        says: I'm easily redrawn.
        does: Goes in first, smudging bravely.
  - id: demon
    role: wrongly summoned accountant
    look: Stands in a chalk circle, with a napkin still tucked in.
    want: To redraw the circle with a door, and finish dinner.
    wanted: a stick of wizard's chalk
    tie: <other> keeps asking for infinite power, and getting advice on pensions.
    reactions:
      hostile:
        says: Tremble, mortals. Apparently I have to say that.
        does: Asks to see your receipts.
      wary:
        says: Three questions. That's what they tell me. Was that one?
        does: Answers truthfully, in six-minute units.
      friendly:
        says: In my professional opinion, that room is a liability.
        does: Works out your chances on the napkin.
      helpful:
        says: I suppose the circle could be regarded as portable.
        does: Picks it up like a skirt, and runs in.
  - id: invisible
    role: half-invisible housemaid
    look: Visible from the waist down. Curtsies a great deal, to be safe.
    want: To be looked in the eye, or at least near it.
    wanted: a bag of flour
    tie: <other> has talked to the apron for years, and is fond of it.
    reactions:
      hostile:
        says: I'm making a very rude face.
        does: Does something that you only feel.
      wary:
        says: Up here. No. Left a bit. That's my ear.
        does: Answers whoever guesses where to look.
      friendly:
        says: You hear everything, if you stand behind a sofa.
        does: Acts out the danger ahead, of which you get the footwork.
      helpful:
        says: It'll never see the top half coming.
        does: Trots in, and something rolls up its sleeves.
  - id: surveyor
    role: building inspector
    look: Has measured this room nine times, and is crying a little.
    want: To find one thing in this tower that points straight down.
    wanted: an honest plumb line
    tie: <other> lives in a room that is not on the plans, or anywhere.
    reactions:
      hostile:
        says: You haven't got permission for those legs.
        does: Condemns you, and pastes up a notice.
      wary:
        says: How many corners do you make it? I get five.
        does: Talks to anyone who will hold the other end of the tape.
      friendly:
        says: The next room can't exist, so don't lean on it.
        does: Shows you the plans, which have had to be knitted.
      helpful:
        says: By the powers vested in me, this is a floor.
        does: Steps out on to it, holding up the certificate.
  - id: prince
    role: toad's former prince
    look: A crown, a wide mouth, and a tendency to squat.
    want: To be turned back. It was a far better life.
    wanted: a wand with one go left
    tie: <other> broke the spell without asking, and expects to be thanked.
    reactions:
      hostile:
        says: One more step, and I'll ooze.
        does: Swells up to no effect, and is embarrassed.
      wary:
        says: Have you anything damp? A flannel? A cellar?
        does: Talks while you drip water on the crown.
      friendly:
        says: I knew this tower from underneath. Happy days.
        does: Describes the way ahead, from a height of two inches.
      helpful:
        says: Stand back. The legs remember.
        does: Crouches, gulps, and goes an astonishing distance.
  - id: hat-stand
    role: enchanted hatstand
    look: Tall, polished, and given life to answer the door just once.
    want: To be of use again. It has been a bare few years.
    wanted: a tall, pointed hat
    tie: <other> hung a wet coat on <them> in March, and has not been back.
    reactions:
      hostile:
        says: Madam is not at home.
        does: Takes your coats, with you in them.
      wary:
        says: Whom shall I say is dripping?
        does: Will converse once something has been hung up.
      friendly:
        says: I have held the hats of many who went in there. Still do.
        does: Shows you the hats, and what happened to each.
      helpful:
        says: Allow me. I have six arms and no imagination.
        does: Topples stiffly across the worst part.
