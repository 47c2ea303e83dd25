handouts:
  - id: now-hiring
    kind: poster
    title: Tall help wanted
    text: We are not proud of it, but there are shelves.
    lines:
      - Beards can be hired.
      - Singing is compulsory. Tunes are not.
      - Staff who fall in are credited on the label.
    foot: Mind your head on this notice.
  - id: join-the-brew
    kind: poster
    title: Get into beer!
    text: Many of our staff have, and some were got out.
    lines:
      - All you can drink. Then more.
      - Grudges supplied after one week.
      - You will add body.
    foot: Apply at the hatch. Lower. Lower.
  - id: the-slate
    kind: demand
    title: Your slate
    text: It is now the size of a roof, and we should like it for one.
    lines:
      - To one round, bought in a generous mood | for the town
      - To the same again | your words
      - To lintels, dented by head | eleven
      - To deposit on yourselves | when empty
    foot: Time, please.
  - id: beer-mat-plan
    kind: map
    title: Plan of the works
    text: Copied from nine beer mats, in the order that they were found.
    foot: The pipes are exact. No dwarf would lie about a pipe.
  - id: grudge-book
    kind: paper
    form: log
    found: A leaf from the Book of Grudges.
    title: Book of Grudges
    text: Volume 412, Tuesday morning
    lines:
      - No. 9,061 | Against Orm, for whistling. Three generations.
      - No. 9,062 | Against Orm, for stopping just before the good bit.
      - No. 9,063 | Against whoever put <link> in <where>, knowing that it <effect>. Nine generations.
      - No. 9,064 | Against Hild, for surviving <room> and telling everybody how. <way>
      - No. 9,065 | Against this pen.
      - No. 9,066 | Against the reader.
    foot: Forgiven this quarter, none. Well done, everyone.
  - id: tasting-list
    kind: paper
    form: menu
    found: The taproom's list, stuck to a tray.
    title: On tap today
    text: Served by the pint, the bucket or the immersion
    lines:
      - Old Foreman | contains some
      - Mild | it is not
      - The bitter is off whenever anyone tries <link> in <where>, which <effect>.
      - Pit Pony Pale | do not ask
      - Stout | by the slice
      - Customers going home by <room> should learn this while they can. <way>
      - Water | get out
    foot: If your beer is cloudy, somebody is still kicking.
  - id: shift-songs
    kind: paper
    form: board
    found: The board of today's shift songs.
    title: Songs for this shift
    text: Louder than yesterday
    lines:
      - 4 | Stir, Brothers, Stir (Where's Brother?)
      - 19 | O touch not <link> in <where>, for it <effect>
      - 23 | My Love Is Four Foot Every Way
      - 58 | The Ballad of <room>. All join in the chorus. <way>
      - 60 | Hi-Hum (for those under the surface)
    foot: Verses 2 to 90 may not be omitted.
