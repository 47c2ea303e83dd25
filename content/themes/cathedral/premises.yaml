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
      creature: {size: medium, hide: tough, pace: slow, moves: swims, mettle: fearless, attack: crozier}
      wants: not to be told
      trick: Denies that you are there, so well that you wait to be sure.
      effect: distracts
    hook: The cathedral cannot be pumped out until <boss> has been handed a report saying that it is wet. It has come back unopened thirty times. <patron>, banned from the building for pointing, wants you to deliver it in person, and will pay <reward> for <prize>. On no account say "splash".
    goal: Put the report in the Dean's hands, and bring out his signed receipt.
    success: <boss> reads the survey, signs, and sends for pumps. The congregation, gasping among the stranded fish, complains of a draught. <patron> pays <reward> and is never forgiven.
    costly: <boss> reads as far as the summary, and concedes one inch. It is removed with a sponge. <patron> pays <reward>, and you are denounced from the pulpit as hydrologists.
    failure: The water rises another foot. <boss> gives thanks for the dry spell, and you are entered in the register as having left early.
    leverage:
      secret: Knows that <boss> must stand for any hymn, hands out for the book. Strike one up.
      object:
        name: a warm, dry towel
        text: Offer it to <boss>, saying nothing. That terrible face crumples for a full minute.
      favour: Has agreed with <boss> for forty years, and will stop. Ask, in front of him, about the weather.
      more:
        - kind: secret
          text: Knows that <boss> bubbles when he says "dry". Ask him to repeat it, slowly.
        - kind: object
          name: a very small live fish
          text: Take it from his ear, and <boss> must spend some time explaining it.
        - kind: favour
          text: Wrings out the robes of <boss> nightly, and has never told. Mention the mangle.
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
      text: The way to the Dean is over the top of his in-tray, which is sixty feet tall and leaning. Red tape hangs down it. His secretary sits at the bottom, stamping things "Later".
      short: <boss>'s in-tray, sixty feet tall and leaning.
      ways:
        - knack: climb
          text: The red tape has never been known to break.
          short: red tape
        - knack: charm
          text: Anything that sounds like a compliment is sent straight up.
          short: his secretary
      miss: You are referred downwards.
      flooded: The flood has soaked the bottom of the pile. It has been stamped "Later".
    finale:
      title: The Chapter House
      hazard: drowning
      setting: whirlpool
      props: [desk, chair]
      text:
        easy: You must dive to the Dean's desk, at the bottom of a deep, gently circling pool. His committee sits round it in stone chairs, one vacant, discussing dust. An agenda floats by.
        difficult: You must dive to the Dean's desk, at the bottom of a whirlpool. His committee whips past in stone chairs, one vacant, holding the agenda and discussing dust.
        awesome: The entire sea is leaving through the floor. You must dive down the funnel to the Dean's desk. His committee whirls round in stone chairs, one vacant. A whale passes. They reach item four on the agenda.
      short: A whirlpool round <boss>'s desk. The committee discusses dust.
      ways:
        - knack: know
          text: Under Any Other Business, even the water has to stop and listen.
          short: the agenda
        - knack: dig-in
          text: One stone chair is vacant. Sit tight, and your turn comes round.
          short: vacant stone chair
      damage:
        - The Dean's iron chain lashes like a conger.
        - Twelve stone footstools have come adrift, and are going round in order of seniority.
      insults:
        - You speak only through the chair.
        - You second everything that anyone says.
      monster: <A monster> presides from below
      second_monster: <A monster> is taking the minutes
      miss: You open your mouth to raise the matter of the water.
      dropped: <load> has plugged the middle of the pool, and been minuted as a guest.
      clue: Bubbles, rising in order of seniority
      rumour: Raise Any Other Business, and even the chapter house whirlpool stops.
      lie: <boss> takes his post in a tray by the chapter house door.
    getaway:
      title: Somebody Said It
      hazard: drowning
      setting: wave
      props: [marrow, pew]
      text: Somebody says "water". Four hundred worshippers notice it at once, and surge for your stairs in one wave, pushing you under. The harvest marrows bob up. The choir files calmly on.
      short: The whole congregation notices the water at once.
      ways:
        - knack: float
          text: The prize marrow carries three, and came only second.
          short: harvest marrows
        - knack: nerve
          text: Process out slowly behind the choir. Nobody shoves a procession.
          short: the choir
      miss: You are used as a step by a family you had thought nice.
      flooded: A real flood arrives as well, and everybody notices that one too.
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
      creature: {size: large, hide: soft, pace: quick, moves: flies, mettle: firm, attack: hooked thumb}
      wants: a bit of peace
      trick: Rings for the sisters. All nine thousand come by way of your hair.
      effect: blinds
    hook: You had yourselves buried in the cathedral crypt, for some peace, and now the tide is coming in. <patron>, who did the funeral, shouts down that the only way out is the bell tower. There is <reward> if you bring <prize> with you. Bats have stolen it, and until that bell tolls, none of the parish's dead will leave.
    goal: Take the bell's clapper from the bats, and get out by the tower window.
    entrance: You push up your lids in the lowest crypt. It was a nice service. Your coffins are already afloat, and the neighbours would like to know when they can go.
    way_out: You climb out of the belfry window on to the grass, in your shrouds, and ruin a picnic.
    success: The bell tolls two hundred times, and all over the parish chairs are suddenly free. <patron> pays <reward>, and rather misses one of them.
    costly: The bell tolls, cracked, and the dead go only as far as the garden. <patron> pays <reward>, less the cost of your funeral. <creditor> attended it, and found it unconvincing.
    failure: The bell stays dumb. Those of you who died walk home with the rest, a little behind. <creditor> is delighted to learn that you can still work nights.
    leverage:
      secret: Knows that <boss> sees by echo. Squeak back at her, and she thinks there's a wall.
      object:
        name: a very bright dawn, embroidered
        text: Unroll it and crow. <boss> starts yawning, and calls the sisters to bed.
      favour: Found <boss> in a hat once and said nothing. Will bring out the hat, if you ask.
      more:
        - kind: secret
          text: Knows that <boss> is under a vow of silence after dusk. Ask her a very tempting question.
        - kind: object
          name: a fat, dusty moth
          text: Let it go, and <boss> must say the whole of grace before chasing it.
        - kind: favour
          text: Turns the prayer books upside down for <boss>. Threaten to put them back.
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
      text: The stair up the bell tower is filled over your head with what nine thousand bats have dropped. There is a crust in places. Beetles as big as trays row about.
      short: The belfry stair, deep in what the bats leave.
      ways:
        - knack: beasts
          text: The beetles will roll anything to the top, once it's round.
          short: large beetles
        - knack: dodge
          text: The crust from Lent is firm. Feast days are not.
          short: patches of crust
      miss: You open your mouth to say how awful it is.
      flooded: Your flood has got into it, and nobody will ever speak of this.
    finale:
      title: Inside Great Agony
      hazard: falling
      setting: swing
      props: [bell, bat]
      text:
        easy: You must cross a drop to the stolen clapper, which is lashed to a beam. A bell rope dangles halfway. The great bell hangs beside it on a stiff wheel, with its mouth open and nothing to say.
        difficult: You must climb to the stolen clapper, in the peak of the tower, eighty feet above anything, beside the bell rope. The great bell swings past on its wheel, with its mouth open and nothing to say.
        awesome: The stolen clapper hangs above a quarter mile of air, between twelve bells at full tilt on their wheels. The only rope out to it has been chewed to one hair.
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
      insults:
        - You squeak, and listen for the walls.
        - You go "dunk" when touched, like a cheap bell.
      monster: <A monster> unfolds overhead
      second_monster: <A monster> hangs from the next beam
      miss: You let go to cover your ears.
      dropped: <load> has lodged in the bell frame, just under the clapper.
      clue: A huge bell swinging in silence
      rumour: Haul the great bell mouth upwards, and you can step to the clapper.
      lie: There's a nice little staircase right up to the clapper.
    getaway:
      title: Everybody Out
      hazard: falling
      setting: chasm
      props: [bat, window]
      text: The tower's floor gives way, leaving a long drop between you and the window. The window's wooden slats are loose. All nine thousand bats have woken, and are streaming out through it, in pairs, like nuns.
      short: No belfry floor, and nine thousand bats leaving.
      ways:
        - knack: tinker
          text: The slats slot together into a ramp. Don't touch the cord.
          short: loose window slats
        - knack: nerve
          text: Step out on the bats. There are enough, and they're nuns.
          short: a stream of bats
      miss: You pass on, briefly, and come back wet.
      flooded: A flood has drenched the bats, who are flying low and swearing.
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
      creature: {size: large, hide: soft, pace: slow, moves: swims, mettle: timid, attack: clammy blessing}
      wants: one worshipper
      trick: Answers your prayers. Everything that you own is wet through.
      effect: slows
    hook: There are twelve gods and, <patron> has discovered, thirteen coat pegs. Somebody has been left out, and is living behind the altar. Fetch <prize> before anybody else counts, and earn <reward>. You swore by all the gods to repay <creditor> the sum of <debt>, and if there is an extra one the interest goes up.
    goal: Lift the halo from the forgotten god's font, and bring it out.
    success: <patron> pays <reward> and hides the halo under a pie. There are twelve gods. Your bedding is never quite dry again, and it feels like being loved.
    costly: <patron> pays <reward> and hides the halo, but you promised the Thirteenth you'd visit. It has put out a chair. Every Sunday you don't go, your socks are wetter.
    failure: <boss> is added to the ceiling, where it spreads. Every hymn needs another verse, and every hymn book is damp. <creditor> recalculates your oath with real reverence.
    leverage:
      secret: Prays to <boss> out of pity, and knows one sincere compliment leaves it speechless. Find something nice.
      object:
        name: a hymn with thirteen verses
        text: Sing the last verse. <boss> has never heard it, and has to sit down.
      favour: Is the only person whose prayer <boss> ever got, and will come and say thank you. Introduce them.
      more:
        - kind: secret
          text: Knows that <boss> has never been sworn by. Stub a toe and use its name.
        - kind: object
          name: a spare coat-peg label
          text: Ask how it spells its name, and <boss> goes to pieces with hope.
        - kind: favour
          text: Let <boss> have a whole bathroom ceiling. Say that the landlord is thinking of painting.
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
      text: "A stair goes down behind the altar: twelve steps, a long drop, then a door. The thirteenth step exists only when it is counted. Mildew, thick as fleece, covers the wall."
      short: A stair whose thirteenth step is not on the plan.
      ways:
        - knack: know
          text: It's there for anyone who can say why there must be thirteen.
          short: count to thirteen
        - knack: dig-in
          text: The mildew takes a whole arm, and is thrilled to be touched.
          short: deep mildew
      miss: You count twelve, like everybody else, and are as wrong.
      flooded: The flood has been down all twelve steps, and the mildew is ecstatic.
    finale:
      title: The Chapel Not on the Plan
      hazard: drowning
      setting: fountain
      props: [halo, newt]
      text:
        easy: You must swim for the halo, far out on a deep, still font, among the sacred newts. This is the chapel of the forgotten god of damp, who did the shells itself. Chairs have been put out for hundreds.
        difficult: The font is erupting over your heads, and you must swim up to the halo on top. Sacred newts leap in the torrent, and hundreds of unused chairs whirl by. The god of damp has visitors at last.
        awesome: All the damp in the world starts at this font, in one hot, roaring jet. You must ride it up to the halo. Sacred newts and hundreds of unused chairs tumble up it. Every clammy sock began here.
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
      insults:
        - Clammy. Wipe your hands, then offer one.
        - Made high priest of damp. Preach it.
      monster: <A monster> squats on the altar
      second_monster: <A monster> is the entire congregation
      miss: You are blessed, thoroughly, in both lungs.
      dropped: <load> has landed in the font. It is the first offering ever made here.
      clue: A home-made welcome banner, mildewed
      rumour: The newts in the thirteenth chapel will fetch anything, if asked.
      lie: The thirteenth chapel has been bone dry since it was bricked up.
    getaway:
      title: Must You Go?
      hazard: drowning
      setting: flood
      props: [book, door]
      text: <boss> has realised that you are leaving, and the walls weep until the passage fills. The door at the end has swollen shut. Beside it is a visitors' book, quite blank.
      short: The passage fills, because you are leaving.
      ways:
        - knack: charm
          text: A few warm words in the visitors' book, and it manages, bravely.
          short: visitors' book
        - knack: heave
          text: The door has been swelling since the creation, but it's only pine.
          short: swollen door
      miss: You stay a little longer after all.
      flooded: Another flood has turned up. The god hopes that it will stay.
  - id: canonisation
    titles:
      - Two Miracles Short
      - The Making of Saint Auntie
      - Incorruptible
    job: race
    subject: the relic dealers, with saws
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
      creature: {size: medium, hide: tough, pace: quick, moves: flies, mettle: firm, attack: pointed beak}
      wants: a natural explanation
      trick: Shows that there is no evidence for your standing up.
      effect: topples
    hook: A dead aunt has floated out of her tomb in the cathedral, and stayed up. With proof she could be a saint, and <patron> has ordered the tea towels. Bring back <prize> for <reward>. Hurry, because the relic dealers have set off with their saws, and mean to sell her separately.
    goal: Get the floating aunt's slipper before the dealers do, and bring it out.
    success: She is made a saint, of draughts. <patron> pays <reward>. You pray to her about your prospects, and are told distinctly to sit up straight.
    costly: 'The dealers get the other slipper, and she is ruled half a saint: Blessed on the left. <patron> pays <reward>, largely in tea towels. She knows whose fault it is.'
    failure: <boss> proves that it was gas. The aunt comes down during a wedding, the dealers have her in lots by teatime, and <patron> is left with four thousand tea towels.
    leverage:
      secret: Knows <boss> can fly only by not thinking about it. Ask for an explanation.
      object:
        name: a fat herring, marked "Fee"
        text: Toss it up and name <boss> your counsel. It must now argue that you can fly.
      favour: Once got <boss> out of a net, and will stand up as a surprise witness. Call them loudly.
      more:
        - kind: secret
          text: Knows that <boss> must rise for a judge. Put something woolly on your head.
        - kind: object
          name: a small wooden gavel
          text: Bang it and call a recess, and <boss> goes off to dry its wings.
        - kind: favour
          text: Saw <boss> pray once, in a storm. Offer to tell the court.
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
      text: The aisle to the aunt's tomb is flooded over your head, and the pilgrims' queue stands all along the bottom. A stall sells inflatable aunts. They have been told that the queue is moving.
      short: A queue of pilgrims, well under water.
      ways:
        - knack: float
          text: A souvenir aunt keeps anyone up, by the ankle.
          short: inflatable aunts
        - knack: charm
          text: Say you're family, and they pass you forward overhead.
          short: the patient queue
      miss: You lose your place, and then the surface.
      flooded: Your flood has pushed in at the front, and there is muttering.
    finale:
      title: Auntie Ascending
      hazard: falling
      setting: pile
      props: [pew, scarf]
      tags: [corpses]
      text:
        easy: You must climb three stacked and rocking pews to the dead aunt, who bobs against the ceiling in her slipper. She is still knitting, and her scarf hangs almost to the floor. She never could abide a slouch.
        difficult: The dead aunt bobs against the roof, wearing the slipper, above seventy feet of stacked pews. She is still knitting, and her scarf hangs halfway down. She never could abide a slouch.
        awesome: The dead aunt is nearing Heaven, slipper and all. You must climb a swaying mile of stacked pews. The scarf that she is knitting trails down. Even from there, she is watching for slouchers.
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
      insults:
        - You sit bolt upright, terrified.
        - You have caught her tut.
      monster: <A monster> circles, taking notes
      second_monster: <A monster> is holding her wool
      miss: You catch hold of the knitting, and it unravels all the way down.
      dropped: <load> has snagged her wool on the way past, and hauled her much lower.
      clue: A strand of wool, going up
      rumour: Slouch, and the floating aunt comes down to tell you about it.
      lie: Tug the wool and the floating aunt comes down like a kite.
    getaway:
      title: Musical Pews
      hazard: falling
      setting: pile
      props: [pew, towel]
      text: The stack of pews is going out from under you, one at a time, and the door is a long way down. Four thousand tea towels hang drying alongside. The organ strikes up, and keeps stopping.
      short: The stack of pews, leaving one at a time.
      ways:
        - knack: dodge
          text: A pew goes each time the organ stops. Be on another.
          short: the organ's pauses
        - knack: tinker
          text: Four tea towels make a parachute, with her face on, disapproving.
          short: tea towels
      miss: The music stops, and you are the one without a pew.
      flooded: A flood has soaked the pews, which now shoot out like soap.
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
      creature: {size: large, hide: soft, pace: steady, moves: swims, mettle: firm, attack: eight-armed squeeze}
      wants: a sin that it has not heard
      trick: Asks if there is anything else, and tightens.
      effect: holds
    hook: Every sin confessed here was wiped away with one sponge, which is full, and has started to drip names. <patron> once let a donkey take the blame for something, and offers <reward> to have <prize> removed. Only the blameless can lift it, so you must take the donkey. Do not ask what it was. The donkey will only look at you.
    goal: Have the donkey lift the sponge from the well, and bring both out.
    success: <patron> pays <reward> and wrings the sponge out far at sea. The donkey says nothing, and goes on saying it, outside the house, daily. What you owe <creditor> does not come off.
    costly: The sponge drips all the way up the high street, and only your own sins come out. <patron> pays <reward> by post. The donkey won't be seen with you.
    failure: The sponge lets go during the harvest service, and everyone learns everything. The village is very quiet now. <patron> has moved away, and the donkey has been made mayor.
    leverage:
      secret: Knows <boss> goes limp with pleasure on hearing a sin it has never met. Invent one.
      object:
        name: a spare confessional grille
        text: Hold it up and ask how long it has been. <boss> starts on its own sins.
      favour: Has kept a secret for <boss>, involving a crab. Will begin telling it, if you say "Go on".
      more:
        - kind: secret
          text: Knows that <boss> may not interrupt a confession. Begin at your birth.
        - kind: object
          name: a curtain on a ring
          text: Draw it across, and <boss> must pretend not to know who you are.
        - kind: favour
          text: Supplies <boss> with fresh sins, and is tired. Say that they have found goodness, and may stop.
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
      text: The way down to the well is the slippery slope that you were warned about. It is paved with loose good intentions, and a straight and narrow kerb runs alongside. It begins with one biscuit, and ends sheer.
      short: The slippery slope that you were warned about.
      ways:
        - knack: dodge
          text: The straight and narrow is two inches wide, and hardly worn.
          short: straight and narrow
        - knack: heave
          text: The good intentions lever up into steps. Somebody always meant to.
          short: good intentions
      miss: One thing leads to another, forty times, on your back.
      flooded: The flood has been down it. It only meant to go a little way.
    finale:
      title: Where the Sins Went
      hazard: drowning
      setting: well
      liquid: black
      props: [sponge, bucket]
      text:
        easy: You must dive for the sponge, in a deep well of the sins that it has dripped. They lie in lukewarm layers, with frothy pride on top. A tangled bucket chain hangs down into the sloth.
        difficult: You must dive for the sponge, down a well of sins, thick as treacle. They lie in layers, with frothy pride on top. The bucket chain is tangled. You recognise several of the neighbours.
        awesome: Nine centuries of sin boil up this well, in layers, with great bubbles of pride. You must follow a tangled chain down to the sponge, which lies under something that a bishop did.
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
      insults:
        - You swallowed envy. Want whatever others are holding.
        - Soaked in sloth. You can't be bothered to finish…
      monster: <A monster> lines the shaft
      second_monster: <A monster> is fishing for gossip
      miss: You swallow a mouthful of sloth and cannot be bothered to rise.
      dropped: <load> has sunk through six of the sins, and left a clear shaft.
      clue: Drips, each whispering a name
      rumour: There's air in the well of sins. It's in the layer of pride.
      lie: The sponge is kept in a dish by the door.
    getaway:
      title: It All Comes Out
      hazard: drowning
      setting: wave
      props: [sponge, rat]
      text: Nine centuries of scandal come up the passage behind you, ceiling high, and the door is a long way off. The church rats are leaving. A confession box stands open, built never to leak.
      short: Nine centuries of scandal, coming up the passage.
      ways:
        - knack: beasts
          text: The rats always get out just ahead of a scandal.
          short: departing rats
        - knack: dig-in
          text: Nothing has ever leaked from that confessional, or into it.
          short: sealed confessional
      miss: You stop to listen to one bit, and it closes over you.
      flooded: An ordinary flood has got mixed up in it, and denies everything.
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
      creature: {size: large, hide: hard, pace: slow, moves: walks, mettle: fearless, attack: marble knee}
      wants: somebody to hold this a moment
      trick: Says "Hold this". It is the roof.
      effect: holds
    hook: A new cathedral is planned, on a hill, but the faithful will not move while the old one stands. <patron> will pay <reward> for <prize>, the one stone that holds it all up, and advises leaving briskly. It is a grave sin. However, your note for <debt> is stored in the vestry, where <creditor> thought it would be safe.
    goal: Pull the keystone from the crypt's roof, and get it out, briskly.
    success: The roof comes down like a long amen. <patron> pays <reward>. The congregation stays, remarking on the improved light. Your note to <creditor> floats out unharmed.
    costly: Half the roof comes down, and the congregation moves to the other half. <patron> pays <reward>. One of you is holding up a corner until Thursday, when somebody's definitely coming.
    failure: <boss> is seen in the village, having lunch. The roof is still up. Visitors are shown a new carving beneath it, very lifelike, apparently saying "Wait".
    leverage:
      secret: Knows where the other caryatids went for lunch. Describe the menu, and <boss> can think of nothing else.
      object:
        name: a long goose feather
        text: Wave it near the nose of <boss>. She hasn't a hand free, and will promise anything.
      favour: Scratches the back of <boss> every week, and will ask her to hold still. Say where it itches.
      more:
        - kind: secret
          text: Knows that <boss> longs to put her arms down. Have a long, luxurious stretch.
        - kind: object
          name: a sandwich, carved in stone
          text: Say that her sisters sent it back for her, and <boss> cannot see for tears.
        - kind: favour
          text: Once held the roof for <boss> while she sneezed. Say that it's her turn to oblige.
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
      text: Three centuries of rain lie deep on top of the crypt's roof, and the hatch is on the far side. The masons' lunch tins bob about. A stout pigeon is nesting in the drain.
      short: Three centuries of rain, lying on top of the vault.
      ways:
        - knack: float
          text: The lunch tins are airtight, and should on no account be opened.
          short: masons' lunch tins
        - knack: beasts
          text: The pigeon is the plug, and would move for a better offer.
          short: pigeon in the drain
      miss: You add to her load, and hear her notice.
      flooded: Your flood has been added to the load. Underneath, somebody says "Oh, really."
    finale:
      title: The Crown of the Vault
      hazard: falling
      setting: plank
      props: [pulley, brick]
      text:
        easy: One loose plank leads out to the keystone, six feet above the tombs. The masons' old hoist hangs over it, by some spare blocks. Note the carving, of a man about to do this.
        difficult: One loose plank leads out to the keystone, ninety feet above the tombs. The masons' seized hoist hangs over it, by some spare blocks. This end of the plank is held down by a lunchbox.
        awesome: One loose plank leads out to the keystone, three hundred feet up, under the masons' hoist. The whole roof is already falling, with you on it, but slowly, from dignity.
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
      insults:
        - You hold up the ceiling, just in case.
        - Mortar in your joints. Move one at a time.
      monster: <A monster> shoulders the vault
      second_monster: <A monster> is sitting on the plank
      miss: You and the architecture part company, the architecture following shortly.
      dropped: <load> has landed on this end of the plank, and holds it beautifully.
      clue: Mortar trickling, a long stone groan
      rumour: The masons' hoist that put the keystone in can be run backwards.
      lie: The masons left a full scaffold under the keystone.
    getaway:
      title: Amen
      hazard: falling
      setting: ledge
      props: [brick, banner]
      text: The roof is coming down stone by stone, in the order that the masons numbered them. You are on it, and the door is far below. The Mothers' Guild banner hangs down the wall.
      short: The vault, coming down in numerical order.
      ways:
        - knack: know
          text: The stones fall by number. The masons couldn't do sevens.
          short: numbered stones
        - knack: climb
          text: The banner was sewn by the Mothers' Guild, and will outlast everything.
          short: guild banner
      miss: You are laid, a little crooked, as the foundation of something.
      flooded: A flood has washed off some of the numbers, and the stones are guessing.
