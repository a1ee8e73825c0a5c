"""Tools that the model can call and the application never sees."""
