"this is not one value of the file: write a path such as goblin.v1.hp=4..12":
  "ceci n’est pas une valeur du fichier : écrivez un chemin comme gobelin.v1.pv=4..12"
"these changes cannot be written in this file: make them by hand":
  "ces changements ne peuvent pas être écrits dans ce fichier : faites-les à la main"
"this writes a scenario again: name just one file": "cette option réécrit un scénario : ne donnez qu’un seul fichier"
"the file that is written would lack this change: make it in the scenario first":
  "ce changement manquerait au fichier écrit : faites-le d’abord dans le scénario"
"The search played {fights} fights, with dice of its own. The figures before and after are those of the check on expectations, which widens its intervals for its repeated looks.":
  "La recherche a joué {fights} combats, avec ses propres dés. Les chiffres avant et après sont ceux de la vérification des attentes, dont les intervalles tiennent compte des examens répétés."
"What to change": "Quoi changer"
"No encounter here has an expectation, so there is nothing to aim for.":
  "Aucune rencontre n’a d’attente : il n’y a rien à viser."
"No expectation fails: there is nothing to change.": "Aucune attente n’est en échec : il n’y a rien à changer."
"No change was found that helps. Expectations that fail: {failing} of {total}.":
  "Aucun changement utile n’a été trouvé. Attentes en échec : {failing} sur {total}."
"this one change": "ce seul changement"
"these {count} changes": "ces {count} changements"
"With {changes}, the expectations that fail go from {failing} to {left}, out of {total}.":
  "Avec {changes}, les attentes en échec passent de {failing} à {left}, sur {total}."
"With {changes}, no expectation fails any more, against {failing} out of {total} today.":
  "Avec {changes}, plus aucune attente n’est en échec, contre {failing} sur {total} aujourd’hui."
"everywhere, in {system}": "partout, en {system}"
"Where": "Où"
"What": "Quoi"
"Before": "Avant"
"After": "Après"
"{wish} in {name}": "{wish} dans {name}"
"In {name}, these expectations contradict each other: {wishes}.":
  "Dans {name}, ces attentes se contredisent : {wishes}."
"In {name}, these expectations seem to contradict each other: {wishes}.":
  "Dans {name}, ces attentes semblent se contredire : {wishes}."
"Not met: {wish}. That fight is a stalemate.": "Reste en échec : {wish}. Ce combat est une impasse."
"Not met: {wish}. No change that is allowed comes any nearer.":
  "Reste en échec : {wish}. Aucun des changements permis ne s’en approche."
"Not met: {wish}. The nearest change, {change}, still leaves {metric} at {figure}.":
  "Reste en échec : {wish}. Le meilleur changement ({change}) ne donne que {figure} en {metric}."
"Not met: {wish}. The nearest change, {change}, is too near an end of the range.":
  "Reste en échec : {wish}. Le meilleur changement ({change}) tombe trop près d’une borne."
"Not met: {wish}. It takes {change}, which goes against {others}.":
  "Reste en échec : {wish}. Il faudrait {change}, mais au détriment de : {others}."
"These changes also reach {names}, where nothing is expected.":
  "Ces changements touchent aussi {names}, où aucune attente n’est écrite."
