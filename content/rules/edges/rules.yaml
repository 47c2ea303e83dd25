# Three Edges, second edition. docs/rule-sets.md explains the keys.
# One name for each thing: try, miss, way, Edge, advantage, insult, forfeit, rest, leverage, the prize.
name: Three Edges
odds: edges

has:
  party: true
  debt: true
  ways: true
  knacks: true
  finale_scenes: true
  leverage: true
  wanted: true
  rolled_reaction: true
  playing_cards: true
  hands: true

# The pages and the simulation both read these.
numbers:
  target: 9
  advantage_target: 7
  finale_penalty: 3        # at most
  hostile_penalty: 1
  standard_rests: 2
  gentle_rests: 4
  treasures_per_crown: 2
  spare_cost: 1
  maimed_bonus: 3
  gentle_maimed_bonus: 2
  death_roll: 7
  escort_need: 2          # successes: difficult or awesome
  race_short: 4            # the rivals' steps, by the dungeon's rooms
  race_standard: 9
  race_long: 13
  short_dungeon: 8
  long_dungeon: 19
  escape_penalty: 1
  most_hp: 12
  most_armour: 2

terms:
  race_length:
    - {when: last_room <= short_dungeon, text: "{race_short}"}
    - {when: last_room >= long_dungeon, text: "{race_long}"}
    - "{race_standard}"
  rests: [{when: gentle, text: "{gentle_rests}"}, "{standard_rests}"]
  added:  # to a room's rolls
    - {when: finale and leverage and leverage <= finale_penalty, text: "{leverage}"}
    - {when: finale and leverage or finale and penalty > finale_penalty, text: "{finale_penalty}"}
    - "{penalty}"
  maimed: [{when: gentle, text: "{gentle_maimed_bonus}"}, "{maimed_bonus}"]
  miss_damage: [{when: damage and not gentle, text: "margin + {damage}d6 damage"}, margin as damage]
  insults: [{when: traits = 1, text: an insult}, two insults]
  new_character: [{when: debt, text: "adds {spare_cost} Cr to the debt of {debt}"}, "costs {spare_cost} Cr"]
  place: [{when: room, text: "room {room}"}, wandering]

knacks:
  - {knack: float, label: Float, text: "swim, bob, hold your breath"}
  - {knack: climb, label: Climb, text: "up, down or along"}
  - {knack: heave, label: Heave, text: "lift, shove, haul"}
  - {knack: dodge, label: Dodge, text: "quickness, timing, balance"}
  - {knack: dig-in, label: Dig in, text: "hold fast, endure, burrow"}
  - {knack: tinker, label: Tinker, text: mechanisms and bodging}
  - {knack: know, label: Know, text: "lore, and how things work"}
  - {knack: charm, label: Charm, text: "talk, bluff, perform"}
  - {knack: beasts, label: Beasts, text: animals of any size}
  - {knack: nerve, label: Nerve, text: do the dreadful thing calmly}

room:
  kind: [{when: hazard = none, text: Safe}, "{Difficulty} {hazard}"]
  roll: {when: need, text: "Roll {target + added}+, advantage {advantage_target + added}+"}
  short_roll: {when: need, text: "{target + added}+/{advantage_target + added}+"}
  need: {when: need, text: "need {need} of 3"}
  pips: "{need}"
  scene:
    - {when: scene = approach, text: 1. Reach it}
    - {when: scene = face, text: 2. Face it}
    - {when: scene = getaway, text: 3. Get out}
  miss_label: On a miss, say
  stamp: {when: extra_crazy, text: extra-crazy!}
  stakes:
    - {when: need and not drink, label: A miss, text: [{when: traits, text: "{Miss_damage}, and {insults}"}, "{Miss_damage}"]}
    - {when: need and drink and traits, label: A miss, text: "{Insults}"}
    - {when: need and not drink and damage = 2 and not gentle, label: A success, text: 1d6 damage}
    - {when: need and drink, label: Drink, text: "No damage, pass or fail. Whoever succeeds is drunk for their next try."}
  brief:
    - {when: need and not drink and not gentle and damage, text: [{when: damage = 1, text: +1d6}, "+2d6, 1d6 on a success"]}
    - {when: need and traits, text: [{when: traits = 1, text: insult}, 2 insults]}
    - {when: need and drink, text: drink}
  notes:
    - {when: need and finale and leverage, label: Leverage, text: "These numbers include {added} for leverage, and nothing for monsters. Each piece acted out takes 1 off them, in every scene."}
    - {when: finale and three_scenes, label: Finale, text: "No resting. Pass three scenes to win, any two to win at a cost (half pay)."}

