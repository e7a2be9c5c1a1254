"V1 against V2": "V1 contre V2"
"The effect of {change}": "L’effet de ce changement : {change}"
"The file's block replaces {block} whole, which loses {keys}.":
  "La fiche du fichier remplace {block} en entier, qui y perd {keys}."
"These rulings have no switch, so they were not tried: {rules}. sim rules says what they are.":
  "Ces arbitrages n’ont pas de réglage, et n’ont donc pas été essayés : {rules}. sim rules les décrit."
"Deadlier": "Plus mortel"
"Left out, as they run in one system only: {names}.":
  "Laissées de côté, car elles ne se jouent que dans un système : {names}."
"In {names}, each system sweeps paths of its own, which were left as written.":
  "Dans {names}, chaque système balaie ses propres chemins, qui ont gardé leur valeur écrite."
"Figure": "Mesure"
"Overturns": "Renverse"
"yes": "oui"
"extras alone": "des figurants seuls"
"a demi-boss": "un demi-boss"
"a boss": "un boss"
"this goes with --matched": "cette option va avec --matched"
"the party's shooters at the back": "les tireurs du groupe à l’arrière"
"{system} cannot be played: {reason}": "la {system} ne peut pas être jouée : {reason}"
"no foe can be used in both systems": "aucun ennemi n’est utilisable dans les deux systèmes"
"{system} costs the party more of its life, by {gap}.":
  "La {system} coûte plus de vie au groupe, de {gap}."
"In {system} someone goes from unhurt to down in one round more often, by {gap}.":
  "En {system}, un héros indemne tombe plus souvent en un seul round, de {gap}."
"Fights last longer in {system}, by {gap}.": "Les combats durent plus longtemps en {system}, de {gap}."
"V1 against V2 at equal difficulty": "V1 contre V2 à difficulté égale"
"The systems cannot be compared at equal difficulty: {reason}.":
  "Les systèmes ne peuvent pas être comparés à difficulté égale : {reason}."
"Differences are V2 − V1, in percentage points or in rounds.":
  "Les différences sont V2 − V1, en points de pourcentage ou en rounds."
"{title}: falls, life lost, sudden falls and rounds, at each win rate.":
  "{title} : chutes, vie perdue, chutes soudaines et rounds, à chaque taux de victoire."
"The chance that someone in the party goes down, with 95% intervals":
  "La probabilité qu’un membre du groupe tombe, avec intervalles à 95 %"
"The party at equal difficulty: {party}.": "Le groupe, à difficulté égale : {party}."
"At equal difficulty, each system has its own mixes of these foes: {foes}. Its figures are read where the party wins {rates} of the time, and the gap is the mean of the three. Intervals allow for the spread between mixes.":
  "À difficulté égale, chaque système a ses propres mélanges de ces ennemis : {foes}. Ses chiffres sont lus là où le groupe gagne {rates} des combats, et l’écart est la moyenne des trois. Les intervalles tiennent compte de la dispersion entre mélanges."
"The game master's room for error: from a trivial fight to a deadly one, the foes multiply by {factors}.":
  "Latitude du MJ : d’un combat anodin à un combat mortel, le nombre d’ennemis est multiplié par {factors}."
"Left out of those mixes: {foes}.": "Écartés de ces mélanges : {foes}."
"At equal difficulty, {gap}.": "À difficulté égale, {gap}."
"To compare at equal difficulty takes more kinds of foe: these make too few fights that the party wins {rates} of the time.":
  "Pour comparer à difficulté égale, il faudrait d’autres sortes d’ennemis : ceux-ci donnent trop peu de combats que le groupe gagne {rates} du temps."
"The gap at equal difficulty could not be brought within {points} points.":
  "L’écart à difficulté égale n’a pas pu être cerné à {points} points près."
"{factor} in {system}": "{factor} en {system}"
"No encounter here runs in both systems, so there is nothing to compare.":
  "Aucune rencontre ne se joue ici dans les deux systèmes : il n’y a rien à comparer."
