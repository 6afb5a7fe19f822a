"""What holds for any result, however odd the rows."""

import math
from dataclasses import asdict, is_dataclass


def numbers_in(part):
    if is_dataclass(part):
        part = asdict(part)
    if isinstance(part, dict | tuple | list):
        for child in part.values() if isinstance(part, dict) else part:
            yield from numbers_in(child)
    elif isinstance(part, float):
        yield part


def assert_sound(result):
    assert all(map(math.isfinite, numbers_in(result)))
    slices = [part for model in result.models for part in model.slices]
    for part in (*result.models, *slices, result.naive):
        for name, found in part.metrics.items():
            info = result.metrics[name]
            assert (found.value is None) == bool(found.reason), name
            assert (found.low is None) == (found.high is None), name
            rising = (info.least, found.low, found.value, found.high, info.most)
            rising = [number for number in rising if number is not None]
            assert rising == sorted(rising), name
    for pair in result.comparisons:
        assert pair.p_value is None or 0 <= pair.p_value <= pair.p_adjusted <= 1, pair
        assert pair.low is None or pair.low <= pair.difference <= pair.high, pair
