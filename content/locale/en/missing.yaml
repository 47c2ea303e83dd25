# Stand-ins for a mention of something that was deleted.
room: somewhere below
npc: someone
pc: someone
boss: something big
prize: the prize
role: stranger
number: "?"
