creatures:
  sentry: {v1: {combat: 5, ca: 4, hp: 10, damage: 1d8+2}}
  robber: {v1: {combat: 3, ca: 2, hp: 10, damage: 1d6+1}}
v1: {critical: none}
encounters:
  - {name: v1_duel, party: {sentry: 1}, foes: {robber: 1}}
