# Tables to roll on by hand. `delvepress tables` prints it, and gives its templates `book`.
size: paper
tagged: true
large_print: true
adventure: false
