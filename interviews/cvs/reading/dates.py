def find_period(text):
    return None


def is_present(text):
    return False
