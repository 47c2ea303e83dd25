# A monster that got away: its grudge, how it has grown, and what it is doing when met again.
campaign-grudge-theft:
  - Watched <name> walk out of <place> with <treasure>, and has dusted the empty spot daily.
  - Wants <treasure> back from <name>, and an apology, in that order.
  - Has put up posters of <treasure> all the way from <place>. <name> is on them too, with horns.
  - Had not finished with <treasure> when <name> took it. Goes for <name> first.
  - Was not insured for <treasure>, and holds <name> personally responsible.
campaign-grudge-death:
  - Was left to clear up after <name> died in <place>, and has brought you the bill.
  - Saw <name> die in <place>, and would like to collect the set.
  - Got the blame for <name>, in <place>, and feels entitled to one on purpose.
  - Does an impression of the last moments of <name>, and has waited weeks to show you.
  - Has not slept since <name> died in <place>. It was the noise. Somebody must pay.
campaign-grudge-won:
  - Lost to you in <place>, and has built a model of <room> to show why it should not count.
  - Was somebody, in <place>, until you came. Now works here, for <boss.name>, on a trial basis.
  - Has relived <room> every night since you won, and has at last thought of a retort.
  - Was beaten by you in <place>, and Mother has heard about it.
  - Maintains that in <room> the sun was in the way. Wants best of three.
campaign-grudge-costly:
  - Came within an inch of stopping you in <place>, and carries the inch about, on a ribbon.
  - Regards <room> as a draw, and has come for extra time.
  - Could have borne losing in <place> to someone good.
  - Saw you limp out of <room>, calling it a win, and knows just which leg to go for.
  - Lost <place> to you on a technicality, and has since read all the rules.
campaign-grudge-lost:
  - Beat you in <place>, and has found everyone since a disappointment.
  - Beat you in <room>, but you left before the speech. It is forty pages.
  - Has dined out on beating you in <place>, and needs new material.
  - Won in <place>, and nobody believes how easy it was. Has brought a witness.
  - Trounced you in <room>, and was told that you do not count. Will do it until you do.
campaign-grudge-met:
  - Met you in <room>, back in <place>, and can tell that you do not remember.
  - Was sacked from <place> over what you did in <room>.
  - Got away from you in <place>, and has been called Scarper ever since.
  - Had a quiet life in <room> until you came through, and has followed you to say so.
  - Has kept something of yours from <room>. It is a grievance.
campaign-growth:
  - Has been lifting weights, and then the people who owned them.
  - Is a size larger, all of it spite.
  - Has practised on six turnips in your hats.
  - Has been up a mountain to see a teacher, and eaten him.
  - Has given up sleep, pudding and mercy.
  - Now has a scar, and a cloak to go with it.
  - Has taken evening classes in you.
  - Has run here, uphill, to music.
campaign-business:
  - pointing at you
  - saying "You!"
  - pretending not to have waited
  - ticking off your names
  - turning round slowly
  - clapping, slowly
  - mouthing a prepared remark
  - holding your portrait, much stabbed

