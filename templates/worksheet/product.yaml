# For each hand, what its cards could buy, and blank rooms to write.
size: paper
tagged: true
large_print: true
needs: worksheets
kit: 25
effort: 8
