# A whole adventure, with nothing rolled. Print it with: delvepress render examples/cake/adventure.yaml
# docs/publishing.md takes it to the print shop, and docs/files.md lists every key.
delvepress: 3
title: The Groom Is in the Cake
subtitle: A rescue in four tiers
author: The Delvepress project
licence: Shared under the MIT licence
credits:
  - Words and pictures by a language model
players: 4
image: cover.svg
alt: A wedding cake as tall as a hill, with a man making a speech on top and four small heroes on a ladder.
print:
  look: bathhouse
  zine_parts: [job, before-you-start, rumours, party, npcs, map, rooms, endings, sections, rules]

sections:
  - title: The situation
    before: job
    text: |
      Eleven years ago the groom hid in his own wedding cake. He is to jump out when the speech ends.

      - **The speech has not ended.**
      - Nobody has liked to leave.
      - The baker, to keep it fresh, has kept adding cake.
    image: order.svg
    alt: The baker's plan of one small cake with a man folded up inside it, beside the four tiers that it became.

  - title: Meanwhile, the speech
    before: rooms
    text: Roll whenever the party dithers. A few words drift down from overhead, with consequences.
    table:
      - "*“He’ll kill me for this.”* A page boy, now nineteen, asks if he can put the cushion down."
      - "*“Some absent friends.”* A waiter counts the party, and adds the dead to the list."
      - "*“But seriously.”* Everything goes quiet. The next thing a player says is heard by all the guests."
      - "*“Which brings me to the goat.”* The goat, who has heard it, comes through at speed."
      - "*“You had to be there.”* A polite laugh shakes down a glacé cherry, which floats and seats two."
      - "*“And finally.”* Every NPC stands up, weeping with hope. It is not finally."

  - title: Designer’s note
    text: |
      Nobody here is wicked. They are all being *polite*, and it has killed forty people.

      Whenever the table goes quiet, mutter a little more of the speech. When somebody finally
      interrupts you, look hurt, and let it work.

story:
  patron:
    name: Marjoram
    pronouns: she/her
    role: Bride
    look: Has let the dress out twice, and qualified as a solicitor.
  reward: 6
  job: fetch
  hook: >
    <patron.name> will pay <story.pay> to have <prize.name> out of the cake by teatime.
    She will not say whether she still means to marry him. She is holding the knife, but then she has been since the soup.
  success: >
    He jumps out. “Surprise,” he says. <patron.name> has practised the face for eleven years, and it is
    very good. She pays <story.pay>, and you each get a slice in a napkin, on a cart.
  costly: >
    He is out, but nobody was looking, and he wants to go back and do it again. <patron.name> pays
    <story.half_pay> and marries the registrar, whom she has got to know.
  failure: >
    You are shown to <room-6.title>, where there are cards with your names on, misspelt.
    <boss.name> has lost his place, and thinks it best to start again.
  leverage:
    - kind: secret
      npc: npc-1
      room: room-2
      text: <npc-1.secret>
    - kind: object
      name: The last card of the speech
      room: room-5
      text: It says *“To the happy couple.”* Slip it into his pile, and he will read it before he can stop himself.
    - kind: favour
      npc: npc-2
      room: room-6
      text: Wave a napkin, and she will play him off. He has never been able to talk through a polka.
  rumours:
    - {text: The currants in the bottom tier will bear your weight., truth: true, room: room-1}
    - {text: "The wasps are on the bride’s side, and have the invitation to prove it.", truth: true, room: room-3}
    - {text: "The mothers have no use for a hanky, and every use for a rival.", truth: true, room: room-5}
    - {text: "He dropped a card on the way up, and somebody has been crying into it.", truth: true, room: room-5}
    - {text: "Catch the bouquet, and you can’t be the next to die.", truth: false, room: room-7}
    - {text: He’s nearly finished., truth: false, room: room-8}

