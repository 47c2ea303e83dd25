# Three Edges, first edition: the rules of files of format 1, and of their next games.
name: Three Edges, first edition

has: {party: true, debt: true, rolled_reaction: true, playing_cards: true, hands: true}

numbers: {target: 7, treasures_per_crown: 4, most_hp: 12, most_armour: 2}

terms:
  shame:
    - {when: traits = 1, text: cross off a number afterwards}
    - cross off two numbers afterwards (Keeper picks one) and take an insult
  miss_damage:
    - {when: damage, text: "margin + {damage}d6 damage"}
    - margin as damage

room:
  kind: [{when: hazard = none, text: Safe}, "{Difficulty} {hazard}"]
  roll: {when: need, text: "Roll {target + penalty}+"}
  short_roll: {when: need, text: "{target + penalty}+"}
  need: {when: need, text: "need {need} of 3"}
  pips: "{need}"
  miss_label: On a miss, say
  stamp: {when: extra_crazy, text: extra-crazy!}
  stakes:
    - {when: need and not gentle and not drink, label: Each miss, text: [{when: traits, text: "{Miss_damage}; {shame}"}, "{Miss_damage}"]}
    - {when: need and not gentle and drink and traits, label: Each miss, text: "{Shame}"}
    - {when: need and not gentle and not drink and damage = 2, label: Each success, text: 1d6 damage}
    - {when: need and gentle and not drink, label: Fail, text: [{when: traits, text: "{1 + damage}d6 damage; {shame}"}, "{1 + damage}d6 damage"]}
    - {when: need and gentle and drink and traits, label: Fail, text: "{Shame}"}
    - {when: need and gentle and not drink and damage = 2, label: Pass, text: 1d6 damage}
    - {when: need and drink, label: Drink, text: "No damage. Pass, and you are drunk for the next room."}
  brief:
    - {when: need and not drink and damage = 1, text: +1d6}
    - {when: need and not drink and damage = 2, text: [{when: gentle, text: "+2d6, 1d6 on a pass"}, "+2d6, 1d6 on a success"]}
    - {when: need and traits, text: [{when: traits = 1, text: shame}, double shame]}
    - {when: need and drink, text: drink}
  warnings:
    - {when: fatal_room, kind: warning, label: Beware, text: "Whoever leaves here drunk dies outright in room {fatal_room}, an awesome drowning. Warn them."}

monster:
  label: Monster
  text: [{when: hp, text: "{name}, penalty {penalty}, {hp} HP"}, "{name}, penalty {penalty}"]
  stats: [{when: hp, text: "Penalty {penalty}, {hp} HP"}, "Penalty {penalty}"]

npc:
  stats:
    - {when: hp and morale, text: "{hp} HP · morale {morale} ({nerve})"}
    - {when: hp, text: "{hp} HP"}
    - {when: morale, text: "Morale {morale} ({nerve})"}
  mood: "{reaction}"
  label: "{Reaction}"
  effect:
    - {when: reaction = hostile, text: First rolls here are at −1.}
    - {when: reaction = wary, text: Help (+1 on first rolls) costs a treasure.}
    - {when: reaction = friendly, text: Gives a true warning or rumour.}
    - First rolls here are at +1.

character:
  stats: [{when: hp, text: "{hp} HP · armour {armour}"}, {when: armour, text: "Armour {armour}"}]
  spare: [Costs 1 Cr · HP ___ · Maimed __ · Drunk __, Costs 1 Cr · HP ___ · Maimed __]
  fields:
    - {label: HP, text: [{when: hp, text: "{hp}"}]}
    - {label: Armour, text: "{armour}"}
    - {label: Maimed, boxes: 1}
    - {label: Drunk, boxes: 1}
  edges:
    - {label: Background, mark: 7 8 9, text: "{background_edge}"}
    - {label: Gear, mark: 7 8 9, text: "{gear_edge}"}
    - {label: Plan, mark: 7 8 9, text: "{plan_edge}"}

story:
  pay: {when: reward, text: "Pays {reward}\u00a0Cr."}
  debt: [{when: creditor, text: "{debt} Cr, owed to {creditor}. {terms}"}, "{debt} Cr."]
  success: If they succeed
  failure: If they fail

captions:
  keep: Everyone has 1 more HP in this game.
  weapon: In one room, ignore one monster’s penalty.
  supplies: Three times in this game, anyone may re-roll a die.
  specialist: Once, before a roll, call it a success.
  bribe: One NPC of your choice is helpful.
  treasure: Re-roll one of your dice, once in every room. Four treasures sell for 1 Cr.
  prize: Re-roll one of your dice, once in every room. The patron pays for this one.
  ledger: A spare costs 1 Cr. Four treasures sell for 1 Cr. Clear the debt and you may retire.
  currency: Cr
  rooms: The roll to meet.
  npcs: The marked reaction is the rolled one. It counts once, in that NPC’s room.
  hands: Each player takes their hand’s challenge cards unread by the others, and plays them in this order. When the party reaches a room with an NPC, its holder plays them.
  edges_heading: Edges
  notes_heading: Treasure, insults and wounds

