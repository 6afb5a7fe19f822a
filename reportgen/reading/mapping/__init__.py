"""Working out which columns play which roles."""
