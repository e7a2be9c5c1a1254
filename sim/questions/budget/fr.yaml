"say which grade to suggest, such as --suggest hard":
  "indiquez la difficulté à proposer, par exemple --suggest difficile"
"Life lost in fresh encounters, by the sum of their threat points":
  "Vie perdue dans des rencontres de contrôle, selon la somme de leurs points de menace"
"{name}: {exact} exact": "{name} : {exact} de difficultés exactes"
"Sum of the points": "Somme des points"
"{name} ({found}, not {promised})": "{name} ({found} au lieu de {promised})"
"{name} ({points} for DdM {ddm})": "{name} ({points} pour un DdM de {ddm})"
"Far more dangerous than their DdM suggests: {foes}.": "Bien plus dangereux que ne le dit leur DdM : {foes}."
"Far less dangerous than their DdM suggests: {foes}.":
  "Bien moins dangereux que ne le dit leur DdM : {foes}."
"Threat points": "Points de menace"
"{count} more foes are deadly alone, and are not listed.":
  "{count} autres ennemis, mortels à eux seuls, ne figurent pas ici."
"{sign} Deadly alone.": "{sign} Mortel à lui seul."
"{foes} make {sums} = {total} points: {grade}.": "{foes} font {sums} = {total} points : {grade}."
"Fresh encounters, which played no part in the fit":
  "Rencontres de contrôle, qui n’ont pas servi au calcul"
"Threat points against {party}": "Points de menace face à {party}"
"deadly alone": "mortel à lui seul"
"{grade} up to {most}": "{grade} jusqu’à {most}"
"In {system}, add up the foes' points: {limits}.":
  "En {system}, additionnez les points des ennemis : le combat est {limits}."
"{grade} beyond": "{grade} au-delà"
"The plain sum of DdM gets {exact} and {near}.": "La simple somme des DdM obtient {exact} et {near}."
"These foes add up poorly, so try any fight that matters by itself.":
  "Ces ennemis s’additionnent mal : simulez à part tout combat important."
"No mix of 1 to {most} foes crosses these limits, which get no figure: {grades}.":
  "Avec 1 à {most} ennemis, certains seuils ne sont jamais franchis, et restent sans chiffre : {grades}."
"If the foes gang up on the weakest: {limits}.":
  "Si les ennemis s’acharnent sur le plus faible, le combat est {limits}."
"The points misjudge these foes when they fight alone: {foes}.":
  "Les points jugent mal ces ennemis quand ils sont seuls : {foes}."
"Against {party}, add up the foes' points and read off the grade.":
  "Face à {party}, additionnez les points des ennemis et lisez la difficulté."
"No mix of these foes was confirmed as {grade}.":
  "La simulation n’a confirmé aucun combat {grade} avec ces ennemis."
"The points were fitted on {count} mixes of up to {most} foes.":
  "Les points ont été calculés sur {count} rencontres de {most} ennemis au plus."
"Suggestions, each confirmed by simulation": "Rencontres proposées, toutes confirmées par simulation"
"In V2, add up the foes' DdM, which does better here than points: {sums}. With points, it would be {limits}.":
  "En V2, additionnez les DdM des ennemis, ce qui vaut mieux ici que les points : {sums}. Avec les points, ce serait {limits}."
