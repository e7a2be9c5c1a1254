"{title}. The largest effect is that of {name}.": "{title}. Le plus grand effet est celui de {name}."
"Change in rounds": "Variation, en rounds"
"Change in {metric}, in points": "Variation en points : {metric}"
"ruling or option": "arbitrage ou option"
"+1 on a stat": "+1 à une caractéristique"
"No ruling or option has an effect on {metric} that the trials can tell.":
  "Aucun arbitrage ni aucune option n’a d’effet que les essais puissent établir ({metric})."
"Each change is tried alone, on the same dice as the encounter as written. An effect is called real at a level that allows for all {count} changes tried.":
  "Chaque changement est essayé seul, avec les mêmes dés que la rencontre d’origine. Un effet est dit réel à un seuil qui tient compte des {count} changements essayés."
"What moves {metric}": "Ce qui pèse le plus : {metric}"
"The rulings and options that matter most to {metric}: {examples}.":
  "Les arbitrages et options qui pèsent le plus ({metric}) : {examples}."
"none seen": "aucun observé"
"Change": "Changement"
"Before": "Avant"
"Real effect": "Effet réel"
"The largest effect of each change on {metric}, with 95% intervals":
  "Le plus grand effet de chaque changement ({metric}), avec intervalles à 95 %"
"{change}, {gap} in {name}": "{change}, {gap} dans {name}"
"The stats that matter most: {examples}.": "Les caractéristiques qui pèsent le plus : {examples}."
"No effect was shown here for {names}.": "Aucun effet n’a été établi ici pour {names}."
