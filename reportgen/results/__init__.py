"""What a run found: frozen, free of prose and of row data, and the same in every language."""
