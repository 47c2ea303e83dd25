# What is said while printing: of an adventure's texts.
long-adventure: {say: "{letters:,} letters are over the limit of {most:,} for printing. Divide the adventure into volumes."}
long-paragraph: {say: "a paragraph of {has:,} letters is over the limit of {most:,}. Break it up with blank lines."}
long-word: {say: "a word of {has:,} letters is over the limit of {most:,}. Break it up with spaces."}
wide-table: {say: "a table of {has:,} columns is over the limit of {most:,}. Divide it into several."}
too-many-lines:
  say: >-
    {lines:,} paragraphs, items and cells are over the limit of {most:,}. Divide the adventure into volumes.
right-to-left:
  say: >-
    {name} has right-to-left text, whose words may print out of order. Print with --format html, or put that text in a
    picture.
lacking-letters: {say: "no embedded font has {letters}, in {name}. It may print as a box; replace it."}
unfilled-die:
  say: >-
    the die in '{title}' does not go with {rows} rows. Begin each row with its results, as in `1-3: Rain`.
too-many-exits: {say: "{n:,} exits are over the limit of {most:,} for printing. Remove some."}

# Paper.
odd-page: {say: "each side of a page must be from {least} to {most} mm, and this is {size}."}
large-card: {say: "a {card} card does not fit{how} on {paper}. Up to {sizes} would."}

# Templates and fonts.
split-piece:
  say: >-
    the '{name}' templates must give one page for each piece, but {pieces} gave {got}. Look for a page break or an
    unclosed element.
crowded-sheet: {say: "in {product}, {name} does not fit. Check the CSS."}
crowded-pages: {say: "on page {pages} of {name}, words overlap or leave their box. Check the CSS."}
runs-on-in-browser: {say: "in {name}, some text does not fit, and continues on the last page. Shorten the text."}
no-page-html: {say: "this product has no page.html. Write one beside this file."}
damaged-font: {say: "this is not a whole font file. Replace it, or take it out of the folder."}
no-font: {say: "there is no font '{family}' here, so another takes its place. Put its files in the templates' folder."}
no-font-style:
  say: >-
    the font '{family}' has no {lacking}, so those words print plain. Add that file to the templates' folder.

# The user's pictures.
outside-folder: {say: "it lies outside {folder}. Copy it into that folder, and name the copy."}
damaged-picture: {say: "this is not a whole PNG, JPEG, WebP or SVG file. Save it again as one."}
slow-svg: {say: "drawing it takes over the limit of {most} seconds. Save it as a PNG."}
