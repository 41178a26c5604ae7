"""Accordion: fold a snake of 52 cards into one pile."""

from aiar_desktop.engine.accordion.rules import AccordionRules

ACCORDION = AccordionRules("accordion", "Accordion", solver="accordion")
