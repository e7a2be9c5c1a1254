# Creatures imported: 2; skipped: 0.
# Dex or Con is not given, and has its default: “Fen Hound” and “Midge”.
v1: {min_damage: 1}
creatures:
  Fen Hound:
    v1: {combat: 12, hp: 42, ac: 15, damage: 1d8+9}
  Midge:
    v1: {combat: 1, hp: 2, ac: 14, damage: 1d3-3}
