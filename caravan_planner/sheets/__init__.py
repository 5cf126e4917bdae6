"""A report in words, charts and sheets. Only the PDF writer needs Qt."""
