"each foe is rated alone, on a fixed scale: counts and the scale's DdM cannot be set":
  "chaque ennemi est évalué seul, sur une échelle fixe : ni les effectifs ni le DdM de l’échelle ne se règlent"
"there is no foe to rate here": "il n’y a ici aucun ennemi à évaluer"
"Effective DdM": "DdM effectif"
"above the scale": "au-dessus de l’échelle"
"Life that a plain extra costs him: {scale}.": "La vie que lui coûte un simple figurant : {scale}."
"Life lost": "Vie perdue"
"Effective DdM of each foe in a duel, with 95% intervals":
  "DdM effectif de chaque ennemi en duel, avec intervalles à 95 %"
"below the scale": "sous l’échelle"
"Effective DdM, in a duel": "DdM effectif, en duel"
"In {system}, the one foe is {foe}.": "En {system}, le seul ennemi est {foe}."
"In {system}, the foes run from {mildest} to {worst}.":
  "En {system}, les ennemis vont de {mildest} à {worst}."
"{name} ({v1} in V1, {v2} in V2)": "{name} ({v1} en V1 contre {v2} en V2)"
"Against this hero, V1 and V2 are a point of DdM or more apart for {names}.":
  "Face à ce héros, la V1 et la V2 diffèrent d’au moins un point de DdM pour {names}."
"Too strong for this hero to rate: {names}. Name a stronger one with --hero.":
  "Hors de l’échelle par le haut : {names}. Pour les évaluer, prenez un héros plus fort avec --hero."
"Too mild for this hero to rate: {names}.":
  "Hors de l’échelle par le bas, car trop faibles pour ce héros : {names}."
"A foe's effective DdM is that of the plain V2 extra that costs one hero as much life. The hero: {heroes}.":
  "Le DdM effectif d’un ennemi est celui du simple figurant V2 qui coûte autant de vie à un héros seul. Ce héros : {heroes}."
"{cost} at DdM {ddm}": "{cost} au DdM {ddm}"
"A duel says little of a fight between groups: to weigh an encounter, use threat points.":
  "Un duel dit peu d’un combat de groupe : pour peser une rencontre, prenez les points de menace."
"Stalemates, whose rating depends on the limit on rounds: {names}.":
  "Impasses, dont la cote dépend de la limite de rounds : {names}."
