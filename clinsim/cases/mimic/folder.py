"""Finds MIMIC's tables in a download, and knows the openly licensed demo by its content."""

import hashlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from clinsim.cases.files import open_bytes
from clinsim.cases.tables import Table, open_table
from clinsim.core.errors import InputError

_VITALS = "temperature heartrate resprate o2sat sbp dbp pain"
COLUMNS = {
    name: ("subject_id", *columns.split())
    for name, columns in {
        "edstays": "stay_id hadm_id intime outtime gender race arrival_transport disposition",
        "triage": f"stay_id {_VITALS} acuity chiefcomplaint",
        "vitalsign": f"stay_id charttime {_VITALS} rhythm",
        "diagnosis": "stay_id seq_num icd_code icd_version icd_title",
        "medrecon": "stay_id charttime name",
        "pyxis": "stay_id charttime name",
        "patients": "anchor_age anchor_year",
        "admissions": "hadm_id admittime dischtime admission_type discharge_location",
        "diagnoses_icd": "hadm_id seq_num icd_code icd_version",
        "labevents": "specimen_id itemid charttime storetime value valuenum valueuom ref_range_lower "
        "ref_range_upper flag comments",
        "microbiologyevents": "charttime storetime spec_type_desc test_name org_name comments",
        "omr": "chartdate result_name result_value",
        "icustays": "intime",
    }.items()
} | {"d_labitems": ("itemid", "label", "fluid", "category")}

_SUFFIXES = (".csv", ".csv.gz", ".tsv", ".tsv.gz")
_DEEPEST_FOLDER = 5
_LARGEST_DEMO_TABLE = 32 * 1024 * 1024
# SHA-256 prefixes of the unzipped tables of the MIMIC-IV-ED and MIMIC-IV demos, v2.2 (ODbL).
_DEMO_TABLES = frozenset(
    {
        "42d912546ef8f514df020f554000ab3e",
        "a0418ccaeaf9ac6c1528ce3c68df83f4",
        "1e40a201effb0a8a72f4553b72c36667",
        "3aa6807be1d6c13cc9b966d5a8a156b7",
        "dcce54a2b4bd975c7d626ecb1aa3116a",
        "6f8c701bf7969efa6a93923eb293d782",
        "d6f7f45cad83a977cfe40cf80572ad13",
        "b08247c945ce0c69c505cf3427c64421",
        "ffb493244933ae7e1cbb17183f78a2e6",
        "f3feb488a9b7c6039e47a30d4f0ff9cd",
        "2a26301e17a1d0b1ab9dabc76fc180a1",
        "64a75e495f3c85b16981c94fe72c4818",
        "6a758494be345531d17ff3f2efcb0fef",
        "9a79a759372a6075560a0dcf53d10122",
    }
)


def is_mimic(path: Path) -> bool:
    return any(_table_name(file) == "edstays" for file in (_files(path) if path.is_dir() else [path]))


def find_tables(folders: Iterable[Path]) -> dict[str, Table]:
    found: dict[str, Path] = {}
    for folder in folders:
        for file in _files(folder if folder.is_dir() else folder.parent):
            if name := _table_name(file):
                # Of a table and its archive, the unzipped one sorts first, and is the one people edit.
                first = found.setdefault(name, file)
                if first.parent.resolve() != file.parent.resolve():
                    raise InputError(f"{file}: a second {name} table, besides {first}; name one download")
    tables = {name: open_table(file, COLUMNS[name]) for name, file in found.items()}
    for name, table in tables.items():
        if missing := [column for column in COLUMNS[name] if column not in table.columns]:
            raise table.error(table.title_lines + 1, f"the header lacks {', '.join(missing)}")
    for name, needed in (("edstays", "triage"), ("labevents", "d_labitems")):
        if name in tables and needed not in tables:
            raise InputError(f"{found[name].parent}: {needed}.csv is missing, and {name} needs it")
    return tables


def is_demo(tables: Iterable[Table]) -> bool:
    def fingerprint(table: Table) -> str:
        with open_bytes(table.path) as file:
            return hashlib.sha256(file.read(_LARGEST_DEMO_TABLE)).hexdigest()[:32]

    return all(fingerprint(table) in _DEMO_TABLES for table in tables)


def _table_name(file: Path) -> str | None:
    name, dot, suffix = file.name.lower().partition(".")
    return name if name in COLUMNS and dot + suffix in _SUFFIXES else None


def _files(folder: Path, depth: int = _DEEPEST_FOLDER) -> Iterator[Path]:
    try:
        entries = sorted(entry for entry in folder.iterdir() if not entry.name.startswith((".", "__")))
    except OSError:
        return
    for entry in entries:
        if not entry.is_dir():
            yield entry
        elif depth:
            yield from _files(entry, depth - 1)
