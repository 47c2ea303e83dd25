premises:
  - id: survey
    tags: [undead]
    titles:
      - A Touch of Damp
      - The Dean Is Not Wet
      - Let Us Not Speak of It
    patron:
      role: cathedral surveyor
      look: Wet to the eyebrows, clutching a report returned unopened thirty times.
    prize:
      name: the surveyor's report
      shape: scroll
      helps: Six hundred pages on exactly what is about to give way. You are in the index.
    boss:
      name: the Very Dry Dean
      body: royal
      business:
        - denying everything
        - remarking in bubbles on the fine weather
        - confiscating anything that floats
      lore: Drowned in office long ago and has declined to be told. Sits on the report, since to open it would imply something.
    hook: The cathedral cannot be pumped out until the Dean has read <prize>, and he is using it to level his throne. <patron>, banned from the building for pointing, will pay <reward> to have it back. You owe <debt> to <creditor>, whose collector is a lifelong worshipper, and cannot pursue you inside without admitting that he is swimming.
    success: The report is read out, and the pumps are sent for. The congregation, gasping among the stranded fish, complains of a draught. <patron> pays <reward> and is never forgiven.
    failure: The water rises another foot. <boss> gives thanks for the dry spell, and you are entered in the register as having left early.
    secrets:
      - Knows that <boss> must stand for any hymn, leaving the report unguarded for four verses.
      - Once offered <boss> a towel, and saw that terrible face crumple for a full minute.
    rumours:
      - The surveyor's report is under the short leg of the Dean's throne.
      - The Dean has not breathed in since the old king died.
    lies:
      - The Dean will gladly move if you explain about the water.
      - The chapter house is the one dry room in the building.
    finale:
      title: The Chapter House
      hazard: drowning
      setting: whirlpool
      text:
        easy: Deep water circles gently in the chapter house. Dive for the surveyor's report, under one leg of the throne. The canons sit round the bottom, discussing a dust problem.
        difficult: The chapter house floor has split, and all the water is going round. Dive through the whirlpool for the surveyor's report. The canons whip past, discussing a dust problem.
        awesome: The entire sea is leaving through the chapter house floor, with the surveyor's report fluttering in the funnel. Dive for it. A whale passes. The canons reach item four.
      short: Dive for the surveyor's report while the canons discuss the dust.
      damage:
        - The Dean's iron chain lashes like a conger.
        - Twelve stone chairs have come adrift, and each gives way to you by seniority, hard.
      trait:
        - You are asked to stop making that gurgling.
        - The canons rule that you are sweating, and that all this came from you.
      monster: <A monster> presides from below
      miss: You open your mouth to raise the matter of the water.
      clue: Bubbles, rising in order of seniority
      rumour: The chapter house is flooded, with the surveyor's report at the bottom.
      lie: The surveyor's report is in a tray by the chapter house door.
  - id: clapper
    tags: [undead]
    titles:
      - For Whom the Bell Sulks
      - The Tongue of Great Agony
      - One Stroke Short
    patron:
      role: undertaker
      look: Sleepless, and followed everywhere by a queue of the impatient dead.
    prize:
      name: the clapper of the passing bell
      shape: bell
      helps: You cannot pass on until it has rung. Keep it wrapped in a sock.
    boss:
      name: the Abbess of Bats
      body: winged
      business:
        - hanging in judgement
        - shrieking a psalm too high to hear
        - wrapping you in one leathery sleeve
      lore: Leads an order of nine thousand, all light sleepers. She took the bell's tongue for a bit of peace, and roosts on it.
    hook: The dead cannot leave until the passing bell tolls, and it has been dumb since spring. They are sitting about in people's kitchens. <patron> offers <reward> for <prize>. You had planned to escape <creditor> and a debt of <debt> by dying, if it came to that, so you have an interest.
    success: The bell tolls two hundred times, and all over the parish chairs are suddenly free. <patron> pays <reward>, and rather misses one of them.
    failure: The bell stays dumb. Those of you who died walk home with the rest, and <creditor> is delighted to learn that you can still work nights.
    secrets:
      - Knows that <boss> sees by echo, and cannot make out anyone wrapped in a hassock.
      - Helped <boss> unhook the clapper, to keep a dead spouse at home a little longer.
    rumours:
      - The bats took the clapper because the bell kept waking them.
      - The clapper hangs at the very top of the belfry.
    lies:
      - The Abbess of Bats sleeps through anything.
      - The clapper fell out and is lying on the belfry floor.
    finale:
      title: Inside Great Agony
      hazard: falling
      setting: swing
      text:
        easy: The great bell hangs dumb, its clapper lashed to a low beam nearby. Swing across on the rope, six feet up. The floor is slick with what the sisters leave.
        difficult: The stolen clapper dangles in the belfry's peak, eighty feet above anything. Swing to it on the bell rope. The great bell swings too, mouth wide, with nothing to say.
        awesome: The clapper hangs above a quarter mile of plunging wheels. Swing for it between twelve bells at full tilt, on a rope chewed to one hair.
      short: Swing across the belfry and seize the stolen clapper.
      damage:
        - The bell's bronze lip is chipped like a saw.
        - Lacking a clapper, the great bell makes do with each of you in turn.
      trait:
        - You hit the bell and it goes "dunk".
        - The bell tolls your worth across the marshes. The village counts half a stroke.
      monster: <A monster> unfolds overhead
      miss: You let go to cover your ears.
      clue: A huge bell swinging in silence
      rumour: The only way to the clapper is on the end of the bell rope.
      lie: There's a nice little staircase right up to the clapper.
  - id: thirteenth
    titles:
      - The Thirteenth of the Twelve
      - One God Over
      - No Room on the Ceiling
    patron:
      role: doctor of theology
      look: Keeps counting on fingers and toes, then sitting down suddenly.
    prize:
      name: the thirteenth halo
      shape: ring
      helps: Bears up anyone who has been overlooked. You will find that it fits.
    boss:
      name: the Thirteenth
      body: toad
      business:
        - waiting to be worshipped
        - attempting a miracle and producing spawn
        - asking whether the others ever mention it
      lore: God of damp. Arrived late for the creation, was left off the ceiling, and has been answering prayers it was not sent ever since.
    hook: There are twelve gods and, <patron> has discovered, thirteen coat pegs. Fetch <prize> from behind the altar before anybody else counts, and earn <reward>. You swore by all the gods to repay <creditor> the sum of <debt>, and if there is an extra one the interest goes up.
    success: <patron> pays <reward> and hides the halo under a pie. There are twelve gods. Your bedding is never quite dry again, and it feels like being loved.
    failure: <boss> is added to the ceiling, where it spreads. Every hymn needs another verse, and <creditor> recalculates your oath with real reverence.
    secrets:
      - Prays to <boss> out of pity, and knows one sincere compliment leaves it speechless.
      - Painted <boss> out of the ceiling, and can show where the thirteenth chapel's door was.
    rumours:
      - The flood began when a thirteenth god started crying behind the altar.
      - The thirteenth halo floats in a font that isn't on the plans.
    lies:
      - The Thirteenth hates attention. Ignore it and it will leave you be.
      - The thirteenth halo is only a mug ring on the plans.
    finale:
      title: The Chapel Not on the Plan
      hazard: drowning
      setting: fountain
      text:
        easy: Behind the altar is a thirteenth chapel, decorated by its own god, with shells. Swim the deep, still font to the floating halo. Chairs have been put out for hundreds.
        difficult: The thirteenth chapel has visitors at last, and its font erupts with joy. Fight through the torrent to the halo on top. Hundreds of unused hymn sheets whirl by.
        awesome: All the damp in the world begins at this font, every fog, mildew and clammy sock. Swim up the hot, thick, roaring jet to the halo on top.
      short: Swim a forgotten god's font to reach the halo.
      damage:
        - The shell decorations are largely razor clams.
        - Small, unpractised thunderbolts keep going off in the water, and reach everybody.
      trait:
        - Even here, you sense, better was hoped for.
        - You are made high priest of damp. Mould spells your title on every future wall.
      monster: <A monster> squats on the altar
      miss: You are blessed, thoroughly, in both lungs.
      clue: A home-made welcome banner, mildewed
      rumour: There is a thirteenth chapel, and its font is over your head.
      lie: The thirteenth chapel has been bone dry since it was bricked up.
  - id: canonisation
    titles:
      - Two Miracles Short
      - The Making of Saint Auntie
      - Incorruptible
    patron:
      role: heir to a dead aunt
      look: Deep mourning, with a tray of souvenirs already made.
    prize:
      name: the aunt's levitating slipper
      shape: boot
      helps: Rises gently whatever you do, so that you hang safely by one foot.
    boss:
      name: the Advocate Against
      body: cormorant
      business:
        - objecting
        - explaining your survival so far as coincidence
        - pecking holes in whatever holds you up
      lore: A cormorant in a barrister's wig, retained to disprove miracles. Whatever it argues out of the air stays down.
    hook: A dead aunt has floated up to the cathedral roof and stayed there. With proof she could be a saint, and <patron> has already ordered the tea towels. Bring back <prize> for <reward>. The family also hints that she could become patron of people who owe <debt> to <creditor>, a post now vacant.
    success: She is made a saint, of draughts. <patron> pays <reward>. You pray to her about the debt, and are told distinctly to sit up straight.
    failure: <boss> proves that it was gas. The aunt comes down during a wedding, and <patron> is left with four thousand tea towels.
    secrets:
      - Knows <boss> can fly only by not thinking about it. Ask for an explanation.
      - Nursed the aunt, and knows she still drifts towards anyone slouching.
    rumours:
      - The floating aunt is real. She's up in the lantern tower.
      - The Advocate Against once talked an angel out of the sky.
    lies:
      - The aunt comes down every evening for her supper.
      - The Advocate Against is secretly longing to believe.
    finale:
      title: Auntie Ascending
      hazard: falling
      setting: stack
      tags: [corpses]
      text:
        easy: The late aunt bobs against a low vault, still knitting. Climb three stacked pews and take the slipper from her foot. The pews rock. She never liked being fussed.
        difficult: The late aunt bobs in the lantern tower, still knitting. Climb seventy feet of stacked pews and reach for her slipper. Whenever you stretch, she drifts a little further off.
        awesome: The late aunt has gone through the roof and is nearing Heaven. Climb every pew in the diocese, end on end, a swaying mile, and jump for her slipper.
      short: Climb stacked pews and take the floating aunt's slipper.
      damage:
        - She drops needles, point first.
        - She has a second slipper, and death has not weakened her arm.
      trait:
        - Dead as she is, she tuts.
        - She opens one eye and calls you a disappointment. It counts as her second miracle.
      monster: <A monster> circles, taking notes
      miss: You catch hold of the knitting, and it unravels all the way down.
      clue: A strand of wool, going up
      rumour: You reach the floating aunt by climbing pews, and they aren't nailed.
      lie: Tug the wool and the floating aunt comes down like a kite.
    tags: [corpses]
  - id: sin-eater
    titles:
      - The Weight of Other People
      - All Is Not Forgiven
      - What the Sponge Knows
    patron:
      role: pillar of the community
      look: Spotless gloves. Flinches whenever anybody says the word "donkey".
    prize:
      name: the Sponge of Absolution
      shape: bag
      helps: Soaks up whatever is weighing on you, whether guilt, water or your own weight.
    boss:
      name: the Grand Confessor
      body: tentacled
      business:
        - listening horribly
        - laying an understanding arm on all your shoulders
        - asking how that made you feel
      lore: An octopus that once heard eight confessions at a time. It has not had a new sin in years, and squeezes visitors for them.
    hook: Every sin confessed here was wiped away with one sponge, and the sponge is full. It has started to drip names. <patron> would like <prize> removed before it reaches a certain summer, and offers <reward>. One dab, you reflect, might also lift <debt> from the books of <creditor>.
    success: <patron> pays <reward> and wrings the sponge out far at sea. The debt does not come off. That year's herring are unable to look at a donkey.
    failure: The sponge lets go during the harvest service, and everyone learns everything. The village is very quiet now. <patron> has moved away, and so has the donkey.
    secrets:
      - Knows <boss> goes limp with pleasure on hearing a sin it has never met.
      - Invents sins weekly to keep <boss> company, and is allowed right up to the sponge.
    rumours:
      - The Sponge of Absolution is full and has begun to leak.
      - The Grand Confessor has eight arms and misses nothing.
    lies:
      - The Grand Confessor lets the innocent pass untouched.
      - Sins weigh nothing once confessed. You'll float right over them.
    finale:
      title: Where the Sins Went
      hazard: drowning
      setting: well
      text:
        easy: The Sponge of Absolution floats in a deep well of what it has dripped. Swim out. These are small sins, lukewarm and still, tasting of other people's biscuits.
        difficult: The Sponge of Absolution lies down a well of confessed sins, thick as black treacle. Dive for it. You sink through envy and sloth, recognising several of the neighbours.
        awesome: Nine centuries of sin boil up this well, hot, black and thick as tar. The Sponge of Absolution is at the very bottom, under something a bishop did. Dive.
      short: Dive through the parish's confessed sins for the sponge.
      damage:
        - Cutting remarks have kept their edge.
        - Every blow ever confessed is down here, and still looking for a face.
      trait:
        - Your own sins drift by, looking small.
        - You come up coated in what the baker did, and everyone thinks it was you.
      monster: <A monster> lines the shaft
      miss: You swallow a mouthful of sloth and cannot be bothered to rise.
      clue: Drips, each whispering a name
      rumour: All the parish's sins drain into one deep well, with the sponge.
      lie: The sponge is kept in a dish by the door.
  - id: keystone
    titles:
      - Hold This a Moment
      - Nothing Holds It Up but Habit
      - The Last Stone Standing
    patron:
      role: rival bishop
      look: A brand-new mitre, and plans for a cathedral on a hill.
    prize:
      name: the keystone of the great vault
      shape: gem
      helps: Whatever is directly beneath it stays up, against all reason. Wear it on your head.
    boss:
      name: the Last Caryatid
      body: golem
      business:
        - shifting her grip
        - asking you to hold this for a moment
        - shedding a ton of roof with each shrug
      lore: One of twelve stone women who held the roof. Her sisters went for lunch in the year of the flood. She needs only one volunteer.
    hook: A new cathedral is planned, on a hill, but the faithful will not move while the old one stands. <patron> will pay <reward> for <prize>, and advises leaving briskly. It is a grave sin. However, your note for <debt> is stored in the vestry, where <creditor> thought it would be safe.
    success: The roof comes down like a long amen. <patron> pays <reward>. The congregation stays, remarking on the improved light, and your note of debt floats out unharmed.
    failure: <boss> is seen in the village, having lunch. The roof is still up. Visitors are shown a new carving beneath it, very lifelike, apparently saying "Wait".
    secrets:
      - Knows where the other caryatids went, and that <boss> would drop everything to hear.
      - Scratches the nose of <boss> every week, and is owed an enormous favour.
    rumours:
      - One stone woman holds up the whole roof and wants a break.
      - The keystone is loose enough to lift out by hand.
    lies:
      - The stone woman only needs you to hold it for a minute.
      - The keystone is ornamental. Nothing depends on it.
    finale:
      title: The Crown of the Vault
      hazard: falling
      setting: plank
      text:
        easy: Silt has raised the floor to six feet below the great vault. Walk out along a mason's plank and draw the keystone. Note the carving, of a man doing this.
        difficult: Walk one mason's plank, ninety feet above the nave, and draw out the keystone. The vault leans in to watch. The plank's other end is held down by a lunchbox.
        awesome: The keystone hangs three hundred feet up, and the vault is already falling, slowly, from dignity. Run out along one plank, then across the descending stones, and take it.
      short: Walk the mason's plank and pull out the keystone.
      damage:
        - The masons left their chisels standing below.
        - Carved angels drop from the ribs, one each, with their trumpets foremost.
      trait:
        - The whole congregation looks up, and sighs.
        - You are written into the guidebook, under Causes, with a small unflattering woodcut.
      monster: <A monster> shoulders the roof
      miss: You and the architecture part company, the architecture following shortly.
      clue: Mortar trickling, a long stone groan
      rumour: One loose plank is the only way out to the keystone.
      lie: The masons left a full scaffold under the keystone.
