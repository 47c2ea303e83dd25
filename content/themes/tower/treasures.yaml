treasures:
  - id: spare-minute
    name: a spare minute, in a jar
    worth: princely
    helps: Unscrew it underwater and breathe the air of a quiet morning long ago.
    shape: bottle

  - id: up-offcut
    name: an offcut of up
    worth: fine
    helps: A short length of pure direction. Grip it and your wrist, at least, stops falling.
    shape: rope

  - id: early-boot
    name: a boot that lands first
    worth: modest
    helps: It arrives a second before you do, and kicks if the footing is bad.
    shape: boot

  - id: errata-slip
    name: an errata slip
    worth: trifling
    helps: It reads "For fell, read felt". You get away with a strong emotion.
    shape: scroll

  - id: indoor-umbrella
    name: an umbrella with indoors under it
    worth: modest
    helps: Wherever you open it there is a ceiling, still air and a faint smell of toast.
    shape: umbrella

  - id: stair-egg
    name: a stair's egg
    worth: fine
    helps: Warm it in your fist and it hatches one step, wherever your foot is going.
    shape: gem

  - id: draft-hat
    name: a first draft of a hat
    worth: trifling
    helps: Whatever happens while you wear it can be crossed out once, messily, and tried again.
    shape: hat

  - id: cat-back
    name: the back of a cat
    worth: trifling
    helps: It always lands on its feet. Hold on, and do not think about the other end.
    shape: creature

  - id: nail-air
    name: a hammer for nailing things to air
    worth: fine
    helps: Three brisk taps will fix your collar to the spot you were about to leave.
    shape: tool

  - id: gill-scarf
    name: a scarf knitted with gills
    worth: modest
    helps: It breathes for you underwater, though on land it gasps all through conversations.
    shape: cloth

  - id: door-key
    name: the key to the nearest shore
    worth: fine
    helps: Turn it in any wave and a small beach swings open, with a donkey.
    shape: key

  - id: dark-candle
    name: a candle that sheds floor
    worth: modest
    helps: It casts a flickering circle of parquet, about big enough for one heel.
    shape: lamp

  - id: unrung-bell
    name: a bell that can be unrung
    worth: fine
    helps: Ring it before you jump. If things go badly, unring it, and look as if you never meant to.
    shape: bell

  - id: feather-weight
    name: a feather that swaps weights
    worth: modest
    helps: You drift down gently while, close by, a feather goes through the flagstones.
    shape: feather
