"that is already its value": "c’est déjà sa valeur"
"every fighter's numbers work out the same": "les chiffres de chaque combattant restent les mêmes"
