"Scenarios: {sources}. Encounters: {count}. Results: {rows}.":
  "Scénarios : {sources}. Rencontres : {count}. Résultats : {rows}."
"Encounters": "Rencontres"
"Trials. --trials sets one number for all.":
  "Nombre de combats. --trials en fixe un seul pour toutes les sections."
"Made by Escarmouche {version}, with seed {seed}. The same version and seed give the same figures.":
  "Produit par Escarmouche {version}, avec la graine {seed}. La même version et la même graine donnent les mêmes chiffres."
"Brackets hold 95% intervals. Encounters share their dice, so their errors are not independent.":
  "Les parenthèses donnent les intervalles à 95 %. Les rencontres partagent leurs dés : leurs erreurs ne sont donc pas indépendantes."
"A ruling is our own reading, where the rules are silent or disagree. An option is one that they offer.":
  "Un arbitrage est notre lecture, là où les règles se taisent ou se contredisent. Une option est un choix qu’elles proposent."
"Method": "Méthode"
"The rulings and options, wherever an encounter does not change them.":
  "Les arbitrages et les options, partout où une rencontre ne les change pas."
"The settings that are not at their default.": "Les réglages qui n’ont pas leur valeur par défaut."
"Setting": "Réglage"
"Kind": "Nature"
"What it does": "Effet"
"Section": "Section"
"Fights for each result": "Combats par résultat"
"The first {shown} of {count} rows; the CSV file has them all.":
  "Les {shown} premières lignes sur {count} ; le fichier CSV les contient toutes."
"To repeat this report:": "Pour refaire ce rapport :"
"Balance report": "Rapport d’équilibrage"
"Findings": "Conclusions"
"Contents": "Sommaire"
"Filter the rows": "Filtrer les lignes"
"{shown} of {count} rows": "{shown} lignes sur {count}"
"Show all": "Tout afficher"
"Data:": "Données :"
"Grades go by the share of its life that the party loses: {ends}, and deadly above. Where over {share} of fights time out, it is a stalemate. These cut points are a convention, which a file can change.":
  "Le niveau dépend de la part de sa vie que perd le groupe : {ends}, et mortel au-delà. Si plus de {share} des combats restent sans issue, c’est une impasse. Ces seuils sont une convention, qu’un fichier peut changer."
"{name}, {count} results: the win rate runs from {low} to {high}. Grades: {counts}.":
  "{name}, {count} résultats : le taux de victoire va de {low} à {high}. Niveaux : {counts}."
"Only the {shown} largest of the {count} sweeps are drawn.":
  "Seuls les {shown} plus grands des {count} balayages sont dessinés."
"Sweeps": "Balayages"
"Deadly: {count} of {total} results, led by {names}.":
  "Mortels : {count} résultats sur {total}, à commencer par {names}."
"Trivial: {count} of {total} results, led by {names}.":
  "Anodins : {count} résultats sur {total}, à commencer par {names}."
"Stalemates: {names}.": "Impasses : {names}."
"No encounter is deadly, trivial or a stalemate.":
  "Aucune rencontre n’est mortelle, anodine ou dans l’impasse."
"{system}: {counts}.": "{system} : {counts}."
"{grade} under {cut}": "{grade} sous {cut}"
"Every encounter, with its grade and 95% intervals.":
  "Chaque rencontre, avec son niveau et ses intervalles à 95 %."
"Across the sweeps' {count} results: {counts}.": "Sur les {count} résultats des balayages : {counts}."
"Expectations.": "Attentes."
"Changes were tried on an even sample: {taken} of {total}.":
  "Les changements ont été essayés sur un échantillon régulier : {taken} sur {total}."
"The chance that someone in the party goes down, with 95% intervals":
  "La probabilité qu’un membre du groupe tombe, avec intervalles à 95 %"
"The {shown} largest of {count} changes; exports hold them all.":
  "Les {shown} plus grands effets sur {count} ; les exports les contiennent tous."
"Sensitivity": "Sensibilité"
"Sweeps are left out.": "Les balayages sont laissés de côté."
"Each sweep is taken at its middle point.": "Chaque balayage est pris en son milieu."
"the report would replace this file, which no report wrote as it is now: move it, or choose another folder with --out":
  "le rapport remplacerait ce fichier, qu’aucun rapport n’a écrit tel qu’il est : déplacez-le, ou choisissez un autre dossier avec --out"
