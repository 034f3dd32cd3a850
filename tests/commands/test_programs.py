import pytest

from legalsite.local import SetupError, programs
from legalsite.local.postgres import Postgres


def test_a_program_that_cannot_be_installed_gets_the_command_to_run(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SetupError, match=r"install .*redis"):
        programs.require(programs.REDIS)


def test_missing_readers_are_reported_and_stop_nothing(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    programs.offer_readers()
    printed = capsys.readouterr()
    assert "tesseract" in printed.err
    assert printed.out == ""


def test_a_data_folder_keeps_the_postgres_version_that_made_it(site):
    (site.home / "postgres").mkdir()
    (site.home / "postgres" / "PG_VERSION").write_text("99\n")
    needed = Postgres(site.home).program()
    assert needed.apt == ("postgresql-99",)
    assert not needed.is_present()
    assert programs.postgres().is_present()


def test_a_data_folder_too_deep_for_a_socket_is_explained(site):
    with pytest.raises(SetupError, match="shorter folder"):
        Postgres(site.home / ("deep" * 30))
