"""The balance report: sections computed from a run, written as a web page, Markdown, figures and tables."""
