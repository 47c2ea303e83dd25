# "Previously": how the job went, who died, who will remember, and the money.
# A line may claim only what was recorded. <who> may be one name or several.
campaign-won:
  - You went into <place> for <patron>, got the better of <boss>, and did the job properly. Nobody had a plan for that.
  - In <place> you met <boss> and won. <patron> had already written to your families, and had to write again.
  - <patron> sent you into <place> about <prize>, expecting nothing, and was badly let down. You won.
  - You beat <boss> in <place>. It has since been explained to you that this was mostly gravity.
  - The business of <prize> ended in triumph. <patron> shook each of you by the hand, and then counted rings.
  - You came out of <place> victorious, and stood about for a while in case of a parade.
  - <boss> had never lost to anyone, and in <place> began with you. It is felt as an insult to the trade.
campaign-costly:
  - You did the job in <place>, in the way that a cow gets down a staircase. <patron> has asked not to be thanked publicly.
  - You got past <boss> in <place>, just. The word that <patron> used was "technically".
  - The business of <prize> was a success, and the inquiry into it sits on Tuesday.
  - You won in <place>, but people who saw you come out still send soup.
  - <patron> wanted the matter of <prize> handled quietly. It was handled.
  - In <place> you defeated <boss> by a margin that had to be measured twice.
  - You finished the job for <patron>, and very nearly <place> along with it.
campaign-lost:
  - You went into <place> for <patron>, and lost to <boss>, who did not have to put anything down first.
  - The business of <prize> went badly. <patron> now tells people that you were some other idiots.
  - In <place> you faced <boss> and came second.
  - <patron> asked one thing of you in <place>. You did a number of other things.
  - You failed in <place>, so thoroughly that there is now a guided walk.
  - <boss> saw you off in <place>, and was heard asking when the real ones were coming.
  - You left <place> beaten, by a side door, in what you have agreed to call good order.
# When the outcome was not recorded.
campaign-played:
  - <patron> sent you into <place> about <prize>. Accounts differ, and yours differs most.
  - You went into <place> for <patron>, and are only now getting dry.
  - There was that business in <place>, with <prize>. You have agreed on a version.
  - You spent a day in <place>, for <patron>. It is still in your boots.
  - <patron> hired you to bother <boss>. The rest is a matter for the ballads, if there are any.
  - You have been in <place>, and people downwind can tell.
  - The affair of <prize> is behind you, along with most of a sock.
# For an adventure without a patron, a boss and a prize. The last is for no recorded outcome.
campaign-own-won:
  - You came through <title> in triumph, and have been unbearable at parties.
  - The affair known as <title> ended in a win. You have asked to see the figures.
  - You won <title>, and have not been able to work out how, in case you are asked to do it again.
campaign-own-costly:
  - You won <title>, in the sense that you are the ones telling it.
  - The affair known as <title> was a success. Two more like it would finish you.
  - You got to the end of <title>, and so did some of your luggage.
campaign-own-lost:
  - You lost <title>, and have since been telling it with a different ending.
  - The affair known as <title> went against you, early, and stayed there.
  - In <title> you were beaten, but learned a great deal about running.
campaign-own-game:
  - You have been through <title>, and would rather not go through it again.
  - There was the affair known as <title>. You did not choose the name.
  - The events of <title> are behind you, and gaining.

campaign-no-deaths:
  - Nobody died. The gravedigger has written to complain.
  - Everyone came back, and there were not enough sandwiches.
  - You counted heads afterwards, and got the same number, twice.
  - Nobody died, and the wreath could not be returned.
  - You all lived, and some things said near the end have had to be taken back.
  - There were no deaths. It is being put down to inexperience.
  - All of you survived, including the one that the sweepstake favoured.
campaign-drowned:
  - <name> drowned in <room>, in the middle of saying that it was not deep.
  - <name> went under in <room>. You waited a decent interval, and then had <their> lunch.
  - In <room>, <name> waved for some time, and you all waved back.
  - <name> drowned in <room>. The hat did very well.
  - <name> is still in <room>, about nine feet down.
  - <name> tried to drink <their> way out of <room>, and drowned, though the level did drop.
  - <name> drowned in <room>, leaving a few bubbles, to be shared equally.
  - In <room>, <name> set a record for breath-holding, and is still adding to it.
  - <name> sank in <room>, with all the dignity of a dropped anvil.
  - <name> drowned in <room>, having gone back for a shoe.
