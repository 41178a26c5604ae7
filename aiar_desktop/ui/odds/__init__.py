"""What the coach that does not peek shows: its hint, its review and its charts."""
