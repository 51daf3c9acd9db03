import io

import pytest
from rich.console import Console

import clinsim
from clinsim.views.scores import print_report


@pytest.mark.parametrize("width", [80, 200])
def test_every_metric_shows_all_its_figures(width):
    report = clinsim.run(policy="random").report()
    console = Console(file=io.StringIO(), width=width)
    print_report(console, report)
    lines = console.file.getvalue().splitlines()
    for name, metric in report.metrics.items():
        if metric.constant:
            figures = f"{metric.value:.3f} {metric.low:.3f} to {metric.high:.3f} {metric.n} {metric.constant.value:.3f}"
            assert any(name.rpartition(".")[2] in line and " ".join(line.split()).endswith(figures) for line in lines)
