"""How often `diagnosis.name` agrees with model-written, model-labelled wordings.

They were written without sight of the catalogue. Never tune the rule on them: write new ones instead.
"""

import csv
from collections import Counter
from pathlib import Path

from clinsim.clinical.codes import description, undotted
from clinsim.clinical.conditions import names_match


def main() -> None:
    accepted, total = Counter[str](), Counter[str]()
    with Path(__file__).with_suffix(".tsv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            code = undotted(row["code"])
            titles = dict.fromkeys(filter(None, (row["title"], description(code))))
            accepted[row["label"]] += names_match(row["answer"], titles, [code])
            total[row["label"]] += 1
    for label, count in total.items():
        print(f"{label} answers accepted: {accepted[label]} of {count}")


if __name__ == "__main__":
    main()
