# What is said of a pack: of tables that nothing draws from.
misnamed-table: {say: "nothing draws from '{name}'. Did you mean '{near}'? If not, rename it."}
no-original: {say: "there is no table '{name}' to replace. {advice}"}
unused-table:
  say: >-
    no adventure draws from '{name}'. Write <{name}> in an entry, or give it the name of a table of ours, such as names,
    scenes or treasures.
empty-table: {say: "'{name}' has nothing to draw. Add an entry with a weight above 0."}

# Placeholders.
stays-as-text: {say: "{written} names no table, so it stays as text. To say so, start it with <<."}
unmet-needs: {say: "every entry of '{name}' needs something that this entry does not set. Add `sets: [{fact}]`."}
never-set: {say: "no entry sets '{fact}', so this can never be drawn. {advice}"}
idle-need: {say: "no entry sets '{fact}', so this changes nothing. {advice}"}
needs-both: {say: "this needs both '{need}' and 'not {need}', so it can never be drawn. Remove one."}
unheeded-needs: {say: "only a placeholder heeds `needs`, and none draws from '{name}'. Remove it."}
too-many-draws: {say: "'{name}' expands past the limit of {most:,} placeholders. Use fewer."}
too-deep-draws: {say: "'{name}' draws from tables nested over the limit of {most} deep. Flatten them."}
deep-loop: {say: "a loop: '{name}' leads back to itself {most} times over. Give it an entry that ends."}
long-expansion: {say: "this expands past the limit of {draws:,} placeholders or {letters:,} letters. Use fewer."}
endless-loop: {say: "a loop with no way out: {loop}. Give one of these tables an entry that ends."}

# Entries that cannot be used.
undrawn-prop: {say: "no picture for the prop '{name:.60}', so it is left out. {advice}"}
hard-alcohol-room: {say: "an alcohol room is always easy, so this can never be drawn. Make it easy."}
lacking-entry:
  say: >-
    this replaces '{name}', and has no entry with {lack}, which a deal may need. Add one, or remove `replace`.
same-id: {say: "the id '{id}' is also at {first}. Change one."}
link-out: {say: "this is a link that leads out of the pack. Copy the file itself into the pack."}
only-shapes: {say: "'{name:.60}': only its shapes are drawn. Turn its text, pictures, clips and masks into paths."}
outline-with-sheet: {say: "an SVG outline is fitted to a sheet of its own. Delete `sheet`."}
too-many-rows:
  say: >-
    {rows:,} rows are over the limit of {most:,} for one booklet. Print fewer tables, or roll on them with `delvepress
    table`.
