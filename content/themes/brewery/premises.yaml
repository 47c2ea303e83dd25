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
      creature: {size: huge, hide: soft, pace: slow, moves: climbs, mettle: fearless, attack: knead}
      wants: her children home, and fed
      trick: Folds you in, and leaves you somewhere warm.
      effect: holds
    hook: The dwarves' yeast is four thousand years old today. <patron>, thrown out of the family for inventing the bun, hopes to be forgiven. Take her a giant sugar loaf, keep it dry, and come back with <prize> for <reward>. Do not mention buns.
    goal: Give the yeast her sugar loaf, and bring away the First Crock.
    success: The first loaf lifts the roof off the bakery. <patron> pays <reward>, weeping floury tears. That night the dough asks after you, and whether you are eating properly.
    costly: <patron> pays <reward>, and is back in the family. So are you. She has come up through the drains to live with you, and needs feeding hourly.
    failure: She keeps you. It is warm, and meals are regular. Years later a loaf is sold with your expression. <creditor> counts it as a first instalment.
    leverage:
      secret: Knows that <boss> sinks for a full minute at a slammed door. Storm out, and come back.
      object:
        name: a pair of salty boots
        text: Shake them over <boss> and she draws in her arms, hurt.
      favour: Does the night feeds for <boss>. Say who sent you, and that you have already eaten.
      more:
        - kind: secret
          text: Knows that <boss> cannot bear to see anyone thin. Suck in your cheeks, and she goes to cook.
        - kind: object
          name: a large damp tea towel
          text: Drape it over <boss>. She has always had a little rest at this point.
        - kind: favour
          text: Is the favourite child of <boss>, and will finally visit. Stand behind, holding the flowers.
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
      text: Warm dough is filling the last passage, and will smother you. A damp cloth as big as a sail lies over it. It has doubled since you began listening, and nobody has punched it today.
      short: A passage closing with warm dough, under a damp cloth.
      ways:
        - knack: heave
          text: Punched hard enough, it is knocked back for a minute.
          short: knocking it back
        - knack: climb
          text: The top of the cloth is dry, and rising towards the roof.
          short: vast damp cloth
      flooded: The flood has made it wetter, stickier and more ambitious.
      miss: You are left in a warm place for an hour.
    finale:
      title: Where Mother Lives
      hazard: drowning
      setting: vessel
      liquid: white
      props: [crock, spoon]
      text:
        easy: A deep pot of warm, milky yeast fills the room. You must swim out to <prize>, among fat, slow bubbles. A giant feeding spoon hangs overhead, on a crane. Wipe your feet.
        difficult: A deep pot of heaving dough fills the room, blowing great bubbles. You must swim out to <prize>. A giant spoon swings by on a crane, because it's feeding time.
        awesome: Hot dough fills the cavern and is rising like a tide, with bubbles like cottages. You must dive for <prize>. Only the giant feeding spoon, on its crane, ever comes back.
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
      insults:
        - Kneaded. You are soft, and have no knees.
        - Plaited and glazed. Keep your arms crossed.
      dropped: <load> has landed in the dough, and knocked it right back.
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
      text: The dough has risen through the roof to see you off, with you on top. The yard is a hundred feet down. Her sides are stretchy, and every pigeon in the county has come.
      short: The top of a hundred-foot loaf.
      ways:
        - knack: nerve
          text: Take a handful and step off. It stretches ninety-eight feet.
          short: stretchy dough
        - knack: beasts
          text: Encouraged, the pigeons will eat you down to ground level.
          short: all the pigeons
      flooded: The flood has left her slimy. It's sourdough from here on.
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
      creature: {size: medium, hide: tough, pace: steady, moves: walks, mettle: fearless, attack: negotiator's bite}
      wants: Sundays off, and a field
      trick: Calls your legs out in sympathy. They come out.
      effect: distracts
    hook: The pit ponies are on strike! They have seized <prize>, and won't pull for anyone who lacks it. <patron> offers <reward> to get it back lawfully, so you must escort an arbitrator, Mr Pledge, to their barricade. He is allergic to horses.
    goal: Get Mr Pledge up the barricade, to take the nosebag lawfully.
    success: Mr Pledge sneezes, and it is taken as a ruling. The herd follows the nosebag, past <patron> and into a meadow. You get <reward>. Eighty ponies stand looking up, in the rain.
    costly: The ponies go back, and <patron> pays <reward>. But Mr Pledge could not see what he was signing. They get Sundays off, and you get Sundays.
    failure: Mr Pledge, eyes streaming, finds for the ponies. They get weekends, a pension and replacements. You get used to the bit. The oats are not bad.
    leverage:
      secret: Knows that <boss> must halt everything for a vote. Shout "Point of order", and have one.
      object:
        name: a plume and silver bells
        text: Hold them up. <boss> once pulled the owner's carriage, and must explain herself to the meeting.
      favour: Has been smuggling <boss> sugar lumps, against union policy. Ask loudly whether she wants the usual.
      more:
        - kind: secret
          text: Knows that <boss> is secretly a small horse, and so management. Produce a tape measure.
        - kind: object
          name: a rival pamphlet
          text: Hold it out flat. <boss> eats it, changes her politics, and splits the movement.
        - kind: favour
          text: Leads the donkeys, and will withdraw their support from <boss>. Start the braying.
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
      text: The striking ponies have flooded the stable yard, nine feet deep, and you must cross their picket line. They swim up and down, chanting, with stable doors for placards. Anyone who knows the words is welcome.
      short: A flooded stable yard, with a swimming picket line.
      ways:
        - knack: beasts
          text: Neigh the chant and a picket takes you aboard, as a sympathiser.
          short: the pickets' chant
        - knack: float
          text: NO OATS NO HAULAGE is solid elm, and takes three.
          short: stable-door placards
      flooded: The flood has come out in support.
      miss: You are moved, seconded, and carried under.
    finale:
      title: Over the Barricade
      hazard: falling
      setting: pile
      props: [cart, flag]
      text:
        easy: You must climb a wobbly barricade of buckets and bales, with <prize> flying from the top. Reins trail down it. The foundations are hay, and the strikers have missed lunch.
        difficult: You must climb a barricade of carts, five storeys high, with <prize> flying from the top. Reins trail down it. The foundations are hay, and the strikers have missed lunch.
        awesome: You must climb half a mile of stacked wagons, trailing reins, with <prize> flying from the summit. It is all balanced on one bale of hay, and the strikers have missed lunch.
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
      insults:
        - You call everybody "comrade", and snort.
        - Branded a scab. Flinch at the sound of hooves.
      dropped: <load> has flattened half the barricade. The ponies blame management.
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
      text: The only lift is going up the shaft without you, packed with eighty ponies. Their tails hang out, just in reach. There is an emergency winch, with a sign on it reading SCAB.
      short: The last cage is going up the shaft, full of ponies.
      ways:
        - knack: dig-in
          text: A tail will hold for forty fathoms, whatever else it does.
          short: dangling tails
        - knack: heave
          text: The winch raises one bucket, at ninety turns a yard.
          short: emergency winch
      flooded: The flood is coming down the shaft, and every tail is wet.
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
      creature: {size: medium, hide: tough, pace: slow, moves: walks, mettle: fearless, attack: handbag}
      wants: you to know what you did
      trick: Says that it is fine.
      effect: daunts
    hook: Six hundred years ago, one dwarf borrowed <prize> from another. Fourteen wars followed. Today each clan has sent a champion to fetch it, and either would start a fifteenth. <patron> will pay <reward> if you get there first, and drop it in the sea. You have had <debt> from <creditor> since lambing, so you know how these things happen.
    goal: Take the hammer off the beam before either champion does.
    success: Splash. Peace! <patron> pays <reward>, and the clans sit down together with nothing whatever to say. At last, to general relief, somebody asks to borrow a chisel.
    costly: Splash. <patron> pays <reward>. Both champions saw you throw it, and have agreed, in their first ever conversation, that you borrowed it.
    failure: Both champions grab the hammer at once, and it breaks. They blame you. The clans declare a joint feud. It is the happiest anyone has been in centuries.
    leverage:
      secret: Knows that <boss> has never heard the word "sorry". Say it, and watch her jaw drop off.
      object:
        name: the hammer's original receipt
        text: Read it out. It shows that <boss> had borrowed the thing herself.
      favour: Was the only one who went to the funeral of <boss>. Say that you sent the ham.
      more:
        - kind: secret
          text: Knows that <boss> must have the last word. Keep saying "Anyway", and she can do nothing else.
        - kind: object
          name: a dish of hers, washed
          text: Return it, with thanks. <boss> has nothing prepared for this, and must inspect it for chips.
        - kind: favour
          text: Will ask <boss> what the matter is. Stand clear, for "Nothing" takes her an hour.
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
      text: Six centuries of angry letters have rotted to a bog here, twelve feet deep, and you must cross it. The solicitors wrote on slates, which stand in stacks. A postman goes by in a punt.
      short: Six centuries of angry letters, rotted to deep pulp.
      ways:
        - knack: know
          text: The slates stand highest in the war years. Step on those.
          short: solicitors' slates
        - knack: charm
          text: The postman punts anyone who claims to be a reply.
          short: the postman's punt
      flooded: The flood has stirred it all up again.
      miss: You go under, further to your last.
    finale:
      title: Exactly Halfway
      hazard: falling
      setting: plank
      props: [hammer, chain]
      text:
        easy: A wobbly beam crosses a pit between the two clans. You must fetch <prize> from the exact middle. Each clan has a measuring chain on it, and is watching you for favouritism.
        difficult: A beam crosses a deep rift between the two clans, sawn half through from each end. You must fetch <prize> from the exact middle. Each clan has a measuring chain on it, and is watching for favouritism.
        awesome: The feud has split the mountain to its roots. One splinter and two measuring chains span the gap, and you must fetch <prize> from the exact middle. Both clans are watching you for favouritism.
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
      insults:
        - Whatever you do leftwards, repeat to the right.
        - Both clans say that you started it. Whine.
      dropped: <load> has wedged under the beam, favouring neither side.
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
      text: Both clans have stormed out, and each has taken its half of the staircase down. The banisters remain, being in dispute. The peace table is being lowered on ropes, unused.
      short: Each clan has left with its half of the staircase.
      ways:
        - knack: dodge
          text: The banisters are a yard apart, and diverging. One foot each.
          short: disputed banisters
        - knack: nerve
          text: The table has one rope per clan. Each may let go first.
          short: treaty table, on ropes
      flooded: The flood has wet the banisters. Each clan has sent the other a bill.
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
      creature: {size: large, hide: hard, pace: steady, moves: swims, mettle: timid, attack: two sets of claws}
      wants: the books to balance
      trick: Writes off what you are holding. It was never there.
      effect: disarms
    hook: The dwarves pay tax on one small barrel a year. The last taxman to doubt it went in with <prize>, and only his hat came out. <patron> offers <reward> for the stick, with the true depth still wet on it. Informers get a tenth, so <creditor> is telling people that your <debt> is as good as paid.
    goal: Fish the dipstick out of the small barrel, and bring it back wet.
    success: The back tax comes to more money than exists. <patron> pays <reward> and buys a louder hat. Your tenth is sent on promptly, in ale, by river.
    costly: <patron> pays <reward>, less tax. The ale in your clothes is found to be undeclared, and you are wrung out in front of a magistrate.
    failure: The dwarves declare one small barrel, as usual, and a slight rise in body. <creditor> is sent your hats, and has them valued.
    leverage:
      secret: Knows that <boss> cannot leave a wrong sum alone. Shout that seven eights are fifty.
      object:
        name: the third set of books
        text: Wave it. <boss> has only two claws, and must drop something to grab it.
      favour: Signs the expenses of <boss> without reading them. Ask, in that name, about the "working lunches".
      more:
        - kind: secret
          text: Knows that <boss> cannot move without a receipt. Ask for one for every blow.
        - kind: object
          name: a plain brown envelope
          text: Put it on the floor and whistle. <boss> is professionally unable to see you.
        - kind: favour
          text: Will tell <boss> that the financial year ended at noon. Wish everyone a happy new one.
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
      text: The stairs to the counting house were left out of the accounts, and so are not there. A giant abacus spans the drop, with beads like cheeses. A ledger lies open, with a pen.
      short: A stairwell whose stairs were left out of the accounts.
      ways:
        - knack: know
          text: Entered under Fixtures, and balanced, the stairs come back.
          short: the open ledger
        - knack: dodge
          text: The beads slide across, and carry one.
          short: giant abacus
      flooded: The flood has been through. It has been entered as liquidity.
      miss: You are written down, sharply.
    finale:
      title: One Small Barrel
      hazard: drowning
      setting: barrel
      liquid: brown
      props: [barrel, cork]
      text:
        easy: The one small barrel is a hatch, over twelve feet of undeclared ale. You must dive for <prize>, on the bottom. Corks bob about, uncounted. A tap is marked NOT A TAP.
        difficult: The one small barrel is only a lid, on a raging cavern of undeclared ale. You must dive for <prize>, among drifts of corks. A tap is marked NOT A TAP.
        awesome: Under the one small barrel lies a hot sea of undeclared stout, with islands of corks. You must dive for <prize>, which is still sinking. A tap is marked NOT A TAP.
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
      insults:
        - You deny everything, especially your name.
        - Written off. Speak of yourself in the past tense.
      dropped: <load> has gone in, and a good deal of evidence has slopped out.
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
      text: Somebody has said "audit", so the dwarves are pouring all the ale down your way out. Casks with false bottoms tumble by. There's a bolthole, behind the portrait of the honest owner.
      short: The evidence, being poured down the tunnel you are in.
      ways:
        - knack: float
          text: Each false bottom hides enough air for one, tax free.
          short: false-bottomed casks
        - knack: dig-in
          text: The bolthole is stuffed with banknotes, and can be chewed through.
          short: the owner's bolthole
      flooded: The flood has joined in. It must have something to hide.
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
      creature: {size: medium, hide: airy, pace: steady, moves: flies, mettle: firm, attack: royal backslap}
      wants: nobody to go home yet
      trick: Proposes a toast. It is treason to move before the end.
      effect: distracts
    hook: <boss> drowned in the ale brewed for his own funeral, and the wake has run for two years. It cannot end while he has <prize>. Bring it out, and <patron> will pay <reward>. You looked in on the first night, said "Put it on our slate", and now owe <creditor> <debt>.
    goal: Fish the king's horn out of the funeral cask, and bring it out.
    success: The undertaker lays the horn on the tomb, and the singing stops. Two years of hangover arrive. <patron> pays <reward> in a whisper, putting it down on a cushion.
    costly: The wake ends, and <patron> pays <reward>. Somebody has to take the king home. He is on your sofa, and asks if there's anything in the house.
    failure: The wake is extended to cover you. It is a fine do, with speeches, and you are asked to keep still. <creditor> stands every round in your name.
    leverage:
      secret: Knows that <boss> must stop and drain his cup at any toast. Shout "The King!"
      object:
        name: the bill for the wake
        text: Present it, and <boss> goes very quiet and pretends to be dead.
      favour: Has carried <boss> home from nine parties. Tell him that his lift is here.
      more:
        - kind: secret
          text: Knows that <boss> vanishes whenever it is his round. Put down an empty glass, and look at him.
        - kind: object
          name: the landlord's handbell
          text: Ring it, and call "Time". <boss> starts hunting for his coat.
        - kind: favour
          text: Is the widow of <boss>, and will come down in a dressing gown. Make a noise.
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
      text: Two years of funeral sandwiches block the way, in a cliff three storeys high. Cheese on sticks juts from the face. There is a hoist, for close family only.
      short: A three-storey cliff of stale funeral sandwiches.
      ways:
        - knack: climb
          text: The sticks make pitons, and the cheese has set like mortar.
          short: cheese on sticks
        - knack: charm
          text: Sob hard enough, and nobody likes to ask which cousin.
          short: hoist for close family
      flooded: The flood has softened the sandwiches, for the first time since the funeral.
      miss: You reach the egg and cress, and it gives.
    finale:
      title: Lying in State, Floating
      hazard: drowning
      setting: barrel
      liquid: brown
      props: [wreath, tankard]
      text:
        easy: The funeral cask holds twelve feet of flat ale, and you must dive for <prize>. Wreaths float on top. Four hundred mourners stand round with empty mugs. Hats off!
        difficult: The funeral cask is deep and boiling with ale, and you must dive for <prize>. Wreaths toss about. Four hundred mourners hold empty mugs. He would have wanted it.
        awesome: The funeral cask holds a hot, treacly sea, with weather and wreaths. You must dive forty fathoms for <prize>. Four hundred mourners hold empty mugs. It was built to the king's opinion of himself.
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
      insults:
        - You hiccup, solemnly, in every silence.
        - Wearing a wreath. Accept condolences.
      dropped: <load> has gone in the cask, with deepest sympathy, and sticks out.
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
      text: Somebody opens the curtains. After two years' drinking, the whole hall starts to spin, and the way out goes by overhead. A hangover cure stands ready, with something looking out of it.
      short: The hall is spinning, and the door goes by overhead.
      ways:
        - knack: nerve
          text: The cure stops the room dead, for whoever gets it down.
          short: dreadful hangover cure
        - knack: dig-in
          text: Grip the floor, groan, and the door comes round eventually.
          short: holding the floor
      flooded: The flood has mopped the floor, which is now the wall.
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
      name: the home-time bell's sock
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
      creature: {size: medium, hide: hard, pace: steady, moves: walks, mettle: fearless, attack: clipboard}
      wants: just this one order finished
      trick: Catches you standing still, and makes it permanent.
      effect: holds
    hook: You are the night shift, nine years late. The day shift can't stop brewing until the home-time bell rings, and someone has put a sock on it. The ale is at your knees. <patron> offers <reward> if you reach the gatehouse and pull off <prize>, before the whole mountain is one drink.
    goal: Pull the sock off the bell, and get out by the gates.
    entrance: You clock on at the far end of the works. Beside you, the last empty barrel in the mountain is filled. The ale keeps coming.
    way_out: You clock off at the gate, on a brown wave. The machine makes it four minutes' work, and docks you for the towel.
    success: Bong! Nine hundred dwarves drop their shovels and sleep where they land. <patron> pays <reward> and topples too. You tiptoe out before anybody remembers who is on nights.
    costly: Bong! The shift goes home, and <patron> pays <reward>. But you were seen at the gate. You are the night shift, there is a mop, and it is a large mountain.
    failure: You are handed shovels. The ale must flow. Home time is at six, says <boss>. It is five to six. It stays there.
    leverage:
      secret: Knows that <boss> has not slept either. Yawn, hugely, and she has to join in.
      object:
        name: her own clocking-in card
        text: Show <boss> that she was two minutes late, nine years ago. She must glare at herself.
      favour: Has covered for <boss> during one blink. Call it in, and she owes you a tea break.
      more:
        - kind: secret
          text: Knows that <boss> cannot harm anyone who is carrying a plank briskly. Look busy.
        - kind: object
          name: a very comfortable chair
          text: Slide it up behind her knees. <boss> has no idea how one gets out again.
        - kind: favour
          text: Will present <boss> with a clock, for long service. Start the speeches.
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
      text: The last corridor is flooded with ale. Through it runs the bottling machine, which fills anything with a neck. Crates of empties bob by. The gear lever is held in place by a teaspoon.
      short: A flooded corridor, and a line that fills any neck.
      ways:
        - knack: float
          text: A crate of empties floats until the line notices it.
          short: crates of empties
        - knack: tinker
          text: Move the teaspoon and it all runs backwards, emptying things.
          short: teaspoon in the gears
      flooded: The flood has got into the ale, and is being bottled as a special.
      miss: You are filled to the neck, and labelled.
    finale:
      title: Five to Six
      hazard: falling
      setting: swing
      props: [bell, sock]
      text:
        easy: You must climb to the home-time bell, twelve feet up, and pull off the sock. Its rope dangles beside the works clock, whose hands are tied back. Nine hundred red eyes follow you.
        difficult: The home-time bell hangs sixty feet up, muffled in a sock, and you must climb to it. Its rope is slick with grease. The works clock strains beside it, with its hands tied back.
        awesome: The home-time bell hangs half a mile up a shaking tower, in a sock. You must climb a rope worn to one strand. The works clock strains beside it, with its hands tied back.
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
      insults:
        - Nine years' tiredness hits you. Yawn through everything.
        - You smelt the sock. Your eyes won't uncross.
      dropped: <load> has landed under the bell, and been told to look busy.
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
      text: Nine years of ale is piling up against the main gates, with you in it. The gates don't open, but close up they are plywood. The brewery's cart horses are treading water, asleep.
      short: The ale has reached the gates, which do not open.
      ways:
        - knack: heave
          text: One good shoulder goes through the Founder's plywood knee.
          short: plywood gates
        - knack: beasts
          text: The horses know the staff hatch, and do it in their sleep.
          short: swimming dray horses
      flooded: The flood has arrived as well, and been made to clock in.
      miss: You are kept behind, by about a fathom.
