"""A UDP relay on loopback that delays, reorders and loses packets."""

import heapq
import selectors
import socket
import threading
import time
from contextlib import contextmanager, suppress
from itertools import count
from random import Random

MAX_SECONDS = 900


@contextmanager
def lossy_relay(host_port, quality, seed=1):
    """Yields the port to which guests should send."""
    front, stop = _socket(), threading.Event()
    thread = threading.Thread(
        target=_relay, args=(front, ("127.0.0.1", host_port), quality, Random(seed), stop)
    )
    thread.start()
    try:
        yield front.getsockname()[1]
    finally:
        stop.set()
        thread.join()


def _socket():
    made = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    made.bind(("127.0.0.1", 0))
    return made


def _relay(front, host, quality, random, stop):
    backs, waiting, order, deadline = {}, [], count(), time.monotonic() + MAX_SECONDS
    with selectors.DefaultSelector() as selector:
        selector.register(front, selectors.EVENT_READ)
        while not stop.is_set() and time.monotonic() < deadline:
            for key, _ in selector.select(0.002):
                with suppress(OSError):
                    packet, sender = key.fileobj.recvfrom(2048)
                    if key.fileobj is front and sender not in backs:
                        backs[sender] = _socket()
                        selector.register(backs[sender], selectors.EVENT_READ, sender)
                    route = (backs[sender], host) if key.fileobj is front else (front, key.data)
                    if (delay := quality.delay(random)) is not None:
                        heapq.heappush(waiting, (time.monotonic() + delay, next(order), packet, *route))
            while waiting and waiting[0][0] <= time.monotonic():
                _, _, packet, through, to = heapq.heappop(waiting)
                with suppress(OSError):
                    through.sendto(packet, to)
    for each in front, *backs.values():
        each.close()
