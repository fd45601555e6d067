"""Formats, migrations and backups."""
