# How words are joined and marked. In every file here, {braces} are filled in.
quotes: ["“", "”", "‘", "’"]   # opening and closing: outer, then inner
comma: ", "
and: "{items} and {last}"
semicolon: "; "
stop: "."
sentence_ends: ".!?…"
colon: "{label}:"
aside: "({text})"
dot: " · "
percent: "{number}%"
decimal_point: "."
introduced: "{name} the {role}"   # where a sentence first names someone

# The counts that take each form of a phrase, with spaces between; all others take `many`.
# *2 is any count that ends in 2, and the closest pattern wins.
plurals: {zero: "", one: "1", two: "", few: "", many: ""}

# Words that lose their capital when they open a name in mid-sentence, such as "Le La Les L’".
# English has its own rule.
small_words: ""
