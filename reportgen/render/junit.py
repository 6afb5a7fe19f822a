"""`junit.xml`: a suite for each evaluation, and a case for each gate on each model."""

from collections import Counter
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from reportgen.render.digest import one_line
from reportgen.render.language import Language
from reportgen.render.wording import gate_text
from reportgen.results.judgements import GateResult
from reportgen.results.report import EvaluationResult, Results

_NOT_XML = dict.fromkeys((0xFFFE, 0xFFFF), "\N{REPLACEMENT CHARACTER}")


def render_junit(results: Results, language: Language) -> str:
    gates = [gate for evaluation in results.evaluations for gate in evaluation.gates]
    root = Element("testsuites", _totals(results.title or language.text("outputs.title"), gates))
    for evaluation in results.evaluations:
        suite = SubElement(root, "testsuite", _totals(evaluation.name, evaluation.gates))
        suite.set("timestamp", results.provenance.created.removesuffix("Z"))
        _add_cases(suite, evaluation, language)
    indent(root)
    body = tostring(root, encoding="unicode").translate(_NOT_XML)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'


def _totals(name: str, gates: Sequence[GateResult]) -> dict[str, str]:
    failures = sum(not gate.passed for gate in gates)
    return {
        "name": one_line(name),
        "tests": str(len(gates)),
        "failures": str(failures),
        "errors": "0",
    }


def _add_cases(suite: Element, evaluation: EvaluationResult, language: Language) -> None:
    seen: Counter[str] = Counter()
    for gate in evaluation.gates:
        name = _case_name(gate)
        seen[name] += 1  # CI servers merge cases of one name, which could hide a failure.
        case = SubElement(
            suite,
            "testcase",
            classname=one_line(evaluation.name),
            name=one_line(name if seen[name] == 1 else f"{name} ({seen[name]})"),
        )
        text = gate_text(gate, evaluation, language)
        told = one_line(f"{text.requirement}: {text.outcome}")
        if gate.passed:
            SubElement(case, "system-out").text = told
        else:
            SubElement(case, "failure", message=told, type=gate.kind).text = told


def _case_name(gate: GateResult) -> str:
    """In the manifest's terms: CI servers follow a case by name, so it holds no date or result."""
    parts = (
        gate.metric,
        f"{gate.kind}={gate.severity or gate.bound}",
        gate.slice and f"slice={gate.slice}",
        gate.confident and "confident",
        gate.beyond_noise and "beyond_noise",
    )
    return f"{gate.model}: " + " ".join(part for part in parts if part)
