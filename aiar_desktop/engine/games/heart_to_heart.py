"""Heart to Heart: clear a heart of 25 cards in pairs."""

from aiar_desktop.engine.heart.rules import HeartRules

HEART_TO_HEART = HeartRules("heart-to-heart", "Heart to Heart", solver="heart")
