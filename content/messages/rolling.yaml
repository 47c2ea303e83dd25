# What is said while rolling: of a recipe.
lost-pack:
  say: >-
    this was rolled with the pack '{path}', which is not there now. Say where it is with --pack, or correct or delete
    this line.
surrounding-pack:
  say: >-
    this names '{path}' as a pack, which could put files from outside its folder into it. If the pack is yours, name it
    with --pack.
too-many-cards:
  say: >-
    {players} players with {each} cards each need {needed} cards, and the deck has {deck}. Deal at most {most} each.
no-such-tag: {say: "no content is tagged '{tag}'. {advice}"}
another-picture: {say: "a different picture has this name. Save the adventure in another folder."}

# A reroll.
not-rerolled:
  say: >-
    '{target}' cannot be rerolled. Edit it in the file, or name a room, NPC or character, title, patron, story or all.
not-rerolled-alone:
  say: "'{target}' cannot be rerolled by itself. Edit it in the file, or reroll one of these of {item}: {fields}."
nothing-else:
  say: >-
    the tables have nothing that fits and is not already in this adventure. Add entries with --pack, or write your own
    in the file.
with-the-story:
  say: "With it: the title, the patron, the job, the leverage, the endings, and the finale, its boss and its prize."
finale-rerolled:
  say: >-
    This is the finale: its boss and prize stay, and the story may still speak of the old scene. Reroll `story` to
    change them all together.
role-stays: {say: "The role stays, as the hook rests on it. Reroll patron.role or story."}

# A campaign.
debt-sum:
  say: >-
    Debt: {account.opening} + {account.spares} for spares + {account.spent} spent - {account.earned} earned leaves
    {left}.
missing-from-book: {say: "{game} is missing, so the book has only its graves and its sums."}
same-game: {say: "this and '{other.title}' are both game {number}. Give the games of one campaign, once each."}
another-campaign: {say: "this is not the game {number} that led to {last}. Give the games of one campaign, once each."}
stale-without-earlier:
  say: >-
    {game} was rolled before the record of game {changed} was changed. The two cannot be made to agree without game
    {needed}. Put that back.
stale-in-book:
  say: >-
    {game} was rolled before the record of game {changed} was changed. The book tells it as if it had been brought up to
    date.
stale-game:
  say: >-
    {game} is stale: the record of {changed} has changed since it was rolled. Bring it up to date: delvepress update
    {shown}
missing-game: {say: "{game} of this campaign is missing. Put its folder back beside this one."}
fork: {say: "the campaign forks: {shown} is another game {number}. A book takes one of the two."}
would-fork:
  say: >-
    {game} is already followed by {next}, in {shown}. After a correction, use `delvepress update {shown}`. To keep both
    next games, add --fork.

# The odds.
no-simulation:
  say: >-
    there are no honest odds for the rules '{rules}': no simulation plays them. For the odds under Three Edges, add
    --rules edges.
