"""The computer player for infantry."""
