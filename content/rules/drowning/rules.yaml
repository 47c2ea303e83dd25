# For owners of Drowning and Falling, who make characters from their own book.
name: Drowning and Falling

has: {playing_cards: true, hands: true, worksheets: true}

money: [{when: crowns = 1, text: a bag of gold}, "{crowns} bags of gold"]

terms:
  miss_damage: [{when: damage, text: "margin + {damage}d6 damage"}, margin as damage]
  trait_loss:
    - {when: traits = 1, text: lower a helpful trait (player’s pick)}
    - lower a helpful trait (player’s pick) and raise a harmful one (author’s pick)

room:
  kind: [{when: hazard = none, text: Safe}, "{Difficulty} {hazard}"]
  roll: {when: need and penalty, text: "Target −{penalty}"}
  short_roll: {when: need and penalty, text: "−{penalty}"}
  need: {when: need, text: "{need} of 3 tests"}
  pips: "{need}"
  miss_label: On a failure, say
  stamp: {when: extra_crazy, text: extra-crazy!}
  stakes:
    - {when: need and not drink, label: Each failure, text: [{when: traits, text: "{Miss_damage}; {trait_loss}"}, "{Miss_damage}"]}
    - {when: need and drink and traits, label: Each failure, text: "{Trait_loss}"}
    - {when: need and not drink and damage = 2, label: Each success, text: 1d6 damage}
    - {when: need and drink, label: Alcohol, text: "No damage. Pass, and you are drunk for the next room."}
  brief:
    - {when: need and not drink and damage, text: [{when: damage = 1, text: +1d6}, "+2d6, 1d6 on a success"]}
    - {when: need and traits, text: [{when: traits = 1, text: trait}, 2 traits]}
    - {when: need and drink, text: alcohol}
  warnings:
    - {when: fatal_room, kind: warning, label: Beware, text: "Whoever leaves here drunk dies outright in room {fatal_room}, an awesome drowning."}

monster:
  label: Monster
  text: "{name}, −{penalty}"
  stats: "−{penalty} to the target"

# That game has no rules for company, so these are prompts for whoever plays the part.
npc:
  label:
    - {when: reaction = hostile, text: If crossed}
    - {when: reaction = wary, text: If unsure}
    - {when: reaction = friendly, text: If pleased}
    - If delighted

story:
  success: If anyone passes the last room
  failure: If nobody does

captions:
  treasure: Re-roll one of your dice, once in every room.
  prize: Re-roll one of your dice, once in every room.
  rooms: What comes off your target, and the tests to pass.
  npcs: Company for a room’s author to play. They change no roll.
  hands: Each player takes their hand’s rooms unread by the others, and is their author. Play easy rooms first, and the last monster last.

blanks:
  challenge: [Title, Drowning or falling, "Easy, difficult or awesome", Cards, Read aloud, "", Monsters, Each failure, Treasure]
  npc: [Name, Role, Looks, Wants, Secret, If crossed, If unsure, If pleased, If delighted]

credits:
  short: For The Drowning and Falling Role-Playing Game by Jason Morningstar (Bully Pulpit Games).
  long:
    - For The Drowning and Falling Role-Playing Game, by Jason Morningstar (Bully Pulpit Games). You need it to make characters.
    - Delvepress is not connected with its makers.

box:
  heading: How to play
  lines:
    - {label: Bring, text: "characters from your own copy of Drowning and Falling. Anyone may call a break."}
    - {label: A room, text: "is three tests: pass 1 if easy, 2 if difficult, 3 if awesome. Take the number shown off your target. Each failure deals its margin, plus any d6s listed."}
    - {when: any_traits, label: "Trait:", text: "each failure lowers a helpful one. With 2 traits, it also raises a harmful one."}
    - {when: any_drink, label: Alcohol, text: "does no damage. Pass, and next room drowning is a step harder (past awesome is death), falling a step easier."}
    - {label: Each treasure, text: re-rolls one die in every room. Fewest characters lost wins; so does most treasure.}

worksheet:
  title: "Hand {hand}: write your own rooms"
  strap: Split these cards into rooms of one to four. Every card gets exactly one job. Show nobody.
  cards_heading: What each card could buy
  card:
    - {label: Base, text: "{difficulty} room"}
    - {label: Monster, text: "{difficulty}, −{tier}"}
    - {when: red, label: Trait, text: lowers one}
    - {when: not red, label: Damage, text: +1d6}
    - {label: Raise, text: [{when: worth = 10, text: by itself}, "{worth} of 10"]}
  rooms_heading: Your rooms
  room: [Title, Drowning or falling, Base card, Other cards and their jobs, What they see, "", Monsters, Each failure, Treasures]
  sections:
    - heading: Building a room
      lines:
        - {label: One base card, text: "sets the difficulty. Add up to three more, and at most two of a job."}
        - {label: A raise, text: "is a group worth 10 or more: one step harder, never past awesome."}
        - {label: Two damage, text: "cards are +2d6 a failure and 1d6 a success."}
        - {label: Two trait, text: cards also raise a harmful trait.}
        - {label: Treasure., text: "Each monster leaves 1, 2 or 3. Four cards are extra-crazy, and add 1, 2 or 3. Name every one."}
        - {label: Alcohol, text: is free in an easy room with no damage card.}
    - heading: Drowning
      lines:
        - {label: Easy., text: "Something still. What is it full of, and who left it uncovered?"}
        - {label: Difficult., text: "Thick, raging or hot. What is it being made into?"}
        - {label: Awesome., text: "Thick and hot, or fine grains, or far too much of anything. Who ordered it?"}
        - {label: Red cards., text: "Self-pity, debt, greed. Whose?"}
    - heading: Falling
      lines:
        - {label: Easy., text: "A trip, a slip, a low stool. Who is watching?"}
        - {label: Difficult., text: "A height, a bad landing or a complicated descent. What do they hit on the way?"}
        - {label: Awesome., text: "Spikes, tar, machinery, or a plain drop told with total commitment. How long does it take?"}
        - {label: Red cards., text: "In love, out of love, for a trick, out with each other. Nobody ever burns."}