way:
  label: [{when: knack_name, text: "{knack_name}"}, Way]

monster:
  label: Monster
  text:  # in the finale, leverage sets the penalty
    - {when: finale and leverage and hp, text: "{name}, {hp} HP"}
    - {when: finale and leverage, text: "{name}"}
    - {when: hp, text: "{name}, penalty {penalty}, {hp} HP"}
    - "{name}, penalty {penalty}"
  stats:
    - {when: finale and leverage and hp, text: "Finale, {hp} HP"}
    - {when: finale and leverage, text: Finale}
    - {when: hp, text: "Penalty {penalty}, {hp} HP"}
    - "Penalty {penalty}"

npc:
  stats:
    - {when: hp and morale, text: "{hp} HP · morale {morale} ({nerve})"}
    - {when: hp, text: "{hp} HP"}
    - {when: morale, text: "Morale {morale} ({nerve})"}
  mood: "{reaction}"
  label: "{Reaction}"
  faces:
    - {when: reaction = hostile, text: "1"}
    - {when: reaction = wary, text: 2–3}
    - {when: reaction = friendly, text: 4–5}
    - "6"
  effect:
    - {when: reaction = hostile, text: "Tries here are {hostile_penalty} harder. Tells nothing."}
    - {when: reaction = wary, text: "If you pass, sells what they know for a forfeit."}
    - {when: reaction = friendly, text: "If you pass, tells what they know."}
    - "As friendly, and takes a fourth try: advantage, no harm."

character:
  stats: [{when: hp, text: "{hp} HP · armour {armour}"}, {when: armour, text: "Armour {armour}"}]
  spare: ["Costs {spare_cost} Cr · HP ___ · Maimed __ · Drunk __", "Costs {spare_cost} Cr · HP ___ · Maimed __"]
  gear_boxes: 1
  fields:
    - {label: HP, text: [{when: hp, text: "{hp}"}]}
    - {label: Armour, text: "{armour}"}
    - {label: Maimed, boxes: 1}
    - {label: Drunk, boxes: 1}
  edges:
    - {label: Background, text: "{background_edge}"}
    - {label: Gear, text: "{gear_edge}"}
    - {label: Plan, text: "{plan_edge}"}

leverage:
  listed: &leverage
    - {when: kind = object, label: "{Name} ({place})", text: "{text}"}
    - {when: kind != object, label: [{when: npc, text: "{npc}’s {kind} ({place})"}, "A {kind} ({place})"], text: "{text}"}
  brief: *leverage
  in_room:
    - {label: Leverage, text: [{when: npc, text: "{npc}: {text}"}, {when: name, text: "{Name}. {text}"}, "{text}"]}
  brief_in_room:
    - {label: Leverage, text: [{when: npc, text: "{npc}’s {kind}"}, {when: name, text: "{name}"}, "a {kind}"]}
  with_npc:
    - {label: Leverage, text: "{text}"}

wanted:
  listed:
    - {label: "{npc}", text: [{when: room, text: "{Name}: room {room}."}, {when: carrier, text: "{Name}: {carrier} has it."}, "{Name}."]}
  in_room:
    - {label: Find, text: "{Name} ({npc} wants it)."}
  brief_in_room:
    - {label: Find, text: "{name}"}
  with_npc:
    - {label: Give, text: [{when: room, text: "{Name} (room {room})."}, {when: carrier, text: "{Name} ({carrier} has it)."}, "{Name}."]}

story:
  pay: {when: reward, text: "Pays {reward}\u00a0Cr."}
  debt: [{when: creditor, text: "{debt} Cr, owed to {creditor}. {terms}"}, "{debt} Cr."]
  success: If they win
  costly: {when: three_scenes, text: If they win at a cost}
  failure: If they lose
  job: &job
    - when: job = fetch and prize
      label: Fetch
      text: Bring the prize out of the last room. The patron pays for it; it is not for sale.
    - when: job = escort
      label: [{when: subject, text: "Escort: {subject}"}, Escort]
      text: "In difficult and awesome rooms, the first try is Plan and the passenger does it. Tell them how, roll with no re-roll, and take any harm yourself."
    - when: job = deliver
      label: [{when: subject, text: "Deliver: {subject}"}, Deliver]
      text: "Before the finale, whoever takes a room’s second try is holding the load, and has no advantage."
    - when: job = race
      label: [{when: subject, text: "Race: {subject}"}, Race]
      text: "The rivals gain a step for each rest and each failed room. If they have {race_length} when the finale starts, its first scene is lost, unplayed."
    - when: job = escape
      label: [{when: subject, text: "Escape: {subject}"}, Escape]
      text: "It rises while you sit. After each rest, tries in the next room or scene are {escape_penalty} harder."
  brief_job: *job
  tracks:
    - {label: Rests, boxes: "{rests}"}
    - {when: job = race, label: Rivals, boxes: "{race_length}"}
    - {when: leverage, label: Leverage, boxes: "{leverage}"}
    - {label: Applause (a free success), boxes: 1}

