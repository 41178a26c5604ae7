"""The looks of the games in which every card is played to one pile."""
