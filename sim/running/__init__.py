"""Cuts a run into batches, and plays them in this process, on its cores or on a cluster."""
