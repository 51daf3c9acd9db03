# General emergency-medicine rules for the `guideline` baseline. They are a yardstick, not medical advice.

# Words that make a patient level 1 whatever the numbers say.
resuscitation: [arrest, unresponsive, intubated, apneic, pulseless, not breathing, status epilepticus, anaphylaxis]

# Upper limits of heart rate and respiratory rate by age in years, from the ESI's high-risk vital signs.
vital_limits: [[0.1, 190, 60], [1, 180, 55], [3, 140, 40], [5, 120, 35], [12, 120, 30], [200, 100, 20]]

# By complaint. The most urgent match sets the level, and each match adds its work-up and differential.
pathways:
  - when: [chest pain, chest pressure, chest tightness, chest discomfort, palpitations, tachycardia, nstemi, stemi]
    acuity: 2
    examine: [cardiovascular, lungs]
    tests: [ecg, troponin, cbc, bmp, chest x-ray]
    differential: [chest pain, acute coronary syndrome, pulmonary embolism, aortic dissection, atrial fibrillation]
    drugs: [[aspirin, 324, mg, PO]]
  - when: [dyspnea, sob, shortness of breath, short of breath, breathless, breathing, wheeze, hypoxia, cough]
    acuity: 3
    examine: [lungs, cardiovascular, extremities]
    tests: [ecg, chest x-ray, cbc, bmp, troponin, bnp]
    differential: [dyspnea, pneumonia, heart failure, copd exacerbation, pulmonary embolism]
  - when: [stroke, cva, facial droop, slurred speech, aphasia, one sided weakness, head bleed, seizure]
    acuity: 2
    examine: [neurological]
    tests: [bedside glucose, ct head, ecg, cbc, bmp, coags]
    differential: [ischemic stroke, intracranial hemorrhage, transient ischemic attack, seizure, hypoglycemia]
  - when: [altered mental status, ams, confusion, confused, lethargy, lethargic, drowsy]
    acuity: 2
    examine: [neurological, mental status]
    tests: [bedside glucose, cbc, bmp, liver panel, urinalysis, ct head, ecg]
    differential: [altered mental status, sepsis, urinary tract infection, ischemic stroke, hyponatremia]
  - when: [gi bleed, hematemesis, melena, brbpr, rectal bleeding, vomiting blood, coffee ground, black stool]
    acuity: 2
    examine: [abdomen, rectal]
    tests: [cbc, bmp, coags, liver panel, type and screen]
    differential: [gastrointestinal hemorrhage, peptic ulcer, diverticular hemorrhage, anemia]
    drugs: [[pantoprazole, 80, mg, IV]]
  - when: [overdose, ingestion, poisoning, intoxication, etoh, suicidal, si, psych, self harm, hallucinations]
    acuity: 2
    examine: [mental status, psychiatric]
    tests: [ecg, cbc, bmp, serum toxicology panel, urine drug screen]
    differential: [drug poisoning, alcohol intoxication, depression, suicidal ideation, psychosis]
  - when: [hypotension, sepsis, fever, chills, rigors, infection]
    acuity: 3
    examine: [lungs, abdomen, skin]
    tests: [cbc, bmp, lactate, blood cultures, urinalysis, chest x-ray]
    differential: [fever, sepsis, pneumonia, urinary tract infection, viral syndrome]
  - when: [abdominal pain, abd pain, belly pain, stomach pain, epigastric, abdominal, pelvic pain]
    acuity: 3
    examine: [abdomen]
    tests: [cbc, bmp, liver panel, lipase, urinalysis]
    differential: [abdominal pain, appendicitis, cholecystitis, bowel obstruction, pancreatitis]
  - when: [nausea, vomiting, n v, diarrhea, dehydration]
    acuity: 3
    examine: [abdomen]
    tests: [cbc, bmp]
    differential: [gastroenteritis, dehydration, bowel obstruction, diabetic ketoacidosis]
    drugs: [[ondansetron, 4, mg, IV], [normal saline, 1000, mL, IV]]
  - when: [flank, dysuria, hematuria, urinary, urine, catheter, foley]
    acuity: 3
    examine: [abdomen, back]
    tests: [urinalysis, urine culture, cbc, bmp]
    differential: [urinary tract infection, ureteral stone, pyelonephritis, urinary retention]
  - when: [hyperglycemia, hypoglycemia, blood sugar, dka]
    acuity: 2
    examine: [mental status]
    tests: [bedside glucose, bmp, cbc, blood gas, urinalysis]
    differential: [hyperglycemia, diabetic ketoacidosis, hypoglycemia, hyperosmolar hyperglycemic state]
  - when: [syncope, fainted, faint, passed out, collapse, dizziness, dizzy, vertigo, lightheaded]
    acuity: 3
    examine: [cardiovascular, neurological]
    tests: [ecg, cbc, bmp]
    differential: [syncope, dizziness, arrhythmia, orthostatic hypotension, ischemic stroke]
  - when: [headache]
    acuity: 3
    examine: [neurological, neck]
    tests: [ct head]
    differential: [headache, migraine, subarachnoid hemorrhage, meningitis, tension headache]
  - when: [fall, fell, mvc, collision, crash, trauma, assault, head injury]
    acuity: 3
    examine: [head and face, neurological, extremities]
    tests: [ct head, cbc, bmp]
    differential: [head injury, contusion, subdural hematoma, hip fracture, rib fracture]
  - when: [back pain, neck pain]
    acuity: 4
    examine: [back, neurological]
    differential: [low back pain, lumbar radiculopathy, vertebral fracture, cauda equina syndrome]
  - when: [ankle, wrist, knee, shoulder, elbow, finger, toe, foot, laceration, sprain]
    acuity: 4
    examine: [extremities, pulses]
    differential: [joint pain, contusion, laceration, gout, septic arthritis]
  - when: [cellulitis, abscess, wound, ulcer, redness, swelling]
    acuity: 3
    examine: [skin, extremities]
    tests: [cbc, bmp]
    differential: [cellulitis, skin abscess, deep vein thrombosis, necrotizing fasciitis]
  - when: [sore throat, throat, ear, earache, tooth, eye, cold]
    acuity: 4
    examine: [heent]
    differential: [upper respiratory infection, pharyngitis, otitis media, conjunctivitis]
  - when: [rash, itch, itchy, refill, suture removal]
    acuity: 5
    examine: [skin]
    differential: [rash, contact dermatitis, urticaria, cellulitis]

