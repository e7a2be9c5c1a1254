"trying all these changes would make {count} encounters, past the limit of {limit}":
  "essayer tous ces changements ferait {count} rencontres, au-delà de la limite de {limit}"
"that is already its value": "c’est déjà sa valeur"
"every fighter's numbers work out the same": "les chiffres de chaque combattant restent les mêmes"
