import os

from sim.language import VARIABLE

# The tests read English, whatever language their author works in.
os.environ.pop(VARIABLE, None)
