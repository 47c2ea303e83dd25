"""From an adventure to paper. Nothing here rolls."""
