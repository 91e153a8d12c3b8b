"""Put into Windows' Python by .ci/wine, to make up for what Wine's console lacks."""

import ctypes
import os
import threading
import time

kernel = ctypes.WinDLL("kernel32")
console = kernel.GetStdHandle(-10)
# It reads no keys until somebody has peeked once.
kernel.PeekConsoleInputW(
    console, ctypes.create_string_buffer(20), 1, ctypes.byref(ctypes.c_ulong())
)


def inject_events(file):
    """It passes on no clicks or resizes either, so a test leaves their records in a file."""
    while True:
        time.sleep(0.1)
        if os.path.exists(file):
            with open(file, "rb") as order:
                records = order.read()
            os.remove(file)
            written = ctypes.byref(ctypes.c_ulong())
            kernel.WriteConsoleInputW(console, records, len(records) // 20, written)


if "EVENT_FILE" in os.environ:
    threading.Thread(target=inject_events, args=[os.environ["EVENT_FILE"]], daemon=True).start()
