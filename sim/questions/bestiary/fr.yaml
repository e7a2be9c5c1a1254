"These stat blocks are ours, not the rules'. Each V2 block follows from the V1 block by one fixed mapping.":
  "Ces fiches sont les nôtres, pas celles des règles. Chaque fiche V2 découle de la fiche V1 par une même conversion."
"Bestiary": "Bestiaire"
"{system} block": "Fiche {system}"
"another file has a different {name}, which is the one listed":
  "un autre fichier définit autrement {name}, et c’est sa version qui est listée"
"Creature": "Créature"
"Abilities": "Aptitudes"
"No creature here has an ability, and none is defined.":
  "Aucune créature ici n’a d’aptitude, et aucune n’est définie."
"not played": "sans effet en jeu"
