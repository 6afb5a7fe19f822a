"""How time and memory grow on the Dask engine."""
