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
      creature: {size: medium, hide: tough, pace: steady, moves: walks, mettle: firm, attack: clock hands}
      wants: to be looked forward to
      trick: Makes it ten past three, for you, all day.
      effect: slows
    hook: Thursdays are draining away into the wizard's tower, and Wednesday now slams straight into Friday. <patron> has found the plug in a hedge. Carry it in, put it back, and bring out <prize>, for <reward>. Your <debt> falls due to <creditor> weekly, so you have noticed the weeks getting shorter.
    goal: Put the plug in the drain, and bring out the bottle.
    success: The missing Thursdays all come back together, nineteen in a row, and nobody knows when the bins go out. <patron> pays <reward>. It rains on every one.
    costly: The plug goes in crooked. Thursday is back, but lasts forty minutes and comes after Saturday. <patron> pays <reward>. Your birthday was in the part that leaked.
    failure: Friday goes next, then the weekend. By spring the week is a single Monday, and everyone knows whose fault it is. <creditor> calls every morning of it.
    leverage:
      secret: Sends <boss> a card each week, and knows she stops everything to hear one read. Make one up.
      object:
        name: a calendar, all Thursdays
        text: Present it with a short speech. <boss> has to turn every page, sniffing.
      favour: Was born on a Thursday, and <boss> is godmother. Will demand forty late presents, on your signal.
      more:
        - kind: secret
          text: Knows that <boss> goes to pieces if she's mistaken for Tuesday. Greet her warmly as Tuesday.
        - kind: object
          name: a ticket for Thursday night
          text: Wave it, and say you can't wait. Nobody has ever looked forward to <boss>, and she blushes.
        - kind: favour
          text: Plays whist with <boss> weekly, and is owed nineteen games. Set up the table.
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
      text: Wednesday ends here, in a cliff, and you must get over the gap to Friday. Cancelled appointments stick out of the rock like rungs. One very late night reaches most of the way across.
      short: The cliff where Wednesday ends.
      ways:
        - knack: climb
          text: The cancelled appointments go down like rungs. The dentist's is firmest.
          short: cancelled appointments
        - knack: dig-in
          text: Stay up on the late night, grimly, until it becomes tomorrow.
          short: a very late night
      flooded: The flood has been over the edge. It was a wet Wednesday anyway.
      miss: You drop out of the week, and are missed by nobody until Monday.
    finale:
      title: Where the Week Drains
      hazard: drowning
      setting: whirlpool
      liquid: grey
      props: [plug, stall]
      text:
        easy: You must dive to the drain of a deep basin, where the lost Thursdays are slowly turning, grey as dishwater. A market stall drifts by. At one o'clock it all stops, for early closing.
        difficult: You must dive to the drain of a roaring whirlpool, made of lost Thursdays, market stalls and all. It slackens for a moment at each early closing, then thunders on.
        awesome: You must dive to the drain, where every Thursday since the world began is thundering down in one whirlpool. It is thick with ice ages and market stalls, and pauses only for early closing.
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
      insults:
        - You keep asking what day it is.
        - You close early. Stop halfway through each job.
      dropped: <load> has half blocked the drain. The week feels longer already.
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
      text: The weekend has shaken loose, and is pouring up your way out, two days deep. In its path are an unmade bed, and somebody's dog, which wants its walk.
      short: The weekend, pouring up the passage.
      ways:
        - knack: beasts
          text: The dog will get its walk through anything. Take the lead.
          short: dog wanting a walk
        - knack: dig-in
          text: A determined lie-in lets the whole thing pass over you.
          short: a lie-in
      flooded: 'The flood has come with it. Of course it has: it''s the weekend.'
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
      creature: {size: medium, hide: hard, pace: slow, moves: walks, mettle: fearless, attack: salver}
      wants: somewhere lower to put it
      trick: Shows you down. It is that way, and so are you.
      effect: topples
    hook: The wizard is using <prize> as a doorstop. It's the small black stone that everything falls towards. Now the village slopes, soup leans, and everything loose rolls to her tower. <patron> offers <reward> to have it fetched out. You were rolling that way in any case.
    goal: Climb down to the black stone, and carry it out.
    success: The village comes level with a click. <patron> pays <reward>, and for the first time in years money stays where it is put. Several old people fall over.
    costly: You drop it on the way out, only briefly. <patron> pays <reward>. The village is level, but forty feet lower, and is now technically a well.
    failure: The slope steepens. On Sunday the village arrives at the tower door in a heap, with you at the bottom. <creditor> lands directly on top.
    leverage:
      secret: Knows that <boss> must stop and take the coat of anybody who offers one. Offer several.
      object:
        name: a small brass servants' bell
        text: Ring it from another corner, and <boss> must go and see who wants him.
      favour: Polishes <boss> where he can't reach, and will suggest his first afternoon off. Say that he looks peaky.
      more:
        - kind: secret
          text: Knows that <boss> must announce every visitor in full. Give him all your titles, and invent more.
        - kind: object
          name: a tarnished fish fork
          text: Hold it to the light, and sigh. <boss> can do nothing until it is polished.
        - kind: favour
          text: Outranks <boss> below stairs, and will ask to count the spoons. Jingle slightly.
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
      text: 'You must cross the servants'' hall, where every liquid in the tower has collected, in deep layers: soup, ink, gravy. Silver trays float in a line. <boss> has left out a tea trolley.'
      short: The servants' hall, deep in everything that ever ran downhill.
      ways:
        - knack: dodge
          text: The trays bear one step each, provided it's from the left.
          short: silver trays
        - knack: tinker
          text: With an urn on top, the trolley is practically a submarine.
          short: tea trolley
      flooded: The flood has arrived, and been served as an extra course.
      miss: You sink through the courses in the correct order.
    finale:
      title: The Lowest Point
      hazard: falling
      setting: chasm
      props: [stone, carpet]
      text:
        easy: 'The floor dips into a steep hollow, and you must climb down to a small black stone: the original Down. The stair carpet has been dragged in after it. Dropped peas go round it, in orbit.'
        difficult: The floor has stretched into a funnel sixty feet deep, dragging the carpet with it. You must climb down to a small black stone, the original Down. Dropped peas orbit the sides.
        awesome: You must climb down miles of plunging floor to one black stone, the original Down. Light falls in. Sound falls in. The carpet is stretched to a thread, and only some orbiting peas are holding out.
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
      insults:
        - A foot shorter and a foot wider. Waddle.
        - Everything about you droops, including your voice.
      dropped: <load> has wedged in the funnel, and makes a landing.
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
      text: The stone has been jogged, and down is now a matter of opinion. The narrow stairwell, your only way out, is tumbling like a barrel. One cat stays upright throughout.
      short: A stairwell in which down keeps moving.
      ways:
        - knack: beasts
          text: The cat's feet always point at the next floor.
          short: the cat
        - knack: heave
          text: Jam yourself across the stairwell, arms and legs, and walk it out.
          short: narrow walls
      flooded: The flood is in here too, and keeps changing its mind.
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
      creature: {size: small, hide: hard, pace: quick, moves: walks, mettle: fearless, attack: swung handle}
      wants: never to get further notice
      trick: Fetches a lake.
      effect: blasts
    hook: The wizard's cleaning spells have got loose. Yesterday they polished a cow. Last night they tidied you into the tower's top cupboard. <patron> shouts up the drainpipe that there's <reward> for <prize>. It's in the downstairs bathroom, by the way out, and somebody is running a bath.
    goal: Fetch the word for stop from the soap dish, and get out.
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
      more:
        - kind: secret
          text: Knows that <boss> must follow any trail of mud to its end. Walk in a circle.
        - kind: object
          name: a sieve
          text: Ask <boss> to fill it. At last, a job with a future.
        - kind: favour
          text: Went to school with the mop, and will tell <boss> what it says behind its back. Gasp.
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
      text: The last stairs down have been waxed daily for sixty years, and are now more of a gleam. Mops patrol them. One jammy handprint has been roped off for later.
      short: The last stairs, after sixty years of waxing.
      ways:
        - knack: charm
          text: Claim to be a stubborn stain, and the mops carry you off.
          short: patrolling mops
        - knack: climb
          text: The handprint is jam. Spread thinly, it does for both palms.
          short: one jammy handprint
      flooded: The flood has been down them. There is no little sign.
      miss: You go down four flights, and leave them slightly shinier.
    finale:
      title: A Bath, Still Being Run
      hazard: drowning
      setting: flood
      props: [bath, duck]
      text:
        easy: The bathroom is flooded to the lampshade, and you must dive for the word for stop. It's in the soap dish, beside the plug chain. A rubber duck patrols the ceiling.
        difficult: The bathroom is full to the ceiling with hot, churning suds. You must dive for the word for stop, down by the plug chain. A big rubber duck is squashed in one corner.
        awesome: Two hot lakes have been packed into one bathroom, and you must dive to the bottom. Past a flattened rubber duck, by the plug chain, lies the word for stop. Its ink is starting to run.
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
      insults:
        - Mouth washed out with soap. You speak in bubbles.
        - Soap in your eyes. Grope for a towel.
      dropped: <load> has come through the ceiling, and let some air in.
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
      text: The bathroom wall gives way, and you are going over a cliff with the bathwater. The towels have snagged on a gutter. Soap bubbles rise past, as big as sheds.
      short: The tower's crag, under a sheet of escaping bathwater.
      ways:
        - knack: nerve
          text: Step off the edge into a bubble. Have no corners.
          short: shed-sized bubbles
        - knack: tinker
          text: The towels knot together. They're marked Hers, Hers and Hers.
          short: snagged towels
      flooded: The flood is right behind you, for the rinse.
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
      creature: {size: large, hide: soft, pace: quick, moves: flies, mettle: firm, attack: talons}
      wants: to ask just one more question
      trick: Asks what you mean, exactly, by "hit".
      effect: distracts
    hook: <patron> stepped out of an exam for some air, sixty years ago, and it is still going on. Latecomers may send a stand-in. Escort young Pim, who panics, to the examination hall, and bring back <prize>, for <reward>. The last question is on hopeless cases, so <creditor> has supplied your <debt> as a worked example.
    goal: Get Pim to the ninth desk, and bring back the diploma.
    success: Pim passes, by fainting on the right answer. <patron> graduates, pays <reward>, and throws a hat in the air. Being now qualified, it does not come down. There are no vacancies.
    costly: It's a third, and made out to Pim. <patron> pays <reward> and becomes Pim's apprentice. Your names appear in the examiner's report, under Common Errors.
    failure: Pim may resit in a century, and is kept in until then. <boss> sends your marks home, with a pellet containing most of your rope.
    leverage:
      secret: Knows that <boss> cannot resist a question, and shuts both eyes to answer. Ask a long one.
      object:
        name: the examiner's own school report
        text: Read it aloud. <boss> got "Could try harder" in Hooting.
      favour: Let <boss> copy in finals, and will stand at the back, coughing meaningfully. Just point.
      more:
        - kind: secret
          text: Knows that <boss> must stop for any spelling mistake. Say something wrongly spelt.
        - kind: object
          name: a doctor's note
          text: Hand it up, coughing. <boss> must allow you all extra time, and a biscuit.
        - kind: favour
          text: Will open a very noisy toffee at the back of the hall, drawing <boss>. Nod when ready.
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
      text: The corridor to the exam is nine feet deep in cold sweat, from sixty years of candidates. Their crib notes float on it. It rises wherever it smells worry. Have you revised?
      short: A waiting corridor, nine feet deep in cold sweat.
      ways:
        - knack: know
          text: One crib covers Parting the Waters, in very small writing.
          short: floating crib notes
        - knack: nerve
          text: It shrinks from anyone who hasn't revised and doesn't care.
          short: it feeds on worry
      flooded: The flood has deepened it. Nobody said that this would come up.
      miss: Your mind goes blank, including the part about swimming.
    finale:
      title: Question Nine
      hazard: falling
      setting: pedestals
      props: [desk, scroll]
      text:
        easy: You must climb nine desks, each taller than the last, to the diploma on top. Their lids are sprung, and their legs are lumpy with old gum. You may turn over now.
        difficult: You must climb nine desks, each as high as its question is hard. The diploma is on the last, among the rafters. The lids are sprung, and old gum runs up the legs.
        awesome: The diploma is on the last of nine swaying desks, with sprung lids and gummy, mile-long legs. You must climb them all. Earlier candidates are still falling past, asking for more paper.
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
      insults:
        - Put your hand up before you speak.
        - You have gone blank. Answer only "Um".
      dropped: <load> has flattened questions four to six.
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
      text: Time is up. A porter is stacking the hall away, floor included, and there's a long drop between you and the exit. Huge exam papers blow past. You must not run in the corridor, as it has gone.
      short: The hall is being stacked away, floor included.
      ways:
        - knack: charm
          text: Anyone with a hand up for the lavatory must be escorted out.
          short: the porter
        - knack: tinker
          text: A long enough answer folds into a dart that seats two.
          short: examination papers
      flooded: The flood has been through, and everybody's answers have run.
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
      creature: {size: huge, hide: airy, pace: steady, moves: swims, mettle: firm, attack: undertow}
      wants: to stay near the moon
      trick: Goes out, and takes the floor from between your toes.
      effect: topples
    hook: 'The wizard borrowed the moon to read in bed, and it was exactly as small as it looks. <patron> offers <reward> for <prize>. But be quick: the werewolves have gone in to smash it, having got used to their evenings.'
    goal: Take the moon from the bedside lamp before the werewolves do.
    success: You toss it up and it sticks. The sea sighs, dogs resume, and <patron> pays <reward>. By its lovely full light, you see <creditor> coming up the road.
    costly: It goes back up with a bite out, and your thumbprint across its face. <patron> pays <reward>. The tides now limp, and every werewolf in the county has your scent.
    failure: The werewolves drop it down a well and take up bowls. A large cheese is hoisted above the village instead. <creditor> declares it full, and sends men round.
    leverage:
      secret: Knows that <boss> cannot disobey a tide table. Announce low water, in an official voice.
      object:
        name: a large silver soup plate
        text: Hold it up, glowing with pride. <boss> leans after it, and is ashamed.
      favour: Has built <boss> a sandcastle daily for years, and will build one now. She can't leave them standing.
      more:
        - kind: secret
          text: Knows that <boss> has to turn whenever anyone says "Is that the time?" Yawn, and say it.
        - kind: object
          name: a very small throne
          text: Sit on it, and order her back. <boss> laughs so much that she has to withdraw.
        - kind: favour
          text: Will tell <boss> that the moon has been seen with a lake. Look as though you knew.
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
      text: <boss> has worn the bedroom stairs into a sea cliff, and you must climb sixty feet. Puffins nest in the carpet. The wizard's dressing-gown cord hangs down, green with weed.
      short: The bedroom stairs, eroded into sea cliffs.
      ways:
        - knack: beasts
          text: The puffins know a burrow to the landing. The toll is sprats.
          short: nesting puffins
        - knack: climb
          text: The cord holds, provided that the dressing gown stays on its hook.
          short: dressing-gown cord
      flooded: The flood has added a waterfall. It's becoming quite a beauty spot.
      miss: You become a feature of the coastline.
    finale:
      title: High Tide in the Bedroom
      hazard: drowning
      setting: wave
      props: [bed, table lamp]
      text:
        easy: The sea has flooded the bedroom, in one deep, slow wave. You must swim out to the moon, small as a biscuit, in the bedside lamp. The lamp has a little chain. The bed's afloat.
        difficult: The sea is charging round the bedroom, in breakers, after the moon. You must swim for it. It swings, small as a biscuit, in the bedside lamp. The lamp has a little chain. The bed is surfing.
        awesome: Every tide on earth is in this bedroom, in one black wave, with the bed on top. You must swim to its heart. There shines the moon, small as a biscuit, in a lamp with a chain.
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
      insults:
        - You wax and wane. Louder, then softer.
        - You howl a little at the ends of words.
      dropped: <load> has landed on the rug, and makes a harbour wall.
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
      text: The sea remembers that it has left the coast unattended, and rushes down the scullery drain, dragging you from the door. Limpets brace themselves. A wardrobe teeters in the flow.
      short: The whole sea, leaving by the scullery drain.
      ways:
        - knack: dig-in
          text: The limpets have the right idea, and will budge up.
          short: do as limpets do
        - knack: heave
          text: Toppled over the drain, the wardrobe holds it all for a minute.
          short: wedged wardrobe
      flooded: The flood is leaving too, and pushing.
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
      creature: {size: medium, hide: soft, pace: slow, moves: flies, mettle: timid, attack: flailing staff}
      wants: not to land
      trick: Shares her moment with you. It is a long one.
      effect: slows
    hook: The wizard tripped on the stairs sixty years ago, and has not yet landed. <patron> cannot inherit until she does, and offers <reward> for <prize>, which is holding her up. You have told <creditor> that your <debt> will be paid when an old lady drops, and were not believed.
    goal: Snatch the floating slipper, and bring it out.
    success: There is a small bump. The wizard has sprained a wrist, and will live for centuries. <patron> pays you <reward> in complete silence, and goes to make her tea.
    costly: She lands on you. The wizard is unhurt, and will live for centuries. <patron> pays <reward> through clenched teeth, and you are kept on for a month, as a cushion.
    failure: The moment closes round you. You hang beside the wizard with your mouths open, and are dusted. <creditor> visits on Sundays to pin the interest to your coats.
    leverage:
      secret: Knows that <boss> needs a full minute to turn her head. Shout "Behind you!" and stroll round.
      object:
        name: the guilty roller skate
        text: Show it to <boss> and name a culprit. Her outrage takes up all her attention.
      favour: Has turned the pages of a novel for <boss> for years, and will threaten to tell the ending.
      more:
        - kind: secret
          text: Knows that <boss> is wearing her worst nightdress, and has been for sixty years. Mention visitors.
        - kind: object
          name: a small, soft cushion
          text: Put it where she will land. <boss> is so touched that she loses her place.
        - kind: favour
          text: Has held a straw for <boss> since the fall, and will stop. Offer to take the cup.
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
      text: Near <boss>, time has set like jelly, and you must get through it without air. A plumber is stuck partway, at the end of a tunnel. Her scream hangs in the middle, big enough to stand in.
      short: Time, set thick as aspic, and unbreathable.
      ways:
        - knack: dig-in
          text: The plumber's tunnel only needs extending. Go round his sandwich.
          short: plumber's tunnel
        - knack: nerve
          text: There's fresh air inside the scream, and it's very loud in there.
          short: inside her scream
      flooded: The flood has got in, and will be splashing until spring.
      miss: You begin a breath that will be ready in March.
    finale:
      title: The Moment She Tripped
      hazard: falling
      setting: stairs
      props: [toast, slipper]
      text:
        easy: 'You must snatch the wizard''s slipper, which floats over a short flight of stairs. Her spilt breakfast hangs frozen in the air on the way: toast, and an arc of tea. Only you can fall at normal speed.'
        difficult: 'You must cross a five-storey stairwell to the wizard''s floating slipper. Her spilt breakfast hangs frozen over the drop: slices of toast, and a long arc of tea. Only you can fall at normal speed.'
        awesome: You must cross a mile-deep stairwell to the wizard's floating slipper. Toast crumbs and one thread of tea hang frozen across it. Whatever you touch remembers that it has sixty years of falling to catch up.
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
      insults:
        - You move in slow motion.
        - Your face has stuck on "whoops".
      dropped: <load> has fallen in and stopped in mid-air, right where it's needed.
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
      text: Time starts again, and sixty years of crash arrive together. The staircase, your way out, is collapsing under you. The tea tray is airborne. So is the dog.
      short: Sixty years of crash, arriving together.
      ways:
        - knack: beasts
          text: The dog has had sixty years to pick a landing. Follow it.
          short: airborne dog
        - knack: heave
          text: The tray will toboggan up the wreckage, given a tremendous shove.
          short: tea tray
      flooded: The flood has been waiting for this as well.
      miss: You say "whoops", and for once it takes no time at all.
