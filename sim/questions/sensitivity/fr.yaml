"{title}. The largest effect is that of {name}.": "{title}. Le plus grand effet est celui de {name}."
"Change in rounds": "Variation, en rounds"
"Change in {metric}, in points": "Variation en points : {metric}"
"+1 on a stat": "+1 à une caractéristique"
"No ruling or option has an effect on {metric} that the trials can tell.":
  "Aucun arbitrage ni aucune option n’a d’effet que les essais puissent établir ({metric})."
"Each change is tried alone, on the same dice as the encounter as written. An effect is called real at a level that allows for all {count} changes tried.":
  "Chaque changement est essayé seul, avec les mêmes dés que la rencontre d’origine. Un effet est dit réel à un seuil qui tient compte des {count} changements essayés."
"What moves {metric}": "Ce qui pèse le plus : {metric}"
"Change": "Changement"
"Before": "Avant"
"Real effect": "Effet réel"
"The largest effect of each change on {metric}, with 95% intervals":
  "Le plus grand effet de chaque changement ({metric}), avec intervalles à 95 %"
"not in play": "sans objet"
"ruling or option": "arbitrage ou option"
"This figure ({metric}) is near 0% or 100% everywhere here, which hides all but the largest effects: look at {other} instead.":
  "Ce chiffre ({metric}) est ici partout proche de 0 % ou de 100 %, ce qui ne laisse voir que les plus grands effets : regardez plutôt {other}."
"No effect on this figure ({metric}) was shown for {names}. Other figures may differ.":
  "Aucun effet sur ce chiffre ({metric}) n’a été établi pour {names} ; un autre chiffre peut en dépendre."
"Never in play in these fights: {names}.": "Sans objet dans ces combats : {names}."
"The ruling to settle first: {change}, worth {gap} of {metric} in {name}.":
  "L’arbitrage à trancher d’abord : {change}, soit {gap} de {metric} dans {name}."
"The stat that matters most: {change}, worth {gap} of {metric} in {name}.":
  "La caractéristique qui pèse le plus : {change}, soit {gap} de {metric} dans {name}."
"The tactic or house rule that matters most: {change}, worth {gap} of {metric} in {name}.":
  "La tactique ou règle maison qui pèse le plus : {change}, soit {gap} de {metric} dans {name}."
"The largest real effects, each where it does most.":
  "Les plus grands effets avérés, chacun là où il pèse le plus."
"The largest of {count} changes; exports hold them all.":
  "Les plus grands effets parmi {count} changements ; les exports les donnent tous."
"Raising {stats} alters nothing here: {reason}.": "Augmenter {stats} ne change rien ici : {reason}."
