scenes:
  - id: tide-service
    title: The Tide Attends Evensong
    hazard: drowning
    difficulty: difficult
    setting: wave
    text: Twice daily the sea bursts through the west doors and thunders up the aisle. Swim against it, respectfully. It has not missed a service in three centuries.
    short: Fight down the aisle as the sea thunders up it.
    damage:
      - The brass lectern comes too, beak first.
      - The wave brings a load of shingle for the collection, and gives generously to all.
    trait:
      - You are washed up in the children's corner.
      - You are swept to the altar mid-wedding, and have apparently objected. Both families remember faces.
    monster: <A monster> surfs in late
    miss: You are shown firmly to a pew, and held there.
    clue: Great doors bulging inwards
    rumour: The sea comes up the west aisle twice a day, at a gallop.
    lie: The west doors have kept out every tide since they were blessed.
  - id: anointing-oil
    title: Generously Anointed
    hazard: drowning
    difficulty: difficult
    setting: barrel
    text: Oil for ten thousand coronations was laid down here, the year before the republic. Swim the cask. It is thick as honey, smells of kings, and nothing floats in it.
    short: Swim a cask of thick coronation oil. Nothing floats.
    damage:
      - Spare crowns hang in the oil, points outward.
      - Sceptres have been left in to soak, and each stroke drives one under your ribs.
    trait:
      - You are anointed, and the oil beads off.
      - You emerge rightful monarch of a mudflat, and must be announced as such everywhere.
    monster: <A monster> wallows in state
    miss: Your reign is brief, and conducted vertically downwards.
    clue: Myrrh, and a greasy door handle
    rumour: The coronation oil is too thick to swim and too thin to stand on.
    lie: You bob like a cork in the coronation oil.
  - id: gargoyle-court
    title: Where the Gargoyles Point
    hazard: drowning
    difficulty: difficult
    setting: waterfall
    text: Through an error in the plans, all two hundred gargoyles face indoors. It is raining. Swim the churning basin beneath them, while the whole roof is spat at you.
    short: Cross beneath two hundred gargoyles, all spouting indoors.
    damage:
      - Slates come down with the water.
      - The older gargoyles are losing their teeth, at speed, a pound at a time.
    trait:
      - One gargoyle is plainly a relative of yours.
      - The mason sees your wet face and starts carving number two hundred and one.
    monster: <A monster> crouches among the spouts
    miss: You look up with your mouth open.
    clue: Gargling, from many throats
    rumour: The gargoyles were fitted backwards, and the whole roof drains into one room.
    lie: The gargoyle court is the one place that stays dry in rain.
  - id: labyrinth
    title: The Meditative Labyrinth
    hazard: drowning
    difficulty: difficult
    setting: whirlpool
    text: Pilgrims once walked this spiral pavement in a thoughtful hour. Since the middle fell out, the water does it in six seconds. Swim round the roaring edge, and reflect.
    short: Swim round the whirlpool that used to be the prayer maze.
    damage:
      - Loose tiles come round like thrown plates.
      - An iron candlestand has been circling since spring, and meets everyone once a lap.
    trait:
      - You glimpse your inner self, and it hides.
      - You shriek your life's one insight in passing. It is about cheese, and widely quoted.
    monster: <A monster> comes round again
    miss: You reach the still centre of all things, and go down it.
    clue: A tremendous, continuous slurp
    rumour: The labyrinth has a hole in the middle now, and it sucks hard.
    lie: Follow the labyrinth to its centre and you come out somewhere lovely.
  - id: charity-gruel
    title: Relief of the Poor
    hazard: drowning
    difficulty: difficult
    setting: quicksand
    text: A bequest provides daily gruel for the deserving poor. None has yet been found deserving. Wade through two centuries of it, grey, sucking and deeper than your hat.
    short: Wade two centuries of gruel. No poor were found deserving.
    damage:
      - The crust breaks into edges like slate.
      - Today's ration arrives from overhead, with the bread, and the bread is eighty years old.
    trait:
      - You are looked over and found undeserving.
      - You are found pitiful enough, the first ever, and your portrait goes on the tins.
    monster: <A monster> waits with a bowl
    miss: The gruel takes you in, as it never did anyone else.
    clue: Cold oats and disapproval
    rumour: The almonry has never given away any gruel. It's all still there.
    lie: The poor have eaten the almonry bare. You can walk straight through.
  - id: frozen-hymn
    title: The Heating Is Adequate
    hazard: drowning
    difficulty: difficult
    setting: ice
    text: The north chapel is so cold that last winter's hymns hang frozen in the air. Cross its creaking ice, above a black, racing current. Coats are considered showy.
    short: Cross thin ice over a racing current. Coats are considered showy.
    damage:
      - Frozen high notes drop, point first.
      - Your breath thaws a whole anthem, and it comes down on everybody in splinters.
    trait:
      - Your teeth chatter through the silent prayer.
      - A woman of ninety lends you her cardigan, and tells each new visitor about it.
    monster: <A monster> follows beneath the ice
    miss: You tour the chapel from underneath, quickly.
    clue: Frost on the keyhole
    rumour: The north chapel ice is thin, and there's a current under it.
    lie: The north chapel is frozen solid right down to the tiles.
  - id: undercroft-river
    title: A Slight Seepage
    hazard: drowning
    difficulty: difficult
    setting: rapids
    text: You must now ford what the Dean calls the seepage. It is thirty feet wide, white with fury, and has salmon. A saucer has been put down for it.
    short: Ford a raging indoor river. A saucer has been put down.
    damage:
      - Tombstones tumble along the bed.
      - The salmon are running, forty pounds apiece, at exactly the height of your face.
    trait:
      - A churchwarden asks if you spilled this.
      - The whole river is put down to your not wiping your feet. A mat follows.
    monster: <A monster> guards the saucer
    miss: You are carried off through four side chapels and a cupboard.
    clue: A roar, and one small mop
    rumour: The seepage in the undercroft is big enough to have salmon.
    lie: The undercroft leak is a drip. One saucer takes care of it.
  - id: collection
    title: The Retiring Collection
    hazard: drowning
    difficulty: difficult
    setting: hoard
    figurative: greed
    text: Wade across the roof fund, a deep, sliding lake of coins. They are nearly all buttons. Somewhere far down is one real Crown, and you cannot stop thinking about it.
    short: Wade the roof fund without diving for its one real Crown.
    damage:
      - Clipped pennies slice between your fingers.
      - Mousetraps are mixed in, one to the handful, by a treasurer who knows people.
    trait:
      - You jingle, and an orphan looks at you.
      - You are held upside down and shaken before the parish. It doubles the fund.
    monster: <A monster> holds out the plate
    miss: You see it glint, just a little further down. It is a button.
    clue: Chinking, a little too dull
    rumour: The roof fund swallows anyone who covets it, and it's largely buttons.
    lie: The roof fund is solid gold, and you can help yourself.
  - id: bell-ropes
    title: Change Ringing
    hazard: falling
    difficulty: difficult
    setting: swing
    text: The ringing chamber has lost its floor but kept its eight ropes. Swing from each to the next, sixty feet up. The tenor, Old Malice, pulls back.
    short: Swing across on eight bell ropes. The last one pulls back.
    damage:
      - The ropes are hair, and take your palms off.
      - Every rope hauls you up into its bell, where you briefly serve as the clapper.
    trait:
      - You accidentally ring the peal for "simpleton loose".
      - You ring your own name, then the signal for "surrenders". Six parishes hear.
    monster: <A monster> dangles from the treble
    miss: The rope goes up, you go down, and the bell tolls for it.
    clue: Bells, and a scream between them
    rumour: The ringing chamber has no floor. You cross on the ropes.
    lie: The ringers have laid a lovely new floor in the tower.
  - id: whispering-gallery
    title: The Whispering Gallery
    hazard: falling
    difficulty: difficult
    setting: ledge
    text: Edge round the dome on six inches of ledge, ninety feet up. So fine are the acoustics that every previous visitor's last word is still going round. It is "Oh".
    short: Edge round the dome's ledge, among previous visitors' last words.
    damage:
      - Pigeon spikes line the only handhold.
      - One old scream has been gathering speed for years, and now hits like a plank.
    trait:
      - Your whimper comes round again, enlarged.
      - You whisper "Mummy". The dome will repeat it, in your voice, for six hundred years.
    monster: <A monster> breathes from directly opposite
    miss: A voice at your ear says "Step back a bit", and you do.
    clue: A faint, circling "Oh"
    rumour: The Whispering Gallery is six inches wide and ninety feet up.
    lie: The Whispering Gallery is so wide that couples stroll round it.
  - id: painted-heaven
    title: Heaven, Unfinished
    hazard: falling
    difficulty: difficult
    setting: ladder
    text: Climb the painter's rotten ladder, seventy feet, to a hatch in the ceiling. Note his Heaven, serene as far as the ninth god, where it becomes one long downward stroke.
    short: Climb the rotten ladder that ended the ceiling painter.
    damage:
      - Jars of palette knives wait at the bottom.
      - Plaster cherubs come away at a touch, and each has a forehead like an anvil.
    trait:
      - You recognise yourself among the damned, twice.
      - You smear a god's face, try to mend it, and become famous for the result.
    monster: <A monster> poses among the clouds
    miss: You add a second stroke beside the first.
    clue: A blue streak down the wall
    rumour: The ceiling painter's ladder is still there, less the rung that killed him.
    lie: The ceiling painter retired happily, and left a very sound ladder.
  - id: ascension-machine
    title: Ascensions on the Hour
    hazard: falling
    difficulty: difficult
    setting: lift
    text: On feast days a choirboy was winched to the roof in this wicker cloud. Ride it up eighty feet. The rope has been fraying since the last one, who stayed.
    short: Ride a wicker cloud to the roof, on a fraying rope.
    damage:
      - Tin sunbeams stick up from the floor.
      - The gates of Heaven are sheet iron, and open downwards as you arrive.
    trait:
      - The harness includes tiny, compulsory wings.
      - A mechanical god looks you over and shakes its head. The parish accepts the verdict.
    monster: <A monster> is the counterweight
    miss: The cloud continues to Heaven. Its bottom, and yours, do not.
    clue: Creaking wicker, a drifting feather
    rumour: The wicker cloud's rope is down to its last few strands.
    lie: The wicker cloud once lifted the Archbishop and his horse.
  - id: leap-of-faith
    title: The Bridge of Faith
    hazard: falling
    difficulty: difficult
    setting: bridge
    text: This rope bridge, fifty feet above the flagstones, has a plank for each doctrine the church still holds. Cross quickly. The bishops are meeting, and there are five planks left.
    short: Cross a high bridge that loses a plank per abandoned doctrine.
    damage:
      - Discarded doctrines lie below, nails upward.
      - Old planks are reinstated without warning, from above, wherever your fingers happen to be.
    trait:
      - You cross on all fours, believing anything.
      - The way you cling is declared a heresy, and given your name, with "ism".
    monster: <A monster> blocks the third plank
    miss: A distant show of hands, and the plank beneath you was only a metaphor.
    clue: Far-off debate, then a clatter
    rumour: The Bridge of Faith loses a plank whenever the bishops agree on something.
    lie: The Bridge of Faith is as complete as the day it was built.
  - id: ossuary
    title: Our Former Congregation
    hazard: falling
    difficulty: difficult
    setting: stack
    tags: [corpses]
    text: Forty feet of skulls are stacked here, without mortar, in order of social standing. Climb to the door on top. The gentry are loose, and the poor are carrying everything.
    short: Climb forty feet of loose skulls, stacked by social standing.
    damage:
      - Jaws drop shut on your fingers.
      - The ribs are kept on top, badly, and come down on everybody like harrows.
    trait:
      - Every skull is grinning at your technique.
      - A space has been labelled for you already, at the bottom, under the sexton's dog.
    monster: <A monster> lounges among the gentry
    miss: You pull out one laundress, and society collapses.
    clue: A skull rolls out, then another
    rumour: The ossuary skulls are only balanced there, forty feet high.
    lie: The ossuary skulls are cemented in, and climb like a staircase.
  - id: rose-window
    title: Across the Rose Window
    hazard: falling
    difficulty: difficult
    setting: tightrope
    text: The tower has toppled, so the rose window is now a floor. Walk one thin strip of lead across it. Far below, the colours fall beautifully on your predecessors.
    short: Walk one strip of lead across a window, high above nothing.
    damage:
      - Broken saints jut from the frame like knives.
      - Every pane you pass bursts upward, and you wear a little of each parable.
    trait:
      - The light turns you a cowardly yellow.
      - The glazier mends the damage with a picture of you, entitled Folly.
    monster: <A monster> is silhouetted ahead
    miss: You go through the Feeding of the Geese, and are briefly gorgeous.
    clue: Coloured light, shining up
    rumour: The rose window is underfoot now, and only the lead will bear you.
    lie: The rose window is a foot thick. You could dance on it.
  - id: flying-buttress
    title: The Flying Buttress
    hazard: falling
    difficulty: difficult
    setting: plank
    text: The architect's prayer was answered too literally. This buttress flies. Walk its narrow back, a hundred feet up, and step off as it passes the door. In autumn it migrates.
    short: Walk a buttress that really flies. Step off at the door.
    damage:
      - The buttress's route goes through the pinnacles.
      - The buttress scrapes along the vaulting to shift lichen, and counts you as lichen.
    trait:
      - Pigeons fly alongside, doing your arms.
      - The buttress takes you for its chick and feeds you mortar before the whole parish.
    monster: <A monster> has the front seat
    miss: It banks.
    clue: Masonry going past, cooing
    rumour: One of the buttresses really flies, and you have to ride it.
    lie: Flying buttress is just a builder's term. It stays where it is.
  - id: dust-to-dust
    title: Dust to Dust
    hazard: drowning
    difficulty: awesome
    setting: silo
    tags: [corpses]
    text: Everyone ever buried here has returned to dust, and this is where I put it. Swim ninety feet of parishioners, finer than flour. Do try not to inhale anyone.
    short: Swim ninety feet of powdered parishioners. Try not to inhale anyone.
    damage:
      - The teeth have not returned to dust.
      - Coffin handles pour from the hopper too, six to the customer, on every head.
    trait:
      - You sneeze out most of a magistrate.
      - You breathe in a notorious bore, and will tell his stories until you die.
    monster: <A monster> burrows through the ancestors
    miss: You are gathered to your forefathers, and they get up your nose.
    clue: Grey dust that settles into faces
    rumour: The verger's dustpit is ninety feet deep, and all of it was people.
    lie: The dust of the dead packs hard. You can walk on it.
  - id: spare-deluge
    title: The Deluge, in Storage
    hazard: drowning
    difficulty: awesome
    setting: wave
    text: When the Twelve finished drowning the world, the water had to be kept somewhere. Open the cupboard. It is all there, one wave, miles high. Swim to the back.
    short: Swim through the flood that drowned the world, kept in a cupboard.
    damage:
      - The previous world's chimneys are still in it.
      - The wave still carries the previous world's cities, and you are hit by a suburb.
    trait:
      - The wave, made for the wicked, seems underwhelmed.
      - A heavenly puffin inspects you and reports, to everyone, that nothing worth saving was found.
    monster: <A monster> drifts by on a roof
    miss: It rains inside you for a very long time.
    clue: A small cupboard, groaning
    rumour: The flood that ended the last world is in the vestry cupboard.
    lie: There's nothing in the vestry cupboard but mops.
  - id: sample-hell
    title: Hell, a Working Model
    hazard: drowning
    difficulty: awesome
    setting: quicksand
    text: Built to instruct the infants' class, this lake of hot, thick, heaving pitch is one-tenth actual size. It is four miles across. Swim. The children have made the little signs.
    short: Swim four miles of hot pitch, built to instruct infants.
    damage:
      - Clockwork pitchforks rise and fall throughout.
      - The infants are allowed to work the pitchforks, and have been given sugar.
    trait:
      - A teacher points you out with a stick.
      - You sink in the part reserved for <small-sin>. Children will chant it after you.
    monster: <A monster> bobs among the exhibits
    miss: You go under beside a crayoned sign reading SERVES YOU RIHGT.
    clue: Tar, sulphur and poster paint
    rumour: The infants' model of Hell has real pitch, and miles of it.
    lie: The model of Hell is just black cloth with children shaking it.
  - id: cup-runneth
    title: The Unfailing Cup
    hazard: drowning
    difficulty: awesome
    setting: fountain
    text: A starving saint prayed that her bowl of hot porridge might never empty, and was heard by an enthusiast. Swim up the erupting column, six storeys, to the door.
    short: Swim up six storeys of hot, miraculous, erupting porridge.
    damage:
      - The crust comes up in slabs, like roof slates.
      - The spoon was included in the miracle, and thousands come up every second.
    trait:
      - A heavenly voice calls you a picky eater.
      - You set with your mouth open, and spend a day exhibited as Gluttony.
    monster: <A monster> tumbles in the plume
    miss: You are provided for, abundantly, through both nostrils.
    clue: Warm oats oozing between the stones
    rumour: The saint's porridge bowl is still going, six storeys high.
    lie: The miraculous porridge stops if you say grace.
  - id: doom-clock
    title: The Clock of Last Things
    hazard: falling
    difficulty: awesome
    setting: gears
    text: This clock counts down to the end of the world. Descend through two hundred feet of its whirling wheels, from tooth to tooth. It has lately begun to hurry.
    short: Climb down through the whirling clock that counts to doomsday.
    damage:
      - A little tin Death comes round, really scything.
      - On the quarter, twelve iron gods come out with hammers, and you are the bell.
    trait:
      - A small dial shows your importance. It's unlit.
      - Your sleeve moves doomsday forward to a Thursday. Everyone living will know whom to thank.
    monster: <A monster> rides the pendulum
    miss: You are passed from wheel to wheel and come out as four minutes.
    clue: Ticking, getting faster
    rumour: The doomsday clock is speeding up, and the way lies through its works.
    lie: The doomsday clock stopped years ago. Its wheels make easy steps.
  - id: inverted-spire
    tags: [confinement]
    title: The Other Spire
    hazard: falling
    difficulty: awesome
    setting: chasm
    text: The builders, hedging, sank a second spire downwards. Leap its mouth. Those who miss fall for a mile, between narrowing walls, through darkness, through bells, until they fit.
    short: Leap the mouth of a mile-deep spire that points down.
    damage:
      - The weathercock is on the inside, and sharp.
      - The bells below swing up to meet you, and clip even those who get across.
    trait:
      - Something at the bottom says, "Not that one."
      - Your scream is so much admired below that damp, anonymous fan letters follow you forever.
    monster: <A monster> clings beneath the rim
    miss: You fall long enough to hear both matins and evensong.
    clue: Bells ringing a long way down
    rumour: There's a second spire that points down, and it's a mile deep.
    lie: The downward spire was never dug. It's only painted on the floor.
  - id: angels-stair
    title: Staff Only
    hazard: falling
    difficulty: awesome
    setting: stairs
    text: This stair was built for angels, who only needed the general idea. The steps are glass, twelve feet apart, and rise until there is weather. Climb. One is a sunbeam.
    short: Climb a sky-high glass stair built for people with wings.
    damage:
      - Dropped swords stand upright far below.
      - Each step has an edge fine enough to divide right from wrong, and fingers likewise.
    trait:
      - From below, everyone can see your darning.
      - An angel says "Have no fear", looks closer, and withdraws it. This enters scripture.
    monster: <A monster> descends in glory
    miss: That one was the sunbeam.
    clue: A cold draught and huge feathers
    rumour: The angels' stair has twelve-foot gaps, and one step isn't there.
    lie: Step off the angels' stair and they always catch you.
  - id: high-pulpit
    title: The Moral High Ground
    hazard: falling
    difficulty: awesome
    setting: ladder
    text: Each preacher has raised the pulpit to look down on the last. Descend nine hundred swaying feet of worm-eaten pegs. Last week's sermon, on <sermon-subject>, is still falling.
    short: Climb down a swaying pulpit, nine hundred feet high.
    damage:
      - Below stand the railings, tipped with real venom.
      - Carved fingers wag from every level, in solid oak, and each finds an eye.
    trait:
      - The pulpit carries your snivelling to every pew.
      - What you say on slipping is taken as the sermon. A very small sect forms.
    monster: <A monster> looks down on you
    miss: You come down to the level of ordinary people, all at once.
    clue: A tiny voice, far up, condemning
    rumour: The pulpit is nine hundred feet high and the pegs have dry rot.
    lie: The pulpit is six steps high, with a carpet.
