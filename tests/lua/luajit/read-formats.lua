local file = io.tmpfile()
file:write("one\n2 three\nfour")
file:seek("set")
local line, number, rest = file:read("L", "n", "l")
print(#line, number, rest) --> 4  2   three
file:seek("set")
local pieces = {}
for head, tail in file:lines(1, "l") do
    pieces[#pieces + 1] = head .. "+" .. tail
end
print(table.concat(pieces, ",")) --> o+ne,2+ three,f+our
