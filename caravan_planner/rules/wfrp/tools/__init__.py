"""The table tools, in the order that trouble comes."""

from .bog import GETTING_FREE, GETTING_STUCK
from .driving import OFF_ROAD, RUNNING
from .mishaps import BREAKDOWN, OVERTURNING, REPAIRS
from .prices import PRICES

TOOLS = (GETTING_STUCK, GETTING_FREE, RUNNING, OFF_ROAD, BREAKDOWN, OVERTURNING, REPAIRS, PRICES)
