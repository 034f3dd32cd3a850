"""What the REST views of both apps share."""
