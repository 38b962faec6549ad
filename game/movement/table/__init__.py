"""Movement and sight for round bases on a table with no grid. All lengths are in centimetres."""
