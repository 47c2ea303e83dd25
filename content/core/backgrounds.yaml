backgrounds:
  - id: clown
    d66: 11
    name: Clown
    summary: Takes a tumble; huge shoes, custard pie
    knacks: [dodge, charm]
    variants:
      - blurb: Fourteen of you went into the little cart and thirteen came out. You have been down every hole in the county since, honking, and listening for a honk back.
        gear:
          - {text: Loaded juggling club, knack: dodge}
          - {text: Shoes a yard long, knack: float}
          - {text: Brass horn with rubber bulb, knack: charm}
          - {text: "Custard pie, going green", knack: nerve}
        armour: 0
        contact: <npc> bought the little cart, and complains of a knocking inside.
        edges:
          background: You have fallen over twice nightly since you were four.
          gear: Your shoes work as flippers, skis or a short bridge.
          plan: You fail on purpose, so badly that you end up across.
      - blurb: Your act was being hit with a plank. Last spring the circus worked out which of you the crowd came to see, and the plank is now touring abroad.
        gear:
          - {text: The plank's understudy, knack: heave}
          - {text: Padded trousers (armour), knack: float}
          - {text: Elastic braces, knack: dodge}
          - {text: Custard pie in a holster, knack: charm}
        armour: 1
        contact: <npc> used to swing the plank, and never writes.
        edges:
          background: You go limp a moment before anything hits you.
          gear: You hook your braces over something and trust the twang.
          plan: You let a friend go first and learn from the noise.
      - blurb: You buried your father in full make-up, as he wished, and got the biggest laugh of your career. You have been trying to work out what you did ever since.
        gear:
          - {text: Father's mallet, knack: heave}
          - {text: Father's enormous shoes, knack: float}
          - {text: Forty feet of knotted handkerchiefs, knack: climb}
          - {text: Pie left over from the wake, knack: nerve}
        armour: 0
        contact: <npc> laughed at the funeral and had to be carried out.
        edges:
          background: Buckets of water in the face hold no surprises for you.
          gear: You keep pulling handkerchiefs until there is enough to climb.
          plan: You do exactly what Father did, omitting the last part.

  - id: mime
    d66: 12
    name: Mime
    summary: Climbs absent ladders; pack and supplies invisible
    knacks: [climb, charm]
    variants:
      - blurb: Everything you own is invisible. You put your pack down in a busy market two years ago and are fairly sure that the one you picked up is a plumber's.
        gear:
          - {text: Invisible pipe wrench, knack: tinker}
          - {text: Invisible length of hose, knack: float}
          - {text: Invisible plunger, knack: climb}
          - {text: "Invisible sandwiches, not your kind", knack: dig-in}
        armour: 0
        contact: <npc> once tripped over your luggage and has never been believed.
        edges:
          background: You lean on a wall that ought to be there.
          gear: You breathe through the invisible hose, once you find the end.
          plan: You explain a brilliant scheme in gestures. Any guess will do.
      - blurb: You served six years in an invisible box before thinking to feel for a lid. You left with an invisible pack, a pale complexion and a horror of corners.
        gear:
          - {text: Invisible crowbar, knack: heave}
          - {text: Invisible rope, knack: climb}
          - {text: Invisible prison loaf, knack: nerve}
          - {text: "Invisible lid, carried as a shield", knack: dig-in}
        armour: 1
        contact: <npc> visited on Sundays and pressed a palm to the air.
        edges:
          background: You have walked against stronger winds than this, indoors.
          gear: You haul yourself along your rope, wherever it is tied.
          plan: You pat every inch of the place, feeling for a lid.
        tags: [confinement]
      - blurb: You saw who murdered the duke and told the court everything. The jury got as far as "two words, sounds like goose". You fled that night with your invisible belongings.
        gear:
          - {text: Invisible sword-stick, knack: dodge}
          - {text: Invisible stepladder, knack: climb}
          - {text: Large invisible balloon, knack: float}
          - {text: Invisible picnic for one, knack: charm}
        armour: 0
        contact: <npc> was on the jury and still shouts guesses at you.
        edges:
          background: You never waste good air on screaming.
          gear: Your balloon tugs you upwards, to your evident surprise.
          plan: You descend a small imaginary staircase and reappear further on.

  - id: acrobat
    d66: 13
    name: Acrobat
    summary: Leaps and balances; tights, chalk, trapeze
    quirk: <head-for-heights>
    knacks: [climb, dodge]
    variants:
      - blurb: You were the top of a human pyramid. The others left one by one for better jobs, so gently that you stayed up there until the Thursday.
        gear:
          - {text: Ash balancing pole, knack: dodge}
          - {text: Spangled tights, knack: charm}
          - {text: Bag of hand chalk, knack: dig-in}
          - {text: Coil of slack rope, knack: climb}
        armour: 0
        contact: <npc> was bottom left in the pyramid, and the first to go.
        edges:
          background: You can stand on anything that has shoulders.
          gear: Your pole reaches the bottom, or the sides, or a friend.
          plan: You stack the party in order of width and climb it.
      - blurb: You were the catcher in a family of nine trapeze artists. You are now an only child, and take something for the hay fever.
        gear:
          - {text: "Trapeze bar, good for clouting", knack: dodge}
          - {text: Eight spare pairs of tights, knack: climb}
          - {text: Bag of hand chalk, knack: dig-in}
          - {text: Large handkerchief, knack: charm}
        armour: 0
        contact: <npc> had a front-row seat, and briefly your brother.
        edges:
          background: Your grip is unbreakable between October and March.
          gear: You hook your trapeze over whatever sticks out.
          plan: You count everyone in and go on "hup".
      - blurb: As a contortionist you saved on coach fares by travelling as a parcel. You were meant for the royal gala, but the label came off.
        gear:
          - {text: Steel-tipped parasol, knack: float}
          - {text: Jar of goose grease, knack: dodge}
          - {text: Tights with a postmark, knack: charm}
          - {text: Brown paper and strong string, knack: tinker}
        armour: 0
        contact: <npc> took you in for a neighbour and kept you a month.
        edges:
          background: You can put your head somewhere safe while the rest follows.
          gear: Thoroughly greased, you shoot out of most predicaments.
          plan: You fold up small and have yourself thrown.

  - id: stage-magician
    d66: 14
    name: Stage Magician
    summary: No real spells; saw, hat, false bottoms
    knacks: [tinker, float]
    variants:
      - blurb: You know no real magic, so you cannot explain where the mayor went. You still open the cabinet every night and leave a sandwich.
        gear:
          - {text: Saw with a rubber twin, knack: tinker}
          - {text: Collapsible vanishing cabinet, knack: float}
          - {text: Top hat, knack: charm}
          - {text: Spool of black wire, knack: climb}
        armour: 0
        contact: <npc> has been acting mayor ever since, and sends you hams.
        edges:
          background: You can spot a trapdoor by the sound of the boards.
          gear: You levitate, on a wire everyone can see.
          plan: You point at something else and are across when they look.
      - blurb: A real wizard sat through your act and asked, trembling, how you did the coin. You have no spells at all, yet three colleges of sorcery want you dead.
        gear:
          - {text: Lead-cored wand, knack: dodge}
          - {text: Coin that lives behind ears, knack: charm}
          - {text: Cape with nineteen pockets, knack: dodge}
          - {text: Dove of long service, knack: beasts}
        armour: 0
        contact: <npc> picked a card in your youth and is still holding it.
        edges:
          background: Your fingers find a hold where they appear to be empty.
          gear: Your cape traps air, and the dove does what it can.
          plan: You ask for a volunteer from the audience.
      - blurb: There is no magic in your underwater escape, only a key hidden in a bun. On opening night your assistant had missed lunch.
        gear:
          - {text: Heavy chain and padlock, knack: dig-in}
          - {text: Trick sword, knack: dodge}
          - {text: Breathing straw disguised as a wand, knack: float}
          - {text: "Replacement bun, closely guarded", knack: nerve}
        armour: 0
        contact: <npc> was your assistant, and still clinks on stairs.
        edges:
          background: You have spent nine minutes underwater, searching a paper bag.
          gear: You padlock yourself to something that is staying put.
          plan: You hang up a curtain and struggle behind it in private.

  - id: fire-eater
    d66: 15
    name: Fire Eater
    summary: Mighty lungs, not fireproof; torches, lamp oil
    knacks: [nerve, float]
    variants:
      - blurb: You are no more fireproof than anyone else, and assumed that the other fire eaters were also in agony. You have come underground because you heard it was damp.
        gear:
          - {text: Two iron torches, knack: nerve}
          - {text: Flask of lamp oil, knack: tinker}
          - {text: Wet blanket, knack: nerve}
          - {text: "Painted-on eyebrows, with spares", knack: charm}
        armour: 0
        contact: <npc> stood by with the bucket, and often waited for the applause.
        edges:
          background: Your life has always depended on not breathing in.
          gear: You spread the wet blanket and glide, after a fashion.
          plan: You get it over quickly and scream afterwards.
      - blurb: Fire hurts you, so you have been working up to it for years. Audiences have so far paid to see you eat mustard, a radish and some quite warm soup.
        gear:
          - {text: "Poker, never heated", knack: dig-in}
          - {text: Pot of ferocious mustard, knack: nerve}
          - {text: Large bellows, knack: float}
          - {text: Torch in its original wrapping, knack: know}
        armour: 0
        contact: <npc> booked you for a wedding and is still expecting the fire.
        edges:
          background: You can blow on anything until it is safe.
          gear: You put the bellows in your mouth and pump.
          plan: You start with a much smaller version and work up.
      - blurb: You are far from fireproof, and one night you got hiccups in a silk marquee. Everyone escaped, and agreed that the marquee was lovely going over the hills.
        gear:
          - {text: Scorched tent pole, knack: dodge}
          - {text: Scrap of marquee with guy ropes, knack: climb}
          - {text: Skin of lamp oil, knack: float}
          - {text: Singed leather apron (armour), knack: nerve}
        armour: 1
        contact: <npc> crept up to cure your hiccups and now wears a wig.
        edges:
          background: You are so full of fumes that you bob.
          gear: One hot breath under the marquee scrap and up you go.
          plan: You pause, wait for the hiccup, then run between hiccups.

  - id: snake-charmer
    d66: 16
    name: Snake Charmer
    summary: Sways beasts; pipe, basket, doubtful snake
    tags: [snakes]
    knacks: [beasts, charm]
    variants:
      - blurb: Snakes are deaf. Yours has been rising from the basket all these years out of concern, because you keep going red and swaying.
        gear:
          - {text: "Hardwood pipe, dented from use", knack: charm}
          - {text: Lidded basket, knack: beasts}
          - {text: "Long, worried python", knack: beasts}
          - {text: Tourniquet, knack: nerve}
        armour: 0
        contact: <npc> lodged next door and has offered good money for the pipe.
        edges:
          background: You can breathe in and out at the same time.
          gear: Your python holds on to something and sighs.
          plan: You sway until you are in time with the danger.
      - blurb: You always meant to tame lions, but could only afford the tail end of the trade. Your adder wears a little woollen mane and is doing its best.
        gear:
          - {text: Whip, knack: dodge}
          - {text: Kitchen chair, knack: beasts}
          - {text: Adder in a knitted mane, knack: nerve}
          - {text: Small hoop, knack: tinker}
        armour: 0
        contact: <npc> sold you the adder as a lion cub that would fill out.
        edges:
          background: You keep perfectly calm with your head inside things.
          gear: You stand on the chair, gaining a vital eighteen inches.
          plan: You show the room no fear and never turn your back.
      - blurb: Your cobra left you for a bassoonist. You have carried on with a length of rope, and lately, on the high notes, it has begun to lift its head.
        gear:
          - {text: "Brass pipe, heavy as a cosh", knack: charm}
          - {text: Promising length of rope, knack: climb}
          - {text: Watertight basket, knack: float}
          - {text: "Shed skin, kept under your pillow", knack: know}
        armour: 0
        contact: <npc> plays the bassoon and has something moving under one sleeve.
        edges:
          background: You wriggle along on your belly, as you were taught.
          gear: You hit the high note and climb before your breath goes.
          plan: You sit down cross-legged and wait for something to come up.

  - id: rat-catcher
    d66: 21
    name: Rat-Catcher
    summary: Knows drains; traps, small fierce dog
    tags: [rats]
    knacks: [beasts, dig-in]
    variants:
      - blurb: You have caught the same rat four hundred times, and split the fee with it. Your small, furious dog is not in on this and is close to a breakdown.
        gear:
          - {text: Knobbed stick, knack: heave}
          - {text: Small fierce dog with a twitch, knack: beasts}
          - {text: "Rat, your business partner", knack: know}
          - {text: Ball of trouser string, knack: tinker}
        armour: 0
        contact: <npc> has paid you nine times and is starting to recognise the rat.
        edges:
          background: You leave sinking things at just the right moment.
          gear: Tied at the ankles, your trousers hold a lot of air.
          plan: You send the rat ahead and follow if it comes back.
      - blurb: Your terrier is the size of a loaf and has never let go of anything. You met when it bit your coat. You still have to wear the coat.
        gear:
          - {text: Spade, knack: dig-in}
          - {text: "Small fierce terrier, attached", knack: beasts}
          - {text: "Thick, chewed coat (armour)", knack: nerve}
          - {text: Six spring traps, knack: tinker}
        armour: 1
        contact: <npc> tried to pat the terrier and travelled with you for a week.
        edges:
          background: You have been up every drain in town, against the flow.
          gear: You point the terrier at something solid and say "rats".
          plan: You stop up every hole but one, then bolt down it.
      - blurb: You tried piping the rats out of town and got the aunts instead. They followed you for sixty miles. Your savage little dog keeps the last few at a distance.
        gear:
          - {text: Iron-shod rat pole, knack: dodge}
          - {text: "Tiny, savage dog", knack: beasts}
          - {text: Pipe you dare not play, knack: charm}
          - {text: Wheel of bait cheese, knack: nerve}
        armour: 0
        contact: <npc> lost an aunt to your piping, and asks if you do uncles.
        edges:
          background: You have waded many rivers to throw off the scent.
          gear: You cling to the cheese. It floats, and it rolls.
          plan: You look for paw marks. Rats always know the dry way.

  - id: cat-burglar
    d66: 22
    name: Cat Burglar
    summary: Climbs silently; grapnel, jemmy, possibly whiskers
    knacks: [climb, dodge]
    variants:
      - blurb: Your grandmother was a tabby. You can get into any house in the kingdom, whereupon you want to be let out again.
        gear:
          - {text: Set of steel claws, knack: dig-in}
          - {text: "Silk rope, much played with", knack: climb}
          - {text: Soft black slippers, knack: dodge}
          - {text: Collar with the bell stuffed, knack: beasts}
        armour: 0
        contact: <npc> puts out a saucer for you and thinks you have no other home.
        edges:
          background: You land on your feet, then have a wash.
          gear: You go up the wall on your claws, ruining it.
          plan: You stare at the gap, waggle your hindquarters and spring.
      - blurb: You broke into a manor so quietly that you stayed three years. You were found out when you appeared in the family portrait.
        gear:
          - {text: Jemmy, knack: tinker}
          - {text: Padded grapnel and line, knack: climb}
          - {text: Felt overshoes, knack: dodge}
          - {text: "Monogrammed dressing gown, wrong initials", knack: charm}
        armour: 0
        contact: <npc> took you for a cousin and still asks after your mother.
        edges:
          background: You can sleep on a picture rail.
          gear: Your grapnel catches first time, without a sound.
          plan: You stroll through as though you have always lived here.
      - blurb: After the perfect theft of the Duchess's emeralds, you spent two days on her roof, crying, until men came with a ladder. You have only ever studied going up.
        gear:
          - {text: Sock full of paste jewels, knack: charm}
          - {text: Two suction cups, knack: climb}
          - {text: Large sack marked LAUNDRY, knack: float}
          - {text: "Stick-on whiskers, for confidence", knack: beasts}
        armour: 0
        contact: <npc> coaxed you off the roof with a sardine.
        edges:
          background: You can climb anything, provided it is upwards.
          gear: You lick your suction cups and slap them on something.
          plan: You ignore the obvious way and look for a skylight.

  - id: protagonist
    d66: 23
    name: Protagonist
    summary: Brawls for hire; knuckledusters, ready insults
    knacks: [dodge, heave]
    variants:
      - blurb: For a small fee you will start a fight with anyone a client names. Last month a client gave your own name, and you are too professional to leave it.
        gear:
          - {text: Knuckledusters, knack: heave}
          - {text: "Raw steak, for the eye", knack: beasts}
          - {text: Studded jerkin (armour), knack: dig-in}
          - {text: "List of insults, by height", knack: know}
        armour: 1
        contact: <npc> paid you to fight yourself and wants to see some progress.
        edges:
          background: You always get up on the count of nine.
          gear: You punch a handhold into whatever is nearest.
          plan: You ask the room what it thinks it's looking at.
      - blurb: You lose fights for money, so that timid gentlemen can impress their friends. You have been thrown through every window in town and have a favourite.
        gear:
          - {text: "Chair leg, sawn half through", knack: tinker}
          - {text: "Real cudgel, for late payers", knack: nerve}
          - {text: Cushion worn down the trousers, knack: float}
          - {text: Mouthful of spare teeth, knack: charm}
        armour: 0
        contact: <npc> knocked you out with one finger and now believes it.
        edges:
          background: You can fall down any staircase and miss every step.
          gear: You arrange to arrive cushion first.
          plan: You pretend to be beaten until the danger loses interest.
      - blurb: You hit people for a living. On hearing your job title you concluded that the story is about you, and you have been very kind to the minor characters.
        gear:
          - {text: Notched shillelagh, knack: heave}
          - {text: Cloak that billows indoors, knack: dodge}
          - {text: "Birthmark, touched up daily", knack: charm}
          - {text: Locket awaiting a tragic portrait, knack: know}
        armour: 0
        contact: <npc> hired you to thump a grocer, and is clearly your mentor.
        edges:
          background: You hang by one hand, where you look your best.
          gear: Your cloak snags on something at the last possible moment.
          plan: You go last, injured, when all seems lost.

  - id: chimney-sweep
    d66: 24
    name: Chimney-Sweep
    summary: Small, wriggles up anything; brushes, rods
    knacks: [climb, dig-in]
    variants:
      - blurb: You are either nine or fifty; it will take a bath to settle it. You are small enough for any flue, and regard rooms as wastefully wide.
        gear:
          - {text: Stiff brush on a stout pole, knack: climb}
          - {text: Twelve screw-together rods, knack: tinker}
          - {text: Sack of soot, knack: dodge}
          - {text: Leather knee pads, knack: dodge}
        armour: 0
        contact: <npc> once heard you cough in the wall and has not lit a fire since.
        edges:
          background: You wedge your back and knees against anything and shuffle.
          gear: You screw on rods until one touches something.
          plan: You find the narrowest, filthiest way. It is always free.
      - blurb: Being small, you got stuck in a chimney one midwinter and came down at dawn with a sack. The children's faces have haunted you ever since. So have their lists.
        gear:
          - {text: Iron flue scraper, knack: dig-in}
          - {text: "Sack, disappointingly full of soot", knack: heave}
          - {text: Weighted rope, knack: climb}
          - {text: Bundle of children's letters, knack: know}
        armour: 0
        contact: <npc> asked you for a pony and has been good ever since.
        edges:
          background: You can come down forty feet without waking anyone.
          gear: You drop your weighted rope and follow it.
          plan: You wait until everything is asleep.
      - blurb: It is lucky to touch a sweep, and you are a conveniently small one. After three hundred weddings you have been rubbed clean, and there is none left for you.
        gear:
          - {text: Brush worn to a spike, knack: tinker}
          - {text: Crushed top hat, knack: charm}
          - {text: "Climbing harness, child's size", knack: climb}
          - {text: Pocketful of wedding cake, knack: beasts}
        armour: 0
        contact: <npc> shook your hand, came into money, and wants another go.
        edges:
          background: You can go ten minutes on one sooty breath.
          gear: Your harness has a handle, so anyone can lift you.
          plan: You shake your own hand and hope there's some left.

  - id: bone-picker
    d66: 25
    name: Bone-Picker
    summary: Sifts rubbish; hook, sack, useful scraps
    knacks: [float, dig-in]
    variants:
      - blurb: Thirty years of sifting the town's rubbish have brought you all but one piece of a horse. You will know the last bone when you see it. Then they'll be sorry.
        gear:
          - {text: Horse's thighbone, knack: heave}
          - {text: Long picking hook, knack: climb}
          - {text: Wide sieve, knack: know}
          - {text: Sack of numbered horse, knack: beasts}
        armour: 0
        contact: <npc> has the last bone, and uses it as a doorstop.
        edges:
          background: You know which parts of a heap will take your weight.
          gear: You assemble enough horse to stand on.
          plan: You go through what the last party left behind.
        tags: [corpses]
      - blurb: You were thrown out with the bathwater and raised on the tip. Everything you have ever loved arrived on a Tuesday, off the back of a cart.
        gear:
          - {text: Bed leg with a nail in, knack: nerve}
          - {text: The original tin bath, knack: float}
          - {text: Dustbin-lid shield, knack: dodge}
          - {text: String of corks, knack: float}
        armour: 1
        contact: <npc> throws away such lovely things that you feel like family.
        edges:
          background: You have been dug out of eight landslides, refreshed.
          gear: You get into the bath that you arrived in.
          plan: You lie still among the debris and get carried along.
      - blurb: 'You know everyone in town from their bins: who can''t cook, who can''t sleep, who tears up poems. It makes you so tender towards strangers that they call the watch.'
        gear:
          - {text: Rubbish rake, knack: dig-in}
          - {text: Clothes peg for the nose, knack: nerve}
          - {text: Bag of greasy rags, knack: tinker}
          - {text: "Other people's poems, glued together", knack: know}
        armour: 0
        contact: <npc> threw out a letter unsent. You delivered it.
        edges:
          background: You can breathe things that barely count as air.
          gear: You rake in something solid and hang on.
          plan: You build what you need out of three broken things.

  - id: rare-pet-kidnapper
    d66: 26
    name: Rare Pet Kidnapper
    summary: Returns pets for rewards; net, treats
    knacks: [beasts, dodge]
    variants:
      - blurb: You steal rare pets and return them for the reward. The Countess has now put up posters offering double if you keep the parrot.
        gear:
          - {text: "Long-handled net, iron-rimmed", knack: beasts}
          - {text: Parrot that knows too much, knack: know}
          - {text: Bag of treats, knack: beasts}
          - {text: Falconer's gauntlet, knack: nerve}
        armour: 0
        contact: <npc> is the subject of the parrot's longest story.
        edges:
          background: You have left many gardens by the ornamental lake.
          gear: You hold the parrot's legs and mention the oven.
          plan: You put up a poster offering a reward for your rescue.
      - blurb: The plan was to lift the bishop's giant tortoise and be back for the reward by teatime. It insists on walking. You are two years into the getaway.
        gear:
          - {text: Weighted dog lead, knack: climb}
          - {text: "Giant tortoise, used as a shield", knack: float}
          - {text: Lettuce on a stick, knack: beasts}
          - {text: Yellowing reward poster, knack: know}
        armour: 1
        contact: <npc> is in pursuit, and kindly stops whenever you do.
        edges:
          background: You can move so slowly that nothing gives way.
          gear: You board the tortoise and dangle the lettuce.
          plan: You go round the long way, however long that is.
        tags: [religion]
      - blurb: You took a duke's prize axolotl, meaning to find it for the reward, but first they posted its daily menu. You tried to hand yourself in as the axolotl.
        gear:
          - {text: Catching pole with a noose, knack: beasts}
          - {text: Axolotl in a large jar, knack: beasts}
          - {text: Frilly pink bathing cap, knack: charm}
          - {text: Chloroformed sausage, knack: nerve}
        armour: 0
        contact: <npc> fed you shrimps for two days before noticing.
        edges:
          background: You lay in an ornamental tank all weekend, smiling.
          gear: You wear the jar and lend the axolotl your pocket.
          plan: You look lost and expensive until you are picked up.
        tags: [animal-harm]

  - id: lumberjack
    d66: 31
    name: Lumberjack
    summary: Fells things, rolls logs; axe, spikes
    knacks: [heave, float]
    variants:
      - blurb: You felled the oldest oak in the kingdom and counted the rings. Near the middle, in small neat letters, was your name and the words "we know".
        gear:
          - {text: Felling axe, knack: heave}
          - {text: Climbing spikes, knack: climb}
          - {text: Flask of stewed tea, knack: dig-in}
          - {text: Slice of oak you keep rereading, knack: know}
        armour: 0
        contact: <npc> bought a wardrobe from you. It is edging towards your house.
        edges:
          background: You can tell which way anything is going to fall.
          gear: You bury your axe in something and hang off the handle.
          plan: You knock down something tall and walk along it.
      - blurb: You are half of a champion two-handed saw team. The other half left in the spring, and you still pause after everything you do, waiting for the pull.
        gear:
          - {text: Two-handed saw, knack: tinker}
          - {text: Broad leather climbing belt, knack: climb}
          - {text: Two mugs, knack: charm}
          - {text: Bag of wedges, knack: dig-in}
        armour: 0
        contact: <npc> had the other end for twelve years, and simply let go.
        edges:
          background: You can run on a floating log all day.
          gear: You loop your belt round something and lean back.
          plan: You do exactly half and look expectantly at a friend.
      - blurb: You are too shy to shout. For years you murmured "timber" if there was a gap in the conversation, and now you have the whole forest to yourself.
        gear:
          - {text: Hatchet with a knitted cover, knack: tinker}
          - {text: Log hook, knack: climb}
          - {text: Thick quilted shirt (armour), knack: float}
          - {text: Several sizes of flat hat, knack: dodge}
        armour: 1
        contact: <npc> used to be a good deal taller, and blames you.
        edges:
          background: You step aside a moment before things land.
          gear: Your log hook bites into anything going past.
          plan: You quietly set off while the others are still arguing.

  - id: beekeeper
    d66: 32
    name: Beekeeper
    summary: Keeps very calm; veil, smoker, bees
    tags: [insects]
    knacks: [beasts, nerve]
    variants:
      - blurb: The old queen died while you had your head in the hive, and there was a misunderstanding. Forty thousand bees now expect great things of you, chiefly eggs.
        gear:
          - {text: Iron hive knife, knack: tinker}
          - {text: Hive of loyal subjects, knack: beasts}
          - {text: Veil, knack: nerve}
          - {text: "Jar of royal jelly, compulsory", knack: charm}
        armour: 0
        contact: <npc> swatted one of your subjects, and is therefore at war.
        edges:
          background: You make no sudden movements, whatever is up your sleeve.
          gear: Your bees each take hold of a thread and lift.
          plan: You explain the route through a short, waggling dance.
      - blurb: Custom says the bees must be told of every death. Since you took up adventuring they have asked you to save it for the end of the week.
        gear:
          - {text: Smoker on a heavy chain, knack: nerve}
          - {text: Straw hive in a black ribbon, knack: beasts}
          - {text: Lump of beeswax, knack: tinker}
          - {text: Padded bee suit (armour), knack: dig-in}
        armour: 1
        contact: <npc> confided in you. You told the bees, and the bees told everyone.
        edges:
          background: You have been stung so often that you are buoyant.
          gear: You stop your nose, ears and seams with wax.
          plan: You send scouts and go where most come back from.
      - blurb: You wore a beard of bees to win a prize at the fair. They have settled in, and you find that people take you more seriously.
        gear:
          - {text: Honey dipper like a mace, knack: heave}
          - {text: Beard (bees), knack: beasts}
          - {text: Pot of very sticky honey, knack: dig-in}
          - {text: Third-place rosette, knack: charm}
        armour: 0
        contact: <npc> judged the contest, and gave your beard a tug.
        edges:
          background: You keep your chin above anything. You have to.
          gear: You honey your palms and stick where you land.
          plan: You gather everyone into a clump and move as one.

  - id: highwayman
    d66: 33
    name: Highwayman
    summary: Stops coaches, leaps off things; pistol, mask
    knacks: [charm, beasts]
    variants:
      - blurb: You asked an old man for his money or his life, and he chose to give you the life. You now have a bad hip, a smallholding and six grandchildren.
        gear:
          - {text: Horse pistol, knack: nerve}
          - {text: Black mask, knack: charm}
          - {text: The old man's walking stick, knack: dodge}
          - {text: "Picture of you, by a grandchild", knack: know}
        armour: 0
        contact: <npc> was robbed by you and now comes to Sunday lunch.
        edges:
          background: You drop from branches on to things that have moved.
          gear: You hook the walking stick round something, grumbling.
          plan: You lie in wait until something goes your way.
      - blurb: They built a bypass. You stood in the old road for two more years, magnificently dressed, and took eightpence and a hedgehog.
        gear:
          - {text: Rapier, knack: dodge}
          - {text: "Vast, caped riding coat", knack: float}
          - {text: "Tricorn hat, watertight", knack: float}
          - {text: Hedgehog, knack: beasts}
        armour: 0
        contact: <npc> was your last customer, and only wanted directions.
        edges:
          background: You can crouch in a flooded ditch all night.
          gear: Your coat opens out like a great, shabby bat.
          plan: You order the danger to stand, in a ringing voice.
      - blurb: You have been hanged three times and are now six foot nine. The ballad about your coach robberies has stopped rhyming and is just measurements.
        gear:
          - {text: Blunderbuss, knack: heave}
          - {text: Three lengths of good rope, knack: climb}
          - {text: Very tall lace cravat, knack: charm}
          - {text: "Spurs, no horse", knack: beasts}
        armour: 0
        contact: <npc> has hanged you twice and takes it personally.
        edges:
          background: A short drop only clears your head.
          gear: You tie a knot that you have studied very closely.
          plan: You make a long farewell speech and watch for an opening.

  - id: poacher
    tags: [animal-harm]
    d66: 34
    name: Poacher
    summary: Creeps and wades; snares, bottomless coat
    knacks: [float, beasts]
    variants:
      - blurb: You have walked past the same gamekeeper every night for years with a live salmon down each trouser leg. He thinks it's a condition, and has been so nice about it.
        gear:
          - {text: "Short, heavy fish club", knack: heave}
          - {text: Waders with tenants, knack: float}
          - {text: Snare wire, knack: tinker}
          - {text: Hollow reed, knack: float}
        armour: 0
        contact: <npc> took up a collection for your legs.
        edges:
          background: You can lie under a riverbank until the voices stop.
          gear: You breathe through your reed and think like a weed.
          plan: You go along the edge, downwind, looking innocent.
        tags: [animal-harm]
      - blurb: Your pheasant call is perfect. You have been shot by four earls, retrieved by a spaniel, and once spent a weekend hanging in a larder.
        gear:
          - {text: Crossbow that comes apart, knack: tinker}
          - {text: Coat lined with lead shot (armour), knack: dig-in}
          - {text: Long net, knack: climb}
          - {text: Pocketful of raisins, knack: beasts}
        armour: 1
        contact: <npc> winged you, and has had your hat stuffed and mounted.
        edges:
          background: When startled, you go straight up with a clatter.
          gear: You fling your net over something and climb the mesh.
          plan: You send the others through first, making a noise.
      - blurb: You can tickle a trout until it lies helpless in your hands. Success went to your head, and you are now wanted for what happened to the king's bear.
        gear:
          - {text: Gaff, knack: climb}
          - {text: Dark lantern, knack: know}
          - {text: Long goose feather, knack: nerve}
          - {text: Coat that is all pockets, knack: dodge}
        armour: 0
        contact: <npc> buys whatever you bring, but wants you to come back for the bear.
        edges:
          background: You feel every current through your fingertips.
          gear: You turn out all your pockets and they fill with air.
          plan: You approach from behind, very slowly, making soothing noises.

  - id: tomb-robber
    d66: 35
    name: Tomb Robber
    summary: Smells traps; crowbar, pole, assorted curses
    knacks: [dig-in, tinker]
    variants:
      - blurb: You carry nineteen ancient curses, each promising a different horrible death. They are jammed in the doorway, so to speak, and you have never felt better.
        gear:
          - {text: Crowbar, knack: heave}
          - {text: Yards of used bandage, knack: climb}
          - {text: "Ten-foot pole, now seven", knack: dodge}
          - {text: Scarab that whispers your name, knack: know}
        armour: 0
        contact: <npc> bought a vase from you and has been followed by sand ever since.
        edges:
          background: You know a false floor by its innocent look.
          gear: You lower yourself on bandages that have lasted millennia.
          plan: You let the curses argue over who gets you.
        tags: [corpses, insects]
      - blurb: Your family has robbed the same tomb for six generations, taking only what it needs. The occupant marks your height on the wall.
        gear:
          - {text: Heirloom pickaxe, knack: heave}
          - {text: Knotted rope, knack: climb}
          - {text: Stub of candle, knack: know}
          - {text: Birthday card in hieroglyphs, knack: charm}
        armour: 0
        contact: <npc> wants to put the occupant in a museum, and has asked you the way.
        edges:
          background: You learned to walk between pressure plates.
          gear: You swing the pickaxe and dangle, as your mother did.
          plan: You leave a small present and wipe your feet.
        tags: [undead]
      - blurb: You tunnelled for three years towards a king's burial chamber and arrived before he did. He was being shown round. He asked if you had come far.
        gear:
          - {text: Sharpened spade, knack: dig-in}
          - {text: "Tomb door, carried as a shield", knack: float}
          - {text: "Bag of sand, idol weight", knack: dodge}
          - {text: Map with an optimistic date, knack: know}
        armour: 1
        contact: <npc> is watching the king's health for you, for a tenth share.
        edges:
          background: You can make one cupful of air last till morning.
          gear: You ride the tomb door, lying down, arms crossed.
          plan: You swap yourself for something of about the same weight.

  - id: witch-in-training
    d66: 36
    name: Witch-in-Training
    summary: Minor spells; broom, haughty familiar
    knacks: [float, beasts]
    variants:
      - blurb: You can curdle milk, raise a wart and hover for as long as a sneeze. Your cat, who served the great Black Agnes, introduces you as the driver.
        gear:
          - {text: Broom with a stabiliser, knack: dodge}
          - {text: "Cat, formerly with better people", knack: beasts}
          - {text: Small cauldron, knack: float}
          - {text: Packet of starter warts, knack: nerve}
        armour: 0
        contact: <npc> ordered a curse from you and got a slight itch.
        edges:
          background: You float. It has been tested, in front of the village.
          gear: Your broom manages four feet, with a run-up.
          plan: You ask the cat, and endure the sigh.
      - blurb: You have reached the lesson where you turn people into frogs, but only do the legs. You also know a charm for damp. Your raven corrects your cackle in public.
        gear:
          - {text: Iron ladle, knack: tinker}
          - {text: Raven with perfect diction, knack: know}
          - {text: "Pointed hat, to grow into", knack: nerve}
          - {text: First half of a spellbook, knack: know}
        armour: 0
        contact: <npc> has jumped beautifully since meeting you, and wants it reversed.
        edges:
          background: You give yourself frog's legs, for about a minute.
          gear: Your hat holds three breaths, right up in the point.
          plan: You go round it three times, anticlockwise, muttering.
      - blurb: Your gingerbread cottage failed its first shower of rain. You can light a candle, stop a clock and thicken any liquid. Your toad has asked to be seen with you less.
        gear:
          - {text: Rolling pin, knack: heave}
          - {text: Toad of very old family, knack: beasts}
          - {text: "Gingerbread door, as a shield", knack: float}
          - {text: Bag of mortar-grade icing, knack: tinker}
        armour: 1
        contact: <npc> ate your porch and complained that it was dry.
        edges:
          background: You thicken whatever you are in, even air, slightly.
          gear: You pipe yourself a handhold and wait for it to set.
          plan: You persuade another person to lean in and have a look.

  - id: physicians-apprentice
    d66: 41
    name: Physician's Apprentice
    summary: Knows where things go; bonesaw, leeches
    knacks: [know, nerve]
    variants:
      - blurb: For seven years you held patients down while the doctor worked. You know no medicine whatever, but you can pin a blacksmith and say "nearly done" in five languages.
        gear:
          - {text: Bonesaw, knack: nerve}
          - {text: Four leather straps, knack: dig-in}
          - {text: "Jar of leeches, all named", knack: beasts}
          - {text: Well-bitten stick, knack: dig-in}
        armour: 0
        contact: <npc> was told "nearly done" by you, for three hours.
        edges:
          background: Once you have hold of something, it stays held.
          gear: You strap yourself to something and bite the stick.
          plan: You say it won't hurt and go on "two".
      - blurb: You have had every disease in your master's book, in alphabetical order, shortly after reading about it. You are up to R and dreading rabies.
        gear:
          - {text: Lancet, knack: tinker}
          - {text: Beaked mask stuffed with lavender, knack: nerve}
          - {text: Roll of bandages, knack: climb}
          - {text: Enormous medical dictionary, knack: know}
        armour: 0
        contact: <npc> came in with gout and ended up nursing you.
        edges:
          background: You know precisely which bones you can spare.
          gear: The beak of your mask stays above the surface.
          plan: You assume the worst and put the splints on first.
      - blurb: You pronounced your first patient dead and have been too embarrassed to back down. He is very good about it, and waves when you pass the graveyard, where he now lives.
        gear:
          - {text: "Reflex hammer, blacksmith's size", knack: heave}
          - {text: Ear trumpet, knack: know}
          - {text: Pair of crutches, knack: dodge}
          - {text: "Small mirror, for second opinions", knack: know}
        armour: 0
        contact: <npc> inherited from your patient and needs you to stand firm.
        edges:
          background: You know how to pump a chest, even your own.
          gear: You vault along on the crutches at alarming speed.
          plan: You tap everything and ask it to cough.

  - id: unlicensed-alchemist
    d66: 42
    name: Unlicensed Alchemist
    summary: Mixes and ducks; flasks, fizzing powders
    knacks: [tinker, know]
    variants:
      - blurb: You have discovered how to turn gold into lead. It works every time. Your backers were shown the process running backwards, and would like a word.
        gear:
          - {text: "Lead bar, formerly a fortune", knack: heave}
          - {text: Flask of instant foam, knack: float}
          - {text: Smoked goggles, knack: know}
          - {text: Tongs, knack: nerve}
        armour: 0
        contact: <npc> lent you the family gold and has been given a length of pipe.
        edges:
          background: You have been blown off better ledges than this.
          gear: You uncork the foam and stand on what happens.
          plan: You try the opposite of what ought to work.
      - blurb: Working in a shed, without permission, you made a liquid that dissolves anything. Then you put it down. You go into dungeons in the hope of catching up with it.
        gear:
          - {text: Stone pestle, knack: heave}
          - {text: Bottle with no bottom, knack: tinker}
          - {text: Pot of universal glue, knack: dig-in}
          - {text: Acid-stiffened apron (armour), knack: nerve}
        armour: 1
        contact: <npc> lived downstairs from you, and now has a well.
        edges:
          background: You are used to floors being suddenly absent.
          gear: You glue yourself to something and worry about that later.
          plan: You drop a little of everything in and watch.
      - blurb: The guild refused you a licence after tasting your elixir of life. It does work, but only on furniture. You left town just ahead of a wardrobe.
        gear:
          - {text: Iron stirring rod, knack: tinker}
          - {text: Last drops of elixir, knack: nerve}
          - {text: "Fizzing powders, unlabelled", knack: float}
          - {text: Footstool that follows you about, knack: beasts}
        armour: 0
        contact: <npc> took in your nest of tables, and it has hatched.
        edges:
          background: You can identify any liquid from the first lungful.
          gear: You whistle, and the footstool gets underneath you.
          plan: You swallow two powders and point yourself at the exit.

  - id: political-agitator
    d66: 43
    name: Political Agitator
    summary: Rouses crowds; pamphlets, soapbox, worthless degree
    knacks: [charm, dig-in]
    variants:
      - blurb: You hold a first in Comparative Heraldry of the Snail. When you finally got the peasants to rise up, they had a look round and sat down again.
        gear:
          - {text: Placard on a stout pole, knack: charm}
          - {text: Soapbox, knack: charm}
          - {text: "Degree, good for swatting", knack: beasts}
          - {text: Nine hundred leftover pamphlets, knack: know}
        armour: 0
        contact: <npc> was the crowd at your largest rally.
        edges:
          background: You have been thrown in every duck pond in the county.
          gear: You mount the soapbox and rise above your conditions.
          plan: You get everyone to link arms and refuse to go down.
      - blurb: Your movement has split so often that it now consists of your left side. You have an unsaleable doctorate in Theoretical Bread, and grave doubts about your right leg.
        gear:
          - {text: "Cobblestone, for debate", knack: heave}
          - {text: Banner with many crossings-out, knack: climb}
          - {text: Doctoral gown, knack: know}
          - {text: "Chain, for railings", knack: dig-in}
        armour: 0
        contact: <npc> broke with you over a comma and is worse than the king.
        edges:
          background: You can talk for six minutes without breathing in.
          gear: You chain yourself to something and will not be moved.
          plan: You denounce the obvious route and form a breakaway one.
      - blurb: You want the aristocracy swept away, and Mummy has been marvellous about it. Your degree in Leisure has never got you a job, so you feel very close to the unemployed.
        gear:
          - {text: Silver-plated pitchfork, knack: heave}
          - {text: Speaking trumpet, knack: charm}
          - {text: "Tailored rags, quilted (armour)", knack: dig-in}
          - {text: "Hamper from home, containing your degree", knack: know}
        armour: 1
        contact: <npc> used to cut up your toast, and hates being called comrade.
        edges:
          background: People like you somehow always end up on top.
          gear: You sit in the hamper until things improve.
          plan: You call for sacrifices and offer to hold the coats.

  - id: temple-acolyte
    d66: 44
    name: Temple Acolyte
    summary: Served the Twelve badly; censer, candles
    tags: [religion]
    knacks: [know, climb]
    variants:
      - blurb: You served the Twelve every day for years, and can name nine of them. The other three have noticed.
        gear:
          - {text: Censer on a long chain, knack: climb}
          - {text: Billowing cassock, knack: float}
          - {text: "Twelve candles, three unused", knack: know}
          - {text: "Crib sheet, smudged", knack: know}
        armour: 0
        contact: <npc> sat beside you at temple school and whispered wrong answers.
        edges:
          background: You can kneel on anything, however narrow, for hours.
          gear: You whirl the censer and let it wrap round something.
          plan: You pray to whom it may concern.
      - blurb: It was your job to carry the offerings in to the Twelve. It is a long corridor. The gods have grown thin and short-tempered, and you have gone up three cassocks.
        gear:
          - {text: Sacrificial carving fork, knack: heave}
          - {text: "Offering dish, broad as a shield", knack: float}
          - {text: Bell rope, knack: climb}
          - {text: Sacred napkin, knack: charm}
        armour: 1
        contact: <npc> offered up a roast goose for rain, and saw the gravy on you.
        edges:
          background: You are sustained by eight years of holy dumplings.
          gear: You sit in the offering dish and push off.
          plan: You promise the gods half of your next sandwich.
      - blurb: While dusting the Twelve you knocked off all their heads, and glued them back from memory. Since then the harvest has been stormy and the war has been very fertile.
        gear:
          - {text: Brass candlestick, knack: heave}
          - {text: Pot of temple glue, knack: dig-in}
          - {text: Long feather duster, knack: beasts}
          - {text: "A god's nose, left over", knack: nerve}
        armour: 0
        contact: <npc> prayed for a baby and received a fleet.
        edges:
          background: You have clung to the outside of many a god.
          gear: You hold up the nose and threaten to drop it.
          plan: You move quickly and arrange to be found elsewhere.

  - id: failed-librarian
    d66: 45
    name: Failed Librarian
    summary: Knows odd facts, caused a fire; stamp
    knacks: [know, climb]
    variants:
      - blurb: You saw the fire start, from your own candle, and went round telling everyone in a whisper. They all got out eventually. The books did not.
        gear:
          - {text: Iron date stamp, knack: heave}
          - {text: Ladder on little wheels, knack: climb}
          - {text: "The surviving book, on knots", knack: know}
          - {text: Singed cardigan, knack: nerve}
        armour: 0
        contact: <npc> has a book overdue, and so owns half the library.
        edges:
          background: You can reach anything from the top rung, on one toe.
          gear: You kick off on your ladder and glide along the wall.
          plan: You shush everyone and listen for the way out.
      - blurb: You shelved Dragons next to Dry Grasses, and knew as you did it that they were that kind of book. You are now the only copy of about nine thousand works.
        gear:
          - {text: Paper knife, knack: tinker}
          - {text: "Atlas cover, used as a shield", knack: float}
          - {text: Long chain from a chained book, knack: dig-in}
          - {text: "Jar of ash, in alphabetical order", knack: know}
        armour: 1
        contact: <npc> was one page from the end, and follows you about asking who did it.
        edges:
          background: You once read a book on this, up to chapter three.
          gear: You fasten your chain and become reference only.
          plan: You skip to the end and work backwards.
      - blurb: One winter you put a single dreadful novel on the library stove, and felt so much better that you kept going. The roof caught during Poetry.
        gear:
          - {text: Poker, knack: heave}
          - {text: Spectacles on a strong cord, knack: know}
          - {text: Two lead bookends, knack: dig-in}
          - {text: Unsinkably light novel, knack: float}
        armour: 0
        contact: <npc> wrote the first one you burned, and keeps asking what you thought.
        edges:
          background: You can skim anything, including water.
          gear: You clutch the light novel. It has no depth at all.
          plan: You throw out everything unnecessary, starting with other people's.

  - id: wizards-apprentice
    d66: 46
    name: Wizard's Apprentice
    summary: Half knows one spell; staff, borrowed hat
    knacks: [know, float]
    variants:
      - blurb: Your master said "hold this and don't move" and stepped into a glowing hole. That was four years ago. You have begun to move a bit, but you are still holding it.
        gear:
          - {text: Master's second-best staff, knack: heave}
          - {text: "Taut string, leading into thin air", knack: climb}
          - {text: "Star-spangled robe, too long", knack: charm}
          - {text: "Master's tea, gone cold", knack: nerve}
        armour: 0
        contact: <npc> has seen the other end of the string and won't discuss it.
        edges:
          background: You can hold on for four years.
          gear: You tug the string twice and something reels you in.
          plan: You keep absolutely still and await further instructions.
      - blurb: You enchanted a mop to do your chores, and it did them so well that it is now the apprentice. You hear it has been given its own tower.
        gear:
          - {text: "Ordinary mop, watched closely", knack: tinker}
          - {text: Two buckets, knack: float}
          - {text: Borrowed pointed hat, knack: know}
          - {text: "Scroll of levitation, first half", knack: dodge}
        armour: 0
        contact: <npc> wrote the mop a glowing reference.
        edges:
          background: You have been in a flooded tower before, bailing.
          gear: You read half the scroll and half of you rises.
          plan: You order an object to do it for you.
      - blurb: The wizard tried everything on you first. You have been a newt, a mist and a set of spoons, and were put back from a rough sketch.
        gear:
          - {text: "Wand, best used for poking", knack: tinker}
          - {text: Spellbook with your teeth marks, knack: know}
          - {text: Padded testing smock (armour), knack: dig-in}
          - {text: One spoon you feel close to, knack: beasts}
        armour: 1
        contact: <npc> stirred tea with you, and neither of you has mentioned it.
        edges:
          background: You still have the gills, under your collar.
          gear: You shout a page at random and are briefly something else.
          plan: You shut your eyes and wait for it to wear off.

  - id: reformed-torturer
    d66: 51
    name: Reformed Torturer
    summary: Knows ropes and limits; tongs, good intentions
    knacks: [tinker, nerve]
    variants:
      - blurb: You have given it all up and become a masseur. Your customers leave feeling wonderful, having told you where the money is buried.
        gear:
          - {text: "Tongs, now for salad", knack: tinker}
          - {text: Rope from the old rack, knack: climb}
          - {text: Lavender oil, knack: beasts}
          - {text: Hood with a smile sewn on, knack: charm}
        armour: 0
        contact: <npc> is four inches taller thanks to you, and gets more respect.
        edges:
          background: You know exactly how long a person can stay under.
          gear: You tie off the rack rope and lengthen slightly.
          plan: You lay out your tools and let the room think.
      - blurb: You are visiting everyone you ever worked on, to apologise. You knock at dawn, in the old boots, and cannot understand why so many have just left by the window.
        gear:
          - {text: Branding iron that says SORRY, knack: nerve}
          - {text: Manacles lined with fleece, knack: dig-in}
          - {text: Leather apron (armour), knack: dig-in}
          - {text: Bunch of daffodils, knack: charm}
        armour: 1
        contact: <npc> is next on your list and has moved house five times.
        edges:
          background: You know every restful way to hang by the wrists.
          gear: You manacle yourself to something, quite comfortably.
          plan: You try each stone in turn until one gives in.
      - blurb: A prisoner once asked how your day had been, and you broke in under a minute. You told him everything. You have not hurt a soul since, and he still writes.
        gear:
          - {text: Cold poker, knack: heave}
          - {text: "Thumbscrews, used for pressing flowers", knack: tinker}
          - {text: Ducking-stool cushion, knack: float}
          - {text: Long chain, knack: climb}
        armour: 0
        contact: <npc> confessed to you, made it all up, and is now a novelist.
        edges:
          background: You tested the ducking stool yourself every Monday.
          gear: You clamp the thumbscrews to something and stand on them.
          plan: You take it very slowly, a quarter turn at a time.

  - id: sellsword
    d66: 52
    name: Sellsword
    summary: Survives any side; sword, reversible coat
    knacks: [dodge, heave]
    variants:
      - blurb: You changed sides so often at the Battle of Mudge that you were at one point besieging yourself. Both nations have put up a statue, and both have thrown eggs at it.
        gear:
          - {text: Sword with a price tag, knack: charm}
          - {text: Reversible mail coat (armour), knack: dig-in}
          - {text: Large white flag, knack: dodge}
          - {text: Medals from both sides, knack: know}
        armour: 1
        contact: <npc> hired you for a morning and was attacked by you after lunch.
        edges:
          background: You feel the exact moment when something starts to give.
          gear: You hold the white flag by its corners and drift.
          plan: You see which way things are going and go too.
      - blurb: You misunderstood the job title and sold the sword. You have since got through three wars by resting a hand on the scabbard and looking tired.
        gear:
          - {text: Scabbard full of wet sand, knack: heave}
          - {text: Dented shield, knack: dig-in}
          - {text: Marching boots, knack: dodge}
          - {text: "Scar, applied each morning", knack: nerve}
        armour: 1
        contact: <npc> bought the sword, and could tell everyone at any time.
        edges:
          background: You have crossed many moats, in both directions, at speed.
          gear: You toboggan on your shield, away from the noise.
          plan: You volunteer to guard the rear, wherever that's safest.
      - blurb: You guarded a bridge for nine years after the war ended, and are owed overtime by a country that is now a lake.
        gear:
          - {text: Halberd, knack: heave}
          - {text: Rusty breastplate (armour), knack: dig-in}
          - {text: "Army biscuit, waterproof", knack: float}
          - {text: Pay book, knack: know}
        armour: 1
        contact: <npc> was sent to tell you the war was over, and stopped for lunch.
        edges:
          background: You can stay upright anywhere, even asleep.
          gear: You sound the depth with your halberd, then vault.
          plan: You dig in and advance one yard at a time.

  - id: gladiator
    d66: 53
    name: Gladiator
    summary: Plays to crowds; net, trident, oil
    knacks: [beasts, heave]
    variants:
      - blurb: The emperor awarded you your freedom, or possibly had something on his thumb. You left before it could be cleared up.
        gear:
          - {text: Trident, knack: heave}
          - {text: Weighted net, knack: beasts}
          - {text: Flask of body oil, knack: dodge}
          - {text: Armour for one arm, knack: dig-in}
        armour: 1
        contact: <npc> sat behind the emperor and saw what the thumb really meant.
        edges:
          background: You fought in the flooded arena, as part of a ship.
          gear: You cast your net at something and go with it.
          plan: You pretend to slip, to get the crowd behind you.
      - blurb: 'You and the lion had an arrangement: you won weekdays, he won weekends. Then he retired, and you climbed into the new lion''s mouth before anyone could introduce you.'
        gear:
          - {text: Short sword, knack: nerve}
          - {text: Tooth-marked helmet and shield (armour), knack: dig-in}
          - {text: Bag of arena sand, knack: dodge}
          - {text: Lock of mane, knack: beasts}
        armour: 1
        contact: <npc> gave the old lion a home and won't let you visit.
        edges:
          background: You have kept your head in hot, wet, airless places.
          gear: You throw down sand and get a grip.
          plan: You have a quiet word beforehand about who falls where.
      - blurb: You are famous for dying. You did it every Saturday for ten years, to roars, and cannot now stub a toe without staggering twice round the room and forgiving your brother.
        gear:
          - {text: "Trick sword, jammed at sharp", knack: tinker}
          - {text: "Moulded breastplate, flattering (armour)", knack: float}
          - {text: Yards of red ribbon, knack: climb}
          - {text: Wilted laurels, knack: charm}
        armour: 1
        contact: <npc> used to drag you off by the heels, and did your back in.
        edges:
          background: You can take five full minutes to hit the ground.
          gear: Your breastplate has a far bigger chest, full of air.
          plan: You play dead until you are dragged somewhere better.

  - id: barbarian
    d66: 54
    name: Barbarian
    summary: Raised by wolves; huge axe, few clothes
    knacks: [heave, climb]
    variants:
      - blurb: You were raised by wolves, who scrimped to send you away to learn the axe. Now you come home using doors, and your mother doesn't know what to say to you.
        gear:
          - {text: Enormous axe, knack: heave}
          - {text: "Fur cloak, no relation", knack: beasts}
          - {text: Bone from home, knack: nerve}
          - {text: "Fork, hidden from the family", knack: tinker}
        armour: 0
        contact: <npc> taught you to sit on chairs, using biscuits.
        edges:
          background: You dog-paddle tirelessly, then shake yourself over everyone.
          gear: You sink the axe in and hang on with your teeth.
          plan: You circle the problem until its weakest part falls behind.
      - blurb: The wolves who brought you up never had the heart to tell you. You believe you are a late developer, and check for the tail every morning.
        gear:
          - {text: "Club, fetched from somewhere", knack: heave}
          - {text: "Loincloth, worn under protest", knack: dodge}
          - {text: "Rawhide rope, half eaten", knack: climb}
          - {text: Stiff boar-hide vest (armour), knack: dig-in}
        armour: 1
        contact: <npc> threw a stick for you once, and you have never forgotten.
        edges:
          background: You are steadier on all fours than most are sitting down.
          gear: You grip the rope in your jaws and growl.
          plan: You howl until the pack comes, or anyone.
      - blurb: Your wolf family's business was blowing down houses. You did well in straw and sticks, but then the market moved to brick, and you had to take up pillage.
        gear:
          - {text: Two-handed sword, knack: heave}
          - {text: "Grandmother's nightcap, for disguise", knack: charm}
          - {text: Horned drinking cup, knack: float}
          - {text: Vast bearskin, knack: beasts}
        armour: 0
        contact: <npc> built in brick, and is unbearably smug about it.
        edges:
          background: You huff, you puff, and it lasts you five minutes.
          gear: You spread the bearskin and land on the bear.
          plan: You scream and run at it. Never use the chimney.

  - id: hedge-knight
    d66: 55
    name: Hedge Knight
    summary: Landless, dauntless; heavy armour (2), lance
    knacks: [dig-in, heave]
    variants:
      - blurb: Your visor rusted shut at a wet tournament six years ago. You live on soup, sleep in hedges, and have a feeling that something is nesting behind your left knee.
        tags: [confinement]
        gear:
          - {text: Notched longsword, knack: heave}
          - {text: "Heavy armour, sealed", knack: dig-in}
          - {text: Long soup straw, knack: float}
          - {text: "Oil can, empty", knack: tinker}
        armour: 2
        contact: <npc> was your squire, and went off to find a tin opener.
        edges:
          background: You are sealed so tight that you hardly leak.
          gear: You put the soup straw up and walk along the bottom.
          plan: You topple in the right direction and let momentum decide.
      - blurb: For saving the king's life you were granted all the land you could see. You were lying in a hedge at the time. You have defended it ever since.
        gear:
          - {text: Billhook, knack: climb}
          - {text: "Heavy armour, with twigs", knack: dig-in}
          - {text: Banner showing a hedge, knack: know}
          - {text: Pair of shears, knack: tinker}
        armour: 2
        contact: <npc> owns the fields on both sides, and trims your realm without asking.
        edges:
          background: You have been unhorsed into every kind of landscape.
          gear: You hook your billhook over something and hang, clanking.
          plan: You swear a mighty oath to get across, so must.
      - blurb: You pawned the horse but kept up the jousting, on foot, making the noise. You are ranked ninetieth in the kingdom, ahead of several people with horses.
        gear:
          - {text: Lance, knack: heave}
          - {text: "Heavy armour, from five different knights", knack: tinker}
          - {text: "Nosebag, now yours", knack: beasts}
          - {text: "Lady's favour, possibly a dishcloth", knack: charm}
        armour: 2
        contact: <npc> has your horse, and it pretends not to know you.
        edges:
          background: You take jumps at a canter and seldom refuse.
          gear: You plant the lance and vault, like a thrown stove.
          plan: You pace out a long run-up and charge.

  - id: bombardier
    d66: 56
    name: Bombardier
    summary: Loud solutions; bombs, guns, ringing ears
    knacks: [tinker, heave]
    variants:
      - blurb: You have not heard an order since your first day with the guns, and have been doing what you thought they said. "Hold your fire" and "Hit the spire" are very alike.
        gear:
          - {text: Hand cannon, knack: nerve}
          - {text: Three round black bombs, knack: heave}
          - {text: Ear trumpet, knack: know}
          - {text: Empty powder keg, knack: float}
        armour: 0
        contact: <npc> used to have a spire.
        edges:
          background: You can judge any arc, including your own.
          gear: You hug the empty keg and bob.
          plan: You shout "WHAT?" at all warnings and carry on.
      - blurb: You make bombs by hand and grow too fond of them to light them. The eldest is twelve now, and beginning to sweat.
        gear:
          - {text: Brace of pistols, knack: dodge}
          - {text: Four bombs in knitted bonnets, knack: heave}
          - {text: Long coil of fuse, knack: tinker}
          - {text: Sandbag waistcoat (armour), knack: dig-in}
        armour: 1
        contact: <npc> minded the eldest for a weekend and went grey.
        edges:
          background: You walk as smoothly as anyone alive.
          gear: You climb down the fuse, having checked the end.
          plan: You go gently, so as not to wake the bombs.
      - blurb: You looked down the cannon to see what the delay was, and became the first of your army into the city. They gave you a medal and most of your hat.
        gear:
          - {text: Blunderbuss, knack: nerve}
          - {text: Satchel of grenades, knack: heave}
          - {text: Ramrod, knack: tinker}
          - {text: Flattened steel helmet (armour), knack: dig-in}
        armour: 1
        contact: <npc> was in the bath when you came through the roof.
        edges:
          background: You have flown before, and know to aim for thatch.
          gear: You fire the blunderbuss downwards and ride the recoil.
          plan: You light something, count to five and leave with the debris.

  - id: rogue-necromancer
    d66: 61
    name: Rogue Necromancer
    summary: Lonely; raises the dead, for company
    tags: [undead]
    knacks: [know, nerve]
    variants:
      - blurb: You raised six strangers so as to have people round for your birthday. They got on terribly well, and now meet on Fridays without you.
        gear:
          - {text: Gravedigger's shovel, knack: dig-in}
          - {text: "Black robe, freshly ironed", knack: charm}
          - {text: Skull that is always busy, knack: know}
          - {text: Six unused party hats, knack: charm}
        armour: 0
        contact: <npc> is invited on Fridays, despite being alive.
        edges:
          background: You ask those who died here what they would do differently.
          gear: You throw the skull ahead and listen for complaints.
          plan: You suggest that everyone holds hands. For safety.
      - blurb: The college expelled you for raising the dead just to ask how they were. You have one friend left, an arm, and you worry that you are leaning on it.
        gear:
          - {text: Staff topped with a jawbone, knack: know}
          - {text: "Dead arm, supportive", knack: climb}
          - {text: Shroud for two, knack: nerve}
          - {text: "Chess set, white's move since spring", knack: dodge}
        armour: 0
        contact: <npc> said "we must have lunch" eight years ago. You have kept it free.
        edges:
          background: You breathe very little, so as to fit in.
          gear: The arm catches hold of something, then of you.
          plan: You stay close to anyone at all and agree with them.
      - blurb: Hearing that a lonely person should get a dog, you got one from under the rose bed. It keeps burying itself. You spend your evenings alone, with a trowel.
        gear:
          - {text: Sharpened trowel, knack: tinker}
          - {text: "Skeleton spaniel, usually", knack: beasts}
          - {text: Lead of plaited hair, knack: climb}
          - {text: Ribcage waistcoat (armour), knack: dig-in}
        armour: 1
        contact: <npc> recognised the spaniel, and it went straight to heel.
        edges:
          background: There are always bones below. You ask for a leg-up.
          gear: You hold the lead and throw a shin to safety.
          plan: You invite Death round, and Death is suddenly busy.

  - id: mohawk-dwarf
    d66: 62
    name: Mohawk Dwarf
    summary: Seeks a violent end; axe, tall hair
    knacks: [dig-in, nerve]
    variants:
      - blurb: You swore to die in battle with something enormous. That was ninety years ago. Your doctor says it must be all the exercise.
        gear:
          - {text: Axe taller than you, knack: heave}
          - {text: Tub of crest lard, knack: dodge}
          - {text: "Last words, ninth draft", knack: nerve}
          - {text: "Anchor chain, worn as a belt", knack: dig-in}
        armour: 0
        contact: <npc> paid for your farewell dinner, and the next six.
        edges:
          background: You refuse to be killed by anything without teeth.
          gear: Your larded crest cuts the water like a fin.
          plan: You head for the worst part, and it usually misses.
      - blurb: Your saga is already carved, ending with your being torn apart by a giant, and the mason charges for corrections. You are looking for a giant.
        gear:
          - {text: Warhammer, knack: heave}
          - {text: "Stone saga, used as a shield", knack: know}
          - {text: Crest stiffened with mortar, knack: dig-in}
          - {text: "Stilts, to get a giant's attention", knack: dodge}
        armour: 1
        contact: <npc> wrote the saga and cannot publish until you oblige.
        edges:
          background: You are low, wide and very hard to tip over.
          gear: You get on the stilts and stride through, bellowing.
          plan: You point out that this is not how it ends.
      - blurb: Every dwarf in your family has died horribly, and your mother keeps mentioning that your cousin was eaten at thirty. You have put your hair up and promised to make an effort.
        gear:
          - {text: Pair of hatchets, knack: climb}
          - {text: "Orange crest, two feet high", knack: charm}
          - {text: "Basting sauce, from Mother", knack: beasts}
          - {text: Vest you promised to wear, knack: nerve}
        armour: 0
        contact: <npc> saved your life once, and your family has not forgiven it.
        edges:
          background: You fell down mineshafts all through childhood, to no avail.
          gear: You climb hatchet over hatchet, swearing.
          plan: You try sincerely to get killed, with your usual success.

  - id: devil
    d66: 63
    name: Devil
    summary: Exiled for niceness; pitchfork, small wings
    tags: [religion]
    knacks: [charm, tinker]
    variants:
      - blurb: You were thrown out of Hell for going round the lake of boiling pitch asking if it was warm enough for everybody. You had started bringing towels.
        gear:
          - {text: Pitchfork with corks on, knack: float}
          - {text: Stack of fluffy towels, knack: climb}
          - {text: Small leathery wings, knack: dodge}
          - {text: Horn cosies, knack: charm}
        armour: 0
        contact: <npc> is expected below, and you have put in a good word.
        edges:
          background: You were nine centuries a lifeguard on a far worse lake.
          gear: Your little wings whirr and take the edge off.
          plan: You let everyone else go first and note what happens.
      - blurb: You bought souls at the crossroads, but kept telling people to sleep on it and ask around. Hell banished you when it found out about the refunds.
        gear:
          - {text: Iron toasting fork, knack: tinker}
          - {text: "Long, strong tail", knack: climb}
          - {text: Fiddle you always lose with, knack: charm}
          - {text: Contract with the catch underlined, knack: know}
        armour: 0
        contact: <npc> sold you a soul and got it back cleaned and pressed.
        edges:
          background: Your people fell from a far greater height than this.
          gear: You hang by your tail and apologise for the hoofs.
          plan: You look for the loophole and climb through it.
      - blurb: Your job was to roll a sinner's boulder back down the hill. One day he looked so hopeful that you put a wedge under it. You were exiled by lunchtime.
        gear:
          - {text: "Trident, used for litter", knack: dodge}
          - {text: The wedge, knack: heave}
          - {text: Scaly hide (armour), knack: dig-in}
          - {text: Tin of home-made brimstone fudge, knack: beasts}
        armour: 1
        contact: <npc> was tempted by you for a week, and took up volunteering.
        edges:
          background: Your hoofs were made for steep, hopeless slopes.
          gear: You kick the wedge in just as things start sliding.
          plan: You help a friend across and find that you're there too.

  - id: pixie
    d66: 64
    name: Pixie
    summary: Tiny, flutters, never stops talking; hatpin
    knacks: [dodge, tinker]
    variants:
      - blurb: You began a sentence in the reign of the old king and have not yet got to the verb, because first people need to understand about your cousin's gate.
        gear:
          - {text: Hatpin, knack: tinker}
          - {text: "Wings, worn out by gesturing", knack: dodge}
          - {text: Acorn cup, knack: float}
          - {text: "Throat lozenge, carried on your back", knack: charm}
        armour: 0
        contact: <npc> asked how you were, three years ago, and you are getting to it.
        edges:
          background: You have never been known to stop for breath.
          gear: You get in the acorn cup, still talking.
          plan: You describe every possible route until one of them happens.
      - blurb: A wizard kept you in a jar for one evening, then released you with three wishes of his own, all the same. You tell everyone about it, all the time, including now.
        gear:
          - {text: Darning needle, knack: tinker}
          - {text: "The jar, with lid", knack: float}
          - {text: Pinch of flying dust, knack: dodge}
          - {text: Thimble helmet (armour), knack: dig-in}
        armour: 1
        contact: <npc> bought the wizard's house and can still hear you in the curtains.
        edges:
          background: You weigh so little that falling is largely optional.
          gear: You screw yourself into the jar. Everyone helps.
          plan: You chat into a friend's ear until thrown to safety.
      - blurb: You are meant to lead travellers astray in the marsh, but you cannot stop talking, and always get on to where the path is. You have been thanked by the mayor.
        gear:
          - {text: Blackthorn spike, knack: dig-in}
          - {text: "Glow-worm on a lead, wearing earplugs", knack: beasts}
          - {text: Dandelion-clock parachute, knack: dodge}
          - {text: Reel of thistledown thread, knack: climb}
        armour: 0
        contact: <npc> walked into the bog deliberately, halfway through your story.
        edges:
          background: Your own hot air keeps you a few inches up.
          gear: You open the dandelion and commentate on the descent.
          plan: You work out where you'd lure people, then go elsewhere.
        tags: [insects]

  - id: elf-on-a-sabbatical
    d66: 65
    name: Elf on a Sabbatical
    summary: Midlife crisis; flashy bow, centuries of hobbies
    knacks: [know, dodge]
    variants:
      - blurb: On your six hundredth birthday you realised that you had spent four centuries on one poem about a birch. You have bought red leather trousers and told everyone to call you Blaze.
        gear:
          - {text: Overpowered sports bow, knack: dodge}
          - {text: Red leather trousers (armour), knack: nerve}
          - {text: Silken rope, knack: climb}
          - {text: "Earring, still sore", knack: charm}
        armour: 1
        contact: <npc> sold you the trousers, promising to take decades off you.
        edges:
          background: You can walk on snow, if you hold your stomach in.
          gear: You shoot a line across and hope people saw.
          plan: You do whatever the youngest person does, but louder.
      - blurb: Suddenly middle-aged, you have left the forest to find yourself. You adore mortals, with their little deadlines, and are thinking of trying a cold.
        gear:
          - {text: "Heirloom sword, with a long name", knack: heave}
          - {text: Brand-new rucksack, knack: float}
          - {text: Travel journal, knack: know}
          - {text: Wobbly pot you made yourself, knack: tinker}
        armour: 0
        contact: <npc> is the grandchild of your pottery teacher. You haven't noticed the change.
        edges:
          background: You did this for eighty years once, as a hobby.
          gear: You put your head in the pot. It holds air.
          plan: You wait for erosion to make things easier.
      - blurb: You found a grey hair, walked out of the Council of Stars, and are getting the band back together. The others were human. It is proving very slow.
        gear:
          - {text: Battle lute, knack: charm}
          - {text: "Cloak of woven moonlight, let out", knack: dodge}
          - {text: Spare strings, knack: tinker}
          - {text: "Hair dye, shade Eternal Dawn", knack: nerve}
        armour: 0
        contact: <npc> is descended from your drummer and keeps being told to practise.
        edges:
          background: You have dived off stages with no crowd below.
          gear: Your cloak catches the air, and hides the bald spot.
          plan: You do it like a two-hundred-year-old, then lie down.

  - id: cultist
    d66: 66
    name: Cultist
    summary: God came, ate the others; robe, dagger
    tags: [religion]
    knacks: [charm, nerve]
    variants:
      - blurb: You popped out for more candles, and came back to find that your god had risen and eaten the entire congregation. You can't help feeling left out.
        gear:
          - {text: Wavy dagger, knack: dodge}
          - {text: "Hooded robe, roomy", knack: float}
          - {text: Forty candles, knack: know}
          - {text: Forty pairs of sandals, knack: dodge}
        armour: 0
        contact: <npc> kept you chatting in the candle shop.
        edges:
          background: You can chant for minutes on a single breath.
          gear: You lash the sandals into a raft, or a ladder.
          plan: You nip out for something and return when it's over.
      - blurb: Your god ate the rest of the cult, put you in its mouth, thought for a moment, and took you out again. You have been working on your flavour.
        gear:
          - {text: Sacrificial cleaver, knack: heave}
          - {text: "Robe, stiff with divine spit (armour)", knack: dig-in}
          - {text: Pepper mill, knack: nerve}
          - {text: "Sprig of parsley, behind one ear", knack: beasts}
        armour: 1
        contact: <npc> left the cult the day before, over the washing-up.
        edges:
          background: Deep, dark, wet places tend to spit you out.
          gear: You grind pepper and let the sneeze carry you.
          plan: You throw yourself in eagerly, and are rejected as usual.
      - blurb: When the Great Devourer came and devoured everyone, you were the only one who had read the name and stood at the back. You are now High Priest, choir and catering.
        gear:
          - {text: Ceremonial sickle, knack: tinker}
          - {text: "High Priest's hat, slightly chewed", knack: know}
          - {text: "Rubber tentacle, for processions", knack: float}
          - {text: Tea urn, knack: float}
        armour: 0
        contact: <npc> took a leaflet once and is now your deputy.
        edges:
          background: You have edged round a real abyss, carrying tea.
          gear: You fling the rubber tentacle and its suckers take hold.
          plan: You stand at the back, near the door.

head-for-heights:
  die: d6
  entries:
    1: You are terrified of heights, and have done your entire career with your eyes shut.
    2-6: Heights do not trouble you, as it has only ever been the ground that hurt.
