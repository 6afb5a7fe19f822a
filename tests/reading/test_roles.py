import pandas as pd
import pyarrow as pa
import pytest

from reportgen.errors import InputError
from tests.reading.support import inputs_of, read, refusal, rows_of

PYCARET_ROWS = "1,1,0.9\n0,0,0.8\n1,0,0.6\n0,1,0.55\n"


def roles(folder, content, task="binary", **settings):
    (folder / "m.csv").write_text(content)
    columns = inputs_of(folder, task=task, **settings).models[0].columns
    return {role: " ".join(names) for role, names in columns.items()}


def from_table(folder, columns, task="binary", **settings):
    return rows_of(inputs_of(folder, pa.table(columns), task, **settings).models[0])


def spark_vectors(*vectors):
    kinds = {"type": pa.int8(), "size": pa.int32(), "indices": pa.list_(pa.int32())}
    return pa.array(vectors, pa.struct({**kinds, "values": pa.list_(pa.float64())}))


@pytest.mark.parametrize(
    ("task", "content", "expected"),
    [
        ("binary", "Y True,y_pred\n1,0", {"label": "Y True", "prediction": "y_pred"}),
        ("binary", "target,LABEL,score\n5,1,-2", {"label": "LABEL", "score": "score"}),
        ("binary", "label,score,weight,unit\n1,2,3,4", {"label": "label", "score": "score"}),
        ("regression", "Label,Score\n1,2", {"label": "Label", "prediction": "Score"}),
        ("regression", "target,Label\n1.5,2", {"label": "target", "prediction": "Label"}),
        ("regression", "truth,.pred\n1,2", {"label": "truth", "prediction": ".pred"}),
        ("clustering", "x,y,cluster\n1,2,0", {"prediction": "cluster"}),
        (
            "ranking",
            "qid,docno,rel,y_pred\n1,a,1,2",
            {"query": "qid", "item": "docno", "label": "rel", "score": "y_pred"},
        ),
        (
            "binary",
            "target,predict,p0,p1\n1,1,0.2,0.8\n0,0,0.7,0.3",
            {"label": "target", "prediction": "predict", "probability": "p1"},
        ),
        (
            "binary",
            "label,0,1\n1,0.2,0.8\n0,0.7,0.3",
            {"label": "label", "probability": "1"},
        ),
        (
            "multiclass",
            "label,prediction,a,b\na,a,1,0\nb,a,0,1",
            {"label": "label", "prediction": "prediction"},
        ),
    ],
)
def test_roles_by_name(tmp_path, task, content, expected):
    assert roles(tmp_path, content, task) == expected


def test_a_named_column_takes_no_other_role(tmp_path):
    found = roles(tmp_path, "label,prediction\n1,0.3", columns={"probability": "prediction"})
    assert found == {"label": "label", "probability": "prediction"}


@pytest.mark.parametrize(
    ("task", "content", "expected"),
    [
        ("binary", "y_true,target,score\n1,0,2", "{label: 'y_true'}"),
        ("binary", "label,prediction\n1,0.73\n0,0.2", "{probability: 'prediction'}"),
        ("binary", "label,y_pred\n1,3.5\n0,-0.2", "{score: 'y_pred'}"),
        ("regression", "y_true,score,y_pred\n1,2,3", "could be the prediction"),
        ("multiclass", "label,prediction\ncat,0\ndog,1", "spell the classes alike"),
        ("binary", "Purchase,Label,Score\n" + PYCARET_ROWS, "{label: 'Purchase'}"),
        ("binary", "bought,Label,Score\n1,1,0.9\n0,0,0.2\n1,0,0.4", "{label: 'bought'}"),
        ("binary", "truth,.pred_no,.pred_yes\nno,0.8,0.2\nyes,0.1,0.9", "`positive:`"),
        ("binary", "churned,score\n1,2", "no column was recognised as the `label`"),
    ],
)
def test_what_cannot_be_told_is_asked(tmp_path, task, content, expected):
    assert expected in refusal(tmp_path, content, task=task)


@pytest.mark.parametrize(
    ("header", "columns"),
    [
        ("target,Label,Score", {}),
        ("label,Label,Score", {}),
        ("Purchase,Label,Score", {"label": "Purchase"}),
        ("y_true,label,score", {}),
        ("target,prediction_label,prediction_score", {}),
    ],
)
def test_pycaret_s_score_is_the_confidence_in_its_prediction(tmp_path, header, columns):
    found = roles(tmp_path, f"{header}\n{PYCARET_ROWS}", columns=columns)
    assert found == dict(zip(["label", "prediction", "confidence"], header.split(","), strict=True))


def test_pycaret_s_score_named_as_the_probability_is_refused(tmp_path):
    content = "target,prediction_label,prediction_score\n" + PYCARET_ROWS
    message = refusal(tmp_path, content, columns={"probability": "prediction_score"})
    assert "{confidence: 'prediction_score'}" in message


