"""From results to files on disk."""
