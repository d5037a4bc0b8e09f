import stat
from concurrent.futures import ThreadPoolExecutor

from config import home


def test_racing_first_starts_agree_on_one_private_secret_key(tmp_path, monkeypatch):
    monkeypatch.setenv("SKILLMEMORY_HOME", str(tmp_path))
    with ThreadPoolExecutor(8) as pool:
        (key,) = set(pool.map(lambda _: home.secret_key(), range(8)))
    (file,) = tmp_path.iterdir()
    assert len(key) >= 50
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_a_secret_key_from_the_environment_is_never_written_down(tmp_path, monkeypatch):
    monkeypatch.setenv("SKILLMEMORY_HOME", str(tmp_path))
    monkeypatch.setenv("SECRET_KEY", "given")
    assert home.secret_key() == "given"
    assert not any(tmp_path.iterdir())
