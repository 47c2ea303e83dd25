# Change anything, then print it with `delvepress render`.
delvepress: 3
title: The Salt Mill at Harrow Fen
subtitle: A short dungeon for three to five beginners
author: Mole Press
licence: Text and map under the MIT licence
sections:
- text: |
    The mill stopped grinding nine days ago. Its sails still turn, against the wind, and every well in
    the fen is going to brine.
  before: map
- title: What is going on
  text: |
    The miller, **Edda Voss**, dug a deeper cellar and broke into the tomb of a salt-priest. She took
    his quern, which grinds salt out of nothing, and cannot make it stop. The priest wants it back.
    The reeve offers 2d6*10 silver for each well that is saved.
  before: rooms
- title: What finds you (d6)
  text: |
    Roll when the party is loud, or takes its time.

    | d6  | Encounter |
    |-----|-----------|
    | 1-2 | 1d4 salted rats, stiff and furious |
    | 3   | Wick, the miller's boy, who has run out of water |
    | 4-5 | The floor shifts: every open door jams |
    | 6   | The priest's voice, counting |
  before: rooms
- title: The mill
  before: rooms
- title: Below
  before: room-4
- title: Afterwards
  text: |
    The wells run sweet within a week. If the party kept the quern, they now own a fortune in salt,
    and something walks behind them at the pace of a tide.
dungeon:
  image: map.svg
  alt: A map of the mill and its cellars
  rooms:
  - key: M1
    title: Loading Yard
    text: |
      White crust covers the cart, the trough and the dog's empty chain. Above you the sails creak
      round, backwards.
    notes: |
      - **Door** to M2: held shut by drifted salt. Digging takes ten minutes.
      - **Hoist**: its rope bears one climber at a time, up to M3.
  - key: M2
    title: Grinding Floor
    text: The great stones stand still. Salt wells up between the boards, hissing softly.
    notes: |
      - **Trapdoor** to C4, under a sack marked with a handprint.
      - **Ledger**: the last page reads "It knows *grind*. What is the other word?"
      - Anyone who runs here goes through the floor: 1d6 damage, and into C4.
  - key: M3
    title: Sack Loft
    text: Someone has built a fort of flour sacks. A pitchfork points out of it, trembling.
    notes: |
      **Wick**, aged eleven, trades what he knows for a drink.

      1. Edda went below with a lamp, three days ago.
      2. The thing downstairs will not cross fresh water.
  - key: C4
    title: New Cellar
    text: A pick lies beside a hole in the north wall. Cold air breathes out of it, and your lips crack.
    notes: |
      - **Barrels**: one of the six still holds rainwater.
      - **Hole** to C5.
      - A **secret door** behind the barrels leads to C7. The salt in front of it is swept in an arc.
  - key: C5
    title: Hall of Pillars
    text: Twelve white pillars stand in two rows. Each is about as tall as you are, and some wear boots.
    notes: |
      The pillars were robbers. If one is chipped, two wake.

      #### Salted Robber

      **HP** 6, **Armour** 1, fist (d6)\
      **Weakness:** a bucket of fresh water deals d12.
  - key: C6
    title: The Brine Font
    text: A black basin brims without spilling. Words run round its rim.
    notes: |
      The words are *Ask, and it grinds. Thank, and it rests.* A **silver ladle** (40 silver) lies at the
      bottom. Reaching in withers the arm for a day; a hook does not.
  - key: C7
    title: The Priest's Tomb
    text: |
      A woman kneels, salt to her waist, turning a small stone handle. A tall white figure stands over
      her, waiting.
    notes: |
      Edda cannot let go. The quern stops when anyone **thanks** it.[^1] The priest fights only those who
      carry it towards a door.

      #### The Salt-Priest

      **HP** 14, **Armour** 2, parching touch (d8)\
      **Wants** the quern returned, and the wall made good.

      [^1]: An apology does not count, though the priest appreciates it.
