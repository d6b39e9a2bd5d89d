"""Phones as private hands. The only part that opens a socket, and only when phones are on.

A phone's stage has the table's units: on a screen of 320×568, a target of 90 is 48 CSS pixels.
"""

UPRIGHT, SIDEWAYS = (600, 1060), (1060, 600)
