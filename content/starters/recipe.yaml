# What to roll. Print it with `delvepress kit` and this file's name.
# Every key is optional. Remove a # to use a line; an option on the command line wins.

players: 4                 # 1 to 12
length: standard           # speed, standard or epic
danger: standard           # gentle kills under half as many
complexity: mixed          # cards a room: plain, mixed or crazy
npcs: 4

# seed: damp-heron         # any text; the same seed rolls the same adventure
# theme: whale             # bathhouse, brewery, cathedral, fair, tower or whale
# rules: edges             # cairn, bx, 5e, underground, drowning, neutral, classic, or your own
# language: en-GB          # another needs its phrases: `delvepress new locale de`
# characters: 6            # shared among the players, not counting spares
# cards_each: 5            # in place of a length
# avoid: [spiders, vomit]  # content to keep out

# title: Mind the Step
# author: Your name
# licence: CC BY 4.0

# Paths start from this file's folder.
# pack: [my-pack]          # your own tables: `delvepress new pack`
# after: last-week         # the kit that this game follows

# hand:                    # cards really dealt, a line for each player
#   - KS QH 7S 10D
#   - AH 4C 4S 3C
#   - JD 9C 2H 6S
#   - 8D 8S QC 5H

print:
  ink: colour              # or mono
  card_size: poker         # bridge, tarot, index, square, or a size such as 63x88mm
  backs: none              # long-edge, short-edge or fold
  # paper: a4              # or letter; by your locale if not given
  # large_print: true
  # blanks: 3              # blank cards of each kind
  # templates: my-templates   # your own look: `delvepress new templates`
