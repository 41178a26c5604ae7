"""The one-pile family: All in a Row, Golf, Black Hole and Tri Peaks."""
