"""Vital signs: their units, what is physically plausible, and how they are written."""

from collections.abc import Mapping
from typing import Any

PLAUSIBLE: dict[str, tuple[float, float]] = {
    "temperature_c": (15, 46),
    "heart_rate": (0, 350),
    "respiratory_rate": (0, 120),
    "spo2": (30, 100),
    "systolic": (30, 320),
    "diastolic": (10, 220),
    "pain": (0, 10),
}


def is_plausible(sign: str, value: float) -> bool:
    low, high = PLAUSIBLE[sign]
    # An arrest is charted as zeros.
    return low <= value <= high or (value == 0 and sign in ("systolic", "diastolic"))


def celsius(temperature: float) -> float:
    """A body temperature in either scale as Celsius. The scales' plausible ranges do not overlap."""
    return round((temperature - 32) / 1.8, 1) if temperature > PLAUSIBLE["temperature_c"][1] else temperature


def describe_vitals(vitals: Mapping[str, Any]) -> str:
    """One line, which also names the usual signs that are not recorded."""

    def number(sign: str) -> str:
        return "?" if vitals.get(sign) is None else f"{vitals[sign]:g}"

    usual = [
        ("temperature", number("temperature_c"), " °C"),
        ("heart rate", number("heart_rate"), ""),
        ("blood pressure", f"{number('systolic')}/{number('diastolic')}", ""),
        ("respiratory rate", number("respiratory_rate"), ""),
        ("SpO2", number("spo2"), "%"),
        ("pain", number("pain"), "/10"),
    ]
    shown = [f"{name} {value}{unit}" for name, value, unit in usual if value.strip("?/")]
    missing = [name for name, value, _ in usual if not value.strip("?/")]
    parts = [", ".join(shown), vitals.get("note"), missing and f"not recorded: {', '.join(missing)}"]
    return "; ".join(part for part in parts if part) if shown or vitals.get("note") else "not recorded"
