"say which grade to suggest, such as --suggest hard":
  "indiquez le niveau à proposer, par exemple --suggest difficile"
"Life lost in fresh encounters, by the sum of their threat points":
  "Vie perdue dans des rencontres inédites, selon la somme de leurs points de menace"
"{name}: {exact} exact": "{name} : {exact} de niveaux exacts"
"Sum of the points": "Somme des points"
"{system}: these foes make too few fresh encounters ({count}) to tell how well the points hold.":
  "{system} : ces ennemis donnent trop peu de rencontres inédites ({count}) pour juger de la fiabilité des points."
"{system}: of {count} fresh encounters, the points grade {exact} {interval} exactly, and {near} within one grade.":
  "{system} : sur {count} rencontres inédites, les points donnent le niveau exact pour {exact} {interval}, et à un niveau près pour {near}."
"Some foes have no DdM, so there is no sum of DdM to compare with.":
  "Certains ennemis n’ont pas de DdM : aucune comparaison avec la somme des DdM n’est possible."
"The plain sum of DdM, with its best limits, gets {exact} and {near}.":
  "La simple somme des DdM, avec ses meilleurs seuils, obtient {exact} et {near}."
"{system}: that is poor. These foes do not add up well, so take a total as a first guess, and try any fight that matters with sim run.":
  "{system} : c’est peu. Ces ennemis s’additionnent mal : prenez un total pour une première estimation, et essayez tout combat important avec sim run."
"{system}: {sentence}": "{system} : {sentence}"
"packs": "les meutes"
"a leader with followers": "un chef et sa troupe"
"crowds of more than {count}": "les foules de plus de {count}"
"groups of one kind": "les bandes d’une seule sorte"
"{sort} (of {count}, {harder} harder than promised and {easier} easier)":
  "{sort} (sur {count} rencontres, plus dures que prévu : {harder}, plus faciles : {easier})"
"the sum fails most for {sorts}.": "la somme se trompe surtout pour {sorts}."
"the sum does about as well for {sorts} as overall.": "la somme n’est pas moins fiable pour {sorts}."
"fresh encounters that stalled, and count as misgraded: {count}.":
  "rencontres inédites qui se sont enlisées, comptées comme mal jugées : {count}."
"{name} ({found}, not {promised})": "{name} ({found} au lieu de {promised})"
"the points misjudge these foes when they fight alone: {foes}.":
  "les points jugent mal ces ennemis quand ils sont seuls : {foes}."
"a lone foe, boss or not, plays as its points say.": "un ennemi seul, boss ou non, vaut bien ses points."
"{name} ({points} for DdM {ddm})": "{name} ({points} pour un DdM de {ddm})"
"a point of DdM is usually worth {points} threat points.":
  "un point de DdM vaut d’ordinaire {points} points de menace."
"Far more dangerous than their DdM suggests: {foes}.": "Bien plus dangereux que ne le dit leur DdM : {foes}."
"Far less dangerous than their DdM suggests: {foes}.":
  "Bien moins dangereux que ne le dit leur DdM : {foes}."
"No foe is far from that.": "Aucun ennemi ne s’en écarte beaucoup."
"no mix of 1 to {most} of these foes crosses these limits, which are only a guess: {grades}.":
  "avec 1 à {most} de ces ennemis, certains seuils ne sont jamais franchis et ne sont donc qu’une estimation : {grades}."
"if the foes gang up on the weakest, the limits hardly move: {after}.":
  "si les ennemis s’acharnent sur le plus faible, les seuils bougent à peine : {after}."
"if the foes gang up on the weakest, the limits fall by {share}: {before} become {after}.":
  "si les ennemis s’acharnent sur le plus faible, les seuils baissent de {share} : {before} deviennent {after}."
"if the foes gang up on the weakest, the party as a whole loses less life, and the limits rise by {share}: {before} become {after}.":
  "si les ennemis s’acharnent sur le plus faible, le groupe dans son ensemble perd moins de vie, et les seuils montent de {share} : {before} deviennent {after}."
"Threat points": "Points de menace"
"Against {party}": "Face à {party}"
"Add up the points of the foes, and read off the grade.":
  "Additionnez les points des ennemis, et lisez le niveau."
"{count} more foes are deadly alone, and are not listed.":
  "{count} autres ennemis, mortels à eux seuls, ne figurent pas ici."
"{sign} Deadly alone.": "{sign} Mortel à lui seul."
"{foes} make {sums} = {total} points: {grade}.": "{foes} font {sums} = {total} points : {grade}."
"On fresh encounters, {exact} of grades were exact and {near} within one.":
  "Sur des rencontres inédites, le niveau était exact pour {exact}, et à un près pour {near}."
"Take a total as a first guess only.": "Ne prenez un total que pour une première estimation."
"If the foes gang up on the weakest, the limits are {limits}.":
  "Si les ennemis s’acharnent sur le plus faible, les seuils sont {limits}."
"Fresh encounters, which played no part in the fit":
  "Rencontres inédites, qui n’ont pas servi à l’ajustement"
"Suggestions, each confirmed by simulation: {grade}":
  "Rencontres de niveau {grade}, chacune confirmée par simulation"
"{system}: no mix of these foes was confirmed as {grade}.":
  "{system} : aucun mélange de ces ennemis n’a été confirmé au niveau {grade}."
"Threat points against {party}": "Points de menace face à {party}"
"deadly alone": "mortel à lui seul"
"Points of each foe": "Points de chaque ennemi"
"Promised": "Prévu"
"Points": "Points"
"There is no table for {system}: {reason}.": "Pas de table pour la {system} : {reason}."
"The points were fitted on {count} mixes of one to three kinds, of up to {most} foes. Fresh encounters are other mixes, played with other dice, that cost {low} to {high} of the party's life.":
  "Les points ont été ajustés sur {count} mélanges d’une à trois sortes, de {most} ennemis au plus. Les rencontres inédites sont d’autres mélanges, joués avec d’autres dés, qui coûtent au groupe de {low} à {high} de sa vie."
"{system}: that is rough. A total near a limit may well play as the grade on its other side.":
  "{system} : c’est approximatif. Un total proche d’un seuil peut fort bien se jouer au niveau voisin."
