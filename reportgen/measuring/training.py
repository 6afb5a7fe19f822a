"""Each model on its own training set, to hold against the test set."""

from functools import partial

from reportgen.engines.engine import Engine
from reportgen.manifest.settings import Manifest
from reportgen.measuring import jobs
from reportgen.measuring.estimating import Measurement
from reportgen.measuring.measure import estimator_for, measure_tally, plan_models, survey
from reportgen.reading.frame import Inputs
from reportgen.rows.layout import Layout

_NOT_FOR_TRAINING = {"truth": None, "slices": (), "gates": (), "expected_rows": None}


def measure_training(layout: Layout, manifest: Manifest, engine: Engine) -> dict[str, Measurement]:
    measured = {}
    for model, source in zip(layout.evaluation.models, layout.inputs.training, strict=True):
        if source is None:
            continue
        alone = layout.evaluation.model_copy(update={"models": (model,), **_NOT_FOR_TRAINING})
        surveyed = survey(Layout(alone, Inputs(None, (source,), (None,))), manifest, engine)
        plans = plan_models(surveyed, with_charts=False)
        (tally,) = surveyed.partitions.totals("Measuring", [partial(jobs.tally_model, 0, plans)])
        estimator = estimator_for(surveyed, manifest)
        measured[model.name] = measure_tally(surveyed.task, estimator, tally, plans[0])
    return measured
