from functools import cache

import pytest

import reportgen
from reportgen.demo import copy_samples, run_dates
from tests.render.built import DATE, build
from tests.render.hard_cases import HARD_CASES


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The report of a sample or a hard case, by its name; each is built only once."""
    samples = {path.parent.name: path for path in copy_samples(tmp_path_factory.mktemp("samples"))}

    @cache
    def report(name, language="en"):
        out = tmp_path_factory.mktemp(name)
        if name in HARD_CASES:
            return build(HARD_CASES[name](), out, language=language)
        *earlier, date = run_dates(samples[name])[-5:] or [DATE]
        for day in earlier:
            reportgen.build(samples[name], out=out, formats="json", date=day)
        return build(samples[name], out, language=language, date=date)

    return report
