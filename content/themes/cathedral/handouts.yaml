handouts:
  - id: volunteers
    kind: poster
    title: Helpers needed
    text: For a small errand in a perfectly dry building.
    lines:
      - Please do not mention the water.
      - Hats off. Snorkels may be worn.
      - Funerals at the staff rate.
    foot: Tea afterwards, in the deep end.
  - id: are-you-called
    kind: poster
    title: Are you called?
    text: It may have sounded like gurgling.
    lines:
      - All are welcome. Few come up.
      - Baptism is included, and continuous.
      - Kneeling is not advised below the gallery.
    foot: The roof fund has reached its target. So has the river.
  - id: forgive-us-not
    kind: demand
    title: Dearly indebted
    text: You may hear it said in there that debts are forgiven. It is a figure of speech.
    lines:
      - To candles, lit for your return | both ends
      - To prayers for your health | until paid
      - To a hassock, used as a float | one
      - To a plot, reserved | sea view
    foot: You cannot take it with you. That is our whole point.
  - id: pilgrims-guide
    kind: map
    title: A guide for pilgrims
    text: Any water shown is a printing error.
    foot: The pipes belong to the organ, and are meant to drip.
  - id: hymn-board
    kind: paper
    form: board
    found: A list of hymns, floating by.
    title: Hymns
    text: Ninth Sunday after Subsidence
    lines:
      - 12 | How Firm, on the Whole, a Foundation
      - 88 | Shun thou <link> in <where>, which <effect>
      - 140 | We Are Not Wet, but Greatly Blessed
      - 207 | For Those in Peril in <room>. The response is as follows. <way>
      - 301 | Lift Up Your Chins
    foot: The congregation will rise, if it lets go of the pew.
  - id: parish-notices
    kind: paper
    form: notice
    found: The parish notices, in a hymn book.
    title: Parish notices
    text: There is no truth in the rumour.
    lines:
      - The pike in the Lady Chapel has been confirmed.
      - Will the flower ladies please stop leaning on <link> in <where>. It <effect>.
      - The crypt is closed for reasons of popularity.
      - Older members who find <room> a trial may take comfort from this text. <way>
      - Thanks to all who held their breath for the sermon.
    foot: Lost, one north transept. Sentimental value.
  - id: vergers-book
    kind: paper
    form: log
    found: The verger's daybook, swollen shut.
    title: The verger's daybook
    text: Nothing to report
    lines:
      - Matins | Dusted the pews. Dust floated off by itself.
      - Prime | Choir sounding bubbly. Spoke to them.
      - Noon | Polished <link> in <where>. Gently, as it <effect>.
      - Vespers | Took the Dean through <room> by the old method. <way>
      - Night | Put the cat out. It swam back.
    foot: Socks a little close today. Must be the weather.
