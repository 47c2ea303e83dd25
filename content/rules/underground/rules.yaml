# Underground Adventures alone. What a room's cards and a creature come to is our ruling, and is marked as ours.
name: Underground Adventures

has:
  party: true
  debt: true
  ways: true
  finale_scenes: true
  leverage: true
  wanted: true
  rolled_reaction: true

numbers: {target: 9, treasures_per_crown: 3, advantage_target: 7, most_hp: 12, most_armour: 2}

terms:
  when_easier: [{when: need = 1, text: "Its stakes are Critical Damage, on the lower of two dice."}, Its stakes are Critical Damage.]
  when_harder: [{when: need = 2, text: Its stakes are Critical Damage.}, {when: gentle, text: Its stakes are Critical Damage +2.}, Its stakes are death.]
  worse: {when: damage and not gentle, text: "+{damage}"}
  harm:
    - {when: difficulty = easy, text: "Critical Damage {worse}, on the lower of two dice"}
    - {when: difficulty = difficult, text: "Critical Damage {worse}"}
    - {when: gentle, text: Critical Damage +2}
    - {when: damage, text: "death, and even success costs {damage}d6 HP"}
    - death
  shaken:
    - {when: traits = 1, text: shaken (impaired in your next fight)}
    - {when: traits = 2, text: "shaken (impaired in your next fight), and lose a piece of gear"}
  place: [{when: room, text: "room {room}"}, wandering]
  npc_hp: [{when: hp, text: "{hp}"}, d6]
  bulk: [{when: size = tiny, text: -1}, {when: size = large, text: 1}, {when: size = huge, text: 3}, 0]
  monster_hp:
    - {when: hp, text: "{hp}"}
    - {when: not penalty, text: 1}
    - {when: number > 1, text: "{2 * penalty}"}
    - {when: boss, text: "{3 * penalty + 3 + bulk}"}
    - "{3 * penalty + bulk}"
  monster_armour:
    - {when: hide = hard, text: 2}
    - {when: hide = tough or hide = airy or not hide and penalty > 2, text: 1}
    - 0
  monster_morale:
    - {when: mettle = timid, text: 5 (breaks)}
    - {when: mettle = fearless, text: 11 (holds)}
    - {when: boss or penalty > 2, text: 9 (holds)}
    - 7 (wavers)
  weapon: [{when: attack, text: "{attack}"}, blow]
  die:
    - {when: penalty > 2, text: d6 with advantage}
    - {when: penalty = 2 or boss, text: d6}
    - d6 impaired
  count_of: {when: number > 1, text: "{number} of them, each:"}
  lurks: {when: pace = quick, text: ", surprise +1"}
  pest: {when: penalty < 2 and not boss and not hp, text: ", a pest"}
  trick_rule:
    - {when: effect = holds, text: You are held until someone frees you.}
    - {when: effect = topples, text: Make this room’s danger roll.}
    - {when: effect = slows or effect = blinds or effect = daunts, text: You are impaired for this fight.}
    - {when: effect = distracts, text: You lose your next action.}
    - {when: effect = disarms, text: You lose what you are holding.}
    - {when: effect = blasts, text: "d6 damage to everyone."}

