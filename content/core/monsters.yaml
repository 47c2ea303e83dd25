# Entries tagged `borrowed` take their name and tier from The Drowning and Falling Role-Playing Game.
monsters:
  - id: jenny-green-teeth
    name: Jenny Green-Teeth
    tier: easy
    body: hag
    habitats: [water]
    business:
      - flossing with pondweed
      - admiring your ankles and flexing her long fingers
      - calling you duckie and asking if you swim
    lore: A river witch who pulls people under for the company. She has sixty guests at present, and finds them all very quiet.
    creature: {size: medium, hide: soft, pace: steady, moves: swims, mettle: firm, attack: long fingers}
    wants: a guest who talks back
    trick: Takes you by the ankle to show you the spare room.
    effect: holds
    tags: [borrowed]
  - id: the-maiden
    name: the Maiden
    tier: easy
    body: person
    business:
      - swooning in your direction
      - trying your surname on, out loud
      - dropping handkerchiefs exactly where you need to tread
    lore: Longs for love, and has read that it begins with being caught. She topples at any stranger whose hands are full.
    creature: {size: medium, hide: soft, pace: steady, moves: walks, mettle: firm, attack: flailing swoon}
    wants: to be caught, by anybody
    trick: Faints into your arms, whatever they were holding.
    effect: disarms
    tags: [borrowed, romance]
  - id: skeletons
    name: a gang of skeletons
    tier: easy
    body: skeletal
    business:
      - squabbling over a shin
      - shouting encouragement to the one inside you
      - forming a human pyramid, minus the human
    lore: They believe that a comrade is being held prisoner inside you, in the dark and the wet, and they mean to get the poor soul out.
    creature: {size: medium, number: 3, hide: soft, pace: steady, moves: walks, mettle: fearless, attack: bony fingers}
    wants: to free the prisoner inside you
    trick: They call to your skeleton by name, and it tries to go.
    effect: daunts
    tags: [borrowed, undead]
  - id: blood-squirrels
    name: a mob of blood squirrels
    tier: easy
    body: rodent
    habitats: [heights, dry]
    business:
      - counting your toes
      - chattering through cheeks stuffed with the last visitor
      - digging several small holes, one ear-shaped
    lore: Meat-eaters that bury travellers for the winter, a mouthful at a time, then forget where and have to start on another.
    creature: {size: tiny, number: 4, hide: soft, pace: quick, moves: climbs, mettle: timid, attack: nibble}
    wants: enough of you to last till spring
    trick: One runs off with whatever you are holding, and buries it.
    effect: disarms
    tags: [borrowed, gore]
  - id: friendly-cat
    name: a friendly cat
    tier: easy
    body: cat
    habitats: [heights, dry]
    business:
      - purring
      - wanting to be wherever your foot goes next
      - choosing this moment to show you its tummy
    lore: It loves you and wishes to be between your ankles. It has had thirty owners this year and loved every one.
    creature: {size: tiny, hide: soft, pace: quick, moves: climbs, mettle: firm, attack: kneading claws}
    wants: to be exactly where you step
    trick: Does a figure of eight round both ankles, and pulls it tight.
    effect: topples
    tags: [borrowed]
  - id: big-sibling
    name: your big sister
    tier: easy
    body: person
    business:
      - doing your voice
      - sticking out a foot and looking elsewhere
      - telling everyone what you used to call spoons
    lore: She did this dungeon at your age, and faster. She trips you, mocks you and gets home first to tell Mum. Some people get a brother.
    creature: {size: medium, hide: soft, pace: quick, moves: walks, mettle: firm, attack: dead arm}
    wants: to see you cry, and tell Mum
    trick: Takes your wrist and asks why you keep hitting yourself.
    effect: distracts
    tags: [borrowed]
  - id: blob
    name: a blob
    tier: easy
    body: blob
    business:
      - wobbling hopefully
      - attempting your face and getting the nose wrong
      - slowly revolving a stranger's boot inside itself
    lore: Would dearly like a shape. It clings to anyone who has one, taking an impression, and cannot see why they need the nose holes.
    creature: {size: small, hide: soft, pace: slow, moves: climbs, mettle: fearless, attack: wet slap}
    wants: a shape of its own
    trick: Takes an impression of your face, and needs you to hold still.
    effect: blinds
    tags: [borrowed]
  - id: cave-monsters
    name: a rabble of cave monsters
    tier: difficult
    body: goblin
    business:
      - chanting "down, down, down"
      - holding the hodag back, though not very hard
      - passing imps to the front for throwing
    lore: Goblins, imps and a hodag, brought together by a love of pits. Having dropped in everything they own, they now depend on visitors.
    creature: {size: small, number: 4, hide: tough, pace: steady, moves: climbs, mettle: timid, attack: thrown imp}
    wants: something new to drop down a pit
    trick: One kneels down behind you. The rest have been practising.
    effect: topples
    tags: [borrowed]
  - id: giant-clams
    name: a pack of giant clams
    tier: difficult
    body: clam
    habitats: [water]
    business:
      - baying, in bubbles
      - fanning out to cut off the weakest
      - lying open and trying to look like armchairs
    lore: They run their prey down at a yard a week. The cry of the pack has been known to haunt a man from youth to retirement.
    creature: {size: medium, number: 3, hide: hard, pace: slow, moves: swims, mettle: firm, attack: snap}
    wants: to run something down at last
    trick: One looks so like an armchair that you have already sat down.
    effect: holds
    tags: [borrowed]
  - id: gorgons
    name: a huddle of gorgons
    tier: difficult
    body: gorgon
    business:
      - hissing at both ends
      - suggesting a pose you could hold for longer
      - glancing at your feet until they feel heavy
    lore: They roost on ledges and can only manage to petrify a foot or two. In deep water, or halfway through a jump, that is plenty.
    creature: {size: medium, number: 3, hide: tough, pace: steady, moves: climbs, mettle: firm, attack: hissing hair}
    wants: a model who can hold a pose
    trick: A sidelong glance turns one of your feet to granite.
    effect: slows
    tags: [borrowed, snakes]
  - id: tripping-knights
    name: a troop of tripping knights
    tier: difficult
    body: knight
    habitats: [heights, dry]
    business:
      - solemnly extending one leg
      - saluting your shins before battle
      - unrolling the ancestral string at ankle height
    lore: Their founder swore that none should pass him standing. Each keeps the oath with one enormous, beautifully armoured leg, and walks home in circles.
    creature: {size: medium, number: 3, hide: hard, pace: slow, moves: walks, mettle: fearless, attack: armoured shin}
    wants: that none shall pass standing
    trick: A fanfare, a salute, and the Leg.
    effect: topples
    tags: [borrowed]
  - id: elves-with-scorpions
    name: an elf gang with scorpions
    tier: difficult
    body: elf
    business:
      - lobbing one underarm
      - insisting that the big one only wants to play
      - shaking the jar and eyeing your collar
    lore: After nine hundred years, music and starlight pall. The only thing that never gets old is putting a scorpion down a person's back.
    creature: {size: medium, number: 3, hide: soft, pace: quick, moves: walks, mettle: timid, attack: lobbed scorpion}
    wants: to feel something, after nine centuries
    trick: One goes down the back of your shirt, and you do the dance.
    effect: distracts
    tags: [borrowed, spiders]
  - id: the-princess
    name: the Princess
    tier: difficult
    body: royal
    business:
      - commanding you to smoulder
      - announcing your engagement and reaching for your wrist
      - demanding a sonnet, now, with gestures
    lore: You are in love with her; it has been proclaimed. She requires you to kneel at once, whatever you are standing on or in.
    creature: {size: medium, hide: tough, pace: steady, moves: walks, mettle: fearless, attack: sceptre}
    wants: a sonnet, with gestures
    trick: Says "Kneel" in a voice that your knees were brought up to obey.
    effect: topples
    tags: [borrowed, romance]
  - id: venus-fly-kelp
    name: a venus fly kelp
    tier: difficult
    body: plant
    habitats: [water]
    business:
      - smacking its fronds
      - drooling brine and paying out a long green loop
      - snapping at anything that flails
    lore: A seaweed with jaws. It has never seen its natural prey, but understands it to be about six feet long and to scream.
    creature: {size: large, hide: tough, pace: slow, moves: swims, mettle: fearless, attack: toothed frond}
    wants: to taste its natural prey
    trick: Lays out a loop, and waits for you to kick.
    effect: holds
    tags: [borrowed]
  - id: sirens
    name: a choir of sirens
    tier: difficult
    body: winged
    business:
      - flashing blue and howling
      - going WEE-OO WEE-OO until you pull over
      - revolving, red-faced, at the volume of a war
    lore: The flashing, wailing kind. They rush to the scene of every dreadful accident, and pride themselves on arriving a moment before it.
    creature: {size: medium, number: 3, hide: soft, pace: quick, moves: flies, mettle: firm, attack: blaring swoop}
    wants: to be first at the accident
    trick: They flash and wail until you pull over and look for your papers.
    effect: distracts
    tags: [borrowed]
  - id: cliff-sharks
    name: a colony of cliff sharks
    tier: difficult
    body: fish
    habitats: [heights]
    business:
      - moulting teeth
      - whitewashing your only handhold from a height
      - showing its open-mouthed chicks which one is you
    lore: They nest above ledges and have never needed to hunt. The droppings are so slippery that dinner goes past several times a day.
    creature: {size: medium, number: 2, hide: tough, pace: quick, moves: flies, mettle: firm, attack: bite}
    wants: dinner to go past the nest
    trick: They whitewash the exact spot where you were about to stand.
    effect: topples
    tags: [borrowed, sewage]
  - id: metagorgon
    name: a metagorgon
    tier: awesome
    body: gorgon
    business:
      - glaring with its knees
      - tossing a mane of smaller, angrier gorgons
      - turning the very air to gravel
    lore: A gorgon built of gorgons, each with gorgons for hair. There is no direction in which you can look away.
    creature: {size: huge, hide: hard, pace: slow, moves: walks, mettle: fearless, attack: fistful of gorgons}
    wants: to be looked at, all over
    trick: Wherever you look away to, a smaller gorgon is already there.
    effect: holds
    tags: [borrowed, snakes]
  - id: dragon
    name: a dragon
    tier: awesome
    body: dragon
    business:
      - unfolding, and still unfolding
      - raising a gale with one idle wing
      - smelling your purse and looking honestly concerned
    lore: Counts its hoard nightly and has been one coin short since the old king's time. It will turn you upside down over anything.
    creature: {size: huge, hide: hard, pace: steady, moves: flies, mettle: firm, attack: claws}
    wants: the one coin that is missing
    trick: Holds you up by one boot, and shakes.
    effect: disarms
    tags: [borrowed]
  - id: kraken
    name: the kraken
    tier: awesome
    body: tentacled
    habitats: [water]
    business:
      - wearing most of a navy
      - opening an eye the size of a millpond
      - allotting one arm each
    lore: Due to rise at the end of the world, and woken early by you. It is feeling about for whatever makes the noise stop.
    creature: {size: huge, hide: tough, pace: steady, moves: swims, mettle: firm, attack: arm with a mast in it}
    wants: five more minutes
    trick: Slaps about for the alarm, and brings a frigate down on everybody.
    effect: blasts
    tags: [borrowed]
  - id: lava-monster
    name: a lava monster
    tier: awesome
    body: golem
    habitats: [heights, dry]
    business:
      - glowing with temper
      - making everything you hold on to go soft
      - tearing off its own crust and throwing it
    lore: If it ever calms down it will set, so it works hard at staying furious. Handholds sag as it passes, and the floor runs downhill.
    creature: {size: large, hide: hard, pace: slow, moves: walks, mettle: fearless, attack: thrown crust}
    wants: to stay angry, or it will set
    trick: Glares at what you are holding until it droops and runs off your fingers.
    effect: disarms
    tags: [borrowed]
  - id: medusa
    name: Medusa
    tier: awesome
    body: gorgon
    business:
      - lowering her dark glasses
      - saying "look at me when I'm talking"
      - choosing you a spot in her rockery
    lore: Rules the gorgons from a court that has never once interrupted. Most visitors attempt her room with their eyes shut, and are heard landing.
    creature: {size: medium, hide: tough, pace: quick, moves: walks, mettle: fearless, attack: lashing hair}
    wants: eye contact, for once
    trick: Says "You have something in your teeth", and you look up.
    effect: holds
    tags: [borrowed, snakes]
  - id: the-queen
    name: the Queen
    tier: awesome
    body: tentacled
    habitats: [water]
    business:
      - proposing with every arm
      - trying a barnacled crown on each head in turn
      - shaking the last king out of his robes
    lore: A sea monster with ninety arms and a vacancy for a king. Anyone may apply. The coronation is held on the seabed and lasts four hours.
    creature: {size: huge, hide: tough, pace: steady, moves: swims, mettle: firm, attack: ninety arms}
    wants: a king who lasts the ceremony
    trick: Tries the crown on you. It is nine sizes too big, and has a crab in it.
    effect: blinds
    tags: [borrowed, romance]

  - id: self-appointed-goose
    name: a self-appointed goose
    tier: easy
    body: bird
    business:
      - hissing at knee height
      - making off with one end of your bootlace
      - spreading its wings to show that this is closed
    lore: Was once left in charge of a gate for five minutes, and has since extended its authority to everywhere.
    creature: {size: small, hide: soft, pace: quick, moves: flies, mettle: fearless, attack: peck}
    wants: to be recognised as in charge
    trick: Lowers its neck and walks at you. You remember being six.
    effect: daunts
  - id: beginner-ghost
    name: a beginner ghost
    tier: easy
    body: ghost
    business:
      - saying "boo", too early
      - stuck halfway through something and asking for a pull
      - reading its moans off the back of its hand
    lore: Died on Tuesday and has yet to frighten anyone. It will keep trying, right in your ear, whenever you seem to be concentrating.
    creature: {size: medium, hide: airy, pace: steady, moves: flies, mettle: timid, attack: clammy tap}
    wants: one honest scream
    trick: Gets stuck halfway through you, and apologises from inside.
    effect: distracts
    tags: [undead]
  - id: hopeful-toad
    tags: [romance]
    name: a puckering toad
    tier: easy
    body: toad
    business:
      - claiming to own castles
      - closing its eyes and launching itself at your mouth
      - promising half a kingdom it cannot name
    lore: Was never a prince. It tried the story once as a joke, and has not had to catch its own dinner since.
    creature: {size: small, hide: soft, pace: steady, moves: swims, mettle: timid, attack: flying pucker}
    wants: a kiss, then dinner
    trick: Lands on your face with its eyes shut, and waits to change.
    effect: blinds
  - id: fiddler-crab
    name: a busking fiddler crab
    tier: easy
    body: crab
    habitats: [water, dry]
    business:
      - taking requests
      - playing something tense whenever you hesitate
      - holding out a hat with your bootlace in it
    lore: Knows one tune and follows you until paid. It accepts toes, and gives change from the last customer.
    creature: {size: small, hide: hard, pace: steady, moves: swims, mettle: firm, attack: pinch}
    wants: paying, and it takes toes
    trick: Plays the two low notes that mean something is behind you.
    effect: daunts
  - id: rescue-dog
    name: an overkeen rescue dog
    tier: easy
    body: beast
    business:
      - wagging, ominously
      - nudging you towards something worth rescuing you from
      - dragging you back to the start by your belt
    lore: Gets a biscuit for everyone it pulls out. It worked out some time ago that they have to go in first.
    creature: {size: medium, hide: soft, pace: quick, moves: swims, mettle: firm, attack: helpful jaws}
    wants: somebody to rescue, for the biscuit
    trick: Pushes you in, so as to have somebody to pull out.
    effect: topples
  - id: advice-gnome
    name: an advice gnome
    tier: easy
    body: goblin
    business:
      - wincing helpfully
      - saying it wouldn't have started from there
      - shouting "left, no, my left"
    lore: Has never crossed, climbed or swum anything, and so has kept a completely open mind about how you ought to.
    creature: {size: small, hide: soft, pace: steady, moves: walks, mettle: timid, attack: pointing stick}
    wants: to be asked what it thinks
    trick: Asks whether you always breathe like that. Now you must do it by hand.
    effect: distracts
  - id: scarf-eel
    name: a chilly eel
    tier: easy
    body: serpent
    habitats: [water]
    business:
      - eyeing your sleeve
      - shivering and pretending to be your scarf
      - trying each trouser leg for warmth
    lore: Has been cold since the day it hatched. Rumour has reached it of a place called the armpit.
    creature: {size: small, hide: soft, pace: quick, moves: swims, mettle: timid, attack: cold nip}
    wants: an armpit
    trick: Goes up your sleeve at the temperature of a well.
    effect: disarms
  - id: lamp-moth
    name: a pillow-sized moth
    tier: easy
    body: bug
    habitats: [heights, dry]
    business:
      - blundering at your face
      - eating the stitches that hold your pack on
      - mistaking your pale, frightened forehead for the moon
    lore: Set out for the moon as a youngster and is tired enough now to settle for anything round and shining with sweat.
    creature: {size: small, hide: soft, pace: steady, moves: flies, mettle: firm, attack: dusty thump}
    wants: the moon, or near enough
    trick: Lands on your forehead and plants a tiny flag.
    effect: blinds
    tags: [insects]
  - id: dropped-gargoyle
    name: a roofless gargoyle
    tier: easy
    body: winged
    business:
      - dribbling rainwater
      - looking at your shoulders as it would a ledge
      - pulling the only face it knows
    lore: Its tower fell down and it misses the work. It perches on the tallest person present, weighs nine stone, and drains down their neck.
    creature: {size: small, hide: hard, pace: slow, moves: flies, mettle: firm, attack: stone elbow}
    wants: a building to be part of
    trick: Perches on your shoulders, all nine stone of it, and starts draining.
    effect: slows
  - id: duckling
    name: an outsize duckling
    tier: easy
    body: bird
    habitats: [water, dry]
    business:
      - calling you Mother
      - copying your every move, slightly underfoot
      - peeping to be carried over the hard part
    lore: Hatched as you walked past and has made up its mind. It is the size of an armchair and likes to sleep on your head.
    creature: {size: medium, hide: soft, pace: steady, moves: swims, mettle: timid, attack: fond peck}
    wants: to be carried, Mother
    trick: Climbs on your head and goes to sleep. You have not the heart.
    effect: slows
  - id: puffball
    name: a nervous puffball
    tier: easy
    body: plant
    habitats: [heights, dry]
    business:
      - swelling with worry
      - begging you not to make any sudden movements
      - going off in a cloud of sneezing powder
    lore: A fungus that bursts when startled. It knows this, dreads it, and follows people about to ask if they are planning anything loud.
    creature: {size: small, hide: soft, pace: slow, moves: walks, mettle: timid, attack: apologetic bump}
    wants: nobody to do anything sudden
    trick: Says "Oh no", and goes off.
    effect: blinds
  - id: leftover-trifle
    name: an abandoned trifle
    tier: easy
    body: blob
    business:
      - offering you a spoon
      - quivering with hurt and leaving a trail of custard
      - throwing itself at your feet, cherry first
    lore: Made for a wedding at which everyone was full. It has grown a skin and a will, and is going to be eaten by someone.
    creature: {size: small, hide: soft, pace: slow, moves: walks, mettle: fearless, attack: serving spoon}
    wants: to be eaten, by anyone
    trick: Throws itself at your feet, custard side up.
    effect: topples
  - id: half-armour
    name: half a suit of armour
    tier: easy
    body: knight
    habitats: [heights, dry]
    business:
      - clanking about, lost
      - mistaking you for its other half
      - challenging the wall to single combat
    lore: Was parted from the rest of itself at an auction. It buckles on to anyone about the right size, usually in deep water.
    creature: {size: medium, hide: hard, pace: slow, moves: walks, mettle: fearless, attack: gauntlet}
    wants: its other half
    trick: Buckles itself on to your left side, and sets off its own way.
    effect: slows
  - id: secretive-oyster
    name: an oyster with a secret
    tier: easy
    body: clam
    habitats: [water]
    business:
      - whispering "come closer"
      - almost telling you, then shutting on your finger
      - sniggering whenever it looks at you
    lore: Knows something about you, and will say it if you lean a little further out. Further than that. A little further.
    creature: {size: tiny, hide: hard, pace: slow, moves: swims, mettle: firm, attack: nip}
    wants: you to lean a little closer
    trick: Whispers the first half, and shuts on your ear.
    effect: holds
  - id: generous-otter
    name: a generous otter
    tier: easy
    body: rodent
    habitats: [water]
    business:
      - bringing you a rock
      - filling your pockets with its very best stones
      - wanting to hold hands, both of them, now
    lore: Gives a stone to everyone it likes, and two if they seem to be struggling. It cannot understand where all its friends go.
    creature: {size: small, hide: soft, pace: quick, moves: swims, mettle: timid, attack: favourite rock}
    wants: a friend who stays up
    trick: Fills your pockets with its very best stones.
    effect: slows
  - id: walking-haddock
    name: a haddock with new legs
    tier: easy
    body: fish
    business:
      - showing off its knees
      - staggering into you and grabbing hold
      - attempting a hop, years too soon
    lore: First of its family to leave the sea, and far too proud to go back. It uses passers-by as a banister.
    creature: {size: small, hide: soft, pace: slow, moves: swims, mettle: firm, attack: new knee}
    wants: to be seen walking
    trick: Leans on you for a moment, and both its legs go.
    effect: topples
  - id: pretender
    name: a very minor king
    tier: easy
    body: royal
    business:
      - annexing your foothold
      - planting a small flag in your lunch
      - declaring war on you from his doormat
    lore: His realm has shrunk to one doormat. He lays it wherever you were about to step, then repels the invasion.
    creature: {size: medium, hide: soft, pace: steady, moves: walks, mettle: firm, attack: small flag}
    wants: one more square foot
    trick: Annexes the ground under you, and pulls it out.
    effect: topples
  - id: spare-skeleton
    name: a badly assembled skeleton
    tier: easy
    body: skeletal
    business:
      - waving a foot
      - prodding your ribs to see how it's done
      - shedding small round bones wherever you might tread
    lore: Put itself together in the dark and had nine pieces left over. It only wants to hold you still and copy.
    creature: {size: medium, hide: soft, pace: steady, moves: walks, mettle: fearless, attack: spare shin}
    wants: to see how you are put together
    trick: Sheds nine small round bones, exactly where you are going.
    effect: topples
    tags: [undead]

  - id: caber-ogre
    name: an ogre in training
    tier: difficult
    body: golem
    business:
      - chalking its hands
      - hefting you thoughtfully to find the balance
      - marking where the last one landed
    lore: Came fourth in the caber last year and cannot afford a tree to practise with. You are a little short, but beautifully straight.
    creature: {size: large, hide: tough, pace: slow, moves: walks, mettle: firm, attack: practice swing}
    wants: a personal best
    trick: Tosses you end over end, and paces it out.
    effect: topples
  - id: poltergeist
    name: a house-proud poltergeist
    tier: difficult
    body: ghost
    business:
      - plumping your lungs
      - putting away whatever you were about to grab
      - straightening you until something clicks
    lore: Threw things for two centuries and is making up for it. Ropes are coiled, ladders put back, and dangling people shaken out and folded.
    creature: {size: medium, hide: airy, pace: quick, moves: flies, mettle: firm, attack: flying dustpan}
    wants: everything back where it belongs
    trick: Puts away whatever you are holding, somewhere sensible.
    effect: disarms
    tags: [undead]
  - id: siege-ram
    name: a siege ram
    tier: difficult
    body: beast
    habitats: [heights, dry]
    business:
      - backing up, thoughtfully
      - lowering its horns and lining you up
      - wearing a castle door round its neck
    lore: A sheep bred for opening castles. Since the peace it has had nothing to aim at, until you bent over just now.
    creature: {size: large, hide: tough, pace: quick, moves: walks, mettle: fearless, attack: butt}
    wants: a door, or anything shaped like one
    trick: Waits until you bend over. It has always been a matter of time.
    effect: topples
  - id: weeping-crocodile
    name: a remorseful crocodile
    tier: difficult
    body: dragon
    habitats: [water, dry]
    business:
      - sobbing in advance
      - swearing that you will be the very last
      - offering condolences and opening wide
    lore: Remembers everyone it has eaten and keeps all their birthdays. The grief takes a lot out of it, and it must keep its strength up.
    creature: {size: large, hide: hard, pace: steady, moves: swims, mettle: firm, attack: regretful bite}
    wants: forgiveness, in advance
    trick: Sobs until you put down everything and say "There, there".
    effect: distracts
  - id: bath-nanny
    name: an iron-armed nanny hag
    tier: difficult
    body: hag
    business:
      - rolling up her sleeves
      - reaching for your ear with a nine-foot arm
      - counting to three, and already on two
    lore: Raised four ogres and a tyrant, and all five still sit up straight. She will have you washed and put down for a long sleep.
    creature: {size: medium, hide: tough, pace: steady, moves: walks, mettle: fearless, attack: hairbrush}
    wants: you washed and in bed
    trick: Gets to three, and has you by the ear from across the room.
    effect: holds
  - id: pony-spider
    name: a pony-sized spider
    tier: difficult
    body: bug
    habitats: [heights, dry]
    business:
      - knitting something your size
      - stringing a safety net and tucking in a napkin
      - plucking a thread already tied to your ankle
    lore: Gave up small game on learning that adventurers come with their own rope and will often tie themselves together.
    creature: {size: large, hide: tough, pace: quick, moves: climbs, mettle: firm, attack: fangs}
    wants: a party that is roped together
    trick: Has been knitting since you came in. It fits.
    effect: holds
    tags: [spiders]
  - id: revenge-lobster
    name: a lobster bent on revenge
    tier: difficult
    body: crab
    habitats: [water, dry]
    business:
      - snapping its bonds
      - melting butter without breaking eye contact
      - pointing a huge claw and saying "that one"
    lore: Escaped from a banquet and spent ten years getting bigger. It holds people under, and assures onlookers that they don't feel it.
    creature: {size: large, hide: hard, pace: slow, moves: swims, mettle: fearless, attack: huge claw}
    wants: to see how you like it
    trick: Snaps a stout band round both your hands, and looks for the lemon.
    effect: holds
  - id: wrestling-python
    name: a champion wrestling python
    tier: difficult
    body: serpent
    business:
      - flexing all over
      - demonstrating the only hold it knows
      - wearing nine prize belts, one behind another
    lore: Unbeaten in two hundred bouts. It will release any opponent who taps the floor, and begins by pinning the arms.
    creature: {size: large, hide: tough, pace: steady, moves: climbs, mettle: firm, attack: squeeze}
    wants: a tenth belt
    trick: Applies the hold, and asks why you do not tap the floor.
    effect: holds
    tags: [snakes]
  - id: swallowing-bullfrog
    name: a cow-eating bullfrog
    tier: difficult
    body: toad
    habitats: [water, dry]
    business:
      - mooing faintly from within
      - tasting your neck from thirty feet away
      - croaking so deeply that your fingers come undone
    lore: Its tongue will stick to anything at thirty feet. Whether you go to the frog or the frog comes to you depends on your grip.
    creature: {size: large, hide: soft, pace: slow, moves: swims, mettle: firm, attack: tongue}
    wants: something to go with the cow
    trick: Croaks so low that your fingers come undone.
    effect: disarms
    tags: [animal-harm]
  - id: stork
    name: a giant repossessing stork
    tier: difficult
    body: bird
    business:
      - spreading an enormous nappy
      - explaining that you were delivered by mistake
      - hooking a yard of beak through your collar
    lore: Left you at the wrong house years ago and has come to put it right. It is only used to carrying eight pounds.
    creature: {size: large, hide: soft, pace: quick, moves: flies, mettle: firm, attack: yard of beak}
    wants: to take you to the right house
    trick: Has you in the nappy, and the pin in, before you can explain.
    effect: holds
  - id: sabre-tooth
    name: a bored sabre-toothed tiger
    tier: difficult
    body: cat
    business:
      - patting you, experimentally
      - holding your gaze and pushing things off other things
      - letting you get nearly all the way
    lore: Thawed out last spring with ten thousand years of mischief saved up. It cannot see a thing near an edge without helping.
    creature: {size: large, hide: tough, pace: quick, moves: climbs, mettle: firm, attack: experimental pat}
    wants: to see what happens when you drop
    trick: Holds your gaze, and pushes you slowly towards the edge.
    effect: topples

  - id: death-early
    tags: [undead]
    name: Death itself
    tier: awesome
    body: skeletal
    business:
      - saying "don't mind me"
      - tapping an hourglass to hurry it along
      - checking how you spell your name
    lore: Is forbidden to interfere, but has a plague to get to by four, and it is a very long scythe to keep out of everyone's way.
    creature: {size: medium, hide: hard, pace: steady, moves: walks, mettle: fearless, attack: careless scythe}
    wants: to be away by four
    trick: Looks at you, looks at the list, and rubs something out.
    effect: daunts
  - id: sea-itself
    name: the entire Sea
    tier: awesome
    body: blob
    habitats: [water]
    business:
      - towering, full of whales
      - drawing back a long, long way
      - holding up a stone you once threw at it
    lore: As a child you threw a stone at it and ran. It has been coming ever since, a few yards further with every tide.
    creature: {size: huge, hide: airy, pace: steady, moves: swims, mettle: fearless, attack: breaker}
    wants: an apology about the stone
    trick: Goes out a very long way. It is coming back.
    effect: blasts
  - id: gravity-angel
    name: the Archangel of Down
    tier: awesome
    body: winged
    business:
      - pointing at the floor
      - doubling your weight with a disappointed look
      - folding six wings of solid lead
    lore: Has personally pulled down every apple, tower and empire since the world began. It regards your standing upright as insolence.
    creature: {size: large, hide: hard, pace: slow, moves: flies, mettle: fearless, attack: leaden wing}
    wants: everything as low as it will go
    trick: Is disappointed in you, and you weigh double.
    effect: slows
    tags: [religion]
  - id: world-worm
    name: the World-Swallowing Worm
    tier: awesome
    body: serpent
    business:
      - inhaling the scenery
      - yawning, with a lighthouse still lit inside
      - arriving, as it has been since last winter
    lore: Is eating the world from the inside and leaving the crust. Every cave is somewhere it has been, and it is coming back for the crumbs.
    creature: {size: huge, hide: tough, pace: slow, moves: walks, mettle: fearless, attack: gulp}
    wants: the crumbs
    trick: Breathes in, and the room goes past you.
    effect: blasts
  - id: infant-mountain
    name: a toddling mountain
    tier: awesome
    body: golem
    habitats: [heights, dry]
    business:
      - shrugging off avalanches
      - reaching for you to steady itself
      - tottering, with goats and a village still aboard
    lore: Only two million years old and into everything. It picks people up, puts them in its mouth, and drops them to hear the noise.
    creature: {size: huge, hide: hard, pace: slow, moves: walks, mettle: timid, attack: chubby crag}
    wants: to put you in its mouth
    trick: Sits down suddenly. There are goats in the avalanche.
    effect: blasts
