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
"The rulings and options that matter most ({metric}): {examples}.":
  "Les arbitrages et options qui pèsent le plus ({metric}) : {examples}."
"The tactics that matter most ({metric}): {examples}.":
  "Les tactiques qui pèsent le plus ({metric}) : {examples}."
"The house rules that matter most ({metric}): {examples}.":
  "Les règles maison qui pèsent le plus ({metric}) : {examples}."
"The stats that matter most ({metric}): {examples}.":
  "Les caractéristiques qui pèsent le plus ({metric}) : {examples}."
"{gap} with {change}": "{gap} avec {change}"
"{gap} with {change}, in {name}": "{gap} avec {change}, dans {name}"
"This figure ({metric}) is near 0% or 100% everywhere here, which hides all but the largest effects: try --metric {other}.":
  "Ce chiffre ({metric}) est ici partout proche de 0 % ou de 100 %, ce qui ne laisse voir que les plus grands effets : essayez --metric {other}."
"No effect on this figure ({metric}) was shown for {names}. Other figures may differ.":
  "Aucun effet sur ce chiffre ({metric}) n’a été établi pour {names} ; un autre chiffre peut en dépendre."
"Never in play in these fights: {names}.": "Sans objet dans ces combats : {names}."
"Raising {stat} for {names} alters nothing here: {reason}.":
  "Augmenter {stat} pour {names} ne change rien ici : {reason}."
"Each tactic and house rule is tried on {count} encounters at most.":
  "Chaque tactique et chaque règle maison est essayée sur {count} rencontres au plus."
