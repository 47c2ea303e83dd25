treasures:
  - id: cork-halo
    name: a halo of solid cork
    worth: modest
    shape: ring
    helps: Stays exactly three inches above your head and refuses to sink. Hold on.
  - id: doubters-finger
    tags: [corpses]
    name: the finger of a doubting saint
    worth: fine
    shape: bone
    helps: Prods each foothold before you do, and curls up at the bad ones.
  - id: bottled-amen
    name: a long amen, bottled
    worth: modest
    shape: bottle
    helps: Pull the cork and whatever is going on feels that it ought to finish.
  - id: eager-hassock
    name: a hassock that anticipates
    worth: modest
    shape: bag
    helps: Hurls itself under your knees, from any distance, whenever you seem about to use them.
  - id: loophole
    name: a loophole in canon law
    worth: modest
    shape: ring
    helps: Just wide enough for the shoulders. Whatever is happening to you does not, strictly, count.
  - id: vergers-wand
    name: a verger's wand of office
    worth: fine
    shape: staff
    helps: Walk behind it slowly enough and anything will stand aside, even a wave.
  - id: diving-mitre
    name: an archbishop's diving mitre
    worth: princely
    shape: hat
    helps: Holds two minutes of air in the point, all of it rather grand.
  - id: gargoyle-lozenge
    name: a gargoyle's throat lozenge
    worth: trifling
    shape: food
    helps: Suck it, and any amount of water goes straight through you and out at the front.
  - id: one-sandal
    name: one sandal that walks on water
    worth: fine
    shape: boot
    helps: The left. With practice and no dignity, you can hop.
  - id: hair-shirt
    name: a hair shirt that is still growing
    worth: trifling
    shape: cloth
    helps: Grows an inch for every unworthy thought. In your case, plait it and climb down.
  - id: lectern-feather
    name: a feather from the brass eagle
    worth: fine
    shape: feather
    helps: Has held up the heaviest book in the world for centuries. You are a pamphlet.
  - id: unanswered-prayer
    name: an unanswered prayer for a rope
    worth: modest
    shape: scroll
    helps: Three hundred years in the queue, and just now reaching the front. Keep looking up.
  - id: votive-candle
    name: a candle lit for somebody else
    worth: trifling
    shape: lamp
    helps: Her mother prayed so hard that there is plenty left over. Answer to Maud.
  - id: widows-penny
    name: a penny that always rises heavenward
    worth: trifling
    shape: coin
    helps: Given sincerely, once. Clench it in your teeth and your mouth stays uppermost.
