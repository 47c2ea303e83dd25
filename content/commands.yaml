# The commands, what each takes, and their help. Their code is in generator/cli/.

# An option is its help, or else has `help` and any of: `flags`, if not --NAME; `metavar`; `multiple`; `default`; and
# one of `type` (see cli/options.py), `choices` and `range`. With none of those three, it takes what its recipe key does.
options:
  seed: Any text; the same seed rolls the same again.
  players: Default 4.
  characters: Default 6, or one a player.
  npcs: Default 4; 2 for speed, 6 for epic.
  theme: Such as bathhouse or whale; rolled if not given.
  rules: {metavar: NAME|PATH, help: "edges (the default), cairn, bx, 5e, underground, drowning, neutral, classic, or your own."}
  level: The characters' level, for bx and 5e. Default 1.
  language: {type: language, metavar: TAG, help: "Such as de, to use the folder locale/de."}
  length: "Default standard: about 32 cards."
  minutes: About how long to play, in place of a length.
  premise: A story, by its id or title. Rolled if not given.
  job: The kind of story. Rolled if not given.
  cards_each: Cards a player, in place of a length.
  complexity: Cards a room. Default mixed.
  danger: Gentle kills under half as many.
  title: Rolled if not given.
  author: Printed on the covers.
  licence: {flags: [--licence, --license], help: Printed with the credits.}
  avoid: {type: verbatim, multiple: yes, metavar: TAG, help: "Keep out spiders, vomit, ...; may be repeated."}
  pack: {type: verbatim, multiple: yes, metavar: PATH, help: Your own tables; may be repeated.}
  hand: {type: verbatim, multiple: yes, metavar: CARDS, help: '"KS QH 7S 10d", once for each player.'}
  after: {type: verbatim, metavar: ADVENTURE, help: Roll the next game of this one's campaign.}
  fork: {type: flag, help: "With --after: keep a second next game."}
  stay: "With --after: keep to the same theme."
  paper: By your locale if not given.
  ink: Mono is pure black and white.
  look: A theme's colours and lettering, or plain, tome or survey.
  card_size: poker, bridge, tarot, index, square, or 63x88mm.
  backs: How card backs print. Default none.
  manual_duplex: Also write fronts and backs apart, with the backs in this order.
  large_print: 16 pt or more, in one column.
  pictures: With own, none of ours is printed.
  leave_off: {type: verbatim, multiple: yes, metavar: HEADING,
    help: A section that your own dungeon's single sheets do without; may be repeated.}
  blanks: Blank cards of each kind to add.
  zine_parts: {type: zine parts, metavar: LIST, help: "In order, such as job,map,rooms."}
  templates: {type: verbatim, metavar: DIR, help: Your own templates; they win over ours.}
  output: {flags: [-o, --output], type: folder, metavar: DIR, help: The folder to write to.}
  only:
    type: products
    multiple: yes
    help: >-
      Some of: tonight, keeper, party, cards, rules, handouts, one-page, zine, zine-booklet,
      mini-zine, pamphlet, screen, or a product of your templates.
  column: {type: text, default: "", help: The heading of the one column of a table to use.}
  count: {range: [1, 100000], default: 1, help: "How many, each with its own seed."}
  force: {type: flag, help: Replace a file that holds something else.}
  strict: {type: flag, help: Treat warnings as errors.}

# In the order that they are listed. `does` is also the first line of the command's own help.
# In `more`, a paragraph that begins with \b keeps its lines.
# An argument is optional if its `metavar` is in brackets, and takes several if that ends with three dots.
# A command has the options that it `takes`, and then any others of its own `options`, which lie over those above.
commands:
  kit:
    does: Roll an adventure and print its whole kit.
    more: It goes in output/<title>/. RECIPE is a file, or speed, one-page, convention or epic.
    arguments: &recipe {recipe: {type: verbatim, metavar: "[RECIPE]"}}
    takes: [recipe keys, fork, printing keys, output, only, format, strict, count, force]
    options:
      format: &form {choices: [pdf, html, png], default: pdf, help: HTML needs no Pango.}
  studio:
    does: Roll, edit and print in your browser.
    more: >-
      Adventures are kept in output/. ADVENTURE is an adventure file, or a kit's folder, to open
      and change where it is.
    arguments: {adventure: {type: path, metavar: "[ADVENTURE]"}}
    options:
      port: {range: [0, 65535], default: 8366, help: Default 8366; 0 takes any that is free.}
      no_browser: {type: flag, help: Only say the address.}
  roll:
    does: Roll an adventure without printing it.
    more: RECIPE is a file, or speed, one-page, convention or epic.
    arguments: *recipe
    takes: [recipe keys, fork, printing keys, output, format, count, force, strict]
    options:
      output: &text_file {type: verbatim, metavar: FILE, help: A file to write.}
      format: {choices: [yaml, json, md], help: "Default yaml, or by the file's ending."}
  render:
    does: Print a saved adventure.
    arguments: &adventure {adventure: {type: path}}
    takes: [rules, level, language, printing keys, output, only, format, strict]
    options:
      output: The folder to write to. Default the adventure's own.
      format: *form
      watch: {type: flag, help: "Print again at every save, until Ctrl-C."}
  import:
    does: Turn your own dungeon, in Markdown, into an adventure.
    more: >-
      A heading that begins with a number or key is a room, and a quotation that opens a room is
      read aloud. Everything else stays where it stands.
    arguments: {markdown: {type: path}}
    takes: [output, force]
    options:
      output: The folder to write adventure.yaml to. Default output/NAME.
      force: Replace an adventure that is already there.
  party:
    does: Roll a party, to read in the terminal.
    more: It has its spares and its debt, and is the same as in the kit with this seed.
    arguments: *recipe
    takes: &part_takes [recipe keys, fork, output, format, count, force, strict]
    options: &part
      output: *text_file
      format: {choices: [text, yaml, json, md], help: "Default text, or by the file's ending."}
  npcs:
    does: Roll NPCs, to read in the terminal.
    more: They are the same as in the kit with this seed.
    arguments: *recipe
    takes: *part_takes
    options: *part
  dungeon:
    does: Deal a dungeon, to read in the terminal.
    more: It is the same as in the kit with this seed.
    arguments: *recipe
    takes: *part_takes
    options: *part
  reroll:
    does: Roll one item or field of an adventure again.
    more: |
      The rest of the file stays as it is, and a backup is kept.

      \b
      An item:   room-3, npc-2, pc-1, patron, title, story
      A field:   npc-2.name, pc-1.gear, room-3.monsters, party.creditor
      A group:   party, npcs, dungeon, all (but for what is locked, or is your own words)
    arguments: {adventure: {type: path}, ids: {type: verbatim, metavar: ID...}}
    takes: [seed, pack, force]
    options:
      force: In a group, replace your own words too.
  record:
    does: Write down what happened in a game, for the next.
    more: >-
      With no options, it asks. A name serves as an ID. Repeat an option, or put commas between its
      values. A second record adds to the first, so --spent -1 takes a Crown back. The rest of the
      file stays as it is, and a backup is kept.
    arguments: *adventure
    takes: [pack]
    options:
      outcome: {type: outcome, help: Costly is a win at a cost.}
      dead: {type: text, multiple: yes, metavar: "ID[=ROOM]", help: "A character, NPC or monster who died, and where."}
      epitaphs: {flags: [--epitaph], type: text, multiple: yes, metavar: ID=WORDS, help: Rolled if not given.}
      scars: {flags: [--scar], type: text, multiple: yes, metavar: ID=WORDS, help: "A lasting wound, for the next game's sheet."}
      used: {type: text, multiple: yes, metavar: ID, help: "A spare who came into play, or a link that was used."}
      left: {type: text, multiple: yes, metavar: ID, help: "A link that was found, and left alone."}
      replacements: {flags: [--replacement], type: text, multiple: yes, metavar: "[NAME=]D66",
        help: Someone rolled at the table when the spares ran out.}
      carried: {type: text, multiple: yes, metavar: TREASURE=ID, help: "A treasure that is kept, and by whom."}
      gone: {type: text, multiple: yes, metavar: TREASURE, help: "One from an earlier game, now used up, sold or lost."}
      befriended: {type: text, multiple: yes, metavar: ID, help: An NPC who got what they wanted.}
      wronged: {type: text, multiple: yes, metavar: ID, help: "An NPC who was robbed, tricked or left."}
      escaped: {type: text, multiple: yes, metavar: ID, help: "A monster or NPC who got away, such as boss."}
      sold: {type: number, metavar: N, help: Treasures sold.}
      found: {type: number, metavar: N, help: "Crowns found, such as the hoard."}
      spent: {type: number, metavar: N, help: Crowns spent in the village or below.}
      earned: {range: [0, 99999], metavar: N, help: "In all, in place of the usual sum."}
      forget: {type: text, multiple: yes, metavar: ID, help: First take the marks off this person or thing.}
      clear: {type: flag, help: First take off every mark.}
  update:
    does: Bring a game up to date with an earlier game's record.
    more: >-
      The games before it are brought up to date too. Each keeps its rooms, its own record and your
      words, and a backup is kept.
    arguments: *adventure
  upgrade:
    does: Bring an adventure file up to the newest format.
    more: >-
      It keeps its rules and every printed word, and a backup is kept. Older files also open
      without this.
    arguments: *adventure
  book:
    does: Bind a campaign's games into one volume.
    more: Name them in any order. It is printed for reading, and as a booklet.
    arguments: {adventures: {type: path, metavar: ADVENTURE...}}
    takes: [output, title, language, paper, ink, manual_duplex, templates]
    options:
      output: The folder to write to. Default output/book.
      title: By the creditor's name if not given.
  odds:
    does: Give pass chances and expected deaths.
    more: It also gives the treasure and debt to expect. ADVENTURE is an adventure file, or a kit's folder.
    arguments: *adventure
    takes: [format, danger, rules, strict]
    options:
      format: {choices: [text, json], help: Default text.}
      danger: Which comes first. Default the adventure's.
  table:
    does: Roll on one table.
    more: >-
      Give the name of one of ours, or your own file of YAML, JSON, Markdown or text, or a
      spreadsheet. With no name, the tables are listed.
    arguments: {name: {type: verbatim, metavar: "[NAME_OR_FILE]"}}
    takes: [count, seed, theme, language, pack, column]
    options:
      count: How many rolls.
      theme: Add a theme's tables to the core's.
  tables:
    does: Print tables as a booklet, for rolling by hand.
    more: >-
      Their ranges are worked out for d6s, or for their own die. With no names, it holds all that
      is needed to roll a party and NPCs and deal a dungeon.
    arguments: {names: {type: verbatim, metavar: "[NAME_OR_FILE]..."}}
    takes: [format, output, paper, ink, theme, rules, language, pack, column, templates, strict]
    options:
      output: {type: path, metavar: PATH, help: A file or folder. Default tables.pdf.}
      format: {choices: [pdf, html, png], help: "Default pdf, or by the file's ending."}
      theme: Add a theme's tables to the core's.
  check:
    does: List every problem in a recipe, adventure, pack or table.
    more: It also checks rule sets and locales. Warnings alone exit with 0.
    arguments: {paths: {type: path, metavar: PATHS...}}
    takes: [column, strict]
  new:
    does: Start an adventure, a recipe, a pack, a locale or your own templates.
    more: >-
      It also starts a rule set, or writes the JSON Schemas. A locale's PATH is a language tag, such
      as de or my-pack/de. Nothing is ever overwritten.
    arguments: {kind: {type: starter}, path: {type: path, metavar: "[PATH]"}}
  export:
    does: Write files for print services, virtual tables and blogs.
    more: |
      \b
      KIND is any of these, and the first six if none is given:
        print-service  the zine and cards as single pages with bleed
        card-images    each card's front and back, at 300 dpi with bleed
        tabletop       deck sheets for Tabletop Simulator
        map            SVG and PNG, keyed and for the players
        markdown       the whole adventure, with its pictures
        foundry        roll tables for Foundry VTT
        drivethru      the cards for DriveThruCards: PDF/X-1a, in CMYK
        lulu           the zine for Lulu: an interior and a one-piece cover
        itch           a cover image, previews, a blurb and a zip for itch.io

      In place of ADVENTURE, name a table, a table's file or a pack to write it for Foundry.
    arguments: {source: {type: verbatim, metavar: ADVENTURE}, kinds: {type: verbatim, metavar: "[KIND]..."}}
    takes: [only, output, rules, level, language, printing keys, theme, pack, strict]
    options:
      only: {type: verbatim, metavar: KINDS, help: The same as KIND.}
      output: Default export/, beside the adventure.
      theme: Look for a table's name in this theme too.
  calibrate:
    does: Line up card backs for your printer.
    more: >-
      Print the test sheet, read its two scales against the light, and call again with --right and
      --down. Both at 0 undoes it.
    takes: [right, down, backs, language, paper, output]
    options:
      right: {type: verbatim, metavar: MM, help: The number read under Right.}
      down: {type: verbatim, metavar: MM, help: The number read under Down.}
      backs: {choices: [long-edge, short-edge], default: long-edge, help: Default long-edge.}
      output: {type: path, metavar: PATH, help: A file or folder. Default calibrate.pdf.}
  doctor:
    does: Check that this machine can print.
    more: If it cannot, this says how to mend it.

# What `new` makes: where each goes unless told, and what to do with it then.
starters:
  adventure: {path: my-adventure, then: "Edit it, then: delvepress render {}"}
  recipe: {path: recipe.yaml, then: "Edit it, then: delvepress kit {}"}
  pack: {path: my-pack, then: "Edit it, then: delvepress kit --pack {}"}
  rules: {path: my-rules, then: "Edit it, then: delvepress kit --rules {}"}
  locale:
    then: "Translate it, then: delvepress check {}"
    over_rules: |
      # Leave each `en` as it is, and write its translation after `to`, with the same {braces}.
      # One that several rule sets share is in only one of these files.
  templates: {path: my-templates, then: "Delete what you leave alone, then: delvepress kit --templates {}"}
  schemas: {path: schemas, then: "Start a file with: # yaml-language-server: $schema={}/KIND.schema.json"}

# What `record` asks, in order. A question is asked if the game has any `of` these, and some first list them.
interview:
  - {mark: used, of: spares, lists: yes, ask: "Which spares came into play?"}
  - {mark: replacements, of: characters, ask: "Anyone rolled on d66? (NAME=ROLL)"}
  - {mark: dead, of: people in play, lists: yes, ask: "Who died? (NAME, or NAME=ROOM NUMBER)"}
  - {mark: scars, of: characters, ask: "Any scars? (NAME=WORDS)"}
  - {mark: befriended, of: npcs, lists: yes, ask: "Who was befriended?"}
  - {mark: wronged, of: npcs, ask: "Who was wronged?"}
  - {mark: escaped, of: monsters, lists: yes, ask: "Who got away?"}
  - {mark: used, of: links, lists: yes, ask: "Which links were used? (LETTER)"}
  - {mark: left, of: links, ask: "Which were found, and left alone?"}
  - {mark: carried, of: treasures to keep, lists: yes, ask: "Which treasures are kept? (NUMBER=NAME)"}
  - {mark: gone, of: treasures brought, lists: yes, ask: "Which of these were used up, sold or lost?"}
# And then, of a party in debt.
sums: {sold: "How many treasures were sold?", found: "Crowns found, such as the hoard?", spent: "Crowns spent?"}

# What `odds` says. Each of the `totals` is a row, with a figure for each kind of table.
odds:
  rooms: ["", Room, Need, Entered, Passed, Deaths]
  no_rooms: The dungeon has no rooms.
  totals:
    Deaths: "{deaths.mean:.1f} ({deaths.p10} to {deaths.p90})"
    Deadliest room: "{deadliest}"
    Spares needed: "{spares.mean:.1f} ({spares.p10} to {spares.p90})"
    A player runs out of spares: "{out_of_spares:.0%}"
    Treasures won: "{treasure.mean:.1f} ({treasure.p10} to {treasure.p90})"
    The job is done: "{job_done:.0%}"
    Debt left, in Cr: "{debt.mean:.1f} ({debt.p10} to {debt.p90})"
    The debt is cleared: "{debt_cleared:.0%}"
    Leverage found: "{leverage:.1f}"
    Throws of the dice: "{throws:.0f}"
    Minutes of play: "{minutes}"
  note: >-
    From {games:,} simulated games for each kind of table, with a Keeper, at {danger} danger: an
    average, and in brackets the range of eight games in ten. The rooms' figures are an ordinary
    table's. The minutes are an estimate.
