# What is printed round the edge of a sheet of cards or characters.
# It may also use {pages}. Ours does not, as tonight's pages leave some sheets out.
label: "{product} · {page} · {paper}, actual size, {how}"
back_of: back of {sheet}
ruler: 5 cm, 2 in
papers: {Letter: Letter, Legal: Legal, Tabloid: Tabloid}
