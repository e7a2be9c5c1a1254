"{count} entries are past the limit of {limit}": "{count} entrées dépassent la limite de {limit}"
"the list is empty: give at least one value": "la liste est vide : donnez au moins une valeur"
"inside brackets or braces, a comma splits {value} into two values: write {fixed}, or put a space after the comma":
  "entre crochets ou accolades, la virgule coupe {value} en deux valeurs : écrivez {fixed}, ou mettez une espace après la virgule"
"expected keys with their values here, not {value}":
  "il faut ici des clés avec leurs valeurs, et non {value}"
"{value} is too low: write more than 0": "{value} est trop bas : écrivez plus que 0"
"{value} is not a switch: write true or false": "{value} ne convient pas ici : écrivez oui ou non"
"unknown value {value}: write {names}": "valeur inconnue {value} : écrivez {names}"
"unknown name {value}: {hint}": "nom inconnu {value} : {hint}"
"{value} could be thousands or a decimal: write it without a separator":
  "{value} peut être un nombre de milliers ou un décimal : écrivez-le sans séparateur"
"{value} is too low: write {least} or more": "{value} est trop bas : écrivez {least} ou plus"
"{value} is not a number: write one, such as 0.5": "{value} n’est pas un nombre : écrivez par exemple 0.5"
"{value} is not a share: write 0 to 1, or 0% to 100%":
  "{value} n’est pas une proportion : écrivez de 0 à 1, ou de 0 % à 100 %"
"{value} is not a name: write some text": "{value} n’est pas un nom : écrivez un texte"
"the range {value} runs backward: write its lower end first":
  "la plage {value} est à l’envers : commencez par sa borne basse"
"in the range {value}, {cause}; for other steps, list the values":
  "dans la plage {value}, {cause} ; pour un autre pas, listez les valeurs"
"{value} is not a whole number: write one, such as 3":
  "{value} n’est pas un nombre entier : écrivez par exemple 3"
"{value} could be a range or a subtraction: write {dice} for the range, or {sum} for the number":
  "{value} peut être une fourchette ou une soustraction : écrivez {dice} pour la fourchette, ou {sum} pour le nombre"
"the file is nested past the limit of {limit} levels":
  "le fichier dépasse la limite de {limit} niveaux d’imbrication"
"the file, or what it expands to, is past the limit of {limit} MB":
  "le fichier, ou ce qu’il donne une fois déplié, dépasse la limite de {limit} Mo"
"{key} is given twice, first at {first}: keep one":
  "{key} est donné deux fois, d’abord en {first} : n’en gardez qu’un"
"the file expands past the limit of {limit} values":
  "une fois déplié, le fichier dépasse la limite de {limit} valeurs"
