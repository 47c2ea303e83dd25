# A campaign's pages: what opens a later game, and what closes any.
no_debt: nothing
some_creditor: your creditor
paid_to: Paid in full to {creditor}.
game: Game {game}
in_game: game {game}
last_game: The last game
crowns: {one: "{count} Crown", many: "{count} Crowns"}

opening:
  previously: Previously
  debt: The debt
  letter: Word from {creditor}
  terms: Clear it by the end of game {last}, and never let it reach {ruin_at}, or the creditor forecloses.
  last_chance: This is the last chance. Clear it in this game, or the creditor forecloses.
  start: Borrowed
  after: After game {game}
  village: The village
  village_key: Read this page out, or pass it round. Each of these costs {cost}, which goes on the debt. Tick what you buy.
  offers: {keep: Bed and board, weapon: A serious weapon, supplies: Supplies, specialist: A specialist, bribe: A bribe}

epilogues:
  heading: What became of them
  key: When it is over, read the ending, and then give each survivor’s line to their player to read out.

sheet:
  heading: What happened
  outcome: The job
  outcomes: {won: Won, costly: Won at a cost, lost: Lost}
  party: The party
  columns: {played: Played, scar: Scar, died: Died, room: In room, friend: Friend, wronged: Wronged, escaped: Got away, gone: Used up or sold}
  npcs: Who will remember
  npcs_key: A friend got what they wanted. The wronged were robbed, tricked or left. A monster got away if you failed its room.
  links: Links found
  decisions: {used: used, left: left alone}
  treasure: Numbers of the treasures kept, and by whom
  brought: Treasure that they came with
  next: The next game
  last: The book
  how: "Type this, and answer from the sheet:"
  record: delvepress record FOLDER
  then: "FOLDER is the one that this kit is in. Then, for a kit that remembers:"
  roll: delvepress kit --after FOLDER
  bind: "FOLDER is the one that this kit is in. Then bind the campaign, naming each game’s folder:"
  book: delvepress book FOLDER FOLDER ...
