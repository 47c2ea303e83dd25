# What is printed round the edge of a sheet of cards or characters.
label: "{product} · {page} of {pages} · {paper}, actual size, {how}"
back_of: back of {sheet}
ruler: 5 cm, 2 in
papers: {Letter: Letter, Legal: Legal, Tabloid: Tabloid}
