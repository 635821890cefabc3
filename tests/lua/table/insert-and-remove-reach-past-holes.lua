local slots = { [1] = "a", [2] = "b", [4] = "d" }
print(table.remove(slots, 1), slots[1], slots[2], slots[3], slots[4]) --> a  b  nil  d  nil
slots = { [1] = "a", [2] = "b", [4] = "d" }
table.insert(slots, 2, "new")
print(slots[1], slots[2], slots[3], slots[4], slots[5]) --> a  new  b  nil  d
