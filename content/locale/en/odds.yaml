# The odds on the Keeper's first page.
heading: The odds
forecast: Expect about {deaths} deaths (usually {low} to {high}), {treasure} treasures and a debt of {debt} Cr.
deadliest: The deadliest room is {number}, {room}.
prize: The prize is won in {share} of games.
chart_key: "Bars: the chance of failing. Skulls: deaths to expect."
bloodless: Expect nobody to die. Bars show the chance of failing each room.
chart_alt: A bar chart of each room’s danger
pass: "{chance} pass"
