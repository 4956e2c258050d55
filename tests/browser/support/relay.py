"""Runs a Nostr relay on loopback until its input closes: relay.py PORT EVENTS_A_MINUTE."""

import asyncio
import sys

from nostr_sdk import LocalRelayBuilder, RateLimit


async def main(port: int, events_a_minute: int) -> None:
    builder = LocalRelayBuilder().addr("127.0.0.1").port(port)
    relay = builder.rate_limit(RateLimit(max_reqs=100, notes_per_minute=events_a_minute)).build()
    await relay.run()
    print("ready", flush=True)
    await asyncio.to_thread(sys.stdin.read)


asyncio.run(main(int(sys.argv[1]), int(sys.argv[2])))
