scenes:
  - id: yard-of-ale
    title: The Yard of Ale
    hazard: drowning
    difficulty: easy
    setting: pool
    liquid: brown
    props: [washing line, pump]
    alcohol: true
    tags: [alcohol]
    text: You order a yard of ale. It has a gate, a pump and a washing line, and is nine feet deep. The landlord looks at the far side, then at your throat.
    short: A yard of ale, the walled kind, nine feet deep.
    ways:
      - knack: climb
        text: The washing line sags across, dunking you at every vest.
        short: sagging washing line
      - knack: tinker
        text: The pump could run backwards. Somebody has to suck to start it.
        short: pump, run backwards
    trait:
      - The froth sets into a magistrate's wig.
      - This ale has a belch in it that three parishes will name a wind after.
    monster: <A monster> leans on the gate
    second_monster: <A monster> pegs out washing
    miss: You go down by the pump, still trying to keep up.
    clue: Froth creeping under a garden gate
    rumour: The washing line goes right across the yard of ale.
    lie: The yard of ale is just a tall glass. Anyone could manage it.

  - id: aunties-home-made
    title: Auntie's Home-Made
    hazard: drowning
    difficulty: easy
    setting: barrel
    liquid: green
    props: [aspidistra, wine bottle]
    alcohol: true
    tags: [alcohol]
    text: Every bottle of <scene-brew> wine ever accepted with a brave smile has been tipped into this cask. The hatch is at the bottom. Auntie hovers with a glass, beside a doomed aspidistra.
    short: A cask of Auntie's <scene-brew> wine, over the hatch.
    ways:
      - knack: charm
        text: Praise it enough and Auntie bottles gallons for you to take home.
        short: flatter Auntie
      - knack: dodge
        text: The aspidistra takes a bucketful whenever she blinks.
        short: tip it in aspidistra
    trait:
      - Auntie is going to ask what you think.
      - Auntie is looking for someone to send a crate to, every birthday, publicly.
    monster: <A monster> tops up the cask
    second_monster: <A monster> sniffs the cork
    miss: Your throat closes in self-defence, a little too late.
    clue: A dead pot plant, reeking
    rumour: An aspidistra by Auntie's cask drinks whatever you can slip it.
    lie: The big cask holds a rare vintage, and you need only sip.

  - id: christening-that-ran-on
    title: The Christening That Ran On
    hazard: drowning
    difficulty: easy
    setting: fountain
    liquid: gold
    props: [cork, wine bottle]
    alcohol: true
    tags: [alcohol]
    text: This champagne fountain was switched on for a baby who has since died of old age. The door is under the fizz. Eighty years of corks bob round a spouting stone cherub.
    short: A champagne fountain, eighty years deep, with a door under it.
    ways:
      - knack: float
        text: A shirtful of corks keeps your mouth at drinking height.
        short: shirtful of corks
      - knack: dig-in
        text: The cherub stops for as long as a thumb can bear it.
        short: thumb in the cherub
    trait:
      - The bubbles make voices very small.
      - Somebody is tapping a glass for a speech. A printer is standing by.
    monster: <A monster> sprawls in the top tier
    second_monster: <A monster> is the godparent
    miss: It goes up your nose, with notes of biscuit.
    clue: Corks, ankle deep
    rumour: A thumb in the cherub stops the champagne fountain.
    lie: The champagne fountain ran dry the morning after the christening.

  - id: ship-in-a-bottle
    title: Ship in a Bottle
    hazard: drowning
    difficulty: easy
    setting: bottled-ship
    liquid: brown
    props: [ship]
    alcohol: true
    tags: [alcohol, rats]
    text: You board a tiny ship inside a bottle that was not emptied first. She is sinking in dark rum. Threads run from her masts to the neck. The rats are leaving, in a conga.
    short: A ship sinking in a bottle, with the rum left in.
    ways:
      - knack: heave
        text: The threads that raised her masts can haul her to the neck.
        short: haul the mast threads
      - knack: beasts
        text: The rats know the way off, and stop for drinks.
        short: join the rats' conga
    trait:
      - A shanty is starting. You have the solo.
      - The ship's tattooist works on sleepers. He only does <a scene-animal>, labelled "Mother".
    monster: <A monster> takes the wheel
    second_monster: <A monster> sways in the rigging
    miss: You go down with the ship, singing the chorus.
    clue: An enormous cork, and slurred singing
    rumour: In the rum bottle, follow the rats. They know the way off.
    lie: The ship in the bottle sits safe and dry on putty.

  - id: just-a-drop-of-sherry
    title: Just a Drop of Sherry
    hazard: drowning
    difficulty: easy
    setting: vessel
    liquid: gold
    props: [trifle]
    alcohol: true
    tags: [alcohol]
    text: Nine aunts each secretly added a little more sherry to this trifle. It is now a vat of sherry, with one sponge finger and a skin of custard. The door is across it.
    short: A vat of trifle that is almost entirely sherry.
    ways:
      - knack: float
        text: The sponge finger is a raft, getting drunker by the minute.
        short: sponge-finger raft
      - knack: nerve
        text: The custard skin bears anyone who can stand to touch it.
        short: the custard skin
    trait:
      - One cherry is looking for a head.
      - Sherry brings out what you really think of the family. They embroider such things.
    monster: <A monster> straddles the sponge finger
    second_monster: <A monster> guards the cherry
    miss: You sink through where the jelly should have been.
    clue: Fumes, and hundreds and thousands
    rumour: The sponge finger in the great trifle still floats, just.
    lie: The big trifle is firm enough to walk on, and fine for children.

  - id: for-medicinal-purposes
    title: For Medicinal Purposes
    hazard: drowning
    difficulty: easy
    setting: flood
    props: [leech, page]
    alcohol: true
    tags: [alcohol]
    text: The doctor prescribed himself gin, and kept increasing the dose. His surgery is now full to the ceiling. A scrawled prescription drifts past a jar of enormous, thirsty leeches.
    short: A doctor's surgery, full to the ceiling with gin.
    ways:
      - knack: know
        text: Deciphered, the prescription says where the plug is. Take twice daily.
        short: the scrawled prescription
      - knack: beasts
        text: The leeches will drink you some headroom, and then get affectionate.
        short: thirsty leeches
    trait:
      - It is the kind of gin that brings tears.
      - A medical journal has sent an artist. The article is to be called "Patient Sponge".
    monster: <A monster> floats above the couch
    second_monster: <A monster> has an appointment
    miss: You say "aah".
    clue: Juniper, and a floating eye chart
    rumour: The leeches in the gin doctor's surgery can drink a room dry.
    lie: That is only water in the doctor's surgery. Look how clear it is.

  - id: sorrows-can-swim
    title: Sorrows Can Swim
    hazard: drowning
    difficulty: easy
    setting: tavern
    liquid: black
    props: [tankard, glass]
    alcohol: true
    tags: [alcohol]
    text: People have come to this bar for centuries to drown their sorrows, and the sorrows have learned to swim. You are served in the tankard. The barman polishes a glass, and looks sympathetic.
    short: A huge tankard of stout, with you and your sorrows inside.
    ways:
      - knack: nerve
        text: Face your biggest sorrow, and it gives you a tow.
        short: face your biggest sorrow
      - knack: charm
        text: The barman fishes out anyone with a story he hasn't heard.
        short: the sympathetic barman
    trait:
      - Your sorrows are doing lengths, and showing off.
      - The pianist is short of a comic song, and your life has a chorus.
    monster: <A monster> props up the bar
    second_monster: <A monster> drinks to forget
    miss: You go under. One of your sorrows dives in to save you.
    clue: A slow piano and small splashes
    rumour: The barman at the sad bar will rescue anyone with a new story.
    lie: One drink at the sad bar and your sorrows are gone for good.

  - id: be-upstanding
    title: Be Upstanding
    hazard: falling
    difficulty: easy
    setting: perch
    habitat: dry
    props: [stool, book]
    alcohol: true
    tags: [alcohol, romance]
    text: The door opens after twenty toasts, drunk standing on a stool with one short leg. Beer mats litter the floor. The toastmaster consults his rule book, and gives you <scene-toast>.
    short: Twenty toasts, on a bar stool with one short leg.
    ways:
      - knack: tinker
        text: Eleven beer mats, properly folded, are exactly one leg.
        short: folded beer mats
      - knack: know
        text: By rule ninety, sailors may drink lying down. Prove you're one.
        short: the toastmaster's rule book
    trait:
      - Toast twelve is your old sweetheart, who is here.
      - Toast nineteen is "absent friends", and has your name pencilled against it.
    monster: <A monster> proposes another toast
    second_monster: <A monster> bangs the table
    miss: You tip your head back for the last drop, and keep going.
    clue: Clink, cheer, thud
    rumour: Folded beer mats will steady the stool for the twenty toasts.
    lie: You can drink the twenty toasts sitting down, in lemonade.

  - id: one-for-the-stairs
    title: One for the Stairs
    hazard: falling
    difficulty: easy
    setting: cluttered-stairs
    habitat: dry
    props: [glass, coat]
    alcohol: true
    tags: [alcohol]
    text: Your host cannot let you leave without one for the road. Then one for each stair. There are twelve, with a brass rail up one side and everybody's coats heaped at the bottom.
    short: Twelve stairs down, with a farewell brandy on each.
    ways:
      - knack: dig-in
        text: Hug the rail and never let go. He pours regardless.
        short: hug the brass rail
      - knack: dodge
        text: One well-timed dive reaches the coats, and skips nine brandies.
        short: dive for the coats
    trait:
      - The coats look like people expecting a goodbye.
      - Beside the front door is an identical cupboard. Everyone has gathered to wave.
    monster: <A monster> carries the glasses
    second_monster: <A monster> blocks the landing
    miss: You decide to save time and take the last five together.
    clue: Plum brandy and "Must you go?"
    rumour: The coats below the hospitable stairs are deep enough to dive into.
    lie: Tell the man on the stairs that you're driving, and he lets you by.

  - id: walk-the-line
    title: Walk the Line
    hazard: falling
    difficulty: easy
    setting: ledge
    habitat: dry
    props: [ivy, jug]
    alcohol: true
    tags: [alcohol]
    text: The constable's test for drunkenness is a low, narrow ledge along the station's ivied wall. It would be unfair to test the sober, so first there is scrumpy. He is small, and very steady.
    short: The constable's cider, then his low, narrow ledge.
    ways:
      - knack: climb
        text: The ivy offers two of every handhold. One is real.
        short: the station ivy
      - knack: heave
        text: Nothing forbids carrying the constable along as a balancing pole.
        short: constable as balancing pole
    trait:
      - Next comes touching your nose. His is nearer.
      - Anything you say will be taken down, and performed yearly at the constables' ball.
    monster: <A monster> is next for testing
    second_monster: <A monster> jeers from the cells
    miss: You step confidently on to the wider of the two ledges.
    clue: Apples, and a pencil being licked
    rumour: Good thick ivy grows all along the constable's ledge.
    lie: Tell the constable you're sober and he waves you past the ledge.
