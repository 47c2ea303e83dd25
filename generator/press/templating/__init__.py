"""Runs the Jinja templates of a product, giving its HTML and CSS."""
