import pytest

import reportgen
from reportgen.errors import InputError
from tests.engines.s3 import KEY_ID, SECRET
from tests.engines.synthetic import predictions, save
from tests.evaluating import close_to, values


@pytest.fixture(scope="module")
def saved(s3, tmp_path_factory):
    """The local copy of s3://scores/a."""
    folder = save(tmp_path_factory.mktemp("s3") / "a", predictions("regression", 500)[0], 3)
    s3.mkdir("scores")
    s3.put(str(folder), "scores/a", recursive=True)
    return folder


def manifest(path, engine="local"):
    models = [{"name": "a", "predictions": path}]
    return {"task": "regression", "models": models, "engine": engine}


@pytest.mark.parametrize("on_dask", [False, True])
def test_s3_gives_the_local_files_result_and_no_secret(on_dask, saved, address, tmp_path):
    engine = {"dask": address} if on_dask else "local"
    formats = "html,json,md,junit"

    report = reportgen.build(manifest("s3://scores/a", engine), out=tmp_path, formats=formats)

    expected = reportgen.build(manifest(str(saved)), formats="json").results.evaluations[0]
    assert values(report.results.evaluations[0]) == close_to(values(expected))
    written = "".join(path.read_text() for path in report.paths)
    assert "s3://scores/a" in written
    assert not [secret for secret in (KEY_ID, SECRET, "127.0.0.1") if secret in written]


def test_a_missing_object_is_named(saved):
    with pytest.raises(InputError, match="s3://scores/b: no such file"):
        reportgen.build(manifest("s3://scores/b"))
