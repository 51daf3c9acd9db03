# What a patient can be asked about. A question reaches every topic whose words it holds.
questions: true
equivalents:
  medication: [medicine, meds, med, pill, tablet, prescription]
  allergy: [allergic]
  start: [begin, began, begun, onset, came on, come on]
  abdomen: [abdominal, belly, stomach, tummy]
  pain: [hurt, ache, painful, discomfort]
  urine: [urinary, urinate, urination, pee, peeing, passing water, void]
  breath: [breathe, breathing]
  family: [relative, mother, father, parent, sibling, brother, sister]
  history: [hx]
  previous: [prior, earlier]
  blood: [bloody]
  loss: [lost, lose, losing]
fillers: [a, an, the, of, any, you, your, do, does, did, have, has, had, is, are, was, were, been, please, ask, about,
  patient, there, recent, recently]
groups:
  - kind: history
    cost: [1, 0]
    entries:
      present illness: [hpi, history of present illness, presenting complaint, chief complaint, what happened,
        what brings, what brought, tell me more, going on, =symptoms, =history, describe symptoms, tell symptoms,
        main problem, how feel today, =what problem, =what symptoms]
      onset and course: [start, when, how long, duration, timing, sudden, suddenly, gradual, gradually, constant,
        intermittent, come and go, getting worse, progression, last known well, last seen normal, what time]
      pain: [where pain, location, character, quality, describe pain, feel like, sharp, dull, severity, how bad,
        how severe, scale, radiate, radiation, spread, pain move, pain go, pain score, rate pain, =pain level]
      aggravating and relieving factors: [better worse, make worse, make better, aggravate, relieve, relief, alleviate,
        exacerbate, trigger, provoke, exertion, exertional, positional, anything help, pleuritic]
      associated symptoms: [other symptoms, anything else, review of systems, ros, accompanying]
      previous episodes: [happened before, this before, similar, ever before, first time, recurrent]
      past medical history: [pmh, pmhx, medical history, past history, medical problems, medical conditions,
        health problems, health conditions, comorbidities, chronic, diabetes, diabetic, hypertension,
        high blood pressure, heart disease, heart problems, asthma, copd, cancer, kidney disease, liver disease,
        hospitalized, hospitalization, cardiac history, risk factors, diagnosed, been told, history of, immunocompromised, hiv]
      surgical history: [surgery, operation, psh, procedure, surgical]
      medications: [medication, what take, taking anything, taken anything, blood thinner, anticoagulant, anticoagulation,
        over the counter, otc, supplements, herbal, nsaid, ibuprofen, aspirin, insulin, steroids, antibiotics,
        adherence, compliance, missed doses, drug history, inhaler, dose, diuretic, hormone, estrogen, cream, ointment]
      allergies: [allergy, reaction, drug allergy, medication allergy, reaction medication, nkda, intolerance]
      family history: [family, fhx, hereditary, family medical history]
      smoking: [smoke, smoker, tobacco, cigarette, vape, vaping, pack years]
      alcohol: [etoh, drink alcohol, how much drink, last drink, =drink, beer, wine, liquor]
      recreational drugs: [drug use, illicit, street drugs, recreational, substance, cocaine, heroin, marijuana,
        cannabis, methamphetamine, inject drugs, injection drug, iv drug, ivdu]
      social situation: [social, live with, live alone, who live, living situation, occupation, job, what work, support,
        housing, homeless, safe at home, baseline function, caregiver, abuse]
      social history: {includes: [smoking, alcohol, recreational drugs, social situation], also: [habits, lifestyle]}
      travel and immobility: [travel, flight, trip, abroad, country, immobility, immobilization, immobile, bed rest, long drive]
      exposures: [exposure, exposed, sick contacts, ill contacts, anyone else, anyone sick, bite, bitten, sting, stung,
        tick, animal, pets, chemical, fumes, heater, carbon monoxide, new soap, new food]
      food and fluid intake: [eat, ate, eaten, eating, meal, food, diet, appetite, oral intake, fluid intake, keep down,
        feeding, thirst, thirsty, polydipsia, drinking fluids]
      sexual history: [sexual, sexually, sex, partner, sti, std, condom, intercourse]
      menstrual and pregnancy history: [menstrual, period, lmp, menses, pregnant, pregnancy, contraception,
        contraceptive, birth control, birth control medication, gestation, postpartum, obstetric, gravida, parity, menopause, iud]
      immunizations: [immunization, vaccine, vaccination, vaccinated, tetanus, shots]
      birth and development: [birth history, born, premature, development, milestones]
      injury: [trauma, fall, fell, fallen, accident, mechanism, hit head, head strike, injure, injured, twist, lifting,
        assault]
      ingestion: [overdose, ingest, swallow medication, how many medication, how much take, poison, poisoning]
      fever: [chills, rigors, temperature, febrile, feverish, shivering]
      sweating: [sweat, sweaty, diaphoresis, night sweats, clammy]
      weight change: [weight, weight loss, weight gain]
      fatigue: [tired, tiredness, energy, malaise, lethargy, exhausted, generalized weakness]
      chest pain: [chest pressure, chest tightness, angina, =chest]
      breathing difficulty: [breath, dyspnea, sob, breathless, breathlessness, wheeze, orthopnea, pnd, lie flat,
        lying flat, pillows, winded]
      cough: [sputum, phlegm, hemoptysis, cough blood]
      palpitations: [heart racing, racing, fluttering, irregular heartbeat, skipped beats, pounding]
      fainting: [faint, syncope, pass out, passed out, black out, blackout, loss consciousness, loc, collapse, unconscious]
      dizziness: [dizzy, vertigo, lightheaded, lightheadedness, light headed, spinning, balance, unsteady]
      leg swelling: [swollen legs, ankle swelling, swollen ankles, edema, calf, leg pain]
      abdominal pain: [=abdomen, cramping, epigastric, heartburn, indigestion, bloating, distension, pelvic pain]
      nausea and vomiting: [nausea, nauseous, nauseated, vomit, emesis, throw up, thrown up, threw up, hematemesis,
        vomit blood, n v]
      bowel habit: [bowel, stool, diarrhea, constipation, constipated, melena, blood stool, rectal bleeding, flatus,
        passing gas, poop, hematochezia]
      urinary symptoms: [urine, dysuria, frequency, urgency, hematuria, blood urine, polyuria, bladder, incontinence,
        retention, wet diapers, pain urine]
      genital symptoms: [vaginal, vaginal bleeding, discharge, spotting, testicle, testicular, scrotal, penile, genital,
        groin]
      headache: [head pain, migraine, thunderclap]
      neck symptoms: [neck, neck pain, stiff neck, neck stiffness]
      vision: [visual, eye, eye pain, blurry, blurred, double vision, diplopia, photophobia, sensitivity light, sight,
        halos, floaters, contact lenses]
      ear, nose and throat symptoms: [ear, hearing, tinnitus, nose, congestion, throat, sore throat, swallow, dysphagia,
        voice, hoarse, drooling, tooth, dental, cold symptoms, jaw, tongue, lips]
      weakness and numbness: [weak, weakness, numb, numbness, tingling, paresthesia, facial droop, speech, slurred,
        saddle, paralysis, neurological, neurologic, walk, walking]
      confusion: [confused, mental status, memory, disoriented, behavior, drowsy, sleepy, acting]
      seizures: [seizure, convulsion, shaking, jerking, tongue biting, epilepsy]
      back pain: [flank, flank pain, =back]
      joint and limb symptoms: [joint, joint pain, muscle, myalgia, arthralgia, bear weight, weight bearing, arm pain, knee,
        hip, shoulder, wrist, ankle, foot]
      skin changes: [skin, rash, itch, itchy, hives, wound, ulcer, redness, jaundice, yellow]
      bleeding and clotting: [bleeding, bruise, bruising, clot, blood clot, dvt, pulmonary embolism, clotting]
      mood: [depressed, depression, anxiety, anxious, stress, sleep, psychiatric, mental health, hallucinations,
        hearing voices, paranoid]
      suicidal thoughts: [suicide, suicidal, self harm, harm yourself, kill yourself, hurt yourself, end life, ending life, homicidal,
        want die, intent]
      goals of care: [code status, advance directive, dnr, resuscitation, proxy, wishes]
