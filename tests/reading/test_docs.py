import re
from pathlib import Path

from reportgen.reading.mapping.names import ALIASES, TASK_ALIASES

PAGE = Path(__file__).parents[2] / "docs" / "files.md"


def test_the_page_lists_the_aliases_that_are_in_force():
    table = PAGE.read_text(encoding="utf-8").partition("| Role | Aliases |")[2].partition("\n\n")[0]
    rows = re.findall(r"^\| `(\w+)`(?: in (\w+))? \| (.*) \|$", table, re.MULTILINE)
    listed = {(task, role): " ".join(re.findall(r"\w+", names)) for role, task, names in rows}
    by_task = {"": ALIASES, **TASK_ALIASES}
    assert listed == {
        (task, role): by_task[task][role] for task in by_task for role in by_task[task]
    }
