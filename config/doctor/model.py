"""The embedding model. A child process tries it, because damaged files can crash the library."""

import subprocess
import sys
from shlex import quote

from django.conf import settings

from config.doctor.report import Findings, note, ok, problem
from config.doctor.servers import PREPARE
from config.local import processes
from skillmemory.language.model_files import model_folder

PATIENCE_SECONDS = 120


def embedding_model(*, is_new: bool) -> Findings:
    folder = model_folder(settings.MODELS_FOLDER)
    if not folder.exists() and is_new:
        yield note("It is not downloaded yet. The first start does that.")
    elif not folder.exists():
        yield problem(f"{folder} is missing.", f"{PREPARE} It is downloaded.")
    elif _works():
        yield ok("it loads, and tells words apart")
    else:
        yield problem(
            f"The files in {folder} are damaged or cannot be read.",
            f"rm -r {quote(str(folder))}, and the next start downloads them again.",
        )


def _works() -> bool:
    trial = subprocess.run(
        processes.python(__name__),
        cwd=processes.SOURCE_ROOT,
        capture_output=True,
        timeout=PATIENCE_SECONDS,
    )
    return trial.returncode == 0


def _tells_words_apart() -> bool:
    from skillmemory.language.embedder import embed

    word, near, far = embed(["accounting", "bookkeeping", "forklift driver"])
    return bool(word @ near > word @ far)


if __name__ == "__main__":
    sys.exit(not _tells_words_apart())
