print(bit) --> nil
print(require("bit").bxor(5, 3)) --> 6
