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
"unknown key {key}: {hint}": "clé inconnue {key} : {hint}"
"no header row was found: it needs a name column, and columns such as v1.hp or v2.ddm":
  "aucune ligne d’en-tête : il faut une colonne nom, et des colonnes comme v1.pv ou v2.DdM"
"{value} is in a column with no title: name the column, or empty it":
  "{value} est dans une colonne sans titre : nommez la colonne, ou videz-la"
"this column is not read: if that is right, start its title with #":
  "cette colonne n’est pas lue : si c’est voulu, commencez son titre par #"
"a comma splits {value} into two cells: write {fixed}":
  "une virgule coupe {value} en deux cellules : écrivez {fixed}"
"this row has no name: give it one, or empty it":
  "cette ligne n’a pas de nom : donnez-lui-en un, ou videz-la"
"the YAML tag {tag} is not allowed: write a plain value":
  "l’étiquette YAML {tag} n’est pas permise : écrivez une valeur simple"
"the alias *{name} has no finished anchor &{name} above it":
  "l’alias *{name} n’a pas d’ancre &{name} complète au-dessus de lui"
"<< merges blocks of keys, not {value}": "<< fusionne des blocs de clés, et non {value}"
"this is not valid YAML ({cause}), near {value}: check the indentation, colons, quotes and brackets":
  "ce n’est pas du YAML valide ({cause}), près de {value} : vérifiez l’indentation, les deux-points, les guillemets et les crochets"
"a colon is missing": "il manque un deux-points"
"a brace is not closed, or a comma is missing": "une accolade n’est pas fermée, ou il manque une virgule"
"a bracket is not closed, or a comma is missing": "un crochet n’est pas fermé, ou il manque une virgule"
"a colon is out of place": "un deux-points est mal placé"
"a quote is not closed": "un guillemet n’est pas fermé"
"a value that starts with this sign needs quotes": "une valeur qui commence par ce signe veut des guillemets"
"a backslash needs single quotes": "une barre oblique inverse veut des guillemets simples"
"a dash is out of place": "un tiret est mal placé"
"a value is missing": "il manque une valeur"
"a line is out of step with those around it": "une ligne est décalée par rapport à ses voisines"
"something is out of place": "quelque chose est mal placé"
"there is a control character here: remove it": "il y a ici un caractère de contrôle : retirez-le"
"this line is indented with a tab: YAML needs spaces":
  "cette ligne est indentée par une tabulation : YAML demande des espaces"
"a second YAML document starts here: remove the --- above it":
  "un second document YAML commence ici : retirez le --- au-dessus"
"a quote opens in this row and takes in those below: close it, or remove it":
  "un guillemet s’ouvre sur cette ligne et englobe les suivantes : fermez-le, ou retirez-le"
"these rows have no header above them, and are not read: {rows}":
  "ces lignes n’ont pas d’en-tête au-dessus d’elles, et ne sont pas lues : {rows}"
"the columns {titles} are not read: if that is right, start their titles with #":
  "les colonnes {titles} ne sont pas lues : si c’est voulu, commencez leurs titres par #"
"the spreadsheet turned this into a date, {value}: format the cell as text, and type it again":
  "le tableur en a fait une date, {value} : mettez la cellule au format texte, et retapez-la"
"a DdM needs a kind: add a column kind, with extra, demi_boss or boss":
  "un DdM demande un type : ajoutez une colonne Type, avec figurant, demi-boss ou boss"
"title it {titles}": "intitulez-la {titles}"
"{title} is given twice: {advice}": "la colonne {title} est donnée deux fois : {advice}"
"both systems have {title}: {advice}": "la colonne {title} existe dans les deux systèmes : {advice}"
"this column is read for {system} alone: for those who have it in {other} too, add {title}":
  "cette colonne n’est lue que pour {system} : pour ceux qui en ont aussi l’usage en {other}, ajoutez {title}"
"two results would be written to this one file: give each its own":
  "deux résultats seraient écrits dans ce même fichier : donnez à chacun le sien"
"{path} is outside the folder that sim web was started on: copy it there, or start higher up": "{path} est hors du dossier où sim web a été lancé : copiez-le dedans, ou lancez sim web plus haut"
"no spreadsheet has worked this formula out: open the workbook, recalculate and save it":
  "aucun tableur n’a calculé cette formule : ouvrez le classeur, recalculez-le et enregistrez-le"
"the spreadsheet shows an error here, {value}: mend its formula":
  "le tableur affiche ici une erreur, {value} : corrigez sa formule"
"the cell shows {value}, but holds a plain number: format it as text, and type the dice":
  "la cellule affiche {value}, mais ne contient qu’un nombre : mettez-la au format texte, et tapez les dés"
"this tab is hidden, and is not read: show it, or start its name with #":
  "cet onglet est masqué, et n’est pas lu : affichez-le, ou commencez son nom par #"
"this workbook is in Strict Open XML: save it as an ordinary Excel workbook (.xlsx)":
  "ce classeur est au format Open XML strict : enregistrez-le comme classeur Excel ordinaire (.xlsx)"
"a style of this workbook cannot be read: save it again from a spreadsheet, or as CSV":
  "un style de ce classeur est illisible : réenregistrez-le depuis un tableur, ou en CSV"
"{value} is garbled, since the file's encoding is mixed, or is an old Mac's or DOS's: check its accents, and save it as UTF-8":
  "{value} est déformé, car l’encodage du fichier est mélangé, ou vient d’un ancien Mac ou de DOS : vérifiez ses accents, et enregistrez-le en UTF-8"
