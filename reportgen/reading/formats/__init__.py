"""One reader for each format. Readers find cells; what the cells mean is decided elsewhere."""
