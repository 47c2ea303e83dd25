premises:
  - id: survey
    tags: [undead]
    titles:
      - A Touch of Damp
      - The Dean Is Not Wet
      - Let Us Not Speak of It
    job: deliver
    subject: the report, six hundred pages, soaking
    patron:
      role: cathedral surveyor
      look: Wet to the eyebrows, clutching a report returned unopened thirty times.
    prize:
      name: the Dean's signed receipt
      shape: scroll
      helps: Proof in writing that water exists. Shown to any puddle, it makes it hesitate.
    boss:
      name: the Very Dry Dean
      body: royal
      habitats: [water]
      business:
        - denying everything
        - remarking in bubbles on the fine weather
        - confiscating anything that floats
      lore: Drowned in office long ago and has declined to be told. Sends every report back, since to open one would imply something.
    hook: The cathedral cannot be pumped out until <boss> has been handed the survey, in person. It has come back unopened thirty times. <patron>, banned from the building for pointing, will pay <reward> for <prize>. You owe <debt> to <creditor>, whose collector is a lifelong worshipper, and cannot pursue you inside without admitting that he is swimming.
    success: <boss> reads the survey, signs, and sends for pumps. The congregation, gasping among the stranded fish, complains of a draught. <patron> pays <reward> and is never forgiven.
    costly: <boss> reads as far as the summary, and concedes one inch. It is removed with a sponge. <patron> pays <reward>, and you are denounced from the pulpit as hydrologists.
    failure: The water rises another foot. <boss> gives thanks for the dry spell, and you are entered in the register as having left early.
    leverage:
      secret: Knows that <boss> must stand for any hymn, hands out for the book. Strike one up.
      object:
        name: a warm, dry towel
        text: Offer it to <boss>, saying nothing. That terrible face crumples for a full minute.
      favour: Has agreed with <boss> for forty years, and will stop. Ask, in front of him, about the weather.
    rumours:
      - <boss> must stand for any hymn, whoever starts it.
      - There's one dry towel in the cathedral. <boss> can't look at it.
    lies:
      - <boss> will gladly move if you explain about the water.
      - The chapter house is the one dry room in the building.
    approach:
      title: The Usual Channels
      hazard: falling
      setting: pile
      props: [page, stamp]
      text: Papers for <boss> go by the in-tray, which is now sixty feet tall and leaning. Red tape hangs down it. His secretary sits at the bottom, stamping things "Later".
      short: <boss>'s in-tray, sixty feet tall and leaning.
      ways:
        - knack: climb
          text: The red tape has never been known to break.
          short: red tape
        - knack: charm
          text: Anything that sounds like a compliment is sent straight up.
          short: his secretary
      miss: You are referred downwards.
    finale:
      title: The Chapter House
      hazard: drowning
      setting: whirlpool
      props: [desk, chair]
      text:
        easy: Deep water circles gently in the chapter house, and <boss>'s desk is at the bottom. The canons sit round it in heavy stone chairs, discussing dust. An agenda floats by.
        difficult: The chapter house floor has split, and all the water is going round <boss>'s desk. The canons whip past in their stone chairs, holding the agenda and discussing dust.
        awesome: The entire sea is leaving through the chapter house floor, with <boss>'s desk in the funnel. A whale passes. The canons, in their stone chairs, reach item four on the agenda.
      short: A whirlpool round <boss>'s desk. The canons discuss dust.
      ways:
        - knack: know
          text: Under Any Other Business, even the water has to stop and listen.
          short: the agenda
        - knack: dig-in
          text: One stone chair is vacant. Sit tight, and your turn comes round.
          short: vacant stone chair
      damage:
        - <boss>'s iron chain lashes like a conger.
        - Twelve stone footstools have come adrift, and are going round in order of seniority.
      trait:
        - Gurgling is out of order.
        - The canons are about to rule that you are sweating, and this is all yours.
      monster: <A monster> presides from below
      second_monster: <A monster> is taking the minutes
      miss: You open your mouth to raise the matter of the water.
      clue: Bubbles, rising in order of seniority
      rumour: Raise Any Other Business, and even the chapter house whirlpool stops.
      lie: <boss> takes his post in a tray by the chapter house door.
    getaway:
      title: Somebody Said It
      hazard: drowning
      setting: wave
      props: [marrow, pew]
      text: In the commotion, somebody says "water". Four hundred worshippers notice at once, and make for your stairs in one wave. The harvest marrows bob up. The choir keeps going.
      short: The whole congregation notices the water at once.
      ways:
        - knack: float
          text: The prize marrow carries three, and came only second.
          short: harvest marrows
        - knack: nerve
          text: Process out slowly behind the choir. Nobody shoves a procession.
          short: the choir
      miss: You are used as a step by a family you had thought nice.
  - id: clapper
    tags: [corpses, insects, undead]
    titles:
      - For Whom the Bell Sulks
      - The Tongue of Great Agony
      - One Stroke Short
    job: escape
    subject: the spring tide, coming up the crypt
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
      habitats: [heights]
      business:
        - hanging in judgement
        - shrieking a psalm too high to hear
        - wrapping you in one leathery sleeve
      lore: Leads an order of nine thousand, all light sleepers. She took the bell's tongue for a bit of peace, and roosts on it.
    hook: The dead cannot leave until the passing bell tolls, and it has been dumb since spring. You had yourselves buried in the crypt to escape <creditor> and a debt of <debt>, and now the tide is coming in. <patron>, who did the funeral, shouts down that the way out is the belfry, and there's <reward> for <prize> while you're passing.
    later_hook: You had yourselves buried in the crypt, for a rest, and now the tide is coming in. The dead cannot leave until the passing bell tolls. <patron>, who did the funeral, shouts down that the way out is the belfry, and there's <reward> for <prize> while you're passing.
    entrance: You push up your lids in the lowest crypt. It was a nice service. Your coffins are already afloat, and the neighbours would like to know when they can go.
    way_out: You climb out of the belfry window on to the grass, in your shrouds, and ruin a picnic.
    success: The bell tolls two hundred times, and all over the parish chairs are suddenly free. <patron> pays <reward>, and rather misses one of them.
    costly: The bell tolls, cracked, and the dead go only as far as the garden. <patron> pays <reward>, less the cost of your funeral, which <creditor> attended and found unconvincing.
    failure: The bell stays dumb. Those of you who died walk home with the rest, and <creditor> is delighted to learn that you can still work nights.
    leverage:
      secret: Knows that <boss> sees by echo. Squeak back at her, and she thinks there's a wall.
      object:
        name: a very bright dawn, embroidered
        text: Unroll it and crow. <boss> starts yawning, and calls the sisters to bed.
      favour: Found <boss> in a hat once and said nothing. Will bring out the hat, if you ask.
    rumours:
      - Squeak at the Abbess of Bats and she takes you for a wall.
      - There's an embroidered sunrise in the cathedral that sends bats to bed.
    lies:
      - The Abbess of Bats sleeps through anything.
      - The clapper fell out and is lying on the belfry floor.
    approach:
      title: What the Sisters Leave
      hazard: drowning
      setting: quicksand
      liquid: brown
      props: [bat]
      text: Nine thousand bats roost above the belfry stair, and it has filled, softly, over head height. There's a crust in places. Beetles as big as trays row about.
      short: The belfry stair, deep in what the bats leave.
      ways:
        - knack: beasts
          text: The beetles will roll anything to the top, once it's round.
          short: large beetles
        - knack: dodge
          text: The crust from Lent is firm. Feast days are not.
          short: patches of crust
      miss: You open your mouth to say how awful it is.
    finale:
      title: Inside Great Agony
      hazard: falling
      setting: swing
      props: [bell, bat]
      text:
        easy: The great bell hangs dumb, its clapper lashed to a low beam across a drop. The rope dangles between. The bell's wheel is stiff, and slick with what the sisters leave.
        difficult: The stolen clapper dangles in the belfry's peak, eighty feet above anything, beside the bell rope. The great bell swings on its wheel, mouth wide, with nothing to say.
        awesome: The clapper hangs above a quarter mile of air, between twelve bells at full tilt on their plunging wheels. The only rope has been chewed to one hair.
      short: The stolen clapper, high among the swinging bells.
      ways:
        - knack: climb
          text: The rope goes right past it. The furry part is asleep.
          short: bell rope
        - knack: heave
          text: Hauled mouth upwards, the great bell is a step, and stays, mostly.
          short: the bell's wheel
      damage:
        - The bell's bronze lip is chipped like a saw.
        - Lacking a clapper, the great bell will make do with anybody.
      trait:
        - The bell goes "dunk" when a fool hits it.
        - The bell tolls the worth of whatever hits it, and the village is counting.
      monster: <A monster> unfolds overhead
      second_monster: <A monster> hangs from the next beam
      miss: You let go to cover your ears.
      clue: A huge bell swinging in silence
      rumour: Haul the great bell mouth upwards, and you can step to the clapper.
      lie: There's a nice little staircase right up to the clapper.
    getaway:
      title: Everybody Out
      hazard: falling
      setting: chasm
      props: [bat, window]
      text: The noise has woken all nine thousand sisters, and the belfry floor gives way. The window is across the gap. The louvres are loose, and the sisters leave in formation.
      short: No belfry floor, and nine thousand bats leaving.
      ways:
        - knack: tinker
          text: The louvres slot together into a ramp. Don't touch the cord.
          short: loose louvres
        - knack: nerve
          text: Step out on the bats. There are enough, and they're nuns.
          short: a stream of bats
      miss: You pass on, briefly, and come back wet.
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
      habitats: [water, dry]
      business:
        - waiting to be worshipped
        - attempting a miracle and producing spawn
        - asking whether the others ever mention it
      lore: God of damp. Arrived late for the creation, was left off the ceiling, and has been answering prayers it was not sent ever since.
    hook: There are twelve gods and, <patron> has discovered, thirteen coat pegs. Fetch <prize> from behind the altar before anybody else counts, and earn <reward>. You swore by all the gods to repay <creditor> the sum of <debt>, and if there is an extra one the interest goes up.
    success: <patron> pays <reward> and hides the halo under a pie. There are twelve gods. Your bedding is never quite dry again, and it feels like being loved.
    costly: <patron> pays <reward> and hides the halo, but you promised the Thirteenth you'd visit. It has put out a chair. Every Sunday you don't go, your socks are wetter.
    failure: <boss> is added to the ceiling, where it spreads. Every hymn needs another verse, and <creditor> recalculates your oath with real reverence.
    leverage:
      secret: Prays to <boss> out of pity, and knows one sincere compliment leaves it speechless. Find something nice.
      object:
        name: a hymn with thirteen verses
        text: Sing the last verse. <boss> has never heard it, and has to sit down.
      favour: Is the only person whose prayer <boss> ever got, and will come and say thank you. Introduce them.
    rumours:
      - One sincere compliment leaves the Thirteenth speechless. It isn't easy.
      - An old hymn in the cathedral has a thirteenth verse. It's never been sung.
    lies:
      - The Thirteenth hates attention. Ignore it and it will leave you be.
      - The thirteenth halo is only a mug ring on the plans.
    approach:
      title: The Thirteenth Step
      hazard: falling
      setting: stairs
      props: [mushroom]
      text: The stair behind the altar has twelve steps on the plan, and then a long drop. The thirteenth exists only when counted. Mildew, thick as fleece, covers the wall.
      short: A stair whose thirteenth step is not on the plan.
      ways:
        - knack: know
          text: It's there for anyone who can say why there must be thirteen.
          short: count to thirteen
        - knack: dig-in
          text: The mildew takes a whole arm, and is thrilled to be touched.
          short: deep mildew
      miss: You count twelve, like everybody else, and are as wrong.
    finale:
      title: The Chapel Not on the Plan
      hazard: drowning
      setting: fountain
      props: [halo, newt]
      text:
        easy: The thirteenth chapel was decorated by its own god, with shells. The halo floats far out on a deep, still font, among the sacred newts. Chairs have been put out for hundreds.
        difficult: The thirteenth chapel has visitors at last, and its font erupts with joy, the halo dancing on top. Sacred newts leap in the torrent. Hundreds of unused chairs whirl by.
        awesome: All the damp in the world begins at this font, every fog and clammy sock, in one hot, roaring jet. The halo rides on top, above the sacred newts and hundreds of unused chairs.
      short: A forgotten god's font, with the halo afloat on it.
      ways:
        - knack: float
          text: The chairs float, and have waited so long to be sat on.
          short: unused chairs
        - knack: beasts
          text: The newts are its angels, and are longing for an errand.
          short: sacred newts
      damage:
        - The shell decorations are largely razor clams.
        - Small, unpractised thunderbolts keep going off in the water.
      trait:
        - Even here, you sense, better was hoped for.
        - It needs a high priest. The title comes up in mould on all one's walls.
      monster: <A monster> squats on the altar
      second_monster: <A monster> is the entire congregation
      miss: You are blessed, thoroughly, in both lungs.
      clue: A home-made welcome banner, mildewed
      rumour: The newts in the thirteenth chapel will fetch anything, if asked.
      lie: The thirteenth chapel has been bone dry since it was bricked up.
    getaway:
      title: Must You Go?
      hazard: drowning
      setting: flood
      props: [book, door]
      text: <boss> has realised that you are leaving, and the walls well up. The passage fills. There's a visitors' book, quite blank, and a door swollen into its frame.
      short: The passage fills, because you are leaving.
      ways:
        - knack: charm
          text: A few warm words in the visitors' book, and it manages, bravely.
          short: visitors' book
        - knack: heave
          text: The door has been swelling since the creation, but it's only pine.
          short: swollen door
      miss: You stay a little longer after all.
  - id: canonisation
    titles:
      - Two Miracles Short
      - The Making of Saint Auntie
      - Incorruptible
    job: race
    subject: the relic dealers of Upper Thrupp, with saws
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
      habitats: [heights]
      business:
        - objecting
        - explaining your survival so far as coincidence
        - pecking holes in whatever holds you up
      lore: A cormorant in a barrister's wig, retained to disprove miracles. Whatever it argues out of the air stays down.
    hook: A dead aunt has floated out of her tomb in the cathedral crypt, and stayed up. With proof she could be a saint, and <patron> has ordered the tea towels. Bring back <prize> for <reward>, before the relic dealers get to her and sell her separately. She could become patron of people who owe <debt> to <creditor>, a post now vacant.
    success: She is made a saint, of draughts. <patron> pays <reward>. You pray to her about the debt, and are told distinctly to sit up straight.
    costly: 'The dealers get the other slipper, and she is ruled half a saint: Blessed on the left. <patron> pays <reward>, largely in tea towels. She knows whose fault it is.'
    failure: <boss> proves that it was gas. The aunt comes down during a wedding, the dealers have her in lots by teatime, and <patron> is left with four thousand tea towels.
    leverage:
      secret: Knows <boss> can fly only by not thinking about it. Ask for an explanation.
      object:
        name: a fat herring, marked "Fee"
        text: Toss it up and name <boss> your counsel. It must now argue that you can fly.
      favour: Once got <boss> out of a net, and will stand up as a surprise witness. Call them loudly.
    rumours:
      - Ask the Advocate Against how it flies, and it can't.
      - <boss> changes sides for a herring. There's one in the cathedral.
    lies:
      - The aunt comes down every evening for her supper.
      - The Advocate Against is secretly longing to believe.
    approach:
      title: The Queue for Auntie
      hazard: drowning
      setting: nave
      props: [rope, stall]
      text: The pilgrims' queue winds through a flooded aisle, well over their heads. They've been told it moves. A rope marks the way, past a stall of inflatable aunts.
      short: A queue of pilgrims, well under water.
      ways:
        - knack: float
          text: A souvenir aunt keeps anyone up, by the ankle.
          short: inflatable aunts
        - knack: charm
          text: Say you're family, and they pass you forward overhead.
          short: the patient queue
      miss: You lose your place, and then the surface.
    finale:
      title: Auntie Ascending
      hazard: falling
      setting: pile
      props: [pew, scarf]
      tags: [corpses]
      text:
        easy: The late aunt bobs against a low vault, still knitting, above three stacked and rocking pews. Her scarf hangs almost to the floor. She never could abide a slouch.
        difficult: The late aunt bobs under the crypt's great vault, above seventy feet of stacked pews, still knitting a scarf that hangs halfway down. She drifts off from anyone stretching, and towards anyone slouching.
        awesome: The late aunt has found an air shaft and is nearing Heaven, above a swaying mile of every pew in the diocese. Her scarf trails down, still growing. Even from there, she is watching for slouchers.
      short: The floating aunt and her slipper, above stacked pews.
      ways:
        - knack: climb
          text: The scarf holds, while she knits faster than it unravels.
          short: her endless scarf
        - knack: nerve
          text: Slouch, right on the edge, and she comes down to tell you.
          short: she hates slouching
      damage:
        - She drops needles, point first.
        - She has a second slipper, and death has not weakened her arm.
      trait:
        - Dead as she is, she's about to tut.
        - One eye is opening. Calling you a disappointment would count as her second miracle.
      monster: <A monster> circles, taking notes
      second_monster: <A monster> is holding her wool
      miss: You catch hold of the knitting, and it unravels all the way down.
      clue: A strand of wool, going up
      rumour: Slouch, and the floating aunt comes down to tell you about it.
      lie: Tug the wool and the floating aunt comes down like a kite.
    getaway:
      title: Musical Pews
      hazard: falling
      setting: pile
      props: [pew, towel]
      text: The pews have had enough, and the stack goes out from under you, one at a time. Four thousand tea towels hang drying alongside. The organ strikes up.
      short: The stack of pews, leaving one at a time.
      ways:
        - knack: dodge
          text: A pew goes each time the organ stops. Be on another.
          short: the organ's pauses
        - knack: tinker
          text: Four tea towels make a parachute, with her face on, disapproving.
          short: tea towels
      miss: The music stops, and you are the one without a pew.
    tags: [corpses]
  - id: sin-eater
    titles:
      - The Weight of Other People
      - All Is Not Forgiven
      - What the Sponge Knows
    job: escort
    subject: the donkey, who knows everything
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
      habitats: [water]
      business:
        - listening horribly
        - laying an understanding arm on all your shoulders
        - asking how that made you feel
      lore: An octopus that once heard eight confessions at a time. It has not had a new sin in years, and squeezes visitors for them.
    hook: Every sin confessed here was wiped away with one sponge, which is full and has started to drip names. <patron> once let a donkey take the blame for something, and offers <reward> to have <prize> removed. Only the blameless can lift it, so you must take the donkey. One dab, you reflect, might also get <debt> off the books of <creditor>.
    success: <patron> pays <reward> and wrings the sponge out far at sea. The debt does not come off. The donkey says nothing, and goes on saying it, outside the house, daily.
    costly: The sponge drips all the way up the high street, and only your own sins come out. <patron> pays <reward> by post. The donkey won't be seen with you.
    failure: The sponge lets go during the harvest service, and everyone learns everything. The village is very quiet now. <patron> has moved away, and the donkey has been made mayor.
    leverage:
      secret: Knows <boss> goes limp with pleasure on hearing a sin it has never met. Invent one.
      object:
        name: a spare confessional grille
        text: Hold it up and ask how long it has been. <boss> starts on its own sins.
      favour: Has kept a secret for <boss>, involving a crab. Will begin telling it, if you say "Go on".
    rumours:
      - The Grand Confessor goes limp at a sin it has never heard.
      - Hold a grille up to <boss>, and it confesses. There's a spare somewhere.
    lies:
      - The Grand Confessor lets the innocent pass untouched.
      - Sins weigh nothing once confessed. You'll float right over them.
    approach:
      title: The Slippery Slope
      hazard: falling
      setting: downhill
      props: [biscuit]
      text: Here is the slope that you were warned about. It begins with one biscuit and ends sheer. Good intentions pave it, loosely. A straight and narrow kerb runs alongside.
      short: The slippery slope that you were warned about.
      ways:
        - knack: dodge
          text: The straight and narrow is two inches wide, and hardly worn.
          short: straight and narrow
        - knack: heave
          text: The good intentions lever up into steps. Somebody always meant to.
          short: good intentions
      miss: One thing leads to another, forty times, on your back.
    finale:
      title: Where the Sins Went
      hazard: drowning
      setting: well
      liquid: black
      props: [sponge, bucket]
      text:
        easy: The Sponge of Absolution floats in a deep well of what it has dripped. These are small sins, lukewarm, in layers, with pride on top. The well's chain hangs in the sloth.
        difficult: The Sponge of Absolution lies down a well of confessed sins, thick as black treacle, in layers, with pride swelling on top. You recognise several of the neighbours. The bucket chain is snarled.
        awesome: Nine centuries of sin boil up this well, in layers, with great blisters of pride. A snarled chain runs to the very bottom, where the Sponge of Absolution lies under something a bishop did.
      short: A well of the parish's confessed sins, with the sponge inside.
      ways:
        - knack: know
          text: 'Seven layers, in the usual order. Pride is all air: breathe there.'
          short: seven layers
        - knack: tinker
          text: The chain is only tangled in some lies. Find the first one.
          short: snarled bucket chain
      damage:
        - Cutting remarks have kept their edge.
        - Every blow ever confessed is down here, and still looking for a face.
      trait:
        - Your own sins are drifting by, looking small.
        - What the baker did is floating on top, and sticks to whoever touches it.
      monster: <A monster> lines the shaft
      second_monster: <A monster> is fishing for gossip
      miss: You swallow a mouthful of sloth and cannot be bothered to rise.
      clue: Drips, each whispering a name
      rumour: There's air in the well of sins. It's in the layer of pride.
      lie: The sponge is kept in a dish by the door.
    getaway:
      title: It All Comes Out
      hazard: drowning
      setting: wave
      props: [sponge, rat]
      text: The sponge has been squeezed, and nine centuries of scandal come up the passage, ceiling high. The church rats are leaving. A confessional stands open, built never to leak.
      short: Nine centuries of scandal, coming up the passage.
      ways:
        - knack: beasts
          text: The rats always get out just ahead of a scandal.
          short: departing rats
        - knack: dig-in
          text: Nothing has ever leaked from that confessional, or into it.
          short: sealed confessional
      miss: You stop to listen to one bit, and it closes over you.
    tags: [rats]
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
      habitats: [heights, dry]
      business:
        - shifting her grip
        - asking you to hold this for a moment
        - shedding a ton of cathedral with each shrug
      lore: One of twelve stone women who held it all up. Her sisters went for lunch in the year of the flood. She needs only one volunteer.
    hook: A new cathedral is planned, on a hill, but the faithful will not move while the old one stands. <patron> will pay <reward> for <prize>, which is in the crypt (the masons had the plans upside down), and advises leaving briskly. It is a grave sin. However, your note for <debt> is stored in the vestry, where <creditor> thought it would be safe.
    success: The roof comes down like a long amen. <patron> pays <reward>. The congregation stays, remarking on the improved light, and your note of debt floats out unharmed.
    costly: Half the roof comes down, and the congregation moves to the other half. <patron> pays <reward>. One of you is holding up a corner until Thursday, when somebody's definitely coming.
    failure: <boss> is seen in the village, having lunch. The roof is still up. Visitors are shown a new carving beneath it, very lifelike, apparently saying "Wait".
    leverage:
      secret: Knows where the other caryatids went for lunch. Describe the menu, and <boss> can think of nothing else.
      object:
        name: a long goose feather
        text: Wave it near the nose of <boss>. She hasn't a hand free, and will promise anything.
      favour: Scratches the back of <boss> every week, and will ask her to hold still. Say where it itches.
    rumours:
      - The stone woman would give anything to hear about her sisters' lunch.
      - The caryatid is ticklish, and there's a goose feather in the cathedral.
    lies:
      - The stone woman only needs you to hold it for a minute.
      - The keystone is ornamental. Nothing depends on it.
    approach:
      title: On Top of the Vault
      hazard: drowning
      setting: pool
      props: [lunch tin, pigeon]
      text: Three centuries of rain lie deep above the vault, and <boss> is holding that up too. The masons' lunch tins bob about. A stout pigeon is nesting in the drain.
      short: Three centuries of rain, lying on top of the vault.
      ways:
        - knack: float
          text: The lunch tins are airtight, and should on no account be opened.
          short: masons' lunch tins
        - knack: beasts
          text: The pigeon is the plug, and would move for a better offer.
          short: pigeon in the drain
      miss: You add to her load, and hear her notice.
    finale:
      title: The Crown of the Vault
      hazard: falling
      setting: plank
      props: [pulley, brick]
      text:
        easy: Silt has raised the floor to six feet below the vault. A loose plank leads out to the keystone, beneath the masons' old hoist. Note the carving, of a man about to do this.
        difficult: One plank leads out to the keystone, ninety feet above the tombs, beneath the masons' seized hoist. The vault leans in to watch. The plank's other end is held down by a lunchbox.
        awesome: The keystone hangs three hundred feet up, and the vault is already falling, slowly, from dignity. One loose plank and the masons' hoist are going down with it, at about walking pace.
      short: The keystone, at the end of one loose plank.
      ways:
        - knack: heave
          text: The plank only needs weight on this end. There's plenty of masonry.
          short: loose plank
        - knack: tinker
          text: The hoist put the keystone in, and has a reverse.
          short: masons' hoist
      damage:
        - The masons left their chisels standing below.
        - Carved angels are dropping from the ribs, trumpets foremost.
      trait:
        - The whole congregation is looking up, and sighing.
        - The guidebook has a space under Causes, with room for a small, unflattering woodcut.
      monster: <A monster> shoulders the vault
      second_monster: <A monster> is sitting on the plank
      miss: You and the architecture part company, the architecture following shortly.
      clue: Mortar trickling, a long stone groan
      rumour: The masons' hoist that put the keystone in can be run backwards.
      lie: The masons left a full scaffold under the keystone.
    getaway:
      title: Amen
      hazard: falling
      setting: ledge
      props: [brick, banner]
      text: Something has shifted, and this bay is coming down, stone by stone, as the masons numbered it. You are on it. The Mothers' Guild banner hangs from the wall.
      short: The vault, coming down in numerical order.
      ways:
        - knack: know
          text: The stones fall by number. The masons couldn't do sevens.
          short: numbered stones
        - knack: climb
          text: The banner was sewn by the Mothers' Guild, and will outlast everything.
          short: guild banner
      miss: You are laid, a little crooked, as the foundation of something.
