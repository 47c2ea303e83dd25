# What is said of a Markdown file as it is imported.
long-document: {say: "over the limit of {most:,} letters. Divide it into volumes."}
long-line: {say: "a line of {letters:,} letters is over the limit of {most:,}. Break it up with blank lines."}
too-many-rooms-to-import: {say: "{count} rooms are over the limit of {most}. Divide it into volumes."}
picture-to-copy: {say: "Not found: the picture {address:.100}. Copy it beside the Markdown file."}
picture-in-the-way: {say: "another picture has this name. Choose another place with -o, or use --force."}
