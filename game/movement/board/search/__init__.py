"""Three searches over the same graph. They give the same labels, and each is quickest at some size."""
