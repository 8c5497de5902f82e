"""A person at the site, through Selenium."""

import time

from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

from connect4.rules import Game
from connect4.ui.routes.route import Route
from tests.support import Device, Memory

TIMEOUT = 150  # seconds; only a failing test waits this long
DOUBLE_CLICK = 0.3  # seconds after a move in which the board ignores a click


class Player:
    """Acts on the page, and waits for what should appear.

    It never waits for a text to go, because every text is also absent while Python starts.
    """

    def __init__(self, driver):
        self.driver = driver

    def wait(self, condition, what):
        return WebDriverWait(self.driver, TIMEOUT, poll_frequency=0.05).until(condition, what)

    def shown(self, path):
        def find(driver):
            return next((e for e in driver.find_elements(By.XPATH, path) if e.is_displayed()), None)

        return self.wait(find, path)

    def hears(self, *phrases):
        any_of = " or ".join(f"contains(., '{phrase}')" for phrase in phrases)
        self.shown(f"//*[@role='status'][{any_of}]")

    def press(self, name, within=""):
        self.shown(f"{within}//*[self::button or self::a][starts-with(., '{name}')]").click()

    def column(self, number):
        return self.shown(f"//button[starts-with(@aria-label, 'Column {number}')]")

    def tap(self, number):
        time.sleep(DOUBLE_CLICK)  # or the board may take it for the second half of the last tap
        self.column(number).click()

    def start(self, level):
        if "game=" in self.fragment():
            self.press("Menu")
        self.press("New game")
        self.press(level, within="//dialog[@open]")
        self.hears("You are red")

    def reload(self):
        """Reload by script, because Firefox's driver would go past the service worker."""
        old = self.driver.find_element(By.TAG_NAME, "html")
        self.driver.execute_script("location.reload()")
        self.wait(staleness_of(old), "the reload")
        self.shown("/html[@data-python='ready']")

    def saved_game(self):
        """Return the stored game that the address names, which is empty before a first move."""
        items = self.driver.execute_script("return {...localStorage}")
        local = Device(Memory(items)).games.find(Route.parse("", self.fragment()).subject)
        return local.game if local else Game()

    def fragment(self):
        return self.driver.execute_script("return location.hash")

    def drop(self, column):
        before = self.saved_game()
        self.tap(column + 1)
        self.wait(lambda _: self.saved_game() != before, f"a disc in column {column + 1}")

    def play(self, turns=21):
        """Play up to `turns` moves in the leftmost open column, and return the game."""
        for _ in range(turns):
            self.hears("Your turn", "You win", "wins", "draw")
            game = self.saved_game()
            if game.outcome:
                break
            self.drop(game.position.open_columns[0])
        return self.saved_game()
