"""How an adventure will go, from many simulated games of Three Edges."""