captions:
  keep: One more rest in this game.
  weapon: Once, a room’s monsters add nothing to a try.
  supplies: Two more pieces of gear, with the knacks that you choose now.
  specialist: Once, one extra try, with advantage.
  bribe: The first NPC who holds leverage is friendly.
  treasure: Re-roll one die of your try, once a try. {treasures_per_crown} treasures sell for 1 Cr.
  prize: The prize. It re-rolls nothing and is not for sale; the patron pays for it.
  ledger: A spare costs {spare_cost} Cr. {treasures_per_crown} treasures sell for 1 Cr. Clear the debt and you may retire.
  currency: Cr
  rooms: "The roll to meet, plain and with advantage. Easy needs 1 success, difficult 2, awesome 3. At each exit, say how hard the next room is and what is to be had there."
  npcs: "Roll d6 on meeting, or take the marked reaction. A contact may re-roll it. Given what they want, they are helpful and tell at once."
  leverage_heading: Leverage
  leverage: Each piece, acted out, takes 1 off all the finale’s numbers.
  rumours: Read one to each player. If it proves true, a Plan that uses it has advantage.
  hands: Each player holds their hand’s rooms unread by the others. A room’s holder is its Keeper, plays its NPC, and takes no try there.
  edges_heading: Edges
  knacks_heading: Knacks
  gear: Cross it off to use it on a way.
  notes_heading: Treasure, insults and wounds

blanks:
  challenge: [Title, Drowning or falling, "Need 1, 2 or 3; penalty", Read aloud, "", First way, Second way, A miss, Treasure]
  npc: [Name, Role, HP and morale, Wants, Secret, Hostile, Wary, Friendly, Helpful]
  character: [Name, Pronouns, Background, Two knacks, HP and armour, Gear, "", "", Contact]

credits:
  short: After Underground Adventures Redux by Alyx Ghazarian (Wizard Lizard) and The Drowning and Falling Role-Playing Game by Jason Morningstar (Bully Pulpit Games).
  long:
    - The people and their rules follow Underground Adventures Redux, by Alyx Ghazarian (Wizard Lizard).
    - The dungeon is dealt as in The Drowning and Falling Role-Playing Game, by Jason Morningstar (Bully Pulpit Games).
    - Three Edges comes from Delvepress, which is not connected with either game’s makers.

# Enough for a stranger to play from, with no other page.
box:
  heading: How to play
  lines:
    - {label: Start., text: "Anyone may call a break. Share out the party. Unless listed, give each d6 HP (at least 4) and three bits of gear."}
    - {label: "In a room,", text: "the party has three tries, clockwise, one for each Edge below. Roll 2d6 to meet the first number, or the second with advantage. Background has it if your trade suits a way; Gear, if you use some up on a way (each way serves once); Plan, if it uses something else there. Only the first try is compulsory."}
    - label: A miss
      text: "costs the trier the HP they missed by, plus any d6s listed, less armour. Hurt to 0? Roll d6 (+{maimed} from the second time): {death_roll}+ is death. At 0 HP, play on without advantage. A new character {new_character}."
    - {label: Pass, text: "on reaching 1 success if easy, 2 difficult, 3 awesome, and take what is there. Fail, and all lose d6 HP (never the last) and pay one forfeit: a treasure, or else gear. Go on, or back, either way. Rest {rests} times in all, for full HP and no insults."}
    - {label: Treasure, text: "re-rolls one die of its carrier’s try; {treasures_per_crown} sell for 1 Cr."}
    - {when: any_traits, label: "Insult:", text: "miss, and act out one a try, with no advantage."}
    - {when: any_drink, label: Drink, text: "does no damage. Succeed, and your next try has advantage in a fall, never in a drowning."}
    - {when: npcs, label: "NPCs:", text: "hostile, tries {hostile_penalty} harder. If you pass, the wary give any leverage for a forfeit, the friendly free. Given what they ask, any is helpful, and adds a safe fourth try, with advantage."}
    - when: three_scenes or leverage
      label: "Finale:"
      text:
        - {when: three_scenes and leverage, text: "no rests. Pass 3 scenes to win, any 2 at a cost. Each leverage acted out makes it 1 easier."}
        - {when: three_scenes, text: "three scenes, no rests. Pass 3 to win, any 2 at a cost."}
        - "each leverage acted out makes it 1 easier."

