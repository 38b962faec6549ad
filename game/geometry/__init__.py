"""Cells, facings, layouts and plane shapes. Knows no rule."""
