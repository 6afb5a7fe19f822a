separator: "; "
require:
  min: "{metric} at least {bound}"
  max: "{metric} at most {bound}"
  max_drop: "{metric} at most {bound} worse than {reference}"
  no_drop: "{metric} no worse than {reference}"
  no_critical: no critical finding
  no_warning: no warning or critical finding
  slices: "{requirement}, in each slice of {column}"
  confident: "{requirement}, at the interval’s worse end"
  beyond_noise: "{requirement}, at the interval’s better end"
reference:
  previous: the last passing run
  run: the run of {date}
  model_in_run: "{model} on {date}"
observed:
  findings: "{count} found"
  worse: "{amount} worse"
  better: "{amount} better"
  unchanged: no change
  worst_slice: "{value} in the worst slice"
tally:
  all: {one: passed, other: "all {count} gated models pass"}
  both: both gated models pass
  some: {one: "1 of {total} gated models passes", other: "{count} of {total} gated models pass"}
  none: {one: failed, other: no gated model passes them all}
failure:
  plain: "{subject} fails the gate “{requirement}”."
  in_slices: "{subject} fails the gate “{requirement}” (in {slices})."
  fallen: "{subject} fails a gate: its {metric} has worsened by {amount} since {date}."
failed_in: fails in {slices}
unjudged: "too small to judge: {slices}"
notes:
  undefined: the metric has no value
  no_interval: the metric has no interval
  no_slice_judged: no slice has enough rows
  first_run: no earlier passing run to compare with
  not_comparable: not compared, as the metric’s definition has changed
  data_changed: that run used other test data
more_models: {one: 1 more model, other: "{count} more models"}