reminder:
  heading: On your try,
  lines:
    - pick an Edge that the party has not used here, say what you do, and roll 2d6. You have advantage if a Background knack matches a way, if you cross off Gear that matches a way, or if your Plan uses something else in the room. A miss deals its margin, less armour. Hurt to 0 HP, roll Critical Damage; at 0 HP you have no advantage.

# Steps for the booklet that `delvepress tables` prints. <name> points to a table.
by_hand:
  - id: characters
    lines:
      - {label: Roll HP, text: "One d6. Anything under 4 counts as 4."}
      - {label: Pack, text: "Copy down the background’s two knacks and its gear."}
      - {label: Owe money, text: "The party is 10 Crowns in debt. To learn who to, roll on <creditors>."}
  - id: neighbours
    lines:
      - {label: Plant what they want, text: "Put the thing that each would take in an earlier room, or in a character’s pocket."}
      - {label: On meeting, text: "Each has d6 HP. Roll on <reactions>."}
  - id: cards
    lines:
      - {label: What cards do, text: "A damage card adds 1d6 to a miss; with two, a success costs 1d6 too. Each trait card adds an insult. A monster’s penalty is 1, 2 or 3 by its card. Keep a room’s total to 4. The room’s numbers are {target} and {advantage_target}, plus that. The finale adds {finale_penalty} instead: 1 for each piece of leverage."}
  - id: premise
    lines:
      - {label: Hide the leverage, text: "Give the secret to one NPC and the favour to another, and leave the object in a side room. The patron pays d6 Crowns."}

