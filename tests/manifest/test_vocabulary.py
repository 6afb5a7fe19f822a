import pytest

from reportgen.manifest.settings import OwnRule
from tests.manifest.loading import BINARY, TWO_MODELS, assert_refused, evaluation, load


@pytest.mark.parametrize(
    ("task", "line", "words"),
    [
        ("binary", "primary_metric: AUC", ["Did you mean 'auc'?"]),
        ("binary", "primary_metric: logloss", ["Did you mean 'log_loss'?"]),
        ("binary", "primary_metric: cost", ["needs `costs"]),
        ("regression", "primary_metric: auc", ["but of anomaly, binary", "rmse"]),
        ("multiclass", "primary_metric: accuracy", ["micro_accuracy"]),
        ("ranking", "primary_metric: ndcg", ["ndcg@10"]),
        ("ranking", "primary_metric: ndcg@20", ["Add 20 to `k`", "ndcg@10"]),
        ("anomaly", "gates: {metric: detection_rate@5, min: 0.5}", ["5 to `false_positives`"]),
        ("binary", "gates: {metric: auc, min: 85}", ["`min` is 85", "from 0 to 1"]),
        ("binary", "gates: {metric: ece, max: 5}", ["`max` is 5", "from 0 to 1"]),
        ("binary", "gates: {metric: f1, max_drop: 1}\nbaseline: old", ["allows anything"]),
        ("regression", "gates: {metric: rmse, max: -1}", ["`max` is -1"]),
        ("ranking", "k: [20, x]\nprimary_metric: ndcg@20", ["an entry of `k`"]),
    ],
)
def test_a_metric_that_is_not_there_or_a_bound_out_of_reach(task, line, words):
    assert_refused(f"task: {task}\n{TWO_MODELS}{line}", "line 3", *words)


@pytest.mark.parametrize(
    ("task", "metric", "setting"),
    [
        ("ranking", "ndcg@20", "k: 20"),
        ("anomaly", "detection_rate@5", "false_positives: 5"),
        ("binary", "cost", "costs: {false_positive: 1, false_negative: 9}"),
    ],
)
def test_the_remedy_works(task, metric, setting):
    typed = f"task: {task}\n{TWO_MODELS}primary_metric: {metric}\n{setting}"
    assert evaluation(typed).primary_metric == metric


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("perfect_scores: off", ["Did you mean 'perfect_score'?"]),
        ("perfect_score: on", ["'on'", "off"]),
        ("perfect_score: [1]", ["a list", "`off`, parameters"]),
        ("perfect_score: {treshold: 0.9}", ["Did you mean 'threshold'?"]),
        ("perfect_score: {threshold: -1}", ["0 or more"]),
        ("negative_r2: {threshold: 1}", ["It has none"]),
        ("perfect_score: {metric: auc, min: 0.5, message: x}", ["another name"]),
        ("ours: {min: 0.5}", ["needs a `metric` and a `message`"]),
        ("ours: {metric: auc, min: 0.5}", ["`message` is missing"]),
        ("ours: {metric: auc, message: x}", ["could never fire"]),
        ("ours: {metric: acu, min: 0.5, message: x}", ["Did you mean 'auc'?"]),
        ("ours: {metric: auc, min: 50, message: x}", ["from 0 to 1"]),
        ("ours: {metric: auc, min: 0.9, max: 0.5, message: x}", ["above `max`"]),
        ("ours: {metric: auc, min: 0.5, message: Too low, sorry}", ["'sorry'", "comma"]),
    ],
)
def test_a_rule_that_makes_no_sense(rule, words):
    assert_refused(f"{BINARY}rules:\n  modest_r2: off\n  {rule}", "line 5", *words)


def test_rules_are_switched_off_tuned_and_added():
    rules = load(f"""{TWO_MODELS}
evaluations: [{{name: a, task: binary}}, {{name: b, task: regression}}]
rules:
  perfect_score: off
  modest_r2: {{threshold: 0.3}}
  ours: {{metric: mae, max: 5, message: Too far off}}""").rules
    assert rules == {
        "perfect_score": "off",
        "modest_r2": {"threshold": 0.3},
        "ours": OwnRule(metric="mae", max=5, message="Too far off", severity="warning"),
    }


def test_a_language_without_wording():
    assert_refused(f"{BINARY}language: Klingon", "line 3", "'Klingon'", "Choose from: en")
