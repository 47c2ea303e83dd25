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
      creature: {size: medium, hide: tough, pace: steady, moves: walks, mettle: firm, attack: rubber stamp}
      wants: not to lose your custom
      trick: Remembers your very first excuse, and does the voice.
      effect: distracts
    hook: You have paid. You asked for <prize>, and <creditor> said "Of course", went into the back, and kept going. Without it, nobody will ever believe you. <patron> has followed the trail of damp handkerchiefs to this place, and will give <reward> just to see the thing stamped. One more hole. This one is for you.
    goal: Get the receipt stamped, and walk out owing nothing.
    success: The stamp comes down. <boss> says that you were the worst customers anyone ever had, and has to be helped to a chair. Outside it is an ordinary afternoon, and all of it is yours.
    costly: You get the receipt, though the wet has left only the word "PAID" and half a thumb. It is enough. <boss> sends a card every year, with an attractive rate.
    failure: <boss> eats the receipt. You owe nothing and can never prove it, so every Friday there is a knock, and you say so, and put the kettle on. In time it is hard to tell from friendship.
    leverage:
      secret: Knows that <boss> melts on hearing your old excuses. Do the one about the aunt.
      object:
        name: your first IOU, framed
        text: Read it aloud. <boss> goes misty, and cannot see to aim.
      favour: Is willing to borrow a coin from <boss>, and be hopeless. Make the introduction.
      more:
        - kind: secret
          text: Knows that <boss> has rehearsed a farewell speech. Ask for a few words.
        - kind: object
          name: a leaving card, signed
          text: Hand it over, and <boss> has to read every message, twice.
        - kind: favour
          text: Has promised to stay in touch with <boss> on your behalf. Say that it will be weekly.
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
      text: The last office is at the top of a long stair with no rail, and the queue goes all the way up, beside a velvet rope. Your ticket says nine thousand. A bell calls number four.
      short: A queue up a stair with no rail.
      miss: You lose your place, by about sixty feet.
      flooded: A flood has come down the stair. The queue has kept its places.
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
        easy: The receipt lies on a desk, across an office chin deep in your creditor's tears. Gift hampers bob past, for valued customers. Under the surface is a drain, marked Complaints.
        difficult: The receipt lies on a desk, adrift on a heaving sea of your creditor's tears. Gift hampers ride the swell, for valued customers. Far below is a drain, marked Complaints.
        awesome: The receipt rides a desk up a mountainous wave of your creditor's tears. Gift hampers come down it like boulders, for valued customers. At the very bottom is a drain, marked Complaints.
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
      insults:
        - You keep giving your reasons for leaving.
        - You rate everything that happens out of ten.
      monster: On the desk stands <a monster>
      second_monster: <A monster> is from Retentions
      miss: You go under, and are asked to rate the experience.
      dropped: <load> has landed by the desk, with the compliments of the management.
      clue: Sobbing, and a rubber stamp being hidden
      rumour: There is a drain under the last office, and it has never been used.
      lie: The tears in the last office are only for show, and an inch deep.
    getaway:
      title: Nothing Hanging Over You
      hazard: falling
      setting: shaft
      props: [anchor, umbrella]
      text: The weight comes off your shoulders, and you fall upwards, towards a stone ceiling. The way out is one small skylight. Old bills flap past. Somebody else's mortgage hangs on a chain.
      short: With no debt to weigh you down, you fall up.
      miss: You meet the ceiling, solvent.
      flooded: A flood is coming down through the skylight as you go up.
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
      creature: {size: medium, hide: tough, pace: steady, moves: walks, mettle: fearless, attack: gavel}
      wants: a good price for you
      trick: Sells what you are holding to a man at the back.
      effect: disarms
    hook: Time is up. For the sum of <debt>, <creditor> has foreclosed on you personally, and hired the far end of this place for the sale. You are Lot One, and the glue trade is expected in force. But <patron> mentions that there is just one copy of <prize>, and would give <reward> to see it dropped in something. You have until the hammer.
    goal: Get the ledger off the auctioneer's desk, and drop it in the ink.
    success: The ledger goes in with a small, fat plop. <boss> tries to remember the figure, and it has gone. The sale is abandoned. You walk out worth nothing at all, which is the most you have ever been worth.
    costly: The ledger is pulp, but the hammer has fallen on your boots and the rights to your story. You go free in your socks. The play is a great success, and you are the villains.
    failure: Sold, as one lot, to a lady who wanted the string. You work it off in eleven years, mostly as a draught excluder. One morning she says that will do, and gives you each an orange.
    leverage:
      secret: Knows that <boss> must stop for any bid, however stupid. Bid a turnip.
      object:
        name: an honest valuation
        text: Read out what you are really worth. <boss> has to sit down.
      favour: Will stand up and swear to <boss> that you are fakes. Act reproduction.
      more:
        - kind: secret
          text: Knows that <boss> takes any nod as a bid. Get the whole room nodding.
        - kind: object
          name: a label reading WITHDRAWN
          text: Stick it on yourselves, and <boss> must go and check the catalogue.
        - kind: favour
          text: Is the only bidder with any money. Tell <boss> that they are looking for their coat.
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
      text: The way into the saleroom is across the tops of display stands, each forty feet high and labelled with one of your names. Dealers on swaying ladders lean over to look at your teeth.
      short: Forty-foot display stands, with your names on.
      miss: You are marked down as "some damage to base".
      flooded: A flood has been through. You are now listed as water-damaged.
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
        easy: The ledger lies on the auctioneer's desk, across a saleroom chin deep in red ink. All your old furniture floats by, in lots. The bidders sit along the wall, holding paddles.
        difficult: The ledger lies on the auctioneer's desk, across deep red ink that surges with each bid. Your old furniture wallows past, in lots. The bidders cling to the walls, waving paddles.
        awesome: The ledger lies on the auctioneer's desk, in the middle of a boiling whirlpool of red ink. Your old furniture goes round in lots. The bidders, mostly drowned, still hold up their paddles.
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
      insults:
        - You describe yourself, with all faults.
        - Every twitch is a bid. Hold very still.
      monster: At the rostrum is <a monster>
      second_monster: <A monster> bids for your legs
      miss: You go under once. You go under twice.
      dropped: <load> has landed in the ink as a late lot, and bears weight.
      clue: A hammer, and someone saying "Surely, for the pair?"
      rumour: Your own bed is in the sale, and it floats.
      lie: The ink in the saleroom dried years ago.
    getaway:
      title: The Bottom Drops Out
      hazard: falling
      setting: chasm
      props: [candle]
      text: The floor drops away between you and the door. An unsold chandelier swings overhead. The market has had a proper look at you, and the bottom has fallen out of it, though they say that markets bounce.
      short: The market collapses, and the floor with it.
      miss: You reach an all-time low.
      flooded: A flood pours in after it, so there is at least some liquidity.
      ways:
        - knack: climb
          text: The chandelier failed to meet its reserve, and is staying up.
          short: the unsold chandelier
        - knack: know
          text: Every market bounces once. Wait for it, and step off.
          short: wait for the bounce

  - id: last-crown
    ending: paid
    titles: [Exact Change Only, No Further Payment Is Required, The Counter Is Closed]
    job: deliver
    subject: the last payment, in farthings
    patron:
      role: notary
      look: Carries a seal, a candle and a stopwatch, and has never liked your creditor.
    prize:
      name: your signature
      helps: Has been in a jar all this time. It knows you, and wags.
      shape: bottle
    boss:
      name: <party.creditor>
      body: royal
      business:
        - pretending to be out
        - putting up a sign saying "Lunch"
        - refusing to have hands
      lore: Has never been repaid before, and has nothing else in the diary.
      creature: {size: medium, hide: tough, pace: quick, moves: walks, mettle: timid, attack: slammed hatch}
      wants: never to be paid
      trick: Gives you a ticket with a number on it. They are on four.
      effect: slows
    hook: The books say that you are clear, but the last payment has come back marked "Gone away". So has <creditor>, who cannot face it, and has moved the counter to the far end of this place. Carry the money in, put it down, and get back <prize>. <patron> will witness it, and is so keen to see the face that there will be <reward> in it for you.
    goal: Put the last payment on the counter, and leave with your signature.
    success: The last farthing touches the counter. <boss> counts it all twice, hoping, and then unscrews the jar. Your signature runs up your sleeve. On the way home you pass a shop, and do not go in, because you do not have to.
    costly: It is paid, but the jar breaks, and your signature is never the same. No lender in the land will accept it. It is some years before you see that this was the happy ending.
    failure: <boss> gets the shutter down, and the money goes to the bottom, where a court rules that it has been deposited. You are free. Your signature stays behind, and does very well, and is now a judge.
    leverage:
      secret: Knows that <boss> cannot see a coin roll without stamping on it. Roll one.
      object:
        name: a counter bell
        text: Ring it, and <boss> has to say "Can I help you?"
      favour: Will come in as an inspector and ask <boss> about opening hours. Look shocked.
      more:
        - kind: secret
          text: Knows that <boss> cannot leave a pile of coins uncounted. Say a wrong total.
        - kind: object
          name: a sign reading OPEN
          text: Hang it up, and <boss> is legally at the counter.
        - kind: favour
          text: Has lunch with <boss> daily, and will swear that it finished at two.
    rumours:
      - <boss> has never been able to ignore a counter bell.
      - <boss> will go after a dropped coin, whatever else is happening.
    lies:
      - <boss> would honestly prefer a cheque.
      - There is a reward for paying late.
    approach:
      title: We Have Moved
      hazard: falling
      setting: chasm
      props: [signpost, envelope]
      text: The counter is across a chasm. A sign says "We have moved", and points over. So do forty more, each nailed to the last. The post is still getting there, in a sack on a wire.
      short: Forty signposts, end to end, over a chasm.
      miss: You are forwarded, downwards.
      flooded: A flood has been through, and warped the signs until they point down.
      ways:
        - knack: climb
          text: The signposts reach, if you ignore what they say.
          short: along the signposts
        - knack: dig-in
          text: The mail sack takes anyone who is stamped and keeps still.
          short: go by post
    finale:
      title: Position Closed
      hazard: drowning
      setting: silo
      liquid: gold
      props: [coin, desk]
      text:
        easy: The counter is across a deep pit of coins, which shift like dry sand. Its shutter is coming down, on a long chain. These are all your payments, unspent, right back to the early ones, the buttons.
        difficult: The counter is across a deep, sucking drift of coins, and its shutter is rattling down on a chain. These are all your payments, unspent, right back to the early ones, the buttons.
        awesome: An avalanche of coins is coming between you and the counter. Its shutter is all but down, the chain screaming. These are all your payments, even the early ones, the buttons. They have been breeding.
      short: A pit of your own payments, before a closing shutter.
      ways:
        - knack: know
          text: The early payments were mostly buttons, and will bear your weight.
          short: tread on the buttons
        - knack: heave
          text: Haul on the shutter's chain, and it hauls you over.
          short: the shutter chain
      damage:
        - The clipped ones are sharp.
        - You clipped every one of them, and left the edges like razors.
      insults:
        - Your old excuses slip out. Another grandmother has died.
        - You pay out your words one at a time.
      monster: Behind the counter crouches <a monster>
      second_monster: <A monster> is next in line
      miss: For the first time in your life you are up to your neck in money.
      dropped: <load> has jammed under the shutter, and is holding the position open.
      clue: Small change shifting, and someone keeping very quiet
      rumour: In the last pit, the oldest coins are buttons, and firm underfoot.
      lie: The coins in the last pit are only a thin layer, on a carpet.
    getaway:
      title: No Strings
      hazard: falling
      setting: tightrope
      props: [rope, scissors]
      text: The floor falls away, since it was held up by all the strings attached. One last loophole dangles by the door. The small print is peeling off the wall in long strips.
      short: The strings come off, and they held up the floor.
      miss: You are released from all obligations, and the ledge.
      flooded: A flood has shrunk the loophole, as floods generally do.
      ways:
        - knack: dodge
          text: The loophole is just big enough, taken at a run.
          short: through the loophole
        - knack: tinker
          text: The small print plaits well, and is famously binding.
          short: plait the small print

  - id: oubliette
    ending: ruin
    job: escape
    subject: the interest, which is rising
    titles: [Terms and Conditions Apply, A Holding Account, Until Further Notice]
    patron:
      role: oldest inmate
      look: A beard with a person somewhere in it. Came in over a library book.
    prize:
      name: the contract
      helps: The original, with your thumbs on it. Tears easily, from the top.
      shape: scroll
    boss:
      name: <party.creditor>
      body: royal
      business:
        - adding a clause
        - charging you for the exit
        - reading out the bit that you initialled
      lore: Has read every word of the contract, and thinks that you would have enjoyed the ending.
      creature: {size: medium, hide: tough, pace: steady, moves: walks, mettle: fearless, attack: small print}
      wants: your initials, just here
      trick: Points out that under clause nine you cannot move.
      effect: holds
    hook: It was in the contract. For want of <debt>, <creditor> has had you collected in the night and deposited here, at the far end, to mature. The interest is coming in under the door. Nobody has ever got out, says <patron>, but <prize> hangs over the exit, and there are no copies. Tear it up, and you can have <reward> out of the beard.
    goal: Pull the contract down from over the exit, and tear it up.
    entrance: You wake in a drawer, filed under D. Your feet are already wet.
    way_out: A small door, marked "You may cancel at any time". It was never locked, only a long way off.
    success: It tears with a noise like a long sigh, and all over the county people sit up in bed, feeling better. <boss> is left holding two halves of nothing. You are given back your belts.
    costly: You tear it crookedly, and are left with the half that says "Thursdays". You are free six days a week. On the seventh you do the windows for <boss>, who has started getting biscuits in.
    failure: You are filed again, and forgotten. Nine years on there is an audit, and it is found that you have cost more in straw than you ever owed. You are written off, and put out with the bins, in the sunshine.
    leverage:
      secret: Knows that <boss> never signed it either. Point at the gap and cough.
      object:
        name: a very strong magnifying glass
        text: Read out the smallest print. <boss> put a poem there, and is mortified.
      favour: Will serve <boss> with a bill for storing you. Itemise your needs.
      more:
        - kind: secret
          text: Knows that <boss> must initial any change. Keep changing your minds.
        - kind: object
          name: a bottle of ink remover
          text: Loosen the cork, and <boss> backs away, shielding the clauses.
        - kind: favour
          text: Witnessed the contract for <boss>, and is ready to remember it differently. Give the nod.
    rumours:
      - <boss> was in such a hurry for your signatures that one was missed.
      - There is something in the smallest print that <boss> hopes nobody reads.
    lies:
      - There is a cooling-off period, and you need only ask.
      - <boss> lets everyone out at midwinter.
    approach:
      title: The Dotted Line
      hazard: falling
      setting: stepping-stones
      props: [quill, inkwell]
      text: The only bridge to the exit is a giant dotted line, of the kind that you signed on. The dots are a long stride apart, over nothing. A quill as tall as a mast leans in its inkwell.
      short: The dotted line, enlarged, over nothing.
      miss: You sign between the dots, all the way down.
      flooded: A flood has made the dots run, and they are slick.
      ways:
        - knack: dodge
          text: The dots are evenly spaced, for anyone who does not stop.
          short: run the dots
        - knack: heave
          text: The quill would join them up, with enough shoulders behind it.
          short: join the dots
    finale:
      title: The Small Print
      hazard: drowning
      setting: quicksand
      liquid: black
      props: [scroll, hook]
      text:
        easy: The contract hangs over the exit, and its small print has trickled off into a deep pit, like black sand. An asterisk floats in it. A long clause dangles, with a hook on the end.
        difficult: The contract hangs over the exit, pouring small print into a pit that sucks you down like quicksand. An asterisk bobs in it. A long clause dangles, with a hook on the end.
        awesome: The contract hangs over the exit, roaring out a sandstorm of print so small that it fills your lungs. One asterisk rides the storm, below a dangling clause. The whole room is going down, heretofore.
      short: A pit of small print, under the contract.
      ways:
        - knack: float
          text: Cling to the asterisk, and it takes you to the foot.
          short: ride the asterisk
        - knack: know
          text: That is the escape clause. There is always one.
          short: the escape clause
      damage:
        - The commas are barbed.
        - The commas are barbed, and the daggers are not just for footnotes.
      insults:
        - You are "the Fool", hereinafter. Use the third person.
        - Everything you say has an exception. Mutter it.
      monster: Before the door stands <a monster>
      second_monster: <A monster> is a third party
      miss: You go under, notwithstanding.
      dropped: <load> has landed in the print, unforeseen by any clause, and makes a step.
      clue: A dry hiss, like a great many words
      rumour: The thing that dangles in the last room is an escape clause.
      lie: Nobody has ever come to harm from small print.
    getaway:
      title: Null and Void
      hazard: falling
      setting: chasm
      props: [ribbon, stamp]
      text: The agreement has become void, and you are standing on the void, some way from the door. Red tape streams from the doorway. Nobody has fallen yet, because nobody has officially been told.
      short: The agreement is void, and you are over it.
      miss: You lapse.
      flooded: A flood falls past, into the void. It counts as an act of nature.
      ways:
        - knack: climb
          text: Red tape has never been known to break, or end.
          short: the red tape
        - knack: nerve
          text: It is not void until you acknowledge it. Keep walking.
          short: do not look down
