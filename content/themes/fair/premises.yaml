premises:
  - id: volunteer
    titles:
      - A Big Hand for Our Volunteer
      - King for a Day
      - Mind How You Go Over
    patron:
      role: harvest volunteer
      look: Garlanded, beautifully fed, and wearing running shoes under the robe.
    prize:
      name: the Barley Crown
      shape: hat
      helps: The ground has been promised its wearer at sunset, and won't touch you a moment sooner.
    boss:
      name: the Lady Chairman
      body: lady
      business:
        - thanking everyone for coming
        - starting a slow clap that the crowd takes up
        - saying it won't take a minute
      lore: Has run the fair for three hundred years and never once raised her voice. People find they have said yes, on the way down.
    hook: Such an honour! <patron> has had a year of free dinners, and only just asked why. At sunset whoever wears <prize> goes over the cliff, so there's <reward> for losing it first. Do hurry. The reserve list is anyone owing <debt>, and <creditor> has been kind enough to send in your names.
    success: No crown, no custom! The harvest comes in exactly as usual, and there's a long silence about the last three hundred years. <patron> pays <reward> and keeps running.
    failure: It all goes off beautifully. <patron> waves the whole way down, the barley comes up lovely, and you're invited to a year of free dinners.
    secrets:
      - Knows <boss> cannot leave a speech unfinished. Ask her to thank the helpers.
      - Plaited the crown, and left one straw that undoes the lot.
    rumours:
      - The Barley Crown sits on a throne at the end of a plank.
      - Nobody has ever managed to say no to the Lady Chairman.
    lies:
      - The volunteer only goes over the cliff symbolically.
      - Tell the Lady Chairman you're busy. She'll quite understand.
    finale:
      title: The Best Seat at the Fair
      hazard: falling
      setting: plank
      text:
        easy: There's the Barley Crown, on the practice throne, along a low, springy plank over some straw. Pop out and fetch it! Everyone's gone quiet and taken their hats off.
        difficult: The Barley Crown waits on a throne, on a plank, ninety feet above the beach. Out you go! We're all standing on the other end, and leaving one by one.
        awesome: The Barley Crown hangs off a buttered plank, a thousand feet up. Far below, a ploughed field has opened its mouth. Walk out! We're all holding hands and humming.
      short: Walk the plank to the throne and snatch the Barley Crown.
      damage:
        - The good-luck turnips are thrown overarm.
        - You go between two rows of threshers first, to get the husk off.
      trait:
        - People mutter that you'll make a thin crop.
        - The land turns you down, out loud. You'll be Not Even Compost to everyone here.
      monster: <A monster> follows with scissors
      miss: A warm round of applause goes by, upwards.
      clue: Four hundred people humming one note
      rumour: The throne's plank is only held down by people standing on it.
      lie: They bring the Barley Crown round on a cushion for anyone to try.
  - id: marrow
    titles:
      - Best in Show
      - What Mr Gudgeon Grew
      - The Marrow of the Matter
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
    hook: Now, <patron> isn't bitter. It's just that the winning marrow has been seen out at night, and its grower hasn't. Fetch <prize> from its patch and there's <reward> in it. You might keep a cutting, too, since <creditor> has agreed to take your <debt> in vegetables, at a farthing each.
    success: <patron> pays <reward>, plants the seed and wins at last. Next year the entry comes to collect the cup by itself, wearing a familiar row of rosettes.
    failure: <boss> takes first prize in a new class, for Best Visitors, Matching Set. You're shown on a bed of parsley. <patron> comes second.
    secrets:
      - Used to read to <boss>, and knows it still drops off at the one about the bunny.
      - Breeds slugs the size of bolsters, and has seen <boss> back away from one.
    rumours:
      - The champion marrow has an allotment of its own now.
      - The Mother Seed is soaking at the bottom of the rain barrel.
    lies:
      - A marrow can't move once it's been cut from the vine.
      - The Mother Seed's in a paper packet in the shed.
    finale:
      title: Plenty of Watering
      hazard: drowning
      setting: barrel
      text:
        easy: The Mother Seed is soaking in a deep rain barrel, so in you dive! All round, in tidy rows, gardeners are planted to the neck. They're coming on nicely.
        difficult: Dive for the Mother Seed, down a barrel of thick, fizzing comfrey feed! The gardeners planted round it, up to their necks, call out that you're doing it wrong.
        awesome: The Mother Seed lies under sixty feet of hot, heaving compost, in a castle-sized barrel. Burrow down! Everything sprouts in there, including your buttons and, presently, your lunch.
      short: Dive to the bottom of the barrel for the Mother Seed.
      damage:
        - Bean canes stand under the surface, uncapped.
        - Shears snip across the top, pinching out anything that comes up.
      trait:
        - You are given a label reading "Weed".
        - You come up with a flower on your head. It's perennial, and smells of drains.
      monster: <A monster> tips the watering can
      miss: Your toes put out little white roots, and want to stay.
      clue: A row of hats, coughing
      rumour: The marrow's rain barrel is deeper than a house.
      lie: The marrow's rain barrel has a tap. Just drain it.
  - id: feud
    titles:
      - Nether Brink Wants It Back
      - Love Thy Neighbour from Above
      - A Friendly Rivalry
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
      business:
        - sidling up
        - pointing out that you're in his parish now
        - cutting any rope as though opening a fete
      lore: Went over the edge with half the village, and adapted. Wants only to welcome you, with both claws, as a permanent resident.
    hook: We don't speak to Nether Brink. They were our high street until they went over the cliff, and they took <prize> with them, on purpose. <patron> will give <reward> to see it back. You're ideal, as you owe <debt> to <creditor> and are already used to going down in the world.
    success: The cup comes home, and <patron> pays <reward>. Its weight is just enough. That night the town hall goes over, and is not spoken to again.
    failure: Nether Brink keeps the cup and wins again, with a special mention for the new garden ornaments. You do look well, with your little fishing rods.
    secrets:
      - Has family in Nether Brink, and knows <boss> cannot walk forwards. Approach head on.
      - Lowers a cake to <boss> every week, and could put a person in the tin.
    rumours:
      - Nether Brink's still lived in, between tides.
      - The cup's on the mantelpiece of the old post office, down on the beach.
    lies:
      - Nether Brink would love to give the cup back and be friends.
      - The tide never reaches Nether Brink on fair day.
    finale:
      title: Best Kept Village
      hazard: drowning
      setting: wave
      text:
        easy: Here's Nether Brink, under one lazy wave, and doesn't it look smug? Swim down the high street and take the Cup from the post office. They've anemones in window boxes.
        difficult: Breakers come roaring up Nether Brink's high street, and the Cup's in the furthest shop. Swim for it! Between waves, the residents run out and do their steps.
        awesome: Nether Brink has been saving up a wave for us, and it's taller than the cliff. The Cup's on the very top. Swim up! They've even planted the crest.
      short: Swim Nether Brink's drowned high street and grab the Cup.
      damage:
        - The picket fences are swordfish.
        - Upper Brink is dropping anvils on the neighbours, as usual, and you're among them.
      trait:
        - Seaweed curtains twitch at every window.
        - You lose the village a point, as litter. Both Brinks will call you that.
      monster: <A monster> scuttles out, beaming
      miss: You're swept into a nice little cottage, and your name's on the gate.
      clue: Salt spray and fresh paint
      rumour: Nether Brink's high street is under the sea, and spotless.
      lie: You can stroll down Nether Brink's high street in your slippers.
  - id: carousel
    titles:
      - Once More Round
      - The Ride That Wouldn't Stop
      - Hold Tight, Little Ones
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
      business:
        - rising and falling
        - showing every one of its painted teeth
        - offering you a saddle that's still warm
      lore: A carved dragon with a pole through its heart. It believes it is winning a race, and will throw anyone who mentions the circle.
    hook: The roundabout stops when a rider catches <prize>, and in seventy years none has. <patron> would like to take little Robin home now, and has <reward> saved. You could always stay on yourselves! It's the one place where <creditor> could only ask for that <debt> once every nine seconds.
    success: The music winds down. Thirty grey-haired children climb off and walk home in circles. <patron> pays <reward>, holds out the little coat, and Robin asks for another go.
    failure: Round you go! You'll soon get the way of it. <patron> waves every time, and after a year or two <creditor> starts waving as well.
    secrets:
      - Oils <boss>, and knows it will stop dead if shown a finishing tape.
      - Fell off the roundabout as a child, and remembers the ring comes nearest on the high note.
    rumours:
      - The roundabout hasn't stopped in seventy years.
      - The wooden dragon bucks whenever a rider reaches for the ring.
    lies:
      - The roundabout stops for lunch at one.
      - The dragon's the gentle one. Always pick the dragon.
    finale:
      title: The Golden Gallopers
      hazard: falling
      setting: gears
      text:
        easy: Hop on the roundabout, stand on a saddle and lean out for the brass ring! The cogs aren't far down. The other children have beards, and will give you tips.
        difficult: The roundabout's cogs overhang the cliff, and the brass ring's on the seaward side. Stand on your saddle and stretch! The other children, all grey, have stopped even looking.
        awesome: The roundabout has spun clean off the cliff. Crawl out along a horizontal horse, over bare gears and a mile of sky, for the brass ring. Scream to go faster!
      short: Stand on a galloping horse and snatch the brass ring.
      damage:
        - The wooden horses have real teeth.
        - The cranks come down like steam hammers, in waltz time, on every rider.
      trait:
        - You're put on the little cockerel, with a strap.
        - The organ makes up a song about your face. It's terribly catchy.
      monster: <A monster> gains on you
      miss: You leave at a tangent, still in the riding position.
      clue: One waltz, worn very thin
      rumour: You can't reach the brass ring without standing on the saddle.
      lie: You can hook the brass ring from the ground, with a stick.
  - id: recipe
    tags: [undead]
    titles:
      - Mrs Tibbet's Secret Ingredient
      - Serves Four Hundred
      - Room for a Little More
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
    hook: Every year there's a harvest pie, and every year there's just enough, however few visitors are left to eat it. <patron> is dying to know how, and offers <reward> for <prize>. Funnily enough, <creditor> has been offered exactly <debt> for you by the pie tent, and is thinking it over.
    success: <patron> pays <reward>, reads the recipe and goes white. It's mushrooms. It has only ever been mushrooms. So where have all the visitors been going?
    failure: Best pie in years! Everyone has seconds. <patron> finds one of your buttons and is told that it means a wedding.
    secrets:
      - Knows <boss> must stop and correct anyone who says that shop pastry is just as good.
      - Was going to be last year's pie, and got out by the steam hole. It's still there.
    rumours:
      - Mrs Tibbet hides her recipe inside the pie itself.
      - Mrs Tibbet's mother still does the pastry, and she died years ago.
    lies:
      - Mrs Tibbet will give you the recipe if you ask nicely.
      - Mrs Tibbet's mother is at peace, and takes no interest in baking.
    finale:
      title: The Harvest Pie
      hazard: drowning
      setting: ice
      text:
        easy: The recipe's in the china blackbird, in the middle of a pond-sized pie. Tiptoe over the raw lid! It's only cold stock underneath. Those pastry letters spell your names.
        difficult: The recipe's in the china blackbird, forty feet out across a sagging crust. Below is deep, warm, gluey gravy. Off you go! Never mind the lady brushing you with egg.
        awesome: The acre-wide pie is erupting. Cross the flaking crust, over fathoms of hot, thick gravy, to the recipe in the china blackbird. Everyone's sitting round the edge with spoons.
      short: Cross the pie's thin crust to the recipe in the middle.
      damage:
        - The filling has not been boned.
        - A giant fork comes down all over, to let the steam out of things.
      trait:
        - A taster licks you and asks for salt.
        - You're picked out and left on the side of the plate, where everyone can see.
      monster: <A monster> rises with the steam
      miss: You go through, and a pastry leaf is laid over the hole.
      clue: Gravy, and four hundred spoons tapping
      rumour: The harvest pie's crust won't bear anyone heavier than a hen.
      lie: Mrs Tibbet's pastry is like paving. You could march on it.
  - id: peg
    titles:
      - Going Down a Treat
      - The Peg That Holds the Parish
      - Last Fair Before the Sea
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
    hook: They say the cliff's only held on by one tent peg, and isn't that silly? <patron> would just like to borrow <prize>, for <reward>, and will be standing well back. It's pure chance that <creditor> has a stall right on the edge, with the only record of your <debt> under the counter.
    success: The fair slides gracefully to the beach, band playing, and carries on. <patron> pays <reward>. A damp page is later delivered to you, with your debt on it and a limpet.
    failure: The peg holds, but <boss> goes inland for pudding. Upper Brink is now an island on a stalk, and <patron> owns a lovely view of a hole.
    secrets:
      - Won the worm charming six years running, and knows the rhythm that sends <boss> away.
      - Has seen <boss> go rigid with terror at a quite ordinary blackbird.
    rumours:
      - One tent peg holds the whole cliff on.
      - It isn't the sea eating the cliff. It's a worm.
    lies:
      - Chop the Worm in half and that's the end of it.
      - The Parish Peg is up top, behind the tea tent.
    finale:
      title: Underneath the Fair
      hazard: falling
      setting: pillars
      text:
        easy: So this is what we're standing on! A few low chalk stumps, nibbled like apple cores. Hop across them to the Parish Peg. You can hear the clog dancing overhead.
        difficult: The whole fair rests on five nibbled chalk pillars, eighty feet tall. Jump between them and pull out the Parish Peg. Oh, listen, they've started the clog dancing!
        awesome: There's no cliff left, just turf, and chalk spindles toppling into a mile of wormhole. Leap along them to the Parish Peg. Overhead, they're bringing on the shire horses!
      short: Leap between nibbled chalk pillars and pull the Parish Peg.
      damage:
        - The chalk is full of fresh-broken flints.
        - Tent pegs are being hammered through from above, wherever your head is.
      trait:
        - Faces watch you through a rabbit hole, commenting.
        - Your head pops up in the vegetable tent and is awarded <fair-rosette>. It sticks.
      monster: <A monster> loops between the pillars
      miss: The chalk snaps, and you draw a long white line.
      clue: Carrots dangling from the ceiling
      rumour: There's nothing under the fair but a few sticks of chalk.
      lie: It's solid granite under the fair, all the way down.
