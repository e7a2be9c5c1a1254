"Expectations met: {passed}; failed: {failed}; undecided: {undecided}.":
  "Attentes tenues : {passed} ; en échec : {failed} ; indécises : {undecided}."
"Expectations": "Attentes"
"Expected": "Attendu"
"Found": "Obtenu"
"Status": "État"
"No encounter here has an expect block, so nothing was checked.":
  "Aucune rencontre n’a ici de bloc attendu : rien n’a été vérifié."
"No number of fights can prove an exact value, so these can fail but never pass: {names}. Write a range, such as 99.9%..100%.":
  "Aucun nombre de combats ne prouve une valeur exacte. Ces attentes peuvent échouer, mais jamais être tenues : {names}. Écrivez une plage, comme 99,9%..100%."
"Outside what was expected, in {name}: {figure} at {found}, not {expected}.":
  "{name} échoue ({figure}) : {found}, alors qu’on attendait {expected}."
"Too near an end of the range to call, and so not failed: {names}.":
  "Trop près d’une borne pour trancher, donc pas en échec : {names}."
"{figure} at {value} in {name}": "{figure} à {value} dans {name}"
"Fights are doubled up to {cap} while in doubt, and intervals are widened for those looks. A grade's figure is the life lost.":
  "Dans le doute, les combats sont doublés jusqu’à {cap}, et les intervalles élargis en conséquence. Le chiffre d’une difficulté est la vie perdue."
"{name} is a stalemate, which meets no expectation.":
  "{name} est une impasse, ce qui ne répond à aucune attente."
