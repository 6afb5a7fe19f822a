"""Drafting a manifest from prediction files, with what `build` knows about their columns."""

from reportgen.starter.drafting import Draft, draft_manifest

__all__ = ["Draft", "draft_manifest"]
