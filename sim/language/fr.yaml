# Each English text of the source, then its French. A test keeps the two in step.
"{row} at {value} wins {rate}": "{row} à {value} gagne {rate}"
"foe": "ennemi"
"Wrote {path}. Try: sim run {path}": "{path} est écrit. Essayez : sim run {path} --lang fr"
"The report is at {path}": "Le rapport est ici : {path}"
"Wrote {path}": "Fichier écrit : {path}"
"warning: {message}": "attention : {message}"
"error: {message}": "erreur : {message}"
"Interrupted.": "Interrompu."
"{count} more": "{count} autres"
"These stat blocks are ours, not the rules'. Each V2 block follows from the V1 block by one fixed mapping.":
  "Ces fiches sont les nôtres, pas celles des règles. Chaque fiche V2 découle de la fiche V1 par une même conversion."
"Bestiary": "Bestiaire"
"{system} block": "Fiche {system}"
"another file has a different {name}, which is the one listed":
  "un autre fichier définit autrement {name}, et c’est sa version qui est listée"
"Creature": "Créature"
"this is for a party all of one creature: a mixed party is tried as it is written":
  "cette option vaut pour un groupe d’une seule créature : un groupe mêlé est essayé tel qu’il est écrit"
"this ending names no format: use {endings}": "cette extension ne désigne aucun format : utilisez {endings}"
"this is for the reference heroes: the file has a party of its own":
  "cette option vaut pour les héros de référence : le fichier a son propre groupe"
"{value} is not a row of {tables}: write it like armors.leather":
  "{value} n’est pas une ligne de {tables} : écrivez par exemple armures.cuir"
"say what to aim for, with --target ROW=RATE or --target even":
  "dites quoi viser, avec --target LIGNE=TAUX ou --target even"
"No fault found. Files: {files}; rows to run: {rows}.":
  "Aucune erreur. Fichiers : {files} ; lignes à simuler : {rows}."
"Check": "Contrôle"
"File": "Fichier"
"Sweep points": "Points de balayage"
"the rulings are not tried with --quick, --vs or --vs-file":
  "les arbitrages ne sont pas essayés avec --quick, --vs ou --vs-file"
"{count} entries are past the limit of {limit}": "{count} entrées dépassent la limite de {limit}"
"give either --gap, or both --combat and --against; --opponents goes with those two":
  "donnez soit --gap, soit --combat et --against ; --opponents va avec ces deux-là"
"the list is empty: give at least one value": "la liste est vide : donnez au moins une valeur"
"give exactly one PATH=VALUE": "donnez un seul CHEMIN=VALEUR"
"{value} has no value: write PATH=VALUE": "{value} n’a pas de valeur : écrivez CHEMIN=VALEUR"
"each foe is rated alone, on a fixed scale: counts and the scale's DdM cannot be set":
  "chaque ennemi est évalué seul, sur une échelle fixe : ni les effectifs ni le DdM de l’échelle ne se règlent"
"there is no foe to rate here": "il n’y a ici aucun ennemi à évaluer"
"{name} has no {system} block": "{name} n’a pas de fiche {system}"
"{first} and {second} cannot both be given: keep one":
  "{first} et {second} ne vont pas ensemble : gardez l’un des deux"
"choose one encounter with --encounter, among {names}":
  "choisissez une rencontre avec --encounter, parmi {names}"
"several files have this encounter: name only one of them":
  "plusieurs fichiers ont cette rencontre : n’en nommez qu’un"
"this encounter runs in both systems: choose one with --system":
  "cette rencontre se joue dans les deux systèmes : choisissez-en un avec --system"
"this encounter is a sweep: choose one point, such as {point}":
  "cette rencontre est un balayage : choisissez un point, par exemple {point}"
"Scenarios: {sources}. Encounters: {count}. Results: {rows}.":
  "Scénarios : {sources}. Rencontres : {count}. Résultats : {rows}."
"this file already exists, and is left as it is: choose another folder":
  "ce fichier existe déjà et reste tel quel : choisissez un autre dossier"
"{value} is not a dice expression: write it like 1d8+2, 2d6 or 3":
  "{value} n’est pas une formule de dés : écrivez par exemple 1d8+2, 2d6 ou 3"
"{value} is past the limit of {limit} dice": "{value} dépasse la limite de {limit} dés"
"{value} is past the limit of {limit} faces": "{value} dépasse la limite de {limit} faces"
"{value} is past the limit of {limit}": "{value} dépasse la limite de {limit}"
"{value} has no dice or no faces: write dice like 1d8+2":
  "{value} n’a aucun dé ou aucune face : écrivez par exemple 1d8+2"
"left": "restant"
"Fighting": "Combats"
"--scheduler needs Dask: in the project's folder, run pip install \".[dask]\"":
  "--scheduler demande Dask : dans le dossier du projet, lancez pip install \".[dask]\""
"no Dask scheduler answers at {address}: {cause}": "aucun ordonnanceur Dask ne répond à {address} : {cause}"
"a worker died, so the run is incomplete and nothing is shown. If memory ran out, try fewer --jobs":
  "un processus de calcul s’est arrêté : la simulation est incomplète et rien n’est affiché. Si la mémoire a manqué, réduisez --jobs"
"the Dask scheduler at {address} has no worker: start one with dask worker {address}":
  "l’ordonnanceur Dask à {address} n’a aucun processus de calcul : lancez-en un avec dask worker {address}"
"the cluster at {address} lost its workers or its scheduler, so the run is incomplete and nothing is shown":
  "la grappe à {address} a perdu ses processus de calcul ou son ordonnanceur : la simulation est incomplète et rien n’est affiché"
"{file}, row {row}, column {column}": "{file}, ligne {row}, colonne {column}"
"this adds up to {value}: for a range such as 1-6, write 1d6":
  "cette somme vaut {value} : pour une fourchette comme 1-6, écrivez 1d6"
"did you mean {name}?": "vouliez-vous dire {name} ?"
"the choices are {names}": "les choix sont {names}"
"nothing": "rien"
"put a space after the colon": "mettez une espace après le deux-points"
"inside brackets or braces, a comma splits {value} into two values: write {fixed}, or put a space after the comma":
  "entre crochets ou accolades, la virgule coupe {value} en deux valeurs : écrivez {fixed}, ou mettez une espace après la virgule"
"expected keys with their values here, not {value}":
  "il faut ici des clés avec leurs valeurs, et non {value}"
"{value} is too low: write more than 0": "{value} est trop bas : écrivez plus que 0"
"{value} is not a switch: write true or false": "{value} n’est pas un interrupteur : écrivez oui ou non"
"unknown value {value}: write {names}": "valeur inconnue {value} : écrivez {names}"
"unknown name {value}: {hint}": "nom inconnu {value} : {hint}"
"{value} could be thousands or a decimal: write it without a separator":
  "{value} peut être un nombre de milliers ou un décimal : écrivez-le sans séparateur"
"{value} is too low: write {least} or more": "{value} est trop bas : écrivez {least} ou plus"
"{value} is not a number: write one, such as 0.5": "{value} n’est pas un nombre : écrivez par exemple 0.5"
"{value} is not a share: write 0 to 1, or 0% to 100%":
  "{value} n’est pas une proportion : écrivez de 0 à 1, ou de 0% à 100%"
"{value} is not a name: write some text": "{value} n’est pas un nom : écrivez un texte"
"the range {value} runs backward: write its lower end first":
  "la plage {value} est à l’envers : commencez par sa borne basse"
"in the range {value}, {cause}; for other steps, list the values":
  "dans la plage {value}, {cause} ; pour un autre pas, listez les valeurs"
"{value} is not a whole number: write one, such as 3":
  "{value} n’est pas un nombre entier : écrivez par exemple 3"
"{first} and {last}": "{first} et {last}"
"{metric} by {path}, with intervals": "{metric} selon {path}, avec intervalles"
"Effective DdM of each foe, with 95% intervals": "DdM effectif de chaque ennemi, avec intervalles à 95 %"
"What CA does to a fight, with 95% intervals": "L’effet de la CA sur un combat, avec intervalles à 95 %"
"Chance": "Probabilité"
"The DdM scale: how much threat a party can take":
  "L’échelle des DdM : la menace qu’un groupe peut affronter"
"Dice": "Dés"
"Most DdM 1 extras for a medium fight": "Figurants de DdM 1 pour un combat moyen"
"{title}. A map of the DdM table, above curves of life lost by summed DdM.":
  "{title}. Une carte de la table des DdM, puis la vie perdue selon la somme des DdM."
"{title}. Curves of win rate and length by CA, above the win rate of each table row.":
  "{title}. Les victoires et la durée selon la CA, puis les victoires pour chaque ligne des tables."
