# One against one, and the place to start reading. Try:
#   sim run scenarios/duels.yaml
#   sim run scenarios/duels.yaml --encounter "first blood" --set novice.v1.combat=4
# Creatures that a file does not define come from the built-in bestiary: `sim bestiary` lists them.
format: 1

creatures:
  # A creature has one block for each system. An encounter runs in each system that all its creatures have.
  pit_fighter:
    v1: {combat: 5, hp: 20, health: 14, str_bonus: 3, weapon: battleaxe, armor: leather, shield: small}
    v2: {attribute: 2, skill: 5, hp: 34, armor: 3, damage: 1d8+3}
  # `like` starts from another creature, and the keys given here override it.
  rival_warrior:
    like: warrior
    v2: {kind: boss, dice: 8, attacks: 2} # in V2 a foe cannot be a hero

encounters:
  - name: first blood
    party: {novice: 1} # creature: count
    foes: {goblin: 1}

  - name: toll bridge
    party: {warrior: 1}
    foes: {orc: 1}
    expect: # `sim verify` fails once a figure leaves its range, in either system
      win_rate: 0.9..1
      life_lost: 0..0.25

  - name: out of his depth
    party: {novice: 1}
    foes: {orc: 1}

  - name: affair of honour
    party: {duelist: 1}
    foes: {bandit_chief: 1}

  - name: mirror match
    party: {warrior: 1}
    foes: {rival_warrior: 1}
    max_rounds: 200 # armour makes this one long; a fight still going after 100 rounds is otherwise a timeout

  - name: the pit
    party: {pit_fighter: 1}
    foes: {orc_chief: 1}
    # A sweep gives one row for each value. A path into one system's block leaves the other system alone,
    # so this draws one curve for each.
    sweep:
      pit_fighter.v1.combat: 2..14
      pit_fighter.v2.skill: 2..14

  - name: ogre at the ford
    party: {veteran: 1}
    foes: {ogre: 1}
