"this is for a party all of one creature: a mixed party is tried as it is written":
  "cette option vaut pour un groupe d’une seule créature : un groupe mêlé est essayé tel qu’il est écrit"
"this is for the reference heroes: the file has a party of its own":
  "cette option vaut pour les héros de référence : le fichier a son propre groupe"
"Dice": "Dés"
"Most DdM 1 extras for a medium fight": "Figurants de DdM 1 pour un combat moyen"
"Mode: {mode}": "Mode : {mode}"
"Heroes": "Héros"
"DdM {ddm} extras": "Figurants de DdM {ddm}"
"DdM 1 pack": "Meute de DdM 1"
"The DdM table": "La table des DdM"
"Party: {heroes}. Foes: {extra} as the extras and the demi-boss, and {boss}, at each DdM.":
  "Groupe : {heroes}. Ennemis : {extra} pour les figurants et le demi-boss, et {boss}, à chaque DdM."
"Mode: {mode}. The most summed DdM of other foes, for a party of {size}.":
  "Mode : {mode}. La plus grande somme de DdM d’autres ennemis, pour un groupe de {size}."
"Demi-boss": "Demi-boss"
"Boss": "Boss"
"Mode {mode}: {finding}": "Mode {mode} : {finding}"
"Party of {size}": "Groupe de {size}"
"Mode: {mode}. The most extras of DdM 1 for a fight that is {grades}.":
  "Mode : {mode}. Le plus grand nombre de figurants de DdM 1 pour un combat {grades}."
"holds": "se vérifie"
"is left in doubt by the trials": "reste en doute après ces essais"
"fails": "ne se vérifie pas"
"fails with {dice} dice": "ne se vérifie pas avec {dice} dés"
"Stalemates, which count as outside every grade: {count} of the {total} fights tried.":
  "Impasses, comptées hors de toute difficulté : {count} des {total} rencontres essayées."
"one hero of {dice} dice": "un héros à {dice} dés"
"{size} heroes of {dice} dice": "{size} héros à {dice} dés"
"{size} heroes of {fewest} to {most} dice": "{size} héros de {fewest} à {most} dés"
"summing DdM misleads. Six extras of DdM 1 cost this party {many} of its life, and two of DdM 3 cost {few}.":
  "additionner les DdM est trompeur. Six figurants de DdM 1 coûtent à ce groupe {many} de sa vie, et deux de DdM 3 lui en coûtent {few}."
"the trials show no notable gap between six extras of DdM 1 and two of DdM 3. They cost this party {many} and {few} of its life.":
  "les essais ne montrent pas d’écart notable entre six figurants de DdM 1 et deux de DdM 3. Ils coûtent à ce groupe {many} et {few} de sa vie."
"fails for {heroes}": "ne se vérifie pas pour {heroes}"
"{count} of DdM {ddm}": "{count} de DdM {ddm}"
", or ": ", ou "
"for {who}, even one extra of DdM 1 is past a medium fight.":
  "pour {who}, un seul figurant de DdM 1 dépasse déjà un combat moyen."
"for {who}, the most extras that keep a fight medium are {crowds}.":
  "pour {who}, un combat reste moyen jusqu’à ce nombre de figurants : {crowds}."
"{count} extras of DdM 1 cost this party {plain} of its life, and {pack} as a pack.":
  "{count} figurants de DdM 1 coûtent à ce groupe {plain} de sa vie, et {pack} s’ils sont en meute."
"up to DdM 3, the steepest cliff is from {before} to {after} extras of DdM {ddm}. Life lost goes from {low} to {high}.":
  "jusqu’au DdM 3, le saut le plus brutal est entre {before} et {after} figurants de DdM {ddm}. La vie perdue passe de {low} à {high}."
"only {seats} extras can face this party at once, and the rest wait. That many of DdM 1 cost it {full} of its life, and {more} cost {over}.":
  "ce groupe n’affronte que {seats} figurants à la fois, les autres attendent. De DdM 1, {seats} lui coûtent {full} de sa vie, et {more} lui en coûtent {over}."
"{name} ({dice} dice)": "{name} ({dice} dés)"
"More threat does not always cost more life (steps where it costs less: {count}). The clearest case is in mode {mode}, for {who} ({foes}): {low} at a summed DdM of {threat}, down from {high}.":
  "Plus de menace ne coûte pas toujours plus de vie (cas contraires : {count}). Le plus net est en mode {mode}, pour {who} ({foes}) : {low} pour une somme de DdM de {threat}, contre {high} juste avant."
"The rules' claims are judged on each hero alone, taking the skill that they speak of as his whole pool.":
  "Ce qu’affirment les règles est jugé sur chaque héros seul, en prenant la compétence dont elles parlent pour toute sa réserve."
"{party}, from {name}, with no allies": "{party}, dans {name}, sans alliés"
"What each threat costs {who}, with 95% intervals":
  "Ce que chaque menace coûte à {who}, avec intervalles à 95 %"
"Summed DdM of the extras": "Somme des DdM des figurants"
"DdM of a lone leader": "DdM d’un chef seul"
"{title}. Curves of life lost by summed DdM, above a map of the DdM table.":
  "{title}. La vie perdue selon la somme des DdM, puis une carte de la table des DdM."
"{title}. Curves of life lost against extras, and against a demi-boss or a boss.":
  "{title}. La vie perdue face à des figurants, puis face à un demi-boss ou à un boss."
"the rules' claim that DdM 1 is no threat from a skill of 5 up {verdict}. At worst, {who} loses {cost} of life to one such extra; a fight is trivial under {cut}.":
  "selon les règles, un DdM 1 ne menace pas une compétence de 5 ou plus ; cela {verdict}. Au pire, {who} perd {cost} de sa vie face à un tel figurant ; un combat est anodin sous {cut}."
"the rules' claim that the threat is very strong above DdM 3 {verdict}. At best, {who} loses {cost} of life to one extra of DdM 4; a fight is hard from {cut}.":
  "selon les règles, la menace est très forte au-delà du DdM 3 ; cela {verdict}. Au mieux, {who} perd {cost} de sa vie face à un figurant de DdM 4 ; un combat est difficile dès {cut}."
"Each figure is for one sort of foe. To mix them, use threat points, which add up.":
  "Chaque chiffre vaut pour une seule sorte d’ennemis. Pour les mélanger, prenez les points de menace, qui s’additionnent."
"The most foes at each grade, for {who}. – means that one is too much, + that more were not tried, and ? that more trials could move the figure.":
  "Le plus d’ennemis à chaque difficulté, pour {who}. – : un seul est déjà de trop ; + : davantage n’ont pas été essayés ; ? : plus d’essais pourraient changer le chiffre."
"Mode": "Mode"
