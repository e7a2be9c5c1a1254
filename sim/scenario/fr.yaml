"there is no encounter here: add one under encounters":
  "il n’y a ici aucune rencontre : ajoutez-en une sous rencontres"
"no scenario was given: name a file or a folder":
  "aucun scénario n’est donné : nommez un fichier ou un dossier"
"{value} is not a scenario: give a path, a list of paths or a dict":
  "{value} n’est pas un scénario : donnez un chemin, une liste de chemins ou un dict"
"this folder holds no scenario: sim init writes one to start from":
  "ce dossier ne contient aucun scénario : sim init en écrit un pour commencer"
"the sweeps make {count} encounters, past the limit of {limit}":
  "les balayages font {count} rencontres, au-delà de la limite de {limit}"
