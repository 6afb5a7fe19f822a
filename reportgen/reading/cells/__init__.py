"""Turning cells into values. Every function here works on whole columns."""
