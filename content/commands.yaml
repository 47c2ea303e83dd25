# What `delvepress --help` and each command's --help say. The commands are in generator/cli/.

# By name. A command's own `options` come before these.
options:
  seed: Any text; the same seed rolls the same again.
  players: Default 4.
  characters: Default 6, or one a player.
  npcs: Default 4; 2 for speed, 6 for epic.
  theme: Such as bathhouse or whale; rolled if not given.
  rules: edges (the default), cairn, bx, 5e, underground, drowning, neutral, classic, or your own.
  level: The characters' level, for bx and 5e. Default 1.
  language: Such as de, to use the folder locale/de.
  length: "Default standard: about 32 cards."
  minutes: About how long to play, in place of a length.
  premise: A story, by its id or title. Rolled if not given.
  job: The kind of story. Rolled if not given.
  cards_each: Cards a player, in place of a length.
  complexity: Cards a room. Default mixed.
  danger: Gentle kills under half as many.
  title: Rolled if not given.
  author: Printed on the covers.
  licence: Printed with the credits.
  avoid: Keep out spiders, vomit, ...; may be repeated.
  pack: Your own tables; may be repeated.
  hand: '"KS QH 7S 10d", once for each player.'
  after: Roll the next game of this one's campaign.
  fork: "With --after: keep a second next game."
  stay: "With --after: keep to the same theme."
  paper: By your locale if not given.
  ink: Mono is pure black and white.
  look: A theme's colours and lettering, or plain, tome or survey.
  card_size: poker, bridge, tarot, index, square, or 63x88mm.
  backs: How card backs print. Default none.
  manual_duplex: Also write fronts and backs apart, with the backs in this order.
  large_print: 16 pt or more, in one column.
  pictures: With own, none of ours is printed.
  leave_off: A section that your own dungeon's single sheets do without; may be repeated.
  blanks: Blank cards of each kind to add.
  zine_parts: In order, such as job,map,rooms.
  templates: Your own templates; they win over ours.
  output: The folder to write to.
  only: >-
    Some of: tonight, keeper, party, cards, rules, handouts, one-page, zine, zine-booklet,
    mini-zine, pamphlet, screen, or a product of your templates.
  format: HTML needs no Pango.
  column: The heading of the one column of a table to use.
  count: How many, each with its own seed.
  force: Replace a file that holds something else.
  strict: Treat warnings as errors.

