"""Things to hold and hats to wear."""

HATS: dict[str, str] = {}
PROPS: dict[str, str] = {}
