"Set any of them in a scenario's v1 or v2 block, or with --set. --format json gives the tables in full.":
  "Chacun se règle dans le bloc v1 ou v2 d’un scénario, ou avec --set. --format json donne les tables en entier."
"Rules": "Règles"
"{system} rulings that have no switch": "Arbitrages de la {system} qui n’ont pas de réglage"
"Default": "Par défaut"
"Other values": "Autres valeurs"
"Rule": "Règle"
"Our reading": "Notre lecture"
"built in": "intégrée"
"A tactic is how a side chooses to fight. A house rule is one that tables often add.":
  "Une tactique est la façon dont un camp choisit de se battre. Une règle maison est de celles que les tables ajoutent souvent."
"A ruling is our own reading, where the rules are silent or disagree. An option is one that they offer.":
  "Un arbitrage est notre lecture, là où les règles se taisent ou se contredisent. Une option est un choix qu’elles proposent."
"Kind": "Nature"
"What it does": "Effet"
