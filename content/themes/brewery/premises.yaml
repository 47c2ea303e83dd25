premises:
  - id: first-yeast
    titles:
      - Mother Is Rising
      - The Oldest Living Employee
      - Proof of Descent
    job: deliver
    subject: her birthday present, a hundredweight sugar loaf
    patron:
      role: disinherited baker
      look: Forearms like hams. Carries a flat, sad loaf as evidence.
    prize:
      name: the First Crock
      helps: A dab of the old leaven under each arm and you rise, slowly, smelling wonderful.
      shape: bottle
    boss:
      name: the Mother of All Yeast
      body: sourdough
      habitats: [water]
      business:
        - heaving and sighing
        - reaching out a dozen pale arms to feed you
        - asking in bubbles why you never visit
      lore: Four thousand years old and fed every hour. She thinks that everything warm is one of her children, and that it should come home.
    hook: Hear this! The dwarves' yeast is four thousand today. <patron>, cut out of the family for inventing the bun, hopes to be forgiven. Lug the present down, keep it dry, and come back with <prize> for <reward>. Or stay here and explain to <creditor> where the <debt> went. The yeast, at least, can be reasoned with.
    later_hook: The dwarves' yeast is four thousand today. <patron>, cut out of the family for inventing the bun, hopes to be forgiven. Lug the present down, keep it dry, and come back with <prize> for <reward>.
    success: The first loaf lifts the roof off the bakery. <patron> pays <reward>, weeping floury tears. That night the dough asks after you, and whether you are eating properly.
    costly: <patron> pays <reward>, and is back in the family. So are you. She has come up through the drains to live with you, and needs feeding hourly.
    failure: She keeps you. It is warm, and meals are regular. Years later <creditor> is sold a loaf with your expression, and counts it as a first instalment.
    leverage:
      secret: Knows that <boss> sinks for a full minute at a slammed door. Storm out, and come back.
      object:
        name: a pair of salty boots
        text: Shake them over <boss> and she draws in her arms, hurt.
      favour: Does the night feeds for <boss>. Say who sent you, and that you have already eaten.
    rumours:
      - Slam a door near the old yeast and she goes flat.
      - Somebody's left salty boots in the brewery. The old yeast can't abide them.
    lies:
      - The old yeast died years ago. They buy it in now.
      - Bring the old yeast sugar and she'll let you go.
    approach:
      title: The Proving Room
      hazard: drowning
      setting: porridge
      liquid: white
      props: [sheet]
      text: The passage is closing up with warm dough, under a damp cloth as big as a mainsail. It has doubled since you began listening, and nobody has punched it today.
      short: A passage closing with warm dough, under a damp cloth.
      ways:
        - knack: heave
          text: Punched hard enough, it is knocked back for a minute.
          short: knocking it back
        - knack: climb
          text: The top of the cloth is dry, and rising towards the roof.
          short: vast damp cloth
      miss: You are left in a warm place for an hour.
    finale:
      title: Where Mother Lives
      hazard: drowning
      setting: vessel
      liquid: white
      props: [crock, spoon]
      text:
        easy: Warm, milky broth fills the ancestral pot, quiet between feeds. In the middle bobs <prize>, among fat, slow bubbles. The feeding spoon hangs overhead on its crane. Wipe your feet.
        difficult: Feeding time! The ancestral pot heaves with dough, thick as a mattress and blowing great bubbles. On top rides <prize>, ducking the feeding spoon as it swings by on its crane.
        awesome: Four thousand years of hot dough fill the cavern, rising like a tide, with bubbles like cottages. At its heart is <prize>. Only the feeding spoon, on its crane, ever comes back.
      short: The ancestral dough, with the clay crock at its heart.
      ways:
        - knack: dig-in
          text: One can burrow from bubble to bubble. Each is somebody's nursery.
          short: bubbles in the dough
        - knack: tinker
          text: The crane steers, once it stops making the little bird noises.
          short: feeding spoon's crane
      damage:
        - Old crusts float here, hard as shields.
        - The kneading hammers come down on the hour, and it is one minute to.
      trait:
        - You are the only thing here not rising.
        - Guests leave plaited and glazed. The saga has a space for somebody called Bun.
      monster: <A monster> swells to meet you
      second_monster: <A monster> is being fed
      miss: You are tucked in, lovingly, head and all.
      clue: The whole wall, breathing
      rumour: The old yeast's feeding crane will swing you right to the crock.
      lie: The oldest yeast is kept in an eggcup, on a shelf.
    getaway:
      title: Risen
      hazard: falling
      setting: chasm
      props: [pigeon, loaf]
      text: She has risen to see you off, through the roof, with you on top. The yard is a hundred feet down. Her sides are stretchy, and every pigeon has come.
      short: The top of a hundred-foot loaf.
      ways:
        - knack: nerve
          text: Take a handful and step off. It stretches ninety-eight feet.
          short: stretchy dough
        - knack: beasts
          text: Encouraged, the pigeons will eat you down to ground level.
          short: all the pigeons
      miss: You land as bread does, on the buttered side.

  - id: pony-strike
    titles:
      - All Out, Including the Ponies
      - No Oats, No Haulage
      - The Long Face of Labour
    job: escort
    subject: Mr Pledge, an arbitrator, allergic to horses
    patron:
      role: haulage contractor
      look: Harness sores on both shoulders, from doing it personally.
    prize:
      name: the Golden Nosebag
      helps: Pull it over your face. It is always full of warm air and a few oats.
      shape: bag
    boss:
      name: Comrade Buttercup
      body: beast
      business:
        - stamping for order
        - putting your survival to a show of hooves
        - wearing the manager's cap, and eating the lining
      lore: Nine hands high and elected unopposed. She learned her politics by eating the pamphlets, and has bitten three negotiators.
    hook: The pit ponies are out on strike! They have seized <prize>, and won't pull for anyone who lacks it. <patron> offers <reward> to get it back, lawfully, so you must bring an arbitrator, who insists on leading by example. Mind how you refuse. With no ponies working, <creditor> has started looking at your shoulders and dividing <debt> by the mile.
    later_hook: The pit ponies are out on strike! They have seized <prize>, and won't pull for anyone who lacks it. <patron> offers <reward> to get it back, lawfully, so you must bring an arbitrator, who insists on leading by example.
    success: Mr Pledge sneezes, and it is taken as a ruling. The herd follows the nosebag, past <patron> and into a meadow. You get <reward>. Eighty ponies stand looking up, in the rain.
    costly: The ponies go back, and <patron> pays <reward>. But Mr Pledge could not see what he was signing. They get Sundays off, and you get Sundays.
    failure: Mr Pledge, eyes streaming, finds for the ponies. They get weekends and a pension, and <creditor> supplies their replacements. You get used to the bit. The oats are not bad.
    leverage:
      secret: Knows that <boss> must halt everything for a vote. Shout "Point of order", and have one.
      object:
        name: a plume and silver bells
        text: Hold them up. <boss> once pulled the owner's carriage, and must explain herself to the meeting.
      favour: Has been smuggling <boss> sugar lumps, against union policy. Ask loudly whether she wants the usual.
    rumours:
      - Shout "Point of order" and the ponies' leader has to take a vote.
      - The ponies' leader wore the owner's plume once. It's still down there.
    lies:
      - The ponies would go back to work for one apple.
      - The ponies' leader is a gentle soul who has never bitten anybody.
    approach:
      title: The Picket Line
      hazard: drowning
      setting: pool
      props: [horse, door]
      text: The pickets have flooded the stable yard, nine feet deep, and swim up and down it, chanting. Their placards are stable doors. They welcome anyone who knows the words.
      short: A flooded stable yard, with a swimming picket line.
      ways:
        - knack: beasts
          text: Neigh the chant and a picket takes you aboard, as a sympathiser.
          short: the pickets' chant
        - knack: float
          text: NO OATS NO HAULAGE is solid elm, and takes three.
          short: stable-door placards
      miss: You are moved, seconded, and carried under.
    finale:
      title: Over the Barricade
      hazard: falling
      setting: pile
      props: [cart, flag]
      text:
        easy: Buckets, collars and bales are piled to twice a dwarf's height, with <prize> flying from a rake on top. Reins trail down. The foundations are hay, and the strikers have missed lunch.
        difficult: Carts and mangers rise five storeys, trailing reins, with <prize> flying on top. It was stacked with hooves, and it shows. The foundations are hay, and the strikers have missed lunch.
        awesome: Half a mile of wagons fills the main shaft, trailing reins, with <prize> flying from the summit. It is all balanced on one bale of hay, and the strikers have missed lunch.
      short: The strikers' teetering barricade, with the nosebag on top.
      ways:
        - knack: climb
          text: Most of the reins are attached to something. Some, to someone.
          short: trailing reins
        - knack: beasts
          text: Get one striker nibbling and the top comes down to you.
          short: edible foundations
      damage:
        - Pitchforks have been worked in throughout.
        - Horseshoes rain down on all comers, thrown by experts, some still attached.
      trait:
        - A slow clop of applause is starting.
        - Scabs are named here. No horse, mule or donkey ever meets their eye again.
      monster: <A monster> rears on the summit
      second_monster: <A monster> takes the minutes
      miss: You take hold of a bale, and it has been eaten hollow.
      clue: Neighing, in unison, with demands
      rumour: The ponies' barricade stands on hay, and they're hungry.
      lie: The ponies' barricade is solid dwarf work and safe to climb.
    getaway:
      title: All Out
      hazard: falling
      setting: dangling
      props: [cage, winch]
      text: The meeting closes, and eighty ponies pack the cage. It starts up the shaft without you, tails hanging out. The emergency winch has a sign on it, reading BLACKLEG.
      short: The last cage is going up the shaft, full of ponies.
      ways:
        - knack: dig-in
          text: A tail will hold for forty fathoms, whatever else it does.
          short: dangling tails
        - knack: heave
          text: The winch raises one bucket, at ninety turns a yard.
          short: emergency winch
      miss: You are left behind by the movement, at some height.

  - id: last-word
    tags: [undead]
    titles:
      - The Last Word
      - Six Hundred Years, One Hammer
      - Whose Turn It Was
    job: race
    subject: both clans' champions, who are not speaking
    patron:
      role: clan peacemaker
      look: Two black eyes, one from each side.
    prize:
      name: the Borrowed Hammer
      helps: It has never once been returned. Hold tight, and the ground won't get you back either.
      shape: tool
    boss:
      name: Great-Aunt Hildrun the Unappeased
      body: skeletal
      business:
        - not speaking to you
        - listing who failed to come to her funeral
        - folding her arms until they crack
      lore: She lent a hammer and died waiting. When it was finally brought back she refused it, because by then it was not about the hammer.
    hook: Six hundred years ago one cooper borrowed <prize> from another. Fourteen wars followed. Today each clan has sent a champion to fetch it, and either would mean a fifteenth. <patron> will pay <reward> if you get there first and drop it in the sea. Look well on what comes of not giving things back. You have had <debt> from <creditor> since lambing.
    success: Splash. Peace! <patron> pays <reward>, and the clans sit down together with nothing whatever to say. At last, to general relief, somebody asks to borrow a chisel.
    costly: Splash. <patron> pays <reward>. Both champions saw you throw it, and have agreed, in their first ever conversation, that you borrowed it.
    failure: Both champions grab the hammer at once, and it breaks. They blame you. The clans declare a joint feud, and <creditor> is invited. It is the happiest anyone has been in centuries.
    leverage:
      secret: Knows that <boss> has never heard the word "sorry". Say it, and watch her jaw drop off.
      object:
        name: the hammer's original receipt
        text: Read it out. It shows that <boss> had borrowed the thing herself.
      favour: Was the only one who went to the funeral of <boss>. Say that you sent the ham.
    rumours:
      - Nobody has ever tried saying sorry to <boss>.
      - There's a receipt for that hammer somewhere, and <boss> doesn't want it found.
    lies:
      - <boss> only wants her hammer back. Hand it over and she'll rest.
      - The real hammer was lost long ago. Nobody guards the copy.
    approach:
      title: The Correspondence
      hazard: drowning
      setting: drift
      liquid: white
      props: [envelope, slate]
      text: Six centuries of stiff notes have gone to pulp here, twelve feet deep. The solicitors' letters were on slate, and are stacked by date. One punt is marked BY HAND.
      short: Six centuries of angry letters, rotted to deep pulp.
      ways:
        - knack: know
          text: The slates stand highest in the war years. Step on those.
          short: solicitors' slates
        - knack: charm
          text: The postman punts anyone who claims to be a reply.
          short: the postman's punt
      miss: You go under, further to your last.
    finale:
      title: Exactly Halfway
      hazard: falling
      setting: plank
      props: [hammer, chain]
      text:
        easy: A wobbly beam crosses the sawdust pit between the clans, with <prize> at the precise middle. Each clan has a measuring chain on it, and is watching for favouritism.
        difficult: A beam spans the deep rift, sawn half through from each end, with <prize> at the precise middle. Each clan has a measuring chain on it, and is watching for favouritism.
        awesome: The feud has split the mountain to its roots. One splinter and two measuring chains span the gap, bearing <prize>. Six centuries of shouting come up like a gale, alert for favouritism.
      short: A failing beam between two clans, with the hammer halfway.
      ways:
        - knack: climb
          text: The chains are taut, since neither side will give an inch.
          short: two measuring chains
        - knack: charm
          text: Insult both clans exactly equally and the beam stays level.
          short: even-handed insults
      damage:
        - Fourteen wars' worth of axes lie below.
        - Both clans have crossbows trained on the precise middle.
      trait:
        - Both sides are hoping to enjoy your wobble.
        - The feud needs a new name, and somebody for children to be told started it.
      monster: <A monster> bars the far end
      second_monster: <A monster> checks the measurements
      miss: You lean a little to one side, and the other side notices.
      clue: Two silences, aimed at each other
      rumour: The clans' measuring chains are stronger than the beam between them.
      lie: Both clans keep the middle beam in perfect repair.
    getaway:
      title: Any Other Business
      hazard: falling
      setting: banister
      props: [table]
      text: Both clans have stormed out, and each has taken its half of the staircase. The banisters, still in dispute, remain. A treaty table is going down on ropes, unused.
      short: Each clan has left with its half of the staircase.
      ways:
        - knack: dodge
          text: The banisters are a yard apart, and diverging. One foot each.
          short: disputed banisters
        - knack: nerve
          text: The table has one rope per clan. Each may let go first.
          short: treaty table, on ropes
      miss: You fall between two positions.

  - id: excise
    tags: [alcohol]
    titles:
      - Nothing to Declare
      - The Vat That Isn't There
      - Duty Calls
    job: fetch
    patron:
      role: chief excise officer
      look: Black armband, second-best dipstick, and a nose that twitches at receipts.
    prize:
      name: the Royal Dipstick
      helps: Whatever depth it reads is the depth by law. Hold your thumb over the top half.
      shape: staff
    boss:
      name: the Clerk of Both Books
      body: crab
      business:
        - cooking the figures
        - writing you off with its smaller claw
        - edging sideways round a direct question
      lore: A cave crab in a green eyeshade, with a claw for each set of accounts. Whatever finds the hidden vat goes down as spillage.
    hook: The dwarves pay tax on one small barrel a year. The last man to doubt it went in with <prize>, and only his hat came out, smelling of hops. <patron> offers <reward> for the stick, with the true depth still wet on it. Informers get a tenth, so <creditor> is already telling people that your <debt> is as good as paid.
    success: The back tax comes to more money than exists. <patron> pays <reward> and buys a louder hat. Your tenth is sent on promptly, in ale, by river.
    costly: <patron> pays <reward>, less tax. The ale in your clothes is found to be undeclared, and you are wrung out in front of a magistrate.
    failure: The dwarves declare one small barrel, as usual, and a slight rise in body. <creditor> is sent your hats, and has them valued.
    leverage:
      secret: Knows that <boss> cannot leave a wrong sum alone. Shout that seven eights are fifty.
      object:
        name: the third set of books
        text: Wave it. <boss> has only two claws, and must drop something to grab it.
      favour: Signs the expenses of <boss> without reading them. Ask, in that name, about the "working lunches".
    rumours:
      - The brewery's bookkeeper will drop everything to correct a sum.
      - The bookkeeper has a claw for two sets of books. There's a third.
    lies:
      - The dwarves really do brew only one small barrel a year.
      - The brewery's bookkeeper is soft-shelled at this time of year.
    approach:
      title: Off the Books
      hazard: falling
      setting: span
      props: [cheese, book]
      text: The counting-house stairs have been left out of the accounts, and so are not there. A ledger lies open, with a pen. The abacus spans the drop, beads like cheeses.
      short: A stairwell whose stairs were left out of the accounts.
      ways:
        - knack: know
          text: Entered under Fixtures, and balanced, the stairs come back.
          short: the open ledger
        - knack: dodge
          text: The beads slide across, and carry one.
          short: giant abacus
      miss: You are written down, sharply.
    finale:
      title: One Small Barrel
      hazard: drowning
      setting: barrel
      liquid: brown
      props: [barrel, cork]
      text:
        easy: The one small barrel opens into twelve feet of flat, undeclared ale, with <prize> on the floor. Corks bob about, uncounted. A tap is marked NOT A TAP.
        difficult: The one small barrel is only the lid. Beneath rages a cavern of undeclared ale, with <prize> tumbling among drifts of uncounted corks. A tap is marked NOT A TAP.
        awesome: Under the one small barrel lie nine centuries of undeclared stout, hot and tidal, with islands of corks. Forty fathoms down, past a tap marked NOT A TAP, <prize> is still sinking.
      short: One small barrel, opening into a hidden sea of ale.
      ways:
        - knack: float
          text: A shirtful of corks brings anyone up, from any depth, suddenly.
          short: uncounted corks
        - knack: tinker
          text: It is a tap. The thread is crooked, like everything here.
          short: NOT A TAP
      damage:
        - The barrel's mouth is ringed with nails.
        - Earlier excisemen's dipsticks bristle from every side, each snapped to a point.
      trait:
        - Whatever you swallow is being chalked up.
        - Bathers are assessed for strength, and the figure is posted. It can be nought.
      monster: <A monster> surfaces with a ledger
      second_monster: <A monster> is not officially here
      miss: You go down, and are entered under Evaporation.
      clue: A tiny barrel, with a huge echo
      rumour: The thing marked NOT A TAP, in the small barrel, is a tap.
      lie: The small barrel in the counting house is knee deep.
    getaway:
      title: Spillage
      hazard: drowning
      setting: rapids
      liquid: brown
      props: [barrel, portrait]
      text: An audit has been mentioned, so they are pouring the evidence down the tunnel, and you're in it. False-bottomed casks tumble by. There's a bolthole, behind the owner's portrait.
      short: The evidence, being poured down the tunnel you are in.
      ways:
        - knack: float
          text: Each false bottom hides enough air for one, tax free.
          short: false-bottomed casks
        - knack: dig-in
          text: The bolthole is stuffed with banknotes, and can be chewed through.
          short: the owner's bolthole
      miss: You are disposed of, with the other liquid assets.

  - id: funeral-ale
    tags: [alcohol, corpses, undead]
    titles:
      - The King Is in the Barrel
      - Full-Bodied
      - A Wake to End All Wakes
    job: fetch
    patron:
      role: royal undertaker
      look: Black hood, tape measure, and a growing air of panic.
    prize:
      name: the late king's drinking horn
      helps: It holds any amount, so point it at the flood and let it get on.
      shape: horn
    boss:
      name: King Brokk the Well-Preserved
      body: ghost
      habitats: [water]
      business:
        - calling for another
        - roaring that he has never felt better
        - putting a cold arm round you and leaning
      lore: He fell into his own funeral ale while checking it, and has refused to leave the party. Anyone going home early is a traitor.
    hook: <boss> is dead! He drowned in the ale brewed for his funeral, and the wake cannot end until <prize> is laid on his tomb. It has run for two years. <patron> offers <reward> to finish it. You looked in on the first night, said "Put it on our slate", and now owe <creditor> <debt>.
    success: The horn is laid down and the singing stops. Two years of hangover arrive. <patron> pays <reward> in a whisper, putting it down on a cushion.
    costly: The wake ends, and <patron> pays <reward>. Somebody has to take the king home. He is on your sofa, and asks if there's anything in the house.
    failure: The wake is extended to cover you. It is a fine do, with speeches, and <creditor> stands every round in your name.
    leverage:
      secret: Knows that <boss> must stop and drain his cup at any toast. Shout "The King!"
      object:
        name: the bill for the wake
        text: Present it, and <boss> goes very quiet and pretends to be dead.
      favour: Has carried <boss> home from nine parties. Tell him that his lift is here.
    rumours:
      - The dead king can't refuse a toast.
      - The bill for the wake is lying about, and the king's avoiding it.
    lies:
      - Tell the king he's dead and he'll go quietly.
      - The mourners have drunk the funeral cask nearly dry.
    approach:
      title: The Buffet
      hazard: falling
      setting: pile
      props: [sandwich, cheese]
      text: Two years of funeral sandwiches bar the way, three storeys high and curling. Cheese on sticks studs the face. There is a hoist, for close family only.
      short: A three-storey cliff of stale funeral sandwiches.
      ways:
        - knack: climb
          text: The sticks make pitons, and the cheese has set like mortar.
          short: cheese on sticks
        - knack: charm
          text: Sob hard enough, and nobody likes to ask which cousin.
          short: hoist for close family
      miss: You reach the egg and cress, and it gives.
    finale:
      title: Lying in State, Floating
      hazard: drowning
      setting: barrel
      liquid: brown
      props: [wreath, tankard]
      text:
        easy: Hats off! The funeral cask holds twelve feet of flat brown ale, with <prize> glinting on the bottom. Wreaths float on top. Four hundred mourners stand about with empty mugs.
        difficult: The funeral ale is still working, and boils from rim to rim, tossing wreaths. In the depths tumbles <prize>. Four hundred mourners hold empty mugs. He would have wanted it.
        awesome: The cask was built to a king's opinion of himself. It holds a hot, treacly sea, with weather, wreaths and, forty fathoms down, <prize>. Four hundred mourners hold empty mugs.
      short: The deep funeral cask, with the king's horn at the bottom.
      ways:
        - knack: float
          text: The wreath spelling GRANDAD is a lifebelt for seven.
          short: floating wreaths
        - knack: charm
          text: Each touching story about him lowers the level a yard.
          short: thirsty mourners
      damage:
        - Mourners have thrown in their best axes.
        - The twenty-one anvil salute is loaded, and aimed at the cask.
      trait:
        - It's gassy, and the minute's silence is due.
        - Any belch here enters the funeral rite, with its author's name, for all dwarves.
      monster: <A monster> wallows in state
      second_monster: <A monster> floats face down, singing
      miss: You pay your respects at greater length than you meant to.
      clue: Hoarse singing and very stale sandwiches
      rumour: Give a good eulogy and the mourners drink the funeral cask down.
      lie: They fished the king out and drained the cask years ago.
    getaway:
      title: Chucking-Out Time
      hazard: falling
      setting: slip
      props: [door, glass]
      text: Somebody opens the curtains. After two years, the hall starts to spin, and the door goes by overhead. A hangover cure stands ready, with something looking out of it.
      short: The hall is spinning, and the door goes by overhead.
      ways:
        - knack: nerve
          text: The cure stops the room dead, for whoever gets it down.
          short: dreadful hangover cure
        - knack: dig-in
          text: Grip the floor, groan, and the door comes round eventually.
          short: holding the floor
      miss: You try to lie down, and miss.

  - id: last-orders
    tags: [alcohol, snakes]
    titles:
      - The Shift That Would Not End
      - Nine Years to Knocking-Off
      - Time, Please
    job: escape
    subject: nine years of overproduced ale
    patron:
      role: shop steward
      look: Flat helmet, red scarf, asleep on one side at a time.
    prize:
      name: the sock off the home-time bell
      helps: Has soaked up nine years of home time. Wring it, and the drop knocks off for a moment.
      shape: boot
    boss:
      name: Overseer Grimhild Never-Sit
      body: gorgon
      business:
        - glaring at slackers
        - ordering you to fall on your own time
        - tapping a watch while her beard hisses
      lore: One look from her turns an idler to stone, and she has built an extension. She tied up the bell to finish one order.
    hook: You took <debt> from <creditor> to be the night shift, and have finally turned up. The day shift has worked nine years without a home-time bell, and there's nowhere left to put the ale. It's at your knees. <patron> offers <reward> if you get back to the gatehouse and pull <prize>, before the whole mountain is one drink.
    later_hook: You once signed on as the night shift, and have finally turned up. The day shift has worked nine years without a home-time bell, and the ale is at your knees. <patron> offers <reward> if you get back to the gatehouse and pull <prize>, before the whole mountain is one drink.
    entrance: You clock on at the far end of the works. Beside you, the last empty barrel in the mountain is filled. The ale keeps coming.
    way_out: You clock off at the gate, on a brown wave. The machine makes it four minutes' work, and docks you for the towel.
    success: Bong! Nine hundred dwarves drop their shovels and sleep where they land. <patron> pays <reward> and topples too. You tiptoe out before anybody remembers who is on nights.
    costly: Bong! The shift goes home, and <patron> pays <reward>. But you were seen at the gate. You are the night shift, there is a mop, and it is a large mountain.
    failure: You are handed shovels. The ale must flow, and <creditor> collects your wages at the gate. Home time is at six, says <boss>. It is five to six. It stays there.
    leverage:
      secret: Knows that <boss> has not slept either. Yawn, hugely, and she has to join in.
      object:
        name: her own clocking-in card
        text: Show <boss> that she was two minutes late, nine years ago. She must glare at herself.
      favour: Has covered for <boss> during one blink. Call it in, and she owes you a tea break.
    rumours:
      - The overseer is dead on her feet and daren't see a yawn.
      - The overseer's own clocking-in card is lost down there. She was late once.
    lies:
      - The overseer goes easy on anyone who looks tired.
      - One good tug on the rope will still ring the home-time bell.
    approach:
      title: The Bottling Line
      hazard: drowning
      setting: flotsam
      liquid: brown
      props: [wine bottle, crate]
      text: The last corridor is under ale, except the bottling line, which fills anything with a neck. Crates of empties jostle by. A teaspoon is holding the gears in forward.
      short: A flooded corridor, and a line that fills any neck.
      ways:
        - knack: float
          text: A crate of empties floats until the line notices it.
          short: crates of empties
        - knack: tinker
          text: Move the teaspoon and it all runs backwards, emptying things.
          short: teaspoon in the gears
      miss: You are filled to the neck, and labelled.
    finale:
      title: Five to Six
      hazard: falling
      setting: swing
      props: [bell, sock]
      text:
        easy: Just above the gatehouse floor hangs the bell, muffled in a sock. Its rope dangles beside the works clock, whose hands are tied back. Nine hundred red eyes follow you.
        difficult: Sixty feet above the gatehouse hangs the bell, muffled in a sock. Its rope is slick with nine years' grease. The works clock strains beside it, with its hands tied back.
        awesome: The gate tower is half a mile high, and shaking. At the top hangs the bell, in a sock. The rope is one strand. The works clock strains, its hands tied back.
      short: The home-time bell, high up, with a sock on its clapper.
      ways:
        - knack: climb
          text: The rope is sound. It's nearer the sock that eyes water.
          short: the bell rope
        - knack: dodge
          text: Untied, the minute hand does nine years at once. Catch it.
          short: tied-back clock hands
      damage:
        - Nine years of broken bottles lie beneath.
        - The bell is swinging, four tons of bronze, in perfect silence.
      trait:
        - Lateness is marked here, even in mid-air.
        - Idler of the Month is about to be carved. The month is never changed.
      monster: <A monster> patrols the gantry
      second_monster: <A monster> is timing you
      miss: You get a good grip on the smell.
      clue: A work song, sung in their sleep
      rumour: Untie the works clock and its hand flings you up to the bell.
      lie: There's a staircase up to the home-time bell, with a rail.
    getaway:
      title: The Gates
      hazard: drowning
      setting: wave
      liquid: brown
      props: [horse, railing]
      text: Nine years of ale reaches the gates, which are purely for show and do not open. They are, close up, plywood. The brewery's dray horses are treading water.
      short: The ale has reached the gates, which do not open.
      ways:
        - knack: heave
          text: One good shoulder goes through the Founder's plywood knee.
          short: plywood gates
        - knack: beasts
          text: The horses know the staff hatch, and do it in their sleep.
          short: swimming dray horses
      miss: You are kept behind, by about a fathom.
