def is_page_number(text):
    return False
