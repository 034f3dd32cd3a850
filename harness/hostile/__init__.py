"""Makes malformed and costly input, and says what must hold however bad the input is."""
