"""What every game's bots share: the driver, beliefs about hidden cards, and search."""
