"""Which vital signs are abnormal at which age. The limits guide a reader's eye, and no score uses them."""

import math
from typing import Literal

_ADULT = 18
# Below each age in years: the heart rate awake, the respiratory rate and the highest systolic pressure.
# Children's rates are those of Pediatric Advanced Life Support (2015).
_BY_AGE = (
    (28 / 365, (100, 205), (30, 53), 104),
    (1, (100, 190), (30, 53), 104),
    (3, (98, 140), (22, 37), 106),
    (6, (80, 120), (20, 28), 112),
    (12, (75, 118), (18, 25), 120),
    (_ADULT, (60, 100), (12, 20), 131),
    (math.inf, (60, 100), (12, 20), 159),
)


def departure(sign: str, value: float, age: float | None) -> Literal["low", "high"] | None:
    """An unknown age is taken as an adult's."""
    low, high = _limits(_ADULT if age is None else age)[sign]
    return "low" if value < low else "high" if value > high else None


def _limits(age: float) -> dict[str, tuple[float, float]]:
    _, pulse, breaths, highest_systolic = next(row for row in _BY_AGE if age < row[0])
    lowest_systolic = 60 if age < _BY_AGE[0][0] else min(70 + 2 * int(age), 90)
    return {
        "temperature_c": (35, 37.9),
        "heart_rate": pulse,
        "respiratory_rate": breaths,
        "spo2": (94, 100),
        "systolic": (lowest_systolic, highest_systolic),
        "diastolic": (0, 99),
        "pain": (0, 6),
    }
