premises:
  - id: last-song
    titles: [What She Meant to Say, A Note for the Calf, Something in Her Throat]
    job: deliver
    subject: the song, in a huge, sobbing bottle
    patron:
      role: harbour pilot
      look: Red-eyed, with a pillow tied over each ear.
    prize:
      name: the echo of the last song
      helps: Let a little out, and any water grows gentle and lifts you like a calf.
      shape: bottle
    boss:
      name: the Widow Shrike
      body: hag
      habitats: [water, dry]
      business:
        - singing flat
        - pacing out where the lodgers will go
        - cursing you, and adding that breakfast is at six
      lore: Sea witch and landlady. She has let every hollow in this whale, and with the right song could call a whole terrace of them ashore.
      creature: {size: medium, hide: tough, pace: steady, moves: swims, mettle: firm, attack: ring of keys}
      wants: a month in advance
      trick: Reads you the house rules. Breathing is extra.
      effect: daunts
    hook: A whale calf has cried off the harbour all year. Its dead mother's answer has washed up in a bottle, but will only play in her own voice box. <patron> offers <reward> to have it carried in, uncorked, and refilled with <prize>. Nobody in town has slept since March.
    goal: Uncork the song in her voice box, and bottle the echo.
    success: She sings it once. It is short, and seems to mean "Go on, then." The calf goes. <patron> pays <reward>, leaves you the dregs, and finds it too quiet to sleep.
    costly: It comes out with your coughing in the middle. The calf goes, puzzled. <patron> pays <reward>, and for a century every whale in the sea sings the cough.
    failure: <boss> sings it herself, flat, and the calf comes up the beach to see. There are two whales now. <creditor> is letting rooms in the second.
    leverage:
      secret: Knows that <boss> must stop and join in with any round. Start one.
      object:
        name: a tuning fork
        text: Strike it, and <boss> hears for the first time how flat she is.
      favour: Has paid <boss> a deposit, and will come and demand it back. Ask for an itemised list.
      more:
        - kind: secret
          text: Knows that <boss> cannot bear wet boots on a clean floor. Tramp about, and she runs for newspaper.
        - kind: object
          name: a lodging inspector's bowler
          text: Put it on and run a finger along something. <boss> starts dusting, and calls you "dear".
        - kind: favour
          text: Is the only lodger whom <boss> ever liked, and will threaten to give notice. Carry the suitcase.
    rumours:
      - The Widow Shrike can't hear a round without joining in.
      - There's a tuning fork in the whale that the sea witch daren't go near.
    lies:
      - The whale's last song is a curse. Smash it on sight.
      - The Widow Shrike lets anyone go who praises her singing.
    approach:
      title: No Visitors After Six
      hazard: falling
      setting: ladder
      props: [bed, basket]
      text: You must climb ninety feet up the whale's windpipe, which <boss> lets as lodgings. Bunks line it all the way, each with a sleeper. There's a dumb waiter for the breakfasts, and a notice forbidding everything.
      short: Ninety feet of windpipe, let as lodgings.
      ways:
        - knack: climb
          text: The lodgers' bunks make a ladder. They've been trodden on before.
          short: lodgers' bunks
        - knack: dig-in
          text: The dumb waiter takes one, folded small, under a kipper.
          short: dumb waiter
      flooded: The flood has been through every bunk. Baths are extra.
      miss: You come down through nine bedrooms, apologising.
    finale:
      title: Voice Box
      hazard: drowning
      setting: wave
      props: [bottle, music]
      text:
        easy: The song must be uncorked on a ledge, across the whale's flooded voice box. Her vocal cords trail in the deep water. One slow swell goes by each time the calf calls outside.
        difficult: The song must be uncorked on a ledge, across the whale's flooded voice box. Whenever the calf calls outside, her two great vocal cords shake, and the waves go roof high.
        awesome: The song's ledge is behind one vast wave of hot phlegm, which shakes the whale's vocal cords each time the calf calls. She has been a year clearing her throat for this.
      short: Her flooded voice box, heaving whenever the calf calls.
      ways:
        - knack: heave
          text: Hauled tight, her cords lift clear of the water, and go soprano.
          short: her vocal cords
        - knack: know
          text: The calf calls in threes, then listens. The water listens too.
          short: the calf's pauses
      damage:
        - Her vocal cords twang like snapping cables.
        - Her cords lash like cables, and the low note is shaking teeth loose.
      insults:
        - You gargle everything that you say.
        - You've said something unforgivable in whale. Moan apologies.
      dropped: <load> has landed across her cords, and damped them to a hum.
      monster: <A monster> conducts from a rock
      second_monster: <A monster> sings the descant
      miss: You join in on the low note, underwater.
      clue: A hum that makes you miss someone
      rumour: The voice box goes calm after every third call from the calf.
      lie: The whale's voice box is dry and still as a pantry.
    getaway:
      title: The Big Breath
      hazard: drowning
      setting: wave
      props: [mattress, fish]
      text: Run for the mouth! The whale is drawing breath for an encore, and the whole bay pours in to meet you. It brings the lodgers' mattresses, and a pilot fish in a little cap.
      short: She breathes in, and the bay comes with it.
      ways:
        - knack: float
          text: The lodgers' mattresses have never absorbed anything. They're too hard.
          short: lodging-house mattresses
        - knack: beasts
          text: The pilot fish is fully qualified, and only wants asking.
          short: pilot fish
      flooded: The flood is coming the other way. You are where they meet.
      miss: You are inhaled, and go down the wrong way.
  - id: village-bell
    titles: [Ring Us Home, The Parish of Nether Sprat, Back in Five Minutes]
    job: escort
    subject: Old Tuppy, the bell-ringer, who is ninety
    patron:
      role: stranded villager
      look: Still carrying the pint of milk, a year on.
    prize:
      name: the dinner bell of Nether Sprat
      helps: Ring it, and your legs get you home for tea through anything whatever.
      shape: bell
    boss:
      name: the King of Inside
      body: royal
      business:
        - charging for the seat
        - denying that there is any such place as outdoors
        - knighting things with a swordfish
      lore: Was a deckchair attendant before he was swallowed. Rules nine hundred souls, and would be a deckchair attendant again if they ever found the mouth.
      creature: {size: medium, hide: tough, pace: steady, moves: walks, mettle: timid, attack: ticket punch}
      wants: nobody to find the mouth
      trick: Offers you a deckchair. It folds.
      effect: holds
    hook: <patron> popped out for milk, and the whale swallowed the village. The folk are alive in there, and would follow <prize> anywhere, but only if Old Tuppy rings it. He is ninety. Get him to it, for <reward>. The milk is cheese.
    goal: Get Old Tuppy up to the dinner bell, and let him ring it.
    success: At Tuppy's ringing they all come out blinking, with their hens. <patron> pays <reward> and hands over the milk, and is told it's the wrong sort.
    costly: 'Tuppy rings it cracked, and half the village comes out: the half that wasn''t speaking to <patron>. You get <reward>, and Tuppy, who has decided he lives with you.'
    failure: <boss> has the bell melted into a bigger crown, and makes Tuppy a duke. At dusk <patron> walks up the tongue with the milk, and pulls the lip down after.
    leverage:
      secret: Knew <boss> in the old days. Ask the price of a deckchair and he cannot help answering.
      object:
        name: a ticket punch
        text: Click it, and <boss> must go round checking that everyone seated has paid.
      favour: Once covered a bank holiday for <boss>, and will make him take his lunch hour. Ring noon.
      more:
        - kind: secret
          text: Knows that <boss> still dreads rain. Hold out a palm, look up, and he starts stacking chairs.
        - kind: object
          name: a knotted handkerchief
          text: Wear it on your head and ask for the sun. <boss> has angled your chair before he knows.
        - kind: favour
          text: Is Lord Chancellor to <boss>, and will bring him forty things to sign. Hold the ink.
    rumours:
      - Ask the King of Inside what a deckchair costs. He has to answer.
      - <boss> lost his old ticket punch in the whale, and dreads the click.
    lies:
      - The King of Inside longs to go home, and will thank you.
      - The village bell was thrown away. It's lying on the floor somewhere.
    approach:
      title: The Royal Bathing Beach
      hazard: drowning
      setting: lagoon
      liquid: green
      props: [donkey, cart]
      text: You must cross a deep moat of stomach juice, which <boss> calls the seaside. There are donkeys, and a bathing hut on wheels, with one wheel off. The paddlers are all rather short.
      short: A deep gastric moat, got up as the seaside.
      ways:
        - knack: beasts
          text: The donkeys go to the far side and back. Get off halfway.
          short: seaside donkeys
        - knack: tinker
          text: With its wheel on, the bathing hut crosses in perfect decency.
          short: bathing hut
      flooded: The flood has come in. A notice calls it a lovely high tide.
      miss: You go out too far, and everyone waves back.
    finale:
      title: Throne of Deckchairs
      hazard: falling
      setting: pile
      props: [deckchair, bell]
      text:
        easy: You must climb to the dinner bell, on a wobbly throne of twelve deckchairs, with parasols up the side. Each chair rests on a little notched strut. Nobody has ever beaten even one deckchair.
        difficult: The dinner bell sits on a throne of deckchairs as tall as a mast, with parasols up the side. You must climb it. Look at those struts. Holidaymakers put these up.
        awesome: You must climb to the dinner bell, up a mountain of ten thousand deckchairs and parasols, high above a lake of bile. If one strut slips they all fold, and one is slipping now.
      short: A throne of folding deckchairs, with the dinner bell on top.
      ways:
        - knack: tinker
          text: Every strut is in the wrong notch. There is a right one.
          short: notched struts
        - knack: climb
          text: The parasol poles go right up, and sometimes open.
          short: parasol poles
      damage:
        - Every hinge is waiting for a finger.
        - The chairs snap like mantraps, and furled parasols stand below like pikes.
      insults:
        - Folded in a deckchair. Speak from between your knees.
        - Your fall is now a folk dance. Demonstrate.
      dropped: <load> has flattened the lower deckchairs into a ramp.
      monster: <A monster> reclines at the summit
      second_monster: <A monster> has reserved a chair
      miss: A clack, and you come down as a striped parcel.
      clue: Striped canvas and a muffled clank
      rumour: The deckchair throne stands firm once its struts are in the right notches.
      lie: The deckchair throne has been nailed solid.
    getaway:
      title: Teatime
      hazard: falling
      setting: bridge
      props: [teacup]
      text: The way out is one high gangway with no rail, and nine hundred villagers are stampeding along it. They heard a clank, and think it's tea. In front runs one very wide aunt.
      short: A teatime stampede on a high gangway.
      ways:
        - knack: dodge
          text: There's a calm pocket just behind the aunt. Match her stride.
          short: the aunt's wake
        - knack: charm
          text: Ask loudly who has washed their hands, and they all stop.
          short: unwashed hands
      flooded: The flood has soaked the gangway. They think it's the tea, and speed up.
      miss: You say "After you", and are taken at your word, nine hundred times.
  - id: the-leg
    titles: [The Captain's Other Leg, A Foot in the Grave, Left Behind]
    patron:
      role: retired whaling captain
      look: One leg, one eye, and a single new boot, hopefully polished.
    prize:
      name: the captain's leg
      helps: It has been treading water for thirty years and sees no reason to stop.
      shape: boot
    boss:
      name: Mister Bight the Mate
      body: person
      business:
        - awaiting the leg's orders
        - roaring that the leg will have you flogged
        - taking three kicks to mean "repel boarders"
      lore: Swallowed in the same bite. As the leg was the senior officer present, he has served under it since, and never known a fairer captain.
      creature: {size: medium, hide: tough, pace: steady, moves: climbs, mettle: fearless, attack: marlinspike}
      wants: orders from the leg
      trick: Consults the leg, and passes on its kick.
      effect: topples
    hook: The whale bit off a captain's leg thirty years ago, and has now died of something else. <patron> wants the leg back, and can feel it in there, paddling. Bring out <prize> for <reward>. You owe <creditor> <debt>, and have been told what gets taken instead, and from which knee.
    goal: Catch the captain's leg, and bring it out.
    success: <patron> pays <reward> and has it sewn back on. The leg is thirty years younger and wants to go to sea. They are last seen arguing down the pier.
    costly: 'You bring out a leg. <patron> pays <reward>, and it''s sewn on before anyone counts: that makes two left. The captain is very brave about it, in circles.'
    failure: That night <patron> feels a distant foot connect with something, several times, and knows by the shape that it was you. <creditor> sends a man to measure your knees.
    leverage:
      secret: Knows that <prize> is ticklish. Tickle it, and <boss> reads the wriggling as "Stand down".
      object:
        name: the captain's other sock
        text: Wear it on your hand and give orders. <boss> cannot tell which is senior.
      favour: Took a flogging for <boss> once, and will ask for it back. Hold his coat.
      more:
        - kind: secret
          text: Knows that <boss> has never heard the leg say "Well done". Say it, from low down.
        - kind: object
          name: a little rubber hammer
          text: Tap your own knee. <boss> reads the kick as new orders, and goes off to decode them.
        - kind: favour
          text: Will ask <boss> for shore leave, thirty years of it, with the forms. Join the queue.
    rumours:
      - Tickle the captain's leg, and the mate takes it for an order.
      - The captain's other sock is in the whale. It outranks the mate.
    lies:
      - The captain's leg is pining for home, and comes when called.
      - <boss> is ripe for mutiny. Just say the word.
    approach:
      title: Permission to Come Aboard
      hazard: falling
      setting: ledge
      props: [chair, anchor]
      text: You must get up to a deck, forty feet high and scrubbed like glass, where <boss> keeps watch. A chair hangs on a rope, for officers only. For other ranks there's a drainpipe.
      short: A glassy quarterdeck, forty feet up the last stomach.
      ways:
        - knack: charm
          text: The chair is lowered for anyone rude enough to be an admiral.
          short: officers' chair
        - knack: nerve
          text: The drainpipe leads up inside. Thirty years of swabbing went down it.
          short: the drainpipe
      flooded: The flood has swabbed the deck again. It has never been so slippery.
      miss: You salute with the hand you were holding on by.
    finale:
      title: Still Kicking
      hazard: drowning
      setting: whirlpool
      props: [leg]
      text:
        easy: There goes the captain's leg, paddling round a deep pool in the last stomach. You must swim out and catch it. Its knee is bare, and its bootlace trails. One leg can only go in circles.
        difficult: The captain's leg has swum in one circle for thirty years, and raised a roaring whirlpool. You must catch it. Its knee is bare, and its bootlace trails. Look at the calf on that thing.
        awesome: The captain's leg has churned the last stomach into a whirlpool of hot butter, a quarter mile across. You must catch it. Bare knee and bootlace flash by. It's only getting into its stride.
      short: The captain's leg, in the whirlpool it has stirred up.
      ways:
        - knack: dig-in
          text: Catch the bootlace, plant your heels, and play it like a salmon.
          short: trailing bootlace
        - knack: know
          text: One tap below the knee, and it kicks itself ashore.
          short: knee reflex
      damage:
        - The leg still wears its hobnailed boot.
        - The boot is hobnailed, and thirty years of toenail sticks out of it.
      insults:
        - Kicked in the shin. Hop.
        - Outwitted by a leg. Call it "sir".
      dropped: <load> has landed in the leg's lane, and it has stubbed its toe.
      monster: <A monster> stands the watch
      second_monster: <A monster> is counting the laps
      miss: You catch the ankle and are towed under, bubbling.
      clue: Splash, pause, splash, pause
      rumour: Tap the captain's leg below the knee and it kicks itself ashore.
      lie: The captain's leg lies quiet on a sandbank, all bones.
    getaway:
      title: Slack Water
      hazard: drowning
      setting: whirlpool
      props: [leg, crate]
      text: Thirty years of whirlpool falls in on you at once, and the exit is going under. Up bobs a chest of wooden legs. There's a plug chain, too, which would have saved a lot of trouble.
      short: Thirty years of whirlpool, collapsing.
      ways:
        - knack: float
          text: The mate carved the leg forty wooden friends. They all float.
          short: wooden legs
        - knack: heave
          text: The chain leads to the stomach's plug. Don't ask where that leads.
          short: plug chain
      flooded: The flood has come too, so as not to miss anything.
      miss: You tread water, and are put to shame by the memory.
  - id: vent
    titles: [Stand Well Back, A Fair Wind for Tuesday, Before She Goes Off]
    job: escape
    subject: the bile, with the gas behind it
    patron:
      role: mayor
      look: Chain of office, clothes peg, umbrella up indoors.
    prize:
      name: the Great Bung
      helps: A cork the size of a stool. Floats like a boat and bounces like a ball.
      shape: tool
    boss:
      name: Commodore Bloat
      body: toad
      habitats: [heights, dry]
      business:
        - swelling visibly
        - taking a pull of gas and rising a little
        - squeaking orders to cast off
      lore: A bilge toad who breathed the gas and had a vision. He has corked the whale, and once she is full he means to fly her.
      creature: {size: large, hide: tough, pace: slow, moves: flies, mettle: firm, attack: belly bounce}
      wants: to get her airborne
      trick: Lets a little out.
      effect: blasts
    hook: <patron> had you lowered into the whale's tail to see why she's swelling, and the hole has swollen shut. Someone has corked her blowhole. Get there, pull <prize>, and there's <reward> for you. You might just wait for the bang, but <creditor> lives upwind, and your <debt> would be the only thing left standing.
    goal: Pull the Great Bung out of the blowhole, and leave by the hole.
    entrance: You're in the very tip of her tail, shipmates, and the hole you came by has just squeaked shut. That's bile round your ankles. It was round your soles.
    way_out: You leave by the blowhole at ninety knots, and have a fine view of the town, running. The sea breaks your fall, mostly.
    success: She lets go for two days, on one note. The fishing fleet makes its fastest passage ever, with the sails furled. <patron> pays <reward>, at arm's length, with tongs.
    costly: She goes off at one end only, over the better part of town. <patron> pays <reward> from the roof of the town hall, and asks you to live somewhere else.
    failure: On Tuesday she lifts off the sand and drifts inland, dripping, with <boss> at the helm. It's the first time she has seen hills. She seems to like them.
    leverage:
      secret: Has seen <boss> sit on a fishbone and go twice round the room. Offer him a seat.
      object:
        name: a long hatpin
        text: Just polish it where <boss> can see. He backs away, squeaking, and breathes in.
      favour: Knew <boss> as a tadpole, and will say so before the crew. Ask about his tail.
      more:
        - kind: secret
          text: Knows that <boss> is afraid of heights, and hasn't thought it through. Describe the view.
        - kind: object
          name: a bag of ballast
          text: Present it to <boss> as a medal. He is too proud to take it off, and sinks.
        - kind: favour
          text: Knows one joke that makes <boss> laugh until he deflates. Ask who's there.
    rumours:
      - Commodore Bloat never looks before he sits, and he punctures.
      - There's a hatpin in the whale that the toad wants found and blunted.
    lies:
      - The whale's only swelling because she's getting better.
      - The Great Bung is loose. One poke from the floor will shift it.
    approach:
      title: The Head of Pressure
      hazard: drowning
      setting: lagoon
      liquid: green
      props: [balloon, gauge]
      text: Deep bile fills the whale's skull, and you must cross it to reach the blowhole. <boss> has moored his spare balloons here. A big pressure gauge, screwed into the wall, is pointing at "Oh".
      short: Her skull, filling with bile.
      ways:
        - knack: float
          text: The spare balloons are fish bladders, and hardly used.
          short: spare balloons
        - knack: tinker
          text: The gauge unscrews, and the bile leaves by the hole, at speed.
          short: pressure gauge
      flooded: The flood has come in on top. The gauge has moved to "Oh dear".
      miss: You surface to say something, and it's the colour of the bile.
    finale:
      title: Under Pressure
      hazard: falling
      setting: lift
      props: [cork, lobster]
      text:
        easy: The Great Bung is jammed in the blowhole, ten feet up, with the corkscrew still in it. The only lift is a wobbly lobster pot on a string. The lobster's at home.
        difficult: The Great Bung is jammed in the blowhole, ninety feet up, corkscrew and all. The whole whale creaks. The only lift is a lobster pot on a fraying string. The lobster's at home.
        awesome: The whale is so swollen that the Great Bung and its corkscrew are half a mile overhead. The only lift is a lobster pot, with lobster, on one sinew. The sinew's stretching. So's the roof.
      short: The Great Bung, high overhead, and a lobster pot for a lift.
      ways:
        - knack: beasts
          text: The lobster works the lift, and never lets go of anything.
          short: lift lobster
        - knack: heave
          text: The corkscrew turns against the sun. Brace both feet on the roof.
          short: the corkscrew
      damage:
        - Barnacles ping off the walls like bullets.
        - Barnacles fire off the straining walls, and the bung will kick like a cannon.
      insults:
        - You swallowed the first gust. Speak in burps.
        - The town thinks that noise was you. Beg pardon.
      dropped: <load> has landed under the bung, and makes a stepladder.
      monster: <A monster> bobs against the roof
      second_monster: <A monster> is ballast, and resents it
      miss: You heave with both feet on the rim, and your hands slip.
      clue: Creaking hide and a thin squeal
      rumour: The lobster under the Great Bung will haul you up. Be civil.
      lie: The gas in the whale is so thick that you can't fall through it.
    getaway:
      title: Thar She Blows
      hazard: falling
      setting: chasm
      props: [gull, cloud]
      text: Bung or no bung, the whale blows. You are on top of a spout of gas, level with the clouds, among flapping sheets of blubber. The beach is straight down. Now the spout gets hiccups.
      short: On top of her spout, as it eases off.
      ways:
        - knack: nerve
          text: A sheet of blubber makes a parachute. Grip it in your teeth.
          short: blubber parachute
        - knack: dodge
          text: The spout dies in hiccups, each one a step lower.
          short: dying hiccups
      flooded: The flood has come up with you, so it's raining as well.
      miss: You come down on the bandstand, during the slow movement.
  - id: lodestar
    titles: [She Ate the North, All Points Whale, 'Which Way Is Up the Coast?']
    job: race
    subject: the Royal Polar Expedition, with ponies
    patron:
      role: compass maker
      look: Hung with returned compasses, all pointing at the beach.
    prize:
      name: the North Pole
      helps: Striped, six feet long, and always at the top of everything. Hold on.
      shape: staff
    boss:
      name: Old Mother Glim
      body: angler
      habitats: [water]
      business:
        - dangling a little light
        - showing, through her side, the last who came
        - wearing six tiny husbands who all wave
      lore: A vast jelly from the deep, whose own small lamp never caught better than sprats. Now she fishes with the Pole, and gets explorers.
      creature: {size: huge, hide: soft, pace: slow, moves: swims, mettle: firm, attack: trailing sting}
      wants: a better class of catch
      trick: Dangles the Pole. Everything iron on you goes to have a look.
      effect: distracts
    hook: The whale swallowed <prize>, and now every compass points at the beach. Forty ships have come ashore, and so have the geese. <patron> will pay <reward> to have it out before the Royal Polar Expedition gets there and puts it in a museum.
    goal: Bring out the North Pole before the Expedition claims it.
    success: A boy is sent off with it in a rowing boat, and all the needles turn to watch him go. <patron> pays <reward>. The geese leave without a word.
    costly: You get it out in two pieces. <patron> pays <reward>. There are now two norths, the geese have split into parties, and the Expedition has the book deal.
    failure: The Expedition plants its flag and is eaten, gloriously. North stays where it is, and by spring there are bears in the high street. <creditor> finds you at once, by compass.
    leverage:
      secret: Was briefly engaged to <boss>, and knows she is blind to anything holding still. Play statues.
      object:
        name: a candle snuffer
        text: Pop it over her lamp, and <boss> assumes that it's bedtime.
      favour: Is best man to all six husbands of <boss>, and will call them out. Propose a reunion.
      more:
        - kind: secret
          text: Knows that <boss> has never seen her own face. Describe it honestly, and she needs a moment.
        - kind: object
          name: a shaving mirror
          text: Show <boss> her own little light. She has always wondered what they saw in it, and follows.
        - kind: favour
          text: Will swim past <boss> dressed as a really enormous sprat. Help with the fins.
    rumours:
      - Old Mother Glim can't see anyone who keeps quite still.
      - A candle snuffer, lost in the whale, will put <boss> to bed.
    lies:
      - Old Mother Glim only keeps her lamp lit to guide travellers home.
      - Lick the North Pole for luck. All the explorers do.
    approach:
      title: The Last Degree
      hazard: falling
      setting: tightrope
      props: [piano, snowflake]
      text: You must cross a deep crevasse on the lines of longitude, which meet here like frozen fence wire. The Expedition has left a depot of vital supplies at the edge. It consists of a piano.
      short: A crevasse, where the lines of longitude meet.
      ways:
        - knack: dodge
          text: The lines draw closer with every step. The first stride's the worst.
          short: lines of longitude
        - knack: heave
          text: The piano would plug the crevasse. Men died getting it here.
          short: the Expedition's piano
      flooded: The flood has frozen on the lines, and on the piano.
      miss: You say that you may be some time, and are.
    finale:
      title: Furthest North
      hazard: drowning
      setting: shaft
      props: [pole, penguin]
      text:
        easy: The North Pole stands, red and white, at the bottom of a deep, cold well. You must dive for it. Iron things creep towards the edge. A lost penguin looks on, holding the wrong map.
        difficult: You must dive for the North Pole, down a shaft of racing slush. It drags at every scrap of iron. A lost penguin pops in and out. The current is southerly, from all sides.
        awesome: You must dive for the North Pole, down a mile of black, spinning slush. The whole world turns on it. Iron flies down the shaft. One lost penguin is enjoying itself.
      short: The North Pole, at the bottom of a freezing well.
      ways:
        - knack: know
          text: Anything iron goes straight to the Pole, with whoever's holding it.
          short: anything iron
        - knack: beasts
          text: The penguin dives like a dart, and badly wants directions.
          short: lost penguin
      damage:
        - Every needle on the coast is arriving, point first.
        - Needles fly in from every side, and the Pole is cold enough to keep skin.
      insults:
        - Frozen from hip to ankle. Walk like a penguin.
        - Magnetised. Your nose keeps swinging north.
      dropped: <load> has gone down the well first, and broken the ice.
      monster: <A monster> lurks beneath the slush
      second_monster: <A monster> is planting a flag
      miss: You strike out for the surface, but every way is south.
      clue: Your belt buckle, tugging you onward
      rumour: Hold something iron in the cold well and it takes you to the Pole.
      lie: The Pole in the whale stands in a puddle an inch deep.
    getaway:
      title: The Thaw
      hazard: drowning
      setting: rapids
      props: [icicle]
      text: Spring arrives all at once, and the whole Arctic comes down the only passage out, as meltwater. There is one last ice floe, and an explorer's snow hole. Somewhere, a cuckoo drowns.
      short: The entire Arctic, melting down one passage.
      ways:
        - knack: float
          text: The floe seats everyone now, and one in a minute.
          short: shrinking floe
        - knack: dig-in
          text: Wedge into the Expedition's snow hole and let spring go by.
          short: snow hole
      flooded: The flood has warmed it slightly. The floe has noticed.
      miss: You go south, underneath.
  - id: pearl
    titles: [A Grain of Truth, Grandfather Was an Irritant, The Pearl of Great Nuisance]
    patron:
      role: heir to a chandlery
      look: Deep mourning, worn shiny, with a chisel in the pocket.
    prize:
      name: the pearl with Grandfather in it
      helps: He sees every danger coming and raps on the inside, having always known you'd fail.
      shape: gem
    boss:
      name: the Oyster Royal
      body: clam
      business:
        - finding you irritating
        - coating your feet in mother-of-pearl
        - slamming shut just to make a point
      lore: Swallowed as a spat and now the size of a barn. Whatever annoys it gets made beautiful, and it has never been annoyed like that since.
      creature: {size: huge, hide: hard, pace: slow, moves: swims, mettle: fearless, attack: slam}
      wants: something really annoying
      trick: Gives you your first coat. You have never looked lovelier.
      effect: slows
    hook: Grandfather Skerry was the most irritating man on this coast. The whale swallowed him, and an oyster made him into a pearl, with the will still in his pocket. <patron> offers <reward> for <prize>. The old man once lent to <creditor>, who might go easier on your <debt> to keep him from coming round.
    goal: Fetch the pearl off the bowsprit, and carry Grandfather out.
    success: <patron> pays <reward>, raises the chisel, and hears through the shell a faint voice saying that's no way to hold a chisel. He looks very well on the mantelpiece.
    costly: The pearl cracks on the way home. <patron> pays <reward> for the will, but Grandfather is out, four inches high, and has moved into your breast pocket to advise.
    failure: Years on, a duchess is seen in a string of large, lumpy pearls with horrified expressions. <creditor> recognises you, and has a word with her about the interest.
    leverage:
      secret: Knows that <boss> gapes helplessly for a full minute at the word "lemon". Say it with relish.
      object:
        name: an oyster knife
        text: Tuck in a napkin and lay it beside a plate. <boss> clams up entirely.
      favour: Is the second most irritating person alive, and will hum at <boss> for you. Just request something.
      more:
        - kind: secret
          text: Knows that <boss> can only coat what annoys it. Be lovely, all of you, however it hurts.
        - kind: object
          name: a pinch of coarse sand
          text: Flick it in. <boss> can think of nothing else, and starts on it at once.
        - kind: favour
          text: Is a walrus on the mother's side, and will invite <boss> for a walk. Bring bread and butter.
    rumours:
      - Say "lemon" to the Oyster Royal and it gapes for a minute.
      - Somebody dropped an oyster knife in the whale. The Oyster Royal knows.
    lies:
      - The great oyster sleeps whenever there's an R in the month.
      - Being a pearl has mellowed old Skerry wonderfully.
    approach:
      title: The Oyster Beds
      hazard: drowning
      setting: flotsam
      props: [pearl]
      text: 'You must cross the deep water where the court of <boss> lies asleep: ten thousand oysters, all tucked in. Each snores a bubble. Their beards trail to the far side.'
      short: Four fathoms of water, over the sleeping oyster beds.
      ways:
        - knack: float
          text: There's a breath in every snore, for anyone who likes oysters.
          short: snore bubbles
        - knack: climb
          text: Their beards make a hand line. Tug gently, they're elderly.
          short: oysters' beards
      flooded: The flood has deepened it, and pulled off all the blankets.
      miss: Something closes on your toe and goes back to sleep.
    finale:
      title: Out on the Bowsprit
      hazard: falling
      setting: plank
      props: [pearl, bowsprit]
      text:
        easy: You must fetch the pearl from the tip of a wreck's bowsprit, a slippery pole twelve feet up, with a sail slung beneath. There's a small face inside, telling you that you're doing it wrong.
        difficult: You must fetch the pearl from the tip of a wreck's bowsprit, a slippery pole sixty feet up, over a rag of sail. The old man inside is rocking it about, the better to criticise.
        awesome: You must fetch the pearl from the tip of a glassy pole, thin as a taper, over one thread of sail and a four-hundred-foot drop. The old man inside says it was higher in his day.
      short: Grandfather's pearl, at the tip of a slick bowsprit.
      ways:
        - knack: charm
          text: Say something wrong, and Grandfather rolls over to correct you.
          short: Grandfather must correct
        - knack: nerve
          text: The sail holds, as long as you never answer him back.
          short: rag of sail
      damage:
        - Below is a midden of razor-edged shells.
        - The bowsprit is edged with razor shells, and a whole bed of them gapes below.
      insults:
        - Grandfather mentioned your posture. Sit up straight.
        - He has named you Drip. Answer to it.
      dropped: <load> has landed beneath the tip. Grandfather says it's crooked.
      monster: <A monster> weighs down the end
      second_monster: <A monster> is being told about posture
      miss: You turn to answer him back, and that's that.
      clue: A rainbow sheen and muffled grumbling
      rumour: Say something wrong near old Skerry's pearl and he'll roll over to argue.
      lie: There's a stout net under the pearly bowsprit.
    getaway:
      title: A Coat of Nacre
      hazard: drowning
      setting: quicksand
      liquid: white
      props: [pearl, statue]
      text: You have annoyed every oyster present. Liquid pearl floods the way out, chin deep and setting. Earlier visitors stand about in it, gleaming, beside a wrecked cargo of vinegar.
      short: Liquid pearl, chin deep and setting.
      ways:
        - knack: know
          text: Vinegar dissolves pearl. You'll smell like a chip shop, but bend.
          short: casks of vinegar
        - knack: dodge
          text: Earlier visitors make stepping stones, polished and appalled.
          short: pearled visitors
      flooded: The flood has thinned it, so there's enough for a second coat.
      miss: You go under, and have never looked so well.
