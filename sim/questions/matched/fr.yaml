"{system} cannot be played: {reason}": "la {system} ne peut pas être jouée : {reason}"
"no foe can be used in both systems": "aucun ennemi n’est utilisable dans les deux systèmes"
"At equal difficulty, {system} is deadlier: someone goes down more often, by {gap}.":
  "À difficulté égale, la {system} est plus mortelle : quelqu’un y tombe plus souvent, de {gap}."
"{system} costs the party more of its life, by {gap}.":
  "La {system} coûte plus de vie au groupe, de {gap}."
"In {system} someone goes from unhurt to down in one round more often, by {gap}.":
  "En {system}, un héros indemne tombe plus souvent en un seul round, de {gap}."
"Fights last longer in {system}, by {gap}.": "Les combats durent plus longtemps en {system}, de {gap}."
"At equal difficulty, neither system is shown to be deadlier: in how often someone goes down, V2 less V1 is {gap}.":
  "À difficulté égale, aucun système ne se montre plus mortel : pour le risque que quelqu’un tombe, V2 moins V1 vaut {gap}."
"Neither is shown to cost more life: V2 less V1 is {gap}.":
  "Aucun des deux ne se montre plus coûteux en vie : V2 moins V1 donne {gap}."
"Neither is shown to fell the unhurt in one round more often: V2 less V1 is {gap}.":
  "Rien n’établit que l’un abat plus souvent un héros indemne en un round : V2 moins V1 donne {gap}."
"Neither is shown to have longer fights: V2 less V1 is {gap}.":
  "Rien n’établit que les combats de l’un durent plus : V2 moins V1 donne {gap}."
"V1 against V2 at equal difficulty": "V1 contre V2 à difficulté égale"
"sudden fall": "chute soudaine"
"The systems cannot be compared at equal difficulty: {reason}.":
  "Les systèmes ne peuvent pas être comparés à difficulté égale : {reason}."
"No comparison at a win rate of {rates}: these foes make fewer than {count} such fights in one system. More kinds of foe, with --foes, would give more.":
  "Pas de comparaison à {rates} de victoires : dans l’un des systèmes, ces ennemis donnent moins de {count} combats de ce niveau. D’autres ennemis, avec --foes, en donneraient plus."
"Room for error in {system}: it takes {median} times as many foes to go from a trivial fight to a deadly one (from {least} to {most}; kinds of foe measured: {kinds}).":
  "Marge d’erreur en {system} : il faut {median} fois plus d’ennemis pour passer d’un combat anodin à un combat mortel (de {least} à {most} ; sortes d’ennemis mesurées : {kinds})."
"Room for error in {system} could not be measured: no foe is trivial alone and deadly in a group.":
  "La marge d’erreur en {system} n’a pas pu être mesurée : aucun ennemi n’est à la fois anodin seul et mortel en groupe."
"Differences are V2 − V1, in percentage points or in rounds.":
  "Les différences sont V2 − V1, en points de pourcentage ou en rounds."
"Each system has its own mixes, won about {rates} of the time: up to {count} for each rate. The findings are means over those rates, and intervals allow for the spread between mixes.":
  "Chaque système a ses propres mélanges, gagnés dans environ {rates} des cas : jusqu’à {count} par taux. Les conclusions sont des moyennes sur ces taux, et les intervalles tiennent compte des écarts entre mélanges."
"{title}: falls, life lost, sudden falls and rounds, at each win rate.":
  "{title} : chutes, vie perdue, chutes soudaines et rounds, à chaque taux de victoire."
"It meets generated mixes of {foes}.": "Il affronte des mélanges tirés parmi {foes}."
