handouts:
  - id: assistants
    kind: poster
    title: Assistants wanted
    text: You have already applied, and it went badly.
    lines:
      - Must have a head for heights, in any direction.
      - Hours are flexible. Some are runny.
      - You will be returned to a shape.
    foot: Closing date, last Thursday. There is still time.
  - id: subjects
    kind: poster
    title: Advance learning!
    text: No knowledge is needed. You are the question.
    lines:
      - Stairs are provided for most of the way.
      - Side effects may include a second applicant.
      - Bring a bucket.
    foot: This notice has read you, and you will do.
  - id: future-arrears
    kind: demand
    title: Overdue tomorrow
    text: Time is leaking in your district, so we have sent the reminders first.
    lines:
      - To money that you are about to ask for | refused
      - To interest, since before your birth | compound
      - To gravity, used | all of it
      - To any copies of you | each
    foot: Becoming a toad does not discharge the debt. We have a jar.
  - id: elevation
    kind: map
    title: The tower, on average
    text: Hold with the top uppermost, where available.
    foot: The pipes are where they are shown. It is the rooms that wander.
  - id: lab-notes
    kind: paper
    form: log
    found: The wizard's notes, dripping upwards.
    title: Experiments
    text: Private. This means me.
    lines:
      - Trial 1 | Dropped apprentice. Fell down. Dull.
      - Trial 2 | Dropped apprentice. Fell on Wednesday.
      - Trial 3 | Proved that <link>, in <where>, <effect>. Had been trying to make toast.
      - Trial 5 | Solved <room>. Obvious, really. <way>
      - Trial 4 | Must not do trial 5.
      - Trial 6 | Ribbit.
    foot: Conclusion, more apprentices.
  - id: chores
    kind: paper
    form: notice
    found: A list of chores, ticking itself.
    title: Jobs for the broom
    text: And then STOP.
    lines:
      - Empty the buckets. Keep the Tuesdays separate.
      - Dust round <link> in <where>. ROUND it. It <effect>.
      - Sweep the ceiling, and anyone on it.
      - Do <room> without falling in this time. <way>
      - Do not fetch any more water. We have talked about this.
    foot: If chopped in half, you are still on one wage.
  - id: lectures
    kind: paper
    form: board
    found: A lecture list, slightly ahead of you.
    title: This term's lectures
    text: Attendance has been foreseen.
    lines:
      - I | Down, and the Alternatives
      - II | Why <link> in <where> <effect>, with apologies
      - III | Invisibility (well attended, we think)
      - IV | A Short Proof of <room>. <way>
      - I | Time Loops
    foot: Latecomers will be admitted earlier.
