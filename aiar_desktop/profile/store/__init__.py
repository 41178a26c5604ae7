"""The games database: saving, finding, backing up and recovering."""
