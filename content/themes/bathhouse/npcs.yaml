npcs:
  - id: lifeguard
    role: lifeguard
    look: Magnificent shoulders, bone-dry costume, carries the tall chair everywhere.
    want: To be taught to swim, discreetly, on land.
    wanted: a pair of water wings
    tie: <other> keeps asking, loudly, why that costume is never wet.
    reactions:
      hostile:
        says: No running, no diving, no clinging to things, no gasping.
        does: Blows the whistle just as each of you draws breath.
      wary:
        says: I only cover this end. That end is by private arrangement.
        does: Offers a rescue, in return for a quiet word about doggy-paddle.
      friendly:
        says: I've watched a lot of people go under there. Really closely.
        does: Acts out their mistakes, doing the faces.
      helpful:
        says: Hold my medals. They are all for rescuing the same cousin.
        does: Wades in up to the shin, eyes shut, pointing the way.
  - id: last-guest
    role: last paying guest
    look: Wrinkled as a walnut, with moss on the north side.
    want: To finish the cure and go home to the baby, now fifty.
    wanted: a spoonful of the cure
    tie: <other> hid the final treatment, and dreads being left alone.
    reactions:
      hostile:
        says: Staff! There are people in my view.
        does: Lays a towel over the one safe foothold, reserving it.
      wary:
        says: One might remember something, if one's pillow were plumped.
        does: Produces the pillow and looks away.
      friendly:
        says: You'll be new. I only came in to deliver a parcel.
        does: Draws a map on a forearm. The dents stay in.
      helpful:
        says: Say you're with me. I have points.
        does: Unrolls a loyalty card long enough to climb.
  - id: model
    role: face of the brochure
    look: Dazzling fixed smile. The eyes are doing something else entirely.
    want: To frown, just once, at anything.
    wanted: a bottle of smile solvent
    tie: <other> glued the smile on, and said it would wear off by teatime.
    reactions:
      hostile:
        says: I am so, so angry. I need you to know that.
        does: Angles the teeth to throw lamplight in your eyes.
      wary:
        says: I don't point at things for free. Tell me something sad.
        does: Gestures beautifully at nothing, until obliged.
      friendly:
        says: I posed for the Before picture too. It was taken afterwards.
        does: Signals a detailed warning with the eyebrows.
      helpful:
        says: Stand on me. I once held this pose for a whole summer.
        does: Locks rigid, laughing at a salad, exactly where you need a step.
  - id: plumber
    role: plumber
    look: Thumb in a pipe. Drags the pipe along. Has not slept.
    want: To stop one particular drip, and then lie down.
    wanted: a big adjustable wrench
    tie: <other> makes a dripping noise by mouth, and it has cost <them> years.
    reactions:
      hostile:
        says: Who put your knees in? Cowboys. Those will have to come out.
        does: Removes the thumb and aims the pipe.
      wary:
        says: Could save your lives, yes. It's getting the parts.
        does: Inhales through the teeth until somebody takes over the pipe.
      friendly:
        says: Hear that knocking? Two knocks is air. Three is a customer.
        does: Holds the pipe to your ear and translates.
      helpful:
        says: I can give you one minute with the whole building off.
        does: Bites a stopcock and turns it by walking in a circle.
  - id: critic
    role: undercover spa critic
    look: Disguised as a potted fern. Takes notes. Has been watered.
    want: To taste one thing here that deserves a single star.
    wanted: a slice of perfect toast
    tie: <other> makes perfect toast, but will not serve a plant.
    reactions:
      hostile:
        says: A tired ensemble, thinly drawn. One longs for the drowning.
        does: Reviews each step aloud, just before you take it.
      wary:
        says: I cannot accept favours. One does get very dry, as a fern.
        does: Shuffles the pot forward an inch, and waits to be watered.
      friendly:
        says: You didn't hear this from a fern.
        does: Sheds a leaf covered in tiny, accurate complaints.
      helpful:
        says: Unhand these people! Do you know who I am?
        does: Bursts from the foliage. The whole room straightens up and behaves.
  - id: bailiff
    role: bailiff gone soft
    look: Bowler hat, fluffy robe, cudgel in one freshly manicured hand.
    want: To seize the building, straight after one more facial.
    wanted: a voucher for any treatment
    tie: <other> keeps booking the bailiff further treatments, and is running out of ideas.
    reactions:
      hostile:
        says: You are bringing a very indebted energy into my space.
        does: Seizes the handrail and carries it off, breathing slowly.
      wary:
        says: I could share. But first, would somebody do my shoulders?
        does: Sits down with eyes shut, and sticks a lot number on you.
      friendly:
        says: I used to break legs. Now I just notice them. Mind yours.
        does: Reads you the dangerous items from the inventory.
      helpful:
        says: One last door, for old times' sake. Mind my nails.
        does: Leans a moisturised shoulder on whatever is in your way.
  - id: towel-folder
    role: towel sculptor
    look: Red knuckles. Cannot hold anything without folding it into a swan.
    want: To fold a life-sized elephant, and retire on top.
    wanted: a bath sheet, forty feet square
    tie: <other> once dried a foot on the masterpiece.
    reactions:
      hostile:
        says: You look like people who unfold things.
        does: Twirls a wet towel, and finds the range on your thigh.
      wary:
        says: Show me your hands. Are they wet? They look wet.
        does: Gathers an armful of towelling rabbits out of your reach.
      friendly:
        says: Everything is a swan, if you take away what isn't.
        does: Folds a small, exact model of the danger ahead.
      helpful:
        says: I have never made anything useful. Let us see how it feels.
        does: Folds you a ladder. It has a beak, but it holds.
  - id: stoker
    role: boiler stoker
    look: Black with soot, in a bathhouse, for thirty-one years.
    want: To have a bath. Staff are not allowed.
    wanted: a guest's robe, as a disguise
    tie: <other> follows behind, wiping off the handprints.
    reactions:
      hostile:
        says: Warm enough for you, is it? Is it? How about now?
        does: Kicks a valve, without looking away from you.
      wary:
        says: I'm not meant to be above the floorboards. You haven't seen me.
        does: Stands against the white tiles, keeping very still.
      friendly:
        says: What's it like, the water? I only know it from underneath.
        does: Draws the pipes on your shirt, with one finger.
      helpful:
        says: Nobody's ever asked. Mind out.
        does: Sets about your problem with a shovel, at forty strokes a minute.
  - id: water-doctor
    role: doctor of waters
    look: Frock coat, bathing drawers, and a stethoscope full of tadpoles.
    want: To prove that drowning, in moderation, is good for you.
    wanted: a stopwatch that works underwater
    tie: <other> is the only patient who ever recovered, and it rankles.
    reactions:
      hostile:
        says: Dry skin, regular breathing. We have caught it just in time.
        does: Takes you by the back of the neck, professionally.
      wary:
        says: I could not comment without a sample.
        does: Hands you a two-gallon jar, and turns politely away.
      friendly:
        says: Go under there if you must, but not on a full stomach.
        does: Writes out the safe route as a prescription, almost legibly.
      helpful:
        says: I am signing you off gravity for the afternoon.
        does: Shows the note to the room, which hesitates.
  - id: formation-swimmer
    role: lone formation swimmer
    look: Nose clip, flowered cap. Leaves gaps for eleven other people.
    want: To finish the routine. It ends with a pyramid.
    wanted: eleven flowered caps, on a pole
    tie: <other> was the left half of the starfish, and walked out.
    reactions:
      hostile:
        says: You are standing in Doreen.
        does: Kicks you on the beat, smiling, with a pointed toe.
      wary:
        says: Can you count to eight? Can you do it upside down?
        does: Circles you, sculling, on dry tiles.
      friendly:
        says: We lost four just there. Beautifully. All at once.
        does: Marks the spot with one raised leg.
      helpful:
        says: Follow me, and whatever happens, teeth!
        does: Takes your wrist and counts you in.
  - id: soap-taster
    role: soap taster
    look: Very clean tongue. Small bubbles leave at the end of sentences.
    want: To get the taste out, just for a minute.
    wanted: a large raw onion
    tie: <other> swore once, was made to taste some, and had notes.
    reactions:
      hostile:
        says: I would tell you what I think, but I physically can't.
        does: Foams at you, and the floor gets slippery.
      wary:
        says: Hold still. Tallow, ditch, and a long finish of fear.
        does: Licks your sleeve and spits into a small silver bucket.
      friendly:
        says: That bit's coal tar, it grips. Never trust the lavender.
        does: Tastes the floor ahead, and marks your card.
      helpful:
        says: Stand back. I had the bubble bath for lunch.
        does: Blows one enormous bubble, and holds it open for you.
  - id: locker-attendant
    role: locker attendant
    look: Nine hundred keys on rubber bands, all round one ankle.
    want: To open locker six, which has been knocking since the spring.
    wanted: a slim steel jemmy
    tie: <other> lost a key in opening week, and is still in a towel.
    reactions:
      hostile:
        says: No token, no basket. No basket, no rights.
        does: Confiscates one boot from each of you, and issues no ticket.
      wary:
        says: Valuables are left at your own risk. So are you.
        does: Looks you over, and reaches for the smallest basket.
      friendly:
        says: Everyone who went that way, I've still got their trousers.
        does: Shows you the trousers, sorted by cause.
      helpful:
        says: He won't be back for it. None of them will.
        does: Opens lockers until something your size and useful falls out.
  - id: mermaid
    role: resident mermaid
    look: Hired for opening night. The tail is rubber, and has stuck.
    want: To get out of the tail, and see those knees again.
    wanted: a long, greased shoehorn
    tie: <other> believes that the tail is real, and keeps bringing herring.
    reactions:
      hostile:
        says: I have been alluring for thirty years, and I'm on my break.
        does: Slaps the tail down, drenching you and the next foothold.
      wary:
        says: It's a penny to look, and twopence if I comb.
        does: Combs once, and holds out a wrinkled hand.
      friendly:
        says: I can't swim either, love. You learn where the ledges are.
        does: Points them out with the comb.
      helpful:
        says: Grab a fin. It's mostly air in there by now.
        does: Flops into position, singing flatly, out of habit.
  - id: sauna-champion
    role: steam-room champion
    look: Lobster red, tiny towel. Will not be the first to leave.
    want: To outlast the other fellow, who is a coat on a peg.
    wanted: a block of ice, in sawdust
    tie: <other> keeps opening the door to ask if everything is all right.
    reactions:
      hostile:
        says: Bit chilly in here, since you lot came in.
        does: Ladles on more water until nobody can see their feet.
      wary:
        says: Leaving already? No shame in it. Some shame.
        does: Pats the bench, and waits to see who cracks.
      friendly:
        says: The trick is to have no thoughts. Watch.
        does: Goes blank, then mentions something useful, as if from far away.
      helpful:
        says: This doesn't count as leaving. I am taking the bench.
        does: Stands up, bench attached, and offers you the other end.
  - id: brochure-writer
    role: brochure writer
    look: Inky bathrobe. Calls the hole in the roof a sky feature.
    want: To find a nice word for what happened to the east wing.
    wanted: a waterproof thesaurus
    tie: <other> came for the "lively waters", and would like a word.
    reactions:
      hostile:
        says: Why not explore our exciting range of ways to go away?
        does: Describes the worst foothold so well that you want it.
      wary:
        says: Would you call yourselves "rustic", or "full of potential"?
        does: Waits, pencil raised, for a quotable remark.
      friendly:
        says: When I put "bracing", it means that somebody died.
        does: Goes through the brochure with you, translating.
      helpful:
        says: It's a deathtrap. Oh, that felt wonderful. Deathtrap!
        does: Tells you the plain truth about everything in sight, weeping.
