# Who made what. The games are credited by the rule set.
# Nothing here may state terms for an adventure: any of its words and pictures may be its author's.
by: by {author}
made: Made with Delvepress
seed: seed {seed}
studio: After Underground Adventures Redux by Alyx Ghazarian (Wizard Lizard) and The Drowning and Falling Role-Playing Game by Jason Morningstar (Bully Pulpit Games).
