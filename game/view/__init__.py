"""What is shown and how input changes it, with no pygame: camera, selection, overlays, tweens."""
