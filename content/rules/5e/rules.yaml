# Compatible with fifth edition. Its mechanics are used, and none of its wording. Monsters suit four characters.
name: Fifth edition
based_on: neutral

has: {party: false}

money: "{gp_per_crown * crowns} gp"

terms:
  when_easier: "Its DC is {dc}."
  when_harder: "Its DC is {dc}."
  gp_per_crown: "{25 * level}"
  rigour: [{when: scene = approach or scene = getaway, text: "{need + 1}"}, "{need}"]  # no part of the finale is easy
  dc: "{9 + 2 * rigour}"
  test:
    - {when: drink, text: Constitution save}
    - {when: figurative, text: Wisdom save}
    - {when: hazard = drowning, text: Strength (Athletics)}
    - Dexterity (Acrobatics)
  short_test: [{when: drink, text: Con save}, {when: figurative, text: Wis save}, {when: hazard = drowning, text: Athletics}, Acrobatics]
  harm_dice: [{when: gentle, text: "{level}d{2 * rigour + 2}"}, "{level}d{2 * rigour + 2 * damage + 2}"]
  loss:
    - {when: figurative, text: "{harm_dice} psychic damage"}
    - {when: hazard = drowning and need = 3, text: "{harm_dice} damage from choking, and a level of exhaustion"}
    - {when: hazard = drowning, text: "{harm_dice} damage from choking"}
    - "{harm_dice} bludgeoning damage"
  shame: [{when: traits = 1, text: your next ability check}, ability checks until you rest]
  # A monster's place in the list of challenge ratings: 0 is 1/8, 3 is 1, and 9 is 7.
  lone_rank:
    - {when: penalty > 2 and level = 5, text: 9}
    - {when: penalty > 2 or boss and penalty = 2, text: "{level + 3}"}
    - {when: penalty = 2 or boss, text: "{level + 2}"}
    - "{level}"
  rank: [{when: number = 1, text: "{lone_rank}"}, {when: number = 2, text: "{lone_rank - 2}"}, "{lone_rank - 3}"]
  rating:
    - {when: rank < 1, text: 1/8 (25 XP)}
    - {when: rank = 1, text: 1/4 (50 XP)}
    - {when: rank = 2, text: 1/2 (100 XP)}
    - {when: rank = 3, text: 1 (200 XP)}
    - {when: rank = 4, text: 2 (450 XP)}
    - {when: rank = 5, text: 3 (700 XP)}
    - {when: rank = 6, text: "4 (1,100 XP)"}
    - {when: rank = 7, text: "5 (1,800 XP)"}
    - {when: rank = 8, text: "6 (2,300 XP)"}
    - "7 (2,900 XP)"
  usual_hp:
    - {when: rank < 1, text: 8}
    - {when: rank < 4, text: "{7 * rank + 6}"}
    - "{17 * rank - 24}"
  monster_hp:
    - {when: hp, text: "{hp}"}
    - {when: rank > 0 and hide = airy, text: "{usual_hp - 3 * rank}"}
    - {when: rank > 0 and hide = hard, text: "{usual_hp - rank}"}
    - {when: rank > 0 and hide = soft, text: "{usual_hp + rank}"}
    - "{usual_hp}"
  hide_class: [{when: hide = hard, text: 15}, {when: hide = tough, text: 13}, 11]
  quick_class: [{when: pace = quick, text: "{hide_class + 1}"}, "{hide_class}"]
  armour_class: [{when: rank > 6, text: "{quick_class + 2}"}, "{quick_class}"]
  might: [{when: rank < 4, text: 2}, {when: rank < 6, text: 3}, 4]  # the modifier that it attacks with
  to_hit: [{when: rank < 7, text: "{might + 2}"}, "{might + 3}"]
  blows: [{when: rank > 8, text: "×3"}, {when: rank > 3, text: "×2"}]
  hit:
    - {when: rank < 1, text: 4 (1d4 + 2)}
    - {when: rank = 1, text: 5 (1d6 + 2)}
    - {when: rank = 2, text: 6 (1d8 + 2)}
    - {when: rank = 3, text: 9 (2d6 + 2)}
    - {when: rank = 4, text: 6 (1d6 + 3)}
    - {when: rank = 5, text: 7 (1d8 + 3)}
    - {when: rank = 6, text: 9 (1d10 + 4)}
    - {when: rank = 8, text: 13 (2d8 + 4)}
    - 11 (2d6 + 4)
  trick_dc: "{to_hit + 7}"
  feet: [{when: pace = slow, text: 20}, {when: pace = quick, text: 40}, 30]
  mode: [{when: moves = swims, text: ", swim {feet} ft."}, {when: moves = flies, text: ", fly {feet} ft."}, {when: moves = climbs, text: ", climb {feet} ft."}]
  build: [{when: size = tiny, text: Tiny}, {when: size = small, text: Small}, {when: size = large, text: Large}, {when: size = huge, text: Huge}, Medium]
  body_mods:
    - {when: size = tiny and pace != slow, text: "Str −3, Dex +{might}, Con +0"}
    - {when: size = small and pace != slow, text: "Str −1, Dex +{might}, Con +1"}
    - {when: size = large or size = huge, text: "Str +{might}, Dex {dex_mod}, Con +3"}
    - {when: pace = quick, text: "Str +0, Dex +{might}, Con +1"}
    - "Str +{might}, Dex {dex_mod}, Con +1"
  dex_mod: [{when: pace = slow, text: "−1"}, {when: pace = quick, text: "+2"}, "+0"]
  passive: [{when: mettle = timid, text: 9}, {when: mettle = fearless, text: 13}, 11]
  wis_mod: [{when: mettle = timid, text: "−1"}, {when: mettle = fearless, text: "+3"}, "+1"]
  special: [{when: hide = airy, text: "Resists nonmagical weapons."}]
  block: "{count_of} {build}, AC {armour_class}, HP {monster_hp}, Speed {feet} ft.{mode}, {body_mods}, Wis {wis_mod}, passive Perception {passive}. {Weapon} {blows}: +{to_hit} to hit, {hit}. {special} CR {rating}"
  trick_rule:
    - {when: effect = holds, text: "DC {trick_dc} Str save, or restrained (escape DC {trick_dc})."}
    - {when: effect = topples, text: "DC {trick_dc} Dex save, or prone, and take this room’s damage."}
    - {when: effect = slows, text: "DC {trick_dc} Con save, or half speed and no reactions for a minute."}
    - {when: effect = blinds, text: "DC {trick_dc} Dex save, or blinded until your next turn ends."}
    - {when: effect = daunts, text: "DC {trick_dc} Wis save, or frightened until your next turn ends."}
    - {when: effect = distracts, text: "DC {trick_dc} Wis save, or incapacitated until your next turn ends."}
    - {when: effect = disarms, text: "DC {trick_dc} Dex save, or lose one thing that you hold."}
    - {when: effect = blasts, text: "{level + 1}d6 damage to all within 20 ft.; DC {trick_dc} Dex save for half."}

