"the parties are drawn for you: choose with --heroes":
  "les groupes sont composés pour vous : choisissez les héros avec --heroes"
"these are all heroes: name some foes": "ce sont tous des héros : nommez des ennemis"
"What a hero is worth to a party, where his level's mean is 1":
  "Ce qu’un héros apporte au groupe, la moyenne de son niveau valant 1"
"{system} pages": "Pages de la {system}"
"heroes with no level": "héros sans niveau"
"level {level}": "niveau {level}"
"{count} heroes": "{count} héros"
"Far stronger than their peers: {names}.": "Bien au-dessus des héros de leur niveau : {names}."
"Far weaker than their peers: {names}.": "Bien en dessous des héros de leur niveau : {names}."
"Better against crowds than against a few strong foes: {names}.":
  "Plus utiles contre une foule que contre quelques ennemis puissants : {names}."
"Better against a few strong foes than against crowds: {names}.":
  "Plus utiles contre quelques ennemis puissants que contre une foule : {names}."
"No hero is far from his peers.": "Aucun héros ne s’écarte beaucoup de ceux de son niveau."
"{name} ({better} against {worse})": "{name} ({better} contre {worse})"
"{times} from level {low} to {high}": "{times} du niveau {low} au niveau {high}"
"A hero's strength grows {steps}.": "La force d’un héros progresse : {steps}."
"These files have no hero, so the built-in ones stand in.":
  "Ces fichiers n’ont aucun héros : ceux du bestiaire fourni en tiennent lieu."
"Some foes have a level that no hero has, and which gets no allowance: {levels}.":
  "Des ennemis ont un niveau qu’aucun héros n’a, et qui reste donc sans budget : {levels}."
"These heroes have no block, and are left out: {names}.":
  "Ces héros n’ont pas de fiche, et sont laissés de côté : {names}."
"Exact grades (and within one): {shares}.": "Difficulté exacte (et à un cran près) : {shares}."
"{level}: these foes no longer matter, even {most} at a time: {names}.":
  "{level} : ces ennemis ne comptent plus, même à {most} : {names}."
"{level}: no foe makes a medium or hard fight alone, for four heroes.":
  "{level} : aucun ennemi n’offre à lui seul un combat moyen ou difficile à quatre héros."
"{level}: no foe is light enough to come in a band of four or more.":
  "{level} : aucun ennemi n’est assez faible pour venir en bande de quatre ou plus."
"{level}: no hero can fight, so there is no allowance.":
  "{level} : aucun héros ne peut combattre, il n’y a donc pas de budget."
"{level}: the foes are too weak to measure these allowances: {grades}.":
  "{level} : les ennemis sont trop faibles pour mesurer ces budgets : {grades}."
"{level}: the foes are too strong to measure these allowances: {grades}.":
  "{level} : les ennemis sont trop forts pour mesurer ces budgets : {grades}."
"extra of DdM {ddm}": "figurant de DdM {ddm}"
"demi-boss of DdM {ddm}": "demi-boss de DdM {ddm}"
"On {count} simulated encounters that played no part in making these tables, the rule gave the exact grade {exact} of the time, and was within one grade {near} of the time.":
  "Sur {count} rencontres simulées qui n’ont pas servi à établir ces tables, la règle a donné la difficulté exacte dans {exact} des cas, et l’a donnée à un cran près dans {near} des cas."
"Building encounters": "Composer des rencontres"
"Any level": "Sans niveau"
"Level {level}": "Niveau {level}"
"Add up each hero's allowance for the grade that you want.":
  "Additionnez les budgets des héros pour la difficulté que vous visez."
"Add up the foes' points, and multiply by the factor for that many foes against that many heroes.":
  "Additionnez les points des ennemis, puis appliquez le multiplicateur qui correspond à leur nombre et à celui des héros."
"The encounter has the first grade whose allowance is not exceeded. Past hard, it is deadly.":
  "Le combat a la première difficulté dont le budget n’est pas dépassé. Au-delà de « difficile », il est mortel."
"A grade is the share of its life that a rested party can expect to lose: {costs}.":
  "La difficulté d’un combat dit quelle part de sa vie un groupe reposé y perd en moyenne : {costs}."
