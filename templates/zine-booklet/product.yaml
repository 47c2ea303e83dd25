# The zine's pages, two to a side, in the order for folding and stapling.
pages_of: zine
impose: booklet
kit: 70
large_print: true
# Each half of the map stops this many mm short of the fold, and the booklet closes the gap.
spine_gap: 6.55
