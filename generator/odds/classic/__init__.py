"""The first edition of Three Edges, in which everyone faces every room."""
