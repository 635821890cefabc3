-- Names that are put together from words, as those of a sprite's frames are.
local actors = { "hero", "slime", "bat", "knight", "elf" }
local poses = { "idle", "run", "jump" }
local sides = { "left", "right" }
local length = 0
for turn = 1, 1000000 do
    local pose = actors[turn % 5 + 1] .. "_" .. poses[turn % 3 + 1]
    local file = pose .. "_" .. sides[turn % 2 + 1] .. ".png"
    length = length + #file
end
print(length)
