"""One file for each player's zoo, and the pictures taken of it."""

from collections.abc import Callable

from game.my_zoo.zoo import Zoo
from game.storage.folder import DataFolder


def load_zoo(folder: DataFolder, player_id: str) -> Zoo:
    return folder.read(_file(player_id), Zoo) or Zoo()


def change_zoo(folder: DataFolder, player_id: str, change: Callable[[Zoo], Zoo]) -> Zoo:
    """Change it as it is stored now, which a second running copy may have altered."""
    zoo = change(load_zoo(folder, player_id))
    folder.write(_file(player_id), zoo)
    return zoo


def save_photo(folder: DataFolder, name: str, jpeg: bytes) -> str:
    """Returns where it is, or why it is not."""
    photos = folder.path / "photos"
    try:
        photos.mkdir(parents=True, exist_ok=True)
        (photos / f"{name}.jpg").write_bytes(jpeg)
    except OSError as error:
        return f"{error.strerror}: {photos}"
    return str(photos)


def _file(player_id: str) -> str:
    return f"zoos/{player_id}.json"
