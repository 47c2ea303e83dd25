premises:
  - id: last-song
    titles: [What She Meant to Say, A Note for the Calf, Something in Her Throat]
    patron:
      role: harbour pilot
      look: Red-eyed, with a pillow tied over each ear.
    prize:
      name: the whale's last song
      helps: Let a little out, and any water grows gentle and lifts you like a calf.
      shape: bottle
    boss:
      name: the Widow Shrike
      body: hag
      business:
        - singing flat
        - pacing out where the lodgers will go
        - cursing you, and adding that breakfast is at six
      lore: Sea witch and landlady. She has let every hollow in this whale, and with the right song could call a whole terrace of them ashore.
    hook: The calf has lain off the harbour a year now, calling all night, and no boat can get out. Its mother died with the answer in her throat. <patron> will give <reward> for <prize>. You've slept through it so far, but <creditor> hasn't, and lies awake thinking about your <debt>.
    success: You uncork it off the pier. It is short, and seems to mean "Go on, then." The calf goes. <patron> pays <reward> and finds it too quiet to sleep.
    failure: <boss> sings it herself, flat, and the calf comes up the beach to see. There are two whales now. <creditor> is letting rooms in the second.
    secrets:
      - Lodges with <boss>, and knows she must stop and join in with any round.
      - Has heard <prize> through the glass. Hum three falling notes and it will bob towards you.
    rumours:
      - The whale's last song is caught in a bottle in her voice box.
      - A sea witch is learning the whale's song, to beach more whales.
    lies:
      - The whale's last song is a curse. Smash it on sight.
      - The Widow Shrike lets anyone go who praises her singing.
    finale:
      title: Voice Box
      hazard: drowning
      setting: wave
      text:
        easy: Her last song lies bottled on the floor of her flooded voice box. Dive for it. The water's near still, only one slow swell, each time the calf calls outside.
        difficult: Her last song rolls in its bottle across the flooded voice box. Swim for it. When the calf calls, her dead cords shake, and the breakers run roof high.
        awesome: Her last song rides in its bottle on one vast wave of hot phlegm. Swim up the face of it. She has been a year clearing her throat for this.
      short: Swim her flooded voice box for the bottled song.
      damage:
        - Her vocal cords twang like snapping cables.
        - Her cords lash like cables, and the low note loosens every tooth you own.
      trait:
        - Your gargling goes out to sea, in whale.
        - You gargle something unforgivable in whale. Porpoises will turn their backs on you.
      monster: <A monster> conducts from a rock
      miss: You join in on the low note, underwater.
      clue: A hum that makes you miss someone
      rumour: The water in the whale's voice box heaves whenever the calf calls.
      lie: The whale's voice box is dry and still as a pantry.
  - id: village-bell
    titles: [Ring Us Home, The Parish of Nether Sprat, Back in Five Minutes]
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
    hook: <patron> popped out for milk, and came back to a wet dent where the village had been. The folk are alive in there, and would follow <prize> anywhere, even out. Fetch it for <reward>. You owe <creditor> <debt>, and here are nine hundred people who have never been warned against lending to you.
    success: You ring it on the sand, and they file out blinking, with their hens. <patron> pays <reward> and hands over the milk, and is told it's the wrong sort.
    failure: <boss> has the bell melted into a bigger crown. At dusk <patron> walks up the tongue with the milk, and pulls the lip down after.
    secrets:
      - Knew <boss> in the old days. Ask the price of a deckchair and he cannot help answering.
      - Helped hide <prize>, and left a rope inside the throne, behind the third figurehead.
    rumours:
      - The King of Inside keeps the village bell on top of his throne.
      - The whale's king sits on a heap of deckchairs, and they fold.
    lies:
      - The King of Inside longs to go home, and will thank you.
      - The village bell was thrown away. It's lying on the floor somewhere.
    finale:
      title: Throne of Deckchairs
      hazard: falling
      setting: stack
      text:
        easy: The dinner bell sits atop a throne of twelve deckchairs, out of reach. Up you go. I've rigged three-masters in a hurricane, and never beaten a deckchair.
        difficult: Every deckchair she swallowed has gone into one throne, tall as a mainmast, with the dinner bell on top. Climb it. They were all put up by holidaymakers.
        awesome: Ten thousand deckchairs rise into the dark above a lake of bile, the dinner bell at the peak. Climb. If one folds, they all do, and one is folding now.
      short: Climb a throne of folding deckchairs to the dinner bell.
      damage:
        - Each chair takes a bite at your fingers.
        - The chairs snap shut on every finger, and furled parasols stand below like pikes.
      trait:
        - The whole village watches, and offers advice.
        - You are folded up before nine hundred people. They make a folk dance of it.
      monster: <A monster> reclines at the summit
      miss: A clack, and you come down as a striped parcel.
      clue: Striped canvas and a muffled clank
      rumour: The throne in the whale is all deckchairs, badly put up.
      lie: The deckchair throne has been nailed solid.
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
    success: <patron> pays <reward> and has it sewn back on. The leg is thirty years younger and wants to go to sea. They are last seen arguing down the pier, in circles.
    failure: That night <patron> feels a distant foot connect with something, several times, and knows by the shape that it was you. <creditor> sends a man to measure your knees.
    secrets:
      - Knows that <prize> is ticklish, and <boss> takes the wriggling as an order to stand down.
      - Has the other sock. Show it to <prize> and it will swim straight over.
    rumours:
      - The captain's leg is alive in the fourth stomach, swimming in circles.
      - A swallowed mate takes his orders from a leg.
    lies:
      - The captain's leg is pining for home, and comes when called.
      - Mister Bight is ripe for mutiny. Just say the word.
    finale:
      title: Still Kicking
      hazard: drowning
      setting: whirlpool
      text:
        easy: There goes the captain's leg, paddling round her last stomach in a small, slow eddy. Swim out and catch it. One leg can only go in circles, poor soul.
        difficult: Thirty years the captain's leg has swum in one circle, and it's raised a roaring whirlpool. Swim in and grab it. Look at the calf on that thing.
        awesome: The captain's leg has churned her whole last stomach to a whirlpool of hot butter, a quarter mile across. Swim down and take it. It's only getting into its stride.
      short: Catch the captain's leg, in the whirlpool it has stirred up.
      damage:
        - The leg still wears its hobnailed boot.
        - Everyone gets the hobnailed boot, and thirty years of toenail sticks out of it.
      trait:
        - You are outswum by a fifth of someone.
        - The leg outwits you. Ask in any port who lost at wits to a leg.
      monster: <A monster> stands the watch
      miss: You catch the ankle and are towed under, bubbling.
      clue: Splash, pause, splash, pause
      rumour: Something in the last stomach has stirred the water round for thirty years.
      lie: The captain's leg lies quiet on a sandbank, all bones.
  - id: vent
    titles: [Stand Well Back, A Fair Wind for Tuesday, Before She Goes Off]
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
      business:
        - swelling visibly
        - taking a pull of gas and rising a little
        - squeaking orders to cast off
      lore: A bilge toad who breathed the gas and had a vision. He has corked the whale, and once she is full he means to fly her.
    hook: She was a mile long on Sunday and she's a mile round today. Something has corked her. When she bursts, the town will be under four feet of whale. <patron> offers <reward> to pull <prize>. You might let it happen, but <creditor> lives upwind, and your <debt> would be the only thing left standing.
    success: She lets go for two days, on one note. The fishing fleet makes its fastest passage ever, with the sails furled. <patron> pays <reward>, at arm's length, with tongs.
    failure: On Tuesday she lifts off the sand and drifts inland, dripping, with <boss> at the helm. It's the first time she has seen hills. I hope she likes them.
    secrets:
      - Sold <boss> the cork, and left the corkscrew in it. Turn it against the sun.
      - Has seen <boss> sit on a fishbone and go twice round the room, backwards.
    rumours:
      - The blowhole's been corked from inside, right at the top.
      - A toad in a cocked hat is filling the whale on purpose.
    lies:
      - The whale's only swelling because she's getting better.
      - The Great Bung is loose. One poke from the floor will shift it.
    finale:
      title: Under Pressure
      hazard: falling
      setting: lift
      text:
        easy: The Great Bung is jammed in her spout, ten feet up. Ride to it in a lobster pot, hung from a gassy bladder. Pull, and then think about getting down.
        difficult: A lobster pot on a fraying gut hoists you ninety feet to the Great Bung. Her whole hide creaks like a ship. Pull, shipmates, and mind what you're standing in.
        awesome: She's so swollen the Great Bung is half a mile overhead. Ride up by lobster pot, on one sinew, in a gale of gas. The sinew's stretching. So's the roof.
      short: Ride a lobster pot up to the Great Bung, and pull.
      damage:
        - Barnacles ping off the walls like bullets.
        - Barnacles fire off the straining walls, and the bung kicks like a cannon.
      trait:
        - The first gust takes you full in the mouth.
        - The town hears the noise and sees you emerge. No explanation will ever be accepted.
      monster: <A monster> bobs against the roof
      miss: You heave with both feet on the rim, and your hands slip.
      clue: Creaking hide and a thin squeal
      rumour: The only way to the whale's cork is up in a lobster pot.
      lie: The gas in the whale is so thick that you can't fall through it.
  - id: lodestar
    titles: [She Ate the North, All Points Whale, 'Which Way Is Up the Coast?']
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
      business:
        - dangling a little light
        - showing, through her side, the last who came
        - wearing six tiny husbands who all wave
      lore: A vast jelly from the deep, whose own small lamp never caught better than sprats. Now she fishes with the Pole, and gets explorers.
    hook: On her last trip to the ice she swallowed <prize>, and now every compass points at the beach. Forty ships have come ashore, and so have the geese. <patron> will pay <reward> to have it out. You told <creditor> that you'd gone north to earn the <debt>, and for once you'd like it to be somewhere else.
    success: A boy is sent off with it in a rowing boat, and all the needles turn to watch him go. <patron> pays <reward>. The geese leave without a word.
    failure: North stays where it is, and the snow is sent on. By spring there are bears in the high street. <creditor> finds you at once, by compass.
    secrets:
      - Was briefly engaged to <boss>, and knows she is blind to anything holding still.
      - Went for <prize> once, and learned that from beside it every way out is south.
    rumours:
      - The North Pole is at the bottom of a cold well in the whale.
      - Some great jelly from the deep is using the Pole as bait.
    lies:
      - Any small light you see in the whale is a friend.
      - Lick the North Pole for luck. All the explorers do.
    finale:
      title: Furthest North
      hazard: drowning
      setting: well
      text:
        easy: There stands the North Pole, red and white, at the bottom of a still, cold well. Dive and pull it up. Better men have eaten their boots for less.
        difficult: The North Pole stands down a shaft, and every current in the sea is fighting to get round it. Dive through the racing slush. It's southerly, from all sides.
        awesome: The whole world turns on that Pole, and so does this shaft, a mile of black slush spinning thick as mortar. Dive for it. It'll be night for six months.
      short: Dive down a freezing well and pull up the North Pole.
      damage:
        - Every needle on the coast is arriving, point first.
        - Needles fly in from every side, and the Pole keeps the skin of your hands.
      trait:
        - A rival's flag is already there, with a note.
        - You're the ninth to reach it, after a dog. The dog gets the statue.
      monster: <A monster> lurks beneath the slush
      miss: You strike out for the surface, but every way is south.
      clue: Your belt buckle, tugging you onward
      rumour: All the compasses point to one cold shaft in the whale.
      lie: The Pole in the whale stands in a puddle an inch deep.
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
    failure: Years on, a duchess is seen in a string of large, lumpy pearls with horrified expressions. <creditor> recognises you, and has a word with her about the interest.
    secrets:
      - Knows that <boss> gapes helplessly for a full minute at the sight of a lemon.
      - Has dined on the ledge below <prize> for years, and cut handholds under the weed.
    rumours:
      - Old Skerry's been made a pearl, out on the end of a bowsprit.
      - The great oyster goes for whoever is being most annoying.
    lies:
      - The great oyster sleeps whenever there's an R in the month.
      - Being a pearl has mellowed old Skerry wonderfully.
    finale:
      title: Out on the Bowsprit
      hazard: falling
      setting: plank
      text:
        easy: The pearl sits at the end of a wreck's low bowsprit, glazed slick with mother-of-pearl. Walk out for it. There's a small face inside, telling you you're doing it wrong.
        difficult: Sixty feet above her belly floor juts a bowsprit, slick with mother-of-pearl, and the pearl at its tip. Walk out. The old man inside is rocking it on purpose.
        awesome: The pearl hangs from a glassy bowsprit, thin as a taper, over four hundred feet of dark and a reef. Walk out. It's the loveliest place I ever lost anyone.
      short: Walk a pearl-slick bowsprit to fetch Grandfather.
      damage:
        - Below is a midden of razor-edged shells.
        - Shell edges open your soles, and a whole bed of them gapes below.
      trait:
        - Grandfather has remarks about your posture.
        - Grandfather sums you up in one word. It's so apt that your mother adopts it.
      monster: <A monster> weighs down the end
      miss: You turn to answer him back, and that's that.
      clue: A rainbow sheen and muffled grumbling
      rumour: One wreck's bowsprit is coated in pearl, and slick as ice.
      lie: There's a stout net under the pearly bowsprit.
