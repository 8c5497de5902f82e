"""What the transfer screen shows at the end."""

from dataclasses import replace

from connect4.features.transfer import view
from connect4.features.transfer.state import Moving
from connect4.online.progress import Step, TransferProgress


def test_it_is_not_called_done_until_what_arrived_is_stored():
    stored = Moving(b"secret", progress=TransferProgress(step=Step.DONE))
    storing = replace(stored, is_importing=True)

    assert "done" not in view.parts(storing)
    assert (
        view.message(storing) == "Everything has arrived. Keep this page open until it is stored."
    )
    assert "done" in view.parts(stored)
    assert view.message(stored) == "Both devices have received everything."