room:
  kind: [{when: hazard = none, text: Safe}, {when: hazard = falling, text: Fall}, Drowning]
  roll: {when: need and not drink, text: "Danger {target}+, advantage {advantage_target}+"}
  short_roll:   # the roll never changes, so lists give what it costs
    - {when: not need, text: ""}
    - {when: drink, text: no roll}
    - {when: difficulty = easy, text: low Critical}
    - {when: difficulty = difficult, text: Critical}
    - {when: gentle, text: Critical +2}
    - death
  scene:
    - {when: scene = approach, text: 1. Reach it}
    - {when: scene = face, text: 2. Face it}
    - {when: scene = getaway, text: 3. Get out}
  miss_label: On a failure, say
  stakes:
    - {when: need and not drink, label: Stakes, text: [{when: traits, text: "{Harm}. You are {shaken}."}, "{Harm}."]}
    - {when: need and drink, label: Drink, text: [{when: traits, text: "No roll. Whoever goes first is impaired until a short rest, and {shaken}."}, "No roll. Whoever goes first is impaired until a short rest."]}
  brief:
    - {when: need and not drink and worse, text: [{when: need = 3, text: "{damage}d6 HP on a success"}, "+{damage}"]}
    - {when: need and traits, text: [{when: traits = 1, text: shaken}, "shaken, lose gear"]}
    - {when: need and drink, text: drink}
  notes:
    - when: monsters
      label: A fight
      text:
        - {when: hazard = drowning, text: Roll for surprise. Swimmers are impaired.}
        - Roll for surprise. The scenery gives cover 1.
    - {when: finale, label: Hoard, text: [{when: hoard, text: "{hoard} Cr"}, d6 Cr]}

way:
  label: Advantage

monster:
  label: Monster
  text: "{name}{pest}: {count_of} {monster_hp} HP, armour {monster_armour}, {weapon} {die}, morale {monster_morale}{lurks}"
  stats: "{count_of} {monster_hp} HP, armour {monster_armour}, {weapon} {die}, morale {monster_morale}{lurks}{pest}"
  brief: "{count_of} {monster_hp} HP, armour {monster_armour}, {die}, morale {monster_morale}"
  lines:
    - {when: wants, label: Wants, text: "{Wants}."}
    - {when: trick, label: Trick, text: "{trick} {trick_rule}"}

treasure:
  value: [{when: is_prize, text: ""}, {when: quality = princely, text: 2 Cr}, {when: quality = fine, text: 1 Cr}]

npc:
  stats:
    - {when: morale, text: "{npc_hp} HP · armour 0 · attack d6 · morale {morale} ({nerve})"}
    - "{npc_hp} HP · armour 0 · attack d6 · morale 2d6"
  brief: [{when: morale, text: "{npc_hp} HP, morale {morale}"}, "{npc_hp} HP"]
  mood: "{reaction}"
  label: "{Reaction}"
  faces:
    - {when: reaction = hostile, text: "1"}
    - {when: reaction = wary, text: 2–3}
    - {when: reaction = friendly, text: 4–5}
    - "6"
  effect:
    - {when: reaction = hostile, text: Attacks or gets in the way.}
    - {when: reaction = wary, text: No help without a bribe (1 Cr).}
    - {when: reaction = friendly, text: "Helps, if it costs them nothing."}
    - Takes trouble to help.

character:
  stats: [{when: hp, text: "{hp} HP · armour {armour}"}, {when: armour, text: "Armour {armour}"}]
  spare: Adds 1 Cr to the debt · HP ___ · Critical Damage __
  fields:
    - {label: HP, text: [{when: hp, text: "{hp}"}]}
    - {label: Armour, text: "{armour}"}
    - {label: Critical Damage, boxes: 1}

leverage:
  listed: &listed
    - {when: kind = object, label: "{Name} ({place})", text: "{text}"}
    - {when: kind != object, label: [{when: npc, text: "{npc}’s {kind} ({place})"}, "A {kind} ({place})"], text: "{text}"}
  brief: *listed
  in_room:
    - {when: not npc, label: Weak spot, text: [{when: name, text: "{Name}. {text}"}, "{text}"]}
  brief_in_room:
    - {label: Weak spot, text: [{when: npc, text: "{npc}’s {kind}"}, {when: name, text: "{name}"}, "a {kind}"]}
  with_npc:
    - {label: Weak spot, text: "{text}"}

wanted:
  listed:
    - {label: "{npc}", text: [{when: room, text: "{Name}: room {room}."}, {when: carrier, text: "{Name}: {carrier} has it."}, "{Name}."]}
  in_room:
    - {label: Find, text: "{Name} ({npc} wants it)."}
  brief_in_room:
    - {label: Find, text: "{name}"}
  with_npc:
    - {label: Would take, text: [{when: room, text: "{Name} (room {room})."}, {when: carrier, text: "{Name} ({carrier} has it)."}, "{Name}."]}

