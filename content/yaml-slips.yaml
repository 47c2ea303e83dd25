# What a line that YAML refuses most likely did wrong: a regular expression that gives it away, and what the user is told.
- sign: '^\s*```'
  message: "``` is a code fence, copied along with the text. Delete this line and its twin."
- sign: '^\s*(?://|/\*)'
  message: "a comment starts with '# ' here. Change this line, or delete it."
- sign: '^ *(?:- *)?\t'
  message: "a tab is used to indent. YAML needs spaces: replace the tab."
- sign: '^\s*(?:- +)*(?:[\w -]+: +)?\*'
  message: "text that starts with * is read as an alias. Put the whole text in quotes."
- sign: '^\s*(?:- +)*(?:[\w -]+: +)?[@`%&!|>]\S'
  message: "text cannot start with this sign unquoted. Put the whole text in quotes."
- sign: '^\s*(?:- +)*(?:[\w -]+: +)?("[^"]*"|''[^'']*'')\s*[^\s:#,\]}]'
  message: "the text goes on after its closing quote. Put all of it in the other kind of quotes."
- sign: '^\s*(?:- +)*[\w -]+: +[^\s''\"{\[].*:(\s|$)'
  message: "a colon inside unquoted text. Put the whole text in quotes."
- sign: '^\s*[\w-]+:[^\s:]'
  message: "a key needs a space after its colon."
