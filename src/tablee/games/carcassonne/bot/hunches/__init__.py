"""What each placement should gain, guessed from a survey of the board as it is.

A hunch is some fifty times cheaper than trying the placement, and only has to put the best one
among its first few. Its figures are those that do so most often, the evaluation being the judge.
"""
