# What any rule set says where it has no words of its own. No numbers: those are each game's.
terms:  # what a link does to a room
  when_easier: It is a step easier.
  when_harder: It is a step harder.

room:
  injury_label: Injury
  insult_label: Insult

way:
  pays:
    - {when: prize_kind = find, text: "Wins {name}."}
    - {when: prize_kind = wanted, text: "Wins {name}, which {npc} wants."}
    - {when: prize_kind = leverage, text: "Wins {name}. {text}"}
    - {when: prize_kind = link, text: "Reaches {name}."}
    - {when: prize_kind = exit, text: "Opens a hidden exit to {room}."}

link:
  gain: Gain
  price: Price
  other: Effect
  label: "If {link_letter}, {link}, was used"
  where:
    - {when: scene = approach, text: "The finale’s first scene:"}
    - {when: scene = face, text: "The finale’s second scene:"}
    - {when: scene = getaway, text: "The finale’s last scene:"}
    - "Room {to_room}:"
  effects:
    - {when: easier, text: "{when_easier}"}
    - {when: harder, text: "{when_harder}"}
    - {when: leaves and boss and scene = approach, text: "{Monster} is away, so this scene goes well with no roll."}
    - {when: leaves and boss and scene != approach, text: "{Monster} is away until the party is across."}
    - {when: leaves and not boss, text: "Nobody need get past {monster}."}
    - {when: arrives and boss, text: "{Monster} is there, but goes back to the finale if hurt."}
    - {when: arrives and not boss, text: "{Monster} is there."}
    - {when: uncovers and thing, text: "The party can find {thing}."}
    - {when: uncovers and not thing, text: One more treasure is uncovered.}
    - {when: loses and thing, text: "The party cannot get {thing}."}
    - {when: loses and npc, text: "{npc} will do no deal."}
    - {when: loses and not thing and not npc, text: Whatever it held is lost.}
    - {when: opens, text: "The party goes straight there, and cannot come back."}
  want:
    - label: Asks
      text:
        - {when: used and npc, text: "Use {link} ({link_room}). {npc} wants it left alone."}
        - {when: used, text: "Use {link} ({link_room})."}
        - {when: npc, text: "Leave {link} ({link_room}) alone. {npc} wants it used."}
        - "Leave {link} ({link_room}) alone."
