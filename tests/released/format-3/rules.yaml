# yaml-language-server: $schema=rules.schema.json
# A rule set for a game that rolls a d20 under an ability. Change it into your own game's.
# `delvepress check` finds slips in it. The manual's "Rule sets" page lists every key and fact.
name: My d20 game
based_on: neutral          # whatever this file leaves out comes from there

numbers:
  step: 2                  # taken off the ability for each step of difficulty past easy

terms:                     # the first case whose `when` holds is used
  ability: [{when: hazard = drowning, text: Strength}, Dexterity]
  modifier: "{step * need - step + penalty}"
  die: [{when: difficulty = easy, text: d4}, {when: difficulty = difficult, text: d6}, d10]

room:
  kind: [{when: hazard = none, text: Safe}, "{Hazard}"]
  roll:
    - {when: need and modifier, text: "d20 under {ability} −{modifier}"}
    - {when: need, text: "d20 under {ability}"}
  stakes:                  # every line whose `when` holds is printed
    - {when: need and not drink, label: Fail, text: "{1 + damage}{die} damage."}
    - {when: damage = 2, label: Succeed, text: 1d4 damage anyway.}
    - {when: traits, label: Shame, text: "Fail, and lose {traits} Charisma until you are home."}
    - {when: drink, label: Drink, text: "No damage. Succeed, and your next save is at −2."}
  brief:                   # for the one-page and the mini-zine
    - {when: need and not drink, text: "{1 + damage}{die}"}
    - {when: damage = 2, text: 1d4 on a success}
    - {when: traits, text: "−{traits} Charisma"}
    - {when: drink, text: drink}

way:
  label: +4 with

monster:
  text: "{name}: {2 * penalty} Hit Dice"
  stats: "{2 * penalty} Hit Dice"
  brief: "{2 * penalty} HD"

npc:
  stats: [{when: hp, text: "1 Hit Die, {hp} hit points"}, 1 Hit Die]

character:
  spare: Roll 3d6 for each ability.
  fields:
    - {label: Hit points, text: [{when: hp, text: "{hp}"}]}
    - {label: Strength}
    - {label: Dexterity}
    - {label: Charisma}

captions:
  rooms: The save for each room.
  treasure: Worth 50 gold pieces.

box: &summary
  heading: How to play
  lines:
    - {label: Saves., text: "Each character rolls a d20 at or under the ability shown (3d6 each), or takes the damage. Using a thing listed in the room adds 4 to the ability."}
    - {label: Monsters, text: are already counted in the save.}
    - {when: any_drink, label: Drink, text: "does no damage. Succeed, and your next save is at −2."}

sheet:
  title: Saves and Falls
  strap: How this dungeon works in our game.
  sections: [*summary]