party:
  debt: 10
  creditor: Tuck & Nephew, Formal Hire
  terms: The suits were due back on Monday, clean.
  characters:
    - name: Dabble
      pronouns: he/him
      background: Professional Mourner
      blurb: You have come to the wrong function, but you can see that there will be work.
      hp: 5
      armour: 0
      knacks: [charm, nerve]
      gear: [Black umbrella, Raw onion, Coffin rope]
      gear_knacks:
        - {gear: Black umbrella, knack: float}
        - {gear: Raw onion, knack: charm}
        - {gear: Coffin rope, knack: climb}
      edges:
        background: You can be lowered into anything with dignity.
        gear: One sniff of the onion, and nobody can refuse you.
        plan: You say a few words over whoever went first, and stand on them.
    - name: Gusset
      pronouns: she/her
      background: Eleven-Time Bridesmaid
      blurb: You have caught every bouquet, and one of the other women still can’t whistle.
      hp: 6
      armour: 1
      knacks: [heave, dodge]
      gear: [Whalebone frock (armour), Hatpins, Terrible shoes]
      gear_knacks:
        - {gear: Whalebone frock (armour), knack: float}
        - {gear: Hatpins, knack: tinker}
        - {gear: Terrible shoes, knack: dig in}
      edges:
        background: You have carried forty feet of wet train up a hill.
        gear: The frock stands up by itself, with or without you.
        plan: You walk slowly behind somebody who looks better.
    - name: Nib
      pronouns: they/them
      background: Somebody’s Plus-One
      blurb: You know nobody here. You have been in all the portraits, and are godparent to two.
      hp: 4
      armour: 0
      knacks: [know, climb]
      gear: [Seating plan, Pocket of sugared almonds, Somebody’s coat]
      gear_knacks:
        - {gear: Seating plan, knack: know}
        - {gear: Pocket of sugared almonds, knack: beasts}
        - {gear: Somebody’s coat, knack: dodge}
      edges:
        background: You have left every party by the window.
        gear: There is always something in somebody’s pockets.
        plan: You nod until the difficulty assumes that you are family.
    - name: Old Treacle
      pronouns: she/her
      background: Pudding Miner
      blurb: Thirty years at the suet face. They closed the pit when the sixpences ran out.
      hp: 5
      armour: 1
      knacks: [dig in, tinker]
      gear: [Basin helmet (armour), Long spoon, Fat canary]
      gear_knacks:
        - {gear: Basin helmet (armour), knack: nerve}
        - {gear: Long spoon, knack: heave}
        - {gear: Fat canary, knack: beasts}
      edges:
        background: You can tell a sound crust by the knock.
        gear: When the canary stops eating, you run.
        plan: You eat a way through, and prop it as you go.

npcs:
  - id: npc-1
    name: Mrs Dredge
    pronouns: she/her
    role: Baker
    room: room-2
    look: Hard hat, piping bag, and the stare of a woman who hears creaking.
    want: To see somebody actually try it.
    wanted: {name: a slice of the bottom tier, room: room-1}
    tie: She has not forgiven <npc-2.name> for the vibrations.
    secret: She has iced <boss.name> every spring, and left a crack behind the knees. One tap, and he sits down.
    reactions:
      hostile: “Is that a *finger mark?*” Pipes over the way you came in.
      wary: “Hold this.” It is the ceiling. She goes to lunch.
      friendly: “Never stand on anything yellow.” You are all standing on something yellow.
      helpful: “You thought it was *moist?*” Has to sit down. Pipes you a handrail, with roses.
  - id: npc-2
    name: Viola Sackbut
    pronouns: she/her
    role: Bandleader
    room: room-6
    look: Baton raised. She has been about to start the first dance since she was thirty.
    want: The break that the band was promised.
    wanted: {name: the band’s sandwiches, room: room-3}
    tie: She is paid by the hour, and now owns most of the county.
    secret: The band knows one polka, and is no longer sure of the middle.
    reactions:
      hostile: “We don’t do requests.” The drummer marks each of your mistakes.
      wary: “Are you staff or guests?” Hides the bread rolls until she knows.
      friendly: “Sit anywhere. That’s only the tuba player.” Moves him off a chair, in two trips.
      helpful: “Is that *egg?*” Lowers the baton, with the other hand, and eats.

