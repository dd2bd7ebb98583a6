from nordlicht import Settings
from nordlicht.settings.sections import load


def test_an_argument_overrides_the_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("NORDLICHT_ROUNDS", "2")
    settings = Settings(home=tmp_path / "elsewhere")
    assert (settings.home, settings.rounds) == (tmp_path / "elsewhere", 2)


def test_the_environment_overrides_the_file_entry_by_entry(tmp_path, monkeypatch):
    (tmp_path / "own.toml").write_text("[memory]\nnote_days = 5\nclosed_run_days = 6\n", "utf-8")
    monkeypatch.setenv("NORDLICHT_SETTINGS", str(tmp_path / "own.toml"))
    monkeypatch.setenv("NORDLICHT_MEMORY__NOTE_DAYS", "7")
    assert (load().memory.note_days, load().memory.closed_run_days) == (7, 6)
