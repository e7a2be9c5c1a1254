# yaml-language-server: $schema=scenario.schema.json
#
# A first scenario. Change it, then try:
#   sim run scenario.yaml                  win rates and lethality, in both systems
#   sim compare scenario.yaml              which system is deadlier
#   sim report scenario.yaml --out report  all of it, as a page to share
# `sim bestiary` lists the creatures that need no defining, and `sim rules` lists the settings.
format: 1

creatures:
  guardsman:
    # V1: d20 + combat against the opponent's. Armour and shield make up the CA.
    v1: {combat: 5, hp: 10, health: 12, str_bonus: 1, weapon: longsword, armor: chain_shirt}
    # V2: attribute + skill d6, each 5 or 6 a success.
    v2: {attribute: 3, skill: 4, hp: 22, armor: 4, damage: 1d8+1}
  sergeant:
    like: guardsman # starts from him; the keys below override
    v1: {combat: 7}
    v2: {skill: 6}
  cutthroat:
    v1: {combat: 2, hp: 5, weapon: shortsword, armor: leather}
    v2: {kind: extra, ddm: 1} # DdM: the successes that it takes to fell him
  bruiser:
    v1: {combat: 4, hp: 12, str_bonus: 2, weapon: club, armor: leather}
    v2: {kind: extra, ddm: 3}

encounters:
  - name: back alley
    party: {guardsman: 1} # creature: count
    foes: {cutthroat: 2}
    expect: # `sim verify` fails if a change of rules breaks this
      win_rate: 0.5..1

  - name: night patrol
    party: {sergeant: 1, guardsman: 2}
    foes: {bruiser: 1, cutthroat: 2}
    surprised: party
    v2: {mode: generic} # settings for this encounter alone
    sweep: # one row of results for each value
      foes.cutthroat: 2..7
