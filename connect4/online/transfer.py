"""Moving everything between two of one's own devices.

The link's secret only lets them find each other. They then agree on a new secret by Diffie-Hellman,
so that someone who has seen the link still cannot read what passes.
"""

from collections.abc import Callable
from functools import partial

from connect4.friends.contact import Reach
from connect4.online.channel import Channel
from connect4.online.network import KeyPair
from connect4.online.pairing import REPEAT_AFTER, Pairing
from connect4.online.progress import Step, TransferProgress

QUIET = 8  # seconds without a word, after which the other device may have gone
GIVE_UP = 600


class Transfer:
    def __init__(
        self,
        channel: Channel,
        secret: bytes,
        *,
        is_host: bool,
        export: Callable[[Callable[[str], None]], object],
        on_backup: Callable[[bytes], None],
        on_change: Callable[[], None],
    ) -> None:
        """The host is the device that shows the link. `export` makes a backup and hands it over."""
        self._channel, self._is_host = channel, is_host
        self._export, self._on_backup, self._on_change = export, on_backup, on_change
        self._keys: KeyPair | None = None
        self._partner = ""  # their public key
        self._pairing: Pairing | None = None
        self._began = channel.network.now()
        self._greeted = 0.0
        self._is_closed = False
        self._told: TransferProgress | None = None
        self._lobby = channel.enter(secret, self._greeting_came)
        self._lobby.on_tick, self._lobby.on_reached = self._tick, self._reached
        channel.want(self._lobby, True)

    @property
    def progress(self) -> TransferProgress:
        pairing = self._pairing
        if pairing and pairing.is_done:
            return TransferProgress(Step.DONE, share_done=1)
        if self._is_closed:
            return TransferProgress()
        is_cut_off = self._channel.reach(self._lobby) is Reach.NONE
        if pairing is None or pairing.heard is None:
            return TransferProgress(Step.LOOKING, has_no_relay=is_cut_off)
        if not pairing.is_confirmed:
            step = Step.TO_CONFIRM
        else:
            step = Step.MOVING if pairing.theirs.is_confirmed else Step.CONFIRMED
        is_quiet = self._silence() > QUIET
        return TransferProgress(
            step, pairing.check_number, pairing.share_done, is_cut_off, is_quiet
        )

    def confirm(self, check_number: str) -> None:
        """Go ahead with the device that shows this number."""
        pairing = self._pairing
        if pairing and pairing.check_number == check_number and not pairing.is_confirmed:
            pairing.is_confirmed = True
            self._export(pairing.offer)
            self._tick()

    def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            self._channel.leave(self._lobby)
            if self._pairing:
                self._channel.leave(self._pairing.room)

    def _silence(self) -> float:
        heard = self._pairing and self._pairing.heard
        return abs(self._channel.network.now() - (heard or self._began))

    def _is_free(self) -> bool:
        """Say whether another device may take the place of the one that was found, if any was."""
        pairing = self._pairing
        if pairing is None or pairing.heard is None:
            return not self._is_closed
        return not (self._is_closed or pairing.is_done) and self._silence() > QUIET

    def _tick(self) -> None:
        if self._silence() > GIVE_UP:
            self.close()
        elif self._pairing:
            self._pairing.tick()
        is_due = abs(self._channel.network.now() - self._greeted) >= REPEAT_AFTER
        if is_due and not self._is_host and self._is_free():
            self._greet()
        before, self._told = self._told, self.progress
        if self._told != before:
            self._on_change()

    def _reached(self) -> None:
        if self._keys is None:
            self._channel.network.key_pair(self._keys_came)
        elif self._is_free():
            self._greet()

    def _keys_came(self, keys: KeyPair) -> None:
        self._keys = self._keys or keys
        self._greet()

    def _greet(self) -> None:
        if self._keys:
            self._greeted = self._channel.network.now()
            self._lobby.say(f"{'host' if self._is_host else 'guest'} {self._keys.public}".encode())

    def _greeting_came(self, data: bytes) -> None:
        role, _, public = data.decode(errors="replace").partition(" ")
        if not (self._keys and self._is_free()) or role != ("guest" if self._is_host else "host"):
            return
        if public != self._partner:
            self._partner = public
            self._keys.agree(public, partial(self._agreed, public))
        if self._is_host:
            self._greet()

    def _agreed(self, public: str, secret: bytes) -> None:
        if public == self._partner and not self._is_closed:
            earlier, self._pairing = self._pairing, Pairing(self._channel, secret, self._on_backup)
            self._began = self._channel.network.now()
            if earlier:
                self._channel.leave(earlier.room)
