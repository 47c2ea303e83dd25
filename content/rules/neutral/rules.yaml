# For any game: words to rule from, and no dice or numbers.
name: Any game

has:
  party: true
  ways: true
  finale_scenes: true
  leverage: true
  wanted: true
  rolled_reaction: true

money: [{when: crowns = 1, text: a week’s wages}, "{crowns} weeks’ wages"]

terms:
  grade:
    - {when: difficulty = easy, text: minor}
    - {when: difficulty = difficult, text: serious}
    - deadly
  harm:
    - {when: difficulty = easy and hazard = drowning, text: a ducking}
    - {when: difficulty = easy, text: bruises}
    - {when: difficulty = difficult and hazard = drowning, text: a lungful}
    - {when: difficulty = difficult, text: a fracture}
    - {when: gentle, text: grave injury}
    - death
  wounds:
    - {when: damage = 1, text: ", with nasty wounds"}
    - {when: damage = 2, text: ", with dreadful wounds; even success hurts"}
  disgrace: [{when: traits = 1, text: embarrassment}, lasting disgrace]
  menace:
    - {when: penalty < 2, text: a nuisance}
    - {when: penalty = 2, text: a real threat}
    - a terror
  manner:
    - {when: body = bird or body = winged or body = dragon, text: swoops at the worst moment}
    - {when: body = crab or body = clam or body = bug, text: nips and hangs on}
    - {when: body = cat or body = rodent or body = toad, text: gets underfoot}
    - {when: body = beast or body = fish or body = serpent, text: goes for stragglers}
    - {when: body = tentacled or body = plant or body = blob, text: grabs and drags}
    - {when: body = ghost or body = gorgon or body = hag, text: unnerves and misleads}
    - {when: body = golem or body = knight or body = skeletal, text: will not give way}
    - {when: body = royal, text: expects to be obeyed}
    - meddles and shoves
  # Rule sets that are based on this one use these too.
  count_of: {when: number > 1, text: "{number} of them, each:"}
  weapon: [{when: attack, text: "{attack}"}, blow]
  gets_about: [{when: moves = swims, text: ", swims"}, {when: moves = climbs, text: ", climbs"}, {when: moves = flies, text: ", flies"}]
  trick_rule:
    - {when: effect = holds, text: You are held until you get free.}
    - {when: effect = topples, text: "Keep your feet, or suffer the hazard."}
    - {when: effect = slows, text: You are slow for the rest of the scene.}
    - {when: effect = blinds, text: You cannot see for a moment.}
    - {when: effect = daunts, text: "Keep your nerve, or back away."}
    - {when: effect = distracts, text: You lose your next action.}
    - {when: effect = disarms, text: You lose what you are holding.}
    - {when: effect = blasts, text: It hurts everyone near.}
  how_many:
    - {when: number > 1, text: "{number} of them,"}
    - {when: size = tiny, text: "tiny,"}
    - {when: size = small, text: "small,"}
    - {when: size = large, text: "large,"}
    - {when: size = huge, text: "huge,"}
  covering: [{when: hide = hard, text: "armoured,"}, {when: hide = tough, text: "thick-skinned,"}, {when: hide = airy, text: "hard to hurt,"}]
  spirit: [{when: mettle = timid, text: easily put off}, {when: mettle = fearless, text: never backs down}, fights until it is losing]
  nature: [{when: attack, text: "{how_many} {covering} {spirit} {gets_about}. Attack: {attack}"}, "{manner}"]
  place: [{when: room, text: "room {room}"}, wandering]

room:
  kind: [{when: hazard = none, text: Safe}, {when: hazard = falling, text: "{Grade} fall"}, "{Grade} drowning"]
  scene:
    - {when: scene = approach, text: 1. Reach it}
    - {when: scene = face, text: 2. Face it}
    - {when: scene = getaway, text: 3. Get out}
  miss_label: If it goes wrong, say
  stakes:
    - {when: need and not drink, label: Threatens, text: [{when: traits, text: "{Harm}{wounds}. Also {disgrace}."}, "{Harm}{wounds}."]}
    - {when: need and drink, label: Threatens, text: [{when: traits, text: "No injury, but {disgrace}."}, No injury.]}
    - {when: need and drink, label: Drink, text: "Whoever gets through is tipsy: worse at swimming, better at landing."}
  brief:
    - {when: need and not drink and damage, text: [{when: damage = 1, text: wounds}, "wounds, even on success"]}
    - {when: need and traits, text: "{disgrace}"}
    - {when: need and drink, text: drink}

