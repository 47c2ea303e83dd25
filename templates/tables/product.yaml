# Tables to roll on by hand. `delvepress tables` prints it, and gives its templates `book`.
size: paper
large_print: true
adventure: false
