"""How much reading takes on. Each limit is well above real use."""

MIB = 1 << 20

MAX_COLUMNS = 20_000
MAX_LINE_BYTES = 8 * MIB
MAX_PARTS = 100_000
MAX_SHEET_CELLS = 50_000_000
MAX_VECTOR_CELLS = 1_000_000_000
MAX_CELLS_PER_VALUE = 50
"""In a table made of JSON objects, whose keys may differ."""
MAX_EXPANSION = 200
"""How many times larger a compressed file may get, once it is past `FREE_EXPANSION_BYTES`."""
FREE_EXPANSION_BYTES = 256 * MIB
MAX_PREAMBLE_LINES = 100
"""How far down a header is looked for."""

SAMPLE_ROWS = 1_000
PART_ROWS = 1_000_000
SHOWN_PROBLEMS = 5
"""For each kind of problem in a column."""
