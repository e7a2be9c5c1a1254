"give either --gap, or both --combat and --against; --opponents goes with those two":
  "donnez soit --gap, soit --combat et --against ; --opponents va avec ces deux-là"
"Chance": "Probabilité"
"{combat} against {against}": "{combat} contre {against}"
"Gap": "Écart"
"Combat": "Combat"
"Exact odds, for one d20 against one d20.": "Probabilités exactes, pour un d20 contre un d20."
"Odds of a pass": "Probabilités d’une passe"
"Exact odds. A d6 is a success on {face} or more.":
  "Probabilités exactes. Un d6 est un succès sur {face} ou plus."
"Odds of a pool": "Probabilités d’une réserve de dés"
"trading": "avec échange"
"not trading": "sans échange"
"Exact chance to hit in one pass, in %": "Probabilité exacte de toucher en une passe, en %"
"The opponent's CA": "CA de l’adversaire"
"Exact odds of one pairing, with multiple attacks: {settings}.":
  "Probabilités exactes d’un face-à-face, avec attaques multiples : {settings}."
"On the row {case}, the chance to hit goes from {first} at CA {low} to {last} at CA {high}.":
  "Sur la ligne {case}, la probabilité de toucher passe de {first} pour CA {low} à {last} pour CA {high}."
"No hit is possible {where}.": "Aucune touche n’est possible {where}."
"Exact chance to meet a difficulty, in %": "Probabilité exacte d’atteindre une difficulté, en %"
"Difficulty": "Difficulté"
"The smallest of these pools with an even chance or better: {needs}.":
  "La plus petite de ces réserves qui ait au moins une chance sur deux : {needs}."
"The steepest cliff is for a pool of {dice}: from {before} at difficulty {difficulty} to {after} at one more.":
  "La marche la plus raide est pour une réserve de {dice} : de {before} à la difficulté {difficulty}, on passe à {after} à la suivante."
"Win": "Gain"
"Tie": "Égalité"
"Chances in %: to win the pass, to tie, and to hit each CA.":
  "Probabilités en % : de gagner la passe, de faire égalité, et de toucher chaque CA."
"from CA {ca} on the row {case}": "à partir de CA {ca} sur la ligne {case}"
"Combat {combat} against {count} of Combat {against} wins a pairing {traded} of the time by trading attacks, and {kept} by keeping them.":
  "Combat {combat}, contre {count} adversaires de Combat {against}, gagne un face-à-face {traded} du temps en échangeant ses attaques, et {kept} en les gardant."
"Chance in % to meet each difficulty.": "Probabilité en % d’atteindre chaque difficulté."
"Chance in % to meet it exactly: a \"yes, but\".":
  "Probabilité en % de l’atteindre tout juste : un « oui, mais »."
"{dice} dice for difficulty {difficulty}": "{dice} dés pour la difficulté {difficulty}"
"Each 6 adds one more die, which may explode too.": "Chaque 6 ajoute un dé, qui peut exploser à son tour."
"These are the bare dice, without {names}: add what those give to the row that you read.":
  "Ce sont les dés seuls, sans {names} : ajoutez ce que ces aptitudes donnent à la ligne que vous lisez."
