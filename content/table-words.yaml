# The words by which users' tables are read.
# What a column's heading, or an entry's key, says that it holds. A space or a hyphen in one is read as _.
headings:
  results: [roll, rolls, range, die, dice, die_roll, dice_roll, "#", "no", no., number]
  weight: [weight, weights, chance, odds, frequency, probability, likelihood, percent, "%"]
  low: [min, from, low, floor]
  high: [max, to, high, ceiling]
  text: [text, result, results, entry, entries, name, description, value, outcome]
  id: [id]
  tags: [tags]
  needs: [needs]
  sets: [sets]
# A line that ends in one of these and a hyphen keeps the hyphen.
hyphenated: [well, ill, half, self, all, ex, non, one, two, three, four]
# Files that are refused: a regular expression that gives one away, and what the user is told.
other_formats:
  - sign: \A\{\\rtf
    message: this is rich text (RTF). Save it as plain text.
  - sign: (?i)\A\s*<(!doctype|html|table|\?xml)\b
    message: this is a web page. Paste the table into a spreadsheet, or save it as plain text.
  - sign: (?m)^(\$output\b|\w+ = \{import:|[a-z]\w*\n[ \t]+[^\W\d].*\n\s*[^\W\d])
    message: this is laid out like a Perchance generator, which is not read.
    advice: &rewrite Write each list under a heading, and draw on it with <name>.
  - sign: '(?im)^Table: ?\S.*\n((Type|Roll):|\d+:\S)'
    message: this is for Inspiration Pad, which is not read.
    advice: *rewrite
  - sign: (?m)^:\w.*\n\d+(-\d+)?,
    message: this is for TableSmith, which is not read.
    advice: *rewrite
  - sign: (?m)^(!import-table|\.\. [\w-]+::|table \w+ .*\{$)
    message: this is a script, which is not read.
    advice: *rewrite
