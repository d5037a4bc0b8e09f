from skillmemory.procedures.choices import Paper

__all__ = ["Paper"]
