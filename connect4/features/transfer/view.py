"""What a transfer says at each step, and which parts of the page it shows."""

from enum import StrEnum, auto

from connect4.features.transfer.state import Moving
from connect4.language import Message, _
from connect4.online.progress import Step

TITLE = Message("Move your data")
_MESSAGES = {
    Step.NOT_CONNECTED: Message(
        "Connect to the other device. Nothing is sent until you confirm on both."
    ),
    Step.LOOKING: Message("Looking for the other device. Keep its code on its screen."),
    Step.TO_CONFIRM: Message("Confirm only if your other device shows this same number."),
    Step.CONFIRMED: Message("Now confirm on the other device too."),
    Step.MOVING: Message("Exchanging. Keep both devices open."),
    Step.DONE: Message("Both devices have received everything."),
}


class Action(StrEnum):
    SHOW_CODE = auto()
    OPEN_LINK = auto()
    CONNECT = auto()
    COPY_LINK = auto()
    CONFIRM = auto()


def message(state: Moving) -> str:
    progress = state.progress
    if not state.secret:
        return ""
    if state.is_importing and progress.step is Step.DONE:
        return _("Everything has arrived. Keep this page open until it is stored.")
    if progress.has_no_relay:
        return _(
            "No relay can be reached. Nothing is lost: wait, or use Export and Import in Settings."
        )
    if progress.is_quiet:
        return _("The other device has gone quiet. Nothing is lost: connect it again, and confirm.")
    if progress.step is Step.LOOKING and state.is_host:
        # Translators: "this" is a QR code.
        return _("Scan this with the other device, or open the link there.")
    return _MESSAGES[progress.step]()


def parts(state: Moving) -> set[str]:
    """Return the `data-part` of each part of the page that is shown."""
    step, is_quiet = state.progress.step, state.progress.is_quiet
    if not state.secret:
        return {"start", "relays"}
    shown = {
        "relays": step is Step.NOT_CONNECTED,
        "connect": step is Step.NOT_CONNECTED,
        "code": state.is_host and (step is Step.LOOKING or is_quiet),
        "number": step in (Step.TO_CONFIRM, Step.CONFIRMED) and not is_quiet,
        "confirm": step is Step.TO_CONFIRM and not is_quiet,
        "bar": step in (Step.MOVING, Step.DONE),
        "cancel": step is not Step.DONE,
        "done": step is Step.DONE and not state.is_importing,
    }
    return {name for name, is_shown in shown.items() if is_shown}
