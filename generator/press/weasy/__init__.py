"""Makes PDFs with WeasyPrint, which needs Pango."""
