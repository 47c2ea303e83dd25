# For Cairn. Its mechanics are used, and none of its wording. What a room or a creature comes to is our ruling.
name: Cairn
based_on: neutral

has: {party: true}

numbers: {gp_per_crown: 50}
rolls: {str: 3d6, dex: 3d6, wil: 3d6, coins: 3d6}
money: "{gp_per_crown * crowns}gp"

terms:
  when_easier: Its loss is a step smaller.
  when_harder: Its loss is a step bigger.
  at_risk: [{when: figurative or drink, text: WIL}, {when: hazard = drowning, text: STR}, DEX]
  step: [{when: gentle, text: "{need}"}, "{need + damage}"]
  loss:
    - {when: step > 1, text: "lose d{2 * step} {at_risk}"}
    - {when: hazard = falling and not figurative, text: lose one item of your choice}
    - add a Fatigue
  shame: [{when: traits = 1, text: 1 WIL}, 2 WIL]
  bulk: [{when: size = tiny, text: -2}, {when: size = small, text: -1}, {when: size = large, text: 1}, {when: size = huge, text: 2}, 0]
  menace_rank: [{when: boss, text: "{penalty + 1}"}, {when: penalty, text: "{penalty}"}, 1]
  monster_hp:
    - {when: hp, text: "{hp}"}
    - {when: number > 1, text: "{menace_rank + 2}"}
    - {when: bulk < 0, text: "{3 * menace_rank - 1}"}
    - "{3 * menace_rank + bulk}"
  monster_armor: [{when: hide = hard, text: "2 Armor,"}, {when: hide = tough, text: "1 Armor,"}]
  monster_str: "{9 + 2 * bulk + menace_rank}"
  monster_dex: [{when: pace = slow, text: "{6 - bulk}"}, {when: pace = quick, text: "{14 - bulk}"}, "{10 - bulk}"]
  monster_wil: [{when: mettle = timid, text: "{4 + menace_rank}"}, {when: mettle = fearless, text: "{12 + menace_rank}"}, "{8 + menace_rank}"]
  force: "{menace_rank + bulk}"
  monster_die:
    - {when: force < 0, text: d4}
    - {when: force < 2 or number > 1, text: d6}
    - {when: force < 4, text: d8}
    - {when: force < 5, text: d10}
    - d12
  special: [{when: hide = airy, text: ". Weapons are impaired"}]
  block: "{count_of} {monster_hp} HP, {monster_armor} {monster_str} STR, {monster_dex} DEX, {monster_wil} WIL, {weapon} ({monster_die}){gets_about}{special}"
  trick_rule:
    - {when: effect = holds, text: "STR save, or held fast until you pass one."}
    - {when: effect = topples, text: "DEX save, or suffer this room’s loss."}
    - {when: effect = slows, text: "STR save, or add a Fatigue."}
    - {when: effect = blinds, text: "DEX save, or your next two attacks are impaired."}
    - {when: effect = daunts, text: "WIL save, or lose d4 WIL."}
    - {when: effect = distracts, text: "WIL save, or lose your next action."}
    - {when: effect = disarms, text: "DEX save, or lose what is in your hands."}
    - {when: effect = blasts, text: "d8 damage to each character near, as a blast attack."}

room:
  kind: [{when: hazard = none, text: Safe}, {when: hazard = falling, text: Fall}, Drowning]
  roll: {when: need, text: "{at_risk} save"}
  short_roll:
    - {when: not need, text: ""}
    - {when: drink, text: WIL save}
    - "{at_risk} save or {loss}"
  miss_label: On a failure, say
  stakes:
    - {when: need and not drink, label: Fail, text: [{when: traits, text: "{Loss}. The insult costs {shame}."}, "{Loss}."]}
    - {when: need and drink, label: Fail, text: [{when: traits, text: "Drunk: your attacks are impaired until you rest. The insult costs {shame}."}, "Drunk: your attacks are impaired until you rest."]}
  brief:
    - {when: need and traits, text: "−{shame}"}
    - {when: need and drink, text: drink}

way:
  label:
    - {when: knack = float or knack = heave or knack = dig-in, text: STR}
    - {when: knack = climb or knack = dodge or knack = tinker, text: DEX}
    - {when: knack, text: WIL}
    - Way

monster:
  text: "{name}: {block}"
  stats: "{block}"
  brief: "{count_of} {monster_hp} HP, {monster_armor} {monster_str} STR, {monster_dex} DEX, {monster_wil} WIL, {monster_die}"

treasure:
  value:
    - {when: is_prize, text: ""}
    - {when: quality = trifling, text: 5gp}
    - {when: quality = modest, text: 20gp}
    - {when: quality = fine, text: 60gp}
    - {when: quality = princely, text: 200gp}

