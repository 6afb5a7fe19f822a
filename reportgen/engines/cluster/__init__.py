"""The Dask engine: workers read, pair and tally partitions, and only sums come back."""
