"give exactly one PATH=VALUE": "donnez un seul CHEMIN=VALEUR"
"{value} has no value: write PATH=VALUE": "{value} n’a pas de valeur : écrivez CHEMIN=VALEUR"
"single fights are played here, and the cluster is not used":
  "les combats pris un à un se jouent ici, sans le cluster"