dungeon:
  name: The Cake
  entrance: One slice has been cut, for the surveyor. Wipe your feet on the way out.
  way_out: Down the ribbon, and into the arms of two hundred people who badly need the lavatory.
  site:
    name: bathhouse
    entrance: bottom
    outline: 0,154 0,118 14,118 14,82 28,82 28,46 42,46 42,0 108,0 108,46 122,46 122,82 136,82 136,118 150,118 150,154
  rooms:
    - id: room-1
      title: The Bottom Tier Is Fruit
      hazard: drowning
      difficulty: easy
      alcohol: true
      setting: flotsam
      liquid: brown
      props: [cake, wine-bottle]
      text: >
        A fruit cake should be fed a spoonful of brandy a week. This one has been fed by everybody.
        Currants the size of sheep wallow in the dark, and an uncle drifts by, face up, knowing the way to the bar.
      short: A lake of brandy, with currants.
      ways:
        - {knack: float, text: "The currants are plump, and roll only if you hurry.", short: giant currants}
        - {knack: charm, text: Agree with the uncle about anything and he will tow you., short: a drifting uncle}
      miss: You surface, tell everyone that you love them, and go down again.
      exits:
        - {to: room-2, by: stairs, clue: "Creaking, and a woman telling it to stop"}

    - id: room-2
      title: Load-Bearing Sponge
      hazard: falling
      difficulty: easy
      setting: pillars
      props: [piping-bag, warning-sign]
      text: >
        Nine hundred tons of cake stand on these sugar pillars, and you must cross by the tops of the
        ones that have given up. Each sinks, sighs and springs back. A hose of wet icing dribbles in the corner.
      short: Sagging pillars of sugar and sponge.
      ways:
        - {knack: dodge, text: "A good sponge springs back when pressed. Jump when it does.", short: springy sponge}
        - {knack: tinker, text: "The icing sets in a minute, and would pipe into a bridge.", short: the icing hose}
      miss: You fall through three layers. It is wonderfully light.
      exits:
        - {to: room-3, by: tunnel, clue: "Buzzing, and a smell of old egg sandwich"}
        - {to: room-4, by: ladder, clue: "Toast racks, distant sobbing, and a trail of dropped cards"}

    - id: room-3
      title: The Jam Seam
      hazard: drowning
      difficulty: easy
      setting: quicksand
      liquid: red
      props: [jar, sandwich]
      text: >
        Raspberry, twelve feet deep, with a skin on it. Pips stick out of the wall like doorknobs.
        A wasp with a buttonhole would like to know whether you are bride or groom.
      short: Deep jam. A wasp is ushering.
      ways:
        - {knack: climb, text: The pips run all the way along the wall., short: pips for handholds}
        - {knack: beasts, text: "Say “bride”, and the wasp must show you to your seat, by air.", short: answer “bride”}
      miss: You go under slowly enough to be asked again.
      monsters:
        - name: The Wasp
          penalty: 1
          body: bug
          lore: Came for the jam, and was made an usher. Nobody has ever trusted him with anything before.
      treasures:
        - name: Something borrowed
          shape: umbrella
          helps: The owner wants it back, and will not let you die until you return it.
      exits:
        - {to: room-6, by: ladder, clue: "Somebody tuning up, without hope"}

    - id: room-4
      title: They Did Have a List
      hazard: falling
      difficulty: difficult
      setting: pile
      props: [toast, parcel]
      text: >
        Every guest, separately, thought of a toast rack. They are stacked sixty feet high, and the way on is at the top.
        Each has a label, and the ones from rich relations are the ones that bend.
      short: A sixty-foot stack of toast racks.
      ways:
        - {knack: tinker, text: "They slot together, and would make a fair ladder.", short: racks slot together}
        - {knack: know, text: "Read the labels. The poor cousins gave solid iron.", short: the gift labels}
      miss: You land in the racks, and are held upright to cool.
      treasures:
        - name: The only ladle
          shape: spoon
          helps: Seats one. Handles well in anything brown.
      exits:
        - {to: room-5, by: stairs, clue: "Two women, each perfectly fine"}

    - id: room-5
      title: The Mothers
      hazard: drowning
      difficulty: easy
      setting: tears
      props: [hat, handkerchief]
      text: >
        Both mothers began crying at the vows, and neither will be the first to stop. It is up to the picture rail.
        They have come in the **same hat**, which is nine feet across. One is dabbing her eyes with a small card.
      short: Two mothers, out-weeping each other.
      ways:
        - {knack: float, text: "Either hat would carry four, if you can get it off her.", short: enormous hats}
        - {knack: charm, text: "Tell each that the other looks puffy. Both stop at once.", short: their rivalry}
      miss: You go down for the third time, and are told that she is not losing a son.
      exits:
        - {to: room-6, by: tunnel, clue: "A draught, and the back of a pillar"}

    - id: room-6
      title: Table Nineteen
      hazard: none
      props: [table, violin]
      text: >
        Behind a pillar, next to the kitchens, are the people whom nobody knew where to put. You can’t hear
        the speech from here. They have a school now, and a small flag, and are the happiest people you have ever met.
      short: The worst table. Out of earshot, and blissful.
      exits:
        - {to: room-7, by: stairs, clue: "Elbows, and a smell of very old freesias"}

    - id: room-7
      title: The Bouquet
      hazard: falling
      difficulty: difficult
      setting: ledge
      props: [bouquet, ribbon]
      text: >
        The way up is outside, along a ledge of piped shells with a ribbon round it. The bouquet was thrown early,
        caught an updraught, and still comes by every minute. So do the bridesmaids.
      short: An icing ledge. The bridesmaids stampede by.
      ways:
        - {knack: dig in, text: "Get in behind the ribbon, and let them go over you.", short: behind the ribbon}
        - {knack: heave, text: "Bat the bouquet upwards. They will form a human pyramid.", short: redirect the bouquet}
      miss: You catch it. There is just time to see their faces.
      exits:
        - {to: room-8, by: ladder, clue: "“…and that was only the *Tuesday*”"}

    - id: room-8
      title: A Few Words
      hazard: drowning
      difficulty: difficult
      setting: drift
      props: [page, glass]
      approach:
        title: Charge Your Glasses
        hazard: falling
        text: >
          The last stair is a tower of champagne glasses, filled for the toast. The bottom ones have
          furred up solid. A waiter is still going to the top with a tray.
        short: A tower of champagne glasses.
        ways:
          - {knack: climb, text: The stickiest glasses make the best steps., short: sticky glasses}
          - {knack: nerve, text: "Sit on the tray. He is too well trained to notice.", short: the waiter’s tray}
        miss: You ring every glass on the way down, and everyone looks up hopefully.
      text: >
        <boss.name> has got as far as the groom’s ninth birthday. Used cards pour from his hands, chin deep and rising.
        He pauses after each joke. Under his feet is a paper lid, and under that, somebody is trying not to cough.
      short: A rising flood of cue cards. <prize.name> is under it.
      ways:
        - {knack: dodge, text: "He leaves a long gap for the laugh. It is always free.", short: pauses for laughter}
        - {knack: know, text: "Shout the punchline first, and he has to skip a year.", short: spoil the punchlines}
      miss: You go under, and the last thing you see is *“Wait for applause”*.
      monsters:
        - id: boss
          name: The Best Man
          penalty: 3
          body: ghost
          lore: He is not much of a one for speeches. He has stood so still that he has been iced, and he is terrified of what happens when he stops.
          image: best-man.svg
          alt: A wild-eyed man in a tailcoat, dripping with icing, with a glass in one hand and cards pouring from the other.
      treasures:
        - id: prize
          name: The groom
          helps: Folds small, keeps quiet, and will jump out of anything if you say “to the happy couple”.
          image: groom.svg
          alt: A man in a top hat peers out of a cake, with a party blower. His beard hangs down to the plate.
      getaway:
        title: The Cutting of the Cake
        hazard: falling
        text: >
          Far below, <patron.name> has heard a pause, and is taking no chances. The whole south face tilts
          outwards as a slice. The ribbon has come undone, and the marzipan is peeling off in sheets.
        short: The bride cuts the cake, with you on it.
        ways:
          - {knack: climb, text: The loose end of the ribbon reaches the ground., short: the loose ribbon}
          - {knack: float, text: "A sheet of marzipan, held by the corners, nearly glides.", short: marzipan sheets}
        miss: You are served.
