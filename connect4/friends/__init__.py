"""Games with a friend on another device.

`shared` is the state that the two devices pass, with `live` for what an online game adds to it, and
`kept` is what each holds beside it. `arrival` checks a state that has come against the one that is
held, whether a link brought it or a relay.
"""
