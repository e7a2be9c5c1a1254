"there is no foe here: define some, or name built-in ones with --foes":
  "il n’y a ici aucun ennemi : définissez-en, ou nommez-en du bestiaire fourni avec --foes"
"the foes are mixed for you: choose them with --foes":
  "les ennemis sont mélangés pour vous : choisissez-les avec --foes"
"{name}, of the party, has no {system} block": "{name}, du groupe, n’a pas de fiche {system}"
"no {system} block": "pas de fiche {system}"
"no foe can be used ({reason})": "aucun ennemi n’est utilisable ({reason})"
"its fights stall": "les combats s’enlisent"
"this takes one party: name one encounter": "il faut ici un seul groupe : ne nommez qu’une rencontre"
"foe": "ennemi"
"this command is about {system}, not {value}": "cette commande porte sur {system}, et non sur {value}"
"{system} points, step {step} of 4": "Points de la {system}, étape {step} sur 4"
"the fights of every foe stall": "tous les combats s’enlisent"
"every foe is deadly alone": "chaque ennemi est mortel à lui seul"
"however many these foes are, their fights all have one grade":
  "quel que soit leur nombre, ces ennemis donnent toujours la même difficulté"
