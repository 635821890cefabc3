return {
    dialect = "cocos3",
    {
        title = { en = "The coin is collected once", zh = "金币只被吃到一次" },
        frames = 120,
        prints = "collected",
    },
    {
        title = { en = "The hero ends up on the ground", zh = "英雄最后站在地面上" },
        frames = 120,
        probe = [[
            local y = hero:getPositionY()
            return math.abs(y - 140) < 3 and "on the ground" or string.format("at y = %d", y)
        ]],
        gives = "on the ground",
    },
    {
        title = {
            en = "With the coin out of the way, nothing is collected",
            zh = "把金币挪开，就什么也吃不到",
        },
        prepare = "coin:setPositionX(100)",
        frames = 120,
        prints = {},
    },
    {
        title = {
            en = "It is the masks that let the hero through",
            zh = "英雄是靠掩码穿过金币的",
        },
        frames = 0,
        probe = [[
            local function stops(one, other)
                local mask = one:getPhysicsBody():getCollisionBitmask()
                return bit.band(mask, other:getPhysicsBody():getCategoryBitmask()) ~= 0
            end
            return stops(hero, coin) and stops(coin, hero) and "they collide" or "they pass"
        ]],
        gives = "they pass",
    },
}
