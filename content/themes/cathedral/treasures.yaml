treasures:
  - id: cork-halo
    name: a halo of solid cork
    shape: ring
    helps: Stays exactly three inches above your head and refuses to sink. Hold on.
  - id: doubters-finger
    name: the finger of a doubting saint
    shape: bone
    helps: Prods each foothold before you do, and curls up at the bad ones.
  - id: last-breath
    name: a martyr's last breath, bottled
    shape: bottle
    helps: One good lungful whenever you need it. She had been eating onions.
  - id: eager-hassock
    name: a hassock that anticipates
    shape: bag
    helps: Hurls itself under your knees, from any distance, whenever you seem about to use them.
  - id: dry-sermons
    name: a volume of very dry sermons
    shape: book
    helps: Open it anywhere and the water draws back a yard, looking for an excuse to leave.
  - id: stray-crook
    name: a crook for retrieving strays
    shape: staff
    helps: Hooks you back by the neck from any brink, then leans there, rejoicing.
  - id: diving-mitre
    name: an archbishop's diving mitre
    shape: hat
    helps: Holds two minutes of air in the point, all of it rather grand.
  - id: minute-bell
    name: a handbell for a minute's silence
    shape: bell
    helps: Everything stops and bows its head, including the water and, briefly, your descent.
  - id: one-sandal
    name: one sandal that walks on water
    shape: boot
    helps: The left. With practice and no dignity, you can hop.
  - id: hair-shirt
    name: a hair shirt that is still growing
    shape: cloth
    helps: Snags on every ledge you pass, and by evening is long enough to climb.
  - id: moulted-feather
    name: an angel's moulted feather
    shape: feather
    helps: Is forever trying to go home, and will take about a third of you with it.
  - id: unanswered-prayer
    name: an unanswered prayer for a rope
    shape: scroll
    helps: Three hundred years in the queue, and just now reaching the front. Keep looking up.
  - id: stubborn-candle
    name: a candle that denies the water
    shape: lamp
    helps: Burns on at any depth, inside a small dry patch of conviction. Put your nose there.
  - id: widows-penny
    name: a penny that always rises heavenward
    shape: coin
    helps: Given sincerely, once. Clench it in your teeth and your mouth stays uppermost.