# Steps for the booklet that `delvepress tables` prints. <name> points to a table.
by_hand:
  - id: cards
    lines:
      - {label: What cards do, text: "A damage card adds 1d6 to each failure; with two, each success costs 1d6 too. A trait card makes a failure lower a helpful trait; with two, it also raises a harmful one. A monster takes 1, 2 or 3 off the target, by its card."}

sheet:
  title: How to Drown and Fall
  strap: The dungeon’s rules in brief. Make characters, and test their traits, from your own copy of the game.
  sections:
    - id: rooms
      heading: In a room
      lines:
        - {kind: aloud, text: "Every room is a drowning or a fall. Fire is scenery: nobody ever burns. Say first what content may come up. Anyone may call a break."}
        - {label: Tests., text: "You have three. Pass one in an easy room, two in a difficult one, and all three in an awesome one. Each test that you miss is a failure, and deals its margin as damage."}
        - {label: Monsters, text: "take 1, 2 or 3 off your target on every test, and two add up. Against an awesome one, 8-or-under is 5-or-under."}
        - {label: Damage cards., text: "One adds 1d6 to each failure. Two add 2d6, and each success costs 1d6."}
        - {label: Trait cards., text: "With one, a failure lowers a helpful trait, which the player picks. With two, it also raises a harmful one, which the room’s author picks."}
        - {label: Alcohol., text: "Failing does no damage. Pass, and you are drunk for the next room. A drowning is then a step harder, and an awesome one kills outright. A fall is a step easier, and an easy one needs no roll."}
    - id: treasure
      heading: Treasure
      ornament: rock
      lines:
        - {label: Each one, text: "re-rolls one die, once in every room. Share out what the dead were carrying."}
        - {label: Theft., text: "Between rooms, each character may go after one. The victim faces a challenge, with the usual damage and trait loss: easy for one thief, difficult for two, awesome for more. If the victim loses, each thief takes one, rolling off for first pick."}
    - id: table
      heading: Exploring
      ornament: spikes
      lines:
        - {label: Nobody is in charge., text: "Each player is the author of their hand’s rooms, and keeps them secret."}
        - {label: "Which way?", text: "Whoever has most gaming gear in reach says left, right or ahead. The nearest player that way who still has a room reveals one, and lays it by the last. The choice passes left."}
        - {label: "In what order?", text: "Rooms with anything easy in them come first, then the difficult ones. The toughest monster comes last, and the survivors find a way out. Draw a skull for each death."}
        - {label: Winning., text: "Fewest characters lost wins, and so does most treasure. The reverse loses, as does anyone who tried to set somebody on fire. Vote for the worst player, who brings the snacks next time."}
    - id: dealing
      heading: Writing your own rooms
      side: 2
      in_zine: false
      lines:
        - {kind: aloud, text: "The best rooms are the ones that your friends made up to spite you."}
        - {label: Deal., text: "Equal hands from one deck, no jokers: about 32 cards in all, or 2 or 3 each for a speed round, or the lot for an epic. Each card gets one job. A 2 to 10 is easy, a face difficult, an Ace awesome."}
        - {label: A room., text: "One base card sets the difficulty. Say whether it is a drowning or a fall, whatever the suit. Add up to three more cards:"}
        - {kind: rule, label: Damage, text: "(black, up to two)."}
        - {kind: rule, label: Trait, text: "(red, up to two)."}
        - {kind: rule, label: Raise, text: "(any that total 10 or more; faces and Aces count 10). One step harder, never past awesome."}
        - {kind: rule, label: Monster, text: "(any, up to two). Easy, difficult or awesome, by its card. It never comes without a challenge."}
        - {label: Treasure., text: "A monster leaves 1, 2 or 3, by its card. A four-card room is extra-crazy and adds 1, 2 or 3, by its difficulty. Name every one."}
        - {label: Alcohol., text: "An easy room without damage cards may serve it, at no card’s cost."}
        - {label: A good hand, text: "lies somewhere between all single cards and all extra-crazy rooms."}
    - id: ideas
      heading: What a room is about
      side: 2
      ornament: rock
      in_zine: false
      lines:
        - {label: Drowning., text: "Easy is still liquid. Difficult is thick, raging or hot. Awesome is thick and hot, or fine grains, or anything in absurd excess."}
        - {label: Falling., text: "Easy is a trip or a slip. Difficult is a height, a bad landing or a complicated descent. Awesome is spikes, tar, machinery, or a plain drop told with total commitment."}
        - {label: Red cards, text: "suit figures of speech: drowning in debt or self-pity; falling in love, for a trick, or out with each other."}
        - {label: Easy monsters., text: "Jenny Green-Teeth, the Maiden, skeletons, blood squirrels, a friendly cat, your big brother or sister, a blob."}
        - {label: Difficult monsters., text: "Cave monsters, giant clams, gorgons, tripping knights, elves with scorpions, the Princess, venus fly kelp, sirens, cliff sharks."}
        - {label: Awesome monsters., text: "Metagorgons, dragons, the kraken, lava monsters, Medusa, the Queen."}
