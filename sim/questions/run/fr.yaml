"Win rate and life lost in each encounter, with 95% intervals":
  "Victoires et vie perdue dans chaque rencontre, avec intervalles à 95 %"
"{title}. Most life is lost in {first}, and least in {last}.":
  "{title}. La vie perdue est la plus haute dans {first}, et la plus basse dans {last}."
"{system}, averaged over the other paths": "{system}, en moyenne sur les autres chemins"
"Encounters of each grade": "Rencontres de chaque difficulté"
"{title}. The most common is {grade}.": "{title}. La plus fréquente est {grade}."
"{name} by {path}, with 95% intervals": "{name} selon {path}, avec intervalles à 95 %"
"{name} across its sweep; each win rate is within {margin} points (95%)":
  "{name} sur son balayage ; chaque taux de victoire est connu à {margin} points près (95 %)"
"{title}. The win rate runs from {low} to {high}.": "{title}. Le taux de victoire va de {low} à {high}."
"Grade": "Difficulté"
"Results": "Résultats"
"Fights": "Combats"
"The cap of {cap} trials was hit before that precision for {names}: raise it with --trials.":
  "Le plafond de {cap} combats a été atteint avant cette précision pour {names} : relevez-le avec --trials."
"A run goes on only after a win. “Reached” and “Ends here” are shares of all runs; the other figures are among those that get there.":
  "Une partie ne continue qu’après une victoire. « Atteint » et « Finit ici » se rapportent à toutes les parties ; les autres chiffres, à celles qui arrivent jusque-là."
"Fight by fight": "Combat par combat"
"No encounter here is a series: write fights in place of foes to make one.":
  "Aucune rencontre n’est ici une série : pour en faire une, écrivez combats à la place d’ennemis."
"Step": "Étape"
"Reached": "Atteint"
"Life lost so far": "Vie perdue cumulée"
"Ends here": "Finit ici"
"{name} (step {step})": "{name} (étape {step})"
"{name}: every run got through, with {life} of the party's life lost.":
  "{name} : toutes les parties sont allées au bout, et le groupe y a laissé {life} de sa vie."
"{name}: {won} of runs get through. The others end mostly at {fights}, too close to rank.":
  "{name} : {won} des parties vont au bout. Les autres s’arrêtent surtout à {fights}, sans qu’on puisse les départager."
"{name}: {won} of runs get through. {fight} ends the most: {share} of all runs.":
  "{name} : {won} des parties vont au bout. C’est {fight} qui en arrête le plus : {share} de toutes les parties."
"Member by member": "Membre par membre"
"Life left is a mean over all fights, in which whoever ends down counts as 0.":
  "La vie restante est une moyenne sur tous les combats, où qui finit à terre compte pour 0."
"at least one": "au moins un"
"{name} (ally)": "{name} (allié)"
"Life left": "Vie restante"
"{name}: nobody in the party went down in any fight.":
  "{name} : personne dans le groupe n’est tombé lors de ces combats."
"{name}: {members} go down most often, in about {share} of fights each.":
  "{name} : {members} tombent le plus souvent, chacun dans environ {share} des combats."
"{name}: {member} goes down in {share} of fights.": "{name} : {member} tombe dans {share} des combats."
"{name}: {member} goes down most often, in {share} of fights.":
  "{name} : {member} tombe le plus souvent, dans {share} des combats."
"How the party wears down, with 95% intervals": "L’usure du groupe, avec intervalles à 95 %"
"Life left, in the runs that get there": "Vie restante (parties en cours)"
"Runs still going": "Parties encore en cours"
"Who goes down, and the life that each keeps, with 95% intervals":
  "Qui tombe, et la vie que chacun garde, avec intervalles à 95 %"
"Grades go by the share of its life that the party loses: {ends}, and deadly above. Where over {share} of fights time out, it is a stalemate. These cut points are a convention, which a file can change.":
  "La difficulté dépend de la part de sa vie que perd le groupe : {ends}, et mortel au-delà. Si plus de {share} des combats restent sans issue, c’est une impasse. Ces seuils sont une convention, qu’un fichier peut changer."
"{grade} under {cut}": "{grade} sous {cut}"
"at best {mildest}; at worst {harshest}": "au mieux {mildest} ; au pire {harshest}"
"{name}: {turns}.": "{name} : {turns}."
"{grade} throughout": "{grade} d’un bout à l’autre"
"{grade} with {value}": "{grade} avec {value}"
"{grade} from {value}": "{grade} à partir de {value}"
"Each encounter ran until its win rate was known within {precision}, with seed {seed}.":
  "Chaque rencontre a été jouée jusqu’à connaître son taux de victoire à {precision} près, avec la graine {seed}."
"Each percentage is known to within {margin} points.": "Chaque pourcentage est connu à {margin} points près."
"Every result, with its 95% intervals.": "Tous les résultats, avec leurs intervalles à 95 %."
"{grade} in {system}": "{grade} en {system}"
"The grade of {name} is {grades}.": "Difficulté de {name} : {grades}."
"in {system}, {counts}": "en {system}, {counts}"
"Encounters by grade: {systems}.": "Rencontres par difficulté : {systems}."
"How single fights spread over the grades":
  "Comment les combats, un à un, se répartissent entre les difficultés"
"({shown} of {count})": "({shown} sur {count})"
"A fight is a gamble where one single fight in five lands two grades or more from its own.":
  "Un combat est un coup de dés quand, une fois sur cinq, il tombe à deux crans ou plus de sa difficulté."
"{name} is {grade} on average, and so in {same} of single fights; {far} land two grades or more away.":
  "{name} : {grade} en moyenne, et dans {same} des combats ; {far} en sont à deux crans ou plus."
"These fights are a gamble: {names}.": "Ces combats sont des coups de dés : {names}."
"No fight is a gamble.": "Aucun combat n’est un coup de dés."
"The share of single fights that fall in each grade.":
  "La part des combats, pris un à un, qui tombe dans chaque difficulté."
"Fights played: {count}. These are the first; an export holds them all.":
  "Combats joués : {count}. Voici les premiers ; un export les donne tous."
"{count} fights are past the limit of {limit} rows: choose an --encounter, or fewer --trials":
  "{count} combats dépassent la limite de {limit} lignes : choisissez une rencontre avec --encounter, ou moins d’essais avec --trials"
"Single fights": "Les combats un à un"
"Trial": "Essai"
"Times a fight": "Fois par combat"
"Firings or, for a constant ability, the attacks, hits and effects that it changed.":
  "Déclenchements ou, pour une aptitude permanente, attaques, coups et effets qu’elle a modifiés."
"Nobody in these encounters has an ability.": "Personne dans ces rencontres n’a d’aptitude."
"Abilities that applied at least once: {count} of {total}.": "Aptitudes qui ont joué au moins une fois : {count} sur {total}."
"The copies of a creature are counted together, and so are the fights of a series.":
  "Les exemplaires d’une créature sont comptés ensemble, de même que les combats d’une série."
