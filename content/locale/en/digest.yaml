# The tight pages: the one-page adventure, mini-zine, pamphlet and Keeper's screen.
way_mark: ◆
exit_mark: →
key: "{way} to hand · {exit} leads to"
treasures: {one: "{count} treasure", many: "{count} treasures"}
wants: wants {thing}
in_room: room {number}
carried: "{name} has it"
print: "{paper}, actual size, {how}."
turn: Turn the page on its side.
npcs: {one: "{count} NPC", many: "{count} NPCs"}
too_much: "{rooms} and {npcs} do not fit at 7 pt."
would_fit: "About {rooms} would: use a shorter --length, fewer NPCs, or the zine."
advice: Use fewer NPCs, shorter texts, bigger paper, or the zine.

screen:
  room: Room
  roll: Roll
  stakes: Stakes
  ways: To hand
  here: Here
  exits: Exits
  panel: "{title} · panel {number} of {count}"
