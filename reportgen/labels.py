"""When two spellings name the same class."""

import re

_WHOLE_NUMBER = re.compile(r"[+-]?(0|[1-9]\d{0,17})(\.0*)?")
_SCIENTIFIC = re.compile(r"[+-]?\d\.\d+e\+\d\d")  # As numpy.savetxt writes whole numbers.
_TRUTH_VALUES = {"true": "1", "false": "0"}


def class_key(label: str) -> str:
    """One spelling for `1`, `1.0` and `true`; any other label, `007` too, stays as typed."""
    if _WHOLE_NUMBER.fullmatch(label):
        return str(int(label.partition(".")[0]))
    if _SCIENTIFIC.fullmatch(label) and float(label).is_integer():
        return str(int(float(label)))
    return _TRUTH_VALUES.get(label.lower(), label)
