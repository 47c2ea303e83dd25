# Three Edges. docs/rule-sets.md explains the keys.
# One name for each thing: try, miss, overdo, way, Edge, advantage, find, link, insult, forfeit, rest, leverage.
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
  most_penalty: 3          # so that no target is over 12
  finale_penalty: 3        # at most: one for each piece of leverage
  hostile_penalty: 1
  failure_damage: 2
  standard_rests: 2
  gentle_rests: 4
  treasures_per_crown: 2
  spare_cost: 1
  maimed_bonus: 3
  gentle_maimed_bonus: 2
  gear_roll: 3             # Critical Damage from this up costs a piece of gear
  scar_roll: 5
  scar_cost: 1            # HP, on the next game's sheet
  death_roll: 7
  escort_need: 2          # successes: difficult or awesome
  race_short: 4            # the rivals' steps, by the dungeon's rooms
  race_standard: 7
  race_long: 10
  short_dungeon: 7
  long_dungeon: 15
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
    - {when: penalty > most_penalty, text: "{most_penalty}"}
    - "{penalty}"
  capped: [{when: penalty > most_penalty, text: "{most_penalty}"}, "{penalty}"]
  maimed: [{when: gentle, text: "{gentle_maimed_bonus}"}, "{maimed_bonus}"]
  miss_damage: [{when: damage and not gentle, text: "margin + {damage}d6 damage"}, margin as damage]
  insults: [{when: traits = 1, text: "the insult: act it out on your next try, which gets no advantage"}, "both insults: act one out on each of your next two tries, which get no advantage"]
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
  bold_find: [{when: scene = approach, text: the element of surprise}, a head start]
  stakes:
    - {when: need and not drink, label: A miss, text: [{when: traits, text: "{Miss_damage}, and {insults}"}, "{Miss_damage}"]}
    - {when: need and drink and traits, label: A miss, text: "{Insults}"}
    - {when: need and not drink and damage = 2 and not gentle, label: A success, text: 1d6 damage}
    - {when: need and drink, label: Drink, text: "No damage, pass or fail. Succeed, and you are drunk: your next try always has advantage in a fall, never in a drowning."}
  brief:
    - {when: need and not drink and not gentle and damage, text: [{when: damage = 1, text: +1d6 damage}, "+2d6 damage, 1d6 on a success"]}
    - {when: need and traits, text: [{when: traits = 1, text: insult}, 2 insults]}
    - {when: need and drink, text: drink}
  notes:
    - {when: need and finale and leverage, label: Leverage, text: "Act it out at the door. Each piece, up to {added}, takes 1 off the numbers of every scene. Any more are finds. Monsters here are already counted."}
    - {when: finale and three_scenes, label: Finale, text: "No resting. Pass three scenes to win, any two to win at a cost. Fail only the second, and the job gets done by accident, but this room’s other treasure sinks."}

way:
  label: [{when: knack_name, text: "{knack_name}"}, Way]
  pays:
    - {when: prize_kind = find, text: "Wins a find: {name}."}
    - {when: prize_kind = wanted, text: "Wins a find that {npc} wants: {name}."}
    - {when: prize_kind = leverage, text: "Wins leverage: {name}. {text}"}
    - {when: prize_kind = link, text: "Reaches {name}, which is otherwise out of reach."}
    - {when: prize_kind = exit, text: "Opens a hidden exit to {room}."}

link:
  effects:
    - {when: easier, text: "Need only {need} of 3."}
    - {when: harder, text: "Need {need} of 3."}
    - {when: leaves and boss, text: "{Monster} is not back until the next scene, so roll {target}+, advantage {advantage_target}+."}
    - {when: leaves and finale and not boss, text: "With one monster gone, it is {moved} easier, down to {target}+."}
    - {when: leaves and not finale and not boss, text: "With one monster gone, roll {target + capped}+, advantage {advantage_target + capped}+."}
    - {when: arrives and finale, text: "One more monster adds {moved} to its numbers ({target + most_penalty}+ at most)."}
    - {when: arrives and not finale, text: "With one more monster, roll {target + capped}+, advantage {advantage_target + capped}+."}
    - {when: uncovers and thing, text: "Passing wins leverage: {thing}."}
    - {when: uncovers and not thing, text: One more treasure is there.}
    - {when: loses and link_kind = shortcut and thing, text: "You miss its leverage: {thing}."}
    - {when: loses and link_kind = shortcut and npc, text: "You miss {npc}, who has leverage."}
    - {when: loses and link_kind != shortcut and thing, text: "Its leverage is lost: {thing}."}
    - {when: loses and link_kind != shortcut and npc, text: "{npc}, who is there, will never give you leverage now."}
    - {when: loses and not thing and not npc, text: Its treasure is lost.}
    - {when: opens and scene = face, text: "Go straight there, and count the first scene as passed. No resting first, and no way back."}
    - {when: opens and scene != face, text: "Go straight there. There is no way back."}