# Whom a survivor knows in the next game. It is read by that character's player.
campaign-contact:
  - <npc> has heard what you did in <place>, from someone who thought it was funny.
  - <npc> also owes <creditor>, and knows you from the queue.
  - <npc> bought the boots that you wore in <place>, and has questions.
  - <npc> wrote a lovely speech for your funeral, and is being brave about the waste.
  - <npc> has your autograph, and believes it to be someone else's.
  - <npc> dried you off after <place>, and wants the towel back.
  - <npc> shared a cart with you on the way here, and a cold.
  - <npc> is writing your life, and keeps asking when it will be finished.
  - <npc> has the room under yours, and knows that you scream about <place>.
  - <npc> was offered the job in <place> before you, and sends a card each week.
  - <npc> set your arm after <place>, from a picture.
  - <npc> is your cousin, now that you have been in the paper.
  - <npc> lent you a dry shirt, and can see that you are wearing it.
  - <npc> has named a goat after you. It is not doing well.
  - <npc> heard you tell the story of <place> twice, and noticed the differences.
  - <npc> has insured your life, and greets you with a searching look.
  - <npc> took you dancing last week, and has nearly all the feeling back.
  - <npc> gets your post by mistake, and thinks that you should answer your aunt.
  - <npc> sold you a lucky charm for <place>, and is astonished to see you.
  - <npc> once hid from <creditor> in the same barrel as you.
  - <npc> does you at parties, falling over.
  - <npc> found your will in a hedge, and was touched to be left out.
  - <npc> is in your support group, and brings the biscuits.
  - <npc> has been giving you swimming lessons, by letter.
  - <npc> witnessed your signature for <creditor>, and has felt awful since.
  - <npc> drew you for the wanted poster, and was kind about the chin.
  - <npc> was behind you at the baker's when you wept at the word "sinking".
  - <npc> is minding your plant, and has been putting off telling you.
  - <npc> proposed to you after <place>, thinking that you had hours to live.
  - <npc> sat on your jury, and was the one who waved.

