import datetime

import pytest

from reportgen.manifest.loader import load_manifest
from reportgen.reading.inputs import open_inputs
from reportgen.resources import SAMPLE_DATA
from reportgen.roles import TASK_ROLES
from reportgen.starter import draft_manifest
from tests.reading.support import rows_of
from tests.reading.test_formats import FLOWERS


def loaded(path):
    manifest = load_manifest(path, date=datetime.date(2025, 1, 1))
    evaluation = manifest.evaluations[0]
    return evaluation, open_inputs(evaluation, manifest.folder)


def draft(folder, files, task=None):
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(content, encoding="utf-8")
    found = draft_manifest([folder / name for name in files], task, folder)
    (folder / "manifest.yaml").write_text(found.text, encoding="utf-8")
    return found


def unedited(folder, files, task=None):
    assert draft(folder, files, task).questions == ()
    return loaded(folder / "manifest.yaml")


@pytest.mark.parametrize("task", TASK_ROLES)
def test_the_samples_are_read_as_their_own_manifests_read_them(tmp_path, task):
    expected, expected_inputs = loaded(SAMPLE_DATA / task / "manifest.yaml")
    files = [SAMPLE_DATA / task / model.predictions.path for model in expected.models]
    found = draft_manifest(files, None, tmp_path)
    (tmp_path / "manifest.yaml").write_text(found.text, encoding="utf-8")
    evaluation, inputs = loaded(tmp_path / "manifest.yaml")
    assert (found.questions, evaluation.task, evaluation.positive) == ((), task, expected.positive)
    assert [source.record().columns for source in inputs.models] == [
        source.record().columns for source in expected_inputs.models
    ]


@pytest.mark.parametrize(
    ("content", "task", "expected"),
    [
        pytest.param(
            "age,Purchase,Label,Score\n31,1,1,0.9\n45,0,0,0.8\n52,1,0,0.6\n18,0,1,0.55\n",
            "binary",
            {"label": "Purchase", "prediction": "Label", "confidence": "Score"},
            id="PyCaret 2",
        ),
        pytest.param(
            "age,Purchase,prediction_label,prediction_score\n31,1,1,0.9\n45,0,0,0.8\n52,1,0,0.6\n",
            "binary",
            {
                "label": "Purchase",
                "prediction": "prediction_label",
                "confidence": "prediction_score",
            },
            id="PyCaret 3",
        ),
        pytest.param(
            "medv,Label\n24.5,23.1\n18.2,20.7\n",
            "regression",
            {"label": "medv", "prediction": "Label"},
            id="PyCaret 2 regression",
        ),
        pytest.param(
            "predict,p0,p1,CAPSULE\n1,0.2,0.8,1\n0,0.7,0.3,0\n",
            "binary",
            {"label": "CAPSULE", "prediction": "predict", "probability": "p1"},
            id="H2O",
        ),
        pytest.param(
            "species,.pred_class,.pred_a,.pred_b,.pred_c\na,a,.8,.1,.1\nb,b,.2,.7,.1\nc,a,.5,.1,.4\n",
            "multiclass",
            {
                "label": "species",
                "prediction": ".pred_class",
                "probabilities": ".pred_a .pred_b .pred_c",
            },
            id="tidymodels",
        ),
        pytest.param(
            "class,a,b,c\na,.8,.1,.1\nb,.2,.7,.1\nc,.5,.1,.4\n",
            "multiclass",
            {"label": "class", "probabilities": "a b c"},
            id="AutoGluon",
        ),
        pytest.param(
            'label,probability,prediction\n1.0,"[0.2,0.8]",1.0\n0.0,"[0.6,0.4]",0.0\n',
            "binary",
            {"label": "label", "prediction": "prediction", "probability": "probability"},
            id="Spark",
        ),
        pytest.param(
            FLOWERS,
            "multiclass",
            {"label": "Label", "prediction": "PredictedLabel", "probabilities": "Score"},
            id="ML.NET",
        ),
        pytest.param(
            "y_true,y_pred\n1,0.8\n0,0.3\n",
            "binary",
            {"label": "y_true", "probability": "y_pred"},
            id="probabilities as the prediction",
        ),
        pytest.param(
            "label,probability\n1,2.5\n0,-0.3\n",
            "binary",
            {"label": "label", "score": "probability"},
            id="logits",
        ),
    ],
)
def test_what_common_tools_write_needs_no_editing(tmp_path, content, task, expected):
    evaluation, inputs = unedited(tmp_path, {"m.csv": content})
    assert evaluation.task == task
    assert {role: " ".join(names) for role, names in inputs.models[0].columns.items()} == expected


def test_a_submission_and_its_answers_pair_by_their_shared_column(tmp_path):
    files = {
        "xgb_predictions.csv": "PassengerId,Survived\n2,0\n1,1\n3,1\n",
        "solution.csv": "PassengerId,Survived\n1,1\n2,0\n3,0\n",
    }
    evaluation, inputs = unedited(tmp_path, files)
    assert [model.name for model in evaluation.models] == ["xgb"]
    assert rows_of(inputs.truth) == {"id": ["1", "2", "3"], "label": ["1", "0", "0"]}
    assert rows_of(inputs.models[0]) == {"id": ["2", "1", "3"], "prediction": ["0", "1", "1"]}