"(the first {shown} of {count})": "(les {shown} premiers sur {count})"
"Effective DdM": "DdM effectif"
"{size} × {dice} dice, with 95% intervals": "{size} × {dice} dés, avec intervalles à 95 %"
"Summed DdM": "Somme des DdM"
"gap {gap}": "écart {gap}"
"Armours": "Armures"
"Shields and Hero Wars levels": "Boucliers et niveaux Hero Wars"
"target": "cible"
"closest": "le plus proche"
"above the scale": "au-dessus de l’échelle"
"Mode: {mode}": "Mode : {mode}"
"Heroes": "Héros"
"DdM {ddm} extras": "Figurants de DdM {ddm}"
"DdM 1 pack": "Meute de DdM 1"
"Lethality: when the party falls, how long fights last, and who goes down":
  "Létalité : quand le groupe tombe, la durée des combats, et qui tombe"
"{title}. The gap is widest in {name}.": "{title}. L’écart est le plus grand dans {name}."
"{title}, in {names}.": "{title}, dans {names}."
"Party not down": "Groupe encore debout"
"{title}. The largest effect is that of {name}.": "{title}. Le plus grand effet est celui de {name}."
"(the {shown} widest gaps of {count})": "(les {shown} plus grands écarts sur {count})"
"Round": "Round"
"Rounds fought": "Rounds joués"
"Share of fights": "Part des combats"
"Goes down": "Tombe"
"Change in rounds": "Variation, en rounds"
"Change in {metric}, in points": "Variation en points : {metric}"
"won": "gagnés"
"not won": "non gagnés"
"from unhurt, in one round": "d’indemne à terre en un round"
"ruling or option": "arbitrage ou option"
"+1 on a stat": "+1 à une caractéristique"
"Win rate and life lost in each encounter, with 95% intervals":
  "Victoires et vie perdue dans chaque rencontre, avec intervalles à 95 %"
"{title}. Most life is lost in {first}, and least in {last}.":
  "{title}. La vie perdue est la plus haute dans {first}, et la plus basse dans {last}."
"{system}, averaged over the other paths": "{system}, en moyenne sur les autres chemins"
"Encounters of each grade": "Rencontres de chaque niveau"
"{title}. The most common is {grade}.": "{title}. Le plus fréquent est {grade}."
"{name} by {path}, with 95% intervals": "{name} selon {path}, avec intervalles à 95 %"
"{name} across its sweep; each win rate is within {margin} points (95%)":
  "{name} sur son balayage ; chaque taux de victoire est connu à {margin} points près (95 %)"
"{title}. The win rate runs from {low} to {high}.": "{title}. Le taux de victoire va de {low} à {high}."
"Grade": "Niveau"
"Encounters": "Rencontres"
"{title} has no figure to draw": "{title} n’a pas de figure à dessiner"
"this ending does not go with --format {format}: drop one of the two":
  "cette extension ne va pas avec --format {format} : retirez l’un des deux"
"{count} rows are past Excel's limit of {limit}: write a .csv file":
  "{count} lignes dépassent la limite d’Excel, {limit} : écrivez un fichier .csv"
"Table": "Table"
"Notes": "Notes"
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
"Value": "Valeur"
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
"V1 against V2": "V1 contre V2"
"The DdM table": "La table des DdM"
"Sensitivity": "Sensibilité"
"Sweeps are left out.": "Les balayages sont laissés de côté."
"Each sweep is taken at its middle point.": "Chaque balayage est pris en son milieu."
"The CA tables": "Les tables de CA"
"Shields": "Boucliers"
"Hero Wars armour": "Armure Hero Wars"
"Hero Wars damage": "Dommages Hero Wars"
"The CA of {fighter} is varied, against {foes}.": "Celui dont la CA varie : {fighter}. Face à lui : {foes}."
"The gap is his Combat less the first foe's. A table's row replaces his own, and any whole ca that he has.":
  "L’écart est son Combat moins celui du premier ennemi. Une ligne de table remplace la sienne, et sa CA globale s’il en a une."
"Win rate in %, by CA and skill gap; each within {margin} points.":
  "Taux de victoire en %, selon la CA et l’écart de compétence ; chacun à {margin} point(s) près."
"Rounds fought, by CA and skill gap; each within {margin}.":
  "Rounds joués, selon la CA et l’écart de compétence ; chacun à {margin} près."
"cannot tell": "indécis"
"What +1 CA is worth.": "Ce que vaut +1 en CA."
"Each row of the tables, when he uses it.": "Chaque ligne des tables, quand il l’utilise."
"Proposed values, and the win rates under the whole proposal.":
  "Les valeurs proposées, et les taux de victoire une fois toute la proposition appliquée."
"From CA {ca}, +1 CA changes the win rate by {gain}. In Combat points that is {combat}; in hit points, {hp}.":
  "À partir de CA {ca}, +1 en CA change le taux de victoire de {gain}. En points de Combat, cela fait {combat} ; en PV, {hp}."
"The encounter is {name}, with its whole party.": "La rencontre est {name}, avec tout son groupe."
"From CA": "À partir de CA"
"Points of win rate": "Points de taux de victoire"
"In Combat points": "En points de Combat"
"In hit points": "En PV"
"Row": "Ligne"
"Win rate": "Taux de victoire"
"Rounds": "Rounds"
"Target": "Cible"
"Proposed": "Proposé"
"No CA keeps him from being hurt by these foes at every gap.":
  "Aucune CA ne le met à l’abri de ces ennemis pour tous les écarts."
"At equal skill he cannot be hurt from CA {even}; that is CA {behind} at a gap of {low}, and CA {ahead} at {high}.":
  "À compétence égale, il ne peut plus être touché à partir de CA {even} ; il faut CA {behind} pour un écart de {low}, et CA {ahead} pour {high}."
"From equal Combat and CA, reaching Combat {combat} and its further attack changes a win rate of {rate} by {gain}, against {usual} for the point before.":
  "À Combat et CA égaux, atteindre Combat {combat} et son attaque de plus change un taux de victoire de {rate} de {gain}, contre {usual} pour le point précédent."
"Stalemates, whose win rates depend on max_rounds: {count} cells of the grid.":
  "Impasses, dont les taux de victoire dépendent de rounds_max : {count} cases de la grille."
"{table}: a step is usually {usual} points of win rate. Out of line: {steps}.":
  "{table} : un palier vaut d’ordinaire {usual} points de taux de victoire. Font exception : {steps}."
"Proposed: {changes}.": "Proposition : {changes}."
"The present values are already the closest to the targets.":
  "Les valeurs actuelles sont déjà les plus proches des cibles."
"{table}: a step is usually {usual} points of win rate, and none is clearly out of line.":
  "{table} : un palier vaut d’ordinaire {usual} points de taux de victoire, et aucun ne s’en écarte nettement."
"{name}: the target is out of reach in this range. The closest is {achieved}, at {value}.":
  "{name} : la cible est hors d’atteinte dans cette plage. Le plus proche est {achieved}, pour {value}."
"{name}: at {value} the fight is a stalemate, so its figures depend on max_rounds.":
  "{name} : pour {value}, le combat est une impasse, et ses chiffres dépendent de rounds_max."
"{name}: {trials} fights cannot tell whether {value} or {rival} is closer.":
  "{name} : {trials} combats ne suffisent pas à départager {value} et {rival}."
"The effect of {change}": "L’effet de {change}"
"Both sides play the same fights with the same dice, and intervals come from the differences fight by fight.":
  "Les deux variantes jouent les mêmes combats avec les mêmes dés, et les intervalles viennent des différences, combat par combat."
"The file's block replaces {block} whole, which loses {keys}.":
  "La fiche du fichier remplace {block} en entier, qui y perd {keys}."
"The change altered none of these fights.": "Le changement n’a modifié aucun de ces combats."
"{metric}: no effect that the trials can tell. The largest difference is {gap}, in {name}.":
  "{metric} : aucun effet que les essais puissent établir. La plus grande différence est de {gap}, dans {name}."
"{metric}: it changes by {gap} in {name}.": "{metric} : variation de {gap} dans {name}."
"{metric}: higher in {up}, lower in {down}, too close to tell in {flat}. The largest difference is {gap}, in {name}.":
  "{metric} : en hausse dans {up} cas, en baisse dans {down}, indécis dans {flat}. La plus grande différence est de {gap}, dans {name}."
"No encounter here runs in both systems, so there is nothing to compare. To compare a change, use --vs.":
  "Aucune rencontre ne se joue ici dans les deux systèmes : il n’y a rien à comparer. Pour comparer un changement, utilisez --vs."
"No other value of a ruling makes either system deadlier.":
  "Aucune autre valeur d’un arbitrage ne rend un système plus mortel."