blanks:
  challenge: [Title, Drowning or falling, "Need 1, 2 or 3; roll 7+ and penalty", Read aloud, "", "", "", Each miss, Treasure]
  npc: [Name, Role, HP and morale, Wants, Secret, Hostile, Wary, Friendly, Helpful]
  character: [Name, Pronouns, Background, HP and armour, Gear, "", Background 7 8 9, Gear 7 8 9, Plan 7 8 9]

credits:
  short: After Underground Adventures Redux by Alyx Ghazarian (Wizard Lizard) and The Drowning and Falling Role-Playing Game by Jason Morningstar (Bully Pulpit Games).
  long:
    - The people and their rules follow Underground Adventures Redux, by Alyx Ghazarian (Wizard Lizard).
    - text:
        - when: any_dealt
          text: The dungeon is dealt as in The Drowning and Falling Role-Playing Game, by Jason Morningstar (Bully Pulpit Games).
        - The hazards follow The Drowning and Falling Role-Playing Game, by Jason Morningstar (Bully Pulpit Games).
    - Three Edges comes from Delvepress, which is not connected with either game’s makers.

box:
  heading: "How to play"
  lines:
    - {label: "Start.", text: "Anyone may call a break. Share six heroes, each with a trade and d6 HP (at least 4)."}
    - {label: "In a room,", text: "everyone gets three tries (trade, gear, plan): say how it helps, and roll 2d6 to meet the room’s number. Stop and pass at 1 success if easy, 2 if difficult, 3 if awesome."}
    - label: "A miss"
      text:
        - {when: gentle, text: "is free, but failing the room costs 1d6 HP, plus any d6s listed. Heal after every room."}
        - "costs the HP that you missed by, plus any d6s listed. Pass and you heal; fail and you go on hurt."
    - {label: "Hurt to 0 HP?", text: "After the room, roll d6 (+3 from the second time): 7+ is death, less is an injury. A new hero adds 1 Cr of debt."}
    - when: any_traits
      label: "Shame:"
      text:
        - {when: gentle, text: "fail, and one kind of try is 1 harder in later rooms (at most 2). Double is twice that."}
        - "for each miss, one kind of try is 1 harder in later rooms (at most 2). Double is twice that."
    - {when: any_drink, label: "Drink", text: "does no damage. Pass, and next room drowning needs 1 more (4 is death), falling 1 fewer."}
    - {label: "Treasure", text: "is won if anyone passes. Each re-rolls one die a room; four sell for 1 Cr."}
    - {when: npcs, label: "NPCs", text: "give first rolls −1 if hostile, +1 if helpful or (if wary) paid a treasure. The friendly warn."}

reminder:
  heading: "In a room,"
  lines:
    - text:
        - {when: gentle, text: "pick an Edge, say how it helps, and roll 2d6 to meet the card’s number, +1 for each number crossed off. Each Edge serves once. Failing the room deals 1d6; at 0 HP, roll Critical Damage. Then all HP returns."}
        - "pick an Edge, say how it helps, and roll 2d6 to meet the card’s number, +1 for each number crossed off. Each Edge serves once. A miss deals its margin; a pass restores all HP. End a room hurt at 0 HP, and roll Critical Damage."

# Steps for the booklet that `delvepress tables` prints. <name> points to a table.
by_hand:
  - id: characters
    lines:
      - {label: Roll HP, text: "One d6. Anything under 4 counts as 4."}
      - {label: Write three Edges, text: "Background, Gear and Plan, each followed by the numbers 7, 8 and 9, and a line on how it might save them."}
      - {label: Owe money, text: "The party is 10 Crowns in debt. To learn who to, roll on <creditors>."}
  - id: neighbours
    lines:
      - {label: On meeting, text: "Each has d6 HP. Roll on <reactions>. It counts once, in that room."}
  - id: cards
    lines:
      - {label: What cards do, text: "A damage card adds d6 to every miss; with two, every success costs d6 too. A trait card crosses a number off an Edge for every miss; with two, the Keeper crosses off as many again. A monster’s penalty is 1, 2 or 3 by its card. Keep a room’s total to 4. The room’s number is {target} plus that."}
  - id: premise
    lines:
      - {label: Name a price, text: "The patron pays d6 Crowns."}

