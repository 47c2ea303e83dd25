handouts:
  - id: take-the-waters
    kind: poster
    title: Take the waters
    text: Before they take you.
    lines:
      - Lose pounds in seconds!
      - Every floor a plunge.
      - Many guests never feel the need to leave.
    foot: Bring your own towel, and something to be identified by.
  - id: staff-required
    kind: poster
    title: Guests required
    text: The house has been so looking forward to you.
    lines:
      - No running. It does not help.
      - No diving. It will be done for you.
      - Wrinkles removed or added.
    foot: This poster is warm. Please do not wonder why.
  - id: with-compliments
    kind: demand
    title: With our compliments
    text: We trust that you have enjoyed our money.
    lines:
      - To robes, fluffy, worn home | all of them
      - To small soaps | we counted
      - To a deep massage, by our collector | to come
      - To being wrung out | until dry
    foot: Service is not included. It is threatened.
  - id: brochure-plan
    kind: map
    title: Find your way to bliss
    text: From the brochure. Floors are shown as they were.
    foot: All our pipes are on view, now that the walls have gone.
  - id: treatments
    kind: paper
    form: menu
    found: A list of treatments, lightly scented.
    title: Treatments
    text: Because you are worth something
    lines:
      - Mud wrap | ten minutes
      - Mud unwrap | by arrangement
      - For a change of scene, ask about <link> in <where>. It <effect>, at no extra charge.
      - Total immersion | for life
      - Sudden descent, with cucumber | one way
      - Our regulars in <room> swear by this little secret. <way>
      - Removal of dead skin | and contents
    foot: If you can read this, you are not yet relaxed.
  - id: pool-rules
    kind: paper
    form: notice
    found: The bathing rules, on a loose tile.
    title: Will patrons kindly
    text: The house hates to ask.
    lines:
      - Shower before sinking.
      - Refrain from <link> in <where>, which <effect> and upsets the towels.
      - Not wave at the lifeguard. It only makes them feel bad.
      - Keep this to themselves in <room>. <way>
      - Stay. Please stay.
    foot: The shallow end has been sold.
  - id: boiler-log
    kind: paper
    form: log
    found: The plumber's job sheet, gone limp.
    title: Job sheet
    text: Unpaid since the spring before last
    lines:
      - 8.00 | Hot tap runs cold. Cold tap runs away.
      - 9.30 | Cleared hair from drain. Guest still attached. Guest tipped.
      - 11.00 | Tested <link> in <where>. It <effect>. Always has. Not my department.
      - 2.15 | Left my good spanner beyond <room>. To get it back, remember. <way>
      - 5.00 | Tried to go home. House ran me a bath.
    foot: Parts, none. Labour, endless.
