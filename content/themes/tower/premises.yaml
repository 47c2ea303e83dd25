premises:
  - id: plug
    titles:
      - The Plug at the Bottom of Thursday
      - A Week with a Hole in It
      - Mind the Thursday
    job: deliver
    subject: the plug, which weighs a whole day
    patron:
      role: village baker
      look: Floury, sleepless, holding a loaf that is both raw and stale.
    prize:
      name: a bottled Thursday
      helps: Take a sip, and you have a moment back. It is raining in it.
      shape: bottle
    boss:
      name: Old Mother Thursday
      body: hag
      business:
        - knitting with clock hands
        - putting your rescue off until later in the week
        - growing older and younger as she breathes
      lore: The least regarded of the days, tired of being nearly Friday. She pulled the plug so that everyone would notice her gone.
    hook: Thursdays are draining into the wizard's tower, and Wednesday now slams straight into Friday. Your <debt> falls due to <creditor> weekly, so you have noticed the weeks getting shorter. <patron>, whose dough has no time to rise, has found the plug in a hedge. Carry it up, put it back, and bring down <prize>, for <reward>.
    success: The missing Thursdays all come back together, nineteen in a row, and nobody knows when the bins go out. <patron> pays <reward>. It rains on every one.
    costly: The plug goes in crooked. Thursday is back, but lasts forty minutes and comes after Saturday. <patron> pays <reward>. Your birthday was in the part that leaked.
    failure: Friday goes next, then the weekend. By spring the week is a single Monday, and <creditor> calls on you every morning of it.
    leverage:
      secret: Sends <boss> a card each week, and knows she stops everything to hear one read. Make one up.
      object:
        name: a calendar, all Thursdays
        text: Present it with a short speech. <boss> has to turn every page, sniffing.
      favour: Was born on a Thursday, and <boss> is godmother. Will demand forty late presents, on your signal.
    rumours:
      - Old Mother Thursday drops everything to hear a greetings card read out.
      - Somewhere in the tower is a calendar of nothing but Thursdays. She'd love it.
    lies:
      - Thursday loves being told that it's nearly Friday.
      - Time is dry stuff. You can't drown in it.
    approach:
      title: Wednesday's Edge
      hazard: falling
      setting: chasm
      props: [clock]
      text: Wednesday ends here, in a cliff. Friday is visible, a day away, with its lights on. Some long-standing appointments jut from the face, and a late night sticks right out.
      short: The cliff where Wednesday ends.
      ways:
        - knack: climb
          text: The cancelled appointments go down like rungs. The dentist's is firmest.
          short: cancelled appointments
        - knack: dig-in
          text: Stay up on the late night, grimly, until it becomes tomorrow.
          short: a very late night
      miss: You drop out of the week, and are missed by nobody until Monday.
    finale:
      title: Where the Week Drains
      hazard: drowning
      setting: whirlpool
      liquid: grey
      props: [plug, stall]
      text:
        easy: Lost Thursdays lie in a deep round basin, grey and mild, barely turning about the drain. A market stall drifts by. At one o'clock, each of them has early closing.
        difficult: Months of Thursdays roar round the basin, market stalls and all, and down the open drain. Every one of them slackens for a moment at early closing, then thunders on.
        awesome: Every Thursday since the world began thunders down one drain, thick with ice ages and market stalls. All history is going by, and pauses only for early closing.
      short: A whirlpool of lost Thursdays, round an open drain.
      ways:
        - knack: float
          text: The cheese stall is watertight, and passes right over the drain.
          short: market stall
        - knack: know
          text: At early closing everything stops, even this. Watch the shutters.
          short: early closing
      damage:
        - Loose minutes strike like grit.
        - Every accident that ever happened on a Thursday is in here, looking for someone.
      trait:
        - Your own Thursdays float past, all spent sitting down.
        - Here comes the Thursday when you claimed to be ill, with everything clearly visible.
      monster: <A monster> rocks beside the drain
      second_monster: <A monster> is queuing for the market
      miss: You go under at breakfast and do not surface by tea.
      clue: The gurgle of a whole day leaving
      rumour: The whirlpool of Thursdays stops for early closing.
      lie: The drain in the tower has blocked itself and is quite dry.
    getaway:
      title: The Weekend Rush
      hazard: drowning
      setting: wave
      props: [bed, dog]
      text: All that stirring has shaken the weekend loose. It pours up the passage, two days deep, towards an unmade bed and somebody's dog, which wants its walk.
      short: The weekend, pouring up the passage.
      ways:
        - knack: beasts
          text: The dog will get its walk through anything. Take the lead.
          short: dog wanting a walk
        - knack: dig-in
          text: A determined lie-in lets the whole thing pass over you.
          short: a lie-in
      miss: It's over before you know it, and so is your head.

  - id: original-down
    titles:
      - What Goes Down
      - The Heaviest Thing in the World
      - A Matter of Some Gravity
    patron:
      role: parish surveyor
      look: Leans ten degrees towards the tower, even when sitting.
    prize:
      name: the original Down
      helps: All falling is towards it, so hold it overhead and think about your options.
      shape: gem
    boss:
      name: the Under-Butler
      body: knight
      habitats: [heights, dry]
      business:
        - pressing everything flat
        - showing you down, with a slight bow
        - carrying a tray that bends the light
      lore: An empty suit of armour, told to put the thing down. But wherever it stands is already as down as things go.
    hook: The wizard used <prize> as an attic doorstop, so the top of her tower is now the lowest place in the county. The village slopes, soup leans, and everything loose rolls to her door, including you. <patron> offers <reward> to have the thing fetched out. You owe <debt> to <creditor>, last seen uphill and beginning to slide this way.
    success: The village comes level with a click. <patron> pays <reward>, and for the first time in years money stays where it is put. Several old people fall over.
    costly: You drop it on the way out, only briefly. <patron> pays <reward>. The village is level, but forty feet lower, and is now technically a well.
    failure: The slope steepens. On Sunday the village arrives at the tower door in a heap, with you at the bottom and <creditor> directly on top.
    leverage:
      secret: Knows that <boss> must stop and take the coat of anybody who offers one. Offer several.
      object:
        name: a small brass servants' bell
        text: Ring it from another corner, and <boss> must go and see who wants him.
      favour: Polishes <boss> where he can't reach, and will suggest his first afternoon off. Say that he looks peaky.
    rumours:
      - The Under-Butler can't refuse a coat. Wear several.
      - The servants' bell is loose in the tower, and the butler still answers it.
    lies:
      - The lighter you are, the harder the doorstop pulls. Carry rocks.
      - The butler will hand over the doorstop if you ask.
    approach:
      title: Below Stairs
      hazard: drowning
      setting: pool
      liquid: brown
      props: [trolley, tray]
      text: 'Everything liquid in the tower has run down to the servants'' hall, in layers: soup, ink, gravy. <boss> has left out a tea trolley, and a line of silver trays.'
      short: The servants' hall, deep in everything that ever ran downhill.
      ways:
        - knack: dodge
          text: The trays bear one step each, provided it's from the left.
          short: silver trays
        - knack: tinker
          text: With an urn on top, the trolley is practically a submarine.
          short: tea trolley
      miss: You sink through the courses in the correct order.
    finale:
      title: The Lowest Point
      hazard: falling
      setting: chasm
      props: [stone, carpet]
      text:
        easy: The floor dips like a mattress towards a small black stone, the original Down. Peas orbit it. The stair carpet has been dragged in, and every direction is slightly a stumble.
        difficult: The floor has stretched into a funnel sixty feet deep, dragging the carpet with it. At the tip sits a small black stone, the original Down. Dropped peas orbit the sides.
        awesome: The floor plunges for miles to one black stone, the original Down. Light falls in. Sound falls in. The carpet is stretched to a thread, and only some orbiting peas are holding out.
      short: A funnel of floor, and the stone that everything falls towards.
      ways:
        - knack: know
          text: The peas are falling too, but sideways, and keep missing.
          short: orbit like the peas
        - knack: climb
          text: The carpet goes right down. Its roses are now forty feet long.
          short: stretched carpet
      damage:
        - The tower's cutlery is sliding in behind you.
        - Your skeleton wants to get there first, and is already tugging.
      trait:
        - Everything sags here, starting with reputations.
        - People leave a foot shorter and a foot wider. The name Doorstop is free.
      monster: <A monster> descends with dignity
      second_monster: <A monster> is in a low orbit
      miss: You trip, and the whole world agrees about where you should go.
      clue: Your bootlaces, pointing ahead
      rumour: Run sideways round the attic, like the peas, and you won't fall.
      lie: The last room is flat, since there's nowhere left to fall.
    getaway:
      title: Which Way Is Down?
      hazard: falling
      setting: spiral
      props: [cat]
      text: <prize> has been jogged, and down is now a matter of opinion. The narrow stairwell tumbles like a barrel. One cat stays upright throughout.
      short: A stairwell in which down keeps moving.
      ways:
        - knack: beasts
          text: The cat's feet always point at the next floor.
          short: the cat
        - knack: heave
          text: Jam yourself across the stairwell, arms and legs, and walk it out.
          short: narrow walls
      miss: You fall on the floor, the wall, the ceiling, and the floor.

  - id: stop-word
    titles:
      - The Word for Stop
      - That Will Do
      - Enough, and Where to Find It
    job: escape
    subject: the bathwater, with extra soap
    patron:
      role: retired housekeeper
      look: Scrubbed raw, gleaming, and flinching at the sound of bristles.
    prize:
      name: the word for stop
      helps: Read it out, and water or ground hesitates just long enough for a grab.
      shape: scroll
    boss:
      name: the First Bucket
      body: clam
      habitats: [water, dry]
      business:
        - slopping with purpose
        - snapping its lid at anything still dry
        - pouring out another of itself
      lore: Told to fetch water until further notice. It has emptied two lakes, feels that it is nearly getting somewhere, and lives in terror of further notice.
    hook: The wizard's cleaning spells have started on the countryside. Yesterday they polished a cow. Last night they tidied you into the tower's top cupboard, with a neatly ironed demand from <creditor> for <debt>. <patron> shouts up the drainpipe that there's <reward> for <prize>. It's in the downstairs bathroom, by the way out, and somebody is running a bath.
    later_hook: The wizard's cleaning spells have started on the countryside. Yesterday they polished a cow. Last night they tidied you into the tower's top cupboard. <patron> shouts up the drainpipe that there's <reward> for <prize>. It's in the downstairs bathroom, by the way out, and somebody is running a bath.
    entrance: You wake in the attic airing cupboard, folded, between the flannels and the spare soap. Far below, warm water is climbing the stairs. It smells of lavender, and means it.
    way_out: You go out at the front door with the overflow, and down the hill on a bath mat, cleaner than you have ever been.
    success: You say the word. Across the county, ten thousand brushes lie down in the grass. <patron> hands over <reward>, finds a patch of mud, and sits in it.
    costly: The ink has run, and the word is now only "slow". <patron> pays <reward>. The brushes will reach the village in nine years, and can be seen coming.
    failure: By harvest the hills have been smoothed and the sheep sorted by size. You are put away in a drawer with <creditor>, since you go together.
    leverage:
      secret: Knows that <boss> has a small hole, and is desperately ashamed. Stare at it. Ask about the puddle.
      object:
        name: an envelope marked "Further Notice"
        text: Begin opening it, slowly. <boss> backs away, slopping.
      favour: Once carried <boss> uphill when its handle broke, and will ask to be carried in turn. Climb in.
    rumours:
      - The First Bucket has a little hole, and can't bear it being noticed.
      - Further Notice was written, but never delivered. It's in the tower somewhere.
    lies:
      - Shouting "stop" works on the bucket, if you really mean it.
      - The wizard's bath has an overflow, so it's never very deep.
    approach:
      title: Just Been Polished
      hazard: falling
      setting: stairs
      props: [mop, hand]
      text: The last stairs have been waxed daily for sixty years, and are now more of a gleam. Mops patrol them. One sticky handprint has been roped off for later.
      short: The last stairs, after sixty years of waxing.
      ways:
        - knack: charm
          text: Claim to be a stubborn stain, and the mops carry you off.
          short: patrolling mops
        - knack: climb
          text: The handprint is jam. Spread thinly, it does for both palms.
          short: one jammy handprint
      miss: You go down four flights, and leave them slightly shinier.
    finale:
      title: A Bath, Still Being Run
      hazard: drowning
      setting: flood
      props: [bath, duck]
      text:
        easy: The bathroom is full to the lampshade with calm water. The word for stop lies down in the soap dish, beside the plug chain. A rubber duck patrols the ceiling.
        difficult: The bathroom is full, and hot water keeps being forced in. The word for stop lies under churning suds, beside the plug chain. A big rubber duck is squashed against the ceiling.
        awesome: Two lakes have been packed into one bathroom, steaming hot and dense as cheese. Down past a flattened rubber duck, by the plug chain, the word for stop is starting to run.
      short: An overfilled bathroom, with the word in the soap dish.
      ways:
        - knack: float
          text: The duck holds six breaths. Each comes with a squeak.
          short: rubber duck
        - knack: heave
          text: The plug will come, with all that water standing on it.
          short: plug chain
      damage:
        - Pumice stones hunt along the bottom.
        - Wire brushes go over every swimmer, and regard skin as a kind of grime.
      trait:
        - The water turns a telling grey round visitors.
        - The spells have never given up on anybody. They're looking at your neck.
      monster: <A monster> tops things up
      second_monster: <A monster> is scrubbing its back
      miss: You try to shout the word, and produce a tidy bubble.
      clue: A door, bulging and spotless
      rumour: The duck in the wizard's bath is full of air. Squeeze it.
      lie: The bath was turned off years ago by a passing plumber.
    getaway:
      title: Out With the Bathwater
      hazard: falling
      setting: chasm
      props: [bath, bubble]
      text: The bathroom wall gives way, and everything goes over the tower's crag in one hot sheet. The towels snag on a gutter. Soap bubbles rise past, big as sheds.
      short: The tower's crag, under a sheet of escaping bathwater.
      ways:
        - knack: nerve
          text: Step off the edge into a bubble. Have no corners.
          short: shed-sized bubbles
        - knack: tinker
          text: The towels knot together. They're marked Hers, Hers and Hers.
          short: snagged towels
      miss: You are thrown out with it, as the proverb warned.

  - id: viva
    titles:
      - The Final Examination
      - Show Your Working
      - Results Will Be Posted Downwards
    job: escort
    subject: Pim, the proxy candidate, who panics
    patron:
      role: perpetual student
      look: Grey beard of dust, gown worn through at the elbows.
    prize:
      name: the last diploma
      helps: It certifies that you can fly. The air checks the seal before letting you drop.
      shape: scroll
    boss:
      name: the External Examiner
      body: owl
      habitats: [heights, dry]
      business:
        - marking you down
        - asking whether you would care to expand on that
        - turning its head right round to sigh
      lore: An owl the size of a haystack, summoned to ask one more question. It has passed no candidate yet, except as pellets.
    hook: <patron> stepped out of an examination for some air, sixty years ago, and it is still going on. Latecomers aren't readmitted, but may send a proxy, so take young Pim up the tower and bring back <prize>, for <reward>. You are ideal tutors, since the last question concerns hopeless cases, and you have borrowed <debt> from <creditor> with no plan at all.
    success: Pim passes, by fainting on the right answer. <patron> graduates, pays <reward>, and throws a hat in the air. Being now qualified, it does not come down. There are no vacancies.
    costly: It's a third, and made out to Pim. <patron> pays <reward> and becomes Pim's apprentice. Your names appear in the examiner's report, under Common Errors.
    failure: Pim may resit in a century, and is kept in until then. Meanwhile <boss> sends your marks to <creditor>, with a pellet containing most of your rope.
    leverage:
      secret: Knows that <boss> cannot resist a question, and shuts both eyes to answer. Ask a long one.
      object:
        name: the examiner's own school report
        text: Read it aloud. <boss> got "Could try harder" in Hooting.
      favour: Let <boss> copy in finals, and will stand at the back, coughing meaningfully. Just point.
    rumours:
      - Ask the External Examiner a question, and it shuts its eyes to answer.
      - <boss>'s own school report is hidden in the tower. It's not good.
    lies:
      - The examiner sleeps through the day, like any owl.
      - Everybody passes, so long as they write their name neatly.
    approach:
      title: Cold Sweat
      hazard: drowning
      setting: flotsam
      props: [page]
      text: Sixty years of candidates have waited in this corridor, and their sweat is nine feet deep. Crib notes float on it. It rises wherever it smells worry.
      short: A waiting corridor, nine feet deep in cold sweat.
      ways:
        - knack: know
          text: One crib covers Parting the Waters, in very small writing.
          short: floating crib notes
        - knack: nerve
          text: It shrinks from anyone who hasn't revised and doesn't care.
          short: it feeds on worry
      miss: Your mind goes blank, including the part about swimming.
    finale:
      title: Question Nine
      hazard: falling
      setting: pedestals
      props: [desk, scroll]
      text:
        easy: Nine desks stand in a row, each taller than the last, with the diploma on the ninth. The lids are sprung and the undersides lumpy with gum. You may turn over now.
        difficult: Each desk is as high as its question is hard. The diploma lies on the ninth, among the rafters. The lids are sprung, and generations have left their gum up the legs.
        awesome: Desks with sprung lids and gummy, mile-long legs sway in air too thin for guessing. The diploma lies on the ninth. Earlier candidates are still falling past, asking for more paper.
      short: Ever taller desks, with the diploma on the ninth.
      ways:
        - knack: dodge
          text: Each lid flips whoever stands on it to the next question.
          short: sprung lids
        - knack: climb
          text: The old gum holds a hand nicely. Some is still minty.
          short: old gum
      damage:
        - Dropped compasses cover the floor, legs open.
        - The desk lids snap like traps, and the red ink opens real cuts.
      trait:
        - Marks are read out as you go.
        - A new bottom grade has been approved, and only needs somebody's initial.
      monster: <A monster> invigilates from above
      second_monster: <A monster> is copying from you
      miss: You land on a trick question, and it tips.
      clue: Pens scratching, very high up
      rumour: The gum on the examination desks will hold your weight.
      lie: The diploma is on the first desk, just inside the door.
    getaway:
      title: Pens Down
      hazard: falling
      setting: pile
      props: [desk, page]
      text: Time is up, and the hall is being stacked away, floor included. Collected papers stream towards the exit. A porter is wheeling out the last ten feet.
      short: The hall is being stacked away, floor included.
      ways:
        - knack: charm
          text: Anyone with a hand up for the lavatory must be escorted out.
          short: the porter
        - knack: tinker
          text: A long enough answer folds into a dart that seats two.
          short: examination papers
      miss: Your results are posted downwards, and you with them.

  - id: moon
    titles:
      - The Moon in the Cellar
      - Borrowed Light
      - Return When Full
    job: race
    subject: the Worshipful Company of Werewolves, off duty
    patron:
      role: unemployed tide-watcher
      look: Dry boots, a tide table, and nothing to do with either.
    prize:
      name: the moon, actual size
      helps: As big as it always looked. Hold it low and the water ebbs from your face.
      shape: coin
    boss:
      name: Her Highness the Tide
      body: tide
      habitats: [water]
      business:
        - coming in
        - dragging a long wet train of other people's beaches
        - withdrawing, in a way that promises to return
      lore: She followed the moon indoors, through the scullery drain. They have never been so close, and she will drown anyone who mentions the sky.
    hook: The wizard borrowed the moon to read in bed, and it was exactly as small as it looks. You swore to pay <creditor> your <debt> at the next full moon, so this has suited you. But <patron> offers <reward> for <prize>, and the werewolves have gone in to smash it, having got used to their evenings.
    later_hook: The wizard borrowed the moon to read in bed, and it was exactly as small as it looks. <patron> offers <reward> for <prize>, but the werewolves have gone in to smash it, having got used to their evenings.
    success: You toss it up and it sticks. The sea sighs, dogs resume, and <patron> pays <reward>. By its lovely full light, you see <creditor> coming up the road.
    costly: It goes back up with a bite out, and your thumbprint across its face. <patron> pays <reward>. The tides now limp, and every werewolf in the county has your scent.
    failure: The werewolves drop it down a well and take up bowls. In time <creditor> has a large cheese hoisted above the village, declares it full, and sends men round.
    leverage:
      secret: Knows that <boss> cannot disobey a tide table. Announce low water, in an official voice.
      object:
        name: a large silver soup plate
        text: Hold it up, glowing with pride. <boss> leans after it, and is ashamed.
      favour: Has built <boss> a sandcastle daily for years, and will build one now. She can't leave them standing.
    rumours:
      - <boss> must go out whenever somebody official announces low water.
      - There's a silver plate in the tower that <boss> mistakes for the moon.
    lies:
      - The moon weighs as much as a mountain. Bring a cart.
      - The sea is miles away and can't possibly be in the bedroom.
    approach:
      title: Up the Wooden Cliffs
      hazard: falling
      setting: stairs
      props: [nest, rope]
      text: <boss> has eroded the bedroom stairs into sixty feet of cliff, with stacks. Puffins nest in the stair carpet. The wizard's dressing-gown cord hangs over, green with weed.
      short: The bedroom stairs, eroded into sea cliffs.
      ways:
        - knack: beasts
          text: The puffins know a burrow to the landing. The toll is sprats.
          short: nesting puffins
        - knack: climb
          text: The cord holds, provided that the dressing gown stays on its hook.
          short: dressing-gown cord
      miss: You become a feature of the coastline.
    finale:
      title: High Tide in the Bedroom
      hazard: drowning
      setting: wave
      props: [bed, table lamp]
      text:
        easy: The moon glows in the bedside lamp, small as a biscuit. The sea has heaped itself around it in one slow wave. The bed's afloat, and the lamp has a little chain.
        difficult: The moon swings in the bedside lamp, small as a biscuit, and the sea charges after it from wall to wall. The bed rides the breakers. The lamp's little chain flicks by.
        awesome: Every tide on earth is in this bedroom, in one black, grinding wave, with the bed on top. At its heart shines the moon, small as a biscuit, in a lamp with a chain.
      short: The sea, heaped round the moon in a bedside lamp.
      ways:
        - knack: float
          text: The bed surfs well, with a bolster for a rudder.
          short: floating bed
        - knack: tinker
          text: Each pull on the lamp's chain turns the moon down a quarter.
          short: lamp chain
      damage:
        - Barnacled bedposts roll in the swell.
        - The tide has brought its shingle, the same that it uses on cliffs.
      trait:
        - Things keep washing up on the rug, like weed.
        - The moon is looking for a new expression, and is about to see you swim.
      monster: <A monster> surges round the bed
      second_monster: <A monster> is howling on the wardrobe
      miss: The undertow pulls you beneath the bed, where it is very deep.
      clue: Moonlight and seaweed under a door
      rumour: Pull the bedside lamp's chain. The moon wanes, and the sea drops.
      lie: The wizard's bedroom is bone dry at this time of the month.
    getaway:
      title: The Ebb
      hazard: drowning
      setting: plughole
      props: [wardrobe, limpet]
      text: The sea remembers that it has left the coast unattended, and goes, all at once, by the scullery drain. Limpets brace themselves. A wardrobe is wedged in the flow.
      short: The whole sea, leaving by the scullery drain.
      ways:
        - knack: dig-in
          text: The limpets have the right idea, and will budge up.
          short: do as limpets do
        - knack: heave
          text: Toppled over the drain, the wardrobe holds it all for a minute.
          short: wedged wardrobe
      miss: You go out with the tide, and are expected back at ten past six.

  - id: wizard-falling
    titles:
      - The Wizard Is Expected Shortly
      - A Very Long Trip
      - Catch Her If You Can
    patron:
      role: wizard's next of kin
      look: In mourning clothes, let out twice while waiting.
    prize:
      name: the wizard's other slipper
      helps: It has been about to hit the ground for decades, and shares the knack.
      shape: boot
    boss:
      name: the Wizard Herself
      body: person
      habitats: [heights]
      business:
        - still saying "whoops"
        - casting a spell at one syllable an hour
        - windmilling with enormous, slow authority
      lore: She tripped, slowed time to think of something, and has not. Everything wrong with the tower leaks from that moment. She dreads the landing.
    hook: The wizard tripped on the stairs decades ago and has not yet landed. She is kept aloft by <prize>, which must never touch the ground. <patron> cannot inherit until she lands, and offers <reward> for it. You have already told <creditor> that your <debt> will be settled when an old lady drops, and were not believed.
    success: There is a small bump. The wizard has sprained a wrist, and will live for centuries. <patron> pays you <reward> in complete silence, and goes to make her tea.
    costly: She lands on you. The wizard is unhurt, and will live for centuries. <patron> pays <reward> through clenched teeth, and you are kept on for a month, as a cushion.
    failure: The moment closes round you. You hang beside the wizard with your mouths open, while <creditor> visits on Sundays to pin the interest to your coats.
    leverage:
      secret: Knows that <boss> needs a full minute to turn her head. Shout "Behind you!" and stroll round.
      object:
        name: the guilty roller skate
        text: Show it to <boss> and name a culprit. Her outrage takes up all her attention.
      favour: Has turned the pages of a novel for <boss> for years, and will threaten to tell the ending.
    rumours:
      - The wizard takes a full minute to look behind her. Give her a reason.
      - The roller skate that tripped the wizard is still about. She wants a word.
    lies:
      - The wizard would be grateful to be helped down.
      - Nothing can fall on those stairs, so you are quite safe.
    approach:
      title: The Spilt Second
      hazard: drowning
      setting: flood
      liquid: gold
      props: [spanner]
      text: Time thickens near <boss> until the air is like aspic, and as hard to breathe. A plumber is stuck partway, having left a tunnel. Her scream hangs in ripples.
      short: Time, set thick as aspic, and unbreathable.
      ways:
        - knack: dig-in
          text: The plumber's tunnel only needs extending. Go round his sandwich.
          short: plumber's tunnel
        - knack: nerve
          text: There's fresh air inside the scream, and it's very loud in there.
          short: inside her scream
      miss: You begin a breath that will be ready in March.
    finale:
      title: The Moment She Tripped
      hazard: falling
      setting: stairs
      props: [toast, slipper]
      text:
        easy: 'A breakfast hangs motionless above a short flight of stairs: toast, and an arc of tea. Beyond it floats the wizard''s slipper. Only you can fall at normal speed.'
        difficult: A spilt breakfast hangs down a five-storey stairwell, slice after slice, under a long arc of tea. The wizard's slipper floats at the far end. You still fall at normal speed.
        awesome: Toast crumbs and one thread of tea hang above a mile of darkness, with the wizard's slipper beyond. Whatever you touch remembers that it has decades of falling to catch up.
      short: A frozen, falling breakfast, with the slipper beyond it.
      ways:
        - knack: dodge
          text: The toast takes a moment to notice you. Avoid the buttered side.
          short: hanging toast
        - knack: float
          text: The arc of tea can be swum. It's still hot.
          short: arc of tea
      damage:
        - The teapot hangs in a hundred sharp pieces.
        - Even the drops of tea are fixed, and hard as nails, and everywhere.
      trait:
        - Silly expressions stay hanging in the air here.
        - Any pratfall leaves a copy in the air forever. Schools are brought.
      monster: <A monster> hangs in the way
      second_monster: <A monster> has been tripping since Easter
      miss: The toast wakes up and goes down, butter side first, with you.
      clue: One long, low crash, still beginning
      rumour: You can cross on the wizard's spilt toast, if you don't linger.
      lie: The slipper has landed, and is lying on the bottom step.
    getaway:
      title: The Rest of the Crash
      hazard: falling
      setting: stairs
      props: [tray, dog]
      text: The moment has been disturbed, and sixty years of crash arrive together. The staircase goes, in order, from the bottom. The tea tray is airborne. So is the dog.
      short: Sixty years of crash, arriving together.
      ways:
        - knack: beasts
          text: The dog has had sixty years to pick a landing. Follow it.
          short: airborne dog
        - knack: heave
          text: The tray will toboggan up the wreckage, given a tremendous shove.
          short: tea tray
      miss: You say "whoops", and for once it takes no time at all.
