local highest = 0
for _ = 1, 50 do
    highest = math.max(highest, math.random(1e9, 1e10))
end
print(highest > 5e9, highest <= 1e10) --> true  true
print(math.random(0), (pcall(math.random, 5, 1)), math.random(3, 3, "more"), math.random(0.5, 0.5)) --> 1  true  3  0.5
