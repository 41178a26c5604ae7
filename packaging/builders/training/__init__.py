"""What makes the weights in resources/odds. The app never imports it."""
