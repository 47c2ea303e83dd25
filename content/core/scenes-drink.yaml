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
    text: You order a yard of ale, and it's the kind with walls. It is nine feet deep, with a pump and a washing line, and the gate is on the far side. The landlord looks at the gate, then at your throat.
    short: A yard of ale, the walled kind, nine feet deep.
    ways:
      - knack: climb
        text: The washing line sags across, dunking you at every vest.
        short: sagging washing line
        find: a wet washing line
      - knack: tinker
        text: The pump could run backwards. Somebody has to suck to start it.
        short: pump, run backwards
    insults:
      - A wig of froth. You talk like a judge.
      - There's a great belch coming. Keep warning people.
    drained: Somebody has had a couple of feet. The landlord chalks it up to you.
    flooded: The flood has watered the ale. The landlord usually does that himself.
    monster: <A monster> leans on the gate
    second_monster: <A monster> pegs out washing
    miss: You go down by the pump, still trying to keep up.
    clue: Deep ale, under a garden gate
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
    text: The hatch is at the bottom of a huge cask of Auntie's <scene-brew> wine. Every bottle ever accepted with a brave smile has ended up here. Auntie hovers with a glass, beside a doomed pot plant.
    short: A cask of Auntie's <scene-brew> wine, over the hatch.
    ways:
      - knack: charm
        text: Praise it enough and Auntie bottles gallons for you to take home.
        short: flatter Auntie
        find: a bottle of Auntie's worst
      - knack: dodge
        text: The pot plant takes a bucketful whenever she blinks.
        short: the doomed pot plant
    insults:
      - Your brave smile has stuck.
      - You call everything "very unusual".
    drained: A lot of it has gone. Auntie is thrilled, and making more.
    flooded: The flood has got into the wine, and improved it.
    monster: <A monster> tops up the cask
    second_monster: <A monster> sniffs the cork
    miss: Your throat closes in self-defence, a little too late.
    clue: A deep cask, and a dead plant
    rumour: A pot plant by Auntie's cask drinks whatever you can slip it.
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
    text: The door is at the bottom of a deep champagne fountain. Corks bob round a spouting stone cherub. It was switched on for a baby's christening, and the baby has since died of old age.
    short: A champagne fountain, eighty years deep, with a door under it.
    ways:
      - knack: float
        text: A shirtful of corks keeps your mouth at drinking height.
        short: shirtful of corks
        find: a string of corks
      - knack: dig-in
        text: The cherub stops for as long as a thumb can bear it.
        short: thumb in the cherub
    insults:
      - The bubbles have made your voice very small.
      - You keep tapping things, and starting a speech.
    drained: The level has dropped, and turned up one of the guests.
    flooded: The flood has made it go further, like at most christenings.
    monster: <A monster> sprawls in the top tier
    second_monster: <A monster> is the godparent
    miss: It goes up your nose, with notes of biscuit.
    clue: Deep fizz, and drifts of corks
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
    text: You are aboard a ship in a bottle, and she's sinking, because nobody drank the rum first. The way out is the neck. Threads run there from her masts. The rats are leaving, in a conga.
    short: A ship sinking in a bottle, with the rum left in.
    ways:
      - knack: heave
        text: The threads that raised her masts can haul her to the neck.
        short: haul the mast threads
        find: a reel of strong thread
      - knack: beasts
        text: The rats know the way off, and stop for drinks.
        short: join the rats' conga
    insults:
      - You kick out a leg on every fourth step.
      - Tattooed with <a scene-animal>, labelled "Mother". Weep.
    drained: Somebody has had a tot. The ship now sinks at an angle.
    monster: <A monster> takes the wheel
    second_monster: <A monster> sways in the rigging
    miss: You go down with the ship, singing the chorus.
    clue: A sinking ship, and slurred singing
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
    text: A deep vat of trifle lies between you and the door. Nine aunts each secretly added a little more sherry. It is now all sherry, with one giant sponge finger and a skin of custard.
    short: A vat of trifle that is almost entirely sherry.
    ways:
      - knack: float
        text: The sponge finger is a raft, getting drunker by the minute.
        short: sponge-finger raft
      - knack: nerve
        text: The custard skin bears anyone who can stand to touch it.
        short: the custard skin
        find: a sheet of custard skin
    insults:
      - There's a cherry on your head. Balance it.
      - You tell everyone what you think of the family.
    drained: It has gone down. Nine aunts are each reaching into a handbag.
    flooded: The flood has weakened it. A tenth aunt has been sent for.
    monster: <A monster> straddles the sponge finger
    second_monster: <A monster> guards the cherry
    miss: You sink through where the jelly should have been.
    clue: Deep sherry, with sprinkles on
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
    text: This doctor's surgery is full to the ceiling with gin, and the door is past the couch. He prescribed it for himself, and kept increasing the dose. A scrawled prescription drifts past a jar of enormous, thirsty leeches.
    short: A doctor's surgery, full to the ceiling with gin.
    ways:
      - knack: know
        text: Deciphered, the prescription says where the plug is. Take twice daily.
        short: the scrawled prescription
      - knack: beasts
        text: The leeches will drink you some headroom, and then get affectionate.
        short: thirsty leeches
        find: an enormous, thirsty leech
    insults:
      - Gin makes you weepy. Everything is so sad.
      - A tipsy leech loves you. Introduce it.
    drained: There's an inch of air at the top. The doctor has been in.
    flooded: The flood has gone in, as a tonic.
    monster: <A monster> floats above the couch
    second_monster: <A monster> has an appointment
    miss: You say "aah".
    clue: Deep gin, and a floating eye chart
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
    text: You are in a huge tankard of stout, and the way out is over the rim. People come to this bar to drown their sorrows, and yours are here, doing lengths. The barman polishes a glass, and looks sympathetic.
    short: A huge tankard of stout, with you and your sorrows inside.
    ways:
      - knack: nerve
        text: Face your biggest sorrow, and it gives you a tow.
        short: face your biggest sorrow
        find: a small sorrow, strong swimmer
      - knack: charm
        text: The barman fishes out anyone with a story he hasn't heard.
        short: the sympathetic barman
    insults:
      - You tell your life story, from the middle.
      - Your smallest sorrow clings to your leg. Drag it.
    drained: The tankard is half empty. It would be.
    monster: <A monster> props up the bar
    second_monster: <A monster> drinks to forget
    miss: You go under. One of your sorrows dives in to save you.
    clue: A slow piano, and deep stout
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
    text: The door opens after twenty toasts, drunk standing on a tall stool with one short leg. Don't fall off. Beer mats litter the floor. The toastmaster consults his rule book, and gives you <scene-toast>.
    short: Twenty toasts, on a bar stool with one short leg.
    ways:
      - knack: tinker
        text: Eleven beer mats, properly folded, are exactly one leg.
        short: folded beer mats
        find: a wad of beer mats
      - knack: know
        text: By rule ninety, sailors may drink lying down. Prove you're one.
        short: the toastmaster's rule book
    insults:
      - You rise for a toast at every noun.
      - One of your legs is now short. Wobble.
    monster: <A monster> proposes another toast
    second_monster: <A monster> bangs the table
    miss: You tip your head back for the last drop, and keep going.
    clue: Clink, cheer, fall, thud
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
    text: The way out is down twelve steep stairs, and your host insists on one brandy for each. A brass rail runs down one side. At the bottom lies a heap of everybody's coats, some still occupied.
    short: Twelve stairs down, with a farewell brandy on each.
    ways:
      - knack: dig-in
        text: Hug the rail and never let go. He pours regardless.
        short: hug the brass rail
      - knack: dodge
        text: One well-timed dive reaches the coats, and skips nine brandies.
        short: dive for the coats
        find: somebody's enormous fur coat
    insults:
      - You keep saying goodbye, and not going.
      - You're in the wrong coat. Be its owner.
    flooded: The flood has been down the stairs. Your host made it have twelve.
    monster: <A monster> carries the glasses
    second_monster: <A monster> blocks the landing
    miss: You decide to save time and take the last five together.
    clue: Stairs, brandy and "Must you go?"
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
    text: The way on is a narrow ledge, along an ivied wall. It's the constable's test for drunkenness. It would be unfair to test the sober, so first there is cider. He is small, stiff and very steady.
    short: The constable's cider, then his low, narrow ledge.
    ways:
      - knack: climb
        text: The ivy offers two of every handhold. One is real.
        short: the station ivy
      - knack: heave
        text: Nothing forbids carrying the constable along as a balancing pole.
        short: constable as balancing pole
        find: a constable's whistle
    insults:
      - You keep trying to touch your nose.
      - You call everybody "ossifer".
    flooded: The flood has wet the ledge. The constable has taken its name.
    monster: <A monster> is next for testing
    second_monster: <A monster> jeers from the cells
    miss: You step confidently on to the wider of the two ledges.
    clue: A narrow ledge, and strong cider
    rumour: Good thick ivy grows all along the constable's ledge.
    lie: Tell the constable you're sober and he waves you past the ledge.