room:
  kind: [{when: hazard = none, text: Safe}, {when: hazard = falling, text: Fall}, Drowning]
  roll: {when: need, text: "DC {dc} {test}"}
  short_roll:
    - {when: not need, text: ""}
    - {when: drink, text: "DC {dc} {short_test}"}
    - "DC {dc} {short_test} or {harm_dice}"
  miss_label: On a failure, say
  stakes:
    - {when: need and not drink, label: Fail, text: [{when: traits, text: "{Loss}. Insulted: disadvantage on {shame}."}, "{Loss}."]}
    - {when: need and drink, label: Fail, text: [{when: traits, text: "Drunk: poisoned until you leave the next room. Insulted: disadvantage on {shame}."}, "Drunk: poisoned until you leave the next room."]}
  brief:
    - {when: need = 3 and hazard = drowning and not figurative, text: exhaustion}
    - {when: need and traits, text: [{when: traits = 1, text: disadvantage once}, disadvantage until a rest]}
    - {when: need and drink, text: poisoned on a failure}

way:
  label:
    - {when: knack = float or knack = climb or knack = heave, text: Athletics}
    - {when: knack = dodge, text: Acrobatics}
    - {when: knack = dig-in, text: Survival}
    - {when: knack = tinker, text: Sleight of Hand}
    - {when: knack = know, text: Investigation}
    - {when: knack = charm, text: Persuasion}
    - {when: knack = beasts, text: Animal Handling}
    - {when: knack = nerve, text: Wisdom}
    - Way

