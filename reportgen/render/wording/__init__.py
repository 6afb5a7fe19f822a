"""Results as plain sentences, which every output shares."""

from reportgen.render.wording.findings import (
    FindingEntry,
    finding_entries,
    rule_title,
    without_echoes,
)
from reportgen.render.wording.gates import GateText, gate_text
from reportgen.render.wording.slices import slice_name, slice_value
from reportgen.render.wording.verdict import VerdictText, verdict_text

__all__ = [
    "FindingEntry",
    "GateText",
    "VerdictText",
    "finding_entries",
    "gate_text",
    "rule_title",
    "slice_name",
    "slice_value",
    "verdict_text",
    "without_echoes",
]
