"""What several of the table's screens draw."""
