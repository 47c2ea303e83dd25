# The last game. Its boss is the creditor, who may be one person, a firm or a flock, and so is never
# "he", "she" or "they". It may be set in any theme. However it goes, the debt is over.
premises:
  - id: receipt
    ending: paid
    titles: [Paid in Full, Please Keep Your Receipt, The Last Instalment]
    patron:
      role: junior clerk
      look: Has never seen an account closed, and has brought a packed lunch and a flag.
    prize:
      name: the receipt
      helps: Says that you are nobody's problem. Hold it up and feel two stone lighter.
      shape: scroll
    boss:
      name: <party.creditor>
      body: royal
      business:
        - not crying
        - going through your old excuses
        - holding out a pen
      lore: Has had many debtors, but you were the ones who made it feel like a vocation.
    hook: You have paid. You asked for a receipt, and <creditor> said "Of course", went into the back, and kept going. Without <prize>, nobody will ever believe it. <patron> has followed the trail of damp handkerchiefs to this place, and will give <reward> just to see the thing stamped. One more hole. This one is for you.
    success: The stamp comes down. <boss> says that you were the worst customers anyone ever had, and has to be helped to a chair. Outside it is an ordinary afternoon, and all of it is yours.
    costly: You get the receipt, though the wet has left only the word "PAID" and half a thumb. It is enough. <boss> sends a card every year, with an attractive rate.
    failure: <boss> eats the receipt. You owe nothing and can never prove it, so every Friday there is a knock, and you say so, and put the kettle on. In time it is hard to tell from friendship.
    leverage:
      secret: Knows that <boss> melts on hearing your old excuses. Do the one about the aunt.
      object:
        name: your first IOU, framed
        text: Read it aloud. <boss> goes misty, and cannot see to aim.
      favour: Is willing to borrow a Crown from <boss>, and be hopeless. Make the introduction.
    rumours:
      - <boss> has kept every excuse that you ever made, in an album.
      - What <boss> needs is somebody new to be owed by.
    lies:
      - <boss> only wants a hug, and will then hand it over.
      - The pen is a free gift, and commits you to nothing.
    approach:
      title: Your Custom Is Important to Us
      hazard: falling
      setting: stairs
      props: [rope, ticket]
      text: The queue for Closing an Account winds up a stair with no rail, roped off in velvet. Your ticket says nine thousand. A bell calls number four.
      short: A queue up a stair with no rail.
      miss: You lose your place, by about sixty feet.
      ways:
        - knack: climb
          text: The velvet rope runs straight up to the counter.
          short: the velvet rope
        - knack: charm
          text: Number four is elderly, and would love somebody to talk to.
          short: befriend number four
    finale:
      title: Before You Go
      hazard: drowning
      setting: flood
      props: [desk, stamp]
      text:
        easy: The receipt lies on a desk, across an office waist deep in tears. Gift hampers bob past, for valued customers. Under the surface is a drain, marked Complaints.
        difficult: The receipt lies on a desk, adrift on a heaving office of tears. Gift hampers ride the swell, for valued customers. Far below is a drain, marked Complaints.
        awesome: The receipt rides a desk up a mountain of scalding tears, wept since your first payment. Gift hampers come down like boulders. At the very bottom is a drain, marked Complaints.
      short: An office flooded with tears, and your receipt afloat.
      ways:
        - knack: float
          text: The hampers will bear you, if you accept nothing in them.
          short: the gift hampers
        - knack: heave
          text: Complaints has never been opened, and would take the lot.
          short: open the drain
      damage:
        - Free pens dart about in shoals.
        - Free pens hunt in shoals, nibs out, looking for a hand.
      trait:
        - You are asked your reason for leaving.
        - You are asked your reason for leaving, and what you honestly think you will amount to.
      monster: On the desk stands <a monster>
      second_monster: <A monster> is from Retentions
      miss: You go under, and are asked to rate the experience.
      clue: Sobbing, and a rubber stamp being hidden
      rumour: There is a drain under the last office, and it has never been used.
      lie: The tears in the last office are only for show, and an inch deep.
    getaway:
      title: Nothing Hanging Over You
      hazard: falling
      setting: shaft
      props: [anchor, umbrella]
      text: The weight comes off your shoulders, and you fall upwards, towards a stone ceiling with one small skylight. Somebody else's mortgage hangs on a chain. Old bills flap past.
      short: With no debt to weigh you down, you fall up.
      miss: You meet the ceiling, solvent.
      ways:
        - knack: dig-in
          text: The mortgage would hold anyone down for twenty-five years.
          short: hug the mortgage
        - knack: dodge
          text: A bill in each hand will steer you through the skylight.
          short: steer with bills

  - id: auction
    ending: ruin
    titles: ["Going, Going", Sold as Seen, The Final Demand]
    patron:
      role: auctioneer's porter
      look: Brown coat, kind eyes. Has already stuck a number on you, as gently as possible.
    prize:
      name: the ledger
      helps: The only record of what you owe. It is not waterproof.
      shape: book
    boss:
      name: <party.creditor>
      body: royal
      business:
        - taking bids on your feet
        - lowering the reserve
        - describing you as "rustic"
      lore: Has been very patient, and has kept a note of how patient, and is charging for it.
    hook: Time is up. For the sum of <debt>, <creditor> has foreclosed on you personally, and hired the far end of this place for the sale. You are Lot One, and the glue trade is expected in force. But <patron> mentions that there is just one copy of <prize>, and would give <reward> to see it dropped in something. You have until the hammer.
    success: The ledger goes in with a small, fat plop. <boss> tries to remember the figure, and it has gone. The sale is abandoned. You walk out worth nothing at all, which is the most you have ever been worth.
    costly: The ledger is pulp, but not before the hammer falls on your boots, your beds and the rights to your story. You go free in your socks. The play is a great success, and you are the villains.
    failure: Sold, as one lot, to a lady who wanted the string. You work it off in eleven years, mostly as a draught excluder. One morning she says that will do, and gives you each an orange.
    leverage:
      secret: Knows that <boss> must stop for any bid, however stupid. Bid a turnip.
      object:
        name: an honest valuation
        text: Read out what you are really worth. <boss> has to sit down.
      favour: Will stand up and swear to <boss> that you are fakes. Act reproduction.
    rumours:
      - <boss> is bound by the rules of the sale to hear every bid.
      - <boss> has never had you valued, and is in for a shock.
    lies:
      - <boss> will call it off if you look sorry enough.
      - There is a second ledger, so you may as well go quietly.
    approach:
      title: Viewing from Ten
      hazard: falling
      setting: pedestals
      props: [label, ladder]
      text: The way in is over the display plinths, each forty feet high and labelled with one of your names. Dealers on ladders lean across to look at your teeth.
      short: Forty-foot plinths, with your names on.
      miss: You are marked down as "some damage to base".
      ways:
        - knack: nerve
          text: Hold a pose, and the porters will carry you through.
          short: pose as stock
        - knack: dodge
          text: The dealers' ladders sway together whenever there is a rumour.
          short: the dealers' ladders
    finale:
      title: Liquidation
      hazard: drowning
      setting: vat
      liquid: red
      props: [mallet, wardrobe]
      text:
        easy: The ledger lies on a rostrum, in a saleroom chest deep in red ink. All your old furniture floats by, in lots. The bidders sit along the wall, holding paddles.
        difficult: The ledger lies on a rostrum, above a saleroom of red ink that surges with each bid. Your old furniture wallows past, in lots. The bidders cling on, waving paddles.
        awesome: The ledger tops a rostrum in a boiling maelstrom of red ink, compounding by the second. Your old furniture goes round in lots. The bidders, mostly drowned, still hold up their paddles.
      short: A saleroom awash with red ink.
      ways:
        - knack: float
          text: Your old bed is Lot Twelve, and still knows your shape.
          short: your old bed
        - knack: charm
          text: Any bidder would swap a paddle for a private viewing.
          short: borrow a paddle
      damage:
        - The hammer comes down at random.
        - The hammer comes down on anything that moves, and it is a sledge.
      trait:
        - The catalogue describes you.
        - The catalogue describes you, with all faults, and is being read aloud.
      monster: At the rostrum is <a monster>
      second_monster: <A monster> bids for your legs
      miss: You go under once. You go under twice.
      clue: A hammer, and someone saying "Surely, for the pair?"
      rumour: Your own bed is in the sale, and it floats.
      lie: The ink in the saleroom dried years ago.
    getaway:
      title: The Bottom Drops Out
      hazard: falling
      setting: chasm
      props: [chandelier, rug]
      text: The market has had a proper look at you, and the bottom falls out of it. So does the floor. An unsold chandelier swings overhead. A long carpet is unrolling doorwards.
      short: The market collapses, and the floor with it.
      miss: You reach an all-time low.
      ways:
        - knack: climb
          text: The chandelier failed to meet its reserve, and is staying up.
          short: the unsold chandelier
        - knack: know
          text: Every market bounces once. Wait for it, and step off.
          short: wait for the bounce
