"""The largest inputs that are accepted. Within them no integer overflows."""

FILE_BYTES = 20_000_000
NODES = 2_000_000
DEPTH = 50
ENCOUNTERS = 1_000_000
SIDE = 500
DICE = 200
FACES = 1_000
STAT = 100_000
ATTACKS = 20
STEPS = 100
ROUNDS = 10_000
TRIALS = 10**12
