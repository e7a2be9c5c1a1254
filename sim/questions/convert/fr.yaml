"a conversion plays both systems: leave this out":
  "une conversion joue les deux systèmes : retirez cette option"
"Life lost in V2 against V1, in fresh mixes of the foes":
  "Vie perdue en V2 et en V1, face à des mélanges inédits d’ennemis"
"V2 before": "V2 avant"
"V2 after": "V2 après"
"your own encounters": "vos rencontres"
"Life lost in {system}": "Vie perdue en {system}"
"it is one of the party": "fait partie du groupe"
"The typical gap is the mean gap in life lost between V1 and V2, over a foe's groups of the sizes that matter. Fresh mixes played no part in the search, and cost {low} to {high} of life in V1.":
  "L’écart typique est l’écart moyen de vie perdue entre la V1 et la V2, face à des bandes de cet ennemi aux effectifs qui comptent. Les mélanges inédits n’ont pas servi à la recherche, et coûtent de {low} à {high} de vie en V1."
"V2 blocks that play as V1 does against {party}": "Fiches V2 qui se jouent comme en V1 face à {party}"
"Proposed by sim convert: V2 blocks that cost {party} as much life as the V1 blocks do.":
  "Proposé par sim convert : des fiches V2 qui coûtent autant de vie que les fiches V1 à {party}."
"Typical gap": "Écart typique"
"Extras and demi-bosses": "Figurants et demi-boss"
"Bosses": "Boss"
"Your own encounters: their grade, and the life lost": "Vos rencontres : leur niveau, et la vie perdue"
"These foes make too few fresh mixes ({count}) to tell how well the new blocks hold.":
  "Ces ennemis donnent trop peu de mélanges inédits ({count}) pour juger des nouvelles fiches."
"Of {count} fresh mixes, {exact} {interval} keep their V1 grade with the new blocks, and {near} stay within one grade. Before, {exact_before} and {near_before} did.":
  "Sur {count} mélanges inédits, {exact} {interval} gardent leur niveau de la V1 avec les nouvelles fiches, et {near} restent à un niveau près. Auparavant, c’était {exact_before} et {near_before}."
"That is poor: take these blocks as a first draft, and try any fight that matters with sim compare.":
  "C’est peu : prenez ces fiches pour un premier jet, et essayez tout combat important avec sim compare."
"Still not playable in V2, where another of their creatures cannot fight: {names}.":
  "Toujours injouables en V2, où une autre de leurs créatures ne peut pas combattre : {names}."
"Your own encounters that keep their V1 grade: {after} of {count}, against {before} before.":
  "Vos rencontres qui gardent leur niveau de la V1 : {after} sur {count}, contre {before} auparavant."
"The others: {encounters}.": "Les autres : {encounters}."
"The blocks match life lost, not wins. Win rates still differ in {encounters}.":
  "Les fiches égalisent la vie perdue, pas les victoires. Les taux de victoire diffèrent encore pour {encounters}."
"too mild": "trop faible en V2"
"too harsh": "trop fort en V2"
"No plausible block of their kind matches these foes, so they get the nearest: {foes}.":
  "Aucune fiche plausible de leur type ne convient à ces ennemis, qui reçoivent la plus proche : {foes}."
"Too strong for this party to measure, so convert them with a stronger one: {foes}.":
  "Trop forts pour que ce groupe les mesure ; convertissez-les face à un groupe plus fort : {foes}."
"Too mild for this party to measure, so convert them with a weaker one: {foes}.":
  "Trop faibles pour que ce groupe les mesure ; convertissez-les face à un groupe plus faible : {foes}."
"Not matched, since their fights could not be measured: {foes}.":
  "Sans équivalent, car leurs combats n’ont pas pu être mesurés : {foes}."
"These heroes had no V2 block, and get one by the bestiary's mapping: {heroes}. The foes are matched to it, so convert again if you change it.":
  "Ces héros n’avaient pas de fiche V2, et en reçoivent une par la correspondance du bestiaire : {heroes}. Les ennemis sont réglés sur elle : si vous la changez, convertissez à nouveau."
"These foes had no V2 block, so their kind follows from their life and Combat, and “before” plays them by the bestiary's mapping: {foes}.":
  "Ces ennemis n’avaient pas de fiche V2 : leur type découle de leur vie et de leur Combat, et « avant » les joue selon la correspondance du bestiaire : {foes}."
"To keep these blocks, run it again with --propose FILE.yaml, .csv or .xlsx.":
  "Pour garder ces fiches, relancez avec --propose FICHIER.yaml, .csv ou .xlsx."
"To adopt them, put {file} last under include. A scenario's own creatures win over included ones, so take those out of it.":
  "Pour les adopter, mettez {file} en dernier sous « inclure ». Les créatures écrites dans un scénario l’emportent sur celles qu’il inclut : retirez-les-en."