# An NPC who comes back. <place> is where the party met them.
campaign-reunions:
  - id: repayment
    side: friend
    want: To repay you for <place>, and be able to stop thinking about it.
    wanted: a receipt for one good turn
    tie: <other> has heard the story of your kindness eleven times, and has started hiding.
    secret: Has been loosening things over your heads, in order to save you from them.
    reactions:
      hostile: {says: "I have lain awake since <place>, owing you. I hope you're happy.", does: "Rescues you, roughly, from somewhere that you needed to be."}
      wary: {says: "Don't do anything else nice. I can't afford it.", does: "Helps, if you first let yourself be helped over a small step."}
      friendly: {says: "It's my friends from <place>! Is anyone in danger? Could you be?", does: "Tells you everything, and asks if that makes you even."}
      helpful: {says: "This is for <place>.", does: "Lies down across the worst of it, and insists that you wipe your feet."}
  - id: fan
    side: friend
    want: To join the party. Has been in debt specially, since <place>.
    wanted: a membership card, however forged
    tie: <other> has been made to play you in the re-enactment, and resents the wig.
    secret: Has a tattoo of you all, and updates it with crosses.
    reactions:
      hostile: {says: "You've changed since <place>. I preferred your early work.", does: Heckles.}
      wary: {says: "Say the thing. The thing you said in <place>.", does: Helps once you have said it with the right voice.}
      friendly: {says: "I've kept the puddle you left.", does: "Shares a scrapbook, which has the next room in it."}
      helpful: {says: "I studied what you did in <place>, so I've done something else.", does: Has it all rigged and tested.}
  - id: dinner
    side: friend
    want: To have you round. You said in <place> that you really must.
    wanted: a tablecloth, fairly dry
    tie: <other> is invited to make up the numbers, and knows it.
    secret: It is the same casserole. It has been kept warm since you parted.
    reactions:
      hostile: {says: "Seven, we said. In <place>. Seven o'clock.", does: "Scrapes a plate at you, slowly, over the path."}
      wary: {says: "You've eaten, haven't you? I can tell.", does: Talks to whoever has seconds.}
      friendly: {says: "You're thinner than you were in <place>. Sit.", does: "Passes the local gossip, with the sprouts."}
      helpful: {says: "I saw you in <place>. You're not doing that again on an empty stomach.", does: Carries you across between courses.}
  - id: new-life
    side: friend
    want: To make a go of it here, having left <place> on your advice.
    wanted: a glowing reference
    tie: <other> has the next peg, and has not been welcoming.
    secret: You gave no advice. You sneezed, and it sounded like "Travel".
    reactions:
      hostile: {says: "Follow your dream, you said. It came here.", does: "Shows you the damp, at length, blocking the door."}
      wary: {says: "Any more advice? Only I sold the house.", does: Helps in return for one really good proverb.}
      friendly: {says: "Look at me! In <place> I was miserable on far less money.", does: "Gives you the tour, including the staff shortcut."}
      helpful: {says: "You got me out of <place>, and here they've given me keys.", does: Uses every one.}
  - id: namesake
    side: friend
    want: To show you the baby, who is named after all of you.
    wanted: a very long name tape
    tie: <other> is babysitting, and was told that it would be ten minutes.
    secret: It is a marrow. Everyone has been too polite since <place>.
    reactions:
      hostile: {says: "Not one visit since <place>. And now you've woken it.", does: "Hands it to you, and leaves you to cross like that."}
      wary: {says: "Who do you think it takes after?", does: Helps whoever gives the right answer.}
      friendly: {says: "These are the people from <place>, darling. Don't copy them.", does: "Tells you what is ahead, spelling out the frightening words."}
      helpful: {says: "After <place> I said, no child of mine. So I've had this bit padded.", does: Opens a small gate.}
  - id: lost-property
    side: friend
    want: To return the glove that you dropped in <place>. Has walked all the way.
    wanted: the other glove
    tie: <other> says that it is only a glove, and is no longer spoken to.
    secret: Knows that it is not your glove. Just liked you.
    reactions:
      hostile: {says: "Forty miles from <place>, and you didn't turn round once.", does: Slaps you with it.}
      wary: {says: "Can you describe it?", does: "Helps anyone who guesses the number of fingers, which is not five."}
      friendly: {says: "There you are! I've been shouting since <place>.", does: "Came in by the far end, and tells you all about it."}
      helpful: {says: "You'd have done the same in <place>. Take my hand. No, that's the glove.", does: Hauls you over at the second attempt.}
  - id: apology
    side: enemy
    want: An apology for <place>. You know what for.
    wanted: a card with a sad bear on
    tie: <other> has heard both sides, both from the same person.
    secret: Has forgotten exactly what you did, and hopes that the apology will mention it.
    reactions:
      hostile: {says: "Oh, don't mind me. You didn't in <place>.", does: "Stands on the rope, examining the ceiling."}
      wary: {says: "Sorry that you did it, or sorry that I'm here?", does: Trades one fact for each grovel.}
      friendly: {says: "I've decided to be the bigger person about <place>.", does: "Helps, sighing, and tells passers-by."}
      helpful: {says: "I forgive you. I want you to live a long time with that.", does: Sees you across with terrible gentleness.}
  - id: lawsuit
    side: enemy
    want: Damages for <place>. Wears the neck brace whenever you are looking.
    wanted: a doctor's note, left blank
    tie: <other> is the star witness, and was not there.
    secret: Has been advised that you own nothing, and is now doing it for the outings.
    reactions:
      hostile: {says: "That's them! From <place>! Ow!", does: "Falls over in your way, and lies there, itemising."}
      wary: {says: "Without prejudice, what are you offering?", does: Settles for anything shiny and an admission.}
      friendly: {says: "Nothing personal about <place>. Well, the injury.", does: "Shares a survey of every hazard here, made for future claims."}
      helpful: {says: "You're no use to me dead. I asked.", does: "Throws off the brace, and carries you."}
  - id: memoir
    side: enemy
    want: To finish a book about what you did in <place>. It lacks a comeuppance.
    wanted: a pen with some venom left
    tie: <other> has been given it to read, and keeps saying "Nearly there".
    secret: You are the only characters that the publisher liked.
    reactions:
      hostile: {says: "Chapter nine. Smug after <place>, they little knew that the plank was greased.", does: Greases the plank.}
      wary: {says: "In <place>, would you say you sneered, or leered?", does: Helps in exchange for a damaging quotation.}
      friendly: {says: "I've softened you, since <place>. One of you has a dog.", does: "Reads out the next chapter, which is well researched."}
      helpful: {says: "You can't die here. It's only page ninety.", does: Arranges an unlikely coincidence.}
  - id: revenge
    side: enemy
    want: Revenge for <place>, served cold. Has been waiting here for it to cool.
    wanted: a hot-water bottle
    tie: <other> was hired as a henchman, and thinks that it is a catering job.
    secret: Has made no plans for afterwards, and is dreading it.
    reactions:
      hostile: {says: "Remember <place>? I have thought of nothing else. Stand on the cross.", does: "Pulls a lever, and then the right lever."}
      wary: {says: "You're early. It isn't ready.", does: "Lets you by, if you promise to come back and be surprised."}
      friendly: {says: "It's funny. Since <place> you're the only people I think about.", does: "Points out the traps, shyly, with the cost of each."}
      helpful: {says: "Nobody kills you but me.", does: "Clears the way, glaring at the scenery."}
  - id: petition
    side: enemy
    want: To have you banned from holes. Founded the society the day after <place>.
    wanted: a second signature
    tie: <other> is down as treasurer, and only came in out of the rain.
    secret: Is the entire society, and was recently voted off the committee.
    reactions:
      hostile: {says: "What do we want? Not them! When did we want it? In <place>!", does: Pickets the only handhold.}
      wary: {says: "I am prepared to meet a delegation.", does: Stands aside for anyone who signs against themselves.}
      friendly: {says: "I hate what you did in <place>, but it has got me out of the house.", does: "Gives you a leaflet, with a useful map on the back."}
      helpful: {says: "The sooner you're through, the sooner you're out.", does: "Marches you across behind a banner, chanting."}
  - id: stranger
    side: enemy
    want: To show you how little <place> mattered. Has moved here to do it.
    wanted: an attractive cardboard companion
    tie: <other> is under orders to laugh whenever you come in, as if at a story.
    secret: Has rehearsed not recognising you for two hours a day.
    reactions:
      hostile: {says: "Have we met? I meet so many people who ruin my life in <place>.", does: "Fails to notice you, with both elbows."}
      wary: {says: "I'm doing very well, since you ask. Ask.", does: Helps once you seem jealous.}
      friendly: {says: "<place>? Goodness, was that you? Ten past three, raining?", does: "Lets slip something useful, to show how well connected <they> <is|are>."}
      helpful: {says: "I'd do this for anyone. Anyone at all. Note that.", does: Risks <their> neck for you with every sign of boredom.}
  - id: incognito
    side: runaway
    want: Not to be recognised from <place>. Has gone to the expense of a moustache.
    wanted: a pot of stronger glue
    tie: <other> has been told three different life stories, and likes the second.
    reactions:
      hostile: {says: "I have never been to <place>, and nor had you when I left.", does: "Bolts, through whatever you were standing on."}
      wary: {says: "Who sent you? Was it about the spoons?", does: Helps anyone who uses the false name.}
      friendly: {says: "You must be thinking of my twin, who ran away.", does: "Points out every exit, with timings."}
      helpful: {says: "Oh, what's the use? It itches.", does: Shows you the tunnel that was meant for later.}
  - id: still-running
    side: runaway
    want: To stop running. Has not, since <place>, and is marking time.
    wanted: a dry pair of socks
    tie: <other> holds out a cup of water on every lap.
    reactions:
      hostile: {says: "Forty miles from <place>, and you got here first?", does: Sets off again over your fingers.}
      wary: {says: "Are you chasing me, or is this just the way?", does: Talks to whoever keeps up.}
      friendly: {says: "What was it that we were running from?", does: "Has been round the whole place twice, and describes it."}
      helpful: {says: "Get on my back. I'm going that way. I'm going every way.", does: Does not slow down for the gap.}
  - id: no-goodbye
    side: runaway
    want: To slip away unnoticed, as in <place>. Has been edging towards the door since Monday.
    wanted: a small can of hinge oil
    tie: <other> keeps starting another anecdote.
    reactions:
      hostile: {says: "Now look. Everyone's turned round.", does: "Puts out the light, and leaves by way of you."}
      wary: {says: "I'm not leaving. I always carry the suitcase.", does: Helps if you all look at the ceiling.}
      friendly: {says: "I did wave, in <place>. It was a small one.", does: Tells you which boards creak.}
      helpful: {says: "Follow me, and don't thank anybody.", does: Has you across before the room notices.}
