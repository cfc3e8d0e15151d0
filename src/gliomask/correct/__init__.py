"""Correcting a segmentation. Each tool returns a new one."""
