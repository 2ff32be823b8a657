"""From a map of scores to classes and ranked targets."""