"Someone goes down in {a} of V1 fights and {b} of V2 fights. If V1's fighters fell at 0 hit points, as V2's do, its figure would be {a_down_at_hp}.":
  "Quelqu’un tombe dans {a} des combats en V1 et {b} en V2. Si l’on tombait en V1 dès 0 PV, comme en V2, ce serait dans {a_down_at_hp} des combats."
"The verdict as written is fragile: {changes}.": "Le verdict sur ces rencontres est fragile : {changes}."
"against {kind}, {gap}": "contre {kind}, {gap}"
"Other rulings and tactics were not tried, and may overturn the verdict.":
  "Les autres arbitrages et tactiques n’ont pas été essayés, et peuvent renverser le verdict."
"As written, {system} stays deadlier under each of {count} other rulings and tactics, taken one at a time.":
  "Sur ces rencontres, la {system} reste plus mortelle sous chacun des {count} autres arbitrages et tactiques, pris un à un."
"{system} is deadlier": "la {system} est plus mortelle"
"V1 and V2 are about as deadly": "la V1 et la V2 se valent"
"{outcome} with {changes}": "{outcome} avec {changes}"
"neither": "aucune"
"{system}, by {points}": "{system}, de {points}"
"The chance that someone in the party goes down. A sweep is given as its mean.":
  "Le risque qu’un membre du groupe tombe. Un balayage est donné par sa moyenne."
"This holds for these stat blocks only: no rule converts a creature from one system to the other.":
  "Cela ne vaut que pour ces fiches : aucune règle ne convertit une créature d’un système à l’autre."
"Deadlier means a higher chance that someone in the party goes down. The gap as written is the mean over the encounters, and one under 1 point is no gap.":
  "Plus mortel veut dire qu’un membre du groupe tombe plus souvent. L’écart sur vos rencontres est leur moyenne ; sous 1 point, il ne compte pas."
"The gap as written, under each other ruling and tactic.":
  "L’écart sur vos rencontres, sous chacun des autres arbitrages et tactiques."
"Other rulings and tactics were tried on {tried} of {count} encounters, and at {points} points of a sweep at most.":
  "Les autres arbitrages et tactiques ont été essayés sur {tried} des {count} rencontres, et sur {points} points d’un balayage au plus."
"as written": "sur vos rencontres"
"at equal difficulty": "à difficulté égale"
"V1 and V2 are about as deadly (within {points} points)": "la V1 et la V2 se valent (à {points} points près)"
"the stat blocks make the difference, not the rules": "la différence vient des fiches, et non des règles"
"{system} is deadlier by {lead}": "la {system} est plus mortelle de {lead}"
"As written, {written}; at equal difficulty, {equal}: {reading}.":
  "Sur vos rencontres, {written} ; à difficulté égale, {equal} : {reading}."
"neither the rules nor the stat blocks set them apart": "ni les règles ni les fiches ne les séparent"
"the rules make part of the difference, and the stat blocks the rest":
  "la différence vient en partie des règles, et pour le reste des fiches"
"the gap is too small to lay on the rules or on the stat blocks":
  "l’écart est trop faible pour l’imputer aux règles ou aux fiches"
"As written, {written}; the gap at equal difficulty was not measured.":
  "Sur vos rencontres, {written} ; l’écart à difficulté égale n’a pas été mesuré."
"the rules differ, and these stat blocks hide it": "les règles diffèrent, et ces fiches le masquent"
"the rules make the difference": "la différence vient des règles"
"Win rate": "Taux de victoire"
"For a lone hero, going down is losing, so equal difficulty leaves no gap: an encounter with a group would say more of the rules.":
  "Pour un héros seul, tomber, c’est perdre : à difficulté égale, il ne reste donc aucun écart. Une rencontre avec un groupe en dirait plus sur les règles."
"a --vs-file that has encounters": "un --vs-file qui contient des rencontres"
"As written, {written}; whether the rules make the difference takes a group to tell.":
  "Sur vos rencontres, {written} ; il faudrait un groupe pour dire si cela vient des règles."
