"""The metrics and rules described for `explain` and the manual, from their declarations."""