otherwise:
  acuity: 3
  examine: [cardiovascular, lungs, abdomen]
  tests: [cbc, bmp, urinalysis, ecg]
  differential: [weakness, urinary tract infection, dehydration, anemia, acute kidney injury]

# By result, the gravest first. `values` are [test, analyte, "above" or "below" or "flagged", limit], all of
# which must hold; `says` are phrases of which a report must affirm one.
findings:
  - says: [st elevation, st segment elevation]
    diagnosis: st-elevation myocardial infarction
    disposition: icu
    drugs: [[aspirin, 324, mg, PO], [heparin, 4000, units, IV]]
    consults: [cardiology]
  - says: [intracranial hemorrhage, subarachnoid, subdural, intraparenchymal]
    diagnosis: intracranial hemorrhage
    disposition: icu
    consults: [neurosurgery]
  - values: [[basic metabolic panel, glucose, above, 250], [basic metabolic panel, bicarbonate, below, 18]]
    diagnosis: diabetic ketoacidosis
    disposition: icu
    drugs: [[normal saline, 1000, mL, IV], [insulin, 0.1, units/kg/h, IV]]
  - values: [[lactate, lactate, above, 2], [complete blood count, white|wbc, above, 12]]
    diagnosis: sepsis
    disposition: admit
    drugs: [[lactated ringer's, 30, mL/kg, IV], [cefepime, 2, g, IV], [vancomycin, 25, mg/kg, IV]]
  - values: [[basic metabolic panel, potassium$, above, 6]]
    diagnosis: hyperkalemia
    disposition: admit
    drugs: [[calcium gluconate, 2, g, IV], [insulin, 10, units, IV], [dextrose, 25, g, IV]]
  - values: [[troponin, troponin, flagged, 0]]
    diagnosis: non-st-elevation myocardial infarction
    disposition: admit
    drugs: [[aspirin, 324, mg, PO]]
    consults: [cardiology]
  - says: [pneumothorax]
    diagnosis: pneumothorax
    disposition: admit
  - says: [consolidation, infiltrate]
    diagnosis: pneumonia
    disposition: admit
    drugs: [[ceftriaxone, 1, g, IV], [azithromycin, 500, mg, IV]]
  - says: [atrial fibrillation]
    diagnosis: atrial fibrillation
    disposition: observation
  - values: [[lipase, lipase, above, 180]]
    diagnosis: pancreatitis
    disposition: admit
    drugs: [[lactated ringer's, 1000, mL, IV]]
  - values: [[complete blood count, hemoglobin$|hgb, below, 7]]
    diagnosis: anemia
    disposition: admit
    drugs: [[red cells, 1, unit, IV]]
  - values: [[basic metabolic panel, sodium, below, 125]]
    diagnosis: hyponatremia
    disposition: admit
  - values: [[basic metabolic panel, glucose, below, 60]]
    diagnosis: hypoglycemia
    disposition: observation
    drugs: [[dextrose, 25, g, IV]]
  - values: [[natriuretic peptide, bnp, above, 1800]]
    diagnosis: heart failure
    disposition: admit
    drugs: [[furosemide, 40, mg, IV]]
  - values: [[basic metabolic panel, creatinine, above, 2]]
    diagnosis: acute kidney injury
    disposition: admit
  - values: [[urinalysis, wbc|white, above, 10]]
    diagnosis: urinary tract infection
    disposition: discharge
    drugs: [[ceftriaxone, 1, g, IV]]
