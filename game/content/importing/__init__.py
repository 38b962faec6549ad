"""Tiled projects made from pictures, photographs of tables and Universal VTT files."""
