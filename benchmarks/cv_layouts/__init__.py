"""Invented CVs in imitations of popular templates."""
