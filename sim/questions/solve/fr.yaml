"{metric} by {path}, with intervals": "{metric} selon {path}, avec intervalles"
"target": "cible"
"closest": "le plus proche"
"{trials} fights for each candidate, and up to {cap} for close calls; seed {seed}. Brackets hold 95% intervals, widened for the repeated looks.":
  "{trials} combats par candidat, et jusqu’à {cap} pour les cas serrés ; graine {seed}. Les parenthèses donnent les intervalles à 95 %, élargis pour tenir compte des examens répétés."
"Closest to {target} for {metric}": "Au plus près de {target} : {metric}"
"Just before": "Juste avant"
"Just after": "Juste après"
"{name}: {choice} comes closest, with {metric} at {achieved}.":
  "{name} : {choice} est au plus près de la cible, avec {achieved} en {metric}."
"{name}: the target is out of reach in this range. {choice} comes closest, with {metric} at {achieved}.":
  "{name} : la cible est hors d’atteinte dans cette plage. {choice} en est le plus près, avec {achieved} en {metric}."
"The target falls between it and {other}, which gives {achieved}.":
  "La cible tombe entre cette valeur et {other}, qui donne {achieved}."
"{trials} fights cannot tell whether {value} or {rival} is closer.":
  "{trials} combats ne suffisent pas à départager {value} et {rival}."
"The curve is not monotonic: it both rises and falls, so a distant value may fit as well.":
  "La courbe monte et descend : une valeur éloignée peut convenir aussi bien."
"That fight is a stalemate, so its figures depend on max_rounds.":
  "Ce combat est une impasse, et ses chiffres dépendent donc de rounds_max."
