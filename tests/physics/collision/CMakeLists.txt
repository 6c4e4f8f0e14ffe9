# The collision tests.
