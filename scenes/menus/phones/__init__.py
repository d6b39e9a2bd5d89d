"""The screens that invite phones: the code to scan, and choosing who holds each phone."""