"Building an encounter": "Composer une rencontre"
"The heroes": "Les héros"
"The bestiary": "Le bestiaire"
"How many more points of foes a party of four can face when all its heroes wear this, rather than none.":
  "Ce que quatre héros peuvent affronter en plus, en points d’ennemis, quand tous portent cette protection plutôt que de s’en passer."
"A typical hero's allowance": "Le budget d’un héros type"
"The factor for crowds": "Le multiplicateur de nombre"
"The rule holds for heroes of one level, against up to {count} foes each.":
  "La règle vaut pour des héros de même niveau, face à {count} ennemis chacun au plus."
"A dash marks a limit that these foes do not reach.":
  "Un tiret marque un seuil que ces ennemis ne permettent pas de mesurer."
"The party is {party}. Its allowance for {grade} is {sums} = {limit}.":
  "Le groupe réunit {party}. Son budget {grade} est de {sums} = {limit}."
"It meets {foes}, worth {sums} = {total} points. With the factor, {total} {factor} = {threat}.":
  "Il affronte {foes}, soit {sums} = {total} points. Avec le multiplicateur, {total} {factor} = {threat}."
"That is within {limit}, so the fight is {grade}.": "Cela ne dépasse pas {limit} : le combat est {grade}."
"That is past the {low} of {lower}, and within {limit}: the fight is {grade}.":
  "Cela dépasse le budget {lower} ({low}), mais pas {limit} : le combat est {grade}."
"How far to trust it": "Jusqu’où s’y fier"
"Hero": "Héros"
"Each hero brings this many points to the party's allowance. For a hero who is not here, take the nearest.":
  "Voici ce que chaque héros apporte au budget du groupe. Pour un héros qui n’y figure pas, prenez le plus proche."
"By name": "Par nom"
"By weight": "Du plus faible au plus fort"
"A dash means none, and + at least that many. Each figure was simulated, and errs on the safe side.":
  "Un tiret signifie « aucun », et + « au moins autant ». Chaque valeur a été simulée ; dans le doute, la plus prudente est retenue."
"The heroes' allowances already count what they wear. A dash marks what these foes cannot measure.":
  "Le budget des héros tient déjà compte de ce qu’ils portent. Un tiret marque ce que ces ennemis ne permettent pas de mesurer."
"The next page has each hero's own, which is more accurate.":
  "La page suivante donne celui de chaque héros, qui est plus juste."
"{least}–{most} foes": "{least}–{most} ennemis"
"Foes by DdM": "Les ennemis par DdM"
"Armour and shields": "Armures et boucliers"
"An example": "Un exemple"
"Points for any party": "Des points pour tous les groupes"
"The points were fitted on {count} encounters, of 2 to 6 heroes of one level.":
  "Les points ont été calculés sur {count} rencontres, avec 2 à 6 héros de même niveau."
"Each hero's allowance": "Le budget de chaque héros"
"For the pages to print, add --out chapter.pdf (or .html, .md, .xlsx).":
  "Pour les pages à imprimer, ajoutez --out chapitre.pdf (ou .html, .md, .xlsx)."
"Worth": "Valeur"
"Under each level: how many made a medium fight for four typical heroes when simulated, or else came nearest. A dash means that even one is too much.":
  "Sous chaque niveau : combien il en faut, en simulation, pour livrer un combat moyen à quatre héros types, ou pour s’en approcher. Un tiret signifie qu’un seul est déjà de trop."
"Exact": "Exacte"
"Within one": "À un cran près"
"How many": "Combien"
"These points grade a fight for any 2 to 6 heroes of one level.":
  "Ces points donnent la difficulté d’un combat pour tout groupe de 2 à 6 héros de même niveau."
"The most that a typical party can face within each grade. Take one column only: the number of plain extras under their DdM, a lone demi-boss of up to the DdM given, or a lone boss no stronger than the one named.":
  "Le plus qu’un groupe type puisse affronter sans dépasser chaque difficulté. Ne prenez qu’une colonne : le nombre de figurants ordinaires, lu sous leur DdM ; un demi-boss seul, du DdM indiqué au plus ; ou un boss seul, pas plus fort que celui qui est nommé."