# In the order that they are listed. `does` is also the first line of the command's own help.
# In `more`, a paragraph that begins with \b keeps its lines.
commands:
  kit:
    does: Roll an adventure and print its whole kit.
    more: It goes in output/<title>/. RECIPE is a file, or speed, one-page, convention or epic.
  studio:
    does: Roll, edit and print in your browser.
    more: >-
      Adventures are kept in output/. ADVENTURE is an adventure file, or a kit's folder, to open
      and change where it is.
    options:
      port: Default 8366; 0 takes any that is free.
      no_browser: Only say the address.
  roll:
    does: Roll an adventure without printing it.
    more: RECIPE is a file, or speed, one-page, convention or epic.
    options:
      output: A file to write.
      format: Default yaml, or by the file's ending.
  render:
    does: Print a saved adventure.
    options:
      output: The folder to write to. Default the adventure's own.
      watch: Print again at every save, until Ctrl-C.
  import:
    does: Turn your own dungeon, in Markdown, into an adventure.
    more: >-
      A heading that begins with a number or key is a room, and a quotation that opens a room is
      read aloud. Everything else stays where it stands.
    options:
      output: The folder to write adventure.yaml to. Default output/NAME.
      force: Replace an adventure that is already there.
  party:
    does: Roll a party, to read in the terminal.
    more: It has its spares and its debt, and is the same as in the kit with this seed.
    options: &part
      output: A file to write.
      format: Default text, or by the file's ending.
  npcs:
    does: Roll NPCs, to read in the terminal.
    more: They are the same as in the kit with this seed.
    options: *part
  dungeon:
    does: Deal a dungeon, to read in the terminal.
    more: It is the same as in the kit with this seed.
    options: *part
  reroll:
    does: Roll one item or field of an adventure again.
    more: |
      The rest of the file stays as it is, and a backup is kept.

      \b
      An item:   room-3, npc-2, pc-1, patron, title, story
      A field:   npc-2.name, pc-1.gear, room-3.monsters, party.creditor
      A group:   party, npcs, dungeon, all (but for what is locked, or is your own words)
    options:
      force: In a group, replace your own words too.
  record:
    does: Write down what happened in a game, for the next.
    more: >-
      With no options, it asks. A name serves as an ID. Repeat an option, or put commas between its
      values. A second record adds to the first, so --spent -1 takes a Crown back. The rest of the
      file stays as it is, and a backup is kept.
    options:
      outcome: Costly is a win at a cost.
      dead: A character, NPC or monster who died, and where.
      epitaphs: Rolled if not given.
      scars: A lasting wound, for the next game's sheet.
      used: A spare who came into play, or a link that was used.
      left: A link that was found, and left alone.
      replacements: Someone rolled at the table when the spares ran out.
      carried: A treasure that is kept, and by whom.
      gone: One from an earlier game, now used up, sold or lost.
      befriended: An NPC who got what they wanted.
      wronged: An NPC who was robbed, tricked or left.
      escaped: A monster or NPC who got away, such as boss.
      sold: Treasures sold.
      found: Crowns found, such as the hoard.
      spent: Crowns spent in the village or below.
      earned: In all, in place of the usual sum.
      forget: First take the marks off this person or thing.
      clear: First take off every mark.
  update:
    does: Bring a game up to date with an earlier game's record.
    more: >-
      The games before it are brought up to date too. Each keeps its rooms, its own record and your
      words, and a backup is kept.
  upgrade:
    does: Bring an adventure file up to the newest format.
    more: >-
      It keeps its rules and every printed word, and a backup is kept. Older files also open
      without this.
  book:
    does: Bind a campaign's games into one volume.
    more: Name them in any order. It is printed for reading, and as a booklet.
    options:
      output: The folder to write to. Default output/book.
      title: By the creditor's name if not given.
  odds:
    does: Give pass chances and expected deaths.
    more: It also gives the treasure and debt to expect. ADVENTURE is an adventure file, or a kit's folder.
    options:
      format: Default text.
      danger: Which comes first. Default the adventure's.
  table:
    does: Roll on one table.
    more: >-
      Give the name of one of ours, or your own file of YAML, JSON, Markdown or text, or a
      spreadsheet. With no name, the tables are listed.
    options:
      count: How many rolls.
      theme: Add a theme's tables to the core's.
  tables:
    does: Print tables as a booklet, for rolling by hand.
    more: >-
      Their ranges are worked out for d6s, or for their own die. With no names, it holds all that
      is needed to roll a party and NPCs and deal a dungeon.
    options:
      output: A file or folder. Default tables.pdf.
      format: Default pdf, or by the file's ending.
      theme: Add a theme's tables to the core's.
  check:
    does: List every problem in a recipe, adventure, pack or table.
    more: It also checks rule sets and locales. Warnings alone exit with 0.
  new:
    does: Start an adventure, a recipe, a pack, a locale or your own templates.
    more: >-
      It also starts a rule set, or writes the JSON Schemas. A locale's PATH is a language tag, such
      as de or my-pack/de. Nothing is ever overwritten.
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
    options:
      only: The same as KIND.
      output: Default export/, beside the adventure.
      theme: Look for a table's name in this theme too.
  calibrate:
    does: Line up card backs for your printer.
    more: >-
      Print the test sheet, read its two scales against the light, and call again with --right and
      --down. Both at 0 undoes it.
    options:
      right: The number read under Right.
      down: The number read under Down.
      backs: Default long-edge.
      output: A file or folder. Default calibrate.pdf.
  doctor:
    does: Check that this machine can print.
    more: If it cannot, this says how to mend it.

# What `new` makes: where each goes unless told, and what to do with it then.
starters:
  adventure: {path: my-adventure, then: "Edit it, then: delvepress render {}"}
  recipe: {path: recipe.yaml, then: "Edit it, then: delvepress kit {}"}
  pack: {path: my-pack, then: "Edit it, then: delvepress kit --pack {}"}
  rules: {path: my-rules, then: "Edit it, then: delvepress kit --rules {}"}
  locale: {then: "Translate it, then: delvepress check {}"}
  templates: {path: my-templates, then: "Delete what you leave alone, then: delvepress kit --templates {}"}
  schemas: {path: schemas, then: "Start a file with: # yaml-language-server: $schema={}/KIND.schema.json"}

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
