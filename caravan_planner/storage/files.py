"""Reading and writing whole files, with errors that a user can act on."""

import os
import secrets
import shutil
from pathlib import Path


class FileProblem(Exception):
    """A file that cannot be read or written. Its text names the file, the line and the cause."""

    def __init__(self, path: Path | str, *causes: tuple[int | None, str]) -> None:
        self.causes = causes
        super().__init__("\n".join(f"{path}{f', line {line}' if line else ''}: {cause}" for line, cause in causes))


def read_bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise FileProblem(path, (None, f"cannot be read: {error.strerror}")) from None
    if len(content) > most:
        raise FileProblem(path, (None, f"the file is larger than the limit of {most / 1e6:g} MB"))
    return content


def write_atomically(path: Path, content: bytes) -> None:
    """Any old file stays whole until the new one is safely on disk."""
    target = path.resolve()  # a link goes on pointing at the file
    draft = target.parent / f".{secrets.token_hex(6)}.tmp"
    try:
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise FileProblem(path, (None, "cannot be written: it is read-only, or not a file"))
        try:
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise FileProblem(path, (None, f"cannot be written: {error.strerror}")) from None
