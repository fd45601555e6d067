"""One function for each kind of question: a deck, the question's fields and a budget in, an answer out."""
