local Score = class("Score")
local Coin = class("Coin", function()
    return display.newSprite("coin.png")
end)

local scene = display.newScene()
local score = Score.new()
local coin = Coin.new():center():addTo(scene)

function Score:worth()
    return 1
end

function cc.Sprite:worth()
    return 5
end

print(score.worth ~= nil)
print(coin.worth ~= nil)

return scene
