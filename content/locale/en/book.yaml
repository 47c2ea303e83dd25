# A campaign, bound.
title: In debt to {creditor}
title_without_debt: What Became of Us
games: {one: "A true account of one game", many: "A true account of {count} games"}
contents: Contents
happened: What happened
unplayed: This one is still to be played.
missing: These pages are missing. The mice say nothing.
scarred: Scarred
died_here: Died here
kept: Carried off
kept_by: "{treasure}, by {name}"
met: Who they met
fates: {dead: died, befriended: befriended, wronged: wronged, escaped: got away}
graveyard: The graveyard
no_graves: None of the party has died. The plots are being let for vegetables.
grave_note: "Game {game}"
ledger: The ledger
no_ledger: Nothing has been paid, or even attempted.
columns: {game: Game, opening: Owed, spares: Spares, spent: Spent, earned: Earned, closing: Left}
endings: {paid: Paid off. Account closed., ruin: Foreclosed. Account closed.}
chart: What was owed, game by game
notes: [Excuses, Things we have learned, People to apologise to]   # pages that fill the last sheet
blurb: They borrowed {debt}. This is what it cost.
dead_count: {one: "One funeral.", many: "{count} funerals."}
