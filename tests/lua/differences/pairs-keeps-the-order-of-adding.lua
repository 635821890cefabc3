local keys = {}
for key in pairs({ zebra = 1, "first", apple = 2, "second", [10] = 3 }) do
    keys[#keys + 1] = key
end
print(table.concat(keys, " ")) --> 1 2 zebra apple 10
