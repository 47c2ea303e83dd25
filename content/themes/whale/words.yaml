whale-ship: [Prudence, Unswallowable, Second Attempt, Mother's Worry, Back Shortly]
whale-catch: [sprats, whelks, pilchards, jellied eels]
whale-hand: [bosun, ship's cook, harpooner, rear admiral]
whale-cargo: [accordions, rocking horses, left clogs, garden gnomes]
