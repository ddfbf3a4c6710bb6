"""`civbot doctor`: looks at everything that it can reach, and changes nothing."""