monster:
  label: Monster
  text:  # in the finale, leverage sets the penalty
    - {when: finale and leverage and hp, text: "{name}, {hp} HP"}
    - {when: finale and leverage, text: "{name}"}
    - {when: hp, text: "{name}, penalty {penalty} (already counted), {hp} HP"}
    - "{name}, penalty {penalty} (already counted)"
  stats:
    - {when: finale and leverage and hp, text: "Finale, {hp} HP"}
    - {when: finale and leverage, text: Finale}
    - {when: hp, text: "Penalty {penalty} (already counted), {hp} HP"}
    - "Penalty {penalty} (already counted)"
  lines:
    - {when: trick and finale and boss, label: "At scene 2’s first miss", text: "{trick} It does no extra harm."}

npc:
  stats:
    - {when: rolled, text: ""}  # nobody fights in this game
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
    - {when: reaction = hostile, text: "Tries here are {hostile_penalty} harder. A deal costs a forfeit too."}
    - {when: reaction = wary, text: "A deal costs a forfeit too."}
    - {when: reaction = friendly, text: "Deals fairly."}
    - "Deals fairly, and takes a try after your three: advantage, no harm."

character:
  stats: [{when: hp, text: "{hp} HP · armour {armour}"}, {when: armour, text: "Armour {armour}"}]
  spare: [{when: any_drink, text: "Costs {spare_cost} Cr · HP ___ · Maimed __ · Drunk __"}, "Costs {spare_cost} Cr · HP ___ · Maimed __"]
  gear_boxes: 1
  fields:
    - {label: HP, text: [{when: hp, text: "{hp}"}]}
    - {label: Armour, text: "{armour}"}
    - {label: Maimed, boxes: 1}
    - {when: any_drink, label: Drunk, boxes: 1}
  edges:
    - {label: Background, text: "{background_edge}"}
    - {label: Gear, text: "{gear_edge}"}
    - {label: Plan, text: "{plan_edge}"}

leverage:
  listed: &leverage
    - {when: kind = object, label: [{when: link, text: "{Name} ({place}, after {link})"}, "{Name} ({place})"], text: "{text}"}
    - {when: kind != object, label: [{when: npc, text: "{npc}’s {kind} ({place})"}, "A {kind} ({place})"], text: "{text}"}
  brief: *leverage
  in_room:
    - {when: not npc, label: [{when: link, text: "Leverage, if {link} was used"}, Leverage], text: [{when: name, text: "{Name}. {text}"}, "{text}"]}
  brief_in_room:
    - {label: Leverage, text: [{when: npc, text: "{npc}’s {kind}"}, {when: link, text: "{name}, if {link} was used"}, {when: name, text: "{name}"}, "a {kind}"]}
  with_npc:
    - {label: Offers leverage, text: "{text}"}

wanted:
  listed:
    - {label: "{npc}", text: [{when: room, text: "{Name}: room {room}."}, {when: carrier, text: "{Name}: {carrier} has it."}, "{Name}."]}
  in_room:
    - {label: Find, text: "{Name} ({npc} wants it)."}
  brief_in_room:
    - {label: Find, text: "{name}"}
  with_npc:
    - {label: Asks for, text: [{when: room, text: "{Name} (room {room})."}, {when: carrier, text: "{Name} ({carrier} has it)."}, "{Name}."]}

story:
  pay: {when: reward, text: "Pays {reward}\u00a0Cr."}
  debt: [{when: creditor, text: "{debt} Cr, owed to {creditor}. {terms}"}, "{debt} Cr."]
  success: If they win
  costly: {when: three_scenes, text: If they win at a cost}
  failure: If they lose
  job: &job
    - {when: goal, label: The goal, text: "{goal}"}
    - when: job = fetch and prize and not goal
      label: Fetch
      text: Bring the prize out of the last room. The patron pays for it; it is not for sale.
    - when: job = escort
      label: [{when: subject, text: "Escort: {subject}"}, Escort]
      text: "Where {escort_need} or more successes are needed, the passenger does the Plan. Tell them how, roll with no third die or re-roll, and take any harm yourself."
    - when: job = deliver
      label: [{when: subject, text: "Deliver: {subject}"}, Deliver]
      text: "Before the finale, whoever takes a room’s second try is holding the load, and has no advantage."
    - when: job = race
      label: [{when: subject, text: "Race: {subject}"}, Race]
      text: "The rivals gain a step for each rest and each failed room. If they have {race_length} when the finale starts, its first scene is lost, unplayed."
    - when: job = escape
      label: [{when: subject, text: "Escape: {subject}"}, Escape]
      text: "It rises while you sit. After each rest, tries in the next room or scene are {escape_penalty} harder, up to {target + most_penalty}+."
  brief_job: *job
  tracks:
    - {label: Rests, boxes: "{rests}"}
    - {when: job = race, label: Rivals, boxes: "{race_length}"}
    - {when: leverage, label: Leverage, boxes: [{when: leverage > finale_penalty, text: "{finale_penalty}"}, "{leverage}"]}
    - {label: Applause, boxes: 1}

