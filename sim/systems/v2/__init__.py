"""V2: d6 success pools. The rules, B1 to B16, are set out in docs/rules-v2.md."""
