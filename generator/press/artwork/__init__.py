"""Supplies the pictures on a page: our drawings, and the user's own files."""
