"""MIMIC-IV-ED stays as cases, in the order of their ids."""

from collections.abc import Generator
from datetime import timedelta
from pathlib import Path

from clinsim.cases.er import ErCase
from clinsim.cases.mimic.chart import read_chart
from clinsim.cases.mimic.database import Database, open_database
from clinsim.cases.mimic.folder import COLUMNS, find_tables, is_demo
from clinsim.cases.mimic.labs import Analyte, read_analytes, stay_results
from clinsim.cases.mimic.stay import Stay
from clinsim.cases.mimic.truth import read_truth
from clinsim.cases.source import Reading
from clinsim.core.errors import InputError

_PROVENANCE = "Real visits from MIMIC-IV-ED (Johnson et al., PhysioNet), labelled by the treating clinicians."
_STAYS_AT_ONCE = 64


def read_mimic(reading: Reading) -> Generator[ErCase]:
    hospital = reading.options.get("hospital_tables")
    tables = find_tables([reading.path, *([Path(hospital)] if hospital else [])])
    if hospital and not tables.keys() & {"admissions", "labevents", "patients", "icustays"}:
        raise InputError(f"{hospital}: holds none of MIMIC-IV's hospital tables")
    reading.is_open = is_demo(tables.values())
    if missing := [name for name in COLUMNS if name not in tables]:
        reading.notes.append(f"Read without these MIMIC tables: {', '.join(missing)}.")
    horizon = timedelta(hours=reading.options["horizon"])
    with open_database(tables) as database:
        stays = _chosen_stays(database, reading)
        analytes = read_analytes(database.whole("d_labitems"))
        database.load({patient for _, patient in stays})
        for start in range(0, len(stays), _STAYS_AT_ONCE):
            batch = stays[start : start + _STAYS_AT_ONCE]
            rows = database.rows_by_patient({patient for _, patient in batch})
            for stay_id, patient in batch:
                row = next(row for row in rows[patient]["edstays"] if row.key("stay_id") == stay_id)
                yield _case(Stay(row, rows[patient], tables, horizon, reading.counts), patient, analytes)


def _chosen_stays(database: Database, reading: Reading) -> list[tuple[str, str]]:
    patients: dict[str, str] = {}
    for row in database.whole("edstays"):
        for column in ("stay_id", "subject_id"):
            if not row.key(column).isdigit():
                raise row.error(column, "is not a whole number")
        if row.key("stay_id") in patients:
            raise row.error("stay_id", "is there twice", last=True)
        patients[row.key("stay_id")] = row.key("subject_id")
    stays = sorted(item for item in patients.items() if not reading.only or item[0] in reading.only)
    return stays[: reading.limit]


def _case(stay: Stay, patient: str, analytes: dict[str, Analyte | None]) -> ErCase:
    triaged = stay.own("triage")
    if triaged[1:]:
        raise triaged[1].error("stay_id", "is there twice", last=True)
    triage = triaged[0] if triaged else None
    stay.counts["stays without a triage row"] += triage is None
    results, ordered, unplaced = stay_results(stay, analytes)
    stay.counts["reference tests placed"] += len(ordered)
    stay.counts["reference tests not placed"] += unplaced
    return ErCase(
        format=1,
        id=stay.id,
        patient_id=patient,
        provenance=_PROVENANCE,
        chart=read_chart(stay, triage, analytes, results),
        truth=read_truth(stay, triage, ordered),
    )
