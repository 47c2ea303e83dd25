premises:
  - id: golden-plug
    tags: [undead]
    titles: [Pulling the Plug, Everything Must Drain, We Are Not Closed]
    patron:
      role: liquidator
      look: Grey suit, grey waders, winces at the obvious joke.
    prize:
      name: the Golden Plug
      helps: Tug its chain and whatever you are in drops by about a head.
      shape: ring
    boss:
      name: the Manager Emeritus
      body: ghost
      business:
        - bowing damply
        - assuring you that this is all quite normal
        - offering a voucher towards your next visit
      lore: Died on the day of the bankruptcy and did not wish to trouble the guests with either. Will do anything to extend your stay.
    hook: A bathhouse cannot be declared closed while there is water in the bath. So says <patron>, who has been trying for nineteen years and would like to see the children. Go down and pull <prize>. It pays <reward>. You owe <creditor> <debt>, and you are the next file on the desk.
    success: The bathhouse drains for three days, with a noise like a long-held breath. <boss> turns the door sign round at last. <patron> pays <reward> and goes home to some adults.
    failure: The baths stay open. Next season's brochure shows you in the background, face down, above the words Some Guests Never Want to Leave.
    secrets:
      - Knows that <boss> must stop and listen to any complaint, however long.
      - Once lifted <prize> an inch. It unscrews to the left.
    rumours:
      - The Golden Plug lies at the bottom of the Emperor's own bath.
      - The old manager died years ago and has not missed a shift.
    lies:
      - The Golden Plug has a long chain. You needn't even get wet.
      - The old manager is longing for someone to close the place.
    finale:
      title: The Emperor's Bath
      hazard: drowning
      setting: whirlpool
      text:
        easy: The Golden Plug gleams beneath twelve feet of rose-scented water, in a lazy eddy. Dive and pull. We do wish you wouldn't. Was it something we did?
        difficult: The Golden Plug has worked loose, and the whole bath roars round it. Dive down the funnel and wrench it out. We can change. We can get new towels.
        awesome: Every pipe we own is pouring hot bath oil into one vast whirlpool. The Golden Plug lies at the bottom. Dive, then. We shall all go down together, smiling.
      short: Dive to the bottom of the Emperor's Bath and pull the plug.
      damage:
        - Gold taps jut from the sides like antlers.
        - Gold taps hook the helpless, and the suction pulls everyone's shoulders out.
      trait:
        - The speaking tubes sob that they trusted you.
        - Every inn in the land receives your likeness, headed DIFFICULT GUEST.
      monster: <A monster> hovers at your elbow
      miss: You get both hands on the plug and forget to come up.
      clue: Rose petals and a pleading gurgle
      rumour: The Emperor's Bath has never been emptied. The Emperor never came.
      lie: The Emperor's Bath is a hip bath. He was a tiny man.
  - id: youth
    titles: [Years Younger, Results May Vary, The Dowager's Last Dip]
    patron:
      role: retired beauty
      look: Three veils, and stands only where the light is kind.
    prize:
      name: the Dipper of Youth
      helps: One sip makes you ten seconds younger, and ten seconds ago you were fine.
      shape: spoon
    boss:
      name: the Infant Dowager
      body: royal
      business:
        - teething on a sceptre
        - screaming for her solicitor
        - cutting you dead from inside a christening gown
      lore: Aged one hundred and six, she overstayed in the spring. Has the body of a baby, the grip of a baby, and opinions about your family.
    hook: One treatment really worked, and they kept it in the basement. <patron> wants <prize> by Saturday, when an old rival is coming to lunch. The fee is <reward>. Consider also that your debt of <debt> to <creditor> could never be enforced against persons under the age of five.
    success: <patron> pays <reward>, takes a generous dose, and attends lunch aged fourteen, with spots. <creditor> has meanwhile opened a department for toddlers.
    failure: You come home empty-handed and one of you has milk teeth. <patron> goes to lunch behind a screen. The rival, it turns out, has sent a screen too.
    secrets:
      - Was nanny to <boss>, both times, and knows she cannot resist peekaboo.
      - Fell in beside <prize> last spring, aged eighty. Keep to the left, where it is shallower.
    rumours:
      - The Fountain of Youth is real, and takes your swimming lessons first.
      - There's a baby under the bathhouse who owns half the county.
    lies:
      - You can't drown in the Fountain of Youth. It only makes you stronger.
      - The baby in the bathhouse is a poor foundling. Pick her up.
    finale:
      title: Turn Back the Years
      hazard: drowning
      setting: fountain
      text:
        easy: The Dipper hangs from our Fountain of Youth, across a calm, deep basin. Each stroke takes off a year. Do try to remember at what age you learned to swim.
        difficult: Our Fountain of Youth is in full spate, the Dipper rattling on top. Swim up through the torrent, growing younger. Your armour will soon be terribly roomy.
        awesome: Our Fountain of Youth has boiled down to a hot, deep syrup. The Dipper stands in the middle. You will reach it aged about two, and overdue a nap.
      short: Swim the Fountain of Youth for the Dipper, getting younger throughout.
      damage:
        - Every bone you ever broke breaks again, backwards.
        - Old wounds reopen in reverse order, and everyone cuts all their teeth again.
      trait:
        - You pass back through your worst haircut.
        - Your voice sticks at thirteen, and will crack on every battle cry.
      monster: <A monster> splashes in the shallows
      miss: You shrink out of your boots and forget the breaststroke.
      clue: Walking sticks, then shoes, then bootees
      rumour: Each stroke across the bathhouse's lowest fountain takes a year off you.
      lie: The Dipper of Youth hangs by the door, on a dry nail.
  - id: mother-sponge
    titles: [Thoroughly Absorbed, Mother Is Soaking, A Good Hard Squeeze]
    patron:
      role: miller
      look: Dusty, sunburnt, carrying the last fish in a cup.
    prize:
      name: the stopcock key
      helps: Give it a quarter turn in mid-air, and whatever is pouring on you hesitates.
      shape: key
    boss:
      name: the Mother Sponge
      body: plant
      business:
        - swelling fondly
        - dabbing at your face with a spat-on corner
        - absorbing your screams and asking if you've eaten
      lore: Every sponge in the house was cut from her, and none of them visits. She holds one river and would like to hold you.
    hook: The river has been going into the bathhouse for years, and last month it stopped coming out. <patron> offers <reward> to whoever brings up <prize> and turns it back on. You had a plan for the <debt> you owe <creditor>, but it involved leaving by boat.
    success: The river comes back all at once, warm and smelling of lavender. <patron> pays <reward> and releases the fish. Your getaway boat is already miles downstream, without you.
    failure: The riverbed becomes a road. It is an excellent road, and cuts two hours off the journey whenever <creditor> wishes to visit you.
    secrets:
      - Keeps a small sponge who is the daughter of <boss>, and could be persuaded to visit.
      - Has seen <boss> shrink from a pinch of salt and let go of everything.
    rumours:
      - A sponge the size of a barn has drunk our river.
      - The stopcock key hangs in the sponge store, under the whole river.
    lies:
      - The great sponge died and dried out. She's harmless as a loaf.
      - The river just evaporated. There's no water down there at all.
    finale:
      title: Where the River Went
      hazard: drowning
      setting: pipes
      text:
        easy: We have been keeping the river in our sponge store, where it is safe. Swim down past the mooring posts and sleeping ducks. The stopcock key is on its hook.
        difficult: The whole river is being wrung through our sponge store, in surges. Fight up the main pipe to the stopcock key. We only borrowed it. It looked so cold outside.
        awesome: Thirty miles of river have been squeezed into one cupboard, hot with the pressure and stiff as aspic. The stopcock key is at the back. Do squeeze in.
      short: Swim through the stolen river to reach the stopcock key.
      damage:
        - The river brought every angler's lost hook.
        - Lost fish hooks snag everyone, and a coal barge is loose in here somewhere.
      trait:
        - You are washed behind the ears, with cause.
        - Your neck is scrubbed in front of everyone. The potatoes found there become proverbial.
      monster: <A monster> fills one corner
      miss: You are soaked up, held a while, and wrung out somewhere deeper.
      clue: Bulrushes growing round a cupboard door
      rumour: Our whole river is shut in the bathhouse sponge store.
      lie: The sponge store is the driest room in the building.
  - id: fifth-star
    titles: [The Fifth Star, Highly Recommended, Standards Have Fallen]
    patron:
      role: guidebook editor
      look: Runs one white-gloved finger along everything, including you.
    prize:
      name: the Fifth Star
      helps: Wherever you are falling becomes a five-star establishment, and puts out a mattress.
      shape: gem
    boss:
      name: the Head Doorman
      body: knight
      business:
        - checking the list
        - regretting that you cannot plummet in those shoes
        - holding one white glove against your forehead
      lore: Seven feet of epaulettes, with nothing inside but standards. Has turned away two kings and a flood. The flood came back with a tie.
    hook: The bathhouse still holds five stars, and readers keep going there and not coming back to renew their subscriptions. <patron> will pay <reward> to have <prize> taken down. There is a further inducement. Since you borrowed <debt> from <creditor>, you have been listed in the guide yourselves, under Avoid.
    success: As the star leaves the building, every tap coughs and the staff begin saying "What?" <patron> pays <reward> and revises your entry to Basic but Central.
    failure: The bathhouse is awarded a sixth star, for the attentive way it handled your remains and luggage. <creditor> books a fortnight, at your expense.
    secrets:
      - Knows that <boss> cannot lay a glove on anyone wearing a tie, whatever it is made of.
      - Polishes <prize> on Fridays, and leaves a safety line coiled behind the fourth star.
    rumours:
      - The bathhouse hung its fifth star high inside the dome, away from inspectors.
      - The Head Doorman's uniform is empty, and stronger than ever.
    lies:
      - The Head Doorman will let anyone by for a penny.
      - The Fifth Star fell down years ago. It's lying in the lobby.
    finale:
      title: Our Crowning Distinction
      hazard: falling
      setting: ladder
      text:
        easy: The Fifth Star shines above a short, soapy ladder. Climb up and take it, if you honestly feel we have fallen short. Look at us while you do it.
        difficult: We have moved the Fifth Star to the top of the dome, for cleaning. Climb six ladders, tied together with flannels. Your feedback is so important to us.
        awesome: The Fifth Star hangs five hundred feet up, above the whirling ventilation fans. Climb for it. The ladder is made of steam and our reputation. We earned that star.
      short: Climb the failing ladder and take down the Fifth Star.
      damage:
        - The other four stars drop, points first.
        - Four brass stars drop points first, and the fifth has been honed like a razor.
      trait:
        - You are rated as you climb. Half a star.
        - You are awarded no stars, on a brass plate, riveted to your back.
      monster: <A monster> bars the top rung
      miss: You touch the star, see several more, and are back on the floor.
      clue: Golden light and metal polish
      rumour: The only way to the Fifth Star is a very bad ladder.
      lie: A carpeted staircase goes right up to the Fifth Star.
  - id: lost-face
    tags: [gore]
    titles: [Saving Face, A Little Lift, Peel Gently From the Chin]
    patron:
      role: magistrate
      look: Smooth as a knee above the collar, with features pencilled on.
    prize:
      name: the magistrate's face
      helps: Hold it up, and its frown brings anything to order, including water.
      shape: cloth
    boss:
      name: Madame Visage
      body: hag
      business:
        - changing faces
        - measuring your nose for her autumn collection
        - smiling with a mouth that is far too big
      lore: The house beautician. She has lifted four hundred faces and put very few back. Her own is in a drawer, she forgets which.
    hook: It was meant to be a light peel. Now <patron> cannot frown at criminals, and they are getting above themselves. Bring back <prize> from the bathhouse salon for <reward>. On Monday <creditor> is suing you for <debt> in that very court, and it would be nice to see a friendly face.
    success: The face goes back on nearly straight. <patron> pays <reward>, and on Monday finds against you with a warm, grateful and slightly diagonal smile.
    failure: <boss> wears the face to court on Monday and hears your case herself. You are sentenced to a course of six facials.
    secrets:
      - Has found the original face of <boss>, and keeps it in a sandwich tin. She would trade.
      - Knows <prize> is pegged ninth along, and bites unless addressed as Your Worship.
    rumours:
      - The bathhouse beautician keeps her clients' faces on a washing line.
      - The magistrate's face was seen at market, on a much shorter person.
    lies:
      - Madame Visage only takes good-looking faces. You lot are safe.
      - The faces are filed in a low drawer, alphabetically.
    finale:
      title: Hung Out to Dry
      hazard: falling
      setting: tightrope
      text:
        easy: Our clients' faces are airing on a low line above the wet salon floor. Walk out and unpeg the magistrate's. It is the one that knows what you did.
        difficult: Four hundred faces hang on a line across the chimney shaft, all chatting. Walk out to the magistrate's. The rope has been moisturised. We moisturise everything we love.
        awesome: The magistrate's face flaps on one thread of dental silk, ten storeys above the spinning buffing wheels. Walk out. Four hundred other faces have shut their eyes.
      short: Walk the washing line and unpeg the magistrate's face.
      damage:
        - Trays of tweezers stand upright below.
        - Lancets stand upright below, and every face you step over bites.
      trait:
        - The faces agree that yours isn't worth taking.
        - Your face is taken, examined, and put back stamped SECONDS.
      monster: <A monster> reels in the line
      miss: You fall, clutching a duchess's face, which objects.
      clue: Many voices, no footsteps, clothes pegs
      rumour: You must walk a washing line to reach the stolen faces.
      lie: Whistle, and the stolen faces flap down to you like pigeons.
  - id: last-towel
    titles: [The Last Dry Towel, Warmed for Your Arrival, Do Not Remove From the Premises]
    patron:
      role: former guest
      look: Dripping. Has been dripping since the place closed. Small ferns.
    prize:
      name: the Last Dry Towel
      helps: Nothing can wet it. Wrap your head and breathe, or hold four corners and float down.
      shape: cloth
    boss:
      name: the Linen Moth
      body: bug
      tags: [insects]
      business:
        - counting the towels
        - eating your sleeves with a pained, professional air
        - beating out clouds of camphor with monogrammed wings
      lore: Ate the housekeeper's uniform and inherited the sense of duty. Big as a double sheet. No towel leaves while she lives.
    hook: On the day the bathhouse failed, <patron> stepped out of the plunge and was told a towel was on its way. Nothing else has worked since. Fetch <prize> and earn <reward>, slightly rusty. You are known to be good with towels. Of the <debt> you owe <creditor>, most is for towels.
    success: <patron> is rubbed dry at last, and proves to be a much smaller person. You get <reward>. Far underground, a voice asks whether there will be anything else.
    failure: <patron> goes on waiting, and is eventually marked on maps as a spring. A developer is thinking of building a bathhouse there.
    secrets:
      - Knows that <boss> will abandon any duty to look at a really nice lamp.
      - Was the attendant sent to fetch <prize>. Got as far as the third shelf. It tips.
    rumours:
      - One dry towel is left in the bathhouse, atop the airing cupboard.
      - The bathhouse housekeeper has six legs now, and is stricter.
    lies:
      - One mothball will see off whatever lives in the airing cupboard.
      - Just ring, and they'll bring the dry towel to you.
    finale:
      title: With You in a Moment
      hazard: falling
      setting: stack
      text:
        easy: There is the Last Dry Towel, glowing on a wobbly heap of hampers. Climb up. We were just about to bring it. We have been just about to for years.
        difficult: Our airing cupboard is six storeys tall, its shelves eaten to lace. Climb to the Last Dry Towel. If you take it, we shall have nothing left to offer.
        awesome: The Last Dry Towel tops a quarter mile of rotten hampers, swaying above the boiler pistons. Climb. It is warm. We burned the furniture to keep it warm for you.
      short: Climb the teetering airing cupboard to the Last Dry Towel.
      damage:
        - Every sheet is full of forgotten pins.
        - Pins stud every handhold, and flatirons follow the fallen down.
      trait:
        - Stolen teaspoons cascade from your pockets.
        - Everything you ever took from an inn tumbles out. Landlords will count their pillows aloud.
      monster: <A monster> clings overhead
      miss: You fall with a fitted sheet, and cannot find its corners in time.
      clue: Dry air, for the first time
      rumour: The bathhouse airing cupboard must be climbed, and it sways.
      lie: The dry towel is on the bottom shelf, at the front.
