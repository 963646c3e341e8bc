"""What creatures choose to do."""
