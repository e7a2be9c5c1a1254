"{metric} for each value, with 95% intervals": "{metric} pour chaque valeur, avec intervalles à 95 %"
"target": "cible"
"closest": "le plus proche"
"Aiming for {goal}": "Au plus près de la cible : {goal}"
"{value} {metric}": "{metric} à {value}"
"{choice} in {system} ({achieved})": "{choice} en {system} ({achieved})"
"In {name}, for {goal}, the closest is {choices}.": "Dans {name}, pour approcher la cible ({goal}), prenez : {choices}."
"Just before": "Juste avant"
"Just after": "Juste après"
"Close calls get up to {cap} fights, and intervals are widened for those looks.":
  "Les cas serrés sont rejoués jusqu’à {cap} fois, et les intervalles élargis en conséquence."
"No value in this range reaches the target in {names}.": "Aucune valeur de cette plage n’atteint la cible dans {names}."
"The closest fight is a stalemate in {names}, so the round limit decides it.":
  "Dans {names}, le combat retenu est une impasse : ses chiffres dépendent de la limite de rounds."
"The figure both rises and falls in {names}: a distant value may fit as well.":
  "Dans {names}, la courbe monte et descend : une valeur éloignée peut convenir aussi bien."
"{value} in {name}": "{value} dans {name}"
"Another value comes as close, within noise: {values}.": "Une autre valeur fait aussi bien, au hasard près : {values}."
