"""WWII infantry on a table with no grid."""
