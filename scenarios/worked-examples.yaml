# The situations that the rules themselves work through, each in its own system. The rules give the
# numbers named in the comments; the rest of each stat block is the bestiary's.
format: 1

encounters:
  # Combat 6 has two attacks. Against two foes he rolls both, at -4 and -8, or trades one for a single die at 0.
  - name: one against two
    system: v1
    party: {warrior: 1}
    foes: {bandit: 2}
    sweep:
      warrior.v1.trade_attacks: [true, false]

  # The melee splits into two fights: two against one, and one against one.
  - name: three against two
    system: v1
    party: {militiaman: 3}
    foes: {guard: 2}

  # Three goblins of DdM 1, plus 2 as a pack, take 5 successes to hit, as in the rules' example (`attack`).
  # Counting their numbers against the hero's attack too makes it 6, as the rule adds up (`both`).
  - name: three goblins
    system: v2
    party: {veteran: 1}
    foes: {goblin: 3}
    v2: {targets: all}
    sweep:
      v2.outnumber: [attack, both]

  # A beginner with 4 dice may take on only two of four extras of DdM 1. One success misses, two fell both
  # with a "yes, but", and four still fell only two.
  - name: two of four extras
    system: v2
    party: {novice: 1}
    foes: {peasant: 4}
    v2: {targets: 2}
