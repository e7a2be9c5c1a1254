"""Dice: their notation, their exact odds, and the counted stream that rolls them."""
