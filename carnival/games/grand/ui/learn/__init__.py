"""The screens of the steps: one in hand, and the list of them all."""
