"The change can alter nothing in {names}: {reason}.":
  "Ce changement ne peut rien modifier dans {names} : {reason}."
"Lethality: when the party falls, how long fights last, and who goes down":
  "Létalité : quand le groupe tombe, la durée des combats, et qui tombe"
"{title}. The gap is widest in {name}.": "{title}. L’écart est le plus grand dans {name}."
"{title}, in {names}.": "{title}, dans {names}."
"Party not down": "Groupe encore debout"
"(the {shown} widest gaps of {count})": "(les {shown} plus grands écarts sur {count})"
"Round": "Round"
"Rounds fought": "Rounds joués"
"Share of fights": "Part des combats"
"won": "gagnés"
"not won": "non gagnés"
"from unhurt, in one round": "d’indemne à terre en un round"
"V1 against V2": "V1 contre V2"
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
"Deadlier means a higher chance that at least one party member goes down. This holds for these pairs of stat blocks only, since no rule converts one system's creatures to the other's.":
  "Plus mortel veut dire qu’au moins un membre du groupe y tombe plus souvent. Cela ne vaut que pour ces paires de fiches, car aucune règle ne convertit les créatures d’un système à l’autre."
"The chance that at least one party member goes down. Differences are V2 − V1, in points.":
  "La probabilité qu’au moins un membre du groupe tombe. Les différences sont V2 − V1, en points."
"Someone goes down in {a} of V1 fights and {b} of V2 fights, a difference of {gap}.":
  "Quelqu’un tombe dans {a} des combats en V1 et {b} en V2, soit une différence de {gap}."
"Encounters where someone goes down more often in V1: {v1}; in V2: {v2}; too close to tell: {neither}.":
  "Rencontres où quelqu’un tombe plus souvent en V1 : {v1} ; en V2 : {v2} ; indécises : {neither}."
"{system} is deadlier.": "La {system} est plus mortelle."
"Neither system is shown to be deadlier.": "Aucun système ne se montre plus mortel."
"With V1 fighters down at 0 hit points (down_at: hp): {verdict}":
  "Si l’on tombe en V1 dès 0 PV (à_terre_à=pv) : {verdict}"
"These rulings have no switch, so they were not tried: {rules}. sim rules says what they are.":
  "Ces arbitrages n’ont pas de réglage, et n’ont donc pas été essayés : {rules}. sim rules les décrit."
"Deadlier": "Plus mortel"
"V1, down at 0 hp": "V1, à terre dès 0 PV"
"Counting each point of a sweep, V1 is deadlier: {v1}; V2: {v2}; too close to tell: {neither}.":
  "En comptant chaque point d’un balayage, la V1 est plus mortelle : {v1} ; la V2 : {v2} ; indécis : {neither}."
"The trials cannot tell the systems apart in {names}.":
  "Les essais ne départagent pas les systèmes dans {names}."
"A sweep counts as one encounter, for the system that is clearly deadlier at more of its points; other rulings are tried at {count} of them at most.":
  "Un balayage compte pour une rencontre, en faveur du système nettement plus mortel sur le plus de points ; les autres arbitrages y sont essayés sur {count} points au plus."
"Left out, as they run in one system only: {names}.":
  "Laissées de côté, car elles ne se jouent que dans un système : {names}."
"In {names}, each system sweeps paths of its own, which were left as written.":
  "Dans {names}, chaque système balaie ses propres chemins, qui ont gardé leur valeur écrite."
"Overturned by": "Renversé par"
"{system} is deadlier by most in: {examples}.":
  "Les plus grands écarts où la {system} est plus mortelle : {examples}."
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
"Side": "Variante"
"Rounds to win": "Rounds pour gagner"
"Rounds to lose": "Rounds pour perdre"
"Sudden fall": "Chute soudaine"
"Member": "Membre"
"Up, round {round}": "Debout, round {round}"
"anyone": "quelqu’un"
"Nobody down": "Personne à terre"
"Outcome": "Issue"
"Overturns": "Renverse"
"yes": "oui"
"extras alone": "des figurants seuls"
"a demi-boss": "un demi-boss"
"a boss": "un boss"
"the party in reverse order": "le groupe dans l’ordre inverse"
"these foes make too few fights of equal difficulty":
  "ces ennemis donnent trop peu de combats de même difficulté"