captions:
  keep: One more rest in this game.
  weapon: Once, a room’s monsters add nothing to a try.
  supplies: Two more pieces of gear, with the knacks that you choose now.
  specialist: Once, one extra try, with advantage.
  bribe: The first NPC who offers leverage is helpful.
  treasure: Use it up to re-roll one die of a try. {treasures_per_crown} treasures sell for 1 Cr.
  prize: The prize. It re-rolls nothing and is not for sale; the patron pays for it.
  ledger: A spare costs {spare_cost} Cr. {treasures_per_crown} treasures sell for 1 Cr. Clear the debt and you may retire.
  currency: Cr
  rooms: "Read a room aloud. Before anyone rolls, say what a way wins, and any link’s gain and price. At each exit, say how hard the next room is and what it holds."
  npcs: "A bar marks each one’s reaction (or roll d6). If they are a character’s contact, roll another d6, and use the better. They say what they ask and offer. Pass their room and do as they ask, and they catch the party up to deal. If it brings what they ask, they are helpful."
  leverage_heading: Leverage
  leverage: Each piece acted out, up to {finale_penalty}, takes 1 off all the finale’s numbers. Any more are finds.
  rumours: Share them out. Each can be handed in once, for a Plan in its room, or in the finale if it has none. Only then say whether it is true.
  hands: Each player holds their hand’s rooms unread by the others. A room’s holder is its Keeper, plays its NPC, and takes no try there.
  edges_heading: Edges
  knacks_heading: Knacks
  gear: Cross one off for advantage, on a way of its knack.
  notes_heading: Treasure, finds, insults and scars

blanks:
  challenge: [Title, Drowning or falling, "Need 1, 2 or 3; penalty", Read aloud, "", First way, Second way, A miss, Treasure]
  npc: [Name, Role, Wants, Offers, Hostile, Wary, Friendly, Helpful]
  character: [Name, Pronouns, Background, Two knacks, HP and armour, Gear, "", "", Contact]

credits:
  short: After Underground Adventures Redux by Alyx Ghazarian (Wizard Lizard) and The Drowning and Falling Role-Playing Game by Jason Morningstar (Bully Pulpit Games).
  long:
    - The people and their rules follow Underground Adventures Redux, by Alyx Ghazarian (Wizard Lizard).
    - text:
        - when: any_dealt
          text: The dungeon is dealt as in The Drowning and Falling Role-Playing Game, by Jason Morningstar (Bully Pulpit Games).
        - The hazards follow The Drowning and Falling Role-Playing Game, by Jason Morningstar (Bully Pulpit Games).
    - Three Edges comes from Delvepress, which is not connected with either game’s makers.

