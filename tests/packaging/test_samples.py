import datetime
import subprocess
import sys

import pandas as pd
import pytest

from reportgen.demo import SAMPLES, copy_samples, run_dates
from reportgen.errors import InputError
from reportgen.manifest.loader import load_manifest
from reportgen.resources import SAMPLE_DATA


def csv_files(folder):
    return sorted(path.relative_to(folder) for path in folder.rglob("*.csv"))


def test_every_sample_is_copied_with_the_files_that_it_names(tmp_path):
    manifests = copy_samples(tmp_path / "new" / "folder")
    assert {path.parent.name for path in SAMPLE_DATA.glob("*/manifest.yaml")} == set(SAMPLES)
    named = set()
    for path in manifests:
        for date in run_dates(path) or [datetime.date.min]:
            for evaluation in load_manifest(path, date=date).evaluations:
                sources = [evaluation.truth]
                for model in evaluation.models:
                    sources += [model.predictions, model.train_predictions]
                named |= {(path.parent / source.path).resolve() for source in sources if source}
    assert named == set(tmp_path.resolve().rglob("*.csv"))


def test_a_users_changes_are_kept_and_lost_files_come_back(tmp_path):
    edited, lost, *_ = copy_samples(tmp_path)
    edited.write_text("title: Mine")
    lost.unlink()
    copy_samples(tmp_path)
    assert edited.read_text() == "title: Mine"
    assert lost.read_bytes() == (SAMPLE_DATA / lost.relative_to(tmp_path)).read_bytes()


def test_a_file_in_place_of_the_folder(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(InputError, match="another folder"):
        copy_samples(tmp_path / "taken")


def test_the_samples_are_small(tmp_path):
    copy_samples(tmp_path)
    assert sum(path.stat().st_size for path in tmp_path.rglob("*") if path.is_file()) < 2_000_000


def test_the_script_makes_the_samples(tmp_path):
    """The models' outputs may move with scikit-learn's version; the cases may not."""
    script = SAMPLE_DATA.parent / "scripts" / "make_samples.py"
    subprocess.run([sys.executable, script, tmp_path], check=True)
    assert csv_files(tmp_path) == csv_files(SAMPLE_DATA)
    for name in csv_files(tmp_path):
        made, kept = pd.read_csv(tmp_path / name), pd.read_csv(SAMPLE_DATA / name)
        assert list(made) == list(kept)
        cases = made.columns.intersection(["id", "query", "user", "item", "label"])
        pd.testing.assert_frame_equal(made[cases], kept[cases])
