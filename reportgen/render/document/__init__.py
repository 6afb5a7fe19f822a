"""The report as the templates see it: tables, figures and sentences, all plain text."""
