scenes:
  - id: yard-of-ale
    title: The Yard of Ale
    hazard: drowning
    difficulty: easy
    setting: tavern
    alcohol: true
    tags: [alcohol]
    text: You order a yard of ale. It has a gate, a pump and a washing line, and is nine feet deep. The way out is across it, swallowing.
    short: Drink your way across a yard of ale, the walled kind.
    trait:
      - The froth gives you a magistrate's wig.
      - Your belch is heard in three parishes, and each names a wind after you.
    monster: <A monster> leans on the gate
    miss: You go down by the pump, still trying to keep up.
    clue: Froth creeping under a garden gate
    rumour: The yard of ale in there is the kind with a washing line.
    lie: The yard of ale is just a tall glass. Anyone could manage it.

  - id: aunties-home-made
    title: Auntie's Home-Made
    hazard: drowning
    difficulty: easy
    setting: barrel
    alcohol: true
    tags: [alcohol]
    text: Every bottle of <scene-brew> wine ever accepted with a brave smile has been tipped into this cask. The hatch is at the bottom. Drink your way down to it.
    short: Drink your way down a cask of home-made <scene-brew> wine.
    trait:
      - You hear yourself call it "very unusual".
      - Auntie hears that you finished it. You will get a crate every birthday, publicly.
    monster: <A monster> tops up the cask
    miss: Your throat closes in self-defence, a little too late.
    clue: A dead pot plant, reeking
    rumour: All the unwanted <scene-brew> wine ends up in one cask, over a hatch.
    lie: The big cask holds a rare vintage, and you need only sip.

  - id: christening-that-ran-on
    title: The Christening That Ran On
    hazard: drowning
    difficulty: easy
    setting: fountain
    alcohol: true
    tags: [alcohol]
    text: This champagne fountain was switched on for a baby who has since died of old age. The basin is over your head. Drink it down until you find the door.
    short: Drink a champagne fountain down to the door.
    trait:
      - The bubbles make your voice very small.
      - You give a speech. It is printed, and sold as a warning to the young.
    monster: <A monster> sprawls in the top tier
    miss: It goes up your nose, with notes of biscuit.
    clue: Corks, ankle deep
    rumour: The champagne fountain has been running for eighty years and hides a door.
    lie: The champagne fountain ran dry the morning after the christening.

  - id: ship-in-a-bottle
    title: Ship in a Bottle
    hazard: drowning
    difficulty: easy
    setting: boat
    alcohol: true
    tags: [alcohol]
    text: You board a tiny ship inside a bottle that was not emptied first. She is sinking in dark rum, a long way from the neck. Bail with your mouths.
    short: Bail a sinking ship in a rum bottle, by mouth.
    trait:
      - You start a shanty and know no words.
      - You wake tattooed with <a scene-animal>, labelled "Mother", somewhere that shows.
    monster: <A monster> takes the wheel
    miss: You go down with the ship, singing the chorus.
    clue: An enormous cork, and slurred singing
    rumour: The ship in the bottle is sinking, and the rum was left in.
    lie: The ship in the bottle sits safe and dry on putty.

  - id: just-a-drop-of-sherry
    title: Just a Drop of Sherry
    hazard: drowning
    difficulty: easy
    setting: vat
    alcohol: true
    tags: [alcohol]
    text: Nine aunts each secretly added a little more sherry to this trifle. It is now a vat of sherry with a sponge finger in it. Drink your way across.
    short: Drink your way across a trifle that is entirely sherry.
    trait:
      - You surface with a cherry on your head.
      - You tell the family what you really think. It is embroidered and framed.
    monster: <A monster> straddles the sponge finger
    miss: You sink through where the jelly should have been.
    clue: Fumes, and hundreds and thousands
    rumour: Nine aunts put the sherry in that trifle, each unknown to the others.
    lie: The big trifle is firm enough to walk on, and fine for children.

  - id: for-medicinal-purposes
    title: For Medicinal Purposes
    hazard: drowning
    difficulty: easy
    setting: flood
    alcohol: true
    tags: [alcohol]
    text: The doctor prescribed himself gin, and kept increasing the dose. His surgery is now full to the ceiling. The only air is whatever room you make by swallowing.
    short: Drink yourself some headroom in a surgery full of gin.
    trait:
      - The gin makes you weep about a horse.
      - You are written up in a medical journal, with plates, as Patient Sponge.
    monster: <A monster> floats above the couch
    miss: You say "aah".
    clue: Juniper, and a floating eye chart
    rumour: The doctor's surgery is full to the ceiling with gin.
    lie: That is only water in the doctor's surgery. Look how clear it is.

  - id: sorrows-can-swim
    title: Sorrows Can Swim
    hazard: drowning
    difficulty: easy
    setting: tavern
    alcohol: true
    tags: [alcohol]
    text: People have come to this bar for centuries to drown their sorrows, and the sorrows have learned to swim. You haven't. Empty the man-sized tankard from the inside.
    short: Empty a huge tankard of stout from the inside.
    trait:
      - Your sorrows do lengths around you, showing off.
      - You tell the whole bar your life story. It becomes a comic song.
    monster: <A monster> props up the bar
    miss: You go under. One of your sorrows dives in to save you.
    clue: A slow piano and small splashes
    rumour: At the sad bar they put you in the tankard.
    lie: One drink at the sad bar and your sorrows are gone for good.

  - id: be-upstanding
    title: Be Upstanding
    hazard: falling
    difficulty: easy
    setting: tavern
    alcohol: true
    tags: [alcohol, romance]
    text: The door opens after twenty toasts, each drunk standing on a bar stool. You have done the Queen, the harvest and <scene-toast>. The stool has one short leg.
    short: Drink twenty toasts while standing on a wobbly stool.
    trait:
      - You toast your old sweetheart, at length, twice.
      - You are toasted as an absent friend, in your hearing, in every pub there is.
    monster: <A monster> proposes another toast
    miss: You tip your head back for the last drop, and keep going.
    clue: Clink, cheer, thud
    rumour: The twenty toasts must be drunk standing on the stool.
    lie: You can drink the twenty toasts sitting down, in lemonade.

  - id: one-for-the-stairs
    title: One for the Stairs
    hazard: falling
    difficulty: easy
    setting: stairs
    alcohol: true
    tags: [alcohol]
    text: Your host cannot let you leave without one for the road. Then one for the landing. There are twelve stairs down to his door, and he has brought the bottle.
    short: Go down twelve stairs, with a farewell brandy on each.
    trait:
      - You say goodbye to the coats, individually.
      - You make a moving farewell, leave by a cupboard, and are too proud to emerge.
    monster: <A monster> carries the glasses
    miss: You decide to save time and take the last five together.
    clue: Plum brandy and "Must you go?"
    rumour: There's a brandy for every step of the hospitable stairs, and no refusing.
    lie: Tell the man on the stairs that you're driving, and he lets you by.

  - id: walk-the-line
    title: Walk the Line
    hazard: falling
    difficulty: easy
    setting: ledge
    alcohol: true
    tags: [alcohol]
    text: The constable's test for drunkenness is a low, narrow ledge. It would be unfair to test the sober, so first he has to see you finish this jug of scrumpy.
    short: Finish the constable's cider, then walk his low, narrow ledge.
    trait:
      - Asked to touch your nose, you touch his.
      - Your statement is taken down in full, and performed yearly at the constables' ball.
    monster: <A monster> is next for testing
    miss: You step confidently on to the wider of the two ledges.
    clue: Apples, and a pencil being licked
    rumour: The constable makes you drink the jug before you walk his ledge.
    lie: Tell the constable you're sober and he waves you past the ledge.
