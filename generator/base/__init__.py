"""What every stage stands on: errors, chance, dice, English, files and located YAML."""
