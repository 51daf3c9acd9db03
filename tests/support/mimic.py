"""A few invented stays in MIMIC's layout, each row there for one of the source's traps."""

import csv
import gzip

from clinsim.cases.mimic.folder import COLUMNS
from clinsim.cases.mimic.reader import read_mimic
from clinsim.cases.source import Reading

FOLDERS = dict.fromkeys(("edstays", "triage", "vitalsign", "diagnosis", "medrecon", "pyxis"), "ed") | {
    "icustays": "icu"
}
ROWS = {
    "edstays": """
        1,101,11,2150-01-01 08:00:00,2150-01-01 14:00:00,F,WHITE,WALK IN,ADMITTED
        1,102,12,2150-03-01 08:00:00,2150-03-01 18:00:00,F,WHITE,AMBULANCE,HOME
        2,201,21,2160-05-01 10:00:00,2160-05-01 12:00:00,M,ASIAN,UNKNOWN,HOME
        2,202,,2160-06-01 10:00:00,2160-06-01 12:00:00,M,ASIAN,WALK IN,HOME
        2,203,,2160-06-03 10:00:00,2160-06-03 11:00:00,M,ASIAN,WALK IN,ELOPED
        3,301,,2170-01-01 00:00:00,2170-01-01 01:00:00,M,OTHER,AMBULANCE,EXPIRED""",
    "triage": """
        1,101,98.6,80,16,99,120,80,3,3,Cough
        1,102,38.5,120,22,10,90,879,13,2.0,"Fever, Weakness"
        2,201,98.1,70,14,98,130,85,unable,3,Chest pain
        2,202,98.1,70,14,98,130,85,5,4,Leg swelling
        2,203,98.1,70,14,98,130,85,0,4,Leg swelling
        3,301,,,,,,,,,Cardiac arrest""",
    "vitalsign": """
        1,102,2150-03-01 08:30:00,101.3,125,24,94,88,50,,Sinus Tachycardia
        1,102,2150-03-01 15:00:00,98.6,77,16,99,121,81,,""",
    "diagnosis": """
        1,101,1,486,9,"PNEUMONIA,ORGANISM UNSPECIFIED"
        1,102,2,N390,10,"Urinary tract infection, site not specified"
        1,102,1,A419,10,"Sepsis, unspecified organism"
        2,201,1,R079,10,"Chest pain, unspecified"
        2,202,1,6826,9,CELLULITIS OF LEG
        3,301,1,I469,10,"Cardiac arrest, cause unspecified" """,
    "medrecon": """
        1,102,2150-03-01 08:20:00,warfarin
        1,102,2150-03-01 08:20:00,warfarin""",
    "pyxis": """
        1,102,2150-03-01 09:00:00,Vancomyci 1000mg/200mL 200mL BAG
        1,102,2150-03-01 09:00:00,Vancomyci 1000mg/200mL 200mL BAG
        1,102,2150-03-01 09:05:00,CefTRIAXone (Mini Bag Plus)
        1,102,2150-03-01 09:10:00,Heparin Flush (10 Units/mL)
        1,102,2150-03-01 09:15:00,Zzyzxol
        1,102,2150-03-01 16:00:00,Morphine""",
    "patients": """
        1,60,2148
        2,40,2160""",
    "admissions": """
        1,11,2150-01-01 12:00:00,2150-01-05 12:00:00,EW EMER.,HOME
        1,12,2150-03-01 07:00:00,2150-03-09 12:00:00,EW EMER.,REHAB
        2,21,2160-05-01 11:00:00,2160-05-02 09:00:00,EU OBSERVATION,""",
    "diagnoses_icd": """
        1,11,1,486,9
        1,12,1,A4151,10""",
    "d_labitems": """
        1,Creatinine,Blood,Chemistry
        2,Troponin T,Blood,Chemistry
        3,Lactate,Blood,Blood Gas
        4,Green Top Hold (plasma),Blood,Chemistry
        5,Lipase,Blood,Chemistry
        6,Hemoglobin,Blood,Hematology
        7,Glucose,Urine,Hematology""",
    "labevents": """
        1,1,1,2150-01-02 06:00:00,2150-01-02 07:00:00,0.8,0.8,mg/dL,0.4,1.1,,
        1,2,1,2150-03-01 08:40:00,2150-03-01 09:20:00,___,2.4,mg/dL,0.4,1.1,abnormal,___
        1,2,2,2150-03-01 08:40:00,2150-03-01 09:20:00,,,ng/mL,0,0.01,,<0.01.  Higher values suggest an infarct.
        1,2,4,2150-03-01 08:40:00,2150-03-01 09:20:00,HOLD,,,,,,
        1,3,3,2150-03-01 08:45:00,2150-03-01 08:50:00,4.1,4.1,mmol/L,0.5,2,abnormal,
        1,4,3,2150-03-01 11:00:00,2150-03-01 11:05:00,2.9,2.9,mmol/L,0.5,2,abnormal,
        1,5,6,2150-03-01 11:50:00,2150-03-01 12:30:00,6.6,6.6,g/dL,12,16,abnormal,
        1,6,5,2150-03-01 13:00:00,2150-03-01 13:30:00,777,777,IU/L,0,60,abnormal,
        1,7,7,2150-03-01 09:00:00,2150-03-01 09:30:00,,,mg/dL,,,,NEG.
        2,8,5,2160-05-01 13:00:00,2160-05-01 13:30:00,888,888,IU/L,0,60,abnormal,""",
    "microbiologyevents": """
        1,2150-03-01 08:45:00,2150-03-03 08:00:00,BLOOD CULTURE,"Blood Culture, Routine",ESCHERICHIA COLI,""",
    "omr": """
        1,2150-02-01,Weight (Lbs),150
        1,2150-03-01,Weight (Lbs),999""",
    "icustays": """
        1,2150-03-02 02:00:00""",
}


def write_mimic(folder, only=None, zipped=False, **edits):
    """`edits` maps a table to a pair: text to find, and what to put there."""
    for name, rows in ROWS.items():
        place = FOLDERS.get(name, "hosp")
        if only in (None, place):
            old, new = edits.get(name, ("", ""))
            assert old in rows
            lines = [
                ",".join(COLUMNS[name]),
                *(line.strip() for line in rows.replace(old, new, 1).strip().splitlines()),
            ]
            content = ("\n".join(lines) + "\n").encode()
            (folder / place).mkdir(parents=True, exist_ok=True)
            (folder / place / f"{name}.csv{'.gz' * zipped}").write_bytes(gzip.compress(content) if zipped else content)
    return folder


def read(folder, **options):
    reading = Reading(folder, {"horizon": 4, **options})
    return {case.id: case for case in read_mimic(reading)}, reading


def rewrite(path, change):
    """Apply `change` to each row of a gzipped table."""
    with gzip.open(path, "rt", newline="") as file:
        rows = list(csv.DictReader(file))
    with gzip.open(path, "wt", newline="", compresslevel=1) as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(map(change, rows))
