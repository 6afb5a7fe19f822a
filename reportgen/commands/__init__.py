"""What only the command line does: it owns its process, which the Python API does not."""
