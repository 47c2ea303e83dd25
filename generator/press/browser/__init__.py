"""Makes HTML files, and has an installed browser print them where Pango is missing."""