npc:
  stats:
    - {when: str and hp, text: "{hp} HP, {str} STR, {dex} DEX, {wil} WIL, something to hand (d6)"}
    - {when: hp, text: "{hp} HP"}
  brief: [{when: hp and wil, text: "{hp} HP, {wil} WIL"}]
  faces: [{when: reaction = hostile, text: "2"}, {when: reaction = wary, text: 3–5}, {when: reaction = friendly, text: 6–11}, "12"]
  effect:
    - {when: reaction = hostile, text: "Gets in the way, and tells nothing."}
    - {when: reaction = wary, text: Talks for 10gp.}
    - {when: reaction = friendly, text: Talks freely.}
    - Talks, and goes first here.

character:
  stats:
    - {when: x-str and hp, text: "{hp} HP, {armour} Armor, {x-str} STR, {x-dex} DEX, {x-wil} WIL"}
    - {when: str and hp, text: "{hp} HP, {armour} Armor, {str} STR, {dex} DEX, {wil} WIL"}
    - {when: hp, text: "{hp} HP"}
  spare: Joins in the next room. Ten slots; a weapon does d6 to d10.
  fields:
    - {label: HP, text: [{when: hp, text: "{hp}"}]}
    - {label: STR, text: [{when: x-str, text: "{x-str}"}, {when: str, text: "{str}"}]}
    - {label: DEX, text: [{when: x-dex, text: "{x-dex}"}, {when: dex, text: "{dex}"}]}
    - {label: WIL, text: [{when: x-wil, text: "{x-wil}"}, {when: wil, text: "{wil}"}]}
  edges:
    - {label: "Armor {armour}.", text: "A small weapon does d6, a sword or axe d8, and a two-handed one d10. Bare hands do d4."}
    - {when: coins, label: Also has, text: "{coins}gp, rations and a torch."}

story:
  pay: {when: reward, text: "Pays {gp_per_crown * reward}gp."}
  job: &job
    - {when: job = escort, label: [{when: subject, text: "Escort: {subject}"}, Escort], text: "2 HP, 8 STR, 8 DEX, 8 WIL. Saves in every room whose loss is a die, unless someone adds a Fatigue to carry them. If they are lost, the job can be won only at a cost."}
    - {when: job = deliver, label: [{when: subject, text: "Deliver: {subject}"}, Deliver], text: "The load is bulky, and fills both hands. Whoever has it cannot go first."}
    - {when: job = race, label: [{when: subject, text: "Race: {subject}"}, Race], text: "The rivals gain a step at each rest, and in each room where a save fails. At 6, the finale’s first scene is lost."}
    - {when: job = escape, label: [{when: subject, text: "Escape: {subject}"}, Escape], text: "It rises behind them. After each rest, everyone makes a DEX save or adds a Fatigue."}
  brief_job: *job
  tracks:
    - {when: job = race, label: Rivals, boxes: 6}

captions:
  keep: Everyone sets out with no Fatigue and full attributes.
  weapon: One character’s weapon is a die bigger.
  specialist: A hireling, who goes first once.
  treasure: "One slot. Once, where it would help, it passes a save for you, and is then worthless."
  rooms: "The save, and what failing it costs. Each way is an idea for crossing: one saves first, and the rest only if that fails."
  npcs: Take the marked reaction, or roll 2d6. Anyone given what they want is helpful. Nothing else buys a weak spot. To talk is to tell any other secret, and what is in the next room.
  leverage: Act one out, and the last monster makes a WIL save or gives way. If it fights on, attacks on it are enhanced for a round. At the third, it gives way.
  edges_heading: In a fight
  gear: "Ten slots: bulky things fill two, and petty ones none."
  notes_heading: Fatigue, scars and finds

blanks:
  challenge: [Title, The danger, Read aloud, "", "", Ways, The save and its loss, "Monster: HP, Armor, STR, DEX, WIL", Treasure]
  character: [Name, Pronouns, Background, "STR, DEX and WIL", HP and Armor, Gear, "", "", Contact]

credits:
  short: Compatible with Cairn by Yochai Gal; not endorsed by him. After Underground Adventures Redux by Alyx Ghazarian and The Drowning and Falling Role-Playing Game by Jason Morningstar.
  long:
    - Compatible with Cairn, by Yochai Gal. You need its rules to play.
    - The backgrounds follow Underground Adventures Redux, by Alyx Ghazarian (Wizard Lizard).
    - when: any_dealt
      text: The rooms were dealt as in The Drowning and Falling Role-Playing Game, by Jason Morningstar (Bully Pulpit Games).
    - Delvepress is not connected with any game’s makers, or endorsed by them.

