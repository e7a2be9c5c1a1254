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
"{grade} under {cut}": "{grade} sous {cut}"
"Every encounter, with its grade and 95% intervals.":
  "Chaque rencontre, avec son niveau et ses intervalles à 95 %."
"Expectations.": "Attentes."
"The chance that someone in the party goes down, with 95% intervals":
  "La probabilité qu’un membre du groupe tombe, avec intervalles à 95 %"
"The {shown} largest of {count} changes; exports hold them all.":
  "Les {shown} plus grands effets sur {count} ; les exports les contiennent tous."
"Sensitivity": "Sensibilité"
"Sweeps are left out.": "Les balayages sont laissés de côté."
"Each sweep is taken at its middle point.": "Chaque balayage est pris en son milieu."
"the report would replace this file, which no report wrote as it is now: move it, or choose another folder with --out":
  "le rapport remplacerait ce fichier, qu’aucun rapport n’a écrit tel qu’il est : déplacez-le, ou choisissez un autre dossier avec --out"
"{name}: ": "{name} : "
"Who fights. Each name leads to its stat block.": "Qui combat. Chaque nom mène à sa fiche."
"From": "Origine"
"built-in": "intégrée"
"yours": "la vôtre"
"Every stat block in play is yours.": "Toutes les fiches en jeu sont les vôtres."
"Built-in creatures: {ours} of {count}. Their stat blocks are Escarmouche's, not the rules' or yours: to replace one, define a creature of that name.":
  "Créatures intégrées : {ours} sur {count}. Leurs fiches viennent d’Escarmouche, et non des règles ni de vous : pour en remplacer une, définissez une créature du même nom."
"A key that is not shown has its default: a V2 boss with no dice rolls 3 a point of DdM.":
  "Une clé absente a sa valeur par défaut : en V2, un boss sans dés en lance 3 par point de DdM."
"Stats are as written, before any sweep.": "Les caractéristiques sont celles du fichier, avant tout balayage."
"Stat blocks": "Fiches"
"{value} × {name} in place of {now}": "{value} × {name} au lieu de {now}"
"a limit of {value} rounds in place of {now}": "une limite de {value} rounds au lieu de {now}"
"{value} dice in place of {now} for {name}": "{value} dés au lieu de {now} pour {name}"
"DdM {value} in place of {now} for {name}": "un DdM de {value} au lieu de {now} pour {name}"
"Combat {value} in place of {now} for {name}": "{value} en Combat au lieu de {now} pour {name}"
"{value} hit points in place of {now} for {name}": "{value} PV au lieu de {now} pour {name}"
"CA {value} in place of {now} for {name}": "une CA de {value} au lieu de {now} pour {name}"
"{name} left out": "{name} en moins"
"{change} in {fight}": "{change} dans {fight}"
"For {name}, no single change to the number of foes or to one of their stats was confirmed.":
  "Pour {name}, aucun changement du seul nombre d’ennemis, ou d’une seule de leurs caractéristiques, n’a été confirmé."
"With {change}, {name} would be {grade}: {life} of life lost.":
  "Avec {change}, le combat {name} serait {grade} : {life} de vie perdue."
"With {change}, {name} would be {grade} ({metric}: {figure}).":
  "Avec {change}, le combat {name} serait {grade} ({metric} : {figure})."
"As written": "Tel quel"
"It becomes": "Devient"
"What to try. Each change was solved for, then confirmed with other dice.":
  "À essayer. Chaque changement a été cherché par simulation, puis confirmé avec d’autres dés."
"No encounter is deadly, trivial or a stalemate by surprise.":
  "Aucune rencontre n’est mortelle, anodine ou dans l’impasse sans que ce soit prévu."
"Grades in {system}: {counts}.": "Niveaux en {system} : {counts}."
"{name} is {grade} in {system}.": "Le combat {name} est {grade} en {system}."
"{name} is a stalemate in {system}.": "Le combat {name} est une impasse en {system}."
"The same grade goes to {names}.": "Même niveau pour {names}."
"Against {foes}, {share} of fights reach the limit on rounds with no winner, and the party loses {life} of its life.":
  "Contre {foes}, {share} des combats atteignent la limite de rounds sans vainqueur, et le groupe perd {life} de sa vie."
"Against {foes}, the party wins {won} of the time and loses {life} of its life, in {rounds} rounds on average.":
  "Contre {foes}, le groupe gagne {won} des combats et perd {life} de sa vie, en {rounds} rounds en moyenne."
"With {change}, it would lose {life}.": "Avec {change}, il en perdrait {life}."
"{system} has no {grade} fight at all.": "La {system} n’a aucun combat {grade}."
"{system} has no medium or hard fight at all.": "La {system} n’a aucun combat moyen ni difficile."
"{life} in {name}": "{life} dans {name}"
"The party never loses more of its life than {cost}.": "La vie perdue par le groupe culmine à {cost}."
"The party never loses less of its life than {cost}.": "La vie perdue par le groupe est au mieux de {cost}."
"The life that the party loses jumps from {low} to {high}.":
  "La vie perdue par le groupe saute de {low} à {high}."
