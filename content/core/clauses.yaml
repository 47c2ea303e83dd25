second-monster:
  - <A monster> has come too
  - In comes <a monster>
  - Behind you is <a monster>
  - Enter <a monster>
  - Then there is <a monster>
  - <A monster> arrives late

# For scenes and themes that leave a part out.
any-damage:
  - Whatever you grab has an edge on it.
  - There is broken glass where your hands want to go.
  - The nails all point inwards.
  - Loose masonry drops on anyone who is doing well.
  - The only handholds are holly.
  - Mousetraps are set wherever a finger would fit.
any-trait:
  - Someone you admired at school is watching.
  - The echo repeats your whimper, with expression.
  - Your belt chooses this moment to retire.
  - A small child does it first, eating an apple.
  - Three old women hold up marks out of ten.
  - In your fright, you call a companion Mummy.
any-monster:
  - <A monster> is in the way
  - Halfway over waits <a monster>
any-way-out:
  - A draught leads to a crack, and the crack to a wet Tuesday.
