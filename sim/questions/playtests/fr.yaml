"Fill in a row for each fight that you play: its outcome (win, loss, draw or retreat) and, if you can, its rounds, how many heroes went down, and the share of its life that the party lost.":
  "Remplissez une ligne par combat joué : son issue (victoire, défaite, nul ou retraite) et, si possible, ses rounds, le nombre de héros à terre et la part de sa vie que le groupe a perdue."
"Playtests": "Parties de test"
"name the log with --log SHEET, or write one to fill in with --blank SHEET":
  "indiquez le journal avec --log FEUILLE, ou écrivez-en un à remplir avec --blank FEUILLE"
"Columns of the log that were not read: {titles}.": "Colonnes du journal qui n’ont pas été lues : {titles}."
"The log holds no fight of these encounters yet.": "Le journal ne contient encore aucun combat de ces rencontres."
"every hero's Combat lower by {amount}": "{amount} de moins en Combat pour chaque héros"
"every hero's Combat higher by {amount}": "{amount} de plus en Combat pour chaque héros"
"every foe's Combat lower by {amount}": "{amount} de moins en Combat pour chaque ennemi"
"every foe's Combat higher by {amount}": "{amount} de plus en Combat pour chaque ennemi"
"every hero's pools smaller by {amount}": "des réserves de dés réduites de {amount} pour chaque héros"
"every hero's pools larger by {amount}": "des réserves de dés augmentées de {amount} pour chaque héros"
"every foe's DdM lower by {amount}": "{amount} de moins en DdM pour chaque ennemi"
"every foe's DdM higher by {amount}": "{amount} de plus en DdM pour chaque ennemi"
"the game as it is written": "le jeu tel qu’il est écrit"
"Heroes down": "Héros à terre"
"{count} heroes are down, and the party has {heroes}":
  "{count} héros sont à terre, et le groupe en compte {heroes}"
"{count} rounds are past this encounter's limit of {limit}":
  "{count} rounds dépassent la limite de cette rencontre, {limit}"
"this cell is empty, in the row of a fight that was played":
  "cette cellule est vide, sur la ligne d’un combat qui a été joué"
"this encounter runs in both systems: write {systems} in a system column":
  "cette rencontre se joue dans les deux systèmes : écrivez {systems} dans une colonne « système »"
"this encounter does not run in {system}": "cette rencontre ne se joue pas en {system}"
"the whole party is down, and yet it won": "tout le groupe est à terre, et pourtant il a gagné"
"heroes down": "héros à terre"
"{metric}: {observed} at the table, against {expected} simulated {range}.":
  "{metric} : {observed} à votre table, contre {expected} en simulation {range}."
"It would fit best with {change}.": "Ce qui l’expliquerait le mieux : {change}."
"No other ruling, tactic or edge for one side fits the log better.":
  "Aucun autre arbitrage, aucune tactique, aucun avantage pour un camp n’explique mieux le journal."
"In brackets, where the mean of those very fights would fall 19 times in 20.":
  "Entre parenthèses, là où la moyenne de ces mêmes combats tomberait 19 fois sur 20."
"Each fight among the simulated ones, from 0 for the mildest to 100 for the worst.":
  "Chaque combat parmi ceux de la simulation, de 0 pour le plus doux à 100 pour le pire."
"How likely each change makes the log, where the best is 1.":
  "La vraisemblance du journal sous chaque changement, la meilleure valant 1."
"In {system}, too few fights were logged to tell ({fights}): about {needed}, with their life lost, would show a gap of one grade.":
  "En {system}, trop peu de combats sont notés pour conclure ({fights}) : il en faudrait environ {needed}, avec leur vie perdue, pour voir un cran de difficulté d’écart."
"About as well: {changes}.": "Presque aussi bien : {changes}."
"At the table": "À votre table"
"Simulated": "En simulation"
"Surprising": "Surprenant"
"Percentile": "Centile"
"Fit": "Accord"
"In {system} the model is off: your table's fights are harder, beyond luck.":
  "En {system}, le modèle se trompe : les combats de votre table sont plus durs, au-delà du hasard."
"In {system} the model is off: your table's fights are easier, beyond luck.":
  "En {system}, le modèle se trompe : les combats de votre table sont plus faciles, au-delà du hasard."
"In {system} the model is off on how long fights last.":
  "En {system}, le modèle se trompe sur la durée des combats."
"In {system} your table agrees with the model, and was at most a little unlucky.":
  "En {system}, votre table s’accorde avec le modèle : tout au plus a-t-elle manqué de chance."
"In {system} your table agrees with the model, and was at most a little lucky.":
  "En {system}, votre table s’accorde avec le modèle : tout au plus a-t-elle eu de la chance."
"unknown outcome {value}: {hint}": "issue inconnue {value} : {hint}"
