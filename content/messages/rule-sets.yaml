# What is said of a rule set, and of an adventure that breaks its rules.
no-rule-set: {say: "there is no rule set named or at '{name:.200}'. {advice}"}
lost-rule-set:
  say: >-
    the rule set '{name:.200}' is not there, so this uses '{usual}'. Put it back, or change `rules`. {advice}
not-a-count: {say: "this must come to a whole number. Write one, or one sum in {{braces}}."}
long-term: {say: "the term '{name}' comes to over {most:,} letters. Shorten it."}
