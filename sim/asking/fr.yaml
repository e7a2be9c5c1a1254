"give exactly one PATH=VALUE": "donnez un seul CHEMIN=VALEUR"
"{value} has no value: write PATH=VALUE": "{value} n’a pas de valeur : écrivez CHEMIN=VALEUR"
