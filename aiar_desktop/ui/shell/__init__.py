"""The window, its menus and actions, and starting and ending the app."""