def test_a_file_sorted_by_score_is_not_taken_for_pycaret_s(tmp_path):
    content = "target,Label,Score\n" + PYCARET_ROWS * 500 + "0,0,0.1\n"
    assert roles(tmp_path, content) == {"label": "Label", "score": "Score"}


@pytest.mark.parametrize(("positive", "expected"), [("yes", [0.2, 0.9]), ("no", [0.8, 0.1])])
def test_the_positive_class_picks_its_column(tmp_path, positive, expected):
    content = "truth,.pred_class,.pred_no,.pred_yes\nno,no,0.8,0.2\nyes,yes,0.1,0.9"
    assert read(tmp_path, content, positive=positive)["probability"] == expected


def test_spark_s_dense_and_sparse_vectors(tmp_path):
    vectors = spark_vectors(
        {"type": 1, "values": [0.25, 0.75]},
        {"type": 0, "size": 2, "indices": [0], "values": [1.0]},
        None,
    )
    columns = {"label": [1.0, 0.0, 1.0], "rawPrediction": vectors, "probability": vectors}
    assert from_table(tmp_path, columns)["probability"] == [0.75, 0, None]
    assert from_table(tmp_path, columns, positive="0")["probability"] == [0.25, 1, None]


def test_a_vector_saved_as_text(tmp_path):
    content = 'label,probability\n1,"[0.25, 0.75]"\n0,[0.9 0.1]\n'
    assert read(tmp_path, content)["probability"] == [0.75, 0.1]


def test_an_unnamed_vector_needs_classes_when_labels_are_names(tmp_path):
    columns = {"label": ["b", "a"], "probabilities": [[0.25, 0.75], [1.0, 0.0]]}
    with pytest.raises(InputError, match="classes"):
        from_table(tmp_path, columns, "multiclass")
    found = from_table(tmp_path, columns, "multiclass", classes=["b", "a"])
    assert (found["probabilities:b"], found["probabilities:a"]) == ([0.25, 1], [0.75, 0])


def test_a_vector_of_another_length_is_told_by_its_row(tmp_path):
    columns = {"label": [0, 1, 1], "probabilities": [[0.5, 0.5], [1.0, 0.0], [1.0]]}
    with pytest.raises(InputError, match=r"row 3: .* is not 2 numbers"):
        from_table(tmp_path, columns, "multiclass")


@pytest.mark.parametrize("pattern", ["{}", "p_{}", ".pred_{}", "prediction_score_{}", "{}_proba"])
def test_class_columns_are_found_by_name_in_any_order(tmp_path, pattern):
    header = ",".join(pattern.format(name) for name in ["DOG", "emu", "cat"])
    found = read(tmp_path, f"label,{header}\ncat,0.1,0.2,0.7\ndog,0.6,0.3,0.1", task="multiclass")
    assert found == {
        "label": ["cat", "dog"],
        "probabilities:dog": [0.1, 0.6],
        "probabilities:emu": [0.2, 0.3],
        "probabilities:cat": [0.7, 0.1],
    }


def test_a_bare_pattern_finds_a_class_that_comes_late_and_leaves_features(tmp_path):
    content = (
        "label,a,b,rare,share\n" + "a,0.5,0.5,0,0.3\nb,0.5,0.5,0,0.3\n" * 600 + "rare,0,0,1,0\n"
    )
    found = roles(tmp_path, content, "multiclass", columns={"probabilities": "{class}"})
    assert found["probabilities"] == "a b rare"


def test_features_by_pattern_leave_out_other_roles(tmp_path):
    content = ",id,a,b,prediction\n0,x,1,2,0\n"
    assert roles(tmp_path, content, "clustering", columns={"features": "*"})["features"] == "a b"


def test_with_truth_labels_come_from_it_alone_and_the_rest_from_either(tmp_path):
    (tmp_path / "t.csv").write_text("key,outcome,region\na,1,north\n")
    (tmp_path / "m.csv").write_text("key,outcome,score,w\na,0,2,3\n")
    columns = {"id": "key", "label": "outcome", "weight": "w"}
    inputs = inputs_of(tmp_path, truth="t.csv", columns=columns, slices=["region"])
    assert rows_of(inputs.truth) == {"id": ["a"], "label": ["1"], "slice:region": ["north"]}
    assert rows_of(inputs.models[0]) == {"id": ["a"], "weight": [3], "score": [2]}


def test_one_model_s_file_is_enough_for_the_label_and_slices(tmp_path):
    (tmp_path / "a.csv").write_text("p0,p1\n0.25,0.75\n")
    (tmp_path / "b.csv").write_text("label,score,region\n1,2,north\n")
    models = [{"name": name, "predictions": f"{name}.csv"} for name in "ab"]
    inputs = inputs_of(tmp_path, models=models, slices=["region"])
    assert rows_of(inputs.models[0]) == {"probability": [0.75]}


