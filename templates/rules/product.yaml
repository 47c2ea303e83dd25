# The rule set's rules, on one side or two. Large print runs on.
size: paper
tagged: true
flip: long-edge
large_print: true
kit: 40
effort: 5
