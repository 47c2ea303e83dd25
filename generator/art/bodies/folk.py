PLATES: dict[str, dict[str, str]] = {}