way:
  label: Idea

monster:
  label: Monster
  text: "{name}: {menace}; {nature}"
  stats: "{Menace}; {nature}"
  brief: [{when: attack, text: "{menace}; {attack}"}, "{menace}"]
  lines:
    - {when: wants, label: Wants, text: "{Wants}."}
    - {when: trick, label: Trick, text: "{trick} {trick_rule}"}

treasure:
  value:
    - {when: is_prize, text: ""}
    - {when: quality = trifling, text: worth pennies}
    - {when: quality = modest, text: a day’s wages}
    - {when: quality = fine, text: a week’s wages}
    - {when: quality = princely, text: a month’s wages}

npc:
  stats:
    - {when: not morale, text: ""}
    - {when: nerve = breaks, text: Runs from trouble}
    - {when: nerve = wavers, text: Dithers under threat}
    - Stands firm
  mood: "{reaction}"
  label: "{Reaction}"

character:
  spare: Give them the statistics of a beginner in your game.
  fields: [{label: Health}, {label: Defence}]
  edges:
    - {when: background_edge, label: Experience, text: "{background_edge}"}
    - {when: gear_edge, label: Equipment, text: "{gear_edge}"}
    - {when: plan_edge, label: Instinct, text: "{plan_edge}"}

leverage:
  listed: &listed
    - {when: kind = object, label: "{Name} ({place})", text: "{text}"}
    - {when: kind != object, label: [{when: npc, text: "{npc}’s {kind} ({place})"}, "A {kind} ({place})"], text: "{text}"}
  brief: *listed
  in_room:
    - {when: not npc, label: Weak spot, text: [{when: name, text: "{Name}. {text}"}, "{text}"]}
  brief_in_room:
    - {label: Weak spot, text: [{when: npc, text: "{npc}’s {kind}"}, {when: name, text: "{name}"}, "a {kind}"]}
  with_npc:
    - {label: Weak spot, text: "{text}"}

wanted:
  listed:
    - {label: "{npc}", text: [{when: room, text: "{Name}: room {room}."}, {when: carrier, text: "{Name}: {carrier} has it, or any of the party."}, "{Name}."]}
  in_room:
    - {label: Find, text: "{Name} ({npc} wants it)."}
  brief_in_room:
    - {label: Find, text: "{name}"}
  with_npc:
    - {label: Would take, text: [{when: room, text: "{Name} (room {room})."}, {when: carrier, text: "{Name} (one of the party has it)."}, "{Name}."]}

story:
  success: If they succeed
  costly: {when: three_scenes, text: "If they succeed, but only just"}
  failure: If they fail
  job: &job
    - {when: job = escort, label: [{when: subject, text: "Escort: {subject}"}, Escort], text: "The passenger faces every hazard too, badly, and does exactly as told."}
    - {when: job = deliver, label: [{when: subject, text: "Deliver: {subject}"}, Deliver], text: The load takes both hands. Everything is harder for whoever holds it.}
    - {when: job = race, label: [{when: subject, text: "Race: {subject}"}, Race], text: "The rivals gain with each rest or setback. Let the party hear them coming."}
    - {when: job = escape, label: [{when: subject, text: "Escape: {subject}"}, Escape], text: "It rises behind them, and takes any room in which they linger."}
  brief_job: *job

captions:
  keep: You set out rested.
  weapon: One monster thinks twice.
  supplies: Twice, you turn out to have packed the very thing.
  specialist: Solves one problem, and goes home.
  bribe: Someone of your choice is glad to help.
  treasure: "It helps, if you can say how."
  prize: The prize. The patron pays for it; it is not for sale.
  rooms: How bad each is. Minor is a fright, serious an injury, and deadly means it.
  npcs: The marked mood is the one that they start in. Giving them what they want wins them over.
  leverage_heading: Weak spots
  leverage: Each, acted out, makes the last monster markedly easier to get past.
  rumours: Give each player one.
  edges_heading: In a tight spot
  notes_heading: Your game’s statistics, and finds

blanks:
  challenge: [Title, The hazard, How bad, Read aloud, "", "", Idea, Threatens, Treasure]
  npc: [Name, Role, Manner, Wants, Secret, Hostile, Wary, Friendly, Helpful]
  character: [Name, Pronouns, Background, Gear, "", "", Contact, Statistics, ""]

