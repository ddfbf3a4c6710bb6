"""The chat page, on which one person plays every member of the stand-in's server."""

from .page import SampleFiles, install

__all__ = ["SampleFiles", "install"]
