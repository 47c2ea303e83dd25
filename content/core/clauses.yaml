# For scenes, themes and packs that leave a part out. Each line must fit any room, NPC or boss.
second-monster:
  - <A monster> is on standby
  - <A monster> guards the exit
  - <A monster> was here first
  - Further on lurks <a monster>
  - <A monster> holds the coats
  - <A monster> waits for leftovers
any-damage:
  - Everything worth grabbing has an edge on it.
  - There is broken glass where hands want to go.
  - The nails all point inwards.
  - Loose masonry hangs overhead, making up its mind.
  - The only handholds are holly.
  - Mousetraps are set wherever a finger would fit.
any-trait:  # insults, for whoever misses to act out
  - Your belt has retired. Hold everything up.
  - You bit your tongue, and talk round it.
  - That squeal was you. Keep blaming your boots.
  - You meant to do that. Tell everyone, often.
  - One leg has gone to sleep. Drag it.
  - Hiccups, at the important word.
  - Your helmet is on backwards. Face the wrong way.
  - You called a friend "Mummy". Overcompensate.
  - Something went down your neck, and is exploring.
  - Your nerve has gone. Say "After you" to everything.
  - You are winded, and can only manage vowels.
  - A small child did it easily. Brood aloud.
any-drained:
  - Most of it has gone down a hole. What is left is still over your head.
  - It has sunk to the chin, and left a tidemark.
any-flooded:
  - Another room has just been emptied through the ceiling of this one.
  - Everything here has been rinsed, hard, from above.
any-dropped:
  - <load> has come through the ceiling, and makes half a bridge.
  - <load> has landed in the middle, and is something to hold on to.
any-load:
  - a stone sink
  - the founder's statue
any-smashed:
  - <load> came through here on the way down. There are two holes and some crumbs.
  - There is a hole in the floor, shaped like <load>.
any-monster:
  - <A monster> is in the way
  - Halfway over waits <a monster>
any-way-out:
  - A draught leads to a crack, and the crack to a wet Tuesday.

# What an NPC would like, whatever else they want.
any-wanted:
  - a pair of dry socks
  - a written apology, from anyone
  - a ham sandwich with no history
  - a reference that omits the incident
  - the other glove
  - a flask of tea, still hot
  - a birthday card, only slightly used
  - a cushion that has never been wet

# Leverage on a boss whose premise gives none.
any-secret:
  - Knows that <boss> must stop and return any bow, however many.
  - Knows that <boss> cannot count and be frightening at once. Ask for a total.
  - Knows that <boss> catches yawns, badly, from anyone.
  - Knows that <boss> goes to pieces if asked "But how are you, really?"
  - Knows that <boss> was christened Tibbles, and still comes when called.
  - Knows that <boss> has to finish any proverb that you start wrongly.
  - Knows that <boss> freezes for a portrait. Hold up a thumb and squint.
  - Knows that <boss> is here without a permit. Ask to see it.
any-object:
  - A stern letter from <boss>'s mother, to be read aloud
  - A party hat, for telling <boss> that somebody remembered
  - A blanket that <boss> has outgrown, to be dangled over a drop
  - A school report on <boss>, to be recited with a sigh
  - A small brass bell, to ring when <boss> should stop for dinner
  - A diary kept by <boss> at fourteen, to be performed with voices
  - A runner-up's rosette, to be presented to <boss> with a speech
  - A tape measure, for showing <boss> that the legends exaggerate
any-favour:
  - Once helped <boss> move house, and will bring it up when you shout "Sofa".
  - Is owed a head start by <boss>, and signs it over. Demand a count of twenty.
  - Used to babysit <boss>, and will bellow "Bed!" when you give the word.
  - Will knock at the back when you whistle, with a parcel that <boss> must sign for.
  - Lent <boss> a casserole dish years ago. You may ask for it back, coldly.
  - Will vouch for you to <boss> as the people about the damp. Act the part.
  - Took the blame for <boss> once. Say "We know about the vase", and wait.
  - Has been promised the next dance by <boss>, and lets you cut in.

# A win at a cost, for a premise that gives none.
any-costly:
  - The job is done, in the sense that nobody can do it again. <patron> looks at the state of it, and of you, and asks you to leave by the back.
  - You manage it, and so loudly that <boss> learns all your names. A card comes every year. It says "Soon".
  - It counts, just. <patron> tells the story often, and in the story you are the weather.
  - You succeed, leaving behind your boots, your dignity and a forwarding address. <creditor> has already found the address.

# What knows the secret, or is owed the favour, in a dungeon with too few NPCs.
any-witness:
  - a talking skull
  - a well-connected parrot
  - an echo in a jam jar
  - a retired glove puppet
  - a door knocker, off duty
  - an indiscreet teapot

leverage-rumour:
  - Something that <boss> dreads was left in <place>.
  - "<boss> hopes that nobody finds what was lost in <place>."
  - "<boss> changes the subject if you mention <place>. Go and see why."
  - Nobody should face <boss> without first searching <place>.
  - "<boss> has twice tried to get the cleaners into <place>. Something is there."
