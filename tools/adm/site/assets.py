"""Our own scripts, styles and icon, which every site carries."""

from pathlib import Path

from adm.resources import resource

ASSETS = "assets/adm"


def asset_files() -> dict[str, Path]:
    """Each file under templates/assets, by its path in the site."""
    folder = resource("templates/assets")
    files = {
        f"{ASSETS}/{file.relative_to(folder).as_posix()}": file
        for file in folder.rglob("*")
        if file.is_file()
    }
    # Sorted as text, since Windows compares paths without regard to case.
    return dict(sorted(files.items()))
