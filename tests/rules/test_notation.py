import pytest

from connect4.rules.notation import NotationError, from_digits


@pytest.mark.parametrize("text", ["4 4", "33044", "４", "44\n", "DD"])
def test_the_strict_reader_guesses_nothing(text):
    with pytest.raises(NotationError):
        from_digits(text)
