"{row} at {value} wins {rate}": "{row} à {value} gagne {rate}"
"{value} is not a row of {tables}: write it like armors.leather":
  "{value} n’est pas une ligne de {tables} : écrivez par exemple armures.cuir"
"say what to aim for, with --target ROW=RATE or --target even":
  "dites quoi viser, avec --target LIGNE=TAUX ou --target even"
"What CA does to a fight, with 95% intervals": "L’effet de la CA sur un combat, avec intervalles à 95 %"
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
"Rounds fought, by CA and skill gap; each within {margin}.":
  "Rounds joués, selon la CA et l’écart de compétence ; chacun à {margin} près."
"cannot tell": "indécis"
"What +1 CA is worth.": "Ce que vaut +1 en CA."
"Each row of the tables, when he uses it.": "Chaque ligne des tables, quand il l’utilise."
"Proposed values, and the win rates under the whole proposal.":
  "Les valeurs proposées, et les taux de victoire une fois toute la proposition appliquée."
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
"Measured on {fighter}, against {foes}.": "Mesuré sur {fighter}, contre {foes}."
"Measured on the party of {party}, against {foes}. Only {fighter} changes CA.":
  "Mesuré sur le groupe formé de {party}, contre {foes}. La CA ne varie que pour {fighter}."
"--target even measures armour against foes of every strength.":
  "--target even mesure les protections contre des adversaires de toutes forces."
"This fight is too one-sided to judge the steps of {tables}.":
  "Ce combat est trop inégal pour juger les paliers de {tables}."
"Stalemates, whose win rates depend on max_rounds, fill {count} of the grid's cells.":
  "Les impasses, dont le taux de victoire dépend de rounds_max, occupent {count} des cases de la grille."
"At CA {ca} the win rate is {before}, and one more point makes no clear difference to it.":
  "À CA {ca}, le taux de victoire est de {before}, et un point de plus n’y change rien de net."
"It does bring the life lost down from {before} to {after}.":
  "Ce point ramène tout de même la vie perdue de {before} à {after}."
"From CA {ca} to CA {next}, the win rate rises from {before} to {after}: {gain}.":
  "De CA {ca} à CA {next}, le taux de victoire passe de {before} à {after}, soit {gain}."
"{worth} in Combat": "{worth} en Combat"
"{worth} in hit points": "{worth} en PV"
"That is worth {equivalents}.": "Cela vaut {equivalents}."
", or ": ", ou "
"No CA keeps {fighter} safe from these foes at every gap in Combat.":
  "Aucune CA ne met {fighter} à l’abri de ces ennemis pour tous les écarts de Combat."
"These foes cannot hurt {fighter}, even at CA 0.":
  "Ces ennemis ne peuvent pas blesser {fighter}, même à CA 0."
"At equal Combat, no roll can hurt {fighter} from CA {even} up. It takes CA {behind} with {gap} points less in Combat, and CA {ahead} with {gap} more.":
  "À Combat égal, plus aucun jet ne peut blesser {fighter} à partir de CA {even}. Il faut CA {behind} avec {gap} points de Combat en moins, et CA {ahead} avec {gap} de plus."
"Combat {combat} brings a further attack, but against foes of Combat {under} and equal CA the win rate stays about {before}.":
  "Combat {combat} donne une attaque de plus, mais face à des ennemis de Combat {under} et de même CA, le taux de victoire reste vers {before}."
"Combat {combat} brings a further attack. Against foes of Combat {under} and equal CA, that point takes the win rate from {before} to {after}: {gain}. The point before it gives {usual}.":
  "Combat {combat} donne une attaque de plus. Face à des ennemis de Combat {under} et de même CA, ce point fait passer le taux de victoire de {before} à {after}, soit {gain}. Le point précédent rapporte {usual}."
"{table}: no change, since no opponent gives {fighter} a close duel to measure it in.":
  "{table} : aucun changement, car aucun adversaire n’offre à {fighter} un duel assez serré pour mesurer cette table."
"{table}: use {proposed} in place of {values}. A step is then worth {after} points of win rate, where today it is worth {before}.":
  "{table} : prenez {proposed} au lieu de {values}. Un palier vaudra {after} points de taux de victoire, contre {before} aujourd’hui."
"{table}: keep {values}. It takes three values for steps to be uneven.":
  "{table} : gardez {values}. Il faut trois valeurs pour que des paliers soient inégaux."
"{table}: keep {values}. No other whole numbers give clearly more even steps.":
  "{table} : gardez {values}. Aucun autre choix d’entiers ne donne des paliers nettement plus réguliers."
"{table}: keep {values}. No other whole numbers fit between the two ends.":
  "{table} : gardez {values}. Aucun autre choix d’entiers ne tient entre les deux extrêmes."