# Enough for a stranger to play from, with no other page.
box:
  heading: How to play
  lines:
    - label: Start.
      text:
        - {when: short, text: "Each has a trade, three bits of gear and d6 HP (at least 4)."}
        - "Anyone may call a break. Share out the whole party. Unless listed, each has d6 HP (at least 4) and names three bits of gear."
    - label: "In a room,"
      text:
        - {when: short, text: "the party has three tries on 2d6: one by a trade, one by gear, one by any other plan. Meet the first number, or the second if the trade or spent gear suits a way, or the plan spends a find. If a way wins something, only trade or gear wins it, and a miss does d6 more."}
        - "the party has three tries on 2d6, clockwise: one by a trade, one by gear, and one by a Plan (any other idea). Meet the first number, or the second with advantage. A trade or used-up gear that plainly suits a way gives advantage, once for each way. So does a find spent on a Plan. If a way wins something, that takes a trade or gear success by it, and a miss by it hurts d6 more."
    - label: A miss
      text:
        - {when: short, text: "costs its margin in HP, plus any dice listed. Hurt to 0, roll d6 (+{maimed} if Maimed), and be Maimed: {death_roll}+ is death."}
        - "costs the trier the HP they missed by, plus any d6s listed. Hurt to 0, or at 0? Roll d6 (+{maimed} if Maimed), and be Maimed: {gear_roll}+ loses gear, {death_roll}+ is death. At 0 HP, play on without advantage. A new character {new_character}."
    - label: Pass
      text:
        - {when: short, text: "on 1 success if easy, 2 difficult, 3 awesome. Fail, and go on without what is there, less {failure_damage} HP each (never the last) and a forfeit: a treasure or gear. Rest {rests} times, for full HP."}
        - "at once on 1 success if easy, 2 difficult, 3 awesome, and take what is there. Fail, and all lose {failure_damage} HP (never the last) and share one forfeit: a treasure, or else gear. Pass or fail, go on, or back. Rest {rests} times in all, for full HP."
    - label: Treasure
      text:
        - {when: short, text: "is used up to re-roll a die."}
        - "is used up to re-roll one die; {treasures_per_crown} sell for 1 Cr."
    - {label: Overdo it, text: "unless Maimed: roll 3d6, keep two, then be Maimed."}
    - {when: not short, label: "Applause:", text: "once, before the finale, a Plan that all applaud succeeds."}
    - when: links
      label: A link
      text:
        - {when: short, text: "(lettered) is used now or never."}
        - "(lettered) takes no roll. Hear its gain and price, and use it before leaving, or never."
    - {when: any_traits, label: "Insult:", text: "miss, and act it out on your next try, which gets no advantage."}
    - {when: any_drink, label: Drink, text: "does no damage. Succeed, and your next try has advantage in a fall, never in a drowning."}
    - when: npcs
      label: "NPCs"
      text:
        - {when: short, text: "deal once their room is passed; the wary and hostile take a forfeit too."}
        - "give what they offer if you pass their room and do as they ask. The wary want a forfeit too; so do the hostile, who make tries {hostile_penalty} harder. The helpful add a safe fourth try, with advantage."
    - when: three_scenes or leverage
      label: "Finale:"
      text:
        - {when: three_scenes and leverage, text: "no rests. Pass 3 scenes to win, any 2 at a cost. Each leverage acted out, up to {finale_penalty}, makes every roll 1 easier."}
        - {when: three_scenes, text: "three scenes, no rests. Pass 3 to win, any 2 at a cost."}
        - "each leverage acted out, up to {finale_penalty}, makes every roll 1 easier."

reminder:
  heading: On your try,
  lines:
    - pick an unused Edge, say what you do, and roll 2d6. Background has advantage by a way of your knack; Gear, if you cross off a piece of its knack; Plan, if you hand in a find or a true rumour. Unless Maimed, you may overdo it.

# Steps for the booklet that `delvepress tables` prints. <name> points to a table.
by_hand:
  - id: characters
    lines:
      - {label: Roll HP, text: "One d6. Anything under 4 counts as 4."}
      - {label: Pack, text: "Copy down the background’s two knacks and its gear."}
      - {label: Owe money, text: "The party is 10 Crowns in debt. To learn who to, roll on <creditors>."}
  - id: neighbours
    lines:
      - {label: Plant what they want, text: "Put the thing that each would take in an earlier room, or a side room."}
      - {label: On meeting, text: "Roll on <reactions>."}
  - id: cards
    lines:
      - {label: What cards do, text: "A damage card adds 1d6 to a miss; with two, a success costs 1d6 too. Each trait card adds an insult. A monster’s penalty is 1, 2 or 3 by its card. Keep a room’s total to {most_penalty}. The room’s numbers are {target} and {advantage_target}, plus that. The finale adds {finale_penalty} instead: 1 for each piece of leverage."}
  - id: premise
    lines:
      - {label: Hide the leverage, text: "Give the secret to one NPC and the favour to another, and leave the object in a side room. The patron pays d6 Crowns."}

