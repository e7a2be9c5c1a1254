import gc
import os

from sim.language import VARIABLE

# The tests read English, whatever language their author works in.
os.environ.pop(VARIABLE, None)

# Thousands of collected tests make each pass of the garbage collector long.
gc.set_threshold(50_000)

# These import what only the `dev` extra installs, so they are collected only when they are named.
collect_ignore = ["browser"]
