def mirrored(w):
    return w


def right_to_left_words(g):
    return []
