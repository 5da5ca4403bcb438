"""What a table and its guests say to each other, and what both ends must agree on."""
