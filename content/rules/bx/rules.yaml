# For games in the 1981 Basic/Expert style. Their mechanics are used, and none of their wording.
name: B/X
based_on: neutral

has: {party: false}

money: "{gp_per_crown * crowns}gp"

terms:
  when_easier: Saves and checks there are 2 easier.
  when_harder: Saves and checks there are 2 harder.
  gp_per_crown: "{100 * level}"
  save: [{when: drink, text: poison}, {when: figurative, text: spells}, {when: hazard = drowning, text: death}, paralysis]
  bonus: [{when: need = 1, text: "at +4"}, {when: need = 2, text: "at +2"}]
  step: [{when: gentle, text: "{need}"}, "{need + damage}"]
  loss:
    - {when: step > 1, text: "{level}d{2 * step} damage"}
    - {when: hazard = drowning and not figurative, text: "lose ten minutes, and your light goes out"}
    - lose ten minutes and one item of your choice
  chill: [{when: traits = 1, text: a step colder}, two steps colder]
  bulk: [{when: size = huge or size = large and penalty < 3, text: 1}, 0]
  lone_dice:
    - {when: penalty > 2 or boss and penalty = 2, text: "{level + 3 + bulk}"}
    - {when: penalty = 2 or boss, text: "{level + 1 + bulk}"}
    - "{level}"
  hit_dice: [{when: number = 1, text: "{lone_dice}"}, {when: lone_dice < 3, text: 1}, {when: lone_dice < 5, text: 2}, 3]
  star: {when: effect, text: "*"}
  monster_hp:
    - {when: hp, text: "{hp}"}
    - {when: hit_dice < 2, text: 4}
    - {when: hit_dice < 4, text: "{4 * hit_dice + 1}"}
    - {when: hit_dice < 6, text: "{4 * hit_dice + 2}"}
    - {when: hit_dice < 8, text: "{4 * hit_dice + 3}"}
    - "{4 * hit_dice + 4}"
  hide_class: [{when: hide = hard, text: 4}, {when: hide = tough or hide = airy, text: 6}, 8]
  armour_class: [{when: hit_dice > 6 and hide != hard, text: 5}, {when: pace = quick or hit_dice > 5, text: "{hide_class - 1}"}, "{hide_class}"]
  thac0: [{when: hit_dice > 8, text: 12}, "{20 - hit_dice}"]
  harm_dice:
    - {when: hit_dice < 3 and size = tiny, text: 1d3}
    - {when: hit_dice < 3 and size = small, text: 1d4}
    - {when: hit_dice < 3, text: 1d6}
    - {when: hit_dice < 4, text: 1d8}
    - {when: hit_dice < 5, text: 1d10}
    - {when: hit_dice < 7, text: 2d6}
    - {when: hit_dice < 8, text: 2d8}
    - 3d8
  feet: [{when: pace = slow, text: 20}, {when: pace = quick, text: 50}, 40]
  saves: [{when: hit_dice < 4, text: D12 W13 P14 B15 S16}, {when: hit_dice < 7, text: D10 W11 P12 B13 S14}, D8 W9 P10 B10 S12]
  monster_morale: [{when: mettle = fearless, text: 11}, {when: boss, text: 10}, {when: mettle = timid, text: 6}, 8]
  plain_xp:
    - {when: hit_dice = 1, text: 10}
    - {when: hit_dice = 2, text: 20}
    - {when: hit_dice = 3, text: 35}
    - {when: hit_dice = 4, text: 75}
    - {when: hit_dice = 5, text: 175}
    - {when: hit_dice = 6, text: 275}
    - {when: hit_dice = 7, text: 450}
    - {when: hit_dice = 8, text: 650}
    - 900
  trick_xp:
    - {when: not effect, text: 0}
    - {when: hit_dice = 1, text: 3}
    - {when: hit_dice = 2, text: 5}
    - {when: hit_dice = 3, text: 15}
    - {when: hit_dice = 4, text: 50}
    - {when: hit_dice = 5, text: 125}
    - {when: hit_dice = 6, text: 225}
    - {when: hit_dice = 7, text: 400}
    - {when: hit_dice = 8, text: 550}
    - 700
  human_hp: [{when: rolled and hp > 4, text: 4}, "{hp}"]
  special: [{when: hide = airy, text: ". Half damage from ordinary weapons"}]
  block: "{count_of} AC {armour_class} [{19 - armour_class}], HD {hit_dice}{star} ({monster_hp}hp), Att {weapon} ({harm_dice}), THAC0 {thac0} [+{19 - thac0}], MV {3 * feet}′ ({feet}′){gets_about}, SV {saves}, ML {monster_morale}, XP {plain_xp + trick_xp}{special}"
  trick_rule:
    - {when: effect = holds, text: "Save vs paralysis, or held until a friend frees you with a STR check."}
    - {when: effect = topples, text: "Save vs paralysis, or suffer this room’s failure."}
    - {when: effect = slows, text: "Save vs paralysis, or half speed and −2 to hit for a turn."}
    - {when: effect = blinds, text: "Save vs breath, or −4 to hit for 1d4 rounds."}
    - {when: effect = daunts, text: "Save vs spells, or flee for 1d4 rounds."}
    - {when: effect = distracts, text: "Save vs spells, or lose your next round."}
    - {when: effect = disarms, text: "Save vs wands, or lose what is in your hands."}
    - {when: effect = blasts, text: "{level}d6 damage to all near; save vs breath for half."}

