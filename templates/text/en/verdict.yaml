recommend: "Recommendation: {model}."
keep: "Recommendation: keep {model}."
higher: "{metric} is {gap} higher than that of {other}"
lower: "{metric} is {gap} lower than that of {other}"
points: "{amount} points"
interval: "{text} ({level} interval {interval})"
quoted: "“{text}”"
best_but: "{model} has the best {metric}, but"
rare_classes: "Always naming the largest class does about as well on {metric}, or better; {model} is clearly better when all classes count equally."
cases:
  same_errors:
    one: "On the same {cases}, each made 1 error."
    other: "On the same {cases}, each made {count} errors."
  fewer_errors:
    one: "On the same {cases}, {model} made 1 error, where {other} made {theirs}."
    other: "On the same {cases}, {model} made {count} errors, where {other} made {theirs}."
  more_errors:
    one: "Under the decision rule in use, though, {model} made 1 error in {cases}, where {other} made {theirs}."
    other: "Under the decision rule in use, though, {model} made {count} errors in {cases}, where {other} made {theirs}."
  correct: "Of {cases}, {model} gets {better} right that {other} gets wrong, and {worse} the other way round."
  error: "Of the same {cases}, {model} was nearer the truth on {better} and {other} on {worse}."
  query: "Of the same {cases}, {model} did better on {better} and {other} on {worse}."
winner:
  lead: "Its {lead}, which is more than chance would explain."
  baseline: "It also beats the baseline: its {lead}."
  beside_baseline: "Against the baseline, its {lead}."
  others:
    one: "It clearly beats {model} too."
    other: It clearly beats the other {count} candidates too.
tie:
  headline: "Too close to call: {models}."
  keep: "Keep the baseline, {baseline}: on {metric}, nothing shows a gain from replacing it."
  safer:
    one: "{models} is the safer choice: of the tied models, it alone clearly beats the baseline, {baseline}."
    other: "{models} are the safer choices: of the tied models, only they clearly beat the baseline, {baseline}."
  choose: Choose on speed or simplicity.
  choose_ahead: "Choose on speed or simplicity: each clearly beats the baseline, {baseline}."
  gather: "Test on more data before choosing: this test set is too small."
  gather_ahead: "Each clearly beats the baseline, {baseline}, but test on more data before choosing."
  lead: "{model} leads: its {lead}, which chance could explain."
  strict: "{model} leads: its {lead}, but a stricter test, which allows for few cases and many models, leaves room for chance (p\_=\_{p})."
  level: "The {metric} of {model} equals that of {other}."
  hidden: "Among the tied models, the data could hide a gap of up to {gap}."
  settle: "About {cases} would settle the lead."
  undecided: "No winner can be named among {models}."
  not_comparable: "The best {metric} is that of {model}, but the models’ figures do not measure the same thing: their features, clusters or unclustered rows differ. Give labels, or the same features for all, to compare them."
  untestable: "The best {metric} is that of {model}, but no sound test is possible on this data, so the lead may be chance."
single:
  headline: "{model} does better than the naive reference."
  rare_classes: "{model} finds the rare classes that guessing misses."
  value: "Its {metric} is {estimate}."
  kept: "The {metric} of {model} is {estimate}."
  naive: "Its {metric} is {estimate}, against {naive} for the naive reference."
  errors:
    one: "It made 1 error in {cases}."
    other: "It made {count} errors in {cases}."
  alone: With no other model to compare, the result says that it has learnt something, not that it is the best to be had.
suspect:
  headline: "Check {model} for leakage before accepting it."
  why: "Its {metric} is {estimate}. It comes so close to perfect that the answers may well have reached the model."
  next: "The best model not under suspicion is {model}, at {estimate}."
none:
  headline: No model can be recommended.
  not_above_naive:
    one: "On {metric}, {model} is not clearly better than the naive reference, which uses no model at all."
    other: "On {metric}, not even the best candidate, {model}, is clearly better than the naive reference, which uses no model at all."
  too_few: "With only {cases}, there is too little data to judge whether {model} beats the naive reference, which uses no model at all."
  no_positive: "The test set has no case of the positive class, “{label}”, so no model can be judged. Check the labels, and “positive” in the manifest."
  no_negative: "Every case in the test set is of the positive class, “{label}”, so no model can be judged. Check the labels."
out:
  models:
    one: "Ruled out {cause}: {models}."
    other: "Ruled out {cause}: {models}."
  finding: {one: "by the finding {titles}", other: "by the findings {titles}"}
  gate: by a failed gate
  undefined: "for having no {metric}"
  more:
    one: One more is ruled out; see the findings and gates.
    other: "Another {count} are ruled out; see the findings and gates."
