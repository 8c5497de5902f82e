"""A person at the site, through Selenium."""

from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

from connect4.rules import Game
from connect4.ui.routes.route import Route
from tests.support import Device, Memory

TIMEOUT = 150  # seconds; only a failing test waits this long


class Player:
    """Each wait names what it wants: "not thinking" would also be true while Python starts."""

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

    def start(self, level):
        self.press("New game")
        self.press(level, within="//dialog[@open]")
        self.hears("You are red")

    def reload(self):
        """Firefox's driver would force its reload past the service worker, as Shift does."""
        old = self.driver.find_element(By.TAG_NAME, "html")
        self.driver.execute_script("location.reload()")
        self.wait(staleness_of(old), "the reload")
        self.shown("/html[@data-python='ready']")

    def saved_game(self):
        """The game in the address. Before the first move nothing is stored."""
        items = self.driver.execute_script("return {...localStorage}")
        local = Device(Memory(items)).games.find(Route.parse("", self.fragment()).subject)
        return local.game if local else Game()

    def fragment(self):
        return self.driver.execute_script("return location.hash")

    def drop(self, column):
        before = self.saved_game()
        self.column(column + 1).click()
        self.wait(lambda _: self.saved_game() != before, f"a disc in column {column + 1}")

    def play(self, turns=21):
        """Always in the leftmost open column."""
        for _ in range(turns):
            self.hears("Your turn", "You win", "wins", "draw")
            game = self.saved_game()
            if game.outcome:
                break
            self.drop(game.position.open_columns[0])
        return self.saved_game()
