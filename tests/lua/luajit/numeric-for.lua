for first = 0.1, 0.5 do
    print(first == 0.1) --> true
end
local turns = 0
for _ = 1, 2, 0 do
    turns = turns + 1
    if turns == 5 then
        break
    end
end
print(turns) --> 5