@pytest.mark.parametrize(
    "files",
    [
        {"all.csv": 'model,label,score\nno,1,1\n"a: #b",1,2\nno,0,0\n"a: #b",0,1\n'},
        {"no/preds.csv": "label,score\n1,1\n0,0\n", "a: #b/preds.csv": "label,score\n1,2\n0,1\n"},
    ],
    ids=["long table", "folders"],
)
def test_models_are_named_by_what_tells_them_apart(tmp_path, files):
    evaluation, inputs = unedited(tmp_path, files)
    assert [model.name for model in evaluation.models] == ["no", "a: #b"]
    assert [rows_of(source)["score"] for source in inputs.models] == [[1, 0], [2, 1]]


def test_a_wide_table_gives_a_model_for_each_column(tmp_path):
    files = {"m.csv": "actual,age,pred_ridge,pred_tree\n1.5,30,1.2,1.9\n2.5,40,2.2,2.9\n"}
    evaluation, inputs = unedited(tmp_path, files)
    assert [model.name for model in evaluation.models] == ["pred_ridge", "pred_tree"]
    assert rows_of(inputs.models[1])["prediction"] == [1.9, 2.9]


def test_the_model_s_own_predictions_tell_the_positive_class(tmp_path):
    files = {"m.csv": "label,prediction,probability\nstay,left,0.9\nleft,stay,0.2\n"}
    assert unedited(tmp_path, files)[0].positive == "left"


def test_the_positive_class_is_asked_for_and_never_taken_from_the_results(tmp_path):
    found = draft(tmp_path, {"m.csv": "label,probability\nleft,0.9\nstay,0.2\n"})
    assert len(found.questions) == 1 and "left, stay" in found.questions[0]
    assert "# QUESTION: Which of" in found.text
    assert loaded(tmp_path / "manifest.yaml")[0].positive is None


def test_files_with_no_header(tmp_path):
    files = {"gold.txt": "4\n2.5\n", "a.txt": "3.9\n2.1\n"}
    _, inputs = unedited(tmp_path, files, "similarity")
    assert (rows_of(inputs.truth), rows_of(inputs.models[0])) == (
        {"label": [4, 2.5]},
        {"prediction": [3.9, 2.1]},
    )


def columns_of(inputs):
    return [
        {role: " ".join(names) for role, names in source.columns.items()}
        for source in filter(None, (inputs.truth, *inputs.models))
    ]


@pytest.mark.parametrize(
    ("content", "task", "expected"),
    [
        pytest.param(
            "id,.pred,.row,mpg,.config\nFold1,20.5,3,21,M1\nFold1,18.5,1,17,M1\nFold2,30.1,2,33,M1",
            "regression",
            [{"id": ".row", "label": "mpg", "prediction": ".pred"}],
            id="tidymodels resamples",
        ),
        pytest.param(
            "predict,a,b,c,kind\na,.8,.1,.1,b\nb,.1,.8,.1,c\nc,.1,.1,.8,a\n",
            "multiclass",
            [{"label": "kind", "prediction": "predict", "probabilities": "a b c"}],
            id="H2O multiclass",
        ),
        pytest.param(
            "label,indexedLabel,prediction\nb,0,0\nc,1,1\na,2,2\nb,0,0\n",
            "multiclass",
            [{"label": "indexedLabel", "prediction": "prediction"}],
            id="Spark with a StringIndexer",
        ),
        pytest.param(
            "features,prediction\n" + "[1.5 2],0\n[7 8],1\n" * 2,
            "clustering",
            [{"prediction": "prediction", "features": "features"}],
            id="Spark k-means",
        ),
        pytest.param(
            "smoker,churn,churn_pred,churn_proba\n0,1,1,0.9\n1,0,0,0.2\n",
            "binary",
            [{"label": "churn", "prediction": "churn_pred", "probability": "churn_proba"}],
            id="outputs named after the label",
        ),
        pytest.param(
            "label,a_pred,a_prob,b_pred,b_prob\n1,1,0.9,1,0.6\n0,0,0.2,1,0.7\n",
            "binary",
            [
                {"label": "label", "prediction": f"{m}_pred", "probability": f"{m}_prob"}
                for m in "ab"
            ],
            id="two columns for each model",
        ),
    ],
)
def test_layouts_that_need_no_question(tmp_path, content, task, expected):
    evaluation, inputs = unedited(tmp_path, {"m.csv": content})
    assert (evaluation.task, columns_of(inputs)) == (task, expected)


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("proba.csv", "a,b,c\n.8,.1,.1\n.1,.8,.1\n.1,.1,.8\n", {"probabilities": "a b c"}),
        ("forest.csv", "kind\na\nb\nb\n", {"prediction": "kind"}),
    ],
)
def test_the_test_set_is_the_truth_for_bare_outputs(tmp_path, name, content, expected):
    files = {"test.csv": "kind,credit_score,sex\na,1,m\nb,5,f\nc,9,m\n", name: content}
    assert columns_of(unedited(tmp_path, files)[1]) == [{"label": "kind"}, expected]


def test_a_model_s_file_is_not_taken_for_the_truth(tmp_path):
    files = {"test_a.csv": "y,lr\n1.5,2\n3.5,4\n", "b_preds.csv": "y,lr\n1.5,1\n3.5,3\n"}
    assert unedited(tmp_path, files)[0].truth is None


def test_a_fresh_index_is_not_paired_with_a_shuffled_one(tmp_path):
    files = {"y_test.csv": ",churn\n2,1\n0,0\n1,1\n", "preds.csv": ",0\n0,1\n1,0\n2,1\n"}
    (question,) = draft(tmp_path, files).questions
    assert "same order" in question
    assert columns_of(loaded(tmp_path / "manifest.yaml")[1]) == [
        {"label": "churn"},
        {"prediction": "0"},
    ]
