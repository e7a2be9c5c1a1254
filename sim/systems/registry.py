"""The systems that scenarios can name, in the order of their result rows."""

from sim.systems.v1.system import V1
from sim.systems.v2.system import V2

SYSTEMS = {system.name: system for system in (V1, V2)}
