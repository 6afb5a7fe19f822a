"""ranx's comparison of the runs, with its default paired test, and a chart by cutoff."""

import matplotlib.pyplot as plt
from files import read_models, write_page
from ranx import Qrels, Run, compare

CUTOFFS = (1, 3, 5, 10)
FAMILIES = ("ndcg", "dcg", "precision", "recall")
KEYS = {"q_id_col": "query", "doc_id_col": "item"}

# ranx refuses pandas' own type for text.
frames = {name: f.astype({"query": object, "item": object}) for name, f in read_models().items()}
qrels = Qrels.from_df(next(iter(frames.values())), score_col="label", **KEYS)
runs = [Run.from_df(f, score_col="score", name=name, **KEYS) for name, f in frames.items()]
names = [*(f"{family}@{k}" for family in FAMILIES for k in CUTOFFS), "map", "mrr"]
metrics = compare(qrels, runs, names).to_dataframe().set_index("model_names")

figure, panels = plt.subplots(1, 2, figsize=(10, 4))
for panel, family in zip(panels, ("ndcg", "dcg"), strict=True):
    metrics[[f"{family}@{k}" for k in CUTOFFS]].T.plot(ax=panel, marker="o")
write_page(metrics.T, [figure])