box:
  heading: With Cairn
  lines:
    - {label: Rooms., text: "Say what failing costs. With no plan, everyone saves. By a way, one goes first and saves with the attribute beside it; only if that fails do the rest save. All get across. Losses skip HP and Armor."}
    - {label: Monsters, text: "let you by if they get what they want. If not, each uses its trick on whoever goes first, and fights only if attacked."}
    - {when: links, label: Steps of loss, text: "are a Fatigue or an item, d4, d6, d8, d10, d12."}
    - {when: leverage, label: A weak spot, text: "acted out makes the last monster save WIL or give way. At the third, it gives way."}

reminder:
  heading: To save,
  lines:
    - "roll d20: your attribute or less passes. A room’s loss comes straight off an attribute. In a fight, attacks always hit: take off Armor, then HP, then STR. If STR is hit, save STR or take Critical Damage."

by_hand:
  - id: characters
    lines:
      - {label: Roll their numbers, text: "3d6 each for STR, DEX and WIL, and d6 for HP."}
  - id: neighbours
    lines:
      - {label: On meeting, text: "Give each numbers as for a character, and roll on <reactions>."}
  - id: cards
    lines:
      - {label: Set the loss, text: "An easy room costs a Fatigue or an item, a difficult one d4 of an attribute, and an awesome one d6. Each black card is one die bigger. One red card also costs 1 WIL, and two cost 2."}
      - {label: Arm the monsters, text: "Easy: 3 HP, d6. Difficult: 6 HP, d8. Awesome: 10 HP, d10. Attributes are 10, or 14 for what it is good at."}
  - id: premise
    lines:
      - {label: Hide the weak spots, text: "Give the secret to one NPC and the favour to another, and leave the object in a side room. The patron pays d6 × {gp_per_crown}gp."}

sheet:
  title: Running This with Cairn
  strap: Use Cairn’s own rules. These are our rulings for a dungeon that is all drownings and falls.
  sections:
    - id: hazards
      heading: Rooms
      lines:
        - {kind: aloud, text: "Say first what content may come up; anyone may call a break. Read the room out, say what failing costs, and ask what they do."}
        - {label: With no plan, text: "everyone makes the room’s save."}
        - {when: any_ways, label: A way, text: "is found by asking or looking. Whoever goes first saves, with the attribute beside it; nobody goes first twice running. If they pass, the rest follow safely. If not, the rest make the room’s save. Anything that hangs on that way takes a passed save. An idea of their own is a way too, and one that leaves no risk needs no save."}
        - {label: A failed save, text: "costs the loss shown, straight from the attribute: HP and Armor are no help, and there is no Critical Damage. The party still gets across, but if whoever went first failed, the room’s treasure sinks."}
        - {label: Injury and insult., text: "An injury says why the loss is bigger here, and is counted already. Whoever fails acts out the insult."}
        - {when: links, label: Links, text: "are things in one room that change others. Say the gain and the price; it is now or never, and takes no save unless a way must reach it. The steps of loss are a Fatigue or an item, then d4, d6, d8, d10 and d12."}
        - {label: Resting, text: "between rooms restores HP, but not attributes or Fatigue. At 0 in any attribute, take a spare."}
    - id: company
      heading: Monsters and company
      ornament: spikes
      lines:
        - {label: A monster, text: "lets the party by if it gets what it wants, or believes that it will. If not, it uses its trick on whoever goes first; with no fight, losing an action or an attack is a Fatigue. It fights if attacked, and may then use its trick once more, in place of an attack. A group has one trick between them."}
        - {label: Morale, text: "is a WIL save, as usual. Anyone who fights while swimming or hanging on is impaired, unless at home there."}
        - {label: Other people, text: "take the marked reaction, or roll 2d6; the curious and the kind use the friendly line. Given what they want, they are helpful and hand over any weak spot, which nothing else will buy."}
        - {when: leverage, label: A weak spot, text: "is acted out, once, in the finale’s second scene. The last monster makes a WIL save or gives way. If it fights on, attacks on it are enhanced for a round. At the third, it gives way with no save."}
        - {when: three_scenes, label: The finale, text: "is three scenes with no rest. One goes well if whoever went first passed, or if its monster gave way or was beaten. Three is success; two is success, but only just. A scene that is skipped counts as going well. The last monster uses its trick only in the second."}
    - id: table
      heading: Characters and treasure
      ornament: rock
      lines:
        - {label: Our characters, text: "come rolled. Say which of their things are weapons, bulky or petty. Or bring your own."}
        - {label: A treasure, text: "fills a slot. Sell it at the price shown, or use it once, where it would help, to pass a save."}
