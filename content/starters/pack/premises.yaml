# The job, and the last room.
premises:
  - titles: [There Is Always One More Spoon, "Whose Turn Is It?"]
    patron:
      role: giant's lodger
      look: Has been eating soup out of a thimble, with a leaf.
    prize:
      name: the last teaspoon
      helps: Always turns up at the bottom, safe and sound. Be holding it.
      shape: spoon
    boss:
      name: the Thing in the Plughole
      body: tentacled
      business: [gurgling, made chiefly of hair and pleased to meet more]
      lore: Began as one grain of rice that would not go down. Has never forgotten it.
    hook: The giant has sworn to do the hoovering as soon as the washing-up is finished, and your village is the carpet. <patron> offers <reward> to anyone who steals <prize>, so that it never can be. You owe <debt> to <creditor>, who would follow you up the hose.
    success: The giant counts the spoons, sighs, and goes for a lie-down. <patron> pays <reward>. The village is safe for another century.
    failure: There is a long silence from the kitchen. Then, from the cupboard under the stairs, a sound of unwinding flex.
    secrets:
      - Knows that <boss> faints at the smell of lemon.
    rumours:
      - <boss> has the teaspoon, and is using it as a mirror.
    lies:
      - The plughole has a strainer over it.
    finale:
      title: The Bottom of the Bowl
      hazard: drowning
      setting: whirlpool
      text:                        # by the difficulty that the cards give
        easy: The last teaspoon glints beside the plughole, under three fathoms of tepid gravy-water. You must dive for it, feeling about with your bare hands.
        difficult: The last teaspoon circles the plughole, faster each time round. You must swim after it through the suds, overtaken regularly by a pea.
        awesome: The last teaspoon stands upright in a whirlpool of hot fat, and the fat is setting. Swim for it now, or be found by archaeologists.
      short: Dive to the plughole for the last teaspoon.
      monster: Below waits <a monster>
      clue: A long, satisfied gurgle
