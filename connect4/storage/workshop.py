"""Lists and deletes the workshop's bots, together with their grades."""

from connect4.engine.pausable import Pausable
from connect4.storage.bot_grades import BOT_GRADES
from connect4.storage.bots import BOT_ID, BOTS, Bot
from connect4.storage.saves import Saves


def own_bots(saves: Saves) -> list[Bot]:
    """Return the stored bots in the same order on every device, with a conflict's copies last."""
    found = (saves.read(BOTS, key) for key in sorted(saves.store.keys(BOTS.key)))
    return [version.value for version in sorted(filter(None, found), key=lambda v: v.origin)]


def delete(saves: Saves, bot: Bot) -> Pausable[None]:
    yield from saves.delete(BOTS, [BOTS.key_of(bot)])
    erase_unowned_grades(saves)


def erase_unowned_grades(saves: Saves) -> None:
    """Erase the grades of bots that have been deleted. Those of the examples stay."""
    unowned = saves.names(BOT_GRADES) - saves.names(BOTS)
    if keys := [BOT_GRADES.key + name for name in unowned if BOT_ID.fullmatch(name)]:
        saves.store.erase(keys)
