"Critical ranges and multipliers are dropped: {names}.":
  "Les zones et multiplicateurs de critique sont écartés : {names}."
"Effects beside damage are dropped: {names}.": "Les effets autres que les dégâts sont écartés : {names}."
"Attacks that take no hit points are dropped: {names}.":
  "Les attaques qui n’ôtent pas de PV sont écartées : {names}."
"Attack options after the first are dropped: {names}.":
  "Seule la première option d’attaque est gardée : {names}."
"Beside other attacks, a weapon keeps only its first swing: {names}.":
  "À côté d’autres attaques, une arme ne garde que son premier coup : {names}."
"Attacks past the limit are dropped: {names}.": "Les attaques au-delà de la limite sont écartées : {names}."
"Some text was not understood, and is dropped: {names}.":
  "Un passage n’a pas été compris, et il est écarté : {names}."
"Touch attacks must beat the whole armour class: {names}.":
  "Les attaques de contact doivent battre toute la CA : {names}."
"Swarms must roll to hit, with their base attack bonus: {names}.":
  "Les nuées font un jet pour toucher, avec leur bonus de base à l’attaque : {names}."
"No weapon gets past damage reduction, or stops regeneration: {names}.":
  "Aucune arme ne passe la réduction des dégâts ni n’arrête la régénération : {names}."
"Dex or Con is not given, and has its default: {names}.":
  "La Dex ou la Con n’est pas donnée, et prend sa valeur par défaut : {names}."
"{name} is skipped: {cause}": "la fiche {name} est ignorée : {cause}"
"this tab is skipped: it has no published titles": "cet onglet est ignoré : il n’a pas les titres d’une fiche publiée"
"these figures are skipped: no name comes with them": "ces valeurs sont ignorées : aucun nom ne les accompagne"
"no stat block could be read: each needs a name, Hit Dice or HP, Armor Class or AC, and Full Attack, Attack or Melee":
  "aucune fiche n’a pu être lue : il faut à chacune un nom, des DV ou PV, une CA, et une ligne Attaque à outrance, Attaque ou Corps à corps"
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
