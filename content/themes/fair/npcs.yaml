npcs:
  - id: finder
    role: finder of volunteers
    look: Rosy, twinkling, a garland held behind the back. Once bounced, personally.
    want: To get the garland on a stranger by sunset. Any stranger.
    wanted: a tailor's dummy in a travelling cloak
    tie: <other> is next if no stranger turns up, and has started limping.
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
    wanted: a crystal ball that works
    tie: <other> never gets any letters, and is driving <them> to distraction.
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
    want: To ride through the fair once more, over anyone necessary.
    wanted: a pair of roller skates
    tie: <other> won the following year, and has had several accidents.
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
    want: To bandage somebody. The training was all on marrows.
    wanted: a hundred yards of bandage
    tie: <other> has a promising cough and keeps running away.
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
  - id: cake-judge
    role: cake judge
    look: Bodyguard, false name, crumbs. Has not slept at home since the sponges.
    want: To announce the result, and get out of the village alive.
    wanted: a convincing false beard
    tie: <other> came second last year, and has been standing very close.
    reactions:
      hostile:
        says: Dense. Underdone. Sinking in the middle.
        does: Pushes a skewer into you, and looks at it.
      wary:
        says: Who sent you? Was it the Victoria sponge?
        does: Makes you taste everything first, including the air.
      friendly:
        says: Never go where it looks golden. It's raw underneath.
        does: Presses the ground ahead, to see if it springs back.
      helpful:
        says: Highly Commended! Let these people through!
        does: Pins a card on you, and the crowd falls back in hatred.
  - id: lost-children
    role: minder of lost children
    look: Loudhailer, rope of toddlers. Some have been unclaimed for forty years.
    want: To get just one of them collected.
    wanted: a bag of humbugs, as bait
    tie: <other> was handed in at six, and still reports every evening.
    reactions:
      hostile:
        says: And where are YOUR grown-ups?
        does: Ties you to the rope, between a toddler and a solicitor.
      wary:
        says: Name? Age? What were you last seen wearing?
        does: Describes you through the loudhailer, unkindly, and waits.
      friendly:
        says: They mostly wander off just there. Then there's a little whistle.
        does: Shows you on a map, drawn in crayon by a witness.
      helpful:
        says: Hold hands, everybody! We're making a bridge!
        does: Swings forty lost children across, in a chain.
  - id: hobby-horse
    role: hobby horse
    look: A black skirt, a snapping wooden head. Nobody knows who's inside.
    want: To get out. The fastening went in grandfather's day.
    wanted: a pair of sheep shears
    tie: <other> has been leaving out oats, and it's too late to say.
    reactions:
      hostile:
        says: Clack. Clack clack. That was a threat.
        does: Chases you towards the edge, for luck.
      wary:
        says: I'm not supposed to talk. Is it still Whitsun?
        does: Circles you, and eats somebody's hat.
      friendly:
        says: I only see feet. I know every bad bit by the feet.
        does: Stamps once for safe and twice for fatal.
      helpful:
        says: Get under the skirt. Nobody ever stops the horse.
        does: Capers you through, six-legged, to applause.
  - id: puppeteer
    role: puppet-show professor
    look: Wears a striped booth. Lets the crocodile do the talking.
    want: To finish the show. The crocodile won't go on without them.
    wanted: a long string of sausages
    tie: <other> shouted "Behind you" once, and there really was something.
    reactions:
      hostile:
        says: That's the way to do it!
        does: Hits you with a small stick, eleven times, very fast.
      wary:
        says: The crocodile wants to know if you're police.
        does: Has a whispered argument with one hand.
      friendly:
        says: I'd keep left. The crocodile says right, but he would.
        does: Acts out your route, with a baby thrown at the bad part.
      helpful:
        says: Oh no it isn't a sheer drop!
        does: Keeps this up until the drop loses confidence.
  - id: tea-lady
    role: keeper of the tea tent
    look: Two teapots, forearms like hams. The tent went over on Monday.
    want: To get the cups back. People will take them over the edge.
    wanted: a long-handled butterfly net
    tie: <other> has had a saucer since last year, and knows it.
    reactions:
      hostile:
        says: We're closed. We're open, but we're closed to you.
        does: Pours, from a height, just where you meant to put your hand.
      wary:
        says: There's a deposit on the cup. In your case, in advance.
        does: Looks at your boots, then at the cliff, and doubles it.
      friendly:
        says: I never get cups back from that side, dear.
        does: Reads your route in the leaves, and tuts at one bit.
      helpful:
        says: Get that down you. You could stand a spoon in it.
        does: Pours a tea so strong that you can stand on it.
  - id: bandmaster
    role: bandmaster
    look: Braid, baton, no band. They marched straight on at the corner.
    want: To get the band back. They're still playing, down there.
    wanted: a big horseshoe magnet
    tie: <other> was meant to shout "Left wheel", and had a toffee in.
    reactions:
      hostile:
        says: By the centre, towards the edge, quick march!
        does: Beats time so firmly that your legs obey.
      wary:
        says: Can any of you play anything? Can you carry anything?
        does: Hands you a triangle, and listens, eyes shut.
      friendly:
        says: Hear the tuba? That's a ledge. The cornets found nothing.
        does: Maps the drop for you, by instrument.
      helpful:
        says: On my beat, and not before. And, jump!
        does: Conducts you across, bringing in each leg.
  - id: worm-charmer
    role: champion worm charmer
    look: Garden fork, soft voice, something always moving in the top pocket.
    want: To call up the big one, just once, and say hello.
    wanted: a large tuning fork
    tie: <other> keeps hens, and has been asked not to bring them.
    reactions:
      hostile:
        says: You're standing on Gerald.
        does: Twangs the fork, and the ground under you starts to wriggle.
      wary:
        says: You've a heavy tread. Do you fish?
        does: Holds a worm up to your face, and asks its opinion.
      friendly:
        says: They say it's hollow past the thistle. They'd know.
        does: Lies with an ear to the turf, passing on the gossip.
      helpful:
        says: Come on, my beauties. Link up.
        does: Plays softly until there is a rope, of a kind.
  - id: stilt-walker
    role: stranded stilt walker
    look: A voice from above. The stilts are standing on the beach.
    want: To get down. It's been three fairs now.
    wanted: a rope ladder
    tie: <other> tosses a sandwich up daily, and has a weak arm.
    reactions:
      hostile:
        says: I can see your bald patch. I can see all your futures.
        does: Plants one stilt exactly where you were going.
      wary:
        says: What? You'll have to shout. Is it about the ladder?
        does: Lowers a little basket, and waits for something nice.
      friendly:
        says: From up here it's obvious. Oh, not that way. Oh dear.
        does: Calls directions, a moment after you need them.
      helpful:
        says: Grab a leg! I'm going to take a step!
        does: Carries you forty feet, in one go.
  - id: raffle-seller
    role: raffle-ticket seller
    tags: [gambling]
    look: Wound in pink tickets. Appears wherever you have just turned from.
    want: To have something to give as first prize. It's been drawn.
    wanted: a hamper, mostly straw
    tie: <other> holds the winning ticket, and keeps coming to the tent.
    reactions:
      hostile:
        says: I'll put you down for a strip. I'll put you right down.
        does: Blocks the only foothold, making change very slowly.
      wary:
        says: It's for the cliff fund. We're hoping to get a new one.
        does: Stands there, tearing along the dots, until somebody gives in.
      friendly:
        says: I don't sell past that post. They're never there for the draw.
        does: Shows you the stubs, and where each was last seen.
      helpful:
        says: Take the end. They're perforated, so don't jerk.
        does: Pays out a whole roll of tickets, with you on it.
