# What is printed round the edge of a sheet of cards or characters.
ornament: Ornament
sheet: "{name}, {page} of {pages}"
back_of: back of {sheet}
print: "Print on {paper} at actual size, {how}"
seed: seed {seed}
ruler: 5 cm, 2 in
