"a conversion plays both systems: leave this out":
  "une conversion joue les deux systèmes : retirez cette option"
"Life lost in V2 against V1, in fresh mixes of the foes":
  "Vie perdue en V2 et en V1, dans les rencontres de contrôle"
"V2 before": "V2 avant"
"V2 after": "V2 après"
"your own encounters": "vos rencontres"
"Life lost in {system}": "Vie perdue en {system}"
"it is one of the party": "fait partie du groupe"
"V2 blocks that play as V1 does against {party}": "Fiches V2 qui se jouent comme en V1 face à {party}"
"Proposed by sim convert: V2 blocks that cost {party} as much life as the V1 blocks do.":
  "Proposé par sim convert : des fiches V2 qui coûtent autant de vie que les fiches V1 à {party}."
"Typical gap": "Écart typique"
"Your own encounters: their grade, and the life lost": "Vos rencontres : leur difficulté, et la vie perdue"
"Still not playable in V2, where another of their creatures cannot fight: {names}.":
  "Toujours injouables en V2, où une autre de leurs créatures ne peut pas combattre : {names}."
"Your own encounters that keep their V1 grade: {after} of {count}, against {before} before.":
  "Vos rencontres qui gardent leur difficulté de la V1 : {after} sur {count}, contre {before} auparavant."
"The others: {encounters}.": "Les autres : {encounters}."
"The blocks match life lost, not wins. Win rates still differ in {encounters}.":
  "Les fiches égalisent la vie perdue, pas les victoires. Les taux de victoire diffèrent encore pour {encounters}."
"These foes had no V2 block, so their kind follows from their life and Combat, and “before” plays them by the bestiary's mapping: {foes}.":
  "Ces ennemis n’avaient pas de fiche V2 : leur type découle de leur vie et de leur Combat, et « avant » les joue selon la correspondance du bestiaire : {foes}."
"To keep these blocks, run it again with --propose FILE.yaml, .csv or .xlsx.":
  "Pour garder ces fiches, relancez avec --propose FICHIER.yaml, .csv ou .xlsx."
"To adopt them, put {file} last under include. A scenario's own creatures win over included ones, so take those out of it.":
  "Pour les adopter, mettez {file} en dernier sous « inclure ». Les créatures écrites dans un scénario l’emportent sur celles qu’il inclut : retirez-les-en."
"The typical gap is that in life lost between V1 and V2, over a foe's groups of several sizes.":
  "L’écart typique est celui de la vie perdue entre la V1 et la V2, face à des bandes de cet ennemi plus ou moins nombreuses."
"These heroes had no V2 block, and get one by the bestiary's mapping: {names}.":
  "Ces héros n’avaient pas de fiche V2, et en reçoivent une d’après leur fiche V1 : {names}."
"These foes keep their block, or your encounters would be further from V1: {names}.":
  "Ces ennemis gardent leur fiche, sans quoi vos rencontres s’éloigneraient de la V1 : {names}."
"No plausible block of their kind matches these foes, so they get the nearest: {names}.":
  "Aucune fiche plausible de leur type ne convient à ces ennemis, qui reçoivent la plus proche : {names}."
"Too strong or too mild for this party to measure, so convert them with another: {names}.":
  "Trop forts ou trop faibles pour ce groupe, donc à convertir face à un autre : {names}."
"V2 block": "Fiche V2"
"With these blocks, {exact} {interval} of {count} fresh encounters keep their V1 grade, and {near} stay within one. Before, {exact_before} and {near_before} did.":
  "Avec ces fiches, sur {count} rencontres de contrôle, {exact} {interval} gardent leur difficulté de la V1, et {near} en restent à un cran près. Auparavant, c’était {exact_before} et {near_before}."
"These blocks come nearest to V1, but the foes make too few fresh encounters to check them.":
  "Ces fiches sont les plus proches de la V1, mais les ennemis donnent trop peu de rencontres de contrôle pour le vérifier."
"That is poor: take these blocks as a first draft.": "C’est peu : prenez ces fiches pour un premier jet."
