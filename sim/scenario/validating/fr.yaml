"{first} and {second} cannot both be given: keep one":
  "{first} et {second} ne vont pas ensemble : gardez l’un des deux"
"{system} settings": "Réglages de la {system}"
"An Escarmouche scenario": "Un scénario Escarmouche"
"Creatures, each with its count.": "Des créatures, chacune avec son nombre."
"The version of the file format.": "La version du format de fichier."
"Files of creatures and settings, relative to this one.":
  "Des fichiers de créatures et de réglages, relatifs à celui-ci."
"Starts from another creature; keys given here override.":
  "Part d’une autre créature ; les clés données ici l’emportent."
"Paths, each with a range or a list: every combination is run.":
  "Des chemins, chacun avec une plage ou une liste : toutes les combinaisons sont jouées."
"Ranges that sim verify checks.": "Des plages que sim verify contrôle."
"The life lost under which an encounter has this grade.":
  "La vie perdue sous laquelle une rencontre a cette difficulté."
"The side that is caught off guard.": "Le camp pris par surprise."
"A fight still going then is a timeout.": "Un combat qui dure encore à ce round reste sans issue."
"What results call the encounter.": "Le nom de la rencontre dans les résultats."
"The systems to run; by default, each that all its creatures have a block for.":
  "Les systèmes à jouer ; par défaut, ceux pour lesquels toutes ses créatures ont une fiche."
"{value} is not a range: write one, such as 0.6..0.9":
  "{value} n’est pas une plage : écrivez par exemple 0.6..0.9"
"{lower} ends at {low}, after {upper} at {high}: each grade must end above the one before":
  "{lower} finit à {low}, après {upper} à {high} : chaque difficulté doit finir au-dessus de la précédente"
"these grades do not follow one another: write a range, such as easy..hard":
  "ces difficultés ne se suivent pas : écrivez une plage, comme facile..difficile"
"see sim schema": "voyez sim schema"
"put it under {keys}": "placez-la sous {keys}"
"{value} is not a list: write each entry, as in [1d6, 1d6]":
  "{value} n’est pas une liste : écrivez chaque entrée, comme [1d6, 1d6]"
"{key} holds a value, and has no key {inner}": "{key} contient une valeur, et n’a pas de clé {inner}"
"a creature of kind {kind} has no such key: change its kind, or use {keys}":
  "une créature de type {kind} n’a pas cette clé : changez son type, ou utilisez {keys}"
"{path}: {cause}": "{path} : {cause}"
"Whoever is down gets up, with at least 1 hit point and 1 Santé.":
  "Qui est à terre se relève, avec au moins 1 PV et 1 point de Santé."
"The share of his starting hit points that each regains.": "La part de ses PV de départ que chacun récupère."
"The share of his starting Santé that each regains.": "La part de sa Santé de départ que chacun récupère."
"Specials, heals and luck come back.": "Les attaques spéciales, les soins et la chance reviennent."
"What results and paths call this fight or rest.":
  "Le nom de ce combat ou de ce repos, dans les résultats et les chemins."
"A rest, in place of a fight: the share of hit points regained, or a block.":
  "Un repos, à la place d’un combat : la part des PV récupérée, ou un bloc."
"They fight beside the party, and are left out of its losses.":
  "Ils combattent avec le groupe, et ne comptent pas dans ses pertes."
"A series of fights and rests, in place of foes.": "Une série de combats et de repos, à la place d’ennemis."
"{cause}. For published stat blocks, use sim import": "{cause}. Pour des fiches publiées, utilisez sim import"
"Dice of hit points that each regains.": "Les dés de PV que chacun récupère."
"Each healer heals for as long as he has a use and a patient.":
  "Chaque soigneur soigne tant qu’il lui reste une utilisation et un blessé."
"Starts from another ability; keys given here override.":
  "Part d’une autre aptitude ; les clés données ici l’emportent."
"What results and paths call an ability that is written in place.":
  "Le nom, dans les résultats et les chemins, d’une aptitude écrite sur place."
"A note for whoever reads the file.": "Une note pour qui lit le fichier."
"Abilities that everyone on a side has.": "Les aptitudes communes à tout un camp."
"Bare names, such as undead, that abilities look for.":
  "De simples noms, comme mort-vivant, que les aptitudes recherchent."
"The abilities that it has in every system.": "Ses aptitudes, dans tous les systèmes."
"A hero's level, which no rule reads. The chapter has a row for each.":
  "Le niveau d’un héros, qu’aucune règle ne lit. Le chapitre en donne un par ligne."
"{cause}: the keys are {keys}": "{cause} : les clés sont {keys}"
