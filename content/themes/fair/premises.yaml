premises:
  - id: volunteer
    titles:
      - A Big Hand for Our Volunteer
      - King for a Day
      - Mind How You Go Over
    job: escape
    subject: the spring tide, which has been promised somebody
    patron:
      role: harvest volunteer
      look: Garlanded, beautifully fed, and wearing running shoes under the robe.
    prize:
      name: the Barley Crown
      shape: hat
      helps: The ground has been promised its wearer at sunset, and won't touch you a moment sooner.
    boss:
      name: the Lady Chairman
      body: person
      habitats: [heights, dry]
      business:
        - thanking everyone for coming
        - starting a slow clap that the crowd takes up
        - saying it won't take a minute
      lore: Has run the fair for three hundred years and never once raised her voice. People find they have said yes, on the way down.
      creature: {size: medium, hide: tough, pace: steady, moves: walks, mettle: fearless, attack: clipboard}
      wants: just one volunteer
      trick: Asks if you would mind terribly. You are stacking chairs.
      effect: distracts
    hook: Such an honour! You and <patron> had a lovely free dinner, and have woken at the foot of the cliff as this year's gift to the sea. The tide will keep coming until it gets you, or <prize>. That's at the top, by the gate, and there's <reward> for throwing it in. Your names were kindly sent in by <creditor>.
    goal: Take the crown from the throne, throw it to the sea, and leave.
    entrance: You wake on the beach, beautifully garlanded, with a label on your toe. The sea has tucked in its napkin.
    way_out: Out you go through the turnstile, and a lady stamps your hand, in case you'd like to come back in.
    success: The sea tries on the crown and goes out, delighted. It only ever wanted the hat. There's a long silence about the last three hundred years. <patron> pays <reward> and keeps running.
    costly: The sea takes the crown, and the tea tent. <patron> pays <reward>. On the way out you were asked something, ever so nicely, and are now on next year's committee.
    failure: It all goes off beautifully. <patron> waves the whole way down, and the barley comes up lovely. The sea sends you back as too stringy, so you're invited to a year of free dinners.
    leverage:
      secret: Knows that <boss> cannot leave a speech unfinished. Ask her to thank the helpers.
      object:
        name: a card reading NO
        text: Hold it up. Nobody can say it to <boss>, and she has never seen it written.
      favour: Has done the teas for <boss> for forty years. Say that the urn might not be available.
      more:
        - kind: secret
          text: Knows that <boss> cannot act without a seconder. Ask who seconded this.
        - kind: object
          name: last year's minutes
          text: Query one line, and <boss> must read them all out before going on.
        - kind: favour
          text: Is the only one who understands the fair's accounts. Tell <boss> that they're thinking of stepping down.
    rumours:
      - Ask the Lady Chairman to thank the helpers. It takes her an hour.
      - Somebody once wrote "No" down for the Lady Chairman, and lost the card.
    lies:
      - The volunteer only goes over the cliff symbolically.
      - Tell the Lady Chairman you're busy. She'll quite understand.
    approach:
      title: Guard of Honour
      hazard: drowning
      setting: wave
      props: [cart]
      text: The tide's followed you up the lane, over your heads, and we've lined the walls to pat you back in! The top field's just ahead. The carnival float has come adrift. Won't you say a few words?
      short: A flooded lane, lined with well-wishers pushing you back in.
      ways:
        - knack: float
          text: It's a giant paper turnip, and has waited years for this.
          short: the carnival float
        - knack: charm
          text: Speakers are stood on the wall, and may pace while speaking.
          short: a few words
      miss: So many kind hands, all on the top of your head.
      flooded: The flood's coming down the lane to meet the tide. You're in the middle!
    finale:
      title: The Best Seat at the Fair
      hazard: falling
      setting: seesaw
      props: [throne, crown]
      text:
        easy: You must fetch <prize> from a throne on castors, at the end of a springy plank over the ditch. We're all standing on this end to hold it down! Everyone's taken their hats off.
        difficult: You must fetch <prize> from a throne on castors, at the end of a plank, ninety feet above the sea. We're all standing on this end to hold it down, and leaving one by one!
        awesome: You must fetch <prize> from a throne on castors, at the end of a buttered plank, a thousand feet above the sea. We're all standing on this end, humming, and leaving one by one.
      short: A plank off the cliff, held down by the crowd.
      ways:
        - knack: charm
          text: Nobody here would walk out during a sing-song.
          short: the crowd's good manners
        - knack: dodge
          text: One well-timed bounce, and the throne rolls home by itself.
          short: throne on castors
      damage:
        - The good-luck turnips are thrown overarm.
        - Two rows of threshers are waiting, to get the husk off.
      insults:
        - You volunteer for everything. Your hand just goes up.
        - The land has turned you down. Take it personally.
      monster: <A monster> follows with scissors
      second_monster: <A monster> is shaking your hand
      miss: A warm round of applause goes by, upwards.
      dropped: <load> has landed on our end of the plank, and it won't be leaving.
      clue: Four hundred people humming one note
      rumour: Start a sing-song at the throne, and nobody steps off the plank.
      lie: They bring the Barley Crown round on a cushion for anyone to try.
    getaway:
      title: No Readmission
      hazard: falling
      setting: chasm
      props: [drum, railing]
      text: The last of the field is going over the cliff in slices, between you and the gate! The turnstile's cemented in. The band is marching out, and has never once looked down.
      short: The field by the gate, going over in slices.
      ways:
        - knack: dig-in
          text: The turnstile has outlasted three fields. It spins, but it stays.
          short: cemented turnstile
        - knack: nerve
          text: March with the band. They've been on air since the second verse.
          short: the oblivious band
      miss: You leave by the traditional exit, to applause.
      flooded: Your flood's got under the turf, and the slices are coming thicker.
  - id: marrow
    titles:
      - Best in Show
      - What Mr Budgen Grew
      - The Marrow of the Matter
    job: race
    subject: the judges, working their way towards it
    patron:
      role: perpetual runner-up
      look: Twenty-six second-place rosettes, every one of them chewed.
    prize:
      name: the Mother Seed
      shape: gem
      helps: Spit on it and stand back. In three seconds there's a vine to hang from.
    boss:
      name: the Marrow That Walks
      body: plant
      business:
        - swelling audibly
        - feeling for your ankle with a hairy tendril
        - wearing what's left of its grower's cap
      lore: Raised on bonemeal, bathwater and bedtime stories. It has now started a little plot of its own, and believes in plenty of watering.
      creature: {size: huge, hide: tough, pace: slow, moves: walks, mettle: firm, attack: watering can}
      wants: you to put down roots
      trick: Plants you to the knees, and firms you in.
      effect: holds
    hook: Now, <patron> isn't bitter. It's just that the winning marrow has been seen out walking at night, and its grower hasn't. It all comes of <prize>. Get that from the allotment before the judges arrive with the rosette, and there's <reward> in it. If anybody there offers you a nice lie-down in a trench, say no.
    goal: Fish the seed from the barrel before the judges come, and get away.
    success: <patron> pays <reward>, plants the seed and wins at last. Next year the entry comes to collect the cup by itself, wearing a familiar row of rosettes.
    costly: <patron> pays <reward>, and wins by default, which is felt to be a kind of second. One of you swallowed a pip, and has started turning to face the sun.
    failure: The judges get there first, and <boss> wins a new class, for Best Visitors, Matching Set. You're shown on a bed of parsley. <patron> comes second.
    leverage:
      secret: Used to read to <boss>. Tell the one about the bunny, and it starts to nod.
      object:
        name: a slug like a bolster
        text: Set it down, pointing, and <boss> gets up on something and gathers its leaves.
      favour: Gave up a quilt for <boss> in the great frost. Mention it, and shiver.
      more:
        - kind: secret
          text: Knows that <boss> dreads being stuffed. Discuss sage and onion, and measure it.
        - kind: object
          name: a judge's white coat
          text: Put it on and frown, and <boss> must lie still on a doily.
        - kind: favour
          text: Turned <boss> daily, so that it would colour evenly. Say that its pale side is showing.
    rumours:
      - The walking marrow still drops off at the story about the bunny.
      - There's a prize slug loose at the fair, and the marrow's terrified.
    lies:
      - A marrow can't move once it's been cut from the vine.
      - The Mother Seed's in a paper packet in the shed.
    approach:
      title: The Cold Frames
      hazard: falling
      setting: ledge
      props: [cucumber, window]
      text: The way to the allotment is over the greenhouse roofs, all cracked, and ever so high! The putty's fresh along the ridges. Mind the cucumber vines, they're reaching for something.
      short: High, cracked greenhouse roofs.
      ways:
        - knack: dig-in
          text: Fresh putty takes fingers and toes, and is slow to return them.
          short: fresh putty
        - knack: climb
          text: The cucumber vines pull up anything that they can reach.
          short: grasping cucumber vines
      miss: You go through, and are hardened off.
      flooded: A flood's been over the glass, and the cucumbers have had a spurt.
    finale:
      title: Plenty of Watering
      hazard: drowning
      setting: barrel
      liquid: green
      props: [watering can, hose]
      text:
        easy: You must dive for <prize>, at the bottom of a deep rain barrel, beside a coil of hose. All round, in tidy rows, gardeners are planted to the neck. They're coming on nicely, and full of advice.
        difficult: You must dive for <prize>, at the bottom of a deep barrel of fizzing plant food, by a coil of hose. The gardeners planted round it, up to their necks, call out that you're doing it wrong.
        awesome: You must dive for <prize>, under sixty feet of hot, heaving liquid compost. You get one coil of hose, and rows of gardeners, planted to the neck, all giving advice. Everything sprouts in there, including buttons.
      short: A deep barrel, ringed with planted gardeners. The Seed's inside.
      ways:
        - knack: nerve
          text: The hose would siphon it. Somebody has to suck first.
          short: hose, for siphoning
        - knack: know
          text: Do whatever all the gardeners agree is wrong.
          short: the gardeners' advice
      damage:
        - Bean canes stand under the surface, uncapped.
        - Shears snip across the top, pinching out anything that comes up.
      insults:
        - You take root if you stand still. Keep shuffling.
        - Labelled "Weed". Stand like one.
      monster: <A monster> tips the watering can
      second_monster: <A monster> is doing the weeding
      miss: Your toes put out little white roots, and want to stay.
      dropped: <load> has split the barrel, and the gardeners say they'd not have done that.
      clue: A row of hats, coughing
      rumour: The hose by the marrow's barrel will siphon it. Don't swallow.
      lie: The marrow's rain barrel has a tap. Just drain it.
    getaway:
      title: Evening Watering
      hazard: drowning
      setting: rapids
      liquid: brown
      props: [shed, trowel]
      text: Six o'clock, and every tap on the allotments opens! The path to the gate is a brown river, with a shed going by. The stopcock's been mended with a trowel and some tights.
      short: Every sluice on the allotments has opened.
      ways:
        - knack: float
          text: The shed has a kettle, and a man who hasn't noticed.
          short: passing shed
        - knack: tinker
          text: Tighten the tights.
          short: bodged stopcock
      miss: You are watered in, and firmed down.
      flooded: There's a flood on top of it, and the shed's overtaking.
  - id: feud
    titles:
      - Nether Brink Wants It Back
      - Love Thy Neighbour from Above
      - A Friendly Rivalry
    job: deliver
    subject: a stiff letter of complaint, in stone
    patron:
      role: mayor of Upper Brink
      look: Chain of office, fixed smile, pockets full of things to drop.
    prize:
      name: the Best Kept Village Cup
      shape: cup
      helps: Wherever it's held stays tidy. Floods wipe their feet and landslides go round.
    boss:
      name: the Mayor of Nether Brink
      body: crab
      habitats: [water]
      business:
        - sidling up
        - pointing out that you're in his parish now
        - cutting any rope as though opening a fete
      lore: Went over the edge with half the village, and adapted. Wants only to welcome you, with both claws, as a permanent resident.
      creature: {size: large, hide: hard, pace: steady, moves: swims, mettle: firm, attack: civic claws}
      wants: new residents
      trick: Gives you the freedom of the village. It is on an anchor chain.
      effect: slows
    hook: We don't speak to Nether Brink. They were our high street until they went over the cliff, and they took <prize> with them, on purpose. So <patron> has written. Carry the letter down, bring back the cup, and it's <reward>. It's a stiff letter. It's in granite, so lift with your knees.
    goal: Deliver the letter to the drowned post office, and bring back the cup.
    success: Nether Brink reads the letter and hands over the cup. <patron> pays <reward>. Its weight is just enough. That night the town hall goes over, and is not spoken to again.
    costly: The cup comes home, and <patron> pays <reward>. But Nether Brink has replied, on a bigger stone, and you are now the post. There are two deliveries a day.
    failure: Nether Brink makes the letter into a rockery and wins again, with a special mention for the new garden ornaments. You do look well, with your little fishing rods.
    leverage:
      secret: Knows that <boss> cannot walk forwards. Stand straight in front of him and keep shaking hands.
      object:
        name: a length of red ribbon
        text: Stretch it out, and <boss> must say a few words and declare you open.
      favour: Lowers a cake to <boss> every week. Say that you're from the cake, and it could stop.
      more:
        - kind: secret
          text: Knows that <boss> goes red at any mention of butter and lemon. Plan a lunch.
        - kind: object
          name: two stout rubber bands
          text: Present them as cuffs of office, and <boss> holds out both claws.
        - kind: favour
          text: Voted for <boss>, and was the only one. Say that the vote is wavering.
    rumours:
      - <boss> can't walk forwards. Meet him head on.
      - Find some ribbon. The Mayor of Nether Brink has to stop and cut it.
    lies:
      - Nether Brink would love to give the cup back and be friends.
      - The tide never reaches Nether Brink on fair day.
    approach:
      title: The Old High Street
      hazard: falling
      setting: ledge
      props: [horse, lantern]
      text: The old high street goes straight down the cliff, pavement and all, and you want the bottom! The lamp posts stick out sideways. The milk horse still does her round, and we don't know how.
      short: A high street that goes straight down.
      ways:
        - knack: climb
          text: The lamp posts make a ladder, with a hanging basket per rung.
          short: sideways lamp posts
        - knack: beasts
          text: The horse takes passengers, but stops at every door.
          short: the milk horse
      miss: You pass the butcher's, the baker's and the undertaker's, who nods.
      flooded: The flood's going down the street, so it's officially a waterfall, with shops.
    finale:
      title: Best Kept Village
      hazard: drowning
      setting: wave
      props: [railing, trophy]
      text:
        easy: Here's the village that fell, under one lazy wave. You must swim to the post office for <prize>, at the end of the spotless railings. The residents pounce on any litter. Doesn't it look smug?
        difficult: Breakers roar up the fallen village's street, and you must swim to the post office for <prize>, at the end of the spotless railings. Between waves, the residents run out and pounce on litter.
        awesome: The fallen village has saved up a wave taller than the cliff, with <prize> on top. You'll have to go up it. They've put in railings, planted the crest, and picked off the litter.
      short: Nether Brink's drowned, spotless high street, with the Cup beyond.
      ways:
        - knack: dig-in
          text: The railings hold in any sea. The paint is always wet.
          short: spotless railings
        - knack: know
          text: Litter goes straight to the post office bin. Look crumpled.
          short: being taken for litter
      damage:
        - The picket fences are swordfish.
        - Upper Brink is dropping anvils on the neighbours, as usual.
      insults:
        - You walk sideways, like the locals.
        - Declared an eyesore. Hide behind your hands.
      monster: <A monster> scuttles out, beaming
      second_monster: <A monster> is doing its step
      miss: You're swept into a nice little cottage, and your name's on the gate.
      dropped: <load> has landed in the street and breaks the waves. They're livid.
      clue: Salt spray and fresh paint
      rumour: Hold Nether Brink's railings and no wave will shift you.
      lie: You can stroll down Nether Brink's high street in your slippers.
    getaway:
      title: Any Reply?
      hazard: falling
      setting: ladder
      props: [anvil]
      text: It's three hundred feet back up the cliff, which is all puffin holes, and we've started dropping anvils on the neighbours! They're on elastic, as we need them again.
      short: Three hundred feet of cliff, with things being dropped down it.
      ways:
        - knack: dodge
          text: Each anvil pauses at the bottom, just long enough to board.
          short: anvils on elastic
        - knack: beasts
          text: The puffins' burrows join up. They expect a fish per landing.
          short: puffin burrows
      miss: You return to Nether Brink, and are counted as having moved there.
      flooded: Somebody's tipped a flood over as well. That'll teach them.
  - id: carousel
    titles:
      - Once More Round
      - The Ride That Wouldn't Stop
      - Hold Tight, Little Ones
    job: escort
    subject: Robin's nanny, ninety-six, with a clean hanky
    patron:
      role: very patient parent
      look: Ninety-four, still holding a small coat and a melted ice.
    prize:
      name: the brass ring
      shape: ring
      helps: Good for one more go. Whatever just went wrong comes round again, with music.
    boss:
      name: the Lead Galloper
      body: dragon
      habitats: [heights, dry]
      business:
        - rising and falling
        - showing every one of its painted teeth
        - offering you a saddle that's still warm
      lore: A carved dragon with a pole through its heart. It believes it is winning a race, and will throw anyone who mentions the circle.
      creature: {size: large, hide: hard, pace: quick, moves: walks, mettle: fearless, attack: painted teeth}
      wants: to win, this time round
      trick: Comes round again, and again, with all the others behind it.
      effect: blasts
    hook: The roundabout only stops when a rider catches <prize>, and in seventy years none has. <patron> would like little Robin home now, and has <reward> saved. He'll only come for Nanny, who's ninety-six, so take her along, and don't fuss her. His tea's been on the table all this while.
    goal: Catch the brass ring, with Nanny aboard, and get everybody off.
    success: The music winds down. Thirty grey-haired children walk home in circles. Nanny spits on the hanky and does Robin's beard. <patron> pays <reward>, holds out the little coat, and Robin asks for another go.
    costly: Robin's off, and <patron> pays <reward>. But Nanny's got on, and found that she likes it. You're left holding her coat. She says five more minutes.
    failure: Round you go, and Nanny too, side-saddle! You'll soon get the way of it. <patron> waves every time, and after a year or two <creditor> starts waving as well.
    leverage:
      secret: Knows that <boss> thinks it is a race. Hold up a finishing tape, and cheer.
      object:
        name: a small silver cup
        text: Present it, and <boss> must slow down for a lap of honour.
      favour: Has oiled the pole through <boss> for years. Give that name, and ask where it squeaks.
      more:
        - kind: secret
          text: Knows that <boss> has never seen its own tail. Say that second place is gaining.
        - kind: object
          name: a sugar lump, carved
          text: Hold it out flat, and <boss> tries for it on every lap.
        - kind: favour
          text: Repaints the smile on <boss> each spring. Say that next year it could be a simper.
    rumours:
      - The roundabout's dragon will stop dead for a finishing tape.
      - There's a little trophy at the fair that the roundabout dragon longs for.
    lies:
      - The roundabout stops for lunch at one.
      - The dragon's the gentle one. Always pick the dragon.
    approach:
      title: Seventy Years of Ices
      hazard: drowning
      setting: porridge
      liquid: white
      props: [biscuit, hat]
      text: A moat of melted ice cream, ten feet deep, lies between you and the roundabout. Giant wafers drift about. The waiting parents queue right across it, up to their hats. They've each been holding one for seventy years.
      short: A deep moat of melted ices, with a queue in it.
      ways:
        - knack: float
          text: A wafer lasts a minute, and there's always another wafer.
          short: drifting wafers
        - knack: nerve
          text: It's possible to walk over the queue. They will tut.
          short: jumping the queue
      miss: You go under, and somebody sticks a wafer in the place.
      flooded: Your flood's run into it, and it's more of a milkshake.
    finale:
      title: The Golden Gallopers
      hazard: falling
      setting: perch
      props: [roundabout, organ]
      text:
        easy: You're on the roundabout, above its grinding cogs, and must lean out for <prize>. The horses rise on the organ's high note, and its pins are showing. The other children have beards.
        difficult: You're on the roundabout, which overhangs the cliff, and must lean out for <prize>. The horses leap on the organ's high note, and its pins are showing. The other children, all grey, have stopped looking.
        awesome: You're on the roundabout, which has spun clean off the cliff, and must grab <prize> over a mile of sky. The horses leap on the high note, and the organ's shedding pins. Scream to go faster!
      short: A whirling roundabout, with the brass ring out of reach.
      ways:
        - knack: dodge
          text: On the high note, a rider standing tiptoe is just tall enough.
          short: the high note
        - knack: tinker
          text: Move six pins and it's a funeral march. The horses walk.
          short: the organ's pins
      damage:
        - The wooden horses have real teeth.
        - The cranks come down like steam hammers, in waltz time, on every rider.
      insults:
        - You go gently up and down, teeth bared.
        - That waltz is in your head. Hum it.
      monster: <A monster> gains on you
      second_monster: <A monster> rides the ostrich
      miss: You leave at a tangent, still in the riding position.
      dropped: <load> has landed on the roundabout, and slowed it to a plod.
      clue: One waltz, worn very thin
      rumour: The roundabout's horses come nearest the ring on the high note.
      lie: You can hook the brass ring from the ground, with a stick.
    getaway:
      title: Getting Off
      hazard: falling
      setting: perch
      props: [teacup, signpost]
      text: You're off, but so giddy that the field's going round, and the cliff edge comes by every nine seconds! A signpost points to the exit, and is only pushed in. The teacup ride spins the other way.
      short: The field is spinning, and the cliff edge keeps coming by.
      ways:
        - knack: know
          text: Exactly as many turns in the teacups would cancel it out.
          short: the teacup ride
        - knack: heave
          text: Uprooted, the signpost makes a third leg, and points the way.
          short: exit signpost
      miss: You walk off in a perfectly straight spiral.
      flooded: A flood's made the grass slippery, so you're going round as well.
  - id: recipe
    tags: [undead]
    titles:
      - Mrs Tibbet's Secret Ingredient
      - Serves Four Hundred
      - Room for a Little More
    job: fetch
    patron:
      role: rival baker
      look: Floury, hollow-eyed, with a drinking glass for listening at walls.
    prize:
      name: the Tibbet family recipe
      shape: book
      helps: Whatever you've fallen into, it says how to make it rise, set or turn out cleanly.
    boss:
      name: Mrs Tibbet's Mother
      body: ghost
      business:
        - pinching your arm
        - crimping your edges with a cold thumb
        - saying there's more meat on a whisk
      lore: Swore she would take the recipe to her grave, and comes back every year to see that it has not been altered.
      creature: {size: medium, hide: airy, pace: steady, moves: flies, mettle: fearless, attack: pinch}
      wants: nothing altered
      trick: Tastes you, and asks who told you to do it like that.
      effect: daunts
    hook: Every year there's a harvest pie, and every year there's just enough, however few visitors are left to eat it. <patron> is dying to know how, and offers <reward> for <prize>. Funnily enough, <creditor> has been offered exactly <debt> for you by the pie tent, and is thinking it over.
    goal: Get the recipe from the middle of the pie, and leave uneaten.
    success: <patron> pays <reward>, reads the recipe and goes white. It's mushrooms. It has only ever been mushrooms. So where have all the visitors been going?
    costly: <patron> pays <reward>, but the last line is under a gravy stain. You've all been glazed, and it won't come off. People keep asking if you're spoken for, and prodding.
    failure: Best pie in years! Everyone has seconds. <patron> finds one of your buttons and is told that it means a wedding.
    leverage:
      secret: Knows that <boss> must stop and correct you. Say that shop pastry is just as good.
      object:
        name: a jar of shop gravy
        text: Unscrew it, and <boss> has to go and lie down.
      favour: Has never told about the soggy bottom that <boss> once had. Clear your throat, and mention the year.
      more:
        - kind: secret
          text: Knows that <boss> never weighs anything. Ask exactly how much "some" is.
        - kind: object
          name: a hot water bottle
          text: Wave it near the pastry, and <boss> must rush to keep things cool.
        - kind: favour
          text: Still has a pie dish that <boss> lent out in life. Offer to say where.
    rumours:
      - Tell <boss> that shop pastry's as good. She'll stop everything.
      - Somebody's smuggled shop gravy into the fair. <boss> can't face it.
    lies:
      - Mrs Tibbet will give you the recipe if you ask nicely.
      - <boss> is at peace, and takes no interest in baking.
    approach:
      title: Rolled Out
      hazard: falling
      setting: downhill
      props: [rolling pin]
      text: The only way to the pie is down a steep, floured table, with a rolling pin like a tree coming behind! There's a pastry cutter, just your shape. Isn't that a coincidence?
      short: A steep, floured table, with a huge rolling pin coming down.
      ways:
        - knack: dodge
          text: The pin can be run on, backwards, like a log.
          short: the rolling pin
        - knack: dig-in
          text: Lie in the cutter, and the pin goes over. It fits perfectly.
          short: person-shaped cutter
      miss: You come off the edge a quarter-inch thick, and are trimmed.
      flooded: The flood's turned the flour to paste, and the pin's picking things up.
    finale:
      title: The Harvest Pie
      hazard: drowning
      setting: ice
      liquid: brown
      props: [pie, blackbird]
      text:
        easy: You must fetch <prize> from the beak of a china blackbird, in the middle of a pond-sized pie. The lid's raw, with deep, cold stock underneath. Those thick pastry letters spell your names.
        difficult: You must fetch <prize> from the beak of a china blackbird, across forty feet of sagging crust and deep gravy. Thick pastry letters spell your names. Never mind the lady brushing you with egg.
        awesome: You must fetch <prize> from the beak of a china blackbird, across an acre of pie erupting with hot gravy. Your names are on it, in thick pastry. Everyone's sitting round the edge with spoons.
      short: A thin crust over deep gravy, with the recipe midway.
      ways:
        - knack: know
          text: The letters bear weight. Whoever has the longest name goes first.
          short: your names, in pastry
        - knack: beasts
          text: The blackbird is only keeping very still. It could be whistled over.
          short: the "china" blackbird
      damage:
        - The filling has not been boned.
        - A giant fork keeps coming down, to let the steam out of things.
      insults:
        - Egg-washed. You keep turning, to brown evenly.
        - Left on the plate as gristle. Be bitter.
      monster: <A monster> rises with the steam
      second_monster: <A monster> is laying the table
      miss: You go through, and a pastry leaf is laid over the hole.
      dropped: <load> has landed on the crust, and is holding. Don't tell the cook.
      clue: Gravy, and four hundred spoons tapping
      rumour: The pastry letters on the harvest pie are thick enough to stand on.
      lie: Mrs Tibbet's pastry is like paving. You could march on it.
    getaway:
      title: Who's for Seconds?
      hazard: drowning
      setting: wave
      liquid: brown
      props: [jug, spoon]
      text: They've cut the first slice, and here comes a wall of gravy, between you and the tent flap! There's a gravy boat, and a hill of mash. Four hundred spoons go up.
      short: A wall of gravy, coming down the tent.
      ways:
        - knack: float
          text: The gravy boat has never been asked to be the other kind.
          short: the gravy boat
        - knack: heave
          text: Every child knows how to dam gravy. It just takes more mash.
          short: hill of mash
      miss: You are mopped up with a bit of bread.
      flooded: Your flood's thinned the gravy, so it'll go further, and faster.
  - id: peg
    titles:
      - Going Down a Treat
      - The Peg That Holds the Parish
      - Last Fair Before the Sea
    job: fetch
    patron:
      role: seller of sea views
      look: Owns a lot of cheap land, half a mile inland. For now.
    prize:
      name: the Parish Peg
      shape: staff
      helps: Push it into anything, even air or water, and that bit stays where it is.
    boss:
      name: the Worm of Brink
      body: serpent
      business:
        - eating the scenery
        - passing a neat coil of somebody's garden
        - surfacing with a gatepost in its mouth
      lore: An earthworm as long as the high street. It has been told all its life that it is good for the soil.
      creature: {size: huge, hide: soft, pace: slow, moves: walks, mettle: firm, attack: blunt end}
      wants: to be good for the soil
      trick: Improves the ground that you are standing on.
      effect: topples
    hook: They say the cliff's only held on by one tent peg, and isn't that silly? <patron> would just like to borrow <prize>, for <reward>, and will be standing well back. It's pure chance that <creditor> has a stall right on the edge, with the only record of your <debt> under the counter.
    goal: Pull the peg from the last chalk pillar, and get clear.
    success: The fair slides gracefully to the beach, band playing, and carries on. <patron> pays <reward>. A damp page is later delivered to you, with your names on it and a limpet.
    costly: The fair slides to the beach, and <patron> pays <reward>. It was a bigger slice than expected. You lived just behind it, and now have the sea view on all sides.
    failure: The peg holds, but <boss> goes inland for pudding. Upper Brink is now an island on a stalk, and <patron> owns a lovely view of a hole.
    leverage:
      secret: Won the worm charming six years running. Stamp like light rain, and <boss> must go up and look.
      object:
        name: a stuffed blackbird
        text: Make it hop and tilt its head, and <boss> goes rigid.
      favour: Once carried <boss> off a hot pavement, when both were small. Say who, and it blushes all along.
      more:
        - kind: secret
          text: Knows that <boss> can't tell which end is which. Address the other one.
        - kind: object
          name: an angler's bait tin
          text: Rattle it, and <boss> tries to look like a drainpipe.
        - kind: favour
          text: Knows the other half of <boss>, from the spade accident. Offer to pass on a message.
    rumours:
      - Stamp like rain and the Worm of Brink has to go and look.
      - There's a stuffed blackbird at the fair that would petrify any worm.
    lies:
      - Chop <boss> in half and that's the end of it.
      - The Parish Peg is up top, behind the tea tent.
    approach:
      title: Down the Wormhole
      hazard: drowning
      setting: shaft
      liquid: brown
      props: [carrot, molehill]
      text: The way under the fair is down a giant wormhole, and it's brimful of mud, like soup! Prize carrots poke through the roof, and a mole's going your way.
      short: A wormhole, brimful of lovely fine mud.
      ways:
        - knack: climb
          text: The carrots make handholds, until they're pulled for judging.
          short: carrots through the roof
        - knack: beasts
          text: The mole has a dry bypass, and is shy about showing people.
          short: a passing mole
      miss: You are worked well into the soil.
      flooded: A flood's gone down it too, and the mole's put on a little hat.
    finale:
      title: Underneath the Fair
      hazard: falling
      setting: pillars
      props: [tent, rope]
      text:
        easy: So this is what the fair stands on! You must hop along nibbled chalk stumps to <prize>, whose guy rope trails this way. They all jump in time with the clog dancing overhead.
        difficult: The fair rests on five nibbled chalk pillars, eighty feet tall. You must cross their tops to <prize>, in the furthest. Its guy rope hums past your ear. Oh, listen, they've started the clog dancing! Everything sways in time.
        awesome: The fair rests on chalk spindles, a mile high, all swaying to the clog dancing overhead. One guy rope leads out to <prize>, in the furthest. Oh, listen, they're bringing on the carthorses!
      short: Nibbled chalk pillars under the fair, and the Parish Peg.
      ways:
        - knack: charm
          text: Call up for a slow waltz, and the pillars lean together.
          short: the dancers overhead
        - knack: heave
          text: A really good pull on the guy rope saves the trip.
          short: the guy rope
      damage:
        - The chalk is full of fresh-broken flints.
        - Tent pegs are being hammered through from above, at about head height.
      insults:
        - Your feet have caught the clog dance.
        - Awarded <fair-rosette>. Be modest about it.
      monster: <A monster> loops between the pillars
      second_monster: <A monster> is holding the roof up
      miss: The chalk snaps, and you draw a long white line.
      dropped: <load> has jammed between two pillars, and they've almost stopped swaying.
      clue: Carrots dangling from the ceiling
      rumour: One good pull on the guy rope under the fair fetches the Peg.
      lie: It's solid granite under the fair, all the way down.
    getaway:
      title: Everything Must Go
      hazard: falling
      setting: downhill
      props: [tent, stall]
      text: Well, something's done it! The whole fair's sliding down the cliff to the beach, and you with it. The tea tent is billowing nicely, and the helter-skelter's screwing itself into the sand.
      short: The fair is sliding down the cliff, stall by stall.
      ways:
        - knack: tinker
          text: Four guy ropes, tied to a belt, make the tent a parachute.
          short: billowing tea tent
        - knack: know
          text: Run up the helter-skelter as it sinks. Overall, you're standing still.
          short: the sinking helter-skelter
      miss: You arrive on the beach just ahead of the tea urn.
      flooded: The flood's greased the slope. We'll be down in time for tea!
