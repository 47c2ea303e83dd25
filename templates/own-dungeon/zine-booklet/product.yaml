pages_of: zine
impose: booklet
kit: 70
large_print: true
