# What is said of an adventure file. A warning that has an `accept` is silenced by that entry in the file's `accepted`.

# A file that cannot be read.
markdown: {say: "this is Markdown. Make an adventure of it with `delvepress import`."}
not-an-adventure: {say: "this is not an adventure. Make one with `delvepress roll`."}
newer-format: {say: "this is format {version}, from a newer Delvepress. Install that to open it."}
perhaps-a-recipe: {say: "this has no `dungeon:` or `party:`. If it is a recipe, use `delvepress kit`."}
not-a-recipe: {say: "this is an adventure, not a recipe. Print it with `delvepress render`."}
misplaced-list: {say: "this list belongs under `{key}:`, indented under `{part}:`. Move it."}
id-in-use: {say: "the id '{id}' is already in use. Change this one, or delete it."}
surrounding-templates:
  say: >-
    this names a folder that holds the adventure's own, so it could print the files round it.
    If the templates are yours, name the folder with --templates, or move them to a folder of their own.

# A file that cannot be changed.
another-adventure: {say: "this holds a different adventure. Choose another place with -o, or replace it with --force."}
changed-meanwhile: {say: "this was changed by something else meanwhile, and is left alone. Try again."}
shared-by-anchor:
  say: >-
    this part is shared by an anchor (&name) and an alias (*name), so the change would reach something else too.
    Write the copy out in full, and try again. Nothing was changed.
odd-layout: {say: "this part is laid out in a way that cannot be changed safely. Edit it by hand. Nothing was changed."}

# Mentions.
misspelt-id: {say: "nothing has the id '{name}'. Did you mean '{near}'?"}
removed-id: {say: "nothing has the id '{name}' any more. Mention something else in the {key}."}
no-such-key: {say: "'{name}' has no '{key}' to mention. {advice}"}
mention-loop: {say: "a loop: this mentions itself. Write it out."}
too-many-letters: {say: "references expand past the limit of {most:,} letters. Use fewer."}

# A record names something that is not there. These go by the kind of record.
Exit: {say: "there is no {kind} '{said}', so this exit is left out. {advice}"}
Rumour: {say: "there is no {kind} '{said}', so this rumour is left out. {advice}"}
Leverage: {say: "there is no {kind} '{said}', so {name} is left out of the leverage. {advice}"}
Npc: {say: "there is no {kind} '{said}', so this NPC wanders. {advice}"}
Wanted: {say: "there is no {kind} '{said}', so what {name} wants is nowhere. {advice}"}
Link: {say: "there is no {kind} '{said}', so {name} is left out. {advice}"}
Change: {say: "there is no {kind} '{said}', so a change of {name} is left out. {advice}"}
Handout: {say: "there is no {kind} '{said}', so this paper lies in the first room. {advice}"}
Section: {say: "there is no {kind} '{said}', so this section comes last. {advice}"}
two-places: {say: "a section has one place, so 'after' is passed over. Delete one of the two."}
no-such-way: {say: "{room.title} has no way {way}, so this hangs on nothing. Add the way, or delete this."}
no-monster-leaves: {say: "no monster leaves a room, so a change of {name} is left out. Name another room, or delete this."}
no-leverage-here: {say: "{name} changes leverage here, but there is none. Move some, or delete this."}

# What an edit has left behind.
no-name: {say: "{what} has no name. Give it one, or delete it."}
no-words: {say: "this {kind} has no words, so it is left out. Write some, or delete it."}
lost-gear:
  say: "{name} has no gear called '{lost.gear}', so this knack ({lost.knack}) is not printed. Spell it as `gear` does, or delete this."
early-boss:
  say: "{room.title} has the boss, but the finale is the last room, {finale.title}. Move the boss's room to the end."
  accept: boss before the finale
reached-late:
  say: "{room.title} is room {number}, but no earlier room has an exit to it. Give one an exit, or move it later."
  accept: reached late
one-way:
  say: "{room.title} has an exit to {there.title}, which has none back. Delete this exit too, or add the other."
  accept: "one way to {there.id}"
rewritten:
  say: "the text of {room.title} is rewritten, but the old scene is still in its {left}. Change or delete each."
  accept: rewritten
unsuited:
  say: "{name} has a new {key}, but still the old {left}. Change whatever no longer suits."
  accept: "new {key} {value}"
old-noun:
  say: "'{noun}', from the old name of the boss or the prize, is still in the {parts}. Change it there too."
  accept: "old word {noun}"
false-lead:
  say: this true rumour tells of leverage that has left its room. Change the rumour, or delete it.
  accept: "lead to {room}"
avoided-theme:
  say: >-
    this game has {tags}, which you avoid, from the theme '{theme}' or from an earlier game. Choose another theme, or
    edit what was carried over.
linked-locale-copy: {say: "this is a link, so the locale's copy would replace files elsewhere. Delete the link."}
no-locale:
  say: >-
    there is no locale/{language} beside this or in its packs, so Delvepress's own phrases are in English.
    Put it back, or start one: delvepress new locale {language}
  accept: no locale

# What those messages call a key.
called: {short: short text, lie: false rumour, setting: picture, body: picture, blurb: story, helps: use,
  wanted: thing wanted, success: endings, costly: endings, failure: endings, hook: job}
