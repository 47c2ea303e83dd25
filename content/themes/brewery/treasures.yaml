treasures:
  - id: hard-hat
    name: a helmet with five owners' dents
    worth: fine
    helps: It has already been hit everywhere possible, and knows which way up to land.
    shape: hat

  - id: works-loaf
    name: a slice of works bread
    worth: trifling
    helps: Drive it into any rock face and it will bear a pony. Do not bite.
    shape: food

  - id: pocket-yeast
    name: a tin of furious yeast
    worth: modest
    helps: Swallow a pinch and you rise, from any depth, whatever your plans were.
    shape: box

  - id: pit-prop
    name: a pocket pit prop
    worth: modest
    helps: Wedge it under anything that is giving way, including your nerve.
    shape: staff

  - id: widow-plait
    name: a plait from Grandmother's beard
    worth: fine
    helps: It has never let go of anything in its life. Throw one end.
    shape: rope

  - id: master-bung
    name: a master cooper's bung
    worth: modest
    helps: It seals any opening perfectly. Choose between nose and mouth, and be quick.
    shape: tool

  - id: low-boots
    name: a pair of lead-soled pit boots
    worth: modest
    helps: Nothing has ever knocked them over. You may flap about on top as you like.
    shape: boot

  - id: pony-mint
    name: a pit pony's last mint
    worth: trifling
    helps: Unwrap it anywhere, and strong yellow teeth will shortly have you by the collar.
    shape: gem

  - id: grudge-book
    name: a pocket book of grudges
    worth: fine
    helps: Read one line and you are far too angry to die before they do.
    shape: book

  - id: bottomless-mug
    name: a mug that is always empty
    worth: modest
    helps: The saddest thing dwarves ever made. Hold it to your face underwater and breathe.
    shape: cup

  - id: malt-shovel
    name: a shovel named Argument
    worth: princely
    helps: Paddle with it, vault with it or dig in. There is no stopping once it's started.
    shape: spoon

  - id: depth-rod
    name: a measuring rod that stops at four feet
    worth: modest
    helps: It recognises no greater depth or height, and the world is often shouted into agreeing.
    shape: staff

  - id: shift-song
    name: the words to the hauling song
    worth: modest
    helps: Sing one line and every dwarf in earshot pulls on something. Some of it helps.
    shape: scroll

  - id: sack
    name: a sack of well-rested chaff
    worth: trifling
    helps: Throw it down first. It has been landed on by kings, and never told.
    shape: bag