"Deadlier means a higher chance that at least one party member goes down. This holds for these pairs of stat blocks only, since no rule converts one system's creatures to the other's.":
  "Plus mortel veut dire qu’au moins un membre du groupe y tombe plus souvent. Cela ne vaut que pour ces paires de fiches, car aucune règle ne convertit les créatures d’un système à l’autre."
"The chance that at least one party member goes down. Differences are V2 − V1, in points.":
  "La probabilité qu’au moins un membre du groupe tombe. Les différences sont V2 − V1, en points."
"Someone goes down in {a} of V1 fights and {b} of V2 fights, a difference of {gap}.":
  "Quelqu’un tombe dans {a} des combats en V1 et {b} en V2, soit une différence de {gap}."
"Encounters in which V1 is deadlier: {v1}; V2: {v2}; too close to tell: {neither}.":
  "Rencontres où la V1 est plus mortelle : {v1} ; la V2 : {v2} ; indécises : {neither}."
"{system} is deadlier.": "La {system} est plus mortelle."
"Neither system is shown to be deadlier.": "Aucun système ne se montre plus mortel."
"With V1 fighters down at 0 hit points (down_at: hp): {verdict}":
  "Si l’on tombe en V1 dès 0 PV (à_terre_à=pv) : {verdict}"
"The other values of the rulings were not tried, and may overturn this verdict.":
  "Les autres valeurs des arbitrages n’ont pas été essayées, et peuvent renverser ce verdict."
"The rulings were tried on a sample that does not give this verdict, so it stands untested: compare fewer encounters or points.":
  "Les arbitrages ont été essayés sur un échantillon qui ne donne pas ce verdict, qui n’est donc pas éprouvé : comparez moins de rencontres ou de points."
"The verdict survives each of the {count} other values of the rulings, tried one at a time.":
  "Le verdict résiste à chacune des {count} autres valeurs des arbitrages, essayées une à une."
"These other values of the rulings would make one system deadlier: {changes}.":
  "Ces autres valeurs des arbitrages rendraient un système plus mortel : {changes}."
"These rulings have no switch, so they were not tried: {rules}. sim rules says what they are.":
  "Ces arbitrages n’ont pas de réglage, et n’ont donc pas été essayés : {rules}. sim rules les décrit."
"Deadlier": "Plus mortel"
"V1, down at 0 hp": "V1, à terre dès 0 PV"
"Counting each point of a sweep, V1 is deadlier: {v1}; V2: {v2}; too close to tell: {neither}.":
  "En comptant chaque point d’un balayage, la V1 est plus mortelle : {v1} ; la V2 : {v2} ; indécis : {neither}."
"The trials cannot tell the systems apart in {names}.":
  "Les essais ne départagent pas les systèmes dans {names}."
"The verdict is overturned by {changes}.": "Le verdict est renversé par {changes}."
"The verdict becomes too close to tell under {changes}.": "Le verdict devient indécis avec {changes}."
"It survives the {count} other values tried.": "Il résiste aux {count} autres valeurs essayées."
"A sweep counts as one encounter, for the system that is clearly deadlier at more of its points; other rulings are tried at {count} of them at most.":
  "Un balayage compte pour une rencontre, en faveur du système nettement plus mortel sur le plus de points ; les autres arbitrages y sont essayés sur {count} points au plus."
"Left out, as they run in one system only: {names}.":
  "Laissées de côté, car elles ne se jouent que dans un système : {names}."
"In {names}, each system sweeps paths of its own, which were left as written.":
  "Dans {names}, chaque système balaie ses propres chemins, qui ont gardé leur valeur écrite."
"Overturned by": "Renversé par"
"{system} is deadlier by most in: {examples}.":
  "Les plus grands écarts où la {system} est plus mortelle : {examples}."
"{change} overturns the verdict in {names}.": "{change} renverse le verdict dans {names}."
"Party: {heroes}. Foes: {extra} as the extras and the demi-boss, and {boss}, at each DdM.":
  "Groupe : {heroes}. Ennemis : {extra} pour les figurants et le demi-boss, et {boss}, à chaque DdM."
"Each cell gives the most summed DdM up to which a fight is {grades}. – means none; + means at least that much; ? means that the trials leave it in doubt.":
  "Chaque case donne la plus grande somme de DdM jusqu’à laquelle un combat reste {grades}. – veut dire aucune ; + au moins autant ; ? que les essais laissent un doute."
"{party}, from {name}": "{party}, dans {name}"
"Mode: {mode}. The most summed DdM of other foes, for a party of {size}.":
  "Mode : {mode}. La plus grande somme de DdM d’autres ennemis, pour un groupe de {size}."
"Demi-boss": "Demi-boss"
"Boss": "Boss"
"Mode {mode}: {finding}": "Mode {mode} : {finding}"
"Party of {size}": "Groupe de {size}"
"Mode: {mode}. The most extras of DdM 1 for a fight that is {grades}.":
  "Mode : {mode}. Le plus grand nombre de figurants de DdM 1 pour un combat {grades}."
"a party of {size} with {dice} dice": "un groupe de {size} héros à {dice} dés"
"up to DdM 3, the steepest cliff for {who} is from {before} to {after} extras of DdM {ddm}: life lost goes from {low} to {high}.":
  "jusqu’au DdM 3, la marche la plus raide pour {who} va de {before} à {after} figurants de DdM {ddm} : la vie perdue passe de {low} à {high}."
"the trials cannot tell six DdM 1 from two DdM 3: they cost {who} {many} and {few} of its life.":
  "les essais ne distinguent pas six DdM 1 de deux DdM 3 : ils coûtent à {who} {many} et {few} de sa vie."
"{count} extras of DdM 1 cost {who} {plain} of its life, and {pack} as a pack.":
  "{count} figurants de DdM 1 coûtent à {who} {plain} de sa vie, et {pack} s’ils sont en meute."
"around the cap of six a hero, five, six and seven extras of DdM 1 each cost {who} {five}, {six} and {seven} of its life.":
  "autour du plafond de six par héros, cinq, six et sept figurants de DdM 1 chacun coûtent à {who} {five}, {six} et {seven} de sa vie."
"the claim that DdM 1 is no threat from a skill of 5 up {verdict}, taking that skill as the whole pool: at worst, one such extra costs {who} {cost} of its life (trivial is under {cut}).":
  "l’idée qu’un DdM 1 ne menace pas une compétence de 5 ou plus {verdict}, en prenant cette compétence pour toute la réserve : au pire, un tel figurant coûte à {who} {cost} de sa vie (un combat est anodin sous {cut})."
"the claim that the threat is very strong above DdM 3 {verdict}: at best, one extra of DdM 4 costs {who} {cost} of its life (hard starts at {cut}).":
  "l’idée que la menace est très forte au-delà du DdM 3 {verdict} : au mieux, un figurant de DdM 4 coûte à {who} {cost} de sa vie (un combat est difficile dès {cut})."
"the sum of DdM misleads: six DdM 1 cost {who} {many} of its life, and two DdM 3 cost {few}.":
  "la somme des DdM trompe : six DdM 1 coûtent à {who} {many} de sa vie, et deux DdM 3 lui en coûtent {few}."
"holds": "se vérifie"
"is left in doubt by the trials": "reste en doute après ces essais"
"fails": "est fausse"
"fails with {dice} dice": "est fausse avec {dice} dés"
"Stalemates, which count as outside every grade: {count} of the {total} fights tried.":
  "Impasses, comptées hors de tout niveau : {count} des {total} rencontres essayées."
"The trials leave {count} of the table's {total} figures in doubt.":
  "Les essais laissent un doute sur {count} des {total} chiffres de la table."
"The scale is not monotonic: at {count} steps, more threat costs less life. The clearest is in mode {mode}, for {who} against {kind} of DdM {ddm}: {low} at a summed DdM of {threat}, down from {high}.":
  "L’échelle n’est pas monotone : en {count} endroits, plus de menace coûte moins de vie. Le cas le plus net est en mode {mode}, pour {who} face à {kind} de DdM {ddm} : {low} pour une somme de DdM de {threat}, contre {high} juste avant."
"The share of the party that is not down after each round; the mean length of wins and of losses; and the chance that someone goes from unhurt to down in one round.":
  "La part du groupe qui n’est pas à terre après chaque round ; la durée moyenne des victoires et des défaites ; et la probabilité que quelqu’un passe d’indemne à terre en un round."
"Stalemates on one side or both, whose figures depend on max_rounds: {names}.":
  "Impasses d’un côté ou des deux, dont les chiffres dépendent de rounds_max : {names}."
"For survival by round, lengths and each member's falls, choose an --encounter, or use --show.":
  "Pour la survie par round, les durées et les chutes de chacun, choisissez une rencontre avec --encounter, ou utilisez --show."
