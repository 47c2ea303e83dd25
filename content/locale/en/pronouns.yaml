# An adventure's file names a set by its key. `shown` is what is printed beside a name, and the rest
# fill a pack's <they>, <them>, <their>, <theirs> and <themself>.
she/her: {shown: she/her, they: she, them: her, their: her, theirs: hers, themself: herself}
he/him: {shown: he/him, they: he, them: him, their: his, theirs: his, themself: himself}
they/them: {shown: they/them, they: they, them: them, their: their, theirs: theirs, themself: themself}
