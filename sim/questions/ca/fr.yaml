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
"cannot tell": "indécis"
"What +1 CA is worth.": "Ce que vaut +1 en CA."
"Each row of the tables, when he uses it.": "Chaque ligne des tables, quand il l’utilise."
"From CA": "À partir de CA"
"Points of win rate": "Points de taux de victoire"
"In Combat points": "En points de Combat"
"In hit points": "En PV"
"Row": "Ligne"
"Target": "Cible"
"Proposed": "Proposé"
"Proposed: {changes}.": "Proposition : {changes}."
"The present values are already the closest to the targets.":
  "Les valeurs actuelles sont déjà les plus proches des cibles."
"This fight is too one-sided to judge the steps of {tables}.":
  "Ce combat est trop inégal pour juger les paliers de {tables}."
"{worth} in Combat": "{worth} en Combat"
"{worth} in hit points": "{worth} en PV"
"That is worth {equivalents}.": "Cela vaut {equivalents}."
"{table}: use {proposed} in place of {values}. A step is then worth {after} points of win rate, where today it is worth {before}.":
  "{table} : prenez {proposed} au lieu de {values}. Un palier vaudra {after} points de taux de victoire, contre {before} aujourd’hui."
"{low} to {high}": "{low} à {high}"
"Today": "Aujourd’hui"
"today": "aujourd’hui"
"proposed": "proposé"
"even steps": "paliers réguliers"
"Mean win rate": "Taux de victoire moyen"
"Gap in Combat": "Écart de Combat"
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
"the reference fighter": "le combattant de référence"
"With abilities in play, the CA that no roll can get past is not worked out.":
  "Des aptitudes sont en jeu : la CA qu’aucun jet ne passe n’est donc pas calculée."
