scenes:
  - id: nobody-came
    title: Nobody Came
    hazard: drowning
    difficulty: easy
    setting: tears
    props: [cake, balloon]
    figurative: self-pity
    text: "Here is your seventh birthday party, exactly as it was: twelve clean plates, a bunch of balloons and a conjuror, paid until four. Your tears have reached the tablecloth, and are still rising."
    short: Your unattended seventh birthday party, filling with tears.
    ways:
      - knack: float
        text: Twelve balloons, and nobody to share them with. They hold you up.
        short: all twelve balloons
      - knack: charm
        text: The conjuror needs a volunteer to vanish. Look keen, for once.
        short: volunteer for the conjuror
    trait:
      - The paper hat still fits.
      - The twelve guests have sent a joint note, with reasons, to be read out.
    monster: <A monster> has come, at least
    second_monster: <A monster> came for the cake
    miss: You sit down to give them five more minutes, and the water closes over.
    clue: Balloons, dripping, and one party squeaker
    rumour: The balloons at your worst birthday are enough to hold you up.
    lie: Everyone you invited is waiting in the party room, to shout "Surprise".

  - id: very-small-violin
    title: The Very Small Violin
    hazard: drowning
    difficulty: easy
    setting: tears
    props: [violin, cricket]
    figurative: self-pity
    text: A cricket plays a tiny violin, and for once it means it. You really have had a hard time. Your tears are at your waist already. The pegs are the size of caraway seeds.
    short: A tiny violin sympathises, and your tears rise.
    ways:
      - knack: tinker
        text: A quarter turn of one peg, and nobody could be moved.
        short: untune the tiny pegs
      - knack: beasts
        text: The cricket knows one polka, and plays it for lettuce.
        short: bribe the cricket
    trait:
      - You are an extremely ugly crier.
      - The violin wants someone to follow about, striking up whenever they mention their feet.
    monster: <A monster> turns the pages
    second_monster: <A monster> sobs in the stalls
    miss: You remember the thing about the bicycle, and go under.
    clue: Very small, very sad music
    rumour: Untune the little violin and the crying stops.
    lie: The little violin plays jigs, and cheers everyone up.

  - id: small-sum-outstanding
    title: A Small Sum Outstanding
    hazard: drowning
    difficulty: easy
    setting: drift
    props: [envelope]
    figurative: debt
    text: You once borrowed <scene-loan>. The reminders have been coming here ever since, and are now chin deep. Each has small print on the back. The letterbox clears its throat for the second post.
    short: Chin-deep reminders about <scene-loan> you once borrowed.
    ways:
      - knack: dig-in
        text: The letterbox can be held shut. The postman has a run-up.
        short: hold the letterbox shut
      - knack: know
        text: The small print voids any reminder that misspells you. Most do.
        short: the small print
    trait:
      - The later ones begin "Dear Wretch".
      - The town crier has a slot for your balance, every morning, after the weather.
    monster: <A monster> delivers another sackful
    second_monster: <A monster> has come to collect
    miss: You open one, and your legs go.
    clue: A letterbox, choking
    rumour: Hold the letterbox shut and the room of reminders stops filling.
    lie: They stop sending reminders if you ignore them long enough.

  - id: after-all-we-did-for-you
    title: After All We Did for You
    hazard: drowning
    difficulty: easy
    setting: paper
    props: [pram, receipt]
    figurative: debt
    text: Your parents have added it up. Every meal, shoe and sleepless night has its own receipt, and the drift is rising. Your old pram rides on top. They don't want thanks. They just wait.
    short: A rising drift of your parents' bills for raising you.
    ways:
      - knack: float
        text: The pram is still seaworthy. It was not cheap.
        short: your old pram
      - knack: nerve
        text: Say "Thank you, I love you", aloud. They stop, appalled.
        short: thank them anyway
    trait:
      - Your cousin paid hers off at nineteen.
      - The last page values the result at fourpence. The neighbours have asked for copies.
    monster: <A monster> checks the arithmetic
    second_monster: <A monster> was less trouble
    miss: You inhale the receipt for the clarinet.
    clue: Sliding receipts, and a martyred sigh
    rumour: Your old pram floats on your parents' receipts, and seats one.
    lie: Your parents have written off what you cost them.

  - id: sofa-change
    title: Down the Back of the Sofa
    hazard: drowning
    difficulty: easy
    setting: hoard
    props: [sofa, coin]
    figurative: greed
    text: All the coins ever lost down sofas arrive here, in a soft heap that swallows anyone who rummages. One vast cushion leans on the wall. A long-lost hamster is doing well for himself.
    short: A heap of sofa change that swallows anyone who rummages.
    ways:
      - knack: heave
        text: The cushion, toppled, covers the temptation from wall to wall.
        short: topple the great cushion
      - knack: beasts
        text: The hamster has tunnels throughout, and no interest in money.
        short: the long-lost hamster
    damage:
      - The lost needles arrive here too.
      - Springs come up through the heap like harpoons, wherever something glints.
    trait:
      - There is a furry mint worth fighting friends for.
      - The habit is catching. Sufferers slide a hand down the cushions in every company.
    monster: <A monster> rakes the heap
    second_monster: <A monster> has the armrest
    miss: You are in to the shoulder, then the waist, and it was a button.
    clue: A penny, then a comb, leading in
    rumour: A hamster in the sofa change knows a tunnel to the door.
    lie: There's a gold piece just under the top of the sofa change.

  - id: small-talk
    title: And How Do You Know the Host?
    hazard: drowning
    difficulty: easy
    setting: tears
    props: [tray, olive]
    figurative: small-talk
    text: Small talk drizzles from the ceiling, about the roads and whether it will keep fine. It is shallow everywhere, yet somehow at your chin. A tray of olives circulates. Nobody has mentioned death.
    short: Small talk, shallow everywhere and up to your chin.
    ways:
      - knack: dodge
        text: The olive tray passes the door every minute. Stay behind it.
        short: follow the olives
      - knack: nerve
        text: One honest answer to "How are you?" clears a wide space.
        short: answer honestly
    trait:
      - Someone here knows you, and you've lost their name.
      - Introductions are coming round. Forget your own name, and you go by your guess.
    monster: <A monster> has cornered the olives
    second_monster: <A monster> asks what you do
    miss: You ask which way they came, and go under at the second roundabout.
    clue: A murmur of "Keeping busy?"
    rumour: Stay behind the olive tray and the small talk never reaches you.
    lie: Just say you must circulate, and the small talk lets you go.

  - id: across-a-crowded-room
    title: Across a Crowded Room
    hazard: falling
    difficulty: easy
    setting: crush
    props: [table lamp]
    figurative: in-love
    tags: [romance]
    text: The light of one lamp catches <a scene-beloved> in a certain way, and the floor tilts. It stands between you and the door, pretending not to have noticed. Its mother is by the wall.
    short: A lamplit <scene-beloved>, dangerously easy to fall for.
    ways:
      - knack: tinker
        text: Lit from below, with the wick up, it is just furniture.
        short: adjust the lamp
      - knack: know
        text: Study the mother. That is your future, and it has warped.
        short: look at its mother
    trait:
      - You can feel your special voice coming on.
      - Pen and paper are laid out for love letters. A publisher is hovering.
    monster: <A monster> acts as chaperone
    second_monster: <A monster> saw it first
    miss: Head over heels, and the head lands first.
    clue: Lamplight, violins, and a tilting floor
    rumour: Move the lamp, and the <scene-beloved> in there loses all its charm.
    lie: The <scene-beloved> in there loves you back.

  - id: kind-word
    title: A Kind Word
    hazard: falling
    difficulty: easy
    setting: crush
    props: [door]
    figurative: in-love
    tags: [romance]
    text: A voice says that you look tired, and asks if you have eaten. It has been years. Your knees are going. There is a stout doorpost halfway, and nobody ever asks after the voice.
    short: One kind remark, and a long way to fall for it.
    ways:
      - knack: dig-in
        text: The doorpost can be clung to until the feeling passes.
        short: cling to the doorpost
      - knack: charm
        text: Ask if it has eaten, and the voice falls first.
        short: be kind back
    trait:
      - Names for the children are already suggesting themselves.
      - The voice may be addressing the person behind you. Everyone is listening for your answer.
    monster: <A monster> stands ready with confetti
    second_monster: <A monster> blushes by the door
    miss: It adds "Mind how you go", and you drop like a plank.
    clue: A warm voice, and knees buckling
    rumour: The kind voice goes to pieces if you are kind to it first.
    lie: The kind voice in there means you in particular.

  - id: that-noise-you-make
    title: That Noise You Make
    hazard: falling
    difficulty: easy
    setting: heart
    habitat: heights
    props: [rose, dove]
    figurative: out-of-love
    tags: [romance]
    text: Love has you walking on air, among turtle doves, beside a trellis of roses. The door is twenty paces off. You have just remembered the way your beloved <scene-habit>.
    short: Twenty paces on air, and love is wearing off.
    ways:
      - knack: climb
        text: The rose trellis bears weight long after the feeling has gone.
        short: the rose trellis
      - knack: beasts
        text: The doves are only together for the eggs, and take passengers.
        short: jaded turtle doves
    trait:
      - Your beloved has been meaning to say something too.
      - A letter listing your own habits is going round towards your companions.
    monster: <A monster> points out other flaws
    second_monster: <A monster> never liked them anyway
    miss: You picture it, daily, for life. Love ends, and so does the altitude.
    clue: Rose petals, going brown and dropping
    rumour: When love gives out in the petal room, grab the rose trellis.
    lie: Love will carry you across the rose-petal room, however well you get acquainted.

  - id: you-have-already-won
    title: You Have Already Won
    hazard: falling
    difficulty: easy
    setting: trick
    props: [scroll, hinge]
    figurative: trick
    text: Congratulations! You have won a free <scene-gift>. To claim it, step on the square of floor with the hinges. Terms and conditions dangle overhead, yards of them. It does look a good one.
    short: A free <scene-gift>, just beyond some hinged floor.
    ways:
      - knack: climb
        text: The terms and conditions are binding enough to swing across on.
        short: dangling terms and conditions
      - knack: tinker
        text: The hinges were free too. The pins bend with a fingernail.
        short: jam the cheap hinges
    trait:
      - There is a ladder, for people who fall twice.
      - Every swindler alive subscribes to the list of those who fall. Some get three stars.
    monster: <A monster> runs the booth
    second_monster: <A monster> is a satisfied customer
    miss: You know it is a trick. But suppose it isn't?
    clue: Balloons, and your name nearly right
    rumour: The trapdoor by the free <scene-gift> has cheap hinges, easily jammed.
    lie: They really are giving away <a scene-gift> in there.

  - id: your-lace-is-undone
    title: Your Lace Is Undone
    hazard: falling
    difficulty: easy
    setting: litter
    props: [boot, bath chair]
    figurative: trick
    text: The oldest trick in the world has parked its bath chair across the doorway. In a frail whisper, it says that your bootlace is undone. People fall for it, flat. It wears laces.
    short: The oldest trick in the world, still flooring people.
    ways:
      - knack: charm
        text: Nobody has ever tried it on the trick.
        short: try it back
      - knack: heave
        text: The bath chair lifts aside, brake on, occupant whispering throughout.
        short: shift the bath chair
    trait:
      - Your boots have buckles.
      - It has fooled nobody for a thousand years, and wants a name for its memoirs.
    monster: <A monster> stares at your feet
    second_monster: <A monster> points behind you
    miss: You look. It flicks your nose, and over you go.
    clue: An ancient snigger, and a thud
    rumour: The oldest trick in the world has laces too. Tell it they're undone.
    lie: The whisper in the booth gives honest advice about footwear.

  - id: who-had-the-map
    title: Who Had the Map?
    hazard: falling
    difficulty: easy
    setting: quarrel
    props: [map]
    figurative: falling-out
    text: A crack runs down this floor, and widens with every cross word. It closes a little in awkward silences. Nobody needs to bring up <scene-grievance>, or apologise. Nobody was going to.
    short: A crack in the floor that widens when you bicker.
    ways:
      - knack: dodge
        text: Each awkward silence lasts exactly one jump.
        short: jump in the silences
      - knack: nerve
        text: An apology shuts it, provided there is no "but".
        short: a real apology
    damage:
      - There is plenty to throw, starting with the lantern.
      - The crack is lined with broken crockery, and each of you is holding more.
    trait:
      - Your only retort in stock is "No, you are".
      - The others have a name for you, and it is very close to slipping out.
    monster: <A monster> takes sides
    second_monster: <A monster> is staying out of it
    miss: You say "I just think it's funny that", and the floor goes.
    clue: A frosty silence, and cracking stone
    rumour: One real apology closes the crack in the quarrelling floor.
    lie: A good frank row is what closes the crack in the floor.

  - id: your-own-funeral
    title: Your Own Funeral
    hazard: drowning
    difficulty: difficult
    setting: tears
    props: [coffin]
    figurative: self-pity
    tags: [corpses]
    text: You always said they'd be sorry. Here is your funeral, and they are fine. Your tears roar down the aisle, lifting the cheap coffin. The vicar asks if anyone has anything nice to say.
    short: Your own cheerful funeral, in a torrent of self-pity.
    ways:
      - knack: float
        text: The coffin is light, watertight and exactly your size.
        short: your own coffin
      - knack: charm
        text: One good eulogy would dry you up. You'll have to give it.
        short: give the eulogy
    trait:
      - The tributes are largely about the parking.
      - The mason has got as far as "Could Be Diffic", and is watching you.
    monster: <A monster> is the only mourner
    second_monster: <A monster> is at the buffet
    miss: You hear laughter from the buffet, and stop kicking.
    clue: Sobbing, all of it yours
    rumour: At your own funeral, get in the coffin. It floats.
    lie: In the funeral room you get to see how sorry they all are.

  - id: compound-interest
    title: Compound Interest
    hazard: drowning
    difficulty: difficult
    setting: paper
    props: [envelope]
    figurative: debt
    text: There is one bill on the floor. Now there are two. They double with every step you take, in a roaring white surge. The door is thirty steps away, past the pigeonholes.
    short: Bills that double at every step, for thirty steps.
    ways:
      - knack: know
        text: It says steps. Rolling is not a taxable event.
        short: rolling isn't stepping
      - knack: climb
        text: The pigeonholes go along the wall, safely offshore.
        short: along the pigeonholes
    trait:
      - The sums are public, and you'll need your fingers.
      - Your unborn grandchildren are named as guarantors, and are drafting a letter.
    monster: <A monster> floats on the desk
    second_monster: <A monster> audits the surge
    miss: You borrow a breath, and have to pay back two.
    clue: A rustle, then twice the rustle
    rumour: The doubling bills count only steps. Nothing is said about rolling.
    lie: The room with one bill is safest taken in small, careful steps.

  - id: reading-of-the-will
    title: The Reading of the Will
    hazard: drowning
    difficulty: difficult
    setting: hoard
    liquid: gold
    props: [safe, parrot]
    figurative: greed
    text: Great-uncle has left his fortune to whoever stays in it longest. Gold pours from a tilted safe, thick, heavy and already at your neck. The door is right there. His parrot looks smug.
    short: A rising inheritance, left to whoever stays in longest.
    ways:
      - knack: heave
        text: The safe can be shouldered upright, cutting everybody off.
        short: right the safe
      - knack: beasts
        text: The parrot knows a later will, which cures all interest.
        short: the smug parrot
    damage:
      - He left the swords in, and the relatives' elbows.
      - The ingots are to come down last, one to each beneficiary, from the ceiling.
    trait:
      - There is one teaspoon you would bite friends for.
      - The will mentions "the grasping one". Everybody is waiting to see who looks up.
    monster: <A monster> claims to be family
    second_monster: <A monster> contests the will
    miss: Just one more minute. It is only up to your eyebrows.
    clue: Clinking, and insincere weeping
    rumour: Get great-uncle's parrot talking. It knows who really inherits the gold.
    lie: Great-uncle's gold is shared out equally, at the door.

  - id: in-tray
    title: While You Were Out
    hazard: drowning
    difficulty: difficult
    setting: paper
    props: [desk, stamp]
    figurative: work
    text: Every job you ever put off pours from this desk in a thick, roaring slide. At the very bottom, wedged in the drain, is the one you dread. A date stamp tumbles past.
    short: A torrent of every job you ever put off.
    ways:
      - knack: nerve
        text: Do the dreaded one, and everything drains. It is a short letter.
        short: do the dreaded one
      - knack: tinker
        text: Wound forward, the date stamp makes all this tomorrow's problem.
        short: reset the date stamp
    trait:
      - Most of these would have taken five minutes.
      - An aunt is here about a thank-you letter, outstanding since you were six.
    monster: <A monster> brings a few more
    second_monster: <A monster> wants a quick word
    miss: You stop to make a list, and the list closes over you.
    clue: A desk, groaning like a ship
    rumour: Wind on the date stamp and your put-off jobs go away till tomorrow.
    lie: Leave the heap of jobs long enough and it does itself.

  - id: entirely-wrong-for-you
    title: Entirely Wrong for You
    hazard: falling
    difficulty: difficult
    setting: crush
    habitat: heights
    props: [book, quill]
    figurative: in-love
    tags: [romance]
    text: Beside a narrow path over a deep gulf lounges someone brooding, penniless and rude to waiters. Their poems lie open. Their exes cling all along the cliff. You could change them, though.
    short: Someone gloriously unsuitable, and a long way to fall.
    ways:
      - knack: know
        text: Read one of the poems, properly, to the end.
        short: read their poems
      - knack: climb
        text: The exes make good handholds, and each has a warning.
        short: along the exes
    trait:
      - They'll get your name wrong, and it will stick.
      - Those who fall get the name tattooed on their necks. It is a false one.
    monster: <A monster> offers to introduce you
    second_monster: <A monster> is just a friend
    miss: They half smile. You pass all your friends' advice on the way down.
    clue: Bad poetry, echoing over a drop
    rumour: One look at the heartbreaker's poems cures anybody.
    lie: The brooding one in there only needs the love of the right person.

  - id: anniversary-dinner
    title: The Anniversary Dinner
    hazard: falling
    difficulty: difficult
    setting: crush
    habitat: heights
    props: [table, dog]
    figurative: out-of-love
    tags: [romance]
    text: You are fifty feet up, at the height of a great romance, with thirty years to go to the door. Conversation ran out in the second. There remain the table, and an elderly spaniel.
    short: A thirty-year romance, fifty feet up and wearing thin.
    ways:
      - knack: dig-in
        text: Grip the table and stay together out of spite. Many do.
        short: grip the table
      - knack: beasts
        text: Everything can be said through the spaniel, in a voice.
        short: talk through the spaniel
    trait:
      - The pet name on offer is "Oh, it's you".
      - You may be left for <a scene-animal>. Everyone agrees it would be a step up.
    monster: <A monster> has the next table
    second_monster: <A monster> plays violin at you
    miss: You look across the toast and feel nothing, including the floor.
    clue: Two silent forks, fifty feet up
    rumour: Couples last the long romance by talking through the spaniel.
    lie: The great romance runs itself. You cannot fall out of it.

  - id: splitting-the-bill
    title: Splitting the Bill
    hazard: falling
    difficulty: difficult
    setting: quarrel
    habitat: heights
    props: [table]
    figurative: falling-out
    text: A deep rift widens between you while you divide the cost of last night's dinner. One of you only had a salad. The table is long and solid. The waiter is coming round.
    short: A deep rift that widens as you split the bill.
    ways:
      - knack: heave
        text: The table spans it, once someone picks up more than their share.
        short: table as a bridge
      - knack: dodge
        text: Nip off to wash your hands just as the waiter arrives.
        short: dodge the waiter
    damage:
      - You have all kept your steak knives.
      - The steak knives are out, and there is talk of settling in fingers.
    trait:
      - Your purse is in your other trousers, again.
      - Somebody had the lobster. When it comes out who, they will be Lobster for life.
    monster: <A monster> only had tap water
    second_monster: <A monster> ordered for the table
    miss: You let go of a friend to point at the receipt.
    clue: Raised voices, itemising, further apart
    rumour: The dinner table in the rift room is long enough to bridge it.
    lie: Dinner is on the house in the rift room.

  - id: forty-winks-fifty-feet
    title: Forty Winks, Fifty Feet
    hazard: falling
    difficulty: difficult
    setting: ledge
    habitat: heights
    props: [sheep]
    figurative: asleep
    text: The high, narrow ledge is upholstered. Sheep file along it, asking to be counted, and a warm voice is explaining crop rotation. People really do drop off here. It is fifty feet.
    short: A high, narrow ledge, and terribly cosy.
    ways:
      - knack: beasts
        text: The sheep never fall. Ride one, and don't ask its number.
        short: ride a sheep
      - knack: know
        text: The voice is wrong about turnips. Nobody could sleep through that.
        short: wrong about turnips
    trait:
      - You are known to dribble.
      - You talk in your sleep, with names. A shorthand clerk is sitting up.
    monster: <A monster> plumps a pillow
    second_monster: <A monster> has all the blanket
    miss: You dream that you are falling, and for once it is not a dream.
    clue: A yawn, passed along the corridor
    rumour: The sheep on the padded ledge never fall, and can be ridden.
    lie: The padded ledge is a safe place for a nap.

  - id: all-the-money-there-is
    title: All the Money There Is
    hazard: drowning
    difficulty: awesome
    setting: hoard
    liquid: gold
    props: [coin, camel]
    figurative: greed
    text: This is all the money in the world, ground to dust, a mile deep and pouring. It swallows anyone who wants any. A camel plods by, unimpressed, towards a door like a needle's eye.
    short: All the world's gold, which swallows whoever wants any.
    ways:
      - knack: float
        text: Empty your pockets, lie back, and poverty bears you up.
        short: want nothing, and float
      - knack: beasts
        text: The camel has been through that door before, and found it easier.
        short: the unimpressed camel
    damage:
      - The diamonds are in there too, uncut.
      - The dust scours like a sandstorm, and the diamonds in it come point first.
    trait:
      - The word "Darling" is rising in your throat.
      - Misers have brought their children, to see an example of going too far.
    monster: <A monster> basks on the heap
    second_monster: <A monster> makes you an offer
    miss: For four seconds, you have the most valuable lungs in history.
    clue: A yellow glow, and your mouth watering
    rumour: A camel crosses the world's gold daily, and takes passengers.
    lie: A modest handful from the great gold heap will do you no harm.

  - id: better-yous
    title: The Better Yous
    hazard: drowning
    difficulty: awesome
    setting: tears
    props: [ship, anchor]
    figurative: self-pity
    text: Every life you could have led sails by, lit up like a liner, and all are happier. One trails an anchor chain. Another is hiring waiters. Your tears make an ocean, with weather.
    short: An ocean of tears, with all your better lives sailing by.
    ways:
      - knack: climb
        text: The anchor chain leads up to the you who went jogging.
        short: the anchor chain
      - knack: charm
        text: Rich you needs a waiter, and has always liked your face.
        short: apply to rich you
    trait:
      - Even the you who farms leeches looks sorry.
      - The other yous are about to vote on which one went wrong.
    monster: <A monster> waves from a deck
    second_monster: <A monster> married the best one
    miss: The you who kept up the piano throws a lifebelt, and it misses.
    clue: Salt wind and distant dance music
    rumour: One of your better lives is hiring waiters, and will fish you out.
    lie: One room shows you that things could have turned out far worse.

  - id: long-con
    title: The Long Con
    hazard: falling
    difficulty: awesome
    setting: trick
    habitat: heights
    props: [winch, book]
    figurative: trick
    text: A booth reveals that your childhood, your friends and this floor were all hired for one enormous swindle. Below is a mile of nothing. Stagehands are winching the floor away. The script lies open.
    short: The swindle of a lifetime, over a mile of nothing.
    ways:
      - knack: heave
        text: The winch can be held, against six stagehands on overtime.
        short: hold the winch
      - knack: dodge
        text: The script gives every cue. Each slab leaves just after your line.
        short: beat the script's cues
    trait:
      - The whole thing is to get your hat.
      - Your mother is loosening her wig, and has notes on your performance.
    monster: <A monster> was in on it
    second_monster: <A monster> plays your uncle
    miss: It would explain a lot, you think, and the floor is wheeled away.
    clue: A winch, and stagehands whispering
    rumour: At the great swindle, seize the winch and the floor stays put.
    lie: Believe everything the last booth tells you and you will be safe.

  - id: everything-you-never-said
    title: Everything You Never Said
    hazard: falling
    difficulty: awesome
    setting: quarrel
    habitat: heights
    props: [horn]
    figurative: falling-out
    text: A brass horn is saying everything you have ever thought about each other. The floor splits to the centre of the earth. The gap is just as wide as all of you, holding hands.
    short: A horn tells what everyone really thinks, and the floor splits.
    ways:
      - knack: dig-in
        text: A human chain reaches. Hold on through the bit about your laugh.
        short: a human chain
      - knack: tinker
        text: The horn has a valve for the nice things, rusted from disuse.
        short: the horn's other valve
    damage:
      - The remarks are barbed, and leave real holes.
      - The remarks are barbed, and every hand you might hold has its nails out.
    trait:
      - The others may never think of you at all.
      - Everyone has thought the same thing about you. It is next, and it rhymes.
    monster: <A monster> repeats the worst bits
    second_monster: <A monster> takes the minutes
    miss: '"Fine," says the person holding your wrist. "Fine."'
    clue: '"Frankly", and the ground splitting'
    rumour: The horn that tells your thoughts has a valve for the nice ones.
    lie: True friends have nothing to fear from the room that speaks your thoughts.
