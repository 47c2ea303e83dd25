"""A theme's look and drawings as data: their keys, their files and what can be wrong with them."""
