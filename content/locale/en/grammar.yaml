# How words are joined and marked. In every file here, {braces} are filled in.
language: en-GB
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