campaign-fell:
  - <name> fell in <room>, and had time to finish the sentence.
  - In <room>, <name> found the quick way down, and did not survive to recommend it.
  - <name> died in <room>, of the floor.
  - <name> fell to <their> death in <room>. Those who saw it gave it a seven.
  - In <room>, <name> said "Watch this", and you did. The funeral was Friday.
  - <name> stepped back to get a better look at <room>, and got all of it, on the way down.
  - <name> fell in <room>, and was buried in a wide, shallow box.
  - <name> died in <room>, after a long decline lasting four seconds.
  - In <room>, <name> let go to point at something, and took it to the grave, which was directly below.
  - <name> fell in <room>. The rope was fine, and you have it still.
campaign-died-in:
  - <name> got as far as <room>, and is going no farther.
  - <name> died in <room>, doing what <they> loved, which was trying to leave.
  - <room> was the end of <name>, who had a bad feeling about it and was outvoted.
  - <name> died in <room>. It was over quickly, apart from the complaining.
  - You lost <name> in <room>, and not in the way that turns up later.
  - <name> died in <room>, and you were all looking the other way. You have said it was heroic.
  - In <room>, <name> offered to go first, and went.
  - <name> died in <room>, with a really good idea half explained.
  - <name> did not survive <room>, and had been carrying the biscuits.
  - <name> died in <room>. <Their> last words were "No, the other left."
campaign-died:
  - <name> died, owing you a sandwich.
  - <name> did not come back. You have kept <their> chair just as it was, apart from selling it.
  - <name> is dead, and has never been so well spoken of.
  - You lost <name>, and held a minute's silence, in instalments.
  - <name> died. It was nobody's fault, by four votes to one.
  - <name> has left the party, and the world, without giving notice.
  - <name> died, and it turns out that <they> did all the washing-up.
  - <name> is no more. There was never a great deal.
campaign-also-dead:
  - You also lost <who>, which got you the group rate.
  - After that it got busy, and you lost <who>.
  - The same wreath did for <who>.
  - The undertaker threw in <who> for nothing.
  - There was no room on the card for <who>, who died too.
  - The bell was tolled for <who> as well, until the rope wore through.
  - Then you counted again, and added <who> to the dead.

campaign-scarred:
  - There is now slightly less of <who>.
  - You brought most of <who> home.
  - The barber did what he could for <who>, and it is best seen from the other side.
  - Children now stare at <who>, and are told that that is what comes of it.
  - It will always be possible to pick out <who> in a crowd.
  - From now on you can tell when rain is coming, by listening to <who>.

# NPCs and monsters.
campaign-others-dead:
  - It was the end of <who>. You sent a card, and spelt it wrong.
  - The day did not agree with <who>, and there has been a funeral.
  - No charges will be pressed by <who>, on account of being dead.
  - You were the last to see <who> alive, and have been asked not to leave the county.
  - There is a bench now, in memory of <who>.
campaign-got-away:
  - You turned round to say something to <who>, and there was a door, swinging.
  - The last that you saw of <who> was mostly heels.
  - You never did find out where <who> had got to.
  - There was a forwarding address for <who>, but it was a pond.
campaign-befriended:
  - You were kind to <who>, possibly by mistake.
  - You made friends with <who>, and there is no known way to undo it.
  - You are now on hugging terms with <who>.
  - You did right by <who>, and will be getting the newsletter.
  - You won the lasting affection of <who>, and gave your real address.
  - You got on so well with <who> that a holiday has been mentioned.
  - You befriended <who>. It can happen to anyone.
campaign-wronged:
  - You crossed <who>, and thought no more about it. That makes one side.
  - You parted from <who> on terms that are now with a solicitor.
  - You have not been forgiven by <who>.
  - There was some unpleasantness with <who>. You were it.
  - You have been put on a list by <who>, and it is not for a party.
  - You fell out with <who>, and your names have been embroidered on something with pins in.
  - You upset <who>, and have been getting fish through the post.
