npcs:
  - id: piano-mover
    role: piano mover
    look: Bent double under one end of a piano. The other end drags.
    want: To put it down. The other mover only popped out.
    wanted: a set of four castors
    tie: <other> has exactly the right shoulders and keeps avoiding eye contact.
    secret: The piano is for <boss>, who stops everything to sing along.
    reactions:
      hostile:
        says: Hold this a second.
        does: Transfers the full weight to you and goes for lunch.
      wary:
        says: To me. To me. No, what's in it for me?
        does: Will unwedge the piano from the doorway for anyone who takes a corner.
      friendly:
        says: Next bit's tighter than it looks. We lost the low notes there.
        does: Shows you the route, recorded in scratches on the lid.
      helpful:
        says: You're only a wardrobe with opinions. Tuck your elbows in.
        does: Wraps you in blankets and walks you across, corner by corner.
  - id: sociable-hermit
    role: sociable hermit
    look: Matted hair, sackcloth, a bowl of nibbles held out hopefully.
    want: To get a really good crowd in for the solitude's tenth anniversary.
    wanted: a guest book, already signed by hundreds
    tie: <other> has not answered the invitation, and the others are waiting to hear.
    secret: Has been alone for a total of nine days, none of them consecutive.
    reactions:
      hostile:
        says: Leaving? Already? But we haven't done charades.
        does: Hides your coats.
      wary:
        says: Oh, you shouldn't have! You didn't? Most guests do.
        does: Will talk, once one of you has mingled properly.
      friendly:
        says: I renounced the world, so you didn't hear this from me.
        does: Gossips for ten minutes without visibly inhaling.
      helpful:
        says: You must meet the ledge. You'll adore each other.
        does: Steers you round the room by the elbow, introducing every foothold.
  - id: lost-tourist
    role: lost tourist
    look: Sun hat, peeling nose, a guidebook to somewhere else entirely.
    want: To see the famous flower clock before the coach leaves.
    wanted: a wristwatch with a daisy in it
    tie: <other> gave directions as a joke and now feels too guilty to speak.
    secret: Has sketched <prize>, and the way to it, believing it a bandstand.
    reactions:
      hostile:
        says: Back a bit. Bit more. I want the drop in.
        does: Frames you with finger and thumb, waving you towards the edge.
      wary:
        says: I TELL YOU THING. YOU DRAW ME BY ROCK. DO YOU UNDERSTAND?
        does: Poses, and withholds the guidebook until the likeness is flattering.
      friendly:
        says: We did that room on Tuesday. Wouldn't bother. Very screamy.
        does: Makes you look at all thirty sketches.
      helpful:
        says: You people have so little, and yet you're so damp.
        does: Presses a phrase book, a sandwich and an inflatable pillow on you.
  - id: retired-chosen-one
    role: retired chosen one
    look: Cardigan, reading glasses, a birthmark that still glows near evil.
    want: To get through one afternoon without fulfilling anything.
    wanted: a Do Not Disturb sign, in runes
    tie: <other> has found a second page of the prophecy.
    secret: Killed the wrong Dark Lord. The right one is <boss>, and sends a card yearly.
    reactions:
      hostile:
        says: I had plucky companions once. I buried them in height order.
        does: Tells each of you which one you remind <them> of.
      wary:
        says: Saved the world, you know. Nobody's been round about the gutters.
        does: Offers one hint per odd job, and has a list.
      friendly:
        says: When the music goes quiet, duck. You'll start hearing it soon.
        does: Points out the danger with a legendary sword, used for weeding.
      helpful:
        says: Stand close. I can't die until a Thursday with two moons.
        does: Walks ahead while falling masonry swerves.
  - id: rival-adventurer
    role: rival adventurer
    look: Like one of you, but taller, with everything matching.
    want: To be found in the last room, first, leaning on something.
    wanted: a portable doorpost
    tie: <other> saw the crying on the first staircase and could tell people.
    secret: Was hired by <patron> too, at double your fee, as the real attempt.
    reactions:
      hostile:
        says: Oh, they sent a second party! Are you the catering?
        does: Crosses beautifully, then takes the rope along.
      wary:
        says: I take on the odd student. Say I'm your inspiration. Louder.
        does: Swaps advice for a signed testimonial.
      friendly:
        says: Even I found the next one mildly interesting.
        does: Gives a full account, hiding a badly shaking hand.
      helpful:
        says: Please. I don't know how I've been doing any of it.
        does: Gives you the good grapnel and asks if you have vacancies.
  - id: former-frog
    tags: [romance]
    role: former frog
    look: Fine clothes, wide mouth, sits with knees above the ears.
    want: To be changed back before the spawning season ends.
    wanted: a kiss, returned in its envelope
    tie: <other> did the kissing, for a dare, and knows how to undo it.
    secret: Has four thousand children down here and cannot bear to be seen like this.
    reactions:
      hostile:
        says: Your sort put me in a jar once. With one leaf.
        does: Inflates <their> throat and shoves you off your spot.
      wary:
        says: They gave me a kingdom. I can't eat a kingdom.
        does: Will answer one question per bluebottle.
      friendly:
        says: I grew up in that. Don't put your face in it.
        does: Explains what lies ahead, pausing to blink one eye at a time.
      helpful:
        says: It's all in the thighs. Climb on.
        does: Takes you piggyback and leaps, remembering halfway about the human legs.
  - id: door-to-door-door-seller
    role: door-to-door door seller
    look: Carries six doors. Knocks on the front one before speaking.
    want: To find one opening that hasn't already got a door.
    wanted: an empty door frame
    tie: <other> has taken a door on approval and is hiding behind it.
    secret: One of the samples opens directly behind <boss>. It is the ugly one.
    reactions:
      hostile:
        says: Let me demonstrate the lock.
        does: Sets a door in your way, bolts it, and swallows the key.
      wary:
        says: Sit through the demonstration, and then we'll talk about your thing.
        does: Puts a foot in <their> own door so you can't shut it.
      friendly:
        says: I fitted the next one. Ask yourself why it's scratched inside.
        does: Passes you a warning through the letterbox.
      helpful:
        says: Floats, bridges, stops a spear. People only ever think of opening them.
        does: Lays the oak display model down where you need it most.
  - id: unlicensed-dentist
    role: unlicensed dentist
    look: Leather apron, huge forearms, a smile assembled from several sources.
    want: To retire inside one really enormous tooth.
    wanted: a giant's molar, with planning permission
    tie: <other> has a swollen cheek and insists it is a sweet.
    secret: Left a tiny bell in a molar belonging to <boss>. Listen for it.
    reactions:
      hostile:
        says: This won't hurt. I'm speaking for myself.
        does: Ties your front tooth to something and kicks it over the edge.
      wary:
        says: You ask one, I look at one. Open.
        does: Answers questions only while both hands are in your mouth.
      friendly:
        says: I see a lot of jaws from that room. Just the jaws.
        does: Asks if you have questions, with both hands in your mouth.
      helpful:
        says: Big breath of this. Now, aren't heights funny?
        does: Shares the gas until you are light enough to bob.
  - id: jilted-newlywed
    role: jilted newlywed
    look: Wedding clothes gone grey, the top tier of a cake.
    want: To hear a good reason. Any reason. It can involve bears.
    wanted: a note of apology, mauled by bears
    tie: <other> was trusted with the note of explanation and never delivered it.
    secret: Went on the wrong day. Worked it out years ago.
    tags: [romance]
    reactions:
      hostile:
        says: Go on, then. Walk away. You've all got the legs for it.
        does: Throws rice under your feet, overarm.
      wary:
        says: You may ask me after the first dance. I paid for the band.
        does: Holds out both arms. The band is long dead.
      friendly:
        says: I know when a thing's about to let you down.
        does: Points the cake knife at the weakest part of the floor.
      helpful:
        says: Something here is going to get tied properly.
        does: Knots thirty feet of bunting round your waist and says "I do."
  - id: rear-half-of-a-stage-horse
    role: rear half of a stage horse
    look: Dappled trousers, a tail, a permanent right-angled stoop.
    want: To find the front half and finish the run.
    wanted: a horse's head, papier-mâché
    tie: <other> has been seen with a large, familiar head in a bag.
    secret: Has been offered the front of a cow and is tempted.
    reactions:
      hostile:
        says: Never come up behind me.
        does: Kicks with both feet, to the sound of coconuts.
      wary:
        says: I don't talk to the public. I talk to the front.
        does: Will confide in anyone who bends over and does a lap.
      friendly:
        says: I only ever see floors, love, and that's a bad one.
        does: Stamps out the number of steps before it gives.
      helpful:
        says: You be the front. I've never once dropped a front.
        does: Grips your belt and matches you step for step.
  - id: bogus-oracle
    role: bogus oracle
    look: Blindfold with eyeholes, robes, a smoking pot of kippers.
    want: To get one prediction wrong. They have started coming true.
    wanted: a crystal ball with a reliable fault
    tie: <other> was promised a horrible Wednesday and is demanding it be withdrawn.
    secret: Made up a fatal weakness for <boss>, who now has it. It's rhubarb.
    reactions:
      hostile:
        says: I see you tripping over. Oh dear, I've said it now.
        does: Watches your bootlaces come undone by themselves.
      wary:
        says: I foresee that you will do me a small favour. Please don't.
        does: Offers a true answer to whoever bones tomorrow's kippers.
      friendly:
        says: The spirits say beware. Also, I went and looked.
        does: Rolls <their> eyes back and reads it off a cuff.
      helpful:
        says: You will all be, I don't know, absolutely fine.
        does: Gets a nosebleed as the universe rearranges itself.
  - id: someones-imaginary-friend
    role: imaginary friend
    look: Seven feet tall, purple, coloured in over the lines.
    want: To be thought of again, even briefly, during a dull meeting.
    wanted: a crayon drawing, kept all these years
    tie: <other> made <them> up at the age of five and denies everything.
    secret: Belonged to <boss> for one summer and remembers the thing under the bed.
    reactions:
      hostile:
        says: I always got the blame. Your turn.
        does: Breaks something important and becomes invisible to adults.
      wary:
        says: Swapsies. You tell a secret, I tell a secret. No backsies.
        does: Extends the littlest of seven crayon fingers.
      friendly:
        says: There's a bad place through there. I'm not pretending.
        does: Draws it, with you in it, and crosses for eyes.
      helpful:
        says: Let's say there's a bridge. Go on. Let's just say.
        does: Believes so hard that <their> feet rub out.
  - id: goose-drover
    role: goose drover
    look: Long stick, no geese, bites up to the shoulder.
    want: To account for three hundred geese by market day.
    wanted: a receipt for three hundred geese
    tie: <other> has a suspiciously plump new quilt.
    secret: The geese aren't lost. They are following, one room behind, in silence.
    reactions:
      hostile:
        says: Hup! Hup! Get along, you fat beauties.
        does: Herds you briskly towards the worst part of the room.
      wary:
        says: Trust got me these scars. You go round that corner first.
        does: Talks once you have checked it for geese.
      friendly:
        says: They wouldn't go in there, and they once went for a dragon.
        does: Lowers <their> voice and checks behind <them>.
      helpful:
        says: Form a V. Weakest at the back. That's you, flower.
        does: Takes the front and honks encouragement all the way over.
  - id: half-petrified-bystander
    role: half-petrified bystander
    look: Marble down the left side. Only glanced, out of one eye.
    want: To get the pigeon off.
    wanted: a stuffed hawk on a stick
    tie: <other> keeps feeding the pigeon.
    secret: The stone half is much admired, and <they> <is|are> thinking of having the rest done.
    reactions:
      hostile:
        says: Half of me wants to help. Guess which.
        does: Rests the marble foot on yours.
      wary:
        says: I might know something. Turn me to face the other wall.
        does: Weighs half a ton, all on one side.
      friendly:
        says: If something says "Psst" down here, don't be curious.
        does: Turns in a slow, grinding circle to point out the danger.
      helpful:
        says: Tie it to the left arm. The left! The left!
        does: Stands as your anchor, the soft half whimpering.
  - id: apprentice-reaper
    role: apprentice reaper
    look: Borrowed black robe, sleeves rolled up, a pair of garden shears.
    want: To collect one soul unsupervised.
    wanted: a very, very old mayfly
    tie: <other> was due last spring and keeps asking for five more minutes.
    secret: Dropped the hourglass belonging to <boss> and topped it up with sugar.
    reactions:
      hostile:
        says: Don't mind me. Just do whatever you were about to.
        does: Stands very close, shears open, breathing through the mouth.
      wary:
        says: I'll tell you if I can practise on you. Just the speech.
        does: Gets out some cards, and asks you to lie down.
      friendly:
        says: I've been told to wait by the next room with six bags.
        does: Shows you the spot, circled on the back of <their> hand.
      helpful:
        says: Not you. I've learned your names. They said not to.
        does: Lays your hourglass on its side and stands in front of it.
  - id: travelling-mattress-tester
    role: travelling mattress tester
    look: Pyjamas, crash helmet, a mattress strapped on front and back.
    want: To find the pea. It is in there somewhere.
    wanted: a pea, slightly flattened
    tie: <other> put the pea there, to settle a question about the succession.
    secret: Is the rightful monarch, and would rather be black and blue.
    reactions:
      hostile:
        says: I haven't slept since harvest, and you have a loud face.
        does: Bounces you backwards with a single step.
      wary:
        says: Run at me, then fill in the questionnaire. Then we'll see.
        does: Trades one answer for each mark out of ten.
      friendly:
        says: I've landed on everything down here. That one's extra firm.
        does: Rates the drops ahead by which teeth they cost.
      helpful:
        says: Aim for the label.
        does: Jumps first and lies at the bottom with arms spread.
  - id: smitten-poet
    role: smitten poet
    look: Ink on the lips, shirt open to the weather, a cough.
    want: To finish one ode. Nothing rhymes with the beloved.
    wanted: a rhyming dictionary's missing last page
    tie: <other> is the beloved, and could end all this by using a nickname.
    secret: Sent the first draft to <boss> by mistake. It is carried everywhere and reread.
    tags: [romance]
    reactions:
      hostile:
        says: Your deaths will give the middle section some lift.
        does: Follows you across, loudly trying rhymes for "splat".
      wary:
        says: I'll tell you everything, directly after canto forty.
        does: Swaps facts for listening, at a very poor rate.
      friendly:
        says: Beware, beware the something stair, tum-tum, and also there.
        does: Delivers an accurate warning in a dreadful sonnet.
      helpful:
        says: Take the early work. At last it will support someone.
        does: Stacks nine hundred unsold copies into steps.
  - id: echo
    role: echo
    look: A small grey person crouched behind a rock, with throat lozenges.
    want: To start a conversation, just once.
    wanted: a card of opening remarks
    tie: <other> shouted something unrepeatable last week, and the backlog is building.
    secret: Knows the password <boss> uses, having had to say it three times nightly.
    reactions:
      hostile:
        says: Help, help, ooh, I'm falling. That's you, that is.
        does: Repeats everyone's directions with left and right swapped.
      wary:
        says: What's in it for me? For me. For me.
        does: Repeats something useful, if first given something nice to say.
      friendly:
        says: The last lot said, "It's only ankle deep." Then I did bubbles.
        does: Performs the previous party's final minute, with all the voices.
      helpful:
        says: You can do it. I know you didn't say that.
        does: Turns every scream into a useful estimate of the depth.
  - id: off-season-bogeyman
    role: off-season bogeyman
    look: Very long fingers, fluff in the hair, flat from lying under beds.
    want: To frighten one adult as much as money does.
    wanted: a brown envelope marked FINAL DEMAND
    tie: <other> used to scream beautifully and now doesn't even recognise <them>.
    secret: Cannot sleep unless there is a person overhead, snoring.
    reactions:
      hostile:
        says: Look how you've grown. Same ankles, though.
        does: Slides under whatever you are standing on.
      wary:
        says: Scream, and I'll tell you. Properly. I can tell when it's pity.
        does: Gets behind a rock and asks you to come in again.
      friendly:
        says: I don't go in there. Not without a night light.
        does: Describes the next room in the voice you heard when you were six.
      helpful:
        says: I've had hold of that foot all your life. I shan't drop you.
        does: Reaches out of the dark and takes your ankle, tenderly.
  - id: last-of-a-marching-band
    role: last of a marching band
    look: Plumed hat, bass drum, still marking time.
    want: To be told to halt.
    wanted: the bandmaster's whistle
    tie: <other> picked up the bandleader's baton and is using it as a backscratcher.
    secret: Saw the edge coming. Had a solo next, and kept quiet.
    reactions:
      hostile:
        says: Pick those feet up! We never slowed down for a hole!
        does: Beats a tempo your legs cannot help obeying.
      wary:
        says: Name this tune and I'll talk. I only know the drum part.
        does: Plays eight bars of what could be anything.
      friendly:
        says: We lost the trombones just through there. Lovely long note.
        does: Lowers the plume and marks the spot with a drumstick.
      helpful:
        says: It's hollow, it bounces, and I'm sick of it.
        does: Unbuckles the drum for you and stands straight, weeping.
  - id: literal-cartographer
    role: literal cartographer
    look: Ink-stained, squinting, dragging a map the size of the room.
    want: To get it folded up again. It has been nine years.
    wanted: the instructions for refolding a map
    tie: <other> is living on a corner of the map and refuses to be folded.
    secret: Invented one room to catch copycats. People have started coming back from it.
    reactions:
      hostile:
        says: You're not on here, so you can't be in my way.
        does: Spreads a drawing of a floor over the hole.
      wary:
        says: You can have a look if you help me with the corners.
        does: Hands you one, and walks off for twenty minutes.
      friendly:
        says: I don't draw the little skulls for decoration. That one's Martin.
        does: Tears off the relevant corner for you.
      helpful:
        says: That gap has always spoiled the composition.
        does: Rubs it out and redraws it narrower. The walls groan.
  - id: escapologist
    role: escapologist
    look: Chained in a sack, head out, upside down, cheerful.
    want: To get out unaided. It has been six years.
    wanted: a hairpin, dropped as if by accident
    tie: <other> has the key and is running out of ways to drop it nearby.
    secret: Got free in the first minute, saw the audience had gone, and climbed back in.
    tags: [confinement]
    reactions:
      hostile:
        says: May I have a volunteer? Splendid.
        does: Handcuffs two of you together, using only <their> teeth.
      wary:
        says: Scratch my nose and I'll talk. That doesn't count as help.
        does: Swings slowly past, nose first.
      friendly:
        says: I've had leisure to study that ceiling. Or floor. Avoid it.
        does: Indicates the danger by swinging at it.
      helpful:
        says: Oh, for heaven's sake. Not like that. Here.
        does: Steps out, lends you the chains, and steps back in.
  - id: wandering-grandparent
    role: wandering grandparent
    look: Slippers, a string bag, a hot dish under a cloth.
    want: To hear from a grandchild who came down here and never writes.
    wanted: a postcard reading "Am fine"
    tie: <other> looks thin enough to be the grandchild and has accepted two helpings.
    secret: The grandchild is <boss>, who can still be sent to bed.
    reactions:
      hostile:
        says: I'm not angry. I just thought you'd been brought up.
        does: Spits on a hanky and scrubs your face at the crucial moment.
      wary:
        says: Questions after. You're all skin and bone.
        does: Gives one answer per clean plate. It is liver.
      friendly:
        says: Your cousin went in there with wet hair, and now look.
        does: Nods at a skeleton and does up your top button.
      helpful:
        says: I crossed worse than this to get to school.
        does: Takes your hand, glares both ways, and marches you over.
  - id: werewolfs-other-half
    role: werewolf's other half
    look: Torn sleeves, a lint brush, a well-thumbed almanac.
    want: To get the wolf home before the moon sets and trousers matter.
    wanted: a large pair of emergency trousers
    tie: <other> found a lovely big stray and has already named it.
    secret: Much prefers the wolf, and has been lying about the calendar.
    reactions:
      hostile:
        says: Don't worry, he only wants to play. With your femur.
        does: Tucks a sausage in your belt and whistles.
      wary:
        says: Throw this stick for him and I'll tell you. Then run.
        does: Holds out most of a tree.
      friendly:
        says: He rolled in something through there. I think it was the last party.
        does: Reads the way ahead from what is stuck to the brush.
      helpful:
        says: It's held him through twelve full moons. It'll hold you. Sit.
        does: Clips you to a long lead and says you're very good.
  - id: failed-living-statue
    role: failed living statue
    look: Painted silver, on a crate, audibly breathing.
    want: To be mistaken for a statue by anyone at all.
    wanted: a pigeon that will sit on anything
    tie: <other> says good morning every single day, and it is ruining everything.
    secret: Stood beside <prize> for a week as an ornament and saw how it comes loose.
    reactions:
      hostile:
        says: You looked at me. Four hours, wasted.
        does: Poses as a handhold, then moves.
      wary:
        says: Mm mm admire me first.
        does: Stays frozen halfway through pointing, until somebody praises the carving.
      friendly:
        says: Don't turn round. The other statues aren't buskers.
        does: Slides <their> eyes towards the danger, lips still.
      helpful:
        says: Stand on my head. Honestly, it's the dream.
        does: Becomes a pillar, and for one minute is magnificent.
  - id: defeated-general
    role: defeated general
    look: One boot, a bent telescope, medals worn on the back.
    want: To be told, by anyone, that the retreat has gone far enough.
    wanted: a peace treaty, only slightly humiliating
    tie: <other> is the entire remaining army and wants to discuss leave.
    secret: Won. Left too early to find out, and there's a statue.
    reactions:
      hostile:
        says: You lot will create a diversion by dying.
        does: Orders a charge and shoves the nearest of you into it.
      wary:
        says: Intelligence is for enlisted personnel. Sign here. You're the rearguard.
        does: Briefs anyone who will stand behind <them> for a bit.
      friendly:
        says: Never attack that position. I have run away from it twice.
        does: Models the next room in mashed potato.
      helpful:
        says: Nobody alive knows more about getting out of places.
        does: Leads you across backwards, at astonishing speed.
  - id: truffle-hunter
    role: truffle hunter
    look: On all fours, in a harness. The pig holds the lead.
    want: To renegotiate the partnership.
    wanted: the original contract, signed with a trotter
    tie: <other> is advising the pig.
    secret: Has had a cold since autumn and is just guessing.
    reactions:
      hostile:
        says: He says you're standing on one. Sorry. I only dig.
        does: Excavates the ground from under your feet.
      wary:
        says: You'll have to talk to him. He likes his ears done.
        does: Waits while the pig names its terms.
      friendly:
        says: Smells of wet iron and regret, that way. And feet.
        does: Sniffs under the door and is given an acorn.
      helpful:
        says: Quick, while he's asleep. Hold my harness.
        does: Snuffles out the only firm path, inch by inch.
  - id: cursed-truth-teller
    role: cursed truth-teller
    look: Two black eyes, of different ages.
    want: To tell someone their baby is lovely.
    wanted: a picture of an honestly lovely baby
    tie: <other> can lift the curse but once asked, "How do I look?"
    secret: The curse wore off years ago.
    reactions:
      hostile:
        says: You're the one the others wouldn't come back for.
        does: Goes along the line, doing everybody.
      wary:
        says: I'll help if you ask what I think of you. It builds up.
        does: Removes <their> spectacles, from experience.
      friendly:
        says: Two of you will manage the next room. Shall I say which?
        does: Describes it exactly, ignoring all requests to stop.
      helpful:
        says: You're better at this than you think. Good grief. You actually are.
        does: Calls out every mistake just before you make it.
  - id: balloonist
    role: balloonist
    look: Goggles, a wicker basket worn like a skirt, yards of limp silk.
    want: To find some sky. There was plenty earlier.
    wanted: a jigsaw piece, plain blue
    tie: <other> has cut a rather nice shirt out of the balloon.
    secret: Threw a passenger out to gain height. It was <patron>, who remembers.
    reactions:
      hostile:
        says: Too heavy! Everything must go!
        does: Starts throwing your belongings over the nearest edge.
      wary:
        says: One answer per hundred puffs. The valve's by my knee.
        does: Counts aloud, and starts again if you faint.
      friendly:
        says: I passed through that room vertically. Can't recommend it.
        does: Wets a finger and forecasts your descent.
      helpful:
        says: Everyone talk about yourselves. I need the hot air.
        does: Holds the silk open until your feet leave the floor.
  - id: professional-mourner
    tags: [corpses]
    role: professional mourner
    look: Black veil, raw onion on a chain, wonderful lungs.
    want: To feel something, once, off the clock.
    wanted: a very small boot, found in snow
    tie: <other> knows a story about a dog that would do it.
    secret: Has been paid in advance by <patron> for all of you. The cheap package.
    reactions:
      hostile:
        says: So young! So stupid! So very nearly across!
        does: Starts your funeral while you are trying to concentrate.
      wary:
        says: I'll trade. Tell me something sad, and I'll tell you something useful.
        does: Rolls it round the mouth, and has had sadder.
      friendly:
        says: I get a lot of work from the third step.
        does: Hands round business cards, already damp.
      helpful:
        says: I'd hate to do you. I'd be no good. I'd mean it.
        does: Lowers you gently on coffin straps, and, for once, pulls back up.
  - id: changeling-returned
    role: returned changeling
    look: Middle-aged, in a crown of thistledown, holding a receipt.
    want: To meet whoever was left in the cot, and compare lives.
    wanted: the other child's school reports
    tie: <other> got the cot, the name and the inheritance, and has wasted them.
    secret: The fairies didn't swap <them>. They were babysitting, and the parents moved.
    reactions:
      hostile:
        says: Where I was raised, this is considered very funny.
        does: Turns your rope into a daisy chain.
      wary:
        says: A gift for a gift. Lend me your name till Thursday.
        does: Spits on a palm. The spit tinkles.
      friendly:
        says: Eat nothing, thank no one, and mind the wet bit.
        does: Whispers the rest into an acorn and leaves it with you.
      helpful:
        says: They taught me one thing, and I was bottom of the class.
        does: Sprinkles you with dust. You fly, to a height of two inches.
  - id: knight-stuck-in-armour
    role: knight stuck in armour
    look: Rusted shut, smelling of soup. There is a funnel.
    want: To scratch a place just under the left shoulder blade.
    wanted: a long, bent knitting needle
    tie: <other> owns a long, thin, bendy knitting needle and won't lend it.
    secret: Is the squire. Was only trying it on.
    tags: [confinement]
    reactions:
      hostile:
        says: Have at you! Come nearer. Left a bit. Have at you!
        does: Topples across the only path.
      wary:
        says: First the soup, varlet, then the tidings. Blow on it.
        does: Kneels, over several minutes, to present the funnel.
      friendly:
        says: I have faced that doorway since midwinter. None returneth dry.
        does: Squeaks one finger towards it over the course of a minute.
      helpful:
        says: Use me, friends. I am told I make a fair toboggan.
        does: Falls flat and waits for you to get on.
  - id: understudy
    role: understudy to a hero
    look: Cardboard sword, somebody else's cloak, mouths along when you speak.
    want: To go on, just once. Any of you would do.
    wanted: a hero's sick note
    tie: <other> has promised to break a leg and keeps putting it off.
    secret: Also covers for <boss> on Wednesdays, and knows all the moves.
    reactions:
      hostile:
        says: You look peaky. You mustn't feel you have to go on.
        does: Drops a sandbag, and is already wearing your hat.
      wary:
        says: Hear my lines and I'll give you your cue.
        does: Has the part of you, and plays it as a weasel.
      friendly:
        says: Your next line is "Aaargh". It comes quite early.
        does: Shows you the page, with the stage directions underlined.
      helpful:
        says: From the top, darling. I'll do the dangerous bit in your trousers.
        does: Crosses as you, so well that you find you have arrived.
  - id: royal-food-taster
    role: royal food taster
    look: Faintly green, hairless, immune to everything.
    want: To eat a whole meal, from the beginning to the end.
    wanted: a pork pie with no bite missing
    tie: <other> has a packed lunch and eats it at <them>, slowly.
    secret: Is now so poisonous that <boss> daren't come within licking distance.
    reactions:
      hostile:
        says: Better let me check that.
        does: Takes one bite out of everything you own, including the rope.
      wary:
        says: You try this one, for a change. Then ask, if you can.
        does: Holds out a spoon, and watches your pupils.
      friendly:
        says: Limestone, panic, a long finish. About sixty feet.
        does: Licks the draught from the next room and spits.
      helpful:
        says: After me. It's always after me.
        does: Tries every step first, then waits a bit to see.
  - id: long-distance-postie
    role: long-distance postie
    look: Shorts, a dog attached to one calf, a single yellowed letter.
    want: To deliver the last letter and go home.
    wanted: a letterbox, unattached, number nine
    tie: <other> is the addressee and always pretends to be out.
    secret: Steamed it open. It is from an old friend of <boss>, and forgives everything.
    reactions:
      hostile:
        says: Sorry, you were out.
        does: Hands a card to you, in person, and leaves with the ladder.
      wary:
        says: I've information for you, but someone has to hold the dog.
        does: Offers the calf.
      friendly:
        says: Everything I take to that room comes back marked "deceased".
        does: Fans out the envelopes, still dripping.
      helpful:
        says: Once you're stamped, I'm sworn to get you there.
        does: Licks your forehead and heaves you over one shoulder.
  - id: hide-and-seek-champion
    role: hide-and-seek champion
    look: Adult, in a child's party clothes, behind something too narrow.
    want: To be found, but fairly.
    wanted: the seeker's spectacles
    tie: <other> was the seeker, and went in for tea thirty years ago.
    secret: Has hidden in the same room as <prize> and knows a way in behind it.
    reactions:
      hostile:
        says: Go away! You'll give me away! Get your own place!
        does: Shoves you out of the only safe corner.
      wary:
        says: I'm a coat stand. Count to a hundred and it might talk.
        does: Pays for a proper search with a proper answer.
      friendly:
        says: Don't hide in the next room. The boy who did is still winning.
        does: Whispers from a different place each time.
      helpful:
        says: There's a gap behind here that goes right round. Breathe in.
        does: Folds you up expertly and posts you through.
  - id: dethroned-monarch
    role: dethroned monarch
    look: A pale stripe where the crown was. Waits for doors to open.
    want: To learn how buttons work.
    wanted: a child's first book of buttons
    tie: <other> led the revolution and still can't help bowing.
    secret: Started the revolution, anonymously, to get out of opening a bridge.
    reactions:
      hostile:
        says: Off with their heads. Would you mind? We have no staff.
        does: Stands on your rope, waiting to be announced.
      wary:
        says: One may grant an audience. One has not been bowed to since March.
        does: Gives a sentence for every bow, and more for a grovel.
      friendly:
        says: And have you come far? You won't be going much further.
        does: Passes on a state secret about the next room as small talk.
      helpful:
        says: We have seen this done for us. It looked easy.
        does: Lays the ermine over the worst bit, then lies on it.
  - id: cheese-roller
    role: cheese roller
    look: Grass stains, four splints, leaning forward even at rest.
    want: To catch the cheese. It came this way in May.
    wanted: a cheese, still warm from travelling
    tie: <other> is sheltering the cheese and says it has suffered enough.
    secret: Caught it once, felt nothing, and gave it a little push.
    reactions:
      hostile:
        says: Coming through! No brakes!
        does: Takes your legs out and keeps going.
      wary:
        says: Curl up and give me ten yards. I need the practice.
        does: Talks to whoever will be the cheese.
      friendly:
        says: Did that room on my face. The bad bit's at the second bounce.
        does: Maps it out on <their> bruises.
      helpful:
        says: Go floppy! It's only falling if you wanted to stop!
        does: Links arms and shows you how to bounce.
  - id: ventriloquists-dummy
    role: ventriloquist's dummy
    look: Wooden, dapper, carried by a silent person with frightened eyes.
    want: To go solo.
    wanted: a pair of small, working legs
    tie: <other> is carving a pair of working legs and keeps raising the price.
    secret: The person died in the spring. <They> <has|have> been doing both parts since.
    tags: [corpses]
    reactions:
      hostile:
        says: Tough crowd. Let's see how they go down.
        does: Throws your friend's voice, shouting "Jump!"
      wary:
        says: Let's gargain. Gargain. With a G. You know what I mean.
        does: Will talk if someone with warmer hands takes over.
      friendly:
        says: Geware! Gig drop gehind that door! Oh, I hate this job.
        does: Turns <their> head all the way round to stare at it.
      helpful:
        says: I'm solid pine, kid. Grab a leg, I've floated out of worse towns.
        does: Climbs off the hand. The person folds up quietly.
  - id: snail-racer
    role: snail racer
    look: Jockey's silks, tiny whip, crouched beside a snail.
    want: To finish the race while still in the lead.
    wanted: a finishing tape, four inches long
    tie: <other> has bet everything on the second snail and bought salt.
    secret: It is a pebble. The snail got off in June.
    tags: [gambling]
    reactions:
      hostile:
        says: Off the course! Are you mad? He's coming round the bend!
        does: Ropes off the safe route until next winter.
      wary:
        says: Cheer him round this bend and I'll give you a tip.
        does: Indicates the bend. It should be Thursday.
      friendly:
        says: We spent all April in that room. You get to know a place.
        does: Describes it, inch by inch.
      helpful:
        says: Put this on your hands. He made it specially.
        does: Offers a jar of slime that would hold you to a ceiling.
  - id: duellist-at-dawn
    role: duellist at dawn
    look: White shirt, raised pistol, walking away from something, counting.
    want: To be told it's time to turn round. Currently on ninety thousand.
    wanted: a handkerchief, ready to drop
    tie: <other> was supposed to call "ten" and sneezed.
    secret: The opponent is <boss>, who also hasn't turned round, and can be crept up on.
    reactions:
      hostile:
        says: You made me lose count. Name your weapon.
        does: Slaps each of you with a wet glove, in passing.
      wary:
        says: Keep count for me and I can talk. Don't lose it.
        does: Hands over the number without breaking step.
      friendly:
        says: Between paces eighty and ninety there is no floor. Good day.
        does: Calls the details over one shoulder.
      helpful:
        says: Be my second. One has never lost a second.
        does: Paces out the crossing and shoots down something to walk on.
  - id: sleepwalker
    role: sleepwalker
    look: Nightshirt, arms out, eyes shut, has never been hurt.
    want: To find the classroom before the exam starts.
    wanted: the exam paper, with answers
    tie: <other> has been moving things out of the way for weeks and needs relieving.
    secret: Is dreaming all this. Best keep your voices down.
    reactions:
      hostile:
        says: No, no. This is the one where your teeth fall out.
        does: Frowns, and the floor goes soft as porridge.
      wary:
        says: You do my sums and I'll do yours, said the lobster.
        does: Trades fairly with anyone who will be the lobster.
      friendly:
        says: Mmf. Not the left one, Mother. It's full of drowned people.
        does: Mumbles an exact description of the next room.
      helpful:
        says: It's all right. This is the flying one.
        does: Takes your hand and steps off. Don't think about it.
  - id: taxidermist
    role: taxidermist
    look: Sawdust, pins in the mouth, an otter with a human expression.
    want: To get the eyes right, just once.
    wanted: a matching pair of glass eyes
    tie: <other> has exactly the right eyes.
    secret: Stuffed the favourite pet of <boss>, who thinks it is just being good.
    tags: [animal-harm]
    reactions:
      hostile:
        says: Try to land face up. I'm no good at faces.
        does: Runs a tape round you as you edge along.
      wary:
        says: I'll tell you, for first refusal on your skin.
        does: Chalks a dotted line up your front while you decide.
      friendly:
        says: Everything I get from that room arrives flat.
        does: Holds up a badger like a tea tray.
      helpful:
        says: He's airtight, and he'd have wanted this.
        does: Lends you a walrus, overstuffed and beaming.
  - id: weather-cursed-picnicker
    role: weather-cursed picnicker
    look: Hamper, rug, a small personal hailstorm.
    want: To finish one sandwich before it is pitted.
    wanted: a tin parasol
    tie: <other> is sitting in the nice spot.
    secret: Once said "At least it can't get worse" to a witch.
    reactions:
      hostile:
        says: We were here first. You're in our view.
        does: Shuffles closer until you are in the hail too.
      wary:
        says: Sit down and say it's brightening up. Then we'll chat.
        does: Pats the rug, which is rapidly filling with ice.
      friendly:
        says: We tried through there. Bit of a drop, and it got Uncle.
        does: Passes you a wet egg and the full story.
      helpful:
        says: Say when. I only have to mention it's brightening up.
        does: Brings down a deep, soft snowdrift just where you need it.
  - id: fake-ghost
    role: fake ghost
    look: A sheet with eyeholes. Brown shoes.
    want: To frighten everyone off and buy the place cheaply.
    wanted: a damning surveyor's report
    tie: <other> keeps pulling at the sheet and talking about clues.
    secret: Died in there on the second night and hasn't looked under the sheet.
    tags: [undead]
    reactions:
      hostile:
        says: Wooo. Leave this place. Wooo. It has subsidence.
        does: Trips you with a chain bought by the yard.
      wary:
        says: I shall reveal all, if you mention the damp to people.
        does: Extends a corner of sheet with a hairy wrist under it.
      friendly:
        says: The moaning's me. The gurgling isn't. I'd like that understood.
        does: Shows you which horrors ahead have strings on.
      helpful:
        says: Use my wire. It's how I do the hovering.
        does: Buckles you into the flying harness and works the crank.
  - id: unfinished-portrait
    role: unfinished portrait
    look: Oil paint to the waist, pencil below. The eyes follow you.
    want: To be given feet.
    wanted: a tube of foot-coloured paint
    tie: <other> has the paints, but can only do horses.
    secret: Hung opposite <prize> for a century and saw how every thief went wrong.
    reactions:
      hostile:
        says: I was meant to have a kind expression. He never got to it.
        does: Smears wet ultramarine over every handhold.
      wary:
        says: Carry me somewhere with a north light and I may remember.
        does: Gazes past you, enigmatically, until lifted.
      friendly:
        says: I know about perspective. That isn't small, it's a long way down.
        does: Follows the danger round the room with <their> eyes.
      helpful:
        says: Cut through my background. Mind the cows.
        does: Tilts the frame so you can walk behind the worst of it.
  - id: wild-swimming-bore
    role: wild-swimming bore
    look: Blue lips, bobble hat, an enormous towelling robe.
    want: To tell one more person how alive it makes you feel.
    wanted: a wax ear, life size
    tie: <other> once said "I must try that" and is being held to it.
    secret: Has never been in past the knees.
    reactions:
      hostile:
        says: It's lovely once you're in!
        does: Pushes you.
      wary:
        says: Ask me if it's cold. Go on. Then I'll do your question.
        does: Draws a breath that has been trained for this.
      friendly:
        says: Bracing, the next bit. Two of our group are still down there.
        does: Describes it through chattering teeth, glowing with superiority.
      helpful:
        says: Breathe out, swear, and think how you'll go on about it.
        does: Ties an orange float to you and readies a flask.
  - id: giants-runaway-doll
    role: giant's runaway doll
    look: Ordinary adult, in a huge bonnet, with circles painted on the cheeks.
    want: To sit at a tea party where there is actual tea.
    wanted: a teapot with real tea in it
    tie: <other> has seen the reward poster. It is in crayon and covers a hill.
    secret: Misses the little giant. No one since has thought <them> the best thing in the world.
    reactions:
      hostile:
        says: She'd love a new one. She's pulled the legs off the rest.
        does: Ties a bow on you and shouts "Mama!" at the ceiling.
      wary:
        says: Let me do someone else's hair, for once. Then I'll tell.
        does: Produces a brush the size of a gate.
      friendly:
        says: I've been dropped down most things. That one's the worst.
        does: Tips backwards to demonstrate, eyes closing automatically.
      helpful:
        says: Take the bonnet. I've been thrown out of a pram in it.
        does: Unties six yards of frilled, proven parachute.
  - id: reformed-bridge-troll
    role: reformed bridge troll
    look: Mossy, vast, in a small knitted waistcoat. Carries a pamphlet.
    want: To reach one hundred days without asking a riddle.
    wanted: a book of plain statements
    tie: <other> keeps goats and walks them past deliberately.
    secret: Has a little footbridge hidden in the luggage, for bad nights.
    reactions:
      hostile:
        says: Who's that trip-trapping? Oh no. Oh, it feels so good.
        does: Crawls under whatever you're crossing and starts shaking it.
      wary:
        says: It isn't a toll. We just go round and each share something.
        does: Fills the passage, doing breathing exercises.
      friendly:
        says: I've seen the underside of that. It's held up by swallows' nests.
        does: Sketches every weak joint from memory.
      helpful:
        says: I've taken so much from bridges. Time I gave something back.
        does: Lies across the gap and asks you to wipe your feet.
  - id: late-messenger
    role: late messenger
    look: One sandal, a stitch, an arrow through the hat.
    want: To warn the city. It fell four hundred years ago.
    wanted: the city's doorbell
    tie: <other> has a piece of the city as a paperweight and hasn't said.
    secret: Stopped for a pie. Just the one. It was on the way.
    reactions:
      hostile:
        says: Make way! Thousands of lives depend on it!
        does: Hurdles you at the narrowest point.
      wary:
        says: Be the king. Just for a minute. Look surprised.
        does: Trades fresher news for a chance to deliver the old.
      friendly:
        says: Grave news from the next room! Let me just. Hoo. One moment.
        does: Gasps it out a word at a time, hands on knees.
      helpful:
        says: I could be in time for you. Couldn't I? For once?
        does: Arrives with a rope one second before you need it.
  - id: body-snatcher
    role: body snatcher
    look: Spade, wheelbarrow, a companion in a hat who is "just tired".
    want: To fill one last order without having to collect early.
    wanted: a skeleton, one careful owner
    tie: <other> has sold <them> the same body three times and is still using it.
    secret: Has a buyer for <boss> and has already measured every weak spot.
    tags: [corpses]
    reactions:
      hostile:
        says: Don't bruise the liver. It's spoken for.
        does: Greases the ledge and parks the barrow underneath.
      wary:
        says: I'll tell you, if you'll just try the barrow for size.
        does: Ties a label to your toe, through the boot.
      friendly:
        says: Five from that room on Monday, and all wet through. Shocking waste.
        does: Has the companion nod in agreement.
      helpful:
        says: You're not ripe. Hop in, and look peaceful.
        does: Wheels you across at a run, under a tarpaulin.
  - id: child-prodigy-aged-fifty
    role: ageing child prodigy
    look: Fifty years old. Velvet shorts, ringlets, stubble, a quarter-size violin.
    want: To be allowed to stay up.
    wanted: a note from Mother extending bedtime
    tie: <other> is the manager and still tells everyone <they> <is|are> nine.
    secret: Knows a lullaby that drops <boss> like a sack, but only the first half.
    reactions:
      hostile:
        says: I shall scream. I can do it in any key.
        does: Hits a note that loosens the ceiling.
      wary:
        says: Clap first. The archduke clapped until he had to be bandaged.
        does: Holds <their> breath until you do, going a practised purple.
      friendly:
        says: That floor's a quarter-tone flat. There's nothing under it.
        does: Taps it with the bow and shudders.
      helpful:
        says: Have the strings. Oh dear, now I can't practise.
        does: Plaits you a lifeline and stamps on the violin, radiant.
  - id: lighthouse-keeper-inland
    role: inland lighthouse keeper
    look: Oilskins, a lamp on the hat, turns round every nine seconds.
    want: To save one ship. It needn't be a big one.
    wanted: a toy boat, heading for trouble
    tie: <other> has a toy boat and will not put it in any danger.
    secret: Has lit up <prize> once every nine seconds for years, and knows what guards it.
    reactions:
      hostile:
        says: Keep off! Keep off! I am a hazard to shipping!
        does: Waits until you jump, then shines the hat in your eyes.
      wary:
        says: Come at me like a schooner, and veer off. Then we'll talk.
        does: Answers in instalments, every nine seconds.
      friendly:
        says: Next room, poor, becoming fatal. Occasionally moderate.
        does: Gives the rest of the forecast in a wonderfully soothing voice.
      helpful:
        says: Would you mind saying "Ahoy"? Oh, that's lovely. Follow the beam.
        does: Stops revolving for the first time, and falls over, still pointing.
  - id: cowardly-lion-tamer
    role: cowardly lion tamer
    look: Red coat, whip, holds a chair between <themself> and everything.
    want: To work back up to lions, starting with a shrimp.
    wanted: a shrimp with a gentle nature
    tie: <other> has a kitten and thinks it would help.
    secret: The lion is down here too, carrying a slipper, desperately worried.
    reactions:
      hostile:
        says: Back! Back, you brutes! Hup!
        does: Drives you on to a very small stool near the edge.
      wary:
        says: Up on the tub, and I'll tell you. Good adventurer. Please.
        does: Cracks the whip and frightens <themself>.
      friendly:
        says: I've put my head in a lot of things. Not that room.
        does: Describes it from underneath the chair.
      helpful:
        says: Through the hoop, my beauty. You've always had it in you.
        does: Holds it up, and somehow you make the jump of your life.
  - id: shadow-without-an-owner
    role: shadow without an owner
    look: Flat, grey, keeps to the walls. Slightly too long in the evenings.
    want: To be sewn to someone who goes to interesting places.
    wanted: a needle and grey thread
    tie: <other> has no shadow, and calls it a trial separation.
    secret: Used to belong to <boss>, and left over something <they> had to copy.
    reactions:
      hostile:
        says: I've been walked over by better than you.
        does: Lies down in the shape of a ledge that isn't there.
      wary:
        says: Let me try you on. Just to the door and back.
        does: Talks afterwards. Your own shadow has seen everything, and sulks.
      friendly:
        says: This is a rabbit. This is a dog. This is you, shortly.
        does: Acts out the next room on the wall.
      helpful:
        says: Go on. I've been underfoot all my life.
        does: Stretches across the gap and holds while the lamp does.
  - id: amateur-archaeologist
    role: amateur archaeologist
    look: Knee pads, a tiny brush, thrilled by a piece of a pot.
    want: To find the rest of the pot.
    wanted: most of a pot
    tie: <other> is eating out of the rest of the pot.
    secret: Buried every find personally, and has forgotten doing some of them.
    reactions:
      hostile:
        says: Don't move! You're hanging off a very important layer.
        does: Brushes your fingers off the ledge, one at a time.
      wary:
        says: You dig, I'll talk. Not with that. With this.
        does: Hands you the spare brush, and indicates a hill.
      friendly:
        says: They all died facing that way, with one foot out. Fascinating people.
        does: Lays out the bones in the order they went wrong.
      helpful:
        says: There were steps here once. There still are, if you're patient.
        does: Uncovers an entire staircase with a teaspoon.
  - id: sworn-avenger
    role: sworn avenger
    look: Black cloak, a scar, a written speech worn soft with folding.
    want: To remember who it was. It began with a B.
    wanted: an address book, open at B
    tie: <other> knows who it was, and has recently changed names.
    secret: It was <patron>, and it was over a hedge.
    reactions:
      hostile:
        says: At last! You! Or someone very like you!
        does: Begins the speech, and duels whoever interrupts.
      wary:
        says: Hear the speech, and I'll help. You be him. Cower.
        does: Compares your face with a drawing of a thumb.
      friendly:
        says: I accused the next room last week. It's innocent, but deep.
        does: Crosses it off a list and lets you read the notes.
      helpful:
        says: Anyone who harms you joins the list. That includes floors.
        does: Glares at the drop until it seems smaller, then carries your pack.
  - id: pilgrim-on-one-leg
    role: pilgrim on one leg
    look: Hopping. One mighty thigh, one leg as good as new.
    want: To reach the shrine, where you're allowed to swap.
    wanted: a small folding shrine
    tie: <other> saw the foot touch the ground, and is thinking it over.
    secret: The vow said "hoping". The scribe had a blot.
    tags: [religion]
    reactions:
      hostile:
        says: Two legs. Look at you. Wallowing in it.
        does: Uses your head to steady <themself> at the worst moment.
      wary:
        says: Hop a mile with me, friend, and ask what you like.
        does: Circles you in small, holy bounds.
      friendly:
        says: Only every other slab is safe. I'd never have noticed otherwise.
        does: Hops the pattern for you twice.
      helpful:
        says: Some things matter more. Don't look.
        does: Puts the other foot down, and catches you.
  - id: scarecrow-on-holiday
    role: scarecrow on holiday
    look: Turnip head, straw cuffs, a loud shirt. Arms permanently out.
    want: To sit down, like the other holidaymakers.
    wanted: a deckchair with very wide arms
    tie: <other> is unknowingly carrying a crow that has come to beg <them> back.
    secret: Was never frightening. The crows stayed away out of friendship.
    reactions:
      hostile:
        says: Get orf my land. Sorry, habit. Still, get orf.
        does: Looms up suddenly just as you jump.
      wary:
        says: Do my back, and I'll tell you what I've seen.
        does: Nods towards a bottle of creosote.
      friendly:
        says: I'm good at watching. That bit of floor moved on Sunday.
        does: Swings round in the draught until pointing at it.
      helpful:
        says: Land on me. I get restuffed every autumn anyway.
        does: Pulls out <their> own middle and spreads it below.
  - id: marriage-broker
    role: marriage broker
    look: Plum velvet, opera glasses, an album of optimistic portraits.
    want: To place the last client on the books, who has gills.
    wanted: a lonely heart's letter, dripping wet
    tie: <other> would be perfect, and has only to stop screaming.
    secret: Has promised <boss> one of you, sight unseen. The tall one.
    tags: [romance]
    reactions:
      hostile:
        says: No land, no chin, no prospects. I'd let go, dear.
        does: Lists your defects aloud while you dangle.
      wary:
        says: One dinner with my client, that's all I ask. Bring a towel.
        does: Checks your teeth, then how long you can hold your breath.
      friendly:
        says: I lost a lovely viscount in there. Well, a viscount.
        does: Shows you his portrait, before and after.
      helpful:
        says: You and that rope. I can see it. I'm never wrong.
        does: Joins your hands to it, and it holds for life.
  - id: witness-in-hiding
    role: witness in hiding
    look: False nose, false beard, a badge reading NOT ME.
    want: To learn the new name well enough to turn round to it.
    wanted: a vest with the name sewn in
    tie: <other> went to school with <them> and keeps waving.
    secret: Saw nothing. Said otherwise to seem interesting, and <boss> believed it.
    reactions:
      hostile:
        says: Who sent you? Was it the eels?
        does: Puts out the lamp and swaps hats with you.
      wary:
        says: I talk, you give me an alibi. We were bowling.
        does: Makes you repeat the scores.
      friendly:
        says: A friend of mine saw something in there. I was so frightened.
        does: Testifies from behind a sheet, in a disguised voice.
      helpful:
        says: I've dug a way out of every room I've ever been in.
        does: Lifts a flagstone on a tunnel, with sandwiches.
  - id: inventor-of-the-wheel
    role: inventor of the wheel
    look: Furs, a chisel, a stone disc. Recently thawed.
    want: To work out why it keeps falling over.
    wanted: a second wheel
    tie: <other> owns a wheelbarrow, and everyone is helping to hide it.
    secret: Stole the idea from an armadillo and lives in fear of meeting it.
    reactions:
      hostile:
        says: You laugh. Og laughed. Og is very wide now.
        does: Lets go of it, uphill from you.
      wary:
        says: First you look at round. You say ooh. Then me tell.
        does: Unveils a cave painting of projected growth.
      friendly:
        says: In my day that was small crack. Has got worse.
        does: Drops a pebble in and counts to many.
      helpful:
        says: Wait. Wheel, but with rope over. Wait. Wait!
        does: Invents the pulley, and hoists you across in tears.
