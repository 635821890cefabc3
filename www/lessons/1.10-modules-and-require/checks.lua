return {
    dialect = "plain",
    {
        title = { en = "Only the hero has the sword", zh = "只有英雄的背包里有剑" },
        probe = "return heroBag:count(), shopBag:count()",
        gives = "1, 0",
    },
    {
        title = {
            en = "The module's new makes separate, empty bags",
            zh = "模块的 new 每次都创建独立的空背包",
        },
        probe = [[
            local Module = require("Bag")
            if not Module.new then
                return "the module has no new"
            end
            local first, second = Module.new(), Module.new()
            first:add("rope")
            first:add("lamp")
            return first:count(), second:count()
        ]],
        gives = "2, 0",
    },
    {
        title = {
            en = "Both bags get their methods from the module",
            zh = "两个背包的方法都来自这个模块",
        },
        probe = [[
            local add = require("Bag").add
            return heroBag.add == add, shopBag.add == add
        ]],
        gives = "true, true",
    },
    {
        title = { en = "There are no new globals", zh = "没有多出全局变量" },
        probe = [[
            for name, value in pairs(_G) do
                if value == require("Bag") or value == heroBag or value == shopBag then
                    return name
                end
            end
            return "none"
        ]],
        gives = "none",
    },
}
