"""The second edition of Three Edges, as three kinds of table play it."""
