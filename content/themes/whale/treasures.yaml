treasures:
  - id: swim-bladder
    name: a cod's swim bladder, still keen
    worth: trifling
    helps: Tuck it under your chin. It swells when you panic, so it never fails.
    shape: bag
  - id: wooden-leg
    name: a wooden leg that swam home once
    worth: modest
    helps: Its owner went down, but the leg made land in two days. Hang on to the strap.
    shape: boot
  - id: sea-legs
    name: a pair of sea legs, pickled
    worth: modest
    helps: Strap them on. The worse the floor behaves, the more at home they feel.
    shape: boot
  - id: oil-flask
    name: a flask of oil for troubled waters
    worth: fine
    helps: One drop and the sea stops, sits down, and tells you what is really the matter.
    shape: bottle
  - id: barnacle-rung
    name: a barnacle with ambitions
    worth: trifling
    helps: Set it on any wall and it founds a colony, in steps, faster than you can sink.
    shape: gem
  - id: ear-bone
    name: the whale's smallest ear bone
    worth: modest
    helps: Hum into it and you hear where the bottom is, and what is on it.
    shape: bone
  - id: up-compass
    name: a compass that points to air
    worth: fine
    helps: Made by a man who had drowned twice and lost interest in north.
    shape: ring
  - id: baby-caul
    name: a sailor's lucky earring
    worth: fine
    helps: It was to pay for his funeral, and will do anything to avoid being spent.
    shape: ring
  - id: bosuns-call
    tags: [undead]
    name: a dead bosun's whistle
    worth: modest
    helps: Pipe it, and twenty unseen hands haul you upward, singing something filthy about the bosun.
    shape: horn
  - id: mermaid-tattoo
    name: a tattoo of a mermaid, peeled
    worth: trifling
    helps: Slap her on your arm and flex. She swims, and you are obliged to follow.
    shape: cloth
  - id: albatross
    name: an albatross feather, given freely
    worth: modest
    helps: Hold it out and you glide. Stopping can take up to six years.
    shape: feather
  - id: harpoon
    name: a harpoon that is sorry
    worth: fine
    helps: Will not touch a living thing, but hits rafters, ledges and far banks every time.
    shape: staff
  - id: widows-lamp
    name: the lamp from a widow's window
    worth: modest
    helps: However deep you are, it shows the way home, and that you are late.
    shape: lamp
  - id: wind-knot
    name: a rope with a wind knotted in it
    worth: trifling
    helps: Loosen the knot beneath you for one hard gust. Best not to ask where the wind was caught.
    shape: rope
