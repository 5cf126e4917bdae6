"""The window. Every view shows the document's report, and every edit goes through the document."""
