# Celui dont la CA varie : combattant de référence (combat 4, pv 12, santé 12, bonus_for 1, arme épée longue). Face à lui : adversaire de référence (combat 4, pv 12, santé 12, bonus_for 1, armure 4, arme épée longue).
# armors.padded à 1 gagne 29,0 %
# armors.leather à 2 gagne 35,0 %
# armors.studded_leather à 3 gagne 38,0 %
# armors.hide à 3 gagne 38,0 %
# armors.chain_shirt à 4 gagne 46,0 %
# armors.scale_mail à 4 gagne 46,0 %
# armors.chainmail à 5 gagne 51,0 %
# armors.breastplate à 5 gagne 51,0 %
# armors.splint_mail à 6 gagne 57,0 %
# armors.banded_mail à 6 gagne 57,0 %
# armors.half_plate à 7 gagne 64,0 %
# armors.full_plate à 8 gagne 71,0 %
# shields.main_gauche à 1 gagne 29,0 %
# shields.small à 1 gagne 29,0 %
# shields.medium à 2 gagne 35,0 %
# shields.large à 3 gagne 38,0 %
# hero_wars_ca.1 à 2 gagne 35,0 %
# hero_wars_ca.2 à 4 gagne 46,0 %
# hero_wars_ca.3 à 6 gagne 57,0 %
# hero_wars_ca.4 à 8 gagne 71,0 %
# hero_wars_ca.5 à 10 gagne 84,0 %
# hero_wars_ca.6 à 12 gagne 95,0 %
v1:
  armors:
    padded: {bonus: 1}
    leather: {bonus: 2}
    studded_leather: {bonus: 3}
    hide: {bonus: 3}
    chain_shirt: {bonus: 4}
    scale_mail: {bonus: 4}
    chainmail: {bonus: 5}
    breastplate: {bonus: 5}
    splint_mail: {bonus: 6}
    banded_mail: {bonus: 6}
    half_plate: {bonus: 7}
    full_plate: {bonus: 8}
  shields: {main_gauche: 1, small: 1, medium: 2, large: 3}
  hero_wars_ca: {1: 2, 2: 4, 3: 6, 4: 8, 5: 10, 6: 12}