"A step is worth {steps} points of win rate.": "Un palier vaut {steps} points de taux de victoire."
"{low} to {high}": "{low} à {high}"
"Only the foes of its first fight are met.": "Seuls les ennemis de son premier combat sont affrontés."
"Its allies are left out.": "Ses alliés sont laissés de côté."
"For even steps, {fighter} wears a row of one table and nothing from the others, in duels against {opponents} at Combat {low} to {high}. The win rates are the mean of those duels, at other levels of Combat and with other dice than chose the values. Each table keeps its two ends and its ranks.":
  "Pour des paliers réguliers, {fighter} porte une ligne d’une seule table, en duel contre {opponents}, dont le Combat va de {low} à {high}. Les taux de victoire sont la moyenne de ces duels, à d’autres niveaux de Combat et avec d’autres dés que ceux qui ont servi à choisir les valeurs. Chaque table garde ses deux extrêmes et son ordre."
"Today": "Aujourd’hui"
"today": "aujourd’hui"
"proposed": "proposé"
"even steps": "paliers réguliers"
"Mean win rate": "Taux de victoire moyen"
"Values for even steps, and their mean win rate from weak opponents to strong.":
  "Les valeurs pour des paliers réguliers, et leur taux de victoire moyen, des adversaires faibles aux forts."
"On top, each table's steps today and as proposed.":
  "En haut, les paliers de chaque table, actuels et proposés."
"Gap in Combat": "Écart de Combat"
"That allows for facing them all alone.": "Cela vaut même en les affrontant tous à la fois."
"{metric} in %, by CA and skill gap; each within {margin} points.":
  "{metric} en %, selon la CA et l’écart de compétence ; marge en points : {margin}."
"{title}. Curves of {metric} and length by CA, then a dot for each table row.":
  "{title}. Courbes selon la CA ({metric} et durée), puis un point pour chaque ligne des tables."
"Points of life lost": "Vie perdue, en points"
"shield: {name}": "bouclier {name}"
"For {fighter}, going from CA {ca} to {next} makes no clear difference here.":
  "Pour {fighter}, passer de CA {ca} à CA {next} ne change rien de net à ce combat."
"For {fighter}, going from CA {ca} to {next} takes {metric} from {before} to {after}.":
  "Pour {fighter}, passer de CA {ca} à CA {next} amène {metric} de {before} à {after}."
"the win rate": "le taux de victoire"
"the life lost": "la vie perdue"
"At equal Combat, no roll can hurt {fighter} from CA {ca} up.":
  "À Combat égal, plus aucun jet ne peut blesser {fighter} à partir de CA {ca}."
"Combat {combat} brings a further attack, worth {gain} of win rate. The point before it is worth {usual}.":
  "Combat {combat} donne une attaque de plus, qui rapporte {gain} de taux de victoire. Le point précédent rapporte {usual}."
"Steps out of line with their table, in points of win rate: {steps}.":
  "Paliers qui détonnent dans leur table, en points de taux de victoire : {steps}."
"No step of the armour, shield and Hero Wars tables is clearly out of line.":
  "Aucun palier ne détonne dans les tables des armures, des boucliers et de Hero Wars."
"Keep {tables}: no other whole numbers between the same ends give clearly more even steps.":
  "Gardez {tables} : entre les mêmes extrêmes, aucune autre valeur entière ne donne des paliers nettement plus réguliers."
"No opponent gives a duel close enough to measure {tables}.":
  "Aucun adversaire n’offre un duel assez serré pour mesurer {tables}."
"The target is out of reach for {rows}.": "La cible est hors d’atteinte pour : {rows}."
"Some of these fights are stalemates, so the round limit decides their figures.":
  "Certains de ces combats sont des impasses : leurs chiffres dépendent de la limite de rounds."
"Measured in a duel between our two reference fighters.": "Mesuré en duel, entre nos deux combattants de référence."
"Measured on {fighter}, in the first fight of {name}, with no allies.":
  "Mesuré sur {fighter}, dans {name} : premier combat seul, sans alliés."
"Measured on {fighter}, in {name}.": "Mesuré sur {fighter}, dans {name}."
"The fight is {party} against {foes}. The gap is his Combat less the first foe's, and a table's row replaces his own. A further attack is measured from equal Combat and CA.":
  "Le combat oppose {party} à {foes}. L’écart est son Combat moins celui du premier ennemi, et une ligne de table remplace la sienne. L’attaque de plus est mesurée à Combat et CA égaux."
"Even steps are judged on the mean of duels at Combat {low} to {high}, with other opponents and dice than chose the values.":
  "Les paliers sont jugés sur la moyenne de duels, de Combat {low} à {high}, avec d’autres adversaires et d’autres dés que ceux qui ont servi à choisir les valeurs."
"Protection": "Protection"
"{metric}, by CA and gap in Combat.": "{metric}, selon la CA et l’écart de Combat."
