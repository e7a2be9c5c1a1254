"choose one encounter with --encounter, among {names}":
  "choisissez une rencontre avec --encounter, parmi {names}"
"several files have this encounter: name only one of them":
  "plusieurs fichiers ont cette rencontre : n’en nommez qu’un"
"this encounter runs in both systems: choose one with --system":
  "cette rencontre se joue dans les deux systèmes : choisissez-en un avec --system"
"this encounter is a sweep: choose one point, such as {point}":
  "cette rencontre est un balayage : choisissez un point, par exemple {point}"
"The party wins in round {rounds}.": "Le groupe l’emporte au round {rounds}."
"The party loses in round {rounds}.": "Le groupe est vaincu au round {rounds}."
"Nobody is left standing after round {rounds}: a draw.":
  "Plus personne n’est debout après le round {rounds} : match nul."
"The party has retreated by round {rounds}.": "Le groupe a battu en retraite au round {rounds}."
"Both sides still stand after round {rounds}: a timeout.":
  "Les deux camps sont encore debout après le round {rounds} : le combat reste sans issue."
"{name} in {system}: fight {trial} of seed {seed}": "{name} en {system} : combat {trial} de la graine {seed}"
"None of the first {trials} fights has the outcome {outcome}.":
  "Aucun des {trials} premiers combats n’a pour issue {outcome}."
"Life left: {members}.": "Vie restante : {members}."
"Party": "Groupe"
"Foes": "Ennemis"
"Round {round}": "Round {round}"
"Nothing happens.": "Il ne se passe rien."
"Step {step}: {name}": "Étape {step} : {name}"
"Allies": "Alliés"
"The series ends at step {step}, {name}.": "La série s’achève à l’étape {step}, {name}."
"Rounds fought in all: {rounds}.": "Rounds joués en tout : {rounds}."
