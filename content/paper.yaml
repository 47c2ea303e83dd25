# Width x height. A zine page is half a sheet.
margin: 0.25in   # what a home printer cannot reach
papers:
  a4: {name: A4, size: 210x297mm, half: 148x210mm}
  letter: {name: Letter, size: 8.5x11in, half: 5.5x8.5in}
  a3: {name: A3, size: 297x420mm, half: 210x297mm}
  a5: {name: A5, size: 148x210mm, half: 105x148mm}
  legal: {name: Legal, size: 8.5x14in, half: 7x8.5in}
  tabloid: {name: Tabloid, size: 11x17in, half: 8.5x11in}
cards:
  poker: {size: 2.5x3.5in}
  bridge: {size: 2.25x3.5in}
  tarot: {size: 2.75x4.75in}
  index: {size: 3x5in}
  square: {size: 3x3in, skulls: true}
smallest_card: 44x63mm
# Where Unicode's locale data (CLDR) gives US Letter, as POSIX and Windows name each place.
letter_territories: [BZ, CA, CL, CO, CR, GT, MX, NI, PA, PH, PR, SV, US, VE,
  Belize, Canada, Chile, Colombia, Costa Rica, Guatemala, Mexico, Nicaragua, Panama, Philippines,
  Republic of the Philippines, Puerto Rico, El Salvador, United States, Venezuela, Bolivarian Republic of Venezuela]