story:
  pay: {when: reward, text: "Pays {reward}\u00a0Cr."}
  debt: [{when: creditor, text: "{debt} Cr, owed to {creditor}. {terms}"}, "{debt} Cr."]
  success: If they succeed
  costly: {when: three_scenes, text: "If they succeed, but only just"}
  failure: If they fail
  job:
    - &escort
      when: job = escort
      label: [{when: subject, text: "Escort: {subject}"}, Escort]
      text: A follower with 3 HP, who makes danger rolls like anyone else, and has advantage only if the party arranges it.
    - &deliver
      when: job = deliver
      label: [{when: subject, text: "Deliver: {subject}"}, Deliver]
      text: Whoever holds the load has no advantage, and attacks impaired.
    - &race
      when: job = race
      label: [{when: subject, text: "Race: {subject}"}, Race]
      text: Roll d6 at each short rest. On a 1 or 2 the rivals get ahead, and must be overtaken, bribed or fought (3 HP each).
    - &escape
      when: job = escape
      label: [{when: subject, text: "Escape: {subject}"}, Escape]
      text: It rises behind them. After a short rest, the last to leave makes a danger roll or takes Critical Damage.
    - label: Shopping first
      text: 1 Cr more of debt buys supplies, a serious weapon, a shield (armour 1), or a day of a specialist, who follows them in.
  brief_job: [*escort, *deliver, *race, *escape]

captions:
  keep: Everyone has 1 more HP in this game.
  weapon: One character attacks with advantage in this game.
  supplies: Twice, you turn out to have packed the very thing.
  specialist: Follows you in, and gives advantage in one trade.
  bribe: One NPC of your choice is helpful.
  treasure: Gives advantage where it would really help. Unless it has a price, three fetch 1 Cr.
  prize: The prize. The patron pays for it; it is not for sale.
  ledger: "Each new character adds 1 Cr. Clear the debt and you may retire. Survivors gain 1 HP, up to {most_hp}, and so does any named foe who lived through a fight with you."
  currency: Cr
  rooms: "Our stakes for a failed danger roll. Low Critical Damage is the lower of two dice."
  npcs: Roll d6 on meeting, or take the marked reaction. Anyone given what they want is helpful.
  leverage_heading: Weak spots (our rule)
  leverage: Each, acted out, gives advantage against the last monster, and makes it roll morale.
  rumours: Give each player one.
  notes_heading: Finds, injuries and followers

blanks:
  challenge: [Title, The danger, Read aloud, "", "", What gives advantage, Stakes, "Monster: HP, armour, attack, morale", Finds]
  npc: [Name, Role, "HP, armour and morale", Wants, Secret, Hostile, Wary, Friendly, Helpful]
  character: [Name, Pronouns, Background, HP and armour, Gear, "", "", Contact, Injuries]

credits:
  short:
    - {when: product = party or product = rules or not any_dealt, text: For Underground Adventures Redux by Alyx Ghazarian (Wizard Lizard).}
    - For Underground Adventures Redux by Alyx Ghazarian (Wizard Lizard). Rooms dealt as in The Drowning and Falling Role-Playing Game by Jason Morningstar (Bully Pulpit Games).
  long:
    - The rules follow Underground Adventures Redux, by Alyx Ghazarian (Wizard Lizard).
    - when: product != party and product != rules and any_dealt
      text: The rooms were dealt as in The Drowning and Falling Role-Playing Game, by Jason Morningstar (Bully Pulpit Games).
    - The stakes and the monsters’ numbers come from Delvepress, which is not connected with any game’s makers.

