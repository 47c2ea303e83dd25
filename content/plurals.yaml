# English nouns whose plurals follow no rule.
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
