local animation = cc.Animation:create()
for _, file in ipairs({ "hero.png", "coin.png", "moon.png" }) do
    animation:addSpriteFrameWithFile(file)
end
animation:setDelayPerUnit(1)
animation:setLoops(2)
animation:setRestoreOriginalFrame(true)
cc.AnimationCache:getInstance():addAnimation(animation, "cycle")
assert(cc.AnimationCache:getInstance():getAnimation("cycle") == animation)

local sprite = cc.Sprite:create("button.png")
local function widths(action)
    local seen = {}
    action:startWithTarget(sprite)
    for _, dt in ipairs({ 0, 1.5, 1, 1 }) do
        action:step(dt)
        table.insert(seen, sprite:getContentSize().width)
    end
    action:stop()
    return table.concat(seen, " "), sprite:getContentSize().width
end

local animate = cc.Animate:create(animation)
print(animation:getDuration(), animate:getDuration()) -- prints: 3 6
print(widths(animate)) -- prints: 96 64 128 96 180
print(widths(animate:reverse())) -- prints: 128 64 96 128 180
