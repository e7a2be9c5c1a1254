"System": "Système"
"there is no encounter here": "il n’y a ici aucune rencontre"
"there is no foe here: define some, or name built-in ones with --foes":
  "il n’y a ici aucun ennemi : définissez-en, ou nommez-en du bestiaire fourni avec --foes"
"the foes are mixed for you: choose them with --foes":
  "les ennemis sont mélangés pour vous : choisissez-les avec --foes"
"{name}, of the party, has no {system} block": "{name}, du groupe, n’a pas de fiche {system}"
"no {system} block": "pas de fiche {system}"
"no foe can be used ({reason})": "aucun ennemi n’est utilisable ({reason})"
"the right grade": "le bon niveau"
"another grade": "un autre niveau"
"The party is that of “{encounter}”, fresh, with no allies and no surprise: {party}.":
  "Le groupe est celui de « {encounter} », reposé, sans alliés ni surprise : {party}."
"No encounter gives a party, so it is the built-in one: {party}.":
  "Aucune rencontre ne donne de groupe : c’est donc le groupe fourni, {party}."
"No encounter gives a party, so it is the file's heroes: {party}.":
  "Aucune rencontre ne donne de groupe : ce sont donc les héros du fichier, {party}."
"Targets are picked at random, except as you chose: {picks}.":
  "Les cibles sont choisies au hasard, sauf là où vous en avez décidé : {picks}."
"Targets are picked at random, so that the order in which the party was typed does not decide who is attacked.":
  "Les cibles sont choisies au hasard, pour que l’ordre dans lequel le groupe est écrit ne décide pas qui est attaqué."
"Left out of {system}: {foes}.": "Laissés de côté en {system} : {foes}."
"Reason": "Raison"
"Foes that cannot be used": "Ennemis inutilisables"
"Up to {trials} fights an encounter, seed {seed}, version {version}. Brackets hold 95% intervals.":
  "Jusqu’à {trials} combats par rencontre, graine {seed}, version {version}. Les parenthèses donnent les intervalles à 95 %."
"no foe is left to play.": "il ne reste aucun ennemi à faire combattre."
"these foes make {count} encounters, past the limit of {limit}: choose some with --foes":
  "ces ennemis font {count} rencontres, au-delà de la limite de {limit} : choisissez-en avec --foes"
"its fights stall": "les combats s’enlisent"
