"""Arrays whose last axis is the fight, and views of the fighters in them. They know no dice and no rule."""
