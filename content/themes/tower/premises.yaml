premises:
  - id: plug
    titles:
      - The Plug at the Bottom of Thursday
      - A Week with a Hole in It
      - Mind the Thursday
    patron:
      role: village baker
      look: Floury, sleepless, holding a loaf that is both raw and stale.
    prize:
      name: the plug of the week
      helps: Press it into any bad moment and nothing further drains away, including your breath.
      shape: coin
    boss:
      name: Old Mother Thursday
      body: hag
      business:
        - knitting with clock hands
        - putting your rescue off until later in the week
        - growing older and younger as she breathes
      lore: The least regarded of the days, tired of being nearly Friday. She pulled the plug so that everyone would notice her gone.
    hook: Thursdays have stopped. They are draining into the wizard's tower, and Wednesday now slams straight into Friday. Your <debt> falls due to <creditor> weekly, so you have noticed the weeks getting shorter. <patron>, whose dough no longer has time to rise, offers <reward> to whoever goes down and retrieves <prize>.
    success: The missing Thursdays all come back together, nineteen in a row. <patron> pays <reward>. It rains on every one, and people say how much they missed it.
    failure: Friday goes next, then the weekend. By spring the week is a single Monday, and <creditor> calls on you every morning of it.
    secrets:
      - Sends <boss> a card each week, and knows she stops everything to hear it read.
      - Has measured the drain, and knows that it slackens on the stroke of noon.
    rumours:
      - The plug still hangs on its chain, right over the drain.
      - Thursday is down there in person, and feeling overlooked.
    lies:
      - Thursday loves being told that it's nearly Friday.
      - Time is dry stuff. You can't drown in it.
    finale:
      title: Where the Week Drains
      hazard: drowning
      setting: whirlpool
      text:
        easy: Lost Thursdays lie in a deep round basin, grey and mild, barely turning. The plug dangles on its chain above the middle. Swim out through drizzly hours and unhook it.
        difficult: Months of Thursdays roar round the basin, market stalls and all. The plug swings on its chain above the drain. Swim across the current and snatch it as you pass.
        awesome: Every Thursday since the world began thunders down one hole, thick with ice ages. The plug hangs deep in the throat. Swim down history, and then back up.
      short: Swim the draining Thursdays and unhook the plug.
      damage:
        - Loose minutes strike like grit.
        - Every accident that ever happened on a Thursday is in here, looking for someone.
      trait:
        - Your own Thursdays float past, all spent sitting down.
        - Everyone sees what you really did on the Thursday you claimed to be ill. Forever.
      monster: <A monster> rocks beside the drain
      miss: You go under at breakfast and do not surface by tea.
      clue: The gurgle of a whole day leaving
      rumour: The missing days are going round a basin under the tower.
      lie: The drain under the tower has blocked itself and is quite dry.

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
      business:
        - pressing everything flat
        - showing you down, with a slight bow
        - carrying a tray that bends the light
      lore: An empty suit of armour, told to put the thing down somewhere safe. It has been looking for somewhere lower ever since, and the tower follows.
    hook: The tower is sinking because the wizard used <prize> as a doorstop. Now the village slopes, soup leans, and everything loose rolls to the tower door, including you. <patron> offers <reward> to have the thing fetched out. You owe <debt> to <creditor>, last seen uphill and beginning to slide this way.
    success: The village comes level with a click. <patron> pays <reward>, and for the first time in years money stays where it is put. Several old people fall over.
    failure: The slope steepens. On Sunday the village arrives at the tower door in a heap, with you at the bottom and <creditor> directly on top.
    secrets:
      - Knows that <boss> must stop and take the coat of anybody who offers one.
      - Once dropped a pea in the lowest room, and saw it orbit. Going sideways is safer.
    rumours:
      - The thing that sank the tower is no bigger than a plum.
      - The butler down there is only looking for somewhere to put it.
    lies:
      - The lighter you are, the harder the doorstop pulls. Carry rocks.
      - The butler will hand over the doorstop if you ask.
    finale:
      title: The Lowest Point
      hazard: falling
      setting: chasm
      text:
        easy: The floor dips like a mattress towards a small black stone, the original Down. Shuffle down the slope and pick it up. Every direction here is slightly a stumble.
        difficult: The floor has stretched into a funnel sixty feet deep. At its tip sits a small black stone, the original Down. Spiral in on foot, weighing more each lap.
        awesome: The floor plunges for miles to one black stone, the original Down. Light falls in. Sound falls in. Climb down to it, with your feet getting there long before you.
      short: Climb down the sagging floor to the stone that everything falls towards.
      damage:
        - The tower's cutlery is sliding in behind you.
        - Your skeleton wants to get there first, and sets off without the rest of you.
      trait:
        - Everything about you sags, starting with your reputation.
        - You leave a foot shorter and a foot wider. The name Doorstop is now free.
      monster: <A monster> descends with dignity
      miss: You trip, and the whole world agrees about where you should go.
      clue: Your bootlaces, pointing ahead
      rumour: The tower's lowest floor sags like a funnel.
      lie: The bottom room is flat, since there's nowhere left to fall.

  - id: stop-word
    titles:
      - The Word for Stop
      - That Will Do
      - Enough, and Where to Find It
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
      business:
        - slopping with purpose
        - snapping its lid at anything still dry
        - pouring out another of itself
      lore: Told to fetch water until further notice. It has emptied two lakes, feels that it is nearly getting somewhere, and lives in terror of further notice.
    hook: The wizard's cleaning spells have finished the tower and started on the countryside. Yesterday they polished a cow. <patron> will pay <reward> for <prize>, left in the bathroom. Hurry, because the spells have already tidied away your home, and all they have left you is a neatly ironed demand from <creditor> for <debt>.
    success: You say the word. Across the county, ten thousand brushes lie down in the grass. <patron> hands over <reward>, finds a patch of mud, and sits in it.
    failure: By harvest the hills have been smoothed and the sheep sorted by size. You are put away in a drawer with <creditor>, since you go together.
    secrets:
      - Knows that <boss> has a small hole, and is desperately ashamed of it.
      - Saw the word for stop go into the soap dish, at the deep end.
    rumours:
      - The wizard wrote the stopping word down and took it to the bath.
      - One bucket started it all, and it is still working.
    lies:
      - Shouting "stop" works on the bucket, if you really mean it.
      - The wizard's bath has an overflow, so it's never very deep.
    finale:
      title: A Bath, Still Being Run
      hazard: drowning
      setting: flood
      text:
        easy: The bathroom is full to the lampshade with clean, calm water. Down in the soap dish lies a slip of paper, the word for stop. Dive past the towels.
        difficult: The bathroom is full to the ceiling, and hot water keeps being forced in. Dive through the churning suds to the soap dish, where the word for stop lies folded.
        awesome: Two lakes have been packed into one bathroom, steaming hot and dense as cheese. Force yourself down to the soap dish, where the word for stop is starting to run.
      short: Dive through the overfilled bathroom for the word for stop.
      damage:
        - Pumice stones hunt along the bottom.
        - Wire brushes go over every swimmer, and regard skin as a kind of grime.
      trait:
        - The water around you turns a telling grey.
        - The spells give up on you, their first defeat. Brushes will cross the road.
      monster: <A monster> tops things up
      miss: You try to shout the word, and produce a tidy bubble.
      clue: A door, bulging and spotless
      rumour: The wizard's bathroom has been filling for decades.
      lie: The bath was turned off years ago by a passing plumber.

  - id: viva
    titles:
      - The Final Examination
      - Show Your Working
      - Results Will Be Posted Downwards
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
      business:
        - marking you down
        - asking whether you would care to expand on that
        - turning its head right round to sigh
      lore: An owl the size of a haystack, summoned to ask one more question. It has passed no candidate yet, except as pellets.
    hook: <patron> stepped out of an examination for some air, and the tower sank. The examination is still going on. Go down, finish it, and bring back <prize>, for <reward>. You are ideal candidates, since the last question concerns hopeless cases, and you have borrowed <debt> from <creditor> with no plan at all.
    success: <patron> graduates, pays you <reward>, and throws a hat in the air. Being now a qualified wizard's hat, it does not come down. There are no vacancies.
    failure: You may resit in a century. Meanwhile <boss> sends your marks to <creditor>, with a pellet containing most of your rope.
    secrets:
      - Has seen the paper. The last answer is "I don't know", and no wizard will say it.
      - Knows that <boss> cannot resist a question, and shuts both eyes to answer.
    rumours:
      - The desks in the examination hall get taller with each question.
      - The diploma is already signed. It only needs reaching.
    lies:
      - The examiner sleeps through the day, like any owl.
      - Everybody passes, so long as they write their name neatly.
    finale:
      title: Question Nine
      hazard: falling
      setting: pillars
      text:
        easy: The examination desks stand in a row, each a little taller than the last. The diploma lies on the ninth. Step from lid to lid. You may turn over now.
        difficult: Each desk is as high as its question is hard. The diploma lies on the ninth, up among the rafters. Leap from one to the next, showing your working.
        awesome: The desks rise on mile-long legs, swaying, into air too thin for guessing. The diploma lies on the ninth. Earlier candidates are still falling past, asking for more paper.
      short: Leap between ever taller desks to reach the diploma.
      damage:
        - Dropped compasses cover the floor, legs open.
        - Every desk lid slams on your fingers, and red ink opens real cuts.
      trait:
        - Your mark is read out as you go.
        - You score so low that a new grade is invented, and given your initial.
      monster: <A monster> invigilates from above
      miss: You land on a trick question, and it tips.
      clue: Pens scratching, very high up
      rumour: The diploma lies on the tallest of nine desks.
      lie: The diploma is on the first desk, just inside the door.

  - id: moon
    titles:
      - The Moon in the Cellar
      - Borrowed Light
      - Return When Full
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
      business:
        - coming in
        - dragging a long wet train of other people's beaches
        - withdrawing, in a way that promises to return
      lore: She followed the moon indoors, through the scullery drain. They have never been so close, and she will drown anyone who mentions the sky.
    hook: The wizard borrowed the moon to read in bed. It turned out to be exactly as small as it looks, and she never put it back. You swore to pay <creditor> your <debt> at the next full moon, so this has suited you. But <patron> offers <reward> for <prize>, and you have not eaten since the last one.
    success: You toss it up and it sticks. The sea sighs, dogs resume, and <patron> pays <reward>. By its lovely full light, you see <creditor> coming up the road.
    failure: The nights stay black and the sea goes stale. In time <creditor> has a large cheese hoisted above the village, declares it full, and sends men round.
    secrets:
      - Has timed <boss>, who goes out twice a day and cannot help it.
      - Knows that the moon is only resting in its lamp, and comes out with a spoon.
    rumours:
      - The moon is in a bedside lamp, and would fit your pocket.
      - The tide went into the tower after the moon and never came out.
    lies:
      - The moon weighs as much as a mountain. Bring a cart.
      - The sea is miles away and can't possibly be in the bedroom.
    finale:
      title: High Tide in the Bedroom
      hazard: drowning
      setting: wave
      text:
        easy: The moon glows in the bedside lamp, small as a biscuit. The sea has heaped itself around it in one smooth, slow wave. Swim up the side and reach in.
        difficult: The moon swings in the bedside lamp, small as a biscuit, and the sea charges after it from wall to wall. Swim through the breakers and make your grab.
        awesome: Every tide on earth is in this bedroom, piled into one black, grinding wave. At its heart shines the moon, small as a biscuit. Swim in, through all the oceans.
      short: Swim into the heaped-up sea and take the moon.
      damage:
        - Barnacled bedposts roll in the swell.
        - The tide has brought its shingle, and works on you as it does on cliffs.
      trait:
        - You keep washing up on the rug, like weed.
        - The moon gets a good look at you, and wears that expression from now on.
      monster: <A monster> surges round the bed
      miss: The undertow pulls you beneath the bed, where it is very deep.
      clue: Moonlight and seaweed under a door
      rumour: The wizard's bedroom has the sea in it.
      lie: The wizard's bedroom is bone dry at this time of the month.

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
      body: lady
      business:
        - still saying "whoops"
        - casting a spell at one syllable an hour
        - windmilling with enormous, slow authority
      lore: She tripped, slowed time to think of something, and has not. Everything wrong with the tower leaks from that moment. She dreads the landing.
    hook: The wizard tripped on the stairs decades ago and has not yet landed. She is kept aloft by <prize>, which must never touch the ground. <patron> cannot inherit until she lands, and offers <reward> for it. You have already told <creditor> that your <debt> will be settled when an old lady drops, and were not believed.
    success: There is a small bump. The wizard has sprained a wrist, and will live for centuries. <patron> pays you <reward> in complete silence, and goes to make her tea.
    failure: The moment closes round you. You hang beside the wizard with your mouths open, while <creditor> visits on Sundays to pin the interest to your coats.
    secrets:
      - Left the roller skate on that stair, and knows which step it is still on.
      - Knows that <boss> needs a full minute to turn her head. Come from behind.
    rumours:
      - The wizard is still in the air, halfway down the bottom staircase.
      - Her slipper came off when she tripped, and hangs just ahead of her.
    lies:
      - The wizard would be grateful to be helped down.
      - Nothing can fall on those stairs, so you are quite safe.
    finale:
      title: The Moment She Tripped
      hazard: falling
      setting: stairs
      text:
        easy: A breakfast hangs motionless above a short flight of stairs. Beyond the toast floats the wizard's slipper. Lean out and take it. Only you can fall at normal speed.
        difficult: A spilt breakfast hangs motionless down a steep, five-storey stairwell. Climb out along the toast and the arc of tea to the wizard's slipper. You still fall at normal speed.
        awesome: The stairs have shattered, and hang above a mile of darkness. Cross on crumbs to the wizard's slipper. Whatever you touch remembers it has decades of falling to catch up.
      short: Climb out over a frozen, falling breakfast and take the slipper.
      damage:
        - The teapot hangs in a hundred sharp pieces.
        - Even the drops of tea are fixed and hard as nails. You pass through several.
      trait:
        - Your silliest expression freezes, and hangs there afterwards.
        - A copy of your pratfall stays in the air forever. Schools are brought.
      monster: <A monster> hangs in the way
      miss: The toast wakes up and goes down, butter side first, with you.
      clue: One long, low crash, still beginning
      rumour: You can climb on the wizard's spilt breakfast, if you're quick.
      lie: The slipper has landed, and is lying on the bottom step.
