# yaml-language-server: $schema=pack.schema.json
# A theme to start from. Its tables add to the core's, so it rolls a whole kit however little it holds.
#   delvepress check THIS-FOLDER
#   delvepress kit --pack THIS-FOLDER
# Without this file, the tables join every theme.
theme: washing-up
name: The Giant's Washing-Up
about: A giant has left everything to soak since the old king died.
entrance: You climb a tea towel for most of the morning. From the top, crockery stretches to the horizon.
way_out: Far above, a voice says "Right," and pulls the plug. You come out among the nettles, very clean.