room:
  kind: [{when: hazard = none, text: Safe}, {when: hazard = falling, text: Fall}, Drowning]
  roll: {when: need, text: "Save vs {save} {bonus}"}
  short_roll:
    - {when: not need, text: ""}
    - {when: drink, text: "vs {save} {bonus}"}
    - {when: step > 1, text: "vs {save} {bonus} or {loss}"}
    - {when: hazard = drowning and not figurative, text: "vs {save} {bonus} or lose 10 min, light"}
    - "vs {save} {bonus} or lose 10 min, item"
  miss_label: On a failure, say
  stakes:
    - {when: need and not drink, label: Fail, text: [{when: traits, text: "{Loss}. Insulted: the next NPC is {chill}."}, "{Loss}."]}
    - {when: need and drink, label: Fail, text: [{when: traits, text: "Drunk: −2 to hit for three turns. Insulted: the next NPC is {chill}."}, "Drunk: −2 to hit for three turns."]}
  brief:
    - {when: need and traits, text: "next NPC {chill}"}
    - {when: need and drink, text: drink}

way:
  label:
    - {when: knack = float or knack = dig-in, text: CON}
    - {when: knack = heave or knack = climb, text: STR}
    - {when: knack = dodge, text: DEX}
    - {when: knack = tinker or knack = know, text: INT}
    - {when: knack = charm, text: CHA}
    - {when: knack, text: WIS}
    - Way

monster:
  text: "{name}: {block}"
  stats: "{block}"
  brief: "{count_of} AC {armour_class} [{19 - armour_class}], HD {hit_dice} ({monster_hp}hp), {harm_dice}, ML {monster_morale}"

treasure:
  value:
    - {when: is_prize, text: ""}
    - {when: quality = trifling, text: "{10 * level}gp"}
    - {when: quality = modest, text: "{50 * level}gp"}
    - {when: quality = fine, text: "{150 * level}gp"}
    - {when: quality = princely, text: "{500 * level}gp"}

npc:
  stats:
    - {when: hp and morale, text: "AC 9 [10], {human_hp}hp, Att 1d4, THAC0 20 [−1], SV D14 W15 P16 B17 S18, ML {morale}"}
    - {when: hp, text: "{hp}hp"}
  brief: [{when: hp and morale, text: "{human_hp}hp, ML {morale}"}]
  faces: [{when: reaction = hostile, text: 2–5}, {when: reaction = wary, text: 6–8}, {when: reaction = friendly, text: 9–11}, "12"]
  effect:
    - {when: reaction = hostile, text: "Gets in the way, and tells nothing."}
    - {when: reaction = wary, text: "Talks for {20 * level}gp."}
    - {when: reaction = friendly, text: Talks freely.}
    - Talks, and gives +2 here.

story:
  pay: {when: reward, text: "Pays {gp_per_crown * reward}gp."}
  job: &job
    - {when: job = escort, label: [{when: subject, text: "Escort: {subject}"}, Escort], text: "A normal human with {4 * level}hp, who saves in every room that deals damage, unless someone takes −2 to help. If they are lost, the job can be won only at a cost."}
    - {when: job = deliver, label: [{when: subject, text: "Deliver: {subject}"}, Deliver], text: "The load weighs 400 coins, and fills both hands. Whoever has it cannot go first."}
    - {when: job = race, label: [{when: subject, text: "Race: {subject}"}, Race], text: "Count turns. If the finale starts after turn {last_room + 2}, its first scene is lost."}
    - {when: job = escape, label: [{when: subject, text: "Escape: {subject}"}, Escape], text: "It rises behind them. After each rest, or ten minutes lost, the next room’s rolls are at −2."}
  brief_job: *job
  tracks:
    - {when: job = race, label: Turns, boxes: "{last_room + 2}"}

captions:
  weapon: One weapon is at +1 for this delve.
  specialist: A retainer, who goes first once.
  treasure: "Once, where it would help, it passes a save for you, and is then worthless."
  rooms: "For level {level}. The save, and what failing costs. Each way is an idea for crossing, for which only whoever goes first rolls."
  npcs: Take the marked reaction, or roll 2d6. Anyone given what they want is helpful. Nothing else buys a weak spot. To talk is to tell any other secret, and what is in the next room.
  leverage: Up to three count. Act one out, and the last monster checks morale, with 2 off its ML for each so far. If that fails, it gives way.

