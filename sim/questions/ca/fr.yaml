"{row} at {value} wins {rate}": "{row} à {value} gagne {rate}"
"{value} is not a row of {tables}: write it like armors.leather":
  "{value} n’est pas une ligne de {tables} : écrivez par exemple armures.cuir"
"say what to aim for, with --target ROW=RATE or --target even":
  "dites quoi viser, avec --target LIGNE=TAUX ou --target even"
"What CA does to a fight, with 95% intervals": "L’effet de la CA sur un combat, avec intervalles à 95 %"
"{title}. Curves of win rate and length by CA, above the win rate of each table row.":
  "{title}. Les victoires et la durée selon la CA, puis les victoires pour chaque ligne des tables."
"gap {gap}": "écart {gap}"
"Armours": "Armures"
"Shields and Hero Wars levels": "Boucliers et niveaux Hero Wars"
"Value": "Valeur"
"The CA tables": "Les tables de CA"
"Shields": "Boucliers"
"Hero Wars armour": "Armure Hero Wars"
"Hero Wars damage": "Dommages Hero Wars"
"The CA of {fighter} is varied, against {foes}.": "Celui dont la CA varie : {fighter}. Face à lui : {foes}."
"The gap is his Combat less the first foe's. A table's row replaces his own, and any whole ca that he has.":
  "L’écart est son Combat moins celui du premier ennemi. Une ligne de table remplace la sienne, et sa CA globale s’il en a une."
"Win rate in %, by CA and skill gap; each within {margin} points.":
  "Taux de victoire en %, selon la CA et l’écart de compétence ; chacun à {margin} point(s) près."
"Rounds fought, by CA and skill gap; each within {margin}.":
  "Rounds joués, selon la CA et l’écart de compétence ; chacun à {margin} près."
"cannot tell": "indécis"
"What +1 CA is worth.": "Ce que vaut +1 en CA."
"Each row of the tables, when he uses it.": "Chaque ligne des tables, quand il l’utilise."
"Proposed values, and the win rates under the whole proposal.":
  "Les valeurs proposées, et les taux de victoire une fois toute la proposition appliquée."
"From CA {ca}, +1 CA changes the win rate by {gain}. In Combat points that is {combat}; in hit points, {hp}.":
  "À partir de CA {ca}, +1 en CA change le taux de victoire de {gain}. En points de Combat, cela fait {combat} ; en PV, {hp}."
"The encounter is {name}, with its whole party.": "La rencontre est {name}, avec tout son groupe."
"From CA": "À partir de CA"
"Points of win rate": "Points de taux de victoire"
"In Combat points": "En points de Combat"
"In hit points": "En PV"
"Row": "Ligne"
"Win rate": "Taux de victoire"
"Rounds": "Rounds"
"Target": "Cible"
"Proposed": "Proposé"
"No CA keeps him from being hurt by these foes at every gap.":
  "Aucune CA ne le met à l’abri de ces ennemis pour tous les écarts."
"At equal skill he cannot be hurt from CA {even}; that is CA {behind} at a gap of {low}, and CA {ahead} at {high}.":
  "À compétence égale, il ne peut plus être touché à partir de CA {even} ; il faut CA {behind} pour un écart de {low}, et CA {ahead} pour {high}."
"From equal Combat and CA, reaching Combat {combat} and its further attack changes a win rate of {rate} by {gain}, against {usual} for the point before.":
  "À Combat et CA égaux, atteindre Combat {combat} et son attaque de plus change un taux de victoire de {rate} de {gain}, contre {usual} pour le point précédent."
"Stalemates, whose win rates depend on max_rounds: {count} cells of the grid.":
  "Impasses, dont les taux de victoire dépendent de rounds_max : {count} cases de la grille."
"{table}: a step is usually {usual} points of win rate. Out of line: {steps}.":
  "{table} : un palier vaut d’ordinaire {usual} points de taux de victoire. Font exception : {steps}."
"Proposed: {changes}.": "Proposition : {changes}."
"The present values are already the closest to the targets.":
  "Les valeurs actuelles sont déjà les plus proches des cibles."
"{table}: a step is usually {usual} points of win rate, and none is clearly out of line.":
  "{table} : un palier vaut d’ordinaire {usual} points de taux de victoire, et aucun ne s’en écarte nettement."
"{name}: the target is out of reach in this range. The closest is {achieved}, at {value}.":
  "{name} : la cible est hors d’atteinte dans cette plage. Le plus proche est {achieved}, pour {value}."
"{name}: at {value} the fight is a stalemate, so its figures depend on max_rounds.":
  "{name} : pour {value}, le combat est une impasse, et ses chiffres dépendent de rounds_max."
"{name}: {trials} fights cannot tell whether {value} or {rival} is closer.":
  "{name} : {trials} combats ne suffisent pas à départager {value} et {rival}."
