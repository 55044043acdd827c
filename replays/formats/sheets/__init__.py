"""Spreadsheets saved as CSV or TSV: anyone's, in whatever shape, and our own export."""