sheet:
  title: How to Drown and Fall
  strap: Everything that a table needs, besides two dice and poor judgement.
  sections:
    - id: edges
      heading: [{when: gentle, text: "Three Edges, gently"}, Three Edges]
      lines:
        - {kind: aloud, text: "Every room is a drowning or a fall, and has two ways: things that are really there and can be turned to use. Ask or look, and you find them. Nobody rolls to notice."}
        - {mark: "1", label: Listen., text: "Hear the room and its stakes. Ask questions. Argue."}
        - {mark: "2", label: Try., text: "The party has three tries, one for each Edge. Tries go clockwise, carrying on from room to room. On yours, pick one of your characters and an unused Edge, say what they do, and roll 2d6: {target}+ is a success, or {advantage_target}+ with advantage. A room’s printed numbers include its monsters’ penalty. You may decline any try but a room’s first: the Edge is spent, and nobody is hurt."}
        - {kind: rule, label: Background, text: "has advantage if one of your knacks matches a way, and you say how your past helps."}
        - {kind: rule, label: Gear, text: "has advantage if you cross off a piece whose knack matches a way. Each way serves once, for Background or Gear, even on a miss."}
        - {kind: rule, label: Plan, text: "has advantage if it makes real use of something else in the room, or of a true rumour about it (trying finds out). The Keeper judges this, and anything with no printed knack."}
        - mark: "3"
          label: Get hurt.
          text:
            - {when: gentle, text: "A miss hurts only whoever tried: its margin (what it missed by), less armour. If it leaves you at 0 HP, roll Critical Damage at once. At 0 HP you play on, never with advantage."}
            - "A miss hurts only whoever tried: its margin (what it missed by), plus any dice that the room lists, less armour. If a try hurts you and leaves you at 0 HP, roll Critical Damage at once. At 0 HP you play on, never with advantage."
        - {mark: "4", label: Pass., text: "One success if easy, two if difficult, three if awesome, and everyone is across with all that it holds. Stop when you have passed, or no longer can."}
        - {mark: "5", label: Or fail., text: "Everyone goes in. Roll one d6: all lose that much HP, armour or no, but never their last. What the room held sinks, and the party pays one forfeit: a treasure or, if it has none, a piece of gear. Go on. Either way, the room is safe afterwards."}
        - {mark: "6", label: Rest., text: "Between rooms, everyone regains all HP and crosses off all insults. You have {rests} rests for the whole dungeon. Going home ends the game."}
        - {label: Insults., text: "Some rooms insult whoever misses. Write it down. That character’s next try acts it out and has no advantage at all. Then cross off one insult."}
        - {label: Treasure., text: "All work alike: carry any, and you may re-roll one die of your try, once a try. It changes hands only before a room is read. {treasures_per_crown} sell for 1 Cr. The prize is not for sale."}
        - {label: Drink., text: "An alcohol room does no damage, passed or failed. Succeed in it and you are drunk for your next try: no advantage in a drowning, always advantage in a fall."}
        - {label: Leverage., text: "A secret, an object and a favour lie in the dungeon. The finale’s printed numbers are 1 higher for each; act one out and they drop by 1, in every scene."}
        - {label: The finale, text: "is three scenes, each played as a room, with no resting: reach it, face it, get out. Pass three and you win; any two, you win at a cost, on half pay (round up); fewer, you lose. A win always brings out the prize. If it has only one scene, pass that to win."}
        - {label: Death., text: "A player with nobody left takes a spare, and the debt rises by {spare_cost} Cr. Share out what the dead carried."}

    - id: critical
      heading: Critical Damage
      ornament: spikes
      lines:
        - {kind: aloud, text: "Roll d6 and tick Maimed. If you were Maimed already, roll d6+{maimed}."}
        - {mark: "1", label: "Drowning:", text: "dazed and dribbling.", more: {label: "Falling:", text: "winded and empty-handed."}}
        - {mark: "2", label: "Drowning:", text: "your rescuer puts your shoulder out.", more: {label: "Falling:", text: "your weapon snaps under you."}}
        - {mark: "3", label: "Drowning:", text: "ribs cracked in the reviving.", more: {label: "Falling:", text: "a leg with a new knee."}}
        - {mark: "4", label: "Drowning:", text: "you slosh when you walk.", more: {label: "Falling:", text: "something inside has come loose."}}
        - {mark: "5", label: "Drowning:", text: "one lung resigns.", more: {label: "Falling:", text: "some fingers stay on the ledge."}}
        - {mark: "6", label: "Drowning:", text: ["something down there keeps a limb.", "you will never be quite dry again."], more: {label: "Falling:", text: ["a limb lands separately.", "you are three inches shorter."]}}
        - {mark: "7+", label: "Dead. Drowning:", text: "a few bubbles.", more: {label: "Falling:", text: "a small, distant noise."}}

    - id: table
      heading: Round the table
      side: 2
      lines:
        - {label: Say first., text: "Name the content that may come up. Anyone may call a break, and owes no reason."}
        - {label: With a Keeper., text: "Read each player a rumour. At each exit, read its clue, and say how hard that room is, who or what is to be had there (leverage, and what its holders want), and whether it is the shortest way on. The party may walk back through safe rooms."}
        - {label: NPCs., text: "Roll d6 on meeting, or take the printed reaction; a character whose contact they are may re-roll it, once. 1, hostile: tries here are {hostile_penalty} harder. 2–3, wary: if you pass, they sell their secret and any leverage for a forfeit. 4–5, friendly: if you pass, they give it. 6, helpful: they also take a fourth try here, with advantage and no harm. Bring what they want, at any time before the finale, and they are helpful and give it at once."}
        - {label: Applause., text: "Once a dungeon, and not in the finale, a plan that the whole table applauds counts as one success, without a roll."}
        - {label: Without a Keeper., text: "Each player holds their hand’s rooms in secret. Whoever has most gaming gear in reach says left, right or ahead, and the nearest player that way who has a room reads out their lowest-numbered one. They are its Keeper, and take no try there unless alone. The choice passes left. Play every room, or else follow the forks card. The finale is last, and its reader tries too. Playing alone, a doubtful plan has advantage on a d6 roll of 4+."}
        - {label: "Theft, if you like.", text: "Between rooms, anyone may grab another’s treasure. Both roll 2d6, and the higher has it. Theft heals nobody."}
        - {label: Afterwards., text: "The patron pays if you won. Sell treasure and pay down the debt; clear it and you may retire. Survivors gain 1 HP, up to {most_hp}. Vote for the worst player, who brings the snacks next time."}
        - {label: Fights., text: "Monsters are got past, not fought. If you insist on hitting someone: all declare, then all act. Attacks always hit, for d6 less armour. An NPC’s morale is their nerve for it: 2–5 breaks, 6–8 wavers, 9–12 holds."}
        - {label: Playing cards, text: "on a room, and “extra-crazy!”, only show what it was dealt from. They are already in its numbers."}

    - id: backgrounds
      heading: Backgrounds, d66
      side: 2
      ornament: rock
      backgrounds: true
      in_zine: false
      lines:
        - {kind: aloud, text: "Out of spares? Read two dice as tens and units. Roll d6 HP (at least 4), and name three pieces of gear."}
