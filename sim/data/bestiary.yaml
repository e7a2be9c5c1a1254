creatures:
  warrior: {v1: {combat: 6, hp: 24}, v2: {attribute: 3, skill: 4}}
