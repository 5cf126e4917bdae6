"""Timings, as ratios to floors measured in the same run: python -m tests.benchmark [NAME ...]"""
