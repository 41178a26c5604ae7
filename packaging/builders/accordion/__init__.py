"""Building the levels of Accordion. It needs the levels extra."""
