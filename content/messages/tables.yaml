# What is said of a table as it is read: of its die.
stray-result: {say: "wrong die: {die} cannot roll {result}. Change this, or the die."}
no-results: {say: "this has no results on the die, but its neighbours have. Give it some."}
gap: {say: "gap: nothing in '{name}' is rolled on {missing} of {die}. Add an entry, or widen one."}
wrong-count:
  say: >-
    wrong die: {die} has {faces} results, but '{name}' has {entries} entries. Change the die, or give each entry its
    results, as in `1-3: rain`.
overlap: {say: "overlap: {result} already has an entry. Give each result to one."}

# Rows and columns.
odd-dice:
  say: >-
    '{heading}': only dice that are added up can be rolled, such as 2d6+1 or d12+d8. Name such a die, or give weights
    instead.
too-many-columns: {say: "over the limit of {most} columns. Split the table."}
only-a-header: {say: "this table has a header and no entries. Add some."}
perhaps-a-header: {say: "this row may be headings or an entry. Start with a header that begins Name."}
extra-column: {say: "the column '{column}' counts as part of each entry of '{name}'. To leave it out, head it x-{column}."}
unread-results: {say: "this column seems to hold results, but not all are read. Write each like 4 or 1-3."}
row-without-text: {say: "this row has no text. Write its entry, or delete the row."}
open-quote: {say: "a quote is not closed at the end of its cell. Write \"\" for a quote inside a quoted cell."}
long-cell: {say: "a cell is over {most:,} letters. Shorten it, or close its quote."}
vast-workbook: {say: "over the limit of {most} MB once unpacked. Save the table by itself, as CSV."}
wordy-workbook: {say: "over the limit of {most} MB of text. Save the table by itself, as CSV."}
far-cell:
  say: >-
    over the limit of {most:,} cells a sheet, counting blank ones. Delete what lies far off, at row {row:,}, column
    {column:,}.
damaged-workbook: {say: "this workbook is damaged or locked. Save it again, or save the sheet as CSV."}

# YAML.
not-a-list: {say: "expected a list here. Start each entry with '- ', or end the file's name in .txt."}
bare-numbers: {say: "these numbers have no heading. If they are the odds, put them under `weights:`."}
not-entries: {say: "expected entries here. Start each with '- ', or with its results, as in `1-3: rain`."}

# Pasted lists.
run-in-results: {say: "several results are on this one line. Put each on a line of its own."}
side-by-side: {say: "two tables stand side by side here. Put one under the other, or save them as CSV."}
lost-hyphen: {say: "read as '{word}'. If it should keep its hyphen, put it on one line."}

# Other tools' tables, and what is not understood.
unread-brackets: {say: "{left} is no table of this file and no dice. Write its words out."}
unread-action: {say: "{left} is an action, or names no symbol. Write its words out."}
empty-rule: {say: "an empty rule cannot be rolled. Give it words, or delete it."}
unread-markup: {say: "this kind of table is not read. Paste it into a spreadsheet, and save that."}
unread-roll:
  say: >-
    {roll:.40} is another tool's way to roll, and is not read. Write <name> for a table and <2d6> for dice, or write the
    words out.
rising-weights: {say: "these rise to 100, like the tops of ranges. Give ranges, or reorder the weights."}
long-table: {say: "{lines:,} lines are over the limit of {most:,}. Divide the file into several."}
unread-odds:
  say: >-
    these entries seem to hold their own odds, in a form that is not read. Start each with its results, as in `1-3
    Rain`, or put them in a column headed Roll or Weight.

# Exporting and translating.
export-recipe: {say: "'{name}' is a recipe. Roll it with `delvepress kit`, and export that."}
export-rule-set: {say: "'{name}' is a rule set. Name an adventure, and give this to --rules."}
export-locale: {say: "'{name}' is a locale. Name an adventure, and give --language."}
only-tables:
  say: >-
    {kind} needs an adventure, and '{name}' is not one. Name an adventure.yaml or its folder; tables export only as
    foundry.
stray-table: {say: "our {file} has no table '{name}', so this is not used. Correct its name, or move it to a pack."}