box:
  heading: How to play
  lines:
    - {label: Start., text: "Anyone may call a break. Share six characters, each with a trade, its gear and d6 HP (at least 4)."}
    - {label: Danger., text: "Announce the stakes. Whoever risks it rolls 2d6: {target}+, or {advantage_target}+ with a real advantage. Fail, and suffer the stakes. A short rest restores HP."}
    - {label: Fights., text: "Each side rolls d6: a lead of 3 surprises. All declare, then all act. Attacks always hit, for d6 less armour: high with advantage, low if impaired. Morale, 2d6: 2–5 breaks, 9+ holds."}
    - {label: At 0 HP, text: "pests die. Others roll d6 (+3 from the second time): 7+ is death, less an injury. A new character adds 1 Cr of debt."}
    - {when: any_traits, label: Shaken, text: is impaired for the next fight.}
    - {when: any_drink, label: Drink, text: does no damage. The drunk are impaired until a rest.}
    - {when: leverage, label: A weak spot, text: "gives advantage against the last monster, and makes it roll morale."}
    - {label: "Ours, not that game’s:", text: "the stakes, the morale bands, monsters’ numbers and tricks, links, weak spots and being shaken."}
    - {label: The hoard, text: [{when: hoard, text: "in the last room is {hoard} Cr."}, in the last room is d6 Cr.]}

reminder:
  heading: In danger,
  lines:
    - "hear the stakes and roll 2d6: {target}+, or {advantage_target}+ with a real advantage from your background, gear or preparation. You never roll to notice or to know: ask."
    - "In a fight, all declare and then all act. Attacks always hit, for d6 less armour: the higher of two dice with advantage, the lower when impaired."
    - "A short rest restores HP. At 0 HP, roll Critical Damage: d6, and tick the box. If it was ticked already, roll d6+3, and 7+ is death."

# Steps for the booklet that `delvepress tables` prints. <name> points to a table.
by_hand:
  - id: characters
    lines:
      - {label: Roll HP, text: "One d6. Anything under 4 counts as 4."}
      - {label: Owe money, text: "The party is 10 Crowns in debt. To learn who to, roll on <creditors>."}
  - id: neighbours
    lines:
      - {label: Plant what they want, text: "Put the thing that each would take in an earlier room, or in a character’s pocket."}
      - {label: On meeting, text: "Each has d6 HP, and rolls 2d6 for morale. Roll on <reactions>."}
  - id: cards
    lines:
      - {label: Set the stakes, text: "Failing an easy room is Critical Damage on the lower of two dice, a difficult one Critical Damage, and an awesome one death. Each black card adds 1 to the die. One red card leaves you shaken; two also cost a piece of gear."}
      - {label: Arm the monsters, text: "An easy one is a pest with 3 HP that attacks impaired. A difficult one has 6 HP. An awesome one has 9 HP and armour 1, and attacks with advantage. The last has 3 HP more."}
  - id: premise
    lines:
      - {label: Hide the weak spots, text: "Give the secret to one NPC and the favour to another, and leave the object in a side room. The patron pays d6 Crowns."}

