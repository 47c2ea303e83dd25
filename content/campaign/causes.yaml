# How one thing that the party did, or left undone, lands them with the next job. It opens the hook.
# <client> is the new patron, and <patron> the old. The job that follows may be of any kind.

# <link> is the link's name. The first word of the table is its kind.
campaign-sluice-used:
  - When you used <link> in <place>, it all had to go somewhere. It went through a bedroom belonging to <client>, who will drop the charges for one small job.
  - What you let out with <link> took nine days to reach <client>, who was having a picnic. You are working off the sandwiches.
  - Thanks to you and <link>, <place> is a little drier, and <client> has a moat. It was not wanted. This job is the apology.
  - You used <link>, and all of <place> came up through a bath. <client> was in it, got your names, and has thought of a use for you.
campaign-sluice-left:
  - You left <link> alone, so <place> went on filling, and has now reached the garden of <client>. You can pay for the leeks, or do this.
  - Somebody had only to use <link>, and you walked past. <place> burst on Tuesday. <client> found you up a tree, and lent the ladder on one condition.
  - Because you never touched <link>, the damp from <place> has got into your lodgings, and then carried them off. <client> has a shed, for employees.
campaign-lure-used:
  - You used <link> in <place>, and things have been turning up ever since. The overflow is living with <client>, who says that you owe a favour for each.
  - Nobody told <link> to stop. Half the monsters in the county have now come through <place> by way of a flower bed, and <client> wants it worked off.
  - Word of your trick with <link> has reached <client>, who has always wanted to employ some bait.
campaign-lure-left:
  - You never used <link>, so what lived in <place> got bored, and went out. It ate everyone whom <client> had hired for this job. That leaves you.
  - In <place> you could have used <link>, and chose to meet the monster. <client> has mistaken this for courage, and paid a deposit.
  - You left <link> alone, and the monster stayed at home and had young. They are in your lodgings. <client> offered work somewhere else, and you did not ask where.
campaign-drop-used:
  - You remember <link> going down through <place>. It did not stop there. <client> had only just had the cellar done, and is taking it out in labour.
  - The bang when you let <link> go was heard for miles. It made <client> sign the wrong paper, and the wrong paper was your contract.
  - It turns out that <link> was only on loan to <place>. <client> would like it back in one piece or, failing that, the following.
  - When <link> landed, every soufflé in the district sank. <client> had money on one, and has traced the tremor to you.
campaign-drop-left:
  - You left <link> teetering in <place>, and on Sunday it went, on to the people whom <client> had hired. You were next on the list.
  - Anyone could see that <link> was about to fall, and you signed the visitors' book "All fine". <client> has the page, and a job.
  - You did not push <link>, and are the first who never have. <client> needs people who can leave things alone, and has been misinformed.
campaign-shortcut-used:
  - You skipped half of <place> by way of <link>, and set a record. <client> has seen the time, and not how it was done.
  - It seems that <link> in <place> is a toll road, and belongs to <client>. The fine is one job.
  - On your way down <link> one of you dropped a wallet. <client> has it, has read the poem, and is sure that you would like to help.
campaign-shortcut-left:
  - You would not try <link>, and went through <place> the long way. By the time you got out, all the good jobs had gone. <client> had one left.
  - <client> waited all day at the bottom of <link>, with a pleasant, well-paid job for you. You took the stairs. This is the other job.
  - You passed up <link>, and saw every inch of <place> on foot. <client> likes thoroughness, and does not pay by the hour.

# <name> is an NPC. This one wanted <link> used, or left alone, and the party did the opposite.
campaign-after-let-down:
  - <name> asked just one thing of you, about <link>, and you did the other. <They> <has|have> since told <client> that you will do anything, and love heights.
  - You knew how <name> felt about <link>. <They> took it very quietly, and then took your names to <client>, and signed for you.
  - After what you decided about <link>, <name> could not stay in <place>, and cried on <client> for a week. You are to make it up to them both.
  - <name> has forgiven you for <link>, and to prove it has found you this job with <client>. <They> laughed all the way home.
campaign-after-wronged:
  - You crossed <name> in <place>. <They> <has|have> looked at every job in the county, picked the worst, and written to <client> in your handwriting.
  - How were you to know that <name>, whom you wronged in <place>, was godparent to <client>? It can all be smoothed over. This is the smoothing.
  - <name> sued you over <place>, and won. You were sentenced to be useful, and <client> was in the gallery.
  - Since <place>, <name> has been round every employer in the land, telling the truth about you. Only <client> was out.
campaign-after-befriended:
  - You were kind to <name> in <place>, and <they> <has|have> been telling everyone that there is nothing you cannot do. <client> has thought of something.
  - <name> wanted to thank you for <place>, and could not afford flowers, so <they> <has|have> volunteered you to <client>.
  - In <place> you told <name>, "If there's ever anything." There is. <They> <owes|owe> <client> a favour, and you are it.
  - Your friend <name> from <place> promised <client> a band of heroes, and would be so embarrassed. You have been lent hats.

# <foe> got away. It may be one monster or several.
campaign-after-escaped:
  - You let <foe> out of <place>. The trail of damage leads across three parishes and straight through <client>, who will keep your names out of it, for a favour.
  - The team that <client> had hired met <foe>, whom you let go in <place>. The boots that came back are about your size.
  - Ever since <place> you have had <foe> a day behind you. <client> offered work a long way off, and you signed while running.
  - Under an old law, whoever lets <foe> out of <place> is the owner. You cannot afford the licence. <client> knows a magistrate, and wants something first.

# The job itself. <boss> and <prize> are the old ones.
campaign-after-won:
  - You beat <boss>, and <patron> will not stop going on about it. <client> had to sit through a whole dinner, and has hired you out of spite.
  - The business of <prize> went so well that there is a ballad. <client> has believed it, including the verse where you fly.
  - With <boss> beaten, there was a party in <place>. Some time after midnight you said "How hard can it be?" to <client>, in writing.
  - <patron> was so pleased about <prize> as to lend you to <client>, like a ladder.
campaign-after-costly:
  - The bill for what you did to <place> went to <patron>, who sold it to <client>, who would like it in labour.
  - After the business of <prize>, your reference from <patron> says "They finished". <client> has read it in a hurry.
  - You were still in plaster from beating <boss> when <client> called, and so could not get away.
  - <patron> wants you out of the district until <place> has been forgotten, and has paid <client> to think of something.
campaign-after-lost:
  - You lost to <boss>, and <patron> has cut the losses by selling your contract. <client> got it for a bag of onions.
  - <client> spent the rent on a party for when you beat <boss>, and is now living in your porch. There is one way to get your porch back.
  - You failed over <prize>, so <patron> could not pay the baker, who could not pay <client>, who has worked out whose fault it is.
  - <client> needs people who will not be missed, and was there when you came out of <place>, beaten, to nobody.
# When nothing is recorded, or the game had no patron, boss and prize.
campaign-after-played:
  - You came out of <place> and dripped on <client>, who has been thinking about how you can make up for it.
  - <client> saw you go into <place> and, more unusually, come out. That is a career.
  - You left a sock in <place>, with your address in it. <client> has brought it back, and will not let go of the other end.
  - <client> asked for whoever did that thing in <place>. It was another thing, but you had already stood up.