campaign-at-large:
  - You have not seen the last of <who>.
  - Nobody thought to shut the door on <who>.
  - Your forwarding address has been given to <who>.
  - You left <who> alive, cross and with the afternoon free.
  - There have been sightings of <who>, each a little nearer.
  - A single ticket to wherever you are going has been bought by <who>.
  - The village has been asked, by <who>, how you spell your names.

campaign-debt-fell:
  - The debt is down from <before> to <debt>, and you have caught yourselves looking in shop windows.
  - You owed <before>, and now owe <debt>. So this is wealth.
  - The debt has shrunk to <debt>. You take it out in the evenings and look at it.
  - You have got the debt down to <debt>, and are becoming bores about it.
  - Of <before>, you still owe <debt>. One of you has bought a purse, to be ready.
  - The debt is down to <debt>. Beggars have started asking you, instead of offering.
  - That leaves <debt> to pay, and a strange, light feeling that may be hunger.
campaign-debt-rose:
  - For all this you were charged, and the debt is up from <before> to <debt>.
  - You owed <before>. By hard work you have made it <debt>.
  - The debt has grown to <debt>. It is the only one of you that is thriving.
  - You now owe <debt>. Staying in bed would have been the better investment.
  - The debt is up to <debt>, and has been given its own shelf.
  - After expenses you owe <debt>. You were the expenses.
  - The debt has reached <debt>, and children are being shown it.
campaign-debt-stood:
  - You owed <before>, and after all that you owe <debt>.
  - The debt is still <debt>. It did not notice that you had been out.
  - The debt stands at <debt>, exactly where you left it.
  - You broke even, among other things, and still owe <debt>.
  - The debt is <debt>, as before. It is good to have something to rely on.
campaign-debt-paid:
  - Then you put the last coin on the counter. It rolled about for a bit, and lay down, and you owed nothing to anyone.
  - Then you did the sum three times, and asked a child to check it. The debt is paid.
  - And that was the debt paid. You went outside and stood there, not knowing what to do with your shoulders.
# When a last game stands although the corrected sums no longer call for it.
campaign-early-paid:
  - Then an aunt died, of whom none of you had heard, and left exactly that. The debt is paid.
  - Then a clerk sneezed while carrying the one, and the debt was paid.
  - Then you looked down the back of the settle, and there it all was. The debt is paid.
campaign-early-ruin:
  - It made no difference. The forms had been printed, and <creditor> is foreclosing.
  - Then <creditor> found a clause on the back of the page, and foreclosed.
  - But the bailiffs had been booked, and the deposit could not be returned.
# When a campaign goes on after its last game.
campaign-new-debt:
  - You were free for nine days. Then you saw a boat, and <creditor> was so understanding.
  - You celebrated, and in the morning there was your signature, and <creditor> holding it.
  - That should have been the end of it, but <creditor> was offering a free pen.

campaign-epitaph:
  - Gone, but not written off.
  - Paid in full. Not the money.
  - It looked easier from the door.
  - Went ahead to check.
  - Much missed, chiefly when carrying things.
  - Was told it would be fine.
  - Here lies most of the plan.
  - No flowers. No refunds.
  - Had been about to suggest going home.
  - Excused further instalments.
  - Brave, or did not hear.
  - Valued colleague. Boots, nearly new, enquire within.
  - Not sleeping. We checked.
  - This stone remains the property of <creditor>.
  - First time <they> <has|have> been early for anything.
  - So near, and then so far.
  - Did <their> best, we are afraid.
  - Drew the short straw. Had cut the straws.
campaign-epitaph-drowned:
  - Out of <their> depth, as in life.
  - Dry at last.
  - Came up twice.
  - Took it all in.
  - Liquidated.
  - Had always meant to have lessons.
  - Do not water these flowers.
  - Could touch the bottom, and did.
  - Deeply missed. About two fathoms.
  - Went with the flow.
campaign-epitaph-fell:
  - Down to earth.
  - Here lies, and also over there.
  - Made a lasting impression.
  - It was going so well until the end.
  - Did not mind the gap.
  - Dropped in, and stayed.
  - Nearly flew.
  - Arrived before the rest of us.
  - Dug this one <themself>.
  - There was not one more step.
