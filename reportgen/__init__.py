"""Evaluation reports from models' prediction files."""
