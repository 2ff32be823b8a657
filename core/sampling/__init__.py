"""The cells that models learn from and are tested on."""