"Differences are in percentage points, or in rounds.":
  "Les différences sont en points de pourcentage, ou en rounds."
"Each party member's chance of going down, and of doing so from unhurt in one round.":
  "La probabilité de tomber de chaque membre du groupe, et celle de passer d’indemne à terre en un round."
"As it stands": "En l’état"
"Changed": "Modifié"
"Difference": "Différence"
"Figure": "Mesure"
"Encounter": "Rencontre"
"Side": "Variante"
"Rounds to win": "Rounds pour gagner"
"Rounds to lose": "Rounds pour perdre"
"Sudden fall": "Chute soudaine"
"Member": "Membre"
"Up, round {round}": "Debout, round {round}"
"anyone": "quelqu’un"
"Nobody down": "Personne à terre"
"Outcome": "Issue"
"Ruling": "Arbitrage"
"Overturns": "Renverse"
"yes": "oui"
"reference_hero": "héros de référence"
"reference_fighter": "combattant de référence"
"reference_opponent": "adversaire de référence"
"reference_boss": "boss de référence"
"{trials} fights each, seed {seed}, version {version}. Brackets hold 95% intervals.":
  "{trials} combats par résultat, graine {seed}, version {version}. Les parenthèses donnent les intervalles à 95 %."
"{system} rulings and options: {rulings}.": "Arbitrages et options de la {system} : {rulings}."
"Other encounters here have settings of their own.": "D’autres rencontres ont ici leurs propres réglages."
"Other settings changed: {changes}.": "Autres réglages modifiés : {changes}."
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
"Each foe is fought alone by: {heroes}.": "Chaque ennemi est affronté seul par : {heroes}."
"Life that a plain extra costs him: {scale}.": "La vie que lui coûte un simple figurant : {scale}."
"Above the scale, so rate them against a stronger hero with --hero: {names}.":
  "Au-dessus de l’échelle ; évaluez-les face à un héros plus fort, avec --hero : {names}."
"Below the scale, too mild for this hero to rate: {names}.":
  "Sous l’échelle, trop faibles pour que ce héros les mesure : {names}."
"Stalemates, whose rating depends on max_rounds: {names}.":
  "Impasses, dont l’évaluation dépend de rounds_max : {names}."
"The two blocks differ by a point of DdM or more for {names}.":
  "Les deux fiches diffèrent d’un point de DdM ou plus pour {names}."
"System": "Système"
"Life lost": "Vie perdue"
"The party wins in round {rounds}.": "Le groupe l’emporte au round {rounds}."
"The party loses in round {rounds}.": "Le groupe est vaincu au round {rounds}."
"Nobody is left standing after round {rounds}: a draw.":
  "Plus personne n’est debout après le round {rounds} : match nul."
"The party has retreated by round {rounds}.": "Le groupe a battu en retraite au round {rounds}."
"Both sides still stand after round {rounds}: a timeout.":
  "Les deux camps sont encore debout après le round {rounds} : le combat reste sans issue."
"{name} in {system}: fight {trial} of seed {seed}": "{name} en {system} : combat {trial} de la graine {seed}"
"None of the first {trials} fights has the outcome {outcome}: try more --trials.":
  "Aucun des {trials} premiers combats n’a pour issue {outcome} : augmentez --trials."
"Life left: {members}.": "Vie restante : {members}."
"Party": "Groupe"
"Foes": "Ennemis"
"Round {round}": "Round {round}"
"Nothing happens.": "Il ne se passe rien."
"situation": "situation"
"ruling": "arbitrage"
"option": "option"
"table": "table"
"Set any of them in a scenario's v1 or v2 block, or with --set. --format json gives the tables in full.":
  "Chacun se règle dans le bloc v1 ou v2 d’un scénario, ou avec --set. --format json donne les tables en entier."
"Rules": "Règles"
"{system} settings": "Réglages de la {system}"
"{system} rulings that have no switch": "Arbitrages de la {system} qui n’ont pas de réglage"
"Default": "Par défaut"
"Other values": "Autres valeurs"
"Rule": "Règle"
"Our reading": "Notre lecture"
"built in": "intégrée"
"Results": "Résultats"
"Each encounter ran until its win rate was known within {precision}, with seed {seed}. Brackets hold 95% intervals.":
  "Chaque rencontre a été jouée jusqu’à connaître son taux de victoire à {precision} près, avec la graine {seed}. Les parenthèses donnent les intervalles à 95 %."
"Fights": "Combats"
"The cap of {cap} trials was hit before that precision for {names}: raise it with --trials.":
  "Le plafond de {cap} combats a été atteint avant cette précision pour {names} : relevez-le avec --trials."
"No ruling or option has an effect on {metric} that the trials can tell.":
  "Aucun arbitrage ni aucune option n’a d’effet que les essais puissent établir ({metric})."
"Each change is tried alone, on the same dice as the encounter as written. An effect is called real at a level that allows for all {count} changes tried.":
  "Chaque changement est essayé seul, avec les mêmes dés que la rencontre d’origine. Un effet est dit réel à un seuil qui tient compte des {count} changements essayés."
"What moves {metric}": "Ce qui pèse le plus : {metric}"
"The rulings and options that matter most to {metric}: {examples}.":
  "Les arbitrages et options qui pèsent le plus ({metric}) : {examples}."
"none seen": "aucun observé"
"Change": "Changement"
"Before": "Avant"
"Real effect": "Effet réel"
"The largest effect of each change on {metric}, with 95% intervals":
  "Le plus grand effet de chaque changement ({metric}), avec intervalles à 95 %"
"{change}, {gap} in {name}": "{change}, {gap} dans {name}"
"The stats that matter most: {examples}.": "Les caractéristiques qui pèsent le plus : {examples}."
"No effect was shown here for {names}.": "Aucun effet n’a été établi ici pour {names}."
"{trials} fights for each candidate, and up to {cap} for close calls; seed {seed}. Brackets hold 95% intervals, widened for the repeated looks.":
  "{trials} combats par candidat, et jusqu’à {cap} pour les cas serrés ; graine {seed}. Les parenthèses donnent les intervalles à 95 %, élargis pour tenir compte des examens répétés."
"Closest to {target} for {metric}": "Au plus près de {target} : {metric}"
"{name}: the curve is not monotonic, so values far apart may fit as well.":
  "{name} : la courbe n’est pas monotone, et des valeurs éloignées peuvent convenir aussi bien."
"Just before": "Juste avant"
"Just after": "Juste après"
"{name}: the target falls between {value} ({achieved}) and {other} ({other_achieved}).":
  "{name} : la cible tombe entre {value} ({achieved}) et {other} ({other_achieved})."
"pass": "tenue"
"FAIL": "ÉCHEC"
"undecided": "indécise"
"{trials} fights each, doubled up to {cap} while in doubt; seed {seed}. Brackets hold 95% intervals, widened for the repeated looks. A grade's figure is the life lost.":
  "{trials} combats par résultat, doublés jusqu’à {cap} en cas de doute ; graine {seed}. Les parenthèses donnent les intervalles à 95 %, élargis pour tenir compte des examens répétés. Le chiffre d’un niveau est la vie perdue."
"grade": "niveau"
"Expectations met: {passed}; failed: {failed}; undecided: {undecided}.":
  "Attentes tenues : {passed} ; en échec : {failed} ; indécises : {undecided}."
"Expectations": "Attentes"
"Expected": "Attendu"
"Found": "Obtenu"
"Status": "État"
"{name}, with {figure} {found} for {expected}": "{name} ({figure} : {found} pour {expected})"
"Outside what was expected: {misses}.": "Hors de ce qui était attendu : {misses}."
"Undecided at the cap, and so not failed: {names}.":
  "Indécises une fois le plafond atteint, donc pas en échec : {names}."
"No encounter here has an expect block, so nothing was checked.":
  "Aucune rencontre n’a ici de bloc attendu : rien n’a été vérifié."
"win rate": "taux de victoire"
"losses": "défaites"
"draws": "nuls"
"retreats": "retraites"
"timeouts": "sans issue"
"rounds": "rounds"
"party down": "groupe à terre"
"anyone down": "au moins un à terre"
"life lost": "vie perdue"
"win": "victoire"
"loss": "défaite"
"draw": "nul"
"retreat": "retraite"
"timeout": "sans issue"
"“{name}”": "« {name} »"
"({low} to {high})": "({low} à {high})"
"{difference} points {interval}": "{difference} points {interval}"
"{difference} rounds {interval}": "{difference} rounds {interval}"
"true": "oui"
"false": "non"
"Sweep": "Balayage"
"its folder does not exist": "son dossier n’existe pas"
"{path} is not a folder": "{path} n’est pas un dossier"
"it is not an ordinary file": "ce n’est pas un fichier ordinaire"
"this cannot be written: {cause}": "écriture impossible : {cause}"
"define it under creatures, or see sim bestiary": "définissez-la sous créatures, ou voyez sim bestiary"
"unknown creature {name}: {hint}": "créature inconnue {name} : {hint}"
"write several creatures like {example}": "pour plusieurs créatures, écrivez par exemple {example}"
"these creatures are like one another in a cycle: {cycle}":
  "ces créatures dérivent l’une de l’autre en boucle : {cycle}"
