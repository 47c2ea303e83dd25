npcs:
  - id: prophet
    role: runaway prophet
    look: Bleached white all over. Keeps out from under the blowhole.
    want: To stay swallowed until the gods ask someone else.
    wanted: a sick note, signed and undated
    tie: <other> has been getting the visions instead, and wants them collected.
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
        does: Shouts it at the roof, and rolls up both sleeves.
  - id: native
    role: third-generation swallowee
    look: Huge pale eyes, a tripe waistcoat. Saw a cow once, and screamed.
    want: To see one of these "umbrellas", and be told what it's for.
    wanted: a big black umbrella
    tie: <other> promised to explain the sky, but only drew a bigger whale.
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
        does: Tries you down a duct known only to children.
  - id: harpooner
    role: remorseful harpooner
    look: Arms like hawsers. Pats the walls, and whispers "Sorry".
    want: To sew up every hole in her and say sorry.
    wanted: a sail needle and stout twine
    tie: <other> lives in the last hole and has just put up shelves.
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
        does: Starts sawing you a private door, humming.
  - id: wrecker
    role: wrecker
    look: Leads a donkey with a lantern on its head, through the guts.
    want: To lure just one more ship, which takes a better light.
    wanted: a ship's lantern, very bright
    tie: <other> owns the last boat afloat in here, and is maddeningly careful.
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
    want: To finish the race, which takes the other oar.
    wanted: a racing oar
    tie: <other> found the finishing tape and is using it as a belt.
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
  - id: dentist
    role: tooth inspector
    look: Roped for climbing, with a mirror the size of a door.
    want: To finish one filling, begun nine years ago.
    wanted: a bucket of quick cement
    tie: <other> lives in the cavity, and has been served notice.
    reactions:
      hostile:
        says: Somebody hasn't been flossing. You're what gets stuck.
        does: Comes at you with a toothpick like a lance.
      wary:
        says: Open wide. Wider. Now, who are you and what's your business?
        does: Asks every question with both hands in your mouth.
      friendly:
        says: This next part may be a little uncomfortable.
        does: Shows you the danger on a chart of the gums.
      helpful:
        says: Hold my rope, and raise a hand if it hurts.
        does: Abseils in, ignoring all raised hands.
  - id: keeper
    role: blowhole sweep
    look: Perfectly cylindrical, and shiny at the shoulders.
    want: To clear the flue without being fired out of it again.
    wanted: a long, bendy brush
    tie: <other> keeps lighting kippers under the flue, and denies it.
    reactions:
      hostile:
        says: You're a blockage. I know a blockage when I see one.
        does: Rams you smartly with the top of the head.
      wary:
        says: Was that a sniff? Did she just sniff?
        does: Talks only while somebody holds both ankles.
      friendly:
        says: I've seen the whole county from above. Eleven times.
        does: Draws the way ahead as it looks while somersaulting.
      helpful:
        says: Arms in, chin down, think thin.
        does: Goes first, with a noise like a cork.
  - id: agent
    role: house agent
    look: Smart suit, digested to the elbows. Smiles with enormous effort.
    want: To measure the second stomach, and call it a ballroom.
    wanted: a fifty-foot tape measure
    tie: <other> bought a sea view, and has it twice daily, indoors.
    reactions:
      hostile:
        says: I'm afraid that viewing is by appointment.
        does: Hammers a SOLD board into the floor, through your coat.
      wary:
        says: That isn't a smell. That's character.
        does: Answers questions only if you admire the ceilings.
      friendly:
        says: Between ourselves, "deceptively spacious" means there's no floor.
        does: Translates the brochure for the next few rooms.
      helpful:
        says: Let me show you through. Mind the original features.
        does: Walks backwards into the danger, pointing out cupboards.
  - id: angler
    role: patient angler
    look: Still holding the rod. The line runs out between her teeth.
    want: To weigh the catch. It must be a club record.
    wanted: a spring balance, with hook
    tie: <other> says that it doesn't count if you're inside it.
    reactions:
      hostile:
        says: Quiet! You'll frighten it off.
        does: Flicks a handful of old bait down your neck.
      wary:
        says: I've got her just where I want her.
        does: Talks only to those who ask how big it was.
      friendly:
        says: She's tiring. Sit down, have a sandwich.
        does: Describes the danger ahead, with arms stretched much too wide.
      helpful:
        says: Hold still. I can land anything.
        does: Hooks your belt, and starts playing you across.
  - id: customs
    role: customs officer
    look: A peaked cap, and a barrier pole across nothing much.
    want: To stamp all that she swallowed. None of it was declared.
    wanted: an official rubber stamp
    tie: <other> came in with a shoal of herring, and is listed as one.
    reactions:
      hostile:
        says: Did you pack this stomach yourself?
        does: Unrolls all your socks, and confiscates the left ones.
      wary:
        says: 'Purpose of visit: business, pleasure or nutrition?'
        does: Lets you talk once you have ticked a box.
      friendly:
        says: Most visitors leave by the rear. I shouldn't.
        does: Chalks a cross on you, and murmurs what to avoid.
      helpful:
        says: Diplomatic baggage! Stand aside, there!
        does: Marches ahead, blowing a whistle at the scenery.
  - id: puppet
    role: puppet maker
    look: Sawdust in the eyebrows. Has carved several sons out of driftwood.
    want: To carve one son who stays, which takes a decent knife.
    wanted: a good whittling knife
    tie: <other> is using the second son as a hatstand.
    reactions:
      hostile:
        says: You're no child of mine. Look at that grain.
        does: Starts sanding you, without asking.
      wary:
        says: Tell me something. I'm watching your nose.
        does: Measures it before and after every answer.
      friendly:
        says: Have you eaten? You never write.
        does: Tucks in your scarf, and says where not to play.
      helpful:
        says: Go limp, and let your old parent do the work.
        does: Ties strings to your wrists, and climbs above you.
  - id: band
    role: ship's last bandsman
    look: Evening dress, wet to the bow tie. Has not stopped playing.
    want: To reach the last page, and be allowed to stop.
    wanted: a conductor's baton
    tie: <other> keeps clapping between movements, so it all starts again.
    reactions:
      hostile:
        says: This next one is for people who are about to sink.
        does: Follows you closely, playing something slow.
      wary:
        says: Any requests? It has to be this one.
        does: Answers only during the rests, two words at a time.
      friendly:
        says: When I go into the minor key, duck.
        does: Plays the way ahead, with a nasty bit in the middle.
      helpful:
        says: Follow the beat, and nobody panic.
        does: Wades in first, at a brisk waltz.
  - id: parasite
    role: whale's oldest passenger
    look: Barnacled down one side, with a rug and a season ticket.
    want: To ring for the steward. The service has been dreadful.
    wanted: a brass handbell
    tie: <other> has taken the seat by the window, which is a wound.
    reactions:
      hostile:
        says: That is my seat, that is my rib, and you're standing.
        does: Reports you to a passing crab.
      wary:
        says: We've been stopped a whole year. Has there been an announcement?
        does: Talks to anyone who will invent a reason for the delay.
      friendly:
        says: Avoid the dining car. It digests you.
        does: Marks your route in an old timetable.
      helpful:
        says: I always change here. Keep up.
        does: Sets off at speed, using both elbows.
  - id: naturalist
    role: contrary naturalist
    look: Spectacles, butterfly net, and a notebook full of crossings-out.
    want: To find one gill, and prove that the whale is a fish.
    wanted: a large magnifying glass
    tie: <other> keeps mentioning the milk, and is no longer spoken to.
    reactions:
      hostile:
        says: A new kind of parasite! Five of everything, and so ugly.
        does: Tries to get your head into a jar.
      wary:
        says: What would you say we're standing in? Think carefully.
        does: Answers freely, once you have all said "fish".
      friendly:
        says: The next chamber is impossible, so do take care.
        does: Lends you a diagram, with the facts rubbed out.
      helpful:
        says: In theory, this is perfectly safe.
        does: Strides in to demonstrate, taking notes.
