# All that a table needs, one-sided, in the order of handing out. Its pages are other products'.
parts:
  - product: keeper
  - {product: rules, sides: 1}
  - product: party
  - {product: handouts, sides: 1}
  - product: cards
# Cards have backs when there is no Keeper, if the rules can be played so.
parts_with_backs:
  - product: rules
  - product: party
  - {product: handouts, sides: 1}
  - product: cards
kit: 5
effort: 0
large_print: true
