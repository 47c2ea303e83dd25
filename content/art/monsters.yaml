# What the words of a monster's name add to its body.
# These bring a friend.
crowds: [band, brace, choir, colony, committee, crew, flock, gang, herd, horde, huddle, mob, pack, pair, rabble, school, shoal, swarm, troop, twins]
# These never have a black coat.
pale: [chalk, linen, marble, towel, white]
moods:
  bored sleepy idle retired sulking elderly drunk drunken tipsy hungover puckering: bored
  nervous remorseful abandoned chilly beginner lost lonely weeping homesick minor: sad
  friendly generous overkeen toddling outsize maiden princess duckling advice: stare
  revenge siege champion angry furious appointed repossessing dragon kraken: glare
  badly mad frantic: wild
hats:
  king queen prince princess emperor empress duke duchess monarch highness royal medusa volunteer: crown
  ordained bishop archbishop abbot abbess cardinal dean: mitre
  press pirate captain admiral smuggler customs commodore: tricorn
  bailiff repossessing landlord auditor inspector clerk collector taxman foreman manager: bowler
  mayor ringmaster undertaker banker judge: topper
  cook chef baker: toque
  wizard sorcerer apprentice familiar: wizard
  nanny maid matron laundress aunt mother chairman: bonnet
  guest towel attendant bather masseur masseuse: towel
  archangel angel saint cherub devout: halo
  overeducated consultant proved examiner: mortarboard
  advocate barrister: wig
  comrade cooper: cap
  mate sailor: souwester
  jester fool morris: jester
  appointed warden constable guard lifeguard: kettle
held:
  waiter butler cellarer drunk drunken tipsy barman brewer: tankard
  bailiff clerk auditor inspector collector advice landlord lawyer: scroll
  nanny: umbrella
  librarian chorister verger: book
  cook chef: spoon
  ringer crier: bell
  jailer gaoler warden: key
  hairdresser barber: scissors
  choirboy: book
  cake: pie
  cooper smith hildrun: tool
  elf: scorpion
  cabin: mop
  wizard: wand
  chairman: teacup
  guest: cloth
  saint: candle
  maiden: flower
  sister: boot
# What a body can `put`, besides objects and hats.
parts:
  scorpion: <bodies/bug/scorpion>
  mop: <pieces/mop>
  gorgon: <bodies/gorgon/gorgon>
# Under a monster in the bestiary.
ground: |
  line 4,99 30,99.5 70,98.6 96,99; fine 10,103 24,103 | 34,103.5 70,103 | 78,103 88,103
  maybe paper 2,99! 4,95 8,94 11,99!; maybe line poly 91,94 93,99 94,92 95,99 98,95
