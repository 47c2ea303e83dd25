handouts:
  - id: roll-up
    kind: poster
    title: Roll up! Roll up!
    text: It makes a change from the usual direction.
    lines:
      - Strangers especially welcome!
      - Please state your height, and whether you will be missed.
      - Nearer the sea than ever before!
    foot: If wet, in the harbour.
  - id: volunteers-please
    kind: poster
    title: Be our guests!
    text: Every year a few lucky visitors make the harvest possible.
    lines:
      - Free hat!
      - Free procession!
      - There is nothing the matter with the big basket.
    foot: Last year's winners are all around you, in a sense.
  - id: you-have-won
    kind: demand
    title: You have won!
    text: Your name has been drawn from our ledger, where it was the only one.
    lines:
      - To three balls, thrown | at our clerk
      - To guessing your weight | for the drop
      - To a goldfish | its upkeep
      - To the ground you stand on | while it lasts
    foot: Prizes must be paid for by the winner. Everybody is a winner.
  - id: showground
    kind: map
    title: Plan of the showground
    text: Correct at breakfast.
    foot: Stalls on the seaward side may be found on the beach.
  - id: programme
    kind: paper
    form: log
    found: Today's programme, trodden on.
    title: Programme of events
    text: Subject to the field
    lines:
      - 10.00 | Opening of the fair, and of a crack.
      - 11.00 | Children's sack race. Sacks will be tied.
      - 12.30 | Grand display of <link>, at <where>. It <effect>! Stand anywhere!
      - 2.00 | Last year's champion explains <room>. <way>
      - 4.00 | Judging of the visitors.
      - Dusk | You Know What. Bring a cushion.
    foot: Not to be shown to the visitors.
  - id: tea-tent
    kind: paper
    form: menu
    found: The tea tent's price list, blowing about.
    title: The Tea Tent
    text: Visitors eat free. Go on, have another.
    lines:
      - Drop scones | mind below
      - Rock cakes | were the top field
      - Helpers, hold the urn if anyone goes near <link> at <where>. It <effect>.
      - Upside-down cake | since noon
      - Crumble | all round you
      - Trays for the far side go by <room>. <way>
      - Sage and onion | just rub it on
    foot: Please return your cup before the ground does.
  - id: show-results
    kind: paper
    form: board
    found: The judges' results, with a rosette.
    title: Results
    text: The judges' decision is fatal.
    lines:
      - 1st | Longest Scream, Mr Pell (continuing)
      - 2nd | Best Contraption, <link> at <where>, which <effect>
      - 3rd | Marrow Most Like a Missing Person
      - 4th | Neatest Crossing of <room>. The judges liked the method. <way>
      - Last | The Safety Rope
    foot: Winners may be collected at low tide.
