# A dungeon is a series of fights: wounds and spent spells carry over, and only a rest gives any back. Try:
#   sim run scenarios/dungeon.yaml --show fights --plot dungeon.png
#   sim run scenarios/dungeon.yaml --show members
#   sim solve scenarios/dungeon.yaml --vary fights.tomb.foes.skeleton=0..12 --target life_lost=0.5
format: 1

v1: {party_pick: random, foes_pick: random}
v2: {foes_pick: random}

encounters:
  - name: the sunken barrow
    party: {veteran: 1, warrior: 1, archer: 1, priest: 1} # the priest heals whoever is worst hurt
    fights:
      - {name: gate, foes: {goblin: 6}, surprised: foes}
      - name: kennels
        foes: {wolf: 2, orc: 3}
        v1: {approach: [medium]} # a fight may have settings of its own
      - {name: guardroom, foes: {ogre: 1, orc: 2}}
      - {name: camp, rest: {hp: 0.5, revive: true, uses: true}}
      - {name: tomb, foes: {necromancer: 1, skeleton: 4}}
    expect:
      win_rate: 0.6..1

  - name: escort the merchant
    party: {warrior: 2, priest: 1}
    allies: {guard: 2} # they fight for the party, and are left out of its life lost and its grade
    fights:
      - {name: ford, foes: {bandit: 5, bandit_archer: 2}, surprised: party}
      - rest: 0.25 # short for {hp: 0.25}
      - {name: pass, foes: {bandit_chief: 1, bandit: 6}}