"paths look like foes.goblin, warrior.v1.hp, v2.mode or max_rounds":
  "un chemin s’écrit comme ennemis.gobelin, guerrier.v1.pv, v2.mode ou rounds_max"
"unknown path {path}: {hint}": "chemin inconnu {path} : {hint}"
"expected keys such as creatures and encounters, not {value}":
  "il faut des clés comme créatures et rencontres, et non {value}"
"encounters is a list: start each with '- name:', not {value}":
  "rencontres est une liste : commencez chacune par '- nom:', et non {value}"
"this file is in format {value}, and this version reads up to {known}: update Escarmouche":
  "ce fichier est au format {value}, et cette version lit jusqu’au format {known} : mettez Escarmouche à jour"
"this kind of sheet cannot be read: save it as .xlsx or .csv":
  "ce type de classeur ne peut pas être lu : enregistrez-le en .xlsx ou .csv"
"the file is empty: sim init writes one to start from":
  "le fichier est vide : sim init en écrit un pour commencer"
"these files include one another in a cycle: {cycle}":
  "ces fichiers s’incluent l’un l’autre en boucle : {cycle}"
"no system can run {name}: {causes}": "aucun système ne peut jouer {name} : {causes}"
"two encounters are named {name}, the first at {first}: rename one":
  "deux rencontres s’appellent {name}, la première en {first} : renommez-en une"
"{path} changes nothing, since {name} does not run in {system}":
  "{path} ne change rien, car {name} ne se joue pas en {system}"
"{name} is not in this encounter, which has {names}":
  "{name} n’est pas dans cette rencontre, qui compte {names}"
"the key {key} is missing": "il manque la clé {key}"
"this encounter is empty: give it a name, a party and foes":
  "cette rencontre est vide : donnez-lui un nom, un groupe et des ennemis"
"{side}: {count} creatures are past the limit of {limit}":
  "{side} : {count} créatures dépassent la limite de {limit}"
"{side} is empty in {name}: give it at least one creature":
  "{side} est vide dans {name} : donnez-lui au moins une créature"
"{name} has no {system} block: give it one, or leave {system} out of system":
  "{name} n’a pas de fiche {system} : donnez-lui-en une, ou retirez {system} de système"
"there is no file {path}": "il n’y a pas de fichier {path}"
"the file cannot be read: {cause}": "lecture impossible : {cause}"
"{path} is not a file": "{path} n’est pas un fichier"
"this file is both read and to be written: write the result somewhere else":
  "ce fichier serait à la fois lu et écrit : écrivez le résultat ailleurs"
"this is not a text file in a known encoding: save it as UTF-8":
  "ce n’est pas un fichier texte dans un encodage connu : enregistrez-le en UTF-8"
"this is not valid CSV ({cause}): check its quotes":
  "ce n’est pas un CSV valide ({cause}) : vérifiez ses guillemets"
"this is not a readable Excel workbook ({cause}): save it again as .xlsx":
  "ce n’est pas un classeur Excel lisible ({cause}) : réenregistrez-le en .xlsx"
"An Escarmouche scenario": "Un scénario Escarmouche"
"Creatures, each with its count. Order matters.": "Des créatures, chacune avec son nombre. L’ordre compte."
"The version of the file format.": "La version du format de fichier."
"Files of creatures and settings, relative to this one.":
  "Des fichiers de créatures et de réglages, relatifs à celui-ci."
"Starts from another creature; keys given here override.":
  "Part d’une autre créature ; les clés données ici l’emportent."
"Paths, each with a range or a list: every combination is run.":
  "Des chemins, chacun avec une plage ou une liste : toutes les combinaisons sont jouées."
"Ranges that sim verify checks.": "Des plages que sim verify contrôle."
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
"only its settings and creatures are compared, and not its encounters":
  "seuls ses réglages et ses créatures sont comparés, et non ses rencontres"
"nothing in this file concerns the chosen encounters":
  "rien dans ce fichier ne concerne les rencontres choisies"
"the scenario has no creature {name} for these keys to change":
  "le scénario n’a pas de créature {name} que ces clés puissent changer"
"{name} has no block for any system: give it {systems}":
  "{name} n’a de fiche pour aucun système : donnez-lui {systems}"
"The life lost under which an encounter has this grade.":
  "La vie perdue sous laquelle une rencontre a ce niveau."
"The side that is caught off guard.": "Le camp pris par surprise."
"A fight still going then is a timeout.": "Un combat qui dure encore à ce round reste sans issue."
"What results call the encounter.": "Le nom de la rencontre dans les résultats."
"The systems to run; by default, each that all its creatures have a block for.":
  "Les systèmes à jouer ; par défaut, ceux pour lesquels toutes ses créatures ont une fiche."
"{value} is not a range: write one, such as 0.6..0.9":
  "{value} n’est pas une plage : écrivez par exemple 0.6..0.9"
"{lower} ends at {low}, after {upper} at {high}: each grade must end above the one before":
  "{lower} finit à {low}, après {upper} à {high} : chaque niveau doit finir au-dessus du précédent"
"these grades do not follow one another: write a range, such as easy..hard":
  "ces niveaux ne se suivent pas : écrivez une plage, comme facile..difficile"
"it fits no encounter: none has that creature in that place, or runs in that system":
  "ce chemin ne s’applique à aucune rencontre : aucune n’a cette créature à cette place, ou ne se joue dans ce système"
"unknown encounter {name}: {hint}": "rencontre inconnue {name} : {hint}"
"no encounter here runs in {system}": "aucune rencontre ne se joue ici en {system}"
"see sim schema": "voyez sim schema"
"unknown key {key}: {hint}": "clé inconnue {key} : {hint}"
"put it under {keys}": "placez-la sous {keys}"
"{value} is not a list: write each entry, as in [1d6, 1d6]":
  "{value} n’est pas une liste : écrivez chaque entrée, comme [1d6, 1d6]"
"{key} holds a value, and has no key {inner}": "{key} contient une valeur, et n’a pas de clé {inner}"
"no header row was found: it needs a name column, and columns such as v1.hp or v2.ddm":
  "aucune ligne d’en-tête : il faut une colonne nom, et des colonnes comme v1.pv ou v2.DdM"
"{value} is in a column with no title: name the column, or empty it":
  "{value} est dans une colonne sans titre : nommez la colonne, ou videz-la"
"this formula has no saved result: open the workbook and save it again":
  "cette formule n’a pas de résultat enregistré : ouvrez le classeur et réenregistrez-le"
"this column is not read: if that is right, start its title with #":
  "cette colonne n’est pas lue : si c’est voulu, commencez son titre par #"
"a comma splits {value} into two cells: write {fixed}":
  "une virgule coupe {value} en deux cellules : écrivez {fixed}"
"this row has no name: give it one, or empty it":
  "cette ligne n’a pas de nom : donnez-lui-en un, ou videz-la"
"in {name}, {system}, the party can never hurt the foes":
  "dans {name}, en {system}, le groupe ne peut jamais blesser les ennemis"
"in {name}, {system}, the foes can never hurt the party":
  "dans {name}, en {system}, les ennemis ne peuvent jamais blesser le groupe"
"this command is about {system}, not {value}": "cette commande porte sur {system}, et non sur {value}"
"{value} is not a range: write {fixed}": "{value} n’est pas une plage : écrivez {fixed}"
"the file is nested past the limit of {limit} levels":
  "le fichier dépasse la limite de {limit} niveaux d’imbrication"
"the file, or what it expands to, is past the limit of {limit} MB":
  "le fichier, ou ce qu’il donne une fois déplié, dépasse la limite de {limit} Mo"
"{key} is given twice, first at {first}: keep one":
  "{key} est donné deux fois, d’abord en {first} : n’en gardez qu’un"
"the file expands past the limit of {limit} values":
  "une fois déplié, le fichier dépasse la limite de {limit} valeurs"
"a creature of kind {kind} has no such key: change its kind, or use {keys}":
  "une créature de type {kind} n’a pas cette clé : changez son type, ou utilisez {keys}"
"the YAML tag {tag} is not allowed: write a plain value":
  "l’étiquette YAML {tag} n’est pas permise : écrivez une valeur simple"
"the alias *{name} has no finished anchor &{name} above it":
  "l’alias *{name} n’a pas d’ancre &{name} complète au-dessus de lui"
