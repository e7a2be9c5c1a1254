"""The options and the wording that several questions share."""
