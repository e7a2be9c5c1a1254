"""What the page shows. Only this package and the server use NiceGUI."""
