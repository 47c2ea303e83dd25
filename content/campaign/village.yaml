# What a Crown buys between games. The rule set says what each kind does.
campaign-keep:
  - A week at the Short Ladder, in a bed that is on the ground floor and has been told to stay there.
  - A week with Mrs Gannet, who does a fried breakfast and does not ask about the screaming.
  - A week in the loft over the bakery. You rise at four, with everything else.
  - A week's rest cure, in which a nurse takes away anything that drips.
  - A week as the duke's guests. The duke is away, and the window is being seen to.
  - A week of hot dinners, one after another, starting now.
campaign-weapon:
  - A sword that has been in the smith's family for years, and in several other families briefly.
  - A halberd. Nobody knows which end, and that goes for the enemy too.
  - A mace called Reason, so that you can say you tried it.
  - A crossbow with one careful owner and one careless one.
  - The big ladle from the school. Grown monsters remember it.
  - A pike. The fishmonger swears that it is the military kind.
campaign-supplies:
  - Fifty feet of rope, in a number of convenient lengths.
  - The last expedition's kit, hardly used, and only wet on the inside.
  - A hamper packed by somebody's mother, who has thought of things that you would rather she had not.
  - The chandler's lucky dip. Something in it has just turned over.
  - A ten-foot pole, a nine-foot pole, and a story about the difference.
  - Two inflated pigs' bladders and a pamphlet, "So You Are Plummeting".
campaign-specialist:
  - Old Meg the steeplejack, who has fallen off everything and knows where they went wrong.
  - A pearl diver, between pearls. Breathes at weekends.
  - A consultant, who will borrow your rope and tell you how long it is.
  - The village lifeguard. The village has no water, and she is desperate.
  - A mountain goat and its interpreter.
  - A stunt double. He looks like none of you, but he looks like it bravely.
campaign-bribe:
  - A word in the right ear. The barber has a jar of them.
  - A fruit basket, sent ahead, with a coin in every plum.
  - A letter of introduction from a person of quality, written while you wait.
  - A brown envelope. There is nothing in it, but it is a very good envelope.
  - A donation to the Benevolent Fund for People Standing About in Dungeons.
  - The postmistress knows something about everyone below, and does it by the ounce.

# For a creditor with no lines of their own, or none left.
campaign-threat:
  - A reminder comes, in red. It is not ink.
  - Two large men call, admire your legs, and ask if you have had them long.
  - A statement of account comes through the window, round a brick. You are charged for the brick.
  - Small numbered stickers have appeared on your belongings, and on the backs of your necks.
  - No word comes at all this week. The birds have stopped, too.
  - You receive a calendar, with the compliments of <creditor>. It is very short.
campaign-plea:
  - A note comes from <creditor>, asking whether it was something that was said.
  - You have been named Debtors of the Year. There is a dinner, which you could put on the account.
  - A card comes, with a pressed flower from the day you first defaulted.
  - You are offered a payment holiday. There is a brochure.
  - You see <creditor> out with some other debtors, laughing much too loudly, and looking over.
  - Your last payment comes back, with a note to say that it looked tired.
