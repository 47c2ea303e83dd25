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
    hook: You owe <debt> to <creditor>, and have run out of things to pawn. <patron> has a suggestion. Somewhere below lies <prize>, still not paid back, and every debt since has been its fault. Carry down the final demand, which is granite, and serve it on <boss>. You get <reward>, and the satisfaction of seeing somebody else repossessed.
    success: The demand is served. <patron> bites the coin, weeps, and pays you <reward>. For one afternoon all the debts in the world feel lighter. Yours is the first to recover.
    costly: The demand is served, and <boss> pays up, with money borrowed in your name. <patron> calls it a technical success. The reminders begin on Monday, in granite.
    failure: The demand comes back marked "Not known at this abyss". <creditor> sends you a card of condolence, with the postage to pay.
    leverage:
      secret: Knows that <boss> hides under the furniture if you knock three times and cough officially.
      object:
        name: an empty begging bowl
        text: Hold it out and ask for a loan. <boss> has never been on this end, and panics.
      favour: Once stood guarantor for <boss>, and will come and stare when you say "Remember who signed?"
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
      text: <boss> has sawn off the front steps to discourage callers. The door is twenty feet up, above a slope of unopened post. A curtain twitches. A basket dangles, for takeaways.
      short: A door twenty feet up, above unopened post.
      miss: You are returned to sender.
      ways:
        - knack: dig-in
          text: The oldest post has turned to peat, and takes steps well.
          short: steps in the post
        - knack: charm
          text: The basket goes up for anyone who sounds like noodles.
          short: the takeaway basket
    finale:
      title: The Sinking Fund
      hazard: drowning
      setting: well
      props: [dial, coin]
      text:
        easy: One thin coin dangles over a wide, still well, which rises by five per cent. The rate is set by a brass dial. Bundles of old promises drift about.
        difficult: One thin coin dangles over a churning well, which doubles whenever you think about it. A brass dial sets the rate. Bundles of old promises toss in the foam.
        awesome: One thin coin dangles over all the water ever borrowed, now being repaid through the ceiling, boiling. A brass dial sets the rate, and is spinning. Old promises hurtle past.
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
      trait:
        - A voice is working out what you are worth.
        - Your exact value is about to be called out, and would make a catchy nickname.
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
      text: "Word is out: somebody is in. Ten thousand years of bailiffs are repossessing the stairs, from the bottom up. One carries a rule book. A wardrobe is leaving by crane."
      short: Bailiffs are repossessing the stairs as you climb.
      miss: You put your foot on Lot Ninety, which has been sold.
      ways:
        - knack: nerve
          text: Stick a lot number on your forehead and keep very still.
          short: leave with the wardrobe
        - knack: know
          text: Tools of a trade are exempt, and your trade is stairs.
          short: quote the exemption
