scenes:
  - id: nobody-came
    title: Nobody Came
    hazard: drowning
    difficulty: easy
    setting: tears
    figurative: self-pity
    text: Here is your seventh birthday party, exactly as it was, with twelve clean plates. A small cloud gathers over you. Wade past the cake before the tears reach your chin.
    short: Wade through self-pity at your unattended seventh birthday party.
    trait:
      - You are still wearing the paper hat.
      - The twelve guests send a joint note, saying they remember and stand by it.
    monster: <A monster> has come, at least
    miss: You sit down to give them five more minutes, and the water closes over.
    clue: One party squeaker, fading
    rumour: Your worst birthday is laid out in there, and the tears get deep.
    lie: Everyone you invited is waiting in the party room, to shout "Surprise".

  - id: very-small-violin
    title: The Very Small Violin
    hazard: drowning
    difficulty: easy
    setting: tears
    figurative: self-pity
    text: A tiny violin plays, and for once it means it. You really have had a hard time. Your tears are at your waist already, and the door is so far.
    short: Wade through your own tears while a tiny violin sympathises.
    trait:
      - You are an extremely ugly crier.
      - The violin follows you out, and strikes up whenever you mention your feet.
    monster: <A monster> turns the pages
    miss: You remember the thing about the bicycle, and go under.
    clue: Very small, very sad music
    rumour: The little violin makes you cry until you have to swim.
    lie: The little violin plays jigs, and cheers everyone up.

  - id: small-sum-outstanding
    title: A Small Sum Outstanding
    hazard: drowning
    difficulty: easy
    setting: paper
    figurative: debt
    text: You once borrowed <scene-loan>. The reminders have been coming to this address ever since, and are now chest deep. Wade to the door. Here comes the second post.
    short: Wade through the reminders for <scene-loan> you once borrowed.
    trait:
      - The later ones begin "Dear Wretch".
      - The town crier will read out your balance every morning, after the weather.
    monster: <A monster> delivers another sackful
    miss: You open one, and your legs go.
    clue: A letterbox, choking
    rumour: There is a room chest deep in reminders about <scene-loan>.
    lie: They stop sending reminders if you ignore them long enough.

  - id: after-all-we-did-for-you
    title: After All We Did for You
    hazard: drowning
    difficulty: easy
    setting: paper
    figurative: debt
    text: Your parents have added it up. Every meal, shoe and sleepless night has its own receipt, and the drift is rising. Swim for the door. They don't want thanks.
    short: Swim through your parents' bill for raising you.
    trait:
      - Your cousin paid hers off at nineteen.
      - The last page values the result at fourpence. Copies have gone to the neighbours.
    monster: <A monster> checks the arithmetic
    miss: You inhale the receipt for the clarinet.
    clue: A familiar, martyred sigh
    rumour: Your parents kept every receipt, and they are all in one room.
    lie: Your parents have written off what you cost them.

  - id: sofa-change
    title: Down the Back of the Sofa
    hazard: drowning
    difficulty: easy
    setting: hoard
    figurative: greed
    text: All the coins ever lost down sofas arrive here, in a soft, slow heap. The door is ten paces off. Wade over without greed. Feel about, and you will sink.
    short: Cross a heap of sofa change without rummaging in it.
    damage:
      - The lost needles arrive here too.
      - Springs come through the heap like harpoons, and find even the hands in pockets.
    trait:
      - You fight a friend for a furry mint.
      - You can never again sit in company without sliding one hand down the cushions.
    monster: <A monster> rakes the heap
    miss: You are in to the shoulder, then the waist, and it was a button.
    clue: A penny, then a comb, leading in
    rumour: The heap of sofa change swallows anyone who starts rummaging.
    lie: There's a gold piece just under the top of the sofa change.

  - id: small-talk
    title: And How Do You Know the Host?
    hazard: drowning
    difficulty: easy
    setting: tears
    figurative: small-talk
    text: Small talk drizzles from the ceiling, about the roads and whether it will keep fine. It is shallow everywhere, yet somehow at your chin. Wade out without asking anything back.
    short: Wade through rising small talk. Do not ask anything back.
    trait:
      - You answer "You too" to a question.
      - You forget your own name mid-introduction, and must go by your guess.
    monster: <A monster> has cornered the olives
    miss: You ask which way they came, and go under at the second roundabout.
    clue: A murmur of "Keeping busy?"
    rumour: People drown in small talk down there, too well mannered to leave.
    lie: Just say you must circulate, and the small talk lets you go.

  - id: across-a-crowded-room
    title: Across a Crowded Room
    hazard: falling
    difficulty: easy
    setting: heart
    figurative: in-love
    tags: [romance]
    text: The light catches <a scene-beloved> in a certain way, and the floor tilts. You must walk past without falling for it. It is pretending not to have noticed you.
    short: Walk past <a scene-beloved> without falling in love.
    trait:
      - You try your special voice on it.
      - Your love letters to the <scene-beloved> are found, and set to music.
    monster: <A monster> acts as chaperone
    miss: Head over heels, and the head lands first.
    clue: Violins, from no clear source
    rumour: People keep falling in love with the <scene-beloved> in there.
    lie: The <scene-beloved> in there loves you back.

  - id: kind-word
    title: A Kind Word
    hazard: falling
    difficulty: easy
    setting: heart
    figurative: in-love
    tags: [romance]
    text: A voice says that you look tired, and asks if you have eaten. It has been years. Your knees go. Reach the door without falling hopelessly in love.
    short: Cross the room without falling for one kind remark.
    trait:
      - You have already named the children.
      - The voice was addressing the person behind you. Everyone saw you answer "I do".
    monster: <A monster> stands ready with confetti
    miss: It adds "Mind how you go", and you drop like a plank.
    clue: Warmth, and a chair pulled out
    rumour: A voice in there says something nice, and hardened killers keel over.
    lie: The kind voice in there means you in particular.

  - id: that-noise-you-make
    title: That Noise You Make
    hazard: falling
    difficulty: easy
    setting: heart
    figurative: out-of-love
    tags: [romance]
    text: Love has you walking on air, a yard above the floor. Keep it up for twenty paces. You have just remembered the way your beloved <scene-habit>.
    short: Stay in love, and airborne, for twenty more paces.
    trait:
      - Your beloved went off you months ago.
      - A letter lists your own habits. Now your companions cannot stop noticing them.
    monster: <A monster> points out other flaws
    miss: You picture it, daily, for life. Love ends, and so does the altitude.
    clue: Rose petals, going brown
    rumour: In one room love holds you up, until you notice the little habits.
    lie: Love will carry you across the rose-petal room, however well you get acquainted.

  - id: you-have-already-won
    title: You Have Already Won
    hazard: falling
    difficulty: easy
    setting: trick
    figurative: trick
    text: Congratulations! You have won a free <scene-gift>. To claim it, step on the square of floor with the hinges. Don't fall for it. It does look a good one.
    short: Walk past a free <scene-gift> without falling for it.
    trait:
      - You fall for it, climb out, and try again.
      - Your address is sold to every swindler alive, with three stars beside it.
    monster: <A monster> runs the booth
    miss: You know it is a trick. But suppose it isn't?
    clue: Balloons, and your name nearly right
    rumour: The free <scene-gift> is on the far side of a hinged floor.
    lie: They really are giving away <a scene-gift> in there.

  - id: your-lace-is-undone
    title: Your Lace Is Undone
    hazard: falling
    difficulty: easy
    setting: trick
    figurative: trick
    text: The oldest trick in the world has retired to this booth. In a frail whisper, it says that your bootlace is undone. Walk on by, or fall for it, flat.
    short: Don't fall for the oldest trick in the world.
    trait:
      - Your boots have buckles.
      - You are its first in a thousand years. It thanks you in its memoirs.
    monster: <A monster> stares at your feet
    miss: You look. It flicks your nose, and over you go.
    clue: A dry, ancient snigger
    rumour: The oldest trick in the world still works, so do not look down.
    lie: The whisper in the booth gives honest advice about footwear.

  - id: who-had-the-map
    title: Who Had the Map?
    hazard: falling
    difficulty: easy
    setting: quarrel
    figurative: falling-out
    text: A crack runs down this floor, and widens with every cross word. Step over together, without falling out. Nobody needs to bring up <scene-grievance>. Nobody was going to.
    short: Step over a crack that widens when you bicker.
    damage:
      - Things get thrown, starting with the lantern.
      - Even those who make up are hugged with intent, and hear a rib go.
    trait:
      - Your best retort is "No, you are".
      - You learn what the others call you. Now they can use it openly.
    monster: <A monster> takes sides
    miss: You say "I just think it's funny that", and the floor goes.
    clue: A silence with an edge on it
    rumour: One floor has a crack that widens whenever friends argue.
    lie: A good frank row is what closes the crack in the floor.

  - id: your-own-funeral
    title: Your Own Funeral
    hazard: drowning
    difficulty: difficult
    setting: tears
    figurative: self-pity
    text: You always said they'd be sorry. Here is your funeral, in driving rain, and they are fine. Swim the length of it, against a torrent of your own tears.
    short: Swim through raging self-pity at your own cheerful funeral.
    trait:
      - The eulogy is largely about the parking.
      - The headstone reads "Could Be Difficult". Your companions adopt it as your title.
    monster: <A monster> is the only mourner
    miss: You hear laughter from the buffet, and stop kicking.
    clue: Sobbing, all of it yours
    rumour: You can see your own funeral in there. The turnout drowns people.
    lie: In the funeral room you get to see how sorry they all are.

  - id: compound-interest
    title: Compound Interest
    hazard: drowning
    difficulty: difficult
    setting: paper
    figurative: debt
    text: There is one bill on the floor. Now there are two. They double with every step you take, in a roaring white surge, and the door is thirty steps away.
    short: Cross a room where the bills double at every step.
    trait:
      - You are counting on your fingers, wrongly.
      - Your unborn grandchildren are named as debtors, and write to say what they think.
    monster: <A monster> floats on the desk
    miss: You borrow a breath, and have to pay back two.
    clue: A rustle, then twice the rustle
    rumour: In one room the bills double with each step you take.
    lie: The room with one bill is safest taken in small, careful steps.

  - id: reading-of-the-will
    title: The Reading of the Will
    hazard: drowning
    difficulty: difficult
    setting: hoard
    figurative: greed
    text: Great-uncle has left his fortune to whoever stays in it longest. Gold pours in, thick, heavy and already at your neck. The door is right there. So are the others.
    short: Leave a rising inheritance before the others do.
    damage:
      - He left the swords in, and the relatives' elbows.
      - The ingots come down last, one to each beneficiary, from the ceiling.
    trait:
      - You bite a friend over a teaspoon.
      - The will names you "the grasping one", and everyone knows at once who is meant.
    monster: <A monster> claims to be family
    miss: Just one more minute. It is only up to your eyebrows.
    clue: Clinking, and insincere weeping
    rumour: Great-uncle's gold goes to whoever stays in it longest. They are all still there.
    lie: Great-uncle's gold is shared out equally, at the door.

  - id: in-tray
    title: While You Were Out
    hazard: drowning
    difficulty: difficult
    setting: paper
    figurative: work
    text: Every job you ever put off has been forwarded here, and pours off the desk in a thick, roaring slide. You are drowning in work. Swim for the door.
    short: Swim through a torrent of every job you ever put off.
    trait:
      - Most of it would have taken five minutes.
      - A thank-you letter from when you were six surfaces, blank. That aunt tells everyone.
    monster: <A monster> brings a few more
    miss: You stop to make a list, and the list closes over you.
    clue: A desk, groaning like a ship
    rumour: Everything you put off is waiting in one room, over head height.
    lie: Leave the heap of jobs long enough and it does itself.

  - id: entirely-wrong-for-you
    title: Entirely Wrong for You
    hazard: falling
    difficulty: difficult
    setting: heart
    figurative: in-love
    tags: [romance]
    text: Across a deep gulf lounges the image of someone brooding, penniless and rude to waiters. Take the narrow path without falling for them. You could change them, though.
    short: Pass someone gloriously unsuitable without falling a long way.
    trait:
      - They get your name wrong, and you adopt it.
      - You have their name tattooed on your neck. It was a false one.
    monster: <A monster> offers to introduce you
    miss: They half smile. You pass all your friends' advice on the way down.
    clue: A lute, played badly but intensely
    rumour: There is a heartbreaker in there, and a long drop for those who look.
    lie: The brooding one in there only needs the love of the right person.

  - id: anniversary-dinner
    title: The Anniversary Dinner
    hazard: falling
    difficulty: difficult
    setting: heart
    figurative: out-of-love
    tags: [romance]
    text: You are fifty feet up, at the height of a great romance, and must get through thirty years of it to reach the door. Conversation ran out in the second.
    short: Stay in love for thirty years, fifty feet up.
    trait:
      - Your pet name is now "Oh, it's you".
      - You are left for <a scene-animal>, and everyone agrees it is a step up.
    monster: <A monster> has the next table
    miss: You look across the toast and feel nothing, including the floor.
    clue: Two forks, scraping in silence
    rumour: The long romance in there is fifty feet high and wears very thin.
    lie: The great romance runs itself. You cannot fall out of it.

  - id: splitting-the-bill
    title: Splitting the Bill
    hazard: falling
    difficulty: difficult
    setting: quarrel
    figurative: falling-out
    text: You must cross a deep, widening rift hand in hand, while dividing the cost of last night's dinner. One of you only had a salad. One of you had lobster.
    short: Cross a deep rift together while splitting the bill.
    damage:
      - You have all kept your steak knives.
      - Every grip becomes a crushing one, and the settlement includes fingers.
    trait:
      - You are found to have brought no purse, again.
      - You are exposed as the lobster. You will be Lobster until you die.
    monster: <A monster> only had tap water
    miss: You let go of a friend to point at the receipt.
    clue: Raised voices, itemising
    rumour: Friends go into the rift room hand in hand, and argue about dinner.
    lie: Dinner is on the house in the rift room.

  - id: forty-winks-fifty-feet
    title: Forty Winks, Fifty Feet
    hazard: falling
    difficulty: difficult
    setting: ledge
    figurative: asleep
    text: The high, narrow ledge is upholstered. Rain patters somewhere, and a warm voice is explaining crop rotation. Get to the end without falling asleep, or you will really drop off.
    short: Cross a high, cosy ledge without falling asleep.
    trait:
      - You dribble, and call someone Mummy.
      - You talk in your sleep, in full sentences, with names. It is all written down.
    monster: <A monster> plumps a pillow
    miss: You dream that you are falling, and for once it is not a dream.
    clue: A yawn, passed along the corridor
    rumour: The padded ledge sends people to sleep, fifty feet up.
    lie: The padded ledge is a safe place for a nap.

  - id: all-the-money-there-is
    title: All the Money There Is
    hazard: drowning
    difficulty: awesome
    setting: hoard
    figurative: greed
    text: This is all the money in the world, ground to gold dust, a mile deep and pouring. You would float if you wanted none of it. Not any. Cross.
    short: Cross all the world's gold by wanting none of it.
    damage:
      - The diamonds are in there too, uncut.
      - Gold dust scours you raw, and the door shakes everyone hard to get it back.
    trait:
      - You are heard calling the gold "Darling".
      - Misers will tell their children about you, as an example of going too far.
    monster: <A monster> basks on the heap
    miss: For four seconds, you have the most valuable lungs in history.
    clue: A yellow glow, and your mouth watering
    rumour: All the world's gold is in there, and wanting any of it sinks you.
    lie: A modest handful from the great gold heap will do you no harm.

  - id: better-yous
    title: The Better Yous
    hazard: drowning
    difficulty: awesome
    setting: tears
    figurative: self-pity
    text: Every life you could have led sails by, lit up like a liner, and all of them are happier. Your tears make an ocean, with weather. Swim it.
    short: Swim an ocean of tears, past all your better lives.
    trait:
      - Even the you who became a leech farmer winces.
      - The other yous hold a vote, and you are officially the one that went wrong.
    monster: <A monster> waves from a deck
    miss: The you who kept up the piano throws a lifebelt, and it misses.
    clue: Salt wind and distant dance music
    rumour: You see your better lives in there, and weep an entire sea.
    lie: One room shows you that things could have turned out far worse.

  - id: long-con
    title: The Long Con
    hazard: falling
    difficulty: awesome
    setting: trick
    figurative: trick
    text: A booth reveals that your childhood, your friends and this floor were all hired for one enormous swindle. Below is a mile of nothing. Cross without believing a word.
    short: Cross without falling for the swindle of a lifetime.
    trait:
      - The whole thing was to get your hat.
      - Your mother takes a bow, removes her wig, and says you were the easiest yet.
    monster: <A monster> was in on it
    miss: It would explain a lot, you think, and the floor is wheeled away.
    clue: Stagehands whispering your name
    rumour: One booth tells a lie so big that the floor goes with it.
    lie: Believe everything the last booth tells you and you will be safe.

  - id: everything-you-never-said
    title: Everything You Never Said
    hazard: falling
    difficulty: awesome
    setting: quarrel
    figurative: falling-out
    text: Here, everything you have ever thought about each other is said aloud, at once. The floor splits to the centre of the earth. Only a human chain will reach across.
    short: Form a human chain while hearing what everyone really thinks.
    damage:
      - The remarks are barbed, and leave real holes.
      - Those who do hold on use their nails, and those who are held bite.
    trait:
      - The others have hardly thought of you at all.
      - They all thought the same thing about you, in the same words. It rhymes.
    monster: <A monster> repeats the worst bits
    miss: '"Fine," says the person holding your wrist. "Fine."'
    clue: Your friend's voice, saying "Frankly"
    rumour: One room tells friends what they think of each other, then splits in two.
    lie: True friends have nothing to fear from the room that speaks your thoughts.
