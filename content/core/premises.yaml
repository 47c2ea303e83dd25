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
    hook: You owe <debt> to <creditor>, and have run out of things to pawn. <patron> has a suggestion. Somewhere below lies <prize>, still not paid back, and every debt since has been its fault. Bring it up and you get <reward>, along with the satisfaction of seeing somebody else repossessed.
    success: <patron> bites the coin, weeps, and pays you <reward>. For one afternoon all the debts in the world feel lighter. Yours is the first to recover.
    failure: The coin stays where it is and goes on compounding. <creditor> sends you a card of condolence, with the postage to pay.
    secrets:
      - Knows that <boss> will do anything to avoid being handed a sealed envelope.
      - Once held <prize> for a minute, and still owes for it.
    rumours:
      - The coin hangs over the middle of the last well.
      - <boss> cannot look anyone in the eye.
    lies:
      - <boss> has the money ready and is longing to settle up.
      - The last well dried out centuries ago.
    finale:
      title: The Sinking Fund
      hazard: drowning
      setting: well
      text:
        easy: One thin coin dangles over the middle of a wide, still well. You will have to swim out for it, and the water rises by five per cent.
        difficult: One thin coin dangles over a churning well. You must swim out for it, against water that doubles whenever you stop to think about how much there is.
        awesome: One thin coin dangles over all the water ever borrowed from any sea, and it has just fallen due. Swim. It is being repaid through the ceiling, boiling.
      short: Swim a rising well to the coin that dangles above it.
      damage:
        - Old wishes spin in the current, their edges filed.
        - The well takes its cut from every swimmer, and uses a very real knife.
      trait:
        - A voice reads out what you are worth.
        - Your exact value is called out, laughed at, and adopted as your name.
      monster: On the rim squats <a monster>
      miss: Under, and a little further under each time.
      clue: Dripping, and a voice counting the drips
      rumour: The water in the last well only ever goes up.
      lie: The last well is knee deep, and warm.
