"each foe is rated alone, on a fixed scale: counts and the scale's DdM cannot be set":
  "chaque ennemi est évalué seul, sur une échelle fixe : ni les effectifs ni le DdM de l’échelle ne se règlent"
"there is no foe to rate here": "il n’y a ici aucun ennemi à évaluer"
"Effective DdM of each foe, with 95% intervals": "DdM effectif de chaque ennemi, avec intervalles à 95 %"
"(the first {shown} of {count})": "(les {shown} premiers sur {count})"
"Effective DdM": "DdM effectif"
"above the scale": "au-dessus de l’échelle"
"Each foe is fought alone by: {heroes}.": "Chaque ennemi est affronté seul par : {heroes}."
"Life that a plain extra costs him: {scale}.": "La vie que lui coûte un simple figurant : {scale}."
"Above the scale, so rate them against a stronger hero with --hero: {names}.":
  "Au-dessus de l’échelle ; évaluez-les face à un héros plus fort, avec --hero : {names}."
"Below the scale, too mild for this hero to rate: {names}.":
  "Sous l’échelle, trop faibles pour que ce héros les mesure : {names}."
"Stalemates, whose rating depends on max_rounds: {names}.":
  "Impasses, dont l’évaluation dépend de rounds_max : {names}."
"The two blocks differ by a point of DdM or more for {names}.":
  "Les deux fiches diffèrent d’un point de DdM ou plus pour {names}."
"Life lost": "Vie perdue"
