"""Runs a Nostr relay on loopback, at the port given, until its input closes."""

import asyncio
import sys

from nostr_sdk import LocalRelayBuilder, RateLimit


async def main(port: int) -> None:
    builder = LocalRelayBuilder().addr("127.0.0.1").port(port)
    relay = builder.rate_limit(RateLimit(max_reqs=100, notes_per_minute=1000)).build()
    await relay.run()
    print("ready", flush=True)
    await asyncio.to_thread(sys.stdin.read)


asyncio.run(main(int(sys.argv[1])))
