"{metric} by {path}, with intervals": "{metric} selon {path}, avec intervalles"
"target": "cible"
"closest": "le plus proche"
"{trials} fights for each candidate, and up to {cap} for close calls; seed {seed}. Brackets hold 95% intervals, widened for the repeated looks.":
  "{trials} combats par candidat, et jusqu’à {cap} pour les cas serrés ; graine {seed}. Les parenthèses donnent les intervalles à 95 %, élargis pour tenir compte des examens répétés."
"Closest to {target} for {metric}": "Au plus près de {target} : {metric}"
"{name}: the curve is not monotonic, so values far apart may fit as well.":
  "{name} : la courbe n’est pas monotone, et des valeurs éloignées peuvent convenir aussi bien."
"Just before": "Juste avant"
"Just after": "Juste après"
"{name}: the target falls between {value} ({achieved}) and {other} ({other_achieved}).":
  "{name} : la cible tombe entre {value} ({achieved}) et {other} ({other_achieved})."
