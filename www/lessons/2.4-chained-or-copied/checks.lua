return {
    dialect = "quick3",
    {
        title = { en = "The coin is worth 5", zh = "金币价值 5" },
        probe = "return coin:worth(), Coin.new():worth()",
        gives = "5, 5",
    },
    {
        title = {
            en = "The method was copied into its peer",
            zh = "方法已复制到它的 peer 表里",
        },
        probe = "return coin.worth",
        lookup = "worth",
        answeredBy = "peer",
    },
    {
        title = {
            en = "The method is still defined on Coin",
            zh = "方法仍然定义在 Coin 上",
        },
        probe = "return type(Coin.worth), rawequal(coin.worth, Coin.worth)",
        gives = "function, true",
    },
    {
        title = {
            en = "The coin had the method as soon as it was made",
            zh = "金币一创建出来就有这个方法",
        },
        -- A method that is copied by hand looks the same afterwards, so this watches a second run.
        probe = [[
            local hadIt
            local function watchedClass(name, ...)
                local made = class(name, ...)
                local new = made.new
                function made.new(...)
                    local object = new(...)
                    if name == "Coin" then
                        hadIt = object.worth ~= nil
                    end
                    return object
                end
                return made
            end
            local globals = setmetatable({ class = watchedClass }, { __index = _G })
            local answer = debug.getinfo(Coin.worth, "S").short_src
            setfenv(loadfile(answer), globals)()
            return hadIt and "copied by Coin.new" or "added afterwards"
        ]],
        gives = "copied by Coin.new",
    },
    {
        title = {
            en = "The coin is still in the scene, and the score is worth 1",
            zh = "金币仍在场景里，score 仍然价值 1",
        },
        probe = "return coin:getParent() == scene, score:worth()",
        gives = "true, 1",
    },
}
