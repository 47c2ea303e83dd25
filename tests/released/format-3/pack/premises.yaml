# yaml-language-server: $schema=pack.schema.json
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
    job: fetch                     # or escort, deliver, race, escape, which also take a `subject`
    hook: The giant has sworn to do the hoovering as soon as the washing-up is finished, and your village is the carpet. <patron> offers <reward> to anyone who steals <prize>, so that it never can be. You owe <debt> to <creditor>, who would follow you up the hose.
    goal: Fish the last teaspoon out of the bowl, and bring it home.   # what the finale asks
    success: The giant counts the spoons, sighs, and goes for a lie-down. <patron> pays <reward>. The village is safe for another century.
    costly: The washing-up is never finished, but the giant has seen you, and puts down little trays of poison. <patron> says they are not bad on toast.
    failure: There is a long silence from the kitchen. Then, from the cupboard under the stairs, a sound of unwinding flex.
    leverage:                      # things to do to the boss, placed about the dungeon
      secret: Knows that <boss> shrinks back if you shout "Fetch the plunger".
      object:
        name: a slice of lemon
        text: Squeeze it at <boss>, who faints at anything fresh.
      favour: Once combed <boss> for a wedding, and will call that in when you whistle.
      more:                        # further pieces, each a secret, an object or a favour
        - {kind: secret, text: Knows that <boss> must swallow whatever is poured on it. Keep pouring.}
        - {kind: object, name: a bent wire coat hanger, text: Just hold it up. <boss> remembers last time.}
        - {kind: favour, text: Is the pea that <boss> let go. Will roll past as a distraction.}
    rumours:
      - <boss> cannot abide lemon.
    lies:
      - The plughole has a strainer over it.
    approach:                      # the finale is three scenes: reach it, face it, get out
      title: Down the Tap
      hazard: falling
      text: The only way into the bowl is off the end of the tap. A drip is gathering there. The plug chain hangs a long jump away.
      flooded: The flood has wet the tap from end to end.
      short: The end of the tap, high above the bowl.
      miss: You land on the only dry thing in the sink.
      ways:
        - {knack: nerve, text: The drip leaves every minute and has room inside., short: ride the drip}
        - {knack: climb, text: The chain is all footholds and old soap., short: the plug chain}
    finale:
      title: The Bottom of the Bowl
      hazard: drowning
      setting: whirlpool
      text:                        # by the difficulty that the cards give
        easy: The last teaspoon glints beside the plughole, under three fathoms of tepid gravy-water. An upturned egg cup drifts by, and then a pea.
        difficult: The last teaspoon circles the plughole, faster each time round. An upturned egg cup whirls after it through the suds, overtaken regularly by a pea.
        awesome: The last teaspoon stands upright in a whirlpool of hot fat, and the fat is setting. An upturned egg cup and a pea are already of interest to archaeologists.
      short: The last teaspoon, at the brink of the plughole.
      ways:                        # true of all three texts
        - {knack: float, text: The egg cup is a diving bell with eggy air., short: egg-cup diving bell}
        - {knack: tinker, text: The pea is exactly the size of the plughole., short: pea as plug}
      dropped: <load> has landed in the bowl, and makes an island.
      monster: Below waits <a monster>
      clue: A long, satisfied gurgle
    getaway:                       # true whether or not they have the prize
      title: The Rubber Glove
      hazard: drowning
      text: A barn-sized rubber glove blocks your way out, feeling about for stragglers, and the water goes over your heads. It has a loose cuff, and flinches at anything soggy.
      flooded: The flood has filled the glove, and made it clumsy.
      short: A giant rubber glove, feeling about for stragglers.
      miss: You are wrung out with the dishcloth.
      ways:
        - {knack: dodge, text: The cuff gapes as it turns. It is dry inside., short: into the cuff}
        - {knack: charm, text: Pass for wet bread and be flung clear., short: pass for wet bread}
