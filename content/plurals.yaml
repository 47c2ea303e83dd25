# English plurals that take more than an s.
unchanged: [sheep, deer, fish, salmon, trout, cod, squid, series, species]
irregular:
  person: people
  child: children
  foot: feet
  tooth: teeth
  goose: geese
  mouse: mice
  louse: lice
  ox: oxen
  die: dice
  fungus: fungi
  staff: staves
# A regular expression, and what stands for it. The first that matches is used.
endings:
  - ['(?<!hu)(?<!sha)(?<!talis)man$', 'men']
  - ['(?<=[a-z]{3})([ml])ouse$', '\1ice']
  - ['(?<=[^aeiou])y$', 'ies']
  - ['(kni|wi|\bli)fe$', '\1ves']
  - ['(lea|loa|thie|[ae]l|wol|dwar|scar|hoo)f$', '\1ves']
  - ['(potato|tomato|hero|echo|volcano|(?<!monar)(?<!stoma)ch|sh|[sxz])$', '\1es']
