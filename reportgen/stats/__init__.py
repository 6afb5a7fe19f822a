"""The mathematics that tasks share: tallies, curves, intervals and tests."""
