"""Encrypted messages between devices, over Nostr relays. docs/friends.md has the protocol.

`network` is all that this needs of a browser. `relay`, `room` and `channel` carry bytes, and know
nothing of games. On top of them `table` and `games` play online, and `transfer` moves a backup.
"""
