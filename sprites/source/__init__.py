"""The scripts that draw the art."""
