import pytest

from carnival.cli.main import main


@pytest.fixture
def carnival(capsys):
    def run(*words, status=0):
        try:
            code = main([str(word) for word in words])
        except SystemExit as stop:
            code = stop.code
        out, err = capsys.readouterr()
        assert code == status, err
        if status:
            assert (out, err.count("\n")) == ("", 1)
        return err if status else out

    return run
