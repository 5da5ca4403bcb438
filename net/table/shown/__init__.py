"""What each guest is sent: its view, the orders that it may give, and why another is refused."""
