treasures:
  - id: swim-bladder
    name: a cod's swim bladder, still keen
    helps: Tuck it under your chin. It swells when you panic, so it never fails.
    shape: bag
  - id: wooden-leg
    name: a wooden leg that swam home once
    helps: Its owner went down, but the leg made land in two days. Hang on to the strap.
    shape: boot
  - id: biscuit
    name: a ship's biscuit older than the ship
    helps: Hammer it into any wall for a foothold. The weevils will take your hand.
    shape: food
  - id: limpet
    name: a limpet called Constance
    helps: Slap her on anything and tell her it wants to leave.
    shape: creature
  - id: last-breath
    name: a pearl diver's spare breath
    helps: She put it by in a bottle for her old age. Four minutes, tasting of onions.
    shape: bottle
  - id: ear-bone
    name: the whale's smallest ear bone
    helps: Hum into it and you hear where the bottom is, and what is on it.
    shape: bone
  - id: up-compass
    name: a compass that points to air
    helps: Made by a man who had drowned twice and lost interest in north.
    shape: ring
  - id: souwester
    name: a sou'wester that always washes ashore
    helps: Five owners lost, and the hat found every time. Tie the strings tighter than they did.
    shape: hat
  - id: bosuns-call
    name: a dead bosun's whistle
    helps: Pipe it, and twenty unseen hands haul you upward, singing something filthy about the bosun.
    shape: horn
  - id: gansey
    name: a jersey knitted by a worried mother
    helps: It snags on every nail going. She meant it to.
    shape: cloth
  - id: albatross
    name: an albatross feather, given freely
    helps: Hold it out and you glide. Stopping can take up to six years.
    shape: feather
  - id: harpoon
    name: a harpoon that is sorry
    helps: Will not touch a living thing, but hits rafters, ledges and far banks every time.
    shape: staff
  - id: widows-lamp
    name: the lamp from a widow's window
    helps: However deep you are, it shows the way home, and that you are late.
    shape: lamp
  - id: wind-knot
    name: a rope with a wind knotted in it
    helps: Loosen the knot beneath you for one hard gust. Best not to ask where the wind was caught.
    shape: rope
