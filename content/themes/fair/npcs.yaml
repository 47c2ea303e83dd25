npcs:
  - id: finder
    role: finder of volunteers
    look: Rosy, twinkling, with a garland held behind the back.
    want: To get the garland on a stranger by sunset. Any stranger.
    wanted: a tailor's dummy in a travelling cloak
    tie: <other> wears it otherwise, and has started limping to seem unsuitable.
    secret: Was the volunteer once, bounced, and has never been told it didn't count.
    reactions:
      hostile:
        says: Was that a hand going up? I think it was!
        does: Tickles you under the arm at the very worst moment.
      wary:
        says: I could overlook you, poppet. Just name me a friend.
        does: Twirls the garland on one finger, closer and closer.
      friendly:
        says: Not that way, my duck. We don't want you bruised.
        does: Steers you round the danger like a basket of eggs.
      helpful:
        says: Oh, you're far too stringy. Run along, I'll say I missed.
        does: Marches ahead shouting that you're spoken for.
  - id: grower
    role: champion onion grower
    look: Has slept beside an onion since March. Weeps without noticing.
    want: To get the onion to the show tent unbruised.
    wanted: a goose-down cushion, onion-sized
    tie: <other> has been seen buying slugs, and owns no garden.
    secret: The onion has started talking, and says <boss> is its father.
    reactions:
      hostile:
        says: You looked at her. You looked at her and thought of gravy.
        does: Lifts one layer of the onion and wafts it at your eyes.
      wary:
        says: She likes to be sung to. Don't you, precious?
        does: Consults the onion, and will talk after one lullaby.
      friendly:
        says: I wouldn't take a shallot through there, and I hate shallots.
        does: Covers the onion's ears and tells you why.
      helpful:
        says: She's taken to you! Hop in, and support her neck.
        does: Wheels you along in a barrow lined with eiderdowns.
  - id: fortune-teller
    role: fortune teller
    look: The postmaster, obviously, in a curtain. Smells of steamed envelopes.
    want: To see one thing coming without reading it in the post.
    wanted: a crystal ball that actually works
    tie: <other> never gets any letters, and is driving <them> to distraction.
    secret: Has been answering <patron> for years as a rich aunt, and is in too deep.
    reactions:
      hostile:
        says: I see a short journey. Very short. Mainly vertical.
        does: Rolls the crystal ball under your feet to make sure.
      wary:
        says: The mists are thick, dear. A bit of gossip might shift them.
        does: Puts the kettle on, and trades news for news.
      friendly:
        says: The spirits say beware, and that your cousin's had the baby.
        does: Reads out a complaint about the next attraction, from inside one sleeve.
      helpful:
        says: I see you living! Well, there's a first time for everything.
        does: Marks you FRAGILE and THIS WAY UP, and it works.
  - id: edge-warden
    role: mover of the safety rope
    look: Walks backwards, always. Mallet, pegs, no heels on either boot.
    want: To finish one cup of tea before the edge moves.
    wanted: a flask of tea, with a lid
    tie: <other> keeps starting the clog dancing, and it costs a yard a time.
    secret: Has been moving the rope the wrong way outside certain people's houses.
    reactions:
      hostile:
        says: You're perfectly safe your side of the rope.
        does: Steps over the rope, moves it, and stamps once.
      wary:
        says: I know which bits are going next. Hold this rope a while.
        does: Stands on the only sound turf until somebody takes a shift.
      friendly:
        says: See the daisies leaning inland? They know.
        does: Listens to the ground and gives you a time, to the minute.
      helpful:
        says: Have the rope. It's never stopped anybody anyhow.
        does: Pegs you firmly to the landscape and lets the tea go cold.
  - id: monarch
    role: retired harvest monarch
    look: Sixty, in the sash and tiny crown won at nine.
    want: To ride the float once more, over anyone necessary.
    wanted: the key to the float's barn
    tie: <other> has the float in a barn and keeps hens in it.
    secret: Every successor has had an accident. Knows the way to <prize> from arranging one.
    reactions:
      hostile:
        says: What pretty hair. The last one had pretty hair.
        does: Waves graciously, from the wrist, into your windpipe.
      wary:
        says: One used to be cheered. One was cheered by name.
        does: Holds a curtsey, knees cracking, until there is applause.
      friendly:
        says: Poor little Daphne slipped just there. I happened to be passing.
        does: Shows you exactly which bit has been loosened.
      helpful:
        says: You remembered my year! Make way for my attendants!
        does: Tows you through on the sash, scattering very old petals.
  - id: first-aider
    role: first-aid volunteer
    look: Spotless apron, shining eyes, a saw still in its wrapping.
    want: To treat anything that hasn't already been taken by the tide.
    wanted: a marrow with a nasty graze
    tie: <other> has a promising cough and keeps running away.
    secret: Trained entirely on marrows, and expects people to have seeds.
    reactions:
      hostile:
        says: Don't try to move! There, now you can't.
        does: Splints your legs together, in advance.
      wary:
        says: I'll tell you, if I can just have a go at your arm.
        does: Unrolls a bandage, and looks at you like a puppy.
      friendly:
        says: It's generally the left leg, through there. Lead with the other!
        does: Acts out the usual accident with a bandaged doll.
      helpful:
        says: Prevention's cheating, really, but I like you.
        does: Winds you in so much lint that you bounce and float.
