"What the revision changed": "Ce que la révision a changé"
