"""Runs the relay of rust-nostr on loopback, at the port given. It keeps events in memory."""

import asyncio
import sys

from nostr_sdk import LocalRelayBuilder, RateLimit


async def main():
    # Its usual limit of 60 events a minute is slower than a scripted game.
    limit = RateLimit(max_reqs=500, notes_per_minute=6000)
    relay = LocalRelayBuilder().addr("127.0.0.1").port(int(sys.argv[1])).rate_limit(limit).build()
    await relay.run()
    await asyncio.Event().wait()


asyncio.run(main())
