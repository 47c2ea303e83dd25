"""The studio: a local web app over the same code as the commands. The file stays the truth."""
