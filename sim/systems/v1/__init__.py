"""V1: opposed d20 passes. The rules, A1 to A15, are set out in docs/rules-v1.md."""
