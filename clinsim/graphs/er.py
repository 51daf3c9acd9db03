"""The ER encounter's stages and budgets."""

from functools import cache

from clinsim.graphs.stages import Graph, Stage, compile_stages

STAGES = (
    Stage("triage"),
    Stage("review", budget=5),
    Stage("assessment", budget=8, revisit_budget=2),
    Stage("treatment", budget=5, revisit_budget=3, back_to="assessment", most_returns=2),
    Stage("disposition"),
    Stage("diagnosis"),
)


@cache
def er_graph() -> Graph:
    return compile_stages(STAGES)
