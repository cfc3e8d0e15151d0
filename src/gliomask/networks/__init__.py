"""The networks, as PyTorch modules. Each takes `in_channels` and `out_channels` and returns logits."""
