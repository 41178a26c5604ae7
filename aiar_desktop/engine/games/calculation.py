"""Calculation: four foundations count in ones, twos, threes and fours."""

from aiar_desktop.engine.calculation.rules import CalculationRules

CALCULATION = CalculationRules("calculation", "Calculation", solver="calculation", scored=True)
