# Drawn only for a theme that has no premise of its own to offer.
premises:
  - id: deposit
    titles:
      - The Deposit Is Not Refundable
      - Down to the Last Penny
      - A Short Walk to the Bottom
    patron:
      role: retired pawnbroker
      look: Squints at everyone through a loupe, and sighs a figure.
    prize:
      name: the first coin ever lent
      helps: Always comes back up, with interest. Hold on tight.
      shape: coin
    boss:
      name: the Original Borrower
      body: troll
      business:
        - patting its pockets
        - promising to have it by Thursday
        - asking if you could spare a little more
      lore: Has been avoiding one awkward conversation since the invention of money, and dug all this to do it.
      creature: {size: large, hide: tough, pace: steady, moves: walks, mettle: timid, attack: empty purse}
      wants: not to have the conversation
      trick: Borrows your weapon. You will have it back on Friday.
      effect: disarms
    job: deliver
    subject: the final demand, cut in stone
    hook: Somewhere below lies <prize>, still not paid back, and every debt since has been its fault. <patron> offers <reward> if you carry down the final demand, which is granite, serve it on <boss>, and bring back the coin. You owe <debt> to <creditor>, and would enjoy seeing somebody else repossessed.
    goal: Serve the final demand, and take the coin from over the well.
    success: The demand is served. <patron> bites the coin, weeps, and pays you <reward>. For one afternoon all the debts in the world feel lighter. Yours to <creditor> is the first to recover.
    costly: The demand is served, and <boss> pays up, with money borrowed in your name. <patron> calls it a technical success. The reminders begin on Monday, in granite.
    failure: The demand comes back marked "Not known at this abyss". <creditor> sends you a card of condolence, with the postage to pay.
    leverage:
      secret: Knows that <boss> hides under the furniture if you knock three times and cough officially.
      object:
        name: an empty begging bowl
        text: Hold it out and ask for a loan. <boss> has never been on this end, and panics.
      favour: Once stood guarantor for <boss>, and will come and stare when you say "Remember who signed?"
      more:
        - kind: secret
          text: Knows that <boss> bolts at the words "Whose round is it?" Ask, and pat your pockets.
        - kind: object
          name: a bailiff's bowler hat
          text: Put it on, and start measuring the furniture. <boss> rushes to sit on things.
        - kind: favour
          text: Will offer <boss> a new loan, on wonderful terms, with forty pages to sign. Lend a pen.
    rumours:
      - <boss> is terrified of a knock at the door.
      - Nobody has ever asked <boss> for a loan. Someone should.
    lies:
      - <boss> has the money ready and is longing to settle up.
      - The last well dried out centuries ago.
    approach:
      title: Nobody Is In
      hazard: falling
      setting: ledge
      props: [envelope, basket]
      text: The last door is twenty feet up, because <boss> has sawn off the steps to discourage callers. Below it is a slope of unopened post. A basket dangles, for takeaways. A curtain twitches.
      short: A door twenty feet up, above unopened post.
      miss: You are returned to sender.
      ways:
        - knack: dig-in
          text: The oldest post has turned to peat, and takes steps well.
          short: steps in the post
        - knack: charm
          text: The basket goes up for anyone who sounds like noodles.
          short: the takeaway basket
      flooded: The flood has turned the post to slippery pulp. Somebody inside cheers.
    finale:
      title: The Sinking Fund
      hazard: drowning
      setting: well
      props: [dial, coin]
      text:
        easy: The coin dangles over the middle of a wide, deep well, and you must swim for it. Bundles of empty promises drift about. A brass dial sets the water rising, at five per cent.
        difficult: The coin dangles over the middle of a churning well, and you must swim for it. Bundles of empty promises toss in the foam. A brass dial sets the rate of rise, and it's compound.
        awesome: The coin dangles over a boiling flood, and you must swim for it. Empty promises hurtle past, and a brass dial is spinning. All the water ever borrowed is being repaid through the ceiling.
      short: A rising well, with the first coin dangling above it.
      ways:
        - knack: float
          text: The promises are completely empty, and very buoyant.
          short: empty promises
        - knack: tinker
          text: The dial goes below zero, once the seal is off.
          short: fix the rate
      damage:
        - Old wishes spin in the current, their edges filed.
        - The well takes its cut from every swimmer, and uses a very real knife.
      insults:
        - You pat your pockets, and promise Thursday.
        - You've been valued. Answer to Tuppence.
      dropped: <load> has landed in the well, as a deposit.
      monster: On the rim squats <a monster>
      second_monster: <A monster> is owed too
      miss: Under, and a little further under each time.
      clue: Dripping, and a voice counting the drips
      rumour: The empty promises in the last well will keep you afloat.
      lie: The last well is knee deep, and warm.
    getaway:
      title: Everything Must Go
      hazard: falling
      setting: stairs
      props: [cupboard, book]
      text: Ten thousand years of bailiffs have arrived, and are taking away the stairs as you climb out. One carries a rule book. A wardrobe is leaving by crane, with a lot number on it.
      short: Bailiffs are repossessing the stairs as you climb.
      miss: You put your foot on Lot Ninety, which has been sold.
      ways:
        - knack: nerve
          text: Stick a lot number on your forehead and keep very still.
          short: leave with the wardrobe
        - knack: know
          text: Tools of a trade are exempt, and your trade is stairs.
          short: quote the exemption
      flooded: The flood has come down the stairs, and been listed as an asset.
