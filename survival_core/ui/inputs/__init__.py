"""What a user can act on, as plain values: inputs, buttons and the rarer controls."""