sheet:
  title: How to Drown and Fall
  strap: Everything that a table needs, besides three dice and poor judgement.
  sections:
    - id: edges
      heading: [{when: gentle, text: "Three Edges, gently"}, Three Edges]
      lines:
        - {kind: aloud, text: "Every room is a drowning or a fall, with two ways across. Ask or look to find them, and their knacks."}
        - {mark: "1", label: Listen., text: "Hear the room and its stakes. You may turn back until someone tries, or speaks to anyone there."}
        - {mark: "2", label: Try., text: "The party has three tries, one for each Edge. Turns go clockwise, carrying on between rooms. Pick any character of yours and an unused Edge, say what they do, and roll 2d6. Meet the room’s first number, or its second with advantage. Each way gives advantage once, hit or miss. You may decline any try but a room’s first: that only spends the Edge and your turn."}
        - {kind: rule, label: Background, text: "takes either way, with advantage if you have its knack."}
        - {kind: rule, label: Gear, text: "takes either way, with advantage if you cross off a piece with its knack. Crossed-off armour is gone."}
        - {kind: rule, label: Plan, text: "is anything else, with advantage if you hand in a find, or a true rumour about this room, and say how it helps."}
        - {mark: "3", label: Be greedy., text: "You are told if a way wins something. A Background or Gear success by that way gets it, pass or fail. A miss by it does d6 more damage."}
        - {mark: "4", label: Overdo it., text: "Unless Maimed, you may roll three dice and keep two. Once that try is over, you are Maimed."}
        - mark: "5"
          label: Get hurt.
          text:
            - {when: gentle, text: "A miss costs its margin (what you missed by) in HP, less armour. If hurt and left at 0, roll Critical Damage. At 0 HP you never have advantage."}
            - "A miss costs its margin (what you missed by) in HP, plus any dice listed, less armour. If hurt and left at 0, roll Critical Damage. At 0 HP you never have advantage."
        - {mark: "6", label: Pass., text: "Enough successes end the room. Everyone is across, with what it holds."}
        - {mark: "7", label: Or fail., text: "Everyone loses {failure_damage} HP, armoured or not, but never their last. What the room held sinks. The party pays one forfeit: a treasure or, with none, gear. Go on."}
        - {label: Rest., text: "Between rooms, {rests} times a dungeon, everyone may regain all HP and lose their insults."}
        - {label: Treasure., text: "Once a try, use one up to re-roll one of its dice. The re-roll stands."}
        - {when: links, label: Links, text: "change rooms ahead. Hear the gain and the price, then use it before leaving, or never."}
        - {when: leverage, label: Leverage., text: "Act it out at the finale’s door. Each piece, up to {finale_penalty}, makes every scene 1 easier."}
        - {label: Applause., text: "Once, before the finale, a Plan that everyone applauds succeeds without a roll."}

    - id: critical
      heading: Critical Damage
      ornament: spikes
      lines:
        - {kind: aloud, text: "Roll d6, adding {maimed} if already Maimed. You are now Maimed."}
        - {mark: "1–2", text: "You come up dribbling."}
        - {mark: "3–4", text: "You come up one piece of gear short."}
        - {mark: "5–6", text: "Lose gear, and name a scar: 1 HP fewer, for good."}
        - {mark: "7+", text: "Dead: a few bubbles, or a small, distant noise. With nobody left, take a spare."}

    - id: table
      heading: Round the table
      lines:
        - {label: Say first., text: "Name the content that may come up. Anyone may call a break, and owes no reason."}
        - {label: "At each exit,", text: "read its clue, and say how hard that room is and what it holds. A room once faced is safe. The party may walk back through those, but not up a chute."}
        - {when: npcs, label: NPCs, text: "say what they ask and what they offer. Pass their room and do as they ask, and they catch you up to deal. A link counts as left alone once the party leaves its room. If the party brings what they ask, they are helpful and deal at once. For someone’s contact, roll a second reaction and take the better."}
        - {label: Judging., text: "A room is failed as soon as it cannot be passed. Use a link after facing its room, pass or fail, unless a way had to reach it. Each scene of the finale is passed or failed like a room. An insult stays with its character. Armour is the gear that looks most like it. A way or piece of gear with no printed knack gives advantage if it plainly fits. A false rumour is spent, and the Plan has no advantage."}
        - {label: Afterwards., text: "The ending says what the patron pays. {treasures_per_crown} treasures sell for 1 Cr, and each spare used costs {spare_cost}. Survivors gain 1 HP, up to {most_hp}. Vote for the worst player, who brings the snacks next time."}

    - id: no-keeper
      in_zine: false   # it needs the cards
      lines:
        - {label: Without a Keeper., text: "Print cards with backs. Player 1 holds the rooms marked Hand 1, and their people, and so on. The party follows the exits. A room’s holder shows its face, keeps its back secret until asked, plays whoever is there, and takes no try. In the finale they try too. Tick each used link on the party’s sheet."}
        - {label: Alone., text: "Play all the characters. Read a card’s face, say how you would cross, and hand in any rumour. Then turn it over, and choose. If your one guess used the right thing, re-roll one die there for free. There is no applause."}

    - id: backgrounds
      heading: Backgrounds, d66
      side: 2
      ornament: rock
      backgrounds: true
      in_zine: false
      lines:
        - {kind: aloud, text: "Out of spares? Read two dice as tens and units. Roll d6 HP (at least 4), and name three pieces of gear."}
