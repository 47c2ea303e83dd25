# The odds on the Keeper's first page.
heading: The odds
table: If the table is
tables: {careless: careless, ordinary: ordinary, careful: careful}
columns: [Job done, Deaths, Playing time]
time: {minutes: "{minutes} min", hours: "{hours} h", hours_and_minutes: "{hours} h {minutes}"}
deadliest: The deadliest room is {number}, {room}.
chart_key: "Bars: the chance of failing. Marks: deaths to expect."
chart_alt: A bar chart of each room’s danger
