"""Earlier runs: their records on disk, and what they say about this one."""