monster:
  text: "{name}: {block}"
  stats: "{block}"
  brief: "{count_of} AC {armour_class}, HP {monster_hp}, +{to_hit} {blows}, {hit}"

treasure:
  value:
    - {when: is_prize, text: ""}
    - {when: quality = trifling, text: "{2 * level} gp"}
    - {when: quality = modest, text: "{10 * level} gp"}
    - {when: quality = fine, text: "{25 * level} gp"}
    - {when: quality = princely, text: "{100 * level} gp"}

npc:
  stats: [{when: hp, text: "Commoner: AC 10, HP {hp}, +2 to hit, 2 (1d4)"}]
  mood: [{when: reaction = wary, text: indifferent}, "{reaction}"]
  label: [{when: reaction = wary, text: Indifferent}, "{Reaction}"]
  effect:
    - {when: reaction = hostile, text: "Talks only on a DC 20 Charisma check."}
    - {when: reaction = wary, text: "Talks on a DC 15 Charisma check, or for {5 * level} gp."}
    - {when: reaction = friendly, text: Talks freely.}
    - Talks, and gives advantage here.

story:
  pay: {when: reward, text: "Pays {gp_per_crown * reward}\u00a0gp."}
  job: &job
    - {when: job = escort, label: [{when: subject, text: "Escort: {subject}"}, Escort], text: "AC 10, HP {8 * level}, +0 to everything. Rolls in each room of DC 13 or more, with advantage if someone helps. If they are lost, the job can be won only at a cost."}
    - {when: job = deliver, label: [{when: subject, text: "Deliver: {subject}"}, Deliver], text: "The load takes both hands. Whoever has it rolls in every room of DC 13 or more, even by a way."}
    - {when: job = race, label: [{when: subject, text: "Race: {subject}"}, Race], text: "The rivals gain a step for each room with a failure, and two for a short rest. At 6, the finale’s first scene is lost."}
    - {when: job = escape, label: [{when: subject, text: "Escape: {subject}"}, Escape], text: "It rises behind them. After a short rest, the next room’s rolls have disadvantage."}
  brief_job: *job
  tracks:
    - {label: Short rests, boxes: 2}
    - {when: job = race, label: Rivals, boxes: 6}

captions:
  weapon: One weapon is +1 for this delve.
  specialist: A hireling, who goes first once.
  treasure: "Once, where it would help, it turns a failed check or save into a success, and is then worthless."
  rooms: "For four characters of level {level}. The roll, and its damage. Each way is an idea for crossing, for which only whoever goes first rolls."
  npcs: The marked mood is the one that they start in. Anyone given what they want is helpful. Nothing else buys a weak spot. To talk is to tell any other secret, and what is in the next room.
  leverage: Act one out, and the last monster loses its next turn. At the third, it gives way.

blanks:
  challenge: [Title, The danger, Read aloud, "", "", Ways, The DC and its damage, "Monster: AC, HP, attack", Treasure]

credits:
  short:
    - when: any_dealt
      text: Compatible with fifth edition; not endorsed by its makers. Rooms dealt as in The Drowning and Falling Role-Playing Game by Jason Morningstar (Bully Pulpit Games).
    - Compatible with fifth edition; not endorsed by its makers.
  long:
    - Compatible with fifth edition. You need its rules to play.
    - when: any_dealt
      text: The rooms were dealt as in The Drowning and Falling Role-Playing Game, by Jason Morningstar (Bully Pulpit Games).
    - Delvepress is not connected with any game’s makers, or endorsed by them.