"How much of the gap remains at equal difficulty was not measured: {reason}.":
  "Ce qui reste de l’écart à difficulté égale n’a pas été mesuré : {reason}."
"As written, someone goes down {lead} points more often in {system}, on average. Between fights that {party} win equally often, that gap is {gap}.":
  "Dans les rencontres telles qu’elles sont écrites, le risque que quelqu’un tombe est plus fort en {system}, de {lead} points en moyenne. Entre des combats gagnés aussi souvent par {party}, cet écart vaut {gap}."
"So at equal difficulty it is {other} that is deadlier.":
  "À difficulté égale, c’est donc la {other} qui est plus mortelle."
"So the gap comes from the rules themselves, and not only from these stat blocks.":
  "L’écart vient donc des règles elles-mêmes, et pas seulement de ces fiches."
"So about {share} of the gap remains; the rest comes from how hard these stat blocks are in each system.":
  "Il subsiste donc environ {share} de l’écart ; le reste vient de la dureté de ces fiches dans chaque système."
"So the gap comes mostly from how hard these stat blocks are in each system, not from the rules.":
  "L’écart vient donc surtout de la dureté de ces fiches dans chaque système, et non des règles."
"So the rules themselves are not shown to differ.":
  "Rien n’établit donc que les règles elles-mêmes diffèrent."
"against {kind}, V1 in {v1} and V2 in {v2} of {count}, with V2 − V1 at {gap} points on average":
  "contre {kind}, la V1 dans {v1} et la V2 dans {v2} cas sur {count}, pour un écart V2 − V1 moyen de {gap} points"
"Which is deadlier, by kind of foe: {kinds}.": "Le système le plus mortel, selon les ennemis : {kinds}."
"Other rulings, other tactics and another order of the party were not tried, and may overturn this verdict.":
  "Ni d’autres arbitrages, ni d’autres tactiques, ni un autre ordre du groupe n’ont été essayés : ils peuvent renverser ce verdict."
"Other rulings and tactics were tried on a sample that does not give this verdict, so it stands untested: compare fewer encounters or points.":
  "Les autres arbitrages et tactiques ont été essayés sur un échantillon qui ne donne pas ce verdict, qui n’est donc pas éprouvé : comparez moins de rencontres ou de points."
"Each of these would make one system deadlier: {changes}.":
  "Chacun de ces changements rendrait un système plus mortel : {changes}."
"No other ruling, tactic or order of the party that was tried makes either system deadlier.":
  "Aucun des autres arbitrages, tactiques ou ordres du groupe essayés ne rend un système plus mortel."
"The verdict is not robust.": "Ce verdict est fragile."
"{other} is deadlier with any of these: {changes}.":
  "La {other} devient plus mortelle avec l’un de ces changements : {changes}."
"It is too close to tell with any of these: {changes}.":
  "Il devient indécis avec l’un de ces changements : {changes}."
"Other rulings, tactics and orders that it survives: {count}.":
  "Autres arbitrages, tactiques et ordres auxquels il résiste : {count}."
"With {change}, someone goes down more often in the other system in {names}.":
  "Avec {change}, c’est dans l’autre système que quelqu’un tombe le plus souvent, pour {names}."
"this goes with --matched": "cette option va avec --matched"
"other rulings and tactics are not tried with --quick, --vs or --vs-file":
  "les autres arbitrages et tactiques ne sont pas essayés avec --quick, --vs ou --vs-file"
"the party's shooters at the back": "les tireurs du groupe à l’arrière"
"the party in reverse order and its shooters at the back in V1":
  "le groupe dans l’ordre inverse et ses tireurs à l’arrière en V1"
"The verdict holds under each other ruling ({rulings} tried), tactic ({tactics}) and order or rank of the party ({formations}), one at a time. Several together may still overturn it.":
  "Le verdict tient sous chacun des autres arbitrages ({rulings} essayés), tactiques ({tactics}) et ordres ou rangs du groupe ({formations}), pris un à un. Plusieurs changements à la fois peuvent encore le renverser."
"Goes down": "Tombe à terre"
