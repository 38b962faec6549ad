"""The movement engine for boards: step costs, moves, searches and sight."""
