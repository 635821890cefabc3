greetings = (greetings or 0) + 1
return { text = "hello", name = ... }
