"""Turns an author's Markdown into an adventure file."""
