import subprocess
import sys

AS_UNDER_UP = """
import logging
import config.wsgi
from granian.log import LogLevels, configure_logging
from config.local.web import load_application
configure_logging(LogLevels.error)
load_application()
logging.getLogger("_granian").error("The application failed\\nValueError: my private story")
"""


def test_granians_errors_quote_nothing_although_the_site_was_loaded_before_it():
    result = subprocess.run([sys.executable, "-c", AS_UNDER_UP], capture_output=True, text=True)

    assert "The application failed" in result.stderr
    assert "my private story" not in result.stdout + result.stderr