"it is not clear which columns are under {system}: put it above the first of them, or title each like {title}":
  "on ne sait pas quelles colonnes sont sous {system} : placez-le au-dessus de la première, ou intitulez chacune comme {title}"
"this column of dice is not read, and none gives the damage: title it damage, or start its title with #":
  "cette colonne de dés n’est pas lue, et aucune ne donne les dommages : intitulez-la Dommages, ou commencez son titre par #"
"this column of numbers is not read, and none gives the armour: title it CA, or AC for D&D's, or start its title with #":
  "cette colonne de nombres n’est pas lue, et aucune ne donne l’armure : intitulez-la CA, ou CA DnD pour celle de D&D, ou commencez son titre par #"
"{name} is taken for a row of totals, and is not read":
  "{name} passe pour une ligne de totaux, et n’est pas lu"
"these may be bonuses or scores: title the column {bonus} or {score}":
  "ce sont peut-être des bonus, ou des scores : intitulez la colonne {bonus} ou {score}"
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
"its encounters are not run: an included file gives only its creatures and settings":
  "ses rencontres ne sont pas jouées : un fichier inclus ne donne que ses créatures et ses réglages"
"this file is passed over: it has no list of encounters, and no scenario includes it":
  "ce fichier est laissé de côté : il n’a pas de liste de rencontres, et aucun scénario ne l’inclut"
"{name} could be the {other} of {first}, or another one: to replace it, spell both alike; to keep both, rename one":
  "{name} peut désigner {other} ({first}) ou autre chose : pour un remplacement, écrivez les deux noms à l’identique ; pour garder les deux, changez-en un"
"{file} is included later, so it replaces {names}": "{file} est inclus plus tard, et remplace donc {names}"
"this file's CAs could be D&D's armour classes: for that, write {other}: {value}; for a true CA of {value}, write {other}: {true}":
  "les CA de ce fichier sont peut-être celles de D&D : dans ce cas, écrivez {other}: {value} ; pour une vraie CA de {value}, écrivez {other}: {true}"
"this file's bonuses could be scores: for that, write {other}: {value}; for a true bonus of {value}, write {other}: {true}":
  "les bonus de ce fichier sont peut-être des valeurs de caractéristique : dans ce cas, écrivez {other}: {value} ; pour un vrai bonus de {value}, écrivez {other}: {true}"
"this ability has two names: keep one": "cette aptitude a deux noms : n’en gardez qu’un"
"this row has more cells than there are titles: put a decimal comma in quotes, or write a point":
  "cette ligne a plus de cellules qu’il n’y a de titres : mettez une virgule décimale entre guillemets, ou écrivez un point"
"no header row was found: it needs the columns {titles}":
  "aucune ligne de titres n’a été trouvée : il faut les colonnes {titles}"
"this tab has no such header, and is not read": "cet onglet n’a pas ces titres, et n’est pas lu"
"{name} would also replace the ability listed at {other}: for that, define it under abilities; otherwise give it another name":
  "{name} remplacerait aussi l’aptitude citée en {other} : si c’est voulu, définissez-la sous aptitudes ; sinon, donnez-lui un autre nom"
"a level is a whole number, so it is not read in these rows: {rows}":
  "un niveau est un nombre entier : il n’est donc pas lu à ces lignes : {rows}"
"{name} is skipped: {cause}": "la fiche {name} est ignorée : {cause}"
"this tab is skipped: it has no published titles": "cet onglet est ignoré : il n’a pas les titres d’une fiche publiée"
"these figures are skipped: no name comes with them": "ces valeurs sont ignorées : aucun nom ne les accompagne"
"no stat block could be read: each needs a name, Hit Dice or HP, Armor Class or AC, and Full Attack, Attack or Melee":
  "aucune fiche n’a pu être lue : il faut à chacune un nom, des DV ou PV, une CA, et une ligne Attaque à outrance, Attaque ou Corps à corps"
"these look like bonuses: write the scores, such as 14 for +2":
  "ces valeurs semblent être des bonus : écrivez les scores, par exemple 14 pour +2"
"this column is not read, and seems to give the {key}: title it {key}, or start its title with #":
  "cette colonne n’est pas lue, et semble donner l’{key} : intitulez-la {key}, ou commencez son titre par #"
"this column of numbers is not read, and none gives {key} in V2: title it {title}, or start its title with #":
  "cette colonne de nombres n’est pas lue, et il manque à la V2 une colonne {key} : intitulez-la {title}, ou commencez son titre par #"
"these look like published stat blocks: turn them into creatures with sim import. If they are your own, title the column of their skill Combat":
  "on dirait des fiches publiées : faites-en des créatures avec sim import. Si ce sont les vôtres, intitulez Combat la colonne de leur compétence"
"this file's armour classes are low for D&D's, and could be CAs: for that, write {other}: {value}; for a true armour class of {value}, write {other}: {true}":
  "les classes d’armure de ce fichier sont basses pour D&D, et pourraient être des CA : pour cela, écrivez {other}: {value} ; pour une vraie classe d’armure de {value}, écrivez {other}: {true}"
"several attacks go in one column of damage, as in 1d8+2/1d6":
  "plusieurs attaques se mettent dans une seule colonne de dommages, comme dans 1d8+2/1d6"
