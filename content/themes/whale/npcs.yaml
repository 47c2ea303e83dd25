npcs:
  - id: prophet
    role: runaway prophet
    look: Bleached white all over. Keeps out from under the blowhole.
    want: To stay swallowed until the gods ask someone else.
    wanted: a sick note, valid for gods
    tie: <other> has been getting the visions instead, and wants them collected.
    secret: Was to warn a city. The city has since been swallowed too, and lives upstairs.
    tags: [religion]
    reactions:
      hostile:
        says: Here they are, Lord! These are the ones you wanted!
        does: Points at you and dives under a flap of tripe.
      wary:
        says: I know how you die. I'll swap it for an excuse.
        does: Offers one word of it, on account. The word is "gurgling".
      friendly:
        says: Woe unto thee. Sorry. I mean, I'd keep left.
        does: Foams a little, and blames something eaten.
      helpful:
        says: All right! One miracle, and then we're quits!
        does: Shouts it at the roof. Something parts, grudgingly, about a yard.
  - id: native
    role: third-generation swallowee
    look: Huge pale eyes, a tripe waistcoat, never been rained on.
    want: To learn what everybody means by "outside".
    wanted: a small painting of a field
    tie: <other> promised to explain the sky, but only drew a bigger whale.
    secret: Cut a little window last year, saw a cow, and stitched it up again.
    reactions:
      hostile:
        says: Food doesn't talk. Get along to the stomach with the rest.
        does: Tickles a nerve with one toe. The whole floor heaves.
      wary:
        says: Is that dry? I've heard of dry. Tell me about it.
        does: Trades directions for a description of weather, with actions.
      friendly:
        says: We lost Grandad there. You can still see some.
        does: Sings the skipping rhyme that lists the safe places.
      helpful:
        says: Shut your eyes and hold my waistcoat. Not that bit, it's alive.
        does: Leads you through a duct known only to children.
  - id: harpooner
    role: remorseful harpooner
    look: Arms like hawsers, carrying a darning needle and miles of thread.
    want: To sew up every hole in her and say sorry.
    wanted: a very large sympathy card
    tie: <other> lives in the last hole and has just put up shelves.
    secret: Missed her every time, in truth. It was <boss> that did the damage.
    tags: [animal-harm]
    reactions:
      hostile:
        says: You wiped your feet on her. I saw you.
        does: Stitches the way ahead shut, with your sleeve in it.
      wary:
        says: She ought to have something said over her. I've no words.
        does: Bars the way until somebody makes a short speech about the deceased.
      friendly:
        says: Go soft by there. That's where I got her in sixty-two.
        does: Pats the wall, and tells you what else has given way.
      helpful:
        says: One more throw, old girl. It's for the youngsters.
        does: Licks the needle and sends a line clean across the room.
  - id: surgeon
    tags: [sewage]
    role: ship's surgeon
    look: Bloody apron, saw on a string, ear pressed to the wall.
    want: To get the patient sitting up and taking broth.
    wanted: a flask of nourishing broth
    tie: <other> thumps the heart nightly with a mallet, to keep the surgeon's hopes up.
    secret: Has prescribed ninety barrels of laxative, and hidden them just behind <prize>.
    reactions:
      hostile:
        says: There's the trouble. Foreign bodies, and walking about.
        does: Advances with a pair of tongs eight feet long.
      wary:
        says: Visiting hours are over. Did you bring her anything?
        does: Swaps medical advice for ten minutes' cheerful chat at the bedside.
      friendly:
        says: She's comfortable. You won't be. Let me show you.
        does: Chalks the road ahead on your own stomach.
      helpful:
        says: You'll feel a slight draught, madam.
        does: Saws you a private door, and holds it open.
  - id: wrecker
    role: wrecker
    look: Leads a donkey with a lantern on its head, through the guts.
    want: To lure just one more ship on to something.
    wanted: a toy boat, fully insured
    tie: <other> owns the last boat afloat in here, and is maddeningly careful.
    secret: Lured the whale ashore by mistake. <patron> saw, and has been bleeding <them> ever since.
    reactions:
      hostile:
        says: This way, my lovelies! Deep water and a warm welcome!
        does: Walks the donkey invitingly along the worst possible route.
      wary:
        says: Nobody's run aground for me in years. I don't suppose you would?
        does: Will trade directions for seeing someone walk trustingly into a wall.
      friendly:
        says: Wherever I say is safe, don't. I can't help myself.
        does: Recommends one spot warmly, while the donkey shakes its head.
      helpful:
        says: Forgive me, Mother. I'm going to show an honest light.
        does: Marks the true way, looking quite ill.
  - id: rower
    role: last of the regatta
    look: Striped blazer, one oar, beard to the knees, still pink-cheeked.
    want: To finish the race, being by now certainly in the lead.
    wanted: a chequered flag
    tie: <other> found the finishing tape and is using it as a belt.
    secret: Saw the mouth open and steered for it, thinking it a short cut.
    reactions:
      hostile:
        says: You're from the other college. I can smell the blazers.
        does: Fouls you with the oar and appeals to a skeleton.
      wary:
        says: One doesn't take money. One does miss being cheered.
        does: Gives one fact for each lap that you run alongside, shouting.
      friendly:
        says: Sticky stretch ahead. We ate Bunty just past there.
        does: Lays out the course in little bones.
      helpful:
        says: Backs straight! Breathe when I say! And, in!
        does: Bellows the stroke so firmly that your limbs obey.
