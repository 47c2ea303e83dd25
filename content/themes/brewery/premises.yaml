premises:
  - id: first-yeast
    titles:
      - Mother Is Rising
      - The Oldest Living Employee
      - Proof of Descent
    patron:
      role: disinherited baker
      look: Forearms like hams. Carries a flat, sad loaf as evidence.
    prize:
      name: the First Crock
      helps: A dab of the old leaven under each arm and you rise, slowly, smelling wonderful.
      shape: bottle
    boss:
      name: the Mother of All Yeast
      body: yeast
      business:
        - heaving and sighing
        - reaching out a dozen pale arms to feed you
        - asking in bubbles why you never visit
      lore: Four thousand years old and fed every hour. She thinks that everything warm is one of her children, and that it should come home.
    hook: Hear this! The dwarves' yeast is older than the hills, and has outgrown the room. <patron>, cut out of the family for inventing the bun, wants a rightful share of her. Bring up <prize> and get <reward>. Or stay here and explain to <creditor> where the <debt> went. The yeast, at least, can be reasoned with.
    success: The first loaf lifts the roof off the bakery. <patron> pays <reward>, weeping floury tears. That night the dough asks after you, and whether you are eating properly.
    failure: She keeps you. It is warm, and meals are regular. Years later <creditor> is sold a loaf with your expression, and counts it as a first instalment.
    secrets:
      - Knows that <boss> sinks for a full minute if anyone slams a door.
      - Has carried salt in both boots for years, since <boss> will not touch it.
    rumours:
      - The first crock is still in there, at the heart of the yeast.
      - The old yeast hates salt and sudden noises.
    lies:
      - The old yeast died years ago. They buy it in now.
      - Bring the old yeast sugar and she'll let you go.
    finale:
      title: Where Mother Lives
      hazard: drowning
      setting: vat
      text:
        easy: A warm, milky broth fills the ancestral pot to the brim, quiet between feeds. In the middle bobs one small clay crock. Wipe your feet and swim out for it.
        difficult: Feeding time! The ancestral pot heaves with warm dough, thick as a mattress and climbing the walls. One small clay crock rides the top. Fight your way up to it.
        awesome: Four thousand years of dough fill the cavern, hot and rising like a tide. At its heart is one small clay crock. Burrow in, breathing from bubble to bubble.
      short: Swim the ancestral dough and bring out the clay crock.
      damage:
        - Old crusts float here, hard as shields.
        - The kneading hammers come down on the hour, and everyone gets knocked back and folded.
      trait:
        - You are the only thing here not rising.
        - You come out plaited and glazed. The saga calls you Bun.
      monster: <A monster> swells to meet you
      miss: You are tucked in, lovingly, head and all.
      clue: The whole wall, breathing
      rumour: The oldest yeast lives in a pot the size of a pond.
      lie: The oldest yeast is kept in an eggcup, on a shelf.

  - id: pony-strike
    titles:
      - All Out, Including the Ponies
      - No Oats, No Haulage
      - The Long Face of Labour
    patron:
      role: haulage contractor
      look: Harness sores on both shoulders, from doing it personally.
    prize:
      name: the Golden Nosebag
      helps: Pull it over your face. It is always full of warm air and a few oats.
      shape: bag
    boss:
      name: Comrade Buttercup
      body: pony
      business:
        - stamping for order
        - putting your survival to a show of hooves
        - wearing the manager's cap, and eating the lining
      lore: Nine hands high and elected unopposed. She learned her politics by eating the pamphlets, and has bitten three negotiators.
    hook: The pit ponies are out on strike! They have seized the winding gear and <prize>, and no pony will pull for anyone who lacks it. <patron> offers <reward> to get it back. Mind how you refuse. With no ponies working, <creditor> has started looking at your shoulders and dividing <debt> by the mile.
    success: You bring out the nosebag and the herd follows it, straight past <patron> and into a meadow. You get <reward> anyway. Eighty ponies stand looking up, in the rain.
    failure: The strike is settled. The ponies get weekends and a pension, and <creditor> supplies their replacements. You get used to the bit. The oats are not bad.
    secrets:
      - Knows that <boss> must halt everything for a vote if anyone shouts "Point of order".
      - Has been smuggling sugar to the strikers, and knows which end of the barricade is sound.
    rumours:
      - The strikers have hung the nosebag on top of their barricade.
      - The ponies' leader once pulled the owner's carriage, and is touchy about it.
    lies:
      - The ponies would go back to work for one apple.
      - The ponies' leader is a gentle soul who has never bitten anybody.
    finale:
      title: Over the Barricade
      hazard: falling
      setting: stack
      text:
        easy: The strikers have piled up buckets, collars and bales to twice a dwarf's height. The golden nosebag flies from a rake on top. Climb up, blackleg, and take it.
        difficult: Carts, mangers and the manager's desk are piled five storeys high. It was stacked with hooves, and it shows. Climb to the golden nosebag flying from the top.
        awesome: The barricade fills the main shaft, half a mile of wagons balanced on one bucket. The golden nosebag flies from the summit. Climb. Far below, the bucket is creaking.
      short: Climb the strikers' barricade and take the golden nosebag.
      damage:
        - Pitchforks have been worked in throughout.
        - Horseshoes rain down on all comers, thrown by experts, some still attached.
      trait:
        - A slow clop of applause follows you up.
        - You are declared a scab. No horse, mule or donkey will ever meet your eye.
      monster: <A monster> rears on the summit
      miss: You take hold of a bale, and it has been eaten hollow.
      clue: Neighing, in unison, with demands
      rumour: The ponies have built a barricade, and built it badly.
      lie: The ponies' barricade is solid dwarf work and safe to climb.

  - id: last-word
    tags: [undead]
    titles:
      - The Last Word
      - Six Hundred Years, One Hammer
      - Whose Turn It Was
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
    hook: Six hundred years ago one cooper borrowed <prize> from another. Fourteen wars followed. <patron> means to end the feud by dropping the thing in the sea, and will pay <reward> to have it fetched. Look well on what comes of not giving things back. You have had <debt> from <creditor> since lambing, and a slate has been ordered.
    success: Splash. Peace! <patron> pays <reward>, and the clans sit down together with nothing whatever to say. At last, to general relief, somebody asks to borrow a chisel.
    failure: You are seen touching the hammer. Both clans declare a feud on you, and <creditor> is invited to join. It is the happiest anyone has been in centuries.
    secrets:
      - Knows that <boss> has never heard the word "sorry", and would be stunned by it.
      - Has seen the initials on the hammer. It belonged to a third cooper altogether.
    rumours:
      - The hammer lies on a beam, exactly halfway between the two clans.
      - The dwarf who lent the hammer is dead, and still waiting.
    lies:
      - Hildrun only wants her hammer back. Hand it over and she'll rest.
      - The real hammer was lost long ago. Nobody guards the copy.
    finale:
      title: Exactly Halfway
      hazard: falling
      setting: plank
      text:
        easy: A beam crosses the cooperage sawdust pit, from one clan's door to the other's. The hammer lies at the precise middle. Walk out and lift it. Expect a wobble.
        difficult: A beam spans the deep rift between the clans, sawn half through from each end. The hammer lies at the precise middle. Walk out, favouring neither side, and lift it.
        awesome: The feud has split the mountain to its roots. One splinter spans the gap, bearing the hammer. Walk out. Six centuries of shouting come up like a gale.
      short: Walk the beam between the clans and lift the hammer.
      damage:
        - Fourteen wars' worth of axes lie below.
        - Both clans open fire the moment you stoop, and you are exactly in range.
      trait:
        - Your wobble is the first thing both sides enjoy.
        - The feud is renamed after you, and children are told you started it.
      monster: <A monster> bars the far end
      miss: You lean a little to one side, and the other side notices.
      clue: Two silences, aimed at each other
      rumour: The beam between the clans won't bear much more.
      lie: Both clans keep the middle beam in perfect repair.

  - id: excise
    tags: [alcohol]
    titles:
      - Nothing to Declare
      - The Vat That Isn't There
      - Duty Calls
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
    failure: The dwarves declare one small barrel, as usual, and a slight rise in body. <creditor> is sent your hats, and has them valued.
    secrets:
      - Knows that <boss> cannot leave a wrong sum alone. Shout that seven eights are fifty.
      - Built the false bottom in the small barrel, and left a ladder down the inside.
    rumours:
      - The dwarves' one small barrel goes down a very long way.
      - The brewery's bookkeeper will drop everything to correct a sum.
    lies:
      - The dwarves really do brew only one small barrel a year.
      - The brewery's bookkeeper is soft-shelled at this time of year.
    finale:
      title: One Small Barrel
      hazard: drowning
      setting: barrel
      text:
        easy: Here is the one small barrel. It has no bottom, and opens into twelve feet of cool, flat, undeclared ale. The Royal Dipstick stands on the floor. Dive!
        difficult: The one small barrel is only the lid. Beneath it rages a cavern of undeclared ale, brown and foaming, with the Royal Dipstick tumbling in the surf. Squeeze in!
        awesome: Under the one small barrel lie nine centuries of undeclared stout, hot, thick and tidal, with islands. The Royal Dipstick is forty fathoms down, still sinking. After it!
      short: Dive through one small barrel into hidden ale, for the Royal Dipstick.
      damage:
        - The barrel's mouth is ringed with nails.
        - Earlier excisemen's dipsticks bristle from every side, each snapped to a point.
      trait:
        - Whatever you swallow is chalked on your back.
        - You are assessed for duty, and found to contain nothing of any strength. Word travels.
      monster: <A monster> surfaces with a ledger
      miss: You go down, and are entered under Evaporation.
      clue: A tiny barrel, with a huge echo
      rumour: The small barrel in the counting house is the way into a lake.
      lie: The small barrel in the counting house is knee deep.

  - id: funeral-ale
    tags: [alcohol, corpses, undead]
    titles:
      - The King Is in the Barrel
      - Full-Bodied
      - A Wake to End All Wakes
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
      business:
        - calling for another
        - roaring that he has never felt better
        - putting a cold arm round you and leaning
      lore: He fell into his own funeral ale while checking it, and has refused to leave the party. Anyone going home early is a traitor.
    hook: King Brokk is dead! He drowned in the ale brewed for his funeral, and the wake cannot end until <prize> is laid on his tomb. It has run for two years. <patron> offers <reward> to finish it. You looked in on the first night, said "Put it on our slate", and now owe <creditor> <debt>.
    success: The horn is laid down and the singing stops. Two years of hangover arrive. <patron> pays <reward> in a whisper, putting it down on a cushion.
    failure: The wake is extended to cover you. It is a fine do, with speeches, and <creditor> stands every round in your name.
    secrets:
      - Knows that <boss> must stop and drain his cup whenever anybody shouts "The King!"
      - Sounded the funeral cask once, and found a pocket of air inside the king's helmet.
    rumours:
      - The king's horn sank with him, in the funeral cask.
      - The dead king can't refuse a toast.
    lies:
      - Tell the king he's dead and he'll go quietly.
      - The mourners have drunk the funeral cask nearly dry.
    finale:
      title: Lying in State, Floating
      hazard: drowning
      setting: barrel
      text:
        easy: Hats off! The funeral cask stands open, twelve feet of flat brown ale. The king's drinking horn glints on the bottom. Dive for it, with a solemn face.
        difficult: The funeral ale is still working, and boils with brown froth from rim to rim. The king's drinking horn tumbles in the depths. Dive in. He would have wanted it.
        awesome: The funeral cask was built to a king's opinion of himself. It holds a hot, black, treacly sea, with weather. His drinking horn lies forty fathoms down. Follow him.
      short: Dive into the funeral cask for the king's drinking horn.
      damage:
        - Mourners have thrown in their best axes.
        - The twenty-one anvil salute is fired into the cask while you are there.
      trait:
        - You surface during the silence, and belch.
        - Your belch enters the funeral rite. Every dwarf is now buried to it, by name.
      monster: <A monster> wallows in state
      miss: You pay your respects at greater length than you meant to.
      clue: Hoarse singing and very stale sandwiches
      rumour: The funeral ale is still in its cask, and so is the king.
      lie: They fished the king out and drained the cask years ago.

  - id: last-orders
    tags: [alcohol, snakes]
    titles:
      - The Shift That Would Not End
      - Nine Years to Knocking-Off
      - Time, Please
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
    hook: The day shift went in nine years ago and the home-time bell has not rung since. Ale stands in the streets. <patron> offers <reward> to anyone who will climb up and fetch <prize>. You were paid <debt> in advance by <creditor> to be the night shift, have spent it, and should think carefully about succeeding.
    success: Bong! Nine hundred dwarves drop their shovels and sleep where they land. <patron> pays <reward> and topples too. You tiptoe out before anybody remembers who is on nights.
    failure: You are handed shovels. The ale must flow, and <creditor> collects your wages at the gate. Home time is at six, says <boss>. It is five to six. It stays there.
    secrets:
      - Knows that <boss> has not slept either, and cannot see anyone yawn without joining in.
      - Tied <prize> round the clapper, under orders, and used a slip knot.
    rumours:
      - The home-time bell has a sock tied round its clapper.
      - The overseer is dead on her feet and daren't yawn.
    lies:
      - The overseer goes easy on anyone who looks tired.
      - One good tug on the rope will still ring the home-time bell.
    finale:
      title: Five to Six
      hazard: falling
      setting: swing
      text:
        easy: The home-time bell hangs just above the bottling line, its clapper muffled in a sock. Swing out on the rope and unhook it. Nine hundred red eyes follow you.
        difficult: The home-time bell hangs sixty feet above the ale vats, its clapper muffled in a sock. Swing out through the steam on a rope slick with nine years' grease.
        awesome: The whole brewery thunders half a mile below, every piston at full stroke. Above it hangs the bell, its clapper in a sock. Swing out. The rope is one strand.
      short: Swing out to the home-time bell and pull the sock off.
      damage:
        - Nine years of broken bottles lie beneath.
        - The bell swings back on everyone, four tons of bronze, in perfect silence.
      trait:
        - You are marked late, in mid-air.
        - You are named Idler of the Month, in stone. The month is never changed.
      monster: <A monster> patrols the gantry
      miss: You get a good grip on the smell.
      clue: A work song, sung in their sleep
      rumour: The only way to the home-time bell is by its rope.
      lie: There's a staircase up to the home-time bell, with a rail.
