"""Export, Import and Reset."""
