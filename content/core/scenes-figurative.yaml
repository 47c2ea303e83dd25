scenes:
  - id: nobody-came
    title: Nobody Came
    hazard: drowning
    difficulty: easy
    setting: tears
    props: [cake, balloon]
    figurative: self-pity
    text: "This room is filling with your own tears, and the door is past the party table. It is your seventh birthday, exactly as it was: twelve balloons, twelve clean plates, and a conjuror, paid until four."
    short: Your unattended seventh birthday party, filling with tears.
    ways:
      - knack: float
        text: Twelve balloons, and nobody to share them with. They hold you up.
        short: all twelve balloons
      - knack: charm
        text: The conjuror needs a volunteer to vanish. Look keen, for once.
        short: volunteer for the conjuror
        find: a conjuror's endless handkerchief
    insults:
      - You keep checking the door, in case they come.
      - Your lip wobbles under a small paper hat.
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
    text: A cricket by the far door plays a tiny violin, just for you, and the room is filling with your tears. You really have had a hard time. The tuning pegs are the size of seeds. The cricket looks hungry.
    short: A tiny violin sympathises, and your tears rise.
    ways:
      - knack: tinker
        text: A quarter turn of one peg, and nobody could be moved.
        short: untune the tiny pegs
        find: a very small violin
      - knack: beasts
        text: The cricket knows one polka, and plays it for lettuce.
        short: bribe the cricket
    insults:
      - You are an extremely ugly crier. Demonstrate.
      - You bring every subject round to your feet.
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
    text: Letters lie chin deep from here to the door, and its letterbox is clearing its throat for the second post. Each has small print on the back. They are all reminders. You once borrowed <scene-loan>.
    short: Chin-deep reminders about <scene-loan> you once borrowed.
    ways:
      - knack: dig-in
        text: The letterbox can be held shut. The postman has a run-up.
        short: hold the letterbox shut
      - knack: know
        text: The small print voids any reminder that misspells you. Most do.
        short: the small print
        find: a terrifying red envelope
    insults:
      - You address everybody as "Dear Sir or Wretch".
      - You hide from anything like a knock.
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
    text: A drift of receipts is rising over your head, with your old pram riding on top. Your parents stand by the door. They have added up every meal, shoe and sleepless night. They don't want thanks.
    short: A rising drift of your parents' bills for raising you.
    ways:
      - knack: float
        text: The pram is still seaworthy. It was not cheap.
        short: your old pram
        find: the clarinet you never practised
      - knack: nerve
        text: Say "Thank you, I love you", aloud. They stop, appalled.
        short: thank them anyway
    insults:
      - You compare yourself with your cousin, who did well.
      - You are fourteen again. Nobody asked to be born.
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
    text: A deep, soft heap of coins lies between you and the door, and swallows anyone who rummages. Everything lost down a sofa arrives here. One vast cushion leans on the wall. A long-lost hamster is doing well for himself.
    short: A heap of sofa change that swallows anyone who rummages.
    ways:
      - knack: heave
        text: The cushion, toppled, covers the temptation from wall to wall.
        short: topple the great cushion
      - knack: beasts
        text: The hamster has tunnels throughout, and no interest in money.
        short: the long-lost hamster
        find: a key to something, furry
    damage:
      - The lost needles arrive here too.
      - Springs come up through the heap like harpoons, wherever something glints.
    insults:
      - You slide a hand down behind everything.
      - You keep things in your cheeks.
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
    text: You must cross a party to reach the door, and the small talk is up to your chin and rising. It is about the roads, and whether it will keep fine. A tray of olives circulates. Nobody has asked how you really are.
    short: Small talk, shallow everywhere and up to your chin.
    ways:
      - knack: dodge
        text: The olive tray passes the door every minute. Stay behind it.
        short: follow the olives
        find: a jar of slippery olives
      - knack: nerve
        text: One honest answer to "How are you?" clears a wide space.
        short: answer honestly
    insults:
      - You ask everyone which way they came.
      - You have forgotten your friends' names. Bluff.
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
    text: <A scene-beloved> stands between you and the door. One lamp catches it in a certain way, and you are about to fall for it, hard, on a stone floor. It pretends not to have noticed. Its mother is by the wall.
    short: A lamplit <scene-beloved>, dangerously easy to fall for.
    ways:
      - knack: tinker
        text: Lit from below, with the wick up, it is just furniture.
        short: adjust the lamp
        find: a very flattering lamp
      - knack: know
        text: Study the mother. That is your future, and it has warped.
        short: look at its mother
    insults:
      - You are using your special voice.
      - You keep asking whether it mentioned you.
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
    text: As you cross to the door, a voice says that you look tired, and asks if you have eaten. Your knees start to go. There is a stout post halfway, to cling to. Nobody ever asks after the voice.
    short: One kind remark, and a long way to fall for it.
    ways:
      - knack: dig-in
        text: The post can be clung to until the feeling passes.
        short: cling to the post
      - knack: charm
        text: Ask if it has eaten, and the voice falls first.
        short: be kind back
        find: a sandwich, cut into triangles
    insults:
      - Any kindness makes your knees buckle.
      - You have named the children. List them.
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
    text: Love has you walking on air, high above the floor, among turtle doves and a trellis of roses. The door is twenty paces off. If the feeling goes, you drop. You have just remembered the way your beloved <scene-habit>.
    short: Twenty paces on air, and love is wearing off.
    ways:
      - knack: climb
        text: The rose trellis bears weight long after the feeling has gone.
        short: the rose trellis
        find: a long, thorny rose stem
      - knack: beasts
        text: The doves are only together for the eggs, and take passengers.
        short: jaded turtle doves
    insults:
      - Everybody's breathing annoys you. Tell them.
      - You say "Fine", and it is not.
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
    text: Congratulations! You have won a free <scene-gift>. It is just by the door, beyond that square of floor with the cheap hinges. Terms and conditions dangle overhead, yards of them. It does look a good one.
    short: A free <scene-gift>, just beyond some hinged floor.
    ways:
      - knack: climb
        text: The terms and conditions are binding enough to swing across on.
        short: dangling terms and conditions
        find: a yard of binding small print
      - knack: tinker
        text: The hinges were free too. The pins bend with a fingernail.
        short: jam the cheap hinges
    insults:
      - You gabble terms and conditions after each promise.
      - You still think that you might have won.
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
    text: The oldest trick in the world is blocking the door, in a wheeled chair. In a frail whisper, it says that your bootlace is undone. People fall for it, flat on the flagstones. It wears laces itself.
    short: The oldest trick in the world, still flooring people.
    ways:
      - knack: charm
        text: Nobody has ever tried it on the trick.
        short: try it back
        find: the world's oldest bootlace
      - knack: heave
        text: The chair lifts aside, brake on, occupant whispering throughout.
        short: shift the chair
    insults:
      - You look wherever anybody points.
      - Your laces are tied together. Shuffle.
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
    text: A crack runs across the floor between you and the door, and widens with every cross word. It closes a little in awkward silences. Nobody needs to bring up <scene-grievance>, or apologise. Nobody was going to.
    short: A crack in the floor that widens when you bicker.
    ways:
      - knack: dodge
        text: Each awkward silence lasts exactly one jump.
        short: jump in the silences
      - knack: nerve
        text: An apology shuts it, provided there is no "but".
        short: a real apology
        find: an olive branch, fairly stout
    damage:
      - There is plenty to throw, starting with the lantern.
      - The crack is lined with broken crockery, and each of you is holding more.
    insults:
      - You start with "I just think it's funny that".
      - You keep score of favours, aloud.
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
    text: The door is at the end of an aisle, and your own tears are roaring down it, lifting a cheap coffin. This is your funeral. You always said they'd be sorry, and they are fine. Has anyone anything nice to say?
    short: Your own cheerful funeral, in a torrent of self-pity.
    ways:
      - knack: float
        text: The coffin is light, watertight and exactly your size.
        short: your own coffin
        find: a cheap wreath, which floats
      - knack: charm
        text: One good eulogy would dry you up. You'll have to give it.
        short: give the eulogy
    insults:
      - You call yourself "the late".
      - You keep asking who would miss you.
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
    text: The door is thirty steps away, past a wall of pigeonholes. There is one bill on the floor. Now there are two. They double with every step you take, and will be over your head by the twelfth.
    short: Bills that double at every step, for thirty steps.
    ways:
      - knack: know
        text: It says steps. Rolling is not a taxable event.
        short: rolling isn't stepping
      - knack: climb
        text: The pigeonholes go along the wall, safely offshore.
        short: along the pigeonholes
        find: a coin that doubles, briefly
    insults:
      - Every "very" you say doubles. Very, very.
      - You take enormous strides, to save money.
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
    text: Gold coins pour from a tilted safe, and are already at your neck. The door is right there. But your great-uncle has left it all to whoever stays in longest. His parrot looks as if it knows something.
    short: A rising inheritance, left to whoever stays in longest.
    ways:
      - knack: heave
        text: The safe can be shouldered upright, cutting everybody off.
        short: right the safe
      - knack: beasts
        text: The parrot knows a later will, which cures all interest.
        short: the smug parrot
        find: a will, with the name blank
    damage:
      - He left the swords in, and the relatives' elbows.
      - The ingots are to come down last, one to each beneficiary, from the ceiling.
    insults:
      - You ask people how their health is, hopefully.
      - You put your name on things.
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
    text: Every job you ever put off is pouring from a desk by the door, and the paper is at your chin. A date stamp tumbles past. At the very bottom, blocking the drain, is the one you dread.
    short: A torrent of every job you ever put off.
    ways:
      - knack: nerve
        text: Do the dreaded one, and everything drains. It is a short letter.
        short: do the dreaded one
      - knack: tinker
        text: Wound forward, the date stamp makes all this tomorrow's problem.
        short: reset the date stamp
        find: a stamp that says TOMORROW
    insults:
      - You will do it in a minute. Say so.
      - You must make a list before acting.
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
    text: "A narrow path crosses a deep gulf, and on it lounges someone you are going to fall for: brooding, penniless and rude to waiters. Their poems lie open. Their exes cling all down the cliff. You could change them, though."
    short: Someone gloriously unsuitable, and a long way to fall.
    ways:
      - knack: know
        text: Read one of the poems, properly, to the end.
        short: read their poems
        find: a book of stunningly bad poems
      - knack: climb
        text: The exes make good handholds, and each has a warning.
        short: along the exes
    insults:
      - You defend them. Nobody else really knows them.
      - You brood, through your fringe.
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
    text: You are at a dinner table, fifty feet up, held there by a great romance. It has to last thirty years, as far as the door. Conversation ran out in the second. There remains an elderly spaniel.
    short: A thirty-year romance, fifty feet up and wearing thin.
    ways:
      - knack: dig-in
        text: Grip the table and stay together out of spite. Many do.
        short: grip the table
      - knack: beasts
        text: Everything can be said through the spaniel, in a voice.
        short: talk through the spaniel
        find: a well-chewed dog lead
    insults:
      - You finish people's sentences, wrongly.
      - You can only show feelings in a dog's voice.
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
    text: A deep rift is opening between you and the door, and widens as you divide the cost of last night's dinner. The table is long and solid. The waiter is coming round. One of you only had a salad.
    short: A deep rift that widens as you split the bill.
    ways:
      - knack: heave
        text: The table spans it, once someone picks up more than their share.
        short: table as a bridge
      - knack: dodge
        text: Nip off to wash your hands just as the waiter arrives.
        short: dodge the waiter
        find: a handful of after-dinner mints
    damage:
      - You have all kept your steak knives.
      - The steak knives are out, and there is talk of settling in fingers.
    insults:
      - You pat your pockets whenever anything is needed.
      - You had the lobster. Keep justifying it.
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
    text: A narrow ledge leads to the door, fifty feet up, and it is upholstered. Sheep file along it, asking to be counted. A warm voice is explaining turnips. People really do drop off here.
    short: A high, narrow ledge, and terribly cosy.
    ways:
      - knack: beasts
        text: The sheep never fall. Ride one, and don't ask its number.
        short: ride a sheep
        find: an irresistibly soft pillow
      - knack: know
        text: The voice is wrong about turnips. Nobody could sleep through that.
        short: wrong about turnips
    insults:
      - You yawn until somebody else does.
      - You sleepwalk, arms out, muttering names.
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
    text: Gold dust lies a mile deep between you and a tiny door, and swallows anyone who wants any. It is all the money in the world. A camel plods across, unimpressed. The door is like the eye of a needle.
    short: All the world's gold, which swallows whoever wants any.
    ways:
      - knack: float
        text: Empty your pockets, lie back, and poverty bears you up.
        short: want nothing, and float
      - knack: beasts
        text: The camel has been through that door before, and found it easier.
        short: the unimpressed camel
        find: a nosebag with gold dust in
    damage:
      - The diamonds are in there too, uncut.
      - The dust scours like a sandstorm, and the diamonds in it come point first.
    insults:
      - You call gold "darling".
      - You cough up gold dust, and catch it.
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
    text: You are sinking in an ocean of your own tears, and the only way out is by ship. Every life you could have led is sailing by, lit up, and happier. One trails an anchor chain. Another is hiring waiters.
    short: An ocean of tears, with all your better lives sailing by.
    ways:
      - knack: climb
        text: The anchor chain leads up to the you who went jogging.
        short: the anchor chain
      - knack: charm
        text: Rich you needs a waiter, and has always liked your face.
        short: apply to rich you
        find: a better you's dinner jacket
    insults:
      - You mention that you nearly kept up the piano.
      - You wave wistfully at anything going past.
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
    text: Stagehands are winching away the floor between you and the door. Below is a mile of nothing. A script lies open. It turns out that your childhood, your friends and this floor were all hired, for one enormous swindle.
    short: The swindle of a lifetime, over a mile of nothing.
    ways:
      - knack: heave
        text: The winch can be held, against six stagehands on overtime.
        short: hold the winch
      - knack: dodge
        text: The script gives every cue. Each slab leaves just after your line.
        short: beat the script's cues
        find: your mother's wig
    insults:
      - You tug at people's faces, looking for the join.
      - You ask for your line.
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
    text: A brass horn, with one rusty valve, is announcing everything you have ever thought about each other. The floor splits to the centre of the earth, cutting off the door. The gap is just as wide as all of you, holding hands.
    short: A horn tells what everyone really thinks, and the floor splits.
    ways:
      - knack: dig-in
        text: A human chain reaches. Hold on through the bit about your laugh.
        short: a human chain
      - knack: tinker
        text: The horn has a valve for the nice things, rusted from disuse.
        short: the horn's other valve
        find: one nice thought, bottled
    damage:
      - The remarks are barbed, and leave real holes.
      - The remarks are barbed, and every hand you might hold has its nails out.
    insults:
      - Now you know about your laugh. Stifle it.
      - You add what you really think, aside.
    monster: <A monster> repeats the worst bits
    second_monster: <A monster> takes the minutes
    miss: '"Fine," says the person holding your wrist. "Fine."'
    clue: '"Frankly", and the ground splitting'
    rumour: The horn that tells your thoughts has a valve for the nice ones.
    lie: True friends have nothing to fear from the room that speaks your thoughts.
