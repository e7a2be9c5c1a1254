"{name} has no {system} block": "{name} n’a pas de fiche {system}"
"define it under creatures, or see sim bestiary": "définissez-la sous créatures, ou voyez sim bestiary"
"unknown creature {name}: {hint}": "créature inconnue {name} : {hint}"
"write several creatures like {example}": "pour plusieurs créatures, écrivez par exemple {example}"
"paths look like foes.goblin, warrior.v1.hp, v2.mode or max_rounds":
  "un chemin s’écrit comme ennemis.gobelin, guerrier.v1.pv, v2.mode ou rounds_max"
"unknown path {path}: {hint}": "chemin inconnu {path} : {hint}"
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
  "la liste {side} est vide dans {name} : donnez-lui au moins une créature"
"{name} has no {system} block: give it one, or leave {system} out of system":
  "{name} n’a pas de fiche {system} : donnez-lui-en une, ou retirez {system} de la clé système"
"nothing in this file concerns the chosen encounters":
  "rien dans ce fichier ne concerne les rencontres choisies"
"the scenario has no creature {name} for these keys to change":
  "le scénario n’a pas de créature {name} que ces clés puissent changer"
"{name} has no block for any system: give it {systems}":
  "{name} n’a de fiche pour aucun système : donnez-lui {systems}"
"it fits no encounter: none has that creature in that place, or runs in that system":
  "ce chemin ne s’applique à aucune rencontre : aucune n’a cette créature à cette place, ou ne se joue dans ce système"
"unknown encounter {name}: {hint}": "rencontre inconnue {name} : {hint}"
"no encounter here runs in {system}": "aucune rencontre ne se joue ici en {system}"
"in {name}, {system}, the party can never hurt the foes":
  "dans {name}, en {system}, le groupe ne peut jamais blesser les ennemis"
"in {name}, {system}, the foes can never hurt the party":
  "dans {name}, en {system}, les ennemis ne peuvent jamais blesser le groupe"
"{value} is not a range: write {fixed}": "{value} n’est pas une plage : écrivez {fixed}"
"there is no encounter here: add one under encounters":
  "il n’y a ici aucune rencontre : ajoutez-en une sous rencontres"
"no scenario was given: name a file or a folder":
  "aucun scénario n’est donné : nommez un fichier ou un dossier"
"{value} is not a scenario: give a path, a list of paths or a dict":
  "{value} n’est pas un scénario : donnez un chemin, une liste de chemins ou un dict"
"this folder holds no scenario: sim init writes one to start from":
  "ce dossier ne contient aucun scénario : sim init en écrit un pour commencer"
"it would undo {other}: give it first": "il annulerait {other} : donnez-le en premier"
"two steps of this series are named {name}, the first at {first}: rename one":
  "deux étapes de cette série s’appellent {name}, la première en {first} : renommez-en une"
"a rest is a step of its own: put {keys} in a fight, on its own line":
  "un repos est une étape à part : mettez {keys} dans un combat, sur sa propre ligne"
"a series starts and ends with a fight: put this rest between two, or remove it":
  "une série commence et finit par un combat : placez ce repos entre deux combats, ou retirez-le"
"this rest is empty: write the share of hit points regained, as in rest: 0.5":
  "ce repos est vide : écrivez la part des PV récupérée, comme repos: 0.5"
"a step is a fight or a rest: give it foes, or rest":
  "une étape est un combat ou un repos : donnez-lui la clé ennemis, ou la clé repos"
"this setting holds for a whole series, where who is down stays down: give it to the encounter":
  "ce réglage vaut pour toute une série, car qui est à terre le reste : donnez-le pour la rencontre"
"this path is for a series, and there is none here": "ce chemin vise une série, et il n’y en a pas ici"
"the fights are {names}": "les combats sont {names}"
"the series has no step {name}: {hint}": "la série n’a pas d’étape {name} : {hint}"
"in a series, paths look like fights.1.foes.goblin or fights.2.rest.hp":
  "dans une série, un chemin s’écrit comme combats.1.ennemis.gobelin ou combats.2.repos.pv"
"step {number} is a rest, since rests count too: the fights are {names}":
  "l’étape {number} est un repos, car les repos comptent aussi : les combats sont {names}"
"rests are at {names}": "les repos sont en {names}"
"this series has no rest": "cette série n’a pas de repos"
"step {number} is a fight: {hint}": "l’étape {number} est un combat : {hint}"
"step {number}": "étape {number}"
"in a series, say which fight, as in fights.1.foes.goblin":
  "dans une série, précisez le combat, comme dans combats.1.ennemis.gobelin"
"the party and its allies are {count} creatures, past the limit of {limit}":
  "le groupe et ses alliés font {count} créatures, au-delà de la limite de {limit}"
"fights takes the place of foes: put these foes in one of the fights":
  "la clé combats remplace la clé ennemis : mettez ces ennemis dans l’un des combats"
"{count} more of this kind: {names}": "{count} autres du même genre : {names}"
"{name} replaces the built-in creature, and so loses its {system} block: to fight in {system}, give it one":
  "{name} remplace la créature fournie, et perd sa fiche {system} : pour combattre en {system}, donnez-lui-en une"
"there is no value here to start from: give it one with =":
  "il n’y a ici aucune valeur de départ : donnez-en une avec ="
"dice cannot be multiplied: change their bonus with +=, or give other dice":
  "des dés ne se multiplient pas : changez leur bonus avec +=, ou donnez d’autres dés"
"this holds no number or dice to start from: give its new value with =":
  "ce n’est ni un nombre ni des dés : donnez la nouvelle valeur avec ="
"{value} is not a whole number: for half as much again, write *=1.5":
  "{value} n’est pas un nombre entier : pour moitié plus, écrivez *=1.5"
"no creature of that side has this key": "aucune créature de ce camp n’a cette clé"
"this sets the value to {value}: to add that to it, write {line}":
  "cela fixe la valeur à {value} : pour l’augmenter d’autant, écrivez {line}"
"this file would have no effect on {scenario}: to use it, add {line} there; otherwise leave it out of the command":
  "ce fichier serait sans effet sur {scenario} : pour qu’il compte, ajoutez-y {line} ; sinon, retirez-le de la commande"
"{name} fights nowhere, and the built-in {ours} does: for yours to fight, write {name} in the encounter; for the built-in one, rename or remove yours":
  "{name} ne combat nulle part, alors que la créature fournie {ours} combat : pour faire jouer la vôtre, écrivez {name} dans la rencontre ; pour garder celle qui est fournie, renommez ou retirez la vôtre"
"these are like one another in a cycle: {cycle}": "ces définitions dérivent l’une de l’autre en boucle : {cycle}"
"define it under abilities or, if it is a bare name, make it a tag":
  "définissez-la sous aptitudes ou, si ce n’est qu’un nom, faites-en une étiquette"
"unknown ability {name}: {hint}": "aptitude inconnue {name} : {hint}"
"its abilities and their gifts are past the limit of {limit}":
  "ses aptitudes et celles qu’elles donnent dépassent la limite de {limit}"
"name an ability and its key, as in abilities.venom.save":
  "nommez une aptitude et sa clé, comme dans aptitudes.venin.sauvegarde"
"no creature here has this ability": "aucune créature ici n’a cette aptitude"
"this would make {count} encounters, past the limit of {limit}: ask for fewer":
  "cela ferait {count} rencontres, au-delà de la limite de {limit} : demandez-en moins"
"its grades are not compared": "ses seuils de difficulté ne sont pas comparés"
