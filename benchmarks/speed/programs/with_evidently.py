"""Evidently's preset for the task. A report is of one model's predictions, so each gets a file."""

from evidently import (
    BinaryClassification,
    DataDefinition,
    Dataset,
    MulticlassClassification,
    Regression,
    Report,
)
from evidently.presets import ClassificationPreset, RegressionPreset
from files import TASK, probability_columns, read_models

for name, frame in read_models().items():
    frame = frame.drop(columns="id")
    if TASK == "regression":
        roles = DataDefinition(regression=[Regression(target="label", prediction="prediction")])
    elif TASK == "binary":
        binary = BinaryClassification(target="label", prediction_probas="probability")
        roles = DataDefinition(classification=[binary])
    else:
        # It matches probabilities to classes by the columns' names.
        classes = {column: column.removeprefix("p_") for column in probability_columns(frame)}
        frame = frame.rename(columns=classes).astype({"label": str})
        several = MulticlassClassification(target="label", prediction_probas=list(classes.values()))
        roles = DataDefinition(classification=[several])
    report = Report([RegressionPreset() if TASK == "regression" else ClassificationPreset()])
    report.run(Dataset.from_pandas(frame, data_definition=roles)).save_html(f"{name}.html")
