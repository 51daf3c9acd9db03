# What can be examined. A request reaches every system whose words it holds.
questions: true
equivalents:
  abdomen: [abdominal, abd, abdo, belly, stomach]
  neurological: [neuro, neurologic, nervous system]
  exam: [examination, examine, assessment, assess, evaluate, evaluation]
  lung: [pulmonary, respiratory, pulm, resp]
  heart: [cardiac]
fillers: [a, an, the, of, exam, check, perform, do, please, patient, system, focused, repeat, left, right]
groups:
  - kind: exam
    cost: [2, 0]
    entries:
      vital signs: [vitals, blood pressure, bp, heart rate, pulse rate, temperature, temp, oxygen saturation,
        spo2, sats, pulse oximetry, pulse ox, respiratory rate, observations, monitor]
      orthostatic vital signs: [orthostatic, orthostatics, orthostatic vitals, orthostatic blood pressure,
        postural blood pressure, lying standing blood pressure]
      general appearance: [general, appearance, constitutional, distress, hydration, volume status]
      weight and height: [weight, weigh, height, bmi]
      head and face: [head, face, facial, scalp, skull, temporal artery, fontanelle, sinus]
      eyes: [eye, pupils, pupillary, fundoscopy, funduscopy, fundoscopic, fundus, fundi, visual acuity, visual fields,
        ocular, conjunctiva, cornea, sclera, extraocular, ophthalmic]
      ears, nose and throat: [ent, ear, ears, otoscopy, tympanic, nose, nasal, throat, mouth, oral, oropharynx, pharynx,
        tonsils, tongue, teeth, dental, airway, mucous membranes, lips]
      heent: {includes: [head and face, eyes, "ears, nose and throat"]}
      neck: [thyroid, meningismus, meningeal, nuchal, neck stiffness, kernig, brudzinski, trachea, cervical spine, c spine]
      lymph nodes: [lymph, lymphadenopathy, nodes]
      cardiovascular: [heart, cv, cvs, murmur, heart sounds, jvp, jvd, jugular, neck veins, precordium]
      pulses: [peripheral pulses, distal pulses, vascular, perfusion, capillary refill, cap refill, bruit, circulation,
        blood pressure both arms, bp both arms, bilateral blood pressure, neurovascular]
      lungs: [lung, =chest, breath sounds, breathing, auscultate chest, listen chest, chest auscultation, wheeze,
        crackles, thorax]
      cardiopulmonary: {includes: [cardiovascular, lungs], also: [cardiorespiratory]}
      chest wall: [ribs, sternum, palpate chest, chest tenderness, breast]
      abdomen: [bowel sounds, murphy, mcburney, rebound, guarding, peritoneal, quadrant, ruq, rlq, llq, luq, epigastric,
        epigastrium, liver, spleen, suprapubic, gastrointestinal, gi, psoas, rovsing, ascites]
      back: [spine, spinal, flank, cva, costovertebral, lumbar, straight leg raise, paraspinal]
      rectal: [dre, rectum, anal, perianal, rectal tone, prostate, perineal sensation, saddle]
      genitals and groin: [genital, genitalia, genitourinary, gu, testicular, testes, testicle, scrotal, scrotum, penis,
        groin, inguinal, hernia, cremasteric, perineum]
      pelvic: [speculum, bimanual, vaginal, cervix, cervical motion, adnexa, adnexal, gynecologic, gynecological]
      extremities: [extremity, limb, leg, legs, arm, arms, musculoskeletal, msk, joint, calf, calves, edema, shoulder,
        elbow, wrist, hand, finger, hip, pelvis, thigh, knee, ankle, foot, feet, toe, toes, range of motion, clavicle, humerus, radius, ulna,
        snuffbox, femur, patella, tibia, fibula, malleolus, achilles, metatarsal, metacarpal]
      skin: [rash, wound, laceration, dermatologic, integumentary, lesion, ulcer, turgor, bruising, burn]
      neurological: [cranial nerves, cn, motor, strength, power, sensation, sensory, reflexes, nihss, stroke scale,
        pronator drift, speech, babinski, focal deficit, tone, asterixis, tremor, clonus, hyperreflexia, rigidity]
      gait and coordination: [gait, coordination, cerebellar, romberg, walk, ambulation, finger nose, heel shin, hints,
        nystagmus, dix hallpike, head impulse, ataxia, balance]
      mental status: [gcs, glasgow, consciousness, orientation, alertness, cognition, cognitive, mentation, attention]
      psychiatric: [psych, mood, affect, mse, thought content]
      full physical exam:
        includes: [general appearance, cardiovascular, lungs, abdomen, extremities, skin, neurological]
        also: [=physical exam, =full physical, =complete physical, =general physical, head to toe, =full exam, secondary survey]
