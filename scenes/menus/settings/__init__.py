"""The screens for grown-ups."""
