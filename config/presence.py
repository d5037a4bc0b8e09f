"""The released name of `skillmemory.work.presence`."""

import sys

from skillmemory.work import presence

sys.modules[__name__] = presence
