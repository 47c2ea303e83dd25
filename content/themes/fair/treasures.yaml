treasures:
  - id: rosette
    name: a rosette for Best Duck
    worth: trifling
    shape: ring
    helps: The judges' decision is final. You float, and strangers throw you bread.
  - id: sponge
    name: the lightest sponge cake in show
    worth: modest
    shape: food
    helps: Has to be kept on a string. Eat a slice on the way down.
  - id: leek
    name: a nine-foot exhibition leek
    worth: fine
    shape: staff
    helps: Hollow all the way up. Breathe through it, vault with it, weep either way.
  - id: bunting
    name: a ball of homing bunting
    worth: modest
    shape: rope
    helps: Throw it anywhere and it ties itself to the two highest points, festively.
  - id: raffle
    tags: [gambling]
    name: a pink raffle ticket numbered 88
    worth: trifling
    shape: scroll
    helps: Wave it, and you've won whatever you need most. It's always slightly dusty.
  - id: goldfish
    name: a fairground goldfish that won't die
    worth: modest
    shape: creature
    helps: Thirty years in the same bag. Hold it close and some of that rubs off.
  - id: wellies
    name: a pair of wellingtons that take root
    worth: modest
    shape: boot
    helps: Stand still one second and no cliff can shift you. Prune in March.
  - id: hankies
    name: two dancer's hankies
    worth: trifling
    shape: cloth
    helps: Flapped in the correct order, they do what the dance was originally for.
  - id: candyfloss
    name: a bag of everlasting candyfloss
    worth: trifling
    shape: bag
    helps: Fluffs up to the size of a haystack when screamed at. Land, then eat your way out.
  - id: whistle
    tags: [undead]
    name: a sheepdog whistle with ghost attached
    worth: fine
    shape: horn
    helps: One peep, and something cold and keen nips your heels away from the edge.
  - id: pickle-jar
    name: a jar that has never been opened
    worth: fine
    shape: bottle
    helps: Hold it up, however deep you are, and a strong man arrives to have a go.
  - id: dandelion
    name: a giant prize dandelion clock
    worth: modest
    shape: umbrella
    helps: Grip the stalk and drift down gently. Ask your friends not to tell the time.
  - id: hoopla-ring
    name: a hoopla ring that actually fits
    worth: modest
    shape: ring
    helps: The only one ever made. Whatever it lands on is yours, including the far bank.
  - id: straw-hat
    name: a scarecrow's second-best hat
    worth: trifling
    shape: hat
    helps: While it's on, you're straw inside. You float, you bounce, and you worry about horses.
