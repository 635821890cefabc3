return "the cast"
