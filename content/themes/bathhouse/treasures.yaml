treasures:
  - id: duck
    name: a bath duck of great experience
    worth: modest
    helps: Has never once gone under. Hold on, and do whatever it does.
    shape: creature
  - id: do-not-disturb
    name: a Do Not Disturb sign
    worth: trifling
    helps: Hang it round your neck and gravity will come back later.
    shape: scroll
  - id: tidemark
    name: a tidemark, peeled off whole
    worth: trifling
    helps: Tie it round your chest. No water has ever been known to go above it.
    shape: rope
  - id: reception-bell
    name: the reception bell
    worth: fine
    helps: One ping, and a gloved hand takes your elbow. It stays out afterwards, palm up.
    shape: bell
  - id: bathing-cap
    name: a bathing cap with rubber daisies
    worth: trifling
    helps: The daisies think they are real, and strain towards the light, taking your head along.
    shape: hat
  - id: shower-curtain
    name: a very modest shower curtain
    worth: modest
    helps: Draw it round you, and the water waits outside until you say you are decent.
    shape: cloth
  - id: slipper
    name: a slipper that hates the wet
    worth: modest
    helps: It will find the one dry foothold anywhere, and takes your leg without asking.
    shape: boot
  - id: bathmat
    name: a clingy bathmat
    worth: trifling
    helps: Three hundred suckers and a terror of being left. Slap it on any wall.
    shape: cloth
  - id: soap-rope
    name: a soap on a remarkably long rope
    worth: modest
    helps: Ninety feet of best hemp, for a guest who dropped things. Remove soap before climbing.
    shape: rope
  - id: salts
    name: a tin of weapons-grade smelling salts
    worth: fine
    helps: One sniff and you are six feet higher up, with no memory of the journey.
    shape: box
  - id: back-brush
    name: a back brush that reaches anywhere
    worth: modest
    helps: Extends to the exact spot you cannot quite get, such as the bank or the ledge.
    shape: staff
  - id: hot-water-bottle
    name: a widow's hot-water bottle
    worth: modest
    helps: Blown up, it floats you. Landed on, it bounces. It answers to Gerald.
    shape: bag
  - id: bath-chair
    name: a bath chair's handbrake
    worth: modest
    helps: Haul on it and you stop dead, wherever you are, with a rug over your knees.
    shape: tool
  - id: visitors-book
    name: the visitors' book
    worth: fine
    helps: Previous guests have noted exactly where they went wrong, in handwriting that trails downward.
    shape: book
