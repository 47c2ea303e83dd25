npcs:
  - id: oldest-apprentice
    role: junior apprentice
    look: Eighty years old, in a child's robe, stirring an empty pot.
    want: To be told it is all right to stop stirring.
    wanted: a note reading "That will do"
    tie: <other> can do the wizard's voice perfectly, but thinks it would be cruel.
    secret: Stopped once, for a sneeze. That was the day the tower began to lean.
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
    want: To reach the day <they> took this job, and decline.
    wanted: a letter of resignation, backdated
    tie: <other> is going to recommend <them> for it, and could be talked round.
    secret: Has already seen you meet <boss>, and has kept one of your shoes.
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
        does: Points out the handrail that will have been fitted for you.

  - id: control-group
    role: control group
    look: Entirely ordinary. Wears a label reading "B".
    want: To have something, anything, done to <them>.
    wanted: a potion marked "Side effects only"
    tie: <other> got the real potion, and will not say what it was like.
    secret: Is immune to all magic, and has put it down to being unpopular.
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
    secret: Has hands that fit <prize>, and dreams nightly of where it lies.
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
    want: To find the sentence that <they> fell off.
    wanted: a page with a lonely asterisk
    tie: <other> has been using that very page as an insole.
    secret: Contains the sole exception to everything <boss> believes.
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
    secret: Has watched <patron> from above for weeks, and knows about the wig and the second key.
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
        does: Waltzes you over the worst of it, one at a time.
