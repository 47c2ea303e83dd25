# Things to put in the players' hands. These fit any place; a theme's own come first.
# In a line, " | " parts two columns. A paper's <link>, <where>, <effect>, <room> and <way> are this adventure's.
handouts:
  - id: persons-wanted
    kind: poster
    title: Persons wanted
    text: Must be able to start at once, and to stop suddenly.
    lines:
      - Swimmers preferred.
      - Non-swimmers considered briefly.
      - No references will be needed afterwards.
    foot: Do not remove this notice. It is wanted again next week.
  - id: light-work
    kind: poster
    title: Light work!
    text: Indoors, mostly downhill.
    lines:
      - Vacancies arise constantly.
      - Own rope an advantage, for a while.
      - Please give a next of kin who is not also applying.
    foot: The last party has not complained.

  - id: final-demand
    kind: demand
    title: Final demand
    text: It has come to our notice that you are alive.
    lines:
      - To the sum first lent | some of it
      - To interest on the above | most of it
      - To one rope, returned shorter | extra
      - To worry | by the night
      - To this letter | see next letter
    foot: If you have already drowned, please disregard this notice and pay at the counter.
  - id: friendly-reminder
    kind: demand
    title: A friendly reminder
    text: This is the last of the friendly ones.
    lines:
      - To calling, and finding you out | four times
      - To calling, and finding you under the table | once
      - To hire of boots | per step
      - To measuring your knees | no charge
    foot: Kindly fall with your purse uppermost.

  - id: from-memory
    kind: map
    title: As the village remembers it
    text: Drawn by a committee, from outside.
    foot: The pipes are right. We have had the plumber's widow look them over.
  - id: parish-survey
    kind: map
    title: The parish survey
    text: Begun by three surveyors and finished by one.
    foot: Depths were measured by listening.

  - id: maintenance-log
    kind: paper
    form: log
    found: A maintenance log, on a nail.
    title: Maintenance log
    text: To be filled in daily, by whoever is left.
    lines:
      - Mon. | Drip reported. Put a bucket under it.
      - Tues. | Bucket reported. Put a larger bucket under it.
      - Wed. | Had a look at <link>, in <where>. One go and it <effect>. Hung a sign on it.
      - Thurs. | Sign stolen. Apprentice missing. Probably unrelated.
      - Fri. | Got through <room> with both boots. Note for next time. <way>
      - Sat. | Found apprentice. Found rest of apprentice's hat.
    foot: Inspected and found damp.
  - id: visitors-book
    kind: paper
    form: log
    found: A page of the visitors' book, still wet.
    title: Visitors' book
    text: Name, and any last remarks.
    lines:
      - Mrs Ode | Lovely views, getting rapidly closer.
      - A tourist | Nobody tells you that <link> in <where> <effect>. I am telling you.
      - The Tubbs | Came with four children. Good value for the three.
      - Anon | Was stuck for hours in <room>, and could kick myself. <way>
      - Col. Prout | Perfectly safe. Cannot see what all the fu
    foot: Please do not take the pencil down with you.
  - id: safety-notice
    kind: paper
    form: notice
    found: A safety notice, face down.
    title: For your safety
    text: The management accepts nothing.
    lines:
      - Walk, do not plummet.
      - Visitors must not meddle with <link> in <where>, as it <effect>, and somebody will have to mop.
      - The handrail is for display.
      - It is forbidden to know the following about <room>. <way>
      - In an emergency, form an orderly heap.
    foot: By order of the late management.
