# The book's pages, two to a side, in the order for folding and stapling.
pages_of: book
impose: booklet
adventure: false
