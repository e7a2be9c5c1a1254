"{value} is not a dice expression: write it like 1d8+2, 2d6 or 3":
  "{value} n’est pas une formule de dés : écrivez par exemple 1d8+2, 2d6 ou 3"
"{value} is past the limit of {limit} dice": "{value} dépasse la limite de {limit} dés"
"{value} is past the limit of {limit} faces": "{value} dépasse la limite de {limit} faces"
"{value} is past the limit of {limit}": "{value} dépasse la limite de {limit}"
"{value} has no dice or no faces: write dice like 1d8+2":
  "{value} n’a aucun dé ou aucune face : écrivez par exemple 1d8+2"
