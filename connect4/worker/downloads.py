"""Why a download failed, by the names that static/files.js gives the causes."""

from connect4.language import Message

CAUSES = {
    "damaged": Message("a file arrived damaged"),
    "offline": Message("check your connection"),
    "refused": Message("the server answered {status}"),
}
