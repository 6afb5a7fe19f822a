import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reportgen.errors import InputError
from reportgen.render.estimates import MetricFormat, p_value
from reportgen.render.language import Language
from reportgen.render.names import printable, short_names
from reportgen.results.metrics import MetricInfo, MetricValue

ENGLISH, SPANISH = Language("en"), Language("es")
AUC = MetricInfo("auc", "auc", None, "higher", 0, 1)
RMSE = MetricInfo("rmse", "rmse", None, "lower", 0, None, in_label_scale=True)
BIAS = MetricInfo("bias", "bias", None, "zero", None, None, in_label_scale=True)


def written(info, *estimate, language=ENGLISH):
    return MetricFormat(info, [MetricValue(*estimate)], language).value(estimate[0])


@pytest.mark.parametrize(
    ("info", "estimate", "expected"),
    [
        (AUC, (0.81234, 0.70, 0.92), "0.81"),
        (AUC, (0.81234, 0.79, 0.83), "0.812"),
        (AUC, (0.81234, 0.811, 0.814), "0.8123"),
        (AUC, (0.9996, 0.98, 1.0), "0.9996"),
        (AUC, (1.0, 0.98, 1.0), "1.000"),
        (AUC, (1e-17,), "0.000"),
        (AUC, (None,), "–"),
        (RMSE, (55.512, 50.7, 61.3), "55.5"),
        (RMSE, (55.512, 55.46, 55.55), "55.512"),
        (RMSE, (48_213.7, 45_000, 52_000), "48,214"),
        (RMSE, (7_608_135.0, 5e6, 1.6e7), "7.61M"),
        (RMSE, (5.7891e13,), "5.79e13"),
        (RMSE, (3.2e-9,), "3.20e−9"),
        (RMSE, (1e-300,), "1.00e−300"),
        (BIAS, (-0.001, -4.0, 4.0), "0.00"),
        (BIAS, (-1.5, -4.0, 1.0), "−1.50"),
    ],
)
def test_digits_follow_the_uncertainty(info, estimate, expected):
    assert written(info, *estimate) == expected


@settings(derandomize=True, deadline=None)
@given(st.floats(1e-10, 1 - 1e-10), st.floats(1e-6, 1))
def test_a_share_reads_back_near_its_value_and_never_as_perfect(value, width):
    read = float(written(AUC, value, value - width / 2, value + width / 2).replace("−", "-"))
    assert 0 < read < 1
    assert read == pytest.approx(value, abs=max(min(width / 15, 0.0051), 5.1e-6))


def test_a_small_error_keeps_its_digits_beside_large_ones():
    numbers = MetricFormat(RMSE, map(MetricValue, (0.0042, 550.0, 820.0)), ENGLISH)
    assert [numbers.value(value) for value in (0.0042, 550.0)] == ["0.0042", "550"]


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ((-17_565, 935_158, 2.23e6, 4.17e6, 15.1e6), ["−17,565", "0.94M", "2.23M"]),
        ((-17_565, 935_158, 2.23e6), ["−17,565", "935,158", "2,230,000"]),
        ((5e8, 2e9, 3e12), ["5.00e8", "2.00e9", "3.00e12"]),
    ],
)
def test_a_metrics_large_values_share_one_form(values, expected):
    numbers = MetricFormat(BIAS, map(MetricValue, values), ENGLISH)
    assert [numbers.value(value) for value in values[:3]] == expected


def test_a_yardstick_near_zero_keeps_to_its_columns_decimals():
    numbers = MetricFormat(AUC, [MetricValue(0.79, 0.78, 0.80)], ENGLISH)
    assert [numbers.roughly(value) for value in (5e-6, 1e-17)] == [
        "<\N{NO-BREAK SPACE}0.001",
        "0.000",
    ]


def test_spanish_conjunctions_and_percent_signs():
    assert SPANISH.join(["query", "item"]) == "query e item"
    assert SPANISH.join(["agua", "hielo"]) == "agua y hielo"
    assert "20\N{NO-BREAK SPACE}%" in SPANISH.metric_text("log_loss_reduction", "note")


def test_a_cutoff_picks_the_plural_form():
    names = [ENGLISH.metric_name(f"detection_rate@{k}").split(" at ")[1] for k in (1, 10, "k")]
    assert names == ["1 false alarm", "10 false alarms", "k false alarms"]


def test_rounding_never_changes_the_side_of_a_bound():
    numbers = MetricFormat(AUC, [MetricValue(0.85, 0.7, 0.95)], ENGLISH)
    assert numbers.apart_from(0.84996, 0.85) == "0.84996"
    assert numbers.apart_from(0.8521, 0.8515) == "0.8521"
    assert numbers.difference(-0.0004) == "−0.0004"
    assert p_value(0.04996, 0.95, ENGLISH) == "0.04996"
    assert ENGLISH.percent(0.99996) == "99.996%"


def test_numbers_dates_and_lists_follow_the_locale():
    assert SPANISH.number(-12345.678, 2) == "−12.345,68"
    assert Language("es", "es_MX").number(12345.678, 2) == "12,345.68"
    assert SPANISH.percent(0.95) == "95\N{NO-BREAK SPACE}%"
    assert SPANISH.date("2026-03-01") == "1 de marzo de 2026"
    assert Language("en", "en_GB").date("2026-03-01") == "1 March 2026"
    assert Language("en", "de_DE").date("2026-03-01") == "March 1, 2026"
    assert SPANISH.join("abcdef", 2) == "a, b y 4 más"
    assert SPANISH.join("abc", 2) == "a, b y c"


def test_a_count_picks_the_plural_form():
    counts = [ENGLISH.text("report.count.queries", count=count) for count in (0, 1, 1200)]
    assert counts == ["0 queries", "1 query", "1,200 queries"]


@pytest.mark.parametrize(("code", "locale"), [("xx", None), ("en", "nowhere")])
def test_an_unknown_language_or_locale(code, locale):
    with pytest.raises(InputError, match=locale or code):
        Language(code, locale)


@settings(derandomize=True, deadline=None)
@given(st.sets(st.text("ab", max_size=3), min_size=2), st.integers(0, 60), st.integers(0, 60))
def test_shortened_names_stay_distinct(middles, before, after):
    names = [f"{'x' * before}{middle}{'y' * after}" for middle in sorted(middles)]
    short = short_names(names, 32)
    assert len(set(short.values())) == len(names)
    assert max(map(len, short.values())) <= 32


def test_names_that_differ_in_the_middle_have_one_short_form():
    names = [f"{'x' * 40}{number}{'y' * 40}" for number in range(3)]
    assert short_names(names, 32) == short_names(names, 60)


def test_control_characters_are_spelt_out():
    assert printable("a\x1b[31m\u202eñ") == r"a\x1b[31m\u202eñ"