"<< merges blocks of keys, not {value}": "<< fusionne des blocs de clés, et non {value}"
"this is not valid YAML ({cause}), near {value}: check the indentation, colons, quotes and brackets":
  "ce n’est pas du YAML valide ({cause}), près de {value} : vérifiez l’indentation, les deux-points, les guillemets et les crochets"
"there is a control character here: remove it": "il y a ici un caractère de contrôle : retirez-le"
"this line is indented with a tab: YAML needs spaces":
  "cette ligne est indentée par une tabulation : YAML demande des espaces"
"a second YAML document starts here: remove the --- above it":
  "un second document YAML commence ici : retirez le --- au-dessus"
"skill": "compétence"
"skill and aim": "compétence et visée"
"wounds": "blessures"
"outnumbered": "surnombre"
"several dice faced": "plusieurs dés en face"
"tripped or disarmed": "renversé ou désarmé"
"initiative": "initiative"
"{fighter} is down.": "{fighter} est à terre."
"{fighter} breaks off and flees.": "{fighter} rompt le combat et s’enfuit."
"{fighter} spends the round reloading.": "{fighter} passe le round à recharger."
"{fighter} holds the initiative, and is no longer tripped or disarmed.":
  "{fighter} a l’initiative, et n’est plus renversé ni désarmé."
"{fighter} attacks: {dice}": "{fighter} attaque : {dice}"
"{fighter} wins by {margin}, against CA {ca}: {hits}.":
  "{fighter} gagne de {margin}, contre CA {ca} : {hits}."
"{party} faces {foe}; {holder} has the initiative.": "{party} affronte {foe} ; {holder} a l’initiative."
"{fighter} hits {target} for {damage} ({dice})": "{fighter} inflige {damage} ({dice}) à {target}"
": {hp} hp and {health} Santé left.": " : il reste {hp} PV et {health} de Santé."
"{fighter} has it on a coin toss.": "{fighter} l’obtient à pile ou face."
"{fighter} has it.": "{fighter} l’obtient."
"a special": "une attaque spéciale"
"{fighter} uses {special}: {dice}": "{fighter} utilise {special} : {dice}"
"{fighter} tries to break off: {dice}": "{fighter} tente de rompre le combat : {dice}"
"{fighter} reloads: {dice}": "{fighter} recharge : {dice}"
"{fighter} fights unloaded: {dice}": "{fighter} se bat l’arme déchargée : {dice}"
"{fighter} wins by {margin}, against a pursuit of {pursuit}.":
  "{fighter} gagne de {margin}, contre une poursuite de {pursuit}."
"{fighter} wins by {margin}, and the special ignores CA.":
  "{fighter} gagne de {margin}, et l’attaque spéciale ignore la CA."
"{fighter} wins by {margin}, but deals no hit.": "{fighter} gagne de {margin}, mais ne porte aucun coup."
"{count} hits": "{count} touches"
"A tie: nothing happens.": "Égalité : il ne se passe rien."
"{fighter} shoots at {target}: {dice}": "{fighter} tire sur {target} : {dice}"
"It was a natural 20, so the first pass cannot change that.":
  "C’était un 20 naturel : la première passe n’y changera rien."
"Initiative: {party}, {foe}. {outcome}": "Initiative : {party}, {foe}. {outcome}"
"one hit": "une touche"
"no hit": "aucune touche"
"Not having won every pairing, {fighter} ends without the initiative.":
  "Faute d’avoir gagné tous ses face-à-face, {fighter} finit sans l’initiative."
"Must beat difficulty {difficulty} + CA {ca}: {hits}.":
  "Il faut dépasser la difficulté {difficulty} + CA {ca} : {hits}."
", a critical, doubled": ", un critique, doublé"
", a critical, straight to Santé": ", un critique, directement sur la Santé"
"{fighter} disarms {target}: −4, and 1d3 damage.": "{fighter} désarme {target} : −4, et 1d3 de dommages."
"{fighter} trips {target}: −4.": "{fighter} renverse {target} : −4."
"{fighter} took aim, and must reload.": "{fighter} a visé, et doit recharger."
"{fighter} is under heavy fire, and must reload.": "{fighter} est sous un feu nourri, et doit recharger."
"attack {number}": "attaque {number}"
"(an ally's {best} counts instead)": "(le {best} d’un allié compte à sa place)"
"{fighter} takes the initiative.": "{fighter} prend l’initiative."
"A wound: now at −{wounds}.": "Une blessure : désormais à −{wounds}."
"shooting at {distance} m needs the weapon's increment: give it one, or use a range band":
  "tirer à {distance} m demande l’incrément de l’arme : donnez-lui-en un, ou utilisez une portée nommée"
"Dice, or a Hero Wars level.": "Des dés, ou un niveau Hero Wars."
"Its own penalty, in place of the ladder's.": "Son propre malus, à la place de celui du barème."
"A row of ranged_weapons, which the other keys override.":
  "Une ligne des armes de tir, que les autres clés modifient."
"The range increment, in metres.": "L’incrément de portée, en mètres."
"Thrown: adds str_bonus, and needs no reloading.":
  "Arme de lancer : ajoute le bonus de FOR, et ne se recharge pas."
"The skill to shoot with; combat by default.": "La compétence de tir ; par défaut, celle de Combat."
"Dice a round, in place of those that the skill gives.":
  "Les dés par round, à la place de ceux que donne la compétence."
"Added to each shot; he then shoots every other round.":
  "S’ajoute à chaque tir ; il ne tire alors qu’un round sur deux."
"What replays call it.": "Son nom dans les récits de combat."
"What else it does.": "Son autre effet."
"How many times a fight it can be used.": "Le nombre d’utilisations par combat."
"It needs only to win the pass.": "Il suffit de gagner la passe."
"Combat skill, added to the d20.": "La compétence de Combat, ajoutée au d20."
"Hit points (PV).": "Les points de vie (PV)."
"Santé, the CON score: what is lost once hit points are gone.":
  "La Santé, ou score de CON : ce qu’on perd une fois les PV épuisés."
"Strength bonus, not the score.": "Le bonus de FOR, et non le score."
"Dexterity bonus, not the score.": "Le bonus de DEX, et non le score."
"A further modifier to the initiative roll.": "Un modificateur de plus au jet d’initiative."
"The whole CA, in place of its parts.": "La CA globale, à la place de ses composantes."
"A DnD3 armour class: CA is 10 less.": "Une classe d’armure DnD3 : la CA vaut 10 de moins."
"A row of armors, or a number.": "Une ligne des armures, ou un nombre."
"A number, or a Hero Wars level from ^1 to ^6.": "Un nombre, ou un niveau Hero Wars de ^1 à ^6."
"A row of shields.": "Une ligne des boucliers."
"Any other CA: size, dodge, a class bonus.": "Tout autre bonus de CA : taille, esquive, classe."
"A row of weapons; unarmed by default.": "Une ligne des armes ; mains nues par défaut."
"Natural attacks, one die each.": "Les attaques naturelles, un dé chacune."
"A row of ranged_weapons, or a block.": "Une ligne des armes de tir, ou un bloc de clés."
"At the back he shoots while anyone stands in front.":
  "À l’arrière, il tire tant que quelqu’un tient l’avant."
"He gives up extra attacks to cancel the crowd penalty.":
  "Il renonce à des attaques pour annuler le malus de surnombre."
"The share of his life at or under which he flees.": "La part de sa vie à partir de laquelle il fuit."
"The margin needed to break off from him; dex_bonus by default.":
  "La marge qu’il faut pour rompre face à lui ; par défaut, son bonus de DEX."
"Spells and manoeuvres, used in order.": "Sorts et manœuvres, utilisés dans l’ordre."
"Its dice.": "Ses dés."
"Its dice under damage_table: runequest.": "Ses dés avec la table de dommages RuneQuest."
"A main gauche counts against it.": "Une main gauche compte contre elle."
"What it adds to CA.": "Ce qu’elle ajoute à la CA."
"The most dex_bonus that counts under it.": "Le plus grand bonus de DEX qu’elle permet."
"Rounds of shooting before contact: a band or metres for each.":
  "Les rounds de tir avant le contact : une portée ou des mètres pour chacun."
"How far back fighters shoot from: a band or metres.":
  "La distance à laquelle tire l’arrière : une portée ou des mètres."
"Added to the pass dice of whoever holds the initiative.": "S’ajoute aux dés de passe de qui a l’initiative."
"What a natural 20 does: its damage goes straight to Santé, is doubled, or is ordinary.":
  "L’effet d’un 20 naturel : ses dommages vont droit à la Santé, sont doublés, ou restent ordinaires."
