# What the texts of a pack's entries may say. `delvepress check` reads this, and docs/packs.md describes it.

# Sets of placeholders, which the lists below can name.
sets:
  PRONOUNS: they them their theirs themself
  FINALE: boss prize
  STORY: FINALE patron finale creditor debt reward
  NPC: STORY PRONOUNS other
  CHARACTER: PRONOUNS npc
  CAMPAIGN: place creditor

# The plain tables that rolling draws from by name, and the placeholders that each may use besides tables.
tables:
  names seed-adjectives seed-nouns any-damage any-trait any-drained any-flooded any-load any-way-out: ""
  any-dropped any-smashed: load
  any-wanted any-secret any-favour any-object any-witness any-costly: STORY
  leverage-rumour: STORY place
  any-monster second-monster campaign-business: monster
# Likewise for a campaign's later games. Each name follows `campaign-`, and each table may also use CAMPAIGN.
campaign-tables:
  won costly lost played: boss patron prize
  own-won own-costly own-lost own-game: title
  drowned fell died-in: name room PRONOUNS
  died: name PRONOUNS
  also-dead others-dead scarred befriended wronged got-away at-large: who
  debt-fell debt-rose debt-stood debt-paid: before debt
  no-deaths new-debt growth threat plea keep weapon supplies specialist bribe: ""
  early-paid early-ruin: ""
  after-won after-costly after-lost: boss client patron prize
  after-played: client
  after-wronged after-befriended: client name PRONOUNS
  after-let-down: client link name PRONOUNS
  after-escaped: client foe
  sluice-used lure-used drop-used shortcut-used: client link
  sluice-left lure-left drop-left shortcut-left: client link
  epitaph epitaph-drowned epitaph-fell: PRONOUNS
  grudge-theft: name treasure
  grudge-death: name
  grudge-won grudge-costly grudge-lost grudge-met: room
  contact: npc
  epilogue epilogue-by-trade: name PRONOUNS
  mourning: dead name PRONOUNS

# The texts of each record in generator/packs/entries.py, in the order that they are written, and what each may use.
# A key that holds records has their keys under it. There, `all` gives what they all may use. A text that is written
# only `sometimes` cannot name a draw for later ones.
entries:
  TextEntry: {text: ""}
  Scene: &scene
    text: ""
    damage trait insults: ""
    drained flooded dropped: sometimes load
    monster second_monster: sometimes monster
    title short miss clue rumour lie: ""
    ways: &way {text short find: ""}
  MonsterEntry: &monster {business: monster, name lore wants trick stats: ""}
  TreasureEntry: &treasure {name helps value: ""}
  Creditor: {name terms threats pleas lore: ""}
  Reunion:
    all: NPC place
    want wanted tie secret: ""
    reactions: {hostile wary friendly helpful: {says does: ""}}
  NpcEntry:
    role look want wanted tie secret: NPC
    reactions: {hostile wary friendly helpful: {says does: PRONOUNS}}
  LinkEntry:
    name action text load: ""
    wanted unwanted: PRONOUNS
    gain price: sometimes monster load CHARACTER
  HandoutEntry:
    found title text foot: STORY
    lines: STORY link where effect room way
  Background:
    all: CHARACTER
    name: ""
    variants: {gear: {text: ""}, blurb contact: "", edges: {background gear plan: ""}}
    quirk summary: ""
  Premise:
    boss: *monster
    prize: *treasure
    finale: {<<: *scene, all: FINALE, text: {easy difficult awesome: ""}}
    approach getaway:
      all: FINALE
      text title short miss: ""
      ways: *way
      drained flooded dropped: sometimes load
    patron: {role look: STORY}
    hook later_hook goal subject success costly failure titles entrance way_out: STORY
    leverage: {object more: {name text: STORY}, secret favour: STORY}
    secrets rumours lies: STORY
  About: {name entrance way_out: ""}

# What is shown of an entry away from an adventure, after its name: the texts that are `printed` in a booklet or exported,
# and those that `delvepress table` gives when it is `rolled`, with a `note` in brackets.
shown:
  Scene: {printed: [text], rolled: [text, miss], note: [difficulty, hazard]}
  MonsterEntry: {printed: [lore], rolled: [lore, wants, trick], note: [tier]}
  TreasureEntry: {printed: [helps], rolled: [helps]}
  Creditor: {printed: [lore, terms], rolled: [lore, terms]}
  NpcEntry: &npc {printed: [look, want, secret], rolled: [look, want, tie, secret]}
  Reunion: *npc
  LinkEntry: {rolled: [text], note: [kind]}
  HandoutEntry: {rolled: [text], note: [kind]}
  Background: {printed: [summary], rolled: [summary, quirk]}
  Premise: {printed: [hook], rolled: [hook]}

# The most words that the page leaves for a text, by its record, or by one that the record is a kind of.
budgets:
  Way: {text: 12, short: 4, find: 6}
  Aftermath: {drained: 14, flooded: 14, dropped: 14}
  SceneBase: {second_monster: 7, insults: 9}
  Scene: {text: 45}
  SideScene: {text: 45, short: 12}
  FinaleTexts: {easy: 45, difficult: 45, awesome: 45}
  MonsterEntry: {name: 5}
  NpcEntry: {wanted: 7}
  LinkEntry: {name: 4, action: 5, text: 22, wanted: 16, unwanted: 16, load: 5, gain: 16, price: 14}
  Premise: {subject: 8, costly: 35, goal: 14}
  LeverageTexts: {secret: 18, favour: 18}
  LeverageObject: {name: 5, text: 18}
