import pytest

from connect4.cli import main


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main(list(arguments))
        out, err = capsys.readouterr()
        return status, out.splitlines(), err

    return run
