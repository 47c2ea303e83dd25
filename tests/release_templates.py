"""Adds today's templates to the list of released ones: python -m tests.release_templates"""

from generator.base.files import TEMPLATES, files_in
from generator.press.templating import copies


def add_release(folder=TEMPLATES):
    paths = (path for path in files_in(folder) if path.suffix in copies.ENDINGS)
    added = {copies.checksum_line(path, path.relative_to(folder).as_posix()) for path in paths}
    copies.RELEASED.write_text("\n".join(sorted(copies.released() | added)) + "\n", "utf-8")


if __name__ == "__main__":
    add_release()
