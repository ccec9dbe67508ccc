"""The bots' know-how. Only `evaluation` looks at anything that the deciding seat cannot see."""
