"""How much a manifest may hold. Each limit is far above real use."""

SIZE = 1_000_000
"""Bytes in the file, and characters once aliases or shared defaults are written out."""
NESTING = 20
EVALUATIONS = 100
MODELS = 200
GATES = 200
RULES = 200
SLICES = 500
CUTOFFS = 50
CUTOFF = 100_000
NAME_LENGTH = 300
TEXT_LENGTH = 5_000
PROBLEMS = 50
"""Checking stops here: more messages than this help nobody."""
REPEATED_PROBLEMS = 500
