# In a campaign the threats come in turn while the debt does not shrink, and the pleas while it does.
creditors:
  - id: widow-crake
    name: the Widow Crake
    terms: She has lent to four husbands and been repaid by all four estates.
    body: hag
    lore: Has buried four husbands and never a grievance. The veil is for the splashes.
    threats:
      - She sends a card of sympathy, with the date left blank.
      - She has had her black dress let out, and asks which of you is single.
      - The banns have been read. All your names were in them.
    pleas:
      - She sends a seed cake, and says there is no hurry. The cat that tried it is resting.
      - She says that nobody has ever left her while still warm.
      - She is seen in pale grey. She says that she hardly knows who she is any more.
  - id: long-nan
    name: Long Nan
    terms: Collects through upstairs windows, standing in the street.
    body: hag
    lore: Goes up a long way. You have only ever dealt with the top.
    threats:
      - You move to the attic. She is there, stooping.
      - An arm comes down the chimney, feels along the mantelpiece, and takes the clock.
      - You hide down a well. She does not even kneel.
    pleas:
      - She clears your gutters, unasked, and mentions that she will miss the chats.
      - She sits down, to seem approachable. It takes the morning.
      - She says that yours are the only faces she knows. With everyone else it is partings.
  - id: tooth-fairy
    name: the Tooth Fairy's elder brother
    terms: Same trade, same rates, but he cannot be doing with all the waiting.
    body: winged
    lore: Eighteen stone, on the same size of wings.
    threats:
      - You wake to find a coin under the pillow. It is an advance.
      - He has left a bigger pillow.
      - He has been asking his sister what she pays for a whole head.
    pleas:
      - He leaves a bag of toffee, and a note saying "No strings".
      - He puts back a tooth. It is not yours, but it is a good one.
      - He sits on your bed all night, saying that she was always the favourite.
  - id: brass-band
    name: the Nether Sopping Brass Band
    terms: Miss a payment and the tuba follows you about, one note per step.
    body: golem
    lore: Twenty-two players and one opinion. Breathes in all together.
    threats:
      - The tuba has been joined by a trombone, for when you fall over.
      - The whole band now follows you, at a slow march, practising something with a lot of gaps for weeping.
      - They have stopped playing. There is just the one drum roll, since Tuesday.
    pleas:
      - The tuba plays something hopeful as you pass, and cracks on the high note.
      - You are offered the triangle. It is a position for life.
      - They stand under your window in the rain, playing your song. You did not know that you had one.
  - id: goose-bank
    name: the Goosegirls' Savings Bank
    terms: The first reminder is one goose.
    body: bird
    lore: The manager is a goose. It was geese all the way up.
    threats:
      - The second reminder is nine geese.
      - There is a goose in your bed. It has been made a partner.
      - The sky to the north is white, and honking.
    pleas:
      - A goose leaves an egg on your step, and stands a little way off.
      - You are upgraded to a swan.
      - The first goose comes alone, off duty, and lays its neck across your foot.
  - id: mill-pond
    name: the thing in the millpond
    terms: Every morning the wet footprints stop one stair nearer your bed.
    body: tentacled
    lore: You had assumed that the pond was the deep part. The pond was its hat.
    threats:
      - The footprints have reached the landing. There are three of them.
      - Your other pillow is wet, and has a dent in it.
      - Somebody has been finishing your bath.
    pleas:
      - The footprints go back down one stair, and wait to be noticed.
      - There is a pike on the mat, with a ribbon round it.
      - The pond has moved to the end of your garden, and sighs when the lamp goes out.
  - id: baby-earl
    name: the infant Earl of Dribble
    terms: Inherited your debt at three weeks old. You will be dealt with as soon as he can point.
    body: royal
    lore: Has had no nap. The county has been evacuated.
    threats:
      - His lordship has found his finger. So far he has only eaten it.
      - His lordship pointed at a footman on Monday. There is a vacancy.
      - His lordship has said his first word, and it was "Distrain".
    pleas:
      - His lordship sends a rusk, barely used.
      - Nurse writes that he will not go down without hearing your balance.
      - His lordship has learned to wave bye-bye, and refuses to.
  - id: knee-pawn
    name: Mother Ossick's Pawnshop
    terms: Holds the ticket on your knees, and lets you borrow them for work.
    body: hag
    lore: Has forty pairs of other people's knees, and is wearing the best.
    threats:
      - She wants the knees back at weekends.
      - Your knees are in the window, with a price on. You have to stand there.
      - A man has been in twice about the left ones.
    pleas:
      - She has had your knees oiled, at no charge, and asks if you have thought about elbows.
      - She says that they will never be looked after like this at home.
      - She has knitted them little hats, and asks only to see them on holidays.
  - id: undertaker
    name: Hush the undertaker
    terms: In no hurry at all. Shakes your hand warmly, and runs a tape up the arm.
    body: ghost
    lore: Has never had a complaint from a customer.
    threats:
      - He sends a swatch of linings, and asks you to sleep on it.
      - Six boxes have been delivered. He says just to try them for a few nights.
      - He has sent out the invitations. The ham is ordered for Thursday.
    pleas:
      - He remarks that you are looking well, and has to sit down.
      - He offers to throw in the handles.
      - He confesses that you are the only clients who ever came back to see him.
  - id: bell-foundry
    name: the Great Clanging Bell Foundry
    terms: Debtors work it off on Sundays, as the clapper.
    body: golem
    lore: Nine tons, in B flat. Cannot hear excuses, or anything.
    threats:
      - A man comes and taps each of your heads with a fork, and writes down a note.
      - You are down for a wedding on Saturday. It is a full peal.
      - They have cast a new bell, with a dent inside in the shape of your face.
    pleas:
      - They send a little handbell, and say to ring if you need any money.
      - They shout that they have always valued you. They think that they are whispering.
      - At midnight every bell in town goes "Don't", "Go", "Don't", "Go".
  - id: silent-sisters
    name: the Convent of the Hard Stare
    terms: A nun has been assigned to you. She is behind that hedge.
    body: gorgon
    lore: The Mother Superior last blinked in the old king's time, and regrets it.
    threats:
      - There is now a nun behind every hedge. Some of the hedges are nuns.
      - You find one at the bottom of your porridge, looking up.
      - The Mother Superior has sent for her other spectacles.
    pleas:
      - Your nun has been seen to blink, in what may have been affection.
      - She leaves a jar of jam on the wall, and stares at it until you take it.
      - She is to be reassigned. She is looking at the ground, and it is starting to smoke.
    tags: [religion]
  - id: dentist
    name: Doctor Yank's Easy Credit
    terms: The payments are spread over thirty-two instalments, starting at the back.
    body: person
    lore: Says that you may feel a little pressure. Has brought a horse.
    threats:
      - An appointment card comes. It says "All of them".
      - He has tied a thread to your door handle, and asks you to hold the other end in your mouth.
      - He has sold your smile to a countess, for delivery in spring.
    pleas:
      - He sends a sticker, for being so brave about the interest.
      - He says that he does not like the look of that balance, and it should stay in six more months.
      - He asks you to stay, while his hands are in your mouth, and takes the noise for yes.
  - id: crow-parliament
    name: a syndicate of crows
    terms: Takes anything shiny, and has remarked more than once on your bright eyes.
    body: bird
    lore: Four hundred crows in one overcoat, and all of them the senior partner.
    threats:
      - Your buttons have been called in.
      - They have begun sitting on you when you rest, just to get the feel.
      - They have put up a scarecrow in your clothes, and are letting the young ones practise.
    pleas:
      - They leave you a bottle top, a bead and somebody's glass eye.
      - They have learned to say "Valued customer", at dawn, for hours.
      - They have built you a nest. It is in your size, and they stand round it, hoping.
  - id: landlady
    name: your old landlady
    terms: Removes one piece of your lodgings each week. You are down to the door.
    body: hag
    lore: Has your floor, your walls and your ceiling, and knows who made that mark.
    threats:
      - She has taken the door. You may keep the knock.
      - She has taken the place where the room was, and let it to a student.
      - She has come for the outdoors. She says that you have been using it.
    pleas:
      - She has brought back one stair, and says it can be like the old days.
      - You may have visitors, she says, until six, if they are her.
      - She has rebuilt your room exactly, with the smell, and sits in it.
  - id: shadow-broker
    name: Mister Noon
    terms: Keeps your shadows in a drawer as security, and hires them out to burglars.
    body: ghost
    lore: Casts eleven shadows, and several of them are waving to you.
    threats:
      - Your shadows have been arrested. You are expected to do the time.
      - He has had them taken in, for a shorter client.
      - He has started on your reflections. The one in the spoon has gone.
    pleas:
      - He lets your shadows visit on Sunday. They have been taught to cling to his leg.
      - He warns that they are used to a certain class of wall.
      - He sends a drawing that they did. It is of him, and says "Daddy".
  - id: orphanage
    name: the Little Lambs Orphanage
    terms: Sends round the smallest orphan, with the cough. After that, the biggest, with the mallet.
    body: goblin
    lore: Sixty orphans in a stack. The one on top does the cough.
    threats:
      - The smallest orphan comes, coughs once, and looks at your dinner.
      - The middle orphans come, and sing. The biggest waits in the lane, doing up his glove.
      - The biggest orphan says that he wasn't always an orphan, and that it was over less than this.
    pleas:
      - They have made you a card, out of their blanket.
      - The smallest asks if you are going to go away, like everybody.
      - The papers have come. They have adopted you.
  - id: wishing-well
    name: the village wishing well
    terms: Saw you go in with the net. Has started making wishes of its own.
    body: serpent
    lore: Ninety feet deep, and has come all this way on its bucket.
    threats:
      - It wished that your hair would do that.
      - It has been throwing your own pennies back at you, one wish each. You have started to quack.
      - It has got hold of a birthday cake, a wishbone and a shooting star.
    pleas:
      - It says that you may borrow the net again, any time.
      - Whatever you call down it, the echo is "Stay".
      - It has granted a wish that you made at six. The pony is outside, and very old.
  - id: pie-shop
    name: Lovage and Daughter's pie shop
    terms: Has never had a bad debt or a shortage of filling.
    body: person
    lore: Nobody has seen Lovage for years. Daughter says that he is in the shop most days.
    threats:
      - They send round a free pie, and ask you to eat it lying in this dish.
      - You are on the blackboard, under Coming Soon.
      - Daughter passes you in the street, and crimps your ear.
    pleas:
      - "They send a pie with nothing in it, and a note: \"This is how we feel.\""
      - You are given a loyalty card. The last square is a small oven door.
      - Daughter says that she never saw you as filling. Well, at first.
  - id: catapult-works
    name: the Royal Catapult Works
    terms: Defaulters are given a helmet, a little flag, and the chance to make a fresh start abroad.
    body: dragon
    lore: Throws a grown debtor four hundred yards, and has been wound up since spring.
    threats:
      - Your helmets have come. They are pointed.
      - A man asks your weight, and whether you have family in any particular direction.
      - The neighbours have been ranged. One landed in the sea, and one just short.
    pleas:
      - A bouquet arrives, at ninety miles an hour.
      - They offer you an upgrade, to a window seat and a haystack.
      - The chief engineer has thrown himself at your feet, from the next county.
  - id: gran
    name: your dear old gran
    terms: Says you are not to give it a thought. She hardly misses the bed.
    body: hag
    lore: Is not angry. Is just disappointed, to a depth of forty feet.
    threats:
      - She has sold her chair. She says that standing is good for her, at ninety-four.
      - She has sold her teeth, and sends you the soup that she can no longer chew.
      - She says not to worry about the funeral. She has started digging it herself, a bit each day.
    pleas:
      - She slips a coin into your hand as you pay, and writes it down.
      - She supposes that you will have no reason to visit, once it is paid.
      - She has had a fall. She says that she can have another whenever she likes.
  - id: dragon
    name: a dragon in a small way
    terms: That was the entire hoard. It lies on the bare floor all night, thinking of you.
    body: dragon
    lore: The size of a pony, and has been saving up one flame for years.
    threats:
      - It has been sleeping on a button. It wants you to know that.
      - A small scorch mark appears on your door, at knee height. It took all night.
      - It has written to its mother, who is in a large way.
    pleas:
      - It has counted what you paid, and says that it was more fun to miss it.
      - It asks if you would come and be lain on, just until it drops off.
      - It has worked out that what it hoards is you.
  - id: hangman
    name: the Hangmen's Holiday Club
    terms: Known for giving borrowers plenty of slack, to begin with.
    body: knight
    lore: Forty hangmen in sun hats. They have been looking forward to this all year.
    threats:
      - A postcard comes, of a beam. "Wish you were here."
      - They have taken in some of the slack. You notice it when you swallow.
      - The annual outing is to be to your house. They are bringing their own trapdoor.
    pleas:
      - They send you each a scarf, and cannot help the knot.
      - They say that they hate to let anybody go, in this sense.
      - You are asked on the beach trip. Nobody else has ever been round twice.
  - id: leech-farm
    name: the Fenland Leech Farm
    terms: Takes a little every night, so gently that you only notice on the stairs.
    body: blob
    lore: Is, by now, more closely related to you than your parents are.
    threats:
      - You have been moved to the evening and morning tariff.
      - You cut yourself shaving, and a note comes out.
      - They have sent Big Susan. She comes on her own cart.
    pleas:
      - You wake feeling oddly well. They have been putting some back.
      - They write that the little ones will not touch anybody else.
      - One has come on its own, eleven miles, and says that it is attached to you.
  - id: portrait-painter
    name: Madame Gesso the portrait painter
    terms: Has painted you all on a clifftop. Each month she rubs out a bit more cliff.
    body: person
    lore: Can do you in four strokes, and undo you in one.
    threats:
      - She has added some rocks at the bottom, and taken trouble over them.
      - You are now standing on a tuft. She has put in a gull, looking away.
      - She has ordered a great deal of red.
    pleas:
      - She has painted in a picnic, and a sign saying "Why Rush?"
      - She has given you all better chins, and says that there is more where those came from.
      - She has painted herself in, holding on to your coats.
  - id: mole-king
    name: the King of the Moles
    terms: Whenever you stand still for long, you are an inch shorter and something is unlacing your boots.
    body: rodent
    lore: Rules everything below the turnips. Is addressing a coat stand, but means you.
    threats:
      - You are now known in the village as the short ones.
      - Your house has been summoned to court. You can still get in by the chimney.
      - There is a molehill in your bed, with a small flag on it.
    pleas:
      - Your boots have been laced up again, in a bow.
      - His Majesty sends a worm from his own cellar.
      - You are offered a dukedom. It is directly beneath you, and he will not hear that it is.
  - id: name-lender
    name: the Vowel and Consonant Loan Company
    terms: Repossesses your name a letter at a time. Ask poor old Ug, formerly Augustine.
    body: skeletal
    lore: Owns most of the alphabet, and is charging you for this description.
    threats:
      - They have taken your middle names, and the dots off your i's.
      - Th y h v c m f r th v w ls.
      - You are to be known from Monday by a short cough.
    pleas:
      - They send you a complimentary silent k.
      - You are pre-approved for a hyphen, and a second barrel.
      - They offer you "the Magnificent", with nothing to pay until spring.
  - id: knitting-circle
    name: the Thursday Knitting Circle
    terms: Is making each of you a lovely long jumper with no holes and a pocket for bricks.
    body: hag
    lore: Twelve ladies, twenty-four needles, and not one dropped stitch or charge.
    threats:
      - They have done the sleeves. The sleeves join up.
      - You are asked to come for a fitting, on the bridge.
      - They are casting off. They say that you will be, too.
    pleas:
      - They have put in a neck hole, as a gesture.
      - They have taken out one brick, and put in a mint.
      - They have nobody else to talk about, they say. They had to do the weather.
  - id: weather-witch
    name: Goody Mizzen the weather witch
    terms: Has put a small cloud on your trail. It holds off until you have bread or washing.
    body: hag
    lore: Severe at first, becoming worse later.
    threats:
      - The cloud has started coming indoors.
      - It has had little ones. There is one in your hat.
      - It has gone green, and begun to turn slowly round.
    pleas:
      - The cloud does you a small rainbow, and watches your face.
      - It keeps the sun off you all Tuesday, and waters your beans.
      - She says that it will have to be put down, if you go. It drizzles on your foot.
  - id: pig
    name: a pig called Alderman
    terms: Won your debt at a fair. Comes by on market days to prod you and guess your weight.
    body: beast
    lore: Has won prizes for his judgement of people, by the pound.
    threats:
      - He has drawn dotted lines on you.
      - He brings a bucket of swill, and stands there until you finish it.
      - You have been entered in the county show. There is no class for the living.
    pleas:
      - He scratches your back with a stick, and you are ashamed how nice it is.
      - He brings a truffle, and looks the other way while you find it.
      - He knows that one should never name them. He has named you.
  - id: late-miser
    name: the late Ezekiel Pinch
    terms: Took it with him, counted it when he got there, and is coming back for the rest.
    body: ghost
    lore: Walks through walls, to save wear on the door.
    threats:
      - He has started rattling his chains at you, and charging for the performance.
      - He has possessed your kettle, and means to repossess it.
      - He has reserved the plots on either side of his, and is tapping on the wall.
    pleas:
      - He moans that you are his only unfinished business.
      - He has seen a bright light, and is frightened of who is paying for it.
      - He shows you a vision of your future, solvent. Nobody haunts you at all.
    tags: [undead]