credits:
  short:
    - {when: product = party or not any_dealt and product != rules, text: Backgrounds after Underground Adventures Redux by Alyx Ghazarian (Wizard Lizard).}
    - {when: product = rules, text: ""}
    - For any game. After Underground Adventures Redux by Alyx Ghazarian (Wizard Lizard) and The Drowning and Falling Role-Playing Game by Jason Morningstar (Bully Pulpit Games).
  long:
    - when: product != rules
      text: The backgrounds follow Underground Adventures Redux, by Alyx Ghazarian (Wizard Lizard).
    - when: product != rules and product != party and any_dealt
      text: The rooms were dealt as in The Drowning and Falling Role-Playing Game, by Jason Morningstar (Bully Pulpit Games).
    - {when: product != rules, text: You need neither game. Delvepress is not connected with their makers.}

box:
  heading: For any game
  lines:
    - {label: Hazards., text: "A beginner usually gets past a minor one, a serious one half the time, and a deadly one only with a plan. Say what it threatens first."}
    - {when: any_ways, label: Ideas, text: "listed in a room are found by asking. Using one well makes it easier."}
    - {label: Monsters, text: "make the hazard worse, and are better got past than fought."}
    - {when: leverage, label: Weak spots, text: "each make the last one easier."}

# Steps for the booklet that `delvepress tables` prints. <name> points to a table.
by_hand:
  - id: characters
    lines:
      - {label: Finish them, text: "Give them the statistics of beginners in your game."}
  - id: neighbours
    lines:
      - {label: Plant what they want, text: "Put the thing that each would take in an earlier room, or in a character’s pocket."}
      - {label: On meeting, text: "Roll on <reactions>, or use your own game’s."}
  - id: cards
    lines:
      - {label: Read the cards, text: "Easy, difficult and awesome rooms are minor, serious and deadly hazards. Their monsters are a nuisance, a real threat and a terror."}
  - id: premise
    lines:
      - {label: Hide the weak spots, text: "Give the secret to one NPC and the favour to another, and leave the object in a side room."}

sheet:
  title: Running This in Your Game
  strap: Bring your own rules. The gravity is provided.
  sections:
    - id: hazards
      heading: Hazards
      lines:
        - {kind: aloud, text: "Every room is a drowning or a fall. Read it out, say what it threatens, and ask what they do. Then use whatever your game uses: a save, a check, a move or a hard stare."}
        - {label: Minor., text: "A beginner usually gets past. Going wrong costs a little health and some time."}
        - {label: Serious., text: "A beginner gets past about half the time. Going wrong costs about half their health."}
        - {label: Deadly., text: "A beginner needs a plan, and can die without one. Say so first."}
        - {label: Wounds, text: "make the harm worse: nasty ones by half, dreadful ones double."}
        - {label: Embarrassment, text: "hampers the next thing that takes confidence. Lasting disgrace follows them home."}
        - {when: any_ways, label: Ideas, text: "use things that are really there, which anyone who asks or looks will find. Using one well makes the hazard a step milder. So does a better idea of their own."}
        - {when: links, label: Links, text: "are things in one room that change others. Say the gain and the price. It is now or never, and needs no roll."}
        - {label: Afterwards, text: "a room is safe, however it went. Going wrong has a price, and never stops the journey."}
    - id: company
      heading: Monsters and company
      ornament: spikes
      lines:
        - {kind: aloud, text: "Monsters make the hazard worse, and are better got past than fought. If it comes to blows, borrow statistics from your own game."}
        - {label: Each wants something, text: "and lets the party by for it. If not, it uses its trick, once, on whoever goes first."}
        - {label: A nuisance, text: is a match for one beginner.}
        - {label: A real threat, text: is a match for two or three.}
        - {label: A terror, text: is more than a match for the whole party.}
        - {label: Everyone else, text: "is an ordinary person who wants something. Give it to them, and they tell what they know."}
        - {when: leverage, label: Weak spots., text: "Each one that the party finds and acts out makes the last monster a step less dreadful."}
        - {when: three_scenes, label: The last room, text: "is three scenes with no pause between. If all go well they succeed; if two do, only just."}
    - id: table
      heading: Round the table
      ornament: rock
      lines:
        - {label: Say first, text: "what content may come up. Anyone may call a break, and owes no reason."}
        - {label: Characters., text: "Use your own, or give these the statistics of beginners. Have spares ready."}
