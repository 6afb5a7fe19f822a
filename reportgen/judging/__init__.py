"""What the numbers mean: comparisons, findings, gates and the verdict."""
