"""Words that call for a content tag. A tag may be earned without them, but not the reverse."""

import re

KEYWORDS = {
    "alcohol": r"ales?|beers?|wines?|gin|rum|brandy|sherry|cider|scrumpy|champagne|liqueur|grog"
    r"|whisky|drunk(?:en\w*|ard)|tipsy|hangover|sober|pubs?|taverns?|taproom",
    "animal-harm": r"taxiderm\w+|gaff|snares?|harpoon(?:er|ed)|flensing|chloroform\w*|poach\w+",
    "borrowed": r"Jenny Green-Teeth|blood squirrels?|cliff sharks?|metagorgon|venus fly kelp"
    r"|tripping knights?|hodag|Medusa",
    "confinement": r"buried alive|walled-up|crawlspace"
    r"|locks behind|invisible box",
    "corpses": r"corpses?|cadavers?|coffins?|ossuary|body snatcher|embalm\w+|dead (?:aunt|admiral)"
    r"",
    "gambling": r"bets?|betting|gambl\w+|wagers?|raffle|tombola|lottery|bookie",
    "gore": r"blood|bloody|bleed\w*|entrails|guts|offal|flay\w*|severed|gore",
    "insects": r"insects?|bees?|beekeeper|hives?|wasps?|hornets?|moths?|mothballs?|beetles?"
    r"|weevils?|ants?|fleas?|louse|lice|maggots?|earwigs?|midges?|locusts?|cockroach\w*|scarabs?"
    r"|glow-worms?|woodworm|caterpillars?|a fly|flies (?:since|on)",
    "rats": r"rats?|rat-catcher|mouse|mice|rodents?|vermin",
    "religion": r"gods?|goddess|(?-i:the Twelve)|pray\w*|priests?|priestess|saints?|(?:arch)?bishops?"
    r"|nuns?|monks?|church\w*|temples?|holy|sacred|(?:arch)?angels?|prophets?|pilgrims?|shrines?"
    r"|cults?|cultist|hell|devils?|hymns?|sermons?",
    "romance": r"lovers?|in love|true love|beloved|sweethearts?|kiss\w*|romance|honeymoon|courting"
    r"|proposing|you propose|engagement|divorces?|jilted|brides?|love letters?",
    "sewage": r"sewers?|sewage|dung|manure|droppings|excrement|cesspit|latrine|laxative|wee'd",
    "snakes": r"snakes?|serpents?|pythons?|cobras?|adders?|vipers?|gorgons?|metagorgon|Medusa",
    "spiders": r"spiders?|cobwebs?|webs?|tarantulas?|scorpions?",
    "undead": r"ghosts?|ghostly|undead|zombies?|vampires?|poltergeist|necromancer|wraiths?"
    r"|haunt(?:s|ing)",
    "vomit": r"vomit\w*|retch\w*|puk\w+|seasick|being sick|throws? up",
}
_PATTERNS = {tag: re.compile(rf"\b(?:{words})\b", re.IGNORECASE) for tag, words in KEYWORDS.items()}


def called_for(text):
    """Each tag that the text calls for, and the first word that does."""
    text = text.replace("’", "'")
    return {tag: found[0] for tag, pattern in _PATTERNS.items() if (found := pattern.search(text))}