sheet:
  title: Underground Adventures
  strap: The rules in brief. The Dungeon Keeper runs the world; the players regret it.
  sections:
    - id: danger
      heading: People and danger
      lines:
        - {kind: aloud, text: "Before play, the Keeper names the content that may come up. Anyone may call a break, and owes no reason. Only d6s are used."}
        - {label: You., text: "A name, pronouns, a background and the gear that goes with it. Your background is what you know, what you can do, and who you know. Hit Protection (HP) is d6, with 1 to 3 counting as 4. Share about six characters among the players."}
        - {label: The danger roll., text: "Roll only when the outcome is unclear, and the stakes are dire and have been announced. You need {target}+ on 2d6 (28%), or {advantage_target}+ (58%) with a real advantage from background, gear or preparation. Nobody rolls to notice or to know."}
        - {label: "Reaction, d6.", text: "1 hostile, 2–3 wary, 4–5 friendly, 6 helpful. Roll it for monsters too. Ordinary folk have d6 HP."}
    - id: violence
      heading: Violence
      ornament: spikes
      lines:
        - {mark: "1", label: Surprise., text: "Each side rolls d6, plus any bonus. A lead of 3 or more surprises, for as long as makes sense."}
        - {mark: "2", label: Declare., text: "Nobody goes first. All say what they do, and then it all happens, even for the dying."}
        - {mark: "3", label: Attack., text: "It always hits, for d6: the higher of two dice with advantage, the lower when impaired. Both at once cancel (our ruling)."}
        - {mark: "4", label: Armour., text: "Subtract it from damage: armour 1, shield 1, heavy armour 2, cover 1 or 2, and at most {most_armour} in all. More is bonus HP for that fight (our ruling: 1 a point)."}
        - {mark: "5", label: Morale., text: "Roll 2d6 after each turn of events; higher is bolder. Our ruling: start at the morale listed, and 2–5 breaks, 6–8 wavers, 9–12 holds."}
        - {mark: "6", label: Rest., text: A short rest restores HP.}
    - id: critical
      heading: Critical Damage
      ornament: rock
      lines:
        - {kind: aloud, text: "At 0 HP, pests and the nameless die. Anyone else rolls d6 the first time, and d6+3 after that. It heals when the Keeper says so."}
        - {mark: "1", text: "Dazed, or disarmed."}
        - {mark: "2", text: "A joint put out, or a weapon broken."}
        - {mark: "3", text: "A fracture, or a deep wound."}
        - {mark: "4", text: ["Bleeding, inside or in spurts.", Badly hurt inside.]}
        - {mark: "5", text: ["Part of a limb is lost, or an organ.", A hand or a foot is out of use for good.]}
        - {mark: "6", text: [A whole limb is lost., An arm or a leg is out of use for good.]}
        - {mark: 7+, text: Dead within a round.}
        - {label: "Where, d6.", text: "1 leg or tail, 2–4 torso, 5 arm, wing or tentacle, 6 head."}
    - id: money
      heading: Money and growth
      lines:
        - {label: The debt., text: "The party shares one, at first 10 Crowns (Cr). Clear it and you may retire."}
        - {label: A Crown, text: "buys a week’s keep, a serious weapon, an expedition’s supplies, a specialist’s day or a bribe. Ignore small change. A hoard or a patron’s reward is d6 Cr."}
        - {label: Death., text: "When a player has nobody left alive, a new character joins in the next scene, and the debt rises by 1 Cr."}
        - {label: Growth., text: "Survive a dangerous adventure and gain 1 HP, up to {most_hp}. A named NPC or tough monster that survives a fight with you gains 1 HP (our ruling: once a game), without limit. Followers gain nothing."}
    - id: ours
      heading: "Our additions, not that game’s"
      side: 2
      ornament: spikes
      lines:
        - {label: Rooms., text: "Say the stakes, which are ours. One character goes first and makes the danger roll; pass or fail, the rest follow. Each room lists ways that give advantage. Where the stakes are low Critical Damage, a way that suits their background or gear needs no roll, unless they reach for something that hangs on it."}
        - {label: Monsters’ numbers, text: "are ours. Each lets the party by if it gets what it wants. If not, it uses its trick once, with no roll."}
        - {when: links, label: Links, text: "are things in one room that change others. Say the gain and the price; it is now or never."}
        - {when: leverage, label: A weak spot, text: "acted out gives advantage against the last monster, and makes it roll morale."}
        - {label: Also ours, text: "are the jobs, the finale’s three scenes, being shaken, and the prices of treasure."}
    - id: backgrounds
      heading: Backgrounds, d66
      side: 2
      ornament: rock
      backgrounds: true
      in_zine: false
      lines:
        - {kind: aloud, text: "Read two dice as tens and units. Roll HP, and name some gear. An Acrobat fears heights on a d6 roll of 1."}
