premises:
  - id: golden-plug
    tags: [undead]
    titles: [Pulling the Plug, Everything Must Drain, We Are Not Closed]
    job: escape
    subject: one last bath, with every tap on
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
      creature: {size: medium, hide: airy, pace: steady, moves: flies, mettle: firm, attack: icy handshake}
      wants: you to stay another night
      trick: Has your boots taken away to be cleaned.
      effect: slows
    hook: A bathhouse cannot close while there is water in the bath. So <patron> has lowered you to its deepest cellar with the closure notice, and the house has turned on every tap. Get up to the front doors, and pull out <prize> on your way. It pays <reward>. The house is taking it very personally.
    goal: Pull the plug from the Emperor's Bath, and get out by the front doors.
    entrance: You read the notice aloud in the lowest cellar. There is a hurt silence. Then, one by one, far above, the taps come on.
    way_out: The front doors give, and you leave down the steps with the bathwater, and a duck.
    success: The bathhouse drains for three days, with a noise like a long-held breath. <boss> turns the door sign round at last. <patron> pays <reward> and goes home to some adults.
    costly: The bathhouse drains, into the town. <patron> pays <reward> from an upstairs window. <boss> has nowhere to go now, and will be managing your bathroom.
    failure: The baths stay open. Next season's brochure shows you in the background, face down, above the words Some Guests Never Want to Leave.
    leverage:
      secret: Knows that <boss> must stop and hear any complaint, however long. Make one.
      object:
        name: the complaints book
        text: Read an entry aloud and <boss> must apologise for it, bowing, eyes down.
      favour: Covered for <boss> on the day he died. Say so, and he must give you five minutes.
      more:
        - kind: secret
          text: Knows that <boss> has never been told that he died. Offer condolences, and he must sit down.
        - kind: object
          name: a reception bell
          text: Ring it, and <boss> must go and stand behind the nearest thing like a desk.
        - kind: favour
          text: Is the only guest who ever tipped <boss>. Give that name, and he insists on carrying your bags.
    rumours:
      - The old manager must stand still for any complaint. Go on at length.
      - The complaints book is still down there, and the manager dreads it.
    lies:
      - The Golden Plug has a long chain. You needn't even get wet.
      - The old manager is longing for someone to close the place.
    approach:
      title: Before You Go
      hazard: drowning
      setting: flotsam
      props: [suitcase, page]
      text: Reception is flooding to the ceiling, and the luggage is afloat. The door to the front hall opens only when you complete a questionnaire. How likely are you to recommend us to a friend?
      short: Reception, filling fast. The door wants a questionnaire completed.
      ways:
        - knack: charm
          text: Ten out of ten, said warmly, skips to the last page.
          short: a glowing review
        - knack: float
          text: A dowager's hatbox has crossed oceans, and is going your way.
          short: floating luggage
      miss: You tick "Somewhat drowning", and are asked to say more.
      flooded: A second flood has arrived, and been given its own questionnaire.
    finale:
      title: The Emperor's Bath
      hazard: drowning
      setting: whirlpool
      liquid: pink
      props: [foot]
      text:
        easy: The front hall is one great bath, twelve feet deep. You must dive for <prize>. Its chain runs to a winch, past the toe of an emperor's statue. Was it something we did?
        difficult: The front hall is one great bath, roaring round and round. You must dive for <prize>. Its chain thrashes on a winch, beside an emperor's statue. We can change. We can get new towels.
        awesome: The front hall is a vast whirlpool of hot bath oil. You must dive for <prize>. Its chain runs up to a winch, beside an emperor's statue. We shall all go down together, smiling.
      short: The Emperor's Bath, swirling, with the plug at the bottom.
      ways:
        - knack: tinker
          text: The winch works, once thirty years of hair is picked out.
          short: hair-clogged winch
        - knack: heave
          text: The Emperor's statue has its toe under the chain. Topple him.
          short: the Emperor's marble toe
      damage:
        - Gold taps jut from the sides like antlers.
        - Gold taps jut like antlers, and the suction is pulling the tiles off.
      insults:
        - Branded a DIFFICULT GUEST. Complain about everything.
        - The house trusted you. Keep apologising to the walls.
      monster: <A monster> hovers at your elbow
      second_monster: <A monster> holds your robe
      miss: You get both hands on the plug and forget to come up.
      dropped: <load> has landed on the chain, and jerked the plug half out.
      clue: Rose petals and a pleading gurgle
      rumour: Topple the statue in the Emperor's Bath, and his toe pulls the plug.
      lie: The Emperor's Bath is a hip bath. He was a tiny man.
    getaway:
      title: Do Come Again
      hazard: falling
      setting: slope
      props: [carpet, soap]
      text: The front steps are now a soapy cliff, with the street three storeys down. The red carpet is unrolling over the edge, beside a striped awning. You haven't even said goodbye.
      short: The front steps, now three storeys of soapy cliff.
      ways:
        - knack: dodge
          text: The carpet can be run down, just behind the roll.
          short: unrolling red carpet
        - knack: climb
          text: The awning winds out to the lamp post, with you under it.
          short: striped awning
      miss: You take all ninety steps as one, and are thanked for coming.
      flooded: The flood is leaving by the same steps, and will not wait its turn.
  - id: youth
    titles: [Years Younger, Results May Vary, The Dowager's Last Dip]
    job: escort
    subject: Aunt Lavinia, ninety-eight, who must be dipped first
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
      creature: {size: tiny, hide: soft, pace: quick, moves: walks, mettle: fearless, attack: sceptre}
      wants: a nap, and the succession settled
      trick: Gets hold of your finger. Nobody has ever got one back.
      effect: holds
    hook: "One treatment really worked: the Fountain of Youth, in the basement. <patron> will pay <reward> for <prize>, but wants it tested first, so you are taking Aunt Lavinia, who is ninety-eight. She likes to do things for herself. Consider also that your debt of <debt> to <creditor> could never be enforced against persons under five."
    goal: Dip Aunt Lavinia, take the dipper, and bring them both out.
    success: Aunt Lavinia cartwheels home. <patron> pays <reward>, takes a generous dose, and attends Saturday's lunch aged fourteen, with spots. <creditor> has meanwhile opened a department for toddlers.
    costly: <patron> pays <reward>, but Aunt Lavinia had too much. She is two, and you are her guardians. She remembers everything, and has changed her will in crayon.
    failure: Aunt Lavinia comes home ninety-nine, and one of you has milk teeth. <patron> attends Saturday's lunch behind a screen. The other guests, it turns out, have sent screens too.
    leverage:
      secret: Was nanny to <boss>, both times. Play peekaboo and she believes that you have gone.
      object:
        name: a bunch of keys
        text: Jingle them, and <boss> must watch, furious with herself.
      favour: Is owed a nap by <boss>. Say that Nurse is counting to three, and start counting.
      more:
        - kind: secret
          text: Knows that <boss> believes it when you say you've got her nose. Demand terms.
        - kind: object
          name: a silver porridge spoon
          text: Say that here comes the carriage, and <boss> must open wide and wait.
        - kind: favour
          text: Holds the will of <boss>, unwitnessed. Offer to witness it, and she goes to find her crayon.
    rumours:
      - The baby under the bathhouse owns half the county, and falls for peekaboo.
      - Find some keys to jingle. The Infant Dowager can't look away.
    lies:
      - You can't drown in the Fountain of Youth. It only makes you stronger.
      - The baby in the bathhouse is a poor foundling. Pick her up.
    approach:
      title: What Guests Grew Out Of
      hazard: falling
      setting: cluttered-stairs
      props: [crutch, bath chair]
      text: The stair down to the spring is a steep landslide of cast-off walking sticks, then dancing shoes, then rattles. A wheeled bath chair waits at the top. It has never needed brakes before.
      short: A steep landslide of walking sticks, shoes and rattles.
      ways:
        - knack: climb
          text: Hooked together, the walking sticks reach the bottom.
          short: discarded walking sticks
        - knack: nerve
          text: The bath chair goes straight down, and has a rug.
          short: brakeless bath chair
      miss: You pass through all seven ages, hitting each.
      flooded: Your flood has been down it, and the whole slope is on the move.
    finale:
      title: Turn Back the Years
      hazard: drowning
      setting: fountain
      props: [pram, tortoise]
      text:
        easy: You must swim the Fountain of Youth to reach <prize>. It is calm and deep, and takes off a year a second. A pram floats by, and an ancient tortoise. When did you learn to swim?
        difficult: The Fountain of Youth is a torrent, and you must swim up it for <prize>. Each second in it takes off a year. A pram and an ancient tortoise whirl past. Your armour will be terribly roomy.
        awesome: The Fountain of Youth has boiled down to deep, hot syrup. You must swim out to <prize>. A pram and an ancient tortoise are stuck in it. You should arrive aged about two, and overdue a nap.
      short: The deep Fountain of Youth, taking off a year a second.
      ways:
        - knack: beasts
          text: The tortoise has two hundred years to spare, and speeds up.
          short: ancient tortoise
        - knack: float
          text: The pram is watertight, and fits better by the yard.
          short: bobbing pram
      damage:
        - Old breaks happen again in here, backwards.
        - Old wounds reopen here in reverse order, and teeth must all be cut again.
      insults:
        - Your voice is thirteen again, and cracks.
        - You are four. Ask "Why?" about everything.
      monster: <A monster> splashes in the shallows
      second_monster: <A monster> is getting its milk teeth
      miss: You shrink out of your boots and forget the breaststroke.
      dropped: <load> has landed in the fountain, good as new, and makes a step.
      clue: Walking sticks, then shoes, then bootees
      rumour: Ride the tortoise across the Fountain of Youth. He has years to spare.
      lie: The Dipper of Youth hangs by the door, on a dry nail.
    getaway:
      title: Catching Up
      hazard: falling
      setting: stairs
      props: [book, chair]
      text: You must climb the steep back stairs to the street, with all your lost years coming up behind, knees first. There is a clockwork stairlift. There is a register of birthdays, in pencil.
      short: Steep stairs, with your lost years catching up.
      ways:
        - knack: tinker
          text: The stairlift's governor comes off. Then it's rather a different ride.
          short: clockwork stairlift
        - knack: charm
          text: Lie about your age firmly enough and the years go elsewhere.
          short: the pencilled birthdays
      miss: Forty arrives in mid-stride, and you put your back out over the edge.
      flooded: A flood has wet the stairs. Your years can feel it in their joints.
  - id: mother-sponge
    titles: [Thoroughly Absorbed, Mother Is Soaking, A Good Hard Squeeze]
    job: deliver
    subject: her son Clive, a sodden, reluctant sponge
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
      habitats: [water]
      business:
        - swelling fondly
        - dabbing at your face with a spat-on corner
        - absorbing your screams and asking if you've eaten
      lore: Every sponge in the house was cut from her, and none of them visits. She holds one river and would like to hold you.
      creature: {size: huge, hide: soft, pace: slow, moves: swims, mettle: firm, attack: sodden hug}
      wants: one of the children to visit
      trick: Has a little cry, and it is the whole river.
      effect: blasts
    hook: The river went into the bathhouse and stopped coming out. A giant sponge is holding on to it until her son Clive visits. <patron> has found him, washing a cart. Carry Clive down, turn the river back on with <prize>, and earn <reward>. Clive says that he can only stay ten minutes.
    goal: Hand Clive to his mother, take the stopcock key, and get out.
    success: She lets go of everything to hug Clive. The river comes back all at once, warm and lavender-scented. <patron> pays <reward>. Your getaway boat is already miles downstream, without you.
    costly: The river comes back, and <patron> pays <reward>. But Clive has promised to visit every Sunday, and has given your names as his transport.
    failure: The riverbed becomes a road. It is an excellent road, and is named after you by the fish. <creditor> finds it very quick.
    leverage:
      secret: Knows that <boss> wrings herself out with worry. Tell her that you haven't eaten.
      object:
        name: a drum of bath salts
        text: Throw a handful and <boss> shrinks, saying that she never wanted much room anyway.
      favour: Sends <boss> a birthday card every year. Give that name, and she stops to fetch the album.
      more:
        - kind: secret
          text: Knows that <boss> cannot bear a spill. Tip something over, and she must go and dab it.
        - kind: object
          name: Clive's first soap dish
          text: Show it, and <boss> weeps out half her size, saying how small he was.
        - kind: favour
          text: Has a nice loofah for Clive to meet. Mention her, and <boss> stops to ask about the family.
    rumours:
      - Tell the great sponge you've not eaten. She wrings herself out.
      - There's a drum of bath salts down there that would shrink any sponge.
    lies:
      - The great sponge died and dried out. She's harmless as a loaf.
      - The river just evaporated. There's no water down there at all.
    approach:
      title: Wipe Your Feet
      hazard: drowning
      setting: drift
      props: [sponge, portrait]
      text: The hallway to her door is sodden sponge, ten feet deep, and you are sinking in. Some of its holes are big enough to crawl through. Clive's baby pictures line the wall, on stout nails.
      short: A hallway of sodden sponge, ten feet deep.
      ways:
        - knack: dig-in
          text: The big holes join up, and one has a draught.
          short: person-sized holes
        - knack: climb
          text: The pictures make a ledge. He's the same rectangle in each.
          short: Clive's baby pictures
      miss: You are mopped up, with a tut.
      flooded: The flood came this way. The hallway has kept it, in case it's wanted.
    finale:
      title: Where the River Went
      hazard: drowning
      setting: pipes
      props: [duck, key]
      text:
        easy: The whole river is in this cupboard, with its ducks and its lock gates. You must dive twelve feet for <prize>. We were only keeping it safe. It looked so cold outside.
        difficult: The whole river is being wrung through this cupboard in surges, with its ducks and lock gates. You must dive for <prize>. We only borrowed it. It looked so cold outside.
        awesome: Thirty miles of river, ducks, lock gates and all, have been squeezed into one cupboard, hot and stiff as aspic. You must swim to the back for <prize>. Do squeeze in.
      short: A whole stolen river, shut in a cupboard.
      ways:
        - knack: beasts
          text: The ducks will dive for anything thought to be bread.
          short: the river's ducks
        - knack: tinker
          text: Worked in order, the lock gates lower the river a shelf.
          short: stolen lock gates
      damage:
        - The river brought every angler's lost hook.
        - Lost fish hooks hang in clouds, and a coal barge is loose in here somewhere.
      insults:
        - Scrubbed behind the ears. You mind your manners.
        - Waterlogged. You squelch, and dribble when squeezed.
      monster: <A monster> fills one corner
      second_monster: <A monster> sits fishing
      miss: You are soaked up, held a while, and wrung out somewhere deeper.
      dropped: <load> has burst a shelf, and a mile of river has got out.
      clue: Bulrushes growing round a cupboard door
      rumour: The lock gates in the sponge store still work, and lower the river.
      lie: The sponge store is the driest room in the building.
    getaway:
      title: Take Something for the Journey
      hazard: drowning
      setting: wave
      props: [bowl]
      text: A wall of warm water chases you up the passage to the street. It is bringing leftovers, in a dish like a dinghy. It only wants to know when you are coming again.
      short: A warm, reproachful flood, following you out with leftovers.
      ways:
        - knack: float
          text: The dish floats, and she will be wanting it back.
          short: huge dish of leftovers
        - knack: charm
          text: Name a date, and the water stops to find its diary.
          short: promising to visit
      miss: The goodbye goes on for some minutes, well over your head.
      flooded: A second flood has joined it, and is introduced as your auntie.
  - id: fifth-star
    titles: [The Fifth Star, Highly Recommended, Standards Have Fallen]
    job: race
    subject: two inspectors from a rival guide, with clipboards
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
      creature: {size: large, hide: hard, pace: steady, moves: walks, mettle: fearless, attack: white glove}
      wants: to see a tie
      trick: Looks at your shoes. You find that you were just leaving.
      effect: daunts
    hook: The bathhouse still has five stars in the guidebook, and readers keep going there and not renewing their subscriptions. <patron> will pay <reward> to have <prize> taken down from its dome before a rival guide gets the credit. The rival's inspectors went in at breakfast. Since you borrowed <debt> from <creditor>, you are listed in both guides yourselves, under Avoid.
    goal: Take down the star before the rival inspectors do, and get it out.
    success: As the star leaves the building, every tap coughs and the staff begin saying "What?" <patron> pays <reward> and revises your entry to Basic but Central.
    costly: The star comes down, and <patron> pays <reward>. The rival guide reviews the way you did it. "Cramped, noisy and smelling of damp" follows you for years.
    failure: The rival inspectors get the penthouse, and award a sixth star for the attentive way that your luggage was forwarded. <creditor> books a fortnight, at your expense.
    leverage:
      secret: Knows that <boss> cannot lay a glove on anyone in a tie. Make one out of anything.
      object:
        name: the guest list
        text: Write yourselves in, then make <boss> look you up and say "sir".
      favour: Once let <boss> in without a ticket. Whisper that, and he must hold the door.
      more:
        - kind: secret
          text: Knows that <boss> must salute any arriving carriage. Do the hooves.
        - kind: object
          name: a very large tip
          text: Let a corner show, and <boss> must look at the ceiling with one hand out.
        - kind: favour
          text: Polishes the buttons of <boss>. Say that one is smeared, and he must check all ninety.
    rumours:
      - The Head Doorman can't touch you in a tie. Any tie. Seaweed.
      - The doorman has mislaid his guest list, and it's only in pencil.
    lies:
      - The Head Doorman will let anyone by for a penny.
      - The Fifth Star fell down years ago. It's lying in the lobby.
    approach:
      title: Members Only
      hazard: falling
      setting: tightrope
      props: [suitcase, scroll]
      text: A velvet rope is the only way over a deep stairwell to the dome, and it unhooks itself for riff-raff. The club's by-laws are posted. Luggage goes over by catapult, and is never questioned.
      short: A snobbish velvet rope over the stairwell.
      ways:
        - knack: know
          text: By-law ninety admits anyone who has come about the piano.
          short: the posted by-laws
        - knack: dig-in
          text: Curl up small, wear a label, and say nothing on landing.
          short: luggage catapult
      miss: The rope looks at your shoes, and unhooks.
      flooded: Your flood has soaked the velvet, and the rope is in a filthy mood.
    finale:
      title: Our Crowning Distinction
      hazard: falling
      setting: ladder
      props: [star, statue]
      text:
        easy: At the top of a soapy ladder shines <prize>. Four lesser stars stud the wall, by a plaster statue with a long trumpet. Take it, if you honestly feel we have fallen short. Look at us while you do it.
        difficult: You must fetch <prize> from the dome, up six ladders tied together with flannels. Four lesser stars stud the wall, by a plaster statue with a long trumpet. Your feedback is so important to us.
        awesome: You must climb five hundred feet to <prize>, past four lesser stars and a plaster statue with a long trumpet. Fans whirl below. The ladder is made of steam and our reputation. We earned that star.
      short: A failing ladder, with the star at the top.
      ways:
        - knack: climb
          text: Stars one to four make footholds. Three was for the soup.
          short: four lesser stars
        - knack: heave
          text: The statue's long trumpet snaps off, and would knock anything down.
          short: the statue's trumpet
      damage:
        - Brass points shake loose and drop like darts.
        - Brass points drop like darts, and the top star has been honed like a razor.
      insults:
        - Rated half a star. Mention it when introducing yourself.
        - You review everything aloud, including your friends.
      monster: <A monster> bars the top rung
      second_monster: <A monster> polishes the third star
      miss: You touch the star, see several more, and are back on the floor.
      dropped: <load> has come through the dome, and stands exactly where a stepladder would.
      clue: Golden light and metal polish
      rumour: The four lesser stars in the dome will bear your weight.
      lie: A carpeted staircase goes right up to the Fifth Star.
    getaway:
      title: Standards Slip
      hazard: falling
      setting: stairs
      props: [mattress, dome]
      text: It is a long way down to the street, and the house has stopped trying. The stairs can't be bothered. Gilding slides off the dome in sheets, and the staff are throwing out mattresses to sell.
      short: The dome's stairs have given up, and so has the gilding.
      ways:
        - knack: dodge
          text: A mattress goes past every four seconds.
          short: mattresses, being looted
        - knack: nerve
          text: A sheet of gilding is a sledge, once it has gone over.
          short: sliding gilding
      miss: You ask a step to hold you, and it says "What?"
      flooded: A flood is running down the stairs. Nobody has put out a little sign.
  - id: lost-face
    tags: [gore]
    titles: [Saving Face, A Little Lift, Peel Gently From the Chin]
    job: fetch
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
      creature: {size: medium, hide: tough, pace: quick, moves: walks, mettle: firm, attack: tweezers}
      wants: to find her own face
      trick: Lifts your face, and puts it back on upside down.
      effect: blinds
    hook: It was meant to be a light peel, but the bathhouse beautician took the whole face. Now <patron> cannot frown at criminals, and they are getting above themselves. Bring back <prize> for <reward>. On Monday <creditor> is suing you for <debt> in that very court, and it would be nice to see a friendly face.
    goal: Unpeg the magistrate's face from the line, and bring it out.
    success: The face goes back on nearly straight. <patron> pays <reward>, and on Monday finds against you with a warm, grateful and slightly diagonal smile.
    costly: The face goes back on upside down. <patron> pays <reward>, and on Monday is believed to be smiling. One of you has come home with a duchess's nose.
    failure: <boss> wears the face to court on Monday and hears your case herself. You are sentenced to a course of six facials.
    leverage:
      secret: Knows that <boss> must change any face that is called last season's. Say it of each.
      object:
        name: her own face, tinned
        text: Hold it up and <boss> stops dead, to see how it has aged.
      favour: Lent <boss> a chin in a crisis. Ask for it back, now, while she is talking.
      more:
        - kind: secret
          text: Knows that laughing cracks whatever face <boss> has on. Tell a joke, any joke.
        - kind: object
          name: a really harsh lamp
          text: Hold it under her chin, and <boss> must run for her powder.
        - kind: favour
          text: Sends <boss> all her best cheekbones. Say who referred you, and she must offer a consultation.
    rumours:
      - Call the beautician's face last season's, and she must go and change.
      - Madame Visage's own face is lying about down there, in a sandwich tin.
    lies:
      - Madame Visage only takes good-looking faces. You lot are safe.
      - The faces are filed in a low drawer, alphabetically.
    approach:
      title: The Waiting Room
      hazard: drowning
      setting: flood
      props: [book, mask]
      text: The waiting room is nine feet deep in skin tonic, with the salon door on the far side. Old magazines float on top, by the appointment book. Faceless clients sit along the bottom. They were here first.
      short: A waiting room, nine feet deep in skin tonic.
      ways:
        - knack: float
          text: Thirty years of society weddings have matted into a raft.
          short: very old magazines
        - knack: know
          text: The two o'clock has cancelled. Her name gets the drain opened.
          short: the appointment book
      miss: You take a seat on the bottom. She won't keep you long.
      flooded: The flood has come in without an appointment, and been asked to wait.
    finale:
      title: Hung Out to Dry
      hazard: falling
      setting: pegged
      props: [mask]
      text:
        easy: Our clients' faces are pegged on a pulley line, high above the wet salon floor, all chatting. You must swing out along it for <prize>. It is the one that knows what you did.
        difficult: Four hundred faces are pegged on a pulley line across a deep shaft, all chatting. You must swing out along it for <prize>. The rope has been moisturised. We moisturise everything we love.
        awesome: Ten storeys above the spinning buffing wheels, <prize> flaps on a pulley line of dental floss. You must go out along it. Four hundred other faces have stopped chatting and shut their eyes.
      short: A washing line of chatting faces, over a drop.
      ways:
        - knack: charm
          text: For fresh gossip, the faces will pass you along by the teeth.
          short: gossip-starved faces
        - knack: tinker
          text: The pulley is only jammed, by an ear.
          short: jammed pulley
      damage:
        - Trays of tweezers stand upright below.
        - Lancets stand upright below, and several of the faces bite.
      insults:
        - Your face went back on crooked. Wear it so.
        - You have a duchess's mouth, and her vowels.
      monster: <A monster> reels in the line
      second_monster: <A monster> pegs out a chin
      miss: You fall, clutching a duchess's face, which objects.
      dropped: <load> has snagged the line, and dragged the faces much nearer.
      clue: Many voices, no footsteps, clothes pegs
      rumour: The faces on the washing line will do anything for gossip.
      lie: Whistle, and the stolen faces flap down to you like pigeons.
    getaway:
      title: Rinse Off
      hazard: drowning
      setting: whirlpool
      props: [sink]
      text: The floor tips you backwards into a washbasin like a quarry, with the street door on its far rim. A row of hooded dryers slides by. Every visit ends with a rinse. Is that temperature all right for you?
      short: A compulsory rinse, backwards, in a basin like a quarry.
      ways:
        - knack: nerve
          text: Say "Actually, no". Nobody ever has. It all stops.
          short: saying it's too hot
        - knack: heave
          text: Wrenched off its stand, a dryer hood is a diving bell.
          short: hooded dryers
      miss: You say "Fine, thanks", in bubbles.
      flooded: The flood from upstairs has been added, as a conditioner.
  - id: last-towel
    titles: [The Last Dry Towel, Warmed for Your Arrival, Do Not Remove From the Premises]
    job: fetch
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
      habitats: [heights, dry]
      tags: [insects]
      business:
        - counting the towels
        - eating your sleeves with a pained, professional air
        - beating out clouds of camphor with monogrammed wings
      lore: Ate the housekeeper's uniform and inherited the sense of duty. Big as a double sheet. No towel leaves while she lives.
      creature: {size: large, hide: soft, pace: quick, moves: flies, mettle: fearless, attack: wet flick}
      wants: every towel accounted for
      trick: Tucks you in, with hospital corners.
      effect: holds
    hook: On the day the bathhouse failed, <patron> stepped out of the pool and was told that a towel was on its way. Nothing else has worked since. Fetch <prize> from the airing cupboard, and earn <reward>, slightly rusty. Do not shake hands on it. You would be wet for a week.
    goal: Get the towel from the top of the airing cupboard, and bring it out.
    success: <patron> is rubbed dry at last, and proves to be a much smaller person. You get <reward>. Far underground, a voice asks whether there will be anything else.
    costly: The towel arrives very slightly damp. <patron> pays <reward>, dries most places, and will drip from one elbow for life. Your clothes have been eaten to a sort of net.
    failure: <patron> goes on waiting, and is eventually marked on maps as a spring. A developer is thinking of building a bathhouse there.
    leverage:
      secret: Knows that <boss> abandons any duty for a really nice lamp. Hold one up and praise it.
      object:
        name: a cashmere bedsock
        text: Wave it and <boss> must stop for lunch, hating herself.
      favour: Let <boss> pupate in a good coat. Mention the coat, and she loses count of the towels.
      more:
        - kind: secret
          text: Knows that <boss> cannot pass a badly folded sheet. Fold one badly.
        - kind: object
          name: a laundry list, signed
          text: Read it out, and <boss> must go and count every pillowcase on it.
        - kind: favour
          text: Darns whatever <boss> eats, and has never told. Ask loudly who made all these holes.
    rumours:
      - The housekeeper has six legs now, and can't resist a lamp.
      - One cashmere bedsock is left in the bathhouse. The housekeeper dreams of it.
    lies:
      - One mothball will see off whatever lives in the airing cupboard.
      - Just ring, and they'll bring the dry towel to you.
    approach:
      title: Everything Else Is Damp
      hazard: drowning
      setting: drift
      liquid: white
      props: [towel, mushroom]
      text: Sopping used towels lie twelve feet deep between you and the airing cupboard, and suck you under. Mushrooms like footstools grow on them. A notice by the towel rail thanks you for thinking of the environment.
      short: Twelve sopping feet of used towels.
      ways:
        - knack: dodge
          text: Each mushroom bears one foot, once.
          short: footstool mushrooms
        - knack: know
          text: Says the notice, anything hung on the rail is left alone.
          short: notice about reusing towels
      miss: You go under a bath sheet that remembers an admiral.
      flooded: A flood has been through. The towels did what they could.
    finale:
      title: With You in a Moment
      hazard: falling
      setting: bedding
      props: [cat, towel]
      text:
        easy: You must climb a wobbly heap of hampers, beside a lagged hot pipe. On top is <prize>, under the cat. We were just about to bring it. We have been just about to for years.
        difficult: You must climb six storeys of moth-eaten shelves, beside a lagged hot pipe. On top, the cat lies on <prize>. Take it, and we have nothing left to offer.
        awesome: You must climb a swaying quarter mile of rotten hampers, stacked round one lagged hot pipe. On top are <prize> and the cat. We burned the furniture to keep it warm for you.
      short: A teetering airing cupboard, with the towel on top.
      ways:
        - knack: beasts
          text: Beg the cat not to push it off, and she will.
          short: the airing-cupboard cat
        - knack: dig-in
          text: The pipe's lagging has a gap inside, for the heatproof.
          short: lagged hot pipe
      damage:
        - Every sheet is full of forgotten pins.
        - Pins stud every handhold, and flatirons follow the fallen down.
      insults:
        - Stolen teaspoons clink on you. Cough to cover it.
        - Tangled in a fitted sheet. Keep seeking the corners.
      monster: <A monster> clings overhead
      second_monster: <A monster> counts the pillowcases
      miss: You fall with a fitted sheet, and cannot find its corners in time.
      dropped: <load> has squashed the whole pile to half its height. The cat slept on.
      clue: Dry air, for the first time
      rumour: The airing cupboard's cat pushes off anything you beg her not to.
      lie: The dry towel is on the bottom shelf, at the front.
    getaway:
      title: Checking Out
      hazard: falling
      setting: slip
      props: [trolley, carpet]
      text: The carpet is being reeled in beneath you, away from the street door and towards a deep stairwell. A chambermaid's trolley rolls by. Only the doormat is nailed down. We believe you may have packed a towel.
      short: The carpet is being reeled in, towards the stairwell.
      ways:
        - knack: dig-in
          text: The doormat says WELCOME, and can be held with the teeth.
          short: nailed-down doormat
        - knack: know
          text: Nobody has ever stopped a person carrying six small soaps and sighing.
          short: chambermaid's trolley
      miss: You go over with the carpet, shedding small soaps.
      flooded: The flood has soaked the carpet, which now flicks like a wet towel.
