# The CA of reference_fighter (combat 4, hp 12, health 12, str_bonus 1, weapon longsword) is varied, against reference_opponent (combat 4, hp 12, health 12, str_bonus 1, armor 4, weapon longsword).
# armors.leather at 5 wins 60.3%
v1:
  armors:
    leather: {bonus: 5}
