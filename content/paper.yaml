# Width x height. A zine page is half a sheet.
margin: 0.25in   # what a home printer cannot reach
papers:
  a4: {name: A4, size: 210x297mm, half: 148x210mm}
  letter: {name: Letter, size: 8.5x11in, half: 5.5x8.5in}
cards:
  poker: {size: 2.5x3.5in}
  bridge: {size: 2.25x3.5in}
  tarot: {size: 2.75x4.75in}
  index: {size: 3x5in}
  square: {size: 3x3in, skulls: true}
smallest_card: 44x63mm
