"""What has gone wrong with the player's files, waiting to be shown. Any thread may add to it."""

from collections import deque

troubles: deque[str] = deque(maxlen=20)
