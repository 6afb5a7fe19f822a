"""skore's comparison of the models: its table of metrics and its charts for the task."""

# skore passes the features by the name `X`.
# ruff: noqa: N803

from typing import Any

import numpy as np
import pandas as pd
from files import TASK, probability_columns, read_models, write_page
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from skore import ComparisonReport, EstimatorReport


class Replay(BaseEstimator):
    """skore wants an estimator, so this one's features are the predictions that it gives back."""

    def fit(self, X: Any, y: Any) -> "Replay":
        return self

    def __sklearn_is_fitted__(self) -> bool:
        return True


class ReplayedValues(RegressorMixin, Replay):
    def predict(self, X: Any) -> Any:
        return X[:, 0]


class ReplayedProbabilities(ClassifierMixin, Replay):
    def fit(self, X: Any, y: Any) -> "ReplayedProbabilities":
        self.classes_ = np.arange(X.shape[1])
        return self

    def predict_proba(self, X: Any) -> Any:
        return X

    def predict(self, X: Any) -> Any:
        return X.argmax(axis=1)


def report_on(frame: pd.DataFrame) -> EstimatorReport:
    if TASK == "regression":
        outputs = frame[["prediction"]].to_numpy()
    elif TASK == "binary":
        outputs = np.column_stack([1 - frame["probability"], frame["probability"]])
    else:
        outputs = frame[probability_columns(frame)].to_numpy()
    labels = frame["label"].to_numpy()
    replay = ReplayedValues() if TASK == "regression" else ReplayedProbabilities()
    return EstimatorReport(
        replay.fit(outputs, labels),
        X_test=outputs,
        y_test=labels,
        pos_label=1 if TASK == "binary" else None,
    )


metrics = ComparisonReport({name: report_on(f) for name, f in read_models().items()}).metrics
if TASK == "regression":
    errors = metrics.prediction_error(seed=0)
    figures = [errors.plot(kind=kind) for kind in ("actual_vs_predicted", "residual_vs_predicted")]
else:
    displays = metrics.roc(), metrics.precision_recall(), metrics.confusion_matrix()
    figures = [display.plot() for display in displays]
write_page(metrics.summarize().frame(), figures)