sheet:
  title: How to Drown and Fall
  strap: Everything that a table needs, besides two dice and poor judgement.
  sections:
    - id: edges
      heading: [{when: gentle, text: "Three Edges, gently"}, Three Edges]
      lines:
        - {kind: aloud, text: "Every room is a drowning or a fall, and everyone faces every room. You have three Edges, Background, Gear and Plan, each marked 7\u00a08\u00a09."}
        - {mark: "1", label: "Roll.", text: "Pick an Edge, say how it helps, and roll 2d6. Meet its lowest uncrossed number plus the monster penalty, and that is a success; anything less is a miss. A card’s “Roll 8+” already has the penalty in it: add 1 for each number crossed off that Edge. A 5 against 8+ misses by 3."}
        - {mark: "2", label: "Pass or fail.", text: "Easy rooms need one success, difficult two, awesome three. Each Edge serves once a room. Stop and pass when you have enough. Run out of Edges and you fail."}
        - mark: "3"
          label: "Get hurt."
          text:
            - {when: gentle, text: "Misses cost nothing. Failing the room deals 1d6, plus 1d6 for each damage card. With two damage cards, passing deals 1d6. Armour counts. HP stops at 0."}
            - "Each miss deals its margin (what you missed by), plus 1d6 for each damage card. With two damage cards, each success deals 1d6 too. Armour counts every time. HP stops at 0, and you keep rolling."
        - mark: "4"
          label: "Lose face."
          text:
            - {when: gentle, text: "If you fail a room with a trait card, cross off one number, on an Edge that you pick. With two, the Keeper crosses off another and writes an insult beside it. A 9 is never crossed off. All return outside the dungeon."}
            - "After a room with a trait card, cross off one number for each miss, on Edges that you pick. With two, the Keeper crosses off as many again and writes an insult beside them. A 9 is never crossed off. All return outside the dungeon."
        - {mark: "5", label: "Hit bottom.", text: "If a room hurt you and you end it at 0 HP, roll Critical Damage once, before any healing: d6, and tick Maimed. If you were Maimed already, roll d6+3."}
        - mark: "6"
          label: "Move on."
          text:
            - {when: gentle, text: "Pass or fail, everyone left alive goes on, and regains all HP."}
            - "Pass, and you regain all HP. Fail, and you are dragged on as you are. There is no rest down here."
        - {mark: "7", label: "Loot.", text: "If anyone passes, the party gets the room’s treasure; if not, it is lost. Monsters are got past, never fought. Each treasure re-rolls one of its carrier’s dice, once in every room. Share out what the dead were carrying. Four sell for 1 Cr."}
        - {label: "Drink.", text: "An alcohol room deals no damage. Pass it and you are drunk for the next room: drowning needs one more success (four is death), falling one fewer (none is a pass)."}
        - {label: "Company.", text: "An NPC’s reaction counts once, in their room. Hostile: everyone’s first roll is at −1. Friendly: a true warning or rumour. Helpful: everyone’s first roll is at +1. Wary: the same help costs a treasure."}
        - {label: "Death.", text: "When you have nobody left alive, a spare joins in the next scene and the debt rises by 1 Cr. Out of spares? Invent someone, or roll a d66 background."}

    - id: critical
      heading: Critical Damage
      ornament: spikes
      lines:
        - {mark: "1", label: "Drowning:", text: "dazed and dribbling.", more: {label: "Falling:", text: "winded and empty-handed."}}
        - {mark: "2", label: "Drowning:", text: "your rescuer puts your shoulder out.", more: {label: "Falling:", text: "your weapon snaps under you."}}
        - {mark: "3", label: "Drowning:", text: "ribs cracked in the reviving.", more: {label: "Falling:", text: "a leg with a new knee."}}
        - {mark: "4", label: "Drowning:", text: "you slosh when you walk.", more: {label: "Falling:", text: "something inside has come loose."}}
        - {mark: "5", label: "Drowning:", text: "one lung resigns.", more: {label: "Falling:", text: "some fingers stay on the ledge."}}
        - {mark: "6", label: "Drowning:", text: ["something down there keeps a limb.", "you will never be quite dry again."], more: {label: "Falling:", text: ["a limb lands separately.", "you are three inches shorter."]}}
        - {mark: "7+", label: "Dead. Drowning:", text: "a few bubbles.", more: {label: "Falling:", text: "a small, distant noise."}}

    - id: people
      heading: Underground Adventures
      ornament: rock
      lines:
        - {kind: aloud, text: "For the village, the road, and any fight that you insist on. The Dungeon Keeper runs the world, names what content may come up, and lets anyone call a break without a reason."}
        - {label: "You.", text: "A name, pronouns, a d66 background and the gear that goes with it. Your background is what you know, can do, and who you know. Hit Protection (HP) is d6, with 1 to 3 counting as 4."}
        - {label: "Danger.", text: "Roll only when the outcome is unclear and the stakes are dire and announced: 9+ on 2d6, or 7+ with a real advantage from background, gear or preparation. Nobody rolls to notice or to know."}
        - {label: "Reaction, d6.", text: "1 hostile, 2–3 wary, 4–5 friendly, 6 helpful. Ordinary folk have d6 HP."}
        - {label: "Surprise.", text: "Each side rolls d6, plus any bonus. A lead of 3 or more surprises, for as long as makes sense."}
        - {label: "Violence.", text: "All declare, then everything happens, even for the dying. Attacks always hit, for d6: the higher of two dice with advantage, the lower when impaired. Both cancel."}
        - {label: "Armour.", text: "Subtract it from damage: armour 1, shield 1, heavy armour 2, cover 1 or 2, at most 2 in all. Each point beyond is 1 bonus HP for that fight. A short rest restores HP."}
        - {label: "At 0 HP.", text: "Pests and the nameless die. Others roll d6 the first time, d6+3 after: 1 dazed or disarmed, 2 dislocation or broken weapon, 3 fracture or deep wound, 4 hurt inside, 5 a lasting injury, 6 a crippling one, 7+ dead within a round. It heals when the Keeper says. Where, d6: 1 leg or tail, 2–4 torso, 5 arm, wing or tentacle, 6 head."}
        - {label: "Morale.", text: "2d6 after each turn of events: 2–5 breaks, 6–8 wavers, 9–12 holds."}
        - {label: "Money.", text: "The party shares one debt, at first 10 Crowns (Cr). A Crown buys a week’s keep, a serious weapon, an expedition’s supplies, a specialist’s day or a bribe. Ignore small change. A hoard or a reward is d6 Cr. Clear the debt and you may retire."}
        - {label: "Growth.", text: "Survive an adventure and gain 1 HP, up to 12. A named foe who survives you gains 1 HP a game, without limit. Followers gain nothing."}

    - id: table
      heading: Round the table
      side: 2
      lines:
        - {label: "With a Keeper.", text: "Each player starts with a d6 rumour. Follow the map; each exit has a clue. Reach a room by any way and you face it, once; afterwards it is safe. A skipped room keeps its treasure."}
        - {label: "Without one.", text: "Read out the job. Each player holds their hand’s cards in secret. Whoever has most gaming gear in reach says left, right or ahead. The nearest player that way who still has a room reads out their lowest-numbered one, runs it (and rolls too), and lays it by the last. The choice passes left. Hold back rooms with nothing easy in them while anyone has an easier one, and the finale until last. Draw a skull for each death. Then read the ending."}
        - {label: "Theft.", text: "Between rooms, each character may try to steal a treasure. The victim faces a challenge, as a room with one trait card: easy for one thief, difficult for two, awesome for more. If the victim fails, each thief takes one, rolling off for first pick."}
        - {label: "Winning.", text: "Fewest characters lost wins, and so does most treasure. The reverse loses, as does anyone who tried to set somebody on fire. Vote for the worst player, who brings the snacks next time."}

    - id: dealing
      in_zine: false
      heading: Drowning and Falling
      side: 2
      ornament: spikes
      lines:
        - {kind: aloud, text: "Your dungeon is already dealt. This is how, should you want another."}
        - {label: "Deal.", text: "Equal hands from one deck, no jokers: about 32 cards in all, or 3 each for a speed round, or the lot. Each card gets one job. A 2 to 10 is easy, a face difficult, an Ace awesome."}
        - {label: "A room.", text: "One base card sets the difficulty: 1, 2 or 3 successes from three tests. Say whether it is a drowning or a fall. Add up to three more cards:"}
        - {kind: rule, label: "Damage", text: "(black). One: +1d6 a miss. Two: +2d6 a miss, and 1d6 a success."}
        - {kind: rule, label: "Trait", text: "(red). One: a miss lowers a helpful trait. Two: it also raises a harmful one."}
        - {kind: rule, label: "Raise", text: "(any that total 10 or more; faces and Aces count 10). One step harder, never past awesome."}
        - {kind: rule, label: "Monster", text: "(any, up to two). Penalty 1, 2 or 3 by its card, on every test."}
        - {label: "Treasure.", text: "A monster leaves as many as its penalty. A four-card room is extra-crazy and adds 1, 2 or 3, by difficulty. An easy room without damage cards may serve alcohol, free."}
        - {label: "Own that game?", text: "Use its characters instead. Every card shows its difficulty, penalty and playing cards: 8-or-under against penalty 3 is 5-or-under."}

    - id: backgrounds
      heading: Backgrounds, d66
      side: 2
      ornament: rock
      backgrounds: true
      lines:
        - {kind: aloud, text: "Read two dice as tens and units. Roll HP, name some gear, and invent three Edges. An Acrobat fears heights on a d6 roll of 1."}
