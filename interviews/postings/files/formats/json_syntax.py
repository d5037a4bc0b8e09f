"""The old home of `interviews.documents.json_syntax`."""

from interviews.documents.json_syntax import check_bulk, parse_first, parse_values

__all__ = ["check_bulk", "parse_first", "parse_values"]
