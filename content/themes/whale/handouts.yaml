handouts:
  - id: hands-wanted
    kind: poster
    title: Hands wanted
    text: For a short voyage, entirely ashore.
    lines:
      - Must not mind a smell.
      - Must not mind becoming one.
      - Oilskins are provided by the whale.
    foot: Apply upwind.
  - id: see-the-whale
    kind: poster
    title: Go to sea!
    text: It has been brought up the beach for you, in a container.
    lines:
      - No mast to climb. Several to fall off.
      - Meals are found. Some are quite recent.
      - Previous meals need not apply.
    foot: Sign or make your mark. The gulls have made theirs.
  - id: harbour-dues
    kind: demand
    title: Notice of arrears
    text: We hear that you are about to be swallowed. We would remind you that we were first.
    lines:
      - To clothes pegs, nasal | one each
      - To the same, not wanted back | double
      - To mooring you, overnight | by the foot
      - To salvage, in advance | by weight
    foot: The inside of a whale is not abroad. We have checked.
  - id: fishmongers-chart
    kind: map
    title: The fishmonger's chart
    text: Showing the principal cuts, and who lives in them.
    foot: Tubes as shown. Not to be used for navigation, or near food.
  - id: captains-table
    kind: paper
    form: menu
    found: A menu from a swallowed liner.
    title: The Captain's Table
    text: Dinner, eleventh year of the delay
    lines:
      - Krill, clear or thick | as it comes
      - Whitebait, twice swallowed | a penny
      - Diners are asked not to touch <link> in <where>. It <effect>, and spoils the soufflé.
      - Roast wall | all you can eat
      - Catch of the day | you
      - Waiters going by <room>, please note. <way>
      - Ship's biscuit, or ship | to follow
    foot: Gentlemen will dress for digestion.
  - id: ships-log
    kind: paper
    form: log
    found: A ship's log, in a bottle.
    title: Log of the Prudence
    text: Master's remarks
    lines:
      - Day 1 | Sighted a cave. Made for it. Fine white rocks, very regular.
      - Day 2 | Night continues.
      - Day 9 | Mate has found <link> in <where>. Swears it <effect>. Mate put in irons.
      - Day 30 | Wind warm, from astern, every four minutes.
      - Day 41 | Cook is back from <room>, and insufferable. <way>
      - Day 60 | The men have a theory about the cave. Will not have it spoken of.
    foot: Position unchanged. Ship slightly smaller.
  - id: tenants-rules
    kind: paper
    form: notice
    found: The tenants' rules, pinned to a rib.
    title: To all tenants
    text: From the Residents' Association (Fore and Aft)
    lines:
      - No nails in the walls. She may be dead, but she flinches.
      - Whoever keeps playing with <link> in <where> knows very well that it <effect>.
      - Swallowed persons are guests, and must be signed for.
      - For the last time, there is no need to perish in <room>. <way>
      - Nobody is to use the back door.
    foot: Next meeting in the stomach. Do not sit down for long.
