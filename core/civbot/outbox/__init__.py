"""Work that is stored now and done later."""
