"""One module for each product: it composes a forme from a job."""
