"""Content: tables, their entries, and the placeholders that join them."""
