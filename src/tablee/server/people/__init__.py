"""Who people are, how they prove it, and how they are rated. No I/O."""
