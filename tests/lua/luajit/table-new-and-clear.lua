print(table.new, table.clear) --> nil  nil
local new, clear = require("table.new"), require("table.clear")
print(new == table.new, clear == table.clear) --> true  true
local slots = new(8, 0)
slots[8], slots[3] = "last", "third"
print(#slots, next(slots)) --> 8  3  third
clear(slots)
slots[8] = "again"
print(#slots, next(slots)) --> 8  8  again
