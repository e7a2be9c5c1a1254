"this is for a party all of one creature: a mixed party is tried as it is written":
  "cette option vaut pour un groupe d’une seule créature : un groupe mêlé est essayé tel qu’il est écrit"
"this is for the reference heroes: the file has a party of its own":
  "cette option vaut pour les héros de référence : le fichier a son propre groupe"
"The DdM scale: how much threat a party can take":
  "L’échelle des DdM : la menace qu’un groupe peut affronter"
"Dice": "Dés"
"Most DdM 1 extras for a medium fight": "Figurants de DdM 1 pour un combat moyen"
"{title}. A map of the DdM table, above curves of life lost by summed DdM.":
  "{title}. Une carte de la table des DdM, puis la vie perdue selon la somme des DdM."
"{size} × {dice} dice, with 95% intervals": "{size} × {dice} dés, avec intervalles à 95 %"
"Summed DdM": "Somme des DdM"
"Mode: {mode}": "Mode : {mode}"
"Heroes": "Héros"
"DdM {ddm} extras": "Figurants de DdM {ddm}"
"DdM 1 pack": "Meute de DdM 1"
"The DdM table": "La table des DdM"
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
"--dice and --party-size make {count} encounters, past the limit of {limit}: ask for fewer":
  "--dice et --party-size donnent {count} rencontres, au-delà de la limite de {limit} : demandez-en moins"
"A fight got fewer trials once more could not have moved the table.":
  "Une rencontre a reçu moins d’essais dès que d’autres ne pouvaient plus changer la table."
