"""From cached cases to the batches that a network learns from."""
