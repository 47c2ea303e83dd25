"""Keeps template folders that were made with version 1 printing.

`templates/` and `words.yaml` here are that version's own files, to tell a user's changes by.
"""
