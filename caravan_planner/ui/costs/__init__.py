"""The Costs tab, and the form fields that hold prices."""