@pytest.mark.parametrize(
    "settings",
    [
        {"slices": ["regoin"]},
        {"columns": {"unit": "regoin"}},
        {"columns": {"id": "regoin"}},
        {"columns": {"score": "regoin"}},
    ],
)
def test_a_column_that_no_file_has_gets_a_suggestion(tmp_path, settings):
    assert "Did you mean 'region'" in refusal(tmp_path, "label,score,region\n1,2,n", **settings)


def test_training_files_carry_labels_and_need_no_slices(tmp_path):
    (tmp_path / "t.csv").write_text("label,region\n1,north\n")
    (tmp_path / "m.csv").write_text("score\n2\n")
    (tmp_path / "train.csv").write_text("label,score\n0,3\n")
    models = [{"name": "m", "predictions": "m.csv", "train_predictions": "train.csv"}]
    inputs = inputs_of(tmp_path, models=models, truth="t.csv", slices=["region"])
    assert rows_of(inputs.training[0]) == {"label": ["0"], "score": [3]}


def test_pycaret_s_scores_by_class_do_not_make_its_prediction_the_truth(tmp_path):
    content = "smoker,bought,Label,Score_0,Score_1\n0,1,1,0.1,0.9\n1,0,0,0.8,0.2\n1,1,0,0.6,0.4\n"
    assert "{label: 'bought'}" in refusal(tmp_path, content)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("m.json", '{"label":1,"probability":{"type":1,"values":[0.25,0.75]}}\n' * 2),
        ("m.csv", "label,probability\n" + '1,"[np.float32(0.25), np.float32(0.75)]"\n' * 2),
    ],
)
def test_vectors_as_spark_and_numpy_print_them(tmp_path, name, content):
    assert read(tmp_path, content, name)["probability"] == [0.75, 0.75]


def test_spark_s_margins_are_the_score_when_it_has_no_probability(tmp_path):
    columns = {"label": [1, 0], "prediction": [1, 0], "rawPrediction": [[-2.0, 2.0], [3.0, -3.0]]}
    assert from_table(tmp_path, columns)["score"] == [2, -3]
    assert "score" not in from_table(tmp_path, columns | {"probability": [0.9, 0.1]})


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("name", ["m.csv", "m.parquet", "m.jsonl"])
def test_a_model_in_a_long_table_may_lack_another_s_output(tmp_path, name, order):
    pairs = [("rule", None), ("net", 0.75)][::order]
    rows = [{"m": m, "label": 1, "prediction": 1, "probability": p} for m, p in pairs]
    frame = pd.DataFrame(rows).loc[[0] * 2000 + [1] * 2000].astype({"m": "category"})
    if name == "m.jsonl":
        lines = frame.to_json(orient="records", lines=True)
        (tmp_path / name).write_text(lines.replace(',"probability":null', ""))
    else:
        (frame.to_csv if name == "m.csv" else frame.to_parquet)(tmp_path / name, index=False)
    models = [{"name": m, "predictions": name, "where": {"m": m}} for m in ("rule", "net")]
    rule, net = map(rows_of, inputs_of(tmp_path, models=models).models)
    assert "probability" not in rule
    assert net["probability"] == [0.75] * 2000


@pytest.mark.parametrize(
    "content",
    [
        "age,Label,Score\n" + "31,1,0.9\n45,0,0.8\n" * 10,
        "age,Label,Score_0,Score_1\n" + "31,1,0.1,0.9\n45,0,0.8,0.2\n" * 10,
    ],
)
def test_pycaret_s_output_with_no_truth_is_not_scored_against_itself(tmp_path, content):
    assert "`truth`" in refusal(tmp_path, content)
    assert roles(tmp_path, content, columns={"label": "Label"})["label"] == "Label"


def test_a_prediction_saved_as_an_array(tmp_path):
    found = read(tmp_path, "label,prediction\n1,[1]\ncat,['cat']\n[X],[X]", task="multiclass")
    assert found["prediction"] == ["1", "cat", "[X]"]
    content = "label,prediction\n0,[.8 .1 .1]\n1,[.1 .8 .1]\n"
    assert "{probabilities: 'prediction'}" in refusal(tmp_path, content, task="multiclass")


def test_timestamps_as_ids_are_spelt_as_in_text(tmp_path):
    text = ["2024-01-01 00:00:00", "2024-01-01 10:00:00"]
    found = [
        from_table(tmp_path, {"id": ids, "label": [0, 1], "score": [1, 2]})["id"]
        for ids in (text, pd.to_datetime(text), ["2024-01-01", text[1]])
    ]
    assert found == [["2024-01-01", text[1]]] * 3
