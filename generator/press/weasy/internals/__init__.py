"""Holds all that touches WeasyPrint's private parts. Read it when raising that version."""
