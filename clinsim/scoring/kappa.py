"""Cohen's kappa with quadratic weights, from sums that can be pooled by patient."""

import numpy as np

from clinsim.scoring.metric import Array


def kappa_terms(one: int, other: int) -> list[float]:
    return [one, other, one * one + other * other, (one - other) ** 2]


def quadratic_kappa(means: Array) -> Array:
    """One minus the observed over the expected squared difference. NaN where no difference is expected."""
    one, other, squares, observed = np.moveaxis(means, -1, 0)
    expected = squares - 2 * one * other
    with np.errstate(divide="ignore", invalid="ignore"):
        # Rounding keeps a constant answer at exactly 0.
        return np.where(expected > 1e-12, np.round(1 - observed / expected, 12) + 0.0, np.nan)
