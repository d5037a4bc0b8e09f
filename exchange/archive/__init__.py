"""Everything of one person as a ZIP, and back. `layout` describes the format."""

from exchange.archive.package import MAX_BYTES, is_export
from exchange.archive.report import Clash, Report
from exchange.archive.restoring import preview, restore
from exchange.archive.writing import write_export

__all__ = ["MAX_BYTES", "Clash", "Report", "is_export", "preview", "restore", "write_export"]