"Bosses make the difference: every fight above that gap has one, and none below it.":
  "Les boss font la différence : il y en a un dans chaque combat au-dessus de ce saut, et dans aucun en dessous."
"As written, neither system is shown to be deadlier.":
  "Avec ces fiches, aucun système ne se montre plus mortel."
"As written, {system} is deadlier.": "Avec ces fiches, la {system} est plus mortelle."
"Someone goes down more often in V1 in {v1} of the {count} encounters, and in V2 in {v2}.":
  "Sur {count} rencontres, un membre du groupe tombe plus souvent en V1 dans {v1}, et en V2 dans {v2}."
"Someone goes down in {a} of V1 fights, and in {b} of V2 fights.":
  "Un membre du groupe tombe dans {a} des combats en V1, et dans {b} en V2."
"With {change}, the life lost in {name} would go from {before} to {after}.":
  "Avec {change}, la vie perdue dans {name} passerait de {before} à {after}."
"Much of {system} hangs on a point that the rules leave open.":
  "L’équilibre de la {system} tient à un point que les règles laissent ouvert."
"Settle how your table plays this before you tune any stat block.":
  "Décidez comment votre table le joue avant de retoucher les fiches."
"{fight} ends the most, {share} of all runs. The party starts that fight with {life} of its life already lost.":
  "C’est {fight} qui en arrête le plus : {share} du total. Le groupe y arrive en ayant déjà perdu {life} de sa vie."
"With {change}, {won} of runs would get through.": "Avec {change}, {won} des parties iraient au bout."
"{won} of runs get through {name}.": "{won} des parties vont au bout de {name}."
"Threat points can size a new fight for {party}.":
  "Les points de menace permettent de doser un nouveau combat pour {party}."
"“sim budget” refines them, and prints a screen.":
  "« sim budget » les affine, et en fait un écran à imprimer."
"Only the first series are shown: “sim run --show fights” gives them all.":
  "Seules les premières séries sont montrées : « sim run --show fights » les donne toutes."
"Series": "Séries"
"For your party: {party}.": "Pour votre groupe : {party}."
"To save time, {count} more kinds of foe were left out: the command itself takes them all.":
  "Pour gagner du temps, {count} autres sortes d’ennemis ont été laissées de côté : la commande elle-même les prend toutes."
"No threat points could be worked out: {reason}.":
  "Les points de menace n’ont pas pu être calculés : {reason}."
"These are quick estimates: “sim budget” gives finer points, and a screen to print.":
  "Ce sont des estimations rapides : « sim budget » donne des points plus fins, et un écran à imprimer."
"The fight is {name}, the most evenly matched of this party's.":
  "Le combat est {name}, le plus disputé de ceux de ce groupe."
"Key": "Clé"
"The effect of each change ({metric}), in points.": "L’effet de chaque changement ({metric}), en points."
"A point got fewer fights once its grade was sure and its win rate well known.":
  "Un point a reçu moins de combats dès que son niveau était sûr et son taux de victoire bien connu."
"The rulings, options, tactics and house rules, wherever a file does not change them.":
  "Les arbitrages, options, tactiques et règles maison, partout où un fichier ne les change pas."
"A suggested change is solved for with some dice, then played up to {count} times with others. It is given only if its whole interval is then where it should be.":
  "Un changement suggéré est cherché avec certains dés, puis joué jusqu’à {count} fois avec d’autres. Il n’est donné que si tout son intervalle tombe alors là où il faut."
"{count} {grade}": "{grade} ({count})"
"{value}d6 of damage in place of {now}d6 for {name}": "{value}d6 de dommages au lieu de {now}d6 pour {name}"
"“sim convert” fits V2 stat blocks to the V1 grades. Today the two grades differ in {count} of {total} encounters.":
  "« sim convert » ajuste les fiches V2 sur les niveaux de la V1. Aujourd’hui, les deux niveaux diffèrent dans {count} des {total} rencontres."
"In {system}, their sum gave the exact grade in {exact} of {count} fresh encounters.":
  "En {system}, sur {count} rencontres inédites, leur somme a donné le niveau exact dans {exact} des cas."
"To save time, changes were tried on an even sample: {taken} of {total}. “sim {command}” tries them all.":
  "Pour gagner du temps, les changements ont été essayés sur un échantillon régulier : {taken} sur {total}. « sim {command} » les essaie partout."
"Those changes were tried on a sample of the encounters.":
  "Ces changements ont été essayés sur un échantillon des rencontres."
"That would change the grade of {changed} of the {count} encounters tried.":
  "Cela changerait le niveau de {changed} des {count} rencontres essayées."
"What to try.": "À essayer."
"That is fragile: {other} becomes the deadlier with {change}.":
  "C’est fragile : la {other} devient la plus mortelle avec {change}."
"For the most frequent group, in {count} of {total} encounters: {party}.":
  "Pour le groupe le plus fréquent, celui de {count} des {total} rencontres : {party}."
"made-up fights cannot take that --set": "ce --set ne peut pas s’appliquer à des combats inventés"
