# The odds on the Keeper's first page.
heading: The odds
table: If the table is
tables: {careless: careless, ordinary: ordinary, careful: careful}
columns: [Job done, Deaths, Playing time]
time: {minutes: "{minutes} min", hours: "{hours} h", hours_and_minutes: "{hours} h {minutes}"}
forecast: Expect about {deaths} deaths (usually {low} to {high}) and {treasure} treasures.
bloodless: Expect no deaths.
debt: The debt ends near {debt} Cr.
deadliest: The deadliest room is {number}, {room}.
prize: The prize is won in {share} of games.
chart_key: "Bars: the chance of failing. Skulls: deaths to expect."
chart_alt: A bar chart of each room’s danger
pass: "{chance} pass"
