"""The maintainer's tools that build catalogues. The app never imports them."""
