# The terminal, summary.md and junit.xml.
title: Model evaluation
model: Model
naive: Naive reference
scope:
  rows:
    one: "{count} row; {confidence} intervals."
    other: "{count} rows; {confidence} intervals."
  queries:
    one: "{count} query; {confidence} intervals."
    other: "{count} queries; {confidence} intervals."
gates: Gates
findings: Findings
gate: "{model}: {requirement} → {outcome}"
passed: Passed
failed: Failed
gates_passed:
  one: The gate passed.
  other: All {count} gate checks passed.
gates_failed:
  one: The gate failed.
  other: "{failed} of {count} gate checks failed."
more: "…and {count} more in the full report."
skipped:
  damaged: "Damaged, so left out of the history and untouched: {files}."
  newer: "From a newer release, so left out of the history and untouched: {files}."
wrote: Wrote {path}
set_aside: Set an earlier run's file aside as {path}
