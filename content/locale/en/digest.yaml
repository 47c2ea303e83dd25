# The tight pages: the one-page adventure, mini-zine, pamphlet and Keeper's screen.
way_mark: ◆
exit_mark: →
key: "{way} {name} · {exit} leads to"
way: a way
marks: {npc: NPC}
treasures: {one: "{count}\u00a0treasure", many: "{count}\u00a0treasures"}
boss: Boss
shortened: Shortened to fit; the zine has the rest.
print: "{paper}, actual size, {how}."
npcs: {one: "{count} NPC", many: "{count} NPCs"}
too_much: "{rooms} and {npcs} do not fit at 7 pt."
would_fit: "About {rooms} would: use a shorter --length, fewer NPCs, or the zine."
advice: Use fewer NPCs, shorter texts, bigger paper, or the zine.

# The headings of the screen's table of rooms.
screen: {room: Room, roll: Danger, ways: Ways}
