"""The bots' know-how. Only `features` looks at anything that the deciding seat cannot see."""
