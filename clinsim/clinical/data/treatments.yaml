# Drugs by ingredient, grouped by class, then fluids, blood and procedures.
# `cost` is [minutes, dollars], and is illustrative.
vehicles: true
equivalents:
  iv: [intravenous, i v]
  infusion: [drip, gtt]
  half saline: [1/2ns, 1/2 ns]
  catheter: [cath, catheterization, catheterisation]
  immobilization: [immobilisation, immobilize]
fillers: [a, an, the, of, with, at, to, please, give, start, administer, apply, place, placement, insert, insertion,
  perform, begin, stat, now, po, im, sc, sq, sl, pr, iv, oral, rectal, topical, push, bolus, infusion, dose, loading, mg,
  mcg, g, gm, kg, ml, l, meq, unit, units, min, h, hr, per, prn, once, daily, tablet, tab, cap, vial, bag, syr, solution,
  injection, left, right, therapy, replacement, repletion, chewed, titrate, emergent, urgent, as, needed, over, minutes, percent, side, guided]
markers: [blocker, antagonist, inhibitor, level, allergy, flush]
groups:
  - {kind: acetaminophen, cost: &drug [5, 25], entries: {acetaminophen: [paracetamol, tylenol, apap, ofirmev]}}
  - kind: nsaid
    cost: *drug
    entries: {ibuprofen: [advil, motrin], ketorolac: [toradol], naproxen: [aleve, naprosyn], diclofenac: [voltaren],
      indomethacin: [], celecoxib: [], meloxicam: []}
  - kind: opioid
    cost: *drug
    entries: {morphine: [], hydromorphone: [dilaudid], fentanyl: [], oxycodone: [oxycontin], hydrocodone: [],
      tramadol: [], codeine: [], methadone: [], buprenorphine: [suboxone], meperidine: [pethidine],
      percocet: {includes: [oxycodone, acetaminophen]}, norco: {includes: [hydrocodone, acetaminophen], also: [vicodin]}}
  - kind: local anesthetic
    cost: *drug
    entries: {lidocaine: [lignocaine, xylocaine, lidocaine with epinephrine], bupivacaine: [marcaine], tetracaine: [],
      proparacaine: [], benzocaine: []}
  - {kind: gabapentinoid, cost: *drug, entries: {gabapentin: [neurontin], pregabalin: [lyrica]}}
  - {kind: muscle relaxant, cost: *drug, entries: {cyclobenzaprine: [flexeril], methocarbamol: [], baclofen: [], tizanidine: []}}
  - {kind: triptan, cost: *drug, entries: {sumatriptan: [imitrex], rizatriptan: []}}
  - {kind: gout drug, cost: *drug, entries: {colchicine: [], allopurinol: []}}
  - kind: antiemetic
    cost: *drug
    entries: {ondansetron: [zofran], metoclopramide: [reglan], prochlorperazine: [compazine], promethazine: [phenergan],
      droperidol: []}
  - kind: antihistamine
    cost: *drug
    entries: {diphenhydramine: [benadryl], cetirizine: [zyrtec], loratadine: [claritin], hydroxyzine: [], meclizine: [antivert],
      chlorpheniramine: [chlorphenamine], fexofenadine: [], dimenhydrinate: []}
  - kind: proton pump inhibitor
    cost: *drug
    entries: {pantoprazole: [protonix], omeprazole: [prilosec], esomeprazole: [nexium], lansoprazole: []}
  - {kind: h2 blocker, cost: *drug, entries: {famotidine: [pepcid], ranitidine: [zantac]}}
  - kind: antacid
    cost: *drug
    entries: {aluminum-magnesium hydroxide: [maalox, mylanta, antacid, aluminum, gi cocktail], calcium carbonate: [tums],
      sucralfate: [carafate], simethicone: []}
  - {kind: antispasmodic, cost: *drug, entries: {dicyclomine: [bentyl], hyoscyamine: [donnatal, hyoscine], oxybutynin: []}}
  - kind: laxative
    cost: *drug
    entries: {docusate: [colace], senna: [sennosides], polyethylene glycol: [miralax], bisacodyl: [], lactulose: [],
      enema: [], magnesium citrate: []}
  - {kind: antidiarrheal, cost: *drug, entries: {loperamide: [imodium]}}
  - {kind: somatostatin analogue, cost: [5, 150], entries: {octreotide: [sandostatin]}}
  - kind: penicillin
    cost: &antibiotic [10, 60]
    entries: {penicillin: [benzylpenicillin, bicillin], amoxicillin: [], ampicillin: [], nafcillin: [], oxacillin: [],
      dicloxacillin: [], flucloxacillin: [],
      amoxicillin-clavulanate: [augmentin, amoxicillin clavulanic acid, co amoxiclav, amox clav],
      ampicillin-sulbactam: [unasyn], piperacillin-tazobactam: [piperacillin, zosyn, pip tazo, piptazo, tazocin]}
  - kind: cephalosporin
    cost: *antibiotic
    entries: {ceftriaxone: [rocephin], cefepime: [maxipime], cefazolin: [ancef], cephalexin: [keflex, cefalexin],
      ceftazidime: [], cefotaxime: [], cefuroxime: [], cefoxitin: [], cefpodoxime: [], cefdinir: [], cefadroxil: [],
      cefotetan: [], cefixime: []}
  - {kind: carbapenem, cost: *antibiotic, entries: {meropenem: [merrem], ertapenem: [invanz], imipenem: []}}
  - {kind: monobactam, cost: *antibiotic, entries: {aztreonam: []}}
  - kind: anti-mrsa antibiotic
    cost: *antibiotic
    entries: {vancomycin: [vanc, vanco], linezolid: [zyvox], daptomycin: []}
  - kind: fluoroquinolone
    cost: *antibiotic
    entries: {ciprofloxacin: [cipro], levofloxacin: [levaquin], moxifloxacin: [avelox], ofloxacin: []}
  - {kind: macrolide, cost: *antibiotic, entries: {azithromycin: [zithromax, z pak], clarithromycin: [], erythromycin: []}}
  - {kind: tetracycline, cost: *antibiotic, entries: {doxycycline: [doxy], minocycline: []}}
  - {kind: aminoglycoside, cost: *antibiotic, entries: {gentamicin: [], tobramycin: [], amikacin: []}}
  - {kind: nitroimidazole, cost: *antibiotic, entries: {metronidazole: [flagyl]}}
  - {kind: lincosamide, cost: *antibiotic, entries: {clindamycin: [cleocin]}}
  - kind: sulfonamide
    cost: *antibiotic
    entries: {trimethoprim-sulfamethoxazole: [bactrim, septra, tmp smx, cotrimoxazole, co trimoxazole, sulfamethoxazole,
      trimethoprim]}
  - {kind: urinary antiseptic, cost: *antibiotic, entries: {nitrofurantoin: [macrobid], fosfomycin: []}}
  - {kind: topical antibiotic, cost: *drug, entries: {bacitracin: [], mupirocin: [], neomycin: [], silver sulfadiazine: [], polymyxin: []}}
  - {kind: rifamycin, cost: *antibiotic, entries: {rifaximin: [], rifampin: [rifampicin]}}
  - kind: antiviral
    cost: *antibiotic
    entries: {acyclovir: [aciclovir], valacyclovir: [valtrex, valaciclovir], famciclovir: [], oseltamivir: [tamiflu],
      nirmatrelvir: [paxlovid], remdesivir: []}
  - {kind: antifungal, cost: *antibiotic, entries: {fluconazole: [diflucan], micafungin: [], nystatin: [], clotrimazole: []}}
  - {kind: antimalarial, cost: *antibiotic, entries: {artesunate: [], artemether-lumefantrine: [coartem], atovaquone: [malarone]}}
  - kind: vaccine or immune globulin
    cost: [5, 80]
    entries: {tetanus vaccine: [tetanus, tdap, td, dtap, boostrix], rabies prophylaxis: [rabies],
      rh immune globulin: [rhogam, anti d, rho d], immune globulin: [ivig, immunoglobulin]}
  - kind: antiplatelet
    cost: *drug
    entries: {aspirin: [asa, acetylsalicylic acid], clopidogrel: [plavix], ticagrelor: [brilinta], prasugrel: [effient]}
  - kind: anticoagulant
    cost: [5, 80]
    entries: {heparin: [ufh, unfractionated heparin], enoxaparin: [lovenox, lmwh, low molecular weight heparin],
      dalteparin: [], fondaparinux: [], apixaban: [eliquis], rivaroxaban: [xarelto], dabigatran: [pradaxa], edoxaban: [],
      warfarin: [coumadin], bivalirudin: [], argatroban: []}
  - {kind: thrombolytic, cost: [10, 8000], entries: {alteplase: [tpa, rtpa, activase], tenecteplase: [tnk, tnkase]}}
  - kind: hemostatic
    cost: [10, 300]
    entries: {vitamin k: [phytonadione, phytomenadione], tranexamic acid: [txa, tranexamic], protamine: [], desmopressin: [ddavp],
      prothrombin complex concentrate: {cost: [15, 5000], also: [pcc, kcentra, prothrombin complex, 4f pcc]},
      idarucizumab: {cost: [10, 5000], also: [praxbind]}, andexanet: {cost: [15, 20000], also: [andexxa]}}
  - kind: beta blocker
    cost: *drug
    entries: {metoprolol: [lopressor, toprol], labetalol: [], esmolol: [], propranolol: [], carvedilol: [coreg], atenolol: [],
      bisoprolol: [], nadolol: []}
  - kind: calcium channel blocker
    cost: *drug
    entries: {diltiazem: [cardizem, dilt], verapamil: [], nicardipine: [cardene], clevidipine: [], amlodipine: [norvasc],
      nifedipine: [], nimodipine: []}
  - kind: vasodilator
    cost: *drug
    entries: {nitroglycerin: [ntg, gtn, =nitro, glyceryl trinitrate], isosorbide: [], nitroprusside: [], hydralazine: []}
  - kind: renin-angiotensin blocker
    cost: *drug
    entries: {lisinopril: [], enalapril: [enalaprilat], captopril: [], ramipril: [], losartan: [], valsartan: []}
  - {kind: alpha agent, cost: *drug, entries: {clonidine: [], tamsulosin: [flomax], phentolamine: []}}
  - kind: antiarrhythmic
    cost: [5, 80]
    entries: {amiodarone: [amio], adenosine: [], procainamide: [], digoxin: [], flecainide: [], ibutilide: []}
  - {kind: anticholinergic, cost: *drug, entries: {atropine: [], glycopyrrolate: [], benztropine: []}}
  - kind: vasopressor or inotrope
    cost: [5, 120]
    entries: {epinephrine: [adrenaline, epi, epipen], norepinephrine: [noradrenaline, levophed, norepi], vasopressin: [],
      phenylephrine: [neosynephrine], dopamine: [], dobutamine: [], milrinone: [], isoproterenol: [], midodrine: []}
  - kind: diuretic
    cost: *drug
    entries: {furosemide: [lasix, frusemide], bumetanide: [bumex], torsemide: [], spironolactone: [], metolazone: [],
      hydrochlorothiazide: [hctz], acetazolamide: [diamox]}
  - {kind: osmotic agent, cost: [10, 80], entries: {mannitol: [], hypertonic saline: [3% saline, 3% sodium chloride, 3% nacl]}}
  - {kind: statin, cost: *drug, entries: {atorvastatin: [lipitor], rosuvastatin: [crestor], simvastatin: [], pravastatin: []}}
  - kind: bronchodilator
    cost: [10, 40]
    entries: {albuterol: [salbutamol, ventolin], levalbuterol: [], ipratropium: [atrovent], terbutaline: [], tiotropium: [],
      racemic epinephrine: [racepinephrine, nebulized epinephrine],
      duoneb: {includes: [albuterol, ipratropium], also: [combivent]}}
  - kind: corticosteroid
    cost: *drug
    entries: {prednisone: [], prednisolone: [], methylprednisolone: [solumedrol, solu medrol], dexamethasone: [decadron],
      hydrocortisone: [solu cortef, solucortef], budesonide: [], fluticasone: [], triamcinolone: [], fludrocortisone: [],
      clobetasol: [], betamethasone: [], mometasone: []}
  - {kind: skin care, cost: *drug, entries: {emollient: [petrolatum, moisturizer], calamine: []}}
  - {kind: cough or cold remedy, cost: *drug, entries: {benzonatate: [], guaifenesin: [], dextromethorphan: [], oxymetazoline: [afrin]}}
  - {kind: insulin, cost: *drug, entries: {insulin: [lispro, humalog, aspart, novolog, glargine, lantus, humulin]}}
  - {kind: oral antidiabetic, cost: *drug, entries: {metformin: [glucophage], glipizide: [], glyburide: []}}
  - kind: glucose-raising agent
    cost: *drug
    entries: {dextrose: [d50, d50w, d10, d10w, d25, d5, d5w, =glucose, glucose gel], glucagon: []}
  - kind: thyroid drug
    cost: *drug
    entries: {levothyroxine: [synthroid, thyroxine], methimazole: [], propylthiouracil: [ptu],
      potassium iodide: [sski, lugol, =iodine]}
  - {kind: potassium, cost: *drug, entries: {potassium chloride: [kcl, =potassium], potassium phosphate: [k phos]}}
  - {kind: magnesium, cost: *drug, entries: {magnesium sulfate: [=magnesium, =mag, mag sulfate, mgso4, magnesium sulphate, magnesium sulf], magnesium oxide: []}}
  - {kind: calcium, cost: *drug, entries: {calcium gluconate: [=calcium], calcium chloride: []}}
  - {kind: bicarbonate, cost: *drug, entries: {sodium bicarbonate: [bicarbonate, bicarb, nahco3]}}
  - kind: potassium binder
    cost: *drug
    entries: {sodium polystyrene sulfonate: [kayexalate, polystyrene], sodium zirconium cyclosilicate: [lokelma, zirconium],
      patiromer: []}
  - kind: vitamin or mineral
    cost: *drug
    entries: {thiamine: [vitamin b1], folic acid: [folate], multivitamin: [], cyanocobalamin: [vitamin b12],
      pyridoxine: [vitamin b6], ferrous sulfate: [=iron], cholecalciferol: [vitamin d]}
  - kind: benzodiazepine
    cost: *drug
    entries: {lorazepam: [ativan], midazolam: [versed], diazepam: [valium], chlordiazepoxide: [librium], alprazolam: [xanax],
      clonazepam: [klonopin]}
  - kind: anticonvulsant
    cost: [10, 80]
    entries: {levetiracetam: [keppra], phenytoin: [dilantin], fosphenytoin: [], valproate: [divalproex, valproic acid, depakote],
      phenobarbital: [], lacosamide: [], lamotrigine: [], carbamazepine: [], topiramate: []}
  - kind: anesthetic or sedative
    cost: [5, 80]
    entries: {propofol: [], ketamine: [], etomidate: [], dexmedetomidine: [precedex]}
  - kind: paralytic
    cost: [2, 60]
    entries: {rocuronium: [roc], succinylcholine: [suxamethonium], vecuronium: [], cisatracurium: []}
  - kind: antipsychotic
    cost: *drug
    entries: {haloperidol: [haldol], olanzapine: [zyprexa], quetiapine: [seroquel], risperidone: [], ziprasidone: [geodon],
      aripiprazole: [], chlorpromazine: []}
  - kind: antidepressant
    cost: *drug
    entries: {sertraline: [], fluoxetine: [], citalopram: [], escitalopram: [], paroxetine: [], venlafaxine: [], duloxetine: [],
      bupropion: [], mirtazapine: [], trazodone: [], amitriptyline: [], nortriptyline: []}
  - {kind: mood stabilizer, cost: *drug, entries: {lithium: []}}
  - {kind: sleep aid, cost: *drug, entries: {melatonin: [], zolpidem: []}}
  - {kind: nicotine, cost: *drug, entries: {nicotine: []}}
  - {kind: opioid antagonist, cost: [2, 60], entries: {naloxone: [narcan]}}
  - kind: antidote
    cost: [10, 500]
    entries: {acetylcysteine: [nac, n acetylcysteine, acetadote, mucomyst], activated charcoal: [charcoal], flumazenil: [],
      fomepizole: [], digoxin immune fab: [digifab, digibind, digoxin fab, digoxin antibody], hydroxocobalamin: [cyanokit],
      methylene blue: [], physostigmine: [], pralidoxime: [], lipid emulsion: [intralipid], dantrolene: [], cyproheptadine: [],
      antivenom: [crofab], icatibant: [], deferoxamine: []}
  - kind: eye drop
    cost: *drug
    entries: {artificial tears: [lubricating eye drops], timolol: [], pilocarpine: [], brimonidine: [], apraclonidine: [],
      dorzolamide: [], latanoprost: [], cyclopentolate: []}
  - {kind: uterotonic, cost: *drug, entries: {oxytocin: [], misoprostol: []}}
  - {kind: immunosuppressant, cost: [5, 100], entries: {methotrexate: [], tacrolimus: [], mycophenolate: []}}
  - {kind: urinary analgesic, cost: *drug, entries: {phenazopyridine: [pyridium]}}
  - kind: fluid
    cost: [10, 80]
    entries:
      crystalloid: [saline, normal saline, ns, nacl, sodium chloride, lactated ringer, ringer, lr, hartmann, plasmalyte,
        plasma lyte, iv fluids, ivf, =fluids, fluid bolus, fluid resuscitation, iv hydration, maintenance fluids]
      dextrose with crystalloid: {includes: [dextrose, crystalloid], also: [d5ns, d5lr, d10ns]}
      oral rehydration: [ors, pedialyte, oral fluids, oral hydration, po challenge]
      albumin: []
  - kind: blood product
    cost: [20, 700]
    entries:
      red cells: [prbc, prbcs, rbc, packed cells, packed red blood cells, red blood cells, blood transfusion, =transfusion,
        whole blood, o negative, transfuse blood, massive transfusion, mtp, =blood]
      plasma: [ffp, fresh frozen plasma]
      platelets: [platelet transfusion]
      cryoprecipitate: [cryo]
  - kind: oxygen
    cost: [2, 50]
    entries:
      oxygen: [o2, nasal cannula, non rebreather, nonrebreather, nrb, high flow, hfnc, venturi]
  - kind: routine care
    cost: [5, 40]
    entries:
      iv access: [iv line, peripheral iv, large bore, iv cannula, venous access, iv catheter, saline lock, intraosseous, io access]
      monitoring: [monitor, telemetry, pulse oximetry, neuro checks, checks, fingerstick, intake and output, serial exams]
      nothing by mouth: [npo, nil by mouth, nbm, bowel rest]
      positioning: [head of bed, bed rest, sit upright, elevation, elevate, recovery position]
      ice: [cold pack, cold compress, rice]
      counseling: [education, reassurance, return precautions, advice]
      precautions: [isolation, fall precautions, seizure precautions, seizure and fall precautions]
  - kind: procedure
    cost: [20, 600]
    entries:
      intubation: [intubate, rsi, rapid sequence, endotracheal, ett, mechanical ventilation, secure airway]
      noninvasive ventilation: [bipap, cpap, niv, nippv, non invasive ventilation, positive pressure ventilation]
      bag-mask ventilation: {cost: [2, 100], also: [bvm, bag valve mask]}
      surgical airway: [cricothyrotomy, cricothyroidotomy, tracheostomy]
      cardiopulmonary resuscitation: [cpr, chest compressions, acls]
      defibrillation: {cost: [2, 600], also: [defibrillate]}
      cardioversion: [cardiovert, dccv]
      cardiac pacing: [pacing, pacemaker, pacer]
      vagal maneuver: {cost: [3, 0], also: [valsalva, vagal, carotid massage]}
      central line: [central venous catheter, cvc, central venous access]
      arterial line: [arterial catheter, art line, =a line, radial line]
      needle decompression: {cost: [3, 300], also: [needle thoracostomy, needle decompress, needle aspiration chest]}
      chest tube: [thoracostomy, chest drain, pigtail]
      pericardiocentesis: [pericardial drain]
      therapeutic thoracentesis: []
      therapeutic paracentesis: [large volume paracentesis]
      urinary catheter: {cost: [10, 120], also: [foley, bladder catheter, urethral catheter, straight catheter, indwelling catheter]}
      bladder irrigation: [cbi]
      nasogastric tube: {cost: [10, 120], also: [ng tube, ngt, nasogastric, gastric decompression, orogastric]}
      gastric lavage: [whole bowel irrigation]
      wound care: {cost: [10, 100], also: [wound irrigation, irrigate wound, dressing, debridement, clean wound, wound cleaning]}
      wound closure: [suture, suturing, stitches, laceration repair, staples, tissue adhesive, dermabond, steri strips, wound repair]
      incision and drainage: [i&d, i and d, abscess drainage, drain abscess, needle aspiration abscess]
      foreign body removal: [remove foreign body]
      hemorrhage control: {cost: [5, 100], also: [direct pressure, tourniquet, pressure dressing, pelvic binder]}
      nasal packing: [rhino rocket, nasal cautery, silver nitrate]
      reduction: [closed reduction, reduce dislocation, reduce fracture, relocate]
      splint: {cost: [15, 150], also: [splinting, cast, brace, sling, immobilization, immobilizer, boot, walker boot, ace wrap,
        elastic bandage, compression bandage, compression wrap, buddy tape, hard soled shoe, post op shoe]}
      crutches: {cost: [5, 50], also: [walker]}
      cervical collar: {cost: [2, 50], also: [c collar, spinal immobilization, cervical spine immobilization, spinal precautions]}
      nerve block: [digital block, fascia iliaca, regional anesthesia, hematoma block]
      procedural sedation: [conscious sedation, moderate sedation]
      eye irrigation: [morgan lens, irrigate eye]
      lateral canthotomy: [canthotomy]
      canalith repositioning: {cost: [10, 80], also: [epley]}
      manual detorsion: [detorsion]
      active warming: [rewarming, warming, bair hugger]
      active cooling: [cooling, ice water immersion]
      safety observation: {cost: [2, 200], also: [sitter, one to one, 1 1 observation, suicide precautions, constant observation,
        involuntary hold, psychiatric hold]}
      restraints: []
      hemodialysis: {cost: [60, 2000], also: [dialysis, renal replacement, crrt]}
      hyperbaric oxygen: {cost: [60, 2500], also: [hyperbaric, hbo]}
      cardiac catheterization: {cost: [30, 15000], also: [pci, percutaneous coronary intervention, coronary angiography,
        catheter lab, angioplasty]}
      thrombectomy: {cost: [30, 20000], also: [embolectomy, endovascular therapy]}
      endoscopy: {cost: [30, 2500], also: [egd, ogd, gastroscopy, colonoscopy, ercp, band ligation]}
      surgery: {cost: [30, 15000], also: [operation, operating room, operative, laparotomy, laparoscopy, appendectomy,
        cholecystectomy, craniotomy, salpingectomy, surgical exploration, surgical repair, surgical debridement,
        fasciotomy, orchiopexy, laminectomy]}
