"""The program around the screens: flags, the app, the loop and the base scene."""
