import os

from sim.language import VARIABLE

# The tests read English, whatever language their author works in.
os.environ.pop(VARIABLE, None)

# These import what only the `dev` extra installs, so they are collected only when they are named.
collect_ignore = ["browser"]
