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
    hook: The calf has lain off the harbour a year, calling all night. Its mother's answer washed up in a bottle, but it only plays in her own voice box. <patron> will give <reward> to have it carried in, uncorked, and refilled with <prize>. You've slept through it so far, but <creditor> hasn't, and lies awake thinking about your <debt>.
    success: She sings it once. It is short, and seems to mean "Go on, then." The calf goes. <patron> pays <reward>, leaves you the dregs, and finds it too quiet to sleep.
    costly: It comes out with your coughing in the middle. The calf goes, puzzled. <patron> pays <reward>, and for a century every whale in the sea sings the cough.
    failure: <boss> sings it herself, flat, and the calf comes up the beach to see. There are two whales now. <creditor> is letting rooms in the second.
    leverage:
      secret: Knows that <boss> must stop and join in with any round. Start one.
      object:
        name: a tuning fork
        text: Strike it, and <boss> hears for the first time how flat she is.
      favour: Has paid <boss> a deposit, and will come and demand it back. Ask for an itemised list.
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
      text: <boss> lets the windpipe as lodgings. Its rings go up ninety feet, each with a sleeping lodger, beside a dumb waiter for the breakfasts.
      short: Ninety feet of windpipe, let as lodgings.
      ways:
        - knack: climb
          text: The lodgers' bunks make a ladder. They've been trodden on before.
          short: lodgers' bunks
        - knack: dig-in
          text: The dumb waiter takes one, folded small, under a kipper.
          short: dumb waiter
      miss: You come down through nine bedrooms, apologising.
    finale:
      title: Voice Box
      hazard: drowning
      setting: wave
      props: [bottle, music]
      text:
        easy: The song belongs on a gristly ledge, across her flooded voice box. Two slack cords trail in the water. It's near still, with one slow swell each time the calf calls outside.
        difficult: The song belongs on a ledge across her flooded voice box, where two great cords run. Whenever the calf calls outside, those dead cords shake, and the breakers go roof high.
        awesome: Between you and the song's ledge stands one vast wave of hot phlegm, shaking her cords each time the calf calls. She has been a year clearing her throat for this.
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
      trait:
        - Any gargling goes out to sea, in whale.
        - In whale, a gargle is unforgivable, and every porpoise on the coast is listening.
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
      text: The noise has stirred her. She draws breath for an encore, with her mouth under the tide. In comes the bay, bringing mattresses and a pilot fish.
      short: She breathes in, and the bay comes with it.
      ways:
        - knack: float
          text: The lodgers' mattresses have never absorbed anything. They're too hard.
          short: lodging-house mattresses
        - knack: beasts
          text: The pilot fish is fully qualified, and only wants asking.
          short: pilot fish
      miss: You are inhaled, and go down the wrong way.
  - id: village-bell
    titles: [Ring Us Home, The Parish of Nether Sprat, Back in Five Minutes]
    job: escort
    subject: Old Tuppy, the bell-ringer, who is ninety
    patron:
      role: last villager
      look: Still carrying the pint of milk from that morning's errand.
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
    hook: <patron> popped out for milk, and came back to a wet dent where the village had been. The folk are alive in there, and would follow <prize> anywhere, but only as Old Tuppy rings it. Get him to it, for <reward>. You owe <creditor> <debt>, and here are nine hundred people who have never been warned against lending to you.
    success: Tuppy rings, and they file out blinking, with their hens. <patron> pays <reward> and hands over the milk, and is told it's the wrong sort.
    costly: 'Tuppy rings it cracked, and half the village comes out: the half that wasn''t speaking to <patron>. You get <reward>, and Tuppy, who has decided he lives with you.'
    failure: <boss> has the bell melted into a bigger crown, and makes Tuppy a duke. At dusk <patron> walks up the tongue with the milk, and pulls the lip down after.
    leverage:
      secret: Knew <boss> in the old days. Ask the price of a deckchair and he cannot help answering.
      object:
        name: a ticket punch
        text: Click it, and <boss> must go round checking that everyone seated has paid.
      favour: Once covered a bank holiday for <boss>, and will make him take his lunch hour. Ring noon.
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
      text: <boss> has a moat of gastric juice, and calls it the seaside. It's well out of your depth. There are donkeys, and a bathing machine with one wheel off.
      short: A deep gastric moat, got up as the seaside.
      ways:
        - knack: beasts
          text: The donkeys go to the far side and back. Get off halfway.
          short: seaside donkeys
        - knack: tinker
          text: With its wheel on, the bathing machine crosses in perfect decency.
          short: bathing machine
      miss: You go out too far, and everyone waves back.
    finale:
      title: Throne of Deckchairs
      hazard: falling
      setting: pile
      props: [deckchair, bell]
      text:
        easy: The dinner bell sits atop a throne of twelve deckchairs, shaded by a parasol. Each chair has a little notched strut. I've rigged three-masters in a hurricane, and never beaten a deckchair.
        difficult: Every deckchair she swallowed has gone into one throne, tall as a mainmast, with parasols up the side and the dinner bell on top. Look at those struts. Holidaymakers put these up.
        awesome: Ten thousand deckchairs and their parasols rise above a lake of bile, the dinner bell at the peak. If one strut slips they all fold, and one is slipping now.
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
      trait:
        - The whole village watches, and offers advice.
        - Nine hundred people are watching, and they're short of a new folk dance.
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
      text: Nine hundred villagers have heard a clank and think it's tea. They stampede along the only gangway, high and railless, behind one very wide aunt.
      short: A teatime stampede on a high gangway.
      ways:
        - knack: dodge
          text: There's a calm pocket just behind the aunt. Match her stride.
          short: the aunt's wake
        - knack: charm
          text: Ask loudly who has washed their hands, and they all stop.
          short: unwashed hands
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
    hook: Thirty years <patron> hunted her, and then she went and died of something else. All that's left is to get the leg back. It's alive in there, for the captain can feel it paddling. Bring out <prize> for <reward>. You owe <creditor> <debt>, and have been told what gets taken instead, and from which knee.
    success: <patron> pays <reward> and has it sewn back on. The leg is thirty years younger and wants to go to sea. They are last seen arguing down the pier.
    costly: 'You bring out a leg. <patron> pays <reward>, and it''s sewn on before anyone counts: that makes two left. The captain is very brave about it, in circles.'
    failure: That night <patron> feels a distant foot connect with something, several times, and knows by the shape that it was you. <creditor> sends a man to measure your knees.
    leverage:
      secret: Knows that <prize> is ticklish. Tickle it, and <boss> reads the wriggling as "Stand down".
      object:
        name: the captain's other sock
        text: Wear it on your hand and give orders. <boss> cannot tell which is senior.
      favour: Took a flogging for <boss> once, and will ask for it back. Hold his coat.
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
      text: <boss> has rigged the last stomach's rim as a quarterdeck, forty feet up and scrubbed like glass. A bosun's chair hangs there, for officers. The scuppers drip.
      short: A glassy quarterdeck, forty feet up the last stomach.
      ways:
        - knack: charm
          text: The chair is lowered for anyone rude enough to be an admiral.
          short: officers' chair
        - knack: nerve
          text: The scuppers lead up inside. Thirty years of swabbing went down them.
          short: the scuppers
      miss: You salute with the hand you were holding on by.
    finale:
      title: Still Kicking
      hazard: drowning
      setting: whirlpool
      props: [leg]
      text:
        easy: There goes the captain's leg, paddling round her last stomach in a slow, deep eddy, trailing a bootlace. The knee is bare. One leg can only go in circles, poor soul.
        difficult: Thirty years the captain's leg has swum in one circle, bootlace trailing, knee bare, and it's raised a roaring whirlpool in her last stomach. Look at the calf on that thing.
        awesome: The captain's leg has churned her last stomach to a whirlpool of hot butter, a quarter mile across. Bare knee and bootlace flash by. It's only getting into its stride.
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
      trait:
        - A fifth of someone is about to outswim you.
        - It looks cunning. Every port will hear who lost at wits to a leg.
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
      text: The stirring has stopped, and thirty years of whirlpool comes down off the walls at once. Up bobs a sea chest of wooden legs. There's a plug chain, too.
      short: Thirty years of whirlpool, collapsing.
      ways:
        - knack: float
          text: The mate carved the leg forty wooden friends. They all float.
          short: wooden legs
        - knack: heave
          text: The chain leads to the stomach's plug. Don't ask where that leads.
          short: plug chain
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
    hook: <patron> had you lowered into the tail to see why she's swelling, and the hole has swollen shut. Something has corked her. The only way out is the blowhole, past <prize>, and there's <reward> for pulling it. You might sit and wait for the bang, but <creditor> lives upwind, and your <debt> would be the only thing left standing.
    entrance: You're in the very tip of her tail, shipmates, and the hole you came by has just squeaked shut. That's bile round your ankles. It was round your soles.
    way_out: You leave by the blowhole at ninety knots, and have a fine view of the town, running. The sea breaks your fall, mostly.
    success: She lets go for two days, on one note. The fishing fleet makes its fastest passage ever, with the sails furled. <patron> pays <reward>, at arm's length, with tongs.
    costly: She goes off at one end only, over the better part of town. <patron> pays <reward> from the roof of the town hall, and asks you to live somewhere else.
    failure: On Tuesday she lifts off the sand and drifts inland, dripping, with <boss> at the helm. It's the first time she has seen hills. I hope she likes them.
    leverage:
      secret: Has seen <boss> sit on a fishbone and go twice round the room. Offer him a seat.
      object:
        name: a long hatpin
        text: Just polish it where <boss> can see. He backs away, squeaking, and breathes in.
      favour: Knew <boss> as a tadpole, and will say so before the crew. Ask about his tail.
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
      text: The bile has got here first, and fills her skull to the sinuses. <boss> has moored his spare balloons in it. A pressure gauge is pointing at "Oh".
      short: Her skull, filling with bile.
      ways:
        - knack: float
          text: The spare balloons are fish bladders, and hardly used.
          short: spare balloons
        - knack: tinker
          text: The gauge unscrews, and the bile leaves by the hole, at speed.
          short: pressure gauge
      miss: You surface to say something, and it's the colour of the bile.
    finale:
      title: Under Pressure
      hazard: falling
      setting: lift
      props: [cork, lobster]
      text:
        easy: The Great Bung is jammed in her spout, ten feet up, with the corkscrew still in it. A lobster pot dangles beneath, on a bit of gut. The lobster's at home.
        difficult: The Great Bung is ninety feet up, corkscrew and all, and her whole hide creaks like a ship. The only lift is a lobster pot on fraying gut. The lobster's at home.
        awesome: She's so swollen that the Great Bung and its corkscrew are half a mile overhead, in a gale of gas. One sinew holds a lobster pot, with lobster. The sinew's stretching. So's the roof.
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
      trait:
        - The first gust is aimed at mouth height.
        - The town is listening, and will blame the noise on whoever comes out first.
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
      text: Bung or no bung, something gives. You're on top of a spout of gas, level with the clouds, among gulls and flapping sheets of blubber. Now it's easing off.
      short: On top of her spout, as it eases off.
      ways:
        - knack: nerve
          text: A sheet of blubber makes a parachute. Grip it in your teeth.
          short: blubber parachute
        - knack: dodge
          text: The spout dies in hiccups, each one a step lower.
          short: dying hiccups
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
    hook: She swallowed <prize>, and now every compass points at the beach. Forty ships have come ashore, and so have the geese. <patron> will pay <reward> to have it out before the Royal Polar Expedition gets there and puts it in a museum. You told <creditor> that you'd gone north to earn the <debt>, and would like it to be somewhere else.
    later_hook: The dead whale swallowed <prize>, and now every compass points at the beach. Forty ships have come ashore, and so have the geese. <patron> will pay <reward> to have it out before the Royal Polar Expedition gets there and puts it in a museum.
    success: A boy is sent off with it in a rowing boat, and all the needles turn to watch him go. <patron> pays <reward>. The geese leave without a word.
    costly: You get it out in two pieces. <patron> pays <reward>. There are now two norths, the geese have split into parties, and the Expedition has the book deal.
    failure: The Expedition plants its flag and is eaten, gloriously. North stays where it is, and by spring there are bears in the high street. <creditor> finds you at once, by compass.
    leverage:
      secret: Was briefly engaged to <boss>, and knows she is blind to anything holding still. Play statues.
      object:
        name: a candle snuffer
        text: Pop it over her lamp, and <boss> assumes that it's bedtime.
      favour: Is best man to all six husbands of <boss>, and will call them out. Propose a reunion.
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
      text: All the lines of longitude meet here, strung over a crevasse like frozen fence wire. The Expedition has left a depot, consisting of a piano.
      short: A crevasse, where the lines of longitude meet.
      ways:
        - knack: dodge
          text: The lines draw closer with every step. The first stride's the worst.
          short: lines of longitude
        - knack: heave
          text: The piano would plug the crevasse. Men died getting it here.
          short: the Expedition's piano
      miss: You say that you may be some time, and are.
    finale:
      title: Furthest North
      hazard: drowning
      setting: shaft
      props: [pole, penguin]
      text:
        easy: There stands the North Pole, red and white, at the bottom of a still, cold well. Iron things creep towards it. A lost penguin looks on. Better men have eaten their boots for less.
        difficult: The North Pole stands down a shaft of racing slush, dragging at every scrap of iron. A lost penguin dives in and out. The current is southerly, from all sides.
        awesome: The whole world turns on that Pole, and so does this shaft, a mile of black, spinning slush. Iron flies down it. One lost penguin is enjoying itself. It'll be night for six months.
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
      trait:
        - A rival's flag is already there, with a note.
        - Eight have got here first, including a dog. The dog has a statue.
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
      text: The Pole has been jogged, and spring arrives all at once. The whole Arctic comes down the passage as meltwater, past one last floe and an explorer's snow hole.
      short: The entire Arctic, melting down one passage.
      ways:
        - knack: float
          text: The floe seats everyone now, and one in a minute.
          short: shrinking floe
        - knack: dig-in
          text: Wedge into the Expedition's snow hole and let spring go by.
          short: snow hole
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
    hook: Grandfather Skerry was the most irritating man on this coast, and when the whale swallowed him, an oyster finished the job. He's shrunk some, but he has the will in his pocket. <patron> offers <reward> for <prize>. The old man once lent to <creditor>, who might go easier on your <debt> to keep him from coming round.
    success: <patron> pays <reward>, raises the chisel, and hears through the shell a faint voice saying that's no way to hold a chisel. He looks very well on the mantelpiece.
    costly: The pearl cracks on the way home. <patron> pays <reward> for the will, but Grandfather is out, four inches high, and has moved into your breast pocket to advise.
    failure: Years on, a duchess is seen in a string of large, lumpy pearls with horrified expressions. <creditor> recognises you, and has a word with her about the interest.
    leverage:
      secret: Knows that <boss> gapes helplessly for a full minute at the word "lemon". Say it with relish.
      object:
        name: an oyster knife
        text: Tuck in a napkin and lay it beside a plate. <boss> clams up entirely.
      favour: Is the second most irritating person alive, and will hum at <boss> for you. Just request something.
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
      text: The court of <boss> lies under four fathoms, ten thousand oysters, all tucked in. Each lets go a bubble when it snores. Their beards trail to the far side.
      short: Four fathoms of water, over the sleeping oyster beds.
      ways:
        - knack: float
          text: There's a breath in every snore, for anyone who likes oysters.
          short: snore bubbles
        - knack: climb
          text: Their beards make a hand line. Tug gently, they're elderly.
          short: oysters' beards
      miss: Something closes on your toe and goes back to sleep.
    finale:
      title: Out on the Bowsprit
      hazard: falling
      setting: plank
      props: [pearl, bowsprit]
      text:
        easy: The pearl sits at the end of a wreck's low bowsprit, glazed slick, with a furled jib beneath. There's a small face inside, telling you that you're doing it wrong.
        difficult: Sixty feet up juts a bowsprit, slick with mother-of-pearl, over a rag of jib. The pearl's at the tip. The old man inside is rocking it about, the better to criticise.
        awesome: The pearl sits grumbling on a glassy bowsprit, thin as a taper, over one thread of jib and four hundred feet of dark. It's the loveliest place I ever lost anyone.
      short: Grandfather's pearl, at the tip of a slick bowsprit.
      ways:
        - knack: charm
          text: Say something wrong, and Grandfather rolls over to correct you.
          short: Grandfather must correct
        - knack: nerve
          text: The jib holds, as long as you never answer him back.
          short: rag of jib
      damage:
        - Below is a midden of razor-edged shells.
        - The bowsprit is edged with razor shells, and a whole bed of them gapes below.
      trait:
        - Grandfather has remarks about your posture.
        - Grandfather is choosing one word for you. His nicknames get adopted by mothers.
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
      text: You have now annoyed every oyster present. Liquid pearl pours in, chin deep and setting. Earlier visitors stand about, gleaming, beside a wrecked cargo of vinegar.
      short: Liquid pearl, chin deep and setting.
      ways:
        - knack: know
          text: Vinegar dissolves pearl. You'll smell like a chip shop, but bend.
          short: casks of vinegar
        - knack: dodge
          text: Earlier visitors make stepping stones, polished and appalled.
          short: pearled visitors
      miss: You go under, and have never looked so well.