"A fighter is down at 0 Santé, or already at 0 hit points.":
  "Un combattant est à terre à 0 de Santé, ou dès 0 PV."
"How many shooters it takes to make a shooter stop and reload.":
  "Le nombre de tireurs qu’il faut pour forcer un tireur à recharger."
"Facing several dice from one opponent costs 1 for each of them.":
  "Affronter plusieurs dés d’un même adversaire coûte 1 par dé."
"Whose weapon damage is used.": "La table dont viennent les dommages des armes."
"The penalty for each opponent beyond the first.": "Le malus par adversaire au-delà du premier."
"The skills at which a fighter rolls one more die.":
  "Les compétences à partir desquelles on lance un dé de plus."
"The penalty of each die, by number of dice.": "Le malus de chaque dé, selon le nombre de dés."
"Melee weapons and their damage.": "Les armes de mêlée et leurs dommages."
"Ranged weapons, their damage and range.": "Les armes de tir, leurs dommages et leur portée."
"Armours, their CA and their cap on dex_bonus.": "Les armures, leur CA et leur plafond de bonus de DEX."
"What each shield adds to CA.": "Ce que chaque bouclier ajoute à la CA."
"The difficulty of a shot at each band.": "La difficulté d’un tir à chaque portée."
"The damage of each Hero Wars level.": "Les dommages de chaque niveau Hero Wars."
"The CA of each Hero Wars level.": "La CA de chaque niveau Hero Wars."
"the row for {dice} dice has {count} penalties: give one for each die":
  "la ligne pour {dice} dés a {count} malus : donnez-en un par dé"
"a ranged attack needs a weapon or damage": "un tir demande une arme ou des dommages"
"a fighter at the back needs a ranged weapon: give him ranged":
  "un combattant à l’arrière a besoin d’une arme de tir : donnez-lui la clé tir"
"{value} looks like a score, not a bonus: a score of {value} gives {bonus}":
  "{value} ressemble à un score, pas à un bonus : un score de {value} donne {bonus}"
"{value} looks like a DnD3 AC: if so, write ac: {value}":
  "{value} ressemble à une CA de DnD3 : si c’est le cas, écrivez ca_dnd: {value}"
"Damage comes off hit points, then Santé; each hit that lowers Santé is a lasting −1.":
  "Les dommages entament les PV, puis la Santé ; chaque coup qui baisse la Santé donne un −1 durable."
"A round is simultaneous: every die uses the state at its start.":
  "Un round est simultané : chaque dé part de l’état du début du round."
"Back fighters shoot until no front fighter stands.": "L’arrière tire tant qu’un combattant tient l’avant."
"The lines are paired afresh each round, in listed order.":
  "Les lignes sont réappariées à chaque round, dans l’ordre de la liste."
"A fourth natural attack, and each later one, takes the last penalty of the ladder.":
  "Une quatrième attaque naturelle, et chacune des suivantes, prend le dernier malus du barème."
"Initiative ties are a coin toss; later, the anchor's memory decides who holds it.":
  "Une initiative à égalité se joue à pile ou face ; ensuite, c’est le combattant en infériorité qui la garde ou non."
"The holder of the initiative flees, reloads, uses a special or attacks, in that order.":
  "Qui a l’initiative fuit, recharge, utilise une attaque spéciale ou attaque, dans cet ordre."
"A special strikes once for each pairing won; a trip or a disarm costs 4.":
  "Une attaque spéciale frappe une fois par face-à-face gagné ; être renversé ou désarmé coûte 4."
"Shooters spread their shots in listed order; each full increment adds 2.":
  "Les tireurs répartissent leurs tirs dans l’ordre de la liste ; chaque incrément complet ajoute 2."
"Aiming or heavy fire costs a round of reloading.":
  "Viser ou subir un feu nourri coûte un round de rechargement."
"{hero} faces {count} × {creature}.": "{hero} affronte {count} × {creature}."
"{fighter} rolls {dice} dice for its level: {level}.":
  "{fighter} lance {dice} dés pour son niveau : {level}."
"{fighter} rolls {dice} dice: {successes}.": "{fighter} lance {dice} dés : {successes}."
"{hero} rolls {dice} dice of acrobatics to reach the foe: {successes}, for {needed} needed.":
  "{hero} lance {dice} dés d’acrobatie pour atteindre l’ennemi : {successes}, pour {needed} requis."
"{fighter} attacks {hero} at level {level}.": "{fighter} attaque {hero} au niveau {level}."
"{fighter} flees.": "{fighter} s’enfuit."
"The foes are routed, and all flee.": "Les ennemis sont en déroute, et tous s’enfuient."
"Felled: {count} × {creature}.": "Hors de combat : {count} × {creature}."
"Wounds on {creature}: {dealt} dealt, {carried} carried from before, {carries} carried on.":
  "Blessures sur {creature} : {dealt} infligées, {carried} reportées d’avant, {carries} reportées pour la suite."
"{creature} is tough: {struck} struck, {wounding} wounded; its count is now {taken} of {wounds}.":
  "{creature} est coriace : {struck} frappé(s), {wounding} blessé(s) ; son compte passe à {taken} sur {wounds}."
"\"Yes, but\": {hero} has a setback of {setback} on the next defence.":
  "« Oui, mais » : {hero} subit un contrecoup de {setback} à sa prochaine défense."
"\"Yes, but\": the first of the fallen strikes a parting blow at {hero}.":
  "« Oui, mais » : le premier à tomber porte un dernier coup à {hero}."
"{target} loses {dealt} of its wounds: {wounds} left.":
  "{target} perd {dealt} de ses points de blessures : il en reste {wounds}."
"Opposed with {target}: {successes} against {against}.":
  "En opposition avec {target} : {successes} contre {against}."
"{target} parries with {dice} dice: {successes}. Margin {margin}.":
  "{target} pare avec {dice} dés : {successes}. Marge {margin}."
"{target} takes {damage} − {armor} (armour) = {loss}: {hp} hp left.":
  "{target} subit {damage} − {armor} (armure) = {loss} : il reste {hp} PV."
"{hero} tries a raw dodge with {dice} dice: {successes}, and must beat {to_beat}.":
  "{hero} tente une esquive brute à {dice} dés : {successes}, et doit dépasser {to_beat}."
"Damage: {dice} = {damage}.": "Dommages : {dice} = {damage}."
"{fighter} heals {healed} ({dice}): {hp} hp.": "{fighter} se soigne de {healed} ({dice}) : {hp} PV."
"Initiative: the party's best roll is {party_best}; the foes roll {foes_dice} dice: {foes_successes}.":
  "Initiative : le meilleur jet du groupe fait {party_best} ; les ennemis lancent {foes_dice} dés : {foes_successes}."
"{hero} attacks with {dice} dice. Successes: {total}.": "{hero} attaque avec {dice} dés. Succès : {total}."
"Takes on {taken} of the {size} facing {owner}: {threat}. Margin {signed}.":
  "S’en prend à {taken} des {size} qui font face à {owner} : {threat}. Marge {signed}."
"A section of {size} attacks {hero}: {threat}.": "Une section de {size} attaque {hero} : {threat}."
"Extra {place} of the section attacks {hero}: {threat}.":
  "Le figurant {place} de la section attaque {hero} : {threat}."
"Against {target}, at difficulty {needed}. Margin {signed}: {outcome}.":
  "Contre {target}, à la difficulté {needed}. Marge {signed} : {outcome}."
"{fighter} makes attack {number} on {hero}. Successes: {successes}.":
  "{fighter} porte son attaque {number} sur {hero}. Succès : {successes}."
"The first roll of {fighter} shows {shown}.": "Le premier jet de {fighter} montre {shown}."
"{hero} defends with {dice} dice: {successes} against {needed}, {outcome}.":
  "{hero} se défend avec {dice} dés : {successes} contre {needed}, {outcome}."
"{fighter} strikes with a margin of {margin}: {total}.":
  "{fighter} frappe avec une marge de {margin} : {total}."
"{damage} against the wound score of {target}, {score}: {outcome}.":
  "{damage} contre le score de blessure de {target}, {score} : {outcome}."
"{hero} takes {taken}: {hp} hp left.": "{hero} subit {taken} : il reste {hp} PV."
"movement and handicap": "déplacement et handicap"
"The hero's own attack stands as the defence: {defence}.":
  "L’attaque du héros lui tient lieu de défense : {defence}."
"{short} short": "il en manque {short}"
"parried": "paré"
"a wound": "une blessure"
"no wound": "pas de blessure"
"{fighter} uses {name}, for {cost} magic: {magic} left.":
  "{fighter} utilise {name}, pour {cost} de magie : il en reste {magic}."
