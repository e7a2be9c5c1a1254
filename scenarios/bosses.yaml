# A party against one great foe. V1 counts the crowd against the monster. In V2 a boss rolls dice of its
# own, and a demi-boss is a fixed difficulty with a few wounds.
format: 1

creatures:
  craven_troll:
    like: troll
    v1: {flee_below: 0.3} # a foe who flees leaves the party the win
    v2: {flee_below: 0.3}

encounters:
  - name: ogre brothers
    party: {veteran: 1, warrior: 2}
    foes: {ogre: 2}

  - name: bear in the cave
    party: {veteran: 2, archer: 1}
    foes: {brown_bear: 1}

  - name: troll bridge
    party: {veteran: 1, warrior: 1, archer: 1, mage: 1}
    foes: {craven_troll: 1}

  - name: the black knight
    party: {champion: 1}
    foes: {black_knight: 1}
    max_rounds: 200

  - name: master of the barrow
    party: {veteran: 1, warrior: 1, mage: 1}
    foes: {necromancer: 1, skeleton: 4} # he has a special: `sim bestiary --format json` shows it in full
    expect:
      win_rate: 0.8..1
      rounds_mean: 2..10

  - name: the dragon wakes
    party: {champion: 4, archer: 1, mage: 1}
    foes: {dragon: 1}
    surprised: foes
