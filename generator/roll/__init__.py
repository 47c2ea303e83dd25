"""From a recipe and packs to an adventure. Nothing here draws a page."""