blanks:
  challenge: [Title, The danger, Read aloud, "", "", Ways, The save and its damage, "Monster: AC, HD, Att, ML", Treasure]

credits:
  short:
    - when: any_dealt
      text: For games in the B/X style; endorsed by none. Rooms dealt as in The Drowning and Falling Role-Playing Game by Jason Morningstar (Bully Pulpit Games).
    - For games in the B/X style; endorsed by none.
  long:
    - For games in the B/X style. You need the rules of one to play.
    - when: any_dealt
      text: The rooms were dealt as in The Drowning and Falling Role-Playing Game, by Jason Morningstar (Bully Pulpit Games).
    - Delvepress is not connected with any game’s makers, or endorsed by them.

box:
  heading: "With B/X, at level {level}"
  lines:
    - {label: Rooms, text: "take a turn each. Say what failing costs. With no plan, everyone saves. By a way, only whoever goes first rolls: d20 at or under the ability beside it, raised by the room’s +2 or +4. Fail or not, all get across."}
    - {label: Monsters, text: "let you by if they get what they want. If not, each uses its trick on whoever goes first, and fights only if attacked."}
    - {when: leverage, label: A weak spot, text: "acted out makes the last monster check morale, with 2 off its ML for each, up to three."}

by_hand:
  - id: neighbours
    lines:
      - {label: On meeting, text: "Each is a normal human. Roll on <reactions>."}
  - id: cards
    lines:
      - {label: Set the stakes, text: "An easy room is a save at +4 or lose ten minutes. A difficult one is at +2, for d4 damage a level, and an awesome one at no bonus, for d6. Each black card is one die bigger. Each red card makes the next NPC a step colder."}
      - {label: Arm the monsters, text: "An easy one has Hit Dice equal to the party’s level, a difficult one 1 more, and an awesome one 3 more."}
  - id: premise
    lines:
      - {label: Hide the weak spots, text: "Give the secret to one NPC and the favour to another, and leave the object in a side room. The patron pays d6 × 100gp a level."}

sheet:
  title: Running This with B/X
  strap: "Bring your rules, and five or six characters of level {level}, retainers included. These are our rulings for drownings and falls."
  sections:
    - id: hazards
      heading: Rooms
      lines:
        - {kind: aloud, text: "Say first what content may come up; anyone may call a break. Read the room out, say what failing costs, and ask what they do. Each room takes a turn."}
        - {label: With no plan, text: "everyone makes the room’s save. Metal armour is −2 in a drowning."}
        - {when: any_ways, label: A way, text: "is found by asking or looking. Only whoever goes first rolls, and it is an ability check: d20 at or under the ability beside it. The room’s +2 or +4 raises the ability, and a 20 always fails. The rest follow safely. Nobody goes first twice running. Anything that hangs on that way takes a passed check. A good idea, a thief’s skill or a spell is a way too, and one that leaves no risk needs no roll."}
        - {label: Failing, text: "costs what is shown, since something always breaks a fall. The party still gets across, but if whoever went first failed, the room’s treasure sinks. A colder NPC reacts one line higher for each step."}
        - {label: Injury and insult., text: "An injury says why the damage is bigger here, and is counted already. Whoever fails acts out the insult."}
        - {when: links, label: Links, text: "are things in one room that change others. Say the gain and the price; it is now or never, and takes no roll unless a way must reach it."}
        - {label: Wandering monsters., text: "At each rest, or ten minutes lost, roll d6. On a 1, the last monster that was left alive catches up."}
    - id: company
      heading: Monsters and company
      ornament: spikes
      lines:
        - {label: A monster, text: "lets the party by if it gets what it wants, or believes that it will; that earns its XP. If not, it gives a round’s warning, and uses its trick on whoever goes first; with no fight, an effect on attacks or rounds is −2 on the room’s roll. It fights if attacked, and may then use its trick once more, in place of an attack. A group has one trick between them."}
        - {label: Its numbers, text: "give ascending AC and the attack bonus in brackets. It has one attack a round, is Neutral, and flies, swims or climbs at its usual rate. Anyone who fights while swimming or hanging on is at −2 to hit, unless at home there."}
        - {label: Other people, text: "take the marked reaction, or roll 2d6. Given what they want, they are helpful and hand over any weak spot, which nothing else will buy."}
        - {when: leverage, label: A weak spot, text: "is acted out, once, in the finale’s second scene, and up to three count. The last monster checks morale, with 2 off its ML for each so far. If that fails, it gives way."}
        - {when: three_scenes, label: The finale, text: "is three scenes with no rest. One goes well if whoever went first passed, or if its monster gave way or was beaten. Three is success; two is success, but only just. A scene that is skipped counts as going well. The last monster uses its trick only in the second."}
    - id: table
      heading: Treasure
      ornament: rock
      lines:
        - {label: A treasure, text: "sells at the price shown, for as many XP. Or use it once, where it would help, to pass a save or a check. The patron’s pay earns XP too."}
