# The zine: its own pages, those that bring it to a multiple of four, and its colophon.
contents: Contents
ledger:
  heading: The debt
  columns: {what: What for, owed: Still owed}
graveyard:
  heading: The graveyard
  text: Name, room and last words. Write small; there will be others.
notes:
  heading: Notes
  text: Promises made, things dropped, and who pushed whom.
tables:
  heading: When stuck, roll d6
  tables:
    - title: Last words
      rows:
        - “It only looks deep.”
        - “No, you hold it like this.”
        - “I can see the bottom from here. Oh.”
        - “Whose end of the rope is this?”
        - “Tell my creditor I was thinking of them.”
        - “That’s the worst of it over.”
    - title: What floats past
      rows:
        - A hat, at a brisk walking pace.
        - The second half of a warning sign.
        - One of your boots. You check; you are wearing both.
        - A duck with a small, hard, knowing face.
        - A certificate for swimming ten yards.
        - Tomorrow’s lunch, face down.
    - title: What you pass on the way down
      rows:
        - A handrail, in excellent condition.
        - A window. The family inside are having soup.
        - Notches, counting off feet, in failing handwriting.
        - Somebody who fell more slowly, reading.
        - A branch with a queue for it.
        - Your own scream, on its way back up.
    - title: What the body had in its pockets
      rows:
        - A map of this place, marked “easy”.
        - Forty pebbles, collected as souvenirs.
        - A return ticket.
        - A list of your names, one crossed out.
        - Half a sandwich, still hopeful.
        - The other end of your rope.
colophon: "To print the booklet: {paper}, actual size, two-sided, flip on the short edge; fold and staple. No duplex? Print the odd pages, turn the stack over, then print the even ones."
