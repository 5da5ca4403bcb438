"""Who is let in, where they sit, who leads, and when a bot plays for them."""
