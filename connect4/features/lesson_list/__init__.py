"""The course of lessons."""
