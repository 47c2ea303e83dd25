treasures:
  - id: last-breath
    name: a jar of someone's last breath
    worth: modest
    helps: Good for one lungful. You surface whispering that the will is behind the clock.
    shape: bottle
  - id: ship-in-bottle
    name: a ship in a bottle, still crewed
    worth: princely
    helps: Pull the cork and forty tiny sailors row out to save you, singing.
    shape: bottle
  - id: hiccups
    name: a phial of champion hiccups
    worth: modest
    helps: Each one lifts you a foot and a half. Aim for a ledge and apologise later.
    shape: bottle
  - id: horizon
    name: a pint of horizon
    worth: modest
    helps: Always level, always calming. Sip carefully, or everyone will seem a long way off.
    shape: bottle
  - id: up-medicine
    tags: [vomit]
    name: a tonic that will not stay down
    worth: trifling
    helps: Swallow it and clamp your mouth shut. It comes back up regardless, and brings you along.
    shape: bottle
  - id: message-reply
    name: a bottle with the reply already in it
    worth: trifling
    helps: It reads "Sorry to hear that. Try the handhold on your left."
    shape: bottle
  - id: up-key
    name: the key to upstairs
    worth: modest
    helps: Turn it in thin air and you are briefly one floor higher, in a stranger's bedroom.
    shape: key
  - id: wind-up
    name: a wind-up key that fits your back
    worth: modest
    helps: Six turns and your legs keep kicking long after you have given up.
    shape: key
  - id: knee-key
    name: a key for locking knees
    worth: modest
    helps: They cannot buckle, knock or tremble. Hang it somewhere you can reach without bending.
    shape: key
  - id: sunken-city
    name: the key to a city that sank
    worth: fine
    helps: You have the freedom of the place. Pale aldermen rise to help you with your bags.
    shape: key
  - id: sardine-key
    name: a sardine key of unusual power
    worth: trifling
    helps: Rolls back the top of any liquid. Try to ignore whoever is lying there in rows.
    shape: key
  - id: spare-key
    name: your neighbour's spare key
    worth: trifling
    helps: You promised to feed the tortoise. Heroes have clawed their way back for less.
    shape: key
  - id: runner-up
    name: a medal for second-best diver
    worth: fine
    helps: It steers you clear of whatever happened to the best one.
    shape: ring
  - id: bull-ring
    tags: [undead]
    name: a nose ring with a ghostly farmer
    worth: modest
    helps: Put it in and you are led firmly to safety, then offered for sale.
    shape: ring
  - id: gallows-charm
    name: an amulet of being born to hang
    worth: fine
    helps: Fate has other plans for you and will go to embarrassing lengths to keep them.
    shape: ring
  - id: tree-ring
    name: a ring taken out of an oak
    worth: princely
    helps: It was a very good year. Your toes put down roots in anything.
    shape: ring
  - id: giant-engagement
    tags: [romance]
    name: a giant's engagement ring
    worth: princely
    helps: Fits round the waist and floats. The diamond, to her lasting fury, is hollow.
    shape: ring
  - id: collar
    name: a collar marked IF FOUND, PLEASE RETURN
    worth: trifling
    helps: Total strangers feel compelled to fish you out and rub you with a towel.
    shape: ring
  - id: pop-up
    name: a pop-up book of staircases
    worth: fine
    helps: Open it underfoot. Avoid page nine, where a child has pulled the tab off.
    shape: book
  - id: dry-memoirs
    name: the driest memoirs ever published
    worth: trifling
    helps: Soaks up ninety gallons a chapter. By page six hundred the general is nearly born.
    shape: book
  - id: next-year
    name: your diary for next year
    worth: modest
    helps: There is a haircut booked in March, so presumably you get out of this.
    shape: book
  - id: mystery
    name: a murder mystery, three pages from the end
    worth: trifling
    helps: You refuse to die without knowing. Never, ever finish it.
    shape: book
  - id: fish-phrases
    name: a phrase book for travellers among fish
    worth: modest
    helps: Covers "Which way is up?" and "Please stop, I am still using that toe."
    shape: book
  - id: flick-book
    name: a flick book of a man falling off a roof
    worth: trifling
    helps: Flick it backwards, watch closely, and do what he does.
    shape: book
  - id: hat-floats
    name: the hat that is always found floating
    worth: fine
    helps: It has outlived nine owners by staying on the surface. You have added a chinstrap.
    shape: hat
  - id: chimney-hat
    name: a chimney-pot hat with a working flue
    worth: modest
    helps: Draws air from six feet above you. Now and then it also draws a jackdaw.
    shape: hat
  - id: nightcap
    name: a sleepwalker's nightcap
    worth: modest
    helps: Nod off and stroll along anything, arms out. Your friends must be very, very quiet.
    shape: hat
  - id: toupee
    name: a loyal toupee
    worth: trifling
    helps: Swims for help, barks at passers-by, and leads them back to your head.
    shape: hat
  - id: dunce
    name: a dunce's cap of real distinction
    worth: modest
    helps: The wearer cannot grasp gravity, however slowly it is explained.
    shape: hat
  - id: eagle-helmet
    name: a helmet shaped like a tasty rabbit
    worth: modest
    helps: Wear it near any drop. An eagle will be along before you land.
    shape: hat
  - id: seven-inch
    name: a pair of seven-inch boots
    worth: fine
    helps: From the maker of the seven-league ones, in old age. Often that's all you were short by.
    shape: boot
  - id: goat-socks
    name: a pair of socks that remember being goat
    worth: trifling
    helps: They find footing on a sheer wall, and will not come down when called.
    shape: boot
  - id: coward-boots
    name: a deserter's boots
    worth: modest
    helps: One step back from every danger, whether or not you have noticed it.
    shape: boot
  - id: buttered-slippers
    name: a pair of buttered slippers
    worth: trifling
    helps: Buttered on the soles, so that side always lands first.
    shape: boot
  - id: thirsty-welly
    name: a wellington that is never full
    worth: trifling
    helps: Bail with it as long as you like. A distant village has started building an ark.
    shape: boot
  - id: dancing-shoe
    name: one cursed dancing shoe
    worth: modest
    helps: Treads water for ever, in waltz time. You go round in circles, but you go.
    shape: boot
  - id: flying-spoon
    name: a nursemaid's flying spoon
    worth: fine
    helps: Say "Here comes the birdie" and hang on. It makes for the nearest open mouth.
    shape: spoon
  - id: tuning-fork
    name: a tuning fork pitched to rotten wood
    worth: modest
    helps: Hums near any plank about to give way, and near one of your friends.
    shape: spoon
  - id: custard-spoon
    name: a spoon that puts a skin on anything
    worth: modest
    helps: Stir once, let it cool, and cross on your stomach.
    shape: spoon
  - id: road-fork
    name: a fork from the road
    worth: modest
    helps: Stick it in the floor and there's suddenly another way to go, slightly less awful.
    shape: spoon
  - id: long-spoon
    tags: [religion]
    name: a spoon for supping with devils
    worth: modest
    helps: Nineteen feet long. Vault with it, and keep away from the chewed end.
    shape: spoon
  - id: medicine-spoon
    name: the spoon from your childhood medicine
    worth: trifling
    helps: One glimpse and your mouth seals so tightly that no ocean could get in.
    shape: spoon
  - id: sky-hook
    name: a sky hook, finally in stock
    worth: fine
    helps: Hangs on nothing at all. The apprentice who was sent for it came back aged eighty.
    shape: tool
  - id: plumb-line
    name: a plumb line that can be bribed
    worth: fine
    helps: For a small consideration it will swear that down is slightly to the left.
    shape: tool
  - id: level-bubble
    name: a spirit level with a roomy bubble
    worth: modest
    helps: There's space in there for your nose, provided you keep perfectly horizontal.
    shape: tool
  - id: darning-needle
    name: a darning needle for large holes
    worth: trifling
    helps: Draws the edges of a pit together. The room looks puckered afterwards.
    shape: tool
  - id: reflex-hammer
    name: a doctor's hammer, much too strong
    worth: modest
    helps: One tap below the knee and you clear fifteen feet, shin first.
    shape: tool
  - id: bellows
    name: a pair of bellows with a bedside manner
    worth: modest
    helps: Pumps out your lungs, pumps in the air, and wheezes that you're being very brave.
    shape: tool
  - id: spaghetti
    name: a strand of spaghetti with no end
    worth: trifling
    helps: Somebody far above has the other end and is sucking. Bite, and prepare to meet them.
    shape: food
  - id: holey-cheese
    name: a cheese with mountain air in the holes
    worth: modest
    helps: Bite underwater for a cold, clean lungful and a faint sound of cowbells.
    shape: food
  - id: toffee
    name: a toffee of appalling strength
    worth: trifling
    helps: Bite the nearest ledge. You can now let go with both hands and think.
    shape: food
  - id: blackbird-pie
    name: a pie with two dozen blackbirds in it
    worth: modest
    helps: Poke their wings through the crust and grip the dish. They owe you nothing, so be quick.
    shape: food
  - id: marshmallow
    name: a siege marshmallow
    worth: modest
    helps: Built to stop boulders. Throw it down first and allow an hour to climb out.
    shape: food
  - id: half-hour-lunch
    name: a very heavy lunch
    worth: trifling
    helps: Eat it, and your mother's voice forbids the water to touch you for an hour.
    shape: food
  - id: retired-lemming
    name: a lemming who thought better of it
    worth: trifling
    helps: Rides in your pocket and talks you through edges, as one who has been there.
    shape: creature
  - id: beaver
    name: a beaver with something to prove
    worth: modest
    helps: Dams anything in ninety seconds, then looks round to see if its father is watching.
    shape: creature
  - id: puffer
    name: a pufferfish that hates surprises
    worth: modest
    helps: Tuck it under your arm and say "Boo." Wear a thick sleeve.
    shape: creature
  - id: limpet
    name: a limpet with a handle
    worth: trifling
    helps: Slap it on any wall and hang there. Getting it off takes flattery.
    shape: creature
  - id: stunt-mouse
    tags: [rats]
    name: a mouse who does your stunts
    worth: modest
    helps: Wears a tiny copy of your outfit and goes first, so you can see what not to do.
    shape: creature
  - id: pocket-spider
    name: a spider who has adopted you
    worth: modest
    helps: She has run a safety line to your belt, and thinks you look thin, and short of legs.
    shape: creature
    tags: [spiders]
  - id: magic-doormat
    name: a flying doormat
    worth: princely
    helps: Has the strength for four feet, and won't leave until you've wiped yours.
    shape: cloth
  - id: tablecloth
    name: a conjuror's tablecloth
    worth: modest
    helps: Stand on it. When everything is whipped away beneath you, you stay put, rattling slightly.
    shape: cloth
  - id: grow-into
    name: a coat you will grow into
    worth: modest
    helps: Bought by a hopeful aunt. It opens in mid-air and would shelter a horse.
    shape: cloth
  - id: white-flag
    name: a white flag that nature respects
    worth: modest
    helps: Wave it and the flood takes you prisoner, with a blanket and two meals a day.
    shape: cloth
  - id: seal-coat
    name: a sealskin left on a rock
    worth: fine
    helps: You swim beautifully in it. Somewhere a cold, furious woman is asking for you by name.
    shape: cloth
  - id: snag-jumper
    name: a jumper that snags on everything
    worth: trifling
    helps: You have never fallen further than one sleeve before it caught on a nail.
    shape: cloth
  - id: apron-strings
    name: a set of uncut apron strings
    worth: trifling
    helps: However far you fall, there's a sharp tug and a voice asking where you think you're going.
    shape: rope
  - id: how-long
    name: a piece of string, exactly long enough
    worth: trifling
    helps: Scholars have asked for centuries. They would kill you to measure it.
    shape: rope
  - id: puppet-strings
    name: a puppet's strings, still going up
    worth: modest
    helps: Tie them on and something overhead walks you across. Do not look to see who.
    shape: rope
  - id: tower-plait
    name: a plait, cut off in a temper
    worth: trifling
    helps: Sixty feet of golden hair, tested to the weight of several princes.
    shape: rope
  - id: sausages
    name: a string of load-bearing sausages
    worth: trifling
    helps: Holds three adults. Gets a little shorter every time you make camp.
    shape: rope
  - id: tug-of-war
    name: one end of a tug of war
    worth: modest
    helps: The other end fades into mist, where eight huge farmhands are still determined to win.
    shape: rope
  - id: stone-sword
    name: a sword that longs to be back in a stone
    worth: princely
    helps: Plunges into the nearest wall, and only the rightful king can shift it. Makes a lovely step.
    shape: blade
  - id: lake-sword
    name: a sword that belongs to a lake
    worth: princely
    helps: Go under, and an arm in white silk holds it aloft, with you still attached.
    shape: blade
  - id: corner-scissors
    name: a pair of scissors for cutting corners
    worth: fine
    helps: Snip off the worst yard of any crossing. Keep the offcuts away from children.
    shape: blade
  - id: parting-knife
    tags: [religion]
    name: a prophet's butter knife
    worth: modest
    helps: Parts any sea to a width of nine inches. Go sideways and breathe in.
    shape: blade
  - id: shadow-pin
    name: a dagger for pinning your shadow
    worth: fine
    helps: Stick it to the floor before you jump. It stretches, it screams, it holds.
    shape: blade
  - id: atmosphere-knife
    name: a knife for cutting the atmosphere
    worth: fine
    helps: Say something unforgivable, wait for the silence, then carve yourself steps in it.
    shape: blade
  - id: sick-note
    name: a note from your mother
    worth: trifling
    helps: Excuses you from swimming and heights on account of your chest. Works surprisingly often.
    shape: scroll
  - id: here-map
    name: a map with a movable YOU ARE HERE
    worth: fine
    helps: Peel off the arrow and stick it on the far side. The glue is going.
    shape: scroll
  - id: obituary
    name: your obituary, in pencil
    worth: trifling
    helps: Read the cause of death, rub it out, and put something about a warm bed.
    shape: scroll
  - id: father-fall
    name: a misspelt scroll of Father Fall
    worth: modest
    helps: A tired man in slippers appears below you with his arms out, saying "Go on, then."
    shape: scroll
  - id: paper-boat
    name: a paper boat, folded by a giant's child
    worth: modest
    helps: Seats one for about a minute. The sums on the inside are all wrong.
    shape: scroll
  - id: bad-review
    name: a savage review of the sea
    worth: trifling
    helps: Read it aloud and any body of water withdraws to think about its career.
    shape: scroll
  - id: jack
    name: a jack-in-the-box, fully grown
    worth: modest
    helps: Stand on the lid and turn the handle. He has had thirty years to brood.
    shape: box
  - id: snuff
    name: a tin of artillery snuff
    worth: modest
    helps: One pinch, face away from where you want to go, and let it happen.
    shape: box
  - id: spare-ground
    name: a box of spare ground
    worth: modest
    helps: One square foot, with a daisy. Put it wherever you were about to need some.
    shape: box
  - id: coffin
    tags: [corpses]
    name: a folding coffin, well caulked
    worth: modest
    helps: A capable little canoe. If things go badly, it saves everyone a job.
    shape: box
  - id: chair-music
    name: a music box from a game of chairs
    worth: fine
    helps: The moment it stops, there is a chair under you. Only you.
    shape: box
  - id: low-tide
    name: a tin of low tide
    worth: modest
    helps: Open it and everything drains six feet, revealing one boot and a terrible smell.
    shape: box
  - id: butler-bell
    name: a bell for a dead butler
    worth: modest
    helps: Ring on the way down. He is waiting at the bottom with a cushion and no opinion.
    shape: bell
    tags: [undead]
  - id: round-bell
    name: a boxing bell
    worth: modest
    helps: Whatever is killing you must go back to its corner for one minute.
    shape: bell
  - id: personal-diving
    name: a diving bell for the nose
    worth: fine
    helps: Brass, two inches across, with a porthole. The rest of you takes its chances.
    shape: bell
  - id: cowbell
    name: the bell of a much-loved cow
    worth: modest
    helps: One clank and a weeping farmer comes through any obstacle to save you. He'll be disappointed.
    shape: bell
  - id: alarm
    name: an alarm bell from a falling dream
    worth: modest
    helps: Ring it just before you hit, and jerk awake at the top with one leg kicking.
    shape: bell
  - id: solid-note
    name: a bell with one long, flat note
    worth: modest
    helps: Long and flat enough to walk on. Start running when it fades.
    shape: bell
  - id: moth-lamp
    name: a lamp adored by enormous moths
    worth: modest
    helps: Light it as you fall and hold on. They will not let anything happen to that lamp.
    shape: lamp
    tags: [insects]
  - id: lighthouse
    name: a lighthouse, grown in a pot
    worth: fine
    helps: Shows you every rock. The keeper comes out on the rail and shakes his fist at you.
    shape: lamp
  - id: genie-nephew
    name: a lamp with the genie's nephew in it
    worth: princely
    helps: He can't do wishes, but he'll hold a ladder.
    shape: lamp
  - id: birthday-candle
    name: a candle that cannot be put out
    worth: fine
    helps: Carries its own small pocket of air everywhere. It has made four children cry.
    shape: lamp
  - id: reformed-wisp
    name: a reformed will-o'-the-wisp
    worth: fine
    helps: Leads you along the safe path, trembling with the effort.
    shape: lamp
  - id: tunnel-light
    name: the light from the end of the tunnel
    worth: fine
    helps: Unscrewed and in your pocket. With nothing to head towards, you tend to come round.
    shape: lamp
  - id: ferry-fare
    name: a forged coin for the ferryman
    worth: trifling
    helps: He bites it, swears, and throws you back among the living.
    shape: coin
  - id: edge-coin
    name: a penny that always lands on its edge
    worth: trifling
    helps: Keep it in your sock and so do you, spinning a bit.
    shape: coin
  - id: bad-penny
    name: the original bad penny
    worth: trifling
    helps: It always turns up. Swallow it and so will you.
    shape: coin
  - id: wish-refund
    name: a coin with the wish still on it
    worth: modest
    helps: A child once wanted a pony. It arrives under you at the last second, very old.
    shape: coin
  - id: belly-button
    name: a spare belly button, with valve
    worth: trifling
    helps: Press it into place, hold your nose and blow. You float, but no longer fit through doors.
    shape: coin
  - id: cloakroom-token
    name: a cloakroom token for your weight
    worth: trifling
    helps: Hand in twelve stone and tiptoe across. You may get the wrong one back.
    shape: coin
  - id: backbone
    name: a spare backbone
    worth: modest
    helps: Drop it down your collar and walk straight out over the drop. Its last owner never used it.
    shape: bone
  - id: wishbone
    name: an ostrich's wishbone
    worth: modest
    helps: It only ever wished for one thing. Hold both ends and take a long run-up.
    shape: bone
  - id: hindsight-skull
    name: a skull that died here last time
    worth: modest
    helps: Whispers "Not that one" as you reach for things, and sighs when you get further than it did.
    shape: bone
    tags: [undead]
  - id: milk-tooth
    name: a giant's milk tooth
    worth: fine
    helps: Lie on it and shut your eyes. A fairy the size of a barn lifts you gently aside.
    shape: bone
  - id: funny-bone
    name: a funny bone from a dead comedian
    worth: modest
    helps: Any fall becomes a pratfall. You get straight up, but must do it twice more.
    shape: bone
  - id: grandmother-teeth
    name: a set of teeth that never let go
    worth: modest
    helps: Throw them at the far side on a string. Their late owner never once dropped a subject.
    shape: bone
  - id: half-empty
    name: a pessimist's glass
    worth: trifling
    helps: Dip it in anything and that is half empty too. Typical.
    shape: cup
  - id: teacup-storm
    name: a teacup with the storm still in it
    worth: modest
    helps: Point it behind you and lift the saucer. Expect gales, with some sugar later.
    shape: cup
  - id: egg-cup
    name: the egg cup of a famous wall-sitter
    worth: fine
    helps: Has seen one terrible fall and will not see another. Shrieks when you lean.
    shape: cup
  - id: sports-trophy
    name: a cup for Most Improved Swimmer
    worth: fine
    helps: Hold it and you're much better than last year, when you had to be dredged for.
    shape: cup
  - id: tea-break
    name: a builder's mug
    worth: trifling
    helps: Raise it and everything stops for five minutes, you included, in mid-air.
    shape: cup
  - id: no-spill
    name: a royal baby's unspillable beaker
    worth: fine
    helps: Always rights itself. Grip both handles and be righted with it.
    shape: cup
  - id: skimming-stone
    name: the perfect skimming stone
    worth: trifling
    helps: Hold it flat to your chest and have a friend throw you. The record is seven.
    shape: gem
  - id: homesick-meteor
    name: a homesick meteorite
    worth: princely
    helps: Pulls steadily towards one faint star. Strongest on clear nights, when it also cries.
    shape: gem
  - id: rock-bottom
    name: a chip off rock bottom
    worth: trifling
    helps: Hit it, and the only way is up.
    shape: gem
  - id: stepping-stone
    name: a stepping stone that runs ahead
    worth: modest
    helps: Scurries round to be under your next foot. Do not change your mind mid-stride.
    shape: gem
  - id: glacier-heart
    name: the heart of a glacier
    worth: princely
    helps: Clutch it and you fall at four inches a year. Friends can fetch a ladder, or raise a family.
    shape: gem
  - id: pumice-jewel
    name: the crown jewel of a very poor country
    worth: princely
    helps: Solid pumice. Keeps you afloat, and does your heels.
    shape: gem
  - id: inside-out
    name: an umbrella that rains upwards
    worth: modest
    helps: Open it below the surface and leave as part of a light shower.
    shape: umbrella
  - id: nanny
    name: a dismissed governess's umbrella
    worth: fine
    helps: Floats you down at a dignified pace, and raps you if your mouth is open.
    shape: umbrella
  - id: drought-parasol
    name: a parasol that caused a drought
    worth: modest
    helps: Puddles shrink from its shade. Three provinces would like a word with whoever has it.
    shape: umbrella
  - id: bat-umbrella
    name: an umbrella that is plainly a bat
    worth: modest
    helps: Flaps hard in a crisis. It is hiding from something, so play along.
    shape: umbrella
  - id: stage-hook
    name: a brolly from the wings of a music hall
    worth: modest
    helps: Whenever you are dying out there, the handle hooks your neck and hauls you offstage.
    shape: umbrella
  - id: cocktail
    name: a tiny paper parasol
    worth: trifling
    helps: Put it behind your ear and bob to the top of any liquid, next to a cherry.
    shape: umbrella
  - id: sighs
    name: a bag of a poet's sighs
    worth: trifling
    helps: Thousands of breaths, barely used. You surface alive and wondering what the point was.
    shape: bag
  - id: self-carry
    name: a rucksack that takes its turn
    worth: modest
    helps: After all these miles, it climbs down and carries you for a bit.
    shape: bag
  - id: cat-lives
    name: a purse with a cat's change in it
    worth: modest
    helps: Two lives and a bit, left over. They taste of fish.
    shape: bag
  - id: haystack
    name: a sachet of instant haystack
    worth: trifling
    helps: Spit on it and throw it where you'll land. Contains one needle.
    shape: bag
  - id: lost-luggage
    name: a suitcase that always goes astray
    worth: modest
    helps: Hang on to the handle. It has never once arrived where it was heading, including the bottom.
    shape: bag
  - id: whoopee
    name: a whoopee cushion of state
    worth: fine
    helps: Breaks any fall from any height. The noise lasts four minutes and cannot be talked over.
    shape: bag
  - id: retreat-bugle
    name: a bugle that only knows the retreat
    worth: modest
    helps: Waves, mudslides and your own last three steps all go back the way they came.
    shape: horn
  - id: foul-whistle
    name: a referee's whistle
    worth: trifling
    helps: Blow it, roll about holding your shin, and you'll be allowed to take the jump again.
    shape: horn
  - id: conch
    name: a shell in which the sea can hear you
    worth: fine
    helps: Hold it to your mouth and beg. The sea has contacts in most liquids.
    shape: horn
  - id: tuba
    name: a tuba with last night's solo in it
    worth: fine
    helps: Nine minutes of warm breath, coiled up and waiting. The player had been at the onions.
    shape: horn
  - id: rope-flute
    name: a flute that charms bootlaces
    worth: fine
    helps: They rear up, sway, and wind themselves round the nearest beam. You dangle, but you live.
    shape: horn
  - id: ear-trumpet
    name: an ear trumpet that hears a moment ahead
    worth: modest
    helps: Listen before each step. If you hear yourself scream, pick another.
    shape: horn
  - id: dowsing
    name: a dowsing rod that is scared of water
    worth: modest
    helps: Drags you to the driest spot in the room and stands there shaking.
    shape: staff
  - id: fetch-stick
    tags: [undead]
    name: a stick that a ghost dog loves
    worth: trifling
    helps: Wherever it lands, it gets fetched. Hold tight and say "Good boy."
    shape: staff
  - id: banister
    name: a yard of portable banister
    worth: modest
    helps: Perfectly steady wherever you hold it, attached to nothing. Sliding down it is brief.
    shape: staff
  - id: barge-pole
    name: the pole people wouldn't touch things with
    worth: trifling
    helps: Ten feet long and, naturally, in mint condition. Fends off walls, rocks and rescuers you dislike.
    shape: staff
  - id: one-stilt
    name: the longer of two stilts
    worth: trifling
    helps: Touches bottom in anything. It's the second step that takes thought.
    shape: staff
  - id: shepherd
    name: a crook that thinks you are a lamb
    worth: modest
    helps: Hooks you out of any ditch or torrent. Come spring, lose it.
    shape: staff
  - id: duck-back
    tags: [animal-harm]
    name: the back off a duck
    worth: trifling
    helps: Strap it on and water simply gives up. Insults, too.
    shape: feather
  - id: ton-feathers
    name: one feather from a ton of feathers
    worth: trifling
    helps: Weighs whatever would win the argument. Use it as a float or a counterweight.
    shape: feather
  - id: wax-wings
    name: a pair of wax wings, used once
    worth: fine
    helps: Perfectly sound so long as you stay underground. Sold by the father.
    shape: feather
  - id: moulted-angel
    tags: [religion]
    name: a guardian angel's moulted feather
    worth: princely
    helps: It was assigned to a much nicer person, but the feather can't tell.
    shape: feather
  - id: tickler
    name: a feather for tickling chasms
    worth: trifling
    helps: Run it along the rim and the whole thing clenches shut, giggling. Cross before it gets its breath.
    shape: feather
  - id: penguin-quill
    name: a penguin's flight feather
    worth: trifling
    helps: Superb underwater. In the air it fills you with a hope that is almost as good.
    shape: feather
