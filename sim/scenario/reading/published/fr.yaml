"Touch attacks must beat the whole armour class: {names}.":
  "Les attaques de contact doivent battre toute la CA : {names}."
"Swarms must roll to hit, with their base attack bonus: {names}.":
  "Les nuées font un jet pour toucher, avec leur bonus de base à l’attaque : {names}."
"No weapon gets past damage reduction, or stops regeneration: {names}.":
  "Aucune arme ne passe la réduction des dégâts ni n’arrête la régénération : {names}."
"Dex or Con is not given, and has its default: {names}.":
  "La Dex ou la Con n’est pas donnée, et prend sa valeur par défaut : {names}."
"it has no figures": "elle n’a aucune valeur"
"it has no attack": "elle n’a pas d’attaque"
"it has no hit points": "elle n’a pas de points de vie"
"it has no armour class": "elle n’a pas de classe d’armure"
"{value} cannot be read as its hit points": "ses points de vie, {value}, sont illisibles"
"{value} cannot be read as its armour class": "sa classe d’armure, {value}, est illisible"
"{value} is past the limit of {limit} characters": "{value} dépasse la limite de {limit} caractères"
"{value} is a bonus, where an ability score is expected":
  "{value} est un bonus, là où il faut une valeur de caractéristique"
"its damage {value} cannot be read": "ses dégâts {value} sont illisibles"
"a bracket is not closed in {value}": "une parenthèse n’est pas fermée dans {value}"
"a swarm has no bonus to hit, and neither base attack nor Hit Dice to give it one":
  "une nuée n’a pas de bonus pour toucher, et ni BBA ni DV ne permettent de lui en donner un"
"its attacks take no hit points: {value}": "ses attaques n’ôtent pas de PV : {value}"
"no attack with a bonus to hit and damage can be read in {value}":
  "on ne lit aucune attaque avec un bonus pour toucher et des dégâts dans {value}"
"text that was not understood": "passages non compris"
"special attacks and qualities": "attaques spéciales et particularités"
"effects beside damage": "effets autres que les dégâts"
"attacks that take no hit points": "attaques qui n’ôtent pas de PV"
"further attack options": "autres options d’attaque"
"attacks past the limit": "attaques au-delà de la limite"
"critical ranges and multipliers": "zones et multiplicateurs de critique"
"Those with no melee attack make their ranged ones in contact too: {names}.":
  "Faute d’attaque au corps à corps, les attaques à distance servent aussi au contact : {names}."
"these figures are another edition's: only D&D 3, D&D 3.5 and Pathfinder 1 can be imported":
  "ces valeurs viennent d’une autre édition : seuls D&D 3, D&D 3.5 et Pathfinder 1 s’importent"
"its row goes past the last title, with {value}: put quotes around a cell that holds a comma":
  "sa ligne dépasse le dernier titre, avec {value} : mettez entre guillemets toute cellule qui contient une virgule"
"DR": "RD"
"regeneration": "régénération"
"fast healing": "guérison accélérée"
"immune": "immunité"
"resist": "résistance"
"vulnerable": "vulnérabilité"
"this import is from version 0.2.0, which kept no count of swings: {names} may strike more often than published. Import the stat blocks again":
  "cet import date de la version 0.2.0, qui ne comptait pas les coups : pour {names}, il peut y en avoir plus que sur la fiche. Importez de nouveau les fiches"
"{type} immunity": "immunité ({type})"
"{type} resistance": "résistance ({type})"
"{type} vulnerability": "vulnérabilité ({type})"
"spells": "sorts"
"details of abilities": "détails d’aptitudes"
