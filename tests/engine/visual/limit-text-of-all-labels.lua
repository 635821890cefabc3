-- heavy
-- error: too many bytes in all labels (the limit is 4000000)
-- prints: room was given back
local text = ("x"):rep(100000)
for _ = 1, 50 do
    cc.Label:createWithSystemFont(text, "Arial", 20):release()
end
print("room was given back")
for _ = 1, 41 do
    cc.Label:createWithSystemFont(text, "Arial", 20)
end