box:
  heading: "With fifth edition, at level {level}"
  lines:
    - {label: Rooms., text: "Say what failing costs. With no plan, everyone rolls. By a way, only whoever goes first rolls, at the same DC, with the skill or ability beside it. Fail or not, all get across. There is time for two short rests."}
    - {label: Monsters, text: "let you by if they get what they want. If not, each uses its trick on whoever goes first, and fights only if attacked."}
    - {when: leverage, label: A weak spot, text: "acted out costs the last monster its next turn. At the third, it gives way."}

by_hand:
  - id: neighbours
    lines:
      - {label: On meeting, text: "Each is a commoner. Roll on <reactions>."}
  - id: cards
    lines:
      - {label: Set the stakes, text: "Easy, difficult and awesome rooms are DC 11, 13 and 15, for a d4, d6 or d8 of damage a level. Each black card is one die bigger. A red card gives disadvantage."}
      - {label: Arm the monsters, text: "A difficult one has a CR equal to the party’s level. An easy one is two ratings lower, and an awesome one a rating higher."}
  - id: premise
    lines:
      - {label: Hide the weak spots, text: "Give the secret to one NPC and the favour to another, and leave the object in a side room. The patron pays d6 × 25 gp a level."}

sheet:
  title: Running This with Fifth Edition
  strap: "Bring your rules, and four characters of level {level}. These are our rulings for drownings and falls."
  sections:
    - id: hazards
      heading: Rooms
      lines:
        - {kind: aloud, text: "Say first what content may come up; anyone may call a break. Read the room out, say what failing costs, and ask what they do."}
        - {label: With no plan, text: "everyone makes the room’s roll. Heavy armour gives disadvantage in a drowning."}
        - {when: any_ways, label: A way, text: "is found by asking or looking, with no roll. Only whoever goes first makes a check, at the room’s DC, with the skill or ability beside it, and the rest follow safely. Nobody goes first twice running. Anything that hangs on that way takes a success. A good idea is a way too, and a spell or a speed that leaves no risk needs no roll."}
        - {label: Failing, text: "costs what is shown, since something always breaks a fall. Nothing resists choking. The party still gets across, but if whoever went first failed, the room’s treasure sinks."}
        - {label: Injury and insult., text: "An injury says why the damage is bigger here, and is counted already. Whoever fails acts out the insult."}
        - {when: links, label: Links, text: "are things in one room that change others. Say the gain and the price; it is now or never, and takes no roll unless a way must reach it."}
        - {label: Rests., text: There is time for two short rests. A long one loses the job.}
    - id: company
      heading: Monsters and company
      ornament: spikes
      lines:
        - {label: A monster, text: "lets the party by if it gets what it wants, or is talked into believing so (Charisma, at its trick’s DC); that earns its XP. If not, it uses its trick on whoever goes first, who also has disadvantage on the room’s roll if the save fails. It fights if attacked. A group has one trick between them."}
        - {label: In a fight, text: "its trick takes the place of its attacks, has a range of 30 ft., and recharges on a 5 or 6. Its modifiers serve for saves and initiative, and any not listed is +0. Its damage is bludgeoning, unless it is plainly sharp. One with Wis −1 flees at half its hit points."}
        - {label: Other people, text: "start in the marked mood. Given what they want, they are helpful and hand over any weak spot, which nothing else will buy."}
        - {when: leverage, label: A weak spot, text: "is acted out, once, as an action. The last monster loses its next turn, or its trick if there is no fight. At the third, it gives way."}
        - {when: three_scenes, label: The finale, text: "is three scenes with no rest. The first and last go well if whoever went first succeeded. In the second the last monster attacks, and it goes well if that is beaten or gives way. Its roll comes afterwards, and decides only the damage. Three is success; two is success, but only just. A scene that is skipped counts as going well."}
    - id: table
      heading: Treasure
      ornament: rock
      lines:
        - {label: A treasure, text: "sells at the price shown. Or use it once, where it would help, to turn a failed check or save into a success."}
