"""Redraw the icons, links' preview and README's picture: `python -m tools.make_pictures`."""

import json
from base64 import b64encode

from playwright.sync_api import Browser, expect

from connect4.players.local_game import LocalGame
from connect4.players.registry import OPPONENTS
from connect4.players.seats import Seats
from connect4.rules import notation
from connect4.site import build, diagrams
from connect4.storage.local_games import GAMES
from connect4.storage.store import PREFIX
from tools import chromium
from tools.environment import ROOT
from tools.host import Host

ONE_FROM_A_WIN = "5453126473456443"


def draw_icons(browser: Browser) -> None:
    """Draw the icons with a margin, as a phone may cut an icon down to a circle."""
    icon = b64encode((ROOT / "static" / "icon.svg").read_bytes()).decode()
    for size in 192, 512:
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(
            "<body style='margin: 0; height: 100vh; background: #2457d6 center / 72% no-repeat"
            f" url(data:image/svg+xml;base64,{icon})'>"
        )
        page.screenshot(path=ROOT / "static" / f"icon-{size}.png")


def draw_preview(browser: Browser) -> None:
    """What a chat app shows with a link. Some cut it down to the square in its middle."""
    page = browser.new_page(viewport={"width": 1200, "height": 630})
    page.set_content(
        "<body style='display: grid; place-content: center; gap: 12px; height: 100vh'>"
        "<b style='font-size: 68px; line-height: 1.1; text-align: center'>Connect Four</b>"
        f"<div style='width: 540px'>{diagrams.board(ONE_FROM_A_WIN + '3')}</div>"
    )
    page.add_style_tag(path=ROOT / "static" / "base.css")
    page.screenshot(path=ROOT / "static" / build.PREVIEW)


def draw_screenshot(browser: Browser) -> None:
    with Host(build.build()) as host:
        page = browser.new_page(viewport={"width": 1000, "height": 600}, device_scale_factor=1.5)
        seats, game = Seats.against(OPPONENTS["crab"]), notation.from_digits(ONE_FROM_A_WIN)
        stored = {
            "version": GAMES.version,
            **GAMES.write(LocalGame("shown", 0, seats, game)),
        }
        page.add_init_script(f"localStorage['{PREFIX}playing:shown'] = '{json.dumps(stored)}'")
        page.goto(host.url + "#game=shown")
        page.get_by_role("button", name="Column 3").click(timeout=60_000)
        expect(page.get_by_text("Your best")).to_be_visible()
        page.wait_for_timeout(1000)  # for the confetti to be in the air
        page.screenshot(path=ROOT / "docs" / "screenshot.png")


if __name__ == "__main__":
    with chromium.launch() as launched:
        draw_icons(launched)
        draw_preview(launched)
        draw_screenshot(launched)
