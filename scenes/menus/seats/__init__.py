"""The seats screen: who plays, with what, and in which mode."""