"section": "section"
"from behind": "de dos"
"earlier attacks": "attaques précédentes"
"setback": "contrecoup"
"earlier defences": "défenses précédentes"
"armour and soak": "armure et encaissement"
"The foes go first.": "Les ennemis jouent en premier."
"The party goes first.": "Le groupe joue en premier."
"a hit": "touché"
"a miss": "manqué"
"\"No, and\": it is doubled.": "« Non, et » : ils sont doublés."
"a pool of {dice} dice is past the limit of {limit}":
  "une réserve de {dice} dés dépasse la limite de {limit}"
"a hero cannot be among the foes: give it kind: boss, or run it with system: v1":
  "un héros ne peut pas être parmi les ennemis : donnez-lui type: boss, ou jouez avec système: v1"
"What it is: a hero, an extra, a demi-boss or a boss.":
  "Ce que c’est : un héros, un figurant, un demi-boss ou un boss."
"Dice from his attribute.": "Les dés de son attribut."
"Dice from his weapon skill.": "Les dés de sa compétence d’arme."
"Dice from his dodge skill.": "Les dés de son esquive."
"Dice added to skill for the initiative roll.": "Les dés ajoutés à la compétence pour le jet d’initiative."
"His pool to reach the foe; attribute + dodge by default.":
  "Sa réserve pour atteindre l’ennemi ; par défaut, attribut + esquive."
"Taken off the damage of each hit.": "Se retranche des dommages de chaque coup."
"Encaissement, also taken off each hit.": "L’encaissement, retranché lui aussi de chaque coup."
"His weapon's dice, against bosses and wound scores.":
  "Les dés de son arme, contre les boss et les scores de blessure."
"Wounds that his weapon deals, before the margin.": "Les blessures qu’inflige son arme, avant la marge."
"How many extras he takes on; the setting by default.":
  "Le nombre de figurants qu’il attaque ; par défaut, le réglage."
"His own parry pool, in place of the usual one.": "Sa propre réserve de parade, à la place de l’habituelle."
"Degré de menace: its threat.": "Son degré de menace."
"The d6 of damage that it deals; ddm by default.": "Les d6 de dommages qu’il inflige ; par défaut, son DdM."
"Wounds that it takes to fell it; ddm by default.": "Ses points de blessures ; par défaut, son DdM."
"The damage that a hit must exceed to wound it.": "Les dommages qu’un coup doit dépasser pour le blesser."
"It is more dangerous with others of a pack.": "Il est plus dangereux avec d’autres de sa meute."
"Triggered by at least this many successes.": "Se déclenche à partir de ce nombre de succès."
"Triggered by two dice that show this face.": "Se déclenche quand deux dés montrent cette face."
"The magic that it spends.": "La magie dépensée."
"Dealt with no defence roll.": "Infligés sans jet de défense."
"Its own hero, or every hero.": "Son propre héros, ou tous les héros."
"Hit points that it gives back to the boss.": "Les PV rendus au boss."
"Its attack pool; 3 × ddm by default.": "Sa réserve d’attaque ; par défaut, 3 × DdM."
"Its parry pool; dice by default.": "Sa réserve de parade ; par défaut, ses dés."
"Its dice, or a list that its attacks use in turn.":
  "Ses dés, ou une liste que ses attaques utilisent tour à tour."
"Attacks a round.": "Ses attaques par round."
"Points to pay for its specials.": "Les points qui paient ses attaques spéciales."
"It uses the first that is triggered.": "Il utilise la première qui se déclenche."
"One roll for the whole turn, or a roll for each action.": "Un jet pour tout le tour, ou un jet par action."
"Which side takes its turn first.": "Le camp qui joue en premier."
"Dice that the surroundings add to attacks and parries.":
  "Les dés que l’environnement ajoute aux attaques et aux parades."
"Successes that reaching the foe takes, in the first round.":
  "Les succès qu’il faut pour atteindre l’ennemi, au premier round."
"Further successes asked of every attack.": "Les succès supplémentaires demandés à chaque attaque."
"Extras in each section who strike from behind.": "Les figurants de chaque section qui frappent de dos."
"Added to the threat of a section; negative if untrained.":
  "S’ajoute à la menace d’une section ; négatif si elle manque d’entraînement."
"The share of foes down at which the rest flee.":
  "La part d’ennemis à terre à partir de laquelle les autres fuient."
"How an attack fells extras. By default declared, or surplus in detailed mode.":
  "Comment une attaque élimine des figurants. Par défaut déclarées, ou surplus en mode détaillé."
"How a boss is fought. By default opposed, or attack_parry in detailed mode.":
  "Comment on combat un boss. Par défaut en opposition, ou en attaque et parade en mode détaillé."
"How many extras a hero takes on: the best number, all, or so many.":
  "Le nombre de figurants qu’attaque un héros : le meilleur, tous, ou un nombre donné."
"Whether missing a demi-boss gets the hero hurt at once.":
  "Si manquer un demi-boss vaut aussitôt des dommages au héros."
"Where a pack's +1 for outnumbering counts: its attack, its defence too, or nowhere.":
  "Où compte le +1 d’une meute en surnombre : à son attaque, aussi à sa défense, ou nulle part."
"Whether a margin of exactly 0 has a price.": "Si une marge d’exactement 0 a un prix."
"Whether a defence with no success at all doubles the damage.":
  "Si une défense sans aucun succès double les dommages."
"The foes' damage: d6 by power, by threat or by margin, or one stepped die.":
  "Les dommages des ennemis : des d6 selon la puissance, la menace ou la marge, ou un seul dé par crans."
"A section attacks once, or member by member.": "Une section attaque une fois, ou membre par membre."
"Each further defence in a round is harder, or loses a die.":
  "Chaque défense de plus dans un round est plus difficile, ou perd un dé."
"A parry uses the better of skill and dodge, or both.":
  "Une parade prend le meilleur de la compétence et de l’esquive, ou les deux."
"Dice that a demi-boss rolls for its level, per point of DdM; 0 for a fixed level.":
  "Les dés qu’un demi-boss lance pour son niveau, par point de DdM ; 0 pour un niveau fixe."
"A hero may still dodge a boss's blow.": "Un héros peut encore esquiver le coup d’un boss."
"The lowest face of a d6 that is a success.": "La plus basse face d’un d6 qui soit un succès."
"The most extras who can face one hero.": "Le plus grand nombre de figurants face à un héros."
"Added to the threat of a section with two or more of a pack.":
  "S’ajoute à la menace d’une section qui compte au moins deux membres d’une meute."
"{value} gives a pool of {dice} dice, past the limit of {limit}":
  "{value} donne une réserve de {dice} dés, au-delà de la limite de {limit}"
"{value} is not a face of a d6: write 1 to 6": "{value} n’est pas une face d’un d6 : écrivez de 1 à 6"
"a special needs a trigger: give it on_successes or on_double":
  "une attaque spéciale demande un déclencheur : donnez-lui sur_succès ou sur_double"
"a boss needs dice or ddm": "un boss a besoin de dés ou d’un DdM"
"with {value}, every die gives the same result": "avec {value}, tous les dés donnent le même résultat"
"Turns follow one another and take effect at once; a surprised side loses its first attacks.":
  "Les tours se suivent et prennent effet aussitôt ; un camp surpris perd ses premières attaques."
"Foes are dealt round the heroes each round, the most threatening extras first.":
  "Les ennemis sont répartis entre les héros à chaque round, les figurants les plus menaçants d’abord."
"A hero attacks his own section, then the others, and leaders last.":
  "Un héros attaque sa propre section, puis les autres, et les chefs en dernier."
"Movement and handicap come off the successes of an attack.":
  "Le déplacement et le handicap se retranchent des succès d’une attaque."
"A tough extra's wounds are counted for the creature, not for the individual.":
  "Les blessures d’un figurant coriace se comptent pour la créature, et non pour l’individu."
"A demi-boss is easier to hit by 1 for each attack already made on it in the round.":
  "Un demi-boss est plus facile à toucher de 1 par attaque déjà subie dans le round."
"A blow deals the weapon's dice and a d6 for each point of margin.":
  "Un coup inflige les dés de l’arme, et un d6 par point de marge."
"A boss spreads its attacks round the heroes.": "Un boss répartit ses attaques entre les héros."
"A boss uses one special a round at most, and it cannot be parried.":
  "Un boss utilise au plus une attaque spéciale par round, et elle ne se pare pas."
"Flight happens at the end of a round, and always succeeds.":
  "La fuite a lieu à la fin d’un round, et réussit toujours."
"Allies act as heroes; extras and demi-bosses then roll 3 dice for each point of DdM.":
  "Les alliés agissent en héros ; figurants et demi-boss lancent alors 3 dés par point de DdM."
"a section could deal {dice} dice, past the limit of {limit}":
  "une section pourrait infliger {dice} dés, au-delà de la limite de {limit}"
