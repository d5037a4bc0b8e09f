from skillmemory.taxonomy.announcing import spread_change

__all__ = ["spread_change"]
